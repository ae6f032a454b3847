// Which fields are filler, and which stand for a member.

against! { c = "struct s { float Padding; short Pad1, Pad2; };"
    struct Right { padding: f32, pad1: i16, pad2: i16 }
    struct Filler { _padding: u32, _rest: u32 }
    struct Integer { padding: i32, pad1: i16, pad2: i16 } //~ `Integer::padding` differs in kind
    struct Swapped { padding: f32, pad2: i16, pad1: i16 } //~ `Swapped::pad2` has offset 4
}

against! { c = "struct s { signed char a; char _pad0[3]; int b; signed char c; char _pad1[3]; };"
    struct Alike { a: i8, _pad0: [u8; 3], b: i32, c: i8, _pad1: [u8; 3] }
    struct FromOne { a: i8, _pad1: [u8; 3], b: i32, c: i8, _pad2: [u8; 3] }
    struct Reversed { a: i8, _pad1: [u8; 3], b: i32, c: i8, _pad0: [u8; 3] }
    struct OneOfThem { a: i8, _pad1: [u8; 3], b: i32, c: i8, _tail: [u8; 3] }
    struct InPieces { a: i8, _pad0: u8, _pad1: u16, b: i32, c: i8, _pad2: [u8; 3] }
    struct TooShort { a: i8, _pad1: [u8; 2], b: i32, c: i8, _pad2: [u8; 3] } //~ no field for bytes 3..4
    struct AlikeButShort { a: i8, _pad0: [u8; 2], b: i32, c: i8, _pad1: [u8; 3] } //~ `AlikeButShort::_pad0` has size 2
}

against! { c = "struct s { signed char a; short b; signed char c; union { short u; }; };"
    struct Bare { a: i8, pad0: u8, b: i16, c: i8, reserved: u8, either: i16 }
    struct TooLong { a: i8, pad0: u16, b: i16, c: i8, u: i16 } //~ `TooLong::b` has offset 4
    struct OverAMember { a: i8, b: i16, pad0: u8, u: i16 } //~ no field for C's `signed char c`
    struct NotOnlyFiller { a: i8, pad_index: u8, b: i16, c: i8, u: i16 } //~ has no such member
}

// A `_` in C's name says that the member means nothing.
against! { c = "struct s { int a; unsigned __reserved[2]; short b; short __pad0; float _pad_left; };"
    struct Bytes { a: i32, reserved: [u8; 8], b: i16, pad0: [u8; 2], pad_left: f32 }
    struct Data { a: i32, reserved: [u8; 8], b: i16, pad0: [u8; 2], pad_left: i32 } //~ `Data::pad_left` differs in kind
    struct Short { a: i32, reserved: [u8; 8], b: i16, pad0: u8, pad_left: f32 } //~ no field for bytes 15..16
}

against! { c = "struct s { int a; unsigned RESERVED0[2]; int b; unsigned RESERVED1; signed char c; short d; };"
    struct FromOne { a: i32, reserved1: [u8; 8], b: i32, reserved2: u32, c: i8, d: i16 }
    struct AlsoPadding { a: i32, reserved1: [u32; 2], b: i32, reserved2: u32, c: i8, reserved3: u8, d: i16 }
    struct InPieces { a: i32, reserved0: u32, reserved1: u32, b: i32, reserved2: u32, c: i8, d: i16 }
    struct Short { a: i32, reserved1: [u8; 7], b: i32, reserved2: u32, c: i8, d: i16 } //~ no field for bytes 11..12
}

// More filler of the same stem does not end the comparison with a namesake.
against! { c = "struct s { short Pad1, Pad2; int a; short Pad3; int b; float _pad0; signed char c; };"
    struct Right { pad1: i16, pad2: i16, a: i32, pad3: i16, b: i32, _pad0: f32, c: i8, pad4: u8, _pad1: u16 }
    struct Kind { pad1: i16, pad2: u16, a: i32, pad3: i16, b: i32, _pad0: f32, c: i8, pad4: u8 } //~ `Kind::pad2` differs in kind
    struct Swapped { pad2: i16, pad1: i16, a: i32, pad3: i16, b: i32, _pad0: f32, c: i8, pad4: u8 } //~ `Swapped::pad2` has offset 0
    struct Wider { pad1: i16, pad2: i16, a: i32, pad3: i32, b: i32, _pad0: f32, c: i8, pad4: u8 } //~ `Wider::pad3` has size 4
    struct Hidden { pad1: i16, pad2: i16, a: i32, pad3: i16, b: i32, _pad0: i32, c: i8, _pad1: u8 } //~ `Hidden::_pad0` differs in kind
}

#[repr(C)] struct Tail<T>([T; 0]);
type NotSend = PhantomData<*mut ()>;
type Markers<T> = (PhantomData<T>, UnsafeCell<PhantomPinned>);
type Floats = [f32; 0];
#[derive(CLayout)] #[repr(C)] struct Local(NotSend, PhantomPinned);

// A last field of no size stands for the flexible array.
against! { c = "struct s { int count; signed char kind; int data[]; };"
    struct Right { count: i32, kind: i8, items: Tail<i32> }
    struct Marker { count: i32, kind: i8, pinned: PhantomPinned }
    struct AliasedMarker { count: i32, kind: i8, local: NotSend }
    struct Tupled { count: i32, kind: i8, markers: (PhantomData<u64>, PhantomPinned) }
    struct WrappedMarker { count: i32, kind: i8, cell: UnsafeCell<PhantomData<u8>>, more: ManuallyDrop<Markers<u8>> }
    struct DerivedMarker { count: i32, kind: i8, local: Local }
    struct Unit { count: i32, kind: i8, _pad: [u8; 3], payload: () }
    struct EarlyUnit { count: i32, kind: i8, payload: () } //~ `EarlyUnit::payload` has offset 5
    struct BeforeAnAlias { count: i32, kind: i8, items: Tail<u8>, local: NotSend } //~ `BeforeAnAlias::items` has offset 5
    struct AliasedElement { count: i32, kind: i8, items: Floats } //~ `AliasedElement::items` differs in kind
    #[c_layout(prefix)] struct PrefixElement { count: i32, kind: i8, items: [f32; 0] } //~ `PrefixElement::items` differs in kind
    #[c_layout(prefix)] struct AnyElement { count: i32, kind: i8, #[c_layout(layout_only)] items: [f32; 0] }
    struct Underscored { count: i32, kind: i8, _end: Tail<u8> }
    struct Waived { count: i32, kind: i8, #[c_layout(padding)] end: Tail<u8> }
    #[c_layout(prefix)] struct WholePrefix { count: i32, kind: i8, items: [i32; 0] }
    struct Early { count: i32, kind: i8, items: Tail<u8> } //~ `Early::items` has offset 5, but C's `int data[]` has offset 8
    struct BeforeAMarker { count: i32, kind: i8, items: Tail<u8>, pinned: PhantomPinned } //~ has offset 5
    #[c_layout(prefix)] struct ShortPrefix { count: i32, items: [i32; 0] } //~ `ShortPrefix::items` has offset 4
}

// `strict` asks for no waiver where the field could as well be filler.
#[repr(transparent)] struct Foreign(i32);

against! { c = "struct s { int __pad0, pad_left; };"
    #[c_layout(strict)] struct Idle { __pad0: Foreign, pad_left: i32 }
    #[c_layout(strict)] struct Data { __pad0: i32, pad_left: Foreign } //~ `Data::pad_left` is a foreign type
}
