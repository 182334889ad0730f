## The staff's menu

title-new-contest = New contest
title-contests = Contests and grades
title-classes = Classes
title-named-scores = Scores with names
title-online = Who is online
title-accounts = Accounts
title-audit = Audit log
staff-first-step = To begin, make a class under Classes and paste its list.
save-intro = Copy the command into another terminal; it will ask for your password. On Windows use Command Prompt (cmd): PowerShell garbles accents.

## Classes

no-classes-yet = You have no classes yet. Press N to make one.
do-new-class = New class
ask-class-name = The class's name (such as 1A)
class-is-empty = The class is empty. Press I to import its list.
class-online = Online: { $online } of { $total }
class-code-is = Sign-up is open with the code { $code }
do-import = Import
do-slips = Slips
do-wall = Wall
do-more = More
class-open-code = Open sign-up with a code
class-close-code = Close sign-up
class-archive = Archive the class
class-unarchive = Reopen the class
confirm-archive = Archive { $class }? Its slips stop working, and nobody can play its contests. No grade changes, and you can undo it.
title-import = Import the list of { $class }
import-by-pasting = Paste or type the list
import-from-file = Send a file
import-file-intro = An .xlsx, .xls, .ods or .csv will do. In another terminal (on Windows, cmd), from the file's folder and with its name at the end:
paste-intro = Copy the cells from your spreadsheet and paste them here (right click), or type one name a line.
pasted-lines = { $lines ->
    [one] { $lines } line
   *[other] { $lines } lines
}
import-preview = The class would be like this. New: { $added }. Already there: { $kept }.
import-some-left-out = Rows left out: { $rows }. See them under Details.
do-accept-import = Import
do-details = Details
import-done = List imported; new: { $added }. The slips come next (F).
title-slips = Slips of { $class }
slips-to-print = Save them to print
slips-on-screen = See the codes here
save-slips-html = A page to open in a browser, print and cut up:
save-slips-text = Or as text:
slip-join = Open a terminal and type:
slip-yes = If it asks whether to continue, type:
slip-login = Your login:
slip-code = Your one-time code:
slip-has-password = Sign in with your usual password.
slip-from-other-class = Use the code that your other class gave you.

## People

doing-game = { $game }: { $score }
doing-online = online
doing-suspended = suspended
doing-never-signed-in = has never signed in
do-new-account = New account
ask-their-login = The new account's login
person-reset = Reset password
person-rename = Rename
person-watch = Watch their game
person-history = See or void games
person-kick = Kick
person-suspend = Suspend
person-unsuspend = Lift the suspension
person-remove = Remove from the class
person-export = Export their data
person-delete = Delete the account
confirm-reset = Reset the password of { $name }? The current one stops working.
reset-done = They sign in with the login { $login } and this one-time code:
reset-removed = Its other sessions were ended. SSH keys removed: { $keys }. Tokens revoked: { $tokens }.
confirm-remove = Remove { $name } from the class? They keep their account, and get their grades back if they return.
confirm-delete = Delete { $name } with all their games? This can't be undone.
save-export = All their data, as JSON:
title-game = Game { $play } of { $player }
game-void = Void
do-unvoid = Restore a game
void-intro = The game stops counting. You can restore it from the Audit log.
ask-reason = Reason (required)
ask-play = The voided game's number

## Contests

do-new-contest = New contest
form-open-lobby = Open the lobby
form-publish = Publish the homework
form-class = Class: { $class }
form-game = Game: { $game }
form-live = Kind: live
form-homework = Kind: homework
form-rounds = Rounds: { $games }
form-attempts = Attempts: { $games }
form-bot-games = Games for each bot: { $games }
form-duration = Each round: { $time }
form-due = Due: { $due }
form-people = Players: people
form-bots = Players: bots
form-name = Name: { $name }
form-mode = Mode: { $mode }
form-boards = Boards a round or attempt: { $boards }
title-contest-detail = Set up the contest
ask-rounds = How many rounds?
ask-boards = How many boards in each round or attempt?
ask-duration = Length (such as 90s or 5m)
ask-due = Deadline in { $zone }
ask-contest-name = The contest's name
lobby-staff-hint = Your class joins by pressing C on their home screen. Press I to start.
do-start = Start
do-resume = Resume
do-add-minute = 1 min
do-add-day = 1 day
do-end-round = End round
do-skip-wait = Skip wait
do-freeze = Freeze
do-reveal = Reveal
do-end-contest = End
confirm-end-contest = End { $contest } now? Games count as they stand.
confirm-end-round = End this round now? Games count as they stand.
frozen-for-others = The standings are frozen for everyone else; you see them live.
change-unsaved = The change is in force, but is not saved yet. Check the disk with: recreo doctor
do-project = Project
do-project-here = Project here
project-by-ssh = On the projector's computer, with no account needed:
project-by-web = Or in its browser:
project-here = If you project here, this window signs you out, and you run the contest from another.
do-games = Games
pace-advice = A person rarely keeps up more than 6 moves a second.

## Grades

do-grades = Grades
title-grades = Grades of { $contest }
grades-provisional = The contest has not ended: these grades are provisional.
results-unsaved = These results aren't saved yet, and a restart would change them. Don't restart; check the disk with: recreo doctor
games-damaged = { $count ->
    [one] Game { $plays } no longer replays. Its stored score counts; void it if it shouldn't.
   *[other] Games { $plays } no longer replay. Their stored scores count; void any that shouldn't.
}
rule-best = Relative to the best score
rule-target = Relative to a target
rule-target-is = Relative to a target of { $target }
rule-part = For taking part
do-scale = Scale
do-rule = Rule
do-save = Save
ask-scale = The top grade (such as 10 or 100)
ask-target = The score that earns the top grade
shape-csv = CSV with a decimal point (8.5)
shape-semicolon = CSV with a decimal comma (8,5)
shape-moodle = To import into Moodle
shape-canvas = To import into Canvas
shape-blackboard = To import into Blackboard
grades-moodle-advice = In Moodle, first make each grade item with its maximum ({ $maxima }), and map its column to it.
grades-unidentified = { $login } has no student id or email. Complete or delete that row before you import the file.
lobby-bots-hint = Press I to start. Each bot enters with: { $command }
do-encoding = Accents
ask-encoding = How was the list saved?
encoding-mac = CSV (Macintosh)
encoding-dos = CSV (MS-DOS)
encoding-windows = CSV on Windows
encoding-utf8 = CSV UTF-8
new-slip-code = Their one-time code has changed too:
do-print-slip = Print
save-one-slip = The new slip, to print:
confirm-add-day = Move the deadline of { $contest } to { $due }?
day-added = The deadline has moved. To move it back: More > Correct the contest.
confirm-again = Open the lobby of { $contest } for { $class }, with the settings of { $like }?
confirm-homework-again = Publish { $contest } for { $class }, with the settings of { $like }? It will be due { $due }.
contest-repeated = { $contest } is ready. To correct or delete it, go to More.
confirm-kick = Disconnect { $name }? They can come back in.
confirm-suspend = Suspend { $name }? They can't sign in until you lift it.
confirm-suspend-playing = Suspend { $name }? They are playing now, and can't sign in until you lift it.
confirm-new-slip = Give { $name } a new slip? The old one stops working.
confirm-take-name = An archived class is called { $class }, perhaps a colleague's. Take its name? It will get the year added to its own.
confirm-add-staff = { $login } is staff, so they would teach { $class } and see its names and grades. Add them as a teacher?
person-report = Their grades
student-summary = Total: { $total } · Absences: { $absences } · Last seen: { $seen }
class-settings = Scale and grades
grades-are-shown = Students see their own grades: yes
grades-are-hidden = Students see their own grades: no
grades-not-shown = Your teacher doesn't show this class's grades here.
do-my-grades = My grades
report-total = Total, out of { $scale }: { $working }

## Today
title-today = Today
do-to-games = Games and settings
today-first-step = To begin, press D and make a class.
today-is-quiet = Nothing is running, and nobody needs attention.
today-homework = { $done } of { $total } done · due { $due }
today-awaits-closing = { $done } of { $total } done · waiting for you to close it
concern-not-begun = Hasn't begun { $contest }, due within a day
concern-stuck = Stuck on exercise { $number }, { $title }
concern-missed-two = Missed the last two contests
concern-never-signed-in = Has never signed in
field-subject-of-today = What or who
field-reason = How it stands
field-kind = Kind
field-mean = Mean
field-scale = Scale
field-own-scale = Original scale
field-show-grades = Shows grades
value-no = no
value-homework = homework
value-attention = attention
value-graded = graded
value-marked = by hand
value-not-member = joined later
value-open = still open

## The desk's link
desk-is-for-staff = The desk is for teachers. Students play at /play.
desk-link-is-own = You can only get a link for your own account.
desk-link-spent = That link has been used, or is over five minutes old. Sign in here, or get another with the command “desk”.
desk-link-lasts = It signs in once, within { $minutes } minutes.
desk-link-is-local = Open it on the server's own computer. From any other, the desk needs HTTPS.
desk-needs-web = The desk is a web page, and this server's web is off. Start it without “--web off”.
desk-needs-server = The desk needs a running server. Start it with: recreo serve
desk-signed-out = You have signed out.
already-in-class = They are already in the class, as { $login }. For a namesake, give an id of their own.
plan-rounds = { $rounds ->
    [one] One round of { $time }, about { $total } minutes in all.
   *[other] { $rounds } rounds of { $time }, about { $total } minutes in all.
}
plan-minutes = { $count ->
    [one] one minute
   *[other] { $count } minutes
}
plan-homework = { $attempts ->
    [one] One attempt. Due { $due }.
   *[other] { $attempts } attempts, of which the best counts. Due { $due }.
}
plan-exercises = { $count ->
    [one] One exercise. Due { $due }.
   *[other] { $count } exercises. Due { $due }.
}
plan-bots = { $games ->
    [one] Each bot plays up to one game, with { $total } on the clock.
   *[other] Each bot plays up to { $games } games, with { $total } on the clock.
}
confirm-next-exercises = Publish { $contest } for { $class }, with what comes next: { $exercises }? It will be due { $due }.
