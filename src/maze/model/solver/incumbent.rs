//! The best route so far. Nothing becomes that without being played by the game's own rules.

use super::answer::{Route, SolverAnswer};
use crate::maze::model::{Direction, Game, Outcome};

/// The best route so far from a game, if there is one.
pub(super) struct Incumbent<'a> {
    game: &'a Game,
    route: Option<Route>,
}

impl<'a> Incumbent<'a> {
    /// No route yet from a `game`.
    pub(super) fn new(game: &'a Game) -> Self {
        Self { game, route: None }
    }

    /// The moves of the route.
    pub(super) fn moves(&self) -> Option<&[Direction]> {
        self.route.as_ref().map(|route| &route.moves[..])
    }

    /// The least score that would be news.
    pub(super) fn wanted(&self) -> i32 {
        self.route
            .as_ref()
            .map_or(0, |route| route.score.cast_signed() + 1)
    }

    /// Plays `moves` by the game's rules, and keeps them if they finish with the best score yet.
    pub(super) fn offer(&mut self, moves: Vec<Direction>) {
        let mut game = self.game.clone();
        if moves.iter().all(|&way| game.step(way).is_some())
            && game.outcome() == Outcome::Finished
            && game.score().cast_signed() >= self.wanted()
        {
            self.route = Some(Route {
                moves,
                score: game.score(),
                proven: false,
            });
        }
    }

    /// The result, given whether everything better was ruled out.
    pub(super) fn answer(self, proven: bool) -> SolverAnswer {
        match self.route {
            Some(route) => SolverAnswer::Route(Route { proven, ..route }),
            None if proven => SolverAnswer::Unreachable,
            None => SolverAnswer::Unknown,
        }
    }
}
