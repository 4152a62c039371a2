//! The sound of what the arena acts out.

use crate::battle::model::rules::Move;
use crate::battle::render::timeline::{Animation, Beat};
use crate::widgets::sound::Effect;

/// The sound of `animation`, if it makes one.
pub(super) fn of_animation(animation: Animation) -> Option<Effect> {
    Some(match animation {
        Animation::Enter(_) => Effect::Enter,
        Animation::Withdraw => return None,
        Animation::PoisonDamage(_) => Effect::Poison,
        Animation::Hit(attack, ..) => match attack {
            Move::Poison => Effect::Poison,
            Move::Burn => Effect::Burn,
            Move::Paralysis => Effect::Paralysis,
            Move::Punch => Effect::Punch,
        },
        Animation::Miss(_) => Effect::Miss,
        Animation::Use(..) => Effect::Heal,
        Animation::Faint => Effect::Faint,
        Animation::Cheer => Effect::Victory,
    })
}

/// The sound for when `beats` are over. Where they are not animated, the last speaks for them all.
pub(super) fn closing(beats: &[Beat], is_lost: bool, is_animated: bool) -> Option<Effect> {
    if is_lost {
        return Some(Effect::Defeat);
    }
    of_animation(beats.last().filter(|_| !is_animated)?.animation)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battle::render::timeline::Side;

    #[test]
    fn a_round_closes_with_a_sound_only_if_it_is_lost_or_not_animated() {
        let beats = [Animation::Miss(Move::Burn), Animation::Faint].map(|animation| Beat {
            side: Side::Own,
            animation,
            caption: String::new(),
        });
        assert_eq!(closing(&beats, false, true), None);
        assert_eq!(closing(&beats, false, false), Some(Effect::Faint));
        assert_eq!(closing(&beats, true, true), Some(Effect::Defeat));
    }
}
