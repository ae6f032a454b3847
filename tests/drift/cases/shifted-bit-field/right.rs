use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "shifted-bit-field/decl.h")]
#[repr(C)]
pub struct PinSetup {
    #[c_layout(covers(mode = 4..8))]
    pub bits: u32,
}
