//! Keeps the player's choices for the next battle and the next run.

use gtk::subclass::prelude::*;
use serde::Serialize;

use super::BattlePage;
use super::choices::{ADDRESS, CLOCK, NAME, QUICK, ROOM, RULES, rules_id};
use crate::base::settings::Setting;
use crate::battle::model::backup::Hosted;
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
        let mut choices = self.imp().choices.borrow().clone();
        if !matches!(opponent, Opponent::Serve(..)) {
            choices.name = name.to_string();
            self.remember(NAME, choices.name.clone());
        }
        match opponent {
            Opponent::Host(port, terms) => {
                (choices.port, choices.quick, choices.clock) =
                    (Some(*port), terms.quick, terms.clock);
                self.remember(QUICK, terms.quick);
                self.remember(CLOCK, terms.clock);
            }
            Opponent::Serve(port, hosted) => {
                choices.port = Some(*port);
                if let Hosted::Tournament(tournament) = &**hosted {
                    choices.room = tournament.name.to_string();
                    self.remember(ROOM, choices.room.clone());
                }
            }
            Opponent::Join(address, _) => {
                choices.address = address.to_string();
                self.remember(ADDRESS, choices.address.clone());
            }
            Opponent::Rejoin(_) | Opponent::Computer(_) => {}
        }
        self.imp().choices.replace(choices);
        if let Opponent::Host(_, terms) = opponent {
            self.set_rules(rules_id(terms.rules));
        }
    }

    /// Plays the next battles by the rules called `id`, in later runs too.
    pub(super) fn choose_rules(&self, id: &str) {
        let Some(rules) = Rules::ALL.into_iter().find(|&rules| rules_id(rules) == id) else {
            return;
        };
        if std::mem::replace(&mut self.imp().choices.borrow_mut().rules, rules) != rules {
            self.remember(RULES, rules);
        }
    }
}
