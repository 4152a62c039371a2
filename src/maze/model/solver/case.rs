//! The routes that make the same choices, and the attempts that find one or lower their ceiling.

use super::branch;
use super::flow::Flow;
use super::limits::{Choices, Impossible};
use super::planner::Planner;
use super::pushes::{self, Strategy};
use super::relaxation::{Aim, Relaxation};
use super::search::{AttemptOutcome, Search};

/// How many times an attempt's effort a deep search gets.
const DEEP_SHARE: u64 = 2;
/// How many times an attempt's effort the plans get, all together.
const PLANS_SHARE: u64 = 4;

/// The routes that make the same choices.
pub(super) struct Case {
    choices: Choices,
    /// Their best flow, which each attempt starts from.
    flow: Flow,
    ceiling: i32,
    planner: Planner,
}

impl Case {
    /// A case for each combination of choices that is not plainly impossible.
    pub(super) fn all(search: &mut Search) -> Vec<Self> {
        let (graph, game) = (search.graph, search.game);
        let empty = Flow::new(graph);
        let mut cases: Vec<Self> = Vec::new();
        for choices in Choices::on(graph) {
            let aim = Aim {
                choices,
                target: 0,
                flow: cases.last().map_or(&empty, |case| &case.flow),
            };
            if let Ok(root) = Relaxation::of_game(search, game, aim) {
                cases.push(Self {
                    choices,
                    flow: root.flow,
                    ceiling: root.ceiling,
                    planner: Planner::default(),
                });
            }
        }
        cases
    }

    /// None of its routes beats both this score and the best so far.
    pub(super) fn ceiling(&self) -> i32 {
        self.ceiling
    }

    /// Aims at the ceiling, which prunes most, and then at lower scores, which are easier to find.
    pub(super) fn advance(&mut self, search: &mut Search, effort: u64) {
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
        let aim = Aim {
            choices: self.choices,
            target,
            flow: &self.flow,
        };
        let outcome = if search.game.boxes().is_empty() {
            by_counts(search, aim, effort)
        } else if target < self.ceiling {
            pushes::explore(search, aim, Strategy::Direct, effort)
        } else {
            by_every_means(search, aim, &mut self.planner, effort)
        };
        let is_ruled_out = outcome == AttemptOutcome::Exhausted;
        if is_ruled_out {
            self.ceiling = target - 1;
        }
        is_ruled_out
    }
}

/// Pursues an `aim` as if the boxes that can move were not there.
fn by_counts(search: &mut Search, aim: Aim, effort: u64) -> AttemptOutcome {
    match Relaxation::of_game(search, search.game, aim) {
        Ok(root) => branch::explore(search, root, &[], aim.target, effort),
        Err(Impossible) => AttemptOutcome::Exhausted,
    }
}

/// Pursues an `aim` among boxes by each method in turn, cheapest first, until one settles it.
fn by_every_means(
    search: &mut Search,
    aim: Aim,
    planner: &mut Planner,
    effort: u64,
) -> AttemptOutcome {
    // What cannot be scored even through the boxes cannot be scored.
    if by_counts(search, aim, effort) == AttemptOutcome::Exhausted {
        return AttemptOutcome::Exhausted;
    }
    let mut outcome = pushes::explore(search, aim, Strategy::Direct, effort);
    if outcome == AttemptOutcome::Open {
        outcome = pushes::explore(search, aim, Strategy::Deep, DEEP_SHARE * effort);
    }
    if outcome == AttemptOutcome::Open {
        planner.explore(search, aim, PLANS_SHARE * effort);
    }
    outcome
}
