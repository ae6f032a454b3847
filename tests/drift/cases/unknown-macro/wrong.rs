use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "unknown-macro/decl.h")]
#[repr(C)]
pub struct WireHello {
    pub version: u8,
    pub nonce: u32,
}
