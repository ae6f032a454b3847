// Undefined macros that may change the packing, and names that only look like them.

#[derive(CLayout)] #[repr(C)] #[c_layout(c = "#include <other.h>\nPACK_ON\nstruct q { char x; };\nDEFAULT_ALIGN struct t { char x; };\nUNPACK_API int f(void);\nstruct still { char a; short b; };\nPACK_OFF")] struct Still { a: c_char, b: i16 } //~ PACK_ON
#[derive(CLayout)] #[repr(C)] #[c_layout(c = "typedef struct __packed { char a; short b; } tag;")] struct Tag { a: c_char, b: i16 } //~ __packed
#[derive(CLayout)] #[repr(C)] #[c_layout(c = "struct comma { char a; short b; } __packed, *p;")] struct Comma { a: c_char, b: i16 } //~ __packed

against! { c = "MSGPACK_DLLEXPORT struct t *f(void);\nstruct s { short a; };"
    struct AfterLibraryName { a: i16 }
}

against! { c = "struct s { short a; char b; short data[]; };"
    struct Aligner { a: i16, b: c_char, align: [u8; 0] }
    struct Unaligned { a: i16, b: c_char, unaligned: [u8; 0] } //~ unaligned
}

#[derive(CLayout)] #[repr(C)] #[c_layout(cpp = "template<class T> struct A { char t; }; template<> struct A<void (*)(int)> { short t; }; struct Chosen { A<void (*)(int) noexcept> a; };")] struct Chosen { a: [i16; 1] } //~ Chosen
