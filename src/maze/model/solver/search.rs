//! What all parts of one search share: the best route so far, and the effort spent.

use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::answer::{Route, SolverAnswer};
use super::flow::Paths;
use super::graph::Graph;
use crate::maze::model::{Direction, Game, Outcome};

/// About how many nodes are gone over in a millisecond.
const NODES_PER_POLL: usize = 12_000;
/// The fixed cost of a pass, in nodes, which tells on small graphs.
const PASS_OVERHEAD: usize = 20;

/// How an attempt at a target score ended.
#[derive(PartialEq, Eq)]
pub(super) enum AttemptOutcome {
    /// No route reaches the target and beats the best so far.
    Exhausted,
    /// These crossings would reach it, but a box was in the way in the order tried.
    Blocked(Vec<i16>),
    /// The effort ran out.
    Open,
}

/// One call of the solver.
pub(super) struct Search<'a> {
    pub(super) game: &'a Game,
    pub(super) graph: &'a Graph,
    pub(super) paths: Paths,
    /// How much each count has had to do with dead ends of late.
    pub(super) blame: Vec<f32>,
    /// How much the plans so far have stopped a box in each node, along a column and along a row.
    pub(super) wear: Vec<i32>,
    best: Option<Route>,
    random: ChaCha8Rng,
    keep_going: &'a mut dyn FnMut() -> bool,
    /// Passes over the graph so far: the unit of effort.
    passes: u64,
    nodes_since_poll: usize,
    stopped: bool,
}

impl<'a> Search<'a> {
    /// A search that has found nothing. The same game always takes the same course.
    pub(super) fn new(
        game: &'a Game,
        graph: &'a Graph,
        keep_going: &'a mut dyn FnMut() -> bool,
    ) -> Self {
        Self {
            game,
            graph,
            paths: Paths::new(graph),
            blame: vec![0.0; graph.arcs.len()],
            wear: vec![0; 2 * graph.hub()],
            best: None,
            random: ChaCha8Rng::seed_from_u64(0),
            keep_going,
            passes: 0,
            nodes_since_poll: 0,
            stopped: false,
        }
    }

    /// Counts one pass over the graph, and now and then asks whether to go on.
    pub(super) fn spend(&mut self) {
        self.passes += 1;
        self.nodes_since_poll += self.graph.hub() + PASS_OVERHEAD;
        if self.nodes_since_poll >= NODES_PER_POLL && !self.stopped {
            self.nodes_since_poll = 0;
            self.stopped = !(self.keep_going)();
        }
    }

    /// The deadline that allows `effort` more passes.
    pub(super) fn after(&self, effort: u64) -> u64 {
        self.passes.saturating_add(effort)
    }

    /// Whether the caller has had enough.
    pub(super) fn is_stopped(&self) -> bool {
        self.stopped
    }

    /// Whether work with a `deadline` has to end.
    pub(super) fn is_past(&self, deadline: u64) -> bool {
        self.stopped || self.passes >= deadline
    }

    /// A number from 0 to 1, to break ties with.
    pub(super) fn noise(&mut self) -> f32 {
        f32::from(self.random.next_u32() as u16) / 65536.0
    }

    /// A whole number below `limit`, to vary a search with.
    pub(super) fn jitter(&mut self, limit: u16) -> i32 {
        (f32::from(limit) * self.noise()) as i32
    }

    /// The least score that would be news.
    pub(super) fn wanted(&self) -> i32 {
        self.best
            .as_ref()
            .map_or(0, |best| best.score.cast_signed() + 1)
    }

    /// Plays `moves` by the game's rules, and keeps them if they finish with the best score yet.
    pub(super) fn offer(&mut self, moves: Vec<Direction>) {
        let mut game = self.game.clone();
        if moves.iter().all(|&way| game.step(way).is_some())
            && game.outcome() == Outcome::Finished
            && game.score().cast_signed() >= self.wanted()
        {
            self.best = Some(Route {
                moves,
                score: game.score(),
                proven: false,
            });
        }
    }

    /// The result, given whether everything better was ruled out.
    pub(super) fn answer(self, proven: bool) -> SolverAnswer {
        match self.best {
            Some(route) => SolverAnswer::Route(Route { proven, ..route }),
            None if proven => SolverAnswer::Unreachable,
            None => SolverAnswer::Unknown,
        }
    }
}
