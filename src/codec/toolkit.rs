//! Decodes with the libtiff and libjpeg that every GTK is linked to, so no loader need be there.

use std::sync::Once;

use gtk::gdk::Texture;
use gtk::gdk::prelude::*;
use gtk::glib::{self, Bytes, LogLevels};

use super::decode_error::{DecodeError, check_size};
use super::pixel_layout::PixelLayout;
use super::pixels::unpremultiply;

/// The pixels of the TIFF or JPEG in `file`, whose size must have been checked.
pub(super) fn read(file: Vec<u8>) -> Result<(Vec<u8>, PixelLayout), DecodeError> {
    // GDK prints libtiff's complaints, in English, besides returning an error.
    static SILENCED: Once = Once::new();
    SILENCED.call_once(|| {
        glib::log_set_handler(
            Some("Gdk"),
            LogLevels::LEVEL_MESSAGE,
            false,
            false,
            |_, _, _| {},
        );
    });

    let texture =
        Texture::from_bytes(&Bytes::from_owned(file)).map_err(|_| DecodeError::Damaged)?;
    let [width, height] = [texture.width(), texture.height()].map(i32::unsigned_abs);
    check_size(width, height)?;
    let stride = width as usize * 4;
    let mut data = vec![0; stride * height as usize];
    texture.download(&mut data, stride);
    drop(texture);

    let pixels = data.as_chunks_mut().0;
    pixels
        .iter_mut()
        .for_each(|pixel| *pixel = unpremultiply(*pixel));
    let has_alpha = pixels.iter().any(|[.., alpha]| *alpha < u8::MAX);
    if !has_alpha {
        let rgb: Vec<_> = pixels
            .iter()
            .map(|&[red, green, blue, _]| [red, green, blue])
            .collect();
        data = rgb.into_flattened();
    }
    Ok((
        data,
        PixelLayout {
            width,
            height,
            has_alpha,
        },
    ))
}
