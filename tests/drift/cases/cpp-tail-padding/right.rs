use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "cpp-tail-padding/decl.hpp")]
#[repr(C)]
pub struct TimedNode {
    pub id: u32,
    pub rank: u8,
    #[cfg(target_env = "msvc")]
    pub _pad: [u8; 3],
    pub ticks: u8,
}
