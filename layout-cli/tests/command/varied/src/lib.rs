//! A line that ends in `//~ KIND PATH VERDICT` has the name of that item. There is no other item.
#![deny(warnings)]

use std::os::raw::*;

#[macro_use]
mod macros;
mod session;

pub use session::*;

pub mod generated {
    include!(concat!(env!("OUT_DIR"), "/bindings.rs"));
}

fn unused() {}
const PRIVATE: usize = std::mem::offset_of!(point, y);

pub const TWICE_THE_LIMIT: c_int = 2 * LIMIT; //~ constant TWICE_THE_LIMIT missing
pub const LIMIT: c_int = 16; //~ constant LIMIT ok
pub const GREETING: &str = "hello"; //~ constant GREETING ok

#[cfg(not(from_script))]
pub const DEPTH: c_int = 4;
#[cfg(from_script)]
pub const DEPTH: c_int = 4; //~ constant DEPTH differs

choose! {
    if #[cfg(any())] {
        pub const WIDTH: c_int = 640;
    } else if #[cfg(all())] {
        pub const WIDTH: c_int = 640; //~ constant WIDTH ok
    } else {
        pub const WIDTH: c_int = 640;
    }
}

pub fn is_green(colour: colour) -> bool {
    colour == GREEN
}

constants! {
    colour: //~ alias colour ok
    RED = 0, //~ constant RED ok
    GREEN = 1, //~ constant GREEN ok
    BLUE = 3, //~ constant BLUE differs
}

pub type port_t = c_short; //~ alias port_t differs

records! {
    struct frame { origin: point, size: size } //~ struct frame ok
    struct point { x: c_int, y: c_int } //~ struct point ok
    struct size { //~ struct size differs
        width: c_uint,
        height: c_int
    }
}

#[repr(C)]
pub union value { //~ union value ok
    pub integer: c_int,
    pub real: f32,
}

extern "C" {
    pub static mut verbosity: c_int; //~ static verbosity ok
    pub static version: [c_char; 0]; //~ static version ok
}

pub fn calls_c() -> c_int {
    extern "C" {
        fn local_right(_: c_int) -> c_int; //~ function calls_c::local_right ok
        fn local_wrong(_: c_int); //~ function calls_c::local_wrong differs
    }
    unsafe {
        local_wrong(1);
        local_right(2)
    }
}

#[no_mangle]
pub extern "C" fn on_event(code: c_uint) { //~ function on_event differs
    println!("{code}");
}

thread_local! {
    pub static DEPTH_HERE: u8 = const { 0 }; //~ constant DEPTH_HERE unchecked
}
