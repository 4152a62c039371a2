//! What the gallery keeps.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Artwork;
use super::gallery::{Gallery, GalleryFolder};
use crate::base::profile::Profile;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::testing::{drawing, square};

/// The gallery of a profile in `folder`.
fn gallery_in(folder: &Path) -> Gallery {
    Gallery::of(&Profile::in_folder(folder.into()))
}

/// `drawing`, which has no pictures, with its pixels.
fn artwork(drawing: Drawing) -> Artwork {
    Artwork {
        drawing: Arc::new(drawing),
        ..Artwork::default()
    }
}

/// `before` with one more square.
fn further(before: &Artwork) -> Artwork {
    let mut after = Drawing::clone(&before.drawing);
    after.shapes.push(square(9., 9., 50.).into());
    artwork(after)
}

/// How many shapes each drawing has, in the main folder and in the bin, from the fewest.
fn contents(gallery: &Gallery) -> [Vec<usize>; 2] {
    [GalleryFolder::Main, GalleryFolder::Bin].map(|place| {
        let listed = gallery.list(place).unwrap();
        let mut counts = Vec::from_iter(
            listed
                .iter()
                .map(|entry| entry.open().unwrap().drawing.shapes.len()),
        );
        counts.sort_unstable();
        counts
    })
}

/// The gallery's files with this `extension`, in the profile's `folder`.
fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder.join("gallery"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|own| own == extension))
        .collect()
}

#[test]
fn a_drawing_that_is_taken_further_takes_the_place_of_its_old_self_which_goes_to_the_bin() {
    let folder = tempfile::tempdir().unwrap();
    let (gallery, first) = (
        gallery_in(folder.path()),
        artwork(drawing([square(0., 0., 9.)])),
    );
    let kept = gallery.keep(&first, None).unwrap();
    let kept = gallery.keep(&first, Some(kept)).unwrap();
    assert_eq!(contents(&gallery), [vec![1], vec![]]);
    gallery.keep(&further(&first), Some(kept)).unwrap();
    assert_eq!(contents(&gallery), [vec![2], vec![1]]);
}

#[test]
fn a_new_drawing_on_a_page_that_was_wiped_leaves_the_old_one_on_the_wall() {
    let folder = tempfile::tempdir().unwrap();
    let gallery = gallery_in(folder.path());
    let kept = gallery
        .keep(&artwork(drawing([square(0., 0., 9.)])), None)
        .unwrap();
    gallery
        .keep(
            &artwork(drawing([square(5., 0., 9.), square(7., 0., 9.)])),
            Some(kept),
        )
        .unwrap();
    assert_eq!(contents(&gallery), [vec![1, 2], vec![]]);
}

#[test]
fn two_windows_that_go_on_from_one_drawing_both_keep_theirs() {
    let folder = tempfile::tempdir().unwrap();
    let (gallery, first) = (
        gallery_in(folder.path()),
        artwork(drawing([square(0., 0., 9.)])),
    );
    let kept = gallery.keep(&first, None).unwrap();
    gallery.keep(&further(&first), Some(kept.clone())).unwrap();
    gallery
        .keep(&further(&further(&first)), Some(kept))
        .unwrap();
    assert_eq!(contents(&gallery), [vec![2, 3], vec![1]]);
}

#[test]
fn a_drawing_comes_back_from_the_bin_until_that_is_emptied() {
    let folder = tempfile::tempdir().unwrap();
    let (gallery, first) = (
        gallery_in(folder.path()),
        artwork(drawing([square(0., 0., 9.)])),
    );
    for artwork in [&first, &further(&first)] {
        gallery
            .move_to(
                GalleryFolder::Bin,
                &gallery.keep(artwork, None).unwrap().entry,
            )
            .unwrap();
    }
    gallery
        .move_to(
            GalleryFolder::Main,
            &gallery.list(GalleryFolder::Bin).unwrap()[0],
        )
        .unwrap();
    gallery.empty_bin().unwrap();
    assert_eq!(contents(&gallery).map(|counts| counts.len()), [1, 0]);
    assert_eq!(files(folder.path(), "png").len(), 1);
}

#[test]
fn emptying_a_bin_that_is_not_there_is_no_failure() {
    let folder = tempfile::tempdir().unwrap();
    assert!(gallery_in(folder.path()).empty_bin().is_ok());
}

#[test]
fn a_damaged_thumbnail_is_made_again() {
    let folder = tempfile::tempdir().unwrap();
    let entry = gallery_in(folder.path())
        .keep(&artwork(drawing([square(0., 0., 99.)])), None)
        .unwrap()
        .entry;
    let path = files(folder.path(), "png").remove(0);
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..40]).unwrap();
    assert_eq!(entry.thumbnail().unwrap().width(), 336);
    assert_eq!(fs::read(path).unwrap(), whole);
}
