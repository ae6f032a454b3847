//! A probe sees the members of a template's instance, and a field may still stand for all of them.

use clayout_test_support::{Package, marks};

const HEADER: &str = "
    #include <array>
    #include <atomic>
    #include <cstdint>
    #include <string>
    #include <utility>
    template <class T> struct Counted { T refs; };
    template <class T> struct Tagged {};
    template <class... T> struct Packed { short refs; };
    template <class T> struct Broken { typename T::absent x; };
    struct Kind { bool kind; };
    struct Node : Kind, Counted<short>, Tagged<Node> { int id; };
    struct Unseen : Kind, Packed<short> { int id; };
    using Count = Counted<int>;
    using Pack = Packed<int>;
    namespace ns {
        struct Item { char c; };
        template <class T, int N = 2> struct Vec : Counted<T> {
            union { T at[N]; struct { T x, y; }; };
            struct Link { T value; } *link;
        };
        template <class T> struct Flags { T low : 3, high : 5; };
    }
    struct Mesh { ns::Vec<std::uint16_t> size; Counted<ns::Item> item; ns::Flags<unsigned char> flags; Broken<int> *broken; };
    struct Meter { std::array<float, 2> peaks; std::atomic<unsigned> clips; std::pair<short, short> range; };";

const MIRRORS: &str = r#"
#![allow(unused)]
use clayout::CLayout;
use core::{ffi::c_void, sync::atomic::AtomicU32};

#[derive(CLayout)] #[repr(C)] #[c_layout(rename = "Node")]
struct Flat { kind: bool, refs: i16, id: i32 }
#[derive(CLayout)] #[repr(C)] #[c_layout(rename = "Node")]
struct WrongSign { kind: bool, refs: u16, id: i32 } //~ refs
#[derive(CLayout)] #[repr(C)] #[c_layout(rename = "Node")]
struct Missing { kind: bool, id: i32 } //~ refs
#[derive(CLayout)] #[repr(C)] #[c_layout(rename = "Node")]
struct Filled { kind: bool, _pad: u16, id: i32 } //~ refs
#[derive(CLayout)] #[repr(C)] #[c_layout(rename = "Node")]
struct Held { kind: bool, #[c_layout(base = "Counted<short>")] base: i16, id: i32 }
#[derive(CLayout)] #[repr(C)] #[c_layout(rename = "Node")]
struct Positional(bool, i16, i32);

#[derive(CLayout)] #[repr(C)] #[c_layout(rename = "Unseen")]
struct UnseenFlat { kind: bool, refs: i16, id: i32 } //~ base = "Packed<short>"
#[derive(CLayout)] #[repr(C)]
struct Unseen { kind: bool, #[c_layout(base = "Packed<short>")] refs: i16, id: i32 }

#[derive(CLayout)] #[repr(C)]
struct Count { refs: i32 }
#[derive(CLayout)] #[repr(C)] #[c_layout(rename = "Count")]
struct Whole { value: u32 }
#[derive(CLayout)] #[repr(C)] #[c_layout(rename = "Counted<int>")]
struct WrongKind { refs: f32 } //~ refs
#[derive(CLayout)] #[repr(C)]
struct Pack { all: i16 }
#[derive(CLayout)] #[repr(C)] #[c_layout(rename = "Pack")]
struct Halves { low: u8, high: u8 } //~ hold it in one field

#[derive(CLayout)] #[repr(C)] #[c_layout(rename = "ns::Vec<std::uint16_t>")]
struct Size { refs: u16, at: [u16; 2], link: *mut c_void }
#[derive(CLayout)] #[repr(C)] #[c_layout(rename = "Vec<unsigned short,2>")]
struct Swapped { at: [u16; 2], refs: u16, link: *mut c_void } //~ offset
#[derive(CLayout)] #[repr(C)] #[c_layout(rename = "Vec<unsigned short, 2>::Link")]
struct Link { value: u16 }
#[derive(CLayout)] #[repr(C)] #[c_layout(rename = "Flags<unsigned char>")]
struct Flags { #[c_layout(covers(low, high))] bits: u8 }
#[derive(CLayout)] #[repr(C)]
struct Mesh { size: Size, #[c_layout(rename = "item.refs.c")] item: core::ffi::c_char, flags: Flags, broken: *mut c_void }

#[derive(CLayout)] #[repr(C)]
struct Meter { peaks: [u32; 2], clips: i32, range: [i16; 2] }
#[derive(CLayout)] #[repr(C)] #[c_layout(rename = "std::pair<short, short>")]
struct Range { first: i16, second: i16 }
#[derive(CLayout)] #[repr(C)] #[c_layout(rename = "Meter", strict)]
struct Strict { peaks: [f32; 2], clips: AtomicU32, range: Range }
#[derive(CLayout)] #[repr(C)] #[c_layout(rename = "Meter", strict)]
struct StrictlyWrong { peaks: [f32; 2], clips: f32, range: Range } //~ clips
"#;

#[test]
#[ignore = "needs g++"]
fn instances_are_checked_by_their_members_or_as_a_whole() {
    let package =
        Package::new("probed_templates").with_probe(r#".header("c.hpp").as_default().run()"#);
    package.write("c.hpp", HEADER);
    package.write("src/lib.rs", MIRRORS);
    marks::assert_as_marked(&package.cargo(&["check"]), &[("src/lib.rs", MIRRORS)]);
}
