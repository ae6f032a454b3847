/* Written by the `record` example, with the answers of `clang-19 --target=x86_64-windows-gnu -Wno-incompatible-ms-struct`. */
typedef double t0 __attribute__((vector_size(32)));
// t0: 32/32
struct r1 { double m0; __float128 m1 __attribute__((aligned(16))); int m2; void * m3; };
// struct r1: 48/16 m0@0 m1@128 m2@256 m3@320
union r2 { };
// union r2: 0/1
struct r3 { char m0; unsigned long long :0; _BitInt(7) m1:7; t0 m2[1]; union r2 m3; };
// struct r3: 64/32 m0@0 m1@8 m2@256 m3@512
typedef char t4 __attribute__((aligned(2)));
// t4: 1/2
union r5 { _BitInt(100) m0[1]; unsigned __int128 m1; void * m2 __attribute__((aligned(8))); struct { struct r1 m3; unsigned _BitInt(24) :0; unsigned long long m4:5; char m5; } __attribute__((ms_struct)); };
// union r5: 64/16 m0@0 m1@0 m2@0 m3@0 m4@384 m5@448
typedef char t6 __attribute__((vector_size(16)));
// t6: 16/16
struct r7 { signed char m0:5; char m1:1; char :0; _BitInt(100) m2:54; char m3:2; };
// struct r7: 48/16 m0@0 m1@5 m2@128 m3@256
typedef long long t8 __attribute__((aligned(2)));
// t8: 8/2
_Pragma("pack(push, 4)") struct r9 { unsigned m0:4; _Bool :0; unsigned long long m1:32; unsigned char m2:2 __attribute__((aligned(32))); char m3:8; } __attribute__((aligned(16))); _Pragma("pack(pop)")
// struct r9: 16/16 m0@0 m1@32 m2@96 m3@104
enum e10 { e10a = 0, e10b = 0 } __attribute__((aligned(16)));
// enum e10: 4/16
struct r11 { signed char m0:5; short :2; unsigned _BitInt(24) m1:7; char m2; };
// struct r11: 12/4 m0@0 m1@32 m2@64
typedef __builtin_va_list t12 __attribute__((aligned(4)));
// t12: 8/4
struct r13 { struct r7 m0; unsigned __int128 :1 __attribute__((aligned(8))); _BitInt(7) m1; _BitInt(33) m2:32; union r5 m3; char m4; };
// struct r13: 160/16 m0@0 m1@512 m2@576 m3@640 m4@1152
struct r14 { _BitInt(7) m0:7; unsigned short m1:16; char m2; };
// struct r14: 6/2 m0@0 m1@16 m2@32
_Pragma("pack(push, 1)") struct r15 { _Alignas(64) enum e10 m0 __attribute__((aligned(64))); unsigned _BitInt(24) m1:4; _BitInt(100) m2:5; unsigned char m3:3; t4 :8; t8 m4:16; }; _Pragma("pack(pop)")
// struct r15: 34/1 m0@0 m1@32 m2@64 m3@192 m4@208
struct r16 { t8 :64; short m0:16; _BitInt(7) m1:7; _Bool m2:1; __int128 m3:8 __attribute__((aligned(8))); __int128 :0 __attribute__((packed)); } __attribute__((aligned(4)));
// struct r16: 32/16 m0@64 m1@80 m2@87 m3@128
typedef _Bool t17 __attribute__((aligned(32)));
// t17: 1/32
_Pragma("pack(push, 8)") struct r18 { double m0; struct r14 m1 __attribute__((aligned(4))); void * m2[2] __attribute__((packed)); }; _Pragma("pack(pop)")
// struct r18: 32/8 m0@0 m1@64 m2@112
_Pragma("pack(push, 2)") struct r19 { }; _Pragma("pack(pop)")
// struct r19: 0/1
struct r20 { t6 m0; char m1[__alignof__(float)]; _Complex float m2; _BitInt(33) m3; };
// struct r20: 48/16 m0@0 m1@128 m2@160 m3@256
struct r21 { unsigned short m0:1; short :0; char m1; _BitInt(100) m2[]; } __attribute__((gcc_struct));
// struct r21: 8/8 m0@0 m1@16 m2@64
struct r22 { short m0:16 __attribute__((packed)); long m1:32 __attribute__((aligned(2))); unsigned short m2:7; _Bool m3:1; };
// struct r22: 12/4 m0@0 m1@32 m2@64 m3@80
_Pragma("pack(push, 16)") struct r23 { __int128 m0:5; unsigned long m1:3; struct r7 m2[3]; }; _Pragma("pack(pop)")
// struct r23: 176/16 m0@0 m1@128 m2@256
typedef char t24 __attribute__((aligned(32)));
// t24: 1/32
struct r25 { struct r9 m0; unsigned char m1[0]; _Complex double m2; };
// struct r25: 32/16 m0@0 m1@128 m2@128
struct r26 { char m0:8; unsigned long long m1:58; struct r20 m2; char m3:6; unsigned __int128 m4:34; t4 m5:6; char m6; };
// struct r26: 112/16 m0@0 m1@64 m2@128 m3@512 m4@640 m5@768 m6@776
struct r27 { struct r14 m0 __attribute__((packed)); char m1; };
// struct r27: 7/1 m0@0 m1@48
typedef struct r23 t28 __attribute__((aligned(2)));
// t28: 176/2
_Pragma("pack(push, 16)") struct r29 { unsigned long long :4; _Bool m0:1 __attribute__((packed)); long m1:16; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r29: 16/8 m0@64 m1@96
union r30 { t8 m0:64; unsigned __int128 m1:65; } __attribute__((packed));
// union r30: 16/1 m0@0 m1@0
struct r31 { } __attribute__((packed)) __attribute__((aligned(4)));
// struct r31: 0/4
struct r32 { int m0:25; signed char m1:2; t0 m2; unsigned _BitInt(24) m3:24; unsigned m4:4 __attribute__((packed)); int m5[1]; };
// struct r32: 96/32 m0@0 m1@32 m2@256 m3@512 m4@536 m5@544
typedef _Atomic(struct r26) t33;
// t33: 112/16
union r34 { struct r26 m0; long :0; char m1; } __attribute__((aligned(4)));
// union r34: 112/16 m0@0 m1@0
struct r35 { struct r21 m0 __attribute__((packed)); _BitInt(7) m1:3; __float128 m2 __attribute__((aligned(1))); struct { unsigned __int128 m3[2]; unsigned __int128 m4:32; short m5:16; } __attribute__((packed)); _BitInt(7) m6:3; };
// struct r35: 112/16 m0@0 m1@64 m2@128 m3@256 m4@512 m5@640 m6@768
struct r36 { char :4; struct r32 m0; t24 m1; char m2:7 __attribute__((packed)); };
// struct r36: 160/32 m0@256 m1@1024 m2@1032
typedef union r34 t37 __attribute__((aligned(8)));
// t37: 112/8
struct r38 { _Complex long long m0; };
// struct r38: 16/8 m0@0
union r39 { unsigned char m0; t33 m1; struct r38 m2[1]; char m3:8; };
// union r39: 112/16 m0@0 m1@0 m2@0 m3@0
struct r40 { int m0:9; __int128 m1:4 __attribute__((aligned(16))); _BitInt(100) m2:16; enum e10 m3; char m4:8; char m5; };
// struct r40: 48/16 m0@0 m1@128 m2@132 m3@256 m4@288 m5@296
struct r41 { };
// struct r41: 0/1
_Pragma("pack(push, 4)") struct r42 { struct r31 m0[2]; }; _Pragma("pack(pop)")
// struct r42: 0/4 m0@0
_Pragma("pack(push, 16)") struct r43 { _Complex long double m0 __attribute__((aligned(16))); unsigned char m1:1; struct r35 m2; }; _Pragma("pack(pop)")
// struct r43: 160/16 m0@0 m1@256 m2@384
struct r44 { t0 m0; char m1; char m2; char m3; };
// struct r44: 64/32 m0@0 m1@256 m2@264 m3@272
enum e45 { e45a = -129, e45b = 0 };
// enum e45: 4/4
struct r46 { enum e45 m0; unsigned m1:32; t24 m2:1; char m3; };
// struct r46: 12/4 m0@0 m1@32 m2@64 m3@72
struct r47 { unsigned long long m0:41 __attribute__((aligned(16))); char m1; char m2:8; t0 m3; _BitInt(100) :0; char m4[__alignof__(struct r44)]; };
// struct r47: 96/32 m0@0 m1@64 m2@72 m3@256 m4@512
typedef char t48 __attribute__((aligned(64)));
// t48: 1/64
_Pragma("pack(push, 1)") struct r49 { char m0; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r49: 1/1 m0@0
union r50 { short m0:13; _Bool m1[0] __attribute__((packed)); unsigned short m2:16; };
// union r50: 2/1 m0@0 m1@0 m2@0
_Pragma("pack(push, 4)") struct r51 { t4 m0; enum e45 m1; t28 m2; unsigned short m3:2; char m4; }; _Pragma("pack(pop)")
// struct r51: 188/4 m0@0 m1@32 m2@64 m3@1472 m4@1488
struct r52 { unsigned long :0; unsigned _BitInt(24) m0:8; long :0; char m1:2; char m2; };
// struct r52: 8/4 m0@0 m1@32 m2@40
typedef _BitInt(100) t53 __attribute__((aligned(1)));
// t53: 16/1
_Pragma("pack(push, 2)") struct r54 { long :25; t24 :0 __attribute__((packed)); signed char m0:6; int :0; unsigned _BitInt(24) m1:8; char m2; }; _Pragma("pack(pop)")
// struct r54: 16/4 m0@32 m1@64 m2@96
typedef _Atomic char t55;
// t55: 1/1
_Pragma("pack(push, 2)") union r56 { t24 m0 __attribute__((aligned(2))); signed char :0; _Alignas(64) struct r52 m1; _BitInt(33) m2:4; }; _Pragma("pack(pop)")
// union r56: 8/2 m0@0 m1@0 m2@0
enum e57 { e57a = 256, e57b = 0 };
// enum e57: 4/4
struct r58 { enum e10 m0; t53 m1 __attribute__((aligned(32))); unsigned m2; _BitInt(100) m3[]; };
// struct r58: 64/32 m0@0 m1@256 m2@384 m3@448
_Pragma("pack(push, 1)") struct r59 { char m0; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r59: 1/1 m0@0
struct r60 { _BitInt(100) m0:4; unsigned m1; _Complex double m2; } __attribute__((packed)) __attribute__((aligned(4))) __attribute__((gcc_struct));
// struct r60: 48/16 m0@0 m1@128 m2@160
struct r61 { char m0; };
// struct r61: 1/1 m0@0
typedef struct r58 t62[2];
// t62: 128/32
struct r63 { unsigned _BitInt(24) m0 __attribute__((packed)); unsigned long long m1:8; _Complex long long m2; char :2 __attribute__((packed)); _BitInt(100) m3; char m4; };
// struct r63: 64/8 m0@0 m1@64 m2@128 m3@320 m4@448
struct r64 { unsigned long m0; _BitInt(33) m1; _BitInt(7) m2[3]; enum e57 m3; } __attribute__((gcc_struct));
// struct r64: 24/8 m0@0 m1@64 m2@128 m3@160
_Pragma("pack(push, 2)") struct r65 { }; _Pragma("pack(pop)")
// struct r65: 0/1
struct r66 { int m0:11 __attribute__((packed)); t53 m1; long long m2; unsigned short m3:3; t24 m4:1; unsigned long long m5:6; };
// struct r66: 48/8 m0@0 m1@32 m2@192 m3@256 m4@272 m5@320
