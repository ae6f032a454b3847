#include <stddef.h>
#define P sizeof(void *)

/* Specifiers come in any order. */
long unsigned typedef const long volatile int shuffled;
EXPECT(sizeof(shuffled), 8);
EXPECT(sizeof(short unsigned) + sizeof(char signed) + sizeof(signed), 7);
EXPECT(sizeof(float _Complex) + sizeof(_Complex double), 24);

/* Declarators */
typedef int *pointers[3], (*to_array)[3], (*callbacks[5])(int, char *[]), matrix[2][3];
EXPECT(sizeof(pointers), 3 * P);
EXPECT(sizeof(to_array), P);
EXPECT(sizeof(*(to_array)0), 12);
EXPECT(sizeof(callbacks), 5 * P);
EXPECT(sizeof((*(matrix *)0)[0]), 12);
EXPECT(sizeof(int (*(*[2])(void))[7]), 2 * P);
EXPECT(sizeof(char ([3])[4]), 12);
typedef void handler(int);
struct handlers { handler *one; void (*(*signal)(int, handler *))(int); char ((name))[8]; };
EXPECT(sizeof(struct handlers), 2 * P + 8);

/* A member may have the name of a typedef or a tag. */
typedef short word;
struct reuse { word word; char reuse[sizeof(word)]; };
struct reuse_unsigned { unsigned word; };
EXPECT(sizeof(struct reuse) + sizeof(struct reuse_unsigned), 8);
typedef short word;

/* Tags inside a record belong to the file; those inside a function or prototype do not. */
struct outer { struct inner { char c[3]; } first; enum { INSIDE = 9 } kind; };
EXPECT(sizeof(struct inner) + INSIDE, 12);
void prototype(struct local { char c[100]; } *);
static inline int body(void) { struct local { char c[200]; } x; return sizeof x + '}' + sizeof "}"; }
struct local { char c; };
EXPECT(sizeof(struct local), 1);
typedef struct later later;
struct later { later *next; };
EXPECT(sizeof(later), P);
int old_style();
extern int renamed(int) __asm__("other");
__asm__("nop");

/* Anonymous members */
struct anonymous { char a; union { short b; struct { char c; int d; }; }; __extension__ struct { char e; };; };
EXPECT(offsetof(struct anonymous, d), 8);
EXPECT(offsetof(struct anonymous, e), 12);
typedef struct { int x; } point;
struct by_name { char a; point; struct tagged { int y; }; };
#ifdef _WIN32
EXPECT(offsetof(struct by_name, y), 8);
#else
EXPECT(sizeof(struct by_name), 1);
#endif

/* Flexible arrays and bit-fields */
typedef int open_ended[];
struct flexible { char a; open_ended rest; };
EXPECT(sizeof(struct flexible), 4);
enum colour { RED, GREEN };
struct bits { unsigned a : 1 + 2, : 0, b : sizeof(int); enum colour : 2; enum colour c : 2; };
EXPECT(sizeof(struct bits), 8);

/* typeof and _Atomic */
extern short table[7];
struct derived { typeof(table) a; __typeof__(table[0]) b; typeof(char[2]) c; typeof(1 + 1LL) *d; };
EXPECT(offsetof(struct derived, c), 16);
EXPECT(sizeof(*((struct derived *)0)->d), 8);
struct atomics { _Atomic char a; _Atomic(short) b; int _Atomic c; char *_Atomic d; };
EXPECT(sizeof(struct atomics), 8 + P);

#ifdef __SIZEOF_INT128__
EXPECT(sizeof(unsigned __int128) + sizeof(__int128_t), 32);
#endif

/* C23, which GCC 12 lacks */
#if defined __clang__ || defined _MSC_VER
constexpr int count = 2 + 3;
constexpr auto small = (unsigned char)7;
EXPECT(sizeof(char[count]) + sizeof small, 6);
enum narrow : unsigned char { ONE = 1 };
enum opaque : short;
EXPECT(sizeof(enum narrow) + sizeof ONE + sizeof(enum opaque), 4);
struct keywords { bool a; alignas(4) char b[true + alignof(short)]; static_assert(!false); };
EXPECT(sizeof(struct keywords), 8);
EXPECT(sizeof(_BitInt(9)) + sizeof(unsigned _BitInt(1)) + sizeof(255uwb), 4);
EXPECT(sizeof(typeof_unqual(const short)), 2);
struct nullable { int *_Nullable a; int *_Nonnull b; };
EXPECT(sizeof(struct nullable), 2 * P);
#endif

#ifdef _MSC_VER
struct sized { __int8 a; unsigned __int16 b; __int32 c; unsigned __int64 d; };
EXPECT(sizeof(struct sized), 16);
EXPECT(sizeof(void *__ptr32) + sizeof(void *__ptr64), 12);
struct conventions { int (__stdcall *a)(void); int __unaligned *b; };
EXPECT(sizeof(struct conventions), 2 * P);
EXPECT(sizeof 1i64 + sizeof 1ui16, 10);
#endif
