//! Battle: Javamon, a creature battle in rounds, against the computer or over the network.

#[cfg(any(test, feature = "bench"))]
// The tests run only a short part of it.
#[cfg_attr(not(feature = "bench"), allow(dead_code))]
pub(crate) mod bench;
pub(crate) mod files;
pub(crate) mod messages;
pub(crate) mod model;
pub(crate) mod net;
pub(crate) mod render;
pub(crate) mod ui;
