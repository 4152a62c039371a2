//! Asks the X server about windows, on one connection: a tool started for each question costs more
//! than the program under test.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{Atom, AtomEnum, ConnectionExt, GetPropertyReply, MapState, Window};
use x11rb::rust_connection::RustConnection;

use super::screen::Rect;

x11rb::atom_manager! {
    /// The properties that are read.
    Atoms: AtomsCookie { _NET_CLIENT_LIST, _NET_WM_NAME, _NET_WM_PID, }
}

/// A mapped X window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Surface {
    pub(super) id: Window,
    pub(super) title: String,
    pub(super) rect: Rect,
    /// Whether it is a popover or a tooltip, which the window manager leaves alone.
    pub(super) is_popup: bool,
}

/// A connection to a desktop's X server.
pub(super) struct Display {
    server: RustConnection,
    root: Window,
    atoms: Atoms,
}

impl Display {
    /// Connects to the display called `name`, such as `:1`.
    pub(super) fn connect(name: &str) -> Self {
        let (server, screen) = x11rb::connect(Some(name)).expect("the display is open");
        let atoms = Atoms::new(&server)
            .ok()
            .and_then(|atoms| atoms.reply().ok());
        Self {
            root: server.setup().roots[screen].root,
            atoms: atoms.expect("the display answers"),
            server,
        }
    }

    /// The mapped windows of process `pid`, oldest first.
    pub(super) fn surfaces(&self, pid: u32) -> Vec<Surface> {
        // Popups hang from the root. The others are in frames, and the window manager lists them.
        let tree = self.server.query_tree(self.root).ok();
        let tree = tree.and_then(|tree| tree.reply().ok());
        let mut windows = tree.map(|tree| tree.children).unwrap_or_default();
        windows.extend(self.numbers(self.root, self.atoms._NET_CLIENT_LIST));
        windows.sort_unstable();
        windows.dedup();
        windows.retain(|&window| self.pid(window) == Some(pid));
        let surfaces = windows.into_iter().map(|window| self.surface(window));
        surfaces.flatten().collect()
    }

    /// The program's window that has the keyboard.
    pub(super) fn focused(&self) -> Option<Window> {
        let mut window = self.server.get_input_focus().ok()?.reply().ok()?.focus;
        // GTK gives the focus to a tiny child of its window.
        loop {
            let parent = self.server.query_tree(window).ok()?.reply().ok()?.parent;
            if parent == self.root {
                return None;
            }
            if self
                .numbers(self.root, self.atoms._NET_CLIENT_LIST)
                .contains(&window)
            {
                return Some(window);
            }
            window = parent;
        }
    }

    /// The process that `window` belongs to.
    pub(super) fn pid(&self, window: Window) -> Option<u32> {
        self.numbers(window, self.atoms._NET_WM_PID).pop()
    }

    /// The title of `window`, unless it is gone.
    pub(super) fn title(&self, window: Window) -> Option<String> {
        let title = self.property(window, self.atoms._NET_WM_NAME)?;
        Some(String::from_utf8_lossy(&title.value).into_owned())
    }

    /// The window `id`, unless it is hidden or gone.
    fn surface(&self, id: Window) -> Option<Surface> {
        let attributes = self.server.get_window_attributes(id).ok()?.reply().ok()?;
        if attributes.map_state != MapState::VIEWABLE {
            return None;
        }
        let size = self.server.get_geometry(id).ok()?.reply().ok()?;
        let corner = self.server.translate_coordinates(id, self.root, 0, 0);
        let corner = corner.ok()?.reply().ok()?;
        Some(Surface {
            id,
            title: self.title(id)?,
            rect: Rect {
                x: corner.dst_x.into(),
                y: corner.dst_y.into(),
                width: size.width.into(),
                height: size.height.into(),
            },
            is_popup: attributes.override_redirect,
        })
    }

    /// The numbers in the property `name` of `window`; none if it has no such property.
    fn numbers(&self, window: Window, name: Atom) -> Vec<u32> {
        let property = self.property(window, name);
        let numbers = property.and_then(|property| Some(property.value32()?.collect()));
        numbers.unwrap_or_default()
    }

    /// The property `name` of `window`, unless the window is gone.
    fn property(&self, window: Window, name: Atom) -> Option<GetPropertyReply> {
        let asked = (self.server).get_property(false, window, name, AtomEnum::ANY, 0, 1024);
        asked.ok()?.reply().ok()
    }
}
