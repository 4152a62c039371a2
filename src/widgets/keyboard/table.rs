//! A table of keys, which both makes them act and tells the user about them.

use gtk::glib;
use gtk::prelude::*;

use super::chord::Chord;

/// One line of help: some keys, and what they do.
pub(crate) struct KeyHelp {
    caps: Vec<String>,
    pub(crate) meaning: String,
}

impl KeyHelp {
    /// Its keys, drawn side by side.
    pub(crate) fn keycaps(&self) -> gtk::Box {
        let row = gtk::Box::new(gtk::Orientation::Horizontal, 4);
        for cap in &self.caps {
            row.append(
                &gtk::Label::builder()
                    .label(cap)
                    .css_classes(["keycap"])
                    .build(),
            );
        }
        row
    }
}

/// Lines of help that belong together.
pub(crate) struct KeyGroup {
    pub(crate) title: String,
    pub(crate) rows: Vec<KeyHelp>,
}

/// How the help writes the keys of a row.
enum Caps {
    Each(Vec<Chord>),
    Range(String),
}

/// The keys of one part of the window, each with the `A` that it asks for.
pub(crate) struct KeyTable<A> {
    bindings: Vec<(Chord, A)>,
    rows: Vec<(Caps, String)>,
}

impl<A: Copy + 'static> KeyTable<A> {
    /// A table with no keys.
    pub(crate) fn new() -> Self {
        let (bindings, rows) = (Vec::new(), Vec::new());
        Self { bindings, rows }
    }

    /// Adds one key, with its `meaning`.
    pub(crate) fn key(self, key: impl Into<Chord>, action: A, meaning: String) -> Self {
        self.keys([(key, action)], meaning)
    }

    /// Adds keys that share one `meaning`.
    pub(crate) fn keys(
        mut self,
        keys: impl IntoIterator<Item = (impl Into<Chord>, A)>,
        meaning: String,
    ) -> Self {
        let first = self.bindings.len();
        self = self.aliases(keys);
        let added = self.bindings.iter().skip(first).map(|(chord, _)| *chord);
        self.rows.push((Caps::Each(added.collect()), meaning));
        self
    }

    /// Adds more keys than a row can show, which the help sums up as `range`.
    pub(crate) fn range(
        mut self,
        range: &str,
        keys: impl IntoIterator<Item = (impl Into<Chord>, A)>,
        meaning: String,
    ) -> Self {
        self.rows.push((Caps::Range(range.to_owned()), meaning));
        self.aliases(keys)
    }

    /// Adds keys that the help leaves out: other ways to type those that it shows.
    pub(crate) fn aliases(mut self, keys: impl IntoIterator<Item = (impl Into<Chord>, A)>) -> Self {
        let keys = keys.into_iter().map(|(key, action)| (key.into(), action));
        self.bindings.extend(keys);
        self
    }

    /// Tells of a key that GTK handles by itself.
    pub(crate) fn toolkit_key(mut self, key: impl Into<Chord>, meaning: String) -> Self {
        self.rows.push((Caps::Each(vec![key.into()]), meaning));
        self
    }

    /// What `chord` asks for. Shift counts only where the table has a use for it.
    pub(crate) fn find(&self, chord: Chord) -> Option<A> {
        let exactly = |wanted| self.bindings.iter().find(|(chord, _)| *chord == wanted);
        let (_, action) = exactly(chord).or_else(|| exactly(chord.unshifted()))?;
        Some(*action)
    }

    /// Has the keys call `act` from anywhere in the window, while `widget` shows and the focused
    /// widget, such as a text field, has no use for them.
    pub(crate) fn install<W: IsA<gtk::Widget>>(
        &self,
        widget: &W,
        act: fn(&W, A),
    ) -> gtk::ShortcutController {
        let controller = gtk::ShortcutController::new();
        for &(chord, action) in &self.bindings {
            let widget = widget.downgrade();
            let callback = gtk::CallbackAction::new(move |_, _| {
                widget.upgrade().inspect(|widget| act(widget, action));
                glib::Propagation::Stop
            });
            controller.add_shortcut(gtk::Shortcut::new(Some(chord.trigger()), Some(callback)));
        }
        // A window already hears every key, and is the manager of all the others' shortcuts.
        if !widget.as_ref().is::<gtk::Window>() {
            controller.set_scope(gtk::ShortcutScope::Managed);
        }
        widget.add_controller(controller.clone());
        controller
    }

    /// A line of help for each row.
    pub(crate) fn help(self) -> Vec<KeyHelp> {
        let line = |(caps, meaning)| KeyHelp {
            caps: match caps {
                Caps::Each(chords) => chords.into_iter().map(Chord::label).collect(),
                Caps::Range(range) => vec![range],
            },
            meaning,
        };
        self.rows.into_iter().map(line).collect()
    }

    /// The help, under `title`.
    pub(crate) fn group(self, title: String) -> KeyGroup {
        let rows = self.help();
        KeyGroup { title, rows }
    }

    /// Every key that acts, as often as it was added.
    #[cfg(test)]
    pub(crate) fn chords(&self) -> impl Iterator<Item = String> {
        self.bindings.iter().map(|(chord, _)| chord.to_string())
    }
}

#[cfg(test)]
mod tests {
    use gtk::gdk::Key;

    use super::*;

    #[test]
    fn shift_counts_only_where_the_table_has_a_use_for_it_and_ctrl_always() {
        let table = KeyTable::new()
            .key(Key::h, "hint", String::new())
            .key(Chord::ctrl(Key::z), "undo", String::new())
            .aliases([(Chord::ctrl(Key::z).shift(), "redo")]);
        assert_eq!(table.find(Chord::plain(Key::h).shift()), Some("hint"));
        assert_eq!(table.find(Chord::ctrl(Key::h)), None);
        assert_eq!(table.find(Chord::ctrl(Key::z)), Some("undo"));
        assert_eq!(table.find(Chord::ctrl(Key::z).shift()), Some("redo"));
    }
}
