//! A profile as it is shown: its name, and a picture that widgets can draw.

use std::cell::RefCell;
use std::collections::HashMap;

use gtk::prelude::*;
use gtk::{gdk, gio};

use crate::base::profiles::{Details, Listed, Picture, ProfileId, Profiles};
use crate::shell::resources::RESOURCES;
use crate::widgets::character::Sticker;

/// The pixels along a character's picture: twice the most that a widget shows, for dense screens.
const CHARACTER_SIDE: u32 = 160;

thread_local! {
    /// The built-in pictures by size and scale, so that a class's list renders each only once.
    static BUILT_IN: RefCell<HashMap<(Picture, i32, i32), gdk::Paintable>> = RefCell::default();
}

/// What is shown of a profile.
#[derive(Clone)]
pub(in crate::shell) struct Card {
    pub(in crate::shell) id: ProfileId,
    /// What to call it. No other profile is called the same.
    pub(in crate::shell) name: String,
    pub(in crate::shell) details: Details,
    /// The character that its owner drew.
    pub(super) character: Option<gdk::Texture>,
}

impl Card {
    /// The card of `listed`, which is one of `profiles`. This blocks.
    pub(in crate::shell) fn load(profiles: &Profiles, listed: Listed) -> Self {
        let Listed { id, name, details } = listed;
        let sticker = Sticker::load(&profiles.profile(id), CHARACTER_SIDE);
        Self {
            id,
            name,
            details,
            character: sticker.and_then(Sticker::into_texture),
        }
    }

    /// Its picture, `size` wide, to be shown in the window of `widget`.
    pub(in crate::shell) fn paintable(
        &self,
        widget: &impl IsA<gtk::Widget>,
        size: i32,
    ) -> gdk::Paintable {
        paintable(widget, self.details.picture, self.character.as_ref(), size)
    }
}

/// `picture`, `size` wide, for the window of `widget`. Pompom stands in for a lost `character`.
pub(super) fn paintable(
    widget: &impl IsA<gtk::Widget>,
    picture: Picture,
    character: Option<&gdk::Texture>,
    size: i32,
) -> gdk::Paintable {
    if let (Picture::Character, Some(character)) = (picture, character) {
        return character.clone().upcast();
    }
    let scale = widget.scale_factor();
    let load = || {
        let uri = format!("resource://{RESOURCES}/{}", resource(picture));
        gtk::IconPaintable::for_file(&gio::File::for_uri(&uri), size, scale).upcast()
    };
    BUILT_IN.with_borrow_mut(|all| {
        all.entry((picture, size, scale))
            .or_insert_with(load)
            .clone()
    })
}

/// A widget that shows `paintable` in a square of this `size`, and that screen readers pass over.
pub(super) fn image(paintable: &gdk::Paintable, size: i32) -> gtk::Image {
    gtk::Image::builder()
        .paintable(paintable)
        .pixel_size(size)
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build()
}

/// The file of `picture` under `resources/`.
fn resource(picture: Picture) -> String {
    let stamp = match picture {
        Picture::Pompom | Picture::Character => "friends/pompom",
        Picture::Jaguar => "animals/jaguar",
        Picture::Toucan => "animals/toucan",
        Picture::Sloth => "animals/sloth",
        Picture::CaramelDog => "animals/caramel-dog",
        Picture::SeaTurtle => "animals/sea-turtle",
        Picture::Macaw => "animals/macaw",
        Picture::Butterfly => "nature/butterfly",
        Picture::Ladybird => "nature/ladybird",
        Picture::Fish => "nature/fish",
        Picture::Sun => "nature/sun",
        Picture::Star => "party/star",
    };
    format!("paint/stamps/{stamp}.svg")
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::path::Path;

    use super::*;

    #[test]
    fn every_built_in_picture_has_a_file_of_its_own() {
        let files = HashSet::from(Picture::BUILT_IN.map(resource));
        assert_eq!(files.len(), Picture::BUILT_IN.len());
        for file in files {
            assert!(Path::new("resources").join(&file).is_file(), "{file}");
        }
    }
}
