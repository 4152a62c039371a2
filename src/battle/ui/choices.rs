//! The player's name, address and rules, which are kept for the next battle and the next run.

use gtk::subclass::prelude::*;

use super::BattlePage;
use crate::base::settings::Settings;
use crate::battle::model::name::Name;
use crate::battle::model::rules::Rules;
use crate::battle::net::Opponent;
use crate::widgets::background;

/// What the fields of the dialogs to host and to join hold.
#[derive(Clone, Default)]
pub(super) struct PlayerChoices {
    pub(super) name: String,
    pub(super) address: String,
    /// Kept only until the window closes: another port is for when the usual one is busy.
    pub(super) port: Option<u16>,
    pub(super) rules: Rules,
}

/// What the menu and the buttons call `rules`.
pub(super) fn rules_id(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => "classic",
        Rules::Tactical => "tactical",
    }
}

impl BattlePage {
    /// Brings back what the player chose in an earlier run.
    pub(super) async fn load_choices(&self) {
        let settings = background::run(Settings::load).await;
        self.imp().form.replace(PlayerChoices {
            name: settings.player_name.unwrap_or_default(),
            address: settings.last_address.unwrap_or_default(),
            port: None,
            rules: settings.battle_rules,
        });
        self.notify_rules();
        self.imp().lobby.suggest(settings.battle_level);
    }

    /// Keeps the answers that a dialog was given.
    pub(super) fn remember_choices(&self, plan: &Opponent, name: &Name) {
        let (form, name) = (&self.imp().form, name.to_string());
        form.borrow_mut().name.clone_from(&name);
        background::remember(|settings| settings.player_name = Some(name));
        match plan {
            Opponent::Host(port, rules) => {
                form.borrow_mut().port = Some(*port);
                self.set_rules(rules_id(*rules));
            }
            Opponent::Join(address) => {
                let address = address.to_string();
                form.borrow_mut().address.clone_from(&address);
                background::remember(|settings| settings.last_address = Some(address));
            }
            Opponent::Computer { .. } => {}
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
        if std::mem::replace(&mut self.imp().form.borrow_mut().rules, rules) != rules {
            background::remember(move |settings| settings.battle_rules = rules);
        }
    }
}
