//! The window that lists the keys, from the same tables that make them act.

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::pages::PAGES;
use crate::widgets::accessible;
use crate::widgets::keyboard::KeyGroup;
use crate::widgets::widget_tree::children;

/// How many rows a column takes before the next group goes in a new one.
const COLUMN_ROWS: usize = 17;
/// The largest that a sheet shows, which fits a screen of 1366×768.
const MAX_SIZE: (i32, i32) = (1240, 500);

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/shell/ui/shortcuts.ui")]
    pub(crate) struct ShortcutsWindow {
        #[template_child]
        pub(crate) stack: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) switcher: TemplateChild<gtk::StackSwitcher>,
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
    /// Each page's keys and the `common` ones, over `parent`, with the page at `shown` in front.
    pub(super) fn new(parent: &impl IsA<gtk::Window>, shown: usize, common: &KeyGroup) -> Self {
        let window: Self = glib::Object::new();
        window.set_transient_for(Some(parent));
        let stack = &window.imp().stack;
        for (index, page) in PAGES.iter().enumerate() {
            let sheet = scrolled(&sheet((page.shortcuts)().iter().chain([common])));
            stack.add_titled(&sheet, None, &(page.name)());
            if index == shown {
                stack.set_visible_child(&sheet);
            }
        }
        let tab = children(window.imp().switcher.upcast_ref()).nth(shown);
        GtkWindowExt::set_focus(&window, tab.as_ref());
        window
    }
}

/// `sheet`, in what scrolls it and is the stop for Tab at which a screen reader reads it.
fn scrolled(sheet: &gtk::Box) -> gtk::ScrolledWindow {
    let scrolled = gtk::ScrolledWindow::builder()
        .child(sheet)
        .hscrollbar_policy(gtk::PolicyType::Never)
        .overlay_scrolling(false)
        .propagate_natural_width(true)
        .propagate_natural_height(true)
        .max_content_width(MAX_SIZE.0)
        .max_content_height(MAX_SIZE.1)
        .accessible_role(gtk::AccessibleRole::Group)
        .build();
    accessible::describe_by_labels(scrolled.upcast_ref());
    scrolled
}

/// The `groups`, in columns.
fn sheet<'a>(groups: impl Iterator<Item = &'a KeyGroup>) -> gtk::Box {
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
        add_group(group, &column, used as i32);
        used += rows;
    }
    sheet
}

/// Adds the title and the rows of `group` to `column`, from its row `top`.
fn add_group(group: &KeyGroup, column: &gtk::Grid, top: i32) {
    let label = |text: &str| gtk::Label::builder().label(text).xalign(0.0).build();
    let title = label(&group.title);
    title.add_css_class("heading");
    title.set_margin_top(if top == 0 { 0 } else { 10 });
    column.attach(&title, 0, top, 2, 1);
    for (row, help) in (top + 1..).zip(&group.rows) {
        let caps = help.keycaps();
        caps.set_valign(gtk::Align::Center);
        column.attach(&caps, 0, row, 1, 1);
        let meaning = label(&help.meaning);
        // On a narrow screen the columns have to give way.
        meaning.set_wrap(true);
        column.attach(&meaning, 1, row, 1, 1);
    }
}
