//! Chooses one [`plan`] of pushes after another, and searches by each. It can find a route, but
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
    /// For a target and a node, whether the target may be reached with a box left there.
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
        let analysis = BoxAnalysis::new(search.graph, search.game, &root.limits);
        let mut is_goal = |search: &mut Search, node| {
            let known = self.goals.entry((aim.target, node));
            *known.or_insert_with(|| can_spare(search, root.clone(), node, aim.target))
        };
        let deadline = search.after(effort);
        while !search.is_past(deadline) && search.wanted() <= aim.target {
            let mut plan = Vec::new();
            for start in boxes_to_move(search, &analysis) {
                search.spend();
                plan.extend(
                    plan::choose(search, &analysis, start, &mut is_goal).unwrap_or_default(),
                );
            }
            pushes::explore(search, aim, Strategy::Planned(&plan), effort / PLANS);
        }
    }
}

/// Whether a route of `relaxation` may score `target` and leave a `node` for a box to rest on.
fn can_spare(search: &mut Search, mut relaxation: Relaxation, node: usize, target: i32) -> bool {
    plan::spare(search.graph, search.game, &mut relaxation.limits, node).is_ok()
        && branch::explore(search, relaxation, &[], target, GOAL_EFFORT)
            != AttemptOutcome::Exhausted
}

/// The nodes of the boxes that are sure to be in the way, in a random order.
fn boxes_to_move(search: &mut Search, analysis: &BoxAnalysis) -> Vec<usize> {
    let mut nodes: Vec<_> = boxes::nodes(search.graph, search.game).collect();
    nodes.sort_by_cached_key(|_| search.noise().to_bits());
    if nodes.iter().all(|&node| analysis.can_rest(node)) {
        // If none is sure to be, any one may be.
        nodes.truncate(1);
    } else {
        nodes.retain(|&node| !analysis.can_rest(node));
    }
    nodes
}
