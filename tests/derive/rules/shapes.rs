// `extends`, `wrappers`, `as` with less alignment, `ty` and `c_prefix`.

against! { c = "struct s { unsigned short index; unsigned short slots[]; };"
    #[c_layout(portable)] struct Ring { index: u16, #[c_layout(extends)] slots: [u16; 16] }
    struct Empty { index: u16, #[c_layout(extends)] slots: [u16; 0] }
    struct OtherName { index: u16, #[c_layout(extends)] ring: [u16; 16] }
    struct Tuple(u16, #[c_layout(extends)] [u16; 16]);
    #[c_layout(instance(Generic<8>))] struct Generic<const N: usize> { index: u16, #[c_layout(extends)] slots: [u16; N] }
    struct Waived { index: u16, #[c_layout(extends, layout_only)] slots: [i16; 16] }
    struct Unmarked { index: u16, slots: [u16; 16] } //~ mark it `#[c_layout(extends)]`
    struct Signed { index: u16, #[c_layout(extends)] slots: [i16; 16] } //~ `Signed::slots` differs in kind
    struct Bytes { index: u16, #[c_layout(extends)] slots: [u8; 16] } //~ `Bytes::slots` differs in kind
    struct Scalar { index: u16, #[c_layout(extends)] slots: u16 } //~ `Scalar::slots` differs in kind
    struct Later { index: u16, _pad: u16, #[c_layout(extends)] slots: [u16; 4] } //~ `Later::slots` has offset 4
    struct NoArray { #[c_layout(extends)] index: u16 } //~ is not an array
    struct Covers { index: u16, #[c_layout(extends, covers(slots))] all: [u16; 4] } //~ cannot be combined
    #[repr(align(8))] struct Aligned { index: u16, #[c_layout(extends)] slots: [u16; 3] } //~ has alignment 8
}

against! { c = "struct s { short n; char name[1]; };"
    struct Long { n: i16, #[c_layout(extends)] name: [u8; 64] }
    struct Short { n: i16, #[c_layout(extends)] name: [u8; 0] } //~ not a shorter one
}

against! { c = "struct s { short used[2], reserved0[2], reserved1; short ends[2]; short last[2]; };"
    struct All { #[c_layout(extends)] used: [i16; 5], ends: [i16; 2], last: [i16; 2] }
    struct Some { #[c_layout(extends)] used: [i16; 3], _rest: [u8; 4], ends: [i16; 2], last: [i16; 2] }
    struct TooFar { #[c_layout(extends)] used: [i16; 6], ends: [i16; 2], last: [i16; 2] } //~ the reserved members after it have size 10
    struct OverAMember { used: [i16; 2], _gap: [u8; 6], #[c_layout(extends)] ends: [i16; 3], last: [i16; 2] } //~ is followed by a member
    struct PastTheEnd { used: [i16; 2], _gap: [u8; 6], ends: [i16; 2], #[c_layout(extends)] last: [i16; 3] } //~ has a fixed length of 2
}

alone! {
    struct NoSource { #[c_layout(extends)] items: [u8; 4] } //~ has no C source
    #[c_layout(c_prefix = "Gx")] struct PrefixWithoutSource { a: u8 } //~ has no C source
}

mod registers {
    #[repr(transparent)] pub struct RW<T>(T);
    #[repr(transparent)] pub struct RO<T>(T);
    #[repr(C)] pub struct Shadowed<T>(T, T);
    #[repr(C, packed)] pub struct Unaligned<T>(T);
    #[repr(C)] pub struct Typed<T, Name>(T, [Name; 0]);
}
use registers::*;

against! { c = "struct s { volatile unsigned short control; const volatile short count[2]; };"
    #[c_layout(wrappers(RW, RO), portable, no_padding)] struct Right { control: RW<u16>, count: [RO<i16>; 2] }
    #[c_layout(wrappers(registers::RW), wrappers(RO))] struct Nested { control: Cell<registers::RW<RO<u16>>>, count: RO<[RW<i16>; 2]> }
    #[c_layout(wrappers(RW))] struct Stated { #[c_layout(as = u16)] control: RW<i16>, count: [i16; 2] }
    #[c_layout(wrappers(RW), instance(Generic<u16>))] struct Generic<T> { control: RW<T>, count: [i16; 2] }
    #[c_layout(wrappers(RW))] struct Signed { control: RW<i16>, count: [i16; 2] } //~ `Signed::control` differs in kind
    #[c_layout(wrappers(RO))] struct Element { control: u16, count: [RO<u16>; 2] } //~ `Element::count` differs in kind
    #[c_layout(wrappers(Shadowed))] struct Larger { control: Shadowed<u8>, count: [i16; 2] } //~ but the type that it wraps, `u8`, has size 1
    #[c_layout(wrappers(Unaligned))] struct LessAligned { control: Unaligned<u16>, count: [i16; 2] } //~ has size 2 and alignment 1
    #[c_layout(wrappers(Typed))] struct TwoArguments { control: Typed<u16, u8>, count: [i16; 2] } //~ has 2 type arguments
    #[c_layout(wrappers(Rw))] struct Misspelt { control: RW<u16>, count: [i16; 2] } //~ has no effect
}

#[repr(transparent)] struct U16([u8; 2]);
#[repr(align(4))] #[repr(C)] struct Aligned([u8; 4]);

against! { c = "#pragma pack(1)\nstruct s { unsigned char kind; unsigned short length, ports[2]; };"
    #[c_layout(portable, no_padding)] struct Wire { kind: u8, #[c_layout(as = u16)] length: U16, #[c_layout(as = [u16; 2])] ports: [U16; 2] }
    struct Signed { kind: u8, #[c_layout(as = i16)] length: U16, ports: [U16; 2] } //~ `Signed::length` differs in kind
    struct Wider { kind: u8, #[c_layout(as = u32)] length: U16, ports: [U16; 2] } //~ but its `as` type `u32` has size 4
}

against! { c = "struct s { unsigned char kind; unsigned short length; };"
    struct Unpadded { kind: u8, #[c_layout(as = u16)] length: U16 } //~ `Unpadded::length` has offset 1
}

alone! {
    struct MoreAligned { #[c_layout(as = [u8; 4])] word: Aligned } //~ has size 4 and alignment 4
}

against! { c = "struct s { short type; };"
    struct Ty { ty: i16 }
    struct Typ { typ: i16 }
    struct Unsigned { ty: u16 } //~ `Unsigned::ty` differs in kind
}

against! { c = "struct s { short type, ty; };"
    struct Both { typ: i16, ty: i16 }
    struct Swapped { ty: i16, r#type: i16 } //~ `Swapped::ty` has offset 0
}

macro_rules! prefixed {
    ($($item:item)*) => {$(
        #[derive(CLayout)]
        #[c_layout(c_prefix = "Gx", c = "typedef struct { short width; } GxImage; struct Image { float other; };
            struct gx_queue { short depth; }; struct Plain { short a; }; enum GxFormat { GX_FORMAT_R8 = 9 };")]
        #[repr(C)]
        $item
    )*};
}

prefixed! {
    struct Image { width: i16 }
    struct Queue { depth: i16 }
    struct GxQueue { depth: i16 }
    struct Plain { a: i16 }
    enum Format { R8 = 9 }
    #[c_layout(rename = "Image")] struct Renamed { other: f32 }
    struct Sampler { a: i16 } //~ declares no type `GxSampler` or `Sampler`
}

against! { c = "struct s { short a; };"
    #[c_layout(c_prefix = "gx::*")] struct NoName { a: i16 } //~ must be the start of a C name
}

// What this version of the header lacks.
against! { c = "struct s { short a, b; };"
    #[c_layout(strict, allow(missing))] struct Longer { a: i16, b: i16, c: i32, d: u8 }
    #[c_layout(strict)] struct OnTheField { a: i16, b: i16, #[c_layout(allow(missing))] c: i16 }
    #[c_layout(strict)] struct OnAnother { a: i16, b: i16, #[c_layout(allow(missing))] c: i16, d: i16 } //~ has no such member
    #[c_layout(strict, allow(missing))] struct InTheMiddle { a: i16, c: i16, b: i16 } //~ has no such member
    #[c_layout(strict, allow(missing))] struct StillCompared { a: i16, b: u16, c: i16 } //~ differs in kind
    #[c_layout(strict, allow(missing))] struct OnlyFiller { a: i16, b: i16, _pad: u16 } //~ has size 6
}

against! { c = "enum s { S_A, S_B };"
    #[c_layout(strict, allow(missing))] enum More { Added = 7, A = 0, B }
    #[c_layout(strict, allow(missing))] enum Inserted { A, Added, B } //~ `Inserted::B` has value 2
    #[c_layout(strict, allow(missing))] enum Replaced { A, Added } //~ has no variant for C's `S_B`
}
