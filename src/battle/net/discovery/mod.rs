//! Finding rooms: a host makes an [`Announcement`], and a [`RoomBrowser`] lists them.

mod announcement;
mod browser;
mod loopback;
mod mdns;
mod records;
mod scope;

pub(crate) use announcement::Announcement;
pub(crate) use browser::RoomBrowser;
