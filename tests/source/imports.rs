//! Finds what each file of `src/` imports, and which file defines it.
//!
//! This reads the source alone, and takes each file as one scope, its inline modules included.
//! That is enough for `use` trees, paths in code, macros and attributes, aliases and re-exports.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::Path;

use proc_macro2::{Ident, TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, ImplItem, Item, UseTree};

use crate::files::{File, is};

/// The segments of a path. Those that lead into the program start with `crate`.
pub(crate) type Segments = Vec<String>;

/// How many aliases in a row are followed; only code that does not compile has more.
const MAX_ALIASES: usize = 16;

/// One path that a file names.
pub(crate) struct Import<'a> {
    /// The file that it is in.
    pub(crate) file: &'a Path,
    line: usize,
    /// That file's module.
    pub(crate) from: &'a [String],
    /// The path as the file gives it, made absolute.
    pub(crate) written: Segments,
    /// Where the item is defined, once every re-export has been followed.
    pub(crate) defined: Segments,
    /// The module of the file that defines it, unless another crate does.
    pub(crate) to: Option<&'a [String]>,
    /// Whether it is compiled only for tests.
    pub(crate) is_test: bool,
}

impl fmt::Display for Import<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (file, line, written) = (self.file.display(), self.line, self.written.join("::"));
        write!(formatter, "{file}:{line}: `{written}`")?;
        if self.defined != self.written {
            write!(formatter, " (which is `{}`)", self.defined.join("::"))?;
        }
        Ok(())
    }
}

/// The files of a program, by module.
pub(crate) struct Program<'a>(BTreeMap<Segments, (&'a Path, Names)>);

impl<'a> Program<'a> {
    /// Parses `files`, which are under `src/`.
    pub(crate) fn new(files: &'a [File]) -> Self {
        let parse = |file: &'a File| {
            let module = module_of(&file.path);
            let mut collector = Collector {
                module: module.clone(),
                is_test: false,
                names: Names::default(),
            };
            collector.visit_file(&file.syntax());
            (module, (file.path.as_path(), collector.names))
        };
        Self(files.iter().map(parse).collect())
    }

    /// Every path that is named, file by file.
    pub(crate) fn imports(&self) -> Vec<Import<'_>> {
        let mut imports = Vec::new();
        for (module, (file, names)) in &self.0 {
            let is_test_file = self.is_test_module(module);
            for mention in &names.mentions {
                let written = self.absolute(module, mention, MAX_ALIASES);
                let defined = self.definition(written.clone(), MAX_ALIASES);
                imports.push(Import {
                    file,
                    line: mention.line,
                    from: module,
                    to: self.split_at_file(&defined).map(|(module, _)| module),
                    written,
                    defined,
                    is_test: is_test_file || mention.is_test,
                });
            }
        }
        imports
    }

    /// Whether `module`, or one around it, is declared only for tests.
    fn is_test_module(&self, module: &[String]) -> bool {
        let mut test_modules = self.0.values().flat_map(|(_, names)| &names.test_modules);
        test_modules.any(|test_module| module.starts_with(test_module))
    }

    /// The module of the innermost file that `path` leads into, and the names in that file.
    fn split_at_file(&self, path: &[String]) -> Option<(&[String], &Names)> {
        let mut prefixes = (1..=path.len()).rev().map(|length| &path[..length]);
        let (module, (_, names)) = prefixes.find_map(|prefix| self.0.get_key_value(prefix))?;
        Some((module, names))
    }

    /// The path of `mention`, in the file of `module`, as it starts from a crate's name.
    fn absolute(&self, module: &[String], mention: &Mention, aliases_left: usize) -> Segments {
        let (path, head) = (&mention.path, &mention.path[0]);
        if self.0.contains_key(&[module, &path[..1]].concat()) {
            return [module, path].concat();
        }
        let alias = self.0[module].1.mentions.iter().find(|alias| {
            // `use a::a` brings in a name that cannot be the start of its own path.
            alias.binds.as_ref() == Some(head)
                && alias.path[0] != *head
                && (mention.is_test || !alias.is_test)
        });
        match alias {
            Some(alias) if aliases_left > 0 => {
                [&self.absolute(module, alias, aliases_left - 1), &path[1..]].concat()
            }
            _ => path.clone(),
        }
    }

    /// Follows the absolute `path` through re-exports, to where its item is defined.
    fn definition(&self, path: Segments, aliases_left: usize) -> Segments {
        match self.follow_reexport(&path) {
            Some(next) if aliases_left > 0 => self.definition(next, aliases_left - 1),
            _ => path,
        }
    }

    /// Where `path` leads next, if the file that it leads into only imports its item.
    fn follow_reexport(&self, path: &[String]) -> Option<Segments> {
        let (module, names) = self.split_at_file(path)?;
        let (name, rest) = path[module.len()..].split_first()?;
        if name == "*" || names.defined.contains(name) {
            return None;
        }
        let bound_as = |wanted: &str| {
            let uses = names.mentions.iter().filter(|it| !it.is_test);
            let uses = uses.filter(|it| it.binds.as_deref() == Some(wanted));
            Vec::from_iter(uses.map(|it| self.absolute(module, it, MAX_ALIASES)))
        };
        let source = bound_as(name).pop().or_else(|| {
            bound_as("*").into_iter().find_map(|mut glob| {
                glob.pop();
                let (_, names) = self.0.get(&glob)?;
                glob.push(name.clone());
                names.defined.contains(name).then_some(glob)
            })
        })?;
        Some([&source, rest].concat())
    }
}

/// The module that the file at `path`, under `src/`, holds.
pub(crate) fn module_of(path: &Path) -> Segments {
    let path = path.with_extension("");
    let names = path.iter().skip(1).map(|name| name.to_str().unwrap());
    let mut module = Vec::from_iter(["crate"].into_iter().chain(names).map(String::from));
    if module == ["crate", "main"] || path.ends_with("mod") {
        module.pop();
    }
    module
}

/// A path in a file, with `self` and `super` already replaced.
struct Mention {
    path: Segments,
    line: usize,
    /// The name that it is given, if it is in a `use`; `*` for a glob.
    binds: Option<String>,
    is_test: bool,
}

/// What one file names and defines.
#[derive(Default)]
struct Names {
    mentions: Vec<Mention>,
    /// Its items that can be imported.
    defined: BTreeSet<String>,
    /// The modules that it declares only for tests.
    test_modules: Vec<Segments>,
}

/// Gathers the [`Names`] of a file.
struct Collector {
    /// The module being read, which may be an inline one.
    module: Segments,
    is_test: bool,
    names: Names,
}

impl Collector {
    /// Notes the path of `idents`, which a `use` may bind to a name.
    fn add(&mut self, idents: &[&Ident], binds: Option<String>) {
        let mut path = Segments::new();
        for ident in idents {
            if path.is_empty() && (*ident == "self" || *ident == "super") {
                path.clone_from(&self.module);
            }
            if *ident == "super" {
                path.pop();
            } else if *ident != "self" {
                path.push(ident.to_string());
            }
        }
        path.extend(binds.clone().filter(|name| name == "*"));
        let line = idents.last().map_or(0, |last| last.span().start().line);
        self.names.mentions.push(Mention {
            path,
            line,
            binds,
            is_test: self.is_test,
        });
    }

    /// Notes each leaf of `tree`, which follows `prefix`.
    fn add_use_tree(&mut self, prefix: &[&Ident], tree: &UseTree) {
        let with = |last| [prefix, &[last]].concat();
        match tree {
            UseTree::Path(path) => self.add_use_tree(&with(&path.ident), &path.tree),
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_use_tree(prefix, tree);
                }
            }
            UseTree::Name(leaf) => {
                let path = with(&leaf.ident);
                let name = path.iter().rfind(|ident| **ident != "self");
                self.add(&path, name.map(ToString::to_string));
            }
            UseTree::Rename(leaf) => self.add(&with(&leaf.ident), Some(leaf.rename.to_string())),
            UseTree::Glob(_) => self.add(prefix, Some("*".into())),
        }
    }

    /// Notes the paths in the arguments of a macro or an attribute, which `syn` leaves as tokens.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let tokens = Vec::from_iter(tokens);
        let mut rest = tokens.as_slice();
        while let [first, tail @ ..] = rest {
            rest = tail;
            match first {
                TokenTree::Group(group) => self.add_tokens(group.stream()),
                TokenTree::Ident(head) => {
                    let mut path = vec![head];
                    while let [one, two, TokenTree::Ident(next), tail @ ..] = rest
                        && is(one, ":")
                        && is(two, ":")
                    {
                        path.push(next);
                        rest = tail;
                    }
                    self.add_inline_path(&path);
                }
                TokenTree::Punct(_) | TokenTree::Literal(_) => {}
            }
        }
    }

    /// Notes a path in code. A name on its own is local, or has been noted with its `use`.
    fn add_inline_path(&mut self, idents: &[&Ident]) {
        if idents.len() > 1 {
            self.add(idents, None);
        }
    }

    /// Runs `visit` on something with `attributes`, which may make it test code.
    fn under(&mut self, attributes: &[Attribute], visit: impl FnOnce(&mut Self)) {
        let was_test = self.is_test;
        self.is_test |= attributes.iter().any(is_cfg_test);
        visit(self);
        self.is_test = was_test;
    }
}

impl Visit<'_> for Collector {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name): (&[_], _) = match item {
            Item::Const(it) => (&it.attrs, Some(&it.ident)),
            Item::Enum(it) => (&it.attrs, Some(&it.ident)),
            Item::Fn(it) => (&it.attrs, Some(&it.sig.ident)),
            Item::Static(it) => (&it.attrs, Some(&it.ident)),
            Item::Struct(it) => (&it.attrs, Some(&it.ident)),
            Item::Trait(it) => (&it.attrs, Some(&it.ident)),
            Item::Type(it) => (&it.attrs, Some(&it.ident)),
            Item::Impl(it) => (&it.attrs, None),
            Item::Macro(it) => (&it.attrs, None),
            Item::Mod(it) => (&it.attrs, None),
            Item::Use(it) => (&it.attrs, None),
            _ => (&[], None),
        };
        self.names.defined.extend(name.map(ToString::to_string));
        self.under(attributes, |this| visit::visit_item(this, item));
    }

    fn visit_impl_item(&mut self, item: &ImplItem) {
        let attributes: &[_] = match item {
            ImplItem::Const(it) => &it.attrs,
            ImplItem::Fn(it) => &it.attrs,
            _ => &[],
        };
        self.under(attributes, |this| visit::visit_impl_item(this, item));
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        self.module.push(item.ident.to_string());
        if self.is_test {
            self.names.test_modules.push(self.module.clone());
        }
        visit::visit_item_mod(self, item);
        self.module.pop();
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add_inline_path(&Vec::from_iter(path.segments.iter().map(|it| &it.ident)));
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_tokens(call.tokens.clone());
    }

    fn visit_meta_list(&mut self, list: &syn::MetaList) {
        self.visit_path(&list.path);
        self.add_tokens(list.tokens.clone());
    }

    // `pub(in crate::a)` says who may use an item, and imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

/// Whether `attribute` is `#[cfg(test)]`.
fn is_cfg_test(attribute: &Attribute) -> bool {
    attribute.path().is_ident("cfg") && attribute.parse_args::<Ident>().is_ok_and(|it| it == "test")
}
