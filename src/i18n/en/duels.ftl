## The rules

mode-duel = Duel
mode-duel-rewards = Duel: a one-on-one tournament where nobody is knocked out. It rewards reading the opponent.
how-to-duel-tiles = Two players, one board. On your turn you move, and then put the new { $tile } on any empty cell. Whoever can't move loses, and so does whoever runs out of time.
how-to-duel-cards = Two players, one table. On your turn you flip two cards, and a pair earns another turn. The most pairs wins. You lose if your clock runs out.
foul-needs-turn = In a duel, each move comes with its new tile: turn up|down|left|right ROW COL
foul-off-board = That cell is off the board.
foul-taken = That cell is taken. Choose an empty one.
foul-out-of-turn = It isn't your turn yet.
foul-too-soon = Wait for the cards to turn back.

## The coach

turn-words = { $towards }, with the tile at { $place }
turn-wins-at-once = Moving { $turn }, wins at once.
turn-forces-a-win = Moving { $turn }, wins on the next turn, whatever the opponent does.
turn-loses-at-once = Moving { $turn }, lets the opponent win at once.
turn-allows-a-win = Moving { $turn }, lets the opponent win in two turns.
turn-holds = Moving { $turn }, leaves the duel open.
line-own-turn = A move { $turn }.
line-reply = The opponent replies { $turn }.
line-no-move-left = { $turn } No move is left.

## Finding an opponent

against-whom = Who will you play?
with-anyone = Whoever wants a duel
with-someone = Challenge someone
with-the-house = Play the house
waiting-for = You challenged { $name }. Waiting for an answer…
waiting-for-anyone = Waiting for someone else to want a duel…
press-for-house = Nobody yet? Press C to play the house.
nobody-came = Nobody else asked for that duel within a minute. Ask again, or play the house: against=house1
nobody-is-free = Nobody is free now. Whoever arrives will show here.
rival-free = free
rival-wants = waiting: { $game }
rival-unavailable = no longer free
rival-is-busy = { $name } is in a game or a contest. Try again when it ends.
takes-no-challenges = { $name } takes no challenges. Choose someone else.
challenge-too-soon = { $minutes ->
    [one] You can challenge { $name } again in { $minutes } minute.
   *[other] You can challenge { $name } again in { $minutes } minutes.
}
challenge-declined = { $name } declined the challenge.
challenge-unanswered = { $name } didn't answer the challenge.
challenge-is-gone = That challenge has been withdrawn.
challenges-you = { $name } challenges you! · { $game }
press-for-challenge = { $challenge } · Press X
do-see-challenge = See challenge
title-challenge = A challenge
challenge-accept = Accept
challenge-decline = Not now
challenge-no-more = Take no more challenges
challenges-are-off = You will get no more challenges. You can change that in Settings.
setting-challenges-on = Challenges: on
setting-challenges-off = Challenges: off
against-needs-duel = Only a duel has an opponent. Add the mode duel.
seed-needs-house = A duel with a seed is practice against the house. Choose an opponent from house1 to house5.
duel-offline = With no server, only the house can play. Add against=house1, up to house5.
bots-duel-with-tiles = Bots duel only at Desliza números and 2048.

## The house

ladder-intro = Five bots, each stronger than the last. How far can you get?
ladder-beaten = Strongest house player beaten: { $house }
ladder-beaten-by-bot = Their bot has beaten: { $house }
house-beaten = { $house } *
skill-random = at random
skill-sees = { $turns ->
    [one] sees { $turns } turn
   *[other] sees { $turns } turns
}
skill-little = recalls little
skill-some = recalls some
skill-much = recalls a lot
skill-all = recalls all

## At the board

person-name = { $name }
bot-name = { $name } (bot)
you-are = { $name } (you)
versus = { $first } vs { $second }
your-turn = Your turn!
turn-of = { $name } to move
no-pair = No pair
is-away = offline
pairs-held = { $pairs ->
    [one] { $pairs } pair
   *[other] { $pairs } pairs
}
points-earned = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
rule-of-tiles = Move, then place the new tile. Whoever can't move loses.
rule-of-cards = Flip two cards. A pair earns another turn, and the most pairs wins.
place-the-tile = Where does the { $tile } go? Try to leave your opponent with no move.
rival-moved = { $name } moved { $towards } { $arrow } and put the tile at { $place }.
rival-matched = { $name } found a pair.
rival-missed = { $name } missed.
you-matched = A pair! Go again.
you-missed = You missed.
rival-is-away = Your opponent is offline, and loses if their clock runs out first.
late-duel = As a late arrival you play the house, for 1 point at most. It takes two turns to earn it.
key-place = Place tile
do-take-back = Undo
do-resign = Resign
confirm-resign = Resign? You will lose this duel.
prompt-tile = Row and column for the new tile (such as 2 3), “undo”, or [Q]uit:
prompt-wait = Wait for your turn, or type Q to resign.
empty-cells = Empty cells: { $cells }
duel-resumed = You are back in your duel.
duel-goes-on = Your duel goes on, and the clock runs
duel-kept = Your duel goes on, and the clock runs. Come back under the same name to take it up.

## The result

duel-over = The duel is over
you-won = You won!
you-lost = You lost
you-drew = A draw
won-by-blocking = { $winner } won: { $loser } had no move.
won-on-pairs = { $winner } won, with the most pairs.
won-on-time = { $winner } won: { $loser } ran out of time.
won-by-resignation = { $winner } won: { $loser } resigned.
draw-by-turns = A draw: nobody won in { $turns } turns.
draw-stopped = A draw: the duel was stopped before its end.
do-rematch = Rematch
do-next-house = Next bot
moment-turn = Played: { $played } Better: { $best }
moment-of-player = { $player }, move { $number }

## Ratings

do-ratings = Ratings
fact-rating = Rating
all-games = All
profile-rating = { $duels ->
    [one] Rating: { $rating }, after { $duels } duel
   *[other] Rating: { $rating }, after { $duels } duels
}
ratings-of-people = Duels between two students with accounts count. Everyone starts at 1500.
ratings-of-bots = Duels between two students' bots count. Each starts at 1500.
duels-have-ratings = Duels have ratings instead of a leaderboard. Use the command: ratings

## Tournaments

title-duels = This round's duels
lane-opponents = Opponents
score-and-opponents = { $score } · opponents { $points }
stay-to-be-paired = Stay on this screen to be paired for the next round.
wait-for-next-round = This round is about to end.
confirm-end-duels = End the round now? The duels in play are drawn.
duels-are-live = A tournament of duels is played live. Give it a duration instead of a deadline.
contest-has-no-pairings = “{ $contest }” is not a tournament of duels, so it has no pairings.
debrief-not-of-duels = Each duel went its own way, so there is no class debrief. Each student can see the coach.
