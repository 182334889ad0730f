## The staff's menu

title-new-contest = Nuevo concurso
title-contests = Concursos y calificaciones
title-classes = Grupos
title-named-scores = Puntajes con nombres
title-online = Quién está en línea
title-accounts = Cuentas
title-audit = Bitácora
staff-first-step = Para empezar, crea un grupo en Grupos y pega su lista.
save-intro = Copia el comando en otra terminal; te pedirá tu contraseña. En Windows usa Símbolo del sistema (cmd): PowerShell estropea los acentos.

## Classes

no-classes-yet = Todavía no tienes grupos. Pulsa N para crear uno.
do-new-class = Nuevo grupo
ask-class-name = Nombre del grupo (por ejemplo 1A)
class-is-empty = El grupo está vacío. Pulsa I para importar su lista.
class-online = En línea: { $online } de { $total }
class-code-is = Inscripción abierta con el código { $code }
do-import = Importar
do-slips = Papeletas
do-wall = Muro
do-more = Otras opciones
class-open-code = Abrir inscripción con código
class-close-code = Cerrar la inscripción
class-archive = Archivar el grupo
class-unarchive = Reabrir el grupo
confirm-archive = ¿Archivar { $class }? Sus papeletas dejan de servir y nadie podrá jugar sus concursos. Ninguna calificación cambia, y puedes deshacerlo.
title-import = Importar la lista de { $class }
import-by-pasting = Pegar o escribir la lista
import-from-file = Enviar un archivo
import-file-intro = Sirve un .xlsx, .xls, .ods o .csv. En otra terminal (en Windows, cmd), desde la carpeta del archivo y con su nombre al final:
paste-intro = Copia las celdas de tu hoja de cálculo y pégalas aquí (clic derecho), o escribe un nombre por línea.
pasted-lines = { $lines ->
    [one] { $lines } línea
   *[other] { $lines } líneas
}
import-preview = Así quedaría el grupo. Nuevos: { $added }. Ya estaban: { $kept }.
import-some-left-out = Filas omitidas: { $rows }. Revísalas en Detalles.
do-accept-import = Importar
do-details = Detalles
import-done = Lista importada; nuevos: { $added }. Sigue con las papeletas (F).
title-slips = Papeletas de { $class }
slips-to-print = Guardarlas para imprimir
slips-on-screen = Ver los códigos aquí
save-slips-html = Una página para abrir en el navegador, imprimir y recortar:
save-slips-text = O como texto:
slip-join = Abre una terminal y escribe:
slip-yes = Si pregunta si quieres continuar, escribe:
slip-login = Tu usuario:
slip-code = Tu código, de un solo uso:
slip-has-password = Entra con tu contraseña de siempre.
slip-from-other-class = Usa el código que te dieron en tu otro grupo.

## People

doing-game = { $game }: { $score }
doing-online = en línea
doing-suspended = cuenta suspendida
doing-never-signed-in = nunca ha entrado
do-new-account = Nueva cuenta
ask-their-login = Usuario de la nueva cuenta
person-reset = Restablecer contraseña
person-rename = Cambiar alias
person-watch = Mirar su partida
person-history = Ver o anular partidas
person-kick = Desconectar
person-suspend = Suspender
person-unsuspend = Quitar la suspensión
person-remove = Sacar del grupo
person-export = Exportar sus datos
person-delete = Borrar la cuenta
confirm-reset = ¿Restablecer la contraseña de { $name }? La actual deja de servir.
reset-done = Que entre con el usuario { $login } y este código de un solo uso:
reset-removed = Se cerraron sus otras sesiones. Llaves SSH quitadas: { $keys }. Tokens revocados: { $tokens }.
confirm-remove = ¿Sacar del grupo a { $name }? Conserva su cuenta, y recupera sus calificaciones si vuelve.
confirm-delete = ¿Borrar a { $name } con todas sus partidas? No se puede deshacer.
save-export = Todos sus datos, en JSON:
title-game = Partida { $play } de { $player }
game-void = Anular
do-unvoid = Restaurar partida
void-intro = La partida deja de contar. Puedes restaurarla desde la Bitácora.
ask-reason = Motivo (obligatorio)
ask-play = Número de la partida anulada

## Contests

do-new-contest = Nuevo concurso
form-open-lobby = Abrir la sala
form-publish = Publicar la tarea
form-class = Grupo: { $class }
form-game = Juego: { $game }
form-live = Tipo: en vivo
form-homework = Tipo: tarea
form-rounds = Rondas: { $games }
form-attempts = Intentos: { $games }
form-bot-games = Partidas por bot: { $games }
form-duration = Cada ronda: { $time }
form-due = Cierra: { $due }
form-people = Juegan: personas
form-bots = Juegan: bots
form-name = Nombre: { $name }
form-mode = Modo: { $mode }
form-boards = Tableros por ronda o intento: { $boards }
title-contest-detail = Ajustar el concurso
ask-rounds = ¿Cuántas rondas?
ask-boards = ¿Cuántos tableros en cada ronda o intento?
ask-duration = Duración (por ejemplo 90s o 5m)
ask-due = Fecha límite en { $zone }
ask-contest-name = Nombre del concurso
lobby-staff-hint = Tu grupo entra con C, desde la pantalla de inicio. Pulsa I para iniciar.
do-start = Iniciar
do-resume = Reanudar
do-add-minute = 1 min
do-add-day = 1 día
do-end-round = Cerrar ronda
do-skip-wait = Saltar espera
do-freeze = Congelar
do-reveal = Revelar
do-end-contest = Terminar
confirm-end-contest = ¿Terminar { $contest } ahora? Las partidas cuentan tal como están.
confirm-end-round = ¿Cerrar esta ronda ahora? Las partidas cuentan tal como están.
frozen-for-others = La tabla está congelada para los demás; tú la ves al día.
change-unsaved = El cambio ya rige, pero aún no se guarda. Revisa el disco con: recreo doctor
do-project = Proyectar
do-project-here = Proyectar aquí
project-by-ssh = En la computadora del proyector, sin necesidad de cuenta:
project-by-web = O en su navegador:
project-here = Si proyectas aquí, esta ventana cierra tu sesión, y manejas el concurso desde otra.
do-games = Partidas
pace-advice = Una persona rara vez sostiene más de 6 tiros por segundo.

## Grades

do-grades = Calificaciones
title-grades = Calificaciones de { $contest }
grades-provisional = El concurso no ha terminado: estas calificaciones son provisionales.
results-unsaved = Estos resultados aún no se guardan, y un reinicio los cambiaría. No reinicies; revisa el disco con: recreo doctor
games-damaged = { $count ->
    [one] La partida { $plays } ya no se puede reproducir. Cuenta con su puntaje guardado; anúlala si no debe contar.
   *[other] Las partidas { $plays } ya no se pueden reproducir. Cuentan con su puntaje guardado; anula las que no deban contar.
}
rule-best = Respecto al mejor puntaje
rule-target = Respecto a una meta
rule-target-is = Respecto a una meta de { $target }
rule-part = Por participar
do-scale = Escala
do-rule = Regla
do-save = Guardar
ask-scale = Calificación máxima (por ejemplo 10 o 100)
ask-target = Puntaje que da la calificación máxima
shape-csv = CSV con punto decimal (8.5)
shape-semicolon = CSV con coma decimal (8,5)
shape-moodle = Para importar en Moodle
shape-canvas = Para importar en Canvas
shape-blackboard = Para importar en Blackboard
grades-moodle-advice = En Moodle, crea primero cada ítem de calificación con su máximo ({ $maxima }) y asígnale su columna.
grades-unidentified = { $login } no tiene matrícula ni correo. Completa o borra su fila antes de importar el archivo.
lobby-bots-hint = Pulsa I para iniciar. Cada bot entra con: { $command }
do-encoding = Acentos
ask-encoding = ¿Cómo se guardó la lista?
encoding-mac = CSV (Macintosh)
encoding-dos = CSV (MS-DOS)
encoding-windows = CSV en Windows
encoding-utf8 = CSV UTF-8
new-slip-code = También cambió su código de un solo uso:
do-print-slip = Imprimir
save-one-slip = La papeleta nueva, para imprimir:
confirm-add-day = ¿Mover la fecha límite de { $contest } al { $due }?
day-added = La fecha límite cambió. Para regresarla: Otras opciones > Corregir el concurso.
confirm-again = ¿Abrir la sala de { $contest } para { $class }, con los ajustes de { $like }?
confirm-homework-again = ¿Publicar { $contest } para { $class }, con los ajustes de { $like }? Cerrará el { $due }.
contest-repeated = { $contest } está listo. Para corregirlo o borrarlo, ve a Otras opciones.
confirm-kick = ¿Desconectar a { $name }? Podrá volver a entrar.
confirm-suspend = ¿Suspender a { $name }? No podrá entrar hasta que levantes la suspensión.
confirm-suspend-playing = ¿Suspender a { $name }? Está jugando ahora, y no podrá entrar hasta que levantes la suspensión.
confirm-new-slip = ¿Dar una papeleta nueva a { $name }? La anterior deja de servir.
confirm-take-name = Hay un grupo archivado llamado { $class }, quizá de otro docente. ¿Usar su nombre? Al archivado se le agregará el año.
confirm-add-staff = { $login } es docente, así que daría clase en { $class } y vería sus nombres y calificaciones. ¿Agregar como docente?
person-report = Sus calificaciones
student-summary = Total: { $total } · Faltas: { $absences } · Última vez: { $seen }
class-settings = Escala y calificaciones
grades-are-shown = Cada estudiante ve sus calificaciones: sí
grades-are-hidden = Cada estudiante ve sus calificaciones: no
grades-not-shown = Tu docente no muestra aquí las calificaciones de este grupo.
do-my-grades = Mis calificaciones
report-total = Total, sobre { $scale }: { $working }

## Today
title-today = Hoy
do-to-games = Juegos y ajustes
today-first-step = Para empezar, pulsa D y crea un grupo.
today-is-quiet = No hay nada en curso, y nadie necesita atención.
today-homework = { $done } de { $total } la hicieron · cierra el { $due }
today-awaits-closing = { $done } de { $total } la hicieron · espera a que la cierres
concern-not-begun = No ha empezado { $contest }, que cierra en menos de un día
concern-stuck = Se atascó en el ejercicio { $number }, { $title }
concern-missed-two = Faltó a los dos últimos concursos
concern-never-signed-in = Nunca ha entrado
field-subject-of-today = Qué o quién
field-reason = Situación
field-kind = Tipo
field-mean = Promedio
field-scale = Escala
field-own-scale = Escala original
field-show-grades = Muestra calificaciones
value-no = no
value-homework = tarea
value-attention = atención
value-graded = calificado
value-marked = a mano
value-not-member = llegó después
value-open = sigue abierto

## The desk's link
desk-is-for-staff = La mesa es para docentes. Los estudiantes juegan en /play.
desk-link-is-own = Solo puedes obtener un enlace para tu propia cuenta.
desk-link-spent = Ese enlace ya se usó o tiene más de cinco minutos. Entra aquí, o pide otro con el comando «desk».
desk-link-lasts = Sirve para entrar una vez, en los próximos { $minutes } minutos.
desk-link-is-local = Ábrelo en la computadora del servidor. Desde cualquier otra, la mesa necesita HTTPS.
desk-needs-web = La mesa es una página web, y este servidor tiene la web apagada. Inícialo sin «--web off».
desk-needs-server = La mesa necesita un servidor en marcha. Inícialo con: recreo serve
desk-signed-out = Cerraste tu sesión.
already-in-class = Ya está en el grupo, como { $login }. Si es otra persona con el mismo nombre, escribe su propia matrícula.
plan-rounds = { $rounds ->
    [one] Una ronda de { $time }, unos { $total } minutos en total.
   *[other] { $rounds } rondas de { $time }, unos { $total } minutos en total.
}
plan-minutes = { $count ->
    [one] un minuto
   *[other] { $count } minutos
}
plan-homework = { $attempts ->
    [one] Un intento. Cierra el { $due }.
   *[other] { $attempts } intentos, y cuenta el mejor. Cierra el { $due }.
}
plan-exercises = { $count ->
    [one] Un ejercicio. Cierra el { $due }.
   *[other] { $count } ejercicios. Cierra el { $due }.
}
plan-bots = { $games ->
    [one] Cada bot juega hasta una partida, con { $total } en el reloj.
   *[other] Cada bot juega hasta { $games } partidas, con { $total } en el reloj.
}
confirm-next-exercises = ¿Publicar { $contest } para { $class }, con lo que sigue: { $exercises }? Cerrará el { $due }.
