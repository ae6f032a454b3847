/* Written by the `record` example, with the answers of `s390x-linux-gnu-gcc`. */
_Pragma("pack(push, 2)") struct r0 { long m0:16; _Bool m1; long m2; } __attribute__((gcc_struct)); _Pragma("pack(pop)")
// struct r0: 12/2 m0@0 m1@16 m2@32
_Pragma("pack(push, 4)") struct r1 { unsigned long long m0 __attribute__((aligned(4))); struct r0 m1 __attribute__((aligned(2))); int m2; char m3; }; _Pragma("pack(pop)")
// struct r1: 28/4 m0@0 m1@64 m2@160 m3@192
typedef long long t2 __attribute__((aligned(2)));
// t2: 8/2
_Pragma("pack(push, 1)") struct r3 { char m0; }; _Pragma("pack(pop)")
// struct r3: 1/1 m0@0
struct r4 { char :8; };
// struct r4: 1/1
_Pragma("pack(push, 8)") union r5 { t2 m0:28; t2 m1 __attribute__((aligned(1))); char m2; }; _Pragma("pack(pop)")
// union r5: 8/2 m0@0 m1@0 m2@0
enum e6 { e6a = 255, e6b = 255 } __attribute__((packed));
// enum e6: 1/1
_Pragma("pack(push, 1)") struct r7 { unsigned short m0:16; unsigned m1:32; int m2:16; char m3; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r7: 9/1 m0@0 m1@16 m2@48 m3@64
_Pragma("pack(push, 4)") struct r8 { } __attribute__((gcc_struct)); _Pragma("pack(pop)")
// struct r8: 0/1
typedef unsigned long long t9 __attribute__((aligned(4)));
// t9: 8/4
struct r10 { char m0; float m1; _Bool m2:1; char m3; };
// struct r10: 12/4 m0@0 m1@32 m2@64 m3@72
_Pragma("pack(push, 16)") struct r11 { long long m0:14 __attribute__((packed)) __attribute__((aligned(1))); }; _Pragma("pack(pop)")
// struct r11: 8/8 m0@0
struct r12 { short m0; union { char m1:5; enum e6 m2; }; union { }; t9 m3; signed char m4; unsigned long m5; };
// struct r12: 24/8 m0@0 m1@16 m2@16 m3@32 m4@96 m5@128
enum e13 { e13a = 0xffffffff, e13b = 255 };
// enum e13: 4/4
struct r14 { unsigned :0; long long m0:64; t2 m1; };
// struct r14: 16/8 m0@0 m1@64
union r15 { char m0:8; struct r10 m1; unsigned __int128 m2:100; _Complex long double m3; } __attribute__((aligned(64))) __attribute__((gcc_struct));
// union r15: 64/64 m0@0 m1@0 m2@0 m3@0
typedef float t16 __attribute__((aligned(8)));
// t16: 4/8
union r17 { double m0 __attribute__((packed)); unsigned short m1; signed char :5; t2 m2; char m3; };
// union r17: 8/2 m0@0 m1@0 m2@0 m3@0
struct r18 { __int128 :0; unsigned short :5; char m0 __attribute__((packed)); unsigned long long :64; t9 m1:27; unsigned m2:6; unsigned __int128 m3[]; };
// struct r18: 24/8 m0@8 m1@128 m2@160 m3@192
struct r19 { __int128 m0:85; long double m1; _Float128 m2; unsigned long long :51; void * m3; char m4; } __attribute__((packed));
// struct r19: 59/1 m0@0 m1@88 m2@216 m3@400 m4@464
enum e20 { e20a = 255, e20b = 127 } __attribute__((packed));
// enum e20: 1/1
struct r21 { t16 m0; _Bool m1:1 __attribute__((packed)); } __attribute__((aligned(64)));
// struct r21: 64/64 m0@0 m1@32
struct r22 { enum e6 m0 __attribute__((aligned(16))); _Complex long long m1; short m2:8 __attribute__((packed)); char m3; t16 m4; } __attribute__((gcc_struct));
// struct r22: 48/16 m0@0 m1@64 m2@192 m3@200 m4@256
struct r23 { unsigned long m0:37; short m1:3; short m2:8; };
// struct r23: 8/8 m0@0 m1@37 m2@40
struct r24 { float m0; int m1:5; struct r11 m2; char m3; };
// struct r24: 24/8 m0@0 m1@32 m2@64 m3@128
typedef unsigned short t25 __attribute__((aligned(8)));
// t25: 2/8
_Pragma("pack(push, 4)") struct r26 { long long m0:19; } __attribute__((aligned(8))); _Pragma("pack(pop)")
// struct r26: 8/8 m0@0
typedef long double t27 __attribute__((aligned(4)));
// t27: 16/4
union r28 { char m0; struct r11 m1; char m2 __attribute__((aligned(8))); __int128 m3[0]; _Bool :1; };
// union r28: 8/8 m0@0 m1@0 m2@0 m3@0
typedef float t29 __attribute__((vector_size(32)));
// t29: 32/32
struct r30 { t27 m0; unsigned long long m1:17; long double m2[0] __attribute__((aligned(2))); char m3; } __attribute__((packed)) __attribute__((ms_struct));
// struct r30: 22/2 m0@0 m1@128 m2@160 m3@160
union r31 { __int128 m0:64; unsigned __int128 m1:3; unsigned long m2:64; _Bool m3:1 __attribute__((packed)); unsigned long m4; enum e6 m5:5; } __attribute__((packed)) __attribute__((aligned(8)));
// union r31: 8/8 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0
typedef _Atomic(char) t32;
// t32: 1/1
_Pragma("pack(push, 2)") struct r33 { unsigned char m0:8; unsigned char m1[2]; }; _Pragma("pack(pop)")
// struct r33: 3/1 m0@0 m1@8
typedef _Bool t34 __attribute__((aligned(2)));
// t34: 1/2
struct r35 { unsigned m0:32; short :0; int m1:9; enum e13 m2:6; short m3:5 __attribute__((aligned(16))); unsigned long long m4:4 __attribute__((packed)); char m5; } __attribute__((gcc_struct));
// struct r35: 32/16 m0@0 m1@32 m2@41 m3@128 m4@133 m5@144
struct r36 { unsigned m0:18 __attribute__((aligned(8))); char m1:2; __int128 m2:8 __attribute__((aligned(32))); };
// struct r36: 64/32 m0@0 m1@18 m2@256
struct r37 { t16 m0; char m1[__alignof__(__builtin_va_list)]; char m2[__alignof__(enum e20)]; unsigned long m3; char m4; };
// struct r37: 32/8 m0@0 m1@32 m2@96 m3@128 m4@192
struct r38 { long long m0:32 __attribute__((packed)); unsigned long long m1:3; int :32 __attribute__((packed)); unsigned short m2:3; struct r30 m3; t34 m4:1; unsigned __int128 m5[]; };
// struct r38: 40/8 m0@0 m1@32 m2@67 m3@80 m4@256 m5@320
enum e39 { e39a = 32767, e39b = -1 } __attribute__((aligned(4)));
// enum e39: 4/4
struct r40 { char m0; struct r23 m1; } __attribute__((packed));
// struct r40: 9/1 m0@0 m1@8
typedef void * t41 __attribute__((aligned(64)));
// t41: 8/64
struct r42 { long m0; void * m1 __attribute__((packed)) __attribute__((aligned(2))); char m2; char m3; };
// struct r42: 24/8 m0@0 m1@64 m2@128 m3@136
struct r43 { } __attribute__((packed));
// struct r43: 0/1
_Pragma("pack(push, 4)") struct r44 { short m0:11; char m1:8; enum e39 m2; struct { unsigned :7; unsigned m3; }; char m4; }; _Pragma("pack(pop)")
// struct r44: 20/4 m0@0 m1@11 m2@32 m3@96 m4@128
enum e45 { e45a = 32768, e45b = 0 } __attribute__((packed));
// enum e45: 2/2
_Pragma("pack(push, 8)") struct r46 { unsigned long long m0:26 __attribute__((packed)); t25 :3; char m1:2; char m2:7; unsigned :26; signed char m3:8 __attribute__((aligned(1))); char m4; } __attribute__((packed)) __attribute__((aligned(8))); _Pragma("pack(pop)")
// struct r46: 16/8 m0@0 m1@29 m2@31 m3@64 m4@72
union r47 { int m0:26; } __attribute__((packed));
// union r47: 4/1 m0@0
struct r48 { _Complex long double m0 __attribute__((aligned(8))); unsigned __int128 m1; } __attribute__((gcc_struct));
// struct r48: 48/8 m0@0 m1@256
typedef unsigned short t49 __attribute__((aligned(32)));
// t49: 2/32
struct r50 { signed char :0; t29 m0; t25 m1; };
// struct r50: 64/32 m0@0 m1@256
struct r51 { struct r40 m0[3]; } __attribute__((aligned(1)));
// struct r51: 27/1 m0@0
typedef unsigned char t52 __attribute__((aligned(8)));
// t52: 1/8
struct r53 { struct r51 m0 __attribute__((aligned(8))); enum e45 m1; double m2; void * m3; char m4; };
// struct r53: 56/8 m0@0 m1@224 m2@256 m3@320 m4@384
_Pragma("pack(push, 16)") struct r54 { t16 m0; struct r42 m1; }; _Pragma("pack(pop)")
// struct r54: 32/8 m0@0 m1@64
typedef long long t55 __attribute__((aligned(1)));
// t55: 8/1
struct r56 { } __attribute__((ms_struct));
// struct r56: 0/1
typedef float t57 __attribute__((vector_size(32)));
// t57: 32/32
struct r58 { char m0; };
// struct r58: 1/1 m0@0
typedef unsigned char t59[3];
// t59: 3/1
struct r60 { int m0:32; unsigned __int128 m1; signed char m2:5; char m3:4; long m4:60; char m5; };
// struct r60: 48/8 m0@0 m1@64 m2@192 m3@200 m4@256 m5@320
struct r61 { _Alignas(64) unsigned long m0[1]; struct r60 m1; char m2; };
// struct r61: 64/64 m0@0 m1@64 m2@448
enum e62 { e62a = 32768, e62b = 128 } __attribute__((aligned(16)));
// enum e62: 4/4
_Pragma("pack(push, 2)") struct r63 { unsigned long long m0:15; _Complex double m1; unsigned char m2:7; char m3; t52 m4:5; unsigned __int128 :64; }; _Pragma("pack(pop)")
// struct r63: 30/2 m0@0 m1@16 m2@144 m3@152 m4@160
typedef short t64 __attribute__((vector_size(16)));
// t64: 16/16
struct r65 { struct r50 m0; };
// struct r65: 64/32 m0@0
typedef unsigned long t66 __attribute__((aligned(8)));
// t66: 8/8
_Pragma("pack(push, 2)") struct r67 { t49 m0; _Bool m1:1 __attribute__((packed)); t41 m2; t57 m3 __attribute__((packed)); int :0; }; _Pragma("pack(pop)")
// struct r67: 44/2 m0@0 m1@16 m2@32 m3@96
_Pragma("pack(push, 8)") struct r68 { _Bool m0:1; enum e62 m1; short m2; char m3; signed char m4:8; }; _Pragma("pack(pop)")
// struct r68: 12/4 m0@0 m1@32 m2@64 m3@80 m4@88
typedef struct r54 t69 __attribute__((aligned(2)));
// t69: 32/2
struct r70 { };
// struct r70: 0/1
typedef _Atomic(long long) t71;
// t71: 8/8
struct r72 { _Bool m0:1; _Bool m1:1; char m2; };
// struct r72: 2/1 m0@0 m1@1 m2@8
struct r73 { t66 m0; t57 m1; };
// struct r73: 64/32 m0@0 m1@256
