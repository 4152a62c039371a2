//! The sockets: a server and a client, which run on one thread and hold no rules.

mod client;
mod connection;
pub(crate) mod discovery;
mod error;
mod host;
mod lines;
mod link;
mod listener;
mod remote;
mod runtime;
mod server;
mod solo;
#[cfg(test)]
mod tests;
mod timeouts;

pub(crate) use link::{Link, Opponent};
pub(crate) use listener::listen;
pub(crate) use server::{MAX_CONNECTIONS, serve};
pub(crate) use solo::{Computer, SoloGame};
