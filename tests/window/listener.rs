//! Hears what the program announces, by the events that a screen reader listens to.

// A failure here is the test's failure.
#![allow(clippy::expect_used)]

use std::fs;
use std::sync::{Arc, Mutex};

use gtk::gio::{self, DBusCallFlags, DBusConnection, DBusConnectionFlags, DBusMessage};
use gtk::glib::Variant;
use gtk::glib::variant::{ObjectPath, ToVariant};

use crate::support::App;

const DAEMON: (&str, &str) = ("org.freedesktop.DBus", "/org/freedesktop/DBus");
const REGISTRY: (&str, &str) = ("org.a11y.atspi.Registry", "/org/a11y/atspi/registry");
const LAUNCHER: (&str, &str) = ("org.a11y.Bus", "/org/a11y/bus");
const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";

/// AT-SPI's numbers for roles. A screen reader goes by these, which may differ from GTK's names.
pub(crate) const CHECK_BOX: u32 = 7;
pub(crate) const DIALOG: u32 = 16;
pub(crate) const RADIO_BUTTON: u32 = 44;

/// The ears of a screen reader, on one program.
pub(crate) struct Listener<'a> {
    app: &'a App,
    bus: DBusConnection,
    /// The program's names on the bus.
    owners: Vec<String>,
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
        let all = call(&bus, DAEMON, "ListNames", ()).child_value(0);
        let mut owners: Vec<String> = all.get().unwrap_or_default();
        owners.retain(|owner| {
            let its_pid = try_call(&bus, DAEMON, "GetConnectionUnixProcessID", (owner,));
            its_pid.and_then(|reply| reply.get()) == Some((pid,))
        });
        for owner in &owners {
            let rule = format!("sender='{owner}',member='PropertyChange'");
            call(&bus, DAEMON, "AddMatch", (rule,));
        }
        // Later GTKs send only the events that were asked for.
        let event = ("object:property-change", Vec::<String>::new(), "");
        try_call(&bus, REGISTRY, "RegisterEvent", event);
        Self {
            app,
            bus,
            owners,
            names,
        }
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

    /// Waits for a widget called `name` to have `role`.
    #[track_caller]
    pub(crate) fn wait_for_role(&self, name: &str, role: u32) {
        self.app
            .wait_until(&format!("{name:?} has role {role}"), || {
                let root = "/org/a11y/atspi/accessible/root";
                (self.owners.iter()).any(|owner| self.holds(owner, root, name, role) == Some(true))
            });
    }

    /// Whether the widget that `owner` has at `path`, or one inside it, has this `name` and `role`.
    fn holds(&self, owner: &str, path: &str, name: &str, role: u32) -> Option<bool> {
        let ask = |interface, method, arguments: Variant| {
            let reply = call_object(&self.bus, (owner, path), interface, method, arguments)?;
            reply.try_child_value(0)
        };
        if ask(ACCESSIBLE, "GetRole", ().to_variant())?.get() == Some(role) {
            let property = (ACCESSIBLE, "Name").to_variant();
            let own = ask("org.freedesktop.DBus.Properties", "Get", property)?;
            return Some(own.as_variant()?.str()? == name);
        }
        let children: Vec<(String, ObjectPath)> =
            ask(ACCESSIBLE, "GetChildren", ().to_variant())?.get()?;
        let is_in = |(_, path): &(_, ObjectPath)| self.holds(owner, path, name, role) == Some(true);
        Some(children.iter().rev().any(is_in))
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

/// What `method` of `interface` returns, on the object that `owner` has at `path`.
fn call_object(
    bus: &DBusConnection,
    (owner, path): (&str, &str),
    interface: &str,
    method: &str,
    arguments: Variant,
) -> Option<Variant> {
    let (flags, none) = (DBusCallFlags::NONE, gio::Cancellable::NONE);
    bus.call_sync(
        Some(owner),
        path,
        interface,
        method,
        Some(&arguments),
        None,
        flags,
        -1,
        none,
    )
    .ok()
}

/// What `method` returns, of a `service` whose name is also its interface's.
fn try_call(
    bus: &DBusConnection,
    service: (&str, &str),
    method: &str,
    arguments: impl ToVariant,
) -> Option<Variant> {
    call_object(bus, service, service.0, method, arguments.to_variant())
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
