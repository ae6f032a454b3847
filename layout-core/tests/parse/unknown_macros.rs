//! Names from a header that was not read.

use crate::support::{Header, c, cpp};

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
    assert_eq!(c("struct s { char a; int b; } __packed;").size("s"), 8);
}
