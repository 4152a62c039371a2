//! The numbers that a session adds to the server's events, against the server's own state.

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use crate::battle::model::duel::Duel;
use crate::battle::model::name::Name;
use crate::battle::model::protocol::{Notice, Pairing};
use crate::battle::model::rules::{Action, Choice, Creature, FULL_LIFE, Item, Rules};
use crate::battle::model::session::{EventEffect, LogItem, NetworkUpdate, Session};
use crate::battle::model::species::Species;
use crate::battle::model::view::{Event, PlayerView, Seat};

/// Passes `notice` to `session` as a line, so that it learns only what the protocol carries.
fn receive(session: &mut Session, notice: &Notice) -> Option<LogItem> {
    let notice = Notice::parse(&notice.to_string()).unwrap().unwrap();
    session.apply(NetworkUpdate::Notice(notice))
}

/// The first player's session, in a match that starts from `view`.
fn session_at(rules: Rules, view: PlayerView) -> Session {
    let mut session = Session::default();
    let pairing = Pairing {
        watched: None,
        seat: Seat::One,
        opponent: Name::new("Verde").unwrap(),
        rules,
    };
    receive(&mut session, &Notice::Paired(pairing));
    receive(&mut session, &Notice::View(view));
    session
}

/// The effect that `session` gives to `event`, unless it changed nothing.
fn effect_of(session: &mut Session, event: Event) -> Option<EventEffect> {
    match receive(session, &Notice::Event(event))? {
        LogItem::Event { effect, .. } => Some(effect),
        LogItem::Began | LogItem::NoEffect { .. } => None,
    }
}

/// One choice of a match, as the first player's session followed it.
struct Step {
    before: Duel,
    /// Each with the side that it is about.
    effects: Vec<(Seat, EventEffect)>,
    after: Duel,
}

/// A whole match of random legal choices.
fn random_match(rules: Rules, seed: u64) -> Vec<Step> {
    let (mut duel, mut rng) = (Duel::new(rules, seed), ChaCha8Rng::seed_from_u64(seed));
    let mut session = session_at(rules, duel.view(Seat::One));
    let mut steps = Vec::new();
    while duel.winner().is_none() {
        let choices = Action::ALL
            .map(Choice::Act)
            .into_iter()
            .chain(Species::ALL.map(Choice::Pick));
        let (seat, choice) = choices
            .flat_map(|choice| Seat::BOTH.map(|seat| (seat, choice)))
            .filter(|&(seat, choice)| duel.view(seat).check(choice).is_ok())
            .choose(&mut rng)
            .unwrap();
        let before = duel.clone();
        let events = duel.choose(seat, choice).unwrap().events.into_iter();
        let effects = events
            .filter_map(|event| Some((event.seat(), effect_of(&mut session, event)?)))
            .collect();
        receive(&mut session, &Notice::View(duel.view(Seat::One)));
        steps.push(Step {
            before,
            effects,
            after: duel.clone(),
        });
    }
    steps
}

/// The steps of many matches under both sets of rules.
fn many_steps() -> impl Iterator<Item = Step> {
    [Rules::Classic, Rules::Tactical]
        .into_iter()
        .flat_map(|rules| (0..20).flat_map(move |seed| random_match(rules, seed)))
}

#[test]
fn a_creature_enters_as_it_was_on_the_bench_even_the_opponents() {
    let mut hurt_foes = 0;
    for step in many_steps() {
        for (seat, effect) in step.effects {
            if let EventEffect::Entered(creature) = effect {
                assert_eq!(
                    step.before.view(seat).member(creature.species),
                    Some(creature)
                );
                hurt_foes += u32::from(seat == Seat::Two && creature.life < FULL_LIFE);
            }
        }
    }
    assert!(hurt_foes > 0);
}

#[test]
fn the_effects_of_a_round_add_up_to_the_life_that_it_leaves() {
    for step in many_steps() {
        let mut fighters = Seat::BOTH.map(|seat| step.before.view(seat).fighter());
        for (seat, effect) in step.effects {
            let (seat, gain, loss) = match effect {
                EventEffect::Entered(creature) => {
                    fighters[seat.index()] = Some(creature);
                    continue;
                }
                EventEffect::Used { healed, .. } => (seat, healed, 0),
                EventEffect::Hit { damage, .. } => (seat.other(), 0, damage),
                EventEffect::PoisonDamage(damage) => (seat, 0, damage),
                _ => continue,
            };
            let fighter = fighters[seat.index()].as_mut().unwrap();
            fighter.life = (fighter.life + gain).saturating_sub(loss);
        }
        for seat in Seat::BOTH {
            if let Some(Creature { species, life, .. }) = fighters[seat.index()] {
                assert_eq!(step.after.view(seat).member(species).unwrap().life, life);
            }
        }
    }
}

#[test]
fn an_item_heals_no_more_than_the_life_that_is_missing() {
    for (rules, item, life, healed) in [
        (Rules::Classic, Item::Heal, 5, 95),
        (Rules::Classic, Item::Cure, 5, 0),
        (Rules::Tactical, Item::Heal, 5, 70),
        (Rules::Tactical, Item::Heal, 60, 40),
        (Rules::Tactical, Item::Cure, 90, 10),
        // Only a broken server would show this.
        (Rules::Tactical, Item::Cure, u8::MAX, 0),
    ] {
        let (seat, species) = (Seat::Two, Species::Mankey);
        let mut view = Duel::new(rules, 1).view(Seat::One);
        view.foe = Some(Creature {
            life,
            slowed: 1,
            ..Creature::new(species)
        });
        let effect = effect_of(
            &mut session_at(rules, view),
            Event::Used {
                seat,
                species,
                item,
            },
        );
        assert_eq!(effect, Some(EventEffect::Used { item, healed }));
    }
}
