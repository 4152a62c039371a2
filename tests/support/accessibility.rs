//! Reads the showing widgets through AT-SPI, as a screen reader does.

use std::rc::Rc;
use std::slice;

use super::dbus::Object;
use super::display::Surface;
use super::tree::{Node, Reader};
use super::widget::Widget;

/// How much of a program's widgets is read.
#[derive(Clone, Copy)]
pub(super) enum Scope<'a> {
    All,
    /// The newest window, with its popovers.
    NewestWindow,
    /// One widget, with what is inside it and what it is inside.
    Towards(&'a Widget),
}

/// The accessibility bus of one desktop.
#[derive(Clone)]
pub(super) struct Bus {
    address: String,
    registry: Object,
    reader: Rc<Reader>,
}

impl Bus {
    /// Starts the accessibility services of the session bus at `address`, and connects to them.
    pub(super) fn connect(address: &str) -> Self {
        let launcher = Object::connect(address, "org.a11y.Bus", "/org/a11y/bus");
        let address = launcher.call("org.a11y.Bus", "GetAddress", ()).wait();
        let address: String = address.expect("at-spi2-core is installed");
        let registry = Object::connect(
            &address,
            "org.a11y.atspi.Registry",
            "/org/a11y/atspi/accessible/root",
        );
        registry.children().wait();
        Self {
            address,
            registry,
            reader: Rc::default(),
        }
    }

    /// The showing widgets of process `pid` within `scope`, for each of its popovers and windows,
    /// the newest first.
    pub(super) fn layers(
        &self,
        pid: u32,
        scope: Scope,
        surfaces: impl FnOnce() -> Vec<Surface>,
    ) -> Vec<Vec<Widget>> {
        let read_one = |window: &Object| self.reader.read(slice::from_ref(window)).pop()?;
        let windows = match scope {
            Scope::All => self.reader.read(&self.windows(pid)),
            Scope::NewestWindow => vec![self.windows(pid).iter().rev().find_map(read_one)],
            Scope::Towards(widget) => vec![self.reader.read_towards(&widget.object)],
        };
        let mut layout = Layout {
            surfaces: surfaces(),
            layers: Vec::new(),
        };
        for window in windows.into_iter().flatten() {
            layout.add_layer(window, false);
        }
        layout.layers.into_iter().rev().collect()
    }

    /// The windows of process `pid`, the oldest first.
    fn windows(&self, pid: u32) -> Vec<Object> {
        let root = self.application(pid);
        let windows = root.and_then(|root| root.children().wait());
        self.registry.resolve(&windows.unwrap_or_default())
    }

    /// What `widget` says of itself now, if it still shows. Its place is in its window, and it may
    /// be inside something insensitive.
    pub(super) fn read_again(&self, widget: &Widget) -> Option<Widget> {
        let node = self.reader.read(slice::from_ref(&widget.object)).pop()??;
        Some(node.widget)
    }

    /// The root object of process `pid`, on a connection of its own, for another thread to use.
    pub(super) fn connect_to_application(&self, pid: u32) -> Option<Object> {
        let root = self.application(pid)?;
        Some(Object::connect(&self.address, &root.owner, &root.path))
    }

    /// The root object of process `pid`.
    fn application(&self, pid: u32) -> Option<Object> {
        const DAEMON: &str = "org.freedesktop.DBus";
        let daemon = self.registry.other(DAEMON, "/org/freedesktop/DBus");
        let applications = self.registry.resolve(&self.registry.children().wait()?);
        applications.into_iter().find(|application| {
            let owner = daemon.call(DAEMON, "GetConnectionUnixProcessID", (&application.owner,));
            owner.wait() == Some(pid)
        })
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
