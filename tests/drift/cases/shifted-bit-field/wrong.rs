use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "shifted-bit-field/decl.h")]
#[repr(C)]
pub struct PinSetup {
    pub mode: u32,
}
