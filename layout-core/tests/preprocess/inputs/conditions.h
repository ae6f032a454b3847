/* Compared with `cc -E`. */
#define TWO 2
#define EMPTY
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define HAS_TWO defined(TWO)

#if TWO == 1
first;
#elif TWO == 2
second;
#elif 1 / 0
third;
#else
fourth;
#endif

#if 0
It's skipped, "quotes and all.
#error don't stop
#bogus
#if (
#else
nested;
#endif
/*
#endif
*/
"/*"
#else junk
kept;
#endif junk

#if defined TWO && defined(EMPTY) && !defined NOTHING && HAS_TWO && EMPTY MAX(TWO, 3) == 3
defined_forms;
#endif
#if NOTHING == 0 && !MAX && !int
names_are_zero;
#endif
#if -1 < 0 && !(-1 < 0u) && (1 ? -1 : 0u) > 0 && -1 >> 1 == -1 && ~0u >> 63 == 1
signs;
#endif
#if 0x7fffffff + 1 > 0 && 0xffffffff > -1 && 18446744073709551615u == -1 && 1 << 40
widths;
#endif
#if (0 && 1 / 0) || (1 || 1 % 0) && (1 ? 1 : 1 / 0)
short_circuits;
#endif
#if 010 == 8 && 0b11 == 3 && 0XfULL == 15 && 1lu == 1 && -7 / 2 == -3 && -7 % 2 == -1
numbers;
#endif
#if 'a' == 97 && '\n' == 10 && '\0' == 0 && '\x41' == '\101' && 'ab' == 24930 && L'é' == 233
characters;
#endif
#if 0 ? 1 : 0 ? 2 : (3, 4) == 4
grouping;
#endif
#if defined __has_include && __has_include("conditions.h") && !__has_include("nothing.h")
has_include;
#endif
#if __has_attribute(packed) && __has_attribute(__aligned__) && __has_builtin(__builtin_expect)
capabilities;
#endif
#warning it's only a warning
end;
