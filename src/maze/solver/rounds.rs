//! Shares the effort out, in rounds that grow, until the best route meets every ceiling.

use std::cmp::Reverse;
use std::collections::{HashSet, VecDeque};

use super::flow::Flow;
use super::limits::Choices;
use super::search::{Search, Verdict};
use super::{branch, pushes};
use crate::maze::{Direction, Outcome, Tile};

/// The effort of each attempt in the first round.
const FIRST_EFFORT: u64 = 200;

/// The routes that make the same choices.
struct Case {
    choices: Choices,
    flow: Flow,
    /// None of them beats both this and the best so far.
    ceiling: i32,
}

/// Searches until it is stopped or has a proof, and says whether it has.
pub(super) fn run(search: &mut Search) -> bool {
    take_short_way(search);
    let mut cases = cases(search);
    let mut effort = FIRST_EFFORT + search.board.hub() as u64;
    loop {
        cases.retain(|case| case.ceiling >= search.wanted());
        cases.sort_by_key(|case| Reverse(case.ceiling));
        if cases.is_empty() || search.is_stopped() {
            return cases.is_empty();
        }
        for (place, case) in (1..).zip(&mut cases) {
            case.advance(search, effort / place);
        }
        effort = effort.saturating_add(effort / 4);
        search.blame.iter_mut().for_each(|blame| *blame *= 0.8);
    }
}

/// The combinations of choices that are not plainly impossible.
fn cases(search: &mut Search) -> Vec<Case> {
    let (board, game) = (search.board, search.game);
    let mut cases: Vec<Case> = Vec::new();
    for (key, teleport) in [(true, true), (true, false), (false, true), (false, false)] {
        if (key && board.key.is_none()) || (teleport && board.teleports.is_none()) {
            continue;
        }
        let choices = Choices { key, teleport };
        let flow = cases
            .last()
            .map_or_else(|| Flow::new(board), |case| case.flow.clone());
        if let Ok(node) = pushes::relax(search, game, choices, flow, 0) {
            cases.push(Case {
                choices,
                flow: node.flow,
                ceiling: node.ceiling,
            });
        }
    }
    cases
}

impl Case {
    /// Aims at the ceiling, which prunes most, and then at lower scores, which are easier to find.
    fn advance(&mut self, search: &mut Search, effort: u64) {
        let deadline = search.after(effort);
        while !search.is_past(deadline) && self.attempt(search, self.ceiling, effort) {}
        if self.ceiling > search.wanted() {
            self.attempt(search, search.wanted(), effort);
        }
        if self.ceiling > search.wanted() + 1 {
            self.attempt(search, search.wanted().midpoint(self.ceiling), effort);
        }
    }

    /// Looks for a route that scores `target`, and says whether it has lowered the ceiling instead.
    fn attempt(&mut self, search: &mut Search, target: i32, effort: u64) -> bool {
        if self.ceiling < search.wanted() || search.is_stopped() {
            return false;
        }
        let game = search.game;
        let mut verdict = Verdict::Open;
        // What cannot be scored even through the boxes cannot be scored.
        if game.boxes().is_empty() || target == self.ceiling {
            verdict = match pushes::relax(search, game, self.choices, self.flow.clone(), target) {
                Ok(root) => branch::explore(search, root, &[], target, search.after(effort)),
                Err(_) => Verdict::Exhausted,
            };
        }
        if verdict == Verdict::Open && !game.boxes().is_empty() {
            verdict = pushes::explore(search, self.choices, &self.flow, target, 2 * effort);
        }
        if verdict == Verdict::Exhausted {
            self.ceiling = target - 1;
        }
        verdict == Verdict::Exhausted
    }
}

/// Tries for any route at all, breadth first, so that even a hurried caller is likely to get one.
fn take_short_way(search: &mut Search) {
    let board = search.board;
    let mut seen = HashSet::new();
    let mut pending = VecDeque::from([(search.game.clone(), Vec::new())]);
    while let Some((game, moves)) = pending.pop_front() {
        if game.outcome() == Outcome::Finished {
            return search.offer(moves);
        }
        let is_locked = board
            .key
            .is_some_and(|key| game.tile(board.cells[key].at) == Tile::Key);
        if !seen.insert((game.hero(), is_locked)) {
            continue;
        }
        for direction in Direction::ALL {
            let mut next = game.clone();
            if next.step(direction).is_some() {
                pending.push_back((next, [&moves[..], &[direction]].concat()));
            }
        }
    }
}
