//! What a drawing keeps of its picture, on the way in and on the way out.

use std::fs;
use std::sync::Arc;

use kurbo::Rect;

use super::*;
use crate::base::pixel_size::PixelSize;
use crate::codec::{self, Encoding, Metadata, Pixels};
use crate::paint::files::format;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::picture::Picture;
use crate::paint::model::testing::square;
use crate::paint::render::Detail;

/// The page of a 64×48 sample picture.
fn sample(name: &str) -> Artwork {
    let bytes = fs::read(format!("tests/samples/pictures/{name}")).unwrap();
    Artwork::from_bytes(bytes, Detail::Full).unwrap()
}

/// `artwork` with its drawing cut down to the left half.
fn halved(mut artwork: Artwork) -> Artwork {
    artwork.drawing = Arc::new(
        artwork
            .drawing
            .cropped(Rect::new(0., 0., 32., 48.))
            .unwrap(),
    );
    artwork
}

#[test]
fn the_density_outlives_a_crop_and_a_trip_through_a_drawing_file() {
    let file = format::write(&halved(sample("tiff-lzw.tif")).drawing).unwrap();
    let reopened = Artwork::from_bytes(file, Detail::Overview).unwrap();
    let png = reopened.encode(Encoding::Png).unwrap();
    assert_eq!(Metadata::read(&png).density.unwrap().x.round(), 300.);
}

#[test]
fn a_picture_that_the_first_release_showed_on_its_side_stays_under_its_shapes() {
    let stored = Pixels::new(2, 1, false, vec![0, 0, 0, 255, 255, 255]).unwrap();
    let jpeg = codec::encode(&stored, Encoding::Jpeg { quality: 100 }).unwrap();
    let exif =
        b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x04\0\0\0\x01\0\0\0\x06\0\0\0\0";
    let bytes = [&jpeg[..2], exif, &jpeg[2..]].concat();
    let size = PixelSize::new(2, 1).unwrap();
    let file = format::write(&Drawing::of_picture(Arc::new(Picture { bytes, size }))).unwrap();
    let png = Artwork::from_bytes(file, Detail::Full)
        .unwrap()
        .encode(Encoding::Png)
        .unwrap();
    let row = codec::decode(&png).unwrap().pixels.row(0).to_vec();
    assert!(row[0] < 9 && row[3] > 246, "{row:?}");
}

#[test]
fn only_what_would_really_be_lost_is_warned_of() {
    let opened = sample("tiff-grey-alpha.tif");
    let losses = |artwork: &Artwork, format| artwork.losses(&opened.drawing, format);
    assert_eq!(losses(&opened, FileFormat::Png), []);
    assert_eq!(
        losses(&opened, FileFormat::Jpeg),
        [Loss::Sharpness, Loss::Transparency]
    );
    let mut changed = halved(opened.clone());
    Arc::make_mut(&mut changed.drawing)
        .shapes
        .push(square(0., 0., 5.).into());
    assert_eq!(
        losses(&changed, FileFormat::Png),
        [Loss::Covered, Loss::Cropped]
    );
}

#[test]
fn a_drawing_on_a_picture_is_pasted_as_all_that_it_shows() {
    let pasted = halved(sample("tiff-lzw.tif")).for_pasting().unwrap();
    let picture = pasted.drawing.pictures().next().unwrap();
    assert_eq!(picture.size, PixelSize::new(32, 48).unwrap());
}
