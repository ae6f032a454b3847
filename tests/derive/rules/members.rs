// Every C member is accounted for, and every field.

against! { c = "struct s { signed char a, slipped; short b; };"
    struct Right { a: i8, slipped: i8, b: i16 }
    struct Underscored { a: i8, _slipped: i8, b: i16 }
    struct InFormerPadding { a: i8, b: i16 } //~ no field for C's `signed char slipped`
    struct UnderFiller { a: i8, _pad: u8, b: i16 } //~ filler may not stand for a real member
    struct UnderPadding { a: i8, #[c_layout(padding)] slipped: i8, b: i16 } //~ filler may not stand for a real member
    struct UnderscoredWrongly { a: i8, _slipped: u8, b: i16 } //~ differs in kind
    struct Covered { a: i8, #[c_layout(covers(slipped))] _pad: u8, b: i16 }
    #[c_layout(ignore(slipped))] struct Ignored { a: i8, b: i16 }
    #[c_layout(ignore(slipped))] struct IgnoredUnderFiller { a: i8, _pad: u8, b: i16 }
    #[c_layout(ignore(slipped, b))] struct IgnoredTail { a: i8 } //~ `IgnoredTail` has size 1 and alignment 1
    #[c_layout(ignore(slipped))] struct IgnoredYetWrong { a: i8, slipped: u8, b: i16 } //~ differs in kind
    struct Hidden { a: i8, slipped: PhantomData<i8>, b: i16 } //~ `Hidden::slipped` has size 0
    struct Emptied { a: i8, slipped: [i8; 0], b: i16 } //~ `Emptied::slipped` has size 0
}

against! { c = "struct s { signed char a; short b; };"
    struct Filler { a: i8, _pad: u8, b: i16 }
    struct Padding { a: i8, #[c_layout(padding)] gap: u8, b: i16 }
    struct TuplePadding(i8, #[c_layout(padding)] u8, i16);
    struct Extra { a: i8, extra: u8, b: i16 } //~ has no such member
    struct TooMuchFiller { a: i8, _pad: [u8; 2], b: i16 } //~ `TooMuchFiller::b` has offset 4
    struct TrailingFiller { a: i8, b: i16, _pad: u8 } //~ `TrailingFiller` has size 6
    struct Markers { own: PhantomData<u64>, a: i8, pin: PhantomPinned, unit: (), b: i16, empty: Empty, end: [u16; 0] }
    struct AligningMarker { _align: [u32; 0], a: i8, b: i16 } //~ `AligningMarker` has alignment 4
    #[c_layout(align = 4)] struct PinnedAlignment { _align: [u32; 0], a: i8, b: i16 }
    #[repr(packed)] struct Packed { a: i8, b: i16 } //~ `Packed::b` has offset 1
    #[repr(packed)] struct PackedAndFilled { a: i8, _pad: u8, b: i16 } //~ has alignment 1
    #[repr(packed)] #[c_layout(align = 1)] struct PinnedTooLow { a: i8, _pad: u8, b: i16 } //~ has alignment 1
    #[repr(align(8))] #[c_layout(align = 8)] struct PinnedAndGrown { a: i8, b: i16 } //~ has size 8
}

#[repr(C)]
struct Empty;

against! { c = "struct s { short a; short reserved[3]; short b; };"
    struct ByName { a: i16, reserved: [i16; 3], b: i16 }
    struct ByBytes { a: i16, _gap: [u8; 6], b: i16 }
    struct InPieces { a: i16, _reserved0: u16, _reserved1: [u16; 2], b: i16 }
    struct NamedWrongly { a: i16, reserved: [u8; 6], b: i16 } //~ differs in kind
    struct Short { a: i16, _gap: [u8; 5], b: i16 } //~ no field for bytes 7..8
    struct LeftOut { a: i16, b: i16 } //~ no field for C's `short reserved[3]`
    struct TakenIntoUse { a: i16, flags: [i16; 3], b: i16 } //~ has no such member
}

against! { c = "struct s { short kind; struct { short x, y; }; };"
    struct Flat { kind: i16, x: i16, y: i16 }
    struct AsOneField { kind: i16, point: [i16; 2] }
    struct FlatSwapped { kind: i16, y: i16, x: i16 } //~ `FlatSwapped::y` has offset 2
    struct FlatDropped { kind: i16, x: i16, _y2: i16 } //~ no field for C's `short y`
}

against! { c = "struct s { short n; int items[]; };"
    struct Empty { n: i16, items: [i32; 0] }
    #[repr(align(4))] struct LeftOut { n: i16 }
    struct LeftOutUnaligned { n: i16 } //~ has size 2 and alignment 2
    struct Renamed { n: i16, payload: [i32; 0] }
    struct OnlyAligned { n: i16, align: [u32; 0] }
    #[repr(align(4))] struct RenamedAndMisplaced { n: i16, payload: [u8; 0] } //~ `RenamedAndMisplaced::payload` has offset 2
    struct OneElement { n: i16, items: [i32; 1] } //~ `OneElement::items` has size 4
    struct OtherElement { n: i16, items: [f32; 0] } //~ differs in kind
    struct Narrower { n: i16, _pad: u16, items: [i16; 0] } //~ differs in kind
}

against! { c = "struct s { short a, b; int c, d; };"
    #[c_layout(prefix)] struct One { a: i16 }
    #[c_layout(prefix)] struct Three { a: i16, b: i16, c: i32 }
    #[c_layout(prefix)] struct All { a: i16, b: i16, c: i32, d: i32 }
    #[c_layout(prefix)] struct Tuple(i16, i16);
    #[c_layout(prefix)] struct Skips { a: i16, c: i32 } //~ no field for C's `short b`
    #[c_layout(prefix)] struct Hides { a: i16, _rest: u16 } //~ which hides C's `short b`
    #[c_layout(prefix)] struct Wrong { a: u16 } //~ differs in kind
    #[c_layout(prefix)] struct Invented { z: i16 } //~ has no such member
    #[c_layout(prefix)] #[repr(align(8))] struct MoreAligned { a: i16 } //~ has alignment 8
    #[c_layout(prefix)] struct Longer { a: i16, b: i16, c: i32, d: i32, _more: u32 } //~ has size 16
}

against! { c = "struct s { unsigned char head, id[4], tail; };"
    struct Parts { head: u8, #[c_layout(part_of = "id")] a: u8, #[c_layout(part_of = "id")] b: [u8; 3], tail: u8 }
    struct WithFiller { head: u8, #[c_layout(part_of = "id")] a: u8, _rest: [u8; 3], tail: u8 }
    struct Outside { #[c_layout(part_of = "id")] a: u8, head: u8, _rest: [u8; 3], tail: u8 } //~ of which it is a part
    struct Covers { #[c_layout(covers(head, id))] run: [u8; 5], tail: u8 }
    struct CoversTooLittle { #[c_layout(covers(head, id))] run: [u8; 4], _pad: u8, tail: u8 } //~ lies outside it
}

against! { c = "struct s { int id; };"
    #[repr(align(4))] struct Untiled { #[c_layout(part_of = "id")] a: u16 } //~ no field for bytes 2..4
}

against! { c = "#pragma pack(2)\nstruct s { signed char a; int b; };"
    #[repr(packed(2))] struct Two { a: i8, b: i32 }
    #[repr(packed)] struct One { a: i8, b: i32 } //~ `One::b` has offset 1
    struct Natural { a: i8, b: i32 } //~ `Natural::b` has offset 4
    struct AlignedElsehow { a: i8, _pad: u8, #[c_layout(layout_only)] b: [u16; 2] }
}

against! { c = "struct s { _Alignas(16) int a; };"
    #[repr(align(4))] #[repr(align(16), align(8))] struct InPieces { a: i32 }
    struct Padded { a: i32, _pad: [u8; 12] } //~ has alignment 4
}

against! { c = "struct s { short padLeft, padRight; float padGain; };"
    struct Right { pad_left: i16, pad_right: i16, pad_gain: f32 }
    struct Swapped { pad_right: i16, pad_left: i16, pad_gain: f32 } //~ `Swapped::pad_right` has offset 0
    struct Integer { pad_left: i16, pad_right: i16, pad_gain: u32 } //~ differs in kind
}

against! { c = "struct s { unsigned char kind; unsigned RESERVED0; };"
    struct ByBytes { kind: u8, reserved1: [u16; 3], _align: [u32; 0] }
    struct Invented { kind: u8, pad_index: u8, _reserved: u32 } //~ has no such member
}

against! { c = "struct s { short kind; struct { short x, y; }; short end; };"
    struct Right { kind: i16, point: [i16; 2], end: i16 }
    struct Moved { point: [i16; 2], kind: i16, end: i16 } //~ `Moved::point` has offset 0
    struct Dropped { kind: i16, point: [i16; 2] } //~ `Dropped` has no field for C's `short end`
}

against! { c = "struct s { union { int w0; int a : 4; }; union { int w1; int b : 4; }; };"
    struct Right { #[c_layout(covers(a))] w0: i32, #[c_layout(covers(b))] w1: i32 }
    struct Crossed { #[c_layout(covers(a))] w1: i32, #[c_layout(covers(b))] w0: i32 } //~ `int w1` lies outside it
}
