//! The list of fonts, each with a sample of its letters.

use gtk::prelude::*;
use gtk::{glib, pango};

use crate::paint::model::text::DEFAULT_FONT;
use crate::paint::render::text::font_families;
use crate::widgets::icon::blank_icon;

/// What each font is shown by.
const SAMPLE: &str = "Abc";

/// Fills `list` with the installed fonts, and has it give the keyboard to `home` when it closes.
pub(super) fn set_up(list: &gtk::DropDown, home: &impl IsA<gtk::Widget>) {
    if let Some(opener) = list.first_child().and_downcast::<gtk::ToggleButton>() {
        let home = home.upcast_ref::<gtk::Widget>().downgrade();
        opener.connect_toggled(move |opener| {
            if let (false, Some(home)) = (opener.is_active(), home.upgrade()) {
                // After GTK has given it back to the list's own button.
                glib::idle_add_local_once(move || _ = home.is_mapped() && home.grab_focus());
            }
        });
    }
    list.set_model(Some(&gtk::StringList::from_iter(font_families())));
    let rows = gtk::SignalListItemFactory::new();
    rows.connect_setup(|_, item| {
        if let Some(item) = item.downcast_ref::<gtk::ListItem>() {
            item.set_child(Some(&row(item)));
        }
    });
    list.set_list_factory(Some(&rows));
}

/// The font that is chosen in `list`.
pub(super) fn chosen(list: &gtk::DropDown) -> Option<String> {
    family_of(list.selected_item())
}

/// Chooses `family` in `list`, and says whether it is there. If not, chooses the default.
pub(super) fn choose(list: &gtk::DropDown, family: &str) -> bool {
    let place = |family: &str| {
        let fonts = list.model()?;
        (0..fonts.n_items()).find(|&place| family_of(fonts.item(place)).as_deref() == Some(family))
    };
    list.set_selected(
        place(family)
            .or_else(|| place(DEFAULT_FONT))
            .unwrap_or_default(),
    );
    place(family).is_some() || family == DEFAULT_FONT
}

/// The family that an `item` of the list stands for.
fn family_of(item: Option<glib::Object>) -> Option<String> {
    Some(item.and_downcast::<gtk::StringObject>()?.string().into())
}

/// The row for the font of `item`. Its sample is drawn, not a label, so that only the fonts in
/// sight are loaded.
fn row(item: &gtk::ListItem) -> gtk::Box {
    let (sample, name) = (
        blank_icon().content_width(52).build(),
        gtk::Label::new(None),
    );
    let family = item
        .property_expression("item")
        .chain_property::<gtk::StringObject>("string");
    family.bind(&name, "label", gtk::Widget::NONE);
    name.connect_label_notify(glib::clone!(
        #[weak]
        sample,
        move |_| sample.queue_draw()
    ));
    let row = gtk::Box::new(gtk::Orientation::Horizontal, 8);
    row.append(&sample);
    row.append(&name);
    sample.set_draw_func(move |area, cr, _, height| {
        let (layout, mut font) = (
            area.create_pango_layout(Some(SAMPLE)),
            pango::FontDescription::new(),
        );
        font.set_family(&name.text());
        font.set_absolute_size(f64::from(height * pango::SCALE));
        layout.set_font_description(Some(&font));
        cr.set_source_color(&area.style_context().color());
        cr.move_to(
            0.0,
            0.85 * f64::from(height) - pango::units_to_double(layout.baseline()),
        );
        pangocairo::functions::show_layout(cr, &layout);
    });
    row
}
