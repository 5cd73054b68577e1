//! Files that use each other. Declaring a module or passing on its items is no use of it.

use std::collections::{BTreeMap, BTreeSet};

use pathfinding::prelude::{bfs_loop, strongly_connected_components};

use super::Crate;

/// For each file, the others that it uses, and one name that it takes from each.
fn uses(source: &Crate) -> BTreeMap<&str, BTreeMap<&str, String>> {
    let mut uses = BTreeMap::new();
    for (module, file) in &source.0 {
        let imports = file.imports.iter().filter(|import| !import.is_reexport);
        let paths = imports.map(|import| &import.path).chain(&file.paths);
        let used = paths.filter_map(|path| {
            let target = source.resolve(module, path)?;
            (target.is_item && target.module != *module)
                .then(|| (&*source.0[&target.module].name, path.join("::")))
        });
        uses.insert(&*file.name, used.collect());
    }
    uses
}

/// The shortest cycle through each file that is in one.
pub fn find(source: &Crate) -> Vec<String> {
    let uses = uses(source);
    let used_by = |file: &&str| uses[file].keys().copied().collect::<Vec<_>>();
    let knots = strongly_connected_components(&Vec::from_iter(uses.keys().copied()), used_by);
    let mut cycles = BTreeSet::new();
    for file in knots.iter().filter(|knot| knot.len() > 1).flatten() {
        let cycle = bfs_loop(file, used_by).unwrap();
        let link = |pair: &[&str]| format!("{} ({})", pair[0], uses[pair[0]][pair[1]]);
        let mut links: Vec<_> = cycle.windows(2).map(link).collect();
        let first = (0..links.len()).min_by_key(|&index| &links[index]).unwrap();
        links.rotate_left(first);
        cycles.insert(links.join(" -> "));
    }
    cycles.into_iter().collect()
}

/// The cycles when `a/one.rs` uses `b.rs`, and `b.rs` is this.
fn with_b(text: &str) -> Vec<String> {
    find(&Crate::new(&[
        ("lib.rs", "mod a; mod b; mod c;"),
        (
            "a/mod.rs",
            "pub mod one; mod two; pub use one::{One, one}; pub(crate) use self::two::*;",
        ),
        (
            "a/one.rs",
            "use crate::b::B; pub struct One(B); pub fn one() {} #[macro_export] macro_rules! say {}",
        ),
        ("a/two.rs", "pub struct Two;"),
        ("b.rs", text),
        (
            "c.rs",
            "pub use crate::a::One as Uno; pub struct C(crate::a::one::One);",
        ),
    ]))
}

#[test]
fn a_cycle_is_found_however_it_is_written() {
    for text in [
        "use crate::a::one::One;",
        "use crate::{a::{Two, One as It}, c};",
        "use super::a::{self}; fn f() { a::one() }",
        "use crate::a::*; struct B(One);",
        "use crate::c::Uno;",
        "use crate::say;",
        "pub use crate::a::One; fn f(_: &'static One) {}",
        "fn f() { crate::a::One::default(); }",
        "mod inner { use super::super::a::One; }",
    ] {
        let cycles = with_b(text);
        assert!(
            cycles.len() == 1 && cycles[0].starts_with("a/one.rs (B) -> b.rs"),
            "{text}: {cycles:?}"
        );
    }
    assert_eq!(
        with_b("use crate::c::C;"),
        ["a/one.rs (B) -> b.rs (crate::c::C) -> c.rs (crate::a::one::One)"]
    );
}

#[test]
fn a_parent_that_uses_its_child_cannot_be_used_by_it() {
    let child = ("a/child.rs", "use super::Parent; pub fn run() {}");
    let cycles = |text| find(&Crate::new(&[("a/mod.rs", text), child])).len();
    assert_eq!(cycles("mod child; pub use child::run; struct Parent;"), 0);
    assert_eq!(
        cycles("mod child; struct Parent; fn f() { child::run() }"),
        1
    );
}

#[test]
fn what_is_only_named_or_passed_on_makes_no_cycle() {
    for text in [
        "use crate::a::Two;",
        "use crate::a::*; struct B { one: Two } fn f(b: B) { b.one; }",
        "pub use crate::a::One;",
        "/// [`crate::a::One`]\nconst B: &str = \"crate::a::One\";",
        "use other::a::One; pub(in crate::a) struct B(One);",
    ] {
        assert_eq!(with_b(text), [""; 0], "{text}");
    }
}
