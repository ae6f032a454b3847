use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "wchar-width/decl.h")]
#[repr(C)]
pub struct MenuItem {
    pub caption: [u16; 6],
    pub hotkey: u16,
}
