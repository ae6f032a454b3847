use clayout::CLayout;

#[derive(CLayout)]
#[repr(C)]
pub struct Extent {
    pub width: u32,
    pub height: u32,
}
