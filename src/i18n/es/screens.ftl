## Everywhere

other-language = English
joined = { $first } · { $second }
answer-no = No, volver
answer-yes = Sí
nothing-yet = Todavía no hay nada aquí.
unknown-key = Esa tecla no hace nada aquí. Abajo están las que puedes usar.
paste-not-wanted = Aquí no se puede pegar texto, así que no se hizo nada.
window-too-small = La ventana es muy pequeña. Agrándala al menos a { $cols } × { $rows }.
rows-shown = { $first }–{ $last } de { $total }
scroll-for-more = ↑↓ para ver más
do-back = Volver
do-exit = Salir
do-previous = Anterior
do-next = Siguiente
key-choose = Elegir
key-accept = Aceptar
key-scroll = Desplazar
key-done = Listo
key-space = Espacio

## Line mode

prompt-option = Selecciona una opción:
prompt-game = ¿Qué juego? [1]:
prompt-row = Escribe el número de una fila:
prompt-size = Filas y columnas [{ $size }]:
prompt-direction = Selecciona una opción ([A]rriba, a[B]ajo, [I]zquierda, [D]erecha, [S]alir):
prompt-card = Fila y columna (por ejemplo 2 3), o [S]alir:
prompt-paste = Al terminar, escribe una línea con solo un punto (.):
other-words = (También puedes escribir: { $words })
unknown-answer = No entendí «{ $text }». Elige una de las opciones.
unknown-direction = No entendí. Escribe una letra: a, b, i, d, o s para salir.
unknown-card = No entendí. Escribe dos números, la fila y la columna: 2 3
running-score = Puntaje actual: { $score }
final-score = Puntaje: { $score }

## Up, down, left, right and quit: the letters, and the same in words with no accents

handout-letters = abids
handout-words = arriba abajo izquierda derecha salir

## Arriving

title-welcome = ¡Hola!
welcome = Escribe un nombre para jugar como invitado; todos lo verán. Si tienes cuenta o papeleta, escribe tu usuario; si te dieron un código de grupo, escríbelo.
welcome-no-guests = Aquí se juega con cuenta. Escribe tu usuario, o el código de tu grupo.
ask-name = Tu nombre, usuario o código
ask-login = Tu usuario, o un código de grupo
ask-secret = Contraseña, o el código de tu papeleta
do-sign-in = Entrar
title-sign-in = Entrar con tu cuenta
sign-in-intro = Tu usuario viene en tu papeleta. Suele ser tu matrícula.
signing-in-as = Vas a entrar a la cuenta «{ $login }». Si no es tuya, vuelve y elige otro nombre.
code-as-name = Ese código no abre ningún grupo. Si es el de tu papeleta, escribe primero tu usuario.
hello = ¡Hola, { $alias }!
title-sign-up = Prepara tu cuenta
sign-up-admin = Vas a crear la primera cuenta, que administra este servidor.
sign-up-class = Te vas a inscribir en el grupo { $class }. Solo tus docentes verán tu nombre.
sign-up-login = Con este usuario entrarás de ahora en adelante; tu matrícula es buena opción. Si ya tienes cuenta o papeleta, no crees otra: vuelve y entra con ese usuario.
ask-real-name = Tu nombre y apellidos
real-name-invalid = Escribe tu nombre con letras, hasta { $max } caracteres.
ask-new-login = Elige tu usuario
ask-new-password = Elige una contraseña
password-advice = Usa al menos { $min } caracteres. Con ella entrarás de ahora en adelante.
ask-password-again = Escribe la contraseña otra vez
passwords-differ = Las dos contraseñas no coinciden. Inténtalo de nuevo.
ask-alias = Alias
alias-is-public = El alias es lo que todos ven en los puntajes y en el proyector. Evita el nombre real.
guest = Invitado
guest-name = { $name } (invitado)
alias-first-words = Lince Puma Tucan Jaguar Colibri Ajolote Condor Delfin Zorro Halcon Tapir Coyote Quetzal Pulpo Koala Panda Lobo Buho Castor Mapache
alias-second-words = Veloz Audaz Feliz Sagaz Genial Tenaz Alegre Astuto Noble Azul Verde Dorado Sereno Lunar Solar Polar

## Home

title-home = Recreo
menu-play = Jugar
menu-scores = Puntajes
menu-exit = Salir
menu-coach = Repasar mi partida
menu-staff = Grupos y concursos
menu-sign-in = Entrar con mi cuenta
home-guest = Juegas sin cuenta, como { $alias }.
home-account = Juegas como { $alias }.
home-contest = Concurso { $contest }
home-homework = Tarea { $contest }
do-join = Participar
do-contests = Concursos
do-staff = Docentes
do-profile = Perfil
do-watch = Mirar
do-settings = Ajustes

## The games

game-desliza = Desliza números
game-2048 = 2048
game-memory = Memorama
game-sized = { $game } { $size }
title-games = Elige un juego
how-to-desliza = En cada tiro, las fichas avanzan una sola casilla. Dos iguales se unen, y aparece un 1 nuevo. Tu puntaje es la suma de las fichas: aguanta todos los tiros que puedas.
how-to-2048 = Las fichas se deslizan hasta topar. Dos iguales se unen y te dan su suma en puntos. Forma un 2048 para ganar, y sigue mientras puedas.
how-to-memory = Voltea dos cartas por turno. Cada par vale 100. Fallar con una carta que ya habías visto resta 25; la mala suerte no cuesta nada.
example-slide = ← un tiro a la izquierda
example-flip = ↓ encuentra su par
title-size = Tamaño del Memorama
size-chosen = Filas: { $rows } · Columnas: { $cols }
size-pairs = { $pairs } pares
key-resize = Cambiar
key-move = Mover
key-flip = Voltear
key-letters-unchosen = Usar letras
key-letters-handout = Letras: A↑ B↓ I← D→
key-letters-wasd = Letras: W↑ A← S↓ D→
do-letters = Letras
title-letters = Letras para mover
letters-intro = Las flechas siempre funcionan. ¿Qué letras quieres usar además?
letters-handout = A↑ B↓ I← D→ y S para salir
letters-wasd = W↑ A← S↓ D→
do-help = Ayuda
do-quit = Salir
confirm-quit = ¿Terminar la partida? Tu puntaje cuenta tal como está.
confirm-quit-contest = ¿Terminar? Cuenta tal como está y no podrás retomarla.
do-end-game = Terminar
do-go-on = Seguir
do-later = Dejar para después
fact-score = Puntaje
fact-moves = Tiros
fact-time = Tiempo
fact-hits = Pares
fact-turns = Turnos
fact-best = Tu mejor
fact-to-beat = A vencer
fact-place = Lugar
fact-left = Quedan
fact-round = Ronda
fact-step = Tiro
fact-speed = Velocidad
place-of = { $place } de { $total }
legend-tiles = * nueva   + unida
legend-cards = = par encontrado
news-won = ¡Formaste un 2048 y ganaste! Puedes seguir jugando.
news-won-at-the-end = ¡Formaste un 2048 y ganaste!
news-hit = ¡Par! +100
news-miss = No son par. Recuérdalas y voltea otra.
news-slip = Despiste: ese fallo se podía evitar. -25
practice-is-unranked = Partida de práctica: no entra en los puntajes.
game-resumed = Retomas tu partida donde la dejaste.
game-kept = Tu partida quedó guardada; puedes retomarla cuando vuelvas.
game-recorded = { $score ->
    [one] Tu partida quedó registrada con { $score } punto.
   *[other] Tu partida quedó registrada con { $score } puntos.
}
game-over = Fin de la partida.
result-saved = Fin de la partida. Tu puntaje quedó guardado.
result-record = Fin de la partida. ¡Nuevo récord del servidor!
result-personal-best = Fin de la partida. ¡Superaste tu mejor puntaje!
result-practice = Fin de la práctica. No entra en los puntajes.
result-staff = Fin de la partida. Las de docentes no entran en los puntajes.
result-no-moves = Fin de la partida. Sin tiros, no entra en los puntajes.
result-unsaved = Tu resultado aún no se guarda. Seguimos intentando; avisa a tu docente.
do-again = Jugar otra vez
do-scores = Puntajes
do-replay = Ver repetición
do-menu = Menú

## The leaderboard

no-scores-yet = Todavía no hay puntajes.
period-all = Desde siempre
period-today = Hoy
period-week = Esta semana
filter-best = Mejor por persona
filter-every-game = Todas las partidas
filter-bots = Bots
key-game = Juego
do-period = Fechas
do-best = Mejores
do-bots = Bots
do-class = Grupo

## Profile and settings

title-profile = Perfil de { $alias }
profile-best = Mejor puntaje: { $score }
setting-language = Idioma: español (English)
setting-look-colour = Aspecto: a color
setting-look-ascii = Aspecto: ASCII, sin color
setting-alias = Alias: { $alias }
setting-password = Cambiar contraseña
setting-join-class = Unirme a otro grupo
setting-token = Token para mi bot
setting-sign-out = Cerrar sesión
ask-current-password = Tu contraseña actual
done-password = Tu contraseña cambió.
ask-class-code = Código del grupo
done-joined-class = Ya estás en el grupo { $class }.
token-intro = Un token deja que tu programa juegue a tu nombre, y nada más. ¿Crear uno?
title-rename = Nuevo alias para { $alias }
title-keys = Llaves SSH
keys-intro = Con una llave entras sin contraseña.
do-add-key = Agregar
ask-key = Pega tu llave pública (ssh-ed25519 AAAA…)
key-advice = Está en el archivo .ssh/id_ed25519.pub. No agregues la de una PC compartida: cualquiera que la use entraría como tú.
confirm-remove-key = ¿Quitar la llave { $key }?

## Contests

phase-lobby = Sala abierta
phase-countdown = ¡Prepárate!
phase-round = Ronda { $round } de { $rounds }
phase-break = Próxima ronda: { $round } de { $rounds }
phase-bots = { $games ->
    [one] Cada bot juega { $games } partida
   *[other] Cada bot juega { $games } partidas
}
phase-due = Cierra el { $due }
phase-paused = En pausa
phase-ended = Resultado final
phase-ended-frozen = Terminó; falta revelar
attendance = { $present } de { $total }
missing = Faltan:
time-left = Tiempo restante: { $time }
frozen = La tabla está congelada: no muestra lo más reciente.
frozen-short = Tabla congelada
nobody-has-played = Nadie ha jugado todavía.
type-yes = Si SSH pregunta si quieres continuar, escribe yes y pulsa Enter.
fingerprint = Huella: { $fingerprint }
you-are-in = Ya estás dentro. Empieza cuando tu docente dé la señal.
round-done = Ya terminaste esta ronda.
boards-are-hidden = Los tableros se ocultan durante la pausa.
attempts-used = Intentos usados: { $used } de { $attempts }. Cada uno cuenta desde que lo abres; vale el mejor.
contest-has-more = Aún te quedan partidas en este concurso: repite el comando para la siguiente.
do-attempt = Empezar
do-standings = Posiciones
do-term = Tabla del periodo
title-term = Periodo de { $class }
title-class = Grupo { $class }
do-pair = Pareja
do-unpair = Sin pareja
pair-intro = Cada quien debe elegir al otro. Compartirán partida, lugar y calificación.
pair-made = Juegas en pareja con { $partner }.
pair-asked = Invitaste a { $partner }. Falta que te elija también.
pair-invited-by = Te invita { $partner }. Acepta desde Pareja.
pair-undone = Juegas por tu cuenta.

## Watching

title-live = Partidas en vivo
nobody-is-playing = Nadie está jugando ahora.
title-watching = Mirando a { $player }
not-playing-now = { $player } no está en una partida. Aquí la verás cuando empiece.
title-wall = Muro de { $class }
title-replay = Repetición de { $player } · { $game }
key-step = Paso
do-play = Reproducir
do-pause = Pausa
do-faster = Rápido
do-slower = Lento
do-export = Exportar
export-replay = Este comando, en otra terminal, guarda la repetición para verla con asciinema:

## Leaving

dismissed-idle = { $minutes ->
    [one] Cerramos tu sesión tras { $minutes } minuto sin actividad.
   *[other] Cerramos tu sesión tras { $minutes } minutos sin actividad.
}
dismissed-takeover = Tu cuenta entró desde otra conexión, y esta se cerró.
dismissed-kicked = Tu docente cerró esta sesión.
dismissed-reset = Tu contraseña se restableció. Vuelve a entrar con el código que te dé tu docente.
dismissed-password = La contraseña de tu cuenta cambió. Vuelve a entrar con la nueva; si no la cambiaste tú, avisa a tu docente.
dismissed-key = La llave SSH con la que entraste se quitó de tu cuenta. Vuelve a entrar con tu contraseña.
dismissed-access = Tu cuenta se restableció o se suspendió después de que te conectaste. Vuelve a conectarte.
server-stopping = El servidor se está apagando. Vuelve a conectarte en un momento.
fact-next-round = Otra ronda en
lane-score = Puntaje
lane-tile = Ficha
do-run = Concurso
home-guest-contest = Hay un concurso abierto. Para participar, entra con tu cuenta.
id-as-name = Eso parece una matrícula, pero no hay una cuenta con ella. Revísala en tu papeleta, o escribe un nombre.
key-have-account = Tengo cuenta
confirm-remove-keys = Tu cuenta todavía se puede usar con sus llaves SSH ({ $keys }) y sus tokens de bot ({ $tokens }). ¿Quitarlos todos?
done-keys-removed = Se quitaron tus llaves y tus tokens.
scores-are-private = Solo el docente ve el avance de cada estudiante.
left-unattended = Sesión bloqueada por inactividad. Esta pantalla sigue activa; para lo demás hay que volver a entrar.
title-locked = Sesión bloqueada
locked-intro = { $alias } se ausentó un rato. Escribe la contraseña para seguir, o vuelve atrás para cerrar la sesión.
