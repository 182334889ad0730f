//! Looking ahead, so that this round's pairing forces no rematch in a later one.
//!
//! Among six players, the closest pairings can leave two triangles after three rounds, and a triangle can't be paired.
//! The search is Dinitz and Stinson's hill-climb: put any free duel into a round that lacks one, and take out whatever
//! is in its way.

use std::cmp::Reverse;

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::swiss::{self, Entrant, Pairing};

/// For each duel of the schedule. A search that runs out of steps gives up.
const STEPS_A_DUEL: usize = 300;
/// It runs under the room's lock.
const MOST_STEPS: usize = 100_000;

/// Whether each two seats have yet to meet. With an odd number of entrants, the last seat is the house's.
type Strangers = Vec<Vec<bool>>;

/// Each seat's opponent.
type Round = Vec<Option<usize>>;

/// The Swiss pairing, unless it would leave the rounds to come with a rematch that another would avoid.
pub fn pair_ahead(entrants: &[Entrant], rounds_to_come: usize, random: &mut impl Rng) -> Vec<Pairing> {
    let closest = swiss::pair(entrants);
    let strangers = strangers(entrants);
    let fewest = strangers.iter().map(|row| row.iter().filter(|&&is_new| is_new).count()).min().unwrap_or(0);
    let ahead = rounds_to_come.min(fewest.saturating_sub(1));
    // While each has yet to meet half of the seats, a round can always be paired (Dirac's theorem).
    if ahead == 0 || 2 * (fewest - ahead) >= strangers.len() {
        return closest;
    }
    let mut after = strangers.clone();
    for pairing in &closest {
        let [one, other] = pairing.map(|side| side.unwrap_or(entrants.len()));
        after[one][other] = false;
        after[other][one] = false;
    }
    if schedule(&after, ahead, random).is_some() {
        return closest;
    }
    let rounds = schedule(&strangers, ahead + 1, random).unwrap_or_default();
    rounds.iter().min_by_key(|round| gaps(entrants, round)).map_or(closest, |round| pairings(entrants, round))
}

fn strangers(entrants: &[Entrant]) -> Strangers {
    let are_strangers = |one: usize, other: usize| match (entrants.get(one), entrants.get(other)) {
        (Some(entrant), Some(_)) => one != other && !entrant.met.contains(&other),
        (Some(entrant), None) | (None, Some(entrant)) => entrant.house_duels == 0,
        (None, None) => false,
    };
    let seats = entrants.len().next_multiple_of(2);
    (0..seats).map(|one| (0..seats).map(|other| are_strangers(one, other)).collect()).collect()
}

/// So many whole rounds with no rematch, if it finds them.
fn schedule(strangers: &Strangers, count: usize, random: &mut impl Rng) -> Option<Vec<Round>> {
    let seats = strangers.len();
    let mut rounds: Vec<Round> = vec![vec![None; seats]; count];
    let mut missing = count * seats / 2;
    for _ in 0..(missing * STEPS_A_DUEL).min(MOST_STEPS) {
        let round = (0..count).filter(|&round| rounds[round].contains(&None)).choose(random)?;
        let one = (0..seats).filter(|&seat| rounds[round][seat].is_none()).choose(random)?;
        let round_with = |other: usize| rounds.iter().position(|round| round[one] == Some(other));
        // Mostly a duel that has at most one other in its way. Any duel, now and then, gets it out of a dead end.
        let takes_any = random.random_ratio(1, 50);
        let is_free = |&other: &usize| takes_any || rounds[round][other].is_none() || round_with(other).is_none();
        let Some(other) = (0..seats).filter(|&other| strangers[one][other]).filter(is_free).choose(random) else {
            continue;
        };
        for in_the_way in round_with(other).into_iter().chain([round]) {
            if let Some(opponent) = rounds[in_the_way][other].take() {
                rounds[in_the_way][opponent] = None;
                missing += 1;
            }
        }
        rounds[round][one] = Some(other);
        rounds[round][other] = Some(one);
        missing -= 1;
        if missing == 0 {
            return Some(rounds);
        }
    }
    None
}

/// How far apart in points a round's opponents are.
fn gaps(entrants: &[Entrant], round: &Round) -> u32 {
    let points = |seat: Option<usize>| seat.and_then(|at| entrants.get(at)).map_or(0, |entrant| entrant.points);
    round.iter().enumerate().map(|(seat, &opponent)| points(Some(seat)).abs_diff(points(opponent)).pow(2)).sum()
}

/// The leaders' first.
fn pairings(entrants: &[Entrant], round: &Round) -> Vec<Pairing> {
    let mut pairings = Vec::new();
    for (one, &opponent) in round.iter().enumerate() {
        if opponent > Some(one) {
            pairings.push(swiss::give_sides(entrants, one, opponent.filter(|&seat| seat < entrants.len())));
        }
    }
    pairings.sort_by_key(|pairing| Reverse(pairing.iter().flatten().map(|&at| entrants[at].points).max()));
    pairings
}

#[test]
fn nobody_meets_twice_while_all_could_meet_once() {
    use rand::SeedableRng;
    for (size, seed) in (3..=14usize).flat_map(|size| (0..8).map(move |seed| (size, seed))) {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
        let mut entrants = vec![Entrant::default(); size];
        for rounds_to_come in (0..size.next_multiple_of(2) - 1).rev() {
            let pairings = pair_ahead(&entrants, rounds_to_come, &mut random);
            assert_eq!(pairings.iter().flatten().flatten().count(), size);
            for pairing in pairings {
                let winner = random.random_range(0..2);
                for side in 0..2 {
                    let Some(entrant) = pairing[side].map(|at| &mut entrants[at]) else { continue };
                    let has_met =
                        pairing[1 - side].map_or(entrant.house_duels > 0, |other| entrant.met.contains(&other));
                    assert!(!has_met, "{size} players, seed {seed}");
                    entrant.met.extend(pairing[1 - side]);
                    entrant.house_duels += u32::from(pairing[1 - side].is_none());
                    entrant.points += if side == winner { 2 } else { 0 };
                }
            }
        }
    }
}
