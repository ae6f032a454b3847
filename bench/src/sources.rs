//! The items that are measured, in C and in Rust.

pub const HEADER: &str = "records.h";

const FIELDS: usize = 10;
const ARGUMENTS: usize = 3;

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

/// The types come from the digits of a scrambled `record`, so no two structs have the same list of
/// them, and rustc cannot reuse for one struct what it worked out for another.
fn fields(record: usize) -> impl Iterator<Item = (String, &'static str, &'static str)> {
    const SCRAMBLER: u64 = 16_030_210_057;
    let base = TYPES.len() as u64;
    let digits = (record as u64 + 1) * SCRAMBLER;
    (0..FIELDS).map(move |field| {
        let (c, rust) = TYPES[(digits / base.pow(field as u32) % base) as usize];
        (format!("field_{field}"), c, rust)
    })
}

pub fn records(count: usize) -> String {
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

pub fn module(items: &str) -> String {
    format!("#[clayout::check(header = {HEADER:?})]\npub mod ffi {{\n{items}}}\n")
}

/// As `fields`, but without arrays, which C does not pass by value.
fn arguments(function: usize) -> impl Iterator<Item = (String, &'static str, &'static str)> {
    fields(function)
        .filter(|(_, c, _)| !c.contains('['))
        .take(ARGUMENTS)
}

/// The C side of `functions`.
pub fn prototypes(count: usize) -> String {
    let mut text = "#include <stdint.h>\n".to_owned();
    for index in 0..count {
        let list: Vec<String> = arguments(index)
            .map(|(name, c, _)| c.replace('@', &name))
            .collect();
        let list = list.join(", ");
        text += &format!("#define LIMIT_{index} {index}\nint function_{index}({list});\n");
    }
    text
}

/// `count` functions, and as many constants.
pub fn functions(count: usize) -> String {
    let (mut constants, mut functions) = (String::new(), String::new());
    for index in 0..count {
        let list: String = arguments(index)
            .map(|(name, _, rust)| format!("{name}: {rust}, "))
            .collect();
        constants += &format!("pub const LIMIT_{index}: u32 = {index};\n");
        functions += &format!("    pub fn function_{index}({list}) -> core::ffi::c_int;\n");
    }
    format!("{constants}unsafe extern \"C\" {{\n{functions}}}\n")
}

/// A probe finds each bit-field in an object of its own, which makes these its dearest records.
pub fn bit_fields(count: usize) -> String {
    let record = |index| {
        format!(
            "struct Record{index} {{ int id; unsigned a : 3, b : 5; unsigned short c : 7; void *p; long l[2]; }};\n"
        )
    };
    (0..count).map(record).collect()
}
