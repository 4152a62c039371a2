//! The session, driven as the page drives it.

mod coming_back;
mod packs;
mod pointing;
mod screens;
mod support;
