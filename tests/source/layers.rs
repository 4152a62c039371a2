//! Each layer uses only those below it.

use std::collections::BTreeSet;

use proc_macro2::{TokenStream, TokenTree};

use crate::files::{File, assert_none, is, read_all, split_at_commas};

const CORES: [&str; 3] = ["paint", "battle", "maze"];
/// `*` stands for importing all of the crate's modules at once.
const FRONT_ENDS: [&str; 3] = ["ui", "cli", "*"];
const ABOVE_THE_CORES: [&str; 5] = ["render", "words", "document", "i18n", "settings"];
const TOOLKIT: [&str; 9] = [
    "cairo",
    "gdk",
    "gdk_pixbuf",
    "gettextrs",
    "gio",
    "glib",
    "gtk",
    "pango",
    "pangocairo",
];

/// What `file` uses although its layer must not.
fn trespasses(file: &File) -> Vec<String> {
    let module = file.path.with_extension("");
    let module: Vec<_> = module
        .iter()
        .skip(1)
        .filter(|part| *part != "mod")
        .collect();
    let layer = module[0].to_str().unwrap();
    let forbidden = match layer {
        "render" | "words" | "document" => FRONT_ENDS.to_vec(),
        _ if CORES.contains(&layer) => {
            [&CORES[..], &FRONT_ENDS, &ABOVE_THE_CORES, &TOOLKIT].concat()
        }
        _ => Vec::new(),
    };
    let mut used = BTreeSet::new();
    collect_uses(file.tokens(), module.len(), &mut used);
    used.into_iter()
        .filter(|name| name != layer && forbidden.contains(&name.as_str()))
        .collect()
}

/// Adds the toolkit crates and top modules named in `code`, which is `depth` modules deep.
fn collect_uses(code: TokenStream, depth: usize, used: &mut BTreeSet<String>) {
    let tokens = Vec::from_iter(code);
    for (index, token) in tokens.iter().enumerate() {
        let follows = |back, word| {
            index
                .checked_sub(back)
                .is_some_and(|at| is(&tokens[at], word))
        };
        match token {
            TokenTree::Group(group) => {
                collect_uses(group.stream(), depth + usize::from(follows(2, "mod")), used)
            }
            TokenTree::Ident(name) if TOOLKIT.iter().any(|toolkit| name == toolkit) => {
                used.insert(name.to_string());
            }
            _ if is(token, "crate") => collect_modules(&tokens[index..], 0, used),
            _ if is(token, "super") => collect_modules(&tokens[index..], depth - 1, used),
            _ => {}
        }
    }
}

/// Adds the top modules that `path` leads into, if its first segment is `depth` modules deep.
fn collect_modules(path: &[TokenTree], depth: usize, used: &mut BTreeSet<String>) {
    let [_, colon, _, rest @ ..] = path else {
        return;
    };
    if !is(colon, ":") {
        return;
    }
    let branches = match rest.first() {
        Some(TokenTree::Group(group)) => split_at_commas(group.stream()),
        _ => vec![rest.to_vec()],
    };
    for branch in branches {
        match branch.first() {
            Some(first) if is(first, "super") => {
                collect_modules(&branch, depth.saturating_sub(1), used)
            }
            Some(first) if depth == 0 => drop(used.insert(first.to_string())),
            _ => {}
        }
    }
}

#[test]
fn no_layer_uses_one_above_or_beside_it() {
    let files = read_all("src", "rs");
    for core in CORES {
        assert!(
            files
                .iter()
                .any(|file| file.path.starts_with(format!("src/{core}")))
        );
    }
    assert_none(files.iter().flat_map(|file| {
        let path = file.path.display();
        trespasses(file)
            .into_iter()
            .map(move |name| format!("{path} uses {name}"))
    }));
}

#[test]
fn every_spelling_of_a_trespass_is_caught() {
    for (path, code, caught) in [
        ("src/maze/a.rs", "fn f() { log!(gtk::init()) }", "gtk"),
        (
            "src/maze/a.rs",
            "use crate::{maze::b, battle::{c, d}};",
            "battle",
        ),
        ("src/maze/a.rs", "use crate::*;", "*"),
        ("src/maze/a.rs", "use super::super::i18n;", "i18n"),
        ("src/maze/a.rs", "use super::{b, super::words};", "words"),
        ("src/maze/mod.rs", "use super::render;", "render"),
        ("src/maze/mod.rs", "mod tests { use super::*; }", ""),
        ("src/maze/a.rs", "use super::paint; // gtk", ""),
        ("src/words/a.rs", "use crate::{maze, ui};", "ui"),
    ] {
        assert_eq!(
            trespasses(&File::made_up(path, code)).concat(),
            caught,
            "{code}"
        );
    }
}
