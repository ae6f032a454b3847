//! The user's own items, under every name that generated code might rely on.

/// Not the crate.
pub mod core {}
/// Not the crate.
pub mod clayout {}

macro_rules! shadow {
    ($($name:ident)*) => {$(
        /// Not what the derive means by this name.
        #[repr(C)]
        pub struct $name(pub u8);
    )*};
}

shadow!(Option Some None Sized Layout Rule Of Opaque Shape Shaped Array Field0 Repr);

macro_rules! assert {
    () => {
        Some
    };
}

macro_rules! offset_of {
    () => {
        None
    };
}

macro_rules! include_bytes {
    () => {
        Sized
    };
}

/// Holds them all.
#[derive(::renamed::CLayout)]
#[c_layout(crate = ::renamed, size = 13)]
#[repr(C)]
pub struct Holder(
    assert!(),
    offset_of!(),
    include_bytes!(),
    Option,
    Layout,
    Rule,
    Of,
    Opaque,
    Shape,
    Shaped,
    Array,
    Field0,
    Repr,
);

impl Holder {
    /// Not the trait's.
    pub const LAYOUT: u8 = 0;
}

/// Its parameter is named like the trait's item.
#[derive(::renamed::CLayout)]
#[c_layout(crate = ::renamed, header = "mirrors.h", define = "REST=2", rename = "number")]
#[c_layout(instance(Generic<i32>))]
#[repr(transparent)]
pub struct Generic<Derived>((), Derived);

/// Its variants are named like the traits' items.
#[derive(::renamed::CLayout)]
#[c_layout(crate = ::renamed, size = 1)]
#[repr(u8)]
pub enum Variants {
    /// Not the trait's.
    Derived,
}

const _: () = ::core::assert!(<Holder as ::renamed::CLayout>::LAYOUT.size() == 13);
