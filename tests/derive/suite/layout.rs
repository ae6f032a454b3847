//! `LAYOUT`, as a program sees it.

use core::marker::PhantomData;

use clayout::{CLayout, Layout};

#[derive(CLayout)]
#[repr(C)]
struct Sparse {
    r#type: u8,
    value: u32,
    marker: PhantomData<u64>,
    flag: bool,
}

#[derive(CLayout)]
#[repr(C)]
struct Filled(u8, #[c_layout(padding)] u8, u32, [u16; 0]);

#[derive(CLayout)]
#[repr(C)]
union Either {
    bytes: [u8; 5],
    word: u32,
}

#[derive(CLayout)]
#[repr(u8, align(4))]
enum Spaced {
    _Only,
}

#[derive(CLayout)]
#[repr(C)]
struct Ring<T, const N: usize>(u8, [T; N]);

fn fields(layout: Layout) -> Vec<(&'static str, usize, usize)> {
    let fields = layout.fields().iter();
    fields
        .map(|field| (field.name(), field.offset(), field.size()))
        .collect()
}

fn holes(layout: Layout) -> Vec<(usize, usize)> {
    layout
        .holes()
        .map(|hole| (hole.offset(), hole.size()))
        .collect()
}

#[test]
fn accessors_work_in_constants() {
    const LAYOUT: Layout = Sparse::LAYOUT;
    const NUMBERS: [usize; 5] = [
        LAYOUT.size(),
        LAYOUT.align(),
        LAYOUT.padding(),
        LAYOUT.fields()[1].offset(),
        LAYOUT.fields()[1].size(),
    ];
    const NAME: &str = LAYOUT.fields()[0].name();
    assert_eq!((NUMBERS, NAME), ([12, 4, 6, 4, 4], "type"));
}

#[test]
fn fields_come_in_declaration_order() {
    assert_eq!(
        fields(Sparse::LAYOUT),
        [
            ("type", 0, 1),
            ("value", 4, 4),
            ("marker", 8, 0),
            ("flag", 8, 1)
        ]
    );
    assert_eq!(fields(Either::LAYOUT), [("bytes", 0, 5), ("word", 0, 4)]);
    assert_eq!(fields(Spaced::LAYOUT), []);
}

#[test]
fn holes_include_the_tail() {
    assert_eq!(holes(Sparse::LAYOUT), [(1, 3), (9, 3)]);
    assert_eq!(holes(Either::LAYOUT), [(5, 3)]);
    assert_eq!(holes(Spaced::LAYOUT), [(1, 3)]);
}

#[test]
fn a_padding_field_joins_the_hole_around_it() {
    assert_eq!(holes(Filled::LAYOUT), [(1, 3)]);
    assert_eq!(fields(Filled::LAYOUT)[1], ("1", 1, 1));
}

#[test]
fn each_instance_has_its_own_layout() {
    fn size<T: CLayout>() -> usize {
        T::LAYOUT.size()
    }
    assert_eq!([size::<Ring<u8, 2>>(), size::<Ring<Sparse, 2>>()], [3, 28]);
    assert_eq!(holes(Ring::<u16, 0>::LAYOUT), [(1, 1)]);
}

#[test]
fn display_shows_holes_and_a_better_order() {
    assert_eq!(
        Sparse::LAYOUT.to_string(),
        "\
struct Sparse {
    type: u8,                 // offset 0, size 1
    // 3-byte hole at offset 1
    value: u32,               // offset 4, size 4
    marker: PhantomData<u64>, // offset 8, size 0
    flag: bool,               // offset 8, size 1
    // 3-byte tail padding at offset 9
} // size 12, alignment 4, padding 6
// reordering as value, type, marker, flag would shrink it from 12 to 8 bytes, saving 4; \
the C declaration has to change too"
    );
}

#[test]
fn display_gives_no_advice_where_no_order_is_better() {
    assert_eq!(
        Filled::LAYOUT.to_string(),
        "\
struct Filled {
    0: u8,       // offset 0, size 1
    // 3-byte hole at offset 1
    2: u32,      // offset 4, size 4
    3: [u16; 0], // offset 8, size 0
} // size 8, alignment 4, padding 3"
    );
    assert_eq!(
        Either::LAYOUT.to_string(),
        "\
union Either {
    bytes: [u8; 5], // offset 0, size 5
    word: u32,      // offset 0, size 4
    // 3-byte tail padding at offset 5
} // size 8, alignment 4, padding 3"
    );
}

#[test]
fn debug_shows_the_public_numbers() {
    assert_eq!(
        format!("{:?}", Spaced::LAYOUT),
        r#"Layout { name: "Spaced", size: 4, align: 4, fields: [] }"#
    );
}
