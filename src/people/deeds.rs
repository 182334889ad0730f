//! A line of the audit log as a sentence. The log stores the command that does the same.

use crate::i18n::{Lang, Phrase, phrase};
use crate::store::{AuditLine, PlayId};

/// Each action, and the key of its sentence.
const SENTENCES: &[(&str, &str)] = &[
    ("backup", "deed-backup"),
    ("class add", "deed-class-add"),
    ("class aliases --lock", "deed-class-aliases-lock"),
    ("class aliases --reset", "deed-class-aliases-reset"),
    ("class aliases --unlock", "deed-class-aliases-unlock"),
    ("class archive", "deed-class-archive"),
    ("class archive --undo", "deed-class-archive-undo"),
    ("class code", "deed-class-code"),
    ("class code --close", "deed-class-code-close"),
    ("class copy", "deed-class-copy"),
    ("class delete", "deed-class-delete"),
    ("class reset-exercise", "deed-class-reset-exercise"),
    ("class reset-exercise --undo", "deed-class-reset-exercise-undo"),
    ("class create", "deed-class-create"),
    ("class edit", "deed-class-edit"),
    ("class import", "deed-class-import"),
    ("class move", "deed-class-move"),
    ("class pass", "deed-class-pass"),
    ("class remove", "deed-class-remove"),
    ("class rename", "deed-class-rename"),
    ("class settings", "deed-class-settings"),
    ("class slips", "deed-class-slips"),
    ("class teacher --add", "deed-class-teacher-add"),
    ("class teacher --add --assistant", "deed-class-assistant-add"),
    ("class teacher --remove", "deed-class-teacher-remove"),
    ("contest allow", "deed-contest-allow"),
    ("contest allow --undo", "deed-contest-allow-undo"),
    ("contest create", "deed-contest-create"),
    ("contest debrief", "deed-contest-debrief"),
    ("contest delete", "deed-contest-delete"),
    ("contest delete --undo", "deed-contest-delete-undo"),
    ("contest edit", "deed-contest-edit"),
    ("contest end", "deed-contest-end"),
    ("contest extend", "deed-contest-extend"),
    ("contest freeze", "deed-contest-freeze"),
    ("contest mark", "deed-contest-mark"),
    ("contest mark --undo", "deed-contest-mark-undo"),
    ("contest next", "deed-contest-next"),
    ("contest pause", "deed-contest-pause"),
    ("contest resume", "deed-contest-resume"),
    ("contest reveal", "deed-contest-reveal"),
    ("contest start", "deed-contest-start"),
    ("kick", "deed-kick"),
    ("pass in two places", "deed-pass-in-two-places"),
    ("token new", "deed-token-new"),
    ("token revoke", "deed-token-revoke"),
    ("user add", "deed-user-add"),
    ("user delete", "deed-user-delete"),
    ("user export", "deed-user-export"),
    ("user key --add", "deed-user-key-add"),
    ("user key --remove", "deed-user-key-remove"),
    ("user rename", "deed-user-rename"),
    ("user reset", "deed-user-reset"),
    ("user suspend", "deed-user-suspend"),
    ("user suspend --undo", "deed-user-suspend-undo"),
    ("void", "deed-void"),
    ("void --undo", "deed-void-undo"),
];

pub struct Deed {
    pub line: AuditLine,
    /// What the reader's classes call its subject.
    pub real_name: Option<String>,
}

impl Deed {
    /// The game that it voided or restored.
    pub fn play(&self) -> Option<PlayId> {
        let number = self.line.detail.strip_prefix('#')?.split(' ').next()?;
        number.parse().ok().filter(|_| self.line.action.starts_with("void"))
    }

    pub fn sentence(&self, lang: Lang) -> Phrase {
        let AuditLine { actor, action, class, subject, detail, .. } = &self.line;
        let who = match actor.as_deref() {
            Some("console") => lang.word("deed-by-console"),
            Some(login) => login,
            None => lang.word("deed-by-deleted"),
        };
        let whom = match (&self.real_name, subject) {
            (Some(name), Some(login)) => format!("{name} ({login})"),
            (None, Some(login)) => login.clone(),
            (_, None) => lang.word("deed-to-unknown").into(),
        };
        let what = spelled_out(detail, lang);
        // What was done to a guest names them only in its detail.
        let key = match (action.as_str(), subject) {
            ("kick", None) if !detail.is_empty() => Some("deed-kick-guest"),
            ("user rename", None) if !detail.is_empty() => Some("deed-rename-guest"),
            _ => SENTENCES.iter().find(|(known, _)| known == action).map(|(_, key)| *key),
        };
        let Some(key) = key else { return phrase!("deed-other", who = who, what = format!("{action} {what}")) };
        let class = class.as_deref().unwrap_or_default();
        Phrase::new(
            key,
            vec![("who", who.into()), ("whom", whom.into()), ("class", class.into()), ("what", what.into())],
        )
    }
}

/// With words for the flags and for the values that programs use.
fn spelled_out(detail: &str, lang: Lang) -> String {
    let mut words: Vec<String> = Vec::new();
    let mut previous = "";
    for word in detail.split(' ') {
        let flag = word.strip_prefix("--").and_then(|flag| lang.find(&format!("value-flag-{flag}")));
        let is_value = previous == "--rule" || word == "excused" || word == detail;
        let value = lang.find(&format!("value-{word}")).filter(|_| is_value && VALUES.contains(&word));
        if let (Some(_), Some(last)) = (flag, words.last_mut()) {
            last.push(',');
        }
        words.push(flag.or(value).unwrap_or(word).into());
        previous = word;
    }
    words.join(" ")
}

const VALUES: [&str; 7] = ["excused", "student", "teacher", "admin", "best", "target", "part"];
