status-late = passed late
status-revoked = taken back
field-late = Late
field-receipt = Receipt
field-taken-back = Taken back
try-is-late = { $headline } · late
try-revoked = { $at } · taken back
try-hand-in-revoked = { $at } · taken back · receipt { $receipt }
submission-late = Late: { $contest } closed on { $due }, so this does not count for its grade.
submission-extended = It came after the class’s deadline, and counts for { $contest } under the extension until { $due }.
pass-by-partner = It was passed as a pair, and the partner sent it.
pass-is-graded = This is the version that counts for { $contests }.
pass-revoked = A teacher took this pass back on { $at }.
pass-revoked-because = A teacher took this pass back on { $at }. Reason: { $reason }
ask-revocation-reason = Reason, which the student will read
arg-revocation-reason = The reason, which the student will read
do-give-pass-back = Give the pass back
confirm-give-back = Give { $name } their pass of exercise { $number } back?
ended-grade-follows-pass = This changes their grade in { $contests }, where they have a later deadline.
too-many-tries-per-hour = This try was not saved: the limit is { $max } tries in an hour. Send it again in a few minutes.
submission-quota-reached = This try was not saved: your account has reached its limit of { $max } tries or { $megabytes } MiB of code. Give the file to your teacher.
zip-late-directory = late
cell-truncated = [Cut: a cell holds 32,767 characters. The zip and the CSV have the whole text.]
starter-imports-own-file = Your program imports %s, which is another file of yours. Only one file is handed in, so move that code into %s.
sentences = { $first } { $second }
ended-score-changes = { $contest } has ended, and this changes the score of { $login } in it from { $before } to { $after }.
reopening-changes-scores = Opening { $contest } again changes the score of { $count ->
    [one] one student
   *[other] { $count } students
}: work handed in since it closed counts, and a pass that was taken back does not.
