struct flexible { char a; int b; char c; long rest[]; };
struct aligned { char a; _Alignas(8) char b; int c; };
struct tight { long a; char b; };
struct bits { char a; long b; char c : 1; };
struct __attribute__((aligned(32))) roomy { char a; long b; char c; };
#pragma pack(4)
struct packed { char a; long b; char c; };
