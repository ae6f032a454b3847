use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "packed-and-aligned/decl.h")]
#[repr(C, packed(4))]
pub struct DmaHeader {
    pub tag: u8,
    pub length: u32,
}
