//! Every file and every function, but for those that implement a trait, says what it is for.

use syn::visit::{self, Visit};
use syn::{Attribute, ImplItemFn, ItemFn, ItemImpl, Signature, TraitItemFn};

use crate::files::{File, assert_none, read_all};

/// Gathers the functions that lack a doc comment.
struct Undocumented(Vec<String>);

impl Undocumented {
    /// Notes the function, unless it is documented or is a test, whose name says it all.
    fn check(&mut self, attributes: &[Attribute], signature: &Signature) {
        if !has(attributes, "doc") && !has(attributes, "test") {
            let (name, line) = (&signature.ident, signature.ident.span().start().line);
            self.0.push(format!("{line}: `{name}` has no doc comment"));
        }
    }
}

impl Visit<'_> for Undocumented {
    fn visit_item_fn(&mut self, function: &ItemFn) {
        self.check(&function.attrs, &function.sig);
        visit::visit_item_fn(self, function);
    }

    fn visit_item_impl(&mut self, block: &ItemImpl) {
        // The trait has already said what its methods are for.
        if block.trait_.is_none() {
            visit::visit_item_impl(self, block);
        }
    }

    fn visit_impl_item_fn(&mut self, function: &ImplItemFn) {
        self.check(&function.attrs, &function.sig);
        visit::visit_impl_item_fn(self, function);
    }

    fn visit_trait_item_fn(&mut self, function: &TraitItemFn) {
        self.check(&function.attrs, &function.sig);
        visit::visit_trait_item_fn(self, function);
    }
}

/// Whether an attribute's path ends in `name`, as `tokio::test` does in `test`.
fn has(attributes: &[Attribute], name: &str) -> bool {
    let mut names = attributes
        .iter()
        .filter_map(|attribute| attribute.path().segments.last());
    names.any(|last| last.ident == name)
}

/// The comments that `file` lacks.
fn missing_comments(file: &File) -> Vec<String> {
    let path = file.path.display();
    let syntax = syn::parse_file(&file.text).unwrap_or_else(|error| panic!("{path}: {error}"));
    let mut missing = Undocumented(Vec::new());
    if !has(&syntax.attrs, "doc") {
        missing.0.push("1: no `//!` header".into());
    }
    missing.visit_file(&syntax);
    missing
        .0
        .iter()
        .map(|fault| format!("{path}:{fault}"))
        .collect()
}

#[test]
fn every_file_and_function_is_documented() {
    let roots = ["build.rs", "src", "tests", "benches", "examples"];
    let files = roots.into_iter().flat_map(|root| read_all(root, "rs"));
    assert_none(files.flat_map(|file| missing_comments(&file)));
}

#[test]
fn each_kind_of_missing_comment_is_caught() {
    let bare = "fn a() { fn b() {} } impl U { fn c() {} } trait T { fn d(); }";
    assert_eq!(missing_comments(&File::made_up("a.rs", bare)).len(), 5);
    let fine =
        "//! A.\n/// B.\nfn a() {} #[tokio::test] async fn b() {} impl T for U { fn c() {} }";
    assert_none(missing_comments(&File::made_up("a.rs", fine)));
}
