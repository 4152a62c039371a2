//! The player's name, address and rules, which are kept for the next battle and the next run.

use std::num::NonZeroU8;

use crate::base::settings::{Setting, Settings};
use crate::battle::model::backup::KeptSeat;
use crate::battle::model::computer::Difficulty;
use crate::battle::model::rules::Rules;
use crate::battle::model::terms::Terms;

pub(super) const NAME: Setting<String> = Setting::new("player_name");
pub(super) const ADDRESS: Setting<String> = Setting::new("last_address");
pub(super) const RULES: Setting<Rules> = Setting::new("battle_rules");
/// Whether friendly matches are quick ones.
pub(super) const QUICK: Setting<bool> = Setting::new("battle_quick");
/// The seconds on their clock.
pub(super) const CLOCK: Setting<Option<NonZeroU8>> = Setting::new("battle_clock");
pub(super) const ROOM: Setting<String> = Setting::new("room_name");
/// The seat in the class's room that the player last left.
pub(super) const LAST_SEAT: Setting<KeptSeat> = Setting::new("last_seat");
/// How well the computer played last time.
pub(super) const DIFFICULTY: Setting<Difficulty> = Setting::new("battle_level");

/// What the fields of the dialogs to host and to join hold.
#[derive(Clone, Default)]
pub(super) struct PlayerChoices {
    pub(super) name: String,
    pub(super) address: String,
    /// Kept only until the window closes: another port is for when the usual one is busy.
    pub(super) port: Option<u16>,
    pub(super) rules: Rules,
    pub(super) quick: bool,
    pub(super) clock: Option<NonZeroU8>,
    pub(super) room: String,
    pub(super) seat: Option<KeptSeat>,
}

impl PlayerChoices {
    /// What the player chose in an earlier run.
    pub(super) fn of_settings(settings: &Settings) -> Self {
        Self {
            name: settings.get(NAME).unwrap_or_default(),
            address: settings.get(ADDRESS).unwrap_or_default(),
            port: None,
            rules: settings.get(RULES).unwrap_or_default(),
            quick: settings.get(QUICK).unwrap_or_default(),
            clock: settings.get(CLOCK).flatten(),
            room: settings.get(ROOM).unwrap_or_default(),
            seat: settings.get(LAST_SEAT),
        }
    }

    /// The terms of a friendly match.
    pub(super) fn terms(&self) -> Terms {
        Terms {
            rules: self.rules,
            quick: self.quick,
            clock: self.clock,
        }
    }
}

/// What the menu and the buttons call `rules`.
pub(super) fn rules_id(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => "classic",
        Rules::Tactical => "tactical",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_of_version_1_give_every_choice() {
        let settings = Settings::sample();
        let choices = PlayerChoices::of_settings(&settings);
        assert_eq!(choices.name, "Turma 5º A");
        assert_eq!(choices.address, "[::1]:12345");
        assert_eq!(choices.rules, Rules::Tactical);
        assert_eq!(settings.get(DIFFICULTY), Some(Difficulty::Hard));
    }
}
