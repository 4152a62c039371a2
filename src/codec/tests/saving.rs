//! What a saved picture keeps, and what it leaves out.

use std::io::Cursor;

use ::exif::experimental::Writer;
use ::exif::{Field, In, Tag, Value};

use super::*;

/// `jpeg` with EXIF data of `fields`.
fn with_exif(jpeg: &[u8], fields: &[(Tag, Value)]) -> Vec<u8> {
    let fields: Vec<_> = (fields.iter().cloned())
        .map(|(tag, value)| Field {
            tag,
            ifd_num: In::PRIMARY,
            value,
        })
        .collect();
    let mut writer = Writer::new();
    fields.iter().for_each(|field| writer.push_field(field));
    let mut data = Cursor::new(Vec::new());
    writer.write(&mut data, true).unwrap();
    with_segment(jpeg, 0xE1, &[b"Exif\0\0", &data.get_ref()[..]].concat())
}

/// An EXIF text.
fn text(text: &str) -> Value {
    Value::Ascii(vec![text.into()])
}

/// An EXIF fraction.
fn fraction(whole: u32) -> Value {
    Value::Rational(vec![(whole, 1).into()])
}

/// A dated scan of 300 by 600 dpi, which says where it was made.
fn scan() -> Vec<u8> {
    with_exif(
        &file(JPEG),
        &[
            (Tag::XResolution, fraction(300)),
            (Tag::YResolution, fraction(600)),
            (Tag::DateTimeOriginal, text("2019:05:04 10:20:30")),
            (Tag::OffsetTimeOriginal, text("-03:00")),
            (Tag::GPSLatitude, fraction(23)),
            (Tag::Model, text("Scanner")),
        ],
    )
}

/// `file` saved again in `encoding`.
fn saved(file: &[u8], encoding: Encoding) -> Vec<u8> {
    encode_with(
        &decode(file).unwrap().pixels,
        encoding,
        &Metadata::read(file),
    )
    .unwrap()
}

/// The density of `file`, to a whole pixel an inch.
fn dpi(file: &[u8]) -> Option<[f64; 2]> {
    let density = Metadata::read(file).density?;
    Some([density.x, density.y].map(f64::round))
}

#[test]
fn the_density_goes_from_any_format_to_any_other() {
    for (file, expected) in [
        (scan(), [300., 600.]),
        (sample("tiff-fax4.tif"), [204., 98.]),
    ] {
        for first in [JPEG, Encoding::Png, Encoding::Bmp] {
            for second in [JPEG, Encoding::Png, Encoding::Bmp] {
                assert_eq!(dpi(&saved(&saved(&file, first), second)), Some(expected));
            }
        }
    }
}

#[test]
fn a_picture_with_no_density_or_date_is_given_none() {
    for encoding in [JPEG, Encoding::Png, Encoding::Bmp] {
        let metadata = Metadata::read(&saved(&file(JPEG), encoding));
        assert_eq!((metadata.date(), metadata.density), (None, None));
    }
}

#[test]
fn the_date_is_kept_and_the_place_and_the_camera_are_not() {
    let extras = Extras::read(&scan());
    assert!(extras.location && extras.notes);
    for encoding in [JPEG, Encoding::Png] {
        let file = saved(&scan(), encoding);
        assert_eq!(
            Metadata::read(&file).date().unwrap(),
            "2019-05-04T10:20:30-03:00"
        );
        let extras = Extras::read(&file);
        assert!(!extras.location && !extras.notes);
    }
}

#[test]
fn a_blank_date_is_none() {
    for blank in ["0000:00:00 00:00:00", "    :  :     :  :  ", "<b>"] {
        let file = with_exif(&file(JPEG), &[(Tag::DateTime, text(blank))]);
        assert_eq!(Metadata::read(&file).date(), None);
    }
}

#[test]
fn the_density_turns_with_the_picture() {
    let [x, y] = [
        (Tag::XResolution, fraction(300)),
        (Tag::YResolution, fraction(600)),
    ];
    let turned = with_exif(
        &file(JPEG),
        &[x, y, (Tag::Orientation, Value::Short(vec![6]))],
    );
    assert_eq!(dpi(&turned), Some([600., 300.]));
}

#[test]
fn what_a_camera_or_a_screen_calls_its_density_is_nominal() {
    let is_nominal = |dpi, tag| {
        let fields = [Tag::XResolution, Tag::YResolution, tag].map(|tag| (tag, fraction(dpi)));
        Metadata::read(&with_exif(&file(JPEG), &fields))
            .density
            .unwrap()
            .is_nominal
    };
    assert!(is_nominal(72, Tag::Gamma) && is_nominal(350, Tag::ExposureTime));
    assert!(!is_nominal(150, Tag::Gamma));
}

#[test]
fn a_thin_red_line_stays_red_from_quality_90_up() {
    let row = |x| if x == 9 { [255, 0, 0] } else { [255; 3] };
    let line = RgbImage::from_fn(16, 16, |x, _| row(x).into());
    let line = Pixels::new(16, 16, false, line.into_raw()).unwrap();
    for quality in [90, JPEG_QUALITY, 100] {
        let pixels = decode(&encode(&line, Encoding::Jpeg { quality }).unwrap())
            .unwrap()
            .pixels;
        let [red, green, blue] = pixels.row(8).as_chunks().0[9];
        assert!(red > 220 && green.max(blue) < 40, "{red} {green} {blue}");
    }
}

#[test]
fn motion_and_rich_colour_are_noticed_only_where_they_are() {
    let motion_photo = [&file(JPEG)[..], b"\0\0\0\x18ftypmp42"].concat();
    let png = |profile: ColorProfile| {
        png_with_profile(&RED, ExtendedColorType::Rgb8, profile.encode().unwrap())
    };
    for (file, expected) in [
        (file(JPEG), (false, false)),
        (motion_photo, (true, false)),
        (sample("gif-animated.gif"), (true, false)),
        (png(ColorProfile::new_srgb()), (false, false)),
        (png(ColorProfile::new_display_p3()), (false, true)),
    ] {
        let extras = Extras::read(&file);
        assert_eq!((extras.motion, extras.rich_colour), expected);
    }
}
