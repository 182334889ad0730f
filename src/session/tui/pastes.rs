//! Telling a paste from typing ahead, on terminals that don't mark their pastes.

/// More than anyone has to look at to tell.
const GLANCE: usize = 400;
const SHORTEST_LINE: usize = 5;

fn first_lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let start = bytes[..bytes.len().min(GLANCE)].split(|&byte| byte == 0x1b).next().unwrap_or_default();
    start.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_empty()).take(2)
}

fn has_cells(line: &[u8]) -> bool {
    line.len() >= SHORTEST_LINE
        && line.iter().any(|byte| b"\t,;".contains(byte))
        && line.iter().any(u8::is_ascii_alphanumeric)
}

/// Commands are small letters, or all capitals under Caps Lock.
fn is_name(line: &[u8]) -> bool {
    let is_capitalised = line.first().is_some_and(|first| first.is_ascii_uppercase() || !first.is_ascii());
    is_capitalised && line.len() >= SHORTEST_LINE && !line.iter().all(u8::is_ascii_uppercase)
}

fn is_id(line: &[u8]) -> bool {
    let digits = line.iter().filter(|byte| byte.is_ascii_digit()).count();
    digits >= SHORTEST_LINE && 2 * digits > line.len() && line.iter().all(u8::is_ascii_alphanumeric)
}

fn has_words(line: &[u8]) -> bool {
    line.windows(3).any(|three| three[0].is_ascii_alphabetic() && three[1] == b' ' && three[2].is_ascii_alphabetic())
}

/// On a screen where each key is a command: whether this begins as a list of people does.
pub fn is_text(bytes: &[u8]) -> bool {
    let begins_so = first_lines(bytes).next().is_some_and(|line| has_cells(line) || is_name(line) || is_id(line));
    begins_so || first_lines(bytes).filter(|line| has_words(line)).count() == 2
}

/// In a field, where one answer after another may be typed ahead: whether these are rows of a table.
pub fn is_table(bytes: &[u8]) -> bool {
    first_lines(bytes).filter(|line| has_cells(line)).count() == 2
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_of_people_is_text_and_keys_typed_ahead_are_not() {
        for list in ["A0012345", "id,name\r1,Ana", "0012345\r0012346", "Íñigo Paz", "ana paz\reva sol", "1\tAna Paz"]
        {
            assert!(is_text(list.as_bytes()), "{list:?}");
        }
        for keys in
            ["wasdwasdwasd", "WASDWASD", "a4Puma\r", "5secreto\rotra clave\r", "nq\rnq\rp", "\x1b[1;5A\x1b[1;5A"]
        {
            assert!(!is_text(keys.as_bytes()), "{keys:?}");
        }
    }
}
