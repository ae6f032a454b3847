/* Written by the `record` example, with the answers of `clang-19 --target=aarch64-pc-windows-msvc -Wno-incompatible-ms-struct`. */
_Pragma("pack(push, 1)") struct r0 { char m0; }; _Pragma("pack(pop)")
// struct r0: 1/1 m0@0
_Pragma("pack(push, 1)") struct r1 { int m0[2]; unsigned long m1; unsigned _BitInt(24) m2; char m3; }; _Pragma("pack(pop)")
// struct r1: 17/1 m0@0 m1@64 m2@96 m3@128
struct r2 { unsigned m0:17; char m1; };
// struct r2: 8/4 m0@0 m1@32
struct r3 { struct r0 m0; _BitInt(7) m1:7 __attribute__((packed)); unsigned short m2; char m3[_Alignof(_Complex long double)]; long :0; struct r1 m4; char m5; } __attribute__((packed));
// struct r3: 30/1 m0@0 m1@8 m2@16 m3@32 m4@96 m5@232
union r4 { unsigned _BitInt(24) m0; long long m1; char m2; };
// union r4: 8/8 m0@0 m1@0 m2@0
typedef float t5 __attribute__((vector_size(4)));
// t5: 4/4
_Pragma("pack(push, 16)") struct r6 { int m0[2]; char m1; }; _Pragma("pack(pop)")
// struct r6: 12/4 m0@0 m1@64
typedef _Atomic(unsigned char) t7;
// t7: 1/1
_Pragma("pack(push, 1)") struct r8 { _Alignas(64) _Bool m0; t5 m1; char m2; } __attribute__((packed)) __attribute__((gcc_struct)); _Pragma("pack(pop)")
// struct r8: 64/64 m0@0 m1@8 m2@40
union r9 { unsigned char m0:8; char m1:8; int :0; unsigned short m2:15; char m3; } __attribute__((packed));
// union r9: 4/1 m0@0 m1@0 m2@0 m3@0
struct r10 { union r9 m0; t7 m1; char m2; } __attribute__((ms_struct));
// struct r10: 6/1 m0@0 m1@32 m2@40
union r11 { unsigned short m0:8 __attribute__((packed)); long m1:32; char m2; };
// union r11: 4/1 m0@0 m1@0 m2@0
union r12 { _Bool m0:1; union r9 m1[1]; struct { long long m2:32; _Bool m3:1; unsigned long long m4:47; unsigned char m5:6; char m6; }; char m7; unsigned :32; char m8; } __attribute__((aligned(64))) __attribute__((gcc_struct));
// union r12: 64/64 m0@0 m1@0 m2@0 m3@64 m4@128 m5@192 m6@200 m7@0 m8@0
struct r13 { short m0:16; char m1; };
// struct r13: 4/2 m0@0 m1@16
union r14 { char m0; };
// union r14: 1/1 m0@0
struct r15 { long m0; char m1; unsigned long long m2[]; };
// struct r15: 8/8 m0@0 m1@32 m2@64
struct r16 { long long m0:9 __attribute__((aligned(16))); unsigned m1:29; char m2; } __attribute__((packed));
// struct r16: 16/16 m0@0 m1@64 m2@96
struct r17 { t7 m0[3]; char m1; };
// struct r17: 4/1 m0@0 m1@24
struct __declspec(align(64)) r18 { __declspec(align(4)) long long m0; struct r13 m1; char m2 __attribute__((packed)); t5 m3; int m4; char m5; };
// struct r18: 64/64 m0@0 m1@64 m2@96 m3@128 m4@160 m5@192
enum e19 { e19a = -0x80000001LL, e19b = -129 };
// enum e19: 4/4
struct r20 { __declspec(align(16)) double m0; char :3; char m1[1]; union r9 m2[1]; struct r6 m3; char m4; };
// struct r20: 32/16 m0@0 m1@72 m2@80 m3@128 m4@224
typedef _Atomic(_Bool) t21;
// t21: 1/1
struct r22 { struct r13 m0 __attribute__((packed)); unsigned long :0; void * m1; enum e19 m2:8; char m3; };
// struct r22: 24/8 m0@0 m1@64 m2@128 m3@160
typedef struct r10 t23 __attribute__((aligned(32)));
// t23: 6/32
struct r24 { char m0:8; unsigned m1:16 __attribute__((aligned(8))); unsigned m2:8; unsigned __int128 :1; __int128 m3:14 __attribute__((packed)) __attribute__((aligned(8))); char m4; };
// struct r24: 48/16 m0@0 m1@64 m2@80 m3@129 m4@256
typedef struct r16 t25 __attribute__((aligned(1)));
// t25: 16/1
struct r26 { __declspec(align(8)) unsigned char m0 __attribute__((packed)); unsigned char m1; unsigned __int128 m2:7; int :5; unsigned char m3[1] __attribute__((packed)); _Alignas(64) t23 m4; char m5; };
// struct r26: 128/64 m0@0 m1@8 m2@128 m3@288 m4@512 m5@560
struct __declspec(align(64)) r27 { t23 m0 __attribute__((aligned(8))); unsigned short m1 __attribute__((packed)); unsigned short m2:3 __attribute__((aligned(2))); unsigned long m3:32; struct { _Complex int m4; unsigned __int128 m5:27; unsigned long m6:12; union r11 m7; char m8; }; struct r15 m9; char m10; };
// struct r27: 128/64 m0@0 m1@48 m2@64 m3@96 m4@128 m5@256 m6@384 m7@416 m8@448 m9@512 m10@576
typedef long double t28[3];
// t28: 24/8
_Pragma("pack(push, 1)") struct r29 { unsigned long m0:32; char m1:3; char m2; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r29: 6/1 m0@0 m1@32 m2@40
union r30 { char :0; long long m0:14 __attribute__((packed)); char m1:8; long long m2:54 __attribute__((aligned(2))); unsigned __int128 m3:3; long long m4:4; char m5; };
// union r30: 16/1 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0
struct __declspec(align(64)) r31 { char m0; } __attribute__((aligned(1)));
// struct r31: 64/64 m0@0
struct r32 { union { unsigned long long :0; _Bool m0; char m1:2; char m2; }; unsigned long m3; __declspec(align(16)) _Complex int m4; char m5; } __attribute__((packed));
// struct r32: 32/16 m0@0 m1@0 m2@0 m3@8 m4@128 m5@192
typedef int t33 __attribute__((vector_size(64)));
// t33: 64/16
struct r34 { _Complex float m0; long :5 __attribute__((packed)); char m1; };
// struct r34: 16/4 m0@0 m1@96
struct r35 { long long m0:64; signed char m1:3; unsigned short m2:6; signed char m3:4; char m4:2; char m5; } __attribute__((aligned(32)));
// struct r35: 32/32 m0@0 m1@64 m2@80 m3@96 m4@100 m5@104
typedef __int128 volatile t36 __attribute__((aligned(32)));
// t36: 16/32
union r37 { t33 m0; __declspec(align(32)) t21 m1; float m2; unsigned __int128 m3:86; int m4; unsigned long long m5; char m6; };
// union r37: 64/32 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0 m6@0
struct r38 { char m0; char m1; };
// struct r38: 2/1 m0@0 m1@8
_Pragma("pack(push, 8)") struct r39 { enum e19 m0:6; __int128 m1:91; _Bool m2:1; _Bool m3:1 __attribute__((aligned(2))); int m4:1; _Bool m5:1; char m6; }; _Pragma("pack(pop)")
// struct r39: 40/8 m0@0 m1@64 m2@192 m3@193 m4@224 m5@256 m6@264
typedef _Atomic(union r30) t40;
// t40: 16/16
_Pragma("pack(push, 1)") struct r41 { char m0; } __attribute__((aligned(2))); _Pragma("pack(pop)")
// struct r41: 2/2 m0@0
typedef unsigned long long t42 __attribute__((aligned(2)));
// t42: 8/2
struct r43 { union { _Bool m0; __int128 m1:8; char m2; }; char m3; };
// struct r43: 17/1 m0@0 m1@0 m2@0 m3@128
struct r44 { char :3; short m0:8; _BitInt(7) m1:4; unsigned m2:5; unsigned short m3:2 __attribute__((aligned(64))); char m4; } __attribute__((packed));
// struct r44: 128/64 m0@8 m1@24 m2@32 m3@512 m4@528
struct r45 { struct r34 m0 __attribute__((packed)); union { struct r44 m1; union r30 m2; t28 m3; char m4; }; _BitInt(7) m5; char m6; };
// struct r45: 256/64 m0@0 m1@512 m2@512 m3@512 m4@512 m5@1536 m6@1544
union r46 { _Complex int m0; t28 m1; _Complex double m2; unsigned __int128 m3; __declspec(align(8)) char m4[1]; char m5; } __attribute__((aligned(32))) __attribute__((gcc_struct));
// union r46: 32/32 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0
typedef unsigned long long volatile t47 __attribute__((aligned(2)));
// t47: 8/2
struct r48 { signed char m0; char m1:7; __int128 m2:16 __attribute__((aligned(2))); char m3; };
// struct r48: 48/16 m0@0 m1@8 m2@128 m3@256
struct r49 { _Complex float m0; char m1; };
// struct r49: 12/4 m0@0 m1@64
_Pragma("pack(push, 8)") union r50 { char m0; }; _Pragma("pack(pop)")
// union r50: 1/1 m0@0
typedef t7 t51[3];
// t51: 3/1
struct r52 { short m0; union { unsigned short m1[3]; unsigned short m2[2]; char m3; struct r35 m4; struct r44 m5; _Bool m6[1]; char m7; }; _Complex float m8; struct r49 m9; __int128 m10:86; unsigned char :0; char m11; } __attribute__((aligned(8)));
// struct r52: 256/64 m0@0 m1@512 m2@512 m3@512 m4@512 m5@512 m6@512 m7@512 m8@1536 m9@1600 m10@1792 m11@1920
enum e53 { e53a = -32769, e53b = 128 };
// enum e53: 4/4
_Pragma("pack(push, 16)") struct r54 { short m0 __attribute__((aligned(32))); float m1; __declspec(align(4)) t23 m2; __builtin_va_list m3; struct r45 m4; char m5; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r54: 320/32 m0@0 m1@16 m2@256 m3@304 m4@368 m5@2416
union __declspec(align(64)) r55 { t25 m0; unsigned long m1; t36 m2 __attribute__((aligned(2))); union r50 m3; void * m4; union { _Bool m5; t21 m6[1]; char m7; }; char m8; };
// union r55: 64/64 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0 m6@0 m7@0 m8@0
struct r56 { t21 m0; char m1; };
// struct r56: 2/1 m0@0 m1@8
struct r57 { char m0:3; __builtin_va_list m1; __int128 m2:8; unsigned __int128 m3:6; char m4:2; struct r45 m5; char m6; };
// struct r57: 384/64 m0@0 m1@64 m2@128 m3@136 m4@256 m5@512 m6@2560
union r58 { char :0; unsigned short m0:9; unsigned :14; char m1; };
// union r58: 4/1 m0@0 m1@0
union r59 { _Alignas(64) _Complex long double m0; short m1:9; _Complex long double m2; t40 m3; char m4; } __attribute__((packed));
// union r59: 64/64 m0@0 m1@0 m2@0 m3@0 m4@0
struct r60 { unsigned long m0:32; char :0; unsigned char m1:8; long m2:32; unsigned short m3:16; _BitInt(7) m4:2; char m5; };
// struct r60: 16/4 m0@0 m1@32 m2@64 m3@96 m4@112 m5@120
enum e61 { e61a = 0x7fffffffffffffff, e61b = 127 } __attribute__((packed));
// enum e61: 4/4
union __declspec(align(64)) r62 { t42 m0; struct r54 m1; _Alignas(64) _Complex long double m2[3] __attribute__((aligned(8))); char m3:8; char m4; } __attribute__((ms_struct));
// union r62: 320/64 m0@0 m1@0 m2@0 m3@0 m4@0
struct r63 { struct { t42 m0; t28 m1 __attribute__((aligned(2))); __declspec(align(8)) __int128 m2 __attribute__((packed)) __attribute__((aligned(4))); char m3 __attribute__((packed)); char m4; }; long long m5; __int128 m6; char m7:8; int m8:16; signed char m9:8; char m10; };
// struct r63: 96/16 m0@0 m1@64 m2@256 m3@384 m4@392 m5@448 m6@512 m7@640 m8@672 m9@704 m10@712
union r64 { char m0; };
// union r64: 1/1 m0@0
