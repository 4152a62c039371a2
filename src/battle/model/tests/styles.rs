//! The habits of the league's trainers.

use std::collections::HashSet;

use super::PUNCH;
use crate::battle::model::computer::style::{Style, StyledChooser};
use crate::battle::model::league::LEAGUE_RULES;
use crate::battle::model::rules::{Action, Choice, Creature, Item, Move};
use crate::battle::model::species::Species;
use crate::battle::model::view::PlayerView;

/// What `style` chooses with a Ponyta against a Goldeen, and a Pikachu on the bench, after `change`.
fn choice(style: Style, seed: u64, change: fn(&mut Creature, &mut Creature)) -> Choice {
    let [mut own, bench, mut foe] =
        [Species::Ponyta, Species::Pikachu, Species::Goldeen].map(Creature::new);
    change(&mut own, &mut foe);
    let view = PlayerView {
        round: 1,
        team: vec![own, bench],
        active: Some(own.species),
        chosen: None,
        foe: Some(foe),
        foes_left: 2,
        switches_left: 3,
        foe_switches_left: 3,
        winner: None,
    };
    let mut chooser = StyledChooser::new(style, LEAGUE_RULES, seed);
    chooser.choose(&view).unwrap()
}

/// The choice of `attack`.
fn attack(attack: Move) -> Choice {
    Choice::Act(Action::Attack(attack))
}

#[test]
fn each_habit_opens_a_fight_in_its_own_way() {
    for (style, expected) in [
        (Style::Burner, attack(Move::Burn)),
        (Style::Paralyser, attack(Move::Paralysis)),
        (Style::Poisoner, attack(Move::Poison)),
        (Style::Puncher, PUNCH),
        (Style::Switcher, Choice::Pick(Species::Pikachu)),
    ] {
        assert_eq!(choice(style, 1, |_, _| {}), expected, "{style:?}");
    }
}

#[test]
fn the_playful_make_every_legal_choice() {
    let choices = (0..100).map(|seed| format!("{:?}", choice(Style::Playful, seed, |_, _| {})));
    assert_eq!(HashSet::<_>::from_iter(choices).len(), 7);
}

#[test]
fn a_poisoner_plays_for_time_once_the_poison_is_in() {
    let healthy = choice(Style::Poisoner, 1, |_, foe| foe.poisoned = true);
    assert_eq!(healthy, attack(Move::Paralysis));
    let hurt = choice(Style::Poisoner, 1, |own, foe| {
        (own.life, foe.poisoned) = (30, true);
    });
    assert_eq!(hurt, Choice::Act(Action::Use(Item::Heal)));
}

#[test]
fn a_healer_cures_an_ailment_and_fights_on_once_the_item_is_gone() {
    let cure = choice(Style::Healer, 1, |own, _| own.burned = true);
    assert_eq!(cure, Choice::Act(Action::Use(Item::Cure)));
    let spent = choice(Style::Healer, 1, |own, _| {
        (own.burned, own.has_item) = (true, false);
    });
    assert!(matches!(spent, Choice::Act(Action::Attack(_))));
}
