//! Confetti and fireworks over whatever lies beneath, which takes the pointer as if they were not there.

use std::cell::Cell;
use std::time::Duration;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::battle::render::draw_celebration;
use crate::widgets::clock::{AnimationClock, animations_are_on};

/// How long a celebration lasts.
const LENGTH: Duration = Duration::from_millis(3600);

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct Celebration {
        pub(super) time_left: Cell<Duration>,
        pub(super) clock: AnimationClock,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Celebration {
        const NAME: &'static str = "RecreioBattleCelebration";
        type Type = super::Celebration;
        type ParentType = gtk::DrawingArea;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Presentation);
        }
    }

    impl ObjectImpl for Celebration {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_can_target(false);
            self.obj().set_draw_func(glib::clone!(
                #[weak(rename_to = imp)]
                self,
                move |_, cr, width, height| {
                    let time = 1.0 - imp.time_left.get().div_duration_f64(LENGTH);
                    draw_celebration(cr, (width, height), time);
                }
            ));
        }
    }

    impl WidgetImpl for Celebration {
        /// Plays nothing for nobody.
        fn unmap(&self) {
            self.parent_unmap();
            self.obj().stop();
        }
    }

    impl DrawingAreaImpl for Celebration {}
}

glib::wrapper! {
    pub(crate) struct Celebration(ObjectSubclass<imp::Celebration>)
        @extends gtk::DrawingArea, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Celebration {
    /// Starts, unless it is going on already, is not on show, or animations are off.
    pub(super) fn start(&self) {
        let imp = self.imp();
        if imp.time_left.get().is_zero() && self.is_mapped() && animations_are_on(self) {
            imp.time_left.set(LENGTH);
            imp.clock.start(self, Self::advance);
        }
    }

    /// Ends it at once.
    pub(super) fn stop(&self) {
        self.imp().time_left.take();
        self.queue_draw();
    }

    /// Lets a frame's `time` pass, and says whether another frame is needed.
    fn advance(&self, time: Duration) -> bool {
        let time_left = &self.imp().time_left;
        time_left.update(|left| left.saturating_sub(time));
        self.queue_draw();
        !time_left.get().is_zero()
    }
}
