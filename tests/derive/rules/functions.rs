// A function against its prototype.

/// Checks each declaration, alone in its block, against the source.
macro_rules! functions {
    ($language:ident = $source:literal $abi:literal $({ $($declaration:tt)* })*) => {$(
        const _: () = {
            #[clayout::check($language = $source)]
            #[allow(clashing_extern_declarations, improper_ctypes)]
            unsafe extern $abi { $($declaration)* }
        };
    )*};
}

#[repr(transparent)] struct Foreign<T>(T);
#[derive(CLayout)] #[repr(transparent)] struct Transparent(i16);
#[derive(CLayout)] #[c_layout(c = "typedef short id;", rename = "id")] #[repr(C)] struct InRecord(i16);

functions! { c = "unsigned char f(short count, const char *name);" "C"
    { fn f(count: i16, name: *const c_char) -> u8; }
    { safe fn f<'a>(_: Transparent, name: &'a u8) -> u8; }
    { fn f(#[c_layout(as = i16)] count: Foreign<i16>, #[c_layout(layout_only)] name: usize) -> u8; }
    { #[c_layout(allow(opaque))] fn f(count: Foreign<i16>, name: *const u8) -> u8; }
    { fn f(count: i32, name: *const u8) -> u8; } //~ argument 1 of `f` has size 4, but C's `short count` has size 2
    { fn f(count: i64, name: *const u8) -> u8; } //~ `core::ffi::c_short` matches it on every target
    { fn f(count: u16, name: *const u8) -> u8; } //~ argument 1 of `f` is an unsigned integer
    { fn f(count: InRecord, name: *const u8) -> u8; } //~ is passed as a record
    { fn f(count: Foreign<i16>, name: *const u8) -> u8; } //~ allow(opaque)
    { #[c_layout(allow(opaque))] fn f(count: Foreign<i32>, name: *const u8) -> u8; } //~ has size 4
    { fn f(#[c_layout(as = i16)] count: Foreign<i32>, name: *const u8) -> u8; } //~ its `as` type
    { fn f(#[c_layout(layout_only)] count: u8, name: *const u8) -> u8; } //~ has size 1
    { fn f(count: i16, name: *mut u8) -> u8; } //~ `*const core::ffi::c_char` matches it
    { fn f(count: i16, name: usize) -> u8; } //~ argument 2 of `f` is an unsigned integer
    { fn f(count: i16, name: &str) -> u8; } //~ argument 2 of `f` has size
    { fn f(count: i16, name: &CStr) -> u8; } //~ argument 2 of `f` has size
    { fn f(count: i16, name: *const u8) -> i8; } //~ the result of `f` is a signed integer
    { fn f(count: i16, name: *const u8) -> bool; } //~ the result of `f` is a bool
    { fn f(count: i16, name: *const u8); } //~ the result of `f` has size 0
    { fn f(count: i16) -> u8; } //~ `f` takes 1 argument, but C's `f` takes 2 arguments
    { fn f(count: i16, name: *const u8, ...) -> u8; } //~ takes 2 arguments and `...`
    { static f: u8; } //~ is a function
}

functions! { c = "void f(const char *, ...); _Noreturn void stop(void); char *name(void); int old();" "C"
    { fn f(_: *const u8, ...); }
    { fn f(_: *const u8); } //~ takes 1 argument and `...`
    { fn f(_: *const u8, ...) -> c_int; } //~ but C's `void` is `void`
    { fn f(_: *const u8, ...) -> !; } //~ is `!`
    { fn stop() -> !; }
    { fn stop(); }
    { fn name() -> Option<NonNull<u8>>; }
    { #[c_layout(allow(non_null))] fn name() -> NonNull<u8>; }
    { fn name() -> &'static mut u8; } //~ the result of `name` cannot be null
    { fn old() -> c_int; }
    { #[c_layout(allow(opaque))] fn old(_: c_int) -> c_int; }
    { fn old(_: c_int) -> c_int; } //~ is declared without its arguments
    { #[c_layout(allow(opaque))] fn old(_: c_int) -> f64; } //~ the result of `old`
}

functions! { c = "void f(void);" "C-unwind" { fn f(); } }
functions! { c = "void f(void);" "Rust"
    { fn f(); } //~ is `extern "Rust"`
}

functions! { c = "#include <stdarg.h>
    void pair(short both[2]); void all(const char *names[]); void each(void visit(short)); void list(va_list);
    typedef union { short *a; signed char *b; } either __attribute__((transparent_union)); void any(either);" "C"
    { fn pair(_: *mut i16); }
    { fn pair(_: &mut [i16; 2]); }
    { fn pair(_: &mut [i16; 1]); } //~ the pointee of argument 1 of `pair`
    { fn pair(_: [i16; 2]); } //~ argument 1 of `pair`
    { fn all(_: *mut *const c_char); }
    { fn each(_: extern "C" fn(i16)); }
    { fn list(_: *mut c_void); }
    { fn list(_: u8); } //~ argument 1 of `list`
    { fn any(_: *mut i16); }
    { fn any(_: *mut i8); }
    { fn any(_: *mut f32); } //~ argument 1 of `any`
}

// Symbols.

macro_rules! prefixed { ($name:ident) => { core::concat!("z_", core::stringify!($name)) }; }

functions! { c = "void plain(void); void z_open(void); static void hidden(void) {}
    #define open z_open
    void labelled(void) __asm__(\"other\");" "C"
    { #[link_name = "plain"] fn renamed(); }
    { #[link_name = "z_open"] fn open(); }
    { #[link_name = prefixed!(open)] fn open(); }
    { #[link_name = "\u{1}other"] fn labelled(); }
    { fn open(); } //~ write `#[link_name = "z_open"]`
    { #[link_name = prefixed!(shut)] fn open(); } //~ links to `z_shut`, but C's `z_open` links to `z_open`
    { #[link_name = "z_open"] fn plain(); } //~ links to `z_open`
    { fn labelled(); } //~ links to `labelled`
    { fn hidden(); } //~ is `static` and has none
}

functions! { cpp = "extern \"C\" void plain(short &); void mangled(short);" "C"
    { fn plain(_: &mut i16); }
    { #[c_layout(allow(opaque))] fn mangled(_: i16); }
    { fn mangled(_: i16); } //~ has C++ linkage
    { #[c_layout(allow(opaque))] fn mangled(_: i32); } //~ has size 4
}

#[clayout::check(c = "short add(short, short); short sub(short, short); void *get(void); void go(void); void named(void);")]
mod exported {
    #[unsafe(no_mangle)] extern "C" fn add(a: i16, mut b: i16) -> i16 { b += a; b }
    #[unsafe(no_mangle)] extern "C" fn get() -> core::ptr::NonNull<u8> { core::ptr::NonNull::dangling() }
    #[unsafe(export_name = "named")] extern "C" fn otherwise() {}
    #[unsafe(no_mangle)] extern "C" fn sub(a: i16, _: i8) -> i16 { a } //~ argument 2 of `sub` has size 1
    #[unsafe(no_mangle)] fn go() {} //~ is `extern "Rust"`
}

// Calling conventions.

#[cfg(all(windows, target_arch = "x86"))]
mod conventions {
    functions! { c = "void __stdcall f(short);" "system"
        { fn f(_: i16); }
        { #[link_name = "\u{1}_f@4"] fn f(_: i16); }
    }
    functions! { c = "void __fastcall f(short);" "fastcall" { fn f(_: i16); } }
    type Callback = extern "system" fn(&i16);
    functions! { c = "void f(void (__stdcall *)(const short *));" "C" { fn f(_: Callback); } }
}

// A struct and a function of one name each take the options that suit them.
#[clayout::check(c = "struct info { short type; }; void info(struct info *);", item(info, field(kind, rename = "type")))]
#[allow(non_camel_case_types)]
mod namesakes {
    #[repr(C)] struct info { kind: i16 }
    unsafe extern "C" { fn info(_: *mut info); }
}

// Only `repr(transparent)` is passed as the pointer that it holds.
#[derive(CLayout)] #[repr(C)] struct PointerInRecord(*mut i16);
functions! { c = "void f(short *); void g(short **);" "C"
    { fn f(_: PointerInRecord); } //~ is passed as a record
    { fn g(_: *mut PointerInRecord); }
}

#[clayout::check(c = "void outer(void); void first(short); void second(short); void third(short);
    void fourth(short); void fifth(short); void sixth(short); void seventh(short); void eighth(short);
    void ninth(const short *); void tenth(short); void right(short); extern short level;", item("inert!", skip = "it takes no attributes"))]
mod in_code {
    macro_rules! pass { ($($item:item)*) => { $($item)* }; }
    macro_rules! inert { (extern $($rest:tt)*) => {}; }
    #[c_layout(rust_only)] struct Holder<'a>(&'a i16);
    trait Exports { const OWN: u8; extern "C" fn fifth(_: i8) {} extern "C" fn right(_: i16); }
    fn code() -> impl Sized {
        #[unsafe(no_mangle)] extern "C" fn fourth(_: i8) {} //~ has size 1
        #[unsafe(export_name = "level")] static mut LEVEL: i8 = 0; //~ has size 1
        struct Local; impl Local { #[unsafe(no_mangle)] extern "C" fn sixth(_: i8) {} } //~ has size 1
        pass! { unsafe extern "C" { fn seventh(_: i8); } } //~ has size 1
        inert! { extern "C" { fn seventh(_: i8); } }
        stringify!(extern "C" { fn seventh(_: i8); })
    }
    pass! { fn in_call() { unsafe extern "C" { fn eighth(_: i8); } } } //~ has size 1
    impl Exports for u8 {
        const OWN: u8 = 1;
        #[unsafe(no_mangle)] extern "C" fn right(_: i16) {}
        #[unsafe(no_mangle)] extern "C" fn fifth(_: i8) {} //~ has size 1
    }
    impl<'a> Holder<'a> { #[unsafe(no_mangle)] extern "C" fn ninth(_: &'a i8) {} } //~ has size 1
    #[unsafe(no_mangle)] extern "C" fn tenth(#[c_layout(layout_only)] _: u16) { unsafe extern "C" { fn first(_: u8); } } //~ has size 1
    #[unsafe(no_mangle)] extern "C" fn outer() { unsafe extern "C" { fn first(_: i8); } } //~ has size 1
    const _: () = { unsafe extern "C" { fn second(_: i8); } }; //~ has size 1
    trait Calls { fn call() { unsafe extern "C" { fn third(_: i8); } } } //~ has size 1
}

// What never returns.

type Unit = ();
functions! { c = "void f(void); _Noreturn void stop(void);" "C"
    { fn f() -> Unit; }
    { fn stop() -> core::convert::Infallible; }
    { fn f() -> core::convert::Infallible; } //~ the result of `f` is a type of no size
}

#[clayout::check(c = "void later(void);")]
mod futures {
    #[unsafe(no_mangle)] async extern "C" fn later() {} //~ is `async`
}

functions! { c = "void plain(void); void z_open(void);" "C"
    { #[c_layout(allow(opaque))] #[link_name = "plain@@LIB_1"] fn first_version(); }
    { #[c_layout(allow(opaque))] #[link_name = "plain@LIB_1"] fn first_version(_: u8); } //~ takes 1 argument
    { #[link_name = "z_open@LIB_1"] fn plain(); } //~ links to `z_open@LIB_1`
}

// Cells can be written through a shared reference.

type Counter = AtomicI16;
#[repr(transparent)] struct Register<T>(UnsafeCell<T>);
#[repr(C, packed)] struct Unaligned<T>(T);
#[derive(CLayout)] #[repr(transparent)] struct Flag(Cell<i16>);

functions! { c = "void f(short *); void g(short **); void h(void *);" "C"
    { fn f(_: &AtomicI16); }
    { fn f(_: *const Counter); }
    { fn f(_: Option<&Cell<i16>>); }
    { fn f(_: &UnsafeCell<Foreign<i16>>); }
    { fn f(_: &Flag); }
    { fn g(_: &AtomicPtr<i16>); }
    { fn h(_: &UnsafeCell<c_void>); }
    { fn f(_: &i16); } //~ points to `const`
    { fn f(_: &AtomicU16); } //~ is an unsigned integer
    { fn g(_: &AtomicPtr<u8>); } //~ has size 1
    { fn h(_: &UnsafeCell<[u8]>); } //~ argument 1 of `h` has size
}

#[clayout::check(wrappers(Register, Foreign, Unaligned), c = "
    struct block { short a, gap, reserved1, b; }; struct mixed { short a, b; }; struct links { short *right, *wrong; };
    extern short count, flag, port, plain, signs; extern const short limit, fixed, bound; extern short ports[2];
    void by_block(struct block *); void by_mixed(struct mixed *); void by_port(short *, short *, short);
    void by_sign(short *); void by_null(short *); void by_plain(short *); void by_packed(short *);")]
#[allow(non_camel_case_types, non_upper_case_globals, unused_imports)]
mod cells {
    use super::*;
    #[repr(C)] struct block { a: Register<i16>, _gap: i16, reserved1: i16, b: AtomicI16 }
    #[repr(C)] struct mixed { a: AtomicI16, b: i16 }
    #[repr(C)] struct links { right: *mut Register<i16>, wrong: *mut Register<u16> } //~ is an unsigned integer
    unsafe extern "C" {
        static count: Counter;
        static flag: Flag;
        static port: Register<i16>;
        static ports: [Register<i16>; 2];
        static fixed: Foreign<i16>;
        static plain: Foreign<i16>; //~ `plain` is immutable
        static signs: Register<u16>; //~ is an unsigned integer
        static limit: Counter; //~ `limit` holds an atomic or a cell, but C's `extern const short limit` is `const`
        static bound: Register<i16>; //~ holds an atomic or a cell
        fn by_block(_: &block);
        fn by_port(_: &Register<i16>, _: NonNull<Register<i16>>, _: Foreign<i16>);
        fn by_mixed(_: &mixed); //~ points to `const`
        fn by_sign(_: *mut Register<u16>); //~ is an unsigned integer
        fn by_null(_: Option<NonNull<Register<u16>>>); //~ is an unsigned integer
        fn by_plain(_: &Foreign<i16>); //~ points to `const`
        fn by_packed(_: *mut Unaligned<i16>); //~ without the size and alignment of its argument
    }
}

// Newtypes for handles.

#[clayout::check(c = "typedef void *Context, *Stream; typedef Stream Pipe; typedef struct door *Door; struct lock;")]
mod handles {
    use core::{ffi::c_void, ptr::NonNull};
    #[repr(transparent)] pub struct Context(*mut c_void);
    #[repr(transparent)] pub struct Stream(*mut c_void);
    #[repr(transparent)] pub struct Pipe(*mut c_void);
    #[repr(transparent)] pub struct Door(*mut c_void);
    pub enum Lock {}
    #[c_layout(rename = "lock")] enum Private {}
    #[c_layout(rust_only)] #[repr(transparent)] pub struct Owned(NonNull<Private>);
    #[c_layout(rust_only)] #[repr(transparent)] pub struct Shared(core::cell::Cell<*mut Private>);
}
#[derive(CLayout)] #[repr(transparent)] struct Indirect(*mut Inner);
type Inner = *mut i16;
type Streams<const N: usize> = [Stream; N];
use handles::*;

functions! { c = "typedef void *Context, *Stream; typedef Stream Pipe; typedef struct door *Door;
    void s(Stream); void p(Pipe *); void any(void *); void d(struct door *); void l(struct lock *); void i(short **);
    void two(Stream both[2]);" "C"
    { fn s(_: Stream); }
    { fn s(_: Pipe); }
    { fn s(_: Door); }
    { fn p(_: &mut Stream); }
    { fn any(_: Context); }
    { fn d(_: Door); }
    { fn l(_: Option<Owned>); }
    { fn i(_: Indirect); }
    { fn i(_: *mut ()); }
    { fn two(_: *mut Stream); }
    { fn two(_: *mut [Stream; 2]); }
    { fn two(_: *mut Streams<2>); }
    { fn two(_: *mut Streams<1>); } //~ the pointee of argument 1 of `two`
    { fn l(_: Shared); }
    { fn i(_: *mut core::convert::Infallible); } //~ the pointee of argument 1 of `i` is a type of no size
    { fn s(_: Context); } //~ was checked against `Context`, but C's `Stream` is `Stream`
    { fn p(_: *mut Context); } //~ was checked against `Context`
    { fn l(_: Door); } //~ was checked against a pointer to `door`, but C's `struct lock *` is a pointer to `lock`
    { fn d(_: Stream); } //~ was checked against `Stream`
    { fn d(_: Owned); } //~ is a handle for `lock`
    { fn two(_: *mut [Stream; 3]); } //~ the pointee of argument 1 of `two`
    { fn two(_: *mut [Context; 2]); } //~ the pointee of argument 1 of `two`
    { fn two(_: *mut [Lock; 2]); } //~ the pointee of argument 1 of `two`
    { fn l(_: *mut [Lock; 2]); } //~ the pointee of argument 1 of `l` is an array
}

// What C only declares, Rust may define as it likes.
#[clayout::check(c = "typedef struct Engine Engine; struct Wheel; struct Seat { short x; };
    void start(Engine *); void turn(struct Wheel *); void sit(struct Seat *);")]
mod defined_in_rust {
    struct Engine<'a> { name: &'a str }
    enum Wheel { Flat, Round(u8) }
    struct Seat { x: i16 } //~ needs `#[repr(C)]`
    #[unsafe(no_mangle)] extern "C" fn start(_: &mut Engine<'_>) {}
    #[unsafe(no_mangle)] extern "C" fn turn(_: *mut Engine<'_>) {} //~ is a mirror of `Engine`
    #[unsafe(no_mangle)] extern "C" fn sit(_: *mut Wheel) {} //~ is a mirror of `Wheel`
}

// The standard headers are not read, so what they have is not missing.
#[clayout::check(allow(missing), c = "#include <string.h>\n#include <sys/stat.h>")]
#[allow(non_camel_case_types)]
mod unread {
    #[repr(C)] struct stat { size: u8 } //~ the C library has a `stat`
    unsafe extern "C" {
        fn newer();
        fn strlen(); //~ the C library has a `strlen`
        #[link_name = "strchr"] fn find(); //~ the C library has a `strchr`
    }
}

// A header does not tell which version of a symbol it declares.
#[clayout::check(c = "int speed(void); int mode(void); int flags(void);", item(mode, allow(opaque)))]
mod versions {
    unsafe extern "C" {
        #[link_name = "speed@LIB_1.0"] fn speed() -> core::ffi::c_int; //~ which version of the symbol
        #[link_name = "mode@LIB_1.0"] fn mode() -> core::ffi::c_int;
        #[link_name = "flags@0"] fn flags() -> core::ffi::c_int; //~ links to `flags@0`
    }
}
