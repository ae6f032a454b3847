use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "member-paths/decl.h")]
#[repr(C)]
pub struct FileInfo {
    pub mode: u32,
    pub changed_at: i32,
    #[c_layout(rename = "changed.nanos")]
    pub changed_nanos: i32,
}
