use clayout::CLayout;

#[repr(C, align(8))]
pub struct AlignedU64(pub u64);

#[derive(CLayout)]
#[c_layout(header = "aligned-u64-i686/decl.h")]
#[repr(C)]
pub struct RingSetup {
    pub opcode: u32,
    pub cookie: AlignedU64,
}
