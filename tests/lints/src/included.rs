unsafe extern "C" {
    /// A function.
    pub fn walk(tree: *mut Tree, visit: Visit, ...) -> Colour;
    /// A static.
    pub static mut WALKS: c_int;
}
