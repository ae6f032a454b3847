use clayout::CLayout;

#[repr(C)]
pub struct PlainNode {
    pub id: u32,
    pub rank: u8,
}

#[derive(CLayout)]
#[c_layout(header = "cpp-tail-padding/decl.hpp")]
#[repr(C)]
pub struct TimedNode {
    #[c_layout(base = "plain_node")]
    pub base: PlainNode,
    pub ticks: u8,
}
