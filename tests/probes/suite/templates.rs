//! A probe sees only the size of a template instance, which must still be accounted for.

use crate::support::package::Package;

const HEADER: &str = "
    template <class T> struct Counted { T refs; };
    template <class T> struct Tagged {};
    struct Kind { bool kind; };
    struct Node : Kind, Counted<short>, Tagged<Node> { int id; };
    using Count = Counted<int>;";

fn package(mirror: &str) -> Package {
    let package = Package::new(r#".header("c.hpp").as_default().run()"#);
    package.write("c.hpp", HEADER);
    package.mirrors(&format!("#[derive(CLayout)] #[repr(C)] struct {mirror}"));
    package
}

#[test]
fn a_base_that_is_a_template_instance_needs_a_field() {
    let fix = r#"base = "Counted<short>""#;
    for wrong in [
        "Node { kind: bool, id: i32 }",
        "Node { kind: bool, _pad: u16, id: i32 }",
        "Node { kind: bool, refs: i16, id: i32 }",
    ] {
        package(wrong).fails("check", &[], &["`Node` has no field for", fix]);
    }
    package(&format!(
        "Node {{ kind: bool, #[c_layout({fix})] refs: i16, id: i32 }}"
    ))
    .passes("check", &[]);
    package("Node(bool, i16, i32);").passes("check", &[]);
}

#[test]
fn an_alias_of_a_template_instance_takes_one_field() {
    package("Count { low: i16, high: i16 }").fails("check", &[], &["hold it in one field"]);
    package("Count { refs: i32 }").passes("check", &[]);
}
