//! Names from a header that was not read.

use clayout_core::source::{FileLog, Input, Language, MacroOption, Source};
use clayout_core::targets::Target;

use crate::support::{Header, LINUX, c, cpp, read};

fn after_unread(text: &str) -> String {
    format!("#include <unread.h>\n{text}\nstruct last {{ int x; }};")
}

#[track_caller]
fn blames(header: &Header, name: &str, identifier: &str) {
    let error = header.refuses(name, &format!("`{identifier}`"));
    let help = error.help().unwrap_or_default();
    for advice in ["`define`", "`undef`", "`probe`", "unread.h"] {
        assert!(help.contains(advice), "{error}");
    }
    assert_eq!(header.size("last"), 4);
}

#[test]
fn in_and_around_a_c_record() {
    for (text, identifier) in [
        ("struct s { int a; } __packed;", "__packed"),
        ("struct s { int a; } tight;", "tight"),
        ("struct s { int a; } __aligned(8);", "__aligned"),
        (
            "struct s { int a; } __attribute__((unused)) PACKED __attribute__((unused));",
            "PACKED",
        ),
        ("struct s { int a; } PACKED variable;", "PACKED"),
        ("PACKED struct s { int a; };", "PACKED"),
        ("ALIGN(8) struct s { int a; };", "ALIGN"),
        ("PACK(struct s { int a; });", "PACK"),
        ("struct PACKED s { int a; };", "PACKED"),
        ("struct ALIGN(8) s { int a; };", "ALIGN"),
        ("typedef struct ALIGN(8) { int a; } s;", "ALIGN"),
        ("typedef struct CACHEALIGNED { int a; } s;", "CACHEALIGNED"),
        (
            "typedef struct PACKED { int a; } PACKED_HEADER, s;",
            "PACKED",
        ),
        ("struct s { struct PACKED { int a; }; };", "PACKED"),
        ("typedef struct __packed { int a; } s;", "__packed"),
        ("typedef struct s { int a; } __packed;", "__packed"),
        ("typedef __packed struct { int a; } s;", "__packed"),
        ("typedef struct { int a; } __packed s;", "__packed"),
        ("typedef struct { int a; } ALIGN(8) s;", "ALIGN"),
        ("typedef struct { int a; } s PACKED;", "PACKED"),
        ("typedef PACK(struct { int a; }) s;", "PACK"),
        ("typedef int s ALIGNED(8);", "ALIGNED"),
        ("typedef void (CALLBACK *s)(int);", "CALLBACK"),
        ("enum s { A } __packed;", "__packed"),
        ("enum s { A, MORE(B) C };", "MORE"),
        ("struct s { int a ALIGNED(8); };", "ALIGNED"),
        ("struct s { int a[2] ALIGNED; };", "ALIGNED"),
        ("struct s { int ALIGNED(8) a; };", "ALIGNED"),
        ("struct s { int a : 2 PACKED; };", "PACKED"),
        ("struct s { char FAR *a; };", "FAR"),
        ("struct s { __IO int a; };", "__IO"),
        ("struct s { HEAD other_t *a; };", "HEAD"),
        ("struct s { int a; TAIL };", "TAIL"),
        ("struct s { int a; TAIL; };", "TAIL"),
        ("struct s { LIST_ENTRY(s) link; };", "LIST_ENTRY"),
        (
            "struct s { struct { char a; int b; } __packed; };",
            "__packed",
        ),
        (
            "struct s { union { int a; } DUMMYUNIONNAME2; };",
            "DUMMYUNIONNAME2",
        ),
        ("struct s { off_t a; };", "off_t"),
        ("struct s { char a[PATH_MAX]; };", "PATH_MAX"),
    ] {
        blames(&c(&after_unread(text)), "s", identifier);
    }
}

#[test]
fn in_and_around_a_class() {
    for (text, identifier) in [
        ("class s { Q_OBJECT public: int a; };", "Q_OBJECT"),
        ("class s { Q_OBJECT int a; };", "Q_OBJECT"),
        ("class s { Q_OBJECT s(); };", "Q_OBJECT"),
        ("class s { Q_OBJECT ~s(); };", "Q_OBJECT"),
        ("class s { Q_OBJECT friend class t; };", "Q_OBJECT"),
        ("class s { Q_OBJECT operator bool(); };", "Q_OBJECT"),
        ("class s { Q_OBJECT s (*make)(); };", "Q_OBJECT"),
        (
            "class s { Q_OBJECT template <class T> void f(); };",
            "Q_OBJECT",
        ),
        ("class s { Q_OBJECT Q_DISABLE_COPY(s); };", "Q_OBJECT"),
        ("class s { NO_COPY(s); };", "NO_COPY"),
        ("class s { STDMETHOD(Run)(int); };", "STDMETHOD"),
        ("class s { NS_IMETHOD Run(); };", "NS_IMETHOD"),
        ("class s { void f() OVERRIDE; };", "OVERRIDE"),
        ("class s { public SLOTS: void f(); };", "SLOTS"),
        ("class API s { int a; };", "API"),
        ("class API s; class API s { int a; };", "API"),
        (
            "struct b {}; class API s final : public b { int a; };",
            "API",
        ),
        (
            "const int n = 1; namespace in { const int n UNUSED = 2; struct s { char a[n]; }; }",
            "UNUSED",
        ),
    ] {
        blames(&cpp(&after_unread(text)), "s", identifier);
    }
}

#[test]
fn macros_that_seem_to_push_a_packing_reach_every_record_until_the_pop() {
    let header = c(&after_unread(
        "PACK_PUSH(1) struct a { int x; }; struct b { int x; }; PACK_POP();",
    ));
    blames(&header, "a", "PACK_PUSH");
    blames(&header, "b", "PACK_PUSH");
}

#[test]
fn what_cannot_touch_a_record_leaves_it_alone() {
    for text in [
        "__BEGIN_DECLS struct s { void *a; }; __END_DECLS",
        "G_BEGIN_DECLS typedef struct { void *a; } s; G_END_DECLS",
        "API int CALL f(FILE *) __THROW __nonnull((1)); struct s { void *a; };",
        "int f OF((int)); DECLARE(x); struct s { void *a; };",
        "INLINE(int) f(void) { return 1; } struct s { void *a; };",
        "struct s { FILE *a; };",
        "struct s { const handle_t *(*a)(IN other_t x); };",
        "typedef struct _BATTERY_PACK { union { void *a; } CTRL; } s;",
        "typedef struct s { void *a; } HEADER_PACKED;",
        "typedef struct CK_ATTRIBUTE { void *a; } CK_ATTRIBUTE; typedef CK_ATTRIBUTE s;",
        "typedef struct ATTR_LIST_S { void *a; } attr_list_t, s;",
        "typedef struct CK_ATTRIBUTE s; struct CK_ATTRIBUTE { void *a; };",
        "typedef struct ATTR_NODE { struct ATTR_NODE *a; } s;",
        "typedef struct { void *a; } ATTRIBUTE; typedef ATTRIBUTE s;",
        "typedef struct ALIGNMENT { void *a; } ALIGNMENT, s;",
        "extern struct s { void *a; } instance;",
        "typedef struct { void *a; } s, FAR *far_s;",
    ] {
        for header in [c(&after_unread(text)), cpp(&after_unread(text))] {
            assert_eq!((header.size("s"), header.size("last")), (8, 4));
        }
    }
    let class =
        "QT_BEGIN_NAMESPACE class s { HRESULT run(IN DWORD x); Widget *a; }; QT_END_NAMESPACE";
    assert_eq!(cpp(&after_unread(class)).size("s"), 8);
}

#[test]
fn with_every_header_read_a_trailing_name_is_a_variable() {
    for text in [
        "struct s { char a; int b; } PACKED;",
        "#include <stdio.h>\nstruct s { char a; int b; } instance;",
        "#include <stdio.h>\ntypedef struct BATTERY_PACK { char a; int b; } s;",
        "typedef struct s { char a; int b; } __s_t;",
        "static struct s { char a; int b; } __instance;",
        "struct s { struct { char a; int b; } __data; };",
    ] {
        assert_eq!(c(text).size("s"), 8);
    }
}

/// Each is refused for its identifier, unless `undef` says that this is an ordinary name.
const LIKELY_MACROS: [(&str, &str, &str); 12] = [
    ("", "struct s { char a; int b; } __packed;", "__packed"),
    ("", "struct s { char a; int b; } __tight;", "__tight"),
    (
        "",
        "typedef struct s { char a; int b; } __packed;",
        "__packed",
    ),
    (
        "",
        "struct s { struct { char a; int b; } __packed; };",
        "__packed",
    ),
    ("", "enum s : long { A } __small;", "__small"),
    ("<unread.h>", "struct s { char a; int b; } tight;", "tight"),
    (
        "<unread.h>",
        "typedef struct PACKED_ATTR { char a; int b; } s;",
        "PACKED_ATTR",
    ),
    (
        "<unread.h>",
        "typedef union ALIGN8 { long a; } s;",
        "ALIGN8",
    ),
    (
        "<unread.h>",
        "typedef struct _PACK_STRUCT { long a; } s;",
        "_PACK_STRUCT",
    ),
    (
        "<unread.h>",
        "typedef struct __ATTR_TIGHT__ { long a; } s;",
        "__ATTR_TIGHT__",
    ),
    (
        "<unread.h>",
        "typedef enum MY_PACK : long { A } s;",
        "MY_PACK",
    ),
    (
        "<unread.h>",
        "struct s { struct { char a; int b; } ATTR_PACKED_1; };",
        "ATTR_PACKED_1",
    ),
];

#[test]
fn a_name_that_is_most_likely_a_macro_needs_undef() {
    for (header, text, identifier) in LIKELY_MACROS {
        let text = if header.is_empty() {
            text.to_owned()
        } else {
            format!("#include {header}\n{text}")
        };
        cpp(&text).refuses("s", &format!("`{identifier}`"));
        let mut source = Source::new(Input::Inline(text.clone()), Language::Cpp);
        source.macros.push(MacroOption::Undefine(identifier.into()));
        let catalog = clayout_core::read(
            &source,
            &Target::find(LINUX).unwrap(),
            &mut FileLog::default(),
        );
        assert_eq!(Header::of(catalog.unwrap(), &text).size("s"), 8);
    }
}

#[test]
fn no_macro_is_left_in_preprocessed_input() {
    let text = "struct s { char a; int b; } __packed;";
    let catalog = read(Input::Preprocessed(text.into()), Language::C, LINUX);
    assert_eq!(Header::of(catalog.unwrap(), text).size("s"), 8);
}

#[test]
fn a_stray_word_reaches_every_record_until_its_partner() {
    for (open, close) in [
        ("PACK_ON", "PACK_OFF"),
        ("PACK_ON;", "PACK_OFF"),
        ("PackOn", "PackOff"),
        ("PACK(1)", "PACK()"),
        ("PACK(push, 1)", "PACK(pop)"),
        ("PUSHPACK1", "POPPACK"),
        ("BYTE_PACKING", "DEFAULT_PACKING"),
        ("START_PACKED", "END_PACKED"),
        ("ALIGN_SET(1)", "ALIGN_RESET"),
        ("WIRE_FORMAT_BEGIN", "WIRE_FORMAT_END"),
        ("PACK_PUSH; PACK_PUSH; PACK_POP;", "PACK_POP"),
    ] {
        for first in [
            "struct a { int x; };",
            "typedef int a;",
            "namespace n {}",
            "extern \"C\" {}",
        ] {
            let header = cpp(&after_unread(&format!(
                "{open} {first} struct b {{ int x; }}; {close};"
            )));
            blames(&header, "b", open.split([';', '(', ' ']).next().unwrap());
        }
    }
}

#[test]
fn other_stray_words_open_no_region() {
    for word in [
        "PACKED",
        "ALIGN(8)",
        "PACKET_API",
        "PUSH_WARNINGS",
        "NAMESPACE_BEGIN(x)",
        "MYLIB_API_BEGIN",
        "DEPRECATED",
    ] {
        let header = c(&after_unread(&format!("{word} struct a {{ int x; }};")));
        assert_eq!(header.size("last"), 4);
    }
    assert_eq!(
        c(&after_unread("PACK_HEADER header; BEGIN_T *begin;")).size("last"),
        4
    );
}
