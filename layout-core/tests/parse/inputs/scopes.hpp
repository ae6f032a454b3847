#include <stddef.h>
#include <stdint.h>
#define P sizeof(void *)

typedef char T;
namespace a {
    typedef short T;
    struct Near { T x; ::T y[2]; };
    namespace b::c { struct Deep { T x; }; using U = int; }
    inline namespace v1 { struct Versioned { char x[5]; }; }
    namespace { constexpr int hidden = 3; }
}
namespace a { struct Reopened { Near near; b::c::U u; Versioned v[hidden + 1]; }; }
namespace abc = a::b::c;
EXPECT(sizeof(a::Near) + sizeof(abc::Deep) + sizeof(a::v1::Versioned), 11);
EXPECT(sizeof(::a::Reopened), 28);

// A directive's names appear in the namespace that encloses both, so the nearer `W` wins.
namespace far { typedef char W; typedef char Only[7]; }
namespace near { typedef int W; namespace in { using namespace far; struct S { W w; }; struct O { Only o; }; } }
namespace declared { using far::W, a::Near; struct S { W w; struct Near n; }; }
EXPECT(sizeof(near::in::S) + sizeof(near::in::O) + sizeof(declared::S), 17);

extern "C" { struct Linked { int x; }; void f(Linked); }
extern "C" typedef int (*callback)(void);
extern "C++" { namespace a { extern "C" int g(); } }
EXPECT(sizeof(Linked) + sizeof(callback), 4 + P);

// Through bases, and in definitions outside the class
namespace lib { struct Base { typedef int16_t T; enum { N = 3 }; struct Part; static const int M = N * 2; }; }
struct lib::Base::Part { T x[M]; };
struct Derived : lib::Base { struct In { T x[N]; Part p; Base b; }; using Base::M; };
EXPECT(sizeof(Derived::In) + Derived::M, 26);
struct Top { typedef char D; };
struct Left : virtual Top { typedef int D; };
struct Right : virtual Top {};
struct Bottom : Right, Left { struct In { D d; }; };
EXPECT(sizeof(Bottom::In), 4);
struct stat { char x[9]; };
int stat(struct stat *);
struct Elaborated { struct stat s; struct Introduced *p; };
struct Introduced { char x; };
EXPECT(sizeof(*((Elaborated *)0)->p) + sizeof(Elaborated::s), 10);

// Enums
enum class Scoped : uint8_t { A = 2, B = A + 1 };
enum struct Plain;
enum Opaque : int16_t;
enum Opaque : int16_t { A = 40 };
struct Holder { enum class Kind : char; using enum Scoped; };
enum class Holder::Kind : char { K = 5 };
EXPECT(sizeof(Scoped) + sizeof(Plain) + sizeof(Opaque) + sizeof A + sizeof(Holder::Kind), 10);
EXPECT(static_cast<int>(Holder::B) + int(Holder::Kind::K) + (int)Scoped::A + Opaque::A, 50);
enum Small { ONE = 1, CHAR = 'a', ITS_SIZE = sizeof(CHAR) };
EXPECT(ONE - 2 < 0, true);
#ifndef _MSC_VER
EXPECT(ITS_SIZE, 1);
#endif
EXPECT(sizeof(__underlying_type(Scoped)), 1);

// Constants
const int plain = 4;
constexpr size_t braced{plain * 2}, parenthesized(3), zero{};
inline constexpr auto deduced = 2ull;
static constexpr unsigned char wrapped = (unsigned char)(plain - 5);
constexpr double ratio = 1.5;
constexpr char name[] = "abc";
EXPECT(braced + parenthesized + zero + sizeof deduced + wrapped + int(ratio * 2) + sizeof name, 281);
EXPECT(sizeof 'a' + sizeof(1 < 2) + sizeof(true ? 'a' : 'b') + sizeof(size_t(1)), 3 + P);
EXPECT((plain < 5 and not false) + (plain > 3) + unsigned(-1) / 0x7fffffff, 4);
EXPECT(sizeof(char8_t) + sizeof(char16_t) + sizeof(char32_t) + sizeof(wchar_t), 7 + sizeof(L'a'));

extern short &reference;
struct Deduced { decltype(plain) a; decltype(reference) b; };
EXPECT(sizeof(Deduced) + sizeof reference, 2 * P + 2);
EXPECT(sizeof(decltype(nullptr)) + sizeof(decltype(plain + 1LL)) + sizeof(decltype(((a::Near *)0)->y)), P + 10);
