//! Holds the services, and wires them together. Each owns its state and checks the rights of whoever asks.

use std::sync::{Arc, Weak};

use crate::address::Address;
use crate::backups::Backups;
use crate::classes::{Amendments, Classes, Deletions, Imports, Slips, backfill_name_orders};
use crate::clock::{Clock, Millis, Zone};
use crate::config::Config;
use crate::contests::{
    BotReplays, ClassStandings, Contests, Creator, Debriefs, Editor, Exceptions, GradeItemEditor, Grades,
    PlatformColumns, Registry, Room, Terms, Today, Voiding,
};
use crate::error::{Result, error};
use crate::i18n::Phrase;
use crate::pacer::Pacer;
use crate::people::{
    Accounts, AliasRules, AuditLog, DeskSignIns, Directory, Gate, Guesser, HandledForms, Hasher, Keys, PasswordGuesses,
    Presence,
};
use crate::plays::{
    Coach, Dailies, Leaderboards, Matchmaking, Moderation, Plays, Practice, Profiles, PuzzleRatings, Puzzles, Ratings,
    Replays, Seat, Spectators,
};
use crate::reach::Reach;
use crate::store::{Folder, Listener, Saver, Store};
use crate::submissions::{Coursework, Revocations, SubmissionService};

pub struct Arena {
    pub config: Config,
    pub clock: Clock,
    pub folder: Folder,
    pub reach: Arc<Reach>,

    pub contests: Contests,
    pub creator: Creator,
    pub editor: Editor,
    pub exceptions: Exceptions,
    pub grade_items: GradeItemEditor,
    pub platform_columns: PlatformColumns,
    pub grades: Grades,
    pub terms: Terms,
    pub today: Today,
    pub class_standings: ClassStandings,
    pub debriefs: Debriefs,
    pub bot_replays: BotReplays,
    pub voiding: Voiding,
    pub registry: Arc<Registry>,

    pub plays: Arc<Plays>,
    pub matchmaking: Matchmaking,
    pub leaderboards: Arc<Leaderboards>,
    pub ratings: Arc<Ratings>,
    pub spectators: Spectators,
    pub moderation: Moderation,
    pub replays: Arc<Replays>,
    pub coach: Arc<Coach>,
    pub profiles: Profiles,
    pub puzzles: Puzzles,
    pub dailies: Dailies,
    pub puzzle_ratings: PuzzleRatings,
    pub practice: Practice,

    pub classes: Arc<Classes>,
    pub amendments: Amendments,
    pub deletions: Deletions,
    pub imports: Imports,
    pub slips: Slips,
    pub coursework: Coursework,
    pub revocations: Revocations,
    pub archive: SubmissionService,

    pub accounts: Arc<Accounts>,
    pub keys: Keys,
    pub gate: Gate,
    pub desk_sign_ins: DeskSignIns,
    pub handled_forms: HandledForms,
    pub presence: Arc<Presence>,
    pub audit: AuditLog,

    pub backups: Backups,
    pub pacer: Pacer,
    pub saver: Arc<Saver>,
    store: Store,
}

impl Arena {
    /// The caller holds the folder's lock, and calls [`Self::close`] before releasing it.
    pub async fn open(database: Store, config: Config, clock: Clock, reach: Reach) -> Result<Arc<Self>> {
        backfill_name_orders(&database).await?;
        let folder = database.folder().clone();
        let language = config.language;
        let zone = config.time_zone;
        let saver = Saver::start(database.clone(), clock.clone());
        let reach = Arc::new(reach);
        let store = || database.clone();
        let time = || clock.clone();

        let hasher = Arc::new(Hasher::default());
        let guesses = Arc::new(PasswordGuesses::default());
        let aliases = Arc::new(AliasRules::new(language, &config.rude_words));
        let presence = Arc::new(Presence::new(store(), saver.clone(), time()));
        let directory = Arc::new(Directory::new(store(), presence.clone()));
        let accounts = Arc::new(Accounts::new(store(), time(), aliases.clone(), hasher.clone(), guesses.clone()));
        let classes = Arc::new(Classes::new(store(), time(), zone));
        let plays = Arc::new(Plays::open(store(), saver.clone(), time(), config.allows_guests()).await?);
        let leaderboards = Arc::new(Leaderboards::new(store(), time()));
        let ratings = Arc::new(Ratings::new(store()));
        let coach = Arc::new(Coach::new(store()));
        let replays = Arc::new(Replays::new(store(), coach.clone()));
        let registry = Arc::new(Registry::open(store(), saver.clone(), time(), plays.clone()).await?);
        database.set_listeners(vec![
            listener(&presence),
            listener(&plays),
            listener(&leaderboards),
            listener(&ratings),
            listener(&registry),
        ]);
        saver.settle().await;

        Ok(Arc::new(Self {
            contests: Contests::new(store(), saver.clone(), zone, classes.clone(), registry.clone()),
            creator: Creator::new(store(), time(), zone, registry.clone()),
            editor: Editor::new(zone),
            exceptions: Exceptions::new(store(), zone),
            grade_items: GradeItemEditor::new(store(), time(), registry.clone()),
            platform_columns: PlatformColumns::new(store()),
            grades: Grades::new(store(), saver.clone()),
            class_standings: ClassStandings::new(store(), registry.clone()),
            terms: Terms::new(store(), saver.clone(), registry.clone()),
            debriefs: Debriefs::new(coach.clone(), saver.clone()),
            voiding: Voiding::new(store(), saver.clone(), time(), registry.clone()),
            spectators: Spectators::new(store(), presence.clone(), directory.clone(), plays.clone()),
            matchmaking: Matchmaking::new(presence.clone(), plays.clone()),
            bot_replays: BotReplays::new(replays.clone()),
            profiles: Profiles::new(store(), saver.clone(), time(), zone),
            puzzles: Puzzles::new(store(), plays.clone()),
            dailies: Dailies::new(store(), time(), zone),
            puzzle_ratings: PuzzleRatings::new(store()),
            practice: Practice::new(store(), time(), zone),
            handled_forms: HandledForms::new(store(), saver.clone()),
            deletions: Deletions::new(store(), time()),
            imports: Imports::new(store(), time(), language),
            coursework: Coursework::new(store(), saver.clone(), time(), registry.clone()),
            revocations: Revocations::new(store(), time(), registry.clone()),
            archive: SubmissionService::new(store(), registry.clone()),
            amendments: Amendments::new(store(), time(), zone, language),
            slips: Slips::new(store(), time(), zone, reach.clone()),
            moderation: Moderation {
                store: store(),
                saver: saver.clone(),
                directory,
                presence: presence.clone(),
                accounts: accounts.clone(),
                plays: plays.clone(),
            },
            accounts,
            keys: Keys::new(store(), time()),
            gate: Gate::new(store(), time(), aliases, hasher, guesses),
            desk_sign_ins: DeskSignIns::new(store(), time(), presence.clone()),
            today: Today::new(store(), time(), zone, registry.clone()),
            audit: AuditLog::new(store()),
            backups: Backups::new(store(), time(), &config),
            pacer: Pacer::new(config.limits.bot_lines_per_second),
            store: store(),
            registry,
            plays,
            leaderboards,
            ratings,
            replays,
            coach,
            classes,
            presence,
            saver,
            config,
            clock,
            folder,
            reach,
        }))
    }

    /// Tells everyone, ends guests' games and saves the rest. Fails if something could not be saved.
    pub async fn close(&self) -> Result<()> {
        self.plays.duel_runner.close();
        self.presence.close().await;
        self.plays.close();
        self.registry.note_time();
        // The folder may have gone too, and this brings it back for what is unsaved.
        self.look_after_database().await;
        self.presence.save_sightings().await;
        let saved = self.saver.close().await;
        self.store.close().await?;
        saved.map_err(|cause| {
            if self.saver.has_recovery_log() {
                error!(Storage, "stopped-put-by", cause = cause, path = self.folder.unsaved().as_path())
            } else {
                error!(Storage, "stopped-unsaved", cause = cause)
            }
        })
    }

    /// Writes out a database that has been removed from its folder. The store logs whatever is wrong.
    pub async fn look_after_database(&self) {
        let _ = self.store.look_after_file().await;
    }

    /// A new session, with nobody at it yet.
    pub fn seat(&self, guesser: Guesser) -> Seat {
        Seat::take(self.presence.clone(), self.plays.clone(), guesser)
    }

    pub fn address(&self) -> Arc<Address> {
        self.reach.address()
    }

    /// For whoever has just set this contest.
    pub fn warning_about(&self, room: &Room) -> Option<Phrase> {
        room.published().deadline.and_then(|_| self.address().homework_warning())
    }

    pub fn now(&self) -> Millis {
        self.clock.now()
    }

    pub fn zone(&self) -> Zone {
        self.config.time_zone
    }
}

fn listener(service: &Arc<impl Listener + 'static>) -> Weak<dyn Listener> {
    let service: Arc<dyn Listener> = service.clone();
    Arc::downgrade(&service)
}
