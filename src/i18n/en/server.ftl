## Serving

serving =
    Recreo is ready. To play, type in a terminal:

    { "    " }{ $command }

    The first time, SSH asks whether to continue: answer yes.
    Fingerprint: { $fingerprint }
serving-web = Web scoreboard: { $url }
serving-data =
    Data: { $path }
    Time zone: { $zone }
first-admin-code =
    This server has no admin yet. Connect with the command above and, when it asks
    for your name, type this one-time code. It lasts { $minutes } minutes, and each
    start prints a new one:

    { "    " }{ $code }
few-open-files = Warning: the system allows only { $limit } open files, so fewer connections fit than are configured. Raise the limit with ulimit -n or LimitNOFILE.
serving-stop = Leave this window open. Closing it, or Ctrl+C, saves everything and stops the server.
stopped = The server has stopped. Everything is saved.
stopped-unsaved = The latest changes could not be saved. { $cause }
port-taken = Port { $port } is already in use. Close the program that has it, or pick another with: { $flag } { $other }
port-forbidden = The system does not allow port { $port }. Pick one above 1023 with { $flag }.
address-unusable = Cannot listen on { $address } ({ $cause }). Use one of this machine's addresses, or 0.0.0.0, with { $flag }.
already-serving = A Recreo server is already running on the folder { $path }. Stop it, or use another folder with --data.
folder-busy = Another Recreo command is using the folder { $path }. Wait for it to end, or close it.
server-went-away = The server stopped before it answered. Run the command again.
system-refused = The system refused something that is needed: { $cause }

## Files

no-data-folder = Cannot find your data folder. Name one with --data.
folder-unusable = Cannot use the data folder { $path } ({ $cause }). Check its permissions and the disk's space, or pick another with --data.
file-unreadable = Cannot read { $path } ({ $cause }). Check the path and its permissions.
file-unwritable = Cannot write { $path } ({ $cause }). Check the path, its permissions and the disk's space.
host-key-unusable = Cannot read the host key, { $path } ({ $cause }). Restore a backup, or delete it to make another; every PC will then warn that the key changed.
config-invalid = There is an error in { $path }, { $cause }
config-unknown-key = line { $line }: “{ $text }” is not a known setting. These can go there: { $known }.
config-bad-value = line { $line }: “{ $text }” is not valid ({ $cause }).
storage-failed = The database could not be used ({ $cause }). Check that the disk has space and that no other program has it open.
database-damaged = The database { $path } is damaged ({ $cause }), and was left untouched. Bring a backup back with: recreo restore FILE (the daily ones are in the backups subfolder).
database-newer = The database { $path } is from a newer Recreo (format { $found }; this one knows up to { $known }), and was left untouched. Upgrade Recreo, or bring back an older backup with: recreo restore FILE
database-foreign = { $path } is not a Recreo database, and was left untouched. Move it, or use another folder with --data.

## Backups

done-backup = Backup saved as { $path }. It holds the host key and personal data: keep it private.
backup-interrupted = The backup was interrupted, and no copy was saved. Run the command again.
backup-would-overwrite = { $path } already exists, and is not a Recreo backup. Pick another file name.
done-restore = Backup restored into { $path }.
done-restore-kept = What was there before is now in { $path }.
restore-not-a-backup = { $path } is not a Recreo backup, or is damaged. Use one made by recreo backup, or from the backups subfolder.
restore-while-serving = The server is running on that folder. Stop it before you restore.

## The doctor

doctor-fault = FAULT  { $cause }
doctor-folder = ok     The data folder's permissions are right: { $path }
doctor-running = ok     The server is running.
doctor-not-running = note   The server is not running, so nobody can connect. Start it with: recreo serve
doctor-port-free = ok     Port { $port } is free.
doctor-storage-works = ok     The database saves scores: { $path }
doctor-clock = note   The server's time is { $now } ({ $zone }). If that is wrong, fix the clock or the time_zone setting.
doctor-clock-behind = FAULT  The clock says { $now }, but a game is dated { $latest }. Fix this machine's clock.
doctor-https = ok     HTTPS has a certificate until { $until }.
doctor-https-expired = FAULT  The HTTPS certificate expired on { $at }. Replace its files.
doctor-https-fails = FAULT  HTTPS: { $cause }
doctor-reached = ok     Another device last reached this server at { $at }.
doctor-address = note   Try this from a classroom PC: { $command }
doctor-other-address = note   If that one doesn't answer, try: { $command }
doctor-firewall = note   If it times out, allow TCP port { $port } in the firewall, and check that the Wi-Fi doesn't isolate its clients.

## The demo

demo-intro = A demo with an invented class, in a scratch folder. In another terminal: { $command }
demo-web = In a browser: { $url }
demo-over = The demo is over. Your data was not touched.
doctor-loopback = note   Only this machine can connect ({ $command }). For the classroom, listen on 0.0.0.0 with --ssh or the ssh setting.
no-school-here = There is no school's data in { $path }. Name the right folder with --data, or begin with: recreo serve
database-missing = The database { $path } is missing or empty, but this folder has backups. Bring the newest back with:
    recreo restore "{ $backup }"
    To start a new school instead, use another folder with --data.
database-read-only = Recreo may not write to: { $files }. Give this user the right to write them, and run the command again.
database-removed = The database { $path } was removed while the server was running. Leave the server on until it has written out a copy.
database-rescued = The database { $path } was removed while the server was running, and a copy was written out. With the server stopped, run: recreo restore "{ $copy }"
database-overwritten = Another file was copied over { $path } while the server was running. The next start uses that file. What was there before is in the backups subfolder, as of its last backup.
stopped-put-by = { $cause } The latest changes are safe in { $path }, and the next start takes them in.
stopped-without-backup = Today's backup failed. { $cause }
backup-failed = No backup was saved. { $cause }
backup-of-another-school = { $path } is a backup of another school than the one in { $folder }. Pick another file name, or check --data.
backup-is-later = { $path } holds later data than { $folder } does. Pick another file name.
done-restore-settings = This server keeps its own addresses and certificates. The backup's settings are in { $path }.
backup-age-never = There is no backup yet.
backup-age-minutes = The last good backup is { $count } min old.
backup-age-hours = The last good backup is { $count } h old.
backup-age-days = The last good backup is { $count } days old.
backups-are-failing = Backups are failing. { $age } On the server, run: recreo doctor
doctor-backups = ok     { $age }
doctor-backups-fail = FAULT  { $cause } { $age }
doctor-no-school = note   There is no school's data in { $path }. The first recreo serve creates it.
config-overridden = The file named by --config or RECREO_CONFIG overrides these settings of the data folder's recreo.toml: { $keys }.
zone-unknown = The time zone TZ={ $zone } is unknown. Use a name such as America/Mexico_City, in TZ or as time_zone in recreo.toml.
serving-desk = The teacher's desk, on this computer: { $url }
demo-given-names = Abril Bruno Camila Dante Elena Fermín Gala Hugo Inés Joel Karla Lucas Maya Néstor Olivia Pablo Renata Saúl Tania Ulises Vera Ximena Yago Zoe
demo-family-names = Alder Birch Cedar Clover Cypress Elm Fern Hazel Heather Holly Juniper Larch Laurel Linden Maple Moss Myrtle Oak Pine Poplar Reed Rowan Sage Willow
demo-week = Week { $number }
demo-excuse = A doctor's note
demo-mark = Their PC failed
demo-desk = The teacher's desk, with an invented class: { $url } (or sign in as { $login }, with the password { $password })
demo-stop = Ctrl+C ends the demo.
