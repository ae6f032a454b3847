/* Written by the `record` example, with the answers of `clang-19 --target=powerpc64-ibm-aix7.2 -Wno-incompatible-ms-struct`. */
typedef char t0 __attribute__((aligned(1)));
// t0: 1/1
struct r1 { unsigned long long m0:8; t0 m1:1; unsigned long m2:61; } __attribute__((packed));
// struct r1: 9/1 m0@0 m1@8 m2@9
union r2 { float m0; char m1; struct r1 m2; _Complex double m3; t0 m4; t0 m5[2]; };
// union r2: 16/4 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0
union r3 { t0 m0; };
// union r3: 1/1 m0@0
struct r4 { _Bool m0; t0 m1; t0 m2; union r2 m3 __attribute__((aligned(16))); union { union r2 m4; unsigned __int128 m5[2] __attribute__((packed)); }; } __attribute__((aligned(16)));
// struct r4: 64/16 m0@0 m1@8 m2@16 m3@128 m4@256 m5@256
struct r5 { _BitInt(7) m0:2; char m1; };
// struct r5: 4/4 m0@0 m1@8
typedef void * t6 __attribute__((aligned(1)));
// t6: 8/1
struct r7 { t6 m0; unsigned char m1; char m2[0]; _Complex int m3[3]; __fp16 m4; int m5; char m6; };
// struct r7: 48/4 m0@0 m1@64 m2@72 m3@96 m4@288 m5@320 m6@352
struct r8 { long long m0:16; _BitInt(7) m1; char m2; _Complex double m3; t0 m4 __attribute__((aligned(2))); };
// struct r8: 24/8 m0@0 m1@16 m2@24 m3@32 m4@160
enum e9 { e9a = -0x80000001LL, e9b = 127 };
// enum e9: 8/8
_Pragma("pack(push, 8)") struct r10 { long m0:32; }; _Pragma("pack(pop)")
// struct r10: 8/8 m0@0
typedef t0 t11[2];
// t11: 2/1
struct r12 { unsigned short m0[1]; };
// struct r12: 2/2 m0@0
typedef __int128 volatile t13 __attribute__((aligned(64)));
// t13: 16/64
struct r14 { _Complex int m0; char m1; };
// struct r14: 12/4 m0@0 m1@64
_Pragma("pack(push, 8)") struct r15 { unsigned char m0; struct r8 m1[0]; struct r10 m2[3]; }; _Pragma("pack(pop)")
// struct r15: 32/8 m0@0 m1@64 m2@64
struct r16 { unsigned long m0:7; signed char :0; unsigned long long m1:16; unsigned __int128 :0; char m2; };
// struct r16: 32/16 m0@0 m1@32 m2@128
_Pragma("pack(push, 4)") struct r17 { enum e9 m0[2]; t0 m1 __attribute__((aligned(8))); char m2; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r17: 20/4 m0@0 m1@128 m2@136
struct r18 { _BitInt(100) :0 __attribute__((aligned(2))); char m0[_Alignof(long)]; unsigned __int128 m1:8 __attribute__((packed)); _Bool m2:1; char m3; };
// struct r18: 16/16 m0@0 m1@64 m2@72 m3@80
struct r19 { char m0[2]; } __attribute__((aligned(16)));
// struct r19: 16/16 m0@0
typedef t0 volatile t20 __attribute__((aligned(8)));
// t20: 1/8
struct r21 { unsigned long long m0 __attribute__((aligned(8))); char m1[_Alignof(t0)]; } __attribute__((packed));
// struct r21: 16/8 m0@0 m1@64
struct r22 { char m0:8; enum e9 m1:7; _Bool m2:1 __attribute__((aligned(4))); unsigned _BitInt(24) :0; _Complex long double m3; };
// struct r22: 24/8 m0@0 m1@8 m2@32 m3@64
enum e23 { e23a = 65536, e23b = -129 } __attribute__((packed));
// enum e23: 4/4
struct r24 { unsigned short m0:3; signed char m1[1]; unsigned long :16; char m2; } __attribute__((aligned(8)));
// struct r24: 8/8 m0@0 m1@8 m2@32
typedef unsigned __int128 t25 __attribute__((aligned(2)));
// t25: 16/2
union r26 { char m0[1]; char m1; } __attribute__((aligned(2))) __attribute__((gcc_struct));
// union r26: 2/2 m0@0 m1@0
typedef unsigned __int128 t27 __attribute__((aligned(8)));
// t27: 16/8
struct r28 { struct r10 m0 __attribute__((aligned(1))); char m1; unsigned long m2:20 __attribute__((aligned(32))); char m3:7; };
// struct r28: 64/32 m0@0 m1@64 m2@256 m3@276
typedef long long t29 __attribute__((aligned(1)));
// t29: 8/1
_Pragma("pack(push, 4)") struct r30 { }; _Pragma("pack(pop)")
// struct r30: 0/1
_Pragma("pack(push, 2)") struct r31 { int m0:9 __attribute__((aligned(2))); t11 m1[0]; _Complex float m2 __attribute__((packed)); unsigned long long m3[3]; t27 m4; union r26 m5; char m6; }; _Pragma("pack(pop)")
// struct r31: 54/2 m0@0 m1@16 m2@16 m3@80 m4@272 m5@400 m6@416
enum e32 { e32a = 0x80000000, e32b = 0 } __attribute__((packed));
// enum e32: 4/4
struct r33 { t25 m0:9 __attribute__((aligned(8))); long long m1; } __attribute__((aligned(16)));
// struct r33: 16/16 m0@0 m1@64
enum e34 { e34a = 32768, e34b = -1 } __attribute__((packed));
// enum e34: 4/4
struct r35 { unsigned m0:5; long long m1:13; unsigned short m2:8 __attribute__((aligned(2))); long m3:4; t20 m4; } __attribute__((packed));
// struct r35: 8/2 m0@0 m1@5 m2@32 m3@40 m4@48
_Pragma("pack(push, 8)") struct r36 { char m0; } __attribute__((ms_struct)); _Pragma("pack(pop)")
// struct r36: 1/1 m0@0
typedef float t37[3];
// t37: 12/4
struct r38 { enum e32 m0 __attribute__((aligned(32))); };
// struct r38: 32/32 m0@0
struct r39 { _BitInt(7) m0:5; char m1; };
// struct r39: 4/4 m0@0 m1@8
_Pragma("pack(push, 2)") struct r40 { char m0:4; unsigned __int128 :2; _BitInt(33) m1:9; _BitInt(7) m2:5 __attribute__((packed)); }; _Pragma("pack(pop)")
// struct r40: 4/2 m0@0 m1@6 m2@15
enum e41 { e41a = 0x100000000, e41b = 1 };
// enum e41: 8/8
_Pragma("pack(push, 4)") struct r42 { } __attribute__((ms_struct)); _Pragma("pack(pop)")
// struct r42: 0/1
typedef t27 t43 __attribute__((aligned(32)));
// t43: 16/32
union r44 { signed char m0; } __attribute__((packed));
// union r44: 1/1 m0@0
struct r45 { char m0:8; };
// struct r45: 4/4 m0@0
struct r46 { long :64; _Bool :0 __attribute__((aligned(4))); unsigned __int128 :48 __attribute__((packed)); unsigned short :0; char m0; };
// struct r46: 24/8 m0@128
_Pragma("pack(push, 4)") struct r47 { _Bool m0 __attribute__((aligned(8))); long m1:45; short m2; char m3 __attribute__((packed)); } __attribute__((aligned(2))); _Pragma("pack(pop)")
// struct r47: 12/4 m0@0 m1@8 m2@64 m3@80
enum e48 { e48a = 128, e48b = 128 };
// enum e48: 4/4
struct r49 { unsigned _BitInt(24) m0:9; long m1:9; long long m2:9; _BitInt(7) :1 __attribute__((packed)); long m3:25 __attribute__((packed)); char m4; };
// struct r49: 8/8 m0@0 m1@9 m2@18 m3@28 m4@56
union r50 { unsigned short m0:8; long :47; char m1:8; enum e23 m2:8; } __attribute__((packed));
// union r50: 6/1 m0@0 m1@0 m2@0
struct r51 { unsigned _BitInt(24) m0:9; long m1:5; unsigned char m2:8; _Complex double m3; };
// struct r51: 24/8 m0@0 m1@9 m2@14 m3@32
enum e52 { e52a = 0xffffffffffffffff, e52b = 128 } __attribute__((aligned(8)));
// enum e52: 8/8
struct r53 { unsigned char m0:4; _BitInt(100) m1[]; };
// struct r53: 8/8 m0@0 m1@64
_Pragma("pack(push, 8)") struct r54 { _BitInt(33) m0:1; t20 :8; long m1:2; }; _Pragma("pack(pop)")
// struct r54: 8/8 m0@0 m1@9
typedef long long t55 __attribute__((aligned(32)));
// t55: 8/32
struct r56 { _Complex int m0; unsigned short m1:8; unsigned m2; t27 m3:43; t55 m4; int m5:9; };
// struct r56: 64/32 m0@0 m1@64 m2@96 m3@128 m4@256 m5@320
_Pragma("pack(push, 16)") struct r57 { _Complex long double m0; _BitInt(7) m1; char m2[__alignof__(t25)]; }; _Pragma("pack(pop)")
// struct r57: 24/4 m0@0 m1@128 m2@136
typedef int t58 __attribute__((aligned(1)));
// t58: 4/1
_Pragma("pack(push, 1)") struct r59 { union r44 m0; char m1; __int128 :88; _BitInt(100) :36; }; _Pragma("pack(pop)")
// struct r59: 18/1 m0@0 m1@8
struct r60 { char m0:3; _Bool m1:1; char :2; unsigned long long m2:9; char m3:1; _BitInt(7) :0; } __attribute__((aligned(32))) __attribute__((gcc_struct));
// struct r60: 32/32 m0@0 m1@3 m2@6 m3@15
union r61 { char m0; __fp16 m1; struct r51 m2; _BitInt(33) m3; long long m4:24; } __attribute__((ms_struct));
// union r61: 24/8 m0@0 m1@0 m2@0 m3@0 m4@0
struct r62 { _Complex long long m0; };
// struct r62: 16/8 m0@0
struct r63 { union r61 m0[1] __attribute__((aligned(4))); char :8; unsigned short m1[0]; int m2:1; enum e48 m3[3]; enum e41 m4:8; char m5; };
// struct r63: 48/8 m0@0 m1@208 m2@208 m3@224 m4@320 m5@328
typedef struct r56 t64 __attribute__((aligned(4)));
// t64: 64/4
union r65 { _BitInt(100) m0:9; long long m1:18; double m2; _BitInt(33) m3 __attribute__((packed)); };
// union r65: 16/16 m0@0 m1@0 m2@0 m3@0
struct r66 { _BitInt(7) m0:6; enum e41 m1:5; signed char m2:8; _BitInt(7) m3; _Bool m4:1 __attribute__((aligned(2))); };
// struct r66: 8/8 m0@0 m1@6 m2@11 m3@24 m4@32
typedef enum e48 t67 __attribute__((aligned(16)));
// t67: 4/16
_Pragma("pack(push, 1)") struct r68 { _Complex long double m0; _BitInt(7) m1:2; char m2; } __attribute__((packed)) __attribute__((gcc_struct)); _Pragma("pack(pop)")
// struct r68: 18/1 m0@0 m1@128 m2@136
struct r69 { _Bool m0:1; t29 m1; unsigned long long m2:64; unsigned long m3:9; union r61 m4 __attribute__((packed)); } __attribute__((ms_struct));
// struct r69: 56/8 m0@0 m1@64 m2@128 m3@192 m4@256
typedef long long t70 __attribute__((vector_size(32)));
// t70: 32/32
_Pragma("pack(push, 1)") struct r71 { char :0 __attribute__((aligned(4))); t58 :0; }; _Pragma("pack(pop)")
// struct r71: 0/1
