use clayout::CLayout;
use core::marker::{PhantomData, PhantomPinned};

#[derive(CLayout)]
#[c_layout(header = "zero-sized-markers/decl.h")]
#[repr(C)]
pub struct Timer {
    pub due: u32,
    pub armed: u8,
    pub extra: u8,
    pub _pinned: PhantomPinned,
    pub _local: PhantomData<*mut u8>,
}
