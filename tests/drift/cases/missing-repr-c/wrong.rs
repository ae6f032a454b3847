use clayout::CLayout;

#[derive(CLayout)]
pub struct Extent {
    pub width: u32,
    pub height: u32,
}
