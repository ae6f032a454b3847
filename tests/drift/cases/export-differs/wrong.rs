#![allow(nonstandard_style, dead_code)]

#[clayout::check(header = "export-differs/decl.h")]
pub mod ffi {
    #[unsafe(no_mangle)]
    pub extern "C" fn tally_add(total: u32, step: u8) -> u32 {
        total + u32::from(step)
    }
}
