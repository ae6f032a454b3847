enum Plain { plain };
enum class Small : char { one };
typedef short Aligned __attribute__((aligned(8)));
struct Later;
struct C0 { Small m1; alignas(16) void * m2; unsigned m3 : 24; bool m4 : 8; bool m5 : 3; public: };
struct alignas(32) C1 : virtual public C0 { Plain m6; private: ::C0 m7[2]; ::C0 m8; double m9; public: };
struct C2 { long long m10; long long m11; char m12; public: C2() = delete; virtual int g(long); };
struct __attribute__((aligned(32))) C3 : virtual public C2 { void * m13; ::C0 m14; void * m15; public: C3(const C3 &) = delete; };
struct __attribute__((packed)) C4 : virtual public C3 { ::C1 m16; [[no_unique_address]] ::C2 m17; public: int g(long int count); };
class __attribute__((aligned(32))) C5 : public C3, public C2 { Plain m18; unsigned : 0; char m20 : 6; unsigned m21 : 14; ::C3 m22; protected: ::C0 m23; public: int g(long int count) override; };
#pragma pack(push, 8)
struct C6 : virtual public C4 { char m24; long long : 0; unsigned m26 : 10; short m27 : 6; public: virtual void f(); };
#pragma pack(pop)
struct C7 : virtual public C3 { void (C3::*m28)(); private: int C4::*m29; unsigned m30 : 8; unsigned m31 : 23; bool : 5; short m33 : 14; public: };
struct __attribute__((packed)) C8 { char m34 __attribute__((packed)); float m35; Small m36; public: };
struct C9 : virtual public C8, virtual public C7 { private: struct { short m37; char m38; }; char m39{}; double m40; public: C9(); virtual void f() const; virtual int g(int, const char *); int g(long int count) override; };
struct __attribute__((aligned(32))) C10 { void (C6::*m41)(); public: C10() = delete; C10(int); virtual void f(); };
struct C11 : virtual public C2, public C7 { Small m42; char m43{}; public: virtual void f() const; };
struct C12 { int m44; public: C12() = delete; ~C12() = default; };
struct C13 { public: };
union C14 { void * m45; [[no_unique_address]] ::C13 m46; private: [[no_unique_address]] ::C13 m47; public: };
struct C15 : public C12, public C13 { Plain m48; ::C14 m49; long long m50; char m51 : 3; char m52 : 3; long long m53 : 47; public: };
struct C16 : public C12, public C15 { char m54; public: ~C16() = default; };
struct __attribute__((packed)) C17 { union { int m55; char m56[5]; }; long double m57[3]; public: C17() = default; };
struct C18 : public C12 { public: };
struct C19 { int m58; int &m59; int m61; short m62 : 8; long long m63 : 28; public: explicit C19(); };
union C20 { bool m64 : 6; unsigned m65 : 23; [[no_unique_address]] ::C17 m66; public: ~C20(); };
struct C21 : public C12 { long long m67 : 38; long long m68 : 61; bool m69 : 3; public: long m70; public: };
#pragma pack(push, 8)
struct C22 : public C21, public C15 { public: };
#pragma pack(pop)
class C23 : public C12, public C19, public C15 { bool m71; public: C23() = default; };
struct __attribute__((aligned(32))) C24 { public: virtual void f(); };
struct __attribute__((aligned(32))) C25 : public C24 { public: void f(void) override; virtual void f() const; virtual int g(long); };
struct C26 { public: };
struct C27 : public C26, public C25 { public: };
#pragma pack(push, 2)
struct C28 { public: };
#pragma pack(pop)
struct C29 { public: C29() = default; };
#pragma pack(push, 2)
struct C30 { public: C30(); };
#pragma pack(pop)
struct C31 : public C27, public C30 { [[no_unique_address]] ::C25 m72; public: C31(); void f() const override; };
struct C32 { public: };
struct C33 : virtual public C25, public C24 { public: explicit C33(int); };
struct C34 : public C32 { public: virtual void f() const; };
class C35 : public C26 { public: };
struct C36 { public: };
#pragma pack(push, 4)
struct C37 : virtual public C36 { int m73[1]; short m74; long long m75 : 47; public: explicit C37() = default; virtual void f() const; };
#pragma pack(pop)
union C38 { float m76; ::C37 m77[2]; float m78; long long m79; public: ~C38(); };
struct C39 : public C36 { char m80; [[no_unique_address]] ::C36 m81; public: explicit C39() = default; };
class C40 : public C39 { [[no_unique_address]] ::C38 m82; public: virtual int g(long); };
struct C41 : public C37, public C36, virtual public C40 { [[no_unique_address]] ::C36 m83; double m84[3]; public: virtual int g(long); };
#pragma pack(push, 4)
struct C42 { void * m85; public: virtual ~C42(); };
#pragma pack(pop)
struct C43 : public C37, public C36 { int m86[2]; [[no_unique_address]] ::C36 m87; public: };
struct C44 { [[no_unique_address]] ::C40 m88; short m89 : 4; short m90 : 1; long long m91 : 11; public: };
struct C45 : public C44, public C36, public C43, virtual public C42 { [[no_unique_address]] ::C41 m92; unsigned m93 : 12; public: ~C45(); };
struct C46 { ::C36 m94; public: C46(); };
struct C47 : public C39 { double m95; long m96; int m97; [[no_unique_address]] ::C38 m98; public: };
struct __attribute__((aligned(32))) __attribute__((packed)) C48 { protected: void * m99; Small m100; public: explicit C48(int); virtual int g(long); };
class __attribute__((packed)) C49 : virtual public C48 { public: virtual void f() const; virtual int g(int, const char *); virtual int g(long); };
class C50 { public: };
struct alignas(32) C51 { public: C51(); ~C51(); };
struct __attribute__((packed)) C52 : virtual public C48, public C51 { public: };
struct __attribute__((packed)) C53 : virtual public C52 { public: C53() = default; };
struct __attribute__((aligned(32))) __attribute__((packed)) C54 : virtual public C49, virtual public C48 { unsigned m101 : 3; bool m102 : 3; ::C48 m103[1]; unsigned m104 : 13; unsigned : 12; void * m106{}; public: int g(const signed count, char const text[] = 0); };
class C55 : public C48 { public: virtual int g(int, const char *); };
struct __attribute__((packed)) C56 : virtual public C55, virtual public C48 { public: };
struct C57 : virtual public C51, virtual public C48, virtual public C52 { public: virtual void f() const; };
#pragma pack(push, 8)
struct C58 : public C52, virtual public C57, public C55 { [[no_unique_address]] ::C55 m107; public: virtual void f(); int g(const signed count, char const text[] = 0); };
#pragma pack(pop)
struct C59 { public: virtual void f() = 0; };
