//! Reads the showing widgets through AT-SPI, as a screen reader does.

use gtk::glib::{self, MainContext};

use super::dbus::{ACCESSIBLE, Object, block_on};
use super::screen::{Rect, Surface};
use super::widget::{Role, Widget};

const COMPONENT: &str = "org.a11y.atspi.Component";
/// Coordinates from the window's corner; GTK 4 gives none from the screen's.
const IN_WINDOW: u32 = 1;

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
