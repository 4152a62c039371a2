//! The story of a match in words, with the newest line at the bottom.

use std::cell::{Cell, RefCell};

use gtk::accessible::Property;
use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::base::i18n::{fill, gettext};
use crate::battle::messages;
use crate::battle::model::protocol::Pairing;
use crate::battle::model::session::LogItem;
use crate::battle::model::view::Event;

/// The most lines that are kept; older ones are dropped.
const MAX_LINES: usize = 120;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/battle/ui/log.ui")]
    pub(crate) struct Log {
        #[template_child]
        pub(super) scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) lines: TemplateChild<gtk::Box>,
        pub(super) count: Cell<usize>,
        /// The round whose heading was written last.
        pub(super) round: Cell<Option<u32>>,
        /// That round's lines, which a screen reader says when Tab stops at the log.
        pub(super) latest: RefCell<Vec<String>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Log {
        const NAME: &'static str = "RecreioBattleLog";
        type Type = super::Log;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Log {}
    impl WidgetImpl for Log {}
    impl BoxImpl for Log {}
}

glib::wrapper! {
    pub(crate) struct Log(ObjectSubclass<imp::Log>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

#[gtk::template_callbacks]
impl Log {
    /// Adds the lines for `item`, worded for the player of `pairing`, in teams of `team_size`,
    /// and gives them.
    pub(super) fn add(&self, item: &LogItem, pairing: &Pairing, team_size: usize) -> Vec<String> {
        let (imp, mut added) = (self.imp(), Vec::new());
        let mut append = |text: String, classes: &[&str]| {
            self.append(&text, classes);
            added.push(text);
        };
        match *item {
            LogItem::Began => {
                self.keep_last(0);
                imp.round.set(None);
                imp.latest.take();
                append(messages::opening(pairing, team_size), &[]);
            }
            LogItem::Event { round, event, .. } | LogItem::NoEffect { round, event } => {
                if imp.round.replace(Some(round)) != Some(round) {
                    imp.latest.take();
                    append(
                        fill(&gettext("Round {round}"), &[("round", &round)]),
                        &["round"],
                    );
                }
                let side = if event.seat() == pairing.seat {
                    "own"
                } else {
                    "foe"
                };
                let weight = match event {
                    Event::Defeated { .. }
                    | Event::OutOfTime { .. }
                    | Event::Forfeited { .. }
                    | Event::Won { .. } => "major",
                    Event::Missed { .. } => "minor",
                    _ => "ordinary",
                };
                let (line, weight) = match item {
                    LogItem::NoEffect { .. } => (messages::no_effect(event, pairing), "minor"),
                    _ => (messages::event(event, pairing), weight),
                };
                append(line, &[side, weight]);
            }
        }
        added
    }

    /// Adds a line with these style `classes`.
    fn append(&self, text: &str, classes: &[&str]) {
        self.keep_last(MAX_LINES - 1);
        let line = gtk::Label::builder()
            .label(text)
            .css_classes(classes)
            .wrap(true)
            .wrap_mode(gtk::pango::WrapMode::WordChar)
            .max_width_chars(1)
            .xalign(0.0)
            .build();
        let imp = self.imp();
        imp.lines.append(&line);
        imp.count.update(|count| count + 1);
        let mut latest = imp.latest.take();
        // A broken server's round may never end.
        latest.truncate(MAX_LINES);
        latest.push(text.to_owned());
        imp.scroller
            .update_property(&[Property::Description(&latest.join("\n"))]);
        imp.latest.replace(latest);
    }

    /// Drops all but the newest `count` lines.
    fn keep_last(&self, count: usize) {
        let imp = self.imp();
        while imp.count.get() > count
            && let Some(oldest) = imp.lines.first_child()
        {
            imp.lines.remove(&oldest);
            imp.count.update(|count| count - 1);
        }
    }

    /// Follows the end of the story as it grows.
    #[template_callback]
    fn on_range_changed(&self, range: gtk::Adjustment) {
        // The range changes during layout, when moving the view would have no effect.
        glib::idle_add_local_once(move || range.set_value(range.upper()));
    }
}
