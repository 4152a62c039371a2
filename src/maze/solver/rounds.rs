//! Shares the effort out, in rounds that grow, until the best route meets every ceiling.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet, VecDeque};

use super::boxes::{self, Outlook};
use super::flow::Flow;
use super::limits::Choices;
use super::pushes::Strategy;
use super::relaxation::Relaxation;
use super::search::{Search, Verdict};
use super::{branch, plan, pushes};
use crate::maze::{Direction, Outcome, Tile};

/// The effort of each attempt in the first round.
const FIRST_EFFORT: u64 = 200;

/// The effort for ruling out one resting place of a box.
const GOAL_EFFORT: u64 = 60;

/// The routes that make the same choices.
struct Case {
    choices: Choices,
    flow: Flow,
    /// None of them beats both this and the best so far.
    ceiling: i32,
    /// For a target and a cell, whether the target may be reached with a box left there.
    goals: HashMap<(i32, usize), bool>,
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
        if let Ok(node) = Relaxation::of_game(search, game, choices, flow, 0) {
            cases.push(Case {
                choices,
                flow: node.flow,
                ceiling: node.ceiling,
                goals: HashMap::new(),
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
            verdict =
                match Relaxation::of_game(search, game, self.choices, self.flow.clone(), target) {
                    Ok(root) => branch::explore(search, root, &[], target, search.after(effort)),
                    Err(_) => Verdict::Exhausted,
                };
        }
        if verdict != Verdict::Exhausted && !game.boxes().is_empty() {
            verdict = pushes::explore(
                search,
                self.choices,
                &self.flow,
                Strategy::Direct,
                target,
                effort,
            );
            if verdict == Verdict::Open && target == self.ceiling {
                verdict = pushes::explore(
                    search,
                    self.choices,
                    &self.flow,
                    Strategy::Deep,
                    target,
                    2 * effort,
                );
            }
            if verdict == Verdict::Open && target == self.ceiling {
                self.try_plans(search, target, 4 * effort);
            }
        }
        if verdict == Verdict::Exhausted {
            self.ceiling = target - 1;
        }
        verdict == Verdict::Exhausted
    }

    /// Spends some `effort` on one plan of pushes after another, until one scores `target`.
    fn try_plans(&mut self, search: &mut Search, target: i32, effort: u64) {
        let (board, game) = (search.board, search.game);
        let Ok(root) = Relaxation::of_game(search, game, self.choices, self.flow.clone(), target)
        else {
            return;
        };
        let outlook = Outlook::new(board, game, &root.limits);
        let goals = &mut self.goals;
        let mut is_goal = |search: &mut Search, cell| {
            *goals.entry((target, cell)).or_insert_with(|| {
                let mut node = root.clone();
                let deadline = search.after(GOAL_EFFORT);
                plan::spare(board, game, &mut node.limits, cell).is_ok()
                    && branch::explore(search, node, &[], target, deadline) != Verdict::Exhausted
            })
        };
        let deadline = search.after(effort);
        while !search.is_past(deadline) && search.wanted() <= target {
            let mut starts: Vec<_> = boxes::cells(board, game).collect();
            starts.sort_by_cached_key(|_| search.noise().to_bits());
            // If no box is sure to be in the way, any one may be.
            let misplaced = starts
                .iter()
                .filter(|&&cell| !outlook.can_rest(cell))
                .count();
            starts.sort_by_key(|&cell| outlook.can_rest(cell));
            starts.truncate(misplaced.max(1));
            let mut plan = Vec::new();
            for start in starts {
                search.spend();
                plan.extend(plan::draw(search, &outlook, start, &mut is_goal).unwrap_or_default());
            }
            pushes::explore(
                search,
                self.choices,
                &root.flow,
                Strategy::Planned(&plan),
                target,
                effort / 2,
            );
        }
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
