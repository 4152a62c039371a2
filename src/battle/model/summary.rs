//! What one side did in a match, counted from its public events.

use super::session::LogItem;
use super::species::Species;
use super::view::{Event, Seat};

/// The figures of one side of a match.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct MatchSummary {
    /// The last round in which anything happened.
    pub(crate) rounds: u32,
    pub(crate) attacks: u32,
    pub(crate) hits: u32,
    /// The damage of each species' hits, by its code.
    damage: [u32; Species::ALL.len()],
}

impl MatchSummary {
    /// Counts `item` for the side in `own`. The start of a match forgets the one before.
    pub(crate) fn record(&mut self, item: &LogItem, own: Seat) {
        let (LogItem::Event { round, event, .. } | LogItem::NoEffect { round, event }) = *item
        else {
            if *item == LogItem::Began {
                *self = Self::default();
            }
            return;
        };
        self.rounds = round;
        // A broken server's match may never end, hence the saturating sums.
        match event {
            Event::Hit {
                seat,
                species,
                damage,
                ..
            } if seat == own => {
                self.attacks = self.attacks.saturating_add(1);
                self.hits = self.hits.saturating_add(1);
                let total = &mut self.damage[species as usize];
                *total = total.saturating_add(damage.into());
            }
            Event::Missed { seat, .. } if seat == own => {
                self.attacks = self.attacks.saturating_add(1);
            }
            _ => {}
        }
    }

    /// The creature whose hits did the most damage, and how much; `None` if none did any.
    pub(crate) fn best_creature(&self) -> Option<(Species, u32)> {
        let totals = Species::ALL.into_iter().zip(self.damage);
        totals
            .filter(|&(_, damage)| damage > 0)
            .max_by_key(|&(_, damage)| damage)
    }
}
