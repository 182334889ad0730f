## Everywhere

other-language = Español
joined = { $first } · { $second }
answer-no = No, go back
answer-yes = Yes
nothing-yet = There is nothing here yet.
unknown-key = That key does nothing here. The ones you can use are below.
paste-not-wanted = Text can't be pasted here, so nothing was done.
window-too-small = The window is too small. Make it at least { $cols } × { $rows }.
rows-shown = { $first }–{ $last } of { $total }
scroll-for-more = ↑↓ for more
do-back = Back
do-exit = Exit
do-previous = Previous
do-next = Next
key-choose = Choose
key-accept = Accept
key-scroll = Scroll
key-done = Done
key-space = Space

## Line mode

prompt-option = Choose an option:
prompt-game = Which game? [1]:
prompt-row = Type a row's number:
prompt-size = Rows and columns [{ $size }]:
prompt-direction = Choose an option ([U]p, [D]own, [L]eft, [R]ight, [Q]uit):
prompt-card = Row and column (such as 2 3), or [Q]uit:
prompt-paste = When you are done, type a line with only a dot (.):
other-words = (You can also type: { $words })
unknown-answer = “{ $text }” is not one of the options.
unknown-direction = That is not a move. Type one letter: u, d, l, r, or q to quit.
unknown-card = That is not a card. Type two numbers, the row and the column: 2 3
running-score = Score so far: { $score }
final-score = Score: { $score }

## Up, down, left, right and quit: the letters, and the same in words with no accents

handout-letters = udlrq
handout-words = up down left right quit

## Arriving

title-welcome = Hello!
welcome = Type a name to play as a guest; everyone will see it. If you have an account or a slip, type your login; if you were given a class code, type that.
welcome-no-guests = You need an account to play here. Type your login, or your class's code.
ask-name = Your name, login or code
ask-login = Your login, or a class code
ask-secret = Password, or the code on your slip
do-sign-in = Login
title-sign-in = Sign in
sign-in-intro = Your login is on your slip. It is often your student id.
signing-in-as = You are signing in to the account “{ $login }”. If it isn't yours, go back and pick another name.
code-as-name = That code opens no class. If it is the one on your slip, type your login first.
hello = Hello, { $alias }!
title-sign-up = Set up your account
sign-up-admin = You are making the first account, which administers this server.
sign-up-class = You are joining the class { $class }. Only your teachers will see your name.
sign-up-login = You will sign in with this login from now on; your student id is a good choice. If you already have an account or a slip, don't make another: go back and use that login.
ask-real-name = Your full name
real-name-invalid = Type your name in letters, up to { $max } characters.
ask-new-login = Choose your login
ask-new-password = Choose a password
password-advice = Use at least { $min } characters. You will sign in with it from now on.
ask-password-again = Type the password again
passwords-differ = The two passwords differ. Try again.
ask-alias = Alias
alias-is-public = The alias is what everyone sees on the leaderboard and the projector. Avoid a real name.
guest = Guest
guest-name = { $name } (guest)
alias-first-words = Swift Brave Clever Happy Lucky Mighty Nimble Quiet Sunny Witty Bold Calm Eager Jolly Keen Noble
alias-second-words = Lynx Puma Toucan Jaguar Otter Falcon Condor Dolphin Fox Heron Tapir Coyote Badger Squid Koala Panda Wolf Owl Beaver Raven

## Home

title-home = Recreo
menu-play = Play
menu-scores = Scores
menu-exit = Exit
menu-coach = Review my game
menu-staff = Classes and contests
menu-sign-in = Sign in
home-guest = You are playing as the guest { $alias }.
home-account = You are playing as { $alias }.
home-contest = Contest { $contest }
home-homework = Homework { $contest }
do-join = Join
do-contests = Contests
do-staff = Staff
do-profile = Profile
do-watch = Watch
do-settings = Settings

## The games

game-desliza = Desliza números
game-2048 = 2048
game-memory = Memory
game-sized = { $game } { $size }
title-games = Choose a game
how-to-desliza = On each move, tiles step one cell only. Two equal tiles join, and a new 1 appears. Your score is the sum of the tiles: last as many moves as you can.
how-to-2048 = Tiles slide as far as they can. Two equal tiles join, and score their sum. Make a 2048 to win, then go on for as long as you can.
how-to-memory = Flip two cards a turn. A pair is worth 100. Missing with a card that you had seen costs 25; bad luck costs nothing.
example-slide = ← one move left
example-flip = ↓ find its pair
title-size = Size of the table
size-chosen = Rows: { $rows } · Columns: { $cols }
size-pairs = { $pairs } pairs
key-resize = Resize
key-move = Move
key-flip = Flip
key-letters-unchosen = Use letters
key-letters-handout = Letters: U↑ D↓ L← R→
key-letters-wasd = Letters: W↑ A← S↓ D→
do-letters = Letters
title-letters = Letters for moving
letters-intro = The arrows always work. Which letters do you want as well?
letters-handout = U↑ D↓ L← R→ and Q to quit
letters-wasd = W↑ A← S↓ D→
do-help = Help
do-quit = Quit
confirm-quit = End this game? Your score counts as it stands.
confirm-quit-contest = End it? It counts as it stands, and you can't come back to it.
do-end-game = End it
do-go-on = Go on
do-later = Keep for later
fact-score = Score
fact-moves = Moves
fact-time = Time
fact-hits = Hits
fact-turns = Turns
fact-best = Your best
fact-to-beat = To beat
fact-place = Place
fact-left = Time left
fact-round = Round
fact-step = Move
fact-speed = Speed
place-of = { $place } of { $total }
legend-tiles = * new   + joined
legend-cards = = pair found
news-won = You made 2048 and won! You can play on.
news-won-at-the-end = You made 2048 and won!
news-hit = A pair! +100
news-miss = Not a pair. Remember them, and flip another.
news-slip = A slip: that miss could have been avoided. -25
practice-is-unranked = A practice game: it is not ranked.
game-resumed = You are back where you left your game.
game-kept = Your game is kept, for when you come back.
game-recorded = { $score ->
    [one] Your game was recorded with { $score } point.
   *[other] Your game was recorded with { $score } points.
}
game-over = Game over.
result-saved = Game over. Your score is saved.
result-record = Game over. A new record for this server!
result-personal-best = Game over. You beat your own best!
result-practice = Practice over. It is not ranked.
result-staff = Game over. Staff's games are not ranked.
result-no-moves = Game over. With no move, it is not listed.
result-unsaved = Your result is not saved yet. We keep trying; tell your teacher.
do-again = Play again
do-scores = Scores
do-replay = Replay
do-menu = Menu

## The leaderboard

no-scores-yet = There are no scores yet.
period-all = All time
period-today = Today
period-week = This week
filter-best = Best per player
filter-every-game = Every game
filter-bots = Bots
key-game = Game
do-period = Dates
do-best = Bests
do-bots = Bots
do-class = Class

## Profile and settings

title-profile = Profile of { $alias }
profile-best = Best score: { $score }
setting-language = Language: English (español)
setting-look-colour = Look: colour
setting-look-ascii = Look: ASCII, no colour
setting-alias = Alias: { $alias }
setting-password = Change password
setting-join-class = Join another class
setting-token = Token for my bot
setting-sign-out = Sign out
ask-current-password = Your current password
done-password = Your password is changed.
ask-class-code = The class's code
done-joined-class = You are now in the class { $class }.
token-intro = A token lets your program play in your name, and nothing else. Make one?
title-rename = A new alias for { $alias }
title-keys = SSH keys
keys-intro = With a key you sign in with no password.
do-add-key = Add
ask-key = Paste your public key (ssh-ed25519 AAAA…)
key-advice = It is in the file .ssh/id_ed25519.pub. Don't add a shared PC's key: anyone at that PC would sign in as you.
confirm-remove-key = Remove the key { $key }?

## Contests

phase-lobby = Lobby open
phase-countdown = Get ready!
phase-round = Round { $round } of { $rounds }
phase-break = Round { $round } of { $rounds } is next
phase-bots = { $games ->
    [one] Each bot plays { $games } game
   *[other] Each bot plays { $games } games
}
phase-due = Due { $due }
phase-paused = Paused
phase-ended = Final result
phase-ended-frozen = Over, and not revealed yet
attendance = { $present } of { $total }
missing = Missing:
time-left = Time left: { $time }
frozen = The standings are frozen: they don't show the latest.
frozen-short = Standings frozen
nobody-has-played = Nobody has played yet.
type-yes = If SSH asks whether to continue, type yes and press Enter.
fingerprint = Fingerprint: { $fingerprint }
you-are-in = You are in. It starts when your teacher says so.
round-done = You have finished this round.
boards-are-hidden = Boards are hidden during the pause.
attempts-used = Attempts used: { $used } of { $attempts }. Each counts once you open it; the best one stands.
contest-has-more = You have more games in this contest: run the command again for the next.
do-attempt = Start
do-standings = Standings
do-term = Term's leaderboard
title-term = Term of { $class }
title-class = Class { $class }
do-pair = Pair
do-unpair = Unpair
pair-intro = Each of you picks the other. You will share a game, a place and a grade.
pair-made = You are paired with { $partner }.
pair-asked = You asked { $partner }. They have to pick you too.
pair-invited-by = You are asked by { $partner }. Accept under Pair.
pair-undone = You are playing alone.

## Watching

title-live = Live games
nobody-is-playing = Nobody is playing right now.
title-watching = Watching { $player }
not-playing-now = { $player } is not in a game. You will see it here when it starts.
title-wall = Wall of { $class }
title-replay = Replay of { $player } · { $game }
key-step = Step
do-play = Play
do-pause = Pause
do-faster = Faster
do-slower = Slower
do-export = Export
export-replay = In another terminal, this command saves the replay for asciinema to play:

## Leaving

dismissed-idle = { $minutes ->
    [one] You were signed out after { $minutes } idle minute.
   *[other] You were signed out after { $minutes } idle minutes.
}
dismissed-takeover = Your account signed in on another connection, so this one was closed.
dismissed-kicked = A teacher closed this session.
dismissed-reset = Your password was reset. Sign in again with the code that your teacher gives you.
dismissed-password = Your account's password was changed. Sign in again with the new one; if you didn't change it, tell your teacher.
dismissed-key = The SSH key that let you in was removed from your account. Sign in again with your password.
dismissed-access = Your account was reset or suspended after you connected. Connect again.
server-stopping = The server is stopping. Connect again in a moment.
fact-next-round = Next round in
lane-score = Score
lane-tile = Tile
do-run = Contest
home-guest-contest = A contest is open. To take part, sign in with your account.
id-as-name = That looks like a student id, but no account has it. Check it on your slip, or type a name.
key-have-account = I have an account
confirm-remove-keys = Your account can still be used through its SSH keys ({ $keys }) and bot tokens ({ $tokens }). Remove them all?
done-keys-removed = Your keys and tokens were removed.
scores-are-private = Only the teacher sees how far each student has got.
left-unattended = Locked while you were away. This screen still works; anything else takes signing in again.
title-locked = Locked
locked-intro = { $alias } was away for a while. Type the password to go on, or go back to sign out.
