use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(no_padding)]
#[repr(C)]
pub struct CacheKey {
    pub shard: u8,
    pub slot: u32,
}
