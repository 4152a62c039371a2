//! Reads the showing widgets through AT-SPI, as a screen reader does.

use std::fmt;

use gtk::gio::{self, DBusCallFlags, DBusConnection, DBusConnectionFlags};
use gtk::glib::variant::{FromVariant, ObjectPath, ToVariant};
use gtk::glib::{self, MainContext, Variant};

use super::screen::{Rect, Surface};

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const COMPONENT: &str = "org.a11y.atspi.Component";
const PROPERTIES: &str = "org.freedesktop.DBus.Properties";
const TEXT: &str = "org.a11y.atspi.Text";
const TIMEOUT_MS: i32 = 30_000;
/// Coordinates from the window's corner; GTK 4 gives none from the screen's.
const IN_WINDOW: u32 = 1;

/// What kind of widget something is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// In a search, every role; on a widget, one that has no name below.
    Any,
    /// A plain, toggle, check or radio button, or a switch.
    Button,
    ComboBox,
    Dialog,
    /// A text field, a text view or a spin button.
    Entry,
    Label,
    /// A row of a list, or a cell of a grid or a flow box.
    ListItem,
    MenuItem,
    Slider,
    Tab,
    Window,
}

impl Role {
    /// The role that GTK calls `name`.
    fn named(name: &str) -> Self {
        match name {
            "button" | "toggle button" | "checkbox" | "check box" | "radio" | "switch" => {
                Self::Button
            }
            "combo box" => Self::ComboBox,
            "dialog" | "alert dialog" => Self::Dialog,
            "text box" | "search box" | "spin button" => Self::Entry,
            "label" => Self::Label,
            "list item" | "grid cell" | "row" => Self::ListItem,
            "slider" => Self::Slider,
            "tab" => Self::Tab,
            "window" => Self::Window,
            _ if name.starts_with("menu item") => Self::MenuItem,
            _ => Self::Any,
        }
    }
}

/// A showing widget, as it was when it was read.
#[derive(Clone, Debug)]
pub(crate) struct Widget {
    pub(crate) role: Role,
    /// The accessible name; GTK gives the type's name to a widget that has none.
    pub(crate) name: String,
    pub(crate) description: String,
    /// What a label or an entry holds.
    pub(crate) text: String,
    /// The texts of the labels inside it.
    pub(crate) labels: Vec<String>,
    /// Its place on the screen, without padding and border.
    pub(crate) rect: Rect,
    pub(crate) sensitive: bool,
    /// Checked, pressed in or selected.
    pub(crate) checked: bool,
    pub(crate) focused: bool,
    pub(super) object: Object,
}

impl Widget {
    /// Whether it has `role`, and goes by `name` or (for a control) holds a label that says so.
    pub(crate) fn is(&self, role: Role, name: &str) -> bool {
        let by_label = role != Role::Any && self.labels.iter().any(|label| label == name);
        (role == Role::Any || role == self.role)
            && (by_label || self.name == name || self.text == name || self.description == name)
    }
}

impl fmt::Display for Widget {
    /// One line, for a failure's report.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:?} {:?} at {:?}",
            self.role,
            self.name,
            self.rect.centre()
        )?;
        let notes = [
            (self.text != self.name && !self.text.is_empty(), &*self.text),
            (!self.description.is_empty(), &self.description),
            (!self.sensitive, "insensitive"),
            (self.checked, "checked"),
            (self.focused, "focused"),
        ];
        notes
            .iter()
            .filter(|(applies, _)| *applies)
            .try_for_each(|(_, note)| write!(f, " [{note}]"))
    }
}

/// The accessibility bus of one desktop.
#[derive(Clone)]
pub(super) struct Bus {
    registry: Object,
}

impl Bus {
    /// Starts the accessibility services of the session bus at `address`, and connects to them.
    pub(super) fn connect(address: &str) -> Self {
        let launcher = Object::connect(address, "org.a11y.Bus", "/org/a11y/bus");
        let address = block_on(launcher.call("org.a11y.Bus", "GetAddress", ()));
        let address: String = address.expect("at-spi2-core is installed");
        let registry = Object::connect(
            &address,
            "org.a11y.atspi.Registry",
            "/org/a11y/atspi/accessible/root",
        );
        block_on(registry.children());
        Self { registry }
    }

    /// The showing widgets of process `pid`, those of its newest popover or window first.
    pub(super) fn widgets(&self, pid: u32, surfaces: impl FnOnce() -> Vec<Surface>) -> Vec<Widget> {
        let windows =
            block_on(async { Some(read_all(self.application(pid).await?.children().await).await) });
        let mut layout = Layout {
            surfaces: surfaces(),
            layers: Vec::new(),
        };
        for window in windows.unwrap_or_default() {
            layout.add_layer(window, false);
        }
        layout.layers.into_iter().rev().flatten().collect()
    }

    /// The root object of process `pid`.
    async fn application(&self, pid: u32) -> Option<Object> {
        let daemon = self
            .registry
            .other("org.freedesktop.DBus", "/org/freedesktop/DBus");
        for application in self.registry.children().await {
            let owner = daemon.call(
                "org.freedesktop.DBus",
                "GetConnectionUnixProcessID",
                (&application.owner,),
            );
            if owner.await == Some(pid) {
                return Some(application);
            }
        }
        None
    }
}

/// Runs `future` on a main context of this thread's own, since tests run side by side.
fn block_on<T>(future: impl Future<Output = T>) -> T {
    let context = MainContext::new();
    context
        .with_thread_default(|| context.block_on(future))
        .expect("a new context is free")
}

/// An object on a bus.
#[derive(Clone, Debug)]
pub(super) struct Object {
    connection: DBusConnection,
    owner: String,
    path: String,
}

impl Object {
    /// The object that `owner` has at `path`, on the bus at `address`.
    fn connect(address: &str, owner: &str, path: &str) -> Self {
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
    fn other(&self, owner: &str, path: &str) -> Self {
        Self {
            connection: self.connection.clone(),
            owner: owner.into(),
            path: path.into(),
        }
    }

    /// The first value that a method returns, or `None` if the object is gone.
    async fn call<T: FromVariant>(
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
    async fn property(&self, name: &str) -> Option<String> {
        self.call::<Variant>(PROPERTIES, "Get", (ACCESSIBLE, name))
            .await?
            .get()
    }

    /// All that a label or an entry holds.
    async fn text(&self) -> Option<String> {
        let length: Variant = self
            .call(PROPERTIES, "Get", (TEXT, "CharacterCount"))
            .await?;
        self.call(TEXT, "GetText", (0, length.get::<i32>()?)).await
    }

    /// The objects inside this one.
    async fn children(&self) -> Vec<Self> {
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

/// A widget, placed in its window, with the widgets inside it.
struct Node {
    widget: Widget,
    children: Vec<Node>,
}

/// Reads those of `objects` that are showing, all at once: one by one takes seconds.
async fn read_all(objects: Vec<Object>) -> Vec<Node> {
    let context = MainContext::ref_thread_default();
    let tasks: Vec<glib::JoinHandle<Option<Node>>> = objects
        .into_iter()
        .map(|object| context.spawn_local(read(object)))
        .collect();
    let mut nodes = Vec::new();
    for task in tasks {
        nodes.extend(task.await.ok().flatten());
    }
    nodes
}

/// Reads `object` and all inside it, unless it is hidden or gone.
async fn read(object: Object) -> Option<Node> {
    let (x, y, width, height) = object.call(COMPONENT, "GetExtents", (IN_WINDOW,)).await?;
    let rect = Rect {
        x,
        y,
        width,
        height,
    };
    // GTK 4.8 calls the hidden pages of a stack visible, but only a mapped widget contains a point.
    let (x, y) = rect.centre();
    if !object
        .call::<bool>(COMPONENT, "Contains", (x, y, IN_WINDOW))
        .await?
    {
        return None;
    }
    let role = Role::named(&object.call::<String>(ACCESSIBLE, "GetRoleName", ()).await?);
    let states = *object
        .call::<Vec<u32>>(ACCESSIBLE, "GetState", ())
        .await?
        .first()?;
    let [checked, focused, pressed, selected, sensitive] =
        [4, 12, 20, 23, 24].map(|bit| states >> bit & 1 == 1);
    let text = match role {
        Role::Label | Role::Entry => object.text().await,
        _ => None,
    };
    let children = read_all(object.children().await).await;
    let labels = children.iter().flat_map(|child| match child.widget.role {
        Role::Label => vec![child.widget.text.clone()],
        // An open menu hangs from its item, but its labels do not name that item.
        _ if child.is_popover() => Vec::new(),
        _ => child.widget.labels.clone(),
    });
    let widget = Widget {
        role,
        name: object.property("Name").await?,
        description: object.property("Description").await?,
        text: text.unwrap_or_default(),
        labels: labels.collect(),
        rect,
        sensitive,
        checked: checked || pressed || selected,
        focused,
        object,
    };
    Some(Node { widget, children })
}

impl Node {
    /// Whether it has an X window of its own, inside a window.
    fn is_popover(&self) -> bool {
        self.children
            .iter()
            .any(|child| child.widget.name == "GtkPopoverContent")
    }
}

/// Puts widgets at their places on the screen, with one layer for each X window.
struct Layout {
    /// The X windows that no layer has claimed yet.
    surfaces: Vec<Surface>,
    layers: Vec<Vec<Widget>>,
}

impl Layout {
    /// Adds a window or a popover, in the X window nearest to its size.
    fn add_layer(&mut self, node: Node, is_popup: bool) {
        let inner = node.widget.rect;
        let nearest = (self.surfaces.iter().enumerate())
            .filter(|(_, surface)| surface.is_popup == is_popup)
            .min_by_key(|(_, Surface { rect, .. })| {
                (rect.width - inner.width).abs() + (rect.height - inner.height).abs()
            });
        let Some((index, _)) = nearest else { return };
        let outer = self.surfaces.remove(index).rect;
        // Any border that GTK draws is the same on opposite sides.
        let (x, y) = outer.at(
            (outer.width - inner.width) / 2,
            (outer.height - inner.height) / 2,
        );
        self.layers.push(Vec::new());
        self.add(node, self.layers.len() - 1, (x - inner.x, y - inner.y));
    }

    /// Adds `node` and all inside it to `layer`, moved by `shift`.
    fn add(&mut self, node: Node, layer: usize, shift: (i32, i32)) {
        let Node {
            mut widget,
            children,
        } = node;
        (widget.rect.x, widget.rect.y) = widget.rect.at(shift.0, shift.1);
        let sensitive = widget.sensitive;
        self.layers[layer].push(widget);
        for mut child in children {
            child.widget.sensitive &= sensitive;
            if child.is_popover() {
                self.add_layer(child, true);
            } else {
                self.add(child, layer, shift);
            }
        }
    }
}
