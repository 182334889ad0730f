## Puzzles
mode-puzzle = Puzzle
menu-puzzles = Puzzles
mode-puzzle-rewards = Puzzle: win a duel in one, two or three turns. It has one right answer.
how-to-puzzle = On each turn you slide, and then put the new tile on an empty cell. Leave the house with no move: a full board, with no two neighbours alike. Only one first turn wins in time.
the-house = The house
no-such-level = A puzzle's level is 1, 2 or 3.
level-needs-puzzle = A level is for puzzles. Ask for the mode puzzle, or leave the level out.
level-that-suits = At my level
level-of = { $turns ->
    [one] Win in 1 turn
   *[other] Win in { $turns } turns
}
puzzle-goal = { $turns ->
    [one] Win in 1 turn
   *[other] Win in { $turns } turns
}
puzzle-rule = Slide, and then place a { $tile }. You win when the house can't move.
puzzle-place = Where does the { $tile } go?
puzzle-right-turn = That's the one!
puzzle-reply = Right! The house slid { $towards }, and put its tile at { $place }.
puzzle-solved = Solved!
puzzle-failed = Not solved
puzzle-left = You left the puzzle, so it counts as not solved.
puzzle-not-counted = This try was practice.
puzzle-rating = Your rating: { $rating } ({ $change })
puzzles-in-a-row = { $count } in a row!
puzzles-have-ratings = Puzzles have ratings instead of scores. Use: ratings --mode puzzle
mode-has-no-ratings = Only duels and puzzles have ratings. For the other modes, use scores.
ratings-of-puzzles = Puzzles, by each student's first tries.
ratings-of-bots-puzzles = Puzzles solved by students' bots.
do-give-up = Give up
confirm-give-up = Give up? It will count as not solved.
do-another-puzzle = Another puzzle
do-retry = Try again
do-solution = The solution
do-why = Why not?
field-puzzles = Puzzles
field-solved = Solved

## Why a turn wins or fails
two-sentences = { $first } { $second }
step-of = { $words } ({ $at }/{ $total })
why-it-fails = { $turns ->
    [one] That doesn't win at once. See why.
   *[other] That doesn't win in { $turns } turns. See why.
}
how-it-is-won = { $turns ->
    [one] This is how to win at once.
   *[other] This is how to win in { $turns } turns.
}
solution-begins = It begins with a slide { $towards }. Can you see where the tile goes?
why-you-slide = You slide { $towards }, with the tile at { $place }.
why-house-can = The house can still go { $ways }
why-house-is-stuck = The board is full and nothing joins: you win!
why-house-joins = The house slides { $towards }, and joins { $tile } with { $tile }.
why-house-uses-gap = The house slides { $towards }, into the gap that was left.
why-you-are-stuck = Now you are the one with no move.
why-out-of-turns = It got away, and you have no turns left.
moment-puzzle = { $turns ->
    [one] You slid { $played }. That doesn't win at once.
   *[other] You slid { $played }. That doesn't win in { $turns } turns.
}
debrief-puzzle-question = { $turns ->
    [one] Missed by: { $missed }. Which slide begins the win in 1 turn?
   *[other] Missed by: { $missed }. Which slide begins the win in { $turns } turns?
}
debrief-puzzle-answer = The winning turn is { $turn }.
debrief-usual-turn = This was the class's usual mistake.

## The daily puzzle
title-daily = Daily puzzle
menu-daily-streak = Daily puzzle · streak { $days }
menu-daily-solved = Daily puzzle: done! · { $days }
menu-daily-tried = Daily puzzle: tried
daily-goal = { $turns ->
    [one] Daily puzzle of { $game }: win in 1 turn.
   *[other] Daily puzzle of { $game }: win in { $turns } turns.
}
daily-solvers = Solved today by: { $count }
daily-solve-it = Solve it
daily-already-tried = You have had today's try. This one is practice.
daily-tomorrow = There is a new one tomorrow.
daily-is-private = Only its player sees a game of the daily puzzle.
streak-is = { $days ->
    [one] Your streak: 1 day.
   *[other] Your streak: { $days } days.
}
streak-needs-account = With your account, solving it each day builds a streak.

## Practising mistakes
do-practise = Practise
menu-mistakes = Practise my mistakes ({ $count })
title-mistake = Mistake { $at } of { $total }
question-intro = A game went wrong here. Which move keeps it alive?
question-right = Right! Its chance of lasting is { $percent }%.
question-wrong = No: its chance of lasting is { $percent }%. It was best to slide { $best }.
practice-done = Right: { $right } of { $asked }.
no-mistakes-due = No mistakes to practise today.

## The guided first moves
do-guide = Guide
do-skip-guide = Skip the guide
type-for-guide = For a few guided moves, type: guide
title-guide = First moves, { $step } of { $steps }
guide-join = Each slide moves every tile. Slide so that { $tile } meets { $tile }.
guide-not-joined = They are in the same row: try ← or →.
guide-joined = That's it! They joined into { $tile }, which freed a cell.
guide-room = A new tile comes after each slide, and with no move left you lose. Which slide is safest here?
guide-room-again = Look for a slide that leaves tiles ready to join. Try { $towards }.
guide-made-room = Well seen! You made room, and can go on joining.
guide-block = Here you place the new tile yourself. Slide { $towards } { $arrow }, and then fill the gap.
guide-blocked = The board is full and no neighbours are alike, so your rival can't move. That is how you win, and how you lose.

## Home and progress
attempts-left = { $count ->
    [one] 1 attempt left
   *[other] { $count } attempts left
}
attempt-under-way = An attempt is half done
exercises-left = { $count ->
    [one] 1 exercise left
   *[other] { $count } exercises left
}
do-progress = My progress
do-marks = My marks
field-week = Week
progress-is-empty = Play a rescue or a race, and this will show how often you go wrong.
progress-first-week = You go wrong in { $now }% of your decisions. Try to bring that down next week.
progress-better = You are getting better: from { $before }% of mistakes down to { $now }%.
progress-not-better = Your mistakes went from { $before }% to { $now }%. Practising them brings that down.
mark-line = { $game }: { $mark }
mark-rating = rating { $rating }
mark-best = best score { $score }
mark-beaten = { $house } beaten

## On the desk
preset-puzzles-is = Live, from easy to hard
desk-progress = Their progress
desk-mistakes-by-week = Mistakes in 100 decisions, by week. Lower is better.
desk-no-progress = No decisions yet. Each rescue or race that they play will count here.
desk-still-reviewing = Their older games are still being reviewed. Reload to go on.
desk-who-practises = Who practises
desk-mistakes-practised = Mistakes practised
desk-practised = { $count } of { $students } practised on their own in the last seven days.
desk-nobody-practises = Nobody in the last seven days. Puzzles and mistakes to practise are on each student's home screen.
why-nothing-wins = No turn wins in time now. Say you slide { $towards }, with the tile at { $place }.
