use clayout::CLayout;

#[repr(C)]
pub struct ByteSpan {
    pub count: u32,
    pub start: *mut u8,
}

#[derive(CLayout)]
#[c_layout(header = "nested-not-repr-c/decl.h")]
#[repr(C)]
pub struct SendOp {
    pub span: ByteSpan,
    pub flags: u32,
}
