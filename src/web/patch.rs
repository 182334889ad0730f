//! What differs between two states of a page, in few bytes. `live.js` applies it.
//!
//! A page is cut into tokens: runs of digits, and the text between them. Most of what changes is a number, and a row
//! that has moved is found again by its text. A patch is a JSON array of steps, read with a cursor in the old tokens:
//! a number copies that many, a string stands in for one, and `[N]` puts the cursor on the Nth.

use std::collections::HashMap;

use serde_json::{Value, json};

/// Shorter text is sent again rather than looked for.
const WORTH_FINDING: usize = 8;
/// Of a token's places in the old page, this many are compared, for this many tokens each.
const CANDIDATES: usize = 64;
const LOOK_AHEAD: usize = 24;

fn tokens(html: &str) -> Vec<&str> {
    let runs = html.as_bytes().chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    runs.filter_map(|run| str::from_utf8(run).ok()).collect()
}

pub fn between(old: &str, new: &str) -> Value {
    let old = tokens(old);
    let new = tokens(new);
    let mut places: HashMap<&str, Vec<usize>> = HashMap::new();
    for (at, token) in old.iter().enumerate().filter(|(_, token)| token.len() >= WORTH_FINDING) {
        places.entry(token).or_default().push(at);
    }
    let mut steps = Vec::new();
    let mut cursor = 0;
    let mut done = 0;
    while done < new.len() {
        let pairs = |from: usize| old.iter().skip(from).zip(&new[done..]);
        let same = pairs(cursor).take_while(|(old, new)| old == new).count();
        if same > 0 {
            steps.push(json!(same));
            cursor += same;
            done += same;
        } else if let Some(places) = places.get(new[done]) {
            let likeness = |&from: &usize| pairs(from).take(LOOK_AHEAD).filter(|(old, new)| old == new).count();
            cursor = places.iter().copied().take(CANDIDATES).max_by_key(likeness).unwrap_or(cursor);
            steps.push(json!([cursor]));
        } else {
            steps.push(json!(new[done]));
            cursor += 1;
            done += 1;
        }
    }
    steps.into()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn apply(old: &str, patch: &Value) -> String {
        let old = tokens(old);
        let mut cursor = 0;
        let mut new = String::new();
        for step in patch.as_array().unwrap() {
            if let Some(count) = step.as_u64() {
                new += &old[cursor..][..count as usize].concat();
                cursor += count as usize;
            } else if let Some(text) = step.as_str() {
                new += text;
                cursor += 1;
            } else {
                cursor = step[0].as_u64().unwrap() as usize;
            }
        }
        new
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_patch_turns_the_old_page_into_the_new([old, new] in ["(<li class=row>|Íñigo 小龍|<b>|[0-9]{1,3}|\"){0,60}"; 2]) {
            prop_assert_eq!(apply(&old, &between(&old, &new)), new);
        }
    }

    #[test]
    fn rows_that_move_and_scores_that_change_cost_a_small_part_of_the_page() {
        let page = |order: &[usize], bonus: usize| -> String {
            let row = |&at: &usize| {
                let name = char::from(b'A' + at as u8);
                let score = 100 * at + bonus;
                format!(
                    "<li class=\"waiting\" data-row=\"Gato{name}\"><span class=\"name\">Gato{name}</span><b>{score}</b></li>"
                )
            };
            order.iter().map(row).collect()
        };
        let mut order: Vec<usize> = (0..26).collect();
        let old = page(&order, 1);
        order[3..20].rotate_left(5);
        let new = page(&order, 2);
        assert!(between(&old, &new).to_string().len() * 4 < new.len());
    }
}
