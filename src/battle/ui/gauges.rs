//! Life bars, type badges, portraits and spoken texts, which are the same wherever a creature is shown.

use gtk::accessible::Property;
use gtk::prelude::*;

use crate::battle::model::rules::FULL_LIFE;
use crate::battle::model::species::{Element, Matchup, Species};
use crate::battle::{messages, render};

/// Fills `bar` to `life`, in green, yellow or red.
pub(super) fn show_life(bar: &gtk::ProgressBar, life: u8) {
    let fraction = f64::from(life.min(FULL_LIFE)) / f64::from(FULL_LIFE);
    // Every frame of an animation comes here, and a change costs a new layout.
    if bar.fraction() != fraction {
        bar.set_fraction(fraction);
    }
    let health = match life {
        0 => "gone",
        1..=25 => "critical",
        26..=50 => "hurt",
        _ => "healthy",
    };
    if !bar.has_css_class(health) {
        bar.set_css_classes(&["horizontal", "life", health]);
    }
}

/// Makes `badge` name `element`, on its colour.
pub(super) fn show_element(badge: &gtk::Label, element: Element) {
    let colour = match element {
        Element::Fire => "fire",
        Element::Ice => "ice",
        Element::Grass => "grass",
        Element::Water => "water",
        Element::Rock => "rock",
        Element::Flying => "flying",
        Element::Bug => "bug",
        Element::Ground => "ground",
        Element::Electric => "electric",
        Element::Fighting => "fighting",
    };
    badge.set_label(&messages::element(element));
    badge.set_css_classes(&["element", colour]);
}

/// Makes `mark` say whether a creature is strong or weak against its opponent.
pub(super) fn show_matchup(mark: &gtk::Label, matchup: Matchup) {
    mark.set_label(&messages::matchup(matchup));
    set_class(mark, "strong", matchup == Matchup::Strong);
    set_class(mark, "weak", matchup == Matchup::Weak);
}

/// The picture of `species`, `size` pixels a side, which screen readers pass over.
pub(super) fn portrait(species: Species, size: i32) -> gtk::Image {
    gtk::Image::builder()
        .resource(render::portrait(species))
        .pixel_size(size)
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build()
}

/// Has `button` activate the page's `action` with its `place` among its like.
pub(super) fn connect_place(button: &impl IsA<gtk::Button>, action: &'static str, place: usize) {
    // Naming the action on the buttons would tie them all to one sensitivity.
    button.as_ref().connect_clicked(move |button| {
        let _ = button.activate_action(action, Some(&(place as u32).to_variant()));
    });
}

/// Gives `widget` the style `class`, or takes it away.
pub(super) fn set_class(widget: &impl IsA<gtk::Widget>, class: &str, wanted: bool) {
    if wanted {
        widget.add_css_class(class);
    } else {
        widget.remove_css_class(class);
    }
}

/// Gives `button` a `tooltip` that changes in a match. Its content holds it: on the button it would
/// become the description for an instant, which a screen reader would say at every change.
pub(super) fn set_tooltip(button: &impl IsA<gtk::Button>, tooltip: &str) {
    if let Some(content) = button.as_ref().child() {
        content.set_tooltip_text(Some(tooltip));
    }
}

/// Has a screen reader call `widget` by `name`, and then read those of `details` that are not empty.
///
/// Setting a tooltip replaces the details, so this must come after that.
pub(super) fn describe(widget: &impl IsA<gtk::Accessible>, name: &str, details: &[&str]) {
    let details = messages::lines(details);
    widget.update_property(&[Property::Label(name), Property::Description(&details)]);
}
