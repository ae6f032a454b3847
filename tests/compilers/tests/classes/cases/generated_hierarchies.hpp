enum Plain { plain };
enum class Small : char { one };
typedef short Aligned __attribute__((aligned(8)));
struct Later;
struct C0 { bool m1 : 4; bool m2 : 7; bool m3 : 8; public: C0(); };
struct C1 { long long m4; void (C0::*m5)(); ::C0 m6; public: C1(const C1 &) = delete; ~C1() = default; };
class C2 : public C1 { ::C1 m7; char m8; long long m9; public: };
struct C3 : public C1 { long long m10; public: };
struct alignas(32) C4 : public C2 { public: C4(const C4 &) = delete; };
struct C5 : public C1 { public: ~C5(); };
struct C6 : public C0, public C1 { public: C6(int); };
class C7 { public: };
union C8 { void * m11; long long m12 : 25; unsigned m13 : 1; Small m14; Plain m15; public: };
struct C9 { char m16 : 6; [[no_unique_address]] ::C7 m17; short m18 : 4; unsigned m19 : 19; int m20; public: ~C9() = default; };
#pragma pack(push, 2)
union alignas(32) C10 { [[no_unique_address]] ::C7 m21; public: C10(int); ~C10() = default; };
#pragma pack(pop)
struct C11 : public C7 { [[no_unique_address]] ::C5 m22; public: C11() = delete; };
struct C12 { public: C12 &operator=(const C12 &); virtual int g(int, const char *); };
#pragma pack(push, 16)
struct C13 : public C12 { public: };
#pragma pack(pop)
struct __attribute__((packed)) C14 : public C12, public C13 { bool m23[0]; public: C14(C14 &&) = delete; int g(const signed count, char const text[] = 0) override; };
struct C15 : public C13, public C14 { public: C15(); };
struct C16 { [[no_unique_address]] ::C14 m24; public: };
struct C17 : public C16, public C13 { public: C17() = delete; virtual int g(int, const char *) = 0; };
struct C18 : public C16 { public: C18(const C18 &) = default; };
struct __attribute__((aligned(8))) __attribute__((packed)) C19 : public C14, public C15 { public: C19() = default; int g(const signed count, char const text[] = 0) override; };
#pragma pack(push, 2)
struct C20 : public C14 { public: };
#pragma pack(pop)
struct C21 : public C14, public C15, public C16 { public: int g(const signed count, char const text[] = 0) override; };
#pragma pack(push, 16)
class C22 { public: };
#pragma pack(pop)
struct C23 : public C21 { [[no_unique_address]] ::C15 m25; [[no_unique_address]] ::C18 m26; public: explicit C23() = default; };
struct C24 { int m27; int m28; public: };
class C25 : public C24 { protected: Plain m29; ::C24 m30[3]; int C24::*m31; ::C24 m32[3]; public: };
struct C26 : virtual public C24, public C25 { public: };
#pragma pack(push, 8)
struct alignas(32) C27 : public C24 { long m33; ::C26 m34; union { int m35; char m36[5]; }; public: virtual int g(long); };
#pragma pack(pop)
struct C28 { long long m37 : 22; char m38 : 8; public: C28 &operator=(C28 &&) = default; };
struct C29 : public C24, public C28, public C25, public C27 { public: virtual ~C29(); int g(long int count); };
class C30 : public C24, public C25, public C27 { ::C28 m39; Aligned m40; public: virtual int g(long); };
union C31 { ::C30 m41[2]; public: };
struct C32 { ::C25 m42[1]; ::C27 m43; float m44; float m45[1]; public: C32(); };
struct C33 : public C30 { protected: Plain m46; Plain m47; public: int g(long int count); };
class C34 : public C24, public C33 { long long m48[1]; long double m49; ::C25 m50; public: C34 &operator=(const C34 &) = default; };
struct C35 { double m51; [[no_unique_address]] ::C29 m52; public: };
struct C36 { public: virtual void f() = 0; };
struct C37 : public C36 { public: virtual int g(long); };
struct C38 : public C36 { char m53{}; public: };
struct C39 : public C36 { bool m54; Plain m55; char : 0; public: };
#pragma pack(push, 8)
struct C40 { public: };
#pragma pack(pop)
struct alignas(32) C41 { long m57; bool m58; public: C41() = default; };
class C42 : public C40, public C41, public C36 { public: };
union C43 { long m59[0]; char m60 : 8; bool m61 : 4; bool m62 : 3; public: explicit C43() = default; };
struct C44 : public C37 { unsigned m63 : 7; char m64{}; public: explicit C44() = delete; virtual int g(long); };
#pragma pack(push, 4)
struct C45 : public C40, public C42, public C38 { short m65 : 9; char m66 : 7; int m67; public: };
#pragma pack(pop)
struct C46 { ::C41 m68; public: };
struct C47 : public C46, public C44 { char m69; bool : 6; unsigned m71 : 24; public: virtual void f(); };
struct C48 { long long m72 : 20; unsigned m73 : 22; private: int &m74; unsigned m76 : 12; Small m77; public: };
struct C49 { bool m78 : 3; long long m79 : 56; void * m80; long double m81; public: };
struct C50 : public C48, virtual public C49 { [[no_unique_address]] ::C48 m82; protected: Small m83; public: };
class __attribute__((aligned(8))) C51 : public C48, public C50, public C49 { char m84; public: Small m85; private: ::C50 m86; public: C51(); C51 &operator=(C51 &&) = default; };
#pragma pack(push, 1)
class C52 : public C48 { long long m87; long m88; [[no_unique_address]] ::C51 m89; public: };
#pragma pack(pop)
struct __attribute__((packed)) C53 { void (C50::*m90)(); void * m91; union { int m92; char m93[5]; }; public: C53() = delete; virtual void f(); };
struct C54 : public C53, public C49 { long long m94 : 54; public: C54(); };
struct C55 : virtual public C50, public C51 { bool m95; public: };
struct __attribute__((packed)) C56 : public C51, public C48 { void (C50::*m96)(); public: C56(int); };
struct C57 { long long m97 : 54; long long m98 : 51; Plain m99; private: bool m100 __attribute__((packed)); public: };
struct C58 : public C51, public C52, public C49 { struct { short m101; char m102; }; public: C58() = delete; virtual int g(int, const char *); };
struct C59 : public C57 { unsigned m103 : 25; short m104; short m105 : 8; unsigned m106 : 24; double m107; public: virtual int g(int, const char *); virtual int g(long); };
