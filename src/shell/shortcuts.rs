//! The window that lists the keys. Each page gives its own, beside the code that obeys them.

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::base::i18n::gettext;
use crate::base::page::Page;
use crate::battle;
use crate::maze;
use crate::paint;

/// How many rows a column takes before the next group goes in a new one.
const COLUMN_ROWS: usize = 16;

/// Shortcuts that belong together.
pub(crate) struct Group {
    title: String,
    /// Keys, as [`keycaps`] reads them, and what they do.
    rows: Vec<(String, String)>,
}

impl Group {
    /// A group of `rows`, each of keys and what they do.
    pub(crate) fn new(
        title: String,
        rows: impl IntoIterator<Item = (impl ToString, String)>,
    ) -> Self {
        let rows = rows.into_iter().map(|(keys, job)| (keys.to_string(), job));
        Self {
            title,
            rows: rows.collect(),
        }
    }

    /// The keys of `window.ui`, which work on every page.
    fn of_window() -> Self {
        let pages = (1..).zip(Page::ALL);
        let pages = pages.map(|(number, page)| (format!("<Alt>{number}"), page.name()));
        let rest = [
            ("<Ctrl>question", gettext("Keyboard Shortcuts")),
            ("<Ctrl>q", gettext("Quit")),
        ];
        let rest = rest.map(|(keys, job)| (keys.to_owned(), job));
        Self::new(gettext("On every page"), pages.chain(rest))
    }

    /// Adds the title and the rows to `column`, from its row `top`.
    fn show_in(&self, column: &gtk::Grid, top: i32) {
        let label = |text: &str| gtk::Label::builder().label(text).xalign(0.0).build();
        let title = label(&self.title);
        title.add_css_class("heading");
        title.set_margin_top(if top == 0 { 0 } else { 10 });
        column.attach(&title, 0, top, 2, 1);
        for (row, (keys, job)) in (top + 1..).zip(&self.rows) {
            column.attach(&keycaps(keys), 0, row, 1, 1);
            column.attach(&label(job), 1, row, 1, 1);
        }
    }
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/shell/ui/shortcuts.ui")]
    pub(crate) struct ShortcutsWindow {
        #[template_child]
        pub(crate) stack: TemplateChild<gtk::Stack>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ShortcutsWindow {
        const NAME: &'static str = "RecreioShortcutsWindow";
        type Type = super::ShortcutsWindow;
        type ParentType = gtk::Window;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ShortcutsWindow {}
    impl WidgetImpl for ShortcutsWindow {}
    impl WindowImpl for ShortcutsWindow {}
}

glib::wrapper! {
    /// GTK's own `ShortcutsWindow` can be filled only from XML, and outgrows a 768-pixel screen.
    pub(crate) struct ShortcutsWindow(ObjectSubclass<imp::ShortcutsWindow>)
        @extends gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Native,
            gtk::Root, gtk::ShortcutManager;
}

impl ShortcutsWindow {
    /// The keys of every page, over `parent`, with those of `shown` in front.
    pub(crate) fn new(parent: &impl IsA<gtk::Window>, shown: Page) -> Self {
        let window: Self = glib::Object::new();
        window.set_transient_for(Some(parent));
        let stack = &window.imp().stack;
        for page in Page::ALL {
            let mut groups = match page {
                Page::Paint => paint::ui::shortcuts(),
                Page::Battle => battle::ui::shortcuts(),
                Page::Maze => maze::ui::shortcuts(),
            };
            groups.push(Group::of_window());
            let sheet = sheet(&groups);
            stack.add_titled(&sheet, None, &page.name());
            if page == shown {
                stack.set_visible_child(&sheet);
            }
        }
        window
    }
}

/// A cap for each word of `keys`: the translated name of an accelerator, or else the word itself.
fn keycaps(keys: &str) -> gtk::Box {
    let caps = gtk::Box::new(gtk::Orientation::Horizontal, 4);
    for word in keys.split(' ') {
        let name =
            gtk::accelerator_parse(word).map(|(key, held)| gtk::accelerator_get_label(key, held));
        let cap = gtk::Label::new(Some(name.as_deref().unwrap_or(word)));
        cap.add_css_class("keycap");
        caps.append(&cap);
    }
    caps
}

/// The `groups`, in columns.
fn sheet(groups: &[Group]) -> gtk::Box {
    let sheet = gtk::Box::builder()
        .spacing(28)
        .halign(gtk::Align::Center)
        .build();
    let mut column = gtk::Grid::new();
    let mut used = COLUMN_ROWS;
    for group in groups {
        let rows = 1 + group.rows.len();
        if used + rows > COLUMN_ROWS {
            column = gtk::Grid::builder()
                .column_spacing(10)
                .row_spacing(5)
                .build();
            sheet.append(&column);
            used = 0;
        }
        group.show_in(&column, used as i32);
        used += rows;
    }
    sheet
}
