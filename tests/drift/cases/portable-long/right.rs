use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "portable-long/decl.h", portable)]
#[repr(C)]
pub struct WaitEntry {
    pub ticket: core::ffi::c_long,
    pub owner: *mut core::ffi::c_void,
}
