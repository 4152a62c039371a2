//! The list of profiles: a large picture for each, one to add another, and the choice of hero.

use gtk::accessible::Property;
use gtk::prelude::*;
use gtk::{gdk, pango};

use super::card::{self, Card};
use crate::base::i18n::{fill, gettext};
use crate::base::profiles::{Picture, ProfileId};
use crate::widgets::accessible;
use crate::widgets::icon::icon;
use crate::widgets::widget_tree::children;

/// The window's action that opens the profile whose id it is given.
pub(in crate::shell) const SWITCH: &str = "win.switch-profile";
/// The window's action that asks what to change in the profile whose id it is given.
pub(in crate::shell) const EDIT: &str = "win.edit-profile";
/// The window's action that asks for a new profile.
pub(in crate::shell) const ADD: &str = "win.add-profile";
/// The window's action that is told whether the drawn character appears in the games.
pub(in crate::shell) const PLAY_AS_CHARACTER: &str = "win.play-as-character";

/// The style of the tile of the window's own profile.
const CURRENT: &str = "current";
const COLUMNS: i32 = 5;
const PICTURE_SIZE: i32 = 64;
const PENCIL_SIZE: i32 = 16;
const HERO_SIZE: i32 = 40;
/// The height past which the tiles scroll, so that the list fits a screen of 600 pixels.
const MAX_HEIGHT: i32 = 380;

/// The list of `cards` for `window`, whose own profile is `current`.
pub(in crate::shell) fn new(
    window: &impl IsA<gtk::Widget>,
    cards: &[Card],
    current: ProfileId,
) -> gtk::Popover {
    let grid = gtk::Grid::builder()
        .row_spacing(6)
        .column_spacing(6)
        .column_homogeneous(true)
        .halign(gtk::Align::Center)
        .build();
    let tiles = cards.iter().map(|card| tile(window, card, current));
    for (index, tile) in (0..).zip(tiles.chain([add_tile()])) {
        grid.attach(&tile, index % COLUMNS, index / COLUMNS, 1, 1);
    }
    let viewport = gtk::Viewport::builder().child(&grid).scroll_to_focus(true);
    let scrolled = gtk::ScrolledWindow::builder()
        .child(&viewport.build())
        .hscrollbar_policy(gtk::PolicyType::Never)
        // A child must see that there are more.
        .overlay_scrolling(false)
        .propagate_natural_height(true)
        .max_content_height(MAX_HEIGHT)
        .build();
    let content = gtk::Box::new(gtk::Orientation::Vertical, 8);
    content.append(&scrolled);
    let own = cards.iter().find(|card| card.id == current);
    if let Some(own) = own.filter(|own| own.character.is_some()) {
        content.append(&gtk::Separator::new(gtk::Orientation::Horizontal));
        content.append(&heroes(window, own));
    }
    let list = gtk::Popover::builder()
        .child(&content)
        .has_arrow(false)
        .halign(gtk::Align::End)
        .css_classes(["background", "profiles"])
        .build();
    // GTK would start on whichever widget it finds first, which may be a pencil.
    list.connect_show(move |_| {
        let mut buttons = children(grid.upcast_ref()).filter_map(|tile| tile.first_child());
        if let Some(own) = buttons.find(|button| button.has_css_class(CURRENT)) {
            own.grab_focus();
        }
    });
    list
}

/// The button that opens the profile of `card`, with the pencil that changes it.
fn tile(window: &impl IsA<gtk::Widget>, card: &Card, current: ProfileId) -> gtk::Widget {
    let picture = card::image(&card.paintable(window, PICTURE_SIZE), PICTURE_SIZE);
    let open = picture_button(&picture, &card.name);
    open.set_action_target(Some(card.id));
    open.set_action_name(Some(SWITCH));
    if card.id == current {
        open.add_css_class(CURRENT);
        open.update_property(&[Property::Description(&gettext("This is you"))]);
    }
    let label = fill(&gettext("Change {name}"), &[("name", &card.name)]);
    let edit = gtk::Button::builder()
        .child(&icon("document-edit-symbolic", PENCIL_SIZE))
        .tooltip_text(&label)
        .halign(gtk::Align::End)
        .valign(gtk::Align::Start)
        .action_target(&card.id.to_variant())
        .action_name(EDIT)
        .build();
    edit.add_css_class("circular");
    edit.add_css_class("image-button");
    edit.update_property(&[Property::Label(&label)]);
    let tile = gtk::Overlay::builder().child(&open).build();
    tile.add_overlay(&edit);
    tile.upcast()
}

/// The button that adds a profile.
fn add_tile() -> gtk::Widget {
    let plus = icon("list-add-symbolic", PICTURE_SIZE / 2);
    plus.set_halign(gtk::Align::Center);
    plus.add_css_class("plus");
    let button = picture_button(&plus, &gettext("New Profile"));
    button.set_action_name(Some(ADD));
    button.upcast()
}

/// A large button with `name` under `picture`.
fn picture_button(picture: &gtk::Image, name: &str) -> gtk::Button {
    let label = gtk::Label::builder()
        .label(name)
        .width_chars(10)
        .max_width_chars(10)
        .wrap(true)
        .wrap_mode(pango::WrapMode::WordChar)
        .justify(gtk::Justification::Center)
        .build();
    let content = gtk::Box::new(gtk::Orientation::Vertical, 4);
    content.append(picture);
    content.append(&label);
    let button = gtk::Button::builder()
        .child(&content)
        .css_classes(["flat", "profile-tile"])
        .build();
    button.update_property(&[Property::Label(name)]);
    button
}

/// The choice between Pompom and the character of `card` as the hero of the games.
fn heroes(window: &impl IsA<gtk::Widget>, card: &Card) -> gtk::Box {
    let picture = |picture| card::paintable(window, picture, card.character.as_ref(), HERO_SIZE);
    let pompom = hero_button(&picture(Picture::Pompom), &gettext("Play as Pompom"));
    let own = hero_button(
        &picture(Picture::Character),
        &gettext("Play as my character"),
    );
    own.set_group(Some(&pompom));
    pompom.set_active(!card.details.plays_as_character);
    own.set_active(card.details.plays_as_character);
    own.connect_toggled(|own| {
        let _ = own.activate_action(PLAY_AS_CHARACTER, Some(&own.is_active().to_variant()));
    });
    let row = gtk::Box::builder().spacing(6).halign(gtk::Align::Center);
    let row = row.build();
    row.append(&gtk::Label::new(Some(&gettext("Play as"))));
    row.append(&pompom);
    row.append(&own);
    row
}

/// A button with a hero's `picture`, which does what `label` says.
fn hero_button(picture: &gdk::Paintable, label: &str) -> gtk::ToggleButton {
    let button = gtk::ToggleButton::builder()
        .child(&card::image(picture, HERO_SIZE))
        .tooltip_text(label)
        .css_classes(["flat", "profile-picture"])
        .build();
    accessible::as_radio_button(&button);
    button.update_property(&[Property::Label(label)]);
    button
}
