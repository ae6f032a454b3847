pub fn statement(_: &str, _: &str) -> Option<String> {
    None
}
