use clayout::CLayout;

#[repr(C, packed)]
pub struct DmaHeaderFields {
    pub tag: u8,
    pub length: u32,
}

#[derive(CLayout)]
#[c_layout(header = "packed-and-aligned/decl.h")]
#[repr(C, align(4))]
pub struct DmaHeader {
    #[c_layout(covers(tag, length))]
    pub inner: DmaHeaderFields,
}
