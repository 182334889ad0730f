## Columns

field-rank = Lugar
field-score = Puntaje
field-player = Alias
field-finished-at = Fecha y hora
field-guest = Invitado
field-game = Juego
field-mode = Modo
field-games = Partidas
field-moves = Tiros
field-seconds = Seg.
field-time = Tiempo
field-play = Partida
field-pace = Tiros/s
field-name = Nombre
field-login = Usuario
field-alias = Alias
field-student-id = Matrícula
field-email = Correo
field-role = Rol
field-suspended = Suspendida
field-created-at = Creación
field-added-at = Agregada
field-fingerprint = Huella
field-token = Token
field-class = Grupo
field-teachers = Docentes
field-students = Estudiantes
field-code = Código
field-join = Comando
field-archived = Archivado
field-contest = Concurso
field-contests = Concursos
field-state = Estado
field-frozen = Congelado
field-bot = Bot
field-bots = Bots
field-entered = Inscritos
field-due = Cierra
field-round = Ronda
field-playing = En curso
field-void = Anulada
field-note = Observación
field-grade = Calificación
field-points = Puntos
field-asked-you = Te invitó
field-tries = Intentos
field-since = Desde
field-at = Fecha y hora
field-actor = Quién
field-action = Acción
field-subject = Cuenta
field-detail = Detalle
field-good = Buenas
field-mistakes = Errores
field-decisions = Decisiones
field-chance-best = Prob. mejor
field-chance-played = Prob. jugada
field-best = Mejor
field-played = Se jugó
field-board = Tablero
field-move = Tiro

## Values

value-yes = sí
value-student = Estudiante
value-teacher = Docente
value-admin = Admin
value-lobby = sala abierta
value-countdown = por empezar
value-running = en curso
value-break = entre rondas
value-paused = en pausa
value-ended = terminado
value-void = anulada
value-practice = práctica
value-playing = en curso
value-race = carrera
value-rescue = rescate
value-right = derecha
value-left = izquierda
value-down = abajo
value-up = arriba

## What was done

scores-cut-short = Se muestran hasta { $limit } por juego. Para ver todos: --limit 0
times-in-zone = Horas de { $zone }.
done-user-added = Cuenta creada: { $login }, con el alias { $alias }.
done-code = Código de un solo uso para { $login }: { $code }
done-renamed = El nuevo alias es { $alias }.
done-key-added = Llave agregada: { $key }
done-key-removed = Se quitó la llave.
done-suspended = La cuenta { $login } quedó suspendida.
done-unsuspended = La cuenta { $login } ya puede entrar.
done-deleted = Se borró la cuenta { $login } con sus partidas.
deleted-still-in-log = Pendiente: otro programa está leyendo la base de datos, así que sus datos siguen en recreo.db y recreo.db-wal. Ciérralo: el servidor en marcha los quitará de inmediato.
deleted-still-in-copies = Pendiente: las copias anteriores de la carpeta de datos (backups, replaced-…) pueden conservar sus datos. Caducan junto con los respaldos diarios.
done-token = Copia el token ahora: no se vuelve a mostrar. Para revocarlo: token revoke { $number }
done-token-revoked = Token revocado.
done-kicked = Se desconectó a { $name }.
done-voided = La partida { $play } quedó anulada.
done-unvoided = La partida { $play } vuelve a contar.
done-class-created = Grupo creado: { $class }.
done-class-added = { $count ->
    [one] Se agregó a { $count } persona al grupo { $class }.
   *[other] Se agregó a { $count } personas al grupo { $class }.
}
done-class-removed = { $count ->
    [one] Se sacó a { $count } persona del grupo { $class }.
   *[other] Se sacó a { $count } personas del grupo { $class }.
}
done-class-code = Inscripción abierta en { $class } con el código { $code }
done-class-code-closed = La inscripción con código en { $class } quedó cerrada.
done-archived = El grupo { $class } quedó archivado.
done-unarchived = El grupo { $class } está abierto otra vez.
done-contest-created = La sala de { $contest } está abierta. Para iniciar: contest start { $quoted }
done-homework-created = La tarea { $contest } está abierta hasta el { $due }.
projector-command = En el proyector: { $command }
contest-state = { $contest }: { $state }
verify-passed = La base de datos está sana y todas las partidas reproducen su puntaje ({ $games }).
verify-failed = Partidas revisadas: { $games }. Fallas: { $faults }. Puedes recuperar un respaldo con: recreo restore

## Importing

import-counts = Nuevos: { $added }. Ya estaban en el grupo: { $kept }.
import-left-out = Fila { $row } omitida ({ $reason }): { $text }
import-unlisted = Ya no aparece en la lista, pero sigue en el grupo: { $name } ({ $login })
import-shared = { $login } ya tenía cuenta con otro docente, que sigue a cargo de ella.
import-dry-run = Fue solo una prueba: no se cambió nada.
import-next = Las papeletas se imprimen con el comando «class slips { $class }».
roster-column = La columna «{ $title }» se leyó como { $meaning }.
roster-no-header = No hay encabezado: cada fila se leyó como un nombre, con su matrícula o correo si los trae.
meaning-full-name = el nombre completo
meaning-given = el nombre de pila
meaning-family = apellido
meaning-student-id = la matrícula
meaning-email = el correo
meaning-username = el usuario de la plataforma
meaning-canvas-id = el número interno de Canvas
meaning-section = la sección
meaning-role = el rol
left-out-title = es un título
left-out-header = repite el encabezado
left-out-summary = no es una persona
left-out-no-name = no tiene nombre
left-out-test-student = es el estudiante de prueba
left-out-staff = es docente

## The checker

field-opponent = Rival
field-opponents = Pts. de rivales
field-first = Empieza
field-second = Rival
field-winner = Ganó
field-ending = Final
field-duel = Duelo
field-duels = Duelos
field-result = Resultado
field-rating = Rating
field-played-cell = Ficha puesta
field-best-cell = Mejor ficha
value-duel = duelo
value-won = victoria
value-lost = derrota
value-drawn = empate
value-stuck = sin tiro
value-pairs = más pares
value-turns = empate por turnos
value-time = tiempo
value-resigned = abandono
value-stopped = empate al detenerse
import-returning = De los nuevos, ya tenían cuenta: { $count }.
slip-code-was-used = El código de un solo uso de { $login } se usó el { $at }, y la contraseña que se eligió sigue sirviendo.
slip-password-stays = { $login } ya tiene contraseña, y sigue sirviendo.
slip-reset-advice = { $warning } Si la eligió otra persona, ejecuta: user reset { $login }
field-handle = Identificador
