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
typedef unsigned char t6 __attribute__((aligned(4)));
// t6: 1/4
struct r7 { t6 m0; unsigned long long m1; __builtin_va_list m2; _Complex int m3; char m4; } __attribute__((packed));
// struct r7: 22/1 m0@0 m1@8 m2@72 m3@104 m4@168
struct r8 { unsigned long m0:32; long :0; };
// struct r8: 4/4 m0@0
enum e9 { e9a = 0xffffffffffffffff, e9b = 1 } __attribute__((packed));
// enum e9: 8/4
struct r10 { char m0; short m1; _Alignas(64) _Complex int m2; union { signed char m3:4; char m4:4; _Complex long double m5; _BitInt(100) m6:91; enum e9 m7; t6 m8; }; t6 m9; };
// struct r10: 128/64 m0@0 m1@16 m2@512 m3@576 m4@576 m5@576 m6@576 m7@576 m8@576 m9@704
struct r11 { char m0[0]; __float128 m1[2]; _BitInt(100) m2:12; t6 m3:7; };
// struct r11: 48/16 m0@0 m1@0 m2@256 m3@288
_Pragma("pack(push, 16)") union r12 { } __attribute__((aligned(64))); _Pragma("pack(pop)")
// union r12: 0/64
struct r13 { _BitInt(33) m0:32; enum e9 m1; char m2; long double m3; };
// struct r13: 24/4 m0@0 m1@32 m2@96 m3@128
enum e14 { e14a = 0xffffffff, e14b = -129 };
// enum e14: 8/4
struct r15 { enum e14 m0; unsigned long m1:7; __builtin_va_list m2 __attribute__((aligned(32))); };
// struct r15: 64/32 m0@0 m1@64 m2@256
typedef _Complex long long t16 __attribute__((aligned(16)));
// t16: 16/16
struct r17 { char m0; };
// struct r17: 1/1 m0@0
union r18 { char m0; };
// union r18: 1/1 m0@0
_Pragma("pack(push, 1)") struct r19 { enum e14 m0[0]; } __attribute__((aligned(8))); _Pragma("pack(pop)")
// struct r19: 0/8 m0@0
union r20 { t6 m0:8; struct { enum e14 :0; unsigned long long m1:39; _Bool :1; unsigned short :0 __attribute__((aligned(64))); _BitInt(7) m2:7; } __attribute__((aligned(4))); char m3; double m4[0]; unsigned long m5:5; };
// union r20: 68/4 m0@0 m1@0 m2@512 m3@0 m4@0 m5@0
typedef struct r10 t21 __attribute__((aligned(8)));
// t21: 128/8
struct r22 { struct r5 m0; _BitInt(7) m1:4; unsigned m2:2; char m3[__alignof__(long double)]; } __attribute__((packed));
// struct r22: 21/1 m0@0 m1@128 m2@132 m3@136
union r23 { char m0:5; t6 :8; };
// union r23: 1/1 m0@0
typedef int t24 __attribute__((vector_size(64)));
// t24: 64/64
struct r25 { long m0:32 __attribute__((aligned(8))); unsigned _BitInt(24) m1[2]; char m2[__alignof__(union r12)]; unsigned char m3:4; } __attribute__((aligned(16)));
// struct r25: 80/16 m0@0 m1@32 m2@96 m3@608
struct r26 { union r23 m0; };
// struct r26: 1/1 m0@0
typedef unsigned long t27 __attribute__((aligned(1)));
// t27: 4/1
struct r28 { t6 m0:1; unsigned m1:14; unsigned char m2:7; union r12 m3; char m4; };
// struct r28: 128/64 m0@0 m1@1 m2@16 m3@512 m4@512
struct r29 { _BitInt(7) m0:3; unsigned char m1:7; };
// struct r29: 2/1 m0@0 m1@8
struct r30 { };
// struct r30: 0/1
struct r31 { unsigned m0; long m1:19; __float128 m2 __attribute__((aligned(8))); _BitInt(7) m3:7 __attribute__((aligned(4))); t16 m4 __attribute__((aligned(8))); };
// struct r31: 64/16 m0@0 m1@32 m2@128 m3@256 m4@384
typedef _BitInt(33) t32[0];
// t32: 0/4
struct r33 { unsigned long m0:32; t6 :8 __attribute__((packed)); unsigned long long :16 __attribute__((packed)); enum e9 m1:2; _Complex long double m2 __attribute__((packed)); };
// struct r33: 24/4 m0@0 m1@56 m2@64
struct r34 { };
// struct r34: 0/1
struct r35 { t32 m0; char m1; unsigned m2:8; __builtin_va_list m3; _BitInt(33) :0; short m4[]; } __attribute__((packed)) __attribute__((aligned(16)));
// struct r35: 16/16 m0@0 m1@0 m2@8 m3@16 m4@64
struct r36 { struct r35 m0[0]; unsigned m1:18; long long :64; union r23 m2[3]; enum e14 m3:8; };
// struct r36: 16/16 m0@0 m1@0 m2@96 m3@120
enum e37 { e37a = -0x80000001LL, e37b = 255 } __attribute__((packed));
// enum e37: 8/4
struct r38 { char m0; enum e14 m1:4; short m2:1; _Bool m3:1; _BitInt(33) m4:23 __attribute__((aligned(16))); enum e37 :0; char m5; };
// struct r38: 32/16 m0@0 m1@8 m2@12 m3@13 m4@128 m5@160
typedef signed char t39 __attribute__((aligned(8)));
// t39: 1/8
struct r40 { char m0[_Alignof(struct r33)]; enum e14 m1[2] __attribute__((packed)); union { struct r28 m2; char m3; enum e9 m4; }; char m5; };
// struct r40: 256/64 m0@0 m1@32 m2@512 m3@512 m4@512 m5@1536
struct r41 { };
// struct r41: 0/1
typedef int t42 __attribute__((vector_size(32)));
// t42: 32/32
_Pragma("pack(push, 8)") struct r43 { _Complex float m0; char m1; struct { char m2; unsigned :0; unsigned :32; unsigned char m3:4; _BitInt(100) :75; _Bool :0; }; unsigned m4[3]; struct r38 m5; }; _Pragma("pack(pop)")
// struct r43: 72/8 m0@0 m1@64 m2@72 m3@136 m4@224 m5@320
_Pragma("pack(push, 1)") struct r44 { char m0[_Alignof(__builtin_va_list)]; }; _Pragma("pack(pop)")
// struct r44: 4/1 m0@0
typedef int t45 __attribute__((aligned(4)));
// t45: 4/4
_Pragma("pack(push, 4)") struct r46 { t27 m0; _BitInt(33) :6; signed char m1[0]; char m2[_Alignof(__fp16)]; char m3; }; _Pragma("pack(pop)")
// struct r46: 8/1 m0@0 m1@40 m2@40 m3@56
typedef t6 t47 __attribute__((aligned(32)));
// t47: 1/32
_Pragma("pack(push, 1)") struct r48 { }; _Pragma("pack(pop)")
// struct r48: 0/1
typedef long t49 __attribute__((aligned(4)));
// t49: 4/4
struct r50 { int m0:8 __attribute__((packed)); unsigned m1[2] __attribute__((packed)); enum e37 m2:4; unsigned long m3:17 __attribute__((packed)); char m4; };
// struct r50: 16/4 m0@0 m1@8 m2@72 m3@76 m4@96
struct r51 { char m0[__alignof__(int)]; t39 m1; unsigned short :5; };
// struct r51: 16/8 m0@0 m1@64
_Pragma("pack(push, 1)") struct r52 { unsigned long long m0:46; unsigned char m1:6; long long m2[]; }; _Pragma("pack(pop)")
// struct r52: 7/1 m0@0 m1@46 m2@56
_Pragma("pack(push, 8)") struct r53 { }; _Pragma("pack(pop)")
// struct r53: 0/1
enum e54 { e54a = 127, e54b = -129 } __attribute__((packed));
// enum e54: 2/2
struct r55 { unsigned char :0; struct r52 m0; char m1; _Alignas(64) long long m2; } __attribute__((ms_struct));
// struct r55: 128/64 m0@0 m1@56 m2@512
typedef __fp16 volatile t56 __attribute__((aligned(1)));
// t56: 2/1
struct r57 { struct { struct r51 m0; char m1; } __attribute__((aligned(8))); char m2; unsigned short m3; char m4; char m5; char m6; unsigned char m7[]; };
// struct r57: 32/8 m0@0 m1@128 m2@192 m3@208 m4@224 m5@232 m6@240 m7@248
enum e58 { e58a = -32769, e58b = 0 };
// enum e58: 4/4
struct r59 { enum e54 m0; long long m1:10; } __attribute__((aligned(32))) __attribute__((gcc_struct));
// struct r59: 32/32 m0@0 m1@16
typedef _BitInt(33) t60 __attribute__((aligned(1)));
// t60: 8/1
struct r61 { t45 m0; struct { unsigned long long m1:29; _Complex int m2; char m3; }; _Complex long double m4[2]; char m5; };
// struct r61: 56/4 m0@0 m1@32 m2@64 m3@128 m4@160 m5@416
struct r62 { };
// struct r62: 0/1
struct r63 { t45 :27; char m0:5; _BitInt(33) m1:32; char m2; } __attribute__((aligned(2))) __attribute__((ms_struct));
// struct r63: 24/8 m0@32 m1@64 m2@128
typedef char t64[2];
// t64: 2/1
_Pragma("pack(push, 1)") union r65 { __float128 m0; _BitInt(33) m1; }; _Pragma("pack(pop)")
// union r65: 16/1 m0@0 m1@0
typedef char t66 __attribute__((aligned(32)));
// t66: 1/32
_Pragma("pack(push, 1)") struct r67 { struct r59 m0[2]; union r65 m1; _Complex float m2; struct r59 m3; double m4; }; _Pragma("pack(pop)")
// struct r67: 128/1 m0@0 m1@512 m2@640 m3@704 m4@960
typedef _Complex long long t68 __attribute__((aligned(4)));
// t68: 16/4
_Pragma("pack(push, 1)") struct r69 { unsigned short m0:16; }; _Pragma("pack(pop)")
// struct r69: 2/1 m0@0
_Pragma("pack(push, 2)") union r70 { }; _Pragma("pack(pop)")
// union r70: 0/1
