//! The two colours in hand, and the strip of colours to choose from.

use gtk::prelude::*;
use gtk::{gdk, glib};

use super::buttons;
use super::canvas::Canvas;
use crate::base::i18n::gettext;
use crate::drawing::set_colour;
use crate::paint::model::style::{Colour, Restyle, Style};
use crate::widgets::dialogs;
use crate::widgets::icon::blank_icon;

/// How many colours are in a row of the strip.
const ROW: i32 = 10;

/// One of the two colours in hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Well {
    #[default]
    Foreground,
    Background,
}

impl Well {
    /// Its colour in `style`.
    pub(super) fn of(self, style: Style) -> Option<Colour> {
        match self {
            Self::Foreground => Some(style.foreground),
            Self::Background => style.background,
        }
    }

    /// The change that puts `colour` in it.
    pub(super) fn taking(self, colour: Colour) -> Restyle {
        match self {
            Self::Foreground => Restyle::Foreground(colour),
            Self::Background => Restyle::Background(Some(colour)),
        }
    }
}

/// The strip's colours with their names: a row of strong ones, then a row of light ones.
fn palette() -> [(u32, String); 20] {
    [
        (0x000000, gettext("Black")),
        (0x77767b, gettext("Grey")),
        (0x7a4a21, gettext("Brown")),
        (0xe01b24, gettext("Red")),
        (0xff7800, gettext("Orange")),
        (0xffd500, gettext("Yellow")),
        (0x1f9d47, gettext("Green")),
        (0x1c71d8, gettext("Blue")),
        (0x1a2f7a, gettext("Navy")),
        (0x9141ac, gettext("Purple")),
        (0xffffff, gettext("White")),
        (0xcfcecb, gettext("Light grey")),
        (0xc68e5b, gettext("Light brown")),
        (0xff9ec4, gettext("Pink")),
        (0xffcba4, gettext("Peach")),
        (0xfff3a3, gettext("Light yellow")),
        (0x9be15d, gettext("Light green")),
        (0x99d6ff, gettext("Light blue")),
        (0x2ec4b6, gettext("Turquoise")),
        (0xd0b0f0, gettext("Lilac")),
    ]
}

/// The name of `colour` if the strip has it, or else its code.
pub(super) fn name(colour: Colour) -> String {
    let named = palette()
        .into_iter()
        .find(|(value, _)| Colour::hex(*value) == colour);
    named.map_or_else(|| colour.to_string(), |(_, name)| name)
}

/// Fills `strip` with a button for each colour. A click gives `None` for the well, and a right
/// click the background's.
pub(super) fn fill_strip(
    strip: &gtk::Grid,
    chosen: impl Fn(Colour, Option<Well>) + Clone + 'static,
) {
    for (index, (value, name)) in (0..).zip(palette()) {
        let colour = Colour::hex(value);
        let swatch = blank_icon().build();
        swatch.set_draw_func(move |_, cr, width, height| {
            draw_swatch(cr, Some(colour), width, height)
        });
        let button = gtk::Button::builder()
            .child(&swatch)
            .css_classes(["swatch"])
            .build();
        buttons::describe(&button, &name);
        button.connect_clicked(glib::clone!(
            #[strong]
            chosen,
            move |_| chosen(colour, None)
        ));
        let chosen = chosen.clone();
        buttons::connect_right_clicked(&button, move |_| chosen(colour, Some(Well::Background)));
        strip.attach(&button, index % ROW, index / ROW, 1, 1);
    }
}

/// Paints a patch of `colour`; no colour is white, struck through in red.
pub(super) fn draw_swatch(
    cr: &gtk::cairo::Context,
    colour: Option<Colour>,
    width: i32,
    height: i32,
) {
    let (width, height) = (f64::from(width), f64::from(height));
    // A patch that Cairo fails to paint stays empty, which there is no need to report.
    set_colour(cr, colour.unwrap_or(Colour::WHITE), 1.0);
    let _ = cr.paint();
    if colour.is_none() {
        set_colour(cr, Colour::hex(0xe01b24), 1.0);
        cr.move_to(0.0, height);
        cr.line_to(width, 0.0);
        let _ = cr.stroke();
    }
    cr.set_source_rgba(0.5, 0.5, 0.5, 0.6);
    cr.rectangle(0.0, 0.0, width, height);
    let _ = cr.stroke();
}

impl From<gdk::RGBA> for Colour {
    fn from(rgba: gdk::RGBA) -> Self {
        Self([rgba.red(), rgba.green(), rgba.blue()].map(|channel| (channel * 255.0).round() as u8))
    }
}

/// Lets the user choose any colour for `well`.
pub(super) async fn choose(canvas: &Canvas, well: Well) {
    let title = match well {
        Well::Foreground => gettext("Foreground Colour"),
        Well::Background => gettext("Background Colour"),
    };
    let dialog = gtk::ColorChooserDialog::new(Some(&title), dialogs::window_of(canvas).as_ref());
    dialog.set_modal(true);
    dialog.set_use_alpha(false);
    let [red, green, blue] = well
        .of(canvas.editor().style())
        .unwrap_or(Colour::WHITE)
        .fractions();
    dialog.set_rgba(&gdk::RGBA::new(red as f32, green as f32, blue as f32, 1.0));
    if dialog.run_future().await == gtk::ResponseType::Ok {
        let colour = Colour::from(dialog.rgba());
        canvas.edit(|editor| editor.restyle(well.taking(colour)));
    }
    dialog.destroy();
}
