//! Tests of the source itself: its layers, its comments and its translations.

// A failure in a helper is the test's failure.
#![allow(clippy::panic, clippy::unwrap_used)]

mod comments;
mod data;
mod files;
mod layers;
mod messages;
mod translations;
