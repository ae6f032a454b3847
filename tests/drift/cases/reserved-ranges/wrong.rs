use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "reserved-ranges/decl.h")]
#[repr(C)]
pub struct IrqBlock {
    pub enable: [u32; 2],
    pub _reserved0: [u32; 4],
    pub _reserved1: [u32; 2],
    pub _reserved2: [u32; 2],
}
