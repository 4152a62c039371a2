//! The sound of what the player does in a level.

use crate::maze::model::{Command, Effect, Outcome, Step, Tile};
use crate::widgets::sound::Effect as Sound;

/// The sound of a `command` that had `effect`, if it makes one.
pub(super) fn of_command(command: Command, effect: &Effect) -> Option<Sound> {
    match (command, effect) {
        (_, Effect::Moved(step)) => Some(of_step(step)),
        (_, Effect::Ended(_, game)) if game.outcome() == Outcome::Stuck => Some(Sound::Splash),
        (_, Effect::Ended(..)) => Some(Sound::Victory),
        (Command::Move(_), Effect::Nothing) => Some(Sound::Bump),
        (Command::Undo, Effect::Rewound(_) | Effect::Switched) => Some(Sound::Rewind),
        _ => None,
    }
}

/// The sound of the most notable thing in `step`.
fn of_step(step: &Step) -> Sound {
    match step.entered {
        Tile::Coin => Sound::Coin,
        Tile::Key => Sound::Unlock,
        Tile::Teleport => Sound::Teleport,
        _ if !step.slide.is_empty() => Sound::Push,
        Tile::DoubleIce => Sound::Crack,
        _ => Sound::Glide,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::model::{Direction, Game, Level, Session};

    #[test]
    fn a_step_sounds_like_what_it_meets() {
        for (map, sound) in [
            ("S..D", Sound::Glide),
            ("SB.D", Sound::Crack),
            ("SC.D", Sound::Coin),
            ("SKLD", Sound::Unlock),
            ("ST-TD", Sound::Teleport),
            ("SY..D", Sound::Push),
        ] {
            let mut game = Game::new(Level::read(map.as_bytes()).unwrap().into());
            assert_eq!(
                of_step(&game.step(Direction::Right).unwrap()),
                sound,
                "{map}"
            );
        }
    }

    #[test]
    fn the_flag_is_a_victory_and_a_dead_end_a_splash() {
        for (way, sound) in [
            (Direction::Right, Sound::Victory),
            (Direction::Left, Sound::Splash),
        ] {
            let mut game = Game::new(Level::read(b".SD").unwrap().into());
            let effect = Effect::Ended(game.step(way).unwrap(), game);
            assert_eq!(of_command(Command::Move(way), &effect), Some(sound));
        }
    }

    #[test]
    fn walls_and_undoing_are_heard_and_menus_are_not() {
        let mut session = Session::default();
        for (command, sound) in [
            (Command::Select(1), None),
            (Command::Start, None),
            (Command::Undo, None),
            (Command::Move(Direction::Left), Some(Sound::Bump)),
            (Command::Move(Direction::Right), Some(Sound::Glide)),
            (Command::Undo, Some(Sound::Rewind)),
            (Command::Pause, None),
        ] {
            let effect = session.execute(command);
            assert_eq!(of_command(command, &effect), sound, "{command:?}");
        }
    }
}
