## Columns

field-rank = Place
field-score = Score
field-player = Alias
field-finished-at = Date and time
field-guest = Guest
field-game = Game
field-mode = Mode
field-games = Games
field-moves = Moves
field-seconds = Secs
field-time = Time
field-play = Play
field-pace = Moves/s
field-name = Name
field-login = Login
field-alias = Alias
field-student-id = Student id
field-email = Email
field-role = Role
field-suspended = Suspended
field-created-at = Created
field-added-at = Added
field-fingerprint = Fingerprint
field-token = Token
field-class = Class
field-teachers = Teachers
field-students = Students
field-code = Code
field-join = Command
field-archived = Archived
field-contest = Contest
field-contests = Contests
field-state = State
field-frozen = Frozen
field-bot = Bot
field-bots = Bots
field-entered = Entered
field-due = Due
field-round = Round
field-playing = Playing
field-void = Void
field-note = Note
field-grade = Grade
field-points = Points
field-asked-you = Asked you
field-tries = Tries
field-since = Since
field-at = Date and time
field-actor = Who
field-action = Action
field-subject = Account
field-detail = Detail
field-good = Good
field-mistakes = Mistakes
field-decisions = Decisions
field-chance-best = Best chance
field-chance-played = Its chance
field-best = Best
field-played = Played
field-board = Board
field-move = Move

## Values

value-yes = yes
value-student = Student
value-teacher = Teacher
value-admin = Admin
value-lobby = lobby
value-countdown = countdown
value-running = running
value-break = between rounds
value-paused = paused
value-ended = ended
value-void = void
value-practice = practice
value-playing = playing
value-race = race
value-rescue = rescue
value-right = right
value-left = left
value-down = down
value-up = up

## What was done

scores-cut-short = Up to { $limit } are shown for each game. For all of them: --limit 0
times-in-zone = Times are in { $zone }.
done-user-added = Account made: { $login }, with the alias { $alias }.
done-code = One-time code for { $login }: { $code }
done-renamed = The new alias is { $alias }.
done-key-added = Key added: { $key }
done-key-removed = The key is removed.
done-suspended = The account { $login } is suspended.
done-unsuspended = The account { $login } can sign in again.
done-deleted = The account { $login } is deleted, with its games.
deleted-still-in-log = Pending: another program is reading the database, so their data is still in recreo.db and recreo.db-wal. Close it, and a running server removes the data at once.
deleted-still-in-copies = Pending: earlier copies in the data folder (backups, replaced-…) may still hold their data. They expire with the daily backups.
done-token = Copy the token now: it won't be shown again. To revoke it: token revoke { $number }
done-token-revoked = The token is revoked.
done-kicked = { $name } was disconnected.
done-voided = Game { $play } is void.
done-unvoided = Game { $play } counts again.
done-class-created = Class made: { $class }.
done-class-added = { $count ->
    [one] { $count } person was added to the class { $class }.
   *[other] { $count } people were added to the class { $class }.
}
done-class-removed = { $count ->
    [one] { $count } person was removed from the class { $class }.
   *[other] { $count } people were removed from the class { $class }.
}
done-class-code = Sign-up for { $class } is open with the code { $code }
done-class-code-closed = Sign-up by code for { $class } is closed.
done-archived = The class { $class } is archived.
done-unarchived = The class { $class } is open again.
done-contest-created = The lobby of { $contest } is open. To start: contest start { $quoted }
done-homework-created = The homework { $contest } is open until { $due }.
projector-command = On the projector: { $command }
contest-state = { $contest }: { $state }
verify-passed = The database is sound, and every game replays to its score ({ $games }).
verify-failed = Games checked: { $games }. Faults: { $faults }. You can bring a backup back with: recreo restore

## Importing

import-counts = New: { $added }. Already in the class: { $kept }.
import-left-out = Row { $row } left out ({ $reason }): { $text }
import-unlisted = No longer listed, but still in the class: { $name } ({ $login })
import-shared = { $login } already had an account with another teacher, who still manages it.
import-dry-run = This was a dry run: nothing was changed.
import-next = The command “class slips { $class }” prints the slips.
roster-column = The column “{ $title }” was read as { $meaning }.
roster-no-header = There is no header: each row was read as a name, with its id or email if it has one.
meaning-full-name = the whole name
meaning-given = the given name
meaning-family = the family name
meaning-student-id = the student id
meaning-email = the email
meaning-username = the gradebook's user name
meaning-canvas-id = Canvas's own number
meaning-section = the section
meaning-role = the role
left-out-title = a title
left-out-header = the header again
left-out-summary = not a person
left-out-no-name = no name
left-out-test-student = the test student
left-out-staff = staff

## The checker

field-opponent = Opponent
field-opponents = Opponents' points
field-first = First
field-second = Second
field-winner = Winner
field-ending = Ending
field-duel = Duel
field-duels = Duels
field-result = Result
field-rating = Rating
field-played-cell = Tile played
field-best-cell = Best tile
value-duel = duel
value-won = win
value-lost = loss
value-drawn = draw
value-stuck = no move
value-pairs = most pairs
value-turns = draw by turns
value-time = time
value-resigned = resignation
value-stopped = draw, stopped
import-returning = Of the new ones, those who already had an account: { $count }.
slip-code-was-used = The one-time code of { $login } was used on { $at }, and the password set then still works.
slip-password-stays = { $login } already has a password, which still works.
slip-reset-advice = { $warning } If someone else set it, run: user reset { $login }
field-handle = Handle
