//! Compiles the resources and the translations, which the binary embeds.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Writes `recreio.gresource` and the `.mo` catalogues into Cargo's output folder.
fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    compile_resources(&out)?;
    compile_translations(&out)
}

/// Bundles every file under `resources/`, so a new file needs no listing.
fn compile_resources(out: &Path) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=resources");
    let root = Path::new("resources");
    let mut list = String::from(r#"<gresources><gresource prefix="/io/github/recreio/Recreio">"#);
    for file in files_under(root)? {
        let path = file.strip_prefix(root)?;
        // All icons share one folder, as each further one that GTK searches slows the start.
        let in_folder = PathBuf::from_iter(path.components().skip(1));
        let alias = if in_folder.starts_with("icons") {
            &in_folder
        } else {
            path
        };
        list += &format!(
            r#"<file alias="{}">{}</file>"#,
            alias.display(),
            path.display()
        );
    }
    list += "</gresource></gresources>";

    // Cargo watches the list, so rewriting it unchanged would rebuild for ever.
    let path = out.join("recreio.gresource.xml");
    if fs::read_to_string(&path).ok().as_ref() != Some(&list) {
        fs::write(&path, list)?;
    }
    glib_build_tools::compile_resources(&[root], &path.to_string_lossy(), "recreio.gresource");
    Ok(())
}

/// Compiles each catalogue in `po/`, with no need for `msgfmt`.
fn compile_translations(out: &Path) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=po");
    for file in files_under(Path::new("po"))? {
        if file.extension().is_some_and(|extension| extension == "po") {
            let compiled = out.join(file.strip_prefix("po")?).with_extension("mo");
            polib::mo_file::write(&polib::po_file::parse(&file)?, &compiled)?;
        }
    }
    Ok(())
}

/// Every file in `folder` and its subfolders, sorted.
fn files_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_under(&path)?);
        } else {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}
