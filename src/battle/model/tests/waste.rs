//! Choices that would change nothing: the server takes them, but a player is not offered them.

use super::simplest_choice;
use crate::battle::model::duel::Duel;
use crate::battle::model::name::Name;
use crate::battle::model::protocol::Notice;
use crate::battle::model::room::Room;
use crate::battle::model::rules::{Action, Choice, Creature, Item, MAX_SLOWED, Move, Rules};
use crate::battle::model::session::{LogItem, NetworkUpdate, Session};
use crate::battle::model::species::Species;
use crate::battle::model::view::{Event, Seat};

const HEAL: Choice = Choice::Act(Action::Use(Item::Heal));
const CURE: Choice = Choice::Act(Action::Use(Item::Cure));
const PARALYSIS: Choice = Choice::Act(Action::Attack(Move::Paralysis));
const SPECIES: Species = Species::Mankey;

/// A fresh creature, after `change`.
fn creature(change: impl FnOnce(&mut Creature)) -> Creature {
    let mut creature = Creature::new(SPECIES);
    change(&mut creature);
    creature
}

/// The session of the first player, whose `own` creature faces `foe`.
fn facing(rules: Rules, own: Creature, foe: Creature) -> Session {
    let names = ["Azul", "Verde"].map(|name| Name::new(name).unwrap());
    let mut session = Session::default();
    for (seat, mut notice) in Room::open(names, rules.into(), None, 1).1 {
        if let Notice::View(view) = &mut notice {
            (view.team[0], view.active, view.foe) = (own, Some(SPECIES), Some(foe));
        }
        if seat == Seat::One {
            session.apply(NetworkUpdate::Notice(notice));
        }
    }
    session
}

#[test]
fn an_item_is_offered_only_to_a_creature_that_it_would_help() {
    let fresh = creature(|_| ());
    let hurt = creature(|it| it.life = 99);
    for (rules, own, offered) in [
        (Rules::Classic, fresh, [false, false]),
        (Rules::Classic, hurt, [true, false]),
        (Rules::Classic, creature(|it| it.slowed = 1), [false, true]),
        (Rules::Tactical, fresh, [false, false]),
        (Rules::Tactical, hurt, [true, true]),
        (
            Rules::Tactical,
            creature(|it| it.burned = true),
            [false, true],
        ),
    ] {
        let session = facing(rules, own, fresh);
        let battle = session.battle().unwrap();
        assert_eq!([HEAL, CURE].map(|item| battle.offers(item)), offered);
        assert!(battle.allows(HEAL) && battle.allows(CURE));
    }
}

#[test]
fn the_server_takes_an_item_that_does_no_good() {
    let mut duel = Duel::new(Rules::Classic, 1);
    let pick = simplest_choice(&duel.view(Seat::One));
    duel.choose(Seat::One, pick).unwrap();
    assert!(duel.choose(Seat::One, HEAL).is_ok());
}

#[test]
fn paralysis_is_not_offered_once_it_can_neither_hurt_nor_slow() {
    for (rules, has_item, offered) in [
        (Rules::Classic, false, false),
        (Rules::Classic, true, true),
        (Rules::Tactical, false, true),
    ] {
        let foe = creature(|it| (it.slowed, it.has_item) = (MAX_SLOWED, has_item));
        let session = facing(rules, creature(|_| ()), foe);
        assert_eq!(session.battle().unwrap().offers(PARALYSIS), offered);
    }
}

#[test]
fn what_changed_nothing_is_not_reported_as_having_worked() {
    let slowest = creature(|it| it.slowed = MAX_SLOWED);
    let mut session = facing(Rules::Classic, creature(|_| ()), slowest);
    let mut worked = |event| {
        let item = session.apply(NetworkUpdate::Notice(Notice::Event(event)));
        matches!(item, Some(LogItem::Event { .. }))
    };
    let used = |item| Event::Used {
        seat: Seat::Two,
        species: SPECIES,
        item,
    };
    let hit = Event::Hit {
        seat: Seat::One,
        species: SPECIES,
        attack: Move::Paralysis,
        target: SPECIES,
        damage: 0,
    };
    assert!(!worked(used(Item::Heal)) && !worked(hit));
    assert!(worked(used(Item::Cure)) && worked(hit));
}
