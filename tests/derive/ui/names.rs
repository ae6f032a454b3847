use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(c = "struct mixer_slot { int a; };")]
#[repr(C)]
struct MixerSolt {
    a: i32,
}

#[derive(CLayout)]
#[c_layout(c = "struct mixer_slot { int a; };")]
#[repr(C)]
struct Channel {
    a: i32,
}

#[derive(CLayout)]
#[c_layout(c = "struct key_pair { int a; }; struct keypair { int b; };")]
#[repr(C)]
struct KeyPair {
    a: i32,
}

#[derive(CLayout)]
#[c_layout(c = "struct handle;")]
#[repr(C)]
struct Handle {
    fd: i32,
}

#[derive(CLayout)]
#[c_layout(c = "struct handle;", rename = "handle.fd")]
#[repr(C)]
struct HandleMember(i32);

#[derive(CLayout)]
#[c_layout(c = "struct user { int user_id; };")]
#[repr(C)]
struct User {
    usr_id: i32,
}

#[derive(CLayout)]
#[c_layout(c = "struct id { short a_b, ab; };", prefix)]
#[repr(C)]
struct Id {
    a_b_: i16,
}

#[derive(CLayout)]
#[c_layout(c = "struct point { int column; };")]
#[repr(C)]
struct Point {
    #[c_layout(rename = "colum")]
    x: i32,
}

#[derive(CLayout)]
#[c_layout(c = "struct file { int time; };")]
#[repr(C)]
struct File {
    #[c_layout(rename = "st_mtim", rename = "st_mtimespec")]
    time: i32,
}

fn main() {}
