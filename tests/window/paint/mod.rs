//! Paint, used with real clicks, drags and keys.

#![allow(clippy::unwrap_used)]

mod access;
mod child;
mod drawing;
mod family;
mod files;
mod geometry;
mod haste;
mod heavy;
mod jobs;
mod losses;
mod originals;
mod pictures;
mod text;
mod view;

use std::cell::Cell;
use std::fs;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::process::Command;

use gtk::gdk_pixbuf::{Colorspace, Pixbuf};
use image::RgbImage;

use crate::support::{App, Desktop, Point, Rect, Role};

const BLACK: [u8; 3] = [0, 0, 0];
const WHITE: [u8; 3] = [255, 255, 255];
const RED: [u8; 3] = [0xe0, 0x1b, 0x24];
const GREEN: [u8; 3] = [0x1f, 0x9d, 0x47];
const BLUE: [u8; 3] = [0x1c, 0x71, 0xd8];
const YELLOW: [u8; 3] = [0xff, 0xd5, 0x00];

/// The colours of the test photo's upper and lower halves, once it is upright.
const SKY: [u8; 3] = [90, 160, 230];
const GRASS: [u8; 3] = [60, 150, 60];

/// The window on the Paint page, in Portuguese, driven in the page's own coordinates.
struct Paint {
    app: App,
    home: PathBuf,
    /// The canvas on the screen, and the size of the page that is fitted in it.
    layout: Cell<(Rect, (i32, i32))>,
}

impl Deref for Paint {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

impl Paint {
    /// The window with a blank page.
    fn blank(desktop: &Desktop) -> Self {
        Self::of(desktop, desktop.launch(&[]), (960, 520))
    }

    /// The window on the file called `name`, whose page has `size`.
    fn opening(desktop: &Desktop, name: &str, size: (i32, i32)) -> Self {
        let app = desktop.launch(&[name]);
        app.wait_until("the file is open", || app.title().starts_with(name));
        Self::of(desktop, app, size)
    }

    /// `app`, once it shows a page of `size`.
    fn of(desktop: &Desktop, app: App, size: (i32, i32)) -> Self {
        let paint = Self::on(desktop, app, size);
        paint.expect_page(size);
        paint
    }

    /// `app`, taking its page to be of `size`.
    fn on(desktop: &Desktop, app: App, size: (i32, i32)) -> Self {
        let canvas = app.find(Role::Any, "Área de desenho").rect;
        Self {
            app,
            home: desktop.home(),
            layout: Cell::new((canvas, size)),
        }
    }

    /// Waits for a page of `size`, and takes its coordinates from now on.
    fn expect_page(&self, size: (i32, i32)) {
        self.wait_for_text(&format!("Página {} × {}", size.0, size.1));
        self.take_page(size);
    }

    /// Takes the coordinates of a page of `size` from now on.
    fn take_page(&self, size: (i32, i32)) {
        self.layout
            .set((self.find(Role::Any, "Área de desenho").rect, size));
    }

    /// Where the page's point is on the screen.
    fn at(&self, (x, y): Point) -> Point {
        let (canvas, (width, height)) = self.layout.get();
        let fit = |room: i32, side: i32| f64::from(room - 20) / f64::from(side);
        let zoom = fit(canvas.width, width)
            .min(fit(canvas.height, height))
            .min(1.0);
        let place = |room: i32, side: i32, along: i32| {
            (((f64::from(room) - f64::from(side) * zoom) / 2.0).round() + f64::from(along) * zoom)
                as i32
        };
        canvas.at(
            place(canvas.width, width, x),
            place(canvas.height, height, y),
        )
    }

    /// Clicks the button called `name`.
    fn press(&self, name: &str) {
        self.click(Role::Button, name);
    }

    /// Clicks each of the page's `points`.
    fn clicks(&self, points: &[Point]) {
        points
            .iter()
            .for_each(|&point| self.click_at(self.at(point)));
    }

    /// Drags through the page's `points`.
    fn stroke(&self, points: &[Point]) {
        self.drag(
            &points
                .iter()
                .map(|&point| self.at(point))
                .collect::<Vec<_>>(),
        );
    }

    /// Waits until the screen shows `colour` at the page's `point`.
    #[track_caller]
    fn expect(&self, point: Point, colour: [u8; 3]) {
        self.wait_until(&format!("{point:?} is {colour:?}"), || {
            is_near(self.pixel(self.at(point)), colour)
        });
    }

    /// Waits until the title says whether there is unsaved work.
    #[track_caller]
    fn expect_unsaved(&self, is_unsaved: bool) {
        self.wait_until("the title tells of unsaved work", || {
            self.title().starts_with('•') == is_unsaved
        });
    }

    /// Fills in a dialog of the Transformações menu, and applies it.
    fn transform(&self, item: &str, fields: &[(&str, &str)]) {
        self.menu(&["Transformações", item]);
        fields.iter().for_each(|(name, text)| self.fill(name, text));
        self.key("Return");
        self.wait_for_no_text("Aplicar");
    }

    /// Types a text at the page's `point`; the Text tool must be in hand.
    fn write(&self, point: Point, words: &str) {
        self.clicks(&[point]);
        self.wait_for_text("Pronto");
        self.type_text(words);
        self.wait_for_text(words);
        self.key("Return");
        self.wait_for_no_text("Pronto");
    }

    /// Saves as `name` in the home folder, and gives the file's path.
    fn save_as(&self, name: &str) -> PathBuf {
        self.menu(&["Arquivo", "Salvar como…"]);
        self.choose_file(&self.home.join(name));
        if name.ends_with(".jpg") {
            self.press("Alta (92)");
        }
        self.wait_for_text(&format!("“{name}” foi"));
        self.home.join(name)
    }

    /// Waits until `count` copies of unsaved work are on the disk, each holding `part`.
    fn expect_backups(&self, count: usize, part: &str) {
        self.wait_until("the safety copies are as expected", || {
            let folders = fs::read_dir(self.home.join(".local/share/recreio/recovery"))
                .into_iter()
                .flatten();
            let copies = folders.filter_map(|folder| {
                fs::read_to_string(folder.ok()?.path().join("drawing.json")).ok()
            });
            copies.filter(|copy| copy.contains(part)).count() == count
        });
    }
}

/// Whether two colours are alike, allowing for JPEG.
fn is_near(seen: [u8; 3], expected: [u8; 3]) -> bool {
    seen.into_iter()
        .zip(expected)
        .all(|(a, b)| a.abs_diff(b) <= 24)
}

/// The picture in the file at `path`, read by other code than Recreio's.
fn picture(path: &Path) -> RgbImage {
    let pixbuf = Pixbuf::from_file(path).unwrap();
    let (bytes, channels) = (pixbuf.read_pixel_bytes(), pixbuf.n_channels() as usize);
    let rows = bytes.chunks(pixbuf.rowstride() as usize);
    let (width, height) = (pixbuf.width() as usize, pixbuf.height() as u32);
    let mut data = Vec::new();
    for row in rows {
        match channels {
            3 => data.extend_from_slice(&row[..width * 3]),
            _ => data.extend(
                row.chunks(channels)
                    .take(width)
                    .flat_map(|pixel| &pixel[..3]),
            ),
        }
    }
    RgbImage::from_raw(width as u32, height, data).unwrap()
}

/// The page of the PDF at `path`, as Poppler draws it at `dpi`.
fn page_of_pdf(path: &Path, dpi: u32) -> RgbImage {
    let page = path.with_extension("page");
    let read = Command::new("pdftoppm")
        .args(["-png", "-r", &dpi.to_string(), "-singlefile"])
        .args([path, &page])
        .status();
    assert!(read.unwrap().success());
    picture(&page.with_extension("page.png"))
}

/// The words that Poppler finds in the PDF at `path`.
fn words_of_pdf(path: &Path) -> String {
    let words = Command::new("pdftotext")
        .arg(path)
        .arg("-")
        .output()
        .unwrap()
        .stdout;
    Vec::from_iter(String::from_utf8(words).unwrap().split_whitespace()).join(" ")
}

/// The box around the pixels of `picture` that are `colour`: left, top, and past the right and the bottom.
fn box_of(picture: &RgbImage, colour: [u8; 3]) -> [u32; 4] {
    let places = picture
        .enumerate_pixels()
        .filter(|(.., pixel)| is_near(pixel.0, colour));
    places.fold(
        [u32::MAX, u32::MAX, 0, 0],
        |[left, top, right, bottom], (x, y, _)| {
            [left.min(x), top.min(y), right.max(x + 1), bottom.max(y + 1)]
        },
    )
}

/// Writes a white picture of `size` called `name`, with a square of 100 pixels of each colour at its corner.
fn write_squares(desktop: &Desktop, name: &str, size: (i32, i32), squares: &[(Point, [u8; 3])]) {
    let picture = RgbImage::from_fn(size.0 as u32, size.1 as u32, |x, y| {
        let is_in = |start: i32, at: u32| (start..start + 100).contains(&at.cast_signed());
        let square = squares
            .iter()
            .find(|((left, top), _)| is_in(*left, x) && is_in(*top, y));
        square.map_or(WHITE, |square| square.1).into()
    });
    picture.save(desktop.home().join(name)).unwrap();
}

/// Fails unless `picture` has each colour at its point.
#[track_caller]
fn assert_colours(picture: &RgbImage, expected: &[(Point, [u8; 3])]) {
    for &((x, y), colour) in expected {
        let seen = picture.get_pixel(x as u32, y as u32).0;
        assert!(
            is_near(seen, colour),
            "({x}, {y}) is {seen:?}, not {colour:?}"
        );
    }
}

/// Writes `foto.jpg` as a phone held upright does: 6000×4000, lying on its side, with a note to
/// turn it. At its middle is a black square of 8 pixels, which only the full detail shows sharp.
fn write_photo(desktop: &Desktop) {
    let photo = Pixbuf::new(Colorspace::Rgb, false, 8, 6000, 4000).unwrap();
    let rgba = |[red, green, blue]: [u8; 3]| u32::from_be_bytes([red, green, blue, 255]);
    photo.fill(rgba(GRASS));
    photo.new_subpixbuf(0, 0, 3200, 4000).fill(rgba(SKY));
    photo.new_subpixbuf(2996, 1996, 8, 8).fill(rgba(BLACK));
    let jpeg = photo.save_to_bufferv("jpeg", &[("quality", "95")]).unwrap();
    let exif =
        b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    fs::write(
        desktop.home().join("foto.jpg"),
        [&jpeg[..2], exif, &jpeg[2..]].concat(),
    )
    .unwrap();
}
