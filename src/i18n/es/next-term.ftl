## Assistants
assistants-cannot = Un ayudante no puede hacer eso. Pídeselo al docente del grupo.
admin-is-no-assistant = { $login } es administrador, y tiene todos los permisos en todos los grupos. Dale al ayudante una cuenta de docente.
done-assistant-added = { $login } ahora es ayudante de { $class }.
assistant-add = Agregar un ayudante
assistant-intro = Un ayudante ve a los estudiantes y su trabajo, dirige concursos en vivo, imprime papeletas y restablece contraseñas. No cambia calificaciones ni ajustes, y no borra a nadie.
desk-as-assistant = Solo como ayudante
desk-assistant = ayudante
field-assistants = Ayudantes
arg-assistant = Lo agrega como ayudante, que no cambia calificaciones ni ajustes
deed-class-assistant-add = { $who } nombró a { $whom } ayudante de { $class }.

## Work that is set ahead
value-planned = programado
value-flag-opens = abre
field-opens = Abre
arg-opens = Hasta entonces solo lo ven los docentes. Una fecha sola es su primer minuto
arg-other-classes = Lo crea para este otro grupo; repítelo para varios
phase-planned = Abre: { $opens }
phase-planned-due = Abre: { $opens } · Entrega: { $due }
done-contest-planned = { $contest } quedó programado, y por ahora solo lo ven los docentes. { $state }
contest-is-planned = Todavía no abre. Puedes abrirlo ahora, cambiar sus fechas o borrarlo.
contest-has-opened = Ya abrió, y los estudiantes ya lo vieron. Para dejarlo para después, bórralo y créalo de nuevo.
due-before-opening = Se entregaría ({ $due }) antes de abrir ({ $opens }). Cambia una de las dos fechas.
do-open-now = Abrir ahora
confirm-open-now = ¿Abrir { $contest } ahora? Los estudiantes lo verán de inmediato.
form-plan = Programarlo
form-opens = Abre: { $opens }
form-opens-now = Abre: de inmediato
ask-opens = ¿Cuándo abre? Fecha y hora, o - para de inmediato
desk-set-ahead = Abrirlo más adelante
desk-planned = Programado
desk-planned-how = Solo los docentes lo ven hasta que abre.
desk-change-opening = Cambiar cuándo abre
desk-for-another-class = Copiarlo a otro grupo

## Copying a class
help-class-copy = Copia los ajustes, docentes y concursos de un grupo, sin estudiantes
arg-starts = Un día de la semana en que cae el primer concurso
class-copy = Copiar para otro periodo
class-copy-intro = La copia lleva los ajustes, los docentes y los concursos, con sus fechas recorridas por semanas completas. No lleva estudiantes.
ask-starts = Un día de la semana del primer concurso
desk-make-copy = Hacer la copia
done-class-copied = { $count ->
    [one] { $class } ya puede recibir su lista, con un concurso. Los estudiantes ven cada uno en su fecha.
   *[other] { $class } ya puede recibir su lista, con { $count } concursos. Los estudiantes ven cada uno en su fecha.
}
copy-starts-too-soon = { $contest } se entregaría el { $due }, que ya pasó. Empieza en una semana posterior.
deed-class-copy = { $who } creó { $class } como copia de { $what }.

## Deleting a class
help-class-delete = Borra un grupo archivado, y a sus estudiantes que no están en otro
arg-is-sure = Lo borra de verdad. Sin esto, solo dice qué se borraría
class-delete = Borrar el grupo
title-delete-class = Borrar { $class }
only-owner-deletes = Solo el primer docente de { $class }, o un administrador, puede borrarlo.
delete-needs-archive = Solo se puede borrar un grupo archivado. Primero archiva { $class }.
delete-awaits-contest = Un estudiante que cambió de grupo aún espera su calificación de { $contest }. Primero termina ese concurso.
deletion-summary = Al borrar { $class } se van sus calificaciones, su código y sus concursos ({ $contests }), salvo lo que comparte con otro grupo. Cuentas que se borran: { $erased }. Se conservan, por estar en otro grupo: { $kept }. No se puede deshacer.
deletion-how = No se ha borrado nada. Guarda las calificaciones con «class grades { $class } --format xlsx», y luego ejecuta «class delete { $class } --yes».
deletion-save-first = Primero guarda las calificaciones, desde otra terminal:
deletion-erased = Cuentas que se borran
deletion-kept = Cuentas que se conservan
deletion-has-changed = Mientras tanto cambió a quién se borraría. Revisa la lista de nuevo.
confirm-delete-class = ¿Borrar { $class } para siempre?
done-class-deleted = Se borró { $class }.
field-account = Cuenta
value-erased = se borra
value-kept = se conserva
desk-keep-first = Qué guardar antes
desk-download-gradebook = Descargar las calificaciones
desk-type-class-name = Para confirmar, escribe { $class }
desk-delete-for-good = Borrarlo para siempre
deed-class-delete = { $who } borró el grupo { $what }.
account-classes = { $count ->
    [one] Su grupo: { $classes }.
   *[other] Sus grupos: { $classes }.
}
joined-sentences = { $first } { $second }
do-take-pass-back = Retirar el resuelto
