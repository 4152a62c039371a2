//! Tests of the source itself: its imports, its comments and its translations.

// A failure in a helper is the test's failure.
#![allow(clippy::panic, clippy::unwrap_used)]

mod circles;
mod comments;
mod data;
mod files;
mod imports;
mod layers;
mod messages;
mod translations;
