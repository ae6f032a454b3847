/* Written by the `record` example, with the answers of `clang-19 --target=i686-linux-android -Wno-incompatible-ms-struct`. */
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
struct r16 { struct r4 m0; struct r10 m1; char m2[__alignof__(char)]; enum e13 m3[3]; double m4; };
// struct r16: 44/4 m0@0 m1@0 m2@80 m3@96 m4@288
struct r17 { __builtin_va_list m0 __attribute__((aligned(32))); _Complex long double m1; enum e13 m2[2] __attribute__((aligned(4))); _Bool m3; char m4; };
// struct r17: 64/32 m0@0 m1@32 m2@160 m3@288 m4@296
enum e18 { e18a = 0, e18b = 1 } __attribute__((packed));
// enum e18: 1/1
struct r19 { char m0; _BitInt(33) m1[]; } __attribute__((packed));
// struct r19: 1/1 m0@0 m1@8
struct r20 { long m0; _Alignas(64) struct r2 m1 __attribute__((packed)); t6 m2; struct { enum e18 m3 __attribute__((aligned(1))); } __attribute__((packed)); t15 m4 __attribute__((packed)); enum e13 m5; } __attribute__((packed));
// struct r20: 128/64 m0@0 m1@512 m2@656 m3@664 m4@672 m5@704
typedef unsigned char t21 __attribute__((aligned(64)));
// t21: 1/64
_Pragma("pack(push, 8)") struct r22 { unsigned long long m0:14; char m1:8; t21 m2:2; _BitInt(7) m3:7 __attribute__((aligned(2))); }; _Pragma("pack(pop)")
// struct r22: 8/8 m0@0 m1@14 m2@22 m3@32
_Pragma("pack(push, 4)") struct r23 { char m0; } __attribute__((aligned(4))); _Pragma("pack(pop)")
// struct r23: 4/4 m0@0
union r24 { _Complex float m0 __attribute__((packed)); enum e13 m1; } __attribute__((gcc_struct));
// union r24: 8/4 m0@0 m1@0
struct r25 { unsigned short :0; signed char :0; signed char m0:3; enum e18 m1:2; short m2:6; };
// struct r25: 2/2 m0@0 m1@3 m2@5
struct r26 { short m0:14; unsigned char :0 __attribute__((packed)); _BitInt(100) m1:2; enum e18 :2 __attribute__((packed)); _Complex double m2; char m3; };
// struct r26: 24/4 m0@0 m1@16 m2@32 m3@160
typedef float t27 __attribute__((aligned(4)));
// t27: 4/4
struct r28 { _BitInt(33) m0:19; long m1:8 __attribute__((aligned(16))); };
// struct r28: 32/16 m0@0 m1@128
enum e29 { e29a = 32768, e29b = -128 };
// enum e29: 4/4
struct r30 { char m0; };
// struct r30: 1/1 m0@0
struct r31 { unsigned _BitInt(24) m0; long long m1:42; long m2:13 __attribute__((aligned(2))); char m3 __attribute__((aligned(8))); char m4; unsigned _BitInt(24) m5[]; };
// struct r31: 24/8 m0@0 m1@32 m2@80 m3@128 m4@136 m5@160
typedef _Complex double t32[2];
// t32: 32/4
_Pragma("pack(push, 1)") struct r33 { unsigned _BitInt(24) m0:9; unsigned long m1:3; long m2:32; } __attribute__((packed)) __attribute__((aligned(2))); _Pragma("pack(pop)")
// struct r33: 6/2 m0@0 m1@9 m2@12
struct r34 { _BitInt(33) :33 __attribute__((aligned(4))); unsigned char m0:8; long m1[3]; char m2:4; struct r20 m3 __attribute__((aligned(4))); } __attribute__((packed));
// struct r34: 148/4 m0@33 m1@48 m2@144 m3@160
typedef struct r34 t35 __attribute__((aligned(64)));
// t35: 148/64
struct r36 { char m0[0] __attribute__((aligned(2))); };
// struct r36: 0/2 m0@0
_Pragma("pack(push, 8)") struct r37 { t21 :7; char m0[__alignof__(char)]; }; _Pragma("pack(pop)")
// struct r37: 2/1 m0@8
struct r38 { long long m0:32; };
// struct r38: 4/4 m0@0
struct r39 { short :2; char :0; char m0:8; } __attribute__((ms_struct));
// struct r39: 4/2 m0@16
enum e40 { e40a = -0x80000001LL, e40b = 255 } __attribute__((packed));
// enum e40: 8/4
struct r41 { char m0; t6 m1:4; enum e29 m2:5; unsigned _BitInt(24) m3:1; _BitInt(7) m4:5; _BitInt(7) m5:7 __attribute__((packed)); };
// struct r41: 128/64 m0@0 m1@512 m2@516 m3@521 m4@522 m5@527
struct r42 { _Alignas(64) __builtin_va_list m0; };
// struct r42: 64/64 m0@0
typedef enum e29 t43 __attribute__((aligned(1)));
// t43: 4/1
struct r44 { char m0; struct r37 m1; enum e8 m2; long long m3; char m4[3]; _BitInt(7) m5[3]; } __attribute__((ms_struct));
// struct r44: 24/8 m0@0 m1@8 m2@32 m3@64 m4@128 m5@152
struct r45 { long :4; unsigned short m0:6; unsigned short :16; unsigned m1:13 __attribute__((packed)); long m2:16; char :8 __attribute__((aligned(4))); char m3; } __attribute__((packed)) __attribute__((ms_struct));
// struct r45: 16/4 m0@32 m1@64 m2@77 m3@104
struct r46 { char :0; _BitInt(7) m0:5; short m1:4; unsigned long long m2; char m3[_Alignof(__builtin_va_list)]; };
// struct r46: 16/4 m0@0 m1@5 m2@32 m3@96
enum e47 { e47a = -32769, e47b = 255 };
// enum e47: 4/4
struct r48 { _BitInt(33) :16; unsigned char m0:5; unsigned short :8; unsigned char m1:2; unsigned long long :59 __attribute__((aligned(32))); unsigned char m2; };
// struct r48: 41/1 m0@16 m1@29 m2@320
enum e49 { e49a = 65535, e49b = -129 } __attribute__((packed));
// enum e49: 4/4
_Pragma("pack(push, 1)") struct r50 { char m0; struct r42 m1; _Complex long long m2; struct { unsigned _BitInt(24) m3:16; } __attribute__((ms_struct)); _Complex long long m4; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r50: 101/1 m0@0 m1@8 m2@520 m3@648 m4@680
typedef unsigned t51 __attribute__((aligned(1)));
// t51: 4/1
struct r52 { _Bool m0; enum e40 m1:3; int m2:30; t51 m3; enum e18 :0; struct { _BitInt(100) m4:5; } __attribute__((aligned(1))); };
// struct r52: 16/4 m0@0 m1@8 m2@32 m3@64 m4@96
_Pragma("pack(push, 8)") union r53 { enum e49 m0:4; enum e18 m1; char m2; }; _Pragma("pack(pop)")
// union r53: 4/4 m0@0 m1@0 m2@0
enum e54 { e54a = -32769, e54b = 127 } __attribute__((packed));
// enum e54: 4/4
_Pragma("pack(push, 16)") struct r55 { enum e18 m0:4; _BitInt(100) :0; unsigned m1:8; short m2:8 __attribute__((aligned(8))); } __attribute__((packed)); _Pragma("pack(pop)")
// struct r55: 16/8 m0@0 m1@32 m2@64
_Pragma("pack(push, 4)") struct r56 { struct r50 m0; unsigned char m1; struct r46 m2; __fp16 m3 __attribute__((packed)); char m4; }; _Pragma("pack(pop)")
// struct r56: 124/4 m0@0 m1@808 m2@832 m3@960 m4@976
struct r57 { char m0; _Complex long double m1; char m2; } __attribute__((packed));
// struct r57: 18/1 m0@0 m1@8 m2@136
_Pragma("pack(push, 4)") struct r58 { t51 m0; char m1[__alignof__(float)]; struct r42 m2 __attribute__((aligned(4))); char m3; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r58: 76/4 m0@0 m1@32 m2@64 m3@576
_Pragma("pack(push, 2)") union r59 { t51 m0:16; unsigned m1:19; }; _Pragma("pack(pop)")
// union r59: 4/2 m0@0 m1@0
struct r60 { char m0; };
// struct r60: 1/1 m0@0
struct r61 { };
// struct r61: 0/1
_Pragma("pack(push, 4)") union r62 { char m0; _Alignas(64) t51 m1; _BitInt(100) m2; } __attribute__((packed)); _Pragma("pack(pop)")
// union r62: 16/4 m0@0 m1@0 m2@0
union r63 { enum e49 m0; unsigned _BitInt(24) m1:5; long long :53; long m2:15; char m3; };
// union r63: 8/4 m0@0 m1@0 m2@0 m3@0
typedef float t64 __attribute__((vector_size(16)));
// t64: 16/16
_Pragma("pack(push, 16)") struct r65 { enum e54 m0:8; unsigned short m1:12; _BitInt(7) m2:5; char m3:3; }; _Pragma("pack(pop)")
// struct r65: 4/4 m0@0 m1@8 m2@20 m3@25
struct r66 { long long m0:5; } __attribute__((aligned(2)));
// struct r66: 4/4 m0@0
