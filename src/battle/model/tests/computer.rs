//! The computer's choices, and the replay of the matches that it plays.

use super::simplest_choice;
use crate::battle::model::computer::Difficulty;
use crate::battle::model::computer::chooser::Chooser;
use crate::battle::model::duel::{ChoiceOutcome, Duel};
use crate::battle::model::rules::{Action, Choice, Creature, Item, Move, Rules};
use crate::battle::model::species::Species;
use crate::battle::model::view::{PlayerView, Seat};

const RULES: [Rules; 2] = [Rules::Classic, Rules::Tactical];
const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];

/// A choice, with what its maker saw and what came of it.
struct Step {
    seat: Seat,
    view: PlayerView,
    choice: Choice,
    outcome: ChoiceOutcome,
}

/// A chooser that has seen nothing yet.
fn new_chooser(difficulty: Difficulty, rules: Rules) -> Chooser {
    Chooser::new(difficulty, rules, &Action::ALL, 1)
}

/// A whole match between `difficulties`, all of whose choices must be legal.
fn play(rules: Rules, seed: u64, difficulties: [Difficulty; 2]) -> Vec<Step> {
    let mut choosers = difficulties.map(|difficulty| new_chooser(difficulty, rules));
    let (mut duel, mut steps) = (Duel::new(rules, seed), Vec::new());
    for seat in Seat::BOTH.into_iter().cycle().take(2000) {
        let view = duel.view(seat);
        if let Some(choice) = choosers[seat.index()].choose(&view) {
            let outcome = duel.choose(seat, choice).unwrap();
            steps.push(Step {
                seat,
                view,
                choice,
                outcome,
            });
        }
    }
    assert!(duel.winner().is_some());
    steps
}

/// A view of `own` against `foe`, with no switches left.
fn facing(own: Creature, foe: Creature) -> PlayerView {
    let mut duel = Duel::new(Rules::Classic, 1);
    duel.choose(Seat::One, simplest_choice(&duel.view(Seat::One)))
        .unwrap();
    let mut view = duel.view(Seat::One);
    (view.team[0], view.active, view.foe) = (own, Some(own.species), Some(foe));
    view
}

#[test]
fn a_seed_and_the_inputs_replay_any_match() {
    for rules in RULES {
        for (seed, difficulty) in (0..).zip(DIFFICULTIES) {
            let mut replay = Duel::new(rules, seed);
            for step in play(rules, seed, [difficulty, Difficulty::Easy]) {
                assert_eq!(replay.view(step.seat), step.view);
                assert_eq!(replay.choose(step.seat, step.choice), Ok(step.outcome));
            }
        }
    }
}

#[test]
fn a_choice_depends_only_on_the_view() {
    for rules in RULES {
        let steps = play(rules, 5, [Difficulty::Hard, Difficulty::Normal]);
        // Normal draws its opening pick; after that, a chooser with no past must choose the same.
        for step in steps.iter().skip(2).step_by(3) {
            let difficulty = [Difficulty::Hard, Difficulty::Normal][step.seat.index()];
            let mut stranger = Chooser::new(difficulty, rules, &Action::ALL, 99);
            assert_eq!(stranger.choose(&step.view), Some(step.choice));
        }
    }
}

#[test]
fn easy_wastes_no_item_and_makes_no_harmless_attack() {
    for step in (0..5).flat_map(|seed| play(Rules::Classic, seed, [Difficulty::Easy; 2])) {
        match step.choice {
            Choice::Act(Action::Attack(attack)) => assert_ne!(attack, Move::Paralysis),
            Choice::Act(Action::Use(item)) => {
                assert!(item == Item::Heal && step.view.fighter().unwrap().life <= 45);
            }
            Choice::Pick(_) => {}
        }
    }
}

#[test]
fn hard_finishes_with_the_surer_move_and_heals_before_it_falls() {
    let fresh = Creature::new(Species::Mankey);
    let weak = Creature { life: 5, ..fresh };
    let choose = |own, foe| new_chooser(Difficulty::Hard, Rules::Classic).choose(&facing(own, foe));
    let spent = Creature {
        has_item: false,
        ..weak
    };
    assert_eq!(choose(fresh, spent), Some(super::PUNCH));
    assert_eq!(
        choose(weak, fresh),
        Some(Choice::Act(Action::Use(Item::Heal)))
    );
}

#[test]
fn creatures_that_no_server_would_send_still_get_a_legal_answer() {
    for life in [0, 1, 100, 255] {
        let odd = Creature {
            life,
            slowed: 255,
            poisoned: true,
            ..Creature::new(Species::Mankey)
        };
        let view = facing(odd, odd);
        for (rules, difficulty) in RULES
            .into_iter()
            .flat_map(|rules| DIFFICULTIES.map(|difficulty| (rules, difficulty)))
        {
            assert_eq!(
                view.check(new_chooser(difficulty, rules).choose(&view).unwrap()),
                Ok(())
            );
        }
    }
}
