use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

/// Repeats, gaps in points, and clashes of sides, in the order in which they matter.
type Cost = (u32, i32, i32);

fn cost(entrants: &[Entrant], pairing: Pairing) -> Cost {
    match pairing.map(|side| side.map(|at| (at, &entrants[at]))) {
        [Some((_, one)), Some((at, other))] => {
            let is_clash = one.lead * other.lead > 0;
            let clash = if is_clash { one.lead.abs().min(other.lead.abs()).min(3) } else { 0 };
            (one.met.contains(&at).into(), (one.points.abs_diff(other.points) as i32).pow(2), clash)
        }
        [Some((_, odd)), None] | [None, Some((_, odd))] => {
            let lowest = entrants.iter().map(|entrant| entrant.points).min().unwrap();
            ((odd.house_duels > 0).into(), ((odd.points - lowest + 1) as i32).pow(2), 0)
        }
        [None, None] => panic!("the house plays itself"),
    }
}

fn add(one: Cost, other: Cost) -> Cost {
    (one.0 + other.0, one.1 + other.1, one.2 + other.2)
}

/// Tries every pairing.
fn least_cost(entrants: &[Entrant], waiting: &[Option<usize>]) -> Cost {
    let Some((&one, others)) = waiting.split_first() else { return (0, 0, 0) };
    let with = |at: usize| {
        let rest = [&others[..at], &others[at + 1..]].concat();
        add(cost(entrants, [one, others[at]]), least_cost(entrants, &rest))
    };
    (0..others.len()).map(with).min().unwrap()
}

fn check_round(entrants: &[Entrant], pairings: &[Pairing]) -> Result<(), TestCaseError> {
    let mut seated: Vec<Option<usize>> = pairings.iter().flatten().copied().collect();
    seated.sort();
    let house = (entrants.len() % 2 == 1).then_some(None);
    let everyone: Vec<_> = house.into_iter().chain((0..entrants.len()).map(Some)).collect();
    prop_assert_eq!(&seated, &everyone);

    let total = pairings.iter().map(|&pairing| cost(entrants, pairing)).fold((0, 0, 0), add);
    let most_met = entrants.iter().map(|entrant| entrant.met.iter().collect::<HashSet<_>>().len()).max().unwrap_or(0);
    if everyone.len() <= 10 {
        let least = least_cost(entrants, &everyone);
        prop_assert!(total.0 == least.0 && (total.0 > 0 || total == least), "{total:?} against {least:?}");
    } else if entrants.len() > 2 * most_met + 2 && entrants.iter().any(|entrant| entrant.house_duels == 0) {
        prop_assert_eq!(total.0, 0);
    }
    for (at, &[first, second]) in pairings.iter().enumerate() {
        let lead = |side: Option<usize>| side.map_or(0, |at| entrants[at].lead);
        prop_assert!(lead(first) <= lead(second));
        // No two duels would be closer in points by swapping opponents.
        for &[third, fourth] in pairings[..at].iter().filter(|_| total.0 == 0) {
            let now = add(cost(entrants, [first, second]), cost(entrants, [third, fourth]));
            for (one, other) in [(third, fourth), (fourth, third)] {
                let swapped = add(cost(entrants, [first, one]), cost(entrants, [second, other]));
                prop_assert!(swapped.0 > 0 || swapped.1 >= now.1, "{now:?} against {swapped:?}");
            }
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, rng_seed: RngSeed::Fixed(35), ..ProptestConfig::default() })]

    #[test]
    fn tournaments_with_arrivals_and_departures_keep_every_pairing_rule(
        size in prop_oneof![2..=10usize, 2..=60usize],
        rounds in 1..=9u32,
        seed: u64,
    ) {
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        // Here `met` holds places in the whole class.
        let mut class = vec![Entrant::default(); size];
        let mut is_here: Vec<bool> = (0..size).map(|_| chance.random_bool(0.85)).collect();
        for _ in 0..rounds {
            let here: Vec<usize> = (0..size).filter(|&student| is_here[student]).collect();
            let today = |&student: &usize| {
                let met = class[student].met.iter().filter_map(|other| here.binary_search(other).ok()).collect();
                Entrant { met, ..class[student].clone() }
            };
            let entrants: Vec<Entrant> = here.iter().map(today).collect();
            let pairings = pair(&entrants);
            check_round(&entrants, &pairings)?;
            for pairing in pairings {
let students = pairing.map(|side| side.map(|at| here[at]));
let first_points = chance.random_range(0..=2);
                for (side, points) in [first_points, 2 - first_points].into_iter().enumerate() {
                    let Some(student) = students[side].map(|student| &mut class[student]) else { continue };
                    student.points += points;
                    student.met.extend(students[1 - side]);
                    student.house_duels += u32::from(students[1 - side].is_none());
student.lead += [1, -1][side];
student.moved_first_last = side == 0;
                }
            }
            for is_here in &mut is_here {
                *is_here ^= chance.random_bool(0.1);
            }
        }
        prop_assert!(class.iter().all(|student| student.lead.abs() <= 3), "{class:?}");
    }
}

#[test]
fn once_everyone_has_met_the_house_still_goes_round() {
    let met = |house_duels| Entrant { met: vec![0, 1, 2], house_duels, ..Entrant::default() };
    assert_eq!(pair(&[met(2), met(1), met(2)]), [[Some(0), Some(2)], [Some(1), None]]);
}
