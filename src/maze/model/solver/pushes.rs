//! Best-first search over real moves, to get the boxes out of the way.
//!
//! After each push, [`branch`] tries to finish the route with the boxes left where they are.

use std::collections::HashSet;
use std::rc::Rc;

use super::boxes::{self, BoxAnalysis};
use super::flow::Flow;
use super::frontier::{Candidate, Frontier};
use super::limits::{Impossible, Limits};
use super::plan::{self, Push};
use super::relaxation::{Aim, Relaxation};
use super::search::{AttemptOutcome, Search};
use super::{branch, trail};
use crate::maze::model::{Direction, Outcome, Position, Tile};

/// How much each move made improves a rank, under [`Strategy::Deep`].
const DEPTH_REWARD: i32 = 20;
/// How much each point of its ceiling improves a rank.
const POINT_REWARD: i32 = 3;
/// A rank is made worse by a random number below this, so that attempts differ.
const RANK_JITTER: u16 = 3;
/// Under a plan, one position in this many is searched to the end.
const LOOK_AHEAD_ODDS: u16 = 16;
/// Finishing one route may take one part in this many of an attempt's effort.
const FINISHES: u64 = 4;

/// The most nodes, over all the positions kept, which limits the memory of an attempt.
const MAX_NODES: usize = 20_000_000;
/// What a position takes up besides its nodes, as a number of nodes.
const POSITION_OVERHEAD: usize = 50;

/// Which positions an attempt follows first.
#[derive(Clone, Copy)]
pub(super) enum Strategy<'a> {
    /// Those nearest to having the boxes out of the way.
    Direct,
    /// Those furthest along, since some boxes can only be pushed late.
    Deep,
    /// Those furthest through these pushes. No others are made, so the outcome proves nothing.
    Planned(&'a [Push]),
}

/// One attempt at a target.
struct Attempt<'a> {
    aim: Aim<'a>,
    strategy: Strategy<'a>,
    /// The effort for finishing one route.
    finish_effort: u64,
    /// What the attempt will have shown if it follows every candidate.
    outcome: AttemptOutcome,
    frontier: Frontier,
    /// The tiles of each position met, and the places of its boxes and its hero.
    seen: HashSet<(Vec<Tile>, Vec<Position>)>,
}

/// What makes a candidate worth following.
struct Priority {
    /// The routes from it.
    relaxation: Relaxation,
    /// About how many moves of pushing are left to do.
    distance: i32,
}

/// Looks for routes that meet an `aim`, with some `effort`.
pub(super) fn explore(
    search: &mut Search,
    aim: Aim,
    strategy: Strategy,
    effort: u64,
) -> AttemptOutcome {
    let deadline = search.after(effort);
    let mut attempt = Attempt {
        aim,
        strategy,
        finish_effort: effort / FINISHES,
        outcome: AttemptOutcome::Exhausted,
        frontier: Frontier::default(),
        seen: HashSet::new(),
    };
    let start = Candidate {
        game: search.game.clone(),
        moves: Vec::new(),
        pushes: 0,
        flow: Rc::new(aim.flow.clone()),
    };
    attempt.consider(search, start, true);
    while let Some(candidate) = attempt.frontier.pop() {
        if search.is_past(deadline) || attempt.is_out_of_effort(search) {
            return AttemptOutcome::Open;
        }
        for direction in Direction::ALL {
            attempt.follow(search, &candidate, direction);
        }
    }
    attempt.outcome
}

impl Attempt<'_> {
    /// Whether its memory is full, or its plan has served.
    fn is_out_of_effort(&self, search: &Search) -> bool {
        let is_planned = matches!(self.strategy, Strategy::Planned(_));
        (is_planned && search.wanted() > self.aim.target)
            || self.seen.len() > MAX_NODES / (search.graph.hub() + POSITION_OVERHEAD)
    }

    /// Considers the move from a `candidate` in a `direction`, if the rules and the plan allow it.
    fn follow(&mut self, search: &mut Search, candidate: &Candidate, direction: Direction) {
        let mut game = candidate.game.clone();
        let Some(step) = game.step(direction) else {
            return;
        };
        let stop = step.slide.last().and_then(|&at| search.graph.node_at(at));
        if let (Some(stop), Strategy::Planned(plan)) = (stop, self.strategy)
            && plan
                .get(candidate.pushes)
                .is_none_or(|push| push.stop != stop)
        {
            return;
        }
        let next = Candidate {
            game,
            moves: [&candidate.moves[..], &[direction]].concat(),
            pushes: candidate.pushes + usize::from(stop.is_some()),
            flow: Rc::clone(&candidate.flow),
        };
        self.consider(search, next, stop.is_some());
    }

    /// Queues a `candidate`, unless it is finished, known or hopeless.
    fn consider(&mut self, search: &mut Search, candidate: Candidate, just_pushed: bool) {
        let (graph, game) = (search.graph, &candidate.game);
        if game.outcome() == Outcome::Finished {
            return search.offer(candidate.moves);
        }
        let pieces = [game.boxes(), &[game.hero()]].concat();
        let tiles = graph.nodes.iter().map(|node| game.tile(node.at)).collect();
        if !self.seen.insert((tiles, pieces)) {
            return;
        }
        let priority = match self.strategy {
            Strategy::Planned(plan) => {
                self.weigh_by_plan(search, &candidate, &plan[candidate.pushes..], just_pushed)
            }
            Strategy::Direct | Strategy::Deep => self.weigh(search, &candidate, just_pushed),
        };
        if let Ok(Some(Priority {
            relaxation,
            distance,
        })) = priority
        {
            let distance = match self.strategy {
                Strategy::Deep => distance - DEPTH_REWARD * candidate.moves.len() as i32,
                Strategy::Direct | Strategy::Planned(_) => distance,
            };
            let rank = distance - POINT_REWARD * relaxation.ceiling + search.jitter(RANK_JITTER);
            let flow = Rc::new(relaxation.flow);
            self.frontier.push(Candidate { flow, ..candidate }, rank);
        }
    }

    /// The priority of a `candidate`. If no box can move any more, it is finished here instead.
    fn weigh(
        &mut self,
        search: &mut Search,
        candidate: &Candidate,
        just_pushed: bool,
    ) -> Result<Option<Priority>, Impossible> {
        let (graph, game) = (search.graph, &candidate.game);
        let aim = Aim {
            choices: self.aim.choices,
            target: self.aim.target.max(search.wanted()),
            flow: &candidate.flow,
        };
        let relaxation = Relaxation::of_game(search, game, aim)?;
        let analysis = BoxAnalysis::new(graph, game, &relaxation.limits);
        if boxes::nodes(graph, game).all(|node| analysis.is_jammed(node)) {
            if self.finish(search, candidate, relaxation)? != AttemptOutcome::Exhausted {
                self.outcome = AttemptOutcome::Open;
            }
            return Ok(None);
        }
        let (distance, all_rest) = analysis.work_left(&mut search.meter)?;
        if all_rest && just_pushed {
            // However this ends, the moves that follow cover the same routes.
            let _ = self.finish(search, candidate, relaxation.clone());
        }
        Ok(Some(Priority {
            relaxation,
            distance,
        }))
    }

    /// As [`Self::weigh`], when exactly these `pushes` are left to do.
    fn weigh_by_plan(
        &self,
        search: &mut Search,
        candidate: &Candidate,
        pushes: &[Push],
        just_pushed: bool,
    ) -> Result<Option<Priority>, Impossible> {
        let (graph, game) = (search.graph, &candidate.game);
        let mut limits = Limits::new(graph, game, self.aim.choices)?;
        plan::impose(graph, game, &mut limits, pushes)?;
        let mut relaxation = Relaxation::new(limits, Flow::clone(&candidate.flow));
        relaxation.settle(search, self.aim.target.max(search.wanted()))?;
        if pushes.is_empty() {
            return self.finish(search, candidate, relaxation).map(|_| None);
        }
        let distance = plan::distance(graph, game, &relaxation.limits, pushes)?;
        // Now and then, look past the next few moves: a whole route may be in reach, or none.
        if just_pushed || search.jitter(LOOK_AHEAD_ODDS) == 0 {
            match self.branch(search, candidate, relaxation.clone()) {
                AttemptOutcome::Exhausted => return Err(Impossible),
                AttemptOutcome::Blocked(crossings) => {
                    trail::reorder(search, candidate, &relaxation.limits, crossings, pushes)
                }
                AttemptOutcome::Open => {}
            }
        }
        Ok(Some(Priority {
            relaxation,
            distance,
        }))
    }

    /// Tries the routes of `relaxation` that follow a `candidate` and push no box.
    fn finish(
        &self,
        search: &mut Search,
        candidate: &Candidate,
        mut relaxation: Relaxation,
    ) -> Result<AttemptOutcome, Impossible> {
        for node in boxes::nodes(search.graph, &candidate.game) {
            relaxation.limits.wall_up(search.graph, node)?;
        }
        Ok(self.branch(search, candidate, relaxation))
    }

    /// Branches on the routes of `relaxation`, which follow a `candidate`.
    fn branch(
        &self,
        search: &mut Search,
        candidate: &Candidate,
        relaxation: Relaxation,
    ) -> AttemptOutcome {
        branch::explore(
            search,
            relaxation,
            &candidate.moves,
            self.aim.target,
            self.finish_effort,
        )
    }
}
