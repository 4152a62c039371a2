//! A label that counts seconds down, and is hidden while it has none to count.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::battle::messages;
use crate::battle::model::session::Countdown;
use crate::widgets::announce::announce;
use crate::widgets::background::Task;
use crate::widgets::css::set_class;

/// From this many seconds down, it calls for attention.
const URGENT_SECONDS: u64 = 5;
/// The seconds at which a screen reader warns.
const WARNINGS: [u64; 2] = [10, URGENT_SECONDS];

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct CountdownLabel {
        pub(super) label: gtk::Label,
        pub(super) countdown: Cell<Option<Countdown>>,
        pub(super) warns: Cell<bool>,
        pub(super) ticking: RefCell<Option<Task>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CountdownLabel {
        const NAME: &'static str = "RecreioBattleCountdownLabel";
        type Type = super::CountdownLabel;
        type ParentType = gtk::Box;
    }

    impl ObjectImpl for CountdownLabel {
        fn constructed(&self) {
            self.parent_constructed();
            self.label.add_css_class("countdown");
            self.obj().append(&self.label);
            self.obj().set_visible(false);
        }
    }

    impl WidgetImpl for CountdownLabel {}
    impl BoxImpl for CountdownLabel {}
}

glib::wrapper! {
    pub(crate) struct CountdownLabel(ObjectSubclass<imp::CountdownLabel>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl CountdownLabel {
    /// Starts on `countdown`, unless it is already counting that one.
    pub(super) fn show_countdown(&self, countdown: Option<Countdown>) {
        let imp = self.imp();
        if imp.countdown.replace(countdown) != countdown {
            self.set_visible(countdown.is_some());
            let ticking = countdown.map(|it| Task::spawn(tick(self.downgrade(), it.seconds)));
            imp.ticking.replace(ticking);
        }
    }

    /// Sets whether a screen reader `warns` the player as the time runs low.
    pub(super) fn set_warns(&self, warns: bool) {
        self.imp().warns.set(warns);
    }

    /// Shows that so many seconds are `left`, where there were more `before`.
    fn show_seconds(&self, before: u64, left: u64) {
        let imp = self.imp();
        imp.label.set_label(&messages::class::time_left(left));
        set_class(&imp.label, "urgent", left <= URGENT_SECONDS);
        // A busy computer may skip the very second.
        let is_due = WARNINGS.iter().any(|at| (left..before).contains(at));
        if is_due && imp.warns.get() {
            announce(self, &messages::spoken::hurry(left));
        }
    }
}

/// Has `label` count from `seconds` down to 0.
async fn tick(label: glib::WeakRef<CountdownLabel>, seconds: u64) {
    let (start, mut before) = (Instant::now(), seconds);
    loop {
        let passed = start.elapsed();
        let left = seconds.saturating_sub(passed.as_secs());
        label.upgrade().inspect(|it| it.show_seconds(before, left));
        before = left;
        if left == 0 {
            return;
        }
        glib::timeout_future(Duration::from_millis(
            1001 - u64::from(passed.subsec_millis()),
        ))
        .await;
    }
}
