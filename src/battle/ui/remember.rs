//! Keeps the player's choices for the next battle and the next run.

use gtk::subclass::prelude::*;
use serde::Serialize;

use super::BattlePage;
use super::choices::{ADDRESS, NAME, RULES, rules_id};
use crate::base::settings::Setting;
use crate::battle::model::name::Name;
use crate::battle::model::rules::Rules;
use crate::battle::net::Opponent;
use crate::widgets::settings;

impl BattlePage {
    /// Gives `setting` this `value` in later runs.
    pub(super) fn remember<T: Serialize + Send + 'static>(&self, setting: Setting<T>, value: T) {
        if let Some(profile) = self.imp().profile.get() {
            settings::remember(profile, setting, value);
        }
    }

    /// Keeps the answers that a dialog was given.
    pub(super) fn remember_choices(&self, opponent: &Opponent, name: &Name) {
        let (choices, name) = (&self.imp().choices, name.to_string());
        choices.borrow_mut().name.clone_from(&name);
        self.remember(NAME, name);
        match opponent {
            Opponent::Host(port, rules) => {
                choices.borrow_mut().port = Some(*port);
                self.set_rules(rules_id(*rules));
            }
            Opponent::Join(address) => {
                let address = address.to_string();
                choices.borrow_mut().address.clone_from(&address);
                self.remember(ADDRESS, address);
            }
            Opponent::Computer(_) => {}
        }
    }

    /// Plays the next battles by the rules called `id`, in later runs too.
    pub(super) fn choose_rules(&self, id: &str) {
        let Some(rules) = [Rules::Classic, Rules::Tactical]
            .into_iter()
            .find(|&rules| rules_id(rules) == id)
        else {
            return;
        };
        if std::mem::replace(&mut self.imp().choices.borrow_mut().rules, rules) != rules {
            self.remember(RULES, rules);
        }
    }
}
