//! Every option, with its pieces passed through `macro_rules!` as fragments.

use ::core::marker::PhantomData;
use ::core::option::Option;

use crate::direct::{Foreign, Node};

/// As a crate would re-export it for its own macros.
pub use ::renamed as layout;

macro_rules! record {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident $(<$life:lifetime>)? {
            $($(#[$option:meta])* $field_visibility:vis $field:ident: $ty:ty,)*
        }
    ) => {
        /// Made by a macro.
        #[derive($crate::from_macros::layout::CLayout)]
        #[c_layout(crate = $crate::from_macros::layout)]
        #[repr(C)]
        $(#[$attribute])*
        $visibility struct $name $(<$life>)? {
            $(#[doc = "A field."] $(#[$option])* $field_visibility $field: $ty,)*
        }
    };
}

record! {
    #[c_layout(header = "mirrors.h", include = ".", define = "REST=2", undef = "OTHER")]
    #[c_layout(rename = "every_option", ignore(skipped), prefix, portable, field(kind, rename = "type"))]
    pub struct Options<'a> {
        #[c_layout(offset = 0, covers(low, high))]
        pub bits: u16,
        #[c_layout(part_of = "id")]
        id: [u8; 2],
        #[c_layout(as = u32)]
        pub(crate) control: Foreign<u32>,
        handler: Option<extern "C" fn(i32)>,
        next: Option<&'a Self>,
        #[c_layout(layout_only)]
        kind: i8,
        #[c_layout(padding)]
        gap: [u8; 3],
    }
}

record! {
    #[c_layout(cpp = "struct Node { virtual ~Node(); }; struct Shape { virtual ~Shape(); }; struct Leaf : Node, Shape {};")]
    pub struct Leaf {
        #[c_layout(base = "Node")]
        node: Node,
        #[c_layout(vptr)]
        shape: *const (),
    }
}

macro_rules! from_fragments {
    ($facade:path, $source:literal, $repr:meta, $size:expr, $length:expr, $word:ty, $member:ident, $instance:ty) => {
        /// Its options are fragments too.
        #[derive(layout::CLayout)]
        #[c_layout(crate = $facade, c = $source, size = $size, no_padding, portable)]
        #[$repr]
        pub struct Fragments {
            #[c_layout(as = [$word; $length])]
            words: Foreign<[$word; $length]>,
            #[c_layout(covers($member), offset = $size / 2)]
            bits: [$word; $length],
        }

        /// Its instance is a fragment.
        #[derive(layout::CLayout)]
        #[c_layout(crate = $facade, instance($instance, size = $size))]
        #[repr(C)]
        pub struct Generic<T>([T; $length * 2]);

        /// Its value is a fragment.
        #[derive(layout::CLayout)]
        #[c_layout(crate = $facade, c = "enum count { COUNT_TWO = 2 };")]
        #[$repr]
        pub enum Count {
            /// Two.
            Two = $length,
        }
    };
}

from_fragments!(
    ::renamed,
    "struct fragments { unsigned short words[2], flags : 9, : 0, : 16; };",
    repr(C),
    4 + 4,
    1 + 1,
    u16,
    flags,
    Generic<u16>
);

macro_rules! derived {
    ($($item:item)*) => {$(
        /// The whole item is a fragment.
        #[derive(layout::CLayout)]
        #[c_layout(crate = $crate::from_macros::layout)]
        $item
    )*};
}

derived! {
    #[c_layout(header = "mirrors.h", define = "REST=2", ignore(SIDE_COUNT))]
    #[repr(C)]
    pub enum Side {
        /// Found by its name.
        Left,
        /// Named by an option.
        #[c_layout(rename = "SIDE_RIGHT")]
        Starboard,
    }
}

macro_rules! other_forms {
    ($word:ty, $align:expr, $packing:meta, $transparent:meta) => {
        derived! {
            #[c_layout(header = "mirrors.h", define = "REST=2", align = $align)]
            #[repr(C)]
            pub union Number { whole: $word, real: f32 }

            #[c_layout(rust_only, size = $align + 1)]
            #[repr(C, $packing)]
            pub struct Packed(u8, $word);

            #[c_layout(align = $align)]
            #[repr($transparent)]
            pub struct Marked(PhantomData<u8>, $word);
        }
    };
}

other_forms!(i32, 2 + 2, packed, transparent);
