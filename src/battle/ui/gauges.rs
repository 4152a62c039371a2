//! Life bars, type badges and portraits, which are the same wherever a creature is shown.

use gtk::prelude::*;

use crate::battle::model::rules::FULL_LIFE;
use crate::battle::model::species::{Element, Matchup, Species};
use crate::battle::{messages, render};
use crate::widgets::css::set_class;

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
