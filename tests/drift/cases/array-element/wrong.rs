use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "array-element/decl.h")]
#[repr(C)]
pub struct Digest {
    pub rounds: u32,
    pub words: [u16; 6],
}
