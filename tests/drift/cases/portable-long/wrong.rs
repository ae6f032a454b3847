use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "portable-long/decl.h", portable)]
#[repr(C)]
pub struct WaitEntry {
    pub ticket: i64,
    pub owner: *mut core::ffi::c_void,
}
