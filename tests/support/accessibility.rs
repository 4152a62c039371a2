//! Reads the showing widgets through AT-SPI, as a screen reader does.

use gtk::glib::{self, MainContext};

use super::dbus::{ACCESSIBLE, Object, block_on};
use super::screen::{Point, Rect, Surface};
use super::widget::{Role, Widget};

const COMPONENT: &str = "org.a11y.atspi.Component";
/// Coordinates from the window's corner; GTK 4 gives none from the screen's.
const IN_WINDOW: u32 = 1;

/// Whether this is GTK 4.8, as in Debian 12. Later ones describe their widgets in another way.
pub(crate) fn is_first_gtk() -> bool {
    gtk::minor_version() < 10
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
    pub(super) async fn application(&self, pid: u32) -> Option<Object> {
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
    /// Whether it has an X window of its own, inside a window.
    is_popover: bool,
    /// Whether it holds a file dialog's list.
    lists_files: bool,
}

impl Node {
    /// Moves it, with all that is inside it.
    fn shift(&mut self, by: Point) {
        let rect = &mut self.widget.rect;
        (rect.x, rect.y) = rect.at(by.0, by.1);
        self.children.iter_mut().for_each(|child| child.shift(by));
    }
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
    if !is_showing(&object, rect).await? {
        return None;
    }
    let kind: String = object.call(ACCESSIBLE, "GetRoleName", ()).await?;
    let states = *object
        .call::<Vec<u32>>(ACCESSIBLE, "GetState", ())
        .await?
        .first()?;
    let [checked, focused, modal, pressed, selected, sensitive] =
        [4, 12, 16, 20, 23, 24].map(|bit| states >> bit & 1 == 1);
    let mut name = object.property("Name").await?;
    let role = Role::named(&kind);
    // Later GTKs name a menu's item only by its label, and 4.14 leaves the mnemonic in a field's.
    let is_misnamed = match role {
        Role::MenuItem => name.is_empty(),
        Role::Entry => name.contains('_'),
        _ => false,
    };
    if is_misnamed && let Some(label) = object.label().await {
        name = label.text().await?;
    }
    let text = match role {
        Role::Label | Role::Entry => object.text().await,
        _ => None,
    };
    let mut children = read_all(object.children().await).await;
    // Later GTKs count the place of a stack's page twice.
    if let ("tab panel", [page]) = (kind.as_str(), children.as_mut_slice()) {
        page.shift((rect.x - page.widget.rect.x, rect.y - page.widget.rect.y));
    }
    let labels = children.iter().flat_map(|child| match child.widget.role {
        Role::Label => vec![child.widget.text.clone()],
        // An open menu hangs from its item, but its labels do not name that item.
        _ if child.is_popover => Vec::new(),
        _ => child.widget.labels.clone(),
    });
    let lists_files = name == "GtkFileChooserWidget"
        || kind == "tree grid"
        || children.iter().any(|child| child.lists_files);
    let widget = Widget {
        role: match (modal, lists_files) {
            (true, true) => Role::FileDialog,
            (true, false) => Role::Dialog,
            (false, _) => role,
        },
        name,
        description: object.property("Description").await?,
        text: text.unwrap_or_default(),
        labels: labels.collect(),
        rect,
        sensitive,
        checked: checked || pressed || selected,
        focused,
        object,
    };
    let is_content = |child: &Node| child.widget.name == "GtkPopoverContent";
    Some(Node {
        is_popover: matches!(kind.as_str(), "menu" | "list box") || children.iter().any(is_content),
        lists_files,
        widget,
        children,
    })
}

/// Whether `object`, which says that it is at `rect`, is on the screen.
async fn is_showing(object: &Object, rect: Rect) -> Option<bool> {
    if is_first_gtk() {
        // It calls the hidden pages of a stack visible, but only a mapped widget contains a point.
        let (x, y) = rect.centre();
        return object.call(COMPONENT, "Contains", (x, y, IN_WINDOW)).await;
    }
    // A hidden page is listed empty, with whatever size was in memory.
    let sizes = 1..=i32::from(i16::MAX);
    Some(sizes.contains(&rect.width) && sizes.contains(&rect.height))
}

/// Puts widgets at their places on the screen, with one layer for each X window.
struct Layout {
    /// The X windows that no layer has claimed yet.
    surfaces: Vec<Surface>,
    layers: Vec<Vec<Widget>>,
}

impl Layout {
    /// Adds a window or a popover, in the X window nearest to its size.
    fn add_layer(&mut self, mut node: Node, is_popup: bool) {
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
        node.shift((x - inner.x, y - inner.y));
        self.layers.push(Vec::new());
        self.add(node, self.layers.len() - 1);
    }

    /// Adds `node` and all inside it to `layer`.
    fn add(&mut self, node: Node, layer: usize) {
        let sensitive = node.widget.sensitive;
        self.layers[layer].push(node.widget);
        for mut child in node.children {
            child.widget.sensitive &= sensitive;
            if child.is_popover {
                self.add_layer(child, true);
            } else {
                self.add(child, layer);
            }
        }
    }
}
