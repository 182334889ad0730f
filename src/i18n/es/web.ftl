## The web scoreboard

web-join = Entra a jugar
web-windows = Pulsa la tecla Windows, escribe cmd y pulsa Enter. Luego escribe el comando de arriba.
web-macos = Pulsa Cmd + Espacio, escribe Terminal y pulsa Enter. Luego escribe el comando de arriba.
web-linux = Abre una terminal (Ctrl + Alt + T) y escribe el comando de arriba.
web-key-changed = ¿SSH dice REMOTE HOST IDENTIFICATION HAS CHANGED?
web-forget-key = Esa PC recuerda otro servidor en esta dirección. Si la huella del aviso es la de arriba, escribe esto y vuelve a intentarlo:
web-reconnecting = Sin conexión con el servidor. Reintentando…
web-to-front = Ir al inicio
web-replay = Ver
web-from-start = Desde el inicio
no-such-page = Esa página no existe.
too-many-streams = Hay demasiadas páginas en vivo abiertas. Inténtalo en un momento.
web-mistakes-at = Errores, por tiro:
web-no-mistakes = Sin errores.

## Playing in a browser

web-play-here = Jugar en el navegador
web-play-is-off = En este servidor no se juega desde el navegador. Entra con ssh.
web-needs-scripts = Para jugar aquí hace falta JavaScript. Actívalo, o entra con ssh.
web-offline = Sin conexión. Tu partida te espera; reconectando…
web-moved = Tu sesión siguió en otra pestaña.
web-full = El servidor está lleno. Inténtalo en un momento.
web-other-site = Esta conexión viene de otro sitio. Abre Recreo en su propia dirección.
web-unknown-host = Este servidor no se conoce como { $host }. Ábrelo por su dirección IP, o pon ese nombre en el ajuste public_address.
web-no-such-contest = No hay ningún concurso con ese nombre.
web-start-again = Volver a entrar
web-accept = Aceptar
web-rows = Filas
web-columns = Columnas
web-board = Tablero
web-empty-cell = vacía
web-how-to-move = Desliza el dedo sobre el tablero, o usa las flechas. Las cartas y las casillas se eligen tocándolas.
web-choose-file = Elige el archivo con la lista (.xlsx, .xls, .ods o .csv)
web-or-paste = O pega sus celdas, o escribe un nombre por línea
do-sheet = Hoja
tls-needs-both = Para HTTPS hacen falta los dos ajustes: tls_cert y tls_key.
tls-unusable = No se puede usar { $path } para HTTPS: { $cause }. Revisa que sea un archivo PEM, y que la llave sea la del certificado.
first-admin-link = O abre este enlace en el navegador de esta computadora: { $url }

## Passes

welcome-browser = Si tienes papeleta, escanea su código QR o escribe aquí tu pase. Si no, juega con el nombre que quieras.
ask-pass = Tu pase
ask-pass-or-login = Tu pase o tu usuario
pass-intro = El pase viene en tu papeleta, junto al código QR.
pass-unknown = Ese pase está mal escrito o ya no sirve. Son tres grupos de cuatro, junto al código QR. Tu docente puede darte uno nuevo.
pass-is-for-browser = Ese es tu pase para el navegador. Aquí escribe tu usuario.
pass-only-plays = Con un pase solo se puede jugar. Para eso, entra con tu contraseña.
pass-gives-way = Tu cuenta está abierta en otro lugar. Sal de ahí primero.
dismissed-pass = Tu pase ya no sirve. Pide uno nuevo a tu docente.
no-passwords-here = Esta conexión no es privada, así que aquí no se usan contraseñas. Los estudiantes entran con el pase de su papeleta; los docentes, desde la computadora del servidor, por HTTPS o con ssh.
pass-replaced = El pase anterior de { $login } ya no sirve. Entrégale el nuevo.
reset-removed-passes = { $removed } Su pase para el navegador tampoco sirve ya: imprime su papeleta de nuevo.
person-pass = Reponer su papeleta
field-pass = Pase
setting-remember = Recordarme en este dispositivo
setting-forget = Dejar de recordarme aquí
slip-scan = En un teléfono, escanea el código.
slip-browser = En un navegador: abre { $url } y escribe tu pase { $pass }
web-restarted = La conexión se cortó demasiado tiempo y tu sesión empezó de nuevo. Puede que tus últimos tiros no hayan contado.
web-which-contest = ¿El concurso de qué grupo?
web-signed-out = Cerraste la sesión en otra pestaña.
pass-as-printed = Escribe el pase tal como está impreso, con sus guiones.
web-blocked = El servidor responde, pero esta red o este navegador bloquea la conexión que se usa para jugar (WebSockets). Prueba con otra red, o avisa a tu docente.
web-too-old = Este navegador es demasiado antiguo para jugar aquí. Actualízalo o usa otro. En un iPhone se necesita iOS 15 o posterior.
web-every-row = Lista completa
web-contest-is-gone = Este concurso se borró.
web-latest-duels = Últimos duelos
tap-for-house = ¿Nadie llega? Puedes jugar contra la casa.
tap-for-challenge = { $challenge }
tap-for-next-contest = Ya abrió { $contest }. Ya puedes entrar.
guest-game-recorded = Te ausentaste demasiado y tu partida terminó. Quedó registrada como { $name }, con puntaje { $score }.
result-saved-as = Quedó guardado como { $name }.
round-calls = ¡Empezó la ronda { $round } de { $contest }! Regresa para jugarla.
contests-need-account = Los concursos son para los estudiantes de un grupo. Entra con tu cuenta para ver los tuyos.
