//! Shares the effort out, in rounds that grow, until the best route meets every ceiling.

use std::cmp::Reverse;

use super::case::Case;
use super::search::Search;

/// The effort of each attempt in the first round, besides one pass for each node.
const FIRST_EFFORT: u64 = 200;
/// Each round adds one part in this many to the effort.
const GROWTH: u64 = 4;
/// How much of the blame for dead ends lasts into the next round.
const BLAME_KEPT: f32 = 0.8;

/// Searches until it is stopped or has a proof, and says whether it has.
pub(super) fn run(search: &mut Search) -> bool {
    search.find_first_route();
    let mut cases = Case::all(search);
    let mut effort = FIRST_EFFORT + search.graph.hub() as u64;
    loop {
        cases.retain(|case| case.ceiling() >= search.wanted());
        if cases.is_empty() || search.is_stopped() {
            // Work that is cut short fails as if impossible, so a stopped search proves nothing.
            return !search.is_stopped();
        }
        // The case with the highest ceiling gets the whole effort, the next one half, and so on.
        cases.sort_by_key(|case| Reverse(case.ceiling()));
        search.set_ceiling(cases[0].ceiling());
        for (place, case) in (1..).zip(&mut cases) {
            case.advance(search, effort / place);
        }
        effort = effort.saturating_add(effort / GROWTH);
        search
            .blame
            .iter_mut()
            .for_each(|blame| *blame *= BLAME_KEPT);
    }
}
