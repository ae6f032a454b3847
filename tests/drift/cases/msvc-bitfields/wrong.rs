use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "msvc-bitfields/decl.h")]
#[repr(C)]
pub struct FrameInfo {
    #[c_layout(covers(codec, layer))]
    pub bits: u16,
    pub width: u16,
    pub stamp: u32,
}
