//! The line under the board: what the level lacks, or what the solver makes of it.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::MazeEditor;
use crate::maze::Appraisal;
use crate::ui::background;
use crate::words;

/// How long each search may take. The first gives a hard level an early answer to show.
const SEARCHES: [Duration; 2] = [Duration::from_millis(200), Duration::from_secs(8)];

impl MazeEditor {
    /// Starts to work out the appraisal of the map as it is now.
    pub(super) fn judge(&self) {
        self.call_off_search();
        self.imp().notice.set_visible(false);
        let level = self.imp().draft.borrow().level();
        let level = match level {
            Ok(level) => Arc::new(level),
            Err(fault) => return self.show_appraisal(Some(Appraisal::Invalid(fault))),
        };
        self.show_appraisal(None);
        let (editor, cancel) = (self.clone(), self.imp().cancel.borrow().clone());
        glib::spawn_future_local(async move {
            for (later, time) in (0..SEARCHES.len()).rev().zip(SEARCHES) {
                let (level, cancelled) = (level.clone(), cancel.clone());
                let appraisal = background::run(move || {
                    let start = Instant::now();
                    Appraisal::of(level, || {
                        !cancelled.load(Ordering::Relaxed) && start.elapsed() < time
                    })
                })
                .await;
                if cancel.load(Ordering::Relaxed) {
                    break;
                }
                let is_final = appraisal.is_final();
                if later == 0 || appraisal != Appraisal::Unknown {
                    editor.show_appraisal(Some(appraisal));
                }
                if is_final {
                    break;
                }
            }
        });
    }

    /// Tells the `score` of a test that reached the finish, until the map changes.
    pub(crate) fn show_test_result(&self, score: u32) {
        let notice = &self.imp().notice;
        notice.set_text(&words::maze::editor::test_result(score));
        notice.set_visible(true);
    }

    /// Stops the search under way, and drops its answer.
    pub(super) fn call_off_search(&self) {
        self.imp().cancel.take().store(true, Ordering::Relaxed);
    }

    /// Shows `appraisal`, or that there is none yet.
    fn show_appraisal(&self, appraisal: Option<Appraisal>) {
        let imp = self.imp();
        let (heading, detail) = words::maze::editor::appraisal(appraisal.as_ref());
        imp.heading.set_text(&heading);
        imp.detail.set_text(&detail);
        let mood = match appraisal {
            None => "waiting",
            Some(Appraisal::Finishable { .. }) => "good",
            Some(Appraisal::Invalid(_) | Appraisal::Unknown) => "doubtful",
            Some(Appraisal::Impossible) => "bad",
        };
        imp.status.set_css_classes(&["status", mood]);
        imp.appraisal.replace(appraisal);
        imp.board.queue_draw();
    }
}
