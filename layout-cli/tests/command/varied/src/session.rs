use std::os::raw::*;

pub use self::io::{session_flush, session_read};

pub enum session {} //~ enum session::session ok

impl session {
    pub unsafe fn close(this: *mut session) {
        session_close(this)
    }
}

functions! {
    session_open(*const c_char) -> *mut session; //~ function session::session_open ok
    session_close(*mut session) -> (); //~ function session::session_close ok
    session_gone(*mut session) -> (); //~ function session::session_gone missing
}

mod io {
    use super::*;

    extern "C" {
        pub fn session_read( //~ function session::io::session_read differs
            this: *mut session,
            buffer: *mut c_void,
            length: u8,
        ) -> usize;
        #[cfg(feature = "on")]
        pub fn session_flush(this: *mut session) -> c_int; //~ function session::io::session_flush ok
        #[cfg(feature = "off")]
        pub fn session_extra() -> c_int;
    }
}
