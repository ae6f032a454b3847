/* Compared with `cc -E`, one statement at a time. */
#define STR(...) #__VA_ARGS__
#define XSTR(...) STR(__VA_ARGS__)
#define CAT(a, b) a ## b
#define XCAT(a, b) CAT(a, b)
#define CAT3(a, b, c) a ## b ## c
#define ID(x) x
#define EMPTY
#define ONE 1

/* A macro is off within its own expansion, and a name met there stays off. */
#define self self + 1
#define ping pong
#define pong ping
self ping pong ID(self) ID(ID(ping));
#define twice(x) x twice(x)
twice(twice(a));
#define chain(x) x chain2
#define chain2(x) x chain
chain(1)(2)(3)(4);
#define open_call ID(open_call
open_call );
ID(ID)(5);

/* A function-like macro needs its parenthesis, wherever that comes from. */
#define ALIAS ID
#define LPAREN (
ID; ALIAS(2); ID LPAREN 3); ID EMPTY (4); ID(ID EMPTY (4));
ID /* between */
  (6);
#define spaced (x) x
spaced(1);
#define NONE() none
NONE() NONE( ) NONE;

/* Arguments. */
#define PAIR(a, b) [a|b]
#define COMMA ,
PAIR((1, 2), "3, )") PAIR(,) PAIR(',', COMMA) PAIR({1, 2});
PAIR(1,
#if ONE
  yes
#else
  no
#endif
);

/* Stringifying. */
STR(a  +  b) STR( lead) STR("q\n\\" '"') STR() STR(a/**/b) STR(ONE) XSTR(ONE);
XSTR(a EMPTY b) XSTR(ID( a )ID(b)) XSTR(PAIR( 1 , 2 )) XSTR(x CAT(a, b)y);
STR(two
lines);

/* Pasting. */
CAT(ON, E) CAT(ONE, ONE) XCAT(ONE, ONE) CAT(, a) CAT(a, ) CAT(,) CAT(a b, c d);
CAT(<, <=) CAT(-, >) CAT(1, e) CAT(., 5) CAT(0x, 1p) CAT(L, "wide") CAT(u, 'c');
CAT3(a, , c) CAT3(, , c) CAT3(a, , ) CAT3(, b, ) CAT3(, , );
#define WIDE(x) L ## #x
#define GLUED al ## pha
#define HASHES # ## #
WIDE(a b) GLUED XSTR(HASHES) CAT(se, lf);

/* Variable arguments. */
#define LOG(format, ...) log(format, ## __VA_ARGS__)
#define NAMED(first, rest...) call(first, ## rest) #rest
#define ALL(...) all(0, ## __VA_ARGS__)
LOG(a) LOG(a,) LOG(a, ONE, 2) NAMED(a) NAMED(a, b , c) ALL() ALL(1);
#define COUNT(...) FIFTH(__VA_ARGS__, 4, 3, 2, 1, 0)
#define FIFTH(a, b, c, d, n, ...) n
COUNT(a) COUNT(a, b, c) XCAT(size_, COUNT(a, (b, c)));
#define OPT(a, ...) f(a __VA_OPT__(, (__VA_ARGS__)))
#define OPT_PASTE(a, ...) a ## __VA_OPT__(x y) ## z
#define OPT_STR(a, ...) #__VA_OPT__(a a ## a)
OPT(1) OPT(1,) OPT(1, EMPTY) OPT(1, 2, 3) OPT_PASTE(p) OPT_PASTE(p, 1);
OPT_STR(ONE) OPT_STR(ONE, 1);

/* X macros and deferred expansion. */
#define FIELDS(X) X(int, a) X(char, b)
#define DECLARE(type, name) type name;
FIELDS(DECLARE)
#define DEFER(m) m EMPTY
#define AGAIN() again DEFER(AGAIN_LATER)()()
#define AGAIN_LATER() AGAIN
ID(ID(AGAIN()));

/* Computed macros. */
XCAT(pad, __LINE__) XCAT(pad, __COUNTER__) XCAT(pad, __COUNTER__) __FILE__;
#define TWICE(x) x x
TWICE(__COUNTER__);
#line 500 "renamed.h"
__LINE__ __FILE__;

#pragma push_macro("ONE")
#undef ONE
ONE;
#define ONE uno
ONE;
#pragma pop_macro("ONE")
ONE;

/* The lexer's corners. */
#def\
ine SPLI\
CED 1\
2
SPLICED __LINE__ "a\
b" /\
* comment *\
/ // comment \
still a comment
__LINE__;
%:define DIGRAPHS(a, b) <: a %:%: b :> <% %:a %>
DIGRAPHS(x, y);
  /* first */ # /* second */ define LATE late
#
LATE dollar$sign 1e+ONE 0x1.p-ONE 1..2 a+++b a...b "/* ONE */" '\'';
