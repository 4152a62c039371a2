//! What the X server knows: windows, their places, and pixels.

use std::fs::File;
use std::os::unix::fs::FileExt;

use image::RgbImage;

use super::app::App;
use super::display::Surface;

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

    /// Whether a point is inside it.
    pub(crate) fn contains(self, (x, y): Point) -> bool {
        (0..self.width).contains(&(x - self.x)) && (0..self.height).contains(&(y - self.y))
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

    /// The places of the program's windows, popovers and tooltips: far quicker to read than widgets.
    pub(crate) fn window_places(&self) -> Vec<Rect> {
        self.surfaces().iter().map(|surface| surface.rect).collect()
    }

    /// The title of the window that has the keyboard.
    pub(crate) fn focused_title(&self) -> Option<String> {
        let display = &self.desktop.display;
        display.title(display.focused()?)
    }

    /// The red, green and blue of the screen at a point.
    pub(crate) fn pixel(&self, (x, y): Point) -> [u8; 3] {
        self.frame_buffer()
            .pixel(x.cast_unsigned(), y.cast_unsigned())
    }

    /// The whole screen, without the pointer.
    pub(crate) fn screenshot(&self) -> RgbImage {
        self.frame_buffer().picture()
    }

    /// The file in which Xvfb keeps the screen.
    fn frame_buffer(&self) -> Xwd {
        Xwd(File::open(self.desktop.folder().join("Xvfb_screen0")).expect("the frame buffer"))
    }

    /// The program's windows, oldest first.
    pub(super) fn surfaces(&self) -> Vec<Surface> {
        self.desktop.display.surfaces(self.pid())
    }
}

/// A picture in X's window dump format, with four bytes to a pixel.
struct Xwd(File);

impl Xwd {
    const HEADER_SIZE: u32 = 0;
    const WIDTH: u32 = 4;
    const HEIGHT: u32 = 5;
    const BYTES_PER_LINE: u32 = 12;
    const COLOURS: u32 = 19;

    /// The header's field number `index`.
    fn field(&self, index: u32) -> u32 {
        let mut word = [0; 4];
        self.read(index * 4, &mut word);
        u32::from_be_bytes(word)
    }

    /// Fills `bytes` with those from `offset` on.
    fn read(&self, offset: u32, bytes: &mut [u8]) {
        let read = self.0.read_exact_at(bytes, offset.into());
        read.expect("a point on the screen");
    }

    /// Where in the file the pixel at a point is.
    fn offset(&self, x: u32, y: u32) -> u32 {
        let pixels = self.field(Self::HEADER_SIZE) + self.field(Self::COLOURS) * 12;
        pixels + y * self.field(Self::BYTES_PER_LINE) + x * 4
    }

    /// The colour at a point.
    fn pixel(&self, x: u32, y: u32) -> [u8; 3] {
        let mut word = [0; 4];
        self.read(self.offset(x, y), &mut word);
        colour(word)
    }

    /// The whole picture, whose lines have no gaps between them.
    fn picture(&self) -> RgbImage {
        let (width, height) = (self.field(Self::WIDTH), self.field(Self::HEIGHT));
        let mut bytes = vec![0; (width * height * 4) as usize];
        self.read(self.offset(0, 0), &mut bytes);
        let colours = Vec::from_iter(bytes.as_chunks().0.iter().map(|&word| colour(word)));
        RgbImage::from_raw(width, height, colours.into_flattened()).expect("every pixel")
    }
}

/// The red, green and blue of a pixel as X keeps it.
fn colour(word: [u8; 4]) -> [u8; 3] {
    let [_, red, green, blue] = u32::from_ne_bytes(word).to_be_bytes();
    [red, green, blue]
}
