## Playing

foul-null = That was a null move: nothing moved.
foul-over = The game is over.
foul-off-table = That cell is off the table.
foul-removed = That card has left the table.
foul-same-card = That card is already face up. Pick another.
foul-other-game = That move belongs to another game.
no-such-game = There is no game “{ $game }”. Pick one of: { $games }.
no-such-mode = There is no mode “{ $mode }”. Pick one of: { $modes }.
mode-not-in-game = { $game } has no { $mode } mode. Pick another game or another mode.
size-unreadable = “{ $text }” is not a size. Type rows and columns, such as 4x6.
size-too-many-rows = That is too many rows: the most is { $max }.
size-too-many-cols = That is too many columns: the most is { $max }.
size-too-few = That is too few cards ({ $cards }): the least is { $min }.
size-odd = That is { $cards } cards, an odd number: it must be even.
size-is-fixed = { $game } has no other size: it is always { $size }.
guests-are-off = Guests can't play here. Sign in with your account.
no-such-play = There is no finished game with the number { $play }.
play-does-not-replay = The moves of game { $play } do not replay to its score.
not-online = “{ $name }” is not online.

## Input

line-too-long = The line is too long: the most is { $max } bytes.
input-flooded = Too much input came at once, so the session was closed. Send less at a time.
input-cut = The input was cut short; nothing was changed.
internal-error = Something failed inside Recreo. Try again, and if it happens again, tell the server's admin.
not-a-number = “{ $text }” is not a whole number.
duration-unreadable = “{ $text }” is not a length of time. Write it with its unit: 20s, 10m or 1h.
duration-too-long = That is longer than a year.
time-unreadable = “{ $text }” is not a date. Write it like 2027-01-15 09:30.
time-happens-twice = { $text } happens twice in { $zone }, as the clocks change. Pick another time.
time-does-not-exist = { $text } does not exist in { $zone }, as the clocks change. Pick another time.

## Rights

staff-only = This is for staff only.
staff-only-guest = This is for staff only, and you came in as a guest. To use your password: ssh -o PreferredAuthentications=password LOGIN@HOST …
admins-only = This is for admins only.
students-only = This is for students only.
sign-in-first = You need to sign in for this. For a command, add to ssh: -o PreferredAuthentications=password
console-only = That command works only on the server's console.
console-has-no-account = The console has no account of its own. Name a login, or connect over SSH.
not-your-class = The class { $class } is not yours.
not-your-student = You don't manage the account “{ $name }”. Ask their teacher or an admin.
not-your-play = Game { $play } is not from your classes.
anothers-student = “{ $name }” is another teacher's student. They can join with your class's code, or an admin can add them.
not-to-yourself = You can't do that to your own account.

## Accounts

wrong-password = The login, password or code is wrong. If you forgot it, your teacher can give you a new code.
password-length = A password has between { $min } and { $max } characters.
password-lost-letters = Your terminal didn't send some letter properly. Pick a password with no accents, or use another terminal.
code-spent = That code is not valid, or was already used. Ask your teacher for another.
account-suspended = Your account is suspended. Talk to your teacher.
account-deleted = That account was deleted.
alias-invalid = Use up to { $max } letters, digits, spaces or _ - . and start with a letter.
alias-taken = “{ $alias }” belongs to an account, or looks too like one. Pick another; if it is your alias, sign in with your login.
login-invalid = A login has up to { $max } unaccented letters, digits or . _ - + and no space.
login-taken = The login “{ $login }” already exists. Pick another.
label-invalid = A name has up to { $max } letters, digits, spaces or _ - . ° and starts with a letter or digit.
no-such-user = There is no account “{ $name }”. See: user list
delete-needs-login = To delete an account, name its login: { $login }
delete-shared-student = { $login } is in another teacher's class too. Remove them from yours, or ask an admin to delete them.
key-invalid = That is not an SSH public key. Use the line in the .pub file, such as: ssh-ed25519 AAAA…
key-taken = That key belongs to another account. Make your own with ssh-keygen.
no-such-key = The account has no such key. See: user key
too-many-keys = An account has up to { $max } keys. Remove one first.
token-invalid = The token is not valid, or was revoked. Check that you copied all of it, or make another in Recreo, under Code.
no-such-token = The account has no such token. See: token list
too-many-tokens = An account has up to { $max } tokens. Revoke one with: token revoke

## Classes

no-such-class = There is no class “{ $class }”. See: class list
class-exists = There is already a class called { $class }. “{ $free }” is free.
class-is-archived = The class { $class } is archived. To change anything, reopen it (class archive --undo).
not-a-teacher = { $login } is a student, and can't teach a class.
not-in-class = “{ $name }” is not in the class { $class }.
void-needs-reason = Give a reason, of up to { $max } characters.
already-void = Game { $play } is already void.
not-void = Game { $play } is not void.

## Contests

no-such-contest = There is no contest “{ $contest }”. See: contest list
contest-exists = The class already has a contest called { $contest }. “{ $free }” is free.
contest-of-other-class = That contest is for the class { $class }, and you are not in it.
removed-from-class = You were taken out of the class { $class }, so your part in this contest is over. If that is a mistake, tell your teacher.
contest-is-for-people = That contest is for people; bots can't enter it.
contest-is-for-bots = That contest is for bots. Your program enters with: new contest={ $contest }
contest-not-started = The contest has not started yet.
contest-already-started = The contest has already started.
contest-has-ended = The contest has ended.
contest-is-paused = The contest is paused.
contest-not-paused = The contest is not paused.
contest-already-frozen = The standings are already frozen.
contest-not-frozen = The standings are not frozen, so there is nothing to reveal.
contest-game-hidden = That game is part of a contest: it can be seen once that has ended and been revealed.
no-games-left = You have used all your games in this contest ({ $games }).
games-out-of-range = Rounds or attempts go from 1 to { $max }.
boards-out-of-range = Each round or attempt can hold from 1 to { $max } boards.
boards-need-rescue = --boards is for rescues and puzzles. Add --mode rescue, or leave it out.
duration-out-of-range = The duration must be more than zero, and a round's at most a day.
countdown-too-long = A countdown lasts an hour at most.
deadline-in-the-past = The deadline, { $due }, is in the past: it is now { $now }.
homework-has-no-clock = Homework has no rounds and no pause. You can extend it or end it.
pair-too-late = Pairs are made or undone before the first game, between people who have no other partner.
scale-not-positive = The scale and the target must be numbers above zero.

## Bots

bot-usage = That line makes no sense. Write it like this: { $usage }
bot-no-game = No game is in progress. Start one with: new GAME
bot-offline = Contests need a server. Connect with: ssh -T HOST bot

## Class lists

roster-too-large = The file is over { $megabytes } MB. Keep only the name, id and email columns.
roster-too-many-rows = The list is over { $max } rows. Split it by class.
roster-not-text = The file is not a text list. Open it in a spreadsheet and save it as CSV.
roster-empty = The list has no students. It needs one name a row.
roster-open-quote = Row { $row } opens a quote that never closes. Remove it or close it.
roster-two-columns = In row { $row }, the columns “{ $first }” and “{ $second }” seem to mean the same. Delete one, or say which it is (--column).
roster-no-name-column = The header (row { $row }) has no column that I know as the name. Title it “Name”, or say which it is (--column name=TITLE).
roster-unclear-row = The list has no header, and row { $row } is ambiguous. Add a row on top, such as: ID,First name,Last name. Or say what each column is (--column given=NUMBER).
roster-student-above-header = Row { $row } looks like a student, but is above the header. Move the header to the top.
roster-second-header = Row { $row } is a second header, unlike the first. Import each list on its own.
roster-extra-cells = Row { $row } has more cells than the header. If a name has a comma, put it in quotes.
roster-repeated = “{ $value }” is repeated in rows { $first } and { $row }. Fix or delete one.
roster-id-of-another = The id or email in row { $row } is already that of { $name } in this class. If it is the same person, correct their name first; if not, give each their own id.
roster-cell-too-long = Row { $row } has a cell of over { $max } characters. Shorten it.
roster-lost-letters = Row { $row } has lost letters: “{ $value }”. Save the file again as CSV UTF-8.
roster-rounded-id = In row { $row }, Excel rounded the id to “{ $value }”. Format that column as text, and export it again.
roster-misplaced = In row { $row }, “{ $value }” doesn't look like { $meaning }. Check that the columns have not shifted.
no-such-guest = No guest is called “{ $name }”.
bot-needs-token = For this the bot needs your token. Make one in Recreo, under Code, and put it in TOKEN.
encoding-unknown = “{ $text }” is not an encoding. The usual ones are { $names }.
roster-garbled = Row { $row } has “{ $text }”, so the list's accents are garbled. Nothing was imported. Save the original list as .xlsx or CSV UTF-8, or say how it was saved: --encoding mac-roman, dos or windows-1252 (on a screen, Accents).
name-fits-several = “{ $name }” fits several people. Write one of these instead: { $choices }
owner-stays = { $login } owns { $class }. Only an admin can remove its owner.
only-owner-removes = Only the owner of { $class } or an admin can remove another teacher.
needs-own-password = That takes your password. Add --password-stdin, and type it.
key-needs-owner = { $login } has a password, so only they can add a key to their account.
