/* Written by the `record` example, with the answers of `clang-19 --target=i686-linux-android`. */
struct r0 { unsigned short m0; short m1; unsigned short m2:16; _Complex int m3; union { } __attribute__((packed)); unsigned short m4; };
// struct r0: 20/4 m0@0 m1@16 m2@32 m3@64 m4@128
struct r1 { } __attribute__((aligned(32)));
// struct r1: 0/32
_Pragma("pack(push, 2)") struct r2 { char m0; long m1; signed char m2; long long m3:41; void * m4; }; _Pragma("pack(pop)")
// struct r2: 18/2 m0@0 m1@16 m2@48 m3@56 m4@112
struct r3 { _BitInt(33) m0:15; unsigned char m1:8; struct r1 m2; };
// struct r3: 32/32 m0@0 m1@16 m2@256
_Pragma("pack(push, 2)") struct r4 { struct r1 m0[3]; } __attribute__((ms_struct)); _Pragma("pack(pop)")
// struct r4: 0/2 m0@0
struct r5 { long long m0:9 __attribute__((aligned(16))); unsigned m1:22; _Bool m2:1; } __attribute__((packed));
// struct r5: 16/16 m0@0 m1@9 m2@31
typedef unsigned char t6 __attribute__((aligned(64)));
// t6: 1/64
struct r7 { char m0; } __attribute__((gcc_struct));
// struct r7: 1/1 m0@0
enum e8 { e8a = 0xffffffff, e8b = 127 };
// enum e8: 4/4
struct r9 { unsigned long m0; struct r4 m1; struct r0 m2; char m3[0]; _Alignas(64) enum e8 m4; short m5; };
// struct r9: 128/64 m0@0 m1@32 m2@32 m3@192 m4@512 m5@544
_Pragma("pack(push, 2)") struct r10 { t6 m0; long long m1:38; enum e8 m2:7 __attribute__((packed)) __attribute__((aligned(2))); enum e8 m3:3; char m4; }; _Pragma("pack(pop)")
// struct r10: 10/2 m0@0 m1@8 m2@48 m3@55 m4@64
struct r11 { float m0; _BitInt(100) m1; short m2; struct r1 m3; } __attribute__((packed));
// struct r11: 22/1 m0@0 m1@32 m2@160 m3@176
_Pragma("pack(push, 4)") union r12 { short :12; char m0[0]; }; _Pragma("pack(pop)")
// union r12: 2/1 m0@0
enum e13 { e13a = -0x80000001LL, e13b = -1 };
// enum e13: 8/4
_Pragma("pack(push, 4)") struct r14 { _BitInt(33) m0; char m1:6; char m2:6; _BitInt(7) m3:7; } __attribute__((aligned(2))); _Pragma("pack(pop)")
// struct r14: 12/4 m0@0 m1@64 m2@70 m3@76
typedef float t15 __attribute__((aligned(8)));
// t15: 4/8
struct r16 { struct r4 m0; struct r10 m1; char m2[__alignof__(char)]; enum e8 m3; enum e13 m4; };
// struct r16: 24/4 m0@0 m1@0 m2@80 m3@96 m4@128
typedef unsigned short t17[3];
// t17: 6/2
_Pragma("pack(push, 4)") struct r18 { struct r5 m0; _Complex long long m1; char m2; int m3; char m4; }; _Pragma("pack(pop)")
// struct r18: 44/4 m0@0 m1@128 m2@256 m3@288 m4@320
enum e19 { e19a = 256, e19b = 255 } __attribute__((packed));
// enum e19: 2/2
_Pragma("pack(push, 2)") struct r20 { unsigned short m0; struct r2 m1; char m2; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r20: 21/1 m0@0 m1@16 m2@160
_Pragma("pack(push, 2)") union r21 { t6 :0; unsigned long long m0:39; _Bool :1; unsigned short :0 __attribute__((aligned(64))); _BitInt(7) m1:7; } __attribute__((aligned(4))); _Pragma("pack(pop)")
// union r21: 8/4 m0@0 m1@0
_Pragma("pack(push, 2)") struct r22 { double m0[0]; char m1; }; _Pragma("pack(pop)")
// struct r22: 2/2 m0@0 m1@0
typedef unsigned long long t23 __attribute__((aligned(64)));
// t23: 8/64
union r24 { _Complex float m0[1]; _BitInt(7) m1; unsigned m2 __attribute__((aligned(8))); char m3[__alignof__(long double)]; enum e13 m4; _Complex long long m5; } __attribute__((ms_struct));
// union r24: 16/8 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0
struct r25 { char m0:1; char m1:8 __attribute__((packed)); char m2:3; unsigned _BitInt(24) :9; unsigned long :1; } __attribute__((packed));
// struct r25: 3/1 m0@0 m1@1 m2@9
union r26 { } __attribute__((gcc_struct));
// union r26: 0/1
struct r27 { struct r11 m0; unsigned long m1[0]; t17 m2; union r26 m3; char m4; char m5[__alignof__(struct r10)]; char m6; } __attribute__((ms_struct));
// struct r27: 36/4 m0@0 m1@192 m2@192 m3@240 m4@240 m5@248 m6@264
typedef int t28 __attribute__((vector_size(16)));
// t28: 16/16
struct r29 { char m0:6 __attribute__((packed)); _BitInt(7) m1:7; union { enum e13 m2:8; void * m3; enum e13 m4:8; _Bool m5:1; }; };
// struct r29: 8/4 m0@0 m1@8 m2@32 m3@32 m4@32 m5@32
typedef _Atomic(long double) t30;
// t30: 8/8
struct r31 { long long m0:64 __attribute__((aligned(8))); unsigned :18 __attribute__((packed)); t23 m1:32; unsigned long long m2; char :8 __attribute__((packed)); } __attribute__((aligned(4)));
// struct r31: 128/64 m0@0 m1@512 m2@544
typedef _Bool t32 __attribute__((aligned(8)));
// t32: 1/8
_Pragma("pack(push, 1)") union r33 { unsigned short m0:4 __attribute__((aligned(4))); }; _Pragma("pack(pop)")
// union r33: 1/1 m0@0
typedef char t34[2];
// t34: 2/1
struct r35 { } __attribute__((packed));
// struct r35: 0/1
_Pragma("pack(push, 8)") union r36 { struct r35 m0; char m1 __attribute__((aligned(64))); struct r27 m2; struct { _BitInt(33) :0; } __attribute__((packed)) __attribute__((aligned(16))); _Complex long double m3; }; _Pragma("pack(pop)")
// union r36: 40/8 m0@0 m1@0 m2@0 m3@0
enum e37 { e37a = 256, e37b = -129 } __attribute__((packed));
// enum e37: 2/2
struct r38 { _BitInt(100) m0:39 __attribute__((aligned(32))); unsigned long long m1:21; char :0; _BitInt(33) m2:16; long m3:1; unsigned _BitInt(24) m4[]; };
// struct r38: 32/32 m0@0 m1@39 m2@64 m3@80 m4@96
typedef t32 t39 __attribute__((aligned(8)));
// t39: 1/8
struct r40 { t28 m0; unsigned long m1:25; unsigned long long m2; };
// struct r40: 32/16 m0@0 m1@128 m2@160
_Pragma("pack(push, 16)") union r41 { unsigned char m0:4; _Complex long long m1; char m2[__alignof__(struct r31)]; _BitInt(100) :8; }; _Pragma("pack(pop)")
// union r41: 64/4 m0@0 m1@0 m2@0
typedef struct r22 t42 __attribute__((aligned(1)));
// t42: 2/1
union r43 { union r33 m0; char m1; };
// union r43: 1/1 m0@0 m1@0
typedef struct r35 t44 __attribute__((aligned(2)));
// t44: 0/2
struct r45 { char m0:4; char m1; long long m2:62; _BitInt(7) m3:7 __attribute__((packed)); } __attribute__((ms_struct));
// struct r45: 24/8 m0@0 m1@8 m2@64 m3@128
_Pragma("pack(push, 16)") union r46 { __builtin_va_list m0; }; _Pragma("pack(pop)")
// union r46: 4/4 m0@0
_Pragma("pack(push, 1)") struct r47 { char m0; } __attribute__((aligned(32))) __attribute__((gcc_struct)); _Pragma("pack(pop)")
// struct r47: 32/32 m0@0
struct r48 { unsigned long m0:6 __attribute__((packed)); signed char m1:1; char m2; };
// struct r48: 2/1 m0@0 m1@6 m2@8
struct r49 { signed char :0; char m0; };
// struct r49: 1/1 m0@0
typedef _BitInt(7) t50 __attribute__((aligned(2)));
// t50: 1/2
struct r51 { char m0 __attribute__((aligned(8))); long long :0; enum e37 m1[0]; t34 m2; char m3; };
// struct r51: 8/8 m0@0 m1@32 m2@32 m3@48
_Pragma("pack(push, 16)") struct r52 { int m0:32; unsigned _BitInt(24) m1[]; }; _Pragma("pack(pop)")
// struct r52: 4/4 m0@0 m1@32
_Pragma("pack(push, 16)") struct r53 { _Bool m0; } __attribute__((ms_struct)); _Pragma("pack(pop)")
// struct r53: 1/1 m0@0
_Pragma("pack(push, 8)") struct r54 { long m0; }; _Pragma("pack(pop)")
// struct r54: 4/4 m0@0
struct r55 { _Alignas(64) t39 m0; char m1 __attribute__((packed)); _BitInt(100) m2:8; char m3:6; struct r49 m4[1]; char m5; };
// struct r55: 64/64 m0@0 m1@8 m2@16 m3@24 m4@32 m5@40
typedef _BitInt(100) t56 __attribute__((aligned(4)));
// t56: 16/4
struct r57 { short :0; char m0[__alignof__(_Complex int)]; char m1 __attribute__((aligned(64))); } __attribute__((packed)) __attribute__((aligned(64)));
// struct r57: 128/64 m0@0 m1@512
typedef unsigned long t58 __attribute__((aligned(16)));
// t58: 4/16
struct r59 { struct { _BitInt(100) m0:5; } __attribute__((aligned(1))); __fp16 m1[1]; t56 m2; long long m3:50; } __attribute__((aligned(4)));
// struct r59: 32/4 m0@0 m1@32 m2@64 m3@192
typedef float t60 __attribute__((vector_size(16)));
// t60: 16/16
_Pragma("pack(push, 8)") struct r61 { int m0:9; long m1:5 __attribute__((packed)); t39 m2:1; _BitInt(33) m3:1 __attribute__((packed)); } __attribute__((packed)); _Pragma("pack(pop)")
// struct r61: 8/8 m0@0 m1@9 m2@14 m3@15
typedef t60 t62[2];
// t62: 32/16
struct r63 { char m0; };
// struct r63: 1/1 m0@0
_Pragma("pack(push, 2)") struct r64 { }; _Pragma("pack(pop)")
// struct r64: 0/1
typedef char t65 __attribute__((aligned(32)));
// t65: 1/32
_Pragma("pack(push, 2)") struct r66 { char m0[__alignof__(t65)]; t56 m1; struct r64 m2; struct r49 m3; char m4; }; _Pragma("pack(pop)")
// struct r66: 50/2 m0@0 m1@256 m2@384 m3@384 m4@392
typedef _BitInt(33) t67 __attribute__((aligned(4)));
// t67: 8/4
struct r68 { double m0; float m1[0] __attribute__((aligned(8))); struct r49 m2 __attribute__((aligned(4))); unsigned short m3; char m4[3]; _Complex float m5; };
// struct r68: 24/8 m0@0 m1@64 m2@64 m3@80 m4@96 m5@128
struct r69 { t50 :6; char m0:5; _BitInt(33) m1:32; char m2; } __attribute__((aligned(2))) __attribute__((ms_struct));
// struct r69: 24/8 m0@8 m1@64 m2@128
typedef char t70[2];
// t70: 2/1
_Pragma("pack(push, 1)") union r71 { __float128 m0; _BitInt(33) m1; }; _Pragma("pack(pop)")
// union r71: 16/1 m0@0 m1@0
typedef char t72 __attribute__((aligned(4)));
// t72: 1/4
union r73 { } __attribute__((aligned(32)));
// union r73: 0/32
