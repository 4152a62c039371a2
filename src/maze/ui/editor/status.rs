//! The line under the board: what the level lacks, or what the solver makes of it.

use std::sync::Arc;
use std::time::Duration;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::MazeEditor;
use crate::maze::messages;
use crate::maze::model::{Level, Solvability};
use crate::widgets::announce::show_message;
use crate::widgets::background::{self, Task};

/// The time for a first search, which gives a hard level an early answer to show.
const QUICK: Duration = Duration::from_millis(200);
/// The time for a second one, if the first has no proof.
const PATIENT: Duration = Duration::from_secs(8);

impl MazeEditor {
    /// Starts to work out the solvability of the map as it is now.
    pub(super) fn start_solver(&self) {
        self.cancel_solver();
        self.imp().notice.set_visible(false);
        let level = self.imp().draft.borrow().level();
        let level = match level {
            Ok(level) => Arc::new(level),
            Err(fault) => return self.show_solvability(Some(Solvability::Invalid(fault))),
        };
        self.show_solvability(None);
        let editor = self.clone();
        let search = Task::spawn(async move {
            let Some(first) = editor.solve(Arc::clone(&level), QUICK).await else {
                return;
            };
            let is_final = first.is_final();
            if first != Solvability::Unknown {
                editor.show_solvability(Some(first));
            }
            if !is_final && let Some(second) = editor.solve(level, PATIENT).await {
                editor.show_solvability(Some(second));
            }
        });
        self.imp().search.replace(Some(search));
    }

    /// What the solver makes of `level` within `time`.
    async fn solve(&self, level: Arc<Level>, time: Duration) -> Option<Solvability> {
        let solved =
            background::run_cancellable(time, |keep_going| Solvability::of(level, keep_going));
        let solved = solved.await.inspect_err(|panic| {
            self.show_solvability(Some(Solvability::Unknown));
            self.notice(&panic.cause());
        });
        solved.ok()
    }

    /// Tells the `score` of a test that reached the finish.
    pub(crate) fn show_test_result(&self, score: u32) {
        self.notice(&messages::editor::test_result(score));
    }

    /// Shows `text` over the board, until the next change.
    pub(super) fn notice(&self, text: &str) {
        show_message(&self.imp().notice, text);
    }

    /// Stops the search under way, and drops its answer.
    pub(super) fn cancel_solver(&self) {
        self.imp().search.take();
    }

    /// Shows `solvability`, or that there is none yet.
    fn show_solvability(&self, solvability: Option<Solvability>) {
        let imp = self.imp();
        let (heading, detail) = messages::editor::solvability(solvability.as_ref());
        imp.heading.set_text(&heading);
        imp.detail.set_text(&detail);
        // A screen reader stays on the board, and would not come across the line under it.
        let spoken = format!("{heading}\n{detail}");
        imp.board
            .update_property(&[gtk::accessible::Property::Description(spoken.trim_end())]);
        let mood = match solvability {
            None => "waiting",
            Some(Solvability::Finishable { .. }) => "good",
            Some(Solvability::Invalid(_) | Solvability::Unknown) => "doubtful",
            Some(Solvability::Impossible) => "bad",
        };
        imp.status.set_css_classes(&["status", mood]);
        imp.solvability.replace(solvability);
        imp.board.queue_draw();
    }
}
