#include <stddef.h>
#define P sizeof(void *)
#define ALIGNED(n) __attribute__((aligned(n)))
#define PACKED __attribute__((__packed__))
#if defined __clang__ || defined _MSC_VER
#define GCC_OR_CLANG(gcc, clang) (clang)
#else
#define GCC_OR_CLANG(gcc, clang) (gcc)
#endif

/* On a record: after the keyword or the brace, but not before the keyword or after the name. */
struct PACKED after_keyword { char a; int b; };
struct after_brace { char a; int b; } PACKED ALIGNED(2);
struct [[gnu::packed]] standard { char a; int b; };
PACKED struct before_keyword { char a; int b; } variable;
typedef struct { char a; int b; } after_name PACKED;
EXPECT(sizeof(struct after_keyword) + sizeof(struct standard), 10);
EXPECT(sizeof(struct after_brace), 6);
EXPECT(sizeof(struct before_keyword) + sizeof(after_name), 16);
struct PACKED forward;
struct forward { char a; int b; };
EXPECT(sizeof(struct forward), GCC_OR_CLANG(8, 5));
struct ALIGNED(16) twice { char a; } ALIGNED(8);
EXPECT(_Alignof(struct twice), GCC_OR_CLANG(8, 16));

/* On members: those among the specifiers reach every declarator. */
struct shared { char a; ALIGNED(8) char b, c; };
struct own { char a; char b ALIGNED(8), c; };
struct spelled { char a; [[gnu::aligned(8)]] char b; char c [[gnu::aligned(4)]]; _Alignas(short) _Alignas(0) char d; };
EXPECT(offsetof(struct shared, c), 16);
EXPECT(offsetof(struct own, c), 9);
EXPECT(offsetof(struct spelled, d), 14);
struct inside { char a; int *ALIGNED(16) *b; };
struct packed_pointer { char a; int *PACKED b; };
EXPECT(offsetof(struct inside, b), GCC_OR_CLANG(P, 16));
EXPECT(offsetof(struct packed_pointer, b), GCC_OR_CLANG(P, 1));
struct before_anonymous { char a; ALIGNED(16) struct { int b; }; };
struct alignas_anonymous { char a; _Alignas(16) struct { int b; }; };
EXPECT(offsetof(struct before_anonymous, b), GCC_OR_CLANG(4, 16));
EXPECT(offsetof(struct alignas_anonymous, b), 16);

/* On typedefs and type names */
typedef int ALIGNED(8) prefix_wins ALIGNED(16);
typedef int last_wins __attribute__((aligned(16), aligned(8)));
EXPECT(_Alignof(prefix_wins) + _Alignof(last_wins), GCC_OR_CLANG(16, 32));
EXPECT(_Alignof(int ALIGNED(16)), GCC_OR_CLANG(16, 4));
typedef int low ALIGNED(2);
typedef const low qualified_low;
typedef const char qualified_array[4] ALIGNED(4);
struct qualified_here { char a; const low b[2]; };
struct qualified_before { char a; qualified_low b[2]; };
struct qualified_elements { char a; qualified_array b[2]; };
#ifndef _WIN32
EXPECT(offsetof(struct qualified_here, b), 2);
EXPECT(offsetof(struct qualified_before, b), GCC_OR_CLANG(4, 2));
EXPECT(offsetof(struct qualified_elements, b), GCC_OR_CLANG(1, 4));
#endif

/* Modes and vectors */
typedef unsigned byte __attribute__((mode(QI)));
typedef int __attribute__((__mode__(__DI__))) wide;
typedef int address __attribute__((mode(pointer)));
typedef float twice_as_wide __attribute__((mode(DF)));
enum tiny { TINY } __attribute__((mode(HI)));
EXPECT((byte)-1, 255);
EXPECT(sizeof(wide) + sizeof(twice_as_wide) + sizeof(enum tiny) + sizeof(address), 18 + P);
typedef float four __attribute__((vector_size(4 * sizeof(float))));
typedef float unaligned_four __attribute__((vector_size(16), may_alias, aligned(1)));
EXPECT(sizeof(four) + sizeof(unaligned_four), 32);
#if defined __clang__ || defined _MSC_VER
typedef float three __attribute__((ext_vector_type(3)));
EXPECT(sizeof(three), 16);
#endif

/* Those that change nothing */
struct [[deprecated("no")]] harmless {
    [[maybe_unused]] char a __attribute__((unused, , deprecated("a, b"), nonstring));
    void (__attribute__((noreturn)) *b)(const char *, ...) __attribute__((format(printf, 1, 2)));
} __attribute__((may_alias)) __attribute__(());
enum { OLD __attribute__((deprecated)) = 3, NEW [[maybe_unused]] };
EXPECT(sizeof(struct harmless) + NEW, 2 * P + 4);

#ifdef _WIN32
__declspec(align(16)) typedef struct leading { char a; } leading;
typedef struct trailing { char a; } __declspec(align(16)) trailing;
__declspec(align(16)) struct trailing elsewhere;
#ifdef _MSC_VER
struct __declspec(deprecated align(8)) two { char a; };
EXPECT(sizeof(struct leading) + sizeof(struct two), 24);
EXPECT(_Alignof(struct trailing) + _Alignof(trailing), 17);
#else
EXPECT(sizeof(leading) + _Alignof(trailing), 2);
#endif
#endif

/* GCC packs by the pragma at the closing brace, and the others by that at the opening one. */
struct packed_late { char a;
#pragma pack(1)
    int b; };
struct packed_early { char a; int b;
#pragma pack()
};
EXPECT(sizeof(struct packed_late), GCC_OR_CLANG(5, 8));
EXPECT(sizeof(struct packed_early), GCC_OR_CLANG(8, 5));
