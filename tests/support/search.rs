//! Looks for widgets. Reading them all is most of what a test costs, so a search first asks those
//! that are likely to be the one. Whatever it finds has just been read.

use std::collections::VecDeque;

use super::accessibility::Scope;
use super::app::App;
use super::display::Surface;
use super::widget::Widget;

/// How many of the widgets that ended a search are asked first in the next.
const MAX_FOUND: usize = 6;

/// What earlier searches saw.
#[derive(Default)]
pub(super) struct Hints {
    /// All that showed at the last whole reading.
    widgets: Vec<Widget>,
    /// The program's windows as that reading began.
    surfaces: Vec<Surface>,
    /// The widgets that ended the last searches, the latest first.
    found: VecDeque<Widget>,
}

impl App {
    /// Every showing widget, those of the newest popover or dialog first.
    pub(crate) fn widgets(&self) -> Vec<Widget> {
        self.let_it_catch_up();
        self.read_all(self.surfaces(), || self.surfaces())
    }

    /// The showing widgets of the newest window and of each of its popovers, the newest first. Each
    /// list starts with the popover or the window itself.
    pub(crate) fn front_layers(&self) -> Vec<Vec<Widget>> {
        self.let_it_catch_up();
        (self.desktop.bus).layers(self.pid(), Scope::NewestWindow, || self.surfaces())
    }

    /// Whether any showing widget is `wanted`, which must not depend on its place or sensitivity.
    pub(crate) fn has_widget(&self, wanted: impl Fn(&Widget) -> bool) -> bool {
        self.let_it_catch_up();
        let hints = self.hints.borrow();
        let was_wanted = hints.widgets.iter().find(|it| wanted(it));
        let likely = was_wanted.into_iter().chain(&hints.found);
        let found = (likely.filter_map(|it| self.desktop.bus.read_again(it))).find(&wanted);
        drop(hints);
        let read_all = || self.read_all(self.surfaces(), || self.surfaces());
        let Some(found) = found.or_else(|| read_all().into_iter().find(&wanted)) else {
            return false;
        };
        let earlier = &mut self.hints.borrow_mut().found;
        earlier.retain(|it| it.object.path != found.object.path);
        earlier.push_front(found);
        earlier.truncate(MAX_FOUND);
        true
    }

    /// Waits until the first widget that is `wanted` stays as it is for a moment, as do the windows.
    #[track_caller]
    pub(super) fn find_still(&self, what: &str, wanted: impl Fn(&Widget) -> bool) -> Widget {
        self.wait_for(what, || {
            self.let_it_catch_up();
            let surfaces = self.surfaces();
            let widget = self.find_where_it_was(&surfaces, &wanted).or_else(|| {
                let widgets = self.read_all(surfaces.clone(), || surfaces.clone());
                widgets.into_iter().find(&wanted)
            })?;
            self.let_it_have_its_turn();
            let now = self.desktop.bus.read_again(&widget)?;
            (now.reported == widget.reported && self.surfaces() == surfaces).then_some(widget)
        })
    }

    /// The widget that was `wanted` at the last whole reading, if it still is.
    fn find_where_it_was(
        &self,
        surfaces: &[Surface],
        wanted: impl Fn(&Widget) -> bool,
    ) -> Option<Widget> {
        let hints = self.hints.borrow();
        // A new dialog or menu may have a control of the same name, and would come first.
        let is_old = |new: &Surface| hints.surfaces.iter().any(|old| old.id == new.id);
        if !surfaces.iter().all(is_old) {
            return None;
        }
        let old = hints.widgets.iter().find(|it| wanted(it))?;
        let bus = &self.desktop.bus;
        let layers = bus.layers(self.pid(), Scope::Towards(old), || surfaces.to_vec());
        let mut widgets = layers.into_iter().flatten();
        (widgets.find(|it| it.object.path == old.object.path)).filter(wanted)
    }

    /// Reads every showing widget, given the windows `before` and `after` the reading.
    fn read_all(&self, before: Vec<Surface>, after: impl FnOnce() -> Vec<Surface>) -> Vec<Widget> {
        let layers = self.desktop.bus.layers(self.pid(), Scope::All, after);
        let mut hints = self.hints.borrow_mut();
        hints.widgets = layers.into_iter().flatten().collect();
        hints.surfaces = before;
        hints.widgets.clone()
    }
}
