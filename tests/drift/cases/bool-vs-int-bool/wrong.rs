use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "bool-vs-int-bool/decl.h")]
#[repr(C)]
pub struct PaintOpts {
    pub smooth: bool,
    pub colour: u32,
}
