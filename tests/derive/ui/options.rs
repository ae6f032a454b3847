use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(haeder = "a.h")]
#[repr(C)]
struct Misspelt(u8);

#[derive(CLayout)]
#[c_layout(colour)]
#[repr(C)]
struct Unknown(u8);

#[derive(CLayout)]
#[c_layout(offset = 0)]
#[repr(C)]
struct FieldOptionOnType(u8);

#[derive(CLayout)]
#[repr(C)]
struct TypeOptionOnField(#[c_layout(size = 1)] u8);

#[derive(CLayout)]
#[c_layout(size = 1, size = 1)]
#[repr(C)]
struct Twice(#[c_layout(offset = 0, offset = 0, as = u8, as = u8)] u8);

#[derive(CLayout)]
#[c_layout(c = "struct a;", header = "a.h")]
#[repr(C)]
struct TwoSources(u8);

#[derive(CLayout)]
#[c_layout(prefix = true, size, ignore, header = mixer, portable(windows))]
#[repr(C)]
struct WrongValues(u8);

#[derive(CLayout)]
#[c_layout("text")]
#[repr(C)]
struct NoName(u8);

#[derive(CLayout)]
#[c_layout(no_padding prefix, ignore(a b), ignore(,))]
#[repr(C)]
struct NoComma(u8);

#[derive(CLayout)]
#[c_layout(crate = 1)]
#[repr(C)]
struct NotAPath(#[c_layout(as = 1)] u8);

#[derive(CLayout)]
#[c_layout(field(levle, offset = 0))]
#[repr(C)]
struct NoSuchField {
    level: u8,
}

#[derive(CLayout)]
#[repr(C)]
struct EmptyRange(#[c_layout(covers(a = 4..4))] u8);

#[derive(CLayout)]
#[repr(C)]
struct TwoRoles(#[c_layout(padding, vptr)] u8);

#[derive(CLayout)]
#[c_layout(c = "struct a { char b; };")]
#[repr(C)]
struct RoleAndName(#[c_layout(padding, rename = "b")] u8);

#[derive(CLayout)]
#[c_layout(define = "A")]
#[repr(C)]
struct NothingToPreprocess(u8);

#[derive(CLayout)]
#[c_layout(rename = "a")]
#[repr(C)]
struct NoSource(u8);

#[derive(CLayout)]
#[c_layout(prefix)]
#[repr(C)]
enum OnAnEnum {
    #[c_layout(offset = 0, as = u8)]
    A,
}

#[derive(CLayout)]
#[c_layout = "size"]
#[repr(C)]
struct NotAList(u8);

fn main() {}
