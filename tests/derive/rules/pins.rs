// Pins and `no_padding`, which need no source.

const WORD: usize = 4;
#[repr(C)] struct Pair<A, B>(A, B);
#[repr(transparent)] struct Foreign(u32);

alone! {
    #[c_layout(size = 8, align = 4)] struct Literals { a: u8, #[c_layout(offset = 0x4)] b: u32 }
    #[c_layout(size = 2 * WORD, align = align_of::<u32>())] struct Expressions(u8, #[c_layout(offset = WORD)] u32);
    #[c_layout(size = size_of::<Pair<u8, u32>>(), align = if WORD > 2 { 4 } else { 2 })] struct Commas(u8, u32);
    #[c_layout(size = { let half = 4; half * 2 }, align = (4))] struct Blocks(u8, u32);
    #[c_layout(size = Self::SIZE)] struct OwnConstant(u8, u32);
    #[c_layout(size = 4)] union Union { #[c_layout(offset = 0)] a: u8, b: u32 }
    #[c_layout(size = 5)] struct Size(u8, u32); //~ `Size` has size 8, but is pinned to size 5
    #[c_layout(align = 8)] struct Align(u8, u32); //~ has alignment 4, but is pinned to alignment 8
    struct Offset(u8, #[c_layout(offset = 1)] u32); //~ `Offset::1` has offset 4, but is pinned to offset 1
    #[c_layout(field(b, offset = 1))] struct FromTheType { a: u8, b: u32 } //~ is pinned to offset 1
    #[c_layout(size = 3)] enum Enum { A } //~ is pinned to size 3
    #[c_layout(rust_only, size = 3)] struct RustOnly(u32); //~ is pinned to size 3
}

impl OwnConstant { const SIZE: usize = 8; }

against! { c = "struct s { int a; };"
    #[c_layout(size = 4)] struct Both { a: i32 }
    #[c_layout(size = 8)] struct PinAlone { a: i32 } //~ is pinned to size 8
    #[c_layout(size = 4)] struct SourceAlone { a: u32 } //~ differs in kind
}

// A wrong kind moves nothing, and a wrong size moves only what follows it.
against! { c = "struct s { int a, b, c; };"
    struct PinAndKind { #[c_layout(offset = 1)] a: i32, b: u32, c: i32 } //~ also: `PinAndKind::a` has offset 0, but is pinned
    struct KindAndPin { a: u32, #[c_layout(offset = 1)] b: i32, c: i32 } //~ also: `KindAndPin::b` has offset 4, but is pinned
    struct PinAndSize { #[c_layout(offset = 1)] a: i32, b: i16, c: i32 } //~ also: `PinAndSize::a` has offset 0, but is pinned
    #[c_layout(size = 8)] struct KindAndWhole { a: u32, b: i32, c: i32 } //~ also: `KindAndWhole` has size 12, but is pinned
}

alone! {
    #[derive(Clone, Copy)] struct Dense(u16, u8, u8);
    #[derive(Clone, Copy)] struct Holed(u8, u16);
    struct Outer(Holed);
    struct HoldsForeign(Foreign);
    struct Generic<T>(T, u16);

    #[c_layout(no_padding)] struct Filled { a: u8, _pad: u8, #[c_layout(padding)] gap: u16, b: u32 }
    #[c_layout(no_padding)] struct Nested([Dense; 2], Cell<Dense>, Generic<u16>, PhantomData<Holed>, [Holed; 0]);
    #[c_layout(no_padding)] struct Pointers(*mut u8, Option<extern "C" fn(&u8)>);
    #[c_layout(no_padding)] #[repr(packed)] struct Packed(u8, u32);
    #[c_layout(no_padding)] struct Stated(#[c_layout(as = u32)] Foreign);
    #[c_layout(no_padding)] union EvenArms { a: u32, b: Dense }
    #[c_layout(no_padding)] enum PlainEnum { A }
    #[c_layout(no_padding)] struct Unit;
    #[c_layout(no_padding)] struct Hole(u8, u16); //~ `Hole::1` follows padding in bytes 1..2
    #[c_layout(no_padding)] struct Tail(u16, u8); //~ has tail padding in bytes 3..4
    #[c_layout(no_padding)] struct BeforeAMarker(u8, [u32; 0]); //~ has tail padding in bytes 1..4
    #[c_layout(no_padding)] #[repr(align(8))] struct Aligned(u32); //~ has tail padding in bytes 4..8
    #[c_layout(no_padding)] struct Deep([[Outer; 1]; 2]); //~ has padding inside its type
    #[c_layout(no_padding)] struct InAWrapper(MaybeUninit<Holed>); //~ has padding inside its type
    #[c_layout(no_padding)] struct InAnInstance(Generic<u8>); //~ has padding inside its type
    #[c_layout(no_padding)] #[repr(packed)] struct PackedOutside(Holed); //~ has padding inside its type
    #[c_layout(no_padding)] struct Opaque(Foreign); //~ may hide padding
    #[c_layout(no_padding)] struct DeepOpaque(HoldsForeign); //~ may hide padding
    #[c_layout(no_padding)] struct Waived(#[c_layout(layout_only)] Option<u16>); //~ may hide padding
    #[c_layout(no_padding)] union ShortArm { a: u32, b: u16 } //~ `ShortArm::b` has size 2
    #[c_layout(no_padding)] union HoledArm { a: u32, b: Holed } //~ has padding inside its type
    #[c_layout(no_padding)] #[repr(align(8))] enum AlignedEnum { A } //~ has tail padding
}
