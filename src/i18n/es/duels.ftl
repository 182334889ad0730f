## The rules

mode-duel = Duelo
mode-duel-rewards = Duelo: torneo de uno contra uno, sin eliminación. Premia anticipar al rival.
how-to-duel-tiles = Dos jugadores, un tablero. En tu turno tiras, y luego pones el { $tile } nuevo en la casilla libre que quieras. Pierde quien no pueda tirar, o a quien se le acabe el reloj.
how-to-duel-cards = Dos jugadores, una mesa. En tu turno volteas dos cartas; si son par, vuelves a jugar. Gana quien junte más pares. Pierdes si se acaba tu reloj.
foul-needs-turn = En un duelo, cada tiro lleva su ficha nueva: turn up|down|left|right FILA COLUMNA
foul-off-board = Esa casilla está fuera del tablero.
foul-taken = Esa casilla está ocupada. Elige una libre.
foul-out-of-turn = Todavía no es tu turno.
foul-too-soon = Espera a que las cartas se tapen.

## The coach

turn-words = { $towards }, con la ficha en la { $place }
turn-wins-at-once = Tirar { $turn }, gana de inmediato.
turn-forces-a-win = Tirar { $turn }, gana al turno siguiente, haga lo que haga el rival.
turn-loses-at-once = Tirar { $turn }, deja que el rival gane de inmediato.
turn-allows-a-win = Tirar { $turn }, deja que el rival gane en dos turnos.
turn-holds = Tirar { $turn }, deja el duelo abierto.
line-own-turn = Tiro { $turn }.
line-reply = El rival responde { $turn }.
line-no-move-left = { $turn } Ya no hay tiro posible.

## Finding an opponent

against-whom = ¿Contra quién juegas?
with-anyone = Contra quien quiera jugar
with-someone = Retar a alguien
with-the-house = Contra la casa
waiting-for = Retaste a { $name }. Esperando su respuesta…
waiting-for-anyone = Esperando a que alguien más quiera un duelo…
press-for-house = ¿Nadie llega? Pulsa C para jugar contra la casa.
nobody-came = Nadie más pidió ese duelo en un minuto. Pídelo otra vez, o juega contra la casa: against=house1
nobody-is-free = Nadie está libre ahora. Aquí aparecerá quien llegue.
rival-free = libre
rival-wants = espera rival: { $game }
rival-unavailable = ya no está libre
rival-is-busy = { $name } está en una partida o en un concurso. Inténtalo cuando termine.
takes-no-challenges = { $name } no recibe retos. Elige a otra persona.
challenge-too-soon = { $minutes ->
    [one] Podrás volver a retar a { $name } en { $minutes } minuto.
   *[other] Podrás volver a retar a { $name } en { $minutes } minutos.
}
challenge-declined = { $name } no aceptó el reto.
challenge-unanswered = { $name } no respondió al reto.
challenge-is-gone = Ese reto ya se retiró.
challenges-you = ¡{ $name } te reta! · { $game }
press-for-challenge = { $challenge } · Pulsa X
do-see-challenge = Ver reto
title-challenge = Un reto
challenge-accept = Aceptar
challenge-decline = Ahora no
challenge-no-more = No recibir más retos
challenges-are-off = Ya no recibirás retos. Puedes cambiarlo en Ajustes.
setting-challenges-on = Retos: los recibo
setting-challenges-off = Retos: no los recibo
against-needs-duel = Solo un duelo tiene rival. Agrega el modo duel.
seed-needs-house = Un duelo con semilla es práctica contra la casa. Elige como rival de house1 a house5.
duel-offline = Sin servidor solo se juega contra la casa. Agrega against=house1, hasta house5.
bots-duel-with-tiles = Los bots solo juegan duelos de Desliza números y de 2048.

## The house

ladder-intro = Cinco bots, cada uno más fuerte que el anterior. ¿Hasta cuál llegas?
ladder-beaten = Bot más fuerte vencido: { $house }
ladder-beaten-by-bot = Su bot venció a: { $house }
house-beaten = { $house } *
skill-random = al azar
skill-sees = { $turns ->
    [one] ve { $turns } turno
   *[other] ve { $turns } turnos
}
skill-little = recuerda poco
skill-some = recuerda algo
skill-much = recuerda mucho
skill-all = recuerda todo

## At the board

person-name = { $name }
bot-name = { $name } (bot)
you-are = { $name } (tú)
versus = { $first } vs { $second }
your-turn = ¡Tu turno!
turn-of = Turno de { $name }
no-pair = No son par
is-away = sin conexión
pairs-held = { $pairs ->
    [one] { $pairs } par
   *[other] { $pairs } pares
}
points-earned = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
rule-of-tiles = Tira, y luego pon la ficha nueva. Pierde quien no pueda tirar.
rule-of-cards = Voltea dos cartas. Un par da otro turno, y gana quien junte más.
place-the-tile = ¿Dónde pones el { $tile }? Busca dejar a tu rival sin tiro.
rival-moved = { $name } tiró { $towards } { $arrow } y puso la ficha en la { $place }.
rival-matched = { $name } encontró un par.
rival-missed = { $name } falló.
you-matched = ¡Par! Vuelves a jugar.
you-missed = Fallaste.
rival-is-away = Tu rival se desconectó. Pierde si su reloj se acaba antes de que vuelva.
late-duel = Por llegar tarde juegas contra la casa, por 1 punto como máximo. Para ganarlo, juega al menos dos turnos.
key-place = Poner ficha
do-take-back = Deshacer
do-resign = Rendirse
confirm-resign = ¿Te rindes? Perderás este duelo.
prompt-tile = Fila y columna de la ficha nueva (por ejemplo 2 3), «deshacer», o [S]alir:
prompt-wait = Espera tu turno, o escribe S para rendirte.
empty-cells = Casillas libres: { $cells }
duel-resumed = Vuelves a tu duelo.
duel-goes-on = Tu duelo sigue, y el reloj corre
duel-kept = Tu duelo sigue y el reloj corre. Vuelve a entrar con el mismo nombre para retomarlo.

## The result

duel-over = Fin del duelo
you-won = ¡Ganaste!
you-lost = Perdiste
you-drew = Empate
won-by-blocking = Ganó { $winner }: { $loser } se quedó sin tiro.
won-on-pairs = Ganó { $winner }, con más pares.
won-on-time = Ganó { $winner }: a { $loser } se le acabó el tiempo.
won-by-resignation = Ganó { $winner }: { $loser } abandonó.
draw-by-turns = Empate: nadie ganó en { $turns } turnos.
draw-stopped = Empate: el duelo se detuvo antes del final.
do-rematch = Revancha
do-next-house = Siguiente bot
moment-turn = Se jugó: { $played } Mejor: { $best }
moment-of-player = { $player }, tiro { $number }

## Ratings

do-ratings = Ratings
fact-rating = Rating
all-games = Todos
profile-rating = { $duels ->
    [one] Rating: { $rating }, tras { $duels } duelo
   *[other] Rating: { $rating }, tras { $duels } duelos
}
ratings-of-people = Cuentan los duelos entre dos estudiantes con cuenta. Se empieza en 1500.
ratings-of-bots = Cuentan los duelos entre los bots de dos estudiantes. Se empieza en 1500.
duels-have-ratings = Los duelos no tienen tabla de puntajes, sino ratings. Usa el comando: ratings

## Tournaments

title-duels = Duelos de esta ronda
lane-opponents = Rivales
score-and-opponents = { $score } · rivales { $points }
stay-to-be-paired = Quédate en esta pantalla para tener rival en la próxima ronda.
wait-for-next-round = Esta ronda está por terminar.
confirm-end-duels = ¿Terminar la ronda ahora? Los duelos en curso quedan en empate.
duels-are-live = Un torneo de duelos se juega en vivo. Dale una duración en vez de una fecha de cierre.
contest-has-no-pairings = «{ $contest }» no es un torneo de duelos, así que no tiene emparejamientos.
debrief-not-of-duels = Cada duelo siguió su propio camino, así que no hay repaso en grupo. Cada estudiante puede ver al entrenador.
