use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "nested-identity/decl.h")]
#[repr(C)]
pub struct FineTime {
    pub secs: i32,
    pub nanos: i32,
}

#[derive(CLayout)]
#[c_layout(header = "nested-identity/decl.h")]
#[repr(C)]
pub struct CoarseTime {
    pub secs: i32,
    pub micros: i32,
}

#[derive(CLayout)]
#[c_layout(header = "nested-identity/decl.h")]
#[repr(C)]
pub struct Usage {
    pub spent: FineTime,
}
