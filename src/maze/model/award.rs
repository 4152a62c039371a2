//! The stars that a finish is worth.

use super::{Game, Outcome};

/// The stars of a perfect finish.
pub(crate) const ALL_STARS: u8 = 3;

/// What the player earned by finishing a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Award {
    pub(crate) stars: u8,
    /// Whether the level was left by its secret.
    pub(crate) secret: bool,
    /// Whether an earlier best score was beaten.
    pub(crate) new_best: bool,
}

/// The stars of `game`, in a level whose proven `best` score may be known.
pub(super) fn stars(game: &Game, best: Option<u32>) -> u8 {
    let (melted, blocks) = (game.melted(), game.level().blocks());
    match game.outcome() {
        Outcome::Playing | Outcome::Stuck => 0,
        _ if melted >= blocks || best.is_some_and(|best| game.score() >= best) => ALL_STARS,
        _ if melted * 4 >= blocks * 3 => 2,
        _ => 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::model::Level;

    #[test]
    fn three_stars_take_a_full_clear_or_the_proven_best() {
        let after =
            |moves| Game::new(Level::read(b"S...\n....\n---D").unwrap().into()).after(moves);
        assert_eq!(stars(&after("RR"), None), 0);
        assert_eq!(stars(&after("RRRDD"), None), 1);
        assert_eq!(stars(&after("DRURDRD"), None), 2);
        assert_eq!(stars(&after("DRURDRD"), Some(7)), 3);
        let clear = Game::new(Level::read(b"S.D").unwrap().into()).after("RR");
        assert_eq!(stars(&clear, None), 3);
    }
}
