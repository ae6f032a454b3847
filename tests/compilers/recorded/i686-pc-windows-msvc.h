/* Written by the `record` example, with the answers of `clang-19 --target=i686-pc-windows-msvc -Wno-incompatible-ms-struct`. */
typedef _Atomic(signed char) t0;
// t0: 1/1
struct r1 { unsigned char m0:8; unsigned long long m1:23; char m2; };
// struct r1: 24/8 m0@0 m1@64 m2@128
struct r2 { char m0; } __attribute__((aligned(4)));
// struct r2: 4/4 m0@0
struct r3 { _BitInt(7) m0:7; unsigned long long m1:7; signed char m2:6; t0 m3; char m4; };
// struct r3: 24/8 m0@0 m1@64 m2@128 m3@136 m4@144
enum e4 { e4a = 0x7fffffffffffffff, e4b = 1 };
// enum e4: 4/4
union r5 { struct r1 m0[1] __attribute__((aligned(8))); void * m1; char m2 __attribute__((packed)); _Complex long double m3; struct r3 m4; long m5:6; char m6; };
// union r5: 24/8 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0 m6@0
struct r6 { unsigned m0:12; int m1:7; char m2:4; char m3; };
// struct r6: 8/4 m0@0 m1@12 m2@32 m3@40
union r7 { signed char m0:4; char m1; };
// union r7: 1/1 m0@0 m1@0
enum e8 { e8a = 255, e8b = 255 };
// enum e8: 4/4
_Pragma("pack(push, 1)") struct r9 { signed char m0:8; char m1:8; _Bool m2 __attribute__((aligned(4))); _BitInt(7) :0; char m3; } __attribute__((packed)) __attribute__((ms_struct)); _Pragma("pack(pop)")
// struct r9: 8/4 m0@0 m1@8 m2@32 m3@40
struct r10 { double m0; unsigned char m1:2 __attribute__((aligned(4))); double m2; struct { long double m3; _Alignas(64) _Complex long long m4; enum e8 m5; enum e8 m6; enum e8 m7; char m8; }; char m9; };
// struct r10: 256/64 m0@0 m1@64 m2@128 m3@512 m4@1024 m5@1152 m6@1184 m7@1216 m8@1248 m9@1536
typedef float t11 __attribute__((vector_size(4)));
// t11: 4/4
union r12 { char m0; };
// union r12: 1/1 m0@0
struct r13 { unsigned short m0:4; unsigned short m1:3; char m2; };
// struct r13: 4/2 m0@0 m1@4 m2@16
typedef long long t14 __attribute__((aligned(1)));
// t14: 8/1
_Pragma("pack(push, 16)") union r15 { char m0; }; _Pragma("pack(pop)")
// union r15: 1/1 m0@0
struct r16 { short m0:9; enum e4 m1:1; struct r10 m2; unsigned long m3:29; unsigned char m4:1; unsigned _BitInt(24) m5:23; char m6; };
// struct r16: 384/64 m0@0 m1@32 m2@512 m3@2560 m4@2592 m5@2624 m6@2656
enum e17 { e17a = 65536, e17b = -1 };
// enum e17: 4/4
struct r18 { struct { unsigned short m0:5; t14 m1:8; char m2; }; union r12 m3; char m4; };
// struct r18: 32/8 m0@0 m1@64 m2@128 m3@192 m4@200
union __declspec(align(64)) r19 { _BitInt(7) :3; long m0:32; enum e8 m1:2; char m2; };
// union r19: 64/64 m0@0 m1@0 m2@0
typedef double t20[2];
// t20: 16/8
struct r21 { char m0[_Alignof(struct r9)]; double m1 __attribute__((aligned(8))); long m2:9; struct r3 m3 __attribute__((packed)); char m4; };
// struct r21: 48/8 m0@0 m1@64 m2@128 m3@160 m4@352
struct r22 { struct { __declspec(align(32)) __builtin_va_list m0[1] __attribute__((packed)); void * m1 __attribute__((packed)); char m2; } __attribute__((aligned(4))); char m3; };
// struct r22: 64/32 m0@0 m1@32 m2@64 m3@256
struct r23 { signed char m0:8; char m1; };
// struct r23: 2/1 m0@0 m1@8
typedef char t24 __attribute__((aligned(1)));
// t24: 1/1
struct r25 { long long m0:55; _Complex float m1; char m2; };
// struct r25: 24/8 m0@0 m1@64 m2@128
struct r26 { long m0:32; unsigned _BitInt(24) m1:7; char m2; };
// struct r26: 12/4 m0@0 m1@32 m2@64
typedef unsigned t27 __attribute__((aligned(4)));
// t27: 4/4
union r28 { enum e8 m0:2; unsigned _BitInt(24) m1:22; unsigned :6; char m2; };
// union r28: 4/1 m0@0 m1@0 m2@0
_Pragma("pack(push, 16)") union r29 { unsigned long long m0:30 __attribute__((packed)); _Bool m1:1; char :8; __builtin_va_list m2; char m3; } __attribute__((aligned(2))); _Pragma("pack(pop)")
// union r29: 8/4 m0@0 m1@0 m2@0 m3@0
typedef char t30 __attribute__((aligned(8)));
// t30: 1/8
struct r31 { enum e4 :7; struct r21 m0; char m1[3]; char m2 __attribute__((aligned(8))); char m3; int m4[]; };
// struct r31: 72/8 m0@64 m1@448 m2@512 m3@520 m4@544
_Pragma("pack(push, 16)") struct r32 { unsigned m0:11; t27 m1:21; unsigned short m2:9 __attribute__((packed)); enum e17 m3:7; char m4 __attribute__((aligned(2))); char m5; } __attribute__((aligned(8))); _Pragma("pack(pop)")
// struct r32: 16/8 m0@0 m1@11 m2@32 m3@64 m4@96 m5@104
struct __declspec(align(64)) r33 { char m0; } __attribute__((packed));
// struct r33: 64/64 m0@0
typedef t20 t34[3];
// t34: 48/8
struct r35 { char :0 __attribute__((aligned(32))); _Bool :1 __attribute__((packed)); char m0; } __attribute__((packed)) __attribute__((aligned(4)));
// struct r35: 4/4 m0@8
struct r36 { t11 m0 __attribute__((aligned(1))); char m1; };
// struct r36: 8/4 m0@0 m1@32
struct r37 { char m0; long m1[3]; unsigned char m2:3; char m3; } __attribute__((aligned(4)));
// struct r37: 20/4 m0@0 m1@32 m2@128 m3@136
typedef _Complex int t38 __attribute__((aligned(4)));
// t38: 8/4
struct r39 { unsigned short m0:9; _BitInt(7) m1:6 __attribute__((packed)); unsigned _BitInt(24) :23 __attribute__((aligned(4))); unsigned _BitInt(24) m2:7; char :0; char :0; char m3; };
// struct r39: 12/4 m0@0 m1@16 m2@55 m3@64
typedef float t40 __attribute__((vector_size(32)));
// t40: 32/32
struct r41 { long long m0:64 __attribute__((aligned(8))); char m1; } __attribute__((packed));
// struct r41: 16/8 m0@0 m1@64
enum e42 { e42a = 0xffffffff, e42b = 0 };
// enum e42: 4/4
struct r43 { char m0; } __attribute__((packed));
// struct r43: 1/1 m0@0
struct __declspec(align(64)) r44 { struct r36 m0; struct r25 m1[1]; __builtin_va_list m2; float m3 __attribute__((packed)); _Complex long double m4 __attribute__((packed)); __declspec(align(1)) struct r33 m5; char m6; };
// struct r44: 192/64 m0@0 m1@64 m2@256 m3@288 m4@320 m5@512 m6@1024
union r45 { unsigned long m0; struct r32 m1; unsigned m2:32; enum e42 m3; char m4; };
// union r45: 16/8 m0@0 m1@0 m2@0 m3@0 m4@0
struct r46 { unsigned short :0; t14 m0:7; unsigned _BitInt(24) m1:7; char m2; };
// struct r46: 16/8 m0@0 m1@64 m2@96
typedef struct r43 t47[3];
// t47: 3/1
struct r48 { t24 m0 __attribute__((aligned(64))); char m1; };
// struct r48: 64/64 m0@0 m1@8
typedef unsigned long long t49 __attribute__((aligned(32)));
// t49: 8/32
struct r50 { char m0:5; _Complex long long m1; unsigned m2:20 __attribute__((aligned(1))); unsigned m3:22; unsigned short m4:10; char m5; };
// struct r50: 40/8 m0@0 m1@64 m2@192 m3@224 m4@256 m5@272
enum e51 { e51a = 32768, e51b = 0 } __attribute__((aligned(8)));
// enum e51: 4/8
struct r52 { int m0; _Complex long double m1; short m2; _Complex double m3[3]; struct r44 m4; _Complex float m5[3]; char m6; } __attribute__((packed));
// struct r52: 384/64 m0@0 m1@32 m2@160 m3@176 m4@1024 m5@2560 m6@2752
struct r53 { char m0; } __attribute__((packed)) __attribute__((gcc_struct));
// struct r53: 1/1 m0@0
typedef _Atomic(struct r53) t54;
// t54: 1/1
struct r55 { long m0:32; char m1; } __attribute__((packed));
// struct r55: 5/1 m0@0 m1@32
enum e56 { e56a = 32768, e56b = 255 };
// enum e56: 4/4
_Pragma("pack(push, 1)") struct r57 { long :0; t24 m0:3; unsigned char m1:8; unsigned long m2:23 __attribute__((packed)); char m3; }; _Pragma("pack(pop)")
// struct r57: 7/1 m0@0 m1@8 m2@16 m3@48
_Pragma("pack(push, 4)") struct r58 { unsigned _BitInt(24) :5; char m0:2; unsigned m1:2; t30 m2:8; long m3:9 __attribute__((packed)); long long :34 __attribute__((aligned(16))); char m4; }; _Pragma("pack(pop)")
// struct r58: 48/16 m0@32 m1@64 m2@128 m3@136 m4@320
typedef unsigned _BitInt(24) t59 __attribute__((aligned(2)));
// t59: 4/2
_Pragma("pack(push, 4)") union r60 { _Complex float m0; unsigned _BitInt(24) m1 __attribute__((aligned(2))); long m2[1]; __declspec(align(2)) t49 m3 __attribute__((packed)); char m4; } __attribute__((packed)); _Pragma("pack(pop)")
// union r60: 32/32 m0@0 m1@0 m2@0 m3@0 m4@0
struct r61 { unsigned long m0:4 __attribute__((aligned(8))); char m1 __attribute__((aligned(32))); struct r46 m2 __attribute__((packed)); char m3; };
// struct r61: 64/32 m0@0 m1@256 m2@264 m3@392
struct r62 { int m0[3]; t59 m1:22; int m2:3; char m3; };
// struct r62: 20/4 m0@0 m1@96 m2@118 m3@128
struct r63 { struct r48 m0; char m1; };
// struct r63: 128/64 m0@0 m1@512
union r64 { t59 m0; _BitInt(7) :6; char m1; } __attribute__((ms_struct));
// union r64: 4/4 m0@0 m1@0
struct r65 { float m0; enum e42 m1:2; _Complex long long m2 __attribute__((packed)); unsigned short m3:1 __attribute__((packed)); void * m4; enum e51 m5; char m6; };
// struct r65: 40/8 m0@0 m1@32 m2@64 m3@192 m4@224 m5@256 m6@288
struct r66 { struct r62 m0; t40 m1; char m2; } __attribute__((packed));
// struct r66: 53/1 m0@0 m1@160 m2@416
union r67 { struct r52 m0; _Complex double m1; enum e56 m2; char m3; };
// union r67: 384/64 m0@0 m1@0 m2@0 m3@0
struct r68 { _Bool m0:1; unsigned long long m1 __attribute__((packed)); _Complex int m2; char m3; };
// struct r68: 24/4 m0@0 m1@8 m2@96 m3@160
_Pragma("pack(push, 4)") struct r69 { enum e42 m0 __attribute__((packed)); struct r65 m1 __attribute__((packed)); unsigned short m2:6; unsigned _BitInt(24) m3:20; enum e56 m4 __attribute__((aligned(2))); unsigned _BitInt(24) :8; char m5; }; _Pragma("pack(pop)")
// struct r69: 72/8 m0@0 m1@64 m2@384 m3@416 m4@448 m5@512
