//! Draws one [`plan`] of pushes after another, and searches by each. It can find a route, but
//! never rule one out.

use std::collections::HashMap;

use super::boxes::{self, BoxAnalysis};
use super::pushes::{self, Strategy};
use super::relaxation::{Aim, Relaxation};
use super::search::{AttemptOutcome, Search};
use super::{branch, plan};

/// The effort for ruling out one resting place of a box.
const GOAL_EFFORT: u64 = 60;
/// One plan may take one part in this many of the effort.
const PLANS: u64 = 2;

/// What the plans of one case have learnt.
#[derive(Default)]
pub(super) struct Planner {
    /// For a target and a cell, whether the target may be reached with a box left there.
    goals: HashMap<(i32, usize), bool>,
}

impl Planner {
    /// Spends some `effort` on plans, until one meets the `aim`.
    pub(super) fn explore(&mut self, search: &mut Search, aim: Aim, effort: u64) {
        let Ok(root) = Relaxation::of_game(search, search.game, aim) else {
            return;
        };
        let aim = Aim {
            flow: &root.flow,
            ..aim
        };
        let outlook = BoxAnalysis::new(search.board, search.game, &root.limits);
        let mut is_goal = |search: &mut Search, cell| {
            let known = self.goals.entry((aim.target, cell));
            *known.or_insert_with(|| can_spare(search, root.clone(), cell, aim.target))
        };
        let deadline = search.after(effort);
        while !search.is_past(deadline) && search.wanted() <= aim.target {
            let mut plan = Vec::new();
            for start in boxes_to_move(search, &outlook) {
                search.spend();
                plan.extend(plan::draw(search, &outlook, start, &mut is_goal).unwrap_or_default());
            }
            pushes::explore(search, aim, Strategy::Planned(&plan), effort / PLANS);
        }
    }
}

/// Whether a route of `node` may score `target` and leave ice in a `cell` for a box to rest on.
fn can_spare(search: &mut Search, mut node: Relaxation, cell: usize, target: i32) -> bool {
    plan::spare(search.board, search.game, &mut node.limits, cell).is_ok()
        && branch::explore(search, node, &[], target, GOAL_EFFORT) != AttemptOutcome::Exhausted
}

/// The cells of the boxes that are sure to be in the way, in a random order.
fn boxes_to_move(search: &mut Search, outlook: &BoxAnalysis) -> Vec<usize> {
    let mut cells: Vec<_> = boxes::cells(search.board, search.game).collect();
    cells.sort_by_cached_key(|_| search.noise().to_bits());
    if cells.iter().all(|&cell| outlook.can_rest(cell)) {
        // If none is sure to be, any one may be.
        cells.truncate(1);
    } else {
        cells.retain(|&cell| !outlook.can_rest(cell));
    }
    cells
}
