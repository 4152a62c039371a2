//! What the arena is acting out: a queue of beats that runs behind the match, and never holds it up.

use std::collections::VecDeque;
use std::time::Duration;

use crate::battle::model::rules::{FULL_LIFE, Item, Move};
use crate::battle::model::species::{Matchup, Species};
use crate::drawing::easing::progress;

/// How far through a beat its blow lands, and life starts to change.
pub(super) const IMPACT: f64 = 0.38;
/// The most beats that may wait, whatever a server sends.
const MAX_BEATS: usize = 16;

/// A half of the arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Own,
    Foe,
}

impl Side {
    const BOTH: [Self; 2] = [Self::Own, Self::Foe];

    /// The other half.
    pub(super) fn other(self) -> Self {
        match self {
            Self::Own => Self::Foe,
            Self::Foe => Self::Own,
        }
    }
}

/// A creature as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Actor {
    pub(crate) species: Species,
    pub(crate) life: u8,
    pub(crate) poisoned: bool,
    pub(crate) burned: bool,
    pub(crate) paralysed: bool,
}

/// Who is in the arena, by [`Side`].
pub(crate) type Cast = [Option<Actor>; 2];

/// Something that a creature does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Animation {
    Enter(Actor),
    Withdraw,
    Hit(Move, u8, Matchup),
    Miss(Move),
    /// Loses this much life to poison.
    PoisonDamage(u8),
    /// Uses an item, which gives back this much life.
    Use(Item, u8),
    Faint,
    Cheer,
}

/// An animation, with who plays it and what it says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Beat {
    pub(crate) side: Side,
    pub(crate) animation: Animation,
    /// A word or two to float over the creature that it befalls.
    pub(crate) caption: String,
}

impl Beat {
    /// How long it plays.
    fn length(&self) -> Duration {
        Duration::from_millis(match self.animation {
            Animation::Withdraw => 250,
            Animation::Enter(_) | Animation::Faint => 450,
            Animation::PoisonDamage(..) => 550,
            Animation::Miss(_) => 650,
            Animation::Hit(..) | Animation::Use(..) => 800,
            Animation::Cheer => 2400,
        })
    }

    /// How far into it its sound starts.
    fn cue(&self) -> Duration {
        match self.animation {
            Animation::Hit(..) | Animation::Miss(_) | Animation::PoisonDamage(..) => {
                self.length().mul_f64(IMPACT)
            }
            _ => Duration::ZERO,
        }
    }

    /// The side that it befalls.
    pub(super) fn target(&self) -> Side {
        match self.animation {
            Animation::Hit(..) | Animation::Miss(_) => self.side.other(),
            _ => self.side,
        }
    }

    /// What it leaves of `cast`.
    fn after(&self, mut cast: Cast) -> Cast {
        let place = &mut cast[self.target() as usize];
        match (self.animation, place.as_mut()) {
            (Animation::Enter(actor), _) => *place = Some(actor),
            (Animation::Withdraw | Animation::Faint, _) => *place = None,
            (Animation::Hit(_, damage, _) | Animation::PoisonDamage(damage), Some(actor)) => {
                actor.life = actor.life.saturating_sub(damage);
            }
            (Animation::Use(item, gain), Some(actor)) => {
                if item == Item::Cure {
                    (actor.poisoned, actor.burned, actor.paralysed) = (false, false, false);
                }
                actor.life = actor.life.saturating_add(gain).min(FULL_LIFE);
            }
            _ => {}
        }
        cast
    }
}

/// The beats still to be shown, and the state that they lead to.
#[derive(Debug, Default)]
pub(crate) struct Timeline {
    /// Each with the cast that it starts from.
    beats: VecDeque<(Beat, Cast)>,
    /// How long the first beat has played.
    elapsed: Duration,
    /// The cast once all have played.
    end: Cast,
}

impl Timeline {
    /// Queues `beat`. A creature that enters an occupied place waits for the other to withdraw.
    pub(crate) fn push(&mut self, beat: Beat) {
        if let (Animation::Enter(new), Some(old)) = (beat.animation, self.end[beat.side as usize]) {
            // Players see their own pick before it is announced.
            if new.species == old.species {
                return;
            }
            self.push(Beat {
                animation: Animation::Withdraw,
                ..beat.clone()
            });
        }
        if self.beats.len() >= MAX_BEATS {
            self.skip();
        }
        let before = self.end;
        self.end = beat.after(before);
        self.beats.push_back((beat, before));
    }

    /// Ends on `cast`, whatever the beats add up to, and brings on any newcomer in it.
    pub(crate) fn settle(&mut self, cast: Cast) {
        for (side, actor) in Side::BOTH.into_iter().zip(cast) {
            if let Some(actor) = actor {
                self.push(Beat {
                    side,
                    animation: Animation::Enter(actor),
                    caption: String::new(),
                });
            }
        }
        self.end = cast;
    }

    /// Lets `time` pass.
    pub(crate) fn advance(&mut self, time: Duration) {
        self.elapsed += time;
        while let Some((beat, _)) = self.beats.front() {
            let Some(rest) = self.elapsed.checked_sub(beat.length()) else {
                return;
            };
            self.elapsed = rest;
            self.beats.pop_front();
        }
        self.skip();
    }

    /// Jumps to the end.
    pub(crate) fn skip(&mut self) {
        self.beats.clear();
        self.elapsed = Duration::ZERO;
    }

    /// The beat that is playing, and how far it is from 0 to 1.
    pub(crate) fn playing(&self) -> Option<(&Beat, f64)> {
        let (beat, _) = self.beats.front()?;
        Some((beat, self.elapsed.div_duration_f64(beat.length())))
    }

    /// The animation that is playing, if the moment for its sound came within the last `time`.
    pub(crate) fn cued_within(&self, time: Duration) -> Option<Animation> {
        let (beat, _) = self.beats.front()?;
        let just_played = self.elapsed.saturating_sub(time)..self.elapsed;
        just_played.contains(&beat.cue()).then_some(beat.animation)
    }

    /// The creature to draw on `side` now. Its life drains or fills from the moment of impact.
    pub(crate) fn actor(&self, side: Side) -> Option<Actor> {
        let Some(((beat, cast), (_, time))) = self.beats.front().zip(self.playing()) else {
            return self.end[side as usize];
        };
        match (cast[side as usize], beat.after(*cast)[side as usize]) {
            (Some(before), Some(after)) => {
                let (from, to) = (f64::from(before.life), f64::from(after.life));
                let share = progress(time, IMPACT, 0.8);
                let life = (from + (to - from) * share).round() as u8;
                Some(Actor { life, ..before })
            }
            (before, after) => before.or(after),
        }
    }
}

#[cfg(test)]
mod tests;
