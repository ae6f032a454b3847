use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "unknown-macro/decl.h", define = "__packed=__attribute__((packed))")]
#[repr(C, packed)]
pub struct WireHello {
    pub version: u8,
    pub nonce: u32,
}
