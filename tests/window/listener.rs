//! Hears what the program announces, by the events that a screen reader listens to.

// A failure here is the test's failure.
#![allow(clippy::expect_used)]

use std::fs;
use std::sync::{Arc, Mutex};

use gtk::gio::{self, DBusCallFlags, DBusConnection, DBusConnectionFlags, DBusMessage};
use gtk::glib::Variant;
use gtk::glib::variant::ToVariant;

use crate::support::App;

const DAEMON: (&str, &str) = ("org.freedesktop.DBus", "/org/freedesktop/DBus");
const REGISTRY: (&str, &str) = ("org.a11y.atspi.Registry", "/org/a11y/atspi/registry");
const LAUNCHER: (&str, &str) = ("org.a11y.Bus", "/org/a11y/bus");

/// The ears of a screen reader, on one program.
pub(crate) struct Listener<'a> {
    app: &'a App,
    bus: DBusConnection,
    /// Each change of name: the widget's path on the bus, and its new name.
    names: Arc<Mutex<Vec<(String, String)>>>,
}

impl<'a> Listener<'a> {
    /// Starts to listen to `app`.
    pub(crate) fn new(app: &'a App) -> Self {
        let environment = fs::read(format!("/proc/{}/environ", app.pid())).expect("it runs");
        let environment = String::from_utf8_lossy(&environment);
        let session = (environment.split('\0'))
            .find_map(|variable| variable.strip_prefix("DBUS_SESSION_BUS_ADDRESS="))
            .expect("it has a session bus");
        let address = call(&connect(session), LAUNCHER, "GetAddress", ());
        let bus = connect(address.child_value(0).str().expect("an address"));
        let (names, pid) = (Arc::<Mutex<Vec<_>>>::default(), app.pid());
        let heard = Arc::clone(&names);
        bus.add_filter(move |_, message, _| {
            heard.lock().expect("a list").extend(new_name(message));
            Some(message.clone())
        });
        // Another window may share the desktop.
        let owners = call(&bus, DAEMON, "ListNames", ()).child_value(0);
        for owner in owners.get::<Vec<String>>().unwrap_or_default() {
            let its_pid = try_call(&bus, DAEMON, "GetConnectionUnixProcessID", (&owner,));
            if its_pid.and_then(|reply| reply.get()) == Some((pid,)) {
                let rule = format!("sender='{owner}',member='PropertyChange'");
                call(&bus, DAEMON, "AddMatch", (rule,));
            }
        }
        // Later GTKs send only the events that were asked for.
        let event = ("object:property-change", Vec::<String>::new(), "");
        try_call(&bus, REGISTRY, "RegisterEvent", event);
        Self { app, bus, names }
    }

    /// All that has been announced so far: the names that a widget bore and at once gave up.
    pub(crate) fn heard(&self) -> Vec<String> {
        let names = self.names.lock().expect("a list");
        let pairs = names.iter().zip(names.iter().skip(1));
        pairs
            .filter(|((widget, _), (next_widget, next))| widget == next_widget && next.is_empty())
            .map(|((_, name), _)| name.clone())
            .collect()
    }

    /// Waits for an announcement with `part` in it, gives it whole, and forgets it and those before.
    #[track_caller]
    pub(crate) fn wait_for(&self, part: &str) -> String {
        let found = self.app.wait_for(&format!("{part:?} is announced"), || {
            self.heard().into_iter().find(|it| it.contains(part))
        });
        let mut names = self.names.lock().expect("a list");
        let place = names.iter().position(|(_, name)| *name == found);
        names.drain(..=place.expect("it was heard"));
        found
    }
}

impl Drop for Listener<'_> {
    fn drop(&mut self) {
        let _ = self.bus.close_sync(gio::Cancellable::NONE);
    }
}

/// The path of the widget that `message` renames, and its new name.
fn new_name(message: &DBusMessage) -> Option<(String, String)> {
    let body = message.body()?;
    (body.try_child_value(0)?.str()? == "accessible-name").then_some(())?;
    let name = body.try_child_value(3)?.as_variant()?.get()?;
    Some((message.path()?.into(), name))
}

/// A connection to the bus at `address`.
fn connect(address: &str) -> DBusConnection {
    let flags =
        DBusConnectionFlags::AUTHENTICATION_CLIENT | DBusConnectionFlags::MESSAGE_BUS_CONNECTION;
    DBusConnection::for_address_sync(address, flags, None, gio::Cancellable::NONE)
        .expect("the bus answers")
}

/// What `method` returns, of the service with this `name`, which is also its interface's.
fn try_call(
    bus: &DBusConnection,
    (name, path): (&str, &str),
    method: &str,
    arguments: impl ToVariant,
) -> Option<Variant> {
    let (arguments, flags) = (arguments.to_variant(), DBusCallFlags::NONE);
    let none = gio::Cancellable::NONE;
    bus.call_sync(
        Some(name),
        path,
        name,
        method,
        Some(&arguments),
        None,
        flags,
        -1,
        none,
    )
    .ok()
}

/// Like [`try_call`], for a call that must work.
fn call(
    bus: &DBusConnection,
    service: (&str, &str),
    method: &str,
    arguments: impl ToVariant,
) -> Variant {
    try_call(bus, service, method, arguments).expect("the service answers")
}
