use clayout::CLayout;

#[cfg(windows)]
pub type WideChar = u16;
#[cfg(all(not(windows), not(target_vendor = "apple"), any(target_arch = "arm", target_arch = "aarch64")))]
pub type WideChar = u32;
#[cfg(all(not(windows), any(target_vendor = "apple", not(any(target_arch = "arm", target_arch = "aarch64")))))]
pub type WideChar = i32;

#[derive(CLayout)]
#[c_layout(header = "wchar-width/decl.h")]
#[repr(C)]
pub struct MenuItem {
    pub caption: [WideChar; 6],
    pub hotkey: u16,
}
