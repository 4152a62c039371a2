//! The application and its one window, which knows its pages only through one trait.

mod application;
mod launching;
mod logout;
mod pages;
mod profiles;
mod resources;
mod shortcuts;
mod theme;
mod window;

pub(crate) use application::{NoDisplay, run};
pub(crate) use pages::page_ids;
