use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "enum-value/decl.h")]
#[repr(C)]
pub enum PlayState {
    Idle,
    Running,
    Paused,
}
