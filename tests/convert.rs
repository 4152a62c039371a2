//! What `recreio convert` keeps and opens, judged by other programs and as another user.

// A failure in a helper is the test's failure.
#![allow(clippy::unwrap_used)]

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use image::RgbImage;
use rand::{Rng, SeedableRng};
use tempfile::{TempDir, tempdir};

/// Who runs Recreio when root runs the tests, since root is refused nothing.
const PUPIL: u32 = 2001;

/// An ACL that also lets user 2002 read and write, as the kernel stores it.
const ACL: &[u8] = b"\x02\0\0\0\x01\0\x06\0\xff\xff\xff\xff\x02\0\x06\0\xd2\x07\0\0\x04\0\x04\0\xff\xff\xff\xff\x10\0\x06\0\xff\xff\xff\xff\x20\0\0\0\xff\xff\xff\xff";

/// A home folder that holds the sample pictures.
struct Home(TempDir);

impl Home {
    /// A new one.
    fn new() -> Self {
        let home = Self(tempdir().unwrap());
        for sample in fs::read_dir("tests/samples/pictures").unwrap().flatten() {
            fs::write(
                home.0.path().join(sample.file_name()),
                fs::read(sample.path()).unwrap(),
            )
            .unwrap();
        }
        home
    }

    /// Where the file called `name` is in it.
    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `program`, to be run in it on the space-separated `arguments`.
    fn command(&self, program: impl AsRef<Path>, arguments: &str) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .args(arguments.split(' '))
            .current_dir(&self.0)
            .env_clear()
            .env("RECREIO_DISCOVERY", "loopback");
        command.envs([("HOME", self.0.path()), ("TMPDIR", self.0.path())]);
        command
    }

    /// The command that converts `files`.
    fn convert(&self, files: &str) -> Command {
        self.command(env!("CARGO_BIN_EXE_recreio"), &format!("convert {files}"))
    }

    /// Like [`Self::convert`], on a system with no gdk-pixbuf loaders.
    fn convert_without_loaders(&self, files: &str) -> Command {
        fs::write(self.path("loaders"), "").unwrap();
        let mut command = self.convert(files);
        command.env("GDK_PIXBUF_MODULE_FILE", self.path("loaders"));
        command
    }

    /// Like [`Self::convert`], as someone other than root.
    fn convert_as_user(&self, files: &str) -> Command {
        if !self.is_roots() {
            return self.convert(files);
        }
        // The build folder may be closed to others.
        run(self
            .command("cp", "-t .")
            .arg(env!("CARGO_BIN_EXE_recreio")))
        .unwrap();
        set_mode(self.0.path(), 0o777);
        let mut command = self.command(self.path("recreio"), &format!("convert {files}"));
        command.uid(PUPIL).gid(PUPIL);
        command
    }

    /// Whether root runs the tests.
    fn is_roots(&self) -> bool {
        self.0.path().metadata().unwrap().uid() == 0
    }

    /// A file called `name` that holds no picture yet, with `mode`.
    fn old_file(&self, name: &str, mode: u32) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, "old").unwrap();
        set_mode(&path, mode);
        path
    }
}

/// What `command` printed, or else its complaint.
fn run(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    if output.status.success() && stderr.is_empty() {
        Ok(stdout)
    } else {
        Err(stderr)
    }
}

/// Sets the permissions of `path`.
fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

/// Whether the file at `path` is a sample picture by now.
fn is_saved(path: &Path) -> bool {
    image::image_dimensions(path).is_ok_and(|size| size == (64, 48))
}

/// All that decides who can open the file at `path`.
fn access(path: &Path) -> (u32, u32, u32, Option<Vec<u8>>) {
    let file = path.metadata().unwrap();
    (
        file.uid(),
        file.gid(),
        file.mode(),
        xattr::get(path, "system.posix_acl_access").unwrap(),
    )
}

#[test]
fn webp_tiff_and_gif_open_with_no_loader() {
    let home = Home::new();
    for name in [
        "webp-lossy.webp",
        "tiff-fax3.tif",
        "tiff-jpeg.tif",
        "gif-animated.gif",
    ] {
        run(&mut home.convert_without_loaders(&format!("{name} {name}.png"))).unwrap();
        assert!(is_saved(&home.path(&format!("{name}.png"))));
    }
}

#[test]
fn heic_and_avif_name_their_package_and_a_drawing_of_them_needs_none() {
    let home = Home::new();
    for (name, package) in [
        ("phone.heic", "heif-gdk-pixbuf"),
        ("web.avif", "libavif-gdk-pixbuf"),
    ] {
        let complaint =
            run(&mut home.convert_without_loaders(&format!("{name} a.png"))).unwrap_err();
        assert!(complaint.contains(package), "{complaint}");
        assert!(fs::read_to_string("Cargo.toml").unwrap().contains(package));

        run(&mut home.convert(&format!("{name} a.recreio"))).unwrap();
        run(&mut home.convert(&format!("{name} a.png"))).unwrap();
        run(&mut home.convert_without_loaders("a.recreio b.png")).unwrap();
        assert!(fs::read(home.path("a.png")).unwrap() == fs::read(home.path("b.png")).unwrap());
    }
}

#[test]
fn a_damaged_tiff_is_refused_in_one_line() {
    let home = Home::new();
    let mut tiff = fs::read(home.path("tiff-lzw.tif")).unwrap();
    tiff[10..60].fill(0xFF);
    fs::write(home.path("bad.tif"), tiff).unwrap();
    let complaint = run(&mut home.convert("bad.tif a.png")).unwrap_err();
    assert_eq!(complaint, "recreio: bad.tif: The picture is damaged.\n");
}

#[test]
fn a_scan_is_true_to_size_and_dated_as_pdf_and_svg() {
    let home = Home::new();
    let mut encoder = png::Encoder::new(fs::File::create(home.path("scan.png")).unwrap(), 508, 254);
    let (xppu, yppu, unit) = (10_000, 5_000, png::Unit::Meter);
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu, yppu, unit }));
    encoder
        .add_text_chunk("Creation Time".into(), "2019:05:04 10:20:30".into())
        .unwrap();
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&vec![0; 508 * 254])
        .unwrap();

    run(&mut home.convert("scan.png scan.pdf")).unwrap();
    let pdf = run(&mut home.command("pdfinfo", "-isodates scan.pdf")).unwrap();
    assert!(
        pdf.contains(" 144 x 144 pts") && pdf.contains("2019-05-04T10:20:30"),
        "{pdf}"
    );
    run(&mut home.convert("scan.png scan.svg")).unwrap();
    assert!(
        fs::read_to_string(home.path("scan.svg"))
            .unwrap()
            .contains("2019-05-04T10:20:30")
    );
    run(&mut home.command("rsvg-convert", "-d 100 -p 100 -o seen.png scan.svg")).unwrap();
    let seen = image::open(home.path("seen.png")).unwrap().into_rgba8();
    assert!(seen.width().abs_diff(200) <= 1 && seen.height().abs_diff(200) <= 1);
    assert_eq!(seen.get_pixel(197, 197).0, [0, 0, 0, 255]);
}

#[test]
fn the_svg_of_a_large_picture_opens_in_librsvg_with_no_seams() {
    let home = Home::new();
    let mut noise = RgbImage::new(2400, 1600);
    rand_chacha::ChaCha8Rng::seed_from_u64(1).fill(&mut *noise);
    noise.save(home.path("noise.bmp")).unwrap();
    run(&mut home.convert("noise.bmp noise.svg")).unwrap();
    assert!(home.path("noise.svg").metadata().unwrap().len() > 12_000_000);
    run(&mut home.command("rsvg-convert", "-w 333 -o seen.png noise.svg")).unwrap();
    let seen = image::open(home.path("seen.png")).unwrap().into_rgba8();
    let inside = (2..330).flat_map(|x| (2..219).map(move |y| (x, y)));
    assert!(
        inside
            .map(|(x, y)| seen.get_pixel(x, y))
            .all(|pixel| pixel[3] == 255)
    );
}

#[test]
fn a_save_keeps_the_owner_group_acl_and_attributes() {
    let home = Home::new();
    let path = home.old_file("class.png", 0o640);
    if home.is_roots() {
        chown(&path, Some(PUPIL), Some(3000)).unwrap();
    }
    // Not every file system has these two.
    let _ = xattr::set(&path, "system.posix_acl_access", ACL);
    let note = xattr::set(&path, "user.note", b"5A")
        .map(|()| b"5A".to_vec())
        .ok();
    let before = access(&path);
    run(&mut home.convert("tiff-lzw.tif class.png")).unwrap();
    assert!(is_saved(&path));
    assert_eq!(
        (access(&path), xattr::get(&path, "user.note").ok().flatten()),
        (before, note)
    );
}

#[test]
fn a_save_does_not_open_a_file_to_those_whom_its_folder_lets_into_new_ones() {
    let home = Home::new();
    let path = home.old_file("shared/diary.png", 0o660);
    let _ = xattr::set(home.path("shared"), "system.posix_acl_default", ACL);
    let before = access(&path);
    run(&mut home.convert("tiff-lzw.tif shared/diary.png")).unwrap();
    assert_eq!(access(&path), before);
}

#[test]
fn every_name_of_a_file_shows_what_was_saved() {
    let home = Home::new();
    fs::hard_link(home.old_file("a.png", 0o644), home.path("b.png")).unwrap();
    run(&mut home.convert("tiff-lzw.tif a.png")).unwrap();
    assert!(is_saved(&home.path("b.png")));
    assert_eq!(
        fs::read_dir(home.path(".local/share/recreio"))
            .unwrap()
            .count(),
        0
    );
}

#[test]
fn anyone_who_may_write_a_file_saves_it_whatever_its_folder_and_owner() {
    let home = Home::new();
    for folder_mode in [0o555, 0o777, 0o1777] {
        let path = home.old_file("class/a.png", 0o666);
        set_mode(&home.path("class"), folder_mode);
        let before = access(&path);
        let outcome = run(&mut home.convert_as_user("tiff-lzw.tif class/a.png"));
        set_mode(&home.path("class"), 0o755);
        assert_eq!((outcome, access(&path)), (Ok(String::new()), before));
        assert!(is_saved(&path));
        assert_eq!(fs::read_dir(home.path("class")).unwrap().count(), 1);
    }
}

#[test]
fn a_read_only_file_is_refused_even_in_a_folder_that_is_not() {
    let home = Home::new();
    let path = home.old_file("a.png", 0o444);
    let complaint = run(&mut home.convert_as_user("tiff-lzw.tif a.png")).unwrap_err();
    assert!(complaint.contains("permission"), "{complaint}");
    assert_eq!(fs::read(path).unwrap(), b"old");
}

#[test]
fn a_file_on_a_server_stays_the_same_file_there() {
    let home = Home::new();
    let path = home.old_file("gvfs/drive/a.png", 0o644);
    // Holding it open keeps its number from going to a new file.
    let before = fs::File::open(&path).unwrap();
    let mut convert = home.convert("tiff-lzw.tif gvfs/drive/a.png");
    run(convert.env("XDG_RUNTIME_DIR", home.0.path().canonicalize().unwrap())).unwrap();
    assert!(is_saved(&path));
    assert_eq!(
        path.metadata().unwrap().ino(),
        before.metadata().unwrap().ino()
    );
}
