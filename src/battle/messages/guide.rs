//! The game explained to a child. Every number comes from the rules.

use super::actions::damage;
use crate::base::i18n::{fill, gettext};
use crate::battle::model::rules::{
    Action, BURNED_DAMAGE, Creature, FULL_LIFE, Item, Move, PARALYSED_CHANCE, POISON_DAMAGE, Rules,
};
use crate::battle::model::species::Species;

/// All that `action` does under `rules`: between `fighters`, or else before types count.
pub(crate) fn explanation(
    rules: Rules,
    action: Action,
    fighters: Option<(Creature, Species)>,
) -> String {
    let attack = match action {
        Action::Attack(attack) => attack,
        Action::Use(item) => {
            let template = match (item, rules.healing(item)) {
                (Item::Heal, FULL_LIFE) => gettext("Gives your creature all its life back."),
                (Item::Heal, _) => gettext("Gives back {life} life."),
                (Item::Cure, 0) => gettext("Makes your creature as fast as it was at the start."),
                (Item::Cure, _) => {
                    gettext("Ends poison, burns and paralysis, and gives back {life} life.")
                }
            };
            return fill(&template, &[("life", &rules.healing(item))]);
        }
    };
    let damage = damage(rules, attack, fighters);
    let hit = match rules.power(attack) {
        0 => gettext("Hits {chance} times in 100."),
        _ => gettext("Hits {chance} times in 100 and takes {damage} life."),
    };
    let ailment = match (rules, attack) {
        (Rules::Classic, Move::Paralysis) => gettext("Each hit makes the opponent slower."),
        (Rules::Tactical, Move::Paralysis) => {
            gettext("The opponent gets very slow, and hits {aim}% less often.")
        }
        (Rules::Tactical, Move::Poison) => {
            gettext("Then the poison takes {poison} more every round.")
        }
        (Rules::Tactical, Move::Burn) => gettext("A burned opponent does {weakness}% less damage."),
        _ => String::new(),
    };
    fill(
        format!("{hit} {ailment}").trim_end(),
        &[
            ("chance", &rules.chance(attack)),
            ("damage", &damage),
            ("aim", &(100 - PARALYSED_CHANCE)),
            ("poison", &POISON_DAMAGE),
            ("weakness", &(100 - BURNED_DAMAGE)),
        ],
    )
}

/// What sets `rules` apart, a sentence to a line.
pub(crate) fn summary(rules: Rules) -> String {
    let template = match rules {
        Rules::Classic => gettext(
            "Big moves often miss, so luck counts a lot.\nA creature stays in the arena until it is defeated.\nAttack and defence do not change the damage.",
        ),
        Rules::Tactical => gettext(
            "You may switch creatures {switches} times, in place of a move. A switch goes first.\nPoison, burns and paralysis last until you use Cure.\nMore attack hits harder; more defence gets hurt less.\nAfter {rounds} rounds, the team with more life wins.",
        ),
    };
    let rounds = rules.last_round().unwrap_or_default();
    let points: Vec<_> = template.lines().map(|line| format!("• {line}")).collect();
    fill(
        &points.join("\n"),
        &[("switches", &rules.switches()), ("rounds", &rounds)],
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battle::messages::effect;

    #[test]
    fn a_moves_tooltip_names_the_damage_that_its_button_does() {
        let (rules, action) = (Rules::Classic, Action::Attack(Move::Poison));
        for foe in Species::ALL {
            let fighters = Some((Creature::new(Species::ALL[0]), foe));
            let taken = effect(rules, action, fighters).replace("damage", "life");
            assert!(
                explanation(rules, action, fighters).contains(&format!("takes {taken}")),
                "{foe:?}"
            );
        }
    }
}
