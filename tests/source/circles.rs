//! No files import each other in a circle, not even a module and its parent.
//!
//! An import leads to the file that defines the item, so a `mod.rs` that only declares and
//! re-exports is in no circle. Test code is left out.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::files::{File, assert_none, read_all};
use crate::imports::{Import, Program};

/// A file, by the path of its module.
type Module<'a> = &'a [String];
/// For each file, the files that it imports from, each with the first import that does so.
type Graph<'a> = BTreeMap<Module<'a>, BTreeMap<Module<'a>, Import<'a>>>;

/// The imports between the files of `program`.
fn graph<'a>(program: &'a Program<'_>) -> Graph<'a> {
    let mut graph = Graph::new();
    for import in program.imports().into_iter().filter(|it| !it.is_test) {
        if let Some(to) = import.to.filter(|&to| to != import.from) {
            graph
                .entry(import.from)
                .or_default()
                .entry(to)
                .or_insert(import);
        }
    }
    graph
}

/// The fewest imports that lead from `start` back to it, if any do.
fn shortest_circle<'a>(graph: &'a Graph<'a>, start: Module<'a>) -> Option<Vec<&'a Import<'a>>> {
    let mut visited = BTreeSet::new();
    let mut queue = VecDeque::from([(start, Vec::new())]);
    while let Some((module, route)) = queue.pop_front() {
        for (&next, import) in graph.get(module).into_iter().flatten() {
            let route = [route.as_slice(), &[import]].concat();
            if next == start {
                return Some(route);
            }
            if visited.insert(next) {
                queue.push_back((next, route));
            }
        }
    }
    None
}

/// Circles enough to show every file that is in one, each as the list of its imports.
fn circles(files: &[File]) -> Vec<String> {
    let program = Program::new(files);
    let graph = graph(&program);
    let (mut circles, mut shown) = (Vec::new(), BTreeSet::new());
    for &module in graph.keys() {
        if !shown.contains(module)
            && let Some(circle) = shortest_circle(&graph, module)
        {
            shown.extend(circle.iter().map(|import| import.from));
            let lines = Vec::from_iter(circle.iter().map(ToString::to_string));
            circles.push(format!("a circle:\n  {}", lines.join("\n  ")));
        }
    }
    circles
}

/// The circles in a folder with this code in `mod.rs`, `a.rs` and `b.rs`.
fn circles_in([parent, a, b]: [&str; 3]) -> Vec<String> {
    circles(&[
        File::made_up("src/m/mod.rs", parent),
        File::made_up("src/m/a.rs", a),
        File::made_up("src/m/b.rs", b),
    ])
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_none(circles(&read_all("src", "rs")));
}

#[test]
fn a_circle_is_shown_import_by_import() {
    assert_eq!(
        circles_in(["pub use b::B;", "\nuse super::B;", "use super::a::A;"]),
        [
            "a circle:\n  src/m/a.rs:2: `crate::m::B` (which is `crate::m::b::B`)\
          \n  src/m/b.rs:1: `crate::m::a::A`"
        ]
    );
}

#[test]
fn every_spelling_of_a_circle_is_caught() {
    for code in [
        ["use self::a::A;", "use super::M;", ""],
        ["pub use a::A;", "use super::*;", ""],
        ["use a::A;", "use super::b::B;", "use crate::m::M;"],
        ["fn f() { a::f() }", "fn f() { super::g() }", ""],
        [
            "",
            "use crate::m::{b::{self as c}};",
            "type B = Vec<super::a::A>;",
        ],
        ["", "fn f() { log!(super::b::f()) }", "use super::a;"],
        [
            "",
            "#[property(get = super::b::f)] struct A;",
            "use super::a;",
        ],
        ["", "mod imp { use super::super::b::B; }", "use super::a;"],
        ["pub use b::B as C;", "use super::C;", "use super::a;"],
        ["pub use b::*;", "use super::B;", "use super::a; struct B;"],
        [
            "",
            "#[cfg(any(test, feature = \"f\"))] use super::b;",
            "use super::a;",
        ],
    ] {
        assert_eq!(circles_in(code).len(), 1, "{code:?}");
    }
}

#[test]
fn re_exports_visibility_and_test_code_make_no_circle() {
    for code in [
        ["pub use {a::A, b::B};", "use super::B;", ""],
        ["pub use {a::*, b::*};", "use super::B;", "struct B;"],
        ["mod a;", "use super::M;", ""],
        ["use a::A;", "pub(in crate::m) struct A;", ""],
        ["use a::A;", "mod imp { use super::*; }", ""],
        [
            "use a::A;",
            "#[cfg(test)] mod tests { use crate::m::M; }",
            "",
        ],
        [
            "use a::A;",
            "impl A { #[cfg(test)] fn f(_: super::M) {} }",
            "",
        ],
        [
            "#[cfg(test)] mod b;",
            "use super::b::B;",
            "use super::a::A;",
        ],
    ] {
        assert_none(circles_in(code));
    }
}
