/* Written by the `record` example, with the answers of `clang-19 --target=powerpc64-ibm-aix7.2 -Wno-incompatible-ms-struct`. */
typedef char t0 __attribute__((aligned(4)));
// t0: 1/4
union r1 { char m0; t0 m1:8; };
// union r1: 4/4 m0@0 m1@0
struct r2 { _BitInt(7) :5 __attribute__((aligned(1))); char m0; struct { }; unsigned short m1:16; };
// struct r2: 4/4 m0@8 m1@16
struct r3 { unsigned long m0:16; };
// struct r3: 8/8 m0@0
typedef t0 t4 __attribute__((aligned(4)));
// t4: 1/4
struct r5 { _Bool m0; double m1; union r1 m2; char m3; };
// struct r5: 20/4 m0@0 m1@32 m2@96 m3@128
typedef struct r3 t6[2];
// t6: 16/8
_Pragma("pack(push, 1)") struct r7 { char m0; }; _Pragma("pack(pop)")
// struct r7: 1/1 m0@0
typedef int t8 __attribute__((aligned(4)));
// t8: 4/4
struct r9 { char m0:8; char m1; char m2:8; char :8; __int128 :32; long m3:2; char m4; } __attribute__((packed));
// struct r9: 10/1 m0@0 m1@8 m2@16 m3@64 m4@72
struct r10 { unsigned m0:8; };
// struct r10: 4/4 m0@0
struct r11 { char m0[0]; _Complex int m1[3]; __fp16 m2; int m3:7; unsigned long long m4:54; } __attribute__((ms_struct));
// struct r11: 40/8 m0@0 m1@0 m2@192 m3@224 m4@256
_Pragma("pack(push, 1)") union r12 { _BitInt(7) m0; }; _Pragma("pack(pop)")
// union r12: 1/1 m0@0
_Pragma("pack(push, 8)") struct r13 { t6 m0[0]; char m1[_Alignof(t4)]; unsigned m2; union { char m3:8; char m4 __attribute__((aligned(1))); } __attribute__((aligned(1))); char m5; float m6; }; _Pragma("pack(pop)")
// struct r13: 24/8 m0@0 m1@0 m2@32 m3@64 m4@64 m5@96 m6@128
struct r14 { t4 m0:3; char m1 __attribute__((packed)); char m2; };
// struct r14: 4/4 m0@0 m1@8 m2@16
enum e15 { e15a = 0x80000000, e15b = -128 };
// enum e15: 8/8
struct r16 { char m0; char m1; } __attribute__((aligned(2)));
// struct r16: 2/2 m0@0 m1@8
struct r17 { t4 :8; };
// struct r17: 4/4
enum e18 { e18a = 128, e18b = 128 } __attribute__((aligned(2)));
// enum e18: 4/2
struct r19 { union { unsigned long long m0:16; unsigned __int128 :0; char m1:8; char m2; }; _Complex int m3 __attribute__((packed)); _Complex long long m4; enum e18 m5; };
// struct r19: 48/16 m0@0 m1@0 m2@0 m3@128 m4@192 m5@320
_Pragma("pack(push, 4)") struct r20 { int :0 __attribute__((packed)) __attribute__((aligned(2))); _Bool :0; __int128 m0:92; t4 m1:8; _BitInt(33) m2:32; } __attribute__((gcc_struct)); _Pragma("pack(pop)")
// struct r20: 20/4 m0@0 m1@92 m2@100
typedef char t21 __attribute__((vector_size(16)));
// t21: 16/16
struct r22 { struct r10 m0[1]; _Complex double m1; long double m2; char m3; };
// struct r22: 32/4 m0@0 m1@32 m2@160 m3@224
union r23 { signed char m0; char m1; } __attribute__((aligned(8)));
// union r23: 8/8 m0@0 m1@0
struct r24 { _BitInt(33) m0:25; unsigned m1:8; __int128 m2:92; _Bool m3:1; unsigned char :7; long :64; char m4; };
// struct r24: 48/16 m0@0 m1@32 m2@128 m3@220 m4@320
typedef _Atomic(char) t25;
// t25: 1/1
struct r26 { t8 :16 __attribute__((aligned(8))); struct r11 m0; unsigned short m1:3; t8 m2; _BitInt(7) m3:5 __attribute__((packed)); char m4; };
// struct r26: 64/8 m0@64 m1@384 m2@416 m3@448 m4@456
struct r27 { _BitInt(100) m0:7 __attribute__((packed)); t21 m1; char m2; };
// struct r27: 48/16 m0@0 m1@128 m2@256
typedef char t28 __attribute__((vector_size(4)));
// t28: 4/4
struct r29 { char m0:8 __attribute__((aligned(4))); int m1:9 __attribute__((aligned(2))); enum e15 m2[0]; _Complex float m3 __attribute__((packed)); };
// struct r29: 16/8 m0@0 m1@16 m2@64 m3@64
_Pragma("pack(push, 2)") union r30 { short m0; _BitInt(7) m1:4; _Bool m2:1; enum e15 m3:8; }; _Pragma("pack(pop)")
// union r30: 2/2 m0@0 m1@0 m2@0 m3@0
typedef enum e15 t31 __attribute__((aligned(4)));
// t31: 8/4
struct r32 { char :0; char m0:5; _BitInt(7) :3; } __attribute__((gcc_struct));
// struct r32: 4/4 m0@0
_Pragma("pack(push, 8)") union r33 { t8 m0; char m1; }; _Pragma("pack(pop)")
// union r33: 4/4 m0@0 m1@0
struct r34 { struct r29 m0[2]; unsigned long long m1:9; struct r26 m2; __int128 m3; _Bool m4[1]; char m5; } __attribute__((packed));
// struct r34: 116/1 m0@0 m1@256 m2@272 m3@784 m4@912 m5@920
struct r35 { long m0:8; _BitInt(100) m1:60; char m2; } __attribute__((ms_struct));
// struct r35: 48/16 m0@0 m1@128 m2@256
struct r36 { _BitInt(100) m0; t6 m1 __attribute__((packed)); short m2; };
// struct r36: 40/8 m0@0 m1@128 m2@256
typedef enum e15 t37 __attribute__((aligned(1)));
// t37: 8/1
struct r38 { } __attribute__((gcc_struct));
// struct r38: 0/1
typedef _Complex long long t39 __attribute__((aligned(1)));
// t39: 16/1
struct r40 { char m0:4; _BitInt(7) m1:4; _Bool m2:1; long double m3; enum e15 m4:5; } __attribute__((aligned(1)));
// struct r40: 16/8 m0@0 m1@4 m2@8 m3@32 m4@96
_Pragma("pack(push, 2)") struct r41 { unsigned short m0:3; char m1:7; char m2:8; _BitInt(100) m3:39; }; _Pragma("pack(pop)")
// struct r41: 8/2 m0@0 m1@3 m2@10 m3@18
struct r42 { _Bool m0:1; unsigned short :0; unsigned long m1:4; enum e15 m2; char m3; };
// struct r42: 24/8 m0@0 m1@32 m2@64 m3@128
enum e43 { e43a = 65535, e43b = 0 } __attribute__((packed));
// enum e43: 2/2
struct r44 { char m0; };
// struct r44: 1/1 m0@0
typedef _Complex int t45 __attribute__((aligned(16)));
// t45: 8/16
_Pragma("pack(push, 4)") struct r46 { _BitInt(7) m0; double m1; char m2[2]; __fp16 m3[3]; }; _Pragma("pack(pop)")
// struct r46: 20/4 m0@0 m1@32 m2@96 m3@112
_Pragma("pack(push, 1)") struct r47 { t37 m0; unsigned short m1 __attribute__((aligned(4))); t28 m2[1]; }; _Pragma("pack(pop)")
// struct r47: 14/1 m0@0 m1@64 m2@80
struct r48 { char m0 __attribute__((packed)); enum e18 m1 __attribute__((aligned(16))); unsigned char m2 __attribute__((aligned(4))); char m3; t21 m4; char m5; long long m6[]; };
// struct r48: 64/16 m0@0 m1@128 m2@160 m3@168 m4@256 m5@384 m6@448
struct r49 { } __attribute__((ms_struct));
// struct r49: 0/1
struct r50 { enum e18 m0:4; };
// struct r50: 4/4 m0@0
_Pragma("pack(push, 1)") struct r51 { t45 m0; char :0; struct r38 m1; unsigned short m2:13; _Complex float m3; }; _Pragma("pack(pop)")
// struct r51: 18/1 m0@0 m1@64 m2@64 m3@80
enum e52 { e52a = 127, e52b = -129 } __attribute__((aligned(8)));
// enum e52: 4/8
struct r53 { char m0; } __attribute__((gcc_struct));
// struct r53: 1/1 m0@0
enum e54 { e54a = 128, e54b = -1 };
// enum e54: 4/4
union r55 { __builtin_va_list m0; _BitInt(7) :7; signed char m1:1; __builtin_va_list m2[2]; };
// union r55: 16/8 m0@0 m1@0 m2@0
typedef char t56[3];
// t56: 3/1
struct r57 { t21 m0; char m1; _Bool m2; } __attribute__((packed));
// struct r57: 18/1 m0@0 m1@128 m2@136
_Pragma("pack(push, 8)") struct r58 { _BitInt(7) m0:7; unsigned long long m1:7 __attribute__((aligned(1))); unsigned long long :29; char :0; char m2:8; unsigned long m3:60; }; _Pragma("pack(pop)")
// struct r58: 24/8 m0@0 m1@8 m2@64 m3@72
struct r59 { t39 m0; unsigned __int128 m1[0]; union r55 m2; };
// struct r59: 32/16 m0@0 m1@128 m2@128
struct r60 { signed char m0; _Complex double m1; struct r42 m2; char m3; };
// struct r60: 56/8 m0@0 m1@32 m2@192 m3@384
typedef long t61 __attribute__((aligned(32)));
// t61: 8/32
union r62 { unsigned _BitInt(24) m0[1]; unsigned m1; float m2; __fp16 m3; };
// union r62: 4/4 m0@0 m1@0 m2@0 m3@0
union r63 { char m0; _BitInt(33) m1 __attribute__((packed)); };
// union r63: 8/1 m0@0 m1@0
struct r64 { _BitInt(7) m0:6; unsigned char m1:8; signed char m2:8; _BitInt(7) m3; _Bool m4:1 __attribute__((aligned(2))); };
// struct r64: 8/4 m0@0 m1@6 m2@14 m3@24 m4@32
typedef t45 t65 __attribute__((aligned(4)));
// t65: 8/4
struct r66 { short m0:7; char m1; } __attribute__((gcc_struct));
// struct r66: 4/4 m0@0 m1@8
typedef _Complex long long t67[2];
// t67: 32/8
struct r68 { _Complex long double m0[1] __attribute__((aligned(4))); t67 m1[3]; struct r66 m2; __fp16 m3 __attribute__((packed)); char m4; };
// struct r68: 120/8 m0@0 m1@128 m2@896 m3@928 m4@944
struct r69 { _BitInt(33) m0:2; unsigned long :0; int m1:13; signed char :0; unsigned char m2[1]; char m3; };
// struct r69: 16/8 m0@0 m1@64 m2@96 m3@104
