//! Puts a binary that no package installed into the user's desktop menu, and takes it out.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::SystemTime;
use std::{fs, io};

use gtk::glib;

use crate::base::{environment, storage};

const ENTRY: &str = include_str!("../../data/io.github.recreio.Recreio.desktop");
const MIME_TYPES: &str = include_str!("../../data/io.github.recreio.Recreio.mime.xml");
const ICON: &str =
    include_str!("../../resources/shell/icons/scalable/apps/io.github.recreio.Recreio.svg");

// Where those go, in the user's data folder.
const ENTRY_PATH: &str = "applications/io.github.recreio.Recreio.desktop";
const MIME_TYPES_PATH: &str = "mime/packages/io.github.recreio.Recreio.xml";
const ICON_PATH: &str = "icons/hicolor/scalable/apps/io.github.recreio.Recreio.svg";

/// A file that could not be written or removed.
pub(crate) struct FileError {
    pub(crate) path: PathBuf,
    pub(crate) cause: io::Error,
}

/// Adds a menu entry that starts `program`, with its icon and the type of its drawings.
pub(crate) fn install(program: &str) -> Result<(), FileError> {
    let entry = entry_for(program).map_err(|cause| FileError {
        path: ENTRY_PATH.into(),
        cause: io::Error::other(cause),
    })?;
    // The entry goes last, so the menu never shows it without its icon.
    let files = [
        (ICON_PATH, ICON),
        (MIME_TYPES_PATH, MIME_TYPES),
        (ENTRY_PATH, &entry),
    ];
    let data = glib::user_data_dir();
    for (path, text) in files {
        let path = data.join(path);
        storage::write_creating_folders(&path, text.as_bytes())
            .map_err(|cause| FileError { path, cause })?;
    }
    refresh_caches(&data);
    Ok(())
}

/// Removes what [`install`] added, if it is there. Drawings, progress and settings stay.
pub(crate) fn remove() -> Result<(), FileError> {
    let data = glib::user_data_dir();
    for path in [ENTRY_PATH, MIME_TYPES_PATH, ICON_PATH].map(|path| data.join(path)) {
        match fs::remove_file(&path) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
                return Err(FileError { path, cause });
            }
            _ => {}
        }
    }
    refresh_caches(&data);
    Ok(())
}

/// Has the desktop notice a change in `data`. The menu works without this, so failures pass.
fn refresh_caches(data: &Path) {
    for (tool, folder) in [
        ("update-mime-database", "mime"),
        ("update-desktop-database", "applications"),
    ] {
        let mut command = Command::new(tool);
        for (name, value) in environment::originals() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        let _ = command
            .arg(data.join(folder))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status();
    }
    // An icon cache is passed over once it is older than its theme's folder.
    let theme = fs::File::open(data.join("icons/hicolor"));
    let _ = theme.and_then(|folder| folder.set_modified(SystemTime::now()));
}

/// The package's menu entry, made to start `program`.
fn entry_for(program: &str) -> Result<String, glib::Error> {
    let mut command = quoted(program);
    // Desktops look the program up before they undo `%%`, and the standard bars `=` from it.
    if program.contains(['%', '=']) {
        command = format!("sh -c {} {command}", quoted(r#"exec "$0" "$@""#));
    }
    let entry = glib::KeyFile::new();
    entry.load_from_data(ENTRY, glib::KeyFileFlags::KEEP_TRANSLATIONS)?;
    let group = glib::KEY_FILE_DESKTOP_GROUP;
    entry.set_string(group, "TryExec", program);
    // Each action of the entry has a group, and a command, of its own.
    for group in entry.groups() {
        let line = entry.string(&group, "Exec")?;
        entry.set_string(&group, "Exec", &line.replacen("recreio", &command, 1));
    }
    Ok(entry.to_data().into())
}

/// `argument` as one word of an `Exec` line.
///
/// GLib's `shell_quote` writes single quotes, and the standard for entries knows only double ones.
fn quoted(argument: &str) -> String {
    let mut word = argument.replace('%', "%%");
    for mark in ["\\", "\"", "`", "$"] {
        word = word.replace(mark, &format!("\\{mark}"));
    }
    format!("\"{word}\"")
}
