//! What the Tactical rules change.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::PUNCH;
use crate::battle::model::duel::Duel;
use crate::battle::model::protocol::{MAX_LINE_LENGTH, Notice};
use crate::battle::model::rules::{Action, Choice, Creature, Item, Move, POISON_DAMAGE, Rules};
use crate::battle::model::species::Species::{self, *};
use crate::battle::model::view::{Event, Refusal, Seat};

const RULES: Rules = Rules::Tactical;
const TEAM: [Species; 6] = [Ponyta, Shellder, Bulbasaur, Goldeen, Geodude, Mankey];
const HEAL: Choice = Choice::Act(Action::Use(Item::Heal));

/// A creature of `species` with every ailment, and `life`.
fn ill(species: Species, life: u8) -> Creature {
    Creature {
        life,
        slowed: 4,
        poisoned: true,
        burned: true,
        ..Creature::new(species)
    }
}

/// A match between two copies of [`TEAM`], with `leads` in the arena in place of its first.
fn duel(leads: [Creature; 2]) -> Duel {
    let teams = leads.map(|lead| {
        let mut team = TEAM.map(Creature::new);
        team[0] = lead;
        team
    });
    let mut duel = Duel::between(RULES, teams, ChaCha8Rng::seed_from_u64(1));
    for (seat, lead) in Seat::BOTH.into_iter().zip(leads) {
        duel.choose(seat, Choice::Pick(lead.species)).unwrap();
    }
    duel
}

/// The events of a round of `choices`, the first of which must change nothing for the opponent.
fn round(duel: &mut Duel, choices: [Choice; 2]) -> Vec<Event> {
    let before = duel.view(Seat::Two);
    assert_eq!(duel.choose(Seat::One, choices[0]).unwrap().events, []);
    assert_eq!(duel.view(Seat::Two), before);
    duel.choose(Seat::Two, choices[1]).unwrap().events
}

#[test]
fn attack_and_defence_scale_damage_to_the_nearest_point() {
    let power = f64::from(RULES.power(Move::Burn));
    for (attacker, defender, factor) in [
        (Mankey, Pikachu, 243.0 / 219.0),
        (Mankey, Geodude, 1.5 * 243.0 / 250.0),
        (Pikachu, Geodude, 0.5 * 231.0 / 250.0),
    ] {
        let damage = RULES.damage(Move::Burn, attacker, defender);
        assert_eq!(f64::from(damage), (power * factor).round());
    }
}

#[test]
fn each_move_but_punch_leaves_its_own_ailment_and_only_in_tactical() {
    let ailments = |rules, attack| {
        let mut target = Creature::new(Ponyta);
        target.take_hit(rules, attack, 1);
        (target.poisoned, target.burned, target.slowed)
    };
    assert_eq!(ailments(RULES, Move::Poison), (true, false, 0));
    assert_eq!(ailments(RULES, Move::Burn), (false, true, 0));
    assert_eq!(ailments(RULES, Move::Paralysis), (false, false, 4));
    assert_eq!(ailments(RULES, Move::Punch), (false, false, 0));
    assert_eq!(ailments(Rules::Classic, Move::Poison), (false, false, 0));
    assert_eq!(ailments(Rules::Classic, Move::Burn), (false, false, 0));
}

#[test]
fn a_burn_weakens_hits_and_paralysis_spoils_aim() {
    let (sound, ill) = (Creature::new(Ponyta), ill(Ponyta, 100));
    assert!(
        RULES.damage_for(Move::Punch, ill, Mankey) < RULES.damage_for(Move::Punch, sound, Mankey)
    );
    assert!(RULES.chance_for(Move::Punch, ill) < RULES.chance_for(Move::Punch, sound));
    assert_eq!(Rules::Classic.chance_for(Move::Punch, ill), 80);
}

#[test]
fn only_cure_ends_ailments() {
    let [mut healed, mut cured] = [ill(Ponyta, 1); 2];
    healed.use_item(RULES, Item::Heal);
    cured.use_item(RULES, Item::Cure);
    let life = 1 + RULES.healing(Item::Heal);
    assert_eq!(
        healed,
        Creature {
            has_item: false,
            ..ill(Ponyta, life)
        }
    );
    let life = 1 + RULES.healing(Item::Cure);
    assert_eq!(
        cured,
        Creature {
            has_item: false,
            life,
            ..Creature::new(Ponyta)
        }
    );
}

#[test]
fn poison_hurts_at_the_end_of_a_round_in_the_arena_and_rests_on_the_bench() {
    let mut duel = duel([ill(Ponyta, 100); 2]);
    let events = round(&mut duel, [Choice::Pick(Geodude), HEAL]);
    assert_eq!(
        events[2..],
        [Event::PoisonDamage {
            seat: Seat::Two,
            species: Ponyta,
            damage: POISON_DAMAGE
        }]
    );
    assert_eq!(duel.view(Seat::One).team[0], ill(Ponyta, 100));
    assert_eq!(duel.view(Seat::Two).team[0].life, 100 - POISON_DAMAGE);
}

#[test]
fn the_first_defeat_ends_the_round() {
    let mut duel = duel([ill(Pikachu, 1), ill(Ponyta, 1)]);
    round(&mut duel, [PUNCH; 2]);
    let left = Seat::BOTH.map(|seat| duel.view(seat).foes_left);
    assert_eq!(left[0] + left[1], 11);
}

#[test]
fn a_switch_is_secret_comes_first_and_the_newcomer_takes_the_hit() {
    let mut duel = duel([Creature::new(Ponyta), Creature::new(Pikachu)]);
    let events = round(&mut duel, [Choice::Pick(Geodude), PUNCH]);
    assert!(matches!(
        events[..],
        [
            Event::Switched {
                seat: Seat::One,
                species: Geodude,
                from: Ponyta
            },
            Event::Hit {
                target: Geodude,
                ..
            }
        ]
    ));
    assert_eq!(duel.view(Seat::One).team[0].life, 100);
}

#[test]
fn a_player_has_three_switches_each_to_another_living_creature() {
    let mut duel = duel([Creature::new(Ponyta); 2]);
    assert_eq!(
        duel.choose(Seat::One, Choice::Pick(Ponyta)),
        Err(Refusal::ArenaTaken)
    );
    assert_eq!(
        duel.choose(Seat::One, Choice::Pick(Pikachu)),
        Err(Refusal::NotInTeam)
    );
    for species in [Geodude, Ponyta, Mankey] {
        round(&mut duel, [Choice::Pick(species); 2]);
    }
    assert_eq!(
        duel.choose(Seat::One, Choice::Pick(Ponyta)),
        Err(Refusal::ArenaTaken)
    );
}

#[test]
fn after_the_last_round_the_team_with_more_life_wins() {
    let mut duel = duel([Creature::new(Ponyta); 2]);
    duel.skip_to(RULES.last_round().unwrap());
    let events = round(&mut duel, [HEAL, PUNCH]);
    let seat = Seat::Two;
    assert_eq!(events[2..], [Event::TimeUp { seat }, Event::Won { seat }]);
    assert_eq!(duel.choose(seat, PUNCH), Err(Refusal::Untimely));
}

#[test]
fn the_longest_view_fits_a_line_and_reads_back() {
    let mut view = duel([ill(Ponyta, 100); 2]).view(Seat::One);
    view.team = TEAM.map(|species| ill(species, 100)).to_vec();
    for chosen in [
        Choice::Pick(Mankey),
        Choice::Act(Action::Attack(Move::Paralysis)),
    ] {
        view.chosen = Some(chosen);
        let notice = Notice::View(view.clone());
        assert!(notice.to_string().len() <= MAX_LINE_LENGTH);
        assert_eq!(Notice::parse(&notice.to_string()), Ok(Some(notice)));
    }
}
