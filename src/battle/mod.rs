//! Battle: Javamon, a creature battle in rounds, against the computer or over the network.

#[cfg(feature = "bench")]
pub(crate) mod bench;
pub(crate) mod messages;
pub(crate) mod model;
pub(crate) mod net;
pub(crate) mod render;
pub(crate) mod ui;
