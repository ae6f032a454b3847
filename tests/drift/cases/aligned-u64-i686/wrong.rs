use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "aligned-u64-i686/decl.h")]
#[repr(C)]
pub struct RingSetup {
    pub opcode: u32,
    pub cookie: u64,
}
