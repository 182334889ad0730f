## Puzzles
mode-puzzle = Acertijo
menu-puzzles = Acertijos
mode-puzzle-rewards = Acertijo: ganar un duelo en uno, dos o tres turnos. Tiene una sola respuesta.
how-to-puzzle = En cada turno tiras y luego pones la ficha nueva en una casilla vacía. Deja a la casa sin tiro: tablero lleno y sin dos vecinas iguales. Solo un primer turno gana a tiempo.
the-house = La casa
no-such-level = El nivel de un acertijo es 1, 2 o 3.
level-needs-puzzle = El nivel es para los acertijos. Pide el modo puzzle, o quita el nivel.
level-that-suits = A mi nivel
level-of = { $turns ->
    [one] Ganar en 1 turno
   *[other] Ganar en { $turns } turnos
}
puzzle-goal = { $turns ->
    [one] Gana en 1 turno
   *[other] Gana en { $turns } turnos
}
puzzle-rule = Tira y luego pon un { $tile }. Ganas cuando la casa no puede tirar.
puzzle-place = ¿Dónde pones el { $tile }?
puzzle-right-turn = ¡Ese es!
puzzle-reply = ¡Bien! La casa tiró { $towards } y puso su ficha en la { $place }.
puzzle-solved = ¡Resuelto!
puzzle-failed = Sin resolver
puzzle-left = Dejaste el acertijo, así que cuenta como no resuelto.
puzzle-not-counted = Este intento fue de práctica.
puzzle-rating = Tu rating: { $rating } ({ $change })
puzzles-in-a-row = ¡{ $count } seguidos!
puzzles-have-ratings = Los acertijos tienen rating en vez de puntajes. Usa: ratings --mode puzzle
mode-has-no-ratings = Solo los duelos y los acertijos tienen rating. Para los demás modos, usa scores.
ratings-of-puzzles = Acertijos, según el primer intento de cada estudiante.
ratings-of-bots-puzzles = Acertijos resueltos por los bots de los estudiantes.
do-give-up = Rendirme
confirm-give-up = ¿Te rindes? Contará como no resuelto.
do-another-puzzle = Otro acertijo
do-retry = Reintentar
do-solution = La solución
do-why = ¿Por qué no?
field-puzzles = Acertijos
field-solved = Resueltos

## Why a turn wins or fails
two-sentences = { $first } { $second }
step-of = { $words } ({ $at }/{ $total })
why-it-fails = { $turns ->
    [one] Así no ganas de inmediato. Mira por qué.
   *[other] Así no ganas en { $turns } turnos. Mira por qué.
}
how-it-is-won = { $turns ->
    [one] Así se gana de inmediato.
   *[other] Así se gana en { $turns } turnos.
}
solution-begins = Empieza tirando { $towards }. ¿Ves dónde va la ficha?
why-you-slide = Tiras { $towards }, con la ficha en la { $place }.
why-house-can = La casa aún puede tirar { $ways }
why-house-is-stuck = Tablero lleno y nada se junta: ¡ganas!
why-house-joins = La casa tira { $towards } y junta { $tile } con { $tile }.
why-house-uses-gap = La casa tira { $towards }, por el hueco que quedó.
why-you-are-stuck = Ahora eres tú quien no puede tirar.
why-out-of-turns = Se escapó, y ya no te quedan turnos.
moment-puzzle = { $turns ->
    [one] Tiraste { $played }. Así no ganas de inmediato.
   *[other] Tiraste { $played }. Así no ganas en { $turns } turnos.
}
debrief-puzzle-question = { $turns ->
    [one] Lo fallaron: { $missed }. ¿Con qué tiro se empieza para ganar en 1 turno?
   *[other] Lo fallaron: { $missed }. ¿Con qué tiro se empieza para ganar en { $turns } turnos?
}
debrief-puzzle-answer = Se gana tirando { $turn }.
debrief-usual-turn = Este fue el error más común del grupo.

## The daily puzzle
title-daily = Acertijo del día
menu-daily-streak = Acertijo del día · racha { $days }
menu-daily-solved = Acertijo del día: ¡listo! · { $days }
menu-daily-tried = Acertijo del día: ya jugado
daily-goal = { $turns ->
    [one] Acertijo del día, de { $game }: gana en 1 turno.
   *[other] Acertijo del día, de { $game }: gana en { $turns } turnos.
}
daily-solvers = Lo han resuelto hoy: { $count }
daily-solve-it = Resolverlo
daily-already-tried = Ya hiciste tu intento de hoy. Este es de práctica.
daily-tomorrow = Mañana hay uno nuevo.
daily-is-private = Una partida del acertijo del día solo la ve quien la jugó.
streak-is = { $days ->
    [one] Tu racha: 1 día.
   *[other] Tu racha: { $days } días.
}
streak-needs-account = Con tu cuenta, resolverlo cada día te da una racha.

## Practising mistakes
do-practise = Practicar
menu-mistakes = Practicar mis errores ({ $count })
title-mistake = Error { $at } de { $total }
question-intro = Aquí se complicó una partida. ¿Qué tiro la mantiene viva?
question-right = ¡Bien! Su probabilidad de aguantar es { $percent }%.
question-wrong = No: su probabilidad de aguantar es { $percent }%. Convenía tirar { $best }.
practice-done = Acertaste { $right } de { $asked }.
no-mistakes-due = Hoy no tienes errores que practicar.

## The guided first moves
do-guide = Guía
do-skip-guide = Saltar la guía
type-for-guide = Para ver unos tiros guiados, escribe: guía
title-guide = Primeros tiros, { $step } de { $steps }
guide-join = Cada tiro mueve todas las fichas. Tira para juntar el { $tile } con el { $tile }.
guide-not-joined = Están en la misma fila: prueba ← o →.
guide-joined = ¡Eso! Se juntaron en un { $tile } y quedó una casilla libre.
guide-room = Tras cada tiro sale una ficha nueva, y si no puedes tirar, pierdes. ¿Cuál es el tiro más seguro?
guide-room-again = Busca un tiro que deje fichas listas para juntarse. Prueba { $towards }.
guide-made-room = ¡Bien visto! Hiciste espacio y puedes seguir juntando.
guide-block = Aquí la ficha nueva la pones tú. Tira { $towards } { $arrow } y luego tapa el hueco.
guide-blocked = El tablero está lleno y no hay vecinas iguales, así que tu rival no puede tirar. Así se gana, y así se pierde.

## Home and progress
attempts-left = { $count ->
    [one] Te queda 1 intento
   *[other] Te quedan { $count } intentos
}
attempt-under-way = Tienes un intento a medias
exercises-left = { $count ->
    [one] Te falta 1 ejercicio
   *[other] Te faltan { $count } ejercicios
}
do-progress = Mi progreso
do-marks = Mis marcas
field-week = Semana
progress-is-empty = Juega un rescate o una carrera, y aquí verás qué tan seguido te equivocas.
progress-first-week = Te equivocas en el { $now }% de tus decisiones. Intenta bajarlo la próxima semana.
progress-better = Vas mejorando: bajaste del { $before }% de errores al { $now }%.
progress-not-better = Tus errores pasaron del { $before }% al { $now }%. Practicarlos ayuda a bajarlos.
mark-line = { $game }: { $mark }
mark-rating = rating { $rating }
mark-best = mejor puntaje { $score }
mark-beaten = victoria sobre { $house }

## On the desk
preset-puzzles-is = En vivo, de fácil a difícil
desk-progress = Su progreso
desk-mistakes-by-week = Errores por cada 100 decisiones, por semana. Menos es mejor.
desk-no-progress = Aún no hay decisiones. Aquí contará cada rescate o carrera que juegue.
desk-still-reviewing = Aún se están revisando sus partidas anteriores. Recarga para continuar.
desk-who-practises = Quién practica
desk-mistakes-practised = Errores practicados
desk-practised = { $count } de { $students } practicaron por su cuenta en los últimos siete días.
desk-nobody-practises = Nadie en los últimos siete días. Los acertijos y los errores por practicar están en el inicio de cada estudiante.
why-nothing-wins = Ya ningún turno gana a tiempo. Digamos que tiras { $towards }, con la ficha en la { $place }.
