## Starting
serving-already = Recreo ya está en marcha. Su mesa docente: { $url }
no-browser = No se pudo abrir un navegador. Abre esta dirección en uno: { $url }
window-stays = Recreo no está en marcha en esta ventana. Sus ajustes, como ssh = "2223" o web = "8081" para usar otro puerto, van en { $path }. Presiona Enter para cerrar.
serving-local-web = En un contenedor, ese enlace necesita la opción: -p 127.0.0.1:{ $port }:{ $port }
serving-domain-desk = La mesa docente, desde cualquier lugar: { $url }
first-admin-from-afar = Este servidor aún no tiene administrador. Este enlace crea uno, dura { $minutes } minutos, y el comando «recreo desk» lo muestra de nuevo: { $url }
desk-link-makes-admin = Sirve para crear al primer administrador, en los próximos { $minutes } minutos.
desk-link-needs-login = Para un enlace que entre sin contraseña, indica el usuario: desk USUARIO
awake-because = Un grupo está jugando

## A laptop that moves
slip-moved = Si la dirección no responde, usa la del proyector. Tu código y tu pase siguen sirviendo.
slip-moved-by-name = Si la dirección no responde, escribe «{ $command }» o usa la del proyector. Tu código y tu pase siguen sirviendo.
desk-slips-outdated = Los códigos QR impresos llevan a { $printed }, pero esta computadora ahora está en { $current }. Las papeletas siguen sirviendo: basta escanear el QR del proyector y escribir el pase.
desk-print-again = Reimprimir las de { $class }
homework-only-at-school = Solo se llega a este servidor desde su propia red, y solo mientras está encendido. Para hacer la tarea desde casa necesita un nombre en internet: consulta «Un servidor para las tareas» en la documentación.

## HTTPS
domain-needs-web = Un dominio necesita la web, que está apagada. Para servir solo HTTPS, usa web = "127.0.0.1:8080".
domain-with-other-https = Con domain, Recreo obtiene su propio certificado. Quita domain, o bien quita tls_cert, tls_key y https_proxy.
https-port-unusable = No se puede atender HTTPS en { $address } ({ $cause }). Detén el programa que tiene ese puerto, o ejecuta Recreo con el servicio de su paquete, que sí puede usarlo. Luego reinicia.
acme-awaited = Aún no hay certificado. El servidor en marcha lo solicita, y suele tardar menos de un minuto.
acme-name-unknown = El nombre { $domain } aún no está en el DNS. Agrega un registro A con la dirección de este servidor, y el certificado llegará solo.
acme-no-answer = La autoridad de certificados no respondió ({ $cause }). Revisa que este servidor tenga salida a internet, y el ajuste acme_directory.
acme-not-reached = La autoridad de certificados no pudo llegar a este servidor en { $domain } ({ $cause }). Revisa que el nombre apunte aquí y que el puerto 443 esté abierto a internet.
acme-refused = La autoridad de certificados rechazó la solicitud ({ $cause }).
acme-root-unusable = No se puede usar el archivo de acme_root ({ $cause }). Debe ser un certificado en PEM.
acme-tries-again = { $cause } Próximo intento: { $at }.
desk-https-trouble = HTTPS necesita atención. { $cause }

## Students can't connect
connect-title = No se pueden conectar
connect-none = Ningún otro equipo ha llegado a este servidor
connect-none-how = Es así desde { $since }. Prueba la dirección desde tu teléfono, en el wifi de los estudiantes. Esta página lo nota al momento.
connect-some = Otros equipos ya llegaron a este servidor
connect-last-ssh = El último desde una terminal: { $at }
connect-last-web = El último desde un navegador: { $at }
connect-nobody = ninguno aún
connect-addresses = Direcciones para probar
connect-by-name = Por nombre, que sirve aunque cambie la dirección, si la red lo permite:
connect-other-address = Esta computadora también está en otra red:
connect-causes = Causas probables, en orden
cause-loopback = Recreo solo atiende a esta computadora
cause-loopback-how = Su ajuste ssh, o --ssh, indica una dirección local. Quita ese ajuste y el de web, y vuelve a iniciar Recreo.
cause-offline = Esta computadora no está en ninguna red
cause-offline-how = Conéctate al wifi de los estudiantes, o enchufa el cable. La dirección nueva aparece sola.
cause-https = HTTPS necesita atención
cause-moved = Las papeletas tienen una dirección anterior
cause-moved-how = Proyecta la página del grupo, que siempre tiene la dirección actual. El código y el pase de cada papeleta siguen sirviendo ahí.
cause-firewall = El firewall de esta computadora no los deja entrar
firewall-windows-open = Presiona la tecla Windows, escribe «firewall» y abre «Permitir una aplicación a través de Firewall de Windows».
firewall-windows-tick = Elige «Cambiar la configuración», busca recreo y marca «Privada» y «Pública». Si no aparece, agrega recreo.exe con «Permitir otra aplicación».
firewall-windows-else = Hace falta una cuenta de administrador. El antivirus puede tener su propio firewall.
firewall-macos-open = Abre Configuración del Sistema, y luego Red, Firewall y Opciones.
firewall-macos-allow = Desactiva «Bloquear todas las conexiones entrantes» y permite las de recreo.
firewall-linux = Con ufw, ejecuta esto. Con otro firewall, abre los mismos puertos.
cause-ssh-port = Los navegadores llegan, pero nadie por el puerto { $port }
cause-ssh-port-how = Puede que la red de la escuela lo bloquee, o que las PC no tengan ssh. Se puede jugar en el navegador con la misma papeleta.
cause-other-network = Están en otra red
cause-other-network-how = Cada equipo debe estar en el mismo wifi o cable que esta computadora. Apaga los datos móviles de los teléfonos y cualquier VPN, también aquí.
cause-isolation = El wifi separa a los equipos entre sí
cause-isolation-how = Es común en redes de invitados y de campus. Usa el cable del laboratorio, un router propio o el punto de acceso de un teléfono. No hace falta internet.
cause-provider = El firewall del proveedor o de la escuela no los deja entrar
cause-provider-how = Abre los puertos TCP { $ports } en el panel del proveedor, y revisa que el nombre apunte a este servidor.
cause-typing = La dirección se escribió mal
cause-typing-how = Hay que escribirla tal cual, con su puerto si lo tiene, en la barra de direcciones y no en el buscador. Escanear el QR evita el error.
cause-host-key = SSH avisa que el servidor cambió
cause-host-key-how = Esa PC recuerda otro servidor en esta dirección. Si el aviso muestra { $fingerprint }, escribe esto ahí y vuelve a intentarlo:
