use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "union-arms/decl.h")]
#[repr(C)]
pub struct Tally {
    pub peak: i32,
    pub data: u32,
}
