use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "bitfield-shares-unit/decl.h")]
#[repr(C)]
pub struct CellStyle {
    pub glyph: u8,
    pub shade: u32,
    pub blink: u8,
}
