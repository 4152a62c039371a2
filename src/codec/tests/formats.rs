//! Files as scanners, phones and careless programs write them.

use std::io::Cursor;

use ::tiff::encoder::{TiffEncoder, colortype};
use ::tiff::tags::Tag;
use image::codecs::webp::WebPEncoder;

use super::*;

/// EXIF data that holds just `orientation`, as a LONG where the standard has a SHORT.
fn long_orientation(orientation: u8) -> Vec<u8> {
    [
        &b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x04\0\0\0\x01\0\0\0"[..],
        &[orientation],
        &[0; 4],
    ]
    .concat()
}

/// A TIFF with `pixels` on each page, and each page's own number under a tag.
fn tiff(pixels: &Pixels, pages: &[(Tag, u16)], profile: &[u8]) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new(&mut file).unwrap();
    for &(tag, number) in pages {
        let mut page = encoder
            .new_image::<colortype::RGB8>(pixels.width(), pixels.height())
            .unwrap();
        page.encoder().write_tag(tag, number).unwrap();
        if !profile.is_empty() {
            page.encoder().write_tag(Tag::IccProfile, profile).unwrap();
        }
        page.write_data(pixels.bytes()).unwrap();
    }
    file.into_inner()
}

/// A WebP of `pixels`, with `exif` data and a `profile` unless they are empty.
fn webp(pixels: &Pixels, exif: &[u8], profile: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = WebPEncoder::new_lossless(&mut file);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    encoder.set_icc_profile(profile.to_vec()).unwrap();
    let (width, height) = (pixels.width(), pixels.height());
    encoder
        .write_image(pixels.bytes(), width, height, ExtendedColorType::Rgb8)
        .unwrap();
    file
}

/// `png` with `exif` data after its pixels.
fn with_late_exif(png: &[u8], exif: &[u8]) -> Vec<u8> {
    let (start, end) = png.split_at(png.len() - 12);
    let chunk = [b"eXIf", exif].concat();
    let mut checksum = flate2::Crc::new();
    checksum.update(&chunk);
    [
        start,
        &(exif.len() as u32).to_be_bytes(),
        &chunk,
        &checksum.sum().to_be_bytes(),
        end,
    ]
    .concat()
}

#[test]
fn the_kinds_of_scanners_phones_and_the_web_open() {
    for name in [
        "gif-animated.gif",
        "jpeg-arithmetic.jpg",
        "phone.heic",
        "png-interlaced.png",
        "tiff-16bit.tif",
        "tiff-cmyk.tif",
        "tiff-jpeg.tif",
        "tiff-lzw.tif",
        "tiff-palette.tif",
        "web.avif",
        "webp-lossy.webp",
    ] {
        let Decoded { pixels, warning } = decode(&sample(name)).unwrap();
        assert_eq!((pixels.width(), pixels.height(), warning), (64, 48, None));
        assert_near(&pixels, (20, 8), RED);
        assert_near(&pixels, (20, 36), BLUE);
    }
}

#[test]
fn a_fax_opens_black_on_white() {
    for name in ["tiff-fax3.tif", "tiff-fax4.tif"] {
        let pixels = decode(&sample(name)).unwrap().pixels;
        assert_eq!(pixels.row(40), [[0; 32 * 3], [255; 32 * 3]].as_flattened());
    }
}

#[test]
fn a_see_through_grey_tiff_keeps_its_greys() {
    let pixels = decode(&sample("tiff-grey-alpha.tif")).unwrap().pixels;
    assert_eq!(pixels.row(0)[..4], [93, 93, 93, 128]);
}

#[test]
fn every_format_opens_upright_wherever_and_however_it_stores_the_orientation() {
    let stored = flag(64, 48);
    for number in 1..=8 {
        let upright = stored.turned(Orientation::from_exif(number).unwrap());
        let exif = long_orientation(number);
        let prefixed = [b"Exif\0\0", &exif[..]].concat();
        for file in [
            with_segment(&file(JPEG), 0xE1, &prefixed),
            with_late_exif(&file(Encoding::Png), &exif),
            webp(&stored, &exif, &[]),
            webp(&stored, &prefixed, &[]),
            tiff(&stored, &[(Tag::Orientation, number.into())], &[]),
        ] {
            let pixels = decode(&file).unwrap().pixels;
            assert_eq!(pixels.width(), upright.width());
            for (x, y) in [(4, 4), (44, 4), (4, 44), (44, 44)] {
                assert_near(&pixels, (x, y), upright.row(y).as_chunks().0[x]);
            }
            assert_near(&decode_unturned(&file).unwrap().pixels, (4, 4), RED);
        }
    }
}

#[test]
fn webp_and_tiff_open_through_their_profile() {
    let red_in_p3 = Pixels::new(1, 1, false, vec![202, 59, 44]).unwrap();
    let profile = ColorProfile::new_display_p3().encode().unwrap();
    for file in [
        webp(&red_in_p3, &[], &profile),
        tiff(&red_in_p3, &[(Tag::Orientation, 1)], &profile),
    ] {
        assert_near(&decode(&file).unwrap().pixels, (0, 0), RED);
    }
}

#[test]
fn a_cmyk_tiff_is_converted_as_its_profile_says() {
    let mut file = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new(&mut file).unwrap();
    let mut page = encoder.new_image::<colortype::CMYK8>(2, 1).unwrap();
    page.encoder()
        .write_tag(Tag::IccProfile, &cyan_only_profile()[..])
        .unwrap();
    page.write_data(&[255, 0, 0, 0, 0, 255, 0, 0]).unwrap();
    let pixels = decode(file.get_ref()).unwrap().pixels;
    assert_near(&pixels, (0, 0), [0; 3]);
    assert_near(&pixels, (1, 0), [255; 3]);
}

#[test]
fn more_pages_of_a_tiff_give_a_warning_and_a_thumbnail_does_not() {
    let warning = |second| {
        let pages = [(Tag::NewSubfileType, 0), (Tag::NewSubfileType, second)];
        decode(&tiff(&flag(4, 4), &pages, &[])).unwrap().warning
    };
    assert_eq!([warning(2), warning(1)], [Some(Warning::MorePages), None]);
}

#[test]
fn a_file_that_lacks_only_its_closing_marks_or_padding_opens_whole() {
    let mut gif = Vec::new();
    image::codecs::gif::GifEncoder::new(&mut gif)
        .encode(flag(64, 48).bytes(), 64, 48, ExtendedColorType::Rgb8)
        .unwrap();
    for (file, spare) in [
        (file(Encoding::Png), 16),
        (sample("png-interlaced.png"), 16),
        (gif, 2),
        (encode(&flag(63, 5), Encoding::Bmp).unwrap(), 3),
    ] {
        let whole = decode(&file).unwrap().pixels;
        for missing in 1..=spare {
            let opened = decode(&file[..file.len() - missing]).unwrap();
            assert_eq!(
                (opened.pixels.bytes(), opened.warning),
                (whole.bytes(), None)
            );
        }
    }
}

#[test]
fn a_cut_file_of_the_other_formats_is_refused_as_incomplete() {
    for name in ["phone.heic", "tiff-lzw.tif", "web.avif", "webp-lossy.webp"] {
        let file = sample(name);
        let outcome = decode(&file[..file.len() * 2 / 3]);
        assert_eq!(outcome.unwrap_err(), DecodeError::Incomplete, "{name}");
    }
}

#[test]
fn a_heic_over_the_limits_is_refused_from_its_header() {
    let mut file = sample("phone.heic");
    let sides = file.windows(4).position(|name| name == b"ispe").unwrap() + 8;
    let (width, height) = (30_001_u32, 10);
    file[sides..sides + 8].copy_from_slice([width, height].map(u32::to_be_bytes).as_flattened());
    assert_eq!(
        decode(&file).unwrap_err(),
        DecodeError::TooLarge { width, height }
    );
}

#[test]
fn a_changed_byte_of_a_tiff_gif_or_webp_is_never_a_panic() {
    for name in [
        "gif-animated.gif",
        "tiff-cmyk.tif",
        "tiff-fax4.tif",
        "webp-lossy.webp",
    ] {
        let whole = sample(name);
        let refused = (0..whole.len()).filter(|&index| {
            let mut file = whole.clone();
            file[index] ^= 0x81;
            Metadata::read(&file);
            decode(&file).is_err()
        });
        assert!(refused.count() > 0, "{name}");
    }
}

#[test]
fn the_thumbnail_of_a_raw_photo_does_not_pass_for_the_photo() {
    let mut file = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new(&mut file).unwrap();
    let mut page = encoder.new_image::<colortype::Gray8>(1, 1).unwrap();
    page.encoder()
        .write_tag(Tag::NewSubfileType, 1_u32)
        .unwrap();
    page.encoder().write_tag(Tag::SubIfd, 8_u32).unwrap();
    page.write_data(&[0]).unwrap();
    assert_eq!(
        decode(file.get_ref()).unwrap_err(),
        DecodeError::UnsupportedKind
    );
}
