//! Storms on Paint: the canvas and its shelves, the cards, and the dialogs of pictures.

use super::front::Front;
use super::target::Target;
use crate::support::{App, Role};

const KEYS: &str = "a comma minus Page_Up shift+Left ctrl+z ctrl+y ctrl+a ctrl+c ctrl+x \
    ctrl+v ctrl+shift+c ctrl+d ctrl+t ctrl+e ctrl+r ctrl+f ctrl+b ctrl+g ctrl+plus ctrl+minus \
    ctrl+0 ctrl+0 ctrl+n shift+F10";
const FORM_KEYS: &str = "Tab Tab Return BackSpace ctrl+a ctrl+z minus comma";

/// The way along `route`, whose last item works only on a selected shape.
fn with_a_shape(route: &'static [&str]) -> impl Fn(&App, &Front) {
    move |app, front| {
        if front.is_main() {
            // The storm may have left a card open, or the page empty.
            app.send_blindly("key Escape");
            insert_a_shape(app, front);
        }
        front.follow(app, route);
    }
}

/// Puts a triangle on the page that is in `front`, selected: by the menu, if its shelf is away.
fn insert_a_shape(app: &App, front: &Front) {
    if front.controls().any(|it| it.is(Role::Button, "Triangle")) {
        return front.follow(app, &["Triangle"]);
    }
    for name in ["Shapes", "Advanced Shapes", "Triangle"] {
        Front::of(app).follow(app, &[name]);
    }
}

/// The way along `route` in the gallery, which has to hold a drawing.
fn with_a_kept_drawing(route: &'static [&str]) -> impl Fn(&App, &Front) {
    move |app, front| {
        if front.find("No drawings yet*").is_some() {
            app.send_blindly("key Escape");
            insert_a_shape(app, &Front::of(app));
            Front::of(app).follow(app, &["Keep in the Gallery"]);
        } else {
            front.follow(app, route);
        }
    }
}

/// Starts a blank drawing. Undo keeps each fill and picture, at tens of MiB on a large page.
pub(super) fn discard_the_drawing(app: &App) {
    app.send_blindly("key Escape ctrl+n");
    app.let_it_have_its_turn();
    if app.window_places().len() > 1 {
        Front::of(app).follow(app, &["Discard"]);
    }
}

/// Makes one move towards the text card.
fn towards_text(app: &App, front: &Front) {
    let has_the_tool = (front.controls()).any(|it| it.checked && it.is(it.role, "Text"));
    match front.find("Canvas").filter(|_| has_the_tool) {
        Some(canvas) => {
            let (x, y) = canvas.rect.centre();
            app.send_blindly(&format!("key ctrl+0 mousemove {x} {y} click 1"));
        }
        None => front.follow(app, &["Text"]),
    }
}

#[test]
fn paint_and_its_shelves_weather_a_storm() {
    Target::page("Paint", KEYS)
        .with_set_up(|app| app.click(Role::Button, "Car"))
        .place("Canvas", &[])
        .place("Kinds of Brush", &["Brushes"])
        .place("Nature", &["Stamps"])
        .place_by("Bold", towards_text)
        .place("Custom", &["Tools", "Foreground Colour…"])
        .storm();
}

#[test]
fn paints_forms_weather_a_storm() {
    Target::page("Paint", FORM_KEYS)
        .with_clean_up(discard_the_drawing)
        .place_by("Tx", with_a_shape(&["Transformations", "Translation…"]))
        .place_by("Enlarges*", with_a_shape(&["Transformations", "Scale…"]))
        .place_by(
            "In degrees*",
            with_a_shape(&["Transformations", "Rotation…"]),
        )
        .place_by(
            "Choose the mirror*",
            with_a_shape(&["Transformations", "Reflection…"]),
        )
        .place_by(
            "Type the size for*",
            with_a_shape(&["Transformations", "Exact Size…"]),
        )
        .place_by(
            "Marks",
            with_a_shape(&["Shapes", "Geometry", "Mark Names*"]),
        )
        .place("Density (dpi)", &["File", "Page Size…"])
        .place("Side of a square", &["File", "Squared or*"])
        .place(
            "Everything on the page changes*",
            &["Transformations", "Resize the Picture…"],
        )
        .place("Type one vertex*", &["Shapes", "Geometry", "Figure from*"])
        .place(
            "Number of sides",
            &["Shapes", "Geometry", "Regular Polygon…"],
        )
        .place("Radius", &["Shapes", "Geometry", "Circle by*"])
        .place("Letter", &["Shapes", "Change the Letter…"])
        .storm();
}

#[test]
fn the_starters_the_gallery_and_its_bin_weather_a_storm() {
    Target::page("Paint", "Tab Return Page_Down End ctrl+n")
        .with_clean_up(discard_the_drawing)
        .place("Capybara", &["New"])
        .place_by(
            "Put in the bin*",
            with_a_kept_drawing(&["Gallery", "My Drawings"]),
        )
        .place_by("Bring back*", towards_the_bin)
        .place_by("Empty the bin?", towards_the_bin)
        .storm();
}

/// Makes one move towards the bin with a drawing in it, and on to the question whether to empty it.
fn towards_the_bin(app: &App, front: &Front) {
    let is_bin_chosen = front
        .controls()
        .any(|it| it.checked && it.is(it.role, "Bin"));
    let is_bin_read = ["Bring back*", "The bin is empty."]
        .iter()
        .any(|it| front.find(it).is_some());
    if is_bin_chosen && !is_bin_read {
        // Until the disk has answered, the wall stays on show.
        app.let_it_have_its_turn();
    } else if front.find("Put in the bin*").is_some() || front.find("No drawings yet*").is_some() {
        let has_drawing = front.find("Put in the bin*").is_some();
        with_a_kept_drawing(&["Put in the bin*"])(app, front);
        if has_drawing {
            Front::of(app).follow(app, &["Bin"]);
        }
    } else {
        front.follow(app, &["Gallery", "My Drawings", "Empty the Bin…"]);
    }
}
