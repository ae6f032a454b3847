use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(c = "struct slot { _Bool enabled; long serial; };")]
#[repr(C)]
struct Slot {
    enabled: bool,
    serial: i32,
}

#[derive(CLayout)]
#[c_layout(c = "struct swapped { int a; short b, c; };")]
#[repr(C)]
struct Swapped {
    a: i32,
    c: i16,
    b: i16,
}

#[derive(CLayout)]
#[c_layout(c = "struct several { int a; float b; void *c; };")]
#[repr(C)]
struct Several {
    a: u32,
    b: i32,
    c: usize,
}

#[derive(CLayout)]
#[c_layout(c = "struct early { char a; _Alignas(4) char b; };")]
#[repr(C)]
struct Early {
    a: i8,
    b: i8,
}

#[derive(CLayout)]
#[c_layout(c = "struct __attribute__((packed)) late { char a; int b; };")]
#[repr(C)]
struct Late {
    a: i8,
    b: i32,
}

#[derive(CLayout)]
#[c_layout(c = "struct grid { short cells[2][3]; };")]
#[repr(C)]
struct Grid {
    cells: [[i16; 2]; 3],
}

#[derive(CLayout)]
#[c_layout(c = "struct aligned { _Alignas(16) int a; };")]
#[repr(C)]
struct Aligned {
    a: i32,
}

#[derive(CLayout)]
#[c_layout(c = "struct __attribute__((packed)) packed { int a; };")]
#[repr(C)]
struct Packed {
    a: i32,
}

#[derive(CLayout)]
#[c_layout(c = "struct short_tail { char a; int : 24; };")]
#[repr(C)]
struct ShortTail {
    a: i8,
}

#[derive(CLayout)]
#[c_layout(c = "struct long_tail { int a; };")]
#[repr(C)]
struct LongTail {
    a: i32,
    _pad: u32,
}

#[derive(CLayout)]
#[c_layout(c = "struct timeval { long sec, usec; };")]
#[repr(C)]
struct Timeval {
    sec: i64,
    usec: i64,
}

#[derive(CLayout)]
#[c_layout(c = "struct timespec { long sec, nsec; }; struct event { struct timespec when; };")]
#[repr(C)]
struct Event {
    when: Timeval,
}

#[derive(CLayout)]
#[c_layout(c = "struct timeval { long sec, micros; }; struct timer { struct timeval due; };")]
#[repr(C)]
struct Timer {
    due: Timeval,
}

#[repr(C)]
struct __BindgenUnionField<T>(core::marker::PhantomData<T>);

#[derive(CLayout)]
#[c_layout(c = "union overlay { int a; };")]
#[repr(C)]
struct Overlay {
    a: __BindgenUnionField<i16>,
    bindgen_union_field: u32,
}

fn main() {}
