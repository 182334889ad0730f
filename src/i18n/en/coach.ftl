## Modes

mode-race = Race
mode-rescue = Rescue
game-in-mode = { $mode } · { $game }
mode-race-rewards = Race: the whole game. Against the clock, it rewards speed.
mode-rescue-rewards = Rescue: save a crowded board. It rewards thinking about each move.

## Moves, and lines of play

direction-up = Up
towards-up = up
direction-down = Down
towards-down = down
direction-left = Left
towards-left = left
direction-right = Right
towards-right = right
cell-at = row { $row }, column { $col }
line-saved = This is how moving { $towards } can save it.
line-stuck = This is how moving { $towards } can lose it.
line-flip = On flipping the card at { $card }:
line-so-far = Moves: { $moves }
line-saved-end = { $moves } and the game goes on.
line-stuck-end = { $moves } and no move is left.

## The debrief

debrief-step = Debrief: position { $number } of { $total }
debrief-question = { $games ->
    [one] { $games } game went wrong here. Which move is best?
   *[other] { $games } games went wrong here. Which move is best?
}
debrief-answer = The best move was { $best }. Each percentage is the chance of lasting 5 more moves.
debrief-votes = { $votes ->
    [one] { $votes } vote
   *[other] { $votes } votes
}
vote-is-closed = The vote has closed.
vote-is-null = That move changes nothing. Vote for another.
do-end-debrief = End the debrief
do-next-position = Next position
do-show-answer = Show the answer
press-for-debrief = Press D to go over the mistakes with your class.
do-debrief = Debrief
vote-taken = Your vote is in. You can change it until the vote closes.
key-vote = Vote
debrief-needs-end = The debrief shows the contest's boards. End the contest first.
debrief-needs-reveal = The standings are still frozen. Reveal them before the debrief.
debrief-needs-tiles = In Memory everyone had their own cards, so there is no class debrief. Each student can see the coach.
debrief-has-nothing = The coach found no mistake in this contest, so there is nothing to debrief.
done-debrief = The debrief has begun, and your class can vote. To show the answer, and then the next position: contest next { $quoted }

## The coach

review-after-round = You can review this game once the round is over for everyone.
coach-summary = Decisions: { $decisions } · Mistakes: { $mistakes }
how-to-rescue = You start on a crowded board, and must last { $moves } moves. Two equal tiles join, and a new one appears after each move. Each move is a point; if you make them all, so is each empty cell. Thinking pays more than speed.
tile-joined = Tiles joined into { $tile } at { $place }.
tile-new = A new { $tile } appeared at { $place }.
rescue-goal = Last { $moves } moves without getting stuck, and leave cells empty for more points.
rescue-saved = { $cells ->
    [one] Rescued! { $moves } moves + { $cells } empty cell.
   *[other] Rescued! { $moves } moves + { $cells } empty cells.
}
rescue-lost = You made { $moves } of the { $goal } moves.
rescue-stuck = The board got stuck on move { $moves }.
fact-moves-left = Moves left
fact-board = Board
fact-total = Your total
fact-mistakes = Mistakes
coach-by-command = To see what the coach says, use the command: review { $play }
do-coach = Coach
key-other-mistake = Another mistake
do-see-better = See the best
do-see-played = See the move played
do-try = Try it
do-try-again = Again
do-next-mistake = To a mistake
do-next-board = Next board
press-for-next-board = Press N for the next board.
press-for-coach = Press E to review with the coach.
coach-no-decisions = There was no turning point: no move was much better than another.
coach-no-mistakes = { $decisions ->
    [one] No mistakes! There was { $decisions } hard decision, and it was good.
   *[other] No mistakes! There were { $decisions } hard decisions, and all were good.
}
title-moment = Mistake { $at } of { $total } · { $place }
moment-move = move { $number }
moment-of-game = board { $game }, move { $number }
moment-slide = Moving { $played } gave a { $low }% chance of lasting 5 more moves. Moving { $best } would have given { $high }%.
moment-forgot-partner = The card at { $played } was flipped, but the partner had been seen at { $best } (marked). The cards seen so far are face up.
moment-seen-card = The card at { $played } had been seen, and was not the partner. A new one was better, such as { $best } (marked).
note-best = the best
note-played = played
note-voted = your vote
note-null = changes nothing
title-line = What could happen · step { $at } of { $total }
line-begin = Step forward to see each move.
title-try = Another try · practice
try-tiles = Last { $moves } moves from here. It is practice, and doesn't count.
try-cards = Flip the second card and go on. It is practice, and doesn't count.
try-best = That was the best move! It gives a { $percent }% chance. Go on.
try-worse = Your first move gives a { $percent }% chance; the best, { $best }%.
try-saved = You made it!
try-stuck = No move is left.
replay-mistake = Mistake! There was a better move.
trend-first = Good decisions: { $lately }%
trend-rising = Good decisions: { $lately }%, and rising (from { $before }%)
trend-falling = Good decisions: { $lately }%, and falling (from { $before }%)
trend-steady = Good decisions: { $lately }%, as before
title-round-begun = The round has begun!
round-begun = The round has begun, and the clock is running. Your board is waiting.
use-arrows = Use the arrows here.
