status-late = resuelto tarde
status-revoked = retirado
field-late = Tarde
field-receipt = Comprobante
field-taken-back = Retirado
try-is-late = { $headline } · tarde
try-revoked = { $at } · retirado
try-hand-in-revoked = { $at } · retirado · comprobante { $receipt }
submission-late = Llegó tarde: { $contest } cerró el { $due }, así que no cuenta para su calificación.
submission-extended = Llegó después del plazo del grupo, y cuenta para { $contest } por la prórroga hasta el { $due }.
pass-by-partner = Se resolvió en pareja, y lo envió la otra persona.
pass-is-graded = Esta es la versión que cuenta para { $contests }.
pass-revoked = Un docente lo retiró el { $at }.
pass-revoked-because = Un docente lo retiró el { $at }. Motivo: { $reason }
ask-revocation-reason = Motivo, que leerá el estudiante
arg-revocation-reason = Motivo, que leerá el estudiante
do-give-pass-back = Devolver el resuelto
confirm-give-back = ¿Devolver a { $name } el ejercicio { $number } como resuelto?
ended-grade-follows-pass = Esto cambia su calificación en { $contests }, donde tiene una prórroga.
too-many-tries-per-hour = Este intento no se guardó: el límite es de { $max } intentos por hora. Envíalo de nuevo en unos minutos.
submission-quota-reached = Este intento no se guardó: tu cuenta llegó al límite de { $max } intentos o { $megabytes } MiB de código. Entrega el archivo a tu docente.
zip-late-directory = tarde
cell-truncated = [Recortado: en una celda caben 32 767 caracteres. El zip y el CSV tienen el texto completo.]
starter-imports-own-file = Tu programa importa %s, que es otro archivo tuyo. Solo se entrega un archivo, así que pasa ese código a %s.
sentences = { $first } { $second }
ended-score-changes = { $contest } ya cerró, y esto cambia el puntaje de { $login } de { $before } a { $after }.
reopening-changes-scores = Reabrir { $contest } cambia el puntaje de { $count ->
    [one] un estudiante
   *[other] { $count } estudiantes
}: cuenta lo entregado desde el cierre, y deja de contar lo que se retiró.
