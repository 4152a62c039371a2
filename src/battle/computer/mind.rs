//! Chooses for the computer.

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use crate::battle::rules::{Action, Choice, Rules};
use crate::battle::view::View;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
}

/// Turns views into choices.
pub(in crate::battle) struct Mind {
    level: Level,
    whims: ChaCha8Rng,
}

impl Mind {
    /// A mind of `level`, whose whims come from `seed`.
    pub(in crate::battle) fn new(level: Level, seed: u64) -> Self {
        Self {
            level,
            whims: ChaCha8Rng::seed_from_u64(seed),
        }
    }

    /// What to do in `view`; `None` if nothing is allowed.
    pub(in crate::battle) fn choose(&mut self, rules: Rules, view: &View) -> Option<Choice> {
        let allowed = |choice: &Choice| view.check(*choice).is_ok();
        let is_wanted = |action: &Action| {
            self.level == Level::Easy
                || matches!(action, Action::Attack(attack) if rules.power(*attack) > 0)
        };
        let actions = Action::ALL.into_iter().filter(is_wanted).map(Choice::Act);
        let picks = view.team.map(|member| Choice::Pick(member.species));
        actions
            .filter(allowed)
            .choose(&mut self.whims)
            .or_else(|| picks.into_iter().find(allowed))
    }
}
