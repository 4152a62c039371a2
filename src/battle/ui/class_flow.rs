//! What the page does in a class's room: the teacher's commands, watching, and the projector.

use std::time::Duration;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::pupil_dialog;
use super::{BattlePage, imp};
use crate::base::i18n::gettext;
use crate::battle::model::protocol::{Command, Request, Stage};
use crate::battle::model::session::{ClassView, Session};
use crate::battle::model::tournament::PupilId;
use crate::widgets::background::Task;
use crate::widgets::dialogs;

/// How long a result stays on show before the board comes back.
const RESULT_TIME: Duration = Duration::from_secs(7);

impl BattlePage {
    /// Adds the actions that the board's buttons name.
    pub(super) fn install_class_actions(class: &mut <imp::BattlePage as ObjectSubclass>::Class) {
        class.install_action_async("battle.start", None, |page, _, _| async move {
            page.ask_teacher(page.ask_to_start()).await;
        });
        class.install_action_async("battle.cut-short", None, |page, _, _| async move {
            page.ask_teacher(page.ask_to_cut_short()).await;
        });
        class.install_action_async("battle.export", None, |page, _, _| async move {
            page.unless_asking(page.export_results()).await;
        });
        class.install_action_async("battle.resume", None, |page, _, _| async move {
            page.unless_asking(page.resume_tournament()).await;
        });
        let id_type = Some(glib::VariantTy::UINT64);
        class.install_action_async("battle.pupil", id_type, |page, _, id| async move {
            if let Some(id) = id.and_then(|id| id.get()) {
                page.ask_teacher(page.ask_about_pupil(PupilId(id))).await;
            }
        });
        class.install_action("battle.door", None, |page, _, _| {
            if let Some(class) = page
                .class()
                .filter(|_| page.is_fresh_click(("battle.door", 0)))
            {
                page.send(Request::Command(Command::SetOpen(
                    !class.board.header.is_open,
                )));
            }
        });
        let table_type = Some(glib::VariantTy::UINT32);
        class.install_action("battle.watch", table_type, |page, _, table| {
            let table = table.and_then(glib::Variant::get::<u32>);
            page.send(Request::Watch(table.map(|table| table as usize)));
        });
        class.install_action("battle.standings", None, |page, _, _| {
            page.request(Session::back_to_class);
        });
        class.install_action("battle.projector", None, |page, _, _| {
            if page.is_fresh_click(("battle.projector", 0)) {
                page.set_projecting(!page.is_projecting());
            }
        });
    }

    /// The class that the page is in.
    pub(super) fn class(&self) -> Option<ClassView> {
        let connection = self.imp().connection.borrow();
        connection.as_ref()?.session.class().cloned()
    }

    /// Sends `request`, which asks nothing of the session.
    fn send(&self, request: Request) {
        self.request(|_| Some(request));
    }

    /// Sends the command that the teacher gives in answer to `question`, if any.
    async fn ask_teacher(&self, question: impl Future<Output = Option<Command>>) {
        if let Some(command) = self.unless_asking(question).await.flatten() {
            self.send(Request::Command(command));
        }
    }

    /// Starts, after asking if that would cost results or matches.
    async fn ask_to_start(&self) -> Option<Command> {
        let stage = || Some(self.class()?.board.header.stage);
        let asked_at = stage()?;
        let is_kept = self
            .kept_tournament(&self.class()?.board.header.name)
            .is_some();
        let (heading, detail, label) = match asked_at {
            Stage::Gathering | Stage::Over if is_kept => (
                gettext("Start a new tournament?"),
                gettext(
                    "It takes the place of the last one in a room of this name. To keep those results, export them first.",
                ),
                gettext("_Start"),
            ),
            Stage::Held => (
                gettext("Go on without the others?"),
                gettext(
                    "Whoever is not back loses the battle that they had not finished, and plays no other, not even the final, until they are.",
                ),
                gettext("_Go On"),
            ),
            _ => return Some(Command::Start),
        };
        let is_sure = dialogs::confirm(self, &heading, &detail, label).await;
        // The class does not wait for the answer, which means something else at another stage.
        (is_sure && stage() == Some(asked_at)).then_some(Command::Start)
    }

    /// Asks whether the final is to follow this round.
    async fn ask_to_cut_short(&self) -> Option<Command> {
        let heading = gettext("Skip to the final?");
        let detail =
            gettext("The battles that are going on are played to the end. Then the top two meet.");
        let is_sure = dialogs::confirm(self, &heading, &detail, gettext("_Skip")).await;
        is_sure.then_some(Command::CutShort)
    }

    /// Asks what to do about the pupil `id`, if the teacher is asking.
    async fn ask_about_pupil(&self, id: PupilId) -> Option<Command> {
        let class = self.class().filter(ClassView::is_in_charge)?;
        pupil_dialog::ask(self, &class.board, id).await
    }

    /// Whether the window fills the screen.
    pub(super) fn is_projecting(&self) -> bool {
        dialogs::window_of(self).is_some_and(|window| window.is_fullscreen())
    }

    /// Has the window fill the screen, for a projector, or not.
    pub(super) fn set_projecting(&self, is_projecting: bool) {
        if let Some(window) = dialogs::window_of(self) {
            window.set_fullscreened(is_projecting);
        }
    }

    /// Keeps the board and its actions up to date, and has it follow a match that is over.
    pub(super) fn refresh_class(&self) {
        let (imp, class) = (self.imp(), self.class());
        if let Some(class) = &class {
            let connection = imp.connection.borrow();
            let addresses = connection
                .as_ref()
                .map(|it| it.session.addresses().to_vec());
            drop(connection);
            if imp.classroom.stage() != Some(class.board.header.stage) {
                // Other buttons take the place of the one that was clicked.
                imp.double_clicks.screen_changed();
            }
            imp.classroom
                .show_class(class, &addresses.unwrap_or_default());
        } else {
            imp.classroom.forget_class();
        }
        let has_unfinished = !self.kept_rooms(|it| !it.is_over()).is_empty();
        self.action_set_enabled("battle.export", !self.kept_rooms(|_| true).is_empty());
        self.action_set_enabled("battle.resume", has_unfinished && self.is_free());
        self.action_set_enabled("battle.start", class.is_some_and(|it| it.can_start()));

        let has_result = self.battle_is(|battle| battle.is_in_class && !battle.is_running());
        let waiting = imp.back_to_class.take().filter(|_| has_result);
        let wait = || {
            let page = self.downgrade();
            Task::spawn(async move {
                glib::timeout_future(RESULT_TIME).await;
                page.upgrade()
                    .inspect(|it| it.request(Session::back_to_class));
            })
        };
        imp.back_to_class
            .replace(waiting.or_else(|| has_result.then(wait)));
    }
}
