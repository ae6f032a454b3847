// A field holds bit-fields whole, at the bits that it says.
// The pragmas are for AIX, which aligns every bit-field as an `int`.

against! { c = "#pragma pack(2)\nstruct s { unsigned short low : 7, high : 9; unsigned short next; };"
    struct Covers { #[c_layout(covers(low, high))] bits: u16, next: u16 }
    struct AnyKind { #[c_layout(covers(low, high))] bits: [i8; 2], next: u16 }
    struct InTwoLists { #[c_layout(covers(low), covers(high))] bits: u16, next: u16 }
    struct Ranges {
        #[cfg_attr(target_endian = "little", c_layout(covers(low = 0..7, high = 7..=15)))]
        #[cfg_attr(target_endian = "big", c_layout(covers(low = 9..16, high = 0..=8)))]
        bits: u16,
        next: u16,
    }
    struct Shifted { #[c_layout(covers(low = 1..8, high))] bits: u16, next: u16 } //~ has `low` at bits 1..8
    struct Widened { #[c_layout(covers(low = 0..8, high))] bits: u16, next: u16 } //~ has `low` at bits 0..8
    struct Forgotten { #[c_layout(covers(low))] bits: u16, next: u16 } //~ no field for C's `unsigned short high : 9`
    struct Narrow { #[c_layout(covers(low, high))] bits: u8, next: u16 } //~ lies outside it
    struct Moved { next: u16, #[c_layout(covers(low, high))] bits: u16 } //~ `Moved::next` has offset 0
    struct Filler { _bits: u16, next: u16 } //~ no field for
    struct Unsafe { #[c_layout(covers(low, high))] bits: Option<u8>, next: u16 } //~ not FFI-safe
    struct Parts { #[c_layout(part_of = "low")] bits: u16, next: u16 } //~ is a bit-field, which has no parts
}

against! { c = "#pragma pack(1)\nstruct s { unsigned char a : 8, b : 8; };"
    struct Named { a: u8, b: i8 }
    struct Tuple(u8, u8);
    struct Swapped { b: u8, a: u8 } //~ lies outside it
}

against! { c = "#pragma pack(1)\nstruct s { unsigned char : 2, flag : 3; };"
    struct Covers { #[c_layout(covers(flag))] flag: u8 }
    struct NotLowest { flag: u8 } //~ has `flag` at bits 0..3
}

against! { c = "struct s { unsigned level : 32; };"
    struct Integer { level: Wrapping<u32> }
    struct Covers { #[c_layout(covers(level))] bits: f32 }
    struct Waived { #[c_layout(layout_only)] level: f32 }
    struct Float { level: f32 } //~ it is a float, but C's `unsigned level : 32` is a bit-field
    struct Floats { level: [f32; 1] } //~ is a bit-field
    struct Tuple(f32); //~ is a bit-field
    struct Renamed { #[c_layout(rename = "level")] gain: f32 } //~ is a bit-field
}

#[derive(Clone, Copy)] #[repr(C)] struct __BindgenBitfieldUnit<Storage, Align = ()>(Storage, [Align; 0]);

// bindgen's unit is as large as C's run.
against! { c = "struct s { char reserved; unsigned char a : 8; int x; };"
    struct Right { reserved: c_char, _bitfield_1: __BindgenBitfieldUnit<[u8; 1]>, x: i32 }
    struct RoundedUp { reserved: c_char, _bitfield_1: __BindgenBitfieldUnit<[u8; 2], u8>, x: i32 }
    struct Earlier { _bitfield_1: __BindgenBitfieldUnit<[u8; 2]>, x: i32 } //~ `Earlier::_bitfield_1` has offset 0 and size 2
    struct Longer { reserved: c_char, _bitfield_1: __BindgenBitfieldUnit<[u8; 2]>, x: i32 } //~ the bit-fields have changed
}

against! { c = "struct s { char c; int x; };"
    struct Gone { c: c_char, _bitfield_1: __BindgenBitfieldUnit<[u8; 1]>, x: i32 } //~ no such run of bit-fields
}

against! { c = "union s { int x; unsigned a : 8; };"
    union Right { x: i32, _bitfield_1: ManuallyDrop<__BindgenBitfieldUnit<[u8; 1]>> }
    union Plain { x: i32, _bitfield_1: __BindgenBitfieldUnit<[u8; 1]> }
    union Longer { x: i32, _bitfield_1: __BindgenBitfieldUnit<[u8; 2]> } //~ the bit-fields have changed
}

against! { c = "union s { unsigned char a : 5, b : 5; int x; };"
    union Overlaid { _bitfield_1: __BindgenBitfieldUnit<[u8; 1]>, x: i32 }
    union InARow { _bitfield_1: __BindgenBitfieldUnit<[u8; 2]>, x: i32 }
    union Longer { _bitfield_1: __BindgenBitfieldUnit<[u8; 3]>, x: i32 } //~ the bit-fields have changed
}
