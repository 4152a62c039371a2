//! Drives an animation from a widget's frame clock, and costs nothing while all is still.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use gtk::prelude::*;

/// Whether the desktop wants things to move. If not, an animation should jump to its end.
pub(crate) fn animations_are_on(widget: &impl IsA<gtk::Widget>) -> bool {
    widget.settings().is_gtk_enable_animations()
}

/// The clock of one widget's animations.
#[derive(Default)]
pub(crate) struct AnimationClock {
    is_running: Rc<Cell<bool>>,
}

impl AnimationClock {
    /// Calls `advance` before each frame of `widget`, with the time since the frame before, for as
    /// long as it says that something still moves. A clock that is running just goes on.
    pub(crate) fn start<W: IsA<gtk::Widget>>(&self, widget: &W, advance: fn(&W, Duration) -> bool) {
        if self.is_running.replace(true) {
            return;
        }
        let (is_running, last_frame) = (self.is_running.clone(), Cell::new(None));
        widget.add_tick_callback(move |widget, clock| {
            let now = clock.frame_time();
            let micros = now.abs_diff(last_frame.replace(Some(now)).unwrap_or(now));
            is_running.set(advance(widget, Duration::from_micros(micros)));
            is_running.get().into()
        });
    }
}
