## The web scoreboard

web-join = Come and play
web-windows = Press the Windows key, type cmd and press Enter. Then type the command above.
web-macos = Press Cmd + Space, type Terminal and press Enter. Then type the command above.
web-linux = Open a terminal (Ctrl + Alt + T) and type the command above.
web-key-changed = Does SSH say REMOTE HOST IDENTIFICATION HAS CHANGED?
web-forget-key = That PC remembers another server at this address. If the warning's fingerprint is the one above, type this and try again:
web-reconnecting = No connection to the server. Trying again…
web-to-front = Go to the front page
web-replay = Watch
web-from-start = From the start
no-such-page = There is no such page.
too-many-streams = Too many live pages are open. Try again in a moment.
web-mistakes-at = Mistakes, by move:
web-no-mistakes = No mistakes.

## Playing in a browser

web-play-here = Play in the browser
web-play-is-off = This server has no play in the browser. Come in with ssh.
web-needs-scripts = Playing here takes JavaScript. Turn it on, or come in with ssh.
web-offline = Offline. Your game is waiting; reconnecting…
web-moved = Your session went on in another tab.
web-full = The server is full. Try again in a moment.
web-other-site = This connection comes from another site. Open Recreo at its own address.
web-unknown-host = This server doesn't know itself as { $host }. Open it by its IP address, or put that name in the setting public_address.
web-no-such-contest = There is no contest of that name.
web-start-again = Start again
web-accept = OK
web-rows = Rows
web-columns = Columns
web-board = Board
web-empty-cell = empty
web-how-to-move = Swipe on the board, or use the arrows. Tap a card or a cell to choose it.
web-choose-file = Choose the file with the list (.xlsx, .xls, .ods or .csv)
web-or-paste = Or paste its cells, or type one name a line
do-sheet = Sheet
tls-needs-both = HTTPS takes both settings: tls_cert and tls_key.
tls-unusable = { $path } can't be used for HTTPS: { $cause }. Check that it is a PEM file, and that the key is the certificate's.
first-admin-link = Or open this link in this computer's browser: { $url }

## Passes

welcome-browser = If you have a slip, scan its QR code or type your pass here. If not, play under any name.
ask-pass = Your pass
ask-pass-or-login = Your pass or your login
pass-intro = The pass is on your slip, beside the QR code.
pass-unknown = That pass is mistyped, or no longer works. It has three groups of four, beside the QR code. Your teacher can give you a new one.
pass-is-for-browser = That is your pass for a browser. Here, type your login.
pass-only-plays = A pass only lets you play. For that, sign in with your password.
pass-gives-way = Your account is open elsewhere. Leave there first.
dismissed-pass = Your pass no longer works. Ask your teacher for a new one.
no-passwords-here = This connection isn't private, so no password is used here. Students come in with the pass on their slip; staff, on the server's own computer, over HTTPS or with ssh.
pass-replaced = The old pass of { $login } no longer works. Give them the new one.
reset-removed-passes = { $removed } Their browser pass no longer works either: print their slip again.
person-pass = Replace a lost slip
field-pass = Pass
setting-remember = Remember me on this device
setting-forget = Stop remembering me here
slip-scan = On a phone, scan the code.
slip-browser = In a browser: open { $url } and type your pass { $pass }
web-restarted = The connection was gone for too long, and your session began again. Your last moves may not have counted.
web-which-contest = Which class's contest?
web-signed-out = You signed out in another tab.
pass-as-printed = Type the pass as it is printed, with its dashes.
web-blocked = The server answers, but this network or browser blocks the connection that playing needs (WebSockets). Try another network, or tell your teacher.
web-too-old = This browser is too old to play here. Update it, or use another one. On an iPhone it takes iOS 15 or later.
web-every-row = Whole list
web-contest-is-gone = This contest has been deleted.
web-latest-duels = Latest duels
tap-for-house = Nobody yet? You can play the house.
tap-for-challenge = { $challenge }
tap-for-next-contest = { $contest } is open. You can join it now.
guest-game-recorded = You were away too long, so your game ended. It is recorded as { $name }, with a score of { $score }.
result-saved-as = Saved as { $name }.
round-calls = Round { $round } of { $contest } has begun! Go back to play it.
contests-need-account = Contests are for a class's students. Sign in to see yours.
