//! Mirrors with a C or C++ source.

use core::ffi::{c_char, c_long, c_uint, c_void};

use clayout::CLayout;

/// One input of the mixer.
#[derive(CLayout)]
#[c_layout(header = "include/mixer.h")]
#[repr(C)]
pub struct MixerSlot {
    pub enabled: bool,
    pub serial: c_long,
    pub channel: u8,
    pub gain: f64,
    #[c_layout(covers(mute, route, level))]
    pub bits: u16,
    pub label: [c_char; 20],
    pub flags: u16,
}

#[derive(CLayout)]
#[c_layout(
    header = "include/mixer.h",
    size = 8,
    portable("i686-unknown-linux-gnu")
)]
#[repr(C)]
pub struct Stamp {
    pub seconds: i32,
    #[c_layout(offset = 4)]
    pub millis: i16,
}

/// Does not derive `CLayout`.
#[repr(transparent)]
pub struct Foreign(pub i32);

#[derive(CLayout)]
#[c_layout(header = "include/mixer.h")]
#[repr(C)]
pub struct Event {
    pub kind: u8,
    pub when: Stamp,
    pub handle: Foreign,
    pub code: u32,
    pub _filler: [u8; crate::unchecked::THREE],
    pub id: u64,
    pub payload: [u8; 0],
}

#[derive(CLayout)]
#[c_layout(header = "include/mixer.h")]
#[repr(C)]
pub union Value {
    pub byte: u8,
    pub real: f64,
    pub words: [u16; 5],
}

#[derive(CLayout)]
#[c_layout(header = "include/mixer.h", ignore(KNOB_COUNT))]
#[repr(C)]
#[expect(clippy::manual_non_exhaustive, reason = "the report must conceal it")]
pub enum Knob {
    Left = -1,
    Right = 1,
    #[doc(hidden)]
    Secret,
}

#[derive(CLayout)]
#[c_layout(instance(Ring<u32, 4>, header = "include/mixer.h", rename = "ring32"))]
#[c_layout(instance(Ring<u8, 3>))]
#[repr(C)]
pub struct Ring<T, const N: usize>
where
    T: Copy,
{
    pub head: u16,
    pub items: [T; N],
}

#[derive(CLayout)]
#[c_layout(header = "include/mixer.h", prefix, ignore(debug), align = 16)]
#[repr(C, align(16))]
pub struct Waivers {
    #[c_layout(part_of = "wide")]
    pub low: u32,
    #[c_layout(part_of = "wide")]
    pub high: u32,
    #[c_layout(layout_only)]
    pub raw: f32,
    #[c_layout(as = u32)]
    pub status: Foreign,
    #[c_layout(covers(left, right))]
    pub both: u32,
    pub when: [u32; 2],
}

#[derive(CLayout)]
#[c_layout(header = "include/mixer.h")]
#[repr(C)]
pub struct Session {
    pub open: u8,
    #[c_layout(offset = 4)]
    secret_key: c_uint,
    #[c_layout(covers(visible_bit))]
    pub(crate) secret_flag: u16,
    #[doc(hidden)]
    pub hidden_state: u64,
}

#[derive(CLayout)]
#[c_layout(cpp = "struct Shape { virtual ~Shape(); void *owner; };
                  struct Named { const char *name; };
                  struct Circle : Shape, Named { float radius; };")]
#[repr(C)]
pub struct Circle {
    #[c_layout(vptr)]
    pub vtable: *const c_void,
    pub owner: *mut c_void,
    #[c_layout(base = "Named")]
    pub named: [usize; 1],
    pub radius: f32,
}

/// Right except on 64-bit Windows, and on two targets for which the source has other plans.
#[cfg(not(windows))]
#[derive(CLayout)]
#[c_layout(c = "#ifdef __wasm__
                #error unsupported
                #endif
                struct unportable { char tag; long wide;
                #ifdef __arm__
                int extra;
                #endif
                };")]
#[repr(C)]
pub struct Unportable {
    pub tag: c_char,
    pub wide: isize,
}

#[derive(CLayout)]
#[c_layout(
    c = r#"struct größe { char markup[sizeof "</script><!-- `a` [b] *c* &amp; <b>"];

    int	länge; };"#
)]
#[c_layout(rename = "größe")]
#[repr(C)]
pub struct Markup {
    pub markup: [u8; "</script><!-- `a` [b] *c* &amp; <b>".len() + 1],
    pub länge: i32,
}

#[derive(CLayout)]
#[c_layout(c = "enum kind { KIND_QUIT, KIND_MOVE, KIND_KEY };
    struct message { enum kind kind; union { struct { signed char steps; double angle; } move; short key; }; };")]
#[repr(C)]
pub enum Message {
    Quit,
    Move { steps: i8, angle: f64 },
    Key(i16),
}

#[repr(transparent)]
pub struct Volatile<T>(T);

#[derive(CLayout)]
#[c_layout(c = "struct GxQueue { int head; short slots[]; };")]
#[c_layout(c_prefix = "Gx", wrappers(Volatile))]
#[repr(C)]
pub struct Queue {
    pub head: Volatile<i32>,
    #[c_layout(extends)]
    pub slots: [i16; 5],
}
