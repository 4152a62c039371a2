//! Reads the project's files.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

/// A text file of the project.
pub(crate) struct File {
    /// From the project's root, where Cargo runs tests.
    pub(crate) path: PathBuf,
    pub(crate) text: String,
}

impl File {
    /// A file that is not on the disk, to show that a check can fail.
    pub(crate) fn made_up(path: &str, text: &str) -> Self {
        Self {
            path: path.into(),
            text: text.into(),
        }
    }

    /// The file as a Rust syntax tree.
    pub(crate) fn syntax(&self) -> syn::File {
        syn::parse_file(&self.text)
            .unwrap_or_else(|error| panic!("{}: {error}", self.path.display()))
    }

    /// The file as Rust tokens.
    pub(crate) fn tokens(&self) -> TokenStream {
        self.text
            .parse()
            .unwrap_or_else(|error| panic!("{}: {error}", self.path.display()))
    }
}

/// The files with `extension` at or under `path`, in order of name.
pub(crate) fn read_all(path: impl AsRef<Path>, extension: &str) -> Vec<File> {
    let path = path.as_ref();
    if let Ok(entries) = fs::read_dir(path) {
        let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        paths
            .iter()
            .flat_map(|path| read_all(path, extension))
            .collect()
    } else if path.extension().is_some_and(|found| found == extension) {
        vec![File {
            path: path.into(),
            text: fs::read_to_string(path).unwrap(),
        }]
    } else {
        Vec::new()
    }
}

/// The tokens of `list` between its commas.
pub(crate) fn split_at_commas(list: TokenStream) -> Vec<Vec<TokenTree>> {
    let tokens = Vec::from_iter(list);
    tokens
        .split(|token| is(token, ","))
        .map(<[_]>::to_vec)
        .collect()
}

/// Whether `token` is the name or the mark `text`.
pub(crate) fn is(token: &TokenTree, text: &str) -> bool {
    match token {
        TokenTree::Ident(name) => name == text,
        TokenTree::Punct(mark) => text.chars().eq([mark.as_char()]),
        TokenTree::Group(_) | TokenTree::Literal(_) => false,
    }
}

/// Fails with one line for each of `faults`, if there are any.
#[track_caller]
pub(crate) fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}
