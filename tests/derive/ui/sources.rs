use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "/opt/missing/gauge.h")]
#[repr(C)]
struct MissingHeader(u8);

#[derive(CLayout)]
#[c_layout(c = "#include \"missing.h\"")]
#[repr(C)]
struct MissingInclude(u8);

#[derive(CLayout)]
#[c_layout(header = "gauge.inc")]
#[repr(C)]
struct UnknownLanguage(u8);

#[derive(CLayout)]
#[c_layout(header = "$OUT_DIR_OF_ZLIB/zlib.h")]
#[repr(C)]
struct UnsetVariable(u8);

#[derive(CLayout)]
#[c_layout(probe = "zlib")]
#[repr(C)]
struct NoProbe(u8);

#[derive(CLayout)]
#[c_layout(c = "struct syntax { int a int b; };")]
#[repr(C)]
struct Syntax {
    a: i32,
    b: i32,
}

#[derive(CLayout)]
#[c_layout(c = "#error wrong platform")]
#[repr(C)]
struct Refused(u8);

#[derive(CLayout)]
#[c_layout(c = "#include <time.h>\nstruct stamp { timer_t when; };")]
#[repr(C)]
struct Stamp {
    when: i64,
}

#[derive(CLayout)]
#[c_layout(c = "#include <sys/cdefs.h>\nstruct frame { char a; int b; } __packed;")]
#[repr(C)]
struct Frame {
    a: i8,
    b: i32,
}

#[derive(CLayout)]
#[c_layout(
    c = "#include <endian.h>\nstruct pixel {\n#if BYTE_ORDER == LITTLE_ENDIAN\nchar a;\n#endif\n};"
)]
#[repr(C)]
struct Pixel {
    a: i8,
}

#[derive(CLayout)]
#[c_layout(cpp = "#include <string>\nstruct Person { std::string name; };")]
#[repr(C)]
struct Person {
    name: [usize; 4],
}

#[repr(C)]
struct Toast(i32);

#[repr(C)]
struct Custom(i32);

// What the facade hands over when a target that is not in the table is being built.
clayout::__private::expand! { clayout "x86_64-unknown-toaster" "64" "little" {
    #[c_layout(c = "struct toast { int a; };")]
    #[repr(C)]
    struct Toast(i32);
} }

clayout::__private::expand! { clayout "x86_64-unknown-linux-gnu" "32" "little" {
    #[c_layout(c = "struct custom { int a; };")]
    #[repr(C)]
    struct Custom(i32);
} }

fn main() {}
