## The checker

checker-returns = returns
checker-expected = expected
checker-given = returned
checker-passed = Right! Your function passed all { $total } cases.
checker-not-credited = But it counts in nobody's name: paste your token into TOKEN, and run it again.
checker-failed = Not yet. Your function fails on this case:
checker-crashed = The function stopped with an error.
checker-timed-out = The function took too long: it looks like an endless loop.
checker-returned-nothing = The function returned nothing. It must return { $wanted }. Is a return missing, or is there a print in its place?
checker-returned-decimals = The function returned { $given }, and it must be a whole number. Divide with // instead of /.
checker-returned-other = The function returned { $given }, and it must return { $wanted }.
checker-wants = The function must return { $wanted }.
checker-wrong-length = The result must have { $wanted } numbers, and has { $given }. Empty cells hold 0.
type-number = a whole number
type-truth = true or false, with no quotes
type-word = a string
type-list = a list of 4 whole numbers
type-board = a list of 4 rows, each of 4 whole numbers

## Bots

bot-is-account = You are working as { $alias }.
bot-is-guest = Warning: with no token, this won't count in your name. Make one in Recreo, under Code, and paste it into TOKEN.
bot-is-offline = Practice with no server: nothing is stored.
bot-no-exercise = No case is waiting. Start with: exercise NAME
bot-run-is-over = You have finished attempt { $run } of { $runs }. Improve your bot and run it again: the best one counts.
bot-result = { $why } Your result: { $score }, place { $rank } of { $total }.
bot-games-already-played = A bot has played { $played } games, and the change would move them to another attempt or leave them out. Give more attempts, or create another contest.
phase-bot-runs = Games for each bot: { $games } · Attempts: { $runs }
bots-start-from = Get your bot at { $url }
bots-are-played-back = Once the contest ends, the projector plays back the best games.
reel-headline = Place { $rank }: the best game of { $player }
reel-step = Move { $number } of { $moves }

## A student's screens

do-course = Code
title-course = Learn to program the games
course-pick = Each exercise is one function, in Python or Java, and the last is the whole game. Choose one.
course-intro = Download the file, write your function, and run it. You need Python 3.9 or Java 17, and the ssh command.
do-token = Make a token
do-download = Download
token-needs-password = A bot needs a token of its own. Sign in over ssh with the login and the code on your slip and make one, or ask your teacher.
starter-by-download = Open one of these addresses in a browser:
starter-by-command = In another terminal (on Windows, cmd and not PowerShell) this works too:
last-failure = Your last try failed on this case:
exercises-passed = Passed: { $passed } of { $total }
exercises-next = To start one: starter python NAME, or starter java NAME
no-such-exercise = There is no exercise “{ $exercise }”. Use its number, or one of these names: { $exercises }.

## A teacher's screens

do-exercises = Exercises
title-exercises = Programming exercises
title-progress = Exercises of { $class }
progress-legend = { $passed } passed, » late, × taken back, ~ trying, ! stuck ({ $tries } failures or more)
progress-stuck = { $count ->
    [one] One student needs help.
   *[other] { $count } students need help.
}
progress-nobody-stuck = Nobody is stuck.
do-failing-cases = Failing cases
do-set-homework = Set as homework
tried-so-often = { $exercise } · Tries: { $tries }
ask-exercises = Which? For example: 1-4, 7
form-exercises = Work: { $exercises }
exercises-numbered = { $count ->
    [one] Exercise { $numbers }
   *[other] Exercises { $numbers }
}
exercises-are-scored = A point for each exercise passed by the deadline, in any number of tries.
homework-needs-exercises = Name at least one exercise, or give its number.
exercises-are-homework = Exercises are set as homework: use --due instead of --duration.
exercises-have-no-attempts = Exercises can be tried any number of times. You can give a later deadline.
homework-is-exercises = “{ $contest }” is homework of exercises, and has no games. They are under Code.

## Fields, values and help

field-title = Title
field-exercise = Exercise
field-status = Status
field-failure = Failure
field-case = Case
value-wrong = wrong result
value-type = wrong type
value-crash = crashes
value-timeout = never ends
value-exercises = exercises
help-exercises = Lists the programming exercises, in order
help-starter = Prints a file that is ready to run against this server
help-class-progress = Shows where each student stands in each exercise
arg-language = The programming language
arg-subject = An exercise (the first if left out), a bot, or a bot that duels
arg-exercises = Homework of exercises: names, numbers, or ranges such as 1-4
status-new = not begun
status-trying = trying
status-stuck = stuck
status-passed = passed
bot-result-so-far = { $why } Your result: { $score }; for now, place { $rank } of { $total }.
round-not-started = The next round has not started yet.
bots-then-run = To enter, run it like this:
form-bot-duration = Each game: { $time } ({ $total } in all)
ask-attempts = How many attempts in all?
ask-bot-games = How many games does a bot play in one attempt?

## Hand-ins
checker-process-died = It ended the whole program, or could not be stopped. Look for an exit, or for a calculation that never ends.
source-too-long = Your code is longer than { $max } KiB, and was not checked. Remove what it doesn't need.
token-only-for-exercises = This token came from your slip, and counts only for exercises. For a bot, sign in over ssh and make one under Code, or empty TOKEN to play as a guest.
token-of-old-slip = This token came from a slip that no longer works. Sign in with your new slip, download any exercise, and copy its TOKEN line into this file.
hand-in-needs-code = The program passed, but its code was not sent, so nothing was handed in. Check it with whole_game.py.
starter-only-in-python = The handout's program is in Python. Use: starter python whole-game
starter-is-yours = This file counts in your name, so don't pass it on.
starter-from-slip = With a slip: sign in and open Code, and the files count in your name.
starter-show = Can't download it? Copy its text
starter-paste = Paste it into your editor, and save it as { $file }.
starter-copy = Copy
starter-copied = Copied
pair-after-a-pass = A pair is made or split before either of you passes one of its exercises, and before the deadline.
bot-game-number = Game { $number } of { $games }
bot-board-number = { $game }, board { $number } of { $boards }
bot-opponent = Against { $name }
help-class-tries = Lists the tries at the exercises, with their code
help-class-reset-exercise = Takes back a student's pass of an exercise
arg-student = Only this student
arg-exercise = An exercise, by its name or its number
arg-tries-format = How to print it. A zip has a folder of code for each student
field-passed = Passed
field-same-as = Same code as
field-source = Code
source-lines = { $count ->
    [one] 1 line
   *[other] { $count } lines
}
tries-how = To read the code, name a student and add --exercise. For all of it, add --format zip.
zip-needs-file = A zip can't be shown on a terminal. Save it by adding: > FILE.zip
zip-has-folders = A zip, with a folder for each student:
try-failed = { $at } · failed
try-passed = { $at } · passed
try-handed-in = { $at } · handed in · receipt { $receipt }
try-has-no-code = This try came with no code. Its starter is from an earlier release.
same-code-as = The same code as: { $names }
do-see-code = See the code
confirm-take-back = Take back { $name }'s pass of exercise { $number }? They would have to pass it again. A pair's goes for both.
done-taken-back = Exercise { $number } no longer counts as passed for { $login }.
done-given-back = Exercise { $number } counts as passed for { $login } again.
not-passed = { $login } has not passed exercise { $number } in this class.
not-taken-back = No pass of exercise { $number } was taken from { $login }.
ended-grade-stands = Homework that has ended keeps its grade: { $contests }. Change it there, by hand.
deed-class-reset-exercise = { $who } took back { $whom }'s pass of { $what }.
deed-class-reset-exercise-undo = { $who } gave { $whom } back their pass of { $what }.
desk-download-code = Download the code
desk-code-file = code
desk-pick-a-mark = Choose a mark to read the code.
desk-no-tries = No try of this exercise is stored.
desk-tries-kept = The code of every pass is kept, and that of the last { $count } failed tries.
desk-same-code = The same code
desk-same-code-caveat = The same apart from spacing and comments. Short answers often agree by chance, and this changes no grade.

## The whole program
program-passed = Right! Your program played { $games } whole games, { $moves } moves in all, by the rules.
program-receipt = Handed in as { $alias }, on { $at }. Receipt: { $receipt }
program-failed = Not yet. This is the first thing that your program gets wrong:
program-expected = after sliding
program-shown = it showed
program-unreadable = After 1 was chosen in its menu, no board could be read. Print 4 rows of 4 cells. Put a bar between the cells, or a 0 or a dot in each empty one.
program-start = A game must start with a single 1 on the board.
program-slide = The tiles did not slide as they should. The board must be the second one, with a new 1 on one empty cell.
program-new-tile = The slide is right, but the new tile isn't. After each move, exactly one 1 appears, on an empty cell.
program-not-random = The new tile always appears on the first empty cell, or always on the last. Choose it at random.
program-null-move = This move is null, so the board must stay as it was, with no new tile.
program-no-board = It showed no board after this move. The letters are U, D, L and R, or A, B, I and D in Spanish, and it must take them in lower case.
program-early-end = It ended the game on this board, which still has a move that isn't null.
program-no-end = All four moves are null on this board, and it did not end the game.
program-score = The game ended on this board, and it did not show the score, which is the sum of the tiles: { $score }.
program-crashed = The program stopped with an error.
program-timed-out = The program took too long: it looks like an endless loop.
