//! What the X server knows: windows, their places, and pixels.

use std::fs;

use image::{Rgb, RgbImage};

use super::app::App;

/// A place on the screen, in pixels from its top left corner.
pub(crate) type Point = (i32, i32);

/// An area of the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rect {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Rect {
    /// The point in the middle.
    pub(crate) fn centre(self) -> Point {
        self.at(self.width / 2, self.height / 2)
    }

    /// The point `x` pixels right of the top left corner, and `y` below it.
    pub(crate) fn at(self, x: i32, y: i32) -> Point {
        (self.x + x, self.y + y)
    }
}

/// Whether `title` is the main window's, and not a dialog's.
pub(crate) fn is_main_title(title: &str) -> bool {
    title.ends_with("– Recreio")
}

/// A mapped X window.
pub(super) struct Surface {
    pub(super) id: String,
    pub(super) title: String,
    pub(super) rect: Rect,
    /// Whether it is a popover or a tooltip, which the window manager leaves alone.
    pub(super) is_popup: bool,
}

impl App {
    /// The main window's title.
    pub(crate) fn title(&self) -> String {
        let main = self
            .surfaces()
            .into_iter()
            .find(|surface| !surface.is_popup);
        main.map(|surface| surface.title).unwrap_or_default()
    }

    /// The main window's place, without the window manager's frame.
    pub(crate) fn window(&self) -> Rect {
        let main = || self.surfaces().into_iter().find(|one| !one.is_popup);
        self.wait_for("a window", main).rect
    }

    /// The title of the window that has the keyboard.
    pub(crate) fn focused_title(&self) -> Option<String> {
        self.desktop
            .output("xdotool", &["getwindowfocus", "getwindowname"])
    }

    /// The red, green and blue of the screen at a point.
    pub(crate) fn pixel(&self, (x, y): Point) -> [u8; 3] {
        self.frame_buffer()
            .pixel(x.cast_unsigned(), y.cast_unsigned())
    }

    /// The whole screen, without the pointer.
    pub(crate) fn screenshot(&self) -> RgbImage {
        let frame = self.frame_buffer();
        let (width, height) = (frame.field(Xwd::WIDTH), frame.field(Xwd::HEIGHT));
        RgbImage::from_fn(width, height, |x, y| Rgb(frame.pixel(x, y)))
    }

    /// The file in which Xvfb keeps the screen.
    fn frame_buffer(&self) -> Xwd {
        Xwd(fs::read(self.desktop.folder().join("Xvfb_screen0")).expect("the frame buffer"))
    }

    /// The program's windows, oldest first.
    pub(super) fn surfaces(&self) -> Vec<Surface> {
        let search = ["search", "--onlyvisible", "--pid", &self.pid().to_string()];
        let ids = self.desktop.output("xdotool", &search).unwrap_or_default();
        let mut ids: Vec<u32> = ids.lines().filter_map(|id| id.parse().ok()).collect();
        ids.sort_unstable();
        ids.iter()
            .filter_map(|id| self.surface(id.to_string()))
            .collect()
    }

    /// The window `id`, unless it is gone. xdotool would count the frame twice in its place.
    fn surface(&self, id: String) -> Option<Surface> {
        let info = self.desktop.output("xwininfo", &["-id", &id])?;
        let field = |name| info.lines().find_map(|line| line.trim().strip_prefix(name));
        let number = |name| field(name)?.trim().parse().ok();
        let quoted = field("xwininfo:")?.split_once('"');
        let title = quoted.and_then(|(_, rest)| rest.strip_suffix('"'));
        Some(Surface {
            id,
            title: title.unwrap_or_default().to_owned(),
            rect: Rect {
                x: number("Absolute upper-left X:")?,
                y: number("Absolute upper-left Y:")?,
                width: number("Width:")?,
                height: number("Height:")?,
            },
            is_popup: field("Override Redirect State:")?.trim() == "yes",
        })
    }
}

/// A picture in X's window dump format, with four bytes to a pixel.
struct Xwd(Vec<u8>);

impl Xwd {
    const HEADER_SIZE: usize = 0;
    const WIDTH: usize = 4;
    const HEIGHT: usize = 5;
    const BYTES_PER_LINE: usize = 12;
    const COLOURS: usize = 19;

    /// The header's field number `index`.
    fn field(&self, index: usize) -> u32 {
        u32::from_be_bytes(self.word(index * 4))
    }

    /// The four bytes at `offset`.
    fn word(&self, offset: usize) -> [u8; 4] {
        *self.0[offset..]
            .first_chunk()
            .expect("a point on the screen")
    }

    /// The colour at a point.
    fn pixel(&self, x: u32, y: u32) -> [u8; 3] {
        let pixels = self.field(Self::HEADER_SIZE) + self.field(Self::COLOURS) * 12;
        let offset = pixels + y * self.field(Self::BYTES_PER_LINE) + x * 4;
        let [_, red, green, blue] = u32::from_ne_bytes(self.word(offset as usize)).to_be_bytes();
        [red, green, blue]
    }
}
