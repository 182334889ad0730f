## Playing

foul-null = Fue un tiro nulo: nada se movió.
foul-over = La partida ya terminó.
foul-off-table = Esa casilla está fuera de la mesa.
foul-removed = Esa carta ya salió de la mesa.
foul-same-card = Esa carta ya está volteada. Elige otra.
foul-other-game = Ese tiro es de otro juego.
no-such-game = No existe el juego «{ $game }». Elige entre: { $games }.
no-such-mode = No existe el modo «{ $mode }». Elige entre: { $modes }.
mode-not-in-game = { $game } no tiene el modo { $mode }. Elige otro juego u otro modo.
size-unreadable = No entendí el tamaño «{ $text }». Escribe filas y columnas, como 4x6.
size-too-many-rows = Son demasiadas filas: el máximo es { $max }.
size-too-many-cols = Son demasiadas columnas: el máximo es { $max }.
size-too-few = Son muy pocas cartas ({ $cards }): el mínimo es { $min }.
size-odd = Son { $cards } cartas, un número impar: debe ser par.
size-is-fixed = { $game } no cambia de tamaño: siempre es de { $size }.
guests-are-off = Aquí no se puede jugar como invitado. Entra con tu cuenta.
no-such-play = No hay una partida terminada con el número { $play }.
play-does-not-replay = Los tiros de la partida { $play } no reproducen su puntaje.
not-online = «{ $name }» no está en línea.

## Input

line-too-long = La línea es demasiado larga: el máximo es { $max } bytes.
input-flooded = Llegaron demasiados datos de golpe y se cerró la sesión. Envía menos a la vez.
input-cut = La entrada se interrumpió; no se cambió nada.
internal-error = Algo falló dentro de Recreo. Inténtalo de nuevo, y si se repite, avisa a quien administra el servidor.
not-a-number = «{ $text }» no es un número entero.
duration-unreadable = No entendí la duración «{ $text }». Escríbela con su unidad: 20s, 10m o 1h.
duration-too-long = Esa duración pasa de un año.
time-unreadable = No entendí la fecha «{ $text }». Escríbela como 2027-01-15 09:30.
time-happens-twice = { $text } ocurre dos veces en { $zone } por el cambio de horario. Elige otra hora.
time-does-not-exist = { $text } no existe en { $zone } por el cambio de horario. Elige otra hora.

## Rights

staff-only = Esto es solo para docentes.
staff-only-guest = Esto es solo para docentes, y entraste como invitado. Para usar tu contraseña: ssh -o PreferredAuthentications=password USUARIO@SERVIDOR …
admins-only = Esto es solo para quien administra el servidor.
students-only = Esto es solo para estudiantes.
sign-in-first = Para esto necesitas entrar con tu cuenta. En un comando, agrega a ssh: -o PreferredAuthentications=password
console-only = Ese comando solo funciona en la consola del servidor.
console-has-no-account = La consola no tiene cuenta propia. Indica un usuario, o conéctate por SSH.
not-your-class = El grupo { $class } no es tuyo.
not-your-student = No tienes a tu cargo la cuenta «{ $name }». Pídeselo a su docente o a quien administra el servidor.
not-your-play = La partida { $play } no es de tus grupos.
anothers-student = «{ $name }» está a cargo de otro docente. Puede unirse con el código de tu grupo, o puede agregarle quien administra el servidor.
not-to-yourself = No puedes hacer eso con tu propia cuenta.

## Accounts

wrong-password = El usuario, la contraseña o el código no coinciden. Si los olvidaste, tu docente puede darte un código nuevo.
password-length = La contraseña debe tener entre { $min } y { $max } caracteres.
password-lost-letters = Tu terminal no envió bien alguna letra. Elige una contraseña sin acentos, o usa otra terminal.
code-spent = Ese código no es válido o ya se usó. Pide otro a tu docente.
account-suspended = Tu cuenta está suspendida. Habla con tu docente.
account-deleted = Esa cuenta fue borrada.
alias-invalid = Usa hasta { $max } letras, números, espacios o _ - . y empieza con una letra.
alias-taken = «{ $alias }» ya es de una cuenta, o se parece demasiado. Elige otro; si es tu alias, entra con tu usuario.
login-invalid = Un usuario lleva hasta { $max } letras sin acento, números o . _ - + y ningún espacio.
login-taken = El usuario «{ $login }» ya existe. Elige otro.
label-invalid = El nombre lleva hasta { $max } letras, números, espacios o _ - . ° y empieza con letra o número.
no-such-user = No existe la cuenta «{ $name }». Consulta: user list
delete-needs-login = Para borrar una cuenta hay que escribir su usuario: { $login }
delete-shared-student = { $login } también está en el grupo de otro docente. Sácale de tu grupo, o pide que le borre quien administra el servidor.
key-invalid = Eso no es una llave pública de SSH. Usa la línea del archivo .pub, como: ssh-ed25519 AAAA…
key-taken = Esa llave ya es de otra cuenta. Crea una propia con ssh-keygen.
no-such-key = La cuenta no tiene esa llave. Consulta: user key
too-many-keys = Una cuenta tiene hasta { $max } llaves. Quita una primero.
token-invalid = El token no es válido o fue revocado. Revisa que lo copiaste completo, o crea otro en Recreo, en Programar.
no-such-token = La cuenta no tiene ese token. Consulta: token list
too-many-tokens = Una cuenta tiene hasta { $max } tokens. Revoca uno con: token revoke

## Classes

no-such-class = No existe el grupo «{ $class }». Consulta: class list
class-exists = Ya existe un grupo llamado { $class }. Está libre «{ $free }».
class-is-archived = El grupo { $class } está archivado. Para cambiar algo, reábrelo (class archive --undo).
not-a-teacher = { $login } es estudiante y no puede estar a cargo de un grupo.
not-in-class = «{ $name }» no está en el grupo { $class }.
void-needs-reason = Escribe un motivo, de hasta { $max } caracteres.
already-void = La partida { $play } ya está anulada.
not-void = La partida { $play } no está anulada.

## Contests

no-such-contest = No existe el concurso «{ $contest }». Consulta: contest list
contest-exists = El grupo ya tiene un concurso llamado { $contest }. Está libre «{ $free }».
contest-of-other-class = Ese concurso es del grupo { $class }, y no estás en él.
removed-from-class = Te sacaron del grupo { $class }, así que tu parte en este concurso terminó. Si es un error, avisa a tu docente.
contest-is-for-people = Ese concurso es para personas; los bots no pueden entrar.
contest-is-for-bots = Ese concurso es para bots. Tu programa entra con: new contest={ $contest }
contest-not-started = El concurso aún no empieza.
contest-already-started = El concurso ya empezó.
contest-has-ended = El concurso ya terminó.
contest-is-paused = El concurso está en pausa.
contest-not-paused = El concurso no está en pausa.
contest-already-frozen = La tabla ya está congelada.
contest-not-frozen = La tabla no está congelada; no hay nada que revelar.
contest-game-hidden = Esa partida es de un concurso: se podrá ver cuando termine y se revele.
no-games-left = Ya usaste todas tus partidas de este concurso ({ $games }).
games-out-of-range = Las rondas o los intentos van de 1 a { $max }.
boards-out-of-range = Cada ronda o intento puede tener de 1 a { $max } tableros.
boards-need-rescue = --boards es para rescates y acertijos. Agrega --mode rescue, o quítalo.
duration-out-of-range = La duración debe ser mayor que cero, y la de una ronda, de un día como máximo.
countdown-too-long = La cuenta regresiva dura una hora como máximo.
deadline-in-the-past = La fecha límite, { $due }, ya pasó. Fecha actual: { $now }.
homework-has-no-clock = Una tarea no tiene rondas ni pausa. Puedes alargarla o terminarla.
pair-too-late = Las parejas se forman o se deshacen antes de la primera partida, y entre quienes no tienen otra.
scale-not-positive = La escala y la meta deben ser números mayores que cero.

## Bots

bot-usage = No entendí la línea. Se escribe así: { $usage }
bot-no-game = No hay partida en curso. Empieza una con: new JUEGO
bot-offline = Los concursos necesitan un servidor. Conéctate con: ssh -T SERVIDOR bot

## Class lists

roster-too-large = El archivo pasa de { $megabytes } MB. Deja solo las columnas de nombre, matrícula y correo.
roster-too-many-rows = La lista pasa de { $max } filas. Divídela por grupos.
roster-not-text = El archivo no es una lista de texto. Ábrelo en una hoja de cálculo y guárdalo como CSV.
roster-empty = No encontré estudiantes en la lista. Debe tener un nombre por fila.
roster-open-quote = En la fila { $row } se abren comillas que no se cierran. Quítalas o ciérralas.
roster-two-columns = En la fila { $row }, las columnas «{ $first }» y «{ $second }» parecen significar lo mismo. Borra una, o indica cuál es (--column).
roster-no-name-column = En el encabezado (fila { $row }) no reconozco la columna del nombre. Titúlala «Nombre», o indica cuál es (--column name=TÍTULO).
roster-unclear-row = La lista no tiene encabezado y la fila { $row } es ambigua. Agrega arriba una fila como: Matrícula,Nombre,Apellidos. O indica qué es cada columna (--column given=NÚMERO).
roster-student-above-header = La fila { $row } parece de un estudiante, pero está arriba del encabezado. Sube el encabezado.
roster-second-header = La fila { $row } es un segundo encabezado, distinto del primero. Importa cada lista por separado.
roster-extra-cells = La fila { $row } tiene más celdas que el encabezado. Si un nombre lleva coma, ponlo entre comillas.
roster-repeated = «{ $value }» se repite en las filas { $first } y { $row }. Corrige o borra una.
roster-id-of-another = La matrícula o el correo de la fila { $row } ya es de { $name } en este grupo. Si es la misma persona, corrige antes su nombre; si no, dale a cada una su propia matrícula.
roster-cell-too-long = En la fila { $row } hay una celda de más de { $max } caracteres. Acórtala.
roster-lost-letters = En la fila { $row } se perdieron letras: «{ $value }». Vuelve a guardar el archivo como CSV UTF-8.
roster-rounded-id = En la fila { $row }, Excel redondeó la matrícula a «{ $value }». Da formato de texto a esa columna y vuelve a exportarla.
roster-misplaced = En la fila { $row }, «{ $value }» no parece ser { $meaning }. Revisa que las columnas no estén recorridas.
no-such-guest = Ningún invitado se llama «{ $name }».
bot-needs-token = Para esto el bot necesita tu token. Créalo en Recreo, en Programar, y ponlo en TOKEN.
encoding-unknown = No conozco la codificación «{ $text }». Las más comunes son { $names }.
roster-garbled = La fila { $row } dice «{ $text }», así que los acentos de la lista se leen mal. No se importó nada. Guarda la lista original como .xlsx o CSV UTF-8, o indica cómo se guardó: --encoding mac-roman, dos o windows-1252 (en pantalla, Acentos).
name-fits-several = «{ $name }» corresponde a varias personas. Escribe una de estas opciones: { $choices }
owner-stays = { $login } es titular de { $class }. Solo un administrador puede quitar al titular.
only-owner-removes = Solo el titular de { $class } o un administrador puede quitar a otro docente.
needs-own-password = Para eso hace falta tu contraseña. Agrega --password-stdin y escríbela.
key-needs-owner = { $login } tiene contraseña, así que solo esa persona puede agregar una llave a su cuenta.
