//! How a stored drawing numbers and names its pictures.

use std::sync::Arc;

use crate::paint::model::picture::Picture;

/// The pictures of a stored drawing, each known by its place in the list.
pub(crate) type Pictures = Vec<Arc<Picture>>;

/// The name of the entry that holds picture number `index`.
pub(crate) fn picture_name(index: usize) -> String {
    format!("picture-{index}")
}

/// The place of `picture` in `pictures`, where it is added if new.
pub(super) fn number_of(picture: &Arc<Picture>, pictures: &mut Pictures) -> usize {
    pictures
        .iter()
        .position(|known| Arc::ptr_eq(known, picture))
        .unwrap_or_else(|| {
            pictures.push(picture.clone());
            pictures.len() - 1
        })
}
