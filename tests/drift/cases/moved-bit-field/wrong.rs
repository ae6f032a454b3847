use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "moved-bit-field/decl.h")]
#[repr(C)]
pub struct QueueFlags {
    #[cfg_attr(target_endian = "little", c_layout(covers(priority = 0..3, urgent = 3..4)))]
    #[cfg_attr(target_endian = "big", c_layout(covers(priority = 29..32, urgent = 28..29)))]
    pub bits: u32,
}
