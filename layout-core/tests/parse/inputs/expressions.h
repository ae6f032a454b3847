#include <stddef.h>

/* Precedence and associativity */
EXPECT(2 + 3 * 4 - 6 / 2 % 2, 13);
EXPECT(100 - 10 - 1, 89);
EXPECT(1 << 2 + 1 | 1 & 3 ^ 2, 11);
EXPECT(1 < 2 == 2 >= 2 != 0, 1);
EXPECT(0 ? 1 : 0 ? 2 : 1 ? 3 : 4, 3);
EXPECT(1 ? 0 ? 5 : 6 : 7, 6);
EXPECT(5 ?: 6, 5);
EXPECT(-7 / 2 * 10 + -7 % 2, -31);
EXPECT(!0 + !5 + ~0 + - -1 + +1, 2);

/* What is not evaluated may be at fault. */
EXPECT(0 && 1 / 0, 0);
EXPECT(1 || 1 / 0, 1);
EXPECT(1 ? 2 : 1 / 0, 2);
EXPECT(sizeof(1 / 0), 4);

/* Widths, signs and promotions */
EXPECT(-1 < 0u, 0);
EXPECT(-1L < 0u, sizeof(long) > sizeof(int));
EXPECT(-1LL < 0u, 1);
EXPECT(-1 < sizeof(int), 0);
EXPECT(~0u >> 28, 15);
EXPECT(~0ul >> 28 > 15, sizeof(long) == 8);
EXPECT(-16 >> 2, -4);
EXPECT((1 << 31) < 0, 1);
EXPECT(0xffffffffu + 2, 1);
EXPECT(0xffffffffffffffff * 0xffffffffffffffff, 1);
EXPECT((unsigned char)200 + (unsigned char)100, 300);
EXPECT((unsigned char)300 + (signed char)200 + (_Bool)256, -11);
EXPECT((1 ? -1 : 0u) > 0, 1);
EXPECT(sizeof(+(char)1) + sizeof((char)1) + sizeof(1 << 1LL) + sizeof(1LL < 2), 13);

/* Literals */
EXPECT(010 + 0x10 + 0b10 + 1'000, 1026);
EXPECT(sizeof 2147483647 + sizeof 2147483648 + sizeof 0x80000000 + sizeof 1uLL, 24);
EXPECT(-0x80000000 > 0, 1);
EXPECT('a' + '\n' + '\x10' + '\101' + '\'', 227);
EXPECT('\377' < 0, (char)-1 < 0);
EXPECT('ab', 0x6162);
EXPECT('RIFF', 0x52494646);
EXPECT(sizeof 'a' + sizeof u'a' + sizeof U'a', 10);
EXPECT(sizeof "a\0\x41\n" "bc", 7);
EXPECT(sizeof L"ab" "c", 4 * sizeof(wchar_t));
EXPECT(sizeof u"\U0001F600" + sizeof u8"\u00e9", 9);
EXPECT((int)2.9 + (int)1e2 + (int).5f + (int)3.5L, 105);
EXPECT((int)(1.5 * 4) + (int)-2.5, 4);
EXPECT(sizeof(1.0f + 1) + sizeof(1.0f + 1.0), 12);

/* Objects */
struct nested { char a; struct { short b; short c[4]; } in[3]; struct nested *next; };
EXPECT(sizeof(((struct nested *)0)->in), 30);
EXPECT(sizeof(((struct nested *)0)->next->in[1].c), 8);
EXPECT(offsetof(struct nested, in[2].c[1]), 26);
EXPECT(__builtin_offsetof(struct nested, in), 2);
EXPECT((size_t)&((struct nested *)0)->in[1].b, 12);
EXPECT((size_t)((struct nested *)0)->in->c, 4);
EXPECT((char *)&((struct nested *)8)->in - (char *)8, 2);
extern int declared[];
extern int declared[6];
static const char *const names[] = { "a", "b", 0, };
static const char text[] = "four";
static const struct { int a, b; } pairs[] = { { 1, 2 }, { 3, 4 } };
EXPECT(sizeof declared / sizeof *declared, 6);
EXPECT(sizeof names / sizeof names[0] + sizeof text + sizeof pairs, 24);
EXPECT(sizeof(declared + 1), sizeof(void *));
EXPECT(_Alignof(short[3]) + __alignof__(long long), 10);
#if defined __i386__ && !defined _WIN32
EXPECT(_Alignof(long long), 4);
#endif

/* Enumerators */
enum counted { ZERO, FIVE = 5, SIX, NEGATIVE = -SIX, NEXT, SMALL = 1LL, ITS_SIZE = sizeof SMALL };
EXPECT(ZERO + SIX + NEXT + ITS_SIZE, 5);
enum high { HIGH = 0x80000000, HIGHER, IS_POSITIVE = HIGH > 0 };
enum mixed { BIG = 0x80000000, MINUS = -1 };
#ifdef _MSC_VER
EXPECT(HIGHER < 0, 1);
EXPECT(sizeof(enum mixed) + sizeof BIG, 8);
#else
EXPECT(IS_POSITIVE + (HIGHER > 0) + sizeof HIGH, 6);
EXPECT(sizeof(enum mixed) + sizeof BIG + sizeof MINUS, 20);
EXPECT((enum high)-1 > 0, 1);
#endif
