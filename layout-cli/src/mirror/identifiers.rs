//! C's names as Rust identifiers.

const CANNOT_BE_RAW: [&str; 5] = ["_", "crate", "self", "Self", "super"];

/// Without C++ scopes. A keyword becomes a raw identifier, or else takes an underscore.
pub fn identifier(c_name: &str) -> String {
    let name = c_name.rsplit("::").next().unwrap_or(c_name);
    let name = name.replace(|c: char| !c.is_alphanumeric(), "_");
    if CANNOT_BE_RAW.contains(&name.as_str()) {
        name + "_"
    } else if name == "gen" || syn::parse_str::<syn::Ident>(&name).is_err() {
        format!("r#{name}")
    } else {
        name
    }
}
