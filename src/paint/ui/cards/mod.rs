//! Small dialogs that float over a corner of the canvas, so their live preview is never hidden.

mod fields;
mod form;
mod form_card;
pub(super) mod forms;
mod page_card;
mod text_card;

pub(super) use self::fields::Fields;
pub(super) use self::form::Form;
pub(super) use self::form_card::FormCard;
pub(super) use self::page_card::PageCard;
pub(super) use self::text_card::TextCard;
