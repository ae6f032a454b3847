//! Every option, written by hand.

use ::core::cell::Cell;
use ::core::marker::{PhantomData, Sized};
use ::core::mem::size_of;
use ::core::option::Option;
use ::renamed::CLayout;

/// A type without the derive.
#[repr(transparent)]
pub struct Foreign<T>(pub T);

/// The options of a C struct and its fields.
#[derive(CLayout)]
#[c_layout(crate = ::renamed, header = "$CARGO_MANIFEST_DIR/mirrors.h")]
#[c_layout(include = ".", define = "REST=2", undef = "OTHER")]
#[c_layout(rename = "struct every_option", ignore(skipped), prefix, portable)]
#[c_layout(field(kind, rename = "type"))]
#[repr(C)]
pub struct Options<'a> {
    #[c_layout(offset = 0, covers(low, high))]
    bits: u16,
    #[c_layout(part_of = "id")]
    vendor: u8,
    _rest_of_id: u8,
    #[c_layout(as = u32)]
    control: Foreign<u32>,
    #[c_layout(layout_only)]
    handler: usize,
    next: Option<&'a Self>,
    kind: u8,
    #[c_layout(padding)]
    gap: [u8; 3],
}

/// A union, with the crate's path in a string.
#[derive(CLayout)]
#[c_layout(
    crate = "::renamed",
    header = "mirrors.h",
    define = "REST=2",
    no_padding
)]
#[repr(C)]
pub union Number {
    whole: i32,
    real: f32,
}

/// An enum.
#[derive(CLayout)]
#[c_layout(crate = ::renamed, header = "mirrors.h", define = "REST=2", ignore(SIDE_COUNT), portable)]
#[repr(C)]
pub enum Side {
    /// Found by its name.
    Left,
    /// Named by an option.
    #[c_layout(rename = "SIDE_RIGHT")]
    Starboard,
}

/// A class with a table pointer.
#[derive(CLayout)]
#[c_layout(crate = ::renamed, cpp = "struct Node { virtual ~Node(); };")]
#[repr(C)]
pub struct Node(#[c_layout(vptr)] *const ());

/// A class with a base.
#[derive(CLayout)]
#[c_layout(crate = ::renamed, cpp = "struct Node { virtual ~Node(); }; struct Leaf : Node {};")]
#[repr(C)]
pub struct Leaf(#[c_layout(base = "Node")] Node);

/// A generic type with instances.
#[derive(CLayout)]
#[c_layout(crate = ::renamed, c = "struct ring { float items[2], last; };", size = size_of::<T>() * (N + 1))]
#[c_layout(instance(Ring<f32, 2>), instance(Ring<u8, 1>, rust_only, align = 1))]
#[repr(C)]
pub struct Ring<T, const N: usize> {
    items: [T; N],
    #[c_layout(as = T)]
    last: Foreign<T>,
}

/// A generic type without instances.
#[derive(CLayout)]
#[c_layout(crate = ::renamed)]
#[repr(C)]
pub struct Tail<'a, T: ?Sized> {
    name: &'a u8,
    #[c_layout(as = u8)]
    flag: Foreign<u8>,
    other: Foreign<u16>,
    value: T,
}

const COUNT: usize = 2;

/// Types that the derive repeats in other places than a field.
#[derive(CLayout)]
#[c_layout(crate = ::renamed, align = { size_of::<usize>() })]
#[repr(C)]
pub struct Repeated {
    named: [Foreign<u8>; COUNT + 1],
    wrapped: Cell<Option<extern "C" fn(&u8)>>,
}

/// A transparent type, whose offsets are measured.
#[derive(CLayout)]
#[c_layout(crate = ::renamed)]
#[repr(transparent)]
pub struct Marked(PhantomData<u8>, u32);

/// A packed type.
#[derive(CLayout)]
#[c_layout(crate = ::renamed, size = 5)]
#[repr(C, packed)]
pub struct Packed(u8, u32);

/// A type that allows a lint, which the derive's copy of its field then needs too.
#[derive(CLayout)]
#[c_layout(crate = ::renamed)]
#[repr(C)]
pub struct Allowed {
    #[expect(clippy::identity_op)]
    bytes: [Foreign<u8>; COUNT * 1],
}
