//! The log of a match: the server's events, with the numbers that their lines leave out.

use std::collections::HashMap;

use crate::battle::model::protocol::Pairing;
use crate::battle::model::rules::{Creature, Item, Move};
use crate::battle::model::species::{Matchup, Species};
use crate::battle::model::view::{Event, PlayerView};

/// Something for the log of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LogItem {
    Began,
    Event {
        round: u32,
        event: Event,
        effect: EventEffect,
    },
    /// An item or a hit that changed nothing.
    NoEffect {
        round: u32,
        event: Event,
    },
}

/// What an event did, in full, so that it can be shown with no knowledge of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EventEffect {
    /// A creature was sent or switched in. This is its state before anything befalls it.
    Entered(Creature),
    Hit {
        attack: Move,
        damage: u8,
        matchup: Matchup,
    },
    Missed(Move),
    /// An item gave back `healed` life, which is less than it could if life became full.
    Used {
        item: Item,
        healed: u8,
    },
    PoisonDamage(u8),
    Defeated,
    TimeUp,
    /// A clock ran out, or a match was given up: nothing happens in the arena.
    Ruling,
    Won,
}

/// Turns the events of one match into log items, remembering what the latest view does not show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct EventTracker {
    /// The creatures that were switched out, by seat. Nothing changes on the bench.
    benches: [HashMap<Species, Creature>; 2],
    /// Whether a creature has been cured since the latest view.
    has_cure: bool,
}

impl EventTracker {
    /// Takes note that a view has come, which shows the result of every event so far.
    pub(super) fn view_changed(&mut self) {
        self.has_cure = false;
    }

    /// The log item for `event`. Events come ahead of their result, so `view` is from before it.
    pub(super) fn record(&mut self, event: Event, view: &PlayerView, pairing: &Pairing) -> LogItem {
        let (round, rules) = (view.round, pairing.rules);
        let is_own = event.seat() == pairing.seat;
        let (own, foe) = (view.fighter(), view.foe);
        let (actor, target) = if is_own { (own, foe) } else { (foe, own) };
        let effect = match event {
            Event::Entered { species, .. } | Event::Switched { species, .. } => {
                let bench = &mut self.benches[event.seat().index()];
                bench.extend(actor.map(|leaving| (leaving.species, leaving)));
                let known = view
                    .member(species)
                    .filter(|_| is_own)
                    .or(bench.remove(&species));
                // A creature that has never been in the arena is still fresh.
                EventEffect::Entered(known.unwrap_or(Creature::new(species)))
            }
            Event::Hit {
                species,
                attack,
                target: defender,
                damage,
                ..
            } => {
                // After a cure, the view no longer says how slow the target is.
                if !self.has_cure && target.is_some_and(|it| it.is_unaffected_by(rules, attack)) {
                    return LogItem::NoEffect { round, event };
                }
                EventEffect::Hit {
                    attack,
                    damage,
                    matchup: species.against(defender),
                }
            }
            Event::Used { item, .. } => {
                self.has_cure |= item == Item::Cure;
                if actor.is_some_and(|it| !it.needs(rules, item)) {
                    return LogItem::NoEffect { round, event };
                }
                // Items go before attacks, so the user's life is still that of the view.
                let healed = actor.map_or(0, |it| it.healed_by(rules, item));
                EventEffect::Used { item, healed }
            }
            Event::Missed { attack, .. } => EventEffect::Missed(attack),
            Event::PoisonDamage { damage, .. } => EventEffect::PoisonDamage(damage),
            Event::Defeated { .. } => EventEffect::Defeated,
            Event::TimeUp { .. } => EventEffect::TimeUp,
            Event::OutOfTime { .. } | Event::Forfeited { .. } => EventEffect::Ruling,
            Event::Won { .. } => EventEffect::Won,
        };
        LogItem::Event {
            round,
            event,
            effect,
        }
    }
}
