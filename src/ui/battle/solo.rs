//! Starts a battle against the computer, and keeps the choice of rules.

use gtk::subclass::prelude::*;

use super::BattlePage;
use crate::battle::computer::Level;
use crate::battle::name::Name;
use crate::battle::net::Plan;
use crate::battle::rules::Rules;
use crate::i18n::gettext;
use crate::ui::background;
use crate::words;

/// What the menu and the buttons call `rules`.
pub(super) fn rules_id(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => "classic",
        Rules::Tactical => "tactical",
    }
}

impl BattlePage {
    /// Plays the next battles by the rules called `id`, in later runs too.
    pub(super) fn choose_rules(&self, id: &str) {
        let Some(rules) = [Rules::Classic, Rules::Tactical]
            .into_iter()
            .find(|&rules| rules_id(rules) == id)
        else {
            return;
        };
        if std::mem::replace(&mut self.imp().form.borrow_mut().rules, rules) != rules {
            background::remember(move |settings| settings.battle_rules = rules);
        }
    }

    /// Starts a battle against the computer at `level`, after asking if that would end another.
    pub(super) async fn play_alone(&self, level: Level) {
        let imp = self.imp();
        // A double click on a button must not start two battles.
        if imp.asking.replace(true) {
            return;
        }
        self.ask_to_leave().await;
        imp.asking.set(false);
        let form = imp.form.borrow().clone();
        let own = Name::new(&form.name).or_else(|_| Name::new(&gettext("You")));
        if !self.is_busy()
            && let (Ok(own), Ok(name)) = (own, Name::new(&words::battle::computer(level)))
        {
            imp.lobby.suggest(level);
            background::remember(move |settings| settings.battle_level = level);
            self.start(
                Plan::Computer {
                    level,
                    rules: form.rules,
                    name,
                },
                own,
            )
            .await;
        }
    }
}
