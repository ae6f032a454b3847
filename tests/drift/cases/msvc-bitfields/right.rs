use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "msvc-bitfields/decl.h")]
#[repr(C)]
pub struct FrameInfo {
    #[cfg(windows)]
    #[c_layout(covers(codec, layer))]
    pub bits: u32,
    #[cfg(not(windows))]
    #[c_layout(covers(codec, layer))]
    pub bits: u16,
    pub width: u16,
    pub stamp: u32,
}
