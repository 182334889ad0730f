## The checker

checker-returns = devuelve
checker-expected = esperado
checker-given = devolvió
checker-passed = ¡Correcto! Tu función pasó los { $total } casos.
checker-not-credited = Pero no cuenta a nombre de nadie: pega tu token en TOKEN y ejecútalo de nuevo.
checker-failed = Todavía no. Tu función falla en este caso:
checker-crashed = La función se detuvo con un error.
checker-timed-out = La función tardó demasiado: parece un ciclo sin fin.
checker-returned-nothing = La función no devolvió nada. Debe devolver { $wanted }. ¿Falta un return, o hay un print en su lugar?
checker-returned-decimals = La función devolvió { $given }, y debe ser un número entero. Divide con // en vez de /.
checker-returned-other = La función devolvió { $given }, y debe devolver { $wanted }.
checker-wants = La función debe devolver { $wanted }.
checker-wrong-length = El resultado debe tener { $wanted } números, y tiene { $given }. Las casillas vacías llevan 0.
type-number = un número entero
type-truth = true o false, sin comillas
type-word = un texto
type-list = una lista de 4 números enteros
type-board = una lista de 4 filas, cada una con 4 números enteros

## Bots

bot-is-account = Trabajas como { $alias }.
bot-is-guest = Aviso: sin token, esto no cuenta a tu nombre. Créalo en Recreo, en Programar, y pégalo en TOKEN.
bot-is-offline = Práctica sin servidor: no se guarda nada.
bot-no-exercise = No hay caso pendiente. Empieza con: exercise NOMBRE
bot-run-is-over = Terminaste el intento { $run } de { $runs }. Mejora tu bot y ejecútalo de nuevo: cuenta el mejor.
bot-result = { $why } Tu resultado: { $score }, lugar { $rank } de { $total }.
bot-games-already-played = Un bot ya jugó { $played } partidas, y el cambio las pasaría a otro intento o las dejaría fuera. Da más intentos, o crea otro concurso.
phase-bot-runs = Partidas por bot: { $games } · Intentos: { $runs }
bots-start-from = Descarga tu bot en { $url }
bots-are-played-back = Al terminar el concurso, el proyector repite las mejores partidas.
reel-headline = Lugar { $rank }: la mejor partida de { $player }
reel-step = Jugada { $number } de { $moves }

## A student's screens

do-course = Programar
title-course = Aprende a programar los juegos
course-pick = Cada ejercicio es una función, en Python o Java, y el último es el juego completo. Elige uno.
course-intro = Descarga el archivo, escribe tu función y ejecútalo. Necesitas Python 3.9 o Java 17, y el comando ssh.
do-token = Crear token
do-download = Descargar
token-needs-password = Un bot necesita su propio token. Entra por ssh con el usuario y el código de tu papeleta y créalo, o pídeselo a tu docente.
starter-by-download = Abre una de estas direcciones en el navegador:
starter-by-command = En otra terminal (en Windows, cmd y no PowerShell) sirve también:
last-failure = Tu último intento falló en este caso:
exercises-passed = Resueltos: { $passed } de { $total }
exercises-next = Para empezar uno: starter python NOMBRE, o starter java NOMBRE
no-such-exercise = No existe el ejercicio “{ $exercise }”. Usa su número o uno de estos nombres: { $exercises }.

## A teacher's screens

do-exercises = Ejercicios
title-exercises = Ejercicios de programación
title-progress = Ejercicios de { $class }
progress-legend = { $passed } resuelto, » tarde, × retirado, ~ en curso, ! atascado ({ $tries } fallos o más)
progress-stuck = { $count ->
    [one] Una persona necesita ayuda.
   *[other] { $count } personas necesitan ayuda.
}
progress-nobody-stuck = Nadie está atascado.
do-failing-cases = Casos que fallan
do-set-homework = Asignar tarea
tried-so-often = { $exercise } · Intentos: { $tries }
ask-exercises = ¿Cuáles? Por ejemplo: 1-4, 7
form-exercises = Contenido: { $exercises }
exercises-numbered = { $count ->
    [one] Ejercicio { $numbers }
   *[other] Ejercicios { $numbers }
}
exercises-are-scored = Un punto por cada ejercicio resuelto antes del plazo, con los intentos que hagan falta.
homework-needs-exercises = Indica al menos un ejercicio, por su nombre o su número.
exercises-are-homework = Los ejercicios se dejan de tarea: usa --due en vez de --duration.
exercises-have-no-attempts = Los ejercicios no tienen límite de intentos. Puedes dar más plazo.
homework-is-exercises = “{ $contest }” es una tarea de ejercicios, sin partidas. Se resuelven desde Programar.

## Fields, values and help

field-title = Título
field-exercise = Ejercicio
field-status = Estado
field-failure = Fallo
field-case = Caso
value-wrong = resultado incorrecto
value-type = devuelve otro tipo
value-crash = se detiene con error
value-timeout = no termina
value-exercises = ejercicios
help-exercises = Lista los ejercicios de programación, en orden
help-starter = Imprime un archivo listo para programar contra este servidor
help-class-progress = Muestra cómo va cada estudiante en cada ejercicio
arg-language = El lenguaje de programación
arg-subject = Un ejercicio (el primero si se omite), un bot o un bot para duelos
arg-exercises = Una tarea de ejercicios: nombres, números o rangos como 1-4
status-new = sin empezar
status-trying = en curso
status-stuck = atascado
status-passed = resuelto
bot-result-so-far = { $why } Tu resultado: { $score }; por ahora, lugar { $rank } de { $total }.
round-not-started = La siguiente ronda aún no empieza.
bots-then-run = Para entrar, ejecútalo así:
form-bot-duration = Cada partida: { $time } ({ $total } en total)
ask-attempts = ¿Cuántos intentos en total?
ask-bot-games = ¿Cuántas partidas juega cada bot en un intento?

## Hand-ins
checker-process-died = Terminó todo el programa, o no se le pudo detener. Busca un exit, o un cálculo que nunca acaba.
source-too-long = Tu código pasa de { $max } KiB, y no se revisó. Quita lo que no necesita.
token-only-for-exercises = Este token viene de tu papeleta, y solo sirve para los ejercicios. Para un bot, entra por ssh y crea uno en Programar, o vacía TOKEN para jugar como invitado.
token-of-old-slip = Este token viene de una papeleta que ya no sirve. Entra con tu papeleta nueva, descarga cualquier ejercicio y copia su línea TOKEN a este archivo.
hand-in-needs-code = El programa pasó, pero no se envió su código, así que no se entregó nada. Revísalo con whole_game.py.
starter-only-in-python = El programa de la tarea es en Python. Usa: starter python whole-game
starter-is-yours = Este archivo cuenta a tu nombre, así que no lo compartas.
starter-from-slip = Si tienes papeleta: entra y abre Programar, y los archivos contarán a tu nombre.
starter-show = ¿No se descarga? Copia su texto
starter-paste = Pégalo en tu editor y guárdalo como { $file }.
starter-copy = Copiar
starter-copied = Copiado
pair-after-a-pass = Una pareja se forma o se deshace antes de que alguno de los dos resuelva uno de sus ejercicios, y antes de la entrega.
bot-game-number = Partida { $number } de { $games }
bot-board-number = { $game }, tablero { $number } de { $boards }
bot-opponent = Contra { $name }
help-class-tries = Muestra los intentos en los ejercicios, con su código
help-class-reset-exercise = Retira a un estudiante un ejercicio resuelto
arg-student = Solo este estudiante
arg-exercise = Un ejercicio, por su nombre o su número
arg-tries-format = Cómo mostrarlo. Un zip lleva una carpeta de código por estudiante
field-passed = Resuelto
field-same-as = Mismo código que
field-source = Código
source-lines = { $count ->
    [one] 1 línea
   *[other] { $count } líneas
}
tries-how = Para leer el código, indica un estudiante y agrega --exercise. Para todo, agrega --format zip.
zip-needs-file = Un zip no se puede mostrar en una terminal. Guárdalo agregando: > ARCHIVO.zip
zip-has-folders = Un zip, con una carpeta por estudiante:
try-failed = { $at } · falló
try-passed = { $at } · resuelto
try-handed-in = { $at } · entregado · comprobante { $receipt }
try-has-no-code = Este intento llegó sin código. Su archivo es de una versión anterior.
same-code-as = Mismo código que: { $names }
do-see-code = Ver el código
confirm-take-back = ¿Retirar a { $name } el ejercicio { $number }? Tendría que resolverlo de nuevo. Si es de una pareja, se retira a los dos.
done-taken-back = El ejercicio { $number } ya no cuenta como resuelto para { $login }.
done-given-back = El ejercicio { $number } vuelve a contar como resuelto para { $login }.
not-passed = { $login } no ha resuelto el ejercicio { $number } en este grupo.
not-taken-back = A { $login } no se le retiró el ejercicio { $number }.
ended-grade-stands = Las tareas que ya cerraron conservan su calificación: { $contests }. Cámbiala ahí, a mano.
deed-class-reset-exercise = { $who } retiró a { $whom } el ejercicio { $what }.
deed-class-reset-exercise-undo = { $who } devolvió a { $whom } el ejercicio { $what }.
desk-download-code = Descargar el código
desk-code-file = codigo
desk-pick-a-mark = Elige una marca para leer el código.
desk-no-tries = No hay intentos guardados de este ejercicio.
desk-tries-kept = Se guarda el código de cada intento resuelto, y el de los últimos { $count } fallidos.
desk-same-code = Mismo código
desk-same-code-caveat = Es igual salvo por espacios y comentarios. Las respuestas cortas suelen coincidir por casualidad, y esto no cambia ninguna calificación.

## The whole program
program-passed = ¡Correcto! Tu programa jugó { $games } partidas completas, { $moves } tiros en total, según las reglas.
program-receipt = Entregado a nombre de { $alias }, el { $at }. Comprobante: { $receipt }
program-failed = Todavía no. Esto es lo primero que tu programa hace mal:
program-expected = al deslizar
program-shown = mostró
program-unreadable = Al elegir 1 en su menú no se pudo leer un tablero. Imprime 4 filas de 4 casillas. Pon una barra entre las casillas, o un 0 o un punto en cada vacía.
program-start = La partida debe empezar con un solo 1 en el tablero.
program-slide = Las fichas no se deslizaron como deben. El tablero debe ser el segundo, con un 1 nuevo en una casilla vacía.
program-new-tile = El deslizamiento está bien, pero la ficha nueva no. Tras cada tiro aparece exactamente un 1, en una casilla vacía.
program-not-random = La ficha nueva siempre aparece en la primera casilla vacía, o siempre en la última. Elígela al azar.
program-null-move = Este tiro es nulo, así que el tablero debe quedar igual, sin ficha nueva.
program-no-board = No mostró un tablero tras este tiro. Las letras son A (arriba), B (abajo), I (izquierda) y D (derecha), y debe aceptarlas en minúscula.
program-early-end = Terminó la partida en este tablero, que aún tiene un tiro que no es nulo.
program-no-end = En este tablero los cuatro tiros son nulos, y no terminó la partida.
program-score = La partida terminó en este tablero, y no mostró el puntaje, que es la suma de las fichas: { $score }.
program-crashed = El programa se detuvo con un error.
program-timed-out = El programa tardó demasiado: parece un ciclo sin fin.
