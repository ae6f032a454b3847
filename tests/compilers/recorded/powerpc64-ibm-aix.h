/* Written by the `record` example, with the answers of `clang-19 --target=powerpc64-ibm-aix7.2`. */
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
_Pragma("pack(push, 4)") struct r13 { t6 m0[0]; char m1[__alignof__(t4)]; struct r11 m2; t4 m3; t6 m4; union r12 m5[1] __attribute__((aligned(1))); }; _Pragma("pack(pop)")
// struct r13: 68/4 m0@0 m1@0 m2@32 m3@352 m4@384 m5@512
typedef _BitInt(100) t14 __attribute__((aligned(2)));
// t14: 16/2
union r15 { char m0:8; _Complex float m1[2]; unsigned long long m2:9 __attribute__((aligned(8))); unsigned m3:20; };
// union r15: 16/8 m0@0 m1@0 m2@0 m3@0
struct r16 { char m0:6; t14 m1:6 __attribute__((aligned(64))); signed char :0; unsigned :0; unsigned m2:32; unsigned _BitInt(24) m3:3; };
// struct r16: 128/64 m0@0 m1@512 m2@544 m3@576
struct r17 { t14 m0; struct r10 m1; struct r2 m2; };
// struct r17: 24/4 m0@0 m1@128 m2@160
struct r18 { unsigned _BitInt(24) m0; _BitInt(100) m1; t4 m2; union { t0 m3; t14 m4; struct r13 m5; _Complex long long m6; t0 m7; t8 m8; char m9; }; _Alignas(64) _Complex double m10; char m11; } __attribute__((aligned(8)));
// struct r18: 192/64 m0@0 m1@64 m2@192 m3@256 m4@256 m5@256 m6@256 m7@256 m8@256 m9@256 m10@1024 m11@1152
typedef t14 t19 __attribute__((aligned(2)));
// t19: 16/2
struct r20 { int m0 __attribute__((aligned(64))); char m1 __attribute__((packed)) __attribute__((aligned(8))); unsigned char m2[]; };
// struct r20: 64/64 m0@0 m1@64 m2@72
typedef int t21 __attribute__((vector_size(64)));
// t21: 64/64
_Pragma("pack(push, 8)") struct r22 { unsigned m0:8; __int128 m1:92; _Bool m2:1; unsigned char :7; long :64; char m3; }; _Pragma("pack(pop)")
// struct r22: 24/8 m0@0 m1@8 m2@100 m3@176
union r23 { __int128 m0:128; struct { _BitInt(33) m1:33; _Complex long double m2; t8 m3:26; short m4[1]; struct r9 m5; char m6[__alignof__(_Complex double)]; }; };
// union r23: 48/16 m0@0 m1@0 m2@64 m3@192 m4@224 m5@240 m6@320
struct r24 { char m0; };
// struct r24: 1/1 m0@0
enum e25 { e25a = 128, e25b = -128 };
// enum e25: 4/4
union r26 { unsigned :2 __attribute__((packed)); float m0[2]; char m1:8; unsigned long long m2:16; unsigned long long :3; };
// union r26: 8/8 m0@0 m1@0 m2@0
enum e27 { e27a = 256, e27b = 0 };
// enum e27: 4/4
union r28 { };
// union r28: 0/1
typedef char t29 __attribute__((vector_size(32)));
// t29: 32/32
_Pragma("pack(push, 8)") union r30 { } __attribute__((packed)); _Pragma("pack(pop)")
// union r30: 0/1
typedef unsigned _BitInt(24) t31 __attribute__((aligned(1)));
// t31: 4/1
struct r32 { long long m0:3 __attribute__((aligned(2))); } __attribute__((aligned(16)));
// struct r32: 16/16 m0@0
enum e33 { e33a = 32768, e33b = -1 } __attribute__((packed));
// enum e33: 4/4
struct r34 { unsigned m0:5; long long m1:13; unsigned short m2:8 __attribute__((aligned(2))); long m3:4; t19 m4; } __attribute__((packed));
// struct r34: 22/2 m0@0 m1@5 m2@32 m3@40 m4@48
_Pragma("pack(push, 8)") struct r35 { char m0; } __attribute__((ms_struct)); _Pragma("pack(pop)")
// struct r35: 1/1 m0@0
typedef float t36[3];
// t36: 12/4
struct r37 { t31 m0; char m1; };
// struct r37: 5/1 m0@0 m1@32
struct r38 { struct r37 m0; int m1[1]; t31 m2; unsigned char m3; struct r34 m4[3]; void * m5; };
// struct r38: 96/8 m0@0 m1@64 m2@96 m3@128 m4@144 m5@704
union r39 { long :3; t4 m0; __int128 m1:62; };
// union r39: 16/16 m0@0 m1@0
struct r40 { enum e25 m0:8; __builtin_va_list m1; char :7; long :64; _Bool :0 __attribute__((aligned(4))); };
// struct r40: 32/8 m0@0 m1@64
_Pragma("pack(push, 4)") union r41 { __builtin_va_list m0 __attribute__((aligned(8))); long long m1:2; char m2[__alignof__(enum e25)]; _Complex double m3; char m4; }; _Pragma("pack(pop)")
// union r41: 16/4 m0@0 m1@0 m2@0 m3@0 m4@0
struct r42 { char :8; _Bool m0:1 __attribute__((packed)); long double m1[1]; };
// struct r42: 12/4 m0@8 m1@32
struct r43 { union { char m0; _BitInt(33) m1; }; t19 m2:93; _Complex long long m3; void * m4; };
// struct r43: 64/16 m0@0 m1@0 m2@128 m3@256 m4@384
struct r44 { char m0; };
// struct r44: 1/1 m0@0
typedef signed char t45 __attribute__((aligned(4)));
// t45: 1/4
union r46 { signed char m0 __attribute__((packed)); t8 m1; union { int m2:32; short m3:4; __int128 m4:21; t19 m5:5 __attribute__((packed)); }; } __attribute__((gcc_struct));
// union r46: 16/16 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0
typedef signed char t47[2];
// t47: 2/1
union r48 { enum e25 m0:4; t8 :2; long m1:2; _Bool m2:1; };
// union r48: 8/8 m0@0 m1@0 m2@0
_Pragma("pack(push, 16)") struct r49 { unsigned m0:16; }; _Pragma("pack(pop)")
// struct r49: 4/4 m0@0
struct r50 { } __attribute__((gcc_struct));
// struct r50: 0/1
enum e51 { e51a = 32768, e51b = 0 };
// enum e51: 4/4
_Pragma("pack(push, 4)") struct r52 { _Complex long long m0; void * m1; float m2; } __attribute__((aligned(8))); _Pragma("pack(pop)")
// struct r52: 32/8 m0@0 m1@128 m2@192
enum e53 { e53a = 127, e53b = 127 } __attribute__((aligned(1)));
// enum e53: 4/1
struct r54 { _BitInt(33) m0:2; };
// struct r54: 8/8 m0@0
union r55 { char m0; _BitInt(100) m1; struct r43 m2 __attribute__((aligned(64))); struct r54 m3 __attribute__((aligned(8))); long double m4 __attribute__((packed)); } __attribute__((aligned(16)));
// union r55: 64/64 m0@0 m1@0 m2@0 m3@0 m4@0
struct r56 { struct r54 m0; char m1; };
// struct r56: 16/8 m0@0 m1@64
struct r57 { _BitInt(100) m0:6; _Bool m1:1; } __attribute__((packed)) __attribute__((aligned(1)));
// struct r57: 1/1 m0@0 m1@6
struct r58 { t47 m0; float m1 __attribute__((packed)); void * m2; struct r52 m3; unsigned long m4; short m5; } __attribute__((packed));
// struct r58: 56/1 m0@0 m1@16 m2@48 m3@112 m4@368 m5@432
enum e59 { e59a = 1, e59b = 0 } __attribute__((packed));
// enum e59: 1/1
_Pragma("pack(push, 16)") struct r60 { int m0; struct r57 m1[1] __attribute__((aligned(4))); } __attribute__((aligned(8))); _Pragma("pack(pop)")
// struct r60: 8/8 m0@0 m1@32
struct r61 { _BitInt(7) m0:1; _Complex float m1; unsigned _BitInt(24) m2:13; unsigned m3[2]; t31 m4:5 __attribute__((packed)); unsigned long :0; char m5; } __attribute__((ms_struct));
// struct r61: 40/8 m0@0 m1@32 m2@96 m3@128 m4@192 m5@256
typedef char t62 __attribute__((aligned(4)));
// t62: 1/4
_Pragma("pack(push, 4)") union r63 { double m0; _BitInt(33) m1 __attribute__((packed)); __int128 m2; _Alignas(64) _BitInt(7) m3[0]; char m4; }; _Pragma("pack(pop)")
// union r63: 16/4 m0@0 m1@0 m2@0 m3@0 m4@0
_Pragma("pack(push, 1)") struct r64 { char m0:3; _BitInt(100) m1:64; long long m2:7 __attribute__((packed)); unsigned char :0 __attribute__((packed)); char :8; }; _Pragma("pack(pop)")
// struct r64: 13/1 m0@0 m1@3 m2@67
typedef union r63 t65[2];
// t65: 32/4
union r66 { char m0; };
// union r66: 1/1 m0@0
union r67 { struct r60 m0; unsigned _BitInt(24) m1; char m2 __attribute__((packed)); t65 m3 __attribute__((aligned(2))); } __attribute__((aligned(1)));
// union r67: 32/8 m0@0 m1@0 m2@0 m3@0
_Pragma("pack(push, 4)") struct r68 { t31 m0; unsigned long :0; } __attribute__((ms_struct)); _Pragma("pack(pop)")
// struct r68: 8/4 m0@0
struct r69 { unsigned _BitInt(24) m0:16; unsigned long long m1:11; } __attribute__((ms_struct));
// struct r69: 16/8 m0@0 m1@64
