## Around every page
desk-title = Mesa docente
desk-skip = Saltar al contenido
desk-breadcrumb = Estás aquí
desk-server = Servidor
desk-offline = El servidor no responde. No se perdió nada de lo que escribiste: inténtalo de nuevo en un momento.
desk-undo = Deshacer
desk-close = Cerrar
desk-cancel = Cancelar
desk-add = Agregar
desk-remove = Quitar
desk-show = Mostrar
desk-choose = Elige…
desk-saved = Se guardó.
desk-optional = (opcional)
desk-search = Buscar
desk-search-in = Buscar en: { $table }
desk-sort-by = Ordenar por { $column }
desk-as-table = Ver como tabla
desk-refused = Eso no se puede
desk-to-today = Ir a Hoy
desk-language-changed = La mesa ahora está en español.
desk-page-is-stale = Esta página estaba desactualizada, así que no se hizo nada. Revísala e inténtalo de nuevo.
desk-form-too-large = Es demasiado para enviar. Una lista puede tener hasta { $megabytes } MB, y cualquier otro formulario hasta { $kilobytes } KB.
desk-form-was-cut = El formulario no llegó completo, así que no se hizo nada. Envíalo de nuevo.

## Signing in
desk-needs-privacy = Esta conexión no es privada, así que ni la mesa ni tu contraseña pasan por ella.
desk-way-local = En la computadora donde corre Recreo, abre:
desk-way-secure = Desde cualquier otra, abre:
desk-way-ssh = O usa una terminal, desde donde sea:
desk-sign-in = Entrar
desk-password-or-code = Contraseña, o código de un solo uso
desk-stay = Mantener la sesión 30 días (no en una computadora compartida)
desk-first-time = ¿Es tu primera vez? Abre el enlace que Recreo mostró al iniciar.
desk-new-password = Contraseña nueva
desk-password-again = Repite la contraseña
desk-save-password = Guardar la contraseña
desk-password-changed = Tu contraseña cambió. Entra con la nueva.
desk-welcome = Te damos la bienvenida a Recreo
desk-welcome-intro = Crea tu cuenta. Con ella administrarás este servidor.
desk-make-admin = Crear mi cuenta
desk-welcome-spent = Ese enlace ya se usó o tiene más de media hora. Entra con tu cuenta, o reinicia Recreo para obtener otro.
desk-lapsed = Tu sesión caducó.
desk-form-is-held = Tu sesión terminó. Entra de nuevo, y lo que escribiste te estará esperando.
desk-send-again = Todavía no se hizo nada. Revisa el formulario y envíalo de nuevo.
desk-only-controls = Tu sesión caducó, así que solo quedan los controles de este concurso.

## Today
desk-first-lesson = Tu primera clase
desk-step-class = Crea un grupo
desk-step-class-how = Conviene un nombre corto: se verá en el proyector.
desk-step-list = Importa su lista
desk-step-list-how = Una hoja de cálculo, el archivo de tu plataforma o un nombre por línea.
desk-step-slips = Imprime las papeletas
desk-step-slips-how = La papeleta de cada estudiante le dice cómo entrar, por terminal o con el celular.
desk-step-contest = Abre un concurso
desk-step-contest-how = El grupo espera en la sala hasta que lo inicies.
desk-make-class = Crear el grupo
desk-import-list = Importar una lista
desk-print-slips = Imprimir papeletas
desk-student-count = { $count ->
    [one] 1 estudiante
   *[other] { $count } estudiantes
}
desk-open-controls = Abrir sus controles
desk-attention = Necesitan atención
desk-again = Repetir { $contest }

## A class
desk-no-classes = Aún no tienes grupos. Crea uno para empezar.
desk-class-pages = Páginas del grupo
desk-tab-students = Estudiantes
desk-tab-boards = Tableros en vivo
desk-projector = Abrir el proyector
desk-no-students = Aún no hay estudiantes. Importa una lista, agrega a alguien o abre la inscripción con código.
desk-no-contests = Aún no hay concursos. Con «Nuevo concurso» creas el primero.
desk-last-seen = Última vez
desk-seen-never = nunca
desk-seen-minutes = hace { $count } min
desk-seen-hours = hace { $count } h
desk-seen-days = { $count ->
    [one] hace 1 día
   *[other] hace { $count } días
}
desk-total-of = Total /{ $scale }
desk-tick-student = Marcar a { $name }
desk-print-ticked = Imprimir las marcadas
desk-add-student = Agregar estudiante
desk-given-name = Nombre(s)
desk-student-added = { $name } ya está en el grupo, con el usuario { $login }. Su papeleta está en su página.
desk-brought-in = { $name } ya está en { $class }.
desk-removed = { $name } ya no está en { $class }.
desk-restore = Recuperar
desk-sign-up-code = Código de inscripción
desk-code-why = Si no tienes lista, escribe un código en el pizarrón y cada quien crea su cuenta.
desk-code-how = Se escribe en lugar del nombre, después de:
desk-show-grades = Cada estudiante ve sus propias calificaciones
desk-save-settings = Guardar los ajustes
desk-unlock-aliases = Permitir cambiar de alias
desk-archived = { $class } quedó archivado. Sus calificaciones se pueden seguir consultando.
desk-list-file = lista
desk-slips-how = Imprímelas, recórtalas y entrega a cada quien la suya. No proyectes esta página.
desk-no-slips = Aún no hay papeletas. Elige «Imprimir papeletas» en la página del grupo.
desk-standings-how = Cada concurso da hasta 100, respecto a su mejor puntaje. No es la calificación, y el grupo puede verla.
desk-nobody-online = Nadie está conectado en este momento.
desk-not-playing = sin jugar

## Importing
desk-file-hint = Hasta { $megabytes } MB y { $rows } filas. La verás antes de que cambie nada.
desk-paste-hint = Celdas copiadas de una hoja de cálculo, o un nombre por línea.
desk-see-preview = Ver la vista previa
desk-no-file = Elige un archivo o pega la lista.
desk-upload-is-gone = Esa lista ya se importó, o su vista previa ya no se conserva. Para verla otra vez, envíala de nuevo.
desk-preview = Vista previa
desk-import-counts = Nuevos: { $new } · Con cambios: { $changed } · Sin cambios: { $unchanged } · Omitidos: { $out }
desk-fix-with-menus = Indica qué es cada columna con su menú, desmarca las filas que no sean estudiantes y elige «Leerla de nuevo».
desk-row = Fila
desk-column = Columna { $number }
desk-column-twice = Demasiadas columnas son { $meaning }. Cambia una de ellas.
desk-row-new = nuevo
desk-row-changed = con cambios
desk-row-unchanged = sin cambios
desk-row-out = omitido
desk-more-rows = Aquí no se muestran otras { $count } filas, que también se importan.
desk-encoding = Los acentos se guardaron como
desk-encoding-guessed = Lo que corresponda
desk-other-file = Enviar otra lista
desk-read-again = Leerla de nuevo
desk-accept-list = Importar las filas marcadas
desk-imported = Lista importada. Nuevos: { $added }. Ya estaban: { $kept }.
value-column-ignore = Ignorar
value-column-id = Matrícula
value-column-given = Nombre(s)
value-column-family = Apellido(s)
value-column-name = Nombre completo
value-column-email = Correo
value-column-username = Usuario de la plataforma
value-column-section = Sección
value-column-role = Rol
value-column-status = Estado de inscripción
value-column-canvas-id = Número de Canvas

## A student
desk-their-term = Su periodo
desk-out-of = de { $scale }
desk-working = Promedio ponderado de lo que cuenta:
desk-class-mean = Promedio del grupo
desk-exceptions = Excepciones
desk-details = Datos
desk-recent-games = Partidas recientes
desk-no-games = Aún no hay partidas. Cada una aparecerá aquí cuando se juegue.
desk-no-exercises = Aún no intenta ningún ejercicio.
desk-print-slip = Imprimir su papeleta
desk-new-slip = Papeleta nueva
desk-slip-replaced = { $name } tiene papeleta nueva, y la anterior ya no sirve.
desk-not-managed = Otro docente está a cargo de esta cuenta.
desk-alias-is-public = Todos lo ven, junto a sus puntajes.
desk-is-suspended = Esta cuenta está suspendida.
desk-suspended = Se suspendió a { $name }.
desk-unsuspended = { $name } ya puede volver a entrar.
desk-make-account = Crear la cuenta
desk-not-their-contest = Ese concurso no forma parte del periodo de { $name }.
desk-mark = Calificar o justificar
desk-reason = Motivo
desk-set-grade = Poner la calificación
desk-excuse = Justificar
desk-allowances = Tiempo e intentos
desk-their-deadline = Su fecha límite
desk-to-contest = Ir al concurso
desk-to-gradebook = Ir a las calificaciones

## The gradebook
desk-no-grades = Aún no hay calificaciones. Cada concurso o tarea será una columna aquí.
desk-mean-short = Prom.
desk-means = Promedio del grupo, por concurso
desk-how-total = Cómo se obtiene el total
desk-working-is-on-page = Elige el total de alguien para ver su cálculo.
desk-counts-zero = (cuenta 0)
desk-change-scale = Cambiar la escala
desk-rescaled = Las calificaciones de este grupo ahora se muestran sobre { $scale }.
done-reweighed = { $contest } ahora tiene peso { $weight }.
desk-download-workbook = Descargar para Excel
desk-other-formats = Otros formatos

## The exercises
desk-no-failures = No hay casos que fallen. Los que fallen aparecerán aquí, primero los más comunes.
desk-starters = Archivos para estudiantes

## A new contest
preset-rescue = Rescate rápido
preset-rescue-is = Rondas en vivo, todos a la vez
preset-tournament = Torneo
preset-tournament-is = Duelos, sin eliminar a nadie
preset-homework-is = Cada quien a su ritmo
preset-bots-is = Juegan sus programas
preset-exercises-is = Tarea de programación
desk-rounds = Rondas
desk-attempts = Intentos
desk-bot-games = Partidas por bot
desk-round-minutes = Minutos por ronda
desk-game-minutes = Minutos por partida
desk-boards = Tableros en cada una
desk-size = Filas × columnas, como 4x6
desk-for-bots = Juegan sus bots, y no las personas
desk-bots-due = Fecha límite, para dejarlo de tarea
desk-grading = Cómo se califica
desk-lowest = Calificación mínima
desk-form-is-unfinished = Completa el formulario para ver qué va a pasar.
desk-contest-made = { $contest } está listo.

## A contest
desk-add-minute = Agregar un minuto
desk-add-day = Agregar un día
desk-end-contest = Terminar el concurso
desk-close-homework = Cerrar la tarea
desk-has-moved-on = El concurso ya había avanzado, así que no se hizo nada.
desk-how-to-join = Se entra con:
desk-show-names = Mostrar nombres
desk-hide-names = Ocultar nombres
desk-no-standings = Nadie ha jugado todavía.
desk-everyones-boards = Los tableros de todos
desk-boards-warning = Todos tienen los mismos tableros, así que no los proyectes durante una ronda.
desk-missing = Faltan
desk-nobody-missing = Ya están todos.
desk-distribution = Distribución
desk-grade-of = Calificación /{ $scale }
desk-look-back = Para revisar
desk-start-debrief = Iniciar el repaso
desk-see-games = Ver o anular partidas
desk-public-standings = La tabla pública
desk-set-again = Repetirlo
desk-reopen = Abrirla de nuevo
desk-change-deadline = Cambiar la fecha límite
desk-contest-deleted = Se borró { $contest }. Queda en «Borrados», por si quieres recuperarlo.

## Games
desk-count-mistakes = Contar decisiones y errores
desk-replay-or-void = Ver o anular
desk-void = Anular esta partida
desk-void-hint = Deja de contar, y aquí mismo puedes restaurarla.
desk-voided = Se anuló la partida de { $name }.
desk-is-void = Esta partida está anulada.
desk-unvoid = Restaurarla
desk-rename-guest = Cambiar el nombre del invitado
desk-see-decisions = Ver cada decisión
desk-everyone = Todos
desk-no-scores = Ningún puntaje coincide. Cada partida terminada aparece aquí.

## The server
desk-has-left = Esa persona ya no está conectada.
desk-no-log = Aún no hay nada. Aquí se anota todo lo que hacen los docentes.
desk-backup = Respaldo
desk-backup-how = Un solo archivo con todos los nombres y calificaciones: cuídalo como tu lista. Se recupera con «recreo restore ARCHIVO».
desk-download-backup = Descargar un respaldo
desk-health = Diagnóstico
desk-own-account = Tu cuenta
desk-play = Jugar, llaves y tokens
desk-has-played = ya jugó
desk-not-begun = sin empezar
desk-open-homework = Tareas
desk-contests-own-grading = En el propio concurso:
confirm-with-absences = { $count ->
    [one] { $question } Una persona no ha jugado y puede quedar con 0.
   *[other] { $question } { $count } personas no han jugado y pueden quedar con 0.
}
desk-freeze = Congelar la tabla
id-of-another = Esa matrícula o ese correo ya es de otra persona del grupo. Para cambiar sus datos, abre su página.
name-of-another = Ya hay alguien con ese nombre en el grupo. Si es otra persona, importa una lista con las dos.
desk-save-weights = Guardar los pesos
desk-column-error = { $column }: { $cause }
