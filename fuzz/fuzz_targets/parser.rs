//! Fuzzes the parser that `PARSER` names. `scripts/fuzz` runs each in turn.

#![no_main]

use std::sync::LazyLock;

static CHECK: LazyLock<fn(&[u8])> = LazyLock::new(|| {
    let wanted = std::env::var("PARSER").expect("PARSER is not set");
    recreo::unstable::PARSERS.into_iter().find(|(name, _)| *name == wanted).expect("no such parser").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| CHECK(bytes));
