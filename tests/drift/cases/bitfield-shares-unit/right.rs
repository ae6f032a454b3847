use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "bitfield-shares-unit/decl.h")]
#[repr(C)]
pub struct CellStyle {
    pub _align: [u32; 0],
    pub glyph: u8,
    #[cfg(windows)]
    pub shade: u32,
    #[cfg(not(windows))]
    pub shade: [u8; 2],
    pub blink: u8,
}
