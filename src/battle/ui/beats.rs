//! Turns the events of a match into the beats that animate them.

use crate::battle::messages;
use crate::battle::model::rules::Creature;
use crate::battle::model::session::EventEffect;
use crate::battle::model::view::{Event, PlayerView, Seat};
use crate::battle::render::timeline::{Actor, Animation, Beat, Cast, Side};

/// `creature` as it is drawn.
fn actor(creature: Creature) -> Actor {
    Actor {
        species: creature.species,
        life: creature.life,
        poisoned: creature.poisoned,
        burned: creature.burned,
        paralysed: creature.is_paralysed(),
    }
}

/// Who is in the arena in `view`.
pub(super) fn cast(view: &PlayerView) -> Cast {
    [view.fighter(), view.foe].map(|creature| creature.map(actor))
}

/// The beat that shows the player in `seat` the `effect` of `event`, if there is anything to see.
pub(super) fn beat(event: Event, effect: EventEffect, seat: Seat) -> Option<Beat> {
    let side = if event.seat() == seat {
        Side::Own
    } else {
        Side::Foe
    };
    let animation = match effect {
        EventEffect::Entered(creature) => Animation::Enter(actor(creature)),
        EventEffect::Hit {
            attack,
            damage,
            matchup,
        } => Animation::Hit(attack, damage, matchup),
        EventEffect::Missed(attack) => Animation::Miss(attack),
        EventEffect::Used { item, healed } => Animation::Use(item, healed),
        EventEffect::PoisonDamage(damage) => Animation::PoisonDamage(damage),
        EventEffect::Defeated => Animation::Faint,
        EventEffect::Won if side == Side::Own => Animation::Cheer,
        EventEffect::Won | EventEffect::TimeUp | EventEffect::Ruling => return None,
    };
    Some(Beat {
        side,
        animation,
        caption: messages::caption(event),
    })
}
