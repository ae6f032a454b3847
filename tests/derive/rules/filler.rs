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

#[repr(C)] struct Tail<T>([T; 0]);
type NotSend = PhantomData<*mut ()>;

// A last field of no size stands for the flexible array.
against! { c = "struct s { int count; signed char kind; int data[]; };"
    struct Right { count: i32, kind: i8, items: Tail<i32> }
    struct Marker { count: i32, kind: i8, pinned: PhantomPinned }
    struct AliasedMarker { count: i32, kind: i8, local: NotSend }
    struct Underscored { count: i32, kind: i8, _end: Tail<u8> }
    struct Waived { count: i32, kind: i8, #[c_layout(padding)] end: Tail<u8> }
    #[c_layout(prefix)] struct WholePrefix { count: i32, kind: i8, items: [i32; 0] }
    struct Early { count: i32, kind: i8, items: Tail<u8> } //~ `Early::items` has offset 5, but C's `int data[]` has offset 8
    struct BeforeAMarker { count: i32, kind: i8, items: Tail<u8>, pinned: PhantomPinned } //~ has offset 5
    #[c_layout(prefix)] struct ShortPrefix { count: i32, items: [i32; 0] } //~ `ShortPrefix::items` has offset 4
}
