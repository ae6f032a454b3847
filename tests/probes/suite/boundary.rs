//! Pointees, functions, variables and macros, as a probe yields them.

use crate::support::boundary::Boundary;
use crate::support::describe::assert_engines_agree;
use crate::support::includes;
use crate::support::script::{Script, probe};
use crate::support::toolchain::{
    CLANG_LINUX, I686, MACOS, MINGW, MSVC, MSVC_I686, POWERPC, THUMB, Toolchain, X86_64,
};

const HEADER: &str = include_str!("../headers/boundary.h");

/// These hold on every target whose `int` has 4 bytes.
const EXPECTED: &str = r#"
    type callback => *fn(*void, *const *const char, *u2) i4
    type action => fn(i4) void
    type fatal => *fn(*const char) !
    type handle => *{…}:8
    member node.rows => [2]*const u2
    member node.scale => *fn(f4, level:…
    member node.inner => *{…}:4
    member registers.buffer => *char
    member registers.reset => *fn() void
    enumerator LOOSER => -2
    fn open_stream => fn(*const char, u4) *stream
    fn print => fn(*const char, ...) i4
    fn print_list => fn(*const char, …
    fn walk => fn(*node:…
    fn install => fn(i4, *fn(i4) void, *fn(*const char) !) *fn(i4) void
    fn give_up => fn(i4) !
    fn pure_square => fn(i4) i4
    fn tell => fn(*stream) i8 asm tell64
    fn twice => fn(i4) i4 Static
    static first_node => *node:…
    static last_error => i4 per thread
    static release => {…}:4
    static PORT => const u2 Static = 8080 u2
    static RATE => const f8 Static = 0.25 f8
    macro seek => name seek64
    macro open_stream => function-like
    macro PLAIN => 42 i4
    macro ALSO_PLAIN => 42 i4
    macro NEGATIVE => -42 i4
    macro ALL_BITS => 18446744073709551615 u8
    macro NARROW => 65535 u2
    macro LETTER => 97 …
    macro SHIFTED => 1099511627776 i8
    macro LEVEL => 7 …
    macro NODE_WORDS => 1 …
    macro HALF => 0.5 f4
    macro HUGE_ONE => 1e300 f8
    macro ENDLESS => inf f8
    macro POPULATION => 4 i4
    macro GREETING => "a\tb\xff"
    macro NOTHING => pointer
    macro offset_type => type i8
    macro name_type => type *const u2
    macro list_node => type node:…
    macro EMPTY => no constant
    macro STATEMENT => no constant
    macro CALL => no constant
    macro AT_RUN_TIME => no constant
    macro UNDECLARED => refused: …
    macro GONE => absent"#;

fn boundary(toolchain: Toolchain, name: &str, header: &str, calls: &str) -> Boundary {
    let script = Script::with(toolchain).file(name, header);
    Boundary::of(&script.catalog(&format!("header={name} {calls}")))
}

#[cfg(unix)]
#[test]
fn macros_that_are_no_constants_cost_no_further_compile() {
    let script = Script::new().file("a.h", HEADER).counting_compiles();
    Boundary::of(&script.catalog("header=a.h")).assert_has(EXPECTED);
    assert_eq!(script.compiles(), 1);
}

#[cfg(unix)]
#[test]
fn macros_that_the_compiler_rejects_cost_few_compiles_and_harm_no_other() {
    let bad = |n| format!("#define SIZE{n} sizeof(struct absent{n})\n#define ODD{n} ({n} / 0)\n");
    let header = (0..300).map(bad).collect::<String>() + HEADER;
    let script = Script::new().file("a.h", &header).counting_compiles();
    let boundary = Boundary::of(&script.catalog("header=a.h"));
    boundary.assert_has(EXPECTED);
    boundary.assert_has("macro SIZE7 => refused: …\nmacro ODD7 => no constant");
    assert_eq!(script.compiles(), 2);
}

#[test]
fn flags_decide_values_and_signs() {
    let header = "enum e { A };
                  struct loose { char c; int i; };
                  #define ENUM_SIZE ((int)sizeof(enum e))
                  #define LOOSE_SIZE ((int)sizeof(struct loose))
                  #define BYTE ((char)200)
                  static const int SIZE = sizeof(enum e);
                  enum e next(enum e);
                  extern char row[sizeof(enum e)];";
    let calls = "flag=-fshort-enums flag=-fpack-struct flag=-funsigned-char define=GIVEN=3L";
    Boundary::of(&probe("a.h", header, calls)).assert_has(
        "macro ENUM_SIZE => 1 i4
         macro LOOSE_SIZE => 5 i4
         macro BYTE => 200 u1
         macro GIVEN => 3 i8
         static SIZE => const i4 Static = 1 i4
         fn next => fn(e:1) e:1
         static row => refused: `row` cannot be probed: the compiler gives it another type…",
    );
}

#[test]
fn what_the_parser_misreads_is_refused_and_layouts_stand() {
    let header = "enum e { A };
                  typedef char (*row)[sizeof(enum e)];
                  typedef void reader(char (*)[sizeof(enum e)]);
                  struct table { char (*rows)[sizeof(enum e)]; const int *other; };
                  void fill(char (*)[sizeof(enum e)]);
                  void sound(int);";
    Boundary::of(&probe("a.h", header, "flag=-fshort-enums")).assert_has(
        "type row => *refused: `row` cannot be probed: the compiler gives it another type…
         type reader => refused: `reader` cannot be probed…
         type table => table:16
         member table.rows => *refused: `rows` cannot be probed…
         member table.other => *const i4
         fn fill => refused: `fill` cannot be probed: the compiler gives it another type…
         fn sound => fn(i4) void",
    );
}

#[test]
fn a_macro_that_a_pragma_restores_has_its_final_meaning() {
    let header = r#"#define LIMIT 1
                    #define TWO 2
                    #define TWICE (2 * LIMIT)
                    #pragma push_macro("LIMIT")
                    #pragma push_macro("start")
                    #undef LIMIT
                    #define LIMIT 2
                    #define start begin
                    #pragma pop_macro("start")
                    #pragma pop_macro("LIMIT")"#;
    Boundary::of(&probe("a.h", header, "")).assert_has(
        "macro LIMIT => 1 i4\nmacro TWO => 2 i4\nmacro TWICE => 2 i4\nmacro start => absent",
    );
}

#[test]
#[ignore = "needs clang-19 and cross GCCs"]
fn every_compiler_gives_the_same_in_c_and_cpp() {
    for toolchain in [X86_64, CLANG_LINUX, I686, MINGW, MACOS, MSVC, MSVC_I686] {
        for name in ["a.h", "a.hpp"] {
            println!("{} {name}", toolchain.c);
            boundary(toolchain, name, HEADER, "").assert_has(EXPECTED);
        }
    }
    for toolchain in [POWERPC, THUMB] {
        let script = Script::with(toolchain).file("a.h", HEADER);
        Boundary::of(&script.catalog("header=a.h")).assert_has(EXPECTED);
        assert_engines_agree(&script, "a.h");
    }
}

#[test]
#[ignore = "needs clang-19 and cross GCCs"]
fn conventions_are_confirmed() {
    let header = "typedef int (*plain)(int);
                  typedef plain (__attribute__((stdcall)) *finder)(const char *);
                  __attribute__((stdcall)) int *standard(plain);
                  __attribute__((fastcall)) plain fast(finder);
                  __attribute__((regparm(2))) int registers(int);
                  int usual(int);";
    for toolchain in [I686, MSVC_I686] {
        for name in ["a.h", "a.hpp"] {
            boundary(toolchain, name, header, "").assert_has(
                "type finder => *Stdcall(*const char) *fn(i4) i4
                 fn standard => Stdcall(*fn(i4) i4) *i4…
                 fn fast => Fastcall(*Stdcall(*const char) *fn(i4) i4) *fn(i4) i4…
                 fn registers => Other(i4) i4…
                 fn usual => fn(i4) i4…",
            );
        }
    }
    for (toolchain, flag) in [
        (I686, "-mrtd"),
        (I686, "-mregparm=3"),
        (MSVC_I686, "/Gz"),
        (X86_64, "-mabi=ms"),
    ] {
        boundary(toolchain, "a.h", header, &format!("flag={flag}"))
            .assert_has("fn usual => refused: …\ntype plain => *refused: …");
    }
    let header =
        "__attribute__((ms_abi)) void windows(int); __attribute__((sysv_abi)) void own(int);";
    boundary(X86_64, "a.h", header, "flag=-mabi=ms")
        .assert_has("fn windows => Win64(i4) void\nfn own => fn(i4) void");
}

#[test]
#[ignore = "needs g++ and clang-19"]
fn cpp_has_overloads_scopes_and_constant_expressions() {
    let header = includes(&["limits", "vector"])
        + r#"namespace app {
               enum class Mode : unsigned char { Off, On };
               enum { Unnamed = 5 };
               struct Item { int &count; void (*done)(Mode) noexcept; };
               constexpr int square(int n) { return n * n; }
               constexpr long AREA = square(9);
               extern "C" int store(std::vector<Item> *items, const Item &item, wchar_t mark) noexcept;
               int pick(int);
               int pick(double);
             }
             int start();
             const int LATE = start();
             #define MOST std::numeric_limits<short>::max()
             #define SQUARE app::square(4)
             #define ON app::Mode::On
             #define STARTED start()
             #define WIDE ((__int128)1 << 100)"#;
    for toolchain in [X86_64, CLANG_LINUX] {
        boundary(toolchain, "a.hpp", &header, "flag=-std=c++17").assert_has(
            "fn app::store => fn(*…
             fn app::pick => fn(i4) i4 Cpp | fn(f8) i4 Cpp
             member app::Item.count => &i4
             member app::Item.done => *fn(app::Mode:1) void
             enumerator Unnamed => 5
             static app::AREA => const i8 Static = 81 i8
             static LATE => const i4 Static = refused: …
             macro MOST => 32767 i2
             macro SQUARE => 16 i4
             macro ON => 1 u1
             macro STARTED => no constant
             macro WIDE => 1267650600228229401496703205376 i16",
        );
    }
}
