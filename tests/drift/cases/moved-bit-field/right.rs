use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "moved-bit-field/decl.h")]
#[repr(C)]
pub struct QueueFlags {
    #[cfg_attr(target_endian = "little", c_layout(covers(urgent = 0..1, priority = 1..4)))]
    #[cfg_attr(target_endian = "big", c_layout(covers(urgent = 31..32, priority = 28..31)))]
    pub bits: u32,
}
