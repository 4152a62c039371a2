//! Cairo drawing of the three models, and the decoding and encoding of pictures.

pub(crate) mod battle;

pub(crate) mod codec;

pub(crate) mod maze;

pub(crate) mod paint;
