## Serving

serving =
    Recreo está listo. Para jugar, escribe en una terminal:

    { "    " }{ $command }

    La primera vez, SSH pregunta si quieres continuar: responde yes.
    Huella: { $fingerprint }
serving-web = Marcador web: { $url }
serving-data =
    Datos: { $path }
    Zona horaria: { $zone }
first-admin-code =
    Aún nadie administra este servidor. Conéctate con el comando de arriba y, cuando
    pida tu nombre, escribe este código de un solo uso. Dura { $minutes } minutos, y
    cada arranque da uno nuevo:

    { "    " }{ $code }
few-open-files = Aviso: el sistema solo permite { $limit } archivos abiertos, así que caben menos conexiones que las configuradas. Sube el límite con ulimit -n o LimitNOFILE.
serving-stop = Deja esta ventana abierta. Al cerrarla, o con Ctrl+C, se guarda todo y se apaga el servidor.
stopped = Servidor apagado. Todo quedó guardado.
stopped-unsaved = No se pudieron guardar los últimos cambios. { $cause }
port-taken = El puerto { $port } ya está en uso. Cierra el programa que lo usa, o elige otro con: { $flag } { $other }
port-forbidden = El sistema no permite usar el puerto { $port }. Elige uno mayor que 1023 con { $flag }.
address-unusable = No se puede escuchar en { $address } ({ $cause }). Usa una dirección de esta máquina, o 0.0.0.0, con { $flag }.
already-serving = Ya hay un servidor de Recreo en marcha con la carpeta { $path }. Apágalo, o usa otra carpeta con --data.
folder-busy = Otro comando de Recreo tiene ocupada la carpeta { $path }. Espera a que termine o ciérralo.
server-went-away = El servidor se apagó antes de responder. Repite el comando.
system-refused = El sistema no dio un recurso necesario: { $cause }

## Files

no-data-folder = No encuentro tu carpeta de datos. Indica una con --data.
folder-unusable = No se puede usar la carpeta de datos { $path } ({ $cause }). Revisa sus permisos y el espacio en disco, o elige otra con --data.
file-unreadable = No se puede leer { $path } ({ $cause }). Revisa la ruta y los permisos.
file-unwritable = No se puede escribir { $path } ({ $cause }). Revisa la ruta, los permisos y el espacio en disco.
host-key-unusable = No se puede leer la llave del servidor, { $path } ({ $cause }). Restaura un respaldo, o bórrala para crear otra; en ese caso cada PC avisará que la llave cambió.
config-invalid = Hay un error en { $path }, { $cause }
config-unknown-key = línea { $line }: «{ $text }» no es un ajuste conocido. Ahí pueden ir: { $known }.
config-bad-value = línea { $line }: «{ $text }» no es válido ({ $cause }).
storage-failed = No se pudo usar la base de datos ({ $cause }). Revisa que haya espacio en disco y que ningún otro programa la tenga abierta.
database-damaged = La base de datos { $path } está dañada ({ $cause }) y no se tocó. Recupera un respaldo con: recreo restore ARCHIVO (los diarios están en la subcarpeta backups).
database-newer = La base de datos { $path } es de una versión más nueva de Recreo (formato { $found }; esta llega al { $known }) y no se tocó. Actualiza Recreo, o recupera un respaldo anterior con: recreo restore ARCHIVO
database-foreign = { $path } no es una base de datos de Recreo y no se tocó. Muévela, o usa otra carpeta con --data.

## Backups

done-backup = Respaldo guardado en { $path }. Incluye la llave del servidor y datos personales: guárdalo en un lugar privado.
backup-interrupted = El respaldo se interrumpió y no se guardó ninguna copia. Repite el comando.
backup-would-overwrite = { $path } ya existe y no es un respaldo de Recreo. Elige otro nombre de archivo.
done-restore = Respaldo restaurado en { $path }.
done-restore-kept = Lo que había antes quedó en { $path }.
restore-not-a-backup = { $path } no es un respaldo de Recreo, o está dañado. Usa uno hecho con recreo backup, o de la subcarpeta backups.
restore-while-serving = El servidor está en marcha con esa carpeta. Apágalo antes de restaurar.

## The doctor

doctor-fault = FALLA  { $cause }
doctor-folder = bien   Hay permiso para usar la carpeta de datos, { $path }
doctor-running = bien   El servidor está en marcha.
doctor-not-running = aviso  El servidor no está en marcha, así que nadie puede conectarse. Inícialo con: recreo serve
doctor-port-free = bien   El puerto { $port } está libre.
doctor-storage-works = bien   La base de datos guarda los puntajes: { $path }
doctor-clock = aviso  Para el servidor son las { $now } ({ $zone }). Si no es así, corrige el reloj o el ajuste time_zone.
doctor-clock-behind = FALLA  El reloj marca { $now }, pero hay una partida del { $latest }. Corrige el reloj de esta máquina.
doctor-https = bien   HTTPS tiene certificado hasta el { $until }.
doctor-https-expired = FALLA  El certificado de HTTPS venció el { $at }. Reemplaza sus archivos.
doctor-https-fails = FALLA  HTTPS: { $cause }
doctor-reached = bien   Otro equipo llegó a este servidor por última vez el { $at }.
doctor-address = aviso  Prueba desde una PC del salón: { $command }
doctor-other-address = aviso  Si esa no responde, prueba: { $command }
doctor-firewall = aviso  Si se agota el tiempo, permite el puerto TCP { $port } en el firewall, y revisa que el Wi-Fi no aísle a los equipos entre sí.

## The demo

demo-intro = Demostración con un grupo inventado, en una carpeta temporal. En otra terminal: { $command }
demo-web = En un navegador: { $url }
demo-over = Fin de la demostración. Tus datos no se tocaron.
doctor-loopback = aviso  Solo se puede entrar desde esta máquina ({ $command }). Para el salón, escucha en 0.0.0.0 con --ssh o el ajuste ssh.
no-school-here = No hay datos de ninguna escuela en { $path }. Indica la carpeta correcta con --data, o empieza con: recreo serve
database-missing = La base de datos { $path } falta o está vacía, pero esta carpeta tiene respaldos. Recupera el más reciente con:
    recreo restore "{ $backup }"
    Si quieres empezar de cero, usa otra carpeta con --data.
database-read-only = Recreo no puede escribir en: { $files }. Dale permiso de escritura a este usuario y repite el comando.
database-removed = La base de datos { $path } se quitó con el servidor en marcha. Déjalo encendido hasta que guarde una copia.
database-rescued = La base de datos { $path } se quitó con el servidor en marcha, y se guardó una copia. Con el servidor detenido, ejecuta: recreo restore "{ $copy }"
database-overwritten = Se copió otro archivo encima de { $path } con el servidor en marcha. El próximo arranque usará ese archivo. Lo anterior está en la subcarpeta backups, hasta su último respaldo.
stopped-put-by = { $cause } Los últimos cambios están a salvo en { $path } y el próximo arranque los incorpora.
stopped-without-backup = Falló el respaldo de hoy. { $cause }
backup-failed = No se guardó ningún respaldo. { $cause }
backup-of-another-school = { $path } es un respaldo de una escuela distinta de la que está en { $folder }. Elige otro nombre de archivo o revisa --data.
backup-is-later = { $path } tiene datos más recientes que { $folder }. Elige otro nombre de archivo.
done-restore-settings = Este servidor conserva sus propias direcciones y certificados. Los ajustes del respaldo quedaron en { $path }.
backup-age-never = Todavía no hay ningún respaldo.
backup-age-minutes = El último respaldo bueno es de hace { $count } min.
backup-age-hours = El último respaldo bueno es de hace { $count } h.
backup-age-days = El último respaldo bueno es de hace { $count } días.
backups-are-failing = Los respaldos están fallando. { $age } En el servidor, ejecuta: recreo doctor
doctor-backups = bien   { $age }
doctor-backups-fail = FALLA  { $cause } { $age }
doctor-no-school = aviso  No hay datos de ninguna escuela en { $path }. El primer recreo serve los crea.
config-overridden = El archivo indicado con --config o RECREO_CONFIG tiene prioridad sobre estos ajustes del recreo.toml de la carpeta de datos: { $keys }.
zone-unknown = No se conoce la zona horaria TZ={ $zone }. Usa un nombre como America/Mexico_City, en TZ o como time_zone en recreo.toml.
serving-desk = La mesa docente, en esta computadora: { $url }
demo-given-names = Abril Bruno Camila Dante Elena Fermín Gala Hugo Inés Joel Karla Lucas Maya Néstor Olivia Pablo Renata Saúl Tania Ulises Vera Ximena Yago Zoe
demo-family-names = Abeto Acacia Álamo Almendro Bambú Canelo Caoba Cedro Ceiba Ciprés Encino Fresno Higuera Jacaranda Laurel Magnolia Nogal Olivo Olmo Palma Pino Roble Sauce Trébol
demo-week = Semana { $number }
demo-excuse = Justificante médico
demo-mark = Falló su computadora
demo-desk = La mesa docente, con un grupo inventado: { $url } (o entra como { $login }, con la contraseña { $password })
demo-stop = Ctrl+C termina la demostración.
