//! What all parts of one search share: the best route so far, and the effort spent.

use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::answer::SolverAnswer;
use super::flow::Paths;
use super::graph::Graph;
use super::improve::Improver;
use super::incumbent::Incumbent;
use super::meter::Meter;
use crate::maze::model::{Direction, Game};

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
    pub(super) meter: Meter<'a>,
    best: Incumbent<'a>,
    improver: Improver<'a>,
    random: ChaCha8Rng,
    /// Passes over the graph so far: the unit of effort.
    passes: u64,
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
            meter: Meter::new(keep_going),
            best: Incumbent::new(game),
            improver: Improver::new(graph, game),
            random: ChaCha8Rng::seed_from_u64(0),
            passes: 0,
        }
    }

    /// Looks for any route at all, so that even a hurried caller is likely to get one.
    pub(super) fn find_first_route(&mut self) {
        self.improver
            .find_first_route(&mut self.meter, &mut self.best);
    }

    /// Counts one pass over the graph, and gives the local search its turn if that is due.
    ///
    /// It is done here because one attempt on a large map can outlast the caller's patience.
    /// So [`Self::wanted`] may rise in any pass, which only makes more routes needless.
    pub(super) fn spend(&mut self) {
        self.passes += 1;
        self.meter.spend(self.graph.hub() + PASS_OVERHEAD);
        self.improver.catch_up(&mut self.meter, &mut self.best);
    }

    /// Notes that no route beats a `ceiling`. The nearer it is, the less the local search works.
    pub(super) fn set_ceiling(&mut self, ceiling: i32) {
        self.improver.set_ceiling(ceiling);
    }

    /// The deadline that allows `effort` more passes.
    pub(super) fn after(&self, effort: u64) -> u64 {
        self.passes.saturating_add(effort)
    }

    /// Whether the caller has had enough.
    pub(super) fn is_stopped(&self) -> bool {
        self.meter.is_stopped()
    }

    /// Whether work with a `deadline` has to end.
    pub(super) fn is_past(&self, deadline: u64) -> bool {
        self.is_stopped() || self.passes >= deadline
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
        self.best.wanted()
    }

    /// Plays `moves` by the game's rules, and keeps them if they finish with the best score yet.
    pub(super) fn offer(&mut self, moves: Vec<Direction>) {
        self.best.offer(moves);
    }

    /// The result, given whether everything better was ruled out.
    pub(super) fn answer(self, proven: bool) -> SolverAnswer {
        self.best.answer(proven)
    }
}
