// `portable` sees the module's aliases and constants.

#[clayout::check(
    portable("i686-unknown-linux-gnu", "x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc"),
    c = "
        #define SLOTS 4
        #define WIDTH sizeof(long)
        typedef long offset;
        typedef unsigned short flags;
        typedef void (*callback)(offset);
        struct plain { offset at[SLOTS * 2]; flags set; offset *next; callback call; };
        struct storage { flags family; unsigned char rest[32 - sizeof(flags) - sizeof(long)]; long last; };
        struct holder { struct storage inner[2]; unsigned char copy[sizeof(struct plain)]; };
        struct fixed { unsigned char bytes[sizeof(long)]; };
        struct narrow { offset at; };
        struct chosen { short at; };
        offset seek(offset *from, flags how);
        void tell(offset at);
    "
)]
pub mod ffi {
    use core::ffi::c_long;

    pub const SLOTS: usize = 4;
    const DOUBLE: usize = SLOTS << 1;
    pub type offset = c_long;
    pub type flags = u16;
    pub type callback = Option<unsafe extern "C" fn(offset)>;
    type wide = isize;

    #[repr(C)]
    pub struct plain { at: [offset; DOUBLE], set: inner::bits, next: *mut offset, call: callback }
    #[repr(C)]
    pub struct storage { family: flags, rest: [u8; 32 - size_of::<flags>() - size_of::<offset>()], last: offset }
    #[repr(C)]
    pub struct holder { inner: [storage; 2], copy: [u8; core::mem::size_of::<plain>()] }
    #[repr(C)] pub struct fixed { bytes: [u8; size_of::<usize>()] } //~ on x86_64-pc-windows-msvc
    #[repr(C)] pub struct narrow { at: wide } //~ on x86_64-pc-windows-msvc

    #[cfg(target_endian = "little")]
    type by_target = i16;
    #[cfg(target_endian = "big")]
    type by_target = i16;
    #[repr(C)] pub struct chosen { at: by_target } //~ `portable` cannot know the shape of `chosen::at`
    pub const WIDTH: usize = size_of::<c_long>(); //~ `portable` cannot check `WIDTH`

    unsafe extern "C" {
        pub fn seek(from: *mut offset, how: inner::bits) -> offset;
        pub fn tell(at: wide); //~ on x86_64-pc-windows-msvc
    }
    pub mod inner {
        pub(super) type bits = super::flags;
    }
}
