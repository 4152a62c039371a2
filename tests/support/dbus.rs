//! Calls on the objects of a D-Bus bus.
//!
//! A call returns at once with a [`Reply`] to wait for later, so that many can be on their way
//! together. They go through libdbus, since Gio spends several times as long on each.

use std::collections::HashMap;
use std::fmt;
use std::marker::PhantomData;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use dbus::arg::{AppendAll, Get};
use dbus::channel::Channel;
use dbus::{Message, MessageType};

/// How long a busy program may leave every call unanswered.
const TIMEOUT: Duration = Duration::from_secs(30);

/// A connection to a bus.
struct Connection {
    channel: Channel,
    /// The answers that came while another was awaited, by the number of their call.
    early: Mutex<HashMap<u32, Message>>,
}

impl Connection {
    /// Waits for the answer to the call numbered `serial`.
    fn answer_to(&self, serial: u32) -> Option<Message> {
        let mut early = self.early.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(answer) = early.remove(&serial) {
            return Some(answer);
        }
        let deadline = Instant::now() + TIMEOUT;
        loop {
            let time_left = deadline.checked_duration_since(Instant::now())?;
            let Some(message) = self.channel.blocking_pop_message(time_left).ok()? else {
                continue;
            };
            match message.get_reply_serial() {
                Some(number) if number == serial => return Some(message),
                Some(number) => drop(early.insert(number, message)),
                None => {}
            }
        }
    }
}

/// The answer to a call that has been sent.
#[must_use]
pub(super) struct Reply<T> {
    connection: Arc<Connection>,
    serial: Option<u32>,
    value: PhantomData<T>,
}

impl<T: for<'a> Get<'a>> Reply<T> {
    /// Waits for the first value that the method returns; `None` if the object is gone.
    pub(super) fn wait(self) -> Option<T> {
        let answer = self.connection.answer_to(self.serial?)?;
        (answer.msg_type() == MessageType::MethodReturn).then(|| answer.get1())?
    }
}

/// An object on a bus.
#[derive(Clone)]
pub(super) struct Object {
    connection: Arc<Connection>,
    pub(super) owner: String,
    pub(super) path: String,
}

impl Object {
    /// The object that `owner` has at `path`, on the bus at `address`.
    pub(super) fn connect(address: &str, owner: &str, path: &str) -> Self {
        let mut channel = Channel::open_private(address).expect("the bus is open");
        channel.register().expect("the bus answers");
        let early = Mutex::default();
        Self {
            connection: Arc::new(Connection { channel, early }),
            owner: owner.into(),
            path: path.into(),
        }
    }

    /// Another object on the same bus.
    pub(super) fn other(&self, owner: &str, path: &str) -> Self {
        Self {
            connection: self.connection.clone(),
            owner: owner.into(),
            path: path.into(),
        }
    }

    /// Calls a method.
    pub(super) fn call<T>(
        &self,
        interface: &str,
        method: &str,
        arguments: impl AppendAll,
    ) -> Reply<T> {
        let call = Message::new_method_call(&self.owner, &self.path, interface, method);
        let serial = call.ok().and_then(|mut call| {
            call.append_all(arguments);
            self.connection.channel.send(call).ok()
        });
        Reply {
            connection: self.connection.clone(),
            serial,
            value: PhantomData,
        }
    }
}

impl fmt::Debug for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.owner, self.path)
    }
}
