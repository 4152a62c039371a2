//! The server and the client over loopback sockets.

mod computer;
mod limits;
mod outages;
mod proxy;
mod rig;
mod spectators;
