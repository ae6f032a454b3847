use clayout::CLayout;

#[repr(C)]
pub struct NoPolicy {
    pub _pad: u8,
}

#[derive(CLayout)]
#[c_layout(header = "empty-struct-cpp/decl.hpp")]
#[repr(C)]
pub struct TaggedPort {
    pub policy: NoPolicy,
    pub number: u16,
}
