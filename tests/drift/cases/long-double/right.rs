use clayout::CLayout;

#[cfg(any(all(target_pointer_width = "64", not(target_env = "msvc"), not(target_vendor = "apple")), target_arch = "wasm32"))]
#[repr(C, align(16))]
pub struct LongDouble(pub [u8; 16]);

#[cfg(all(target_arch = "x86", not(target_env = "msvc")))]
#[repr(C, align(4))]
pub struct LongDouble(pub [u8; 12]);

#[cfg(not(any(any(all(target_pointer_width = "64", not(target_env = "msvc"), not(target_vendor = "apple")), target_arch = "wasm32"), all(target_arch = "x86", not(target_env = "msvc")))))]
pub type LongDouble = core::ffi::c_double;

#[derive(CLayout)]
#[c_layout(header = "long-double/decl.h")]
#[repr(C)]
pub struct RunningSum {
    pub total: LongDouble,
    pub samples: u32,
}
