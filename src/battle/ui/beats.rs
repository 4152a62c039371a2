//! Turns a round's events into the beats that act it out.

use crate::battle::messages;
use crate::battle::model::rules::{Creature, FULL_LIFE, Move};
use crate::battle::model::session::Battle;
use crate::battle::model::species::Species;
use crate::battle::model::view::{Event, PlayerView};
use crate::battle::render::timeline::{Actor, Animation, Beat, Cast, Side};

/// `creature` as it is drawn.
fn actor(creature: Creature) -> Actor {
    Actor {
        species: creature.species,
        life: creature.life,
        poisoned: creature.poisoned,
        burned: creature.burned,
        slowed: creature.slowed > 0,
    }
}

/// Who is in the arena in `view`.
pub(super) fn cast(view: &PlayerView) -> Cast {
    [view.fighter(), view.foe].map(|creature| creature.map(actor))
}

/// The beats for `events`, which led from the view `before` to `battle` as it is now.
pub(super) fn beats(events: &[Event], before: &PlayerView, battle: &Battle) -> Vec<Beat> {
    let beat = |(place, &event): (usize, &Event)| {
        let side = if event.seat() == battle.pairing.seat {
            Side::Own
        } else {
            Side::Foe
        };
        let deed = match event {
            Event::Entered { species, .. } | Event::Switched { species, .. } => {
                let now = cast(&battle.view)[side as usize];
                Animation::Enter(newcomer(species, now, events.get(place..)?))
            }
            Event::Hit {
                species,
                attack,
                target,
                damage,
                ..
            } => Animation::Hit(attack, damage, species.against(target)),
            Event::Missed { attack, .. } => Animation::Miss(attack),
            Event::PoisonDamage { damage, .. } => Animation::PoisonDamage(Move::Poison, damage),
            Event::Used { item, .. } => {
                let room = FULL_LIFE.saturating_sub(cast(before)[side as usize]?.life);
                Animation::Use(item, battle.pairing.rules.healing(item).min(room))
            }
            Event::Defeated { .. } => Animation::Faint,
            Event::Won { .. } if side == Side::Own => Animation::Cheer,
            Event::Won { .. } | Event::TimeUp { .. } => return None,
        };
        let caption = messages::caption(event);
        Some(Beat {
            side,
            deed,
            caption,
        })
    };
    events.iter().enumerate().filter_map(beat).collect()
}

/// A creature as it entered at the first of `events`, given how they left it `now`.
///
/// A player is never told of the opponent's bench, so its life is worked out backwards.
fn newcomer(species: Species, now: Option<Actor>, events: &[Event]) -> Actor {
    let mut actor = now.filter(|now| now.species == species).unwrap_or(Actor {
        species,
        life: 0,
        poisoned: false,
        burned: false,
        slowed: false,
    });
    let own = events.first().map(|event| event.seat());
    for event in events {
        let loss = match *event {
            Event::Hit { seat, damage, .. } if Some(seat) != own => damage,
            Event::PoisonDamage { seat, damage, .. } if Some(seat) == own => damage,
            _ => 0,
        };
        actor.life = actor.life.saturating_add(loss).min(FULL_LIFE);
    }
    actor
}
