//! The codecs' rules, on pictures made here and on small samples.

mod formats;
mod saving;

use image::codecs::png::PngEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ExtendedColorType, ImageEncoder, RgbImage, RgbaImage};
use moxcms::{
    ColorProfile, DataColorSpace, LutDataType, LutStore, LutType, LutWarehouse, Matrix3d,
    ProfileClass,
};

use super::pixel_layout::PixelLayout;
use super::pixels::Corrections;
use super::*;

const JPEG: Encoding = Encoding::Jpeg { quality: 95 };
const RED: [u8; 3] = [220, 40, 30];
const BLUE: [u8; 3] = [30, 60, 200];

/// A blue picture whose top left quarter is red.
fn flag(width: u32, height: u32) -> Pixels {
    let colour = |x, y| {
        if x < width / 2 && y < height / 2 {
            RED
        } else {
            BLUE
        }
    };
    let picture = RgbImage::from_fn(width, height, |x, y| colour(x, y).into());
    Pixels::new(width, height, false, picture.into_raw()).unwrap()
}

/// The file of a 64×48 flag.
fn file(encoding: Encoding) -> Vec<u8> {
    encode(&flag(64, 48), encoding).unwrap()
}

/// `jpeg` with one more segment at its start.
fn with_segment(jpeg: &[u8], marker: u8, content: &[u8]) -> Vec<u8> {
    let length = u16::try_from(content.len() + 2).unwrap().to_be_bytes();
    [&jpeg[..2], &[0xFF, marker], &length, content, &jpeg[2..]].concat()
}

/// `jpeg`, marked as taken with the camera turned a quarter clockwise.
fn in_portrait(jpeg: &[u8]) -> Vec<u8> {
    with_segment(
        jpeg,
        0xE1,
        b"Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0",
    )
}

/// A BMP with a version 5 header and one row of BGRA, and `profile` if it is not empty.
fn bmp_v5(row: &[[u8; 4]], profile: &[u8]) -> Vec<u8> {
    let width = row.len() as u32;
    let mut header = [0; 31];
    header[..5].copy_from_slice(&[124, width, 1, 32 << 16 | 1, 3]);
    header[10..14].copy_from_slice(&[0xFF_0000, 0xFF00, 0xFF, 0xFF00_0000]);
    header[14] = u32::from_be_bytes(if profile.is_empty() {
        *b"sRGB"
    } else {
        *b"MBED"
    });
    header[28..30].copy_from_slice(&[124 + width * 4, profile.len() as u32]);
    let header = header.map(u32::to_le_bytes);
    [
        b"BM\0\0\0\0\0\0\0\0\x8a\0\0\0",
        header.as_flattened(),
        row.as_flattened(),
        profile,
    ]
    .concat()
}

/// A PNG of one pixel with an ICC profile.
fn png_with_profile(pixel: &[u8], colour: ExtendedColorType, profile: Vec<u8>) -> Vec<u8> {
    let mut png = Vec::new();
    let mut encoder = PngEncoder::new(&mut png);
    encoder.set_icc_profile(profile).unwrap();
    encoder.write_image(pixel, 1, 1, colour).unwrap();
    png
}

/// A 64×48 sample, red at the top left and blue at the bottom left.
fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/samples/pictures/{name}")).unwrap()
}

/// The profile of a press whose cyan ink is black, and whose other inks leave no mark.
fn cyan_only_profile() -> Vec<u8> {
    let lab = |corner| [if corner < 8 { 0xFF00 } else { 0 }, 0x8000, 0x8000];
    let ramps = |count| LutStore::Store16([0, u16::MAX].repeat(count));
    let mut profile = ColorProfile::default();
    profile.profile_class = ProfileClass::OutputDevice;
    (profile.color_space, profile.pcs) = (DataColorSpace::Cmyk, DataColorSpace::Lab);
    profile.lut_a_to_b_perceptual = Some(LutWarehouse::Lut(LutDataType {
        num_input_channels: 4,
        num_output_channels: 3,
        num_clut_grid_points: 2,
        matrix: Matrix3d::IDENTITY,
        num_input_table_entries: 2,
        num_output_table_entries: 2,
        input_table: ramps(4),
        clut_table: LutStore::Store16((0..16).flat_map(lab).collect()),
        output_table: ramps(3),
        lut_type: LutType::Lut16,
    }));
    profile.encode().unwrap()
}

/// Checks the colour at a point, give or take what JPEG loses.
#[track_caller]
fn assert_near(pixels: &Pixels, (x, y): (usize, u32), colour: [u8; 3]) {
    let seen = &pixels.row(y)[x * (3 + usize::from(pixels.has_alpha()))..][..3];
    assert!(
        seen.iter().zip(colour).all(|(a, b)| a.abs_diff(b) <= 4),
        "{seen:?} is not {colour:?}"
    );
}

#[test]
fn bmp_and_png_keep_every_pixel() {
    let picture = flag(63, 5);
    for encoding in [Encoding::Bmp, Encoding::Png] {
        let decoded = decode(&encode(&picture, encoding).unwrap()).unwrap();
        assert_eq!(decoded.pixels.bytes(), picture.bytes());
        assert_eq!(decoded.warning, None);
    }
}

#[test]
fn a_jpeg_of_odd_width_has_packed_rows() {
    let pixels = decode(&encode(&flag(63, 48), JPEG).unwrap())
        .unwrap()
        .pixels;
    assert_eq!((pixels.row(47).len(), pixels.row(48).len()), (63 * 3, 0));
    assert_near(&pixels, (0, 10), RED);
    assert_near(&pixels, (62, 47), BLUE);
}

#[test]
fn transparency_is_kept_by_png_and_laid_on_white_by_the_others() {
    let veil = Pixels::new(1, 1, true, vec![0, 100, 255, 128]).unwrap();
    let reopened = |encoding| decode(&encode(&veil, encoding).unwrap()).unwrap().pixels;
    assert_eq!(reopened(Encoding::Png).row(0), [0, 100, 255, 128]);
    assert_eq!(reopened(Encoding::Bmp).row(0), [127, 177, 255]);
    assert_near(&reopened(JPEG), (0, 0), [127, 177, 255]);
}

#[test]
fn pixels_must_fill_their_size() {
    assert!(Pixels::new(2, 1, true, vec![0; 6]).is_none());
    assert!(Pixels::new(0, 0, false, Vec::new()).is_none());
    assert!(Pixels::new(u32::MAX, u32::MAX, true, vec![0; 4]).is_none());
}

#[test]
fn turning_in_place_agrees_with_turning_a_copy() {
    for (width, height) in [(1, 1), (5, 3), (3, 64), (70, 128), (64, 131), (1, 200)] {
        let stored = RgbaImage::from_fn(width, height, |x, y| [x as u8, y as u8, 7, 9].into());
        for orientation in (1..=8).filter_map(Orientation::from_exif) {
            let stored = DynamicImage::from(stored.clone());
            for mut picture in [stored.to_rgb8().into(), stored] {
                let layout = PixelLayout {
                    width,
                    height,
                    has_alpha: picture.has_alpha(),
                };
                let corrections = Corrections {
                    orientation,
                    profile: Vec::new(),
                };
                let pixels = Pixels::normalize(picture.as_bytes().to_vec(), layout, &corrections);
                picture.apply_orientation(orientation);
                assert_eq!(
                    (pixels.width(), pixels.height()),
                    (picture.width(), picture.height())
                );
                assert!(
                    pixels.bytes() == picture.as_bytes(),
                    "{layout:?} {orientation:?}"
                );
            }
        }
    }
}

#[test]
fn a_photo_taken_in_portrait_opens_upright() {
    let pixels = decode(&in_portrait(&file(JPEG))).unwrap().pixels;
    assert_eq!((pixels.width(), pixels.height()), (48, 64));
    assert_near(&pixels, (40, 8), RED);
    assert_near(&pixels, (8, 8), BLUE);
}

#[test]
fn a_preview_is_the_smallest_scale_that_is_long_enough() {
    let photo = in_portrait(&encode(&flag(801, 401), JPEG).unwrap());
    for (side, size) in [
        (1, (51, 101)),
        (101, (51, 101)),
        (102, (101, 201)),
        (401, (201, 401)),
    ] {
        let preview = decode_preview(&photo, side).unwrap().unwrap();
        assert_eq!(
            (
                preview.decoded.pixels.width(),
                preview.decoded.pixels.height()
            ),
            size
        );
        assert_eq!((preview.full_width, preview.full_height), (401, 801));
        assert_near(&preview.decoded.pixels, (size.0 as usize - 5, 5), RED);
    }
    assert!(decode_preview(&photo, 402).unwrap().is_none());
    assert!(decode_preview(&file(Encoding::Png), 1).unwrap().is_none());
}

#[test]
fn display_p3_is_converted_in_every_format() {
    // What `RED` is called in Display P3.
    let [red, green, blue] = [202, 59, 44];
    let profile = ColorProfile::new_display_p3().encode().unwrap();
    let (first, second) = profile.split_at(100);
    let jpeg = encode(
        &Pixels::new(1, 1, false, vec![red, green, blue]).unwrap(),
        JPEG,
    )
    .unwrap();
    let jpeg = with_segment(&jpeg, 0xE2, &[b"ICC_PROFILE\0\x01\x02", first].concat());
    let jpeg = with_segment(&jpeg, 0xE2, &[b"ICC_PROFILE\0\x02\x02", second].concat());
    let bmp = bmp_v5(&[[blue, green, red, 255]], &profile);
    let png = png_with_profile(&[red, green, blue], ExtendedColorType::Rgb8, profile);
    for file in [jpeg, bmp, png] {
        assert_near(&decode(&file).unwrap().pixels, (0, 0), RED);
    }
}

#[test]
fn kinds_that_recreio_never_writes_open_too() {
    for name in [
        "bmp-4bit.bmp",
        "bmp-os2v1-8bit.bmp",
        "bmp-rle4.bmp",
        "bmp-rle8.bmp",
        "jpeg-cmyk.jpg",
        "jpeg-progressive.jpg",
        "jpeg-ycck.jpg",
        "png-palette.png",
    ] {
        let Decoded { pixels, warning } = decode(&sample(name)).unwrap();
        assert_eq!((pixels.width(), pixels.height(), warning), (64, 48, None));
        assert_near(&pixels, (20, 8), RED);
        assert_near(&pixels, (20, 32), BLUE);
    }
}

#[test]
fn a_progressive_jpeg_cut_after_its_first_scan_opens_with_a_warning() {
    let jpeg = sample("jpeg-progressive.jpg");
    for length in jpeg.len() / 2..jpeg.len() {
        assert_eq!(
            decode(&jpeg[..length]).unwrap().warning,
            Some(Warning::CutOff)
        );
    }
}

#[test]
fn a_cmyk_jpeg_is_converted_as_its_profile_says() {
    let profile = [&b"ICC_PROFILE\0\x01\x01"[..], &cyan_only_profile()].concat();
    for name in ["jpeg-cmyk.jpg", "jpeg-ycck.jpg"] {
        let pixels = decode(&with_segment(&sample(name), 0xE2, &profile))
            .unwrap()
            .pixels;
        // The red has 14% of cyan and the blue 88%, which leaves a lightness of 86 and of 12.
        assert_near(&pixels, (20, 8), [215; 3]);
        assert_near(&pixels, (20, 32), [31; 3]);
    }
}

#[test]
fn a_grey_profile_is_applied() {
    let linear = ColorProfile::new_gray_with_gamma(1.0).encode().unwrap();
    let png = png_with_profile(&[128], ExtendedColorType::L8, linear);
    assert_near(&decode(&png).unwrap().pixels, (0, 0), [188; 3]);
}

#[test]
fn an_srgb_or_broken_profile_changes_nothing() {
    for profile in [ColorProfile::new_srgb().encode().unwrap(), vec![7; 300]] {
        let png = png_with_profile(&RED, ExtendedColorType::Rgb8, profile);
        assert_eq!(decode(&png).unwrap().pixels.row(0), RED);
    }
}

#[test]
fn a_bmp_is_shown_opaque_only_if_all_its_alpha_is_zero() {
    let blank = decode(&bmp_v5(&[[1, 2, 3, 0], [4, 5, 6, 0]], &[])).unwrap();
    assert_eq!(blank.pixels.row(0), [3, 2, 1, 255, 6, 5, 4, 255]);
    assert_eq!(blank.warning, Some(Warning::AllTransparent));
    let faint = decode(&bmp_v5(&[[1, 2, 3, 0], [4, 5, 6, 1]], &[])).unwrap();
    assert_eq!(faint.pixels.row(0), [3, 2, 1, 0, 6, 5, 4, 1]);
    assert_eq!(faint.warning, None);
}

#[test]
fn a_jpeg_cut_anywhere_is_refused_or_opens_with_a_warning() {
    // A thumbnail's end marker must not pass for the picture's.
    let jpeg = with_segment(&file(JPEG), 0xE1, b"\xFF\xD8\xFF\xD9");
    let pixels_start = jpeg
        .windows(2)
        .position(|pair| pair == b"\xFF\xDA")
        .unwrap()
        + 14;
    for length in 3..jpeg.len() {
        let outcome = decode(&jpeg[..length]).map(|decoded| decoded.warning);
        let expected = if length < pixels_start {
            Err(DecodeError::Incomplete)
        } else {
            Ok(Some(Warning::CutOff))
        };
        assert_eq!(outcome, expected, "cut at {length}");
    }
}

#[test]
fn data_after_a_jpeg_is_ignored() {
    let motion_photo = [&file(JPEG)[..], b"\0\0ftypmp42\xFF\x05\xFF\xC3"].concat();
    assert_eq!(decode(&motion_photo).unwrap().warning, None);
}

#[test]
fn a_cut_bmp_or_png_is_refused_as_incomplete() {
    for file in [file(Encoding::Bmp), file(Encoding::Png)] {
        for length in [10, 20, 50, file.len() / 2] {
            assert_eq!(
                decode(&file[..length]).unwrap_err(),
                DecodeError::Incomplete
            );
        }
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let mut png = file(Encoding::Png);
    png[60] ^= 0xFF;
    let twelve_bit = with_segment(&file(JPEG), 0xC1, &[12, 0, 1, 0, 1]);
    for (file, error) in [
        (&b""[..], DecodeError::Empty),
        (b"<!DOCTYPE html>", DecodeError::NotAPicture),
        (b"BMX bikes are small and strong", DecodeError::NotAPicture),
        (&png, DecodeError::Damaged),
        (&twelve_bit, DecodeError::UnsupportedKind),
    ] {
        assert_eq!(decode(file).unwrap_err(), error);
    }
}

#[test]
fn the_size_limits_are_checked_from_the_header() {
    for (width, height) in [(30_001_u16, 1_u16), (1, 30_001), (12_000, 10_001)] {
        let frame = [&[8][..], &height.to_be_bytes(), &width.to_be_bytes()].concat();
        let jpeg = with_segment(&file(JPEG), 0xC0, &frame);
        let gif = [
            &b"GIF89a"[..],
            &width.to_le_bytes(),
            &height.to_le_bytes(),
            &[0; 3],
        ]
        .concat();
        let (width, height) = (u32::from(width), u32::from(height));
        let mut bmp = file(Encoding::Bmp);
        bmp[18..26].copy_from_slice([width, height].map(u32::to_le_bytes).as_flattened());
        for file in [jpeg, gif, bmp] {
            assert_eq!(
                decode(&file).unwrap_err(),
                DecodeError::TooLarge { width, height }
            );
        }
    }
    assert!(decode(&encode(&flag(30_000, 1), Encoding::Png).unwrap()).is_ok());
    assert!(matches!(
        encode(&flag(30_001, 1), Encoding::Png),
        Err(EncodeError::TooLarge { .. })
    ));
}

#[test]
fn a_changed_byte_never_gives_a_malformed_picture() {
    for encoding in [Encoding::Bmp, Encoding::Png, JPEG] {
        let whole = encode(&flag(9, 9), encoding).unwrap();
        for index in 0..whole.len() {
            let mut file = whole.clone();
            file[index] ^= 0x81;
            if let Ok(Decoded { pixels, .. }) = decode(&file) {
                let channels = 3 + u32::from(pixels.has_alpha());
                assert_eq!(
                    pixels.bytes().len() as u32,
                    pixels.width() * pixels.height() * channels
                );
            }
        }
    }
}
