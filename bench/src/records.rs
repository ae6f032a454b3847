//! The structs that are measured, in C and in Rust.

const FIELDS: usize = 10;

/// C's declaration, with `@` for the name, and Rust's type.
const TYPES: [(&str, &str); 11] = [
    ("uint8_t @", "u8"),
    ("uint32_t @", "u32"),
    ("void *@", "*mut core::ffi::c_void"),
    ("int16_t @", "i16"),
    ("double @", "f64"),
    ("int @", "core::ffi::c_int"),
    ("uint8_t @[6]", "[u8; 6]"),
    ("uint64_t @", "u64"),
    ("float @", "f32"),
    ("int64_t @", "i64"),
    ("uint16_t @", "u16"),
];

/// Neighbouring structs differ in their fields and in the order of them.
fn fields(record: usize) -> impl Iterator<Item = (String, &'static str, &'static str)> {
    (0..FIELDS).map(move |field| {
        let (c, rust) = TYPES[(record + field * (1 + record % 7)) % TYPES.len()];
        (format!("field_{field}"), c, rust)
    })
}

pub fn header(count: usize) -> String {
    let mut text = "#include <stdint.h>\n".to_owned();
    for record in 0..count {
        let members: String = fields(record)
            .map(|(name, c, _)| format!("    {};\n", c.replace('@', &name)))
            .collect();
        text += &format!("struct Record{record} {{\n{members}}};\n");
    }
    text
}

fn mirrors(count: usize, attributes: &str) -> String {
    let mut text = String::new();
    for record in 0..count {
        let fields: String = fields(record)
            .map(|(name, _, rust)| format!("    pub {name}: {rust},\n"))
            .collect();
        text += &format!("{attributes}#[repr(C)]\npub struct Record{record} {{\n{fields}}}\n");
    }
    text
}

pub fn plain(count: usize) -> String {
    mirrors(count, "")
}

pub fn derived(count: usize) -> String {
    mirrors(
        count,
        "#[derive(clayout::CLayout)]\n#[c_layout(header = \"records.h\")]\n",
    )
}
