use clayout::CLayout;

#[repr(C)]
pub enum KnobTurn {
    Left,
    Right,
}

#[derive(CLayout)]
#[c_layout(header = "short-enums/decl.h")]
#[repr(C)]
pub struct KnobEvent {
    pub turn: KnobTurn,
    pub clicks: u8,
    pub millis: u16,
}
