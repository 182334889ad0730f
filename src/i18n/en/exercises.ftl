## The ladder

exercise-count-empty-title = Count the empty cells
exercise-count-empty-function = count_empty
exercise-count-empty-task = A row of the board is a list of 4 numbers, with 0 in its empty cells. Return how many are empty.
exercise-sum-tiles-title = Add up the score
exercise-sum-tiles-function = sum_tiles
exercise-sum-tiles-task = The board is a list of 4 rows. In Desliza números, the score is the sum of all its tiles. Return it.
exercise-move-row-title = Move one row
exercise-move-row-function = move_row
exercise-move-row-task = Return the row after a move to the left in Desliza números. Go through it from left to right, from its second cell: each tile takes a single step if the cell to its left is empty by now, or joins it if that holds the same number. Otherwise it stays.
exercise-turn-board-title = Turn the board
exercise-turn-board-function = turn_board
exercise-turn-board-task = Return a new board, turned a quarter of the way round clockwise: the top row becomes the right-hand column.
exercise-move-board-title = Make a whole move
exercise-move-board-function = move_board
exercise-move-board-task = Return the board of Desliza números after a move "up", "down", "left" or "right", with no new tile. Hint: copy in your last two functions. Turn the board until the move goes left, move each row, and turn it the rest of the way round.
exercise-null-move-title = Spot a null move
exercise-null-move-function = is_null_move
exercise-null-move-task = A move is null if it leaves the board as it was. Return whether this move of Desliza números is null. Take care: if your move function changes the board that it is given, give it a copy of each row.
exercise-game-over-title = Spot the end
exercise-game-over-function = is_game_over
exercise-game-over-task = The game is over when all four moves are null. Return whether it is over.
exercise-row-2048-title = A row of 2048
exercise-row-2048-function = move_row_2048
exercise-row-2048-task = Return the row after a move to the left in 2048. Tiles slide as far as they can. Equal neighbours join, those furthest left first, and a tile joins only once.
exercise-points-2048-title = The points of 2048
exercise-points-2048-function = points_2048
exercise-points-2048-task = In 2048, each tile that is made by joining earns its number in points. Return what this row earns in a move to the left.
exercise-memory-size-title = A table for Memory
exercise-memory-size-function = is_valid_table
exercise-memory-size-task = A table for Memory has at most 8 rows and at most 10 columns, and its number of cards is even and at least 10. Return whether this one keeps all of that.
exercise-memory-turn-title = A turn of Memory
exercise-memory-turn-function = turn_points
exercise-memory-turn-task = You get each card's number, the positions that had been seen before, and the two that are turned, counted from 0. Return 100 if they are a pair. If not, return -25 if the second card or the partner of the first had been seen, and otherwise 0.
exercise-winning-turn-title = Win a duel
exercise-winning-turn-function = winning_move
exercise-winning-turn-task = In a duel of Desliza números you make a move that isn't null, and put a 1 on an empty cell. You win if your opponent then can't move. Try "up", "down", "left" and "right", in that order, and return the first that wins, or "none".

## Their parameters' names in a program

parameter-row = row
parameter-board = board
parameter-direction = direction
parameter-rows = rows
parameter-columns = columns
parameter-cards = cards
parameter-seen = seen
parameter-first = first
parameter-second = second
exercise-win-in-two-title = Win in two turns
exercise-win-in-two-function = win_in_two
exercise-win-in-two-task = This is a puzzle of level 2. A turn wins in two if, after it, every turn of your opponent lets you win at once, or they have none. Try "up", "down", "left" and "right", in that order, and return the first that can begin such a turn, or "none".
exercise-whole-game-title = The whole game
exercise-whole-game-function = main
exercise-whole-game-task = Write the handout's program, desliza_numeros.py, in one file. Option 1 of its menu plays. It shows the board, reads a move (U, D, L or R), and ends with the score when no move is left. The wording is yours. This checker plays it, and passing is handing it in.
