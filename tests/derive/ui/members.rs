use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(c = "struct middle { char a; char slipped; short b; };")]
#[repr(C)]
struct Middle {
    a: i8,
    b: i16,
}

#[derive(CLayout)]
#[c_layout(c = "struct tail { int a; int b; int c; };")]
#[repr(C)]
struct Tail {
    a: i32,
}

#[derive(CLayout)]
#[c_layout(c = "struct hidden { char a; char slipped; short b; };")]
#[repr(C)]
struct Hidden {
    a: i8,
    _pad: u8,
    b: i16,
}

#[derive(CLayout)]
#[c_layout(c = "struct extra { int a; };")]
#[repr(C)]
struct Extra {
    a: i32,
    cache: u32,
}

#[derive(CLayout)]
#[c_layout(c = "struct split { char id[4]; };")]
#[repr(C)]
struct Split {
    vendor: u16,
    serial: u16,
}

#[derive(CLayout)]
#[c_layout(c = "struct joined { short a, b; };")]
#[repr(C)]
struct Joined {
    both: u32,
}

#[derive(CLayout)]
#[c_layout(c = "struct flags { unsigned a : 1, b : 2; };")]
#[repr(C)]
struct Flags {
    _bits: u32,
}

#[derive(CLayout)]
#[c_layout(c = "struct registers { int a; int reserved[3]; int b; };")]
#[repr(C)]
struct Registers {
    a: i32,
    _gap: [u32; 2],
    b: i32,
}

#[derive(CLayout)]
#[c_layout(c = "struct head { int a, b; };", prefix)]
#[repr(C)]
struct Head {
    a: i32,
    _rest: u32,
}

#[derive(CLayout)]
#[c_layout(c = "union value { short small; int large; };")]
#[repr(C)]
union Value {
    small: i16,
}

#[derive(CLayout)]
#[c_layout(c = "struct outside { char a, id[2]; };")]
#[repr(C)]
struct Outside {
    #[c_layout(part_of = "id")]
    id: [u8; 2],
    a: i8,
}

#[derive(CLayout)]
#[c_layout(c = "struct untiled { int id; };")]
#[repr(C)]
struct Untiled {
    #[c_layout(part_of = "id")]
    low: u16,
}

#[derive(CLayout)]
#[c_layout(c = "struct bits { unsigned a : 9; };")]
#[repr(C)]
struct Bits {
    #[c_layout(part_of = "a")]
    low: u8,
}

#[derive(CLayout)]
#[c_layout(c = "struct narrow { unsigned a : 9; };")]
#[repr(C)]
struct Narrow {
    #[c_layout(covers(a))]
    bits: u8,
}

#[derive(CLayout)]
#[c_layout(c = "struct shifted { unsigned a : 7, b : 9; };")]
#[repr(C)]
struct Shifted {
    #[c_layout(covers(a = 0..7, b = 8..17))]
    bits: u32,
}

fn main() {}
