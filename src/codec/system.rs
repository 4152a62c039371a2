//! Decodes with the system's gdk-pixbuf loaders, and takes over their memory without a copy.

use std::cell::Cell;
use std::rc::Rc;

use gtk::gdk_pixbuf::prelude::*;
use gtk::gdk_pixbuf::{Pixbuf, PixbufLoader};
use gtk::gio::{Cancellable, MemoryInputStream};
use gtk::glib::Bytes;

use super::decode_error::{DecodeError, check_size};
use super::format::Format;
use super::pixel_layout::PixelLayout;
use super::pixels::{Corrections, Pixels};

/// Decodes the file made of `parts`, with its sides divided by `divisor`.
pub(super) fn load(
    parts: &[&[u8]],
    format: Format,
    divisor: u32,
) -> Result<OwnedPixbuf, DecodeError> {
    let loader = PixbufLoader::with_mime_type(format.mime_type())
        .map_err(|_| DecodeError::NoLoader(format))?;
    let size_check = Rc::new(Cell::new(Ok(())));
    let shared_size_check = Rc::clone(&size_check);
    loader.connect_size_prepared(move |loader, width, height| {
        let sides = [width, height].map(i32::unsigned_abs);
        shared_size_check.set(check_size(sides[0], sides[1]));
        // A size of zero stops the loader. Rounding up as libjpeg does spares any resampling.
        let [width, height] = match shared_size_check.get() {
            Ok(()) => sides.map(|side| side.div_ceil(divisor).cast_signed()),
            Err(_) => [0, 0],
        };
        loader.set_size(width, height);
    });
    let written = parts.iter().try_for_each(|part| loader.write(part));
    let closed = loader.close();
    size_check.get()?;
    let pixbuf = written.and(closed).ok().and_then(|()| loader.pixbuf());
    pixbuf.map(OwnedPixbuf).ok_or(DecodeError::Damaged)
}

/// Draws the SVG in `bytes`, with its longer side `side` pixels long.
pub(crate) fn rasterize_svg(bytes: Bytes, side: u16) -> Result<Pixels, DecodeError> {
    let (stream, side) = (MemoryInputStream::from_bytes(&bytes), i32::from(side));
    let pixbuf = Pixbuf::from_stream_at_scale(&stream, side, side, true, Cancellable::NONE);
    let loaded = OwnedPixbuf(pixbuf.map_err(|_| DecodeError::Damaged)?);
    Ok(normalize(loaded, &Corrections::default()))
}

/// Packs the rows tightly, and makes the picture upright and sRGB.
pub(super) fn normalize(mut loaded: OwnedPixbuf, corrections: &Corrections) -> Pixels {
    let layout = loaded.layout();
    let stride = loaded.0.rowstride().unsigned_abs() as usize;
    let length = layout.row_length();
    if stride != length {
        let data = loaded.all_bytes_mut();
        for y in 1..layout.height as usize {
            data.copy_within(y * stride..y * stride + length, y * length);
        }
    }
    Pixels::normalize(loaded, layout, corrections)
}

/// A pixbuf that nothing else refers to, its loader being gone. As bytes, it is its packed rows.
pub(super) struct OwnedPixbuf(Pixbuf);

// SAFETY: a pixbuf is plain memory with no tie to a thread, and this is its only reference.
#[allow(unsafe_code)]
unsafe impl Send for OwnedPixbuf {}

impl OwnedPixbuf {
    /// What the loader found in the file under `key`.
    pub(super) fn option(&self, key: &str) -> Option<gtk::glib::GString> {
        self.0.option(key)
    }

    /// The picture's size and channels.
    fn layout(&self) -> PixelLayout {
        PixelLayout {
            width: self.0.width().unsigned_abs(),
            height: self.0.height().unsigned_abs(),
            has_alpha: self.0.has_alpha(),
        }
    }

    /// The length of the rows once they are packed.
    fn packed_length(&self) -> usize {
        self.layout().row_length() * self.layout().height as usize
    }

    /// The pixbuf's memory, padding included.
    #[allow(unsafe_code)]
    fn all_bytes_mut(&mut self) -> &mut [u8] {
        // SAFETY: the memory is only reached through `self`, which is borrowed exclusively.
        unsafe { self.0.pixels() }
    }
}

impl AsRef<[u8]> for OwnedPixbuf {
    /// The packed rows.
    #[allow(unsafe_code)]
    fn as_ref(&self) -> &[u8] {
        // SAFETY: the one caller, `Bytes::from_owned`, owns `self` and asks just once.
        let bytes = unsafe { self.0.pixels() };
        &bytes[..self.packed_length()]
    }
}

impl AsMut<[u8]> for OwnedPixbuf {
    fn as_mut(&mut self) -> &mut [u8] {
        let length = self.packed_length();
        &mut self.all_bytes_mut()[..length]
    }
}
