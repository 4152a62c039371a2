//! The words for what is wrong with a picture.
