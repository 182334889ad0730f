## Class lists

workbook-damaged = El libro está dañado, o no es .xlsx, .xls (97 o posterior) ni .ods. Ábrelo y guárdalo de nuevo como .xlsx o CSV.
workbook-encrypted = El libro tiene contraseña. Guarda una copia sin contraseña, o copia y pega sus celdas.
workbook-too-large = El libro ocupa más de { $megabytes } MB al abrirlo. Copia la lista a un libro nuevo.
workbook-which-sheet = Indica con --sheet qué hoja tiene la lista: { $sheets }.
workbook-sheet-read = Se leyó la hoja «{ $sheet }». Para leer otra, usa --sheet.
roster-unused-columns = Columnas que no se usaron: { $titles }.
roster-assumed = Por sus valores, se supuso que «{ $title }» es { $meaning }. Si no, indica la columna correcta (--column).
roster-no-such-column = Ninguna fila de encabezados tiene estas columnas: { $titles }. Revisa cómo se escriben.
usage-column = No entiendo «--column { $text }». Escribe id, name, given, family o email, luego = y el título o el número de la columna.
import-correction = { $login }, { $field }: «{ $before }» → «{ $after }»
import-lost-zeros = { $count ->
    [one] Una matrícula venía sin sus ceros iniciales: es el mismo estudiante, y los conserva.
   *[other] { $count } matrículas venían sin sus ceros iniciales: son los mismos estudiantes, y los conservan.
}
import-some-changes = Estudiantes con datos que cambian: { $count }. Revísalos en Cambios.
do-changes = Cambios
do-columns = Columnas
ask-which-column = Elige una columna para decir qué contiene.
column-is = Es { $meaning }
as-is = { $text }
field-family-name = Apellidos
field-username = Usuario de la plataforma
field-before = Antes
field-after = Después
field-what = Dato

## Correcting

contest-ambiguous = Varios grupos tienen un concurso llamado { $contest }. Indica cuál: { $choices }.
no-such-deleted-contest = No hay ningún concurso borrado llamado { $contest }. Revisa la lista: contest list --deleted
deleted-name-taken = Otro concurso del grupo ya se llama { $contest }. Cámbiale el nombre y vuelve a intentarlo.
contest-was-deleted = Tu docente borró el concurso { $contest }.
contest-is-shared = Este concurso es de varios grupos ({ $classes }). Solo puede cambiarlo quien da clase en todos, o un administrador.
contest-needs-class = Elige al menos un grupo.
only-for-homework = { $flag } solo sirve para una tarea, y este concurso es en vivo.
only-for-live = { $flag } solo sirve para un concurso en vivo, y este es una tarea.
nothing-to-change = Indica qué quieres cambiar. Las opciones están en --help.
round-has-begun = Ya empezó la ronda { $round }, así que no puede haber menos. Para terminar ya: contest end
attempts-already-used = Ya se jugó el intento { $used }, así que no puede haber menos. Para que una partida no cuente, anúlala.
date-ambiguous = «{ $text }» se puede leer de dos formas. Escribe «{ $first }» o «{ $second }».
title-which-day = ¿Qué día es?
month-names = enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
spelled-date = El { $day } de { $month } de { $year }
not-a-decimal = «{ $text }» no es un número. Escríbelo como 8 o 7.5.
done-contest-deleted = Se borró { $contest }. Para recuperarlo completo: contest delete { $quoted } --undo
done-contest-restored = Se recuperó { $contest }.
do-edit-contest = Corregir el concurso
edit-intro = Cada cambio se guarda al momento.
do-delete-contest = Borrar el concurso
confirm-delete-contest = ¿Borrar { $contest }? Sale de las listas y de las calificaciones. Podrás recuperarlo.
contest-is-in-deleted = Se borró { $contest }. Está en Concursos > Borrados.
do-deleted = Borrados
deleted-intro = Elige uno para recuperarlo.
done-class-renamed = El grupo ahora se llama { $class }.
archived-class-renamed = El grupo archivado que tenía ese nombre ahora se llama { $class }.
done-teacher-added = { $login } ya es docente de { $class }.
done-teacher-removed = { $login } ya no es docente de { $class }.
done-member-edited = Se guardaron los datos de { $login }.
detail-too-long = Cada dato puede tener hasta { $max } caracteres.
email-invalid = «{ $text }» no parece un correo. Escríbelo como ana@example.edu.
id-taken = Esa matrícula ya es de { $login } en este grupo.
class-is-read-only = Grupo archivado: sus calificaciones se pueden consultar y guardar.
class-contests = Sus concursos
class-rename = Cambiar el nombre
class-teachers = Docentes
class-aliases = Alias
class-export = Guardar la lista en Excel
teacher-add = Agregar docente
teacher-remove = Quitar a { $login }
confirm-remove-teacher = ¿Quitar a { $login }? Ya no verá el grupo { $class }.
ask-teacher = Usuario del docente
teacher-intro = Podrá ver y hacer lo mismo que tú en este grupo.
person-edit = Corregir sus datos
form-detail = { $field }: { $value }
member-edit-intro = Un guion (-) lo borra. El usuario no cambia.

## Aliases

alias-rude = Ese nombre no es apto para la clase. Elige otro.
aliases-locked = En { $class } los alias están fijos. Pide a tu docente que cambie el tuyo.
aliases-lock = Fijar los alias
aliases-unlock = Permitir que los cambien
aliases-reset = Dar alias nuevos a todos
confirm-reset-aliases = ¿Dar un alias al azar a cada estudiante de { $class }? Conservan sus partidas y calificaciones.
done-aliases-locked = Los estudiantes de { $class } ya no pueden cambiar su alias.
done-aliases-unlocked = Los estudiantes de { $class } ya pueden cambiar su alias.
done-aliases-reset = Alias nuevos: { $count }.

## Exceptions

do-exceptions = Excepción para un estudiante
exceptions-intro = Elige al estudiante.
exception-due = Darle más plazo
exception-attempts = Darle más intentos
exception-time = Darle tiempo extra
exception-excuse = Justificar: no le cuenta
exception-mark = Poner su calificación a mano
exception-unmark = Volver a la calificación obtenida
exception-disallow = Quitar plazo, intentos y tiempo
ask-own-attempts = Intentos en total (el grupo tiene { $attempts })
ask-extra-time = Tiempo extra por ronda (por ejemplo 50%)
ask-grade = Calificación, de 0 a { $scale }
done-exception = Se guardó el cambio para { $name }.
allowed-until = hasta el { $due }
allowed-attempts = { $attempts ->
    [one] 1 intento
   *[other] { $attempts } intentos
}
allowed-time = { $percent }% de tiempo extra
done-allowed = { $login } tiene: { $what }.
done-allowed-nothing = { $login } tiene el mismo tiempo y los mismos intentos que su grupo.
done-marked = La calificación de { $login } es { $grade } de { $scale }.
done-excused = Este concurso no cuenta para { $login }.
done-unmarked = { $login } vuelve a tener la calificación que obtuvo.
not-marked = No tiene calificación a mano ni justificación que quitar.
mark-unreadable = No entendí «{ $text }». Escribe una calificación, o excused.
mark-out-of-range = La calificación va de 0 a { $scale }, la escala del concurso.
extra-time-unreadable = No entendí «{ $text }». Escribe un porcentaje de hasta { $max }%, como 50%.
deadline-not-later = Su plazo debe ser posterior al del grupo: { $due }.
attempts-are-a-total = Indica los intentos en total: el grupo ya tiene { $attempts }.
attempts-need-deadline = La tarea ya cerró. Dale también más plazo (--due).
bots-take-no-allowance = A un bot se le puede dar más plazo o más intentos, pero no tiempo extra.
note-by-hand = a mano: { $reason }
note-excused = justificación: { $reason }
note-not-ended = aún no cuenta
note-joined-later = no estaba en el grupo
note-absent = faltó

## Grades

grading-summary = Sobre { $scale } · { $rule } · Mínima { $min } · Peso { $weight }
min-out-of-range = La calificación mínima va de 0 a { $scale }, la escala.
weight-out-of-range = El peso debe estar entre 0 y { $max }; se recibió { $weight }.
form-grading = Calificación: sobre { $scale } · { $rule }
form-scale = Escala: { $scale }
form-rule = Regla: { $rule }
form-min = Mínima por participar: { $min }
form-weight = Peso en el periodo: { $weight }
ask-min = Calificación mínima de quien participó
ask-weight = Peso (2 cuenta doble; 0 no cuenta)
do-min = Mínima
do-weight = Peso
do-spread = Distribución
do-counted = Qué cuenta
spread = Mediana: { $median } de { $scale }. Van de { $lowest } a { $highest }.
spread-is-harsh = La mayoría queda bajo la mitad. Una meta o una calificación mínima lo suaviza.
grades-excused = Con justificación: { $logins }.
grades-by-hand = Con calificación a mano: { $logins }.
title-gradebook = Calificaciones de { $class }
term-intro = Total sobre { $scale }. Concursos que cuentan: { $counted } de { $count }. Elige a alguien para verlos todos.
term-counted = { $count ->
    [one] El total sale de un concurso: { $contests }.
   *[other] El total es el promedio ponderado de { $count } concursos: { $contests }.
}
term-counted-nothing = Todavía no hay concursos terminados que cuenten, así que no hay total.
term-not-ended = No cuentan porque no han terminado: { $contests }.
term-no-weight = No cuentan porque su peso es 0: { $contests }.
term-absences = Una falta cuenta como 0, salvo que esté justificada, que el estudiante no estuviera en el grupo o que aún tenga plazo.
standings-counted = Cada concurso da hasta 100, respecto a su mejor puntaje: { $contests }.
standings-still-open = De esos, siguen abiertos: { $contests }.
standings-without-bots = No cuentan los de bots: { $contests }.
standings-are-no-grade = Esta tabla no es la calificación: para eso está class grades.
moodle-maps-by = Identifica a los estudiantes por la columna «{ $column }»: todos tienen la suya.
moodle-cannot-map-by = La columna «{ $column }» no sirve para identificarlos: falta o se repite en { $logins }.
workbook-needs-file = Un libro de Excel no se puede mostrar aquí. Agrega > archivo.xlsx al comando, y no uses ssh -t.
scores-are-no-workbook = Los puntajes no caben en un libro. Usa --format csv, que Excel también abre.
shape-xlsx = Libro de Excel (.xlsx)
field-weight = Peso
field-bar = {""}
field-players = Jugaron
field-total = Total

## Several classes, and the projector

form-several-classes = Varios grupos
form-done = Listo
do-by-class = Posiciones por grupo
class-means = Promedios · { $means }
not-a-classmate = { $name } no es otro estudiante de tu grupo.
class-awaits-contest = El próximo concurso aparecerá aquí.
project-follows = Sigue al grupo de un concurso a otro: basta abrirlo una vez.
press-for-next-contest = Ya abrió { $contest }. Pulsa C para entrar.
field-handout-player = Usuario
form-ticked = [x] { $class }
form-unticked = [ ] { $class }
roster-namesake = La fila { $row } podría ser { $name } ({ $login }), que ya está en el grupo con otros datos. Si es la misma persona, corrige antes sus datos; si es otra, pon a las dos en la lista.
import-namesakes = Tendrán cuenta nueva personas que se llaman como estudiantes de tus otros grupos: { $people }. Si son las mismas, tráelas antes con su cuenta (class add).
class-transfer = Traer a alguien de otro grupo
ask-student = Su usuario o su alias
transfer-intro = Quedará en los dos grupos. Para cambiar a alguien con sus calificaciones, elígelo en su grupo.
class-rename-intro = La dirección de su proyector cambia con el nombre.
name-edit-intro = Escríbelo como «Apellidos, Nombre». El usuario no cambia.
best-is-by-class = Cada grupo se compara con su propio mejor puntaje.
late-work-awaited = Alguien aún tiene plazo, así que las calificaciones pueden cambiar.
you-are-excused = Tienes justificación: esto no cuenta para tu calificación.
homework = Tarea
value-absent = faltó
value-excused = justificada
do-older = Ver anteriores
arg-newest = Solo los N más recientes, y los que siguen abiertos
number-ambiguous = «{ $text }» se puede leer de dos formas. Escribe { $whole } o { $decimal }.
move-to-same-class = Ya está en el grupo { $class }. Indica otro grupo después de --to.
move-needs-class = No tienes otro grupo abierto. Créalo primero, o pide el cambio a un administrador.
person-move = Cambiar de grupo
move-intro = Se lleva sus calificaciones, y su papeleta sigue sirviendo.
confirm-move = ¿Cambiar a { $name } al grupo { $class }?
done-class-moved = { $login } ya está en el grupo { $class }, con sus calificaciones.
bots-take-no-pairs = Los bots no participan en pareja. Cada estudiante ejecuta el suyo.
homework-is-overdue = Ya pasó la fecha límite. Tu docente todavía puede ampliarla.
class-has-closed = Tu grupo está archivado, así que ya no se pueden jugar sus concursos.
bot-late-result = { $why } Tu puntaje: { $score }.
your-late-score = Tu puntaje con tu plazo: { $score }. Cuenta para tu calificación y no aparece en las posiciones.
you-missed-rounds = { $count ->
    [one] Te perdiste una ronda mientras no estabas. Ya estás de vuelta.
    *[other] Te perdiste { $count } rondas mientras no estabas. Ya estás de vuelta.
    }
phase-overdue = Venció el { $due }; falta cerrarla
phase-awaits-players = En pausa hasta que vuelvan los jugadores
rule-standard = Respecto a la meta predeterminada
attempts-were-cut-short = El plazo anterior cortó el último intento de { $count } del grupo. Agrega un intento si quieres que vuelvan a jugar.
extra-time-from-next-round = El duelo en curso conserva su reloj. El tiempo extra empieza en la próxima ronda.
no-attempt-for-later-deadline = Ya no le quedan intentos. Para que pueda jugar, dale { $attempts } intentos en total.
play-not-saved = La partida { $play } aún no se guarda porque el disco está fallando. Revísalo con: recreo doctor
ratings-unsaved = Los últimos duelos aún no se guardan, así que todavía no cuentan. Revisa el disco con: recreo doctor
homework-awaits-teacher = Venció cuando no se podía jugar. Contará cuando la termines; también puedes ampliar el plazo.
term-awaits-teacher = No cuentan hasta que las termines o amplíes, porque vencieron cuando no se podía jugar: { $contests }.
term-never-started = No cuentan porque nunca se iniciaron: { $contests }.
moodle-total-or-contests = Importa el total o los concursos. Con ambos, todo cuenta dos veces.
canvas-adds-up = Canvas calcula el total. Los puntos de cada concurso siguen su peso, y EX marca lo que no cuenta.
value-overdue = vencida
value-extended = con plazo
meaning-status = el estado de la inscripción
left-out-unticked = sin marcar
left-out-hidden = oculta en la hoja
left-out-status = su estado es «{ $status }»
roster-hidden-rows = { $count ->
    [one] La hoja oculta una fila, como hace un filtro. Las filas ocultas se omiten.
   *[other] La hoja oculta { $count } filas, como hace un filtro. Las filas ocultas se omiten.
}
roster-placeholder = En la fila { $row }, «{ $value }» ocupa el lugar de un dato ({ $meaning }), así que quedó vacío.
roster-column-number = La columna { $number } se leyó como { $meaning }.
roster-no-such-number = No hay columna { $number }: la lista tiene { $columns }.
roster-row-too-long = La fila { $row } es mucho más larga que la de cualquier lista. Revisa que sea el archivo correcto.
roster-which-name = Indica qué columna es el nombre completo, o bien cuáles son el nombre y el apellido.
roster-half-names = Los nombres de «{ $names }» son de una sola palabra, y «{ $title }» podría tener los apellidos. Indica cuál es el caso (--column family=TÍTULO si los tiene, o --column name=TÍTULO para los nombres solos).
blackboard-lacks-usernames = Blackboard identifica a cada estudiante por su nombre de usuario, y la lista no traía el de: { $logins }. Llena esas celdas, o importa aquí primero la lista de Blackboard.
arg-gradebook-class = El grupo cuyo libro de calificaciones tiene la columna, si llegó con un estudiante que cambió de grupo
no-next-exercises = Todos los ejercicios que siguen a los de { $contest } ya se dejaron a este grupo. Para repetir uno, crea una tarea nueva y elígelo.
canvas-total-differs = Cada columna conserva los puntos de su primer archivo para Canvas, y ya no siguen los pesos. El total de Canvas será distinto del de Recreo. Para cambiar los puntos de una columna, exporta ese concurso para Canvas con --scale y pon el mismo máximo en Canvas.
canvas-points-kept = Las calificaciones van sobre { $points }, como en el primer archivo para Canvas de esta columna.
canvas-points-differ = { $contest } tiene puntos distintos en los archivos para Canvas de cada grupo. Exporta un grupo a la vez, como GRUPO/{ $contest }.
blackboard-updates-columns = Cada columna lleva su identificador de Blackboard: subir el archivo reemplaza sus calificaciones y no agrega columnas.
blackboard-adds-columns = Estas columnas no tienen identificador de Blackboard, así que cada subida las agrega como columnas nuevas: { $columns }. Tras la primera subida, descarga el libro de calificaciones de Blackboard e impórtalo aquí como lista del grupo. Así, los siguientes archivos actualizan las mismas columnas.
