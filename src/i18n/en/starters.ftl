## What a starter says in its comments. Java on Windows can't read a capital with an accent there, nor curly quotes.

starter-heading = Exercise { $number } of { $total }: { $title }
starter-example = For example:
starter-to-check = To check your function, run this file:
starter-write-here = Write your code here.
starter-java-equals = In Java, compare strings with equals and not with ==: for example, text.equals("left").
starter-token = Paste your token between the quotes, so that this counts in your name. Make one in Recreo, under Code.
starter-the-rest = The rest talks to Recreo. You don't need to read it or change it.
starter-bot-title = A bot that plays
starter-bot-task = Recreo calls your function on each turn, with the board and the name of the game. At first it moves at random: make it play better.
starter-bot-ideas = First idea: copy in your move functions, and take the first of "left", "down", "right" and "up" that isn't null. Second: for each move that isn't null, try the next one too, and take the one that can leave most empty cells.
starter-bot-returns = Return "up", "down", "left" or "right". The game is "desliza" or "2048".
starter-flip-returns = Only in Memory: return a card's row and column, from 0. On the table, 0 is a card face down and -1 one that has gone.
starter-duel-title = A bot that duels
starter-duel-task = On your turn you make a move, and put the new tile on an empty cell. Whoever can't move loses. Beat the five house players, one by one.
starter-duel-ideas = First idea: if a turn wins, make it. Second: avoid the turns after which your opponent wins. Third: repeat that reasoning with recursion, several turns ahead. The new tile is a 1 in "desliza" and a 2 in "2048".
starter-duel-returns = Return the move, and the new tile's row and column, from 0.
starter-run-once = plays one game
starter-run-many = plays 20, and gives the mean
starter-run-contest = enters a contest
starter-run-climb = climbs the house players
starter-run-against = plays one opponent

## Names in its code

starter-choose = choose
starter-flip = flip
starter-game = game
starter-turn = Turn
starter-column = column

## What it prints. It fills in each %s itself, and a Windows console may have only Latin-1.

starter-no-ssh = There is no ssh here. On Windows, add "OpenSSH Client" under Optional features.
starter-no-server = Recreo can't be reached. Check your network, and ask whether the server is on. If it has moved, download this file again and copy your function into it.
starter-cut-off = The connection was cut. Run it again.
starter-at-line = On line %s:
starter-hint-index = You asked for a position that doesn't exist. In a list of 4 they run from 0 to 3: check where your loop starts and ends.
starter-hint-name = That name doesn't exist there yet. Check its spelling. If it is from another exercise, copy that function into this file.
starter-hint-type = You used a value as if it were of another type, such as a list as a number. Print it to see what it is.
starter-hint-null = You used an array or an object that you haven't made with new yet.
starter-hint-recursion = Your function keeps calling itself. It needs a case in which it stops.
starter-hint-changed = Your function changed the board that it was given. To keep it as it was, copy it row by row: = only gives it another name. Use %s
starter-hint-loop = It was still there after 3 seconds. If that is a while loop, check that its condition changes each time round.
starter-next = Next: %s. Open %s, which is now in this folder.
starter-waiting = Still waiting...
starter-failed-on = Your function gave no answer on this board:
starter-not-a-move = Your function returned %s, which is not a move. Its comment says what it must return.
starter-refused = Your function chose %s, which is null or not allowed here. I made another move for you, and go on.
starter-refused-count = Moves that I made for you: %s
starter-score = Score: %s
starter-mean = Mean: %s
starter-against = Against %s:
starter-won = You won!
starter-drew = A draw.
starter-lost = You lost.
starter-climbed = You beat all five!
starter-no-program = There is no program %s here. Type its whole path.
starter-hint-input = Your function must not read from the keyboard: its data comes in its parameters.
starter-hint-unset = Give that variable a first value before you use it: for example, 0 before the loop.
starter-keep-name = The function %s is missing. Give it that name again.
starter-other-file = This contest is played with another file: %s. You have not entered it yet.
starter-run-puzzle = solves a puzzle
starter-starts-here = These two lines start the connection to Recreo. Leave them as they are.
starter-sends-code = Each time, your code is sent with its result, for your teacher to read. Your token is left out.
starter-to-hand-in = Put this file beside your program. To check it and hand it in, run:
starter-no-file = There is no file %s here. Put it in this folder, or type its path.
starter-checking = Playing your program...
starter-last-printed = The last that it printed:
starter-refused-in-contest = Your function chose %s, which is null or not allowed here. In a contest, that ends the game.
