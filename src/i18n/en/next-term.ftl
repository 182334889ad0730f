## Assistants
assistants-cannot = An assistant can't do that. Ask the class's teacher.
admin-is-no-assistant = { $login } is an admin, and so has every right in every class. Give the assistant a teacher's account.
done-assistant-added = { $login } now assists in { $class }.
assistant-add = Add an assistant
assistant-intro = An assistant sees the students and their work, runs live contests, prints slips and resets passwords. They change no grade or setting, and delete nobody.
desk-as-assistant = Only as an assistant
desk-assistant = assistant
field-assistants = Assistants
arg-assistant = Add them as an assistant, who changes no grade or setting
deed-class-assistant-add = { $who } made { $whom } an assistant of { $class }.

## Work that is set ahead
value-planned = set ahead
value-flag-opens = opens
field-opens = Opens
arg-opens = Until then only staff see it. A date alone is its first minute
arg-other-classes = Make it for this class instead; repeat it for several
phase-planned = Opens: { $opens }
phase-planned-due = Opens: { $opens } · Due: { $due }
done-contest-planned = { $contest } is set ahead, and only staff see it for now. { $state }
contest-is-planned = It has not opened yet. You can open it now, change its dates, or delete it.
contest-has-opened = It has already opened, so students have seen it. To set it for later, delete it and make it again.
due-before-opening = It would be due ({ $due }) before it opens ({ $opens }). Move one of the two.
do-open-now = Open it now
confirm-open-now = Open { $contest } now? Students will see it at once.
form-plan = Set it ahead
form-opens = Opens: { $opens }
form-opens-now = Opens: at once
ask-opens = When does it open? A date and a time, or - for at once
desk-set-ahead = Open it later
desk-planned = Set ahead
desk-planned-how = Only staff see it until it opens.
desk-change-opening = Change when it opens
desk-for-another-class = Copy it to another class

## Copying a class
help-class-copy = Copies a class's settings, staff and contests, with no students
arg-starts = A day of the week in which the first contest falls
class-copy = Copy for another term
class-copy-intro = The copy gets the settings, the staff and the contests, with their dates moved by whole weeks. It has no students.
ask-starts = A day in the week of the first contest
desk-make-copy = Make the copy
done-class-copied = { $count ->
    [one] { $class } is ready for its list, with one contest. Students see each on its date.
   *[other] { $class } is ready for its list, with { $count } contests. Students see each on its date.
}
copy-starts-too-soon = { $contest } would be due on { $due }, which has passed. Start in a later week.
deed-class-copy = { $who } made { $class } as a copy of { $what }.

## Deleting a class
help-class-delete = Deletes an archived class, and its students who are in no other
arg-is-sure = Really delete it. Without this, it only says what would go
class-delete = Delete the class
title-delete-class = Delete { $class }
only-owner-deletes = Only the first teacher of { $class }, or an admin, can delete it.
delete-needs-archive = Only an archived class can be deleted. Archive { $class } first.
delete-awaits-contest = A student who was moved to another class is still waiting for their grade in { $contest }. End that contest first.
deletion-summary = Deleting { $class } erases its grades, its code and its contests ({ $contests }), but for what another class shares. Accounts erased: { $erased }. Kept, since they are in another class: { $kept }. This can't be undone.
deletion-how = Nothing has been deleted. Save the gradebook with “class grades { $class } --format xlsx”, and then run “class delete { $class } --yes”.
deletion-save-first = First save the gradebook, from another terminal:
deletion-erased = Accounts that are erased
deletion-kept = Accounts that stay
deletion-has-changed = Who would be erased has changed meanwhile. Look at the list again.
confirm-delete-class = Delete { $class } for good?
done-class-deleted = { $class } has been deleted.
field-account = Account
value-erased = is erased
value-kept = stays
desk-keep-first = What to keep first
desk-download-gradebook = Download the gradebook
desk-type-class-name = To confirm, type { $class }
desk-delete-for-good = Delete it for good
deed-class-delete = { $who } deleted the class { $what }.
account-classes = { $count ->
    [one] Their class: { $classes }.
   *[other] Their classes: { $classes }.
}
joined-sentences = { $first } { $second }
do-take-pass-back = Take the pass back
