/* Written by the `record` example, with the answers of `clang-19 --target=aarch64-apple-darwin -Wno-incompatible-ms-struct`. */
enum e0 { e0a = 32768, e0b = -128 };
// enum e0: 4/4
union r1 { short m0:4; unsigned short m1 __attribute__((packed)); enum e0 m2:3; long long m3:59; char m4:8; };
// union r1: 8/8 m0@0 m1@0 m2@0 m3@0 m4@0
struct r2 { struct { union r1 m0; union r1 m1[0]; unsigned short m2; }; _Complex float m3; };
// struct r2: 24/8 m0@0 m1@64 m2@64 m3@128
struct r3 { _BitInt(100) m0:32; long long m1:9 __attribute__((packed)); char m2:6; char m3:2; unsigned _BitInt(24) m4[1]; struct r2 m5; char m6; };
// struct r3: 48/16 m0@0 m1@32 m2@41 m3@48 m4@64 m5@128 m6@320
typedef enum e0 t4 __attribute__((aligned(8)));
// t4: 4/8
struct r5 { __int128 m0:14; enum e0 m1; struct r3 m2; _Bool m3:1 __attribute__((aligned(16))); int m4:8; struct r2 m5; };
// struct r5: 96/16 m0@0 m1@32 m2@128 m3@512 m4@513 m5@576
struct r6 { long m0[3]; unsigned __int128 m1:116; };
// struct r6: 48/16 m0@0 m1@256
typedef short t7 __attribute__((aligned(4)));
// t7: 2/4
_Pragma("pack(push, 1)") struct r8 { t7 m0; _BitInt(100) m1:8; }; _Pragma("pack(pop)")
// struct r8: 3/1 m0@0 m1@16
union r9 { enum e0 m0[0]; _Complex long long m1; char m2; } __attribute__((gcc_struct));
// union r9: 16/8 m0@0 m1@0 m2@0
_Pragma("pack(push, 1)") struct r10 { short m0[0]; struct r8 m1; long long m2[0]; char m3; char m4; }; _Pragma("pack(pop)")
// struct r10: 5/1 m0@0 m1@0 m2@24 m3@24 m4@32
_Pragma("pack(push, 8)") struct r11 { char m0; unsigned short m1[]; } __attribute__((ms_struct)); _Pragma("pack(pop)")
// struct r11: 2/2 m0@0 m1@16
enum e12 { e12a = 128, e12b = 255 };
// enum e12: 4/4
struct r13 { char m0; unsigned char m1 __attribute__((aligned(1))); t7 m2 __attribute__((aligned(4))); _Complex float m3; char m4; };
// struct r13: 20/4 m0@0 m1@8 m2@32 m3@64 m4@128
struct r14 { char :8; t4 m0; t7 m1:10; unsigned char m2:8; };
// struct r14: 16/8 m0@64 m1@96 m2@112
struct r15 { unsigned char m0:6; };
// struct r15: 1/1 m0@0
struct r16 { t4 m0; };
// struct r16: 8/8 m0@0
enum e17 { e17a = 0xffffffff, e17b = 255 } __attribute__((packed));
// enum e17: 4/4
struct r18 { t7 m0:10 __attribute__((packed)); char m1; };
// struct r18: 3/1 m0@0 m1@16
typedef int t19 __attribute__((vector_size(8)));
// t19: 8/8
struct r20 { char m0:7; enum e0 :0; } __attribute__((ms_struct));
// struct r20: 4/4 m0@0
struct r21 { union r9 m0; _Bool m1; char m2; enum e17 m3; struct r20 m4 __attribute__((aligned(16))); __fp16 m5; } __attribute__((aligned(2)));
// struct r21: 48/16 m0@0 m1@128 m2@136 m3@160 m4@256 m5@288
struct r22 { _Alignas(64) char m0; long double m1; t7 m2; t19 m3; };
// struct r22: 64/64 m0@0 m1@64 m2@128 m3@192
struct r23 { struct r18 m0[0]; struct r21 m1; } __attribute__((packed));
// struct r23: 48/1 m0@0 m1@0
_Pragma("pack(push, 4)") union r24 { _Bool m0:1; enum e17 m1:1; _BitInt(7) m2:2; __int128 m3:8 __attribute__((packed)); t4 m4; }; _Pragma("pack(pop)")
// union r24: 4/4 m0@0 m1@0 m2@0 m3@0 m4@0
_Pragma("pack(push, 4)") struct r25 { unsigned short m0:16; struct r21 m1; char m2 __attribute__((packed)); void * m3; struct r10 m4; char m5:2; char m6; } __attribute__((aligned(2))); _Pragma("pack(pop)")
// struct r25: 72/4 m0@0 m1@32 m2@416 m3@448 m4@512 m5@552 m6@560
struct r26 { struct { _BitInt(7) m0:2 __attribute__((aligned(8))); char m1; } __attribute__((ms_struct)); _Bool m2; struct r23 m3; };
// struct r26: 64/8 m0@0 m1@8 m2@64 m3@72
typedef signed char t27 __attribute__((aligned(4)));
// t27: 1/4
union r28 { struct { long long :8; int m0:31; _BitInt(7) m1:7; char m2[_Alignof(union r24)]; float m3; }; double m4[3] __attribute__((packed)); _Complex long long m5; struct r15 m6[3]; unsigned long long m7; } __attribute__((gcc_struct));
// union r28: 24/8 m0@32 m1@64 m2@72 m3@128 m4@0 m5@0 m6@0 m7@0
_Pragma("pack(push, 8)") struct r29 { char m0[__alignof__(t19)]; __int128 :87; short m1[3] __attribute__((aligned(2))); char m2:8; unsigned m3:32; }; _Pragma("pack(pop)")
// struct r29: 32/4 m0@0 m1@160 m2@208 m3@216
struct r30 { enum e12 :1; long long m0:49; enum e17 m1; } __attribute__((ms_struct));
// struct r30: 24/8 m0@64 m1@128
enum e31 { e31a = 0x7fffffffffffffff, e31b = -129 };
// enum e31: 8/8
struct r32 { char m0; _Complex int m1; char m2; };
// struct r32: 16/4 m0@0 m1@32 m2@96
struct r33 { t7 :0; enum e17 m0; char :1 __attribute__((packed)); unsigned short m1:9; unsigned m2:8; char m3; };
// struct r33: 8/4 m0@0 m1@33 m2@42 m3@56
struct r34 { long long m0:64; char m1; };
// struct r34: 16/8 m0@0 m1@64
enum e35 { e35a = -129, e35b = 128 };
// enum e35: 4/4
struct r36 { void * m0; char m1:8; union { _BitInt(33) m2:3 __attribute__((packed)); char m3; } __attribute__((ms_struct)); char m4 __attribute__((aligned(8))); t27 m5; };
// struct r36: 32/8 m0@0 m1@64 m2@72 m3@72 m4@192 m5@224
typedef char t37 __attribute__((aligned(4)));
// t37: 1/4
struct r38 { char m0; } __attribute__((aligned(1))) __attribute__((ms_struct));
// struct r38: 1/1 m0@0
_Pragma("pack(push, 16)") struct r39 { unsigned long m0; unsigned :0; struct { signed char m1:8; unsigned _BitInt(24) m2; }; t37 m3:5 __attribute__((aligned(2))); _BitInt(100) m4; unsigned char m5:7; char m6; }; _Pragma("pack(pop)")
// struct r39: 64/16 m0@0 m1@64 m2@96 m3@128 m4@256 m5@384 m6@392
struct r40 { };
// struct r40: 0/1
enum e41 { e41a = -0x80000001LL, e41b = 1 };
// enum e41: 8/8
struct r42 { struct r30 m0; char m1; } __attribute__((packed)) __attribute__((gcc_struct));
// struct r42: 25/1 m0@0 m1@192
struct r43 { struct r26 m0; _Complex int m1; __fp16 m2; double m3 __attribute__((packed)); unsigned _BitInt(24) m4 __attribute__((aligned(4))); signed char m5:5; char m6; };
// struct r43: 96/8 m0@0 m1@512 m2@576 m3@592 m4@672 m5@704 m6@712
struct r44 { char m0[2] __attribute__((packed)) __attribute__((aligned(2))); struct r32 m1; signed char m2:6; long m3; char m4:6; _BitInt(33) m5 __attribute__((aligned(4))); char m6; };
// struct r44: 56/8 m0@0 m1@32 m2@160 m3@192 m4@256 m5@320 m6@384
_Pragma("pack(push, 8)") struct r45 { enum e41 m0:7; unsigned long m1:1; __int128 m2:82 __attribute__((packed)); char m3:1 __attribute__((aligned(4))); t37 m4; enum e31 m5:8; char m6; } __attribute__((aligned(2))); _Pragma("pack(pop)")
// struct r45: 24/8 m0@0 m1@7 m2@8 m3@96 m4@128 m5@136 m6@144
_Pragma("pack(push, 2)") struct r46 { }; _Pragma("pack(pop)")
// struct r46: 0/1
struct r47 { struct r43 m0; char m1; };
// struct r47: 104/8 m0@0 m1@768
typedef float t48 __attribute__((vector_size(4)));
// t48: 4/4
struct r49 { enum e31 m0:1; };
// struct r49: 8/8 m0@0
struct r50 { long :0; };
// struct r50: 0/1
_Pragma("pack(push, 16)") struct r51 { }; _Pragma("pack(pop)")
// struct r51: 0/1
typedef char t52 __attribute__((aligned(8)));
// t52: 1/8
struct r53 { unsigned long m0:32 __attribute__((aligned(2))); char m1:1; signed char m2:8; };
// struct r53: 8/8 m0@0 m1@32 m2@40
typedef _Atomic(t27) t54;
// t54: 1/1
struct r55 { };
// struct r55: 0/1
_Pragma("pack(push, 8)") struct r56 { union { } __attribute__((ms_struct)); } __attribute__((packed)); _Pragma("pack(pop)")
// struct r56: 0/1
typedef enum e12 t57 __attribute__((aligned(1)));
// t57: 4/1
_Pragma("pack(push, 8)") union r58 { struct r51 m0[1] __attribute__((aligned(32))); _Complex float m1[0]; __builtin_va_list m2; short m3 __attribute__((aligned(8))); unsigned _BitInt(24) m4; unsigned m5; }; _Pragma("pack(pop)")
// union r58: 8/8 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0
enum e59 { e59a = 0xffffffff, e59b = 127 };
// enum e59: 4/4
struct r60 { t37 m0; char m1; unsigned long long m2; };
// struct r60: 16/8 m0@0 m1@8 m2@64
_Pragma("pack(push, 8)") struct r61 { long long m0:64; short m1:4; unsigned _BitInt(24) m2:8; float m3; struct r60 m4 __attribute__((packed)); struct r50 m5; char m6; }; _Pragma("pack(pop)")
// struct r61: 40/8 m0@0 m1@64 m2@68 m3@96 m4@128 m5@256 m6@256
typedef _BitInt(100) t62[3];
// t62: 48/16
struct r63 { float m0; unsigned _BitInt(24) m1[0] __attribute__((aligned(1))); unsigned :0; enum e35 m2:8; struct r46 m3; long long m4; char m5; } __attribute__((gcc_struct));
// struct r63: 24/8 m0@0 m1@32 m2@32 m3@40 m4@64 m5@128
typedef struct r50 t64[2];
// t64: 0/1
struct r65 { t27 m0; struct r63 m1 __attribute__((aligned(8))); unsigned char m2 __attribute__((packed)); struct r49 m3; unsigned long long m4; char m5[__alignof__(struct r63)]; char m6; };
// struct r65: 72/8 m0@0 m1@64 m2@256 m3@320 m4@384 m5@448 m6@512
typedef t52 t66 __attribute__((aligned(2)));
// t66: 1/2
struct r67 { char m0; };
// struct r67: 1/1 m0@0
struct r68 { struct { char m0:8; long m1:16; char m2:2; unsigned __int128 :0; } __attribute__((packed)) __attribute__((aligned(64))); char m3; unsigned __int128 m4; struct r55 m5 __attribute__((aligned(2))); _Bool m6; } __attribute__((packed)) __attribute__((gcc_struct));
// struct r68: 84/2 m0@0 m1@8 m2@24 m3@512 m4@520 m5@656 m6@656
