use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "prefix-and-parts/decl.h", prefix)]
#[repr(C)]
pub struct DiskConfig {
    #[c_layout(part_of = "capacity")]
    pub capacity_low: u32,
    #[c_layout(part_of = "capacity")]
    pub capacity_high: u32,
    pub block: u32,
}
