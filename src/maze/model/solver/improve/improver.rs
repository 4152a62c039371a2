//! When the local search works, and how it shares its work between new routes and the best one.

use super::anneal::{self, Schedule, ScoredRoute};
use super::sketch;
use super::terrain::{NodeId, Terrain};
use crate::base::dice::Dice;
use crate::maze::model::solver::graph::Graph;
use crate::maze::model::solver::incumbent::Incumbent;
use crate::maze::model::solver::meter::Meter;
use crate::maze::model::{Game, Tile};

/// How many sketches are tried for a first route.
const FIRST_TRIES: usize = 8;
/// The most passes for drawing the sketches of which one is filled.
const SKETCH_PASSES: u64 = 100;
/// The passes for filling a sketch, which show about what it can score.
const FILL_PASSES: u64 = 30;
/// The most [`Schedule::heat`] that a round draws.
const MAX_HEAT: f64 = 1.0;
/// The passes of the first round.
const FIRST_ROUND: u64 = 70;
/// Each round adds one part in this many to the passes.
const GROWTH: u64 = 4;
/// The passes that the exact search is taken to have had at the start, so that a large map has a
/// good route before its first flow.
const HEAD_START: u64 = 60;
/// On a map of this many nodes, the local search gets as many passes as the exact one.
const EVEN_SHARE_NODES: f64 = 900.0;
/// Its share shrinks once the best route is within this part of the ceiling.
const NEAR_CEILING: f64 = 0.03;
/// The passes within which a large map is proven, if it is an easy one.
const QUICK_PROOF: u64 = 1500;
/// After those, the share shrinks to no less than this part of itself.
const LASTING_NEED: f64 = 0.3;
/// The fewest passes that it gets for each of the exact search.
const MIN_SHARE: f64 = 0.1;

/// The local search of one call of the solver.
pub(crate) struct Improver<'a> {
    terrain: Terrain<'a>,
    dice: Dice,
    /// What turns the points of a route into a final score.
    base: i32,
    /// No route scores more.
    ceiling: i32,
    /// The work of the rounds so far.
    spent: u64,
    /// The passes of the next round.
    round: u64,
}

impl<'a> Improver<'a> {
    /// The local search for a `game` and its `graph`.
    pub(crate) fn new(graph: &'a Graph, game: &Game) -> Self {
        let terrain = Terrain::new(graph, game);
        let base = game.score().cast_signed() - terrain.site(terrain.hero).points;
        let sites = terrain.sites().iter();
        let points: i32 = sites
            .map(|site| site.points * i32::from(site.capacity))
            .sum();
        Self {
            terrain,
            dice: Dice::new(0, 0),
            base,
            ceiling: base + points,
            spent: 0,
            round: FIRST_ROUND,
        }
    }

    /// Notes that no route beats a `ceiling`.
    pub(crate) fn set_ceiling(&mut self, ceiling: i32) {
        self.ceiling = ceiling;
    }

    /// Offers a short route, if a few tries find one. They are made even if the `meter` is stopped.
    pub(crate) fn find_first_route(&mut self, meter: &mut Meter, best: &mut Incumbent) {
        let mut tries = 0..FIRST_TRIES;
        if let Some(route) =
            tries.find_map(|_| sketch::draw(meter, &self.terrain, &[], &mut self.dice))
        {
            best.offer(self.terrain.moves(&route));
        }
    }

    /// Runs the rounds that are due, given the work that the exact search has done.
    pub(crate) fn catch_up(&mut self, meter: &mut Meter, best: &mut Incumbent) {
        while !meter.is_stopped() && self.is_due(meter, best) {
            let before = meter.work();
            self.run_round(meter, best);
            self.spent += meter.work() - before;
            self.round += self.round / GROWTH;
        }
    }

    /// Whether the next round would keep it within its share of the work.
    fn is_due(&self, meter: &Meter, best: &Incumbent) -> bool {
        let pass = self.terrain.sites().len() as u64;
        let exact_passes = (meter.work() - self.spent) / pass + HEAD_START;
        let passes = self.spent / pass + self.round;
        passes as f64 <= self.share(exact_passes, best) * exact_passes as f64
    }

    /// Its passes for each of the `exact_passes`: few if a proof is likely, or little is to gain.
    fn share(&self, exact_passes: u64, best: &Incumbent) -> f64 {
        let points = f64::from(self.ceiling - self.base).max(1.0);
        let gap = f64::from(self.ceiling - best.wanted()) / points;
        let mut need = (gap / NEAR_CEILING).clamp(0.0, 1.0).powi(2);
        if exact_passes > QUICK_PROOF {
            need = need.max(LASTING_NEED);
        }
        (need * self.terrain.sites().len() as f64 / EVEN_SHARE_NODES).max(MIN_SHARE)
    }

    /// Fills new sketches, anneals the most promising, and then anneals the best route of all.
    fn run_round(&mut self, meter: &mut Meter, best: &mut Incumbent) {
        let pass = self.terrain.sites().len() as u64;
        let quarter = self.round * pass / 4;
        let deadline = meter.work() + quarter;
        let mut promising: Option<ScoredRoute> = None;
        while !meter.is_past(deadline) {
            let route = self.boldest_sketch((quarter / 2).min(SKETCH_PASSES * pass), meter, best);
            let fill = Schedule {
                work: FILL_PASSES * pass,
                heat: 0.0,
            };
            let filled = route.and_then(|route| self.anneal(route, fill, meter, best));
            promising = promising
                .into_iter()
                .chain(filled)
                .max_by_key(|route| route.points);
        }
        // Maps differ in the heat that suits them.
        let heat = MAX_HEAT * self.dice.fraction();
        let schedule = |work| Schedule { work, heat };
        if let Some(route) = promising {
            self.anneal(route.nodes, schedule(quarter), meter, best);
        }
        if let Some(route) = best.moves().map(|moves| self.terrain.route(moves)) {
            self.anneal(route, schedule(2 * quarter), meter, best);
        }
    }

    /// Of the sketches drawn with some `work`, the one with most points that the `best` route misses.
    ///
    /// A sketch costs far less than its filling, and only a rare one may get into a locked area.
    fn boldest_sketch(
        &mut self,
        work: u64,
        meter: &mut Meter,
        best: &Incumbent,
    ) -> Option<Vec<NodeId>> {
        let (terrain, dice) = (&self.terrain, &mut self.dice);
        let mut missed = Vec::from_iter(terrain.sites().iter().map(|site| site.points));
        for node in terrain.route(best.moves().unwrap_or_default()) {
            missed[usize::from(node)] = 0;
        }
        let deadline = meter.work() + work;
        let sketches = std::iter::from_fn(|| {
            let stops = sketch::random_stops(terrain, dice);
            (!meter.is_past(deadline)).then(|| sketch::draw(meter, terrain, &stops, dice))
        });
        let gain = |route: &Vec<NodeId>| {
            route
                .iter()
                .map(|&node| missed[usize::from(node)])
                .sum::<i32>()
        };
        sketches.flatten().max_by_key(gain)
    }

    /// The best that a `schedule` makes of a `route`, which it also offers.
    fn anneal(
        &mut self,
        route: Vec<NodeId>,
        schedule: Schedule,
        meter: &mut Meter,
        best: &mut Incumbent,
    ) -> Option<ScoredRoute> {
        let route = anneal::run(&self.terrain, route, schedule, meter, &mut self.dice)?;
        if self.base + route.points >= best.wanted() {
            best.offer(self.terrain.moves(&self.without_idle_loops(&route.nodes)));
            // Such a loop may have pushed a box.
            best.offer(self.terrain.moves(&route.nodes));
        }
        Some(route)
    }

    /// A `route` less its loops over empty blocks, which earn nothing and would look odd in a hint.
    fn without_idle_loops(&self, route: &[NodeId]) -> Vec<NodeId> {
        let is_idle = |node: &&NodeId| self.terrain.site(**node).tile == Tile::EmptyBlock;
        let mut kept = Vec::new();
        for &node in route {
            let seen = kept
                .iter()
                .rev()
                .take_while(is_idle)
                .position(|&at| at == node);
            match seen {
                Some(steps_ago) => kept.truncate(kept.len() - steps_ago),
                None => kept.push(node),
            }
        }
        kept
    }
}
