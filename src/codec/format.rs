//! The picture formats that open, and how each is known.

use image::ImageFormat;

/// A format that pictures open from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Png,
    Jpeg,
    Bmp,
    WebP,
    Tiff,
    Gif,
    Heic,
    Avif,
}

impl Format {
    /// From the best to the worst for taking a picture from another program.
    pub(crate) const ALL: [Self; 8] = [
        Self::Png,
        Self::Jpeg,
        Self::Bmp,
        Self::WebP,
        Self::Tiff,
        Self::Gif,
        Self::Heic,
        Self::Avif,
    ];

    /// The format that `bytes` start as.
    pub(crate) fn of(bytes: &[u8]) -> Option<Self> {
        let brands = brands(bytes).unwrap_or_default();
        match image::guess_format(bytes) {
            Ok(ImageFormat::Png) => Some(Self::Png),
            Ok(ImageFormat::Jpeg) => Some(Self::Jpeg),
            Ok(ImageFormat::Bmp) => Some(Self::Bmp),
            Ok(ImageFormat::WebP) => Some(Self::WebP),
            Ok(ImageFormat::Tiff) => Some(Self::Tiff),
            Ok(ImageFormat::Gif) => Some(Self::Gif),
            _ if brands.iter().any(|brand| brand.starts_with(b"avi")) => Some(Self::Avif),
            _ if brands.iter().any(|brand| brand.starts_with(b"hei")) => Some(Self::Heic),
            _ => None,
        }
    }

    /// Its media type.
    pub(crate) fn mime_type(self) -> &'static str {
        match self {
            Self::Png => "image/png",
            Self::Jpeg => "image/jpeg",
            Self::Bmp => "image/bmp",
            Self::WebP => "image/webp",
            Self::Tiff => "image/tiff",
            Self::Gif => "image/gif",
            Self::Heic => "image/heif",
            Self::Avif => "image/avif",
        }
    }

    /// Its extensions, the usual one first.
    pub(crate) fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Png => &["png"],
            Self::Jpeg => &["jpg", "jpeg", "jfif"],
            Self::Bmp => &["bmp"],
            Self::WebP => &["webp"],
            Self::Tiff => &["tif", "tiff"],
            Self::Gif => &["gif"],
            Self::Heic => &["heic", "heif"],
            Self::Avif => &["avif"],
        }
    }

    /// Whether it opens only on a system that has a loader for it.
    pub(crate) fn needs_loader(self) -> bool {
        matches!(self, Self::Heic | Self::Avif)
    }
}

/// The standards that a file of the MP4 family says it follows. The first may be a generic one.
fn brands(bytes: &[u8]) -> Option<&[[u8; 4]]> {
    let length = u32::from_be_bytes(*bytes.first_chunk()?) as usize;
    let content = bytes.get(4..length.min(bytes.len()))?;
    Some(content.strip_prefix(b"ftyp")?.as_chunks().0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phones_picture_is_known_by_any_of_its_brands_and_its_video_is_none() {
        for (start, format) in [
            (b"\0\0\0\x14ftypheic\0\0\0\0mif1", Some(Format::Heic)),
            (b"\0\0\0\x14ftypmif1\0\0\0\0heic", Some(Format::Heic)),
            (b"\0\0\0\x14ftypmif1\0\0\0\0avif", Some(Format::Avif)),
            (b"\0\0\0\x14ftypmp42\0\0\0\0avc1", None),
        ] {
            assert_eq!(Format::of(start), format);
        }
    }

    #[test]
    fn the_menu_entry_offers_to_open_every_format() {
        let entry = include_str!("../../data/io.github.recreio.Recreio.desktop");
        for format in Format::ALL {
            assert!(entry.contains(&format!(";{};", format.mime_type())));
        }
    }
}
