## Modes

mode-race = Carrera
mode-rescue = Rescate
game-in-mode = { $mode } · { $game }
mode-race-rewards = Carrera: el juego completo. Contra el reloj, premia la rapidez.
mode-rescue-rewards = Rescate: salvar un tablero casi lleno. Premia pensar cada tiro.

## Moves, and lines of play

direction-up = Arriba
towards-up = hacia arriba
direction-down = Abajo
towards-down = hacia abajo
direction-left = Izquierda
towards-left = a la izquierda
direction-right = Derecha
towards-right = a la derecha
cell-at = fila { $row }, columna { $col }
line-saved = Así se puede salvar, tirando { $towards }.
line-stuck = Así se puede perder, tirando { $towards }.
line-flip = Al voltear la carta de la { $card }:
line-so-far = Tiros: { $moves }
line-saved-end = { $moves } y el juego sigue.
line-stuck-end = { $moves } y ya no hay tiro posible.

## The debrief

debrief-step = Repaso: posición { $number } de { $total }
debrief-question = { $games ->
    [one] Aquí hubo un error en { $games } partida. ¿Hacia dónde conviene tirar?
   *[other] Aquí hubo un error en { $games } partidas. ¿Hacia dónde conviene tirar?
}
debrief-answer = Convenía tirar { $best }. Cada porcentaje es la probabilidad de aguantar 5 tiros más.
debrief-votes = { $votes ->
    [one] { $votes } voto
   *[other] { $votes } votos
}
vote-is-closed = La votación ya cerró.
vote-is-null = Ese tiro no mueve nada. Vota por otro.
do-end-debrief = Terminar repaso
do-next-position = Siguiente posición
do-show-answer = Ver respuesta
press-for-debrief = Pulsa D para repasar los errores con tu grupo.
do-debrief = Repaso
vote-taken = Tu voto quedó registrado. Puedes cambiarlo hasta que cierre la votación.
key-vote = Votar
debrief-needs-end = El repaso muestra tableros del concurso. Termínalo primero.
debrief-needs-reveal = La tabla sigue congelada. Revélala antes del repaso.
debrief-needs-tiles = En Memorama cada quien tuvo sus propias cartas, así que no hay repaso en grupo. Cada estudiante puede ver al entrenador.
debrief-has-nothing = El entrenador no encontró errores en este concurso, así que no hay nada que repasar.
done-debrief = El repaso empezó, y tu grupo ya puede votar. Para mostrar la respuesta, y luego la siguiente posición: contest next { $quoted }

## The coach

review-after-round = Podrás repasar esta partida cuando la ronda termine para todos.
coach-summary = Decisiones: { $decisions } · Errores: { $mistakes }
how-to-rescue = Empiezas con el tablero casi lleno, y debes aguantar { $moves } tiros. Dos fichas iguales se unen, y tras cada tiro aparece otra. Cada tiro vale un punto; si llegas al final, cada casilla libre vale otro. Pensar rinde más que correr.
tile-joined = Se formó un { $tile } en la { $place }.
tile-new = Apareció un { $tile } en la { $place }.
rescue-goal = Aguanta { $moves } tiros sin atorarte, y deja libres las casillas que puedas.
rescue-saved = { $cells ->
    [one] ¡Rescatado! { $moves } tiros + { $cells } casilla.
   *[other] ¡Rescatado! { $moves } tiros + { $cells } casillas.
}
rescue-lost = Hiciste { $moves } de los { $goal } tiros.
rescue-stuck = Tablero atorado en el tiro { $moves }.
fact-moves-left = Tiros restantes
fact-board = Tablero
fact-total = Tu total
fact-mistakes = Errores
coach-by-command = Para ver qué dice el entrenador, usa el comando: review { $play }
do-coach = Entrenador
key-other-mistake = Otro error
do-see-better = Ver el mejor
do-see-played = Ver el jugado
do-try = Intentar
do-try-again = Otra vez
do-next-mistake = Ir al error
do-next-board = Siguiente tablero
press-for-next-board = Pulsa N para el siguiente tablero.
press-for-coach = Pulsa E para repasar con el entrenador.
coach-no-decisions = No hubo momentos críticos: ningún tiro era mucho mejor que otro.
coach-no-mistakes = { $decisions ->
    [one] ¡Sin errores! Hubo { $decisions } decisión difícil, y fue buena.
   *[other] ¡Sin errores! Hubo { $decisions } decisiones difíciles, y todas fueron buenas.
}
title-moment = Error { $at } de { $total } · { $place }
moment-move = tiro { $number }
moment-of-game = tablero { $game }, tiro { $number }
moment-slide = Tirar { $played } dejó { $low }% de probabilidad de aguantar 5 tiros más. Tirar { $best } dejaba { $high }%.
moment-forgot-partner = Se volteó la carta de la { $played }, pero la pareja ya se había visto en la { $best } (marcada). Las cartas ya vistas están boca arriba.
moment-seen-card = Se volteó la carta de la { $played }, que ya se había visto y no era la pareja. Convenía una nueva, como la de la { $best } (marcada).
note-best = el mejor
note-played = el que se jugó
note-voted = tu voto
note-null = no mueve nada
title-line = Qué podía pasar · paso { $at } de { $total }
line-begin = Avanza para ver cada tiro.
title-try = Otro intento · práctica
try-tiles = Aguanta { $moves } tiros desde aquí. Es práctica: no cuenta.
try-cards = Voltea la segunda carta y sigue. Es práctica: no cuenta.
try-best = ¡Ese era el mejor tiro! Deja { $percent }% de probabilidad. Sigue.
try-worse = Tu primer tiro deja { $percent }% de probabilidad; el mejor, { $best }%.
try-saved = ¡Lo lograste!
try-stuck = Ya no hay tiro posible.
replay-mistake = ¡Error! Había un tiro mejor.
trend-first = Buenas decisiones: { $lately }%
trend-rising = Buenas decisiones: { $lately }%, y subiendo (antes, { $before }%)
trend-falling = Buenas decisiones: { $lately }%, y bajando (antes, { $before }%)
trend-steady = Buenas decisiones: { $lately }%, igual que antes
title-round-begun = ¡Empezó la ronda!
round-begun = La ronda ya empezó, y el reloj corre. Tu tablero te espera.
use-arrows = Aquí se mueve con las flechas.
