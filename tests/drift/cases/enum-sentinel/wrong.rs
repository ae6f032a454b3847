use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "enum-sentinel/decl.h", ignore(ANCHOR_COUNT))]
#[repr(C)]
pub enum Anchor {
    Left,
}
