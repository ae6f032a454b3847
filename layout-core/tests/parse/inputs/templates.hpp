#include <stddef.h>
#include <stdint.h>
#define P sizeof(void *)

// Parameters and defaults
template <class T, int N> struct Vec { T at[N]; };
template <typename T> struct List { int size, capacity; T *data; List(); List(const List<T> &); ~List(); };
template <class T = short, size_t N = sizeof(T) * 2, class U = Vec<T, N>> struct Defaults { U u; };
template <class T, class U = char> struct Merged;
template <class A = int, class B> struct Merged { A a[3]; B b[sizeof(A)]; };
template <class T, T V> struct Constant { static constexpr T value = V; };
template <auto V> struct Any { char c[V * sizeof(V)]; };
enum class Colour : char { red = 1, blue = 7 };
template <Colour C, bool B = (C > Colour::red)> struct Painted { char c[int(C) + B]; };
template <template <class, int> class Array, class T> struct Twice { Array<T, 2> both; };
template <class T> union Either { T t; char c[5]; };
template <class T, int N> struct Bits { T low : N, high : sizeof(T) * 8 - N; T next : 1; };
EXPECT((sizeof(Vec<float, 3>)), 12);
EXPECT((sizeof(Vec<Vec<Vec<Vec<char, 2>, 3>, (8 >> 1)>, 1 + 4>)), 120);
EXPECT((sizeof(List<List<List<List<short>>>>)), 8 + P);
EXPECT((sizeof(List<List<short>> *) + sizeof(Vec<List<List<int>> *, 2>)), 3 * P);
EXPECT(offsetof(List<char>, data), 8);
EXPECT((sizeof(Defaults<>) + sizeof(Defaults<char>) + sizeof(Defaults<int, 1>)), 8 + 2 + 4);
EXPECT((sizeof(Merged<>)), 16);
EXPECT((Constant<char, 'a'>::value + Constant<int64_t, -90>::value), 7);
EXPECT((sizeof(Any<3>) + sizeof(Any<char(3)>)), 15);
EXPECT((sizeof(Painted<Colour::red>) + sizeof(Painted<Colour::blue>)), 9);
EXPECT((sizeof(Twice<Vec, short>) + sizeof(Either<int>) + sizeof(Bits<unsigned short, 3>)), 4 + 8 + 4);
EXPECT((sizeof(struct Vec<char[3], 2>) + sizeof(Vec<void (*)(int, char), 2>)), 6 + 2 * P);

// One instance, however it is spelled
template <class A, class B> struct Same { enum { value = 0 }; };
template <class A> struct Same<A, A> { enum { value = 1 }; };
typedef const int ConstInt;
typedef int Triple[3];
EXPECT((Same<Vec<uint8_t, 1 + 1>, ::Vec<unsigned char, 2>>::value), 1);
EXPECT((Same<Defaults<>, Defaults<short, 4, Vec<short, 4>>>::value), 1);
EXPECT((Same<ConstInt *, int const *>::value + Same<const Triple, ConstInt[3]>::value), 2);
EXPECT((Same<ConstInt, int>::value + Same<char, signed char>::value + Same<long, int>::value), 0);
typedef int *IntPointer;
EXPECT((Same<int *__restrict, int *>::value + Same<int *__restrict *, int **>::value), 0);
EXPECT((Same<IntPointer __restrict, int *__restrict__>::value), 1);
EXPECT((Same<wchar_t, int>::value + Same<char16_t, unsigned short>::value + Same<int &, int &&>::value), 0);
EXPECT((Same<decltype(nullptr), void *>::value + Same<int *const, int *>::value), 0);
EXPECT((Same<void (*)(int), void (*)(const int)>::value - Same<void (*)(int), void (*)(long)>::value), 1);
template <class T> struct Tag {};
struct Apart : Tag<int> { Tag<int32_t> same; };
struct Together : Tag<int> { Tag<short> other; };
#ifndef _MSC_VER
EXPECT((sizeof(Apart) * 10 + sizeof(Together)), 21);
#endif

// Specialisations
template <class T> struct Kind { char c[1]; };
template <> struct Kind<bool>;
template <> struct Kind<bool> { char c[2]; };
template <class T> struct Kind<T *> { char c[3]; };
template <class T> struct Kind<const T *> { char c[4]; };
template <> struct Kind<const char *> { char c[5]; };
template <class T, size_t N> struct Kind<T[N]> { char c[N + sizeof(T)]; };
template <class T> struct Kind<T[]> { char c[6]; };
template <class T> struct Kind<T &> { char c[7]; };
template <class T> struct Kind<T &&> { char c[8]; };
template <class T, int N> struct Kind<Vec<T, N>> { char c[N * 100]; };
template <class T> struct Kind<Vec<T, 2>> { char c[9]; };
template <class T> struct Kind<volatile T> { T c[10]; };
EXPECT((sizeof(Kind<int>) + sizeof(Kind<const bool>) * 10 + sizeof(Kind<bool>) * 100), 211);
EXPECT((sizeof(Kind<int **>) + sizeof(Kind<ConstInt *>) * 10 + sizeof(Kind<const char *>) * 100), 543);
EXPECT((sizeof(Kind<int *const>) + sizeof(Kind<short[2][20]>) * 10), 421);
EXPECT((sizeof(Kind<int[]>) + sizeof(Kind<int &>) * 10 + sizeof(Kind<int &&>) * 100), 876);
EXPECT((sizeof(Kind<Vec<int, 3>>) + sizeof(Kind<Vec<int, 2>>)), 309);
EXPECT((sizeof(Kind<volatile short>)), 20);
template <bool C, class A, class B> struct If { typedef A type; };
template <class A, class B> struct If<false, A, B> { using type = B; };
template <int N> struct Fibonacci { static const int value = Fibonacci<N - 1>::value + Fibonacci<N - 2>::value; };
template <> struct Fibonacci<1> { static const int value = 1; };
template <> struct Fibonacci<0> { static const int value = 0; };
template <int N> struct Chain : Chain<N - 1> { char link; };
template <> struct Chain<0> {};
EXPECT((sizeof(If<(1 > 2), char, short>::type) + Fibonacci<40>::value + sizeof(Chain<200>)), 2 + 102334155 + 200);
namespace far { typedef short Near; template <class T> struct Box { T t; }; }
typedef char Near;
template <> struct far::Box<Near> { Near inside[3]; };
EXPECT((sizeof(far::Box<char>)), 6);

// Aliases and member templates
template <class T> using Pair = Vec<T, 2>;
template <int Bits> using Unsigned = typename If<(Bits <= 8), uint8_t, uint32_t>::type;
template <class T> struct Outer {
    template <class U> struct Inner { T t; U u; };
    template <class U> struct Inner<U *> { T t[7]; };
    template <class U> using With = Inner<Pair<U>>;
    template <class U> Outer(U);
    template <class U> friend struct Outer;
    With<char> own;
};
template <class O> struct Uses { typename O::template Inner<char> inner; };
EXPECT((sizeof(Pair<Pair<short>>) + sizeof(Unsigned<3>) + sizeof(Unsigned<9>)), 13);
EXPECT((sizeof(Outer<short>) + sizeof(Outer<char>::Inner<int *>) + sizeof(Uses<Outer<int>>)), 4 + 7 + 8);

// Nothing is instantiated before it is needed
struct Later;
typedef Vec<Later, 2> Early;
template <class T> struct Linked { struct Node { T value; Node *next; }; static constexpr size_t size = sizeof(T); Node *head; };
template <class T> struct Endless { Endless<T *> *next; };
template <class T> struct Declared;
struct Holder { Declared<int> *pointer; Linked<Holder> list; static Vec<Holder, 2> table[3]; void take(Vec<Holder, 1>); };
struct Later { int x; };
template <class T> struct Declared { T t[2]; };
EXPECT((sizeof(Early) + sizeof(Declared<int>) + sizeof(Endless<int>)), 16 + P);
EXPECT((sizeof(Linked<Holder>::Node) + Linked<Holder>::size), 5 * P);
template <class T> struct Tree { struct Leaf; struct Twig { char c; }; enum Side { left = sizeof(T) }; };
template <class U> struct Tree<U>::Leaf { U u[left]; };
template <> struct Tree<char>::Twig { char c[9]; };
EXPECT((sizeof(Tree<short>::Leaf) + sizeof(Tree<short>::Twig) + sizeof(Tree<char>::Twig)), 4 + 1 + 9);
template <class Derived> struct Curious { int count; Derived *self() { return static_cast<Derived *>(this); } };
struct Recurring : Curious<Recurring> { Curious *base; Curious<char> other; };
EXPECT(offsetof(Recurring, other), 2 * P);

// Names mean what they did where the template was written
typedef char Id;
template <class T> struct Keyed { typedef int64_t Id; };
struct Table : Keyed<int> { struct Row { Id key; }; };
template <class T> struct Fixed : Keyed<int> { Id key; };
template <class T> struct Qualified : Keyed<T> { typename Qualified::Id key; };
template <class T> struct Imported : Keyed<T> { using typename Keyed<T>::Id; Id key; };
EXPECT((sizeof(Table::Row) + sizeof(Fixed<int>) + sizeof(Qualified<int>) + sizeof(Imported<int>)), 32);
#ifndef _MSC_VER
template <class T> struct Dependent : Keyed<T> { Id key; };
struct Derived : Dependent<int> { struct Row { Id key; }; };
namespace late { template <class T> struct Sees { Id key; }; typedef int Id; }
EXPECT((sizeof(Dependent<int>) + sizeof(late::Sees<int>) + sizeof(Derived::Row)), 1 + 1 + 8);
#endif
template <class T> struct Top { typedef char Which; };
template <class T> struct Left : virtual Top<T> { typedef short Which; };
template <class T> struct Right : virtual Top<T> {};
struct Bottom : Left<int>, Right<int> {};
EXPECT((sizeof(Bottom::Which)), 2);

// Packing is that of the definition
#pragma pack(push, 1)
template <class T> struct Tight { char c; T t; struct In { char c; T t; }; };
struct UsesLoose { Merged<char, int> loose; };
#pragma pack(pop)
template <class T, int A> struct alignas(A) Aligned { T t; alignas(T) char c; };
EXPECT((sizeof(Tight<int>) + sizeof(Tight<int>::In) + sizeof(UsesLoose) + sizeof(Aligned<short, 16>)), 5 + 5 + 8 + 16);

// Attributes that depend on parameters
template <class T, int A> struct Attributed {
    typedef T Raised __attribute__((aligned(A)));
    typedef T Lanes __attribute__((vector_size(A)));
    struct Member { char c; T t __attribute__((aligned(A))); };
    struct ByTypedef { char c; Raised r; };
    struct __attribute__((packed)) Packed { char c; T t; Vec<T, 2> v; };
    struct Trailing { char c; T t; } __attribute__((packed));
    struct Anonymous { char c; union { T t; char bytes[A]; } __attribute__((aligned(A))); };
    enum Wide : T { only };
};
typedef Attributed<short, 8> Shorts;
EXPECT((sizeof(Shorts::Member) + sizeof(Shorts::ByTypedef) + sizeof(Shorts::Lanes)), 40);
EXPECT((sizeof(Shorts::Packed) * 10 + sizeof(Shorts::Trailing)), 73);
EXPECT((sizeof(Shorts::Anonymous) + sizeof(Shorts::Wide)), 18);
