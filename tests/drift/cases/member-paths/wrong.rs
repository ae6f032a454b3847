use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "member-paths/decl.h")]
#[repr(C)]
pub struct FileInfo {
    pub mode: u32,
    pub changed_at: i32,
    pub _pad: i32,
}
