//! Calls on the objects of a D-Bus bus.

use gtk::gio::{self, DBusCallFlags, DBusConnection, DBusConnectionFlags};
use gtk::glib::variant::{FromVariant, ObjectPath, ToVariant};
use gtk::glib::{MainContext, Variant};

pub(super) const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const PROPERTIES: &str = "org.freedesktop.DBus.Properties";
const TEXT: &str = "org.a11y.atspi.Text";
/// The number of the relation from a widget to its label.
const LABELLED_BY: u32 = 2;
const TIMEOUT_MS: i32 = 30_000;

/// Runs `future` on a main context of this thread's own, since tests run side by side.
pub(super) fn block_on<T>(future: impl Future<Output = T>) -> T {
    let context = MainContext::new();
    context
        .with_thread_default(|| context.block_on(future))
        .expect("a new context is free")
}

/// An object on a bus.
#[derive(Clone, Debug)]
pub(super) struct Object {
    connection: DBusConnection,
    pub(super) owner: String,
    path: String,
}

impl Object {
    /// The object that `owner` has at `path`, on the bus at `address`.
    pub(super) fn connect(address: &str, owner: &str, path: &str) -> Self {
        let flags = DBusConnectionFlags::AUTHENTICATION_CLIENT
            | DBusConnectionFlags::MESSAGE_BUS_CONNECTION;
        let connection =
            DBusConnection::for_address_sync(address, flags, None, gio::Cancellable::NONE);
        Self {
            connection: connection.expect("the bus answers"),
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

    /// The first value that a method returns, or `None` if the object is gone.
    pub(super) async fn call<T: FromVariant>(
        &self,
        interface: &str,
        method: &str,
        arguments: impl ToVariant,
    ) -> Option<T> {
        let arguments = arguments.to_variant();
        let reply = self.connection.call_future(
            Some(&self.owner),
            &self.path,
            interface,
            method,
            Some(&arguments),
            None,
            DBusCallFlags::NONE,
            TIMEOUT_MS,
        );
        reply.await.ok()?.try_child_value(0)?.get()
    }

    /// A text property of the accessible.
    pub(super) async fn property(&self, name: &str) -> Option<String> {
        self.call::<Variant>(PROPERTIES, "Get", (ACCESSIBLE, name))
            .await?
            .get()
    }

    /// All that a label or an entry holds.
    pub(super) async fn text(&self) -> Option<String> {
        let length: Variant = self
            .call(PROPERTIES, "Get", (TEXT, "CharacterCount"))
            .await?;
        self.call(TEXT, "GetText", (0, length.get::<i32>()?)).await
    }

    /// The label that names this object.
    pub(super) async fn label(&self) -> Option<Self> {
        let relations: Vec<(u32, Vec<(String, ObjectPath)>)> =
            self.call(ACCESSIBLE, "GetRelationSet", ()).await?;
        let (_, labels) = relations.iter().find(|(kind, _)| *kind == LABELLED_BY)?;
        labels.first().map(|(owner, path)| self.other(owner, path))
    }

    /// The objects inside this one.
    pub(super) async fn children(&self) -> Vec<Self> {
        let children: Vec<(String, ObjectPath)> = self
            .call(ACCESSIBLE, "GetChildren", ())
            .await
            .unwrap_or_default();
        children
            .iter()
            .map(|(owner, path)| self.other(owner, path))
            .collect()
    }

    /// Replaces an entry's text in one go.
    pub(super) fn set_text(&self, text: &str) {
        block_on(self.call::<bool>("org.a11y.atspi.EditableText", "SetTextContents", (text,)));
    }
}
