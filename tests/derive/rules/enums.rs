// An enum has C's size, and a variant for each value.

against! { c = "enum s { KNOB_LEFT = -1, KNOB_TOP_RIGHT = 2, KNOB_LAST = KNOB_TOP_RIGHT };"
    enum Short { Left = -1, TopRight = 2 }
    enum AnyOrder { TopRight = 1 + 1, Left = -1 }
    enum Whole { KnobLeft = -1, KnobLast = 2 }
    enum Suffix { Left = -1, Right = 2 }
    enum Renamed { #[c_layout(rename = "KNOB_LEFT")] Port = -1, #[c_layout(rename = "GONE", rename = "KNOB_LAST")] Starboard = 2 }
    #[c_layout(field(Port, rename = "KNOB_LEFT"))] enum FromTheType { Port = -1, Last = 2 }
    #[c_layout(ignore(KNOB_LEFT))] enum Ignored { Last = 2 }
    enum Implicit { Left = -1, TopRight } //~ `Implicit::TopRight` has value 0, but C's `KNOB_TOP_RIGHT` has value 2
    enum Swapped { TopRight = -1, Left = 2 } //~ has value -1
    enum Dropped { TopRight = 2 } //~ no variant for C's `KNOB_LEFT`
    enum Invented { Left = -1, TopRight = 2, Centre = 3 } //~ `Invented::Centre` has no namesake
    struct Integer(Smallest);
}

#[cfg(all(target_arch = "arm", target_os = "none"))]
type Smallest = i8;
#[cfg(not(all(target_arch = "arm", target_os = "none")))]
type Smallest = i32;

#[derive(CLayout)] #[repr(u8)] #[c_layout(c = "enum small : unsigned char { A, B = 255 };")]
enum Small { A, B = 255 }
#[derive(CLayout)] #[repr(u16)] #[c_layout(c = "enum small : unsigned char { A, B = 255 };", rename = "small")]
enum TooLarge { A, B = 255 } //~ has size 2
#[derive(CLayout)] #[repr(u32)] #[c_layout(c = "enum flags { NONE, TOP = 0x80000000 };")]
enum Flags { None, Top = 0x8000_0000 }
#[derive(CLayout)] #[repr(u64)] #[c_layout(cpp = "enum class Wide : unsigned long long { Max = ~0ull };")]
enum Wide { Max = u64::MAX }
#[derive(CLayout)] #[repr(u32)] #[c_layout(c = "enum other { OTHER_A, OTHER_B = 0x10000 };")]
enum Other { A, B = 0x10000 }
#[derive(CLayout)] #[repr(u8, align(4))] #[c_layout(c = "enum other { OTHER_A, OTHER_B = 0x10001 };", rename = "other")]
enum PaddedTag { A, B } //~ `PaddedTag` keeps its value in 1 of its 4 bytes
#[derive(CLayout)] #[repr(u8, align(4))] enum Padded { A }
#[derive(CLayout)] #[repr(i32)] enum Unchecked { A }

against! { c = "enum flags { NONE, TOP = 0x80000000 }; struct s { enum flags v; };"
    struct Mirror { v: Flags }
    struct Signed { v: i32 }
    struct Unsigned { v: u32 }
    struct WithoutSource { v: Unchecked }
    struct OtherEnum { v: Other } //~ it is a mirror of `other`
    struct Float { v: f32 } //~ differs in kind
    struct Optional { v: Option<Flags> } //~ not FFI-safe
    struct ShortTag { v: Padded } //~ differs in kind
}

against! { c = "struct s { int v; };"
    struct EnumForInteger { v: Flags }
    struct ShortTag { v: Padded } //~ differs in kind
    enum ForAStruct { V } //~ is an enum, but
}

against! { c = "struct s { float v; };"
    struct EnumForFloat { v: Unchecked } //~ it is an enum
}

against! { c = "enum s { R_NOT_FOUND = 1, X_FOUND };"
    enum Longest { NotFound = 1, Found }
    enum Shortest { Found = 2, NotFound = 1 }
}

against! { c = "enum s { PROTO_V1_10, PROTO_V11_0 };"
    enum Versions { V1_10, V11_0 }
    enum Swapped { V11_0, V1_10 } //~ has value 0
}

// The typedef of a tag's name has the size.
#[derive(CLayout)] #[repr(u16)] #[c_layout(c = "enum Mode { A, B }; typedef unsigned short Mode;")]
enum Mode { A, B }
#[derive(CLayout)] #[repr(C)] #[c_layout(c = "enum Mode { A, B }; typedef unsigned short Mode;", rename = "enum Mode")]
enum ModeTag { A, B }
#[derive(CLayout)] #[repr(C)] #[c_layout(c = "enum Mode { A, B }; typedef unsigned short Mode;", rename = "Mode")]
enum WideMode { A, B } //~ but C's `Mode` has size 2
#[derive(CLayout)] #[repr(u16)] #[c_layout(c = "enum Mode { A, B }; typedef unsigned short Mode;", rename = "Mode")]
enum ShiftedMode { A, B = 2 } //~ has value 2
#[derive(CLayout)] #[repr(transparent)] #[c_layout(c = "enum open_mode { A, B }; typedef unsigned short open_mode;")]
struct OpenMode(u16);

against! { c = "enum Mode { A, B }; typedef unsigned short Mode; struct s { Mode mode; };"
    struct Right { mode: Mode }
}

// A suffix does not match where a word before it negates.
against! { c = "enum s { ST_OK, ST_NOT_READY, ST_NO_MORE_DATA };"
    enum Right { Ok, NotReady, NoMoreData }
    enum Renamed { Ok, #[c_layout(rename = "ST_NOT_READY")] Ready, NoMoreData }
    enum Opposite { Ok, Ready, NoMoreData } //~ `Opposite::Ready` has no namesake
    enum FurtherOn { Ok, NotReady, Data } //~ `FurtherOn::Data` has no namesake
}

against! { c = "enum s { ST_NOT_READY, ST_NOT_FOUND };"
    enum Right { NotReady, NotFound }
    enum Shared { NotReady, Found } //~ `Shared::Found` has no namesake
}

against! { c = "enum s { NO_LEFT, NO_RIGHT };"
    enum NodeOrder { Left, Right }
}

against! { c = "enum s { NOT_FOUND_DNS, NOT_FOUND_FILE };"
    enum Reason { Dns, File }
}

#[derive(CLayout)] #[repr(u8)] enum Switch { Off, On }

against! { c = "struct s { _Bool on; };"
    struct WithoutSource { on: Switch }
    struct Waived { #[c_layout(layout_only)] on: Small }
    struct Checked { on: Small } //~ it is a mirror of `small`, but C's `_Bool on` is a bool
}

#[derive(CLayout)] #[repr(u16)] #[c_layout(c = "enum Level { LOW = 7 }; typedef unsigned short Level;")]
enum Level { Low = 7 }

against! { c = "enum Mode { A, B }; typedef unsigned short Mode; typedef Mode mode_alias; struct s { mode_alias modes[1]; };"
    #[c_layout(portable)] struct Right { modes: [Mode; 1] }
    struct Integer { modes: [u16; 1] }
    struct Signed { modes: [i16; 1] } //~ differs in kind
    struct Another { modes: [Level; 1] } //~ a mirror of `Level`
}

against! { c = "enum s { NODE_NO_DATA, NODE_NO_LINK };"
    enum NodeState { NoData, NoLink }
    enum NodeStates { Data, NoLink } //~ Data
}

against! { c = "enum s { ST_NOT_YET_READY, ST_NOT_YET_DONE };"
    enum Early { Ready, NotYetDone } //~ Ready
}

against! { c = "enum s { GFX_ANTI_ALIAS_FAST, GFX_MAX };"
    enum Gfx { Fast, Max }
}

// `NO` may mean "number".
against! { c = "enum s { PORT_NO_1, PORT_NO_2, PORT_ANY };"
    enum Port { _1, _2, Any }
}

against! { c = "enum s { ERR_NO_OK, ERR_NO_BUSY };"
    enum Status { Ok, Busy }
}

against! { c = "enum s { SEQ_NO_FIRST, SEQ_NO_LAST, SEQ_COUNT };"
    enum SeqNo { First, Last, Count }
    enum SeqNode { First, NoLast, Count } //~ `SeqNode::First` has no namesake
}

against! { c = "enum s { ERR_NO_ERROR, ERR_IO };"
    enum Status { Error, Io } //~ `Status::Error` has no namesake
}

// A field that is named after a bit-field takes no mirror of another enum.
#[derive(CLayout)] #[repr(u8)] #[c_layout(cpp = "enum tone : unsigned char { DARK };")]
enum Tone { Dark }

against! { cpp = "enum tone : unsigned char { DARK };\n#pragma pack(1)\nstruct s { tone a : 8; bool b : 8; unsigned char c : 8; };"
    struct Right { a: Tone, b: Switch, c: Tone }
    struct Another { a: Small, b: bool, c: u8 } //~ `Another::a` differs in kind: it is a mirror of `small`
    struct ForBool { a: u8, b: Tone, c: u8 } //~ `ForBool::b` differs in kind: it is a mirror of `tone`
}
