//! Shows the screen that fits the session, with its actions and the keyboard's focus.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::BattlePage;
use super::connection::Connection;
use crate::base::i18n::gettext;
use crate::battle::model::session::{Battle, ClassView, SessionState};
use crate::widgets::menus;

impl BattlePage {
    /// Shows the session as it is now.
    pub(super) fn refresh(&self) {
        let imp = self.imp();
        self.refresh_class();
        let is_connected = imp.connection.borrow().is_some();
        let mut page = self.update_screen();
        if imp.shows_help.get() {
            page = imp.help.upcast_ref();
        }
        let is_new_page = imp.pages.visible_child().as_ref() != Some(page);
        imp.pages.set_visible_child(page);
        // With no connection left, the start screen itself has changed its buttons.
        if is_new_page || (!is_connected && imp.start_screen.is_mapped()) {
            imp.double_clicks.screen_changed();
        }

        let is_free = self.is_free();
        self.action_set_enabled("battle.host", is_free);
        self.action_set_enabled("battle.join", is_free);
        self.action_set_enabled("battle.disconnect", is_connected);
        self.action_set_enabled("battle.rematch", self.battle_is(Battle::allows_rematch));
        self.update_attention();
        self.settle_focus(is_new_page);
        self.narrate_soon();
    }

    /// The screen for the session's state, up to date.
    fn update_screen(&self) -> &gtk::Widget {
        let imp = self.imp();
        let connection = imp.connection.borrow().as_ref().map(|connection| {
            let session = &connection.session;
            let name = session.class().and_then(ClassView::own_name);
            let name = name.unwrap_or(&connection.name).clone();
            (session.state().clone(), connection.status(), name)
        });
        match connection {
            None | Some((SessionState::Failed(_), ..)) => {
                imp.start_screen.show_idle();
                return self
                    .league_screen()
                    .unwrap_or(imp.start_screen.upcast_ref());
            }
            Some((SessionState::Connecting, status, _)) => {
                imp.start_screen.show_waiting(&status, &[])
            }
            Some((SessionState::Waiting(addresses), ..)) => {
                let status = gettext("Waiting for an opponent…");
                imp.start_screen.show_waiting(&status, &addresses);
            }
            Some((SessionState::InClass, ..)) => return imp.classroom.upcast_ref(),
            Some((SessionState::Playing(battle), _, name)) => {
                let occasion = imp
                    .connection
                    .borrow()
                    .as_ref()
                    .and_then(Connection::occasion);
                imp.arena.set_occasion(occasion.as_deref());
                imp.arena.show_battle(&battle, &name);
                return imp.arena.upcast_ref();
            }
        }
        imp.start_screen.upcast_ref()
    }

    /// Whether hosting or joining would end nothing that is still going on.
    pub(super) fn is_free(&self) -> bool {
        let connection = self.imp().connection.borrow();
        connection
            .as_ref()
            .is_none_or(|it| it.session.is_finished())
    }

    /// Takes the keyboard from the menu bar, where GTK leaves it unseen after a menu closes.
    pub(super) fn leave_menus(&self) {
        if let Some(root) = self.root()
            && root
                .focus()
                .is_some_and(|focus| focus.is_ancestor(&*self.imp().menu_bar))
        {
            root.set_focus(gtk::Widget::NONE);
        }
        self.settle_focus(false);
    }

    /// Takes the keyboard for a page that `is_new`, or if nothing else has it.
    fn settle_focus(&self, is_new: bool) {
        if self.is_mapped() && (is_new || self.has_lost_focus()) {
            menus::focus_unless_open(self);
        }
    }

    /// Whether the widget that had the focus has been hidden or made insensitive.
    fn has_lost_focus(&self) -> bool {
        let focus = self.root().and_then(|root| root.focus());
        // After asking for a rematch, a second Enter must not land on the button that leaves.
        let is_waiting = self.battle_is(|battle| battle.rematch_asked && battle.ended.is_none());
        !is_waiting && focus.is_none_or(|focus| !focus.is_mapped() || !focus.is_sensitive())
    }

    /// Has the tab marked while the player's turn waits on a page that they cannot see.
    pub(super) fn update_attention(&self) {
        let wanted = !self.is_mapped() && self.battle_is(Battle::is_own_turn);
        if self.imp().needs_attention.replace(wanted) != wanted {
            self.notify_needs_attention();
        }
    }
}
