//! The fuzzers' own checks, on every input that they have found and on seeded random ones.

use rand::{RngExt, SeedableRng};
use recreo::unstable::PARSERS;

#[test]
fn every_parser_takes_its_seeds_its_finds_and_mutations_of_them() {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(6);
    for (name, check) in PARSERS {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/parsers").join(name);
        for file in std::fs::read_dir(folder).unwrap() {
            let mut bytes = std::fs::read(file.unwrap().path()).unwrap();
            for _ in 0..100 {
                check(&bytes);
                let [to, from] = [(); 2].map(|()| random.random_range(0..bytes.len()));
                bytes[to] = if random.random() { bytes[from] } else { random.random() };
            }
        }
    }
}
