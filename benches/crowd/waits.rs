//! Whether anybody makes anybody else wait: a bystander plays, starts and ends games and signs in, while others ask for
//! the heaviest things that they may.

use std::cell::Cell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use russh::keys::PrivateKey;

use crate::history::long_history;
use crate::judge;
use crate::player::Player;
use crate::servers::{Door, Kind, Server, new_key};
use crate::visitor::Visitor;

const AT_LEAST: Duration = Duration::from_secs(2);
/// What hasn't been answered by then is left.
const AT_MOST: Duration = Duration::from_secs(8);
/// Between a bystander's moves or games. A wait can be this much longer than it seems.
const PAUSE: Duration = Duration::from_millis(5);
const BETWEEN_SIGN_INS: Duration = Duration::from_millis(200);
const LONGEST_GAME: usize = 200_000;
const LONGEST_LIST: usize = 10_000;

/// Of an admin, once the list is in its class.
const DESK_PAGES: [&str; 19] = [
    "/desk",
    "/desk/classes",
    "/desk/classes/enorme",
    "/desk/classes/enorme/grades",
    "/desk/classes/enorme/grades/xlsx",
    "/desk/classes/enorme/list",
    "/desk/classes/enorme/course",
    "/desk/classes/enorme/standings",
    "/desk/classes/enorme/boards",
    "/desk/classes/enorme/slips",
    "/desk/classes/enorme/students/a0000000",
    "/desk/contests/new",
    "/desk/contests/enorme/final",
    "/desk/contests/enorme/final/games",
    "/desk/scores",
    "/desk/server",
    "/desk/server/boards",
    "/desk/accounts",
    "/desk/accounts/larga",
];

/// The slowest of each, in milliseconds.
#[derive(Clone, Copy)]
struct Slowest {
    a_move: f64,
    start_or_end: f64,
    sign_in: f64,
}

impl Slowest {
    /// The most by which any of them is longer than usual.
    fn beyond(self, usual: Self) -> f64 {
        (self.a_move - usual.a_move).max(self.start_or_end - usual.start_or_end).max(self.sign_in - usual.sign_in)
    }
}

async fn time(player: &mut Player, keys: &str, answer: &str) -> f64 {
    let start = Instant::now();
    player.send(keys).await;
    player.read_until(answer).await;
    start.elapsed().as_secs_f64() * 1e3
}

async fn stand_by(door: &Door, is_over: &Cell<bool>) -> Slowest {
    let moves = async {
        let mut player = Player::connect(door, "ana", "play memory --size 8x10", false).await;
        let mut slowest = 0.0_f64;
        player.read_until("[S]alir").await;
        while !is_over.get() {
            slowest = slowest.max(time(&mut player, "1 1\n", "[S]alir").await);
            tokio::time::sleep(PAUSE).await;
        }
        slowest
    };
    let games = async {
        let mut slowest = 0.0_f64;
        while !is_over.get() {
            let mut player = Player::connect(door, "leo", "play 2048", false).await;
            let start = time(&mut player, "", "[S]alir").await;
            slowest = slowest.max(start).max(time(&mut player, "i\nd\ns\n", "Lugar").await);
            tokio::time::sleep(PAUSE).await;
        }
        slowest
    };
    let sign_ins = async {
        let mut slowest = 0.0_f64;
        while !is_over.get() {
            let mut player = Player::connect(door, "x", "", false).await;
            time(&mut player, "eva\n", "Contraseña").await;
            slowest = slowest.max(time(&mut player, "secreto\n", "Hola").await);
            tokio::time::sleep(BETWEEN_SIGN_INS).await;
        }
        slowest
    };
    let (a_move, start_or_end, sign_in) = tokio::join!(moves, games, sign_ins);
    Slowest { a_move, start_or_end, sign_in }
}

/// `times` people send the same command and input at once.
struct Load<'a> {
    name: &'a str,
    times: usize,
    door: &'a Door,
    command: &'a str,
    input: &'a str,
}

impl Load<'_> {
    async fn apply(&self) {
        let ask = async |_| {
            let is_full_screen = self.input.starts_with('\x1b');
            let mut player = Player::connect(self.door, "otro", self.command, is_full_screen).await;
            player.send_all(self.input).await;
            player.read_to_end().await;
        };
        let all = tokio::time::timeout(AT_MOST, join_all((0..self.times).map(ask)));
        let _ = tokio::join!(all, tokio::time::sleep(AT_LEAST));
    }
}

async fn during(server: &Server, name: &str, load: impl Future) -> Slowest {
    let is_over = Cell::new(false);
    let door = server.door();
    let loading = async {
        load.await;
        is_over.set(true);
    };
    let (slowest, ()) = tokio::join!(stand_by(&door, &is_over), loading);
    let Slowest { a_move, start_or_end, sign_in } = slowest;
    println!("{name}: slowest move {a_move:.0} ms, start or end {start_or_end:.0} ms, sign-in {sign_in:.0} ms");
    slowest
}

/// A game of Memory that only the limit on moves ended, played by the bot of the account `larga`.
async fn longest_game(server: &Server, key: Arc<PrivateKey>) -> i64 {
    let mut bot = Player::connect(&Door { key: Some(key), ..server.door() }, "", "bot", false).await;
    let mut lines = 0;
    while lines == 0 {
        bot.send("new memory\nflip 0 0\nflip 0 1\nflip 0 0\n").await;
        let mut answers = String::new();
        while answers.matches("board ").count() + answers.matches("error ").count() < 4 {
            answers += &bot.receive().await.unwrap();
        }
        lines = if answers.contains("error ") { 0 } else { 3 };
    }
    while lines < LONGEST_GAME {
        bot.send(&"flip 0 1\nflip 0 0\n".repeat(500)).await;
        let wanted = lines + 1000;
        while lines < wanted {
            lines += bot.receive().await.unwrap().matches('\n').count();
        }
    }
    let database = rusqlite::Connection::open(server.dir.path().join("recreo.db")).unwrap();
    database.query_row("SELECT max(id) FROM plays WHERE moves = ?", [LONGEST_GAME as i64], |row| row.get(0)).unwrap()
}

pub async fn run() {
    let dir = long_history(1_000_000).await;
    std::fs::write(dir.path().join("recreo.toml"), "daily_backups = 0\n[limits]\nbot_lines_per_second = 1000000")
        .unwrap();
    let server = Server::start_in(Kind::Recreo, dir).await;
    let [admin_key, bot_key] = [(); 2].map(|()| Arc::new(new_key()));
    server.console(&["user", "add", "jefa", "--role", "admin", "--key", &admin_key.public_key().to_openssh().unwrap()]);
    server.console(&["user", "add", "larga", "--key", &bot_key.public_key().to_openssh().unwrap()]);
    server.console(&["class", "create", "vacia"]);
    server.console(&["class", "create", "enorme"]);
    server.console(&[
        "contest",
        "create",
        "final",
        "--class",
        "enorme",
        "--game",
        "2048",
        "--mode",
        "race",
        "--duration",
        "1h",
    ]);
    let guest = &server.door();
    let admin = &Door { key: Some(admin_key), ..server.door() };
    let mut adding = Player::connect(admin, "", "user add eva --password-stdin", false).await;
    adding.send_all("secreto\n").await;
    adding.read_to_end().await;

    let replay = format!("replay {}", longest_game(&server, bot_key).await);
    let asciicast = format!("{replay} --format asciicast");
    let steps = "\x1b[C".repeat(20_000) + &"\x1b[D".repeat(20_000);
    let list: String = (0..LONGEST_LIST).map(|id| format!("A{id:07},Inventada Ríos Paz,a{id}@example.edu\n")).collect();
    let list = format!("id,name,email\n{list}");
    let review = replay.replace("replay", "review");
    let rescues = "new 2048 mode=rescue seed=1\n".repeat(100);
    let guesses = "jefa\n".to_owned() + &"errada!\n".repeat(50);
    let load = |name, times, door, command, input| Load { name, times, door, command, input };

    let usual = during(&server, "nothing", tokio::time::sleep(AT_LEAST)).await;
    let by_guests = [
        load("10 step through a game of 200,000 moves", 10, guest, &replay, &steps),
        load("10 export it as an asciicast", 10, guest, &asciicast, ""),
        load("10 review it", 10, guest, &review, ""),
        load("50 bots ask for rescues", 50, guest, "bot", &rescues),
        load("10 list a class with no games", 10, guest, "scores --class vacia", ""),
        load("10 list each player's best", 10, guest, "scores --best --format csv", ""),
        load("10 export every score", 10, guest, "scores --format csv", ""),
        load("50 ask for the manual", 50, guest, "manual", ""),
        load("50 guess a password", 50, guest, "", &guesses),
    ];
    let by_staff = [
        load("a list of 10,000 is imported", 1, admin, "class import enorme", &list),
        load("its slips are printed", 1, admin, "class slips enorme --format html", ""),
        load("its grades are exported", 1, admin, "contest grades final --for moodle", ""),
        load("every account is listed", 1, admin, "user list", ""),
        load("an account is exported", 1, admin, "user export larga", ""),
        load("everything is verified", 1, admin, "verify", ""),
    ];
    for (who, loads) in [("guests", &by_guests[..]), ("staff", &by_staff)] {
        let mut longer = 0.0_f64;
        for load in loads {
            longer = longer.max(during(&server, load.name, load.apply()).await.beyond(usual));
        }
        judge(&format!("the longest that {who} made anyone wait, in ms more than usual"), longer, ..=50.0);
    }
    let visitor = Visitor::sign_in(&server, "jefa").await;
    let mut longer = 0.0_f64;
    for path in DESK_PAGES {
        longer = longer.max(during(&server, path, visitor.load(path)).await.start_or_end - usual.start_or_end);
    }
    judge("the longest that a page of the desk held a start or an end, in ms more than usual", longer, ..=50.0);
}
