use clayout::CLayout;

pub type Gain = f32;

#[derive(CLayout)]
#[c_layout(c = "struct channel { unsigned char id; float gain; };")]
#[repr(C)]
pub struct Channel {
    pub id: u8,
    pub gain: Gain,
}
