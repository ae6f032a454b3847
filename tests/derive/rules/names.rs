// How types and members are found by name.

against! { c = "struct s { int type; short dwFlags, user_id; };"
    struct Raw { r#type: i32, dw_flags: i16, userid: i16 }
    struct Suffixed { type_: i32, dwflags: i16, user_id: i16 }
    struct Tuple(i32, i16, i16);
    struct MarkedTuple(PhantomData<u8>, i32, i16, i16);
    struct Swapped { r#type: i32, user_id: i16, dw_flags: i16 } //~ `Swapped::user_id` has offset 4, but C's `short user_id` has offset 6
    struct RawInMessage { r#type: u32, dw_flags: i16, user_id: i16 } //~ `RawInMessage::type` differs in kind
    struct Misspelt { r#type: i32, dw_flags: i16, usr_id: i16 } //~ did you mean `user_id`?
    struct ShortTuple(i32, i16); //~ no field for C's `short user_id`
    struct LongTuple(i32, i16, i16, i32); //~ `LongTuple::3` has offset 8 and size 4
    struct WrongTuple(i32, u16, i16); //~ `WrongTuple::1` differs in kind
}

against! { c = "struct s { short a_b, ab; };"
    struct ExactWins { a_b: i16, ab: i16 }
    struct TheOtherIsLeft { a_b: i16, ab_: i16 }
    struct ExactSwapped { ab: i16, a_b: i16 } //~ `ExactSwapped::ab` has offset 0
}

against! { c = "struct s { short a_b, ab; };"
    #[c_layout(prefix)]
    struct Ambiguous { a_b_: i16 } //~ is ambiguous
}

against! { c = "struct time { short sec, nsec; }; struct s { struct time at; };
                #define at_sec at.sec
                #define at_nsec at.nsec"
    struct ThroughMacros { at_sec: i16, at_nsec: i16 }
    struct ThroughPaths { #[c_layout(rename = "at.sec")] a: i16, #[c_layout(rename = "at.nsec")] b: i16 }
    #[c_layout(field(a, rename = "at.sec"), field(b, rename = "at_nsec"))]
    struct FromTheType { a: i16, b: i16 }
    #[c_layout(field(0, rename = "at.sec"), field(1, rename = "at.nsec"))]
    struct FromTheTupleType(i16, i16);
    struct MacrosSwapped { at_nsec: i16, at_sec: i16 } //~ `MacrosSwapped::at_nsec` has offset 0
    struct HalfARecord { at_sec: i16, _rest: i16 } //~ no field for C's `at.nsec`
}

against! { c = "struct s { short words[2]; };"
    struct Elements { #[c_layout(rename = "words[0]")] low: i16, #[c_layout(rename = "words[1]")] high: i16 }
    struct OneElement { #[c_layout(rename = "words[0]")] low: i16, _high: i16 } //~ no field for C's `words[1]`
    struct SameElement { #[c_layout(rename = "words[0]")] low: i16, #[c_layout(rename = "words[0]")] high: i16, #[c_layout(rename = "words[1]")] more: i16 } //~ `SameElement::high` has offset 2
    struct PastTheEnd { #[c_layout(rename = "words[2]")] low: i16 } //~ has no member `words[2]`
}

against! { c = "struct s { short old, other; };"
    struct OneExists { #[c_layout(rename = "new", rename = "old")] a: i16, other: i16 }
    struct NoneExists { #[c_layout(rename = "new", rename = "newer")] a: i16, other: i16 } //~ has none of
    struct BothExist { #[c_layout(rename = "old", rename = "other")] a: i16, other: i16 } //~ more than one of
    struct RenameBeatsName { #[c_layout(rename = "old")] other: i16, #[c_layout(rename = "other")] old: i16 }
}

#[derive(CLayout)] #[repr(C)] #[c_layout(c = "struct mixer_slot { int a; };")]
struct MixerSlot { a: i32 }
#[derive(CLayout)] #[repr(C)] #[c_layout(c = "typedef struct { int a; } slot_t;")]
struct SlotT { a: i32 }
#[derive(CLayout)] #[repr(C)] #[c_layout(c = "struct x { int a; }; typedef struct { float a; } x;", rename = "struct x")]
struct ByTag { a: i32 }
#[derive(CLayout)] #[repr(C)] #[c_layout(c = "struct x { int a; }; typedef struct { float a; } x;", rename = "x")]
struct ByTypedef { a: f32 }
#[derive(CLayout)] #[repr(C)] #[c_layout(c = "struct x { int a; }; typedef struct { float a; } x;")]
struct X { a: i32 } //~ is ambiguous
#[derive(CLayout)] #[repr(C)] #[c_layout(c = "struct x { char c; struct { int a; } in; };", rename = "x.in")]
struct MemberType { a: i32 }
#[derive(CLayout)] #[repr(C)] #[c_layout(cpp = "namespace a { struct X { int v; }; } namespace b { struct X { float v; }; }", rename = "b::X")]
struct Scoped { v: i32 } //~ `Scoped::v` differs in kind

#[derive(CLayout)] #[repr(C)] #[c_layout(c = "struct defined { char v[N]; };", define = "N=3")]
struct Defined { v: [u8; 3] }
#[derive(CLayout)] #[repr(C)] #[c_layout(c = "struct defined { char v[N]; };", define = "N=4", rename = "defined")]
struct Redefined { v: [u8; 3] } //~ `Redefined::v` has size 3
#[derive(CLayout)] #[repr(C)] #[c_layout(c = "struct undefined { char a;\n#ifdef B\nchar b;\n#endif\n};", define = "B", undef = "B")]
struct Undefined { a: c_char }

against! { c = "struct s;"
    struct Opaque { _private: [u8; 0], _marker: PhantomData<(*mut u8, PhantomPinned)> }
    struct Unit;
    struct Guessed { a: i32 } //~ is declared but not defined
    struct GuessedPointer { a: *mut u8 } //~ which is not defined
}

against! { c = "struct s { unsigned char Tag; unsigned Len; };"
    struct FillerYields { tag: u8, _len: [u8; 3], len: u32 }
}

against! { c = "struct s { _Alignas(4) unsigned char a; char mark[0]; unsigned char b; short rest[]; };"
    struct Aligned([u32; 0], u8, u8);
    struct All([u32; 0], u8, [c_char; 0], u8, [i16; 0]);
    struct WrongTail([u32; 0], u8, u8, [f32; 0]); //~ `WrongTail::3`
    struct Emptied([u32; 0], u8, [u8; 0]); //~ no field for C's `unsigned char b`
}

against! { c = "struct s { struct { short x, y; }; union { struct { short z, w; }; short v[2]; }; };"
    struct Flat(i16, i16, i16, i16);
    struct Whole([i16; 2], [i16; 2]);
    struct WrongFlat(i16, i16, i16, u16); //~ `WrongFlat::3` differs in kind
}

#[derive(CLayout)] #[repr(transparent)] #[c_layout(c = "typedef struct ctx *ctx;")]
struct Ctx(*mut c_void);
#[derive(CLayout)] #[repr(C)] #[c_layout(c = "typedef struct session *session;")]
struct Session { _private: [u8; 0] }
#[derive(CLayout)] #[repr(transparent)] #[c_layout(c = "typedef struct dev { int a, b; } *DEV;")]
struct Dev(Option<NonNull<c_void>>);
#[derive(CLayout)] #[repr(transparent)] #[c_layout(c = "typedef struct port *port;")]
struct Port(usize); //~ differs in kind

#[derive(CLayout)] #[repr(C)] #[c_layout(c = "#include <time.h>\nstruct time_val { char own; };")]
struct TimeVal { own: core::ffi::c_char }

// A header's own type wins over a built-in one.
#[derive(CLayout)] #[repr(C)] #[allow(non_camel_case_types)]
#[c_layout(cpp = "#include <sys/time.h>\nnamespace app { struct timeval { short ticks; }; }")]
struct timeval { ticks: i16 }

// It does so although only the built-in one has the very name, unless the fields are that one's.
macro_rules! beside_built_in {
    ($($item:item)*) => {$(const _: () = {
        #[derive(CLayout)] #[repr(C)] #[allow(non_camel_case_types)]
        #[c_layout(c = "#include <sys/uio.h>\nstruct IoVec { short at, length; };")]
        $item
    };)*};
}
beside_built_in! {
    struct iovec { at: i16, length: i16 }
    struct iovec { at: i16, length: f32 } //~ but C's `short length`
}
#[cfg(target_os = "linux")]
beside_built_in! { struct iovec { iov_base: *mut c_void, iov_len: usize } }

// Under `check`, some names are alike by chance.
#[clayout::check(c = "struct stamp { short at; }; struct HW_INFOA { short dock, name; };")]
#[allow(non_camel_case_types)]
mod private_names {
    #[repr(C)] struct __stamp { at: i32 } //~ declares no type
    #[repr(C)] struct HWINFO_A { size: i32, flags: i32 } //~ declares no type
    #[repr(C)] struct HW_INFO_A { dock: i16, name: u16 } //~ differs in kind
}
#[derive(CLayout)] #[repr(C)] #[c_layout(c = "struct stamp { short at; };")] #[allow(non_camel_case_types)]
struct __stamp { at: i16 }
