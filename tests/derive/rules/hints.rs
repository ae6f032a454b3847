// The fix that an error offers.

against! { c = "struct s { short kind; int reserved; };"
    struct Right { kind: i16, reserved: i32 }
    struct Rekinded { kind: i16, reserved: f32 } //~ if reserved bytes are split otherwise on purpose
    struct TakenIntoUse { kind: i16, flags: i32 } //~ mark it `#[c_layout(part_of = "reserved")]`
}

against! { c = "struct s { _Alignas(2) signed char a; };"
    #[repr(packed)] struct Tighter { a: i8, _pad: u8 } //~ use `#[repr(C, packed(2))]`
}

against! { c = "struct s { unsigned char head; unsigned char low : 4, high : 4; };"
    struct Unmarked { head: u8, bits: u8 } //~ if it holds those bits, mark it `#[c_layout(covers(low, high))]`
    struct NoBits { head: u8 } //~ add an integer for those bits after `head`
}

against! { c = "struct s { short first, second, third; };"
    struct Two { one: [i16; 2], other: i16 } //~ say with `rename` or `covers` which field holds which
    struct One { all: [i16; 3] } //~ mark it `#[c_layout(covers(first, second, third))]`
}

against! { c = "struct s { union { short number; char text[2]; } value; };"
    struct Arm { value: u16 } //~ or one of its arms, as with `#[c_layout(rename = "value.number")]`
}

#[derive(CLayout)] #[repr(C)] #[c_layout(c = "struct other { int a; };")]
struct Absent { a: i32 } //~ name the C type with `#[c_layout(rename = "struct …")]`

// Only Microsoft's ABI has a vbptr, and only there does this class have the base.
against! { cpp = "struct V {};\n#ifdef _MSC_VER\nstruct s : virtual V { int a; };\n#else\nstruct s { int a; };\n#endif"
    #[c_layout(portable("x86_64-pc-windows-msvc"))] struct Forgotten { a: i32 } //~ virtual base table pointer (vbptr)
}

// Keywords and standard typedefs have a counterpart on every target.
against! { c = "#include <stdint.h>\ntypedef short level; struct s { union { long a; const unsigned long long int b[2]; unsigned c;
                signed char d; short int e; volatile uint16_t f; level g; }; };"
    struct Long { a: () } //~ `core::ffi::c_long` matches it on every target
    struct Array { b: () } //~ `[core::ffi::c_ulonglong; 2]` matches it
    struct Unsigned { c: () } //~ `core::ffi::c_uint` matches it on every target
    struct SignedChar { d: () } //~ `core::ffi::c_schar` matches it on every target
    struct Short { e: () } //~ `core::ffi::c_short` matches it on every target
    struct Fixed { f: () } //~ `u16` matches it on every target
    struct Typedef { g: () } //~ `core::ffi::c_short` matches it on this target
}
