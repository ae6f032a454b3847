use clayout::CLayout;
use core::sync::atomic::AtomicU32;

#[derive(CLayout)]
#[repr(transparent)]
pub struct Gain(pub f32);

#[derive(CLayout)]
#[c_layout(header = "newtype-kind/decl.h")]
#[repr(C)]
pub struct Channel {
    pub users: AtomicU32,
    pub gain: Gain,
}
