use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(size = 2 * size_of::<u32>(), align = 4)]
#[repr(C)]
pub struct Registers {
    #[c_layout(offset = 0x0)]
    pub control: u32,
    #[c_layout(offset = 0x4)]
    pub flags: u16,
}

const _: () = assert!(Registers::LAYOUT.size() == 8 && Registers::LAYOUT.fields()[0].size() == 4);
