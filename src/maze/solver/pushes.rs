//! Best-first search over real moves, to get the boxes out of the way.
//!
//! After each push, [`branch`] tries to finish the route with the boxes left where they are.

use std::collections::HashSet;
use std::rc::Rc;

use super::boxes::{self, Outlook};
use super::flow::Flow;
use super::frontier::{Frontier, Lead};
use super::limits::{Choices, Impossible, Limits};
use super::plan::{self, Push};
use super::relaxation::Relaxation;
use super::search::{Search, Verdict};
use super::{branch, trail};
use crate::maze::{Direction, Outcome, Position, Tile};

/// How much each move made improves a rank, under [`Strategy::Deep`].
const DEPTH_REWARD: i32 = 20;
/// Under a plan, one position in this many is searched to the end.
const LOOK_AHEAD_ODDS: u16 = 16;

/// The most cells, over all the positions kept, which limits the memory of an attempt.
const MOST_CELLS: usize = 20_000_000;

/// Which positions an attempt follows first.
#[derive(Clone, Copy)]
pub(super) enum Strategy<'a> {
    /// Those nearest to having the boxes out of the way.
    Direct,
    /// Those furthest along, since some boxes can only be pushed late.
    Deep,
    /// Those furthest through these pushes. No others are made, so the verdict proves nothing.
    Planned(&'a [Push]),
}

/// One attempt at a target.
struct Attempt<'a> {
    choices: Choices,
    target: i32,
    strategy: Strategy<'a>,
    /// The effort for finishing one route.
    patience: u64,
    verdict: Verdict,
    frontier: Frontier,
    seen: HashSet<(Vec<Tile>, Vec<Position>)>,
}

/// Looks for routes that make `choices` and score `target` or more, with some `effort`.
pub(super) fn explore(
    search: &mut Search,
    choices: Choices,
    flow: &Flow,
    strategy: Strategy,
    target: i32,
    effort: u64,
) -> Verdict {
    let deadline = search.after(effort);
    let plan = match strategy {
        Strategy::Planned(plan) => Some(plan),
        Strategy::Direct | Strategy::Deep => None,
    };
    let mut attempt = Attempt {
        choices,
        target,
        strategy,
        patience: effort / 4,
        verdict: Verdict::Exhausted,
        frontier: Frontier::default(),
        seen: HashSet::new(),
    };
    let start = Lead {
        game: search.game.clone(),
        moves: Vec::new(),
        pushes: 0,
        flow: Rc::new(flow.clone()),
    };
    attempt.consider(search, start, true);
    while let Some(lead) = attempt.frontier.pop() {
        let is_served = plan.is_some() && search.wanted() > target;
        if is_served
            || search.is_past(deadline)
            || attempt.seen.len() > MOST_CELLS / (search.board.hub() + 50)
        {
            return Verdict::Open;
        }
        for direction in Direction::ALL {
            let mut game = lead.game.clone();
            let Some(step) = game.step(direction) else {
                continue;
            };
            let stop = step.slide.last().and_then(|&at| search.board.cell_at(at));
            if stop.is_some()
                && plan.is_some_and(|plan| plan.get(lead.pushes).map(|push| push.stop) != stop)
            {
                continue;
            }
            let next = Lead {
                game,
                moves: [&lead.moves[..], &[direction]].concat(),
                pushes: lead.pushes + usize::from(stop.is_some()),
                flow: Rc::clone(&lead.flow),
            };
            attempt.consider(search, next, stop.is_some());
        }
    }
    attempt.verdict
}

impl Attempt<'_> {
    /// Queues a `lead`, unless it is finished, known or hopeless.
    fn consider(&mut self, search: &mut Search, lead: Lead, just_pushed: bool) {
        let (board, game) = (search.board, &lead.game);
        if game.outcome() == Outcome::Finished {
            return search.offer(lead.moves);
        }
        let pieces = [game.boxes(), &[game.hero()]].concat();
        let tiles = board.cells.iter().map(|cell| game.tile(cell.at)).collect();
        if !self.seen.insert((tiles, pieces)) {
            return;
        }
        let prospect = match self.strategy {
            Strategy::Planned(plan) => {
                self.weigh_by_plan(search, &lead, &plan[lead.pushes..], just_pushed)
            }
            Strategy::Direct | Strategy::Deep => self.weigh(search, &lead, just_pushed),
        };
        if let Ok(Some((node, distance))) = prospect {
            let distance = match self.strategy {
                Strategy::Deep => distance - DEPTH_REWARD * lead.moves.len() as i32,
                Strategy::Direct | Strategy::Planned(_) => distance,
            };
            let rank = distance - 3 * node.ceiling + search.jitter(3);
            let flow = Rc::new(node.flow);
            self.frontier.push(Lead { flow, ..lead }, rank);
        }
    }

    /// The routes from a `lead` and the pushing left to do, unless no box can move any more.
    fn weigh(
        &mut self,
        search: &mut Search,
        lead: &Lead,
        just_pushed: bool,
    ) -> Result<Option<(Relaxation, i32)>, Impossible> {
        let (board, game) = (search.board, &lead.game);
        let target = self.target.max(search.wanted());
        let node =
            Relaxation::of_game(search, game, self.choices, Flow::clone(&lead.flow), target)?;
        let outlook = Outlook::new(board, game, &node.limits);
        if boxes::cells(board, game).all(|cell| outlook.is_jammed(cell)) {
            if self.finish(search, lead, node)? != Verdict::Exhausted {
                self.verdict = Verdict::Open;
            }
            return Ok(None);
        }
        let (distance, all_rest) = outlook.work_left()?;
        if all_rest && just_pushed {
            // However this ends, the moves that follow cover the same routes.
            let _ = self.finish(search, lead, node.clone());
        }
        Ok(Some((node, distance)))
    }

    /// As [`Self::weigh`], when exactly these `pushes` are left to do.
    fn weigh_by_plan(
        &self,
        search: &mut Search,
        lead: &Lead,
        pushes: &[Push],
        just_pushed: bool,
    ) -> Result<Option<(Relaxation, i32)>, Impossible> {
        let (board, game) = (search.board, &lead.game);
        let mut limits = Limits::new(board, game, self.choices)?;
        plan::impose(board, game, &mut limits, pushes)?;
        let mut node = Relaxation::new(limits, Flow::clone(&lead.flow));
        node.settle(search, self.target.max(search.wanted()))?;
        if pushes.is_empty() {
            return self.finish(search, lead, node).map(|_| None);
        }
        let distance = plan::distance(board, game, &node.limits, pushes)?;
        // Now and then, look past the next few moves: a whole route may be in reach, or none.
        if just_pushed || search.jitter(LOOK_AHEAD_ODDS) == 0 {
            let deadline = search.after(self.patience);
            match branch::explore(search, node.clone(), &lead.moves, self.target, deadline) {
                Verdict::Exhausted => return Err(Impossible),
                Verdict::Blocked(crossings) => {
                    trail::reorder(search, lead, &node.limits, crossings, pushes)
                }
                Verdict::Open => {}
            }
        }
        Ok(Some((node, distance)))
    }

    /// Tries the routes of `node` that follow a `lead` and push no box.
    fn finish(
        &self,
        search: &mut Search,
        lead: &Lead,
        mut node: Relaxation,
    ) -> Result<Verdict, Impossible> {
        for cell in boxes::cells(search.board, &lead.game) {
            node.limits.wall_up(search.board, cell)?;
        }
        let deadline = search.after(self.patience);
        Ok(branch::explore(
            search,
            node,
            &lead.moves,
            self.target,
            deadline,
        ))
    }
}
