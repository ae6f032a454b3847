use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "char-signedness/decl.h")]
#[repr(C)]
pub struct ProbeReading {
    pub level: i8,
    pub sensor: u8,
}
