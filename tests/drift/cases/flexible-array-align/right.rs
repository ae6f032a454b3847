use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "flexible-array-align/decl.h")]
#[repr(C)]
pub struct SampleBatch {
    pub count: u16,
    pub values: [u64; 0],
}
