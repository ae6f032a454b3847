use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(c = "enum value { VALUE_LOW = 1, VALUE_HIGH };")]
#[repr(C)]
enum Value {
    Low,
    High,
}

#[derive(CLayout)]
#[c_layout(c = "enum knob { KNOB_LEFT, KNOB_RIGHT, KNOB_COUNT };")]
#[repr(C)]
enum Knob {
    Left,
    Right,
}

#[derive(CLayout)]
#[c_layout(c = "enum side { SIDE_LEFT, SIDE_RIGHT };")]
#[repr(C)]
enum Side {
    Left,
    Rihgt,
}

#[derive(CLayout)]
#[c_layout(c = "enum extra { EXTRA_A };")]
#[repr(C)]
enum Extra {
    A,
    B,
}

#[derive(CLayout)]
#[c_layout(c = "enum corner { TOP_LEFT, BOTTOM_LEFT };")]
#[repr(C)]
enum Corner {
    Left,
}

#[derive(CLayout)]
#[c_layout(c = "enum mode { MODE_FAST, MODE_COUNT };", ignore(MODE_CONUT))]
#[repr(C)]
enum Mode {
    Fast,
}

#[derive(CLayout)]
#[c_layout(c = "typedef int status;")]
#[repr(C)]
enum Status {
    Ok,
}

#[derive(CLayout)]
#[c_layout(c = "enum small { SMALL_A };")]
#[repr(u8)]
enum Small {
    A,
}

#[derive(CLayout)]
#[c_layout(c = "enum padded { PADDED_A };")]
#[repr(u8, align(4))]
enum Padded {
    A,
}

fn main() {}
