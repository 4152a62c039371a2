//! What a picture's file says that a save carries over: its density and its dates.

use std::io::Cursor;

use exif::experimental::Writer;
use exif::{DateTime, Exif, Field, In, Tag, Value};

use super::exif::{is_from_camera, of_file, orientation};
use super::format::Format;
use super::{bmp, jpeg, orient, png};
use crate::base::density::Density;

/// EXIF's dates, each with its time zone: when the picture was taken, scanned and last changed.
const DATE_TAGS: [(Tag, Tag); 3] = [
    (Tag::DateTimeOriginal, Tag::OffsetTimeOriginal),
    (Tag::DateTimeDigitized, Tag::OffsetTimeDigitized),
    (Tag::DateTime, Tag::OffsetTime),
];

/// All that a saved file keeps besides the pixels. The place and the camera are not part of it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Metadata {
    /// That of the upright picture.
    pub(crate) density: Option<Density>,
    /// Those of [`DATE_TAGS`] that the picture has, in that order.
    dates: Vec<Field>,
}

impl Metadata {
    /// What the picture file in `bytes` says.
    pub(crate) fn read(bytes: &[u8]) -> Self {
        let exif = of_file(bytes);
        let exif = exif.as_ref();
        let mut dates = exif.map(dates).unwrap_or_default();
        if dates.is_empty() {
            dates.extend(png::creation_time(bytes).and_then(|text| date_taken(&text)));
        }
        Self {
            density: density(bytes, exif),
            dates,
        }
    }

    /// This metadata with another `density`.
    pub(crate) fn with_density(self, density: Option<Density>) -> Self {
        Self { density, ..self }
    }

    /// When the picture was made, as ISO 8601 writes it.
    pub(crate) fn date(&self) -> Option<String> {
        let date = parse_date(self.dates.first()?)?;
        let is_zone = |text: &&[u8]| {
            matches!(
                text,
                [
                    b'+' | b'-',
                    b'0'..=b'1',
                    b'0'..=b'9',
                    b':',
                    b'0'..=b'5',
                    b'0'..=b'9'
                ]
            )
        };
        let zone = self.dates.get(1).and_then(first_text).filter(is_zone);
        Some(
            date.to_string().replace(' ', "T") + &String::from_utf8_lossy(zone.unwrap_or_default()),
        )
    }

    /// The EXIF data that holds the dates, and the density with them; `None` if there is no date.
    pub(super) fn to_exif(&self) -> Option<Vec<u8>> {
        self.dates.first()?;
        let resolution =
            |dpi: f64| Value::Rational(vec![((dpi * 100.0).round() as u32, 100).into()]);
        let density = self.density.map(|density| {
            [
                field(Tag::XResolution, resolution(density.x)),
                field(Tag::YResolution, resolution(density.y)),
                field(Tag::ResolutionUnit, Value::Short(vec![2])),
            ]
        });
        let version = field(Tag::ExifVersion, Value::Undefined(b"0232".to_vec(), 0));
        let mut writer = Writer::new();
        writer.push_field(&version);
        for field in density.iter().flatten().chain(&self.dates) {
            writer.push_field(field);
        }
        let mut data = Cursor::new(Vec::new());
        writer.write(&mut data, false).ok()?;
        Some(data.into_inner())
    }
}

/// The density of the picture in `bytes`, once it is upright.
fn density(bytes: &[u8], exif: Option<&Exif>) -> Option<Density> {
    let in_header = match Format::of(bytes)? {
        Format::Bmp => bmp::density(bytes),
        Format::Jpeg => jpeg::density(bytes),
        Format::Png => png::density(bytes),
        _ => None,
    };
    // A program that sets one of the two often leaves its default in the other.
    let stated = in_header.into_iter().chain(exif.and_then(Density::of_exif));
    let density = stated.min_by_key(|density| density.is_nominal)?;
    let (x, y) = orient::upright_size(density.x, density.y, orientation(exif));
    let is_nominal = density.is_nominal || exif.is_some_and(is_from_camera);
    Some(Density { x, y, is_nominal })
}

/// The dates in `exif`, each followed by its time zone. A camera with no clock leaves blanks.
fn dates(exif: &Exif) -> Vec<Field> {
    let get = |tag| exif.get_field(tag, In::PRIMARY);
    let with_zone = |(date, zone)| {
        let date = get(date).filter(|date| parse_date(date).is_some());
        date.into_iter().chain(date.and(get(zone)))
    };
    let fields = DATE_TAGS.into_iter().flat_map(with_zone);
    // Only the short texts that belong there are carried over.
    fields
        .filter_map(|found| Some(text_field(found.tag, first_text(found)?.iter().take(19))))
        .collect()
}

/// The field for a picture taken at `text`, if that is a date as EXIF or ISO 8601 writes it.
fn date_taken(text: &str) -> Option<Field> {
    let text = text.replace('-', ":").replace('T', " ");
    let date = text_field(Tag::DateTimeOriginal, text.as_bytes().iter().take(19));
    parse_date(&date).map(|_| date)
}

/// The date in `field`.
fn parse_date(field: &Field) -> Option<DateTime> {
    let date = DateTime::from_ascii(first_text(field)?).ok()?;
    (date.year > 0).then_some(date)
}

/// The text in `field`.
fn first_text(field: &Field) -> Option<&[u8]> {
    match &field.value {
        Value::Ascii(texts) => texts.first().map(Vec::as_slice),
        _ => None,
    }
}

/// A field that holds `text`.
fn text_field<'a>(tag: Tag, text: impl Iterator<Item = &'a u8>) -> Field {
    field(tag, Value::Ascii(vec![text.copied().collect()]))
}

/// A field of the main picture.
fn field(tag: Tag, value: Value) -> Field {
    Field {
        tag,
        ifd_num: In::PRIMARY,
        value,
    }
}
