//! Joins the page to the network thread: starts a session, and passes messages on.

use std::time::Duration;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::BattlePage;
use super::connection::Connection;
use super::dialog::Role;
use super::league::LeagueStep;
use super::{host_dialog, join_dialog};
use crate::base::i18n::{fill, gettext};
use crate::battle::messages;
use crate::battle::model::name::Name;
use crate::battle::model::protocol::Request;
use crate::battle::model::session::{
    Battle, ConnectionError, NetworkUpdate, Session, SessionState,
};
use crate::battle::net::{Link, Opponent};
use crate::widgets::background::{Panicked, Task};
use crate::widgets::dialogs;

/// More updates than any round brings at once.
const USUAL_BURST: usize = 8;

impl BattlePage {
    /// Asks `question`, unless another is open: a double click must not open two dialogs.
    pub(super) async fn unless_asking<T>(&self, question: impl Future<Output = T>) -> Option<T> {
        if self.imp().asking.replace(true) {
            return None;
        }
        let answer = question.await;
        self.imp().asking.set(false);
        Some(answer)
    }

    /// Asks how to host or join, and starts doing it.
    pub(super) async fn ask_to_connect(&self, role: Role) {
        let choices = self.imp().choices.borrow().clone();
        let question = async {
            match role {
                Role::Host => host_dialog::ask(self, &choices).await,
                Role::Guest => join_dialog::ask(self, &choices).await,
            }
        };
        let answer = self.unless_asking(question).await.flatten();
        let Some((opponent, name)) = answer else {
            return;
        };
        self.remember_choices(&opponent, &name);
        // A battle that is over may still be on show.
        self.leave().await;
        self.start(opponent, name);
    }

    /// Sets out to meet `opponent`, as the player called `name`.
    pub(super) fn start(&self, opponent: Opponent, name: Name) {
        self.imp().shows_help.set(false);
        match Link::start(opponent.clone(), name.clone()) {
            Ok(link) => self.follow(link, opponent, name),
            Err(error) => self.tell_connection_error(&opponent, &error),
        }
    }

    /// Starts a session that follows `link`.
    fn follow(&self, link: Link, opponent: Opponent, name: Name) {
        let (updates, page) = (link.updates(), self.downgrade());
        // Below drawing in priority, so that a server that floods us cannot freeze the window.
        let listener = Task::spawn_with_priority(glib::Priority::DEFAULT_IDLE, async move {
            loop {
                // The thread's last word is that it has ended, unless it panicked.
                let update = updates.recv().await.unwrap_or_else(|_| {
                    NetworkUpdate::Ended(ConnectionError::System(Panicked.cause()))
                });
                let has_ended = matches!(update, NetworkUpdate::Ended(_));
                page.upgrade().inspect(|page| page.on_update(update));
                if has_ended {
                    break;
                }
                // One round's few updates are shown together; a longer queue takes turns.
                if updates.len() > USUAL_BURST {
                    glib::timeout_future(Duration::ZERO).await;
                }
            }
        });
        let session = Session::default();
        let connection = Connection {
            name,
            opponent,
            session,
            link,
            listener,
        };
        let (imp, rival) = (self.imp(), connection.trainer());
        imp.arena.set_rival(rival);
        // Leaving a battle goes back to the trainers, or else to the start screen.
        imp.league.step.replace(rival.map(|_| LeagueStep::Trainers));
        imp.connection.replace(Some(connection));
        self.refresh();
    }

    /// Passes `update` to the session, and shows the result.
    fn on_update(&self, update: NetworkUpdate) {
        let imp = self.imp();
        match update {
            NetworkUpdate::Keep(backup) => return self.set_backup(Some(*backup)),
            NetworkUpdate::Ended(_) => self.forget_battle(),
            _ => {}
        }
        let was_fighting = self.battle_is(Battle::is_fighting);
        let applied = imp.connection.borrow_mut().as_mut().map(|connection| {
            let item = connection.session.apply(update);
            (
                item,
                connection.session.state().clone(),
                connection.opponent.clone(),
            )
        });
        match applied {
            Some((Some(item), SessionState::Playing(battle), _)) => {
                let lines = imp.arena.add_to_log(&item, &battle);
                imp.narrator.borrow_mut().add_events(lines);
            }
            Some((_, SessionState::Failed(error), opponent)) => {
                imp.connection.take();
                self.tell_connection_error(&opponent, &error);
            }
            _ => {}
        }
        self.award_badge();
        if was_fighting && !self.battle_is(Battle::is_fighting) {
            self.ignore_stray_keys();
        }
        self.refresh();
    }

    /// Says why `opponent` failed.
    fn tell_connection_error(&self, opponent: &Opponent, error: &ConnectionError) {
        let heading = match opponent {
            Opponent::Computer(_) => gettext("The battle was cut short"),
            Opponent::Host(port, _) | Opponent::Serve(port, _) => {
                fill(&gettext("Could not host on port {port}"), &[("port", port)])
            }
            Opponent::Rejoin(_) => gettext("Could not go back to the battle"),
            Opponent::Join(address, _) => fill(
                &gettext("Could not join {address}"),
                &[("address", address)],
            ),
        };
        dialogs::notify(self, heading, messages::connection_error(error));
    }

    /// Sends the request that `make` gets from the session, if it gets one.
    pub(super) fn request(&self, make: impl FnOnce(&mut Session) -> Option<Request>) {
        let mut connection = self.imp().connection.borrow_mut();
        let Some(Connection { session, link, .. }) = &mut *connection else {
            return;
        };
        let Some(request) = make(session) else { return };
        link.send(request);
        drop(connection);
        self.imp().arena.fast_forward();
        self.refresh();
    }
}
