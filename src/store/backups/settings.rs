//! Which settings a restore brings. A school's rules move with it, and a machine's addresses and certificates don't.

use toml::{Table, Value};

use crate::text;

const OF_THE_SCHOOL: [&str; 6] = ["language", "time_zone", "guests", "web_play", "rude_words", "daily_backups"];

/// The folder's own file, with those of the school's settings that it leaves unsaid. A damaged file counts as none.
pub(super) fn after_restore(own: Option<&[u8]>, backed_up: Option<&[u8]>) -> Option<Vec<u8>> {
    let (own_text, own_table) = own.and_then(read).unwrap_or_default();
    let (_, mut brought) = backed_up.and_then(read).unwrap_or_default();
    // No restore lets strangers in: the backup may come from a laptop, and this server may be on the internet.
    let had_guests = brought.get("guests").and_then(Value::as_bool).unwrap_or(!brought.contains_key("domain"));
    if had_guests {
        brought.remove("guests");
    } else {
        brought.insert("guests".into(), false.into());
    }
    brought.retain(|key, _| OF_THE_SCHOOL.contains(&key) && !own_table.contains_key(key));
    if !brought.is_empty() {
        // They go first, or they would fall under the file's last heading.
        Some(format!("{brought}\n{own_text}").into_bytes())
    } else if own_text.is_empty() {
        None
    } else {
        own.map(Vec::from)
    }
}

fn read(bytes: &[u8]) -> Option<(String, Table)> {
    let text = text::of_file(bytes);
    let table = text.parse().ok()?;
    Some((text, table))
}
