//! What a storm sees: the window, dialog or popover that is in front.

use crate::support::{App, Rect, Role, Widget, is_main_title};

/// The dialogs, other than those for files, that lead off the desktop. About has a link.
const FORBIDDEN_TITLES: [&str; 2] = ["Print", "About Recreio"];

/// The window, dialog or popover in front, as it was when it was read.
pub(super) struct Front {
    /// Itself, and then all that is inside it.
    pub(super) widgets: Vec<Widget>,
    /// Whether input may be sent to it at random.
    pub(super) is_safe: bool,
    /// The title of the window that had the keyboard, and the places of all.
    windows: (Option<String>, Vec<Rect>),
}

impl Front {
    /// Reads what is in front in `app`.
    pub(super) fn of(app: &App) -> Self {
        // A click that was meant for a menu may have fallen on the bare desktop.
        app.try_activate();
        // Taken first, so that a window that comes during the reading makes it out of date.
        let places = app.window_places();
        let layers = app.front_layers();
        let title = app.focused_title();
        let mut roots = layers.iter().filter_map(|layer| layer.first());
        let is_forbidden = |root: &Widget| {
            root.role == Role::FileDialog || FORBIDDEN_TITLES.contains(&root.name.as_str())
        };
        let has_forbidden = roots.clone().any(is_forbidden);
        // A dialog that has only just opened could be of any kind. Only a question has no title.
        let is_known = title.as_ref().is_some_and(|title| {
            title.is_empty() || is_main_title(title) || roots.any(|root| root.name.trim() == title)
        });
        Self {
            is_safe: is_known && !has_forbidden && !layers.is_empty(),
            widgets: layers.into_iter().next().unwrap_or_default(),
            windows: (title, places),
        }
    }

    /// Whether no window or popover of `app` has come, gone or moved since it was read.
    pub(super) fn is_current(&self, app: &App) -> bool {
        self.windows == (app.focused_title(), app.window_places())
    }

    /// Whether it is the main window.
    pub(super) fn is_main(&self) -> bool {
        (self.widgets.first()).is_some_and(|root| is_main_title(&root.name))
    }

    /// The first widget that goes by `name`.
    pub(super) fn find(&self, name: &str) -> Option<&Widget> {
        self.widgets.iter().find(|widget| goes_by(widget, name))
    }

    /// What can be clicked. What is scrolled far out of sight cannot.
    pub(super) fn controls(&self) -> impl Iterator<Item = &Widget> {
        let is_passive = |role| matches!(role, Role::Any | Role::Label | Role::Dialog);
        let is_inside = |widget: &Widget| self.widgets[0].rect.contains(widget.rect.centre());
        (self.widgets.iter())
            .filter(move |it| it.sensitive && !is_passive(it.role) && is_inside(it))
    }

    /// Clicks the last control of `route` that is here and not yet chosen, or else backs out.
    ///
    /// Done again and again, this finds the way from wherever a storm has left the program.
    pub(super) fn follow(&self, app: &App, route: &[&str]) {
        let is_next = |widget: &Widget, name| {
            // The first item of a menu is chosen as soon as the menu opens.
            let is_done = widget.checked && widget.role != Role::MenuItem;
            !is_done && widget.role != Role::Entry && goes_by(widget, name)
        };
        let mut names = route.iter().rev();
        let next = names.find_map(|name| self.controls().find(|widget| is_next(widget, name)));
        match next.filter(|_| self.is_safe) {
            Some(control) => {
                let (x, y) = control.rect.centre();
                app.send_blindly(&format!("mousemove {x} {y} click 1"));
                // Or the next move would close the dialog that this one opens.
                app.let_it_have_its_turn();
            }
            None => {
                // A dialog that was only on its way may be the next step.
                app.let_it_have_its_turn();
                if self.is_current(app) {
                    app.send_blindly("key Escape");
                }
            }
        }
    }
}

/// Whether `widget` is called, described as or labelled `name`, in which a last `*` is any ending.
fn goes_by(widget: &Widget, name: &str) -> bool {
    let Some(start) = name.strip_suffix('*') else {
        return widget.is(widget.role, name);
    };
    let texts = [&widget.name, &widget.text, &widget.description];
    texts.iter().any(|text| text.starts_with(start))
}
