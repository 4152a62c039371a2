//! The figures at the end of a match.

use crate::battle::model::rules::Move;
use crate::battle::model::session::{EventEffect, LogItem};
use crate::battle::model::species::Species::{self, Geodude, Mankey, Ponyta};
use crate::battle::model::summary::MatchSummary;
use crate::battle::model::view::{Event, Seat};

/// The first seat's summary of `punches`, one a round: by whom, and the damage if it hit.
fn summary_of(punches: &[(Seat, Species, Option<u8>)]) -> MatchSummary {
    let (mut summary, attack) = (MatchSummary::default(), Move::Punch);
    for (round, &(seat, species, damage)) in (1..).zip(punches) {
        let event = match damage {
            Some(damage) => Event::Hit {
                seat,
                species,
                attack,
                target: Geodude,
                damage,
            },
            None => Event::Missed {
                seat,
                species,
                attack,
            },
        };
        // Only the event is counted.
        let effect = EventEffect::Missed(attack);
        summary.record(
            &LogItem::Event {
                round,
                event,
                effect,
            },
            Seat::One,
        );
    }
    summary
}

#[test]
fn only_the_players_own_attacks_count_and_the_best_creature_did_most_damage_in_all() {
    let summary = summary_of(&[
        (Seat::One, Ponyta, Some(20)),
        (Seat::Two, Mankey, Some(90)),
        (Seat::One, Ponyta, Some(20)),
        (Seat::One, Mankey, None),
        (Seat::One, Mankey, Some(30)),
        (Seat::Two, Mankey, None),
    ]);
    assert_eq!((summary.rounds, summary.hits, summary.attacks), (6, 3, 4));
    assert_eq!(summary.best_creature(), Some((Ponyta, 40)));
}

#[test]
fn a_rematch_starts_from_nothing_and_with_no_best_creature() {
    let mut summary = summary_of(&[(Seat::One, Ponyta, Some(20))]);
    summary.record(&LogItem::Began, Seat::One);
    assert_eq!((summary.attacks, summary.best_creature()), (0, None));
}
