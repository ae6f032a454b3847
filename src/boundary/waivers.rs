//! The differences that `allow(…)` lets pass, of those that only rustc can find.

#[derive(Clone, Copy)]
pub struct Waivers {
    pub mutability: bool,
    pub non_null: bool,
    pub opaque: bool,
}
