## What a starter says in its comments. Java on Windows can't read a capital with an accent there, nor curly quotes.

starter-heading = Ejercicio { $number } de { $total }: { $title }
starter-example = Por ejemplo:
starter-to-check = Para revisar tu función, ejecuta este archivo:
starter-write-here = Escribe tu código aquí.
starter-java-equals = En Java, compara los textos con equals y no con ==: por ejemplo, texto.equals("left").
starter-token = Pega tu token entre las comillas, para que cuente a tu nombre. Se crea en Recreo, en Programar.
starter-the-rest = Lo que sigue se comunica con Recreo. No necesitas leerlo ni cambiarlo.
starter-bot-title = Un bot que juega
starter-bot-task = Recreo llama a tu función en cada turno, con el tablero y el nombre del juego. Al principio tira al azar: haz que juegue mejor.
starter-bot-ideas = Primera idea: copia tus funciones de mover y elige el primer tiro que no sea nulo entre "left", "down", "right" y "up". Segunda: para cada tiro que no sea nulo, prueba también el siguiente, y quédate con el que pueda dejar más casillas vacías.
starter-bot-returns = Devuelve "up", "down", "left" o "right". El juego es "desliza" o "2048".
starter-flip-returns = Solo en Memorama: devuelve la fila y la columna de una carta, desde 0. En la mesa, 0 es una carta boca abajo y -1 una que ya salió.
starter-duel-title = Un bot para duelos
starter-duel-task = En tu turno haces un tiro y pones la ficha nueva en una casilla vacía. Pierde quien no puede tirar. Vence a los cinco jugadores de la casa, uno por uno.
starter-duel-ideas = Primera idea: si un turno gana, hazlo. Segunda: evita los turnos tras los que tu rival gana. Tercera: repite ese razonamiento con recursión, varios turnos adelante. La ficha nueva es un 1 en "desliza" y un 2 en "2048".
starter-duel-returns = Devuelve el tiro, y la fila y la columna de la ficha nueva, desde 0.
starter-run-once = juega una partida
starter-run-many = juega 20 y da el promedio
starter-run-contest = entra en un concurso
starter-run-climb = reta a la casa, nivel por nivel
starter-run-against = reta a un solo rival

## Names in its code

starter-choose = elegir
starter-flip = voltear
starter-game = juego
starter-turn = Turno
starter-column = columna

## What it prints. It fills in each %s itself, and a Windows console may have only Latin-1.

starter-no-ssh = No encontré el programa ssh. En Windows, agrega "Cliente OpenSSH" en Características opcionales.
starter-no-server = No pude conectarme con Recreo. Revisa tu red, y pregunta si el servidor está encendido. Si cambió de dirección, descarga de nuevo este archivo y copia ahí tu función.
starter-cut-off = Se cortó la conexión. Ejecútalo de nuevo.
starter-at-line = En la línea %s:
starter-hint-index = Pediste una posición que no existe. En una lista de 4, van de 0 a 3: revisa dónde empieza y dónde termina tu ciclo.
starter-hint-name = Ese nombre aún no existe ahí. Revisa cómo está escrito. Si es de otro ejercicio, copia esa función en este archivo.
starter-hint-type = Usaste un valor como si fuera de otro tipo: por ejemplo, una lista como número. Imprímelo con print para ver qué es.
starter-hint-null = Usaste un arreglo o un objeto que aún no creaste con new.
starter-hint-recursion = Tu función se llama a sí misma sin parar. Necesita un caso en el que termine.
starter-hint-changed = Tu función modificó el tablero que recibió. Para conservarlo como estaba, cópialo fila por fila: con = solo le das otro nombre. Usa %s
starter-hint-loop = Ahí seguía tras 3 segundos. Si es un ciclo while, revisa que su condición cambie en cada vuelta.
starter-next = Sigue: %s. Abre %s, que ya está en esta carpeta.
starter-waiting = Sigo esperando...
starter-failed-on = Tu función no dio respuesta en este tablero:
starter-not-a-move = Tu función devolvió %s, que no es una jugada. El comentario de la función dice qué debe devolver.
starter-refused = Tu función eligió %s, que aquí es nulo o no se permite. Hice otra jugada por ti, y sigo.
starter-refused-count = Jugadas que hice por ti: %s
starter-score = Puntaje: %s
starter-mean = Promedio: %s
starter-against = Contra %s:
starter-won = ¡Ganaste!
starter-drew = Empate.
starter-lost = Perdiste.
starter-climbed = ¡Venciste a los cinco!
starter-no-program = No encontré el programa %s. Escribe su ruta completa.
starter-hint-input = Tu función no debe leer del teclado: los datos le llegan en sus parámetros.
starter-hint-unset = Dale un valor inicial a esa variable antes de usarla: por ejemplo, 0 antes del ciclo.
starter-keep-name = No encuentro la función %s. Vuelve a ponerle ese nombre.
starter-other-file = Este concurso se juega con otro archivo: %s. Aún no entras en él.
starter-run-puzzle = resuelve un acertijo
starter-starts-here = Estas dos líneas ponen en marcha la conexión con Recreo. Déjalas como están.
starter-sends-code = Cada vez se envía tu código con su resultado, para que lo lea tu docente. Tu token no se incluye.
starter-to-hand-in = Pon este archivo junto a tu programa. Para revisarlo y entregarlo, ejecuta:
starter-no-file = No encuentro el archivo %s. Ponlo en esta carpeta, o escribe su ruta.
starter-checking = Jugando con tu programa...
starter-last-printed = Lo último que imprimió:
starter-refused-in-contest = Tu función eligió %s, que es nulo o no se permite aquí. En un concurso, eso termina la partida.
