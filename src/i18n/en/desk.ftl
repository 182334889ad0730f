## Around every page
desk-title = Teacher's desk
desk-skip = Skip to the content
desk-breadcrumb = You are here
desk-server = Server
desk-offline = The server doesn't answer. Nothing that you typed is lost: try again in a moment.
desk-undo = Undo
desk-close = Close
desk-cancel = Cancel
desk-add = Add
desk-remove = Remove
desk-show = Show
desk-choose = Choose…
desk-saved = Saved.
desk-optional = (optional)
desk-search = Search
desk-search-in = Search in: { $table }
desk-sort-by = Sort by { $column }
desk-as-table = See it as a table
desk-refused = That can't be done
desk-to-today = Go to Today
desk-language-changed = The desk is now in English.
desk-page-is-stale = This page was out of date, so nothing was done. Check it and try again.
desk-form-too-large = That is too much to send. A list can have up to { $megabytes } MB, and any other form up to { $kilobytes } KB.
desk-form-was-cut = The form didn't arrive whole, so nothing was done. Send it again.

## Signing in
desk-needs-privacy = This connection isn't private, so the desk and your password stay off it.
desk-way-local = On the computer that runs Recreo, open:
desk-way-secure = From any other, open:
desk-way-ssh = Or use a terminal, from anywhere:
desk-sign-in = Sign in
desk-password-or-code = Password, or one-time code
desk-stay = Stay signed in for 30 days (not on a shared computer)
desk-first-time = First time here? Open the link that Recreo printed when it started.
desk-new-password = New password
desk-password-again = The password again
desk-save-password = Save the password
desk-password-changed = Your password has changed. Sign in with the new one.
desk-welcome = Welcome to Recreo
desk-welcome-intro = Make your account. It will manage this server.
desk-make-admin = Make my account
desk-welcome-spent = That link has been used, or is over half an hour old. Sign in, or start Recreo again for a new link.
desk-lapsed = Your sign-in has run out.
desk-form-is-held = Your sign-in has ended. Sign in again, and what you typed will be waiting.
desk-send-again = Nothing has been done yet. Check the form, and send it again.
desk-only-controls = Your sign-in has run out, so only this contest's controls are left.

## Today
desk-first-lesson = Your first lesson
desk-step-class = Make a class
desk-step-class-how = A short name is best: it shows on the projector.
desk-step-list = Bring in its list
desk-step-list-how = A spreadsheet, your platform's export, or one name a line.
desk-step-slips = Print the slips
desk-step-slips-how = Each student's slip says how to get in, by terminal or by phone.
desk-step-contest = Open a contest
desk-step-contest-how = Students wait in its lobby until you start it.
desk-make-class = Make the class
desk-import-list = Import a list
desk-print-slips = Print the slips
desk-student-count = { $count ->
    [one] 1 student
   *[other] { $count } students
}
desk-open-controls = Open its controls
desk-attention = Need attention
desk-again = { $contest } again

## A class
desk-no-classes = You have no class yet. Make one to begin.
desk-class-pages = The class's pages
desk-tab-students = Students
desk-tab-boards = Live boards
desk-projector = Open the projector
desk-no-students = No students yet. Import a list, add one, or open sign-up with a code.
desk-no-contests = No contests yet. “New contest” makes the first.
desk-last-seen = Last seen
desk-seen-never = never
desk-seen-minutes = { $count } min ago
desk-seen-hours = { $count } h ago
desk-seen-days = { $count ->
    [one] 1 day ago
   *[other] { $count } days ago
}
desk-total-of = Total /{ $scale }
desk-tick-student = Tick { $name }
desk-print-ticked = Print the ticked slips
desk-add-student = Add a student
desk-given-name = Given name
desk-student-added = { $name } is in the class, with the login { $login }. Their slip is on their page.
desk-brought-in = { $name } is in { $class }.
desk-removed = { $name } is no longer in { $class }.
desk-restore = Bring it back
desk-sign-up-code = Sign-up code
desk-code-why = With no list, write a code on the board, and students make their own accounts.
desk-code-how = Students type it instead of their name, after:
desk-show-grades = Each student sees their own grades
desk-save-settings = Save the settings
desk-unlock-aliases = Let students change their alias
desk-archived = { $class } is archived. Its grades stay readable.
desk-list-file = list
desk-slips-how = Print them, cut them up, and give each student their own. Don't project this page.
desk-no-slips = No slip has been made yet. Choose “Print the slips” on the class's page.
desk-standings-how = Each contest gives up to 100, relative to its best score. This is no grade, and students can see it.
desk-nobody-online = Nobody is connected just now.
desk-not-playing = not playing

## Importing
desk-file-hint = Up to { $megabytes } MB and { $rows } rows. You see it before anything changes.
desk-paste-hint = Cells copied from a spreadsheet, or one name a line.
desk-see-preview = See the preview
desk-no-file = Choose a file, or paste the list.
desk-upload-is-gone = That list has been imported, or its preview is no longer kept. To see it again, send it again.
desk-preview = Preview
desk-import-counts = New: { $new } · Changed: { $changed } · Unchanged: { $unchanged } · Left out: { $out }
desk-fix-with-menus = Say what each column is with its menu, untick any row that is no student, and choose “Read it again”.
desk-row = Row
desk-column = Column { $number }
desk-column-twice = Too many columns are { $meaning }. Set one of them to something else.
desk-row-new = new
desk-row-changed = changed
desk-row-unchanged = unchanged
desk-row-out = left out
desk-more-rows = { $count } more rows aren't shown here. They are imported too.
desk-encoding = Accents were saved as
desk-encoding-guessed = Whatever fits
desk-other-file = Send another list
desk-read-again = Read it again
desk-accept-list = Import the ticked rows
desk-imported = The list is in. New: { $added }. Already there: { $kept }.
value-column-ignore = Ignore
value-column-id = Student id
value-column-given = Given name
value-column-family = Family name
value-column-name = Whole name
value-column-email = Email
value-column-username = Platform's user name
value-column-section = Section
value-column-role = Role
value-column-status = Enrolment status
value-column-canvas-id = Canvas's number

## A student
desk-their-term = Their term
desk-out-of = out of { $scale }
desk-working = The weighted mean of what counts:
desk-class-mean = The class's mean
desk-exceptions = Exceptions
desk-details = Details
desk-recent-games = Recent games
desk-no-games = No games yet. Each one appears here once it is played.
desk-no-exercises = They haven't tried any exercise yet.
desk-print-slip = Print their slip
desk-new-slip = New slip
desk-slip-replaced = { $name } has a new slip, and the old one no longer works.
desk-not-managed = Another teacher manages this account.
desk-alias-is-public = Everyone sees it, beside their scores.
desk-is-suspended = This account is suspended.
desk-suspended = { $name } is suspended.
desk-unsuspended = { $name } can sign in again.
desk-make-account = Make the account
desk-not-their-contest = That contest is no part of the term of { $name }.
desk-mark = Mark or excuse
desk-reason = Reason
desk-set-grade = Set the grade
desk-excuse = Excuse them
desk-allowances = Time and attempts
desk-their-deadline = Their deadline
desk-to-contest = The contest
desk-to-gradebook = The gradebook

## The gradebook
desk-no-grades = No grades yet. Each contest or homework becomes a column here.
desk-mean-short = Mean
desk-means = The class's mean, by contest
desk-how-total = How the total is reached
desk-working-is-on-page = Choose a student's total to see its arithmetic.
desk-counts-zero = (counts 0)
desk-change-scale = Change the scale
desk-rescaled = This class's grades now show out of { $scale }.
done-reweighed = { $contest } now has a weight of { $weight }.
desk-download-workbook = Download for Excel
desk-other-formats = Other formats

## The exercises
desk-no-failures = No case is failing. Those that do appear here, the commonest first.
desk-starters = The students' files

## A new contest
preset-rescue = Quick rescue
preset-rescue-is = Live rounds, everyone at once
preset-tournament = Tournament
preset-tournament-is = Duels, with nobody knocked out
preset-homework-is = Each in their own time
preset-bots-is = Their programs play
preset-exercises-is = Programming homework
desk-rounds = Rounds
desk-attempts = Attempts
desk-bot-games = Games for each bot
desk-round-minutes = Minutes a round
desk-game-minutes = Minutes a game
desk-boards = Boards in each
desk-size = Rows × columns, such as 4x6
desk-for-bots = Their bots play, and not the students
desk-bots-due = A deadline, to make it homework
desk-grading = How it is graded
desk-lowest = Lowest grade
desk-form-is-unfinished = Fill the form in to see what will happen.
desk-contest-made = { $contest } is ready.

## A contest
desk-add-minute = Add a minute
desk-add-day = Add a day
desk-end-contest = End the contest
desk-close-homework = Close the homework
desk-has-moved-on = The contest had already moved on, so nothing was done.
desk-how-to-join = Students come in with:
desk-show-names = Show real names
desk-hide-names = Hide real names
desk-no-standings = Nobody has played yet.
desk-everyones-boards = Everyone's boards
desk-boards-warning = Everyone has the same boards, so don't project these during a round.
desk-missing = Missing
desk-nobody-missing = Everyone is in.
desk-distribution = Distribution
desk-grade-of = Grade /{ $scale }
desk-look-back = Look back
desk-start-debrief = Start the debrief
desk-see-games = See or void games
desk-public-standings = The public standings
desk-set-again = Set it again
desk-reopen = Open it again
desk-change-deadline = Change the deadline
desk-contest-deleted = { $contest } was deleted. It stays under “Deleted”, to bring back.

## Games
desk-count-mistakes = Count decisions and mistakes
desk-replay-or-void = Replay or void
desk-void = Void this game
desk-void-hint = It stops counting, and you can restore it here.
desk-voided = The game of { $name } is void.
desk-is-void = This game is void.
desk-unvoid = Restore it
desk-rename-guest = Rename this guest
desk-see-decisions = See each decision
desk-everyone = Everyone
desk-no-scores = No score fits. Each finished game appears here.

## The server
desk-has-left = They are no longer connected.
desk-no-log = Nothing yet. Whatever staff do is listed here.
desk-backup = Backup
desk-backup-how = One file with every name and grade, so keep it as you would a gradebook. “recreo restore FILE” brings it back.
desk-download-backup = Download a backup
desk-health = Health
desk-own-account = Your account
desk-play = Play, keys and tokens
desk-has-played = has played
desk-not-begun = not begun
desk-open-homework = Homework
desk-contests-own-grading = In the contest itself:
confirm-with-absences = { $count ->
    [one] { $question } One student hasn't played, and can get a 0.
   *[other] { $question } { $count } students haven't played, and can get a 0.
}
desk-freeze = Freeze the standings
id-of-another = That id or email belongs to someone else in this class. To change their details, open their page.
name-of-another = Someone in this class has that name. If it is another person, import a list with both of them.
desk-save-weights = Save the weights
desk-column-error = { $column }: { $cause }
