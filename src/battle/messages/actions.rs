//! What a move or an item would do, in the few words that fit its button.

use crate::base::i18n::{fill, gettext};
use crate::battle::model::rules::{Action, Creature, FULL_LIFE, Item, Move, Rules};
use crate::battle::model::species::Species;

/// The life that `attack` takes: between `fighters` if they are known, or else before types count.
pub(super) fn damage(rules: Rules, attack: Move, fighters: Option<(Creature, Species)>) -> u8 {
    fighters.map_or(rules.power(attack), |(own, foe)| {
        rules.damage_for(attack, own, foe)
    })
}

/// What `action` does, between `fighters` (attacker, then defender) if they are known.
pub(crate) fn effect(
    rules: Rules,
    action: Action,
    fighters: Option<(Creature, Species)>,
) -> String {
    match action {
        Action::Attack(attack) if rules.power(attack) == 0 => gettext("Slows the opponent"),
        Action::Attack(attack) => {
            let damage = damage(rules, attack, fighters);
            fill(&gettext("{damage} damage"), &[("damage", &damage)])
        }
        Action::Use(item) => {
            let template = match (item, rules.healing(item)) {
                (Item::Heal, FULL_LIFE) => gettext("Life back to 100"),
                (Item::Heal, _) => gettext("+{life} life"),
                (Item::Cure, 0) => gettext("Ends paralysis"),
                (Item::Cure, _) => gettext("Cures all, +{life} life"),
            };
            fill(&template, &[("life", &rules.healing(item))])
        }
    }
}

/// Why `action` would change nothing now.
pub(crate) fn why_useless(action: Action) -> String {
    match action {
        Action::Attack(_) => gettext("Cannot get slower"),
        Action::Use(Item::Heal) => gettext("Life is full"),
        Action::Use(Item::Cure) => gettext("Nothing to cure"),
    }
}

/// How likely `action` is to work for `fighter`, and what it leaves behind.
pub(crate) fn odds(rules: Rules, action: Action, fighter: Option<Creature>) -> String {
    match action {
        Action::Attack(attack) => {
            let template = match (rules, attack) {
                (Rules::Tactical, Move::Poison) => gettext("{chance}% · poisons"),
                (Rules::Tactical, Move::Burn) => gettext("{chance}% · burns"),
                (Rules::Tactical, Move::Paralysis) => gettext("{chance}% · paralyses"),
                _ => gettext("Chance: {chance}%"),
            };
            let chance = fighter.map_or(rules.chance(attack), |own| rules.chance_for(attack, own));
            fill(&template, &[("chance", &chance)])
        }
        Action::Use(_) if fighter.is_some_and(|own| !own.has_item) => gettext("Item used"),
        Action::Use(_) => gettext("One item per creature"),
    }
}
