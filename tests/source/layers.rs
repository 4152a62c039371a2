//! Each folder of `src/` imports only from those below it, and only the libraries that suit it.

use std::path::{Component, Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{Expr, ExprLit, Lit, MetaNameValue};

use crate::files::{File, assert_none, read_all};
use crate::imports::{Import, Program, module_of};

/// Folders from the top down. Each imports only from later rows, and so not from its neighbours.
type Order = &'static [&'static [&'static str]];

/// The folders of `src/`, which are all below `main.rs`.
const FOLDERS: Order = &[
    &["cli"],
    &["shell"],
    &["paint", "battle", "maze"],
    &["widgets"],
    &["codec"],
    &["drawing"],
    &["base"],
];

/// The parts of each page, which are all below its `mod.rs`.
///
/// Paint's files are pictures, which it renders; Maze draws its menus, and so needs their words.
#[rustfmt::skip]
const PAGES: [(&str, Order); 3] = [
    ("paint",  &[&["bench", "ui"], &["messages"], &["files"], &["render"], &["model"]]),
    ("battle", &[&["bench", "ui"], &["render"], &["messages"], &["files"], &["net"], &["model"]]),
    ("maze",   &[&["bench", "ui"], &["render"], &["messages"], &["files"], &["model"]]),
];

/// The folders, and the parts of a page, that work with no display.
const WITHOUT_WIDGETS: [&str; 8] = [
    "model", "render", "messages", "files", "net", "codec", "drawing", "base",
];

/// The libraries that `gtk` re-exports. All the rest of it is taken for widgets.
const BELOW_GTK: [&str; 6] = ["cairo", "gdk", "gdk_pixbuf", "gio", "glib", "pango"];

/// What a model knows nothing of.
#[rustfmt::skip]
const NOT_FOR_MODELS: &[&str] = &[
    // The toolkit.
    "cairo", "gdk", "gdk_pixbuf", "gio", "glib", "gtk", "pango", "pangocairo",
    "crate::codec", "crate::drawing",
    // Words.
    "gettextrs", "crate::base::i18n", "crate::base::messages",
    // Sockets. An address is only a value.
    "if_addrs", "socket2", "tokio", "std::net::TcpListener", "std::net::TcpStream",
    "std::net::ToSocketAddrs", "std::net::UdpSocket",
    // Files, and the rest of the system.
    "rustix", "tempfile", "xattr", "std::env", "std::fs", "std::os", "std::process",
    "crate::base::environment", "crate::base::profile", "crate::base::settings",
    "crate::base::storage",
];

/// Where a path is among the layers.
#[derive(Clone, Copy)]
struct Place<'a> {
    /// The folder of `src/`; `None` in `main.rs` and in other crates.
    folder: Option<&'a str>,
    /// The file or folder within that; `None` in its `mod.rs`.
    part: Option<&'a str>,
}

impl<'a> Place<'a> {
    /// The place of the absolute `path`.
    fn of(path: &'a [String]) -> Self {
        let segment = |index| {
            path.get(index)
                .filter(|_| path[0] == "crate")
                .map(String::as_str)
        };
        Self {
            folder: segment(1),
            part: segment(2),
        }
    }

    /// The order of the parts, if this is in a page.
    fn page_order(self) -> Option<Order> {
        let page = PAGES.iter().find(|(page, _)| self.folder == Some(page));
        page.map(|&(_, order)| order)
    }

    /// What decides the libraries that it may use: the part of a page, or else the folder.
    fn layer(self) -> Option<&'a str> {
        self.page_order().map_or(self.folder, |_| self.part)
    }
}

/// The row of `name` in `order`. What is in none, such as the parent's own items, is above all.
fn row(order: Order, name: Option<&str>) -> Option<usize> {
    order
        .iter()
        .position(|row| name.is_some_and(|name| row.contains(&name)))
}

/// Whether `order` lets `from` import from `to`.
fn allows(order: Order, from: Option<&str>, to: Option<&str>) -> bool {
    from.is_none() || from == to || row(order, from) < row(order, to)
}

/// Whether `path` names `item` or something in it, or is a glob that brings it in.
fn reaches(path: &[String], item: &str) -> bool {
    let path = path.join("::");
    match path.strip_suffix('*') {
        Some(parent) if item.starts_with(parent) => true,
        _ => path == item || path.starts_with(&format!("{item}::")),
    }
}

/// Whether `path` leads to GTK's widgets, or to ours.
fn is_widget(path: &[String]) -> bool {
    let is_below_gtk = path
        .get(1)
        .is_some_and(|it| BELOW_GTK.contains(&it.as_str()));
    reaches(path, "crate::widgets") || (path[0] == "gtk" && !is_below_gtk)
}

/// The rule that `import` breaks by leading to `path`, if any.
fn broken_rule(import: &Import<'_>, path: &[String]) -> Option<&'static str> {
    let (from, to) = (Place::of(import.from), Place::of(path));
    if path[0] == "crate" && !allows(FOLDERS, from.folder, to.folder) {
        return Some("a folder imports only from those below it");
    }
    if from.folder == Some("shell") && from.part != Some("pages") && to.page_order().is_some() {
        return Some("in the shell, only pages.rs names a page");
    }
    // Any test may read samples, and take its page's own way to a file or a server.
    let is_test_input =
        import.is_test && (reaches(path, "std::fs") || matches!(to.layer(), Some("files" | "net")));
    if is_test_input {
        return None;
    }
    if from.folder == to.folder
        && from
            .page_order()
            .is_some_and(|order| !allows(order, from.part, to.part))
    {
        return Some("a part of a page imports only from those below it");
    }
    let layer = from.layer()?;
    if layer == "model" && NOT_FOR_MODELS.iter().any(|item| reaches(path, item)) {
        return Some("a model knows nothing of the toolkit, words, files or sockets");
    }
    (WITHOUT_WIDGETS.contains(&layer) && is_widget(path)).then_some("this layer uses no widgets")
}

/// The imports in `files` that break a rule, each with that rule.
fn forbidden_imports(files: &[File]) -> Vec<String> {
    let fault = |import: &Import<'_>| {
        let paths = [&import.written, &import.defined];
        let rule = paths
            .into_iter()
            .find_map(|path| broken_rule(import, path))?;
        Some(format!("{import}: {rule}"))
    };
    Program::new(files)
        .imports()
        .iter()
        .filter_map(fault)
        .collect()
}

/// A fault if `file` is in a folder, or a part of a page, that has no place in the order.
fn unknown_folder(file: &File) -> Option<String> {
    let module = module_of(&file.path);
    let place = Place::of(&module);
    let (order, name) = match place.page_order() {
        Some(order) => (order, place.part?),
        None => (FOLDERS, place.folder?),
    };
    let path = file.path.display();
    row(order, Some(name)).is_none().then(|| {
        format!(
            "{path}: `{name}` has no place among the layers in {}",
            file!()
        )
    })
}

/// Gathers the values of `#[path]` attributes.
struct PathAttributes(Vec<String>);

impl Visit<'_> for PathAttributes {
    fn visit_meta_name_value(&mut self, meta: &MetaNameValue) {
        if meta.path.is_ident("path")
            && let Expr::Lit(ExprLit {
                lit: Lit::Str(value),
                ..
            }) = &meta.value
        {
            self.0.push(value.value());
        }
        visit::visit_meta_name_value(self, meta);
    }
}

/// `path` with each `..` taken out, together with the name before it.
fn normalize(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for component in path.components() {
        if component == Component::ParentDir {
            normal.pop();
        } else {
            normal.push(component);
        }
    }
    normal
}

/// The `#[path]` attributes of `file` that lead into `src/`, where they would get round the layers.
fn paths_into_src(file: &File) -> Vec<String> {
    let mut attributes = PathAttributes(Vec::new());
    attributes.visit_file(&file.syntax());
    let (path, values) = (file.path.display(), attributes.0.into_iter());
    values
        .filter(|value| normalize(&file.path.with_file_name(value)).starts_with("src"))
        .map(|value| format!("{path}: #[path = {value:?}] leads into src/"))
        .collect()
}

/// The forbidden imports of a program with `code` in the file of `module`.
fn faults_of(module: &str, code: &str) -> Vec<String> {
    forbidden_imports(&[File::made_up(&format!("src/{module}.rs"), code)])
}

#[test]
fn no_layer_uses_one_above_or_beside_it() {
    let files = read_all("src", "rs");
    for folder in FOLDERS.concat() {
        let folder = Path::new("src").join(folder);
        assert!(
            files.iter().any(|file| file.path.starts_with(&folder)),
            "{folder:?}"
        );
    }
    assert_none(forbidden_imports(&files));
}

#[test]
fn every_folder_has_a_place_among_the_layers() {
    assert_none(read_all("src", "rs").iter().filter_map(unknown_folder));
}

#[test]
fn no_path_attribute_leads_into_src() {
    let roots = ["build.rs", "src", "tests", "benches", "examples"];
    let files = roots.into_iter().flat_map(|root| read_all(root, "rs"));
    assert_none(files.flat_map(|file| paths_into_src(&file)));
}

#[test]
#[rustfmt::skip]
fn every_spelling_of_a_forbidden_import_is_caught() {
    for (module, code, caught) in [
        ("maze/model/a", "fn f() { log!(gtk::init()) }", "gtk::init"),
        ("maze/model/a", "#[derive(glib::Boxed)] struct A;", "glib::Boxed"),
        ("maze/model/a", "use crate::{maze::model::b, battle::{c}};", "crate::battle::c"),
        ("maze/model/a", "use crate::*;", "crate::*"),
        ("maze/model/a", "use crate::base::*;", "crate::base::*"),
        ("maze/model/a", "use super::super::super::base::i18n;", "crate::base::i18n"),
        ("maze/model/a", "use super::{b, super::messages};", "crate::maze::messages"),
        ("maze/model/a", "use std::net as n; type A = n::TcpStream;", "std::net::TcpStream"),
        ("maze/model/mod", "use super::render;", "crate::maze::render"),
        ("maze/messages/a", "use crate::maze::{model, ui};", "crate::maze::ui"),
    ] {
        let faults = faults_of(module, code);
        assert!(faults.len() == 1 && faults[0].contains(&format!("`{caught}`")), "{faults:?}");
    }
}

#[test]
fn a_re_export_hides_nothing() {
    let faults = forbidden_imports(&[
        File::made_up("src/base/mod.rs", "pub use std::fs::read;"),
        File::made_up("src/maze/model/a.rs", "use crate::base::read;"),
    ]);
    let import = "src/maze/model/a.rs:1: `crate::base::read` (which is `std::fs::read`): ";
    assert!(
        faults.len() == 1 && faults[0].starts_with(import),
        "{faults:?}"
    );
}

#[test]
fn each_rule_is_held() {
    for (module, path) in [
        ("shell/a", "crate::cli"),
        ("shell/a", "crate::paint::ui"),
        ("paint/ui/a", "crate::shell"),
        ("paint/ui/a", "crate::maze::model"),
        ("widgets/a", "crate::battle"),
        ("codec/a", "crate::widgets"),
        ("drawing/a", "crate::codec"),
        ("base/a", "crate::drawing"),
        ("maze/bench/a", "crate::maze::ui"),
        ("maze/files/a", "crate::maze::messages"),
        ("paint/render/a", "crate::paint::files"),
        ("battle/model/a", "crate::battle::net"),
        ("battle/model/a", "tokio::time"),
        ("maze/model/a", "std::env"),
        ("maze/model/a", "std::fs"),
        ("maze/model/a", "crate::base::storage"),
        ("paint/model/a", "cairo::Context"),
        ("paint/render/a", "gtk::Label"),
        ("paint/messages", "gtk::prelude::*"),
        ("battle/net/a", "crate::widgets::dialogs"),
        ("base/a", "gtk::Settings"),
    ] {
        let faults = faults_of(module, &format!("use {path};"));
        assert_eq!(faults.len(), 1, "{module} uses {path}");
    }
    let test_code = "#[cfg(test)] mod tests { use {crate::battle::net, gtk::glib}; }";
    assert_eq!(faults_of("maze/model/a", test_code).len(), 2);
}

#[test]
#[rustfmt::skip]
fn what_the_rules_allow_is_let_through() {
    for (module, code) in [
        ("main", "use crate::cli;"),
        ("shell/pages", "use crate::{battle, maze, paint};"),
        ("maze/mod", "pub use self::ui::MazePage;"),
        ("maze/model/mod", "mod tests { use super::*; }"),
        ("maze/model/a", "use super::paint; // gtk::init()"),
        ("maze/model/a", "use {crate::base::dice, std::net::SocketAddr};"),
        ("maze/model/a", "#[cfg(test)] mod tests { use {crate::maze::files, std::fs}; }"),
        ("paint/render/a", "use {cairo::Context, gtk::gdk_pixbuf::Pixbuf};"),
    ] {
        assert_none(faults_of(module, code));
    }
}

#[test]
fn a_folder_with_no_place_is_caught() {
    for path in [
        "src/chess/mod.rs",
        "src/util.rs",
        "src/maze/util.rs",
        "src/maze/net/a.rs",
    ] {
        assert!(unknown_folder(&File::made_up(path, "")).is_some(), "{path}");
    }
}

#[test]
fn a_path_attribute_is_caught_only_if_it_leads_into_src() {
    for (path, value, count) in [
        ("benches/a.rs", "../src/maze/mod.rs", 1),
        ("src/maze/a.rs", "b.rs", 1),
        ("benches/a.rs", "../tests/support/mod.rs", 0),
    ] {
        let file = File::made_up(path, &format!("#[path = {value:?}] mod m;"));
        assert_eq!(paths_into_src(&file).len(), count, "{value}");
    }
}
