use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "class-result-msvc/decl.hpp")]
#[repr(C)]
pub struct Id {
    pub value: i32,
}

#[derive(CLayout)]
#[c_layout(header = "class-result-msvc/decl.hpp", strict)]
#[repr(C)]
pub struct Registry {
    pub next: Option<unsafe extern "C" fn() -> Id>,
    pub release: Option<unsafe extern "C" fn(Id)>,
}
