//! Swiss pairing, as a weighted matching.
//!
//! In order of importance: the fewest repeated opponents, the house included; the closest points; and the fewest
//! duels between two who are both owed the same side.

use std::cmp::Reverse;

use mwmatching::{Matching, SENTINEL};

/// A gap in points outweighs all the clashes of sides that a round can hold.
const POINT_COST: i32 = 4000;
const WORST_CLASH: i32 = 3;
/// Gaps past this cost the same, so that weights stay within the matching's 32 bits.
const WIDEST_GAP: i32 = 200;

/// One who is to be paired.
#[derive(Clone, Debug, Default)]
pub struct Entrant {
    pub points: u32,
    /// Those of the list whom they have played.
    pub met: Vec<usize>,
    pub house_duels: u32,
    /// The times that they moved first, less the times that they moved second.
    pub lead: i32,
    pub moved_first_last: bool,
}

/// Who moves first, and who second. `None` is the house.
pub type Pairing = [Option<usize>; 2];

/// Everyone gets one duel. The leaders' come first, and the order of the list settles whatever else is equal.
pub fn pair(entrants: &[Entrant]) -> Vec<Pairing> {
    let mut ranked: Vec<usize> = (0..entrants.len()).collect();
    ranked.sort_by_key(|&at| Reverse(entrants[at].points));
    // Positions in `ranked`; the one past its end is the house.
    let mut mates = match_strangers(entrants, &ranked);
    match_the_rest(entrants, &ranked, &mut mates);
    let duels = mates.iter().enumerate().filter_map(|(one, other)| Some((one, other.filter(|&other| other > one)?)));
    duels.map(|(one, other)| give_sides(entrants, ranked[one], ranked.get(other).copied())).collect()
}

/// As many as possible get someone that they haven't met.
fn match_strangers(entrants: &[Entrant], ranked: &[usize]) -> Vec<Option<usize>> {
    // Among any 2m + 2 players who have each met m at most, strangers can all be paired (Dirac's theorem). The list
    // can be cut into such groups, each under twice that size, so looking further never finds fewer repeats.
    let reach = 4 * entrants.iter().map(|entrant| entrant.met.len()).max().unwrap_or(0) + 8;
    let house = ranked.len();
    let has_house = ranked.len() % 2 == 1;
    let house_points = entrants.iter().map(|entrant| entrant.points as i32).min().unwrap_or(0) - 1;
    let weight = |gap: i32, clash: i32| POINT_COST * (WIDEST_GAP.pow(2) + 1 - gap.min(WIDEST_GAP).pow(2)) - clash;
    let mut edges = Vec::new();
    for (position, one) in ranked.iter().map(|&at| &entrants[at]).enumerate() {
        for (further, &at) in ranked.iter().enumerate().skip(position + 1).take(reach) {
            if !one.met.contains(&at) {
                let other = &entrants[at];
                edges.push((position, further, weight((one.points - other.points) as i32, clash(one, other))));
            }
        }
        if has_house && one.house_duels == 0 {
            edges.push((position, house, weight(one.points as i32 - house_points, 0)));
        }
    }
    let solved = if edges.is_empty() { Vec::new() } else { Matching::new(edges).max_cardinality().solve() };
    let mate = |position: usize| solved.get(position).copied().filter(|&mate| mate != SENTINEL);
    (0..house + usize::from(has_house)).map(mate).collect()
}

/// How far both are owed the same side.
fn clash(one: &Entrant, other: &Entrant) -> i32 {
    if one.lead.signum() == other.lead.signum() { one.lead.abs().min(other.lead.abs()).min(WORST_CLASH) } else { 0 }
}

/// Those who are left have all met. The house takes the one who has had it least, and the others go by their points.
fn match_the_rest(entrants: &[Entrant], ranked: &[usize], mates: &mut [Option<usize>]) {
    let house = ranked.len();
    let mut left: Vec<usize> = (0..house).filter(|&position| mates[position].is_none()).collect();
    if mates.get(house) == Some(&None)
        && let Some(odd) = (0..left.len()).rev().min_by_key(|&at| entrants[ranked[left[at]]].house_duels)
    {
        mates[left.remove(odd)] = Some(house);
    }
    for &[first, second] in left.as_chunks().0 {
        mates[first] = Some(second);
    }
}

/// Whoever has moved first less does so now, or else whoever didn't last time.
pub fn give_sides(entrants: &[Entrant], one: usize, other: Option<usize>) -> Pairing {
    let claim = |at: usize| (entrants[at].lead, entrants[at].moved_first_last);
    let goes_first = claim(one) <= other.map_or((0, false), claim);
    if goes_first { [Some(one), other] } else { [other, Some(one)] }
}

#[cfg(test)]
mod tests;
