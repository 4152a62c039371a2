//! The forms that a card can show.

mod figure;
mod initial;
mod marks;
mod matrix;
mod page_turn;
mod plane;
mod point_field;
mod size;
mod transformation;
mod transformation_fields;
mod vertices;

pub(crate) use self::figure::{CircleForm, RegularPolygonForm};
pub(crate) use self::initial::{CHOOSE_INITIAL, InitialForm};
pub(crate) use self::marks::MarksForm;
pub(crate) use self::page_turn::PageTurnForm;
pub(crate) use self::plane::PlaneForm;
pub(crate) use self::size::SizeForm;
pub(crate) use self::transformation::{TransformationForm, TransformationOptions};
pub(crate) use self::transformation_fields::TransformationKind;
pub(crate) use self::vertices::VerticesForm;
