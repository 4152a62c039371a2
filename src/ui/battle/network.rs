//! Joins the page to the network thread: starts and ends a session, and passes messages on.

use std::time::Duration;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::BattlePage;
use super::dialog::{ConnectDialog, Role};
use super::solo;
use crate::battle::name::Name;
use crate::battle::net::{Link, Plan};
use crate::battle::protocol::Request;
use crate::battle::rules::{Action, Choice};
use crate::battle::session::{Session, Stage, Trouble, Update};
use crate::i18n::{fill, gettext};
use crate::settings::Settings;
use crate::ui::background;
use crate::ui::dialogs::{self, Look};
use crate::words;

/// More updates than any round brings at once.
const USUAL_BURST: usize = 8;

/// A session, and what keeps it going.
pub(super) struct Connection {
    pub(super) name: Name,
    pub(super) plan: Plan,
    pub(super) session: Session,
    link: Link,
    /// The future that brings the link's updates to the page.
    listener: glib::JoinHandle<()>,
}

impl BattlePage {
    /// Fills the dialogs with what the player typed in an earlier run.
    pub(super) async fn recall_form(&self) {
        let settings = background::run(Settings::load).await;
        let mut form = self.imp().form.borrow_mut();
        form.name = settings.player_name.unwrap_or_default();
        form.address = settings.last_address.unwrap_or_default();
        form.rules = settings.battle_rules;
        drop(form);
        self.notify_rules();
        self.imp().lobby.suggest(settings.battle_level);
    }

    /// Asks how to host or join, and starts doing it.
    pub(super) async fn ask_to_connect(&self, role: Role) {
        // A double click on a button must not open two dialogs.
        if self.imp().asking.replace(true) {
            return;
        }
        let form = self.imp().form.borrow().clone();
        let answer = ConnectDialog::ask(self, role, &form).await;
        self.imp().asking.set(false);
        let Some((plan, name)) = answer else { return };
        self.remember_form(&plan, &name);
        if let Plan::Host(_, rules) = plan {
            self.set_rules(solo::rules_id(rules));
        }
        // A battle that was cut short may still be on show.
        self.leave().await;
        self.start(plan, name).await;
    }

    /// Carries out `plan` for the player called `name`.
    pub(super) async fn start(&self, plan: Plan, name: Name) {
        self.imp().is_helping.set(false);
        match Link::start(plan.clone(), name.clone()) {
            Ok(link) => self.follow(link, plan, name),
            Err(trouble) => self.explain(&plan, &trouble).await,
        }
    }

    /// Keeps the player's answers for the next dialog and the next run.
    fn remember_form(&self, plan: &Plan, name: &Name) {
        let mut form = self.imp().form.borrow_mut();
        form.name = name.to_string();
        let mut address = None;
        match plan {
            Plan::Host(port, _) => form.port = Some(*port),
            Plan::Computer { .. } => {}
            Plan::Join(joined) => form.address.clone_from(address.insert(joined.to_string())),
        }
        let name = form.name.clone();
        background::remember(move |settings| {
            settings.player_name = Some(name);
            settings.last_address = address.or(settings.last_address.take());
        });
    }

    /// Starts a session that follows `link`.
    fn follow(&self, link: Link, plan: Plan, name: Name) {
        let (updates, page) = (link.updates(), self.downgrade());
        // Below drawing in priority, so that a server that floods us cannot freeze the window.
        let context = glib::MainContext::default();
        let listener =
            context.spawn_local_with_priority(glib::Priority::DEFAULT_IDLE, async move {
                while let Ok(update) = updates.recv().await
                    && let Some(page) = page.upgrade()
                {
                    page.on_update(update);
                    // One round's few updates are shown together; a longer queue takes turns.
                    if updates.len() > USUAL_BURST {
                        glib::timeout_future(Duration::ZERO).await;
                    }
                }
            });
        let session = Session::default();
        self.imp().connection.replace(Some(Connection {
            name,
            plan,
            session,
            link,
            listener,
        }));
        self.refresh();
    }

    /// Passes `update` to the session, and shows the result.
    fn on_update(&self, update: Update) {
        let imp = self.imp();
        let applied = imp.connection.borrow_mut().as_mut().map(|connection| {
            let news = connection.session.apply(update);
            (
                news,
                connection.session.stage().clone(),
                connection.plan.clone(),
            )
        });
        match applied {
            Some((Some(news), Stage::Playing(battle), _)) => imp.arena.tell(&news, &battle.pairing),
            Some((_, Stage::Failed(trouble), plan)) => {
                imp.connection.take();
                let page = self.clone();
                glib::spawn_future_local(async move { page.explain(&plan, &trouble).await });
            }
            _ => {}
        }
        self.refresh();
    }

    /// Says why `plan` failed.
    async fn explain(&self, plan: &Plan, trouble: &Trouble) {
        let heading = match plan {
            Plan::Computer { .. } => gettext("The battle was cut short"),
            Plan::Host(port, _) => {
                fill(&gettext("Could not host on port {port}"), &[("port", port)])
            }
            Plan::Join(address) => fill(
                &gettext("Could not join {address}"),
                &[("address", address)],
            ),
        };
        dialogs::tell(self, &heading, &words::battle::trouble(trouble)).await;
    }

    /// Chooses the action at `place` in [`Action::ALL`].
    pub(super) fn act(&self, place: usize) {
        self.request(|session| session.choose(Choice::Act(*Action::ALL.get(place)?)));
    }

    /// Sends in the creature at `place` in the team.
    pub(super) fn pick(&self, place: usize) {
        self.request(|session| {
            let Stage::Playing(battle) = session.stage() else {
                return None;
            };
            session.choose(Choice::Pick(battle.view.team.get(place)?.species))
        });
    }

    /// Sends the request that `make` gets from the session, if it gets one.
    pub(super) fn request(&self, make: impl FnOnce(&mut Session) -> Option<Request>) {
        let is_sent = self
            .imp()
            .connection
            .borrow_mut()
            .as_mut()
            .is_some_and(|connection| {
                make(&mut connection.session)
                    .map(|request| connection.link.send(request))
                    .is_some()
            });
        if is_sent {
            self.imp().arena.fast_forward();
        }
        self.refresh();
    }

    /// Leaves, after asking if that would end a battle.
    pub(super) async fn ask_to_leave(&self) {
        let answers = [
            (false, gettext("_Cancel"), Look::Plain),
            (true, gettext("_Leave the Battle"), Look::Destructive),
        ];
        let (heading, detail) = (
            gettext("Leave the battle?"),
            gettext("The battle ends for both players."),
        );
        if !self.is_busy() || dialogs::ask(self, &heading, &detail, &answers).await == Some(true) {
            self.leave().await;
        }
    }

    /// Leaves any battle, telling the other player, and stops hosting.
    pub(in crate::ui) async fn leave(&self) {
        if let Some(connection) = self.imp().connection.take() {
            connection.listener.abort();
            self.refresh();
            connection.link.close().await;
        }
    }
}
