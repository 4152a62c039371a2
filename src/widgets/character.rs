//! The character that a child drew: storing it in their profile, and reading it back as a sticker.

use std::f64::consts::TAU;
use std::fs;
use std::path::PathBuf;

use cairo::{Format, ImageSurface, ImageSurfaceDataOwned};
use gtk::gdk_pixbuf::{Colorspace, Pixbuf};
use gtk::prelude::*;
use gtk::{gdk, glib};
use kurbo::{Size, Vec2};

use super::{background, dialogs};
use crate::base::i18n::gettext;
use crate::base::messages::stored_file_error;
use crate::base::profile::Profile;
use crate::base::profiles::{Details, Picture};
use crate::base::storage::{self, StoredFileError};
use crate::codec;
use crate::drawing::{Pen, Sprite, WHITE, render_picture, set_colour};

/// The window's action that has it read its profile's name and character anew.
pub(crate) const RELOAD_PROFILE: &str = "win.reload-profile";

/// The longest side of a stored character, in pixels.
pub(crate) const MAX_SIDE: u32 = 512;
/// More than a PNG of that size takes, even with no compression.
const MAX_BYTES: u64 = 4 << 20;
/// The width of a sticker's white edge, as a part of its longer side.
const EDGE: f64 = 0.03;
/// How many shifted copies of the character make up that edge.
const EDGE_COPIES: u8 = 16;

/// Makes the picture in `png` the character of `profile`, and shows it in the window of `over`.
/// If that fails it says why, and gives `false`.
pub(crate) async fn use_as_character(
    over: &impl IsA<gtk::Widget>,
    profile: &Profile,
    png: Vec<u8>,
) -> bool {
    let profile = profile.clone();
    let stored = background::run(move || store(&profile, &png)).await;
    if let Err(error) = stored.unwrap_or_else(|panic| Err(panic.into())) {
        let heading = gettext("Your character could not be saved");
        dialogs::tell(over, &heading, &stored_file_error(&error)).await;
        return false;
    }
    // This fails only outside a window, where there is nothing to show it on.
    let _ = over.activate_action(RELOAD_PROFILE, None);
    true
}

/// Writes `png` as the character of `profile`, and chooses it as its picture and its hero.
fn store(profile: &Profile, png: &[u8]) -> Result<(), StoredFileError> {
    storage::write_creating_folders(&path(profile), png)?;
    Details::file(profile).update(|details| {
        details.picture = Picture::Character;
        details.plays_as_character = true;
    })?;
    Ok(())
}

/// The file of the character of `profile`.
fn path(profile: &Profile) -> PathBuf {
    profile.data_folder().join("character.png")
}

/// A character with a white edge, which shows a pencil's lines even on a night sky.
pub(crate) struct Sticker(ImageSurfaceDataOwned);

impl Sticker {
    /// The character of `profile`, `side` pixels along its longer side, unless it has none or the
    /// file is damaged. This blocks.
    pub(crate) fn load(profile: &Profile, side: u32) -> Option<Self> {
        let (picture, side) = (read(profile)?, f64::from(side));
        let size = Size::new(picture.width().into(), picture.height().into());
        let edge = (side * EDGE).ceil();
        let scale = (side - 2.0 * edge) / size.max_side();
        let whole = (size * scale).round() + Size::new(2.0 * edge, 2.0 * edge);
        let figure = render_picture(whole, |pen| {
            pen.transformed((edge, edge), scale, || {
                pen.context().set_source_pixbuf(&picture, 0.0, 0.0);
                let _ = pen.context().paint();
            });
        });
        let figure = figure.ok()?;
        let sticker = render_picture(whole, |pen| draw_with_edge(pen, &figure, edge));
        sticker.ok()?.take_data().ok().map(Self)
    }

    /// The sticker, for a page to draw.
    pub(crate) fn into_sprite(self) -> Sprite {
        Sprite::new(self.0.into_inner())
    }

    /// The sticker, for a widget to show.
    pub(crate) fn into_texture(self) -> Option<gdk::Texture> {
        let bytes = glib::Bytes::from(&*self.0);
        let surface = self.0.into_inner();
        let format = match surface.format() {
            Format::ARgb32 if cfg!(target_endian = "little") => {
                gdk::MemoryFormat::B8g8r8a8Premultiplied
            }
            _ => gdk::MemoryFormat::A8r8g8b8Premultiplied,
        };
        let (width, height) = (surface.width(), surface.height());
        let stride = surface.stride().try_into().ok()?;
        Some(gdk::MemoryTexture::new(width, height, format, &bytes, stride).upcast())
    }
}

/// The stored character of `profile`, if it is a picture within the limits.
fn read(profile: &Profile) -> Option<Pixbuf> {
    let path = path(profile);
    let file = storage::ordinary_file(&path).ok()?;
    let bytes = (file.len() <= MAX_BYTES).then(|| fs::read(path).ok())??;
    // A small file can hold a huge picture, so the header goes first.
    let mut decoder = png::Decoder::new(std::io::Cursor::new(&bytes));
    let (width, height) = decoder.read_header_info().ok()?.size();
    let pixels = (width.max(height) <= MAX_SIDE).then(|| codec::decode(&bytes).ok())??;
    let pixels = pixels.pixels;
    let rows = (0..pixels.height()).flat_map(|y| pixels.row(y));
    Some(Pixbuf::from_mut_slice(
        Vec::from_iter(rows.copied()),
        Colorspace::Rgb,
        pixels.has_alpha(),
        8,
        pixels.width().try_into().ok()?,
        pixels.height().try_into().ok()?,
        pixels.row(0).len().try_into().ok()?,
    ))
}

/// Draws `figure` on a white shape of itself that is wider by `edge` all round.
fn draw_with_edge(pen: Pen, figure: &ImageSurface, edge: f64) {
    let context = pen.context();
    set_colour(context, WHITE, 1.0);
    for copy in 0..EDGE_COPIES {
        let angle = TAU * f64::from(copy) / f64::from(EDGE_COPIES);
        // Whole pixels are much quicker.
        let shift = (Vec2::from_angle(angle) * edge).round();
        let _ = context.mask_surface(figure, shift.x, shift.y);
    }
    let _ = context.set_source_surface(figure, 0.0, 0.0);
    let _ = context.paint();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::codec::{Encoding, Pixels};

    /// A red PNG of this size.
    fn red(width: u32, height: u32) -> Vec<u8> {
        let data = [255, 0, 0, 255].repeat((width * height) as usize);
        let pixels = Pixels::new(width, height, true, data).unwrap();
        codec::encode(&pixels, Encoding::Png).unwrap()
    }

    /// The size of the sticker of 100 pixels that a profile makes of `png`.
    fn sticker_size(png: &[u8]) -> Option<(i32, i32)> {
        let folder = tempfile::tempdir().unwrap();
        let profile = Profile::in_folder(folder.path().into());
        store(&profile, png).unwrap();
        let surface = Sticker::load(&profile, 100)?.0.into_inner();
        Some((surface.width(), surface.height()))
    }

    #[test]
    fn a_stored_character_becomes_the_picture_and_the_hero_and_keeps_the_name() {
        let folder = tempfile::tempdir().unwrap();
        let profile = Profile::in_folder(folder.path().into());
        let file = Details::file(&profile);
        file.update(|details| details.name = "Ana".into()).unwrap();
        store(&profile, &red(4, 4)).unwrap();
        let expected = Details {
            name: "Ana".into(),
            picture: Picture::Character,
            plays_as_character: true,
        };
        assert_eq!(file.load().unwrap().value, expected);
    }

    #[test]
    fn a_sticker_keeps_the_proportions_of_any_character() {
        assert_eq!(sticker_size(&red(1, 1)), Some((100, 100)));
        assert_eq!(sticker_size(&red(200, 400)), Some((53, 100)));
        assert_eq!(sticker_size(&red(MAX_SIDE, 1)), Some((100, 6)));
    }

    #[test]
    fn a_damaged_or_oversized_character_is_none() {
        assert_eq!(sticker_size(&red(40, 40)[..60]), None);
        assert_eq!(sticker_size(b""), None);
        assert_eq!(sticker_size(&red(MAX_SIDE + 1, 1)), None);
    }
}
