//! Leaves a battle or a class's room, after asking if anything would be lost.

use gtk::subclass::prelude::*;

use super::BattlePage;
use super::connection::Connection;
use crate::base::i18n::gettext;
use crate::battle::messages;
use crate::battle::model::session::Battle;
use crate::battle::net::Opponent;
use crate::widgets::dialogs;

impl BattlePage {
    /// Leaves, after asking if that would end a battle; `false` if the player would rather stay.
    pub(super) async fn ask_to_leave(&self) -> bool {
        let is_alone = |it: &Connection| matches!(it.opponent, Opponent::Computer(_));
        let detail = if self
            .imp()
            .connection
            .borrow()
            .as_ref()
            .is_some_and(is_alone)
        {
            gettext("You will not be able to go back to this battle.")
        } else {
            gettext("The battle ends for both players.")
        };
        let is_sure = self.confirm_leaving(detail).await;
        if is_sure {
            self.leave().await;
        }
        is_sure
    }

    /// Whether leaving would cost the player, or anyone else, a battle or a tournament.
    pub(super) fn has_something_to_lose(&self) -> bool {
        self.battle_is(Battle::is_at_stake) || self.class().is_some_and(|it| it.is_at_stake())
    }

    /// Asks whether to walk out, if there is something to lose. Outside a class, `detail` says what.
    pub(super) async fn confirm_leaving(&self, detail: String) -> bool {
        let (heading, detail, leave) = match self.class() {
            _ if !self.has_something_to_lose() => return true,
            Some(class) => messages::class::leaving_question(&class),
            None => (
                gettext("Leave the battle?"),
                detail,
                gettext("_Leave the Battle"),
            ),
        };
        dialogs::confirm(self, &heading, &detail, leave).await
    }

    /// Leaves any battle, telling the other player, and stops hosting.
    pub(super) async fn leave(&self) {
        if self.class().is_some_and(|class| class.is_in_charge()) {
            self.set_projecting(false);
        }
        self.forget_battle();
        if let Some(connection) = self.imp().connection.take() {
            drop(connection.listener);
            self.refresh();
            connection.link.close().await;
        }
    }
}
