//! Advice from any position: the way on, or how far to go back.

#[cfg(test)]
mod tests;

use super::award::{ALL_STARS, stars};
use super::solver::{SolverAnswer, solve_without_secrets};
use super::{Direction, Game, Step};

/// How many steps of the route are shown at a time.
const SHOWN_STEPS: usize = 6;

/// Searches from a game, for as long as there is time.
pub(super) type Solve<'a> = &'a dyn Fn(&Game) -> SolverAnswer;

/// What a hint says. Each count is of moves to undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HintKind {
    /// The route earns three stars.
    Perfect,
    /// The route is the best that was found in the time.
    Unproven,
    /// The route is the best from here, but three stars lie further back.
    StarsLost { stars: usize },
    /// The finish is out of reach.
    ExitLost { exit: usize, stars: Option<usize> },
    /// The finish is out of reach, and there was no time to find since when.
    OutOfReach,
    /// The level cannot be finished, even from its start.
    Hopeless,
    /// No route was found in the time, but there may be one.
    Unknown,
}

/// The advice for one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) kind: HintKind,
    /// The whole way to the finish; empty if none is known.
    route: Vec<Direction>,
    /// Whether more time could not improve it.
    pub(super) settled: bool,
    /// The level's proven best score, if the search needed it.
    pub(super) best: Option<u32>,
}

/// The best way on from a game.
struct BestRoute {
    /// The moves, and the game after them.
    way: Option<(Vec<Direction>, Game)>,
    proven: bool,
}

impl BestRoute {
    /// Asks the solver about `game`.
    fn of(game: &Game, solve: Solve) -> Self {
        let (route, proven) = match solve(game) {
            SolverAnswer::Route(route) => (Some(route.moves), route.proven),
            SolverAnswer::Unreachable => (None, true),
            SolverAnswer::Unknown => (None, false),
        };
        let way = route.map(|route| {
            let mut end = game.clone();
            for &direction in &route {
                end.step(direction);
            }
            (route, end)
        });
        Self { way, proven }
    }

    /// Whether the way earns three stars in a level of this `best` score.
    fn is_perfect(&self, best: Option<u32>) -> bool {
        self.way
            .as_ref()
            .is_some_and(|(_, end)| stars(end, best) == ALL_STARS)
    }
}

/// The search behind every hint. It keeps to what is in plain sight, so it tells no secret.
pub(super) fn solver(keep_going: &dyn Fn() -> bool) -> impl Fn(&Game) -> SolverAnswer {
    move |game| solve_without_secrets(game, &mut || keep_going())
}

/// The best score from `start`, if it can be proven in the time.
pub(super) fn proven_best(start: &Game, solve: Solve) -> Option<u32> {
    let found = BestRoute::of(start, solve);
    found
        .way
        .filter(|_| found.proven)
        .map(|(_, end)| end.score())
}

impl Hint {
    /// The hint for the last game of `trail`, which leads there from the start a move at a time.
    pub(super) fn find(trail: &[Game], solve: Solve) -> Option<Self> {
        let (game, earlier) = trail.split_last()?;
        let here = BestRoute::of(game, solve);
        let mut settled = here.proven || here.is_perfect(None);
        // What is possible after a move was possible before it, so halving finds the last chance.
        let mut undo_until = |is_good: &dyn Fn(&BestRoute) -> bool| {
            let good = earlier.partition_point(|game| {
                let found = BestRoute::of(game, solve);
                settled &= found.proven || is_good(&found);
                is_good(&found)
            });
            (good > 0).then(|| trail.len() - good)
        };
        // The way back to the finish matters most, so it has the first of the time.
        let exit = (here.proven && here.way.is_none())
            .then(|| undo_until(&|found| found.way.is_some()))
            .flatten();
        let best = (here.proven && !here.is_perfect(None))
            .then(|| proven_best(trail.first()?, solve))
            .flatten();
        let is_perfect = |found: &BestRoute| found.is_perfect(best);
        let kind = match (&here.way, here.proven) {
            _ if is_perfect(&here) => Some(HintKind::Perfect),
            (Some(_), false) => Some(HintKind::Unproven),
            (None, false) => Some(HintKind::Unknown),
            (Some(_), true) => undo_until(&is_perfect).map(|stars| HintKind::StarsLost { stars }),
            (None, true) => exit.map(|exit| {
                let stars = undo_until(&is_perfect).filter(|&stars| stars > exit);
                HintKind::ExitLost { exit, stars }
            }),
        };
        let kind = kind.unwrap_or(match here.way {
            Some(_) => HintKind::Unproven,
            None if settled => HintKind::Hopeless,
            None => HintKind::OutOfReach,
        });
        Some(Self {
            kind,
            route: here.way.map(|(route, _)| route).unwrap_or_default(),
            settled: settled && kind != HintKind::Unproven,
            best,
        })
    }

    /// Whether searching again could give a better answer.
    pub(super) fn is_doubtful(&self) -> bool {
        matches!(
            self.kind,
            HintKind::Unproven | HintKind::OutOfReach | HintKind::Unknown
        )
    }

    /// The next few steps from `game`, the position that the hint is for.
    pub(crate) fn steps(&self, game: &Game) -> Vec<Step> {
        let mut game = game.clone();
        self.route
            .iter()
            .take(SHOWN_STEPS)
            .map_while(|&direction| game.step(direction))
            .collect()
    }

    /// The hint after a move in `direction`: the rest of the same route, if the move follows it.
    pub(super) fn after(mut self, direction: Direction) -> Option<Self> {
        if self.route.first() != Some(&direction) {
            return None;
        }
        self.route.remove(0);
        self.settled = true;
        if let HintKind::StarsLost { stars } = &mut self.kind {
            *stars += 1;
        }
        Some(self)
    }
}
