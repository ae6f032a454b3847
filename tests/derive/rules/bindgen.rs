// The names that bindgen makes up. These bindings are older than the arm `added`.

macro_rules! bindings {
    ($($item:item)*) => {$(
        #[derive(CLayout, Clone, Copy)]
        #[allow(nonstandard_style)]
        #[c_layout(c = "union attr { struct { char added; }; struct { int fd; }; struct { short key, value; } map;
                                     struct { short id; } narrow; struct { int id; } wide; };
                        struct price { int in$; }; struct { int level; } global;")]
        #[repr(C)]
        $item
    )*};
}

bindings! {
    union attr { __bindgen_anon_1: attr__bindgen_ty_1, map: attr__bindgen_ty_2, narrow: attr__bindgen_ty_3, wide: attr__bindgen_ty_4 }
    struct attr__bindgen_ty_1 { fd: c_int }
    struct attr__bindgen_ty_2 { key: c_short, value: c_short }
    struct attr__bindgen_ty_3 { id: c_short }
    struct attr__bindgen_ty_4 { id: c_int }
    struct attr__bindgen_ty_7 { key: c_short, value: c_ushort } //~ `attr__bindgen_ty_7::value` differs in kind
    struct attr__bindgen_ty_8 { other: c_int } //~ declares no type
    struct struct_price { in__: c_int }
    struct _bindgen_ty_2 { level: c_int }
    struct _bindgen_ty_3 { level: f32 } //~ differs in kind
}

const _: () = { bindings! {
    union union_attr { __bindgen_anon_1: attr__bindgen_ty_2 } //~ `union_attr::__bindgen_anon_1`
    union attr { map: attr__bindgen_ty_1 } //~ `attr::map` differs in kind
} };

// The output of `--flexarray-dst`.
against! { c = "struct s { int n; short d[]; };"
    #[c_layout(instance(Flexible))] struct Flexible<FAM: ?Sized = [c_short; 0]> { n: c_int, d: FAM }
    #[c_layout(instance(Floats))] struct Floats<FAM: ?Sized = [f32; 0]> { n: c_int, d: FAM } //~ differs in kind
}
