// `cfg` and `cfg_attr`, wherever they may be.

#[clayout::check(c = "
    struct packet { short length; unsigned char tag; };
    enum mode { MODE_ON, MODE_OFF };
    #define SIZE 1
    void send(short to, unsigned char what);
    void renamed(void);
    void variadic(short);
", item(only_when_off, skip = "an item that is disabled may be named"))]
pub mod ffi {
    #[cfg(feature = "on")]
    pub const SIZE: u8 = 1;
    #[cfg(not(feature = "on"))]
    pub const SIZE: u8 = 2;
    #[cfg(feature = "off")]
    pub const only_when_off: NoSuchType = 0;
    #[cfg_attr(feature = "on", cfg(any()))]
    pub const GONE: u8 = 0;
    #[cfg(all(feature = "on", not(doc)))] pub const PRESENT: u8 = 0; //~ declares no constant `PRESENT`

    #[cfg_attr(feature = "on", repr(C), derive(Clone))]
    pub struct packet {
        #[cfg(feature = "off")]
        pub extra: NoSuchType,
        #[cfg_attr(feature = "on", cfg_attr(all(), allow(unused), c_layout(rename = "length")))]
        #[cfg_attr(feature = "off", c_layout(rename = "wrong"))]
        pub size: i16,
        pub tag: u8,
    }

    #[repr(C)]
    pub enum mode { #[cfg(feature = "off")] Auto, On, #[cfg(feature = "on")] Off }

    unsafe extern "C" {
        pub fn send(#[cfg(feature = "off")] from: u64, to: i16, #[cfg(feature = "on")] what: u8);
        #[cfg_attr(feature = "on", link_name = "renamed")]
        #[cfg_attr(feature = "off", link_name = "other")]
        pub fn by_symbol();
        #[cfg_attr(feature = "off", link_name = "renamed")] pub fn unlinked(); //~ declares no function `unlinked`
        pub fn variadic(first: i16, #[cfg(feature = "off")] ...);
        #[cfg_attr(feature = "on", c_layout(allow(missing)))]
        pub fn newer();
        #[cfg_attr(feature = "off", c_layout(allow(missing)))] pub fn newest(); //~ declares no function `newest`
    }

    // rustc never evaluates these predicates, which would be errors.
    #[cfg(feature = "off")]
    pub mod disabled {
        #[cfg(target_thread_local)]
        include!("no_such_file.rs");
    }
    pub mod disabled_from_inside {
        #![cfg(feature = "off")]
        pub const ANYTHING: u8 = 0;
    }
    #[cfg(feature = "on")]
    pub mod enabled {
        #[cfg(feature = "on")]
        pub mod twice {
            #[cfg(not(feature = "off"))] pub const SIZE: u8 = 3; //~ `SIZE` is 3
        }
    }
}
