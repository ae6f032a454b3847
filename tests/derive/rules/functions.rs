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

#[clayout::check(c = "void outer(void); void first(short); void second(short); void third(short);")]
mod in_code {
    #[unsafe(no_mangle)] extern "C" fn outer() { unsafe extern "C" { fn first(_: i8); } } //~ has size 1
    const _: () = { unsafe extern "C" { fn second(_: i8); } }; //~ has size 1
    trait Calls { fn call() { unsafe extern "C" { fn third(_: i8); } } } //~ has size 1
}
