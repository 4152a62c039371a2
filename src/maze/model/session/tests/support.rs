//! Ways to drive a session in a few letters.

use crate::maze::model::{Campaign, CampaignLevel, Direction, Effect, Key, Level, Screen, Session};

/// A session that plays `maps`, each with a bonus level of one coin.
pub(super) fn playing(maps: &[&str]) -> Session {
    let level = |map: &str| Level::read(map.as_bytes()).unwrap();
    let mut session = Session::default();
    session
        .open(Campaign::new(maps.iter().map(|map| {
            CampaignLevel::new(level(map), Some(level("SCD")))
        })));
    session
}

/// Presses `keys`: `U D L R` are arrows, `!` is Enter, `<` is Escape, `#` is Backspace, and small
/// letters do what they do on the page. Gives the last effect.
pub(super) fn press(session: &mut Session, keys: &str) -> Effect {
    keys.chars().fold(Effect::Nothing, |_, letter| {
        let key = match letter {
            '!' => Key::Enter,
            '<' => Key::Escape,
            '#' => Key::Backspace,
            '0'..='9' => Key::Digit(letter as u8 - b'0'),
            'z' => Key::Undo,
            'y' => Key::Redo,
            'h' => Key::Hint,
            'r' => Key::Restart,
            'n' => Key::Next,
            'p' => Key::Pause,
            'q' => Key::Quit,
            _ => Key::Arrow(Direction::from_letter(letter).unwrap()),
        };
        session
            .command_for_key(key)
            .map_or(Effect::Nothing, |command| session.execute(command))
    })
}

/// The screen, the level's number and the total score after `keys`.
pub(super) fn after(session: &mut Session, keys: &str) -> (Screen, Option<usize>, u32) {
    press(session, keys);
    let run = session.run().unwrap();
    (session.screen(), run.number(), run.total())
}

/// Does the jobs of `session` until it has none.
pub(super) fn work(session: &mut Session) {
    while let Some(job) = session.job() {
        session.receive(job.run(&|| true));
    }
}
