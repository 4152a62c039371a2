//! Finds the best-scoring route to the finish, from any position.

use super::{Direction, Game, Outcome};

/// A way to the finish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Route {
    pub(crate) moves: Vec<Direction>,
    /// The level's final score, with the points earned before the route.
    pub(crate) score: u32,
    /// Whether no route can score more.
    pub(crate) proven: bool,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Route(Route),
    /// It is proven that no route reaches the finish.
    Unreachable,
    /// The search was stopped before it had a route.
    Unknown,
}

/// Searches until it has a proof, or `keep_going`, asked every millisecond or so, says no.
pub(crate) fn solve(game: &Game, keep_going: &mut dyn FnMut() -> bool) -> Answer {
    let mut best: Option<(u32, Vec<Direction>)> = None;
    let mut pending = vec![(game.clone(), Vec::new())];
    let mut visits = 0_u64;
    while let Some((game, moves)) = pending.pop() {
        if game.outcome() == Outcome::Finished
            && best.as_ref().is_none_or(|best| game.score() > best.0)
        {
            best = Some((game.score(), moves.clone()));
        }
        visits += 1;
        if visits.is_multiple_of(256) && !keep_going() {
            pending.push((game, moves));
            break;
        }
        for direction in Direction::ALL {
            let mut next = game.clone();
            if next.step(direction).is_some() {
                pending.push((next, [&moves[..], &[direction]].concat()));
            }
        }
    }
    let proven = pending.is_empty();
    match best {
        Some((score, moves)) => Answer::Route(Route {
            moves,
            score,
            proven,
        }),
        None if proven => Answer::Unreachable,
        None => Answer::Unknown,
    }
}

/// As [`solve`], but keeps out of a secret passage unless the hero is inside it.
pub(crate) fn solve_in_plain_sight(game: &Game, keep_going: &mut dyn FnMut() -> bool) -> Answer {
    solve(&game.in_plain_sight(), keep_going)
}
