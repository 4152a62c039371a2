//! The widgets by which a child knows, picks and changes their profile.

mod button;
mod card;
mod dialog;
pub(super) mod list;
pub(super) mod messages;

pub(super) use self::button::ProfileButton;
pub(super) use self::card::Card;
pub(super) use self::dialog::{Answer, ProfileDialog};
