//! The Classic rules.

use std::collections::HashSet;

use super::{PUNCH, simplest_choice};
use crate::battle::model::duel::{ChoiceOutcome, Duel};
use crate::battle::model::rules::{Action, Choice, Creature, Item, Move, Rules};
use crate::battle::model::species::Species;
use crate::battle::model::view::{Event, Refusal, Seat};

const HEAL: Choice = Choice::Act(Action::Use(Item::Heal));
const CURE: Choice = Choice::Act(Action::Use(Item::Cure));

/// Plays a round of `actions`, after any picks that are due.
fn round(duel: &mut Duel, actions: [Choice; 2]) -> ChoiceOutcome {
    for seat in Seat::BOTH {
        if let pick @ Choice::Pick(_) = simplest_choice(&duel.view(seat)) {
            duel.choose(seat, pick).unwrap();
        }
    }
    assert_eq!(
        duel.choose(Seat::One, actions[0]),
        Ok(ChoiceOutcome::default())
    );
    duel.choose(Seat::Two, actions[1]).unwrap()
}

/// The rounds of a match in which both players only use `attack`.
fn whole_match(seed: u64, attack: Move) -> Vec<ChoiceOutcome> {
    let mut duel = Duel::new(Rules::Classic, seed);
    let mut rounds = Vec::new();
    while duel.winner().is_none() {
        rounds.push(round(&mut duel, [Choice::Act(Action::Attack(attack)); 2]));
    }
    let loser = duel.view(duel.winner().unwrap().other());
    assert!(loser.team.iter().all(|member| member.life == 0));
    rounds
}

#[test]
fn only_the_attackers_row_scales_damage() {
    use Species::*;
    for (attacker, defender, expected) in [
        (Ponyta, Shellder, [45, 45, 0, 15]),
        (Ponyta, Goldeen, [15, 15, 0, 5]),
        (Ponyta, Geodude, [30, 30, 0, 10]),
        (Geodude, Pikachu, [45, 45, 0, 15]),
        (Shellder, Geodude, [15, 15, 0, 5]),
        (Mankey, Mankey, [30, 30, 0, 10]),
    ] {
        let moves = [Move::Poison, Move::Burn, Move::Paralysis, Move::Punch];
        assert_eq!(
            moves.map(|attack| Rules::Classic.damage(attack, attacker, defender)),
            expected
        );
    }
}

#[test]
fn paralysis_takes_a_fifth_a_hit_down_to_a_fifth_and_a_cure_undoes_it() {
    let mut ponyta = Creature::new(Species::Ponyta);
    for expected in [312, 234, 156, 78, 78] {
        ponyta.take_hit(Rules::Classic, Move::Paralysis, 0);
        assert_eq!(ponyta.speed_tenths(), expected);
    }
    ponyta.use_item(Rules::Classic, Item::Cure);
    assert_eq!(ponyta.speed_tenths(), 390);
}

#[test]
fn life_stops_at_0_and_healing_brings_it_back_to_100() {
    let mut creature = Creature::new(Species::Mankey);
    creature.take_hit(Rules::Classic, Move::Burn, 45);
    creature.use_item(Rules::Classic, Item::Heal);
    for expected in [55, 10, 0] {
        creature.take_hit(Rules::Classic, Move::Burn, 45);
        assert_eq!(creature.life, expected);
    }
}

#[test]
fn a_team_is_six_different_species() {
    for seed in 0..50 {
        let team = Duel::new(Rules::Classic, seed).view(Seat::Two).team;
        assert_eq!(
            HashSet::<Species>::from_iter(team.iter().map(|it| it.species)).len(),
            6
        );
    }
}

#[test]
fn items_come_first_then_the_faster_creature_and_ties_go_either_way() {
    let mut ties = Vec::new();
    for seed in 0..200 {
        let mut duel = Duel::new(Rules::Classic, seed);
        assert_eq!(
            round(&mut duel, [PUNCH, CURE]).summary.unwrap().first,
            Seat::Two
        );
        let summary = round(&mut duel, [PUNCH, PUNCH]).summary.unwrap();
        let speed = |seat: Seat| summary.fighters[seat.index()].speed_tenths();
        assert!(speed(summary.first) >= speed(summary.first.other()));
        if speed(Seat::One) == speed(Seat::Two) {
            ties.push(summary.first);
        }
    }
    assert!(ties.contains(&Seat::One) && ties.contains(&Seat::Two));
}

#[test]
fn a_creature_defeated_by_the_first_hit_does_not_strike() {
    let mut seen = 0;
    for outcome in whole_match(1, Move::Punch) {
        let summary = outcome.summary.unwrap();
        if !summary.fighters[summary.first.other().index()].is_alive() {
            assert!(matches!(
                outcome.events[..2],
                [Event::Hit { .. }, Event::Defeated { .. }]
            ));
            assert!(
                outcome.events[2..]
                    .iter()
                    .all(|event| matches!(event, Event::Won { .. }))
            );
            seen += 1;
        }
    }
    assert!(seen > 0);
}

#[test]
fn strong_moves_hit_4_times_in_10_and_weak_ones_8() {
    for (attack, expected) in [(Move::Poison, 0.4), (Move::Burn, 0.4), (Move::Punch, 0.8)] {
        let (mut hits, mut misses) = (0.0_f64, 0.0);
        for event in (0..30)
            .flat_map(|seed| whole_match(seed, attack))
            .flat_map(|round| round.events)
        {
            match event {
                Event::Hit { .. } => hits += 1.0,
                Event::Missed { .. } => misses += 1.0,
                _ => {}
            }
        }
        assert!(
            (hits / (hits + misses) - expected).abs() < 0.03,
            "{attack:?}"
        );
    }
}

#[test]
fn a_creature_has_one_item_of_either_kind() {
    let mut duel = Duel::new(Rules::Classic, 1);
    round(&mut duel, [HEAL, PUNCH]);
    for item in [HEAL, CURE] {
        assert_eq!(duel.choose(Seat::One, item), Err(Refusal::ItemSpent));
    }
    assert!(duel.choose(Seat::Two, HEAL).is_ok());
}

#[test]
fn only_a_living_member_is_picked_and_only_into_an_empty_arena() {
    let mut duel = Duel::new(Rules::Classic, 1);
    let team = Vec::from_iter(duel.view(Seat::One).team.iter().map(|it| it.species));
    let stranger = Species::ALL
        .into_iter()
        .find(|species| !team.contains(species))
        .unwrap();
    assert_eq!(duel.choose(Seat::One, PUNCH), Err(Refusal::PickFirst));
    assert_eq!(
        duel.choose(Seat::One, Choice::Pick(stranger)),
        Err(Refusal::NotInTeam)
    );
    round(&mut duel, [PUNCH, PUNCH]);
    assert_eq!(
        duel.choose(Seat::One, Choice::Pick(team[1])),
        Err(Refusal::ArenaTaken)
    );
    while duel.view(Seat::One).active.is_some() {
        round(&mut duel, [PUNCH, PUNCH]);
    }
    assert_eq!(
        duel.choose(Seat::One, Choice::Pick(team[0])),
        Err(Refusal::Defeated)
    );
}

#[test]
fn a_seed_and_the_choices_replay_a_match() {
    assert_eq!(whole_match(7, Move::Burn), whole_match(7, Move::Burn));
    assert_ne!(whole_match(7, Move::Burn), whole_match(8, Move::Burn));
}
