## Class lists

workbook-damaged = The workbook is damaged, or is not .xlsx, .xls (97 or later) or .ods. Open it and save it again as .xlsx or CSV.
workbook-encrypted = The workbook has a password. Save a copy without one, or copy and paste its cells.
workbook-too-large = The workbook unpacks to over { $megabytes } MB. Copy the list into a new workbook.
workbook-which-sheet = Say with --sheet which sheet holds the list: { $sheets }.
workbook-sheet-read = The sheet “{ $sheet }” was read. To read another, use --sheet.
roster-unused-columns = Columns that were not used: { $titles }.
roster-assumed = By its values, “{ $title }” was assumed to be { $meaning }. If it isn't, name the right column (--column).
roster-no-such-column = No header row has these columns: { $titles }. Check their spelling.
usage-column = I don't understand “--column { $text }”. Write id, name, given, family or email, then = and the column's title or number.
import-correction = { $login }, { $field }: “{ $before }” → “{ $after }”
import-lost-zeros = { $count ->
    [one] One id came without its leading zeros: it is the same student, and keeps them.
   *[other] { $count } ids came without their leading zeros: they are the same students, and keep them.
}
import-some-changes = Students whose details change: { $count }. See them under Changes.
do-changes = Changes
do-columns = Columns
ask-which-column = Choose a column, to say what it holds.
column-is = It is { $meaning }
as-is = { $text }
field-family-name = Family name
field-username = Gradebook user name
field-before = Before
field-after = After
field-what = Detail

## Correcting

contest-ambiguous = Several classes have a contest called { $contest }. Say which: { $choices }.
no-such-deleted-contest = There is no deleted contest called { $contest }. Check the list: contest list --deleted
deleted-name-taken = Another of the class's contests is now called { $contest }. Rename it and try again.
contest-was-deleted = Your teacher deleted the contest { $contest }.
contest-is-shared = This contest is for several classes ({ $classes }). Only a teacher of them all, or an admin, can change it.
contest-needs-class = Choose at least one class.
only-for-homework = { $flag } is only for homework, and this contest is live.
only-for-live = { $flag } is only for a live contest, and this is homework.
nothing-to-change = Say what you want to change. --help lists the options.
round-has-begun = Round { $round } has begun, so there can't be fewer. To stop now: contest end
attempts-already-used = Attempt { $used } has been played, so there can't be fewer. To stop a game from counting, void it.
date-ambiguous = “{ $text }” can be read two ways. Write “{ $first }” or “{ $second }”.
title-which-day = Which day is it?
month-names = January February March April May June July August September October November December
spelled-date = { $month } { $day }, { $year }
not-a-decimal = “{ $text }” is not a number. Write it like 8 or 7.5.
done-contest-deleted = { $contest } was deleted. To bring it back whole: contest delete { $quoted } --undo
done-contest-restored = { $contest } is back.
do-edit-contest = Correct the contest
edit-intro = Each change is saved at once.
do-delete-contest = Delete the contest
confirm-delete-contest = Delete { $contest }? It leaves the lists and the grades. You can bring it back.
contest-is-in-deleted = { $contest } was deleted. It is under Contests > Deleted.
do-deleted = Deleted
deleted-intro = Choose one to bring it back.
done-class-renamed = The class is now called { $class }.
archived-class-renamed = The archived class that had that name is now called { $class }.
done-teacher-added = { $login } now teaches { $class }.
done-teacher-removed = { $login } no longer teaches { $class }.
done-member-edited = The details of { $login } were saved.
detail-too-long = Each detail can have up to { $max } characters.
email-invalid = “{ $text }” doesn't look like an email. Write it like ana@example.edu.
id-taken = That id is already that of { $login } in this class.
class-is-read-only = Archived class: its grades can be read and saved.
class-contests = Its contests
class-rename = Rename it
class-teachers = Teachers
class-aliases = Aliases
class-export = Save the list for Excel
teacher-add = Add a teacher
teacher-remove = Remove { $login }
confirm-remove-teacher = Remove { $login }? They will no longer see { $class }.
ask-teacher = The teacher's login
teacher-intro = They will see and do all that you can in this class.
person-edit = Correct their details
form-detail = { $field }: { $value }
member-edit-intro = A dash (-) removes it. The login stays.

## Aliases

alias-rude = That name isn't fit for class. Choose another.
aliases-locked = Aliases are locked in { $class }. Ask your teacher to change yours.
aliases-lock = Lock the aliases
aliases-unlock = Let students change them
aliases-reset = Give everyone a new alias
confirm-reset-aliases = Give each student of { $class } a random alias? They keep their games and grades.
done-aliases-locked = Students of { $class } can no longer change their alias.
done-aliases-unlocked = Students of { $class } can change their alias again.
done-aliases-reset = New aliases: { $count }.

## Exceptions

do-exceptions = Exception for one student
exceptions-intro = Choose the student.
exception-due = Give a later deadline
exception-attempts = Give more attempts
exception-time = Give extra time
exception-excuse = Excuse: it won't count
exception-mark = Set their grade by hand
exception-unmark = Go back to the earned grade
exception-disallow = Take back time and attempts
ask-own-attempts = Attempts in all (the class has { $attempts })
ask-extra-time = Extra time a round (such as 50%)
ask-grade = Grade, from 0 to { $scale }
done-exception = The change for { $name } was saved.
allowed-until = until { $due }
allowed-attempts = { $attempts ->
    [one] 1 attempt
   *[other] { $attempts } attempts
}
allowed-time = { $percent }% extra time
done-allowed = { $login } has: { $what }.
done-allowed-nothing = { $login } has the same time and attempts as their class.
done-marked = The grade of { $login } is { $grade } out of { $scale }.
done-excused = This contest doesn't count for { $login }.
done-unmarked = { $login } has the grade that they earned again.
not-marked = They have no grade set by hand, and no excuse, to take back.
mark-unreadable = I don't understand “{ $text }”. Write a grade, or excused.
mark-out-of-range = A grade goes from 0 to { $scale }, the contest's scale.
extra-time-unreadable = I don't understand “{ $text }”. Write a percentage up to { $max }%, such as 50%.
deadline-not-later = Their deadline must be later than the class's: { $due }.
attempts-are-a-total = Give the attempts in all: the class already has { $attempts }.
attempts-need-deadline = The homework has closed. Give a later deadline too (--due).
bots-take-no-allowance = A bot can be given a later deadline or more attempts, but no extra time.
note-by-hand = by hand: { $reason }
note-excused = excused: { $reason }
note-not-ended = doesn't count yet
note-joined-later = wasn't in the class
note-absent = absent

## Grades

grading-summary = Out of { $scale } · { $rule } · Lowest { $min } · Weight { $weight }
min-out-of-range = The lowest grade goes from 0 to { $scale }, the scale.
weight-out-of-range = Weight must be between 0 and { $max }; got { $weight }.
form-grading = Grades: out of { $scale } · { $rule }
form-scale = Scale: { $scale }
form-rule = Rule: { $rule }
form-min = Lowest for taking part: { $min }
form-weight = Weight in the term: { $weight }
ask-min = The lowest grade for one who took part
ask-weight = Weight (2 counts double; 0 leaves it out)
do-min = Lowest
do-weight = Weight
do-spread = Spread
do-counted = What counts
spread = Median: { $median } of { $scale }. They run from { $lowest } to { $highest }.
spread-is-harsh = Most are under half. A target or a lowest grade softens that.
grades-excused = Excused: { $logins }.
grades-by-hand = Graded by hand: { $logins }.
title-gradebook = Grades of { $class }
term-intro = Total out of { $scale }. Contests that count: { $counted } of { $count }. Pick someone to see them all.
term-counted = { $count ->
    [one] The total comes from one contest: { $contests }.
   *[other] The total is the weighted mean of { $count } contests: { $contests }.
}
term-counted-nothing = No ended contest counts yet, so there is no total.
term-not-ended = Left out because they haven't ended: { $contests }.
term-no-weight = Left out because their weight is 0: { $contests }.
term-absences = An absence counts as 0, unless the student is excused, wasn't in the class for it or still has time.
standings-counted = Each contest gives up to 100, relative to its best score: { $contests }.
standings-still-open = Of those, still open: { $contests }.
standings-without-bots = Those for bots don't count: { $contests }.
standings-are-no-grade = This table is not the grade: class grades has that.
moodle-maps-by = Map students by the column “{ $column }”: each has their own.
moodle-cannot-map-by = Mapping by “{ $column }” will fail: it is missing or repeated for { $logins }.
workbook-needs-file = A workbook can't be shown here. Add > file.xlsx to the command, and don't use ssh -t.
scores-are-no-workbook = Scores don't fit in a workbook. Use --format csv, which Excel opens too.
shape-xlsx = Excel workbook (.xlsx)
field-weight = Weight
field-bar = {""}
field-players = Played
field-total = Total

## Several classes, and the projector

form-several-classes = Several classes
form-done = Done
do-by-class = Standings by class
class-means = Means · { $means }
not-a-classmate = { $name } is not another student of your class.
class-awaits-contest = The next contest will appear here.
project-follows = It follows the class from one contest to the next: open it once.
press-for-next-contest = { $contest } is open. Press C to join.
field-handout-player = Player
form-ticked = [x] { $class }
form-unticked = [ ] { $class }
roster-namesake = Row { $row } may be { $name } ({ $login }), who is in the class with other details. If it is the same person, correct their details first; if another, put both in the list.
import-namesakes = New accounts go to people named like students of your other classes: { $people }. If they are the same, first bring them in with their accounts (class add).
class-transfer = Bring in someone from another class
ask-student = Their login or alias
transfer-intro = They will be in both classes. To move someone with their grades, pick them in their class instead.
class-rename-intro = Its projector's address changes with the name.
name-edit-intro = Write it as “Family, Given”. The login stays.
best-is-by-class = Each class is compared with its own best score.
late-work-awaited = Someone still has time, so grades may change.
you-are-excused = You are excused: this doesn't count towards your grade.
homework = Homework
value-absent = absent
value-excused = excused
do-older = Show older
arg-newest = Only the newest N, and those still under way
number-ambiguous = “{ $text }” can be read two ways. Write { $whole } or { $decimal }.
move-to-same-class = The student is already in { $class }. Name another class after --to.
move-needs-class = You have no other open class. Create it first, or ask an admin to move the student.
person-move = Move to another class
move-intro = The student's grades go with them, and their slip keeps working.
confirm-move = Move { $name } to { $class }?
done-class-moved = { $login } is now in { $class }, with their grades.
bots-take-no-pairs = Bots can't enter as a pair. Each student runs their own.
homework-is-overdue = The deadline has passed. Your teacher can still extend it.
class-has-closed = Your class is archived, so its contests can't be played.
bot-late-result = { $why } Your score: { $score }.
your-late-score = Your score with your own deadline: { $score }. It counts for your grade, and isn't in the standings.
you-missed-rounds = { $count ->
    [one] You missed a round while you were away. You are back in.
    *[other] You missed { $count } rounds while you were away. You are back in.
    }
phase-overdue = Was due { $due }; not closed yet
phase-awaits-players = Paused until the players are back
rule-standard = Relative to the default target
attempts-were-cut-short = The earlier deadline cut short the last attempt of { $count } of the class. Add an attempt if they should play again.
extra-time-from-next-round = The duel in play keeps its clock. The extra time starts with the next round.
no-attempt-for-later-deadline = They have no attempt left. To let them play, give them { $attempts } attempts in all.
play-not-saved = Game { $play } isn't saved yet, because the disk is failing. Check it with: recreo doctor
ratings-unsaved = The latest duels aren't saved yet, so they aren't rated. Check the disk with: recreo doctor
homework-awaits-teacher = It fell due while students couldn't play it. It counts once you end it, or you can extend it.
term-awaits-teacher = Left out until you end or extend them, because they fell due while students couldn't play: { $contests }.
term-never-started = Left out because they were never started: { $contests }.
moodle-total-or-contests = Import either the total or the contests. With both, everything counts twice.
canvas-adds-up = Canvas works out the total. Each contest's points follow its weight, and EX marks what doesn't count.
value-overdue = overdue
value-extended = later deadline
meaning-status = the enrolment status
left-out-unticked = unticked
left-out-hidden = hidden in the sheet
left-out-status = their status is “{ $status }”
roster-hidden-rows = { $count ->
    [one] The sheet hides one row, as a filter does. Hidden rows are left out.
   *[other] The sheet hides { $count } rows, as a filter does. Hidden rows are left out.
}
roster-placeholder = In row { $row }, “{ $value }” stands for { $meaning }, so that was left empty.
roster-column-number = Column { $number } was read as { $meaning }.
roster-no-such-number = There is no column { $number }: the list has { $columns }.
roster-row-too-long = Row { $row } is far longer than any class list's. Check that this is the right file.
roster-which-name = Say which column is the whole name, or else which are the given name and the family name.
roster-half-names = The names in “{ $names }” are single words, and “{ $title }” may hold the family names. Say which (--column family=TITLE if it does, or --column name=TITLE for the names alone).
blackboard-lacks-usernames = Blackboard finds students by user name, and the list gave none for: { $logins }. Fill those cells in, or import Blackboard's own list here first.
arg-gradebook-class = The class whose gradebook has the column, for one that came with a moved student
no-next-exercises = Every exercise after those of { $contest } is already set for this class. To set one again, create new homework and choose it.
canvas-total-differs = Each column keeps the points of its first Canvas file, and they no longer follow the weights. Canvas's total will differ from Recreo's. To change a column's points, export that contest for Canvas with --scale, and set the same maximum in Canvas.
canvas-points-kept = The grades are out of { $points }, as in this column's first Canvas file.
canvas-points-differ = { $contest } has different points in each class's Canvas files. Export one class at a time, as CLASS/{ $contest }.
blackboard-updates-columns = Every column has its Blackboard id, so an upload replaces its grades and adds no column.
blackboard-adds-columns = These columns have no Blackboard id, so each upload adds them as new columns: { $columns }. After the first upload, download Blackboard's gradebook and import it here as the class's list. Later files then update the same columns.
