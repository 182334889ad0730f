## The ladder

exercise-count-empty-title = Cuenta las casillas vacías
exercise-count-empty-function = contar_vacias
exercise-count-empty-task = Una fila del tablero es una lista de 4 números, con 0 en las casillas vacías. Devuelve cuántas están vacías.
exercise-sum-tiles-title = Suma el puntaje
exercise-sum-tiles-function = sumar_fichas
exercise-sum-tiles-task = El tablero es una lista de 4 filas. En Desliza números, el puntaje es la suma de todas sus fichas. Devuélvelo.
exercise-move-row-title = Mueve una fila
exercise-move-row-function = mover_fila
exercise-move-row-task = Devuelve la fila tras un tiro a la izquierda en Desliza números. Recórrela de izquierda a derecha, desde la segunda casilla: cada ficha da un solo paso si la casilla de su izquierda ya quedó vacía, o se suma a ella si tiene el mismo número. Si no, se queda.
exercise-turn-board-title = Gira el tablero
exercise-turn-board-function = girar_tablero
exercise-turn-board-task = Devuelve un tablero nuevo, girado un cuarto de vuelta en el sentido del reloj: la fila de arriba pasa a ser la columna de la derecha.
exercise-move-board-title = Haz un tiro completo
exercise-move-board-function = mover_tablero
exercise-move-board-task = Devuelve el tablero de Desliza números tras un tiro "up" (arriba), "down" (abajo), "left" (izquierda) o "right" (derecha), sin ficha nueva. Pista: copia aquí tus dos funciones anteriores. Gira el tablero hasta que el tiro vaya a la izquierda, mueve cada fila y completa la vuelta.
exercise-null-move-title = Detecta un tiro nulo
exercise-null-move-function = es_tiro_nulo
exercise-null-move-task = Un tiro es nulo si deja el tablero igual. Devuelve verdadero si este tiro de Desliza números es nulo, y falso si no. Ojo: si tu función de mover cambia el tablero que recibe, dale una copia de cada fila.
exercise-game-over-title = Detecta el final
exercise-game-over-function = se_acabo
exercise-game-over-task = La partida se acaba cuando los cuatro tiros son nulos. Devuelve verdadero si ya se acabó, y falso si no.
exercise-row-2048-title = Una fila de 2048
exercise-row-2048-function = mover_fila_2048
exercise-row-2048-task = Devuelve la fila tras un tiro a la izquierda en 2048. Las fichas se deslizan hasta donde pueden. Dos vecinas iguales se suman, primero las que están más a la izquierda, y cada ficha se suma una sola vez.
exercise-points-2048-title = Los puntos de 2048
exercise-points-2048-function = puntos_2048
exercise-points-2048-task = En 2048, cada ficha que nace de una suma da tantos puntos como su número. Devuelve los que da esta fila en un tiro a la izquierda.
exercise-memory-size-title = Una mesa de Memorama
exercise-memory-size-function = es_mesa_valida
exercise-memory-size-task = Una mesa de Memorama tiene hasta 8 filas y hasta 10 columnas, y su número de cartas es par y al menos 10. Devuelve verdadero si la mesa cumple todo eso, y falso si no.
exercise-memory-turn-title = Un turno de Memorama
exercise-memory-turn-function = puntos_del_turno
exercise-memory-turn-task = Recibes el número de cada carta, las posiciones que ya se habían visto y las dos que se voltean, contadas desde 0. Devuelve 100 si son pareja. Si no, devuelve -25 si ya se había visto la segunda carta o la pareja de la primera, y 0 en otro caso.
exercise-winning-turn-title = Gana un duelo
exercise-winning-turn-function = tiro_ganador
exercise-winning-turn-task = En un duelo de Desliza números haces un tiro que no sea nulo y pones un 1 en una casilla vacía. Ganas si tu rival ya no puede tirar. Prueba "up", "down", "left" y "right", en ese orden, y devuelve el primero con el que ganas, o "none" si no hay.

## Their parameters' names in a program

parameter-row = fila
parameter-board = tablero
parameter-direction = direccion
parameter-rows = filas
parameter-columns = columnas
parameter-cards = cartas
parameter-seen = vistas
parameter-first = primera
parameter-second = segunda
exercise-win-in-two-title = Gana en dos turnos
exercise-win-in-two-function = gana_en_dos
exercise-win-in-two-task = Es un acertijo de nivel 2. Un turno gana en dos si, después de él, todos los turnos de tu rival te dejan ganar de inmediato, o no tiene ninguno. Prueba "up", "down", "left" y "right", en ese orden, y devuelve el primero con el que empieza un turno así, o "none".
exercise-whole-game-title = El juego completo
exercise-whole-game-function = principal
exercise-whole-game-task = Escribe el programa de la tarea, desliza_numeros.py, en un solo archivo. La opción 1 de su menú es jugar. Muestra el tablero, lee un tiro (A, B, I o D) y termina con el puntaje cuando ya no hay tiros. Los textos son tuyos. Este revisor lo juega, y pasar es entregarlo.
