/* Written by the `record` example, with the answers of `clang-19 --target=aarch64-apple-darwin -Wno-incompatible-ms-struct`. */
enum e0 { e0a = 32768, e0b = -128 };
// enum e0: 4/4
union r1 { short m0:4; unsigned short m1 __attribute__((packed)); enum e0 m2:3; long long m3:59; char m4:8; };
// union r1: 8/8 m0@0 m1@0 m2@0 m3@0 m4@0
struct r2 { struct { union r1 m0; union r1 m1[0]; unsigned short m2; }; _Complex float m3; };
// struct r2: 24/8 m0@0 m1@64 m2@64 m3@128
struct r3 { _BitInt(100) m0:32; long long m1:9 __attribute__((packed)); char m2:6; char m3:2; unsigned _BitInt(24) m4[1]; struct r2 m5; char m6; };
// struct r3: 48/16 m0@0 m1@32 m2@41 m3@48 m4@64 m5@128 m6@320
typedef enum e0 t4 __attribute__((aligned(64)));
// t4: 4/64
struct r5 { } __attribute__((aligned(2)));
// struct r5: 0/2
typedef _Atomic(char) t6;
// t6: 1/1
struct r7 { long double m0; signed char m1; union { char m2; float m3 __attribute__((aligned(1))); long double m4; unsigned long long m5 __attribute__((aligned(4))); struct r2 m6; }; struct r2 m7; long m8:9 __attribute__((aligned(1))); char m9; };
// struct r7: 72/8 m0@0 m1@64 m2@128 m3@128 m4@128 m5@128 m6@128 m7@320 m8@512 m9@528
typedef unsigned _BitInt(24) t8 __attribute__((aligned(64)));
// t8: 4/64
struct r9 { union { t4 m0:1; short m1:8; unsigned long long m2:30 __attribute__((aligned(16))); __int128 m3:16; char :0; } __attribute__((packed)); _Complex long double m4[0]; _Bool m5; t8 m6; char m7; };
// struct r9: 128/64 m0@0 m1@0 m2@0 m3@0 m4@128 m5@128 m6@512 m7@544
typedef unsigned __int128 volatile t10 __attribute__((aligned(64)));
// t10: 16/64
struct r11 { char m0[_Alignof(void *)]; struct r9 m1; long m2; struct r2 m3; char m4; _BitInt(7) m5[]; } __attribute__((packed));
// struct r11: 169/1 m0@0 m1@64 m2@1088 m3@1152 m4@1344 m5@1352
typedef t8 volatile t12 __attribute__((aligned(4)));
// t12: 4/4
_Pragma("pack(push, 8)") union r13 { }; _Pragma("pack(pop)")
// union r13: 0/1
struct r14 { _BitInt(7) m0:7; t8 m1; void * m2 __attribute__((aligned(2))); enum e0 m3:8; _BitInt(33) m4:26; t12 m5; };
// struct r14: 128/64 m0@0 m1@512 m2@576 m3@640 m4@648 m5@704
_Pragma("pack(push, 8)") struct r15 { struct r3 m0; union { t8 m1:11; int m2:8; char m3; }; char m4; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r15: 57/1 m0@0 m1@384 m2@384 m3@384 m4@448
struct r16 { unsigned _BitInt(24) m0:6; int m1:32; };
// struct r16: 8/4 m0@0 m1@32
struct r17 { struct r16 m0; _Bool m1; char m2; t10 m3; struct r11 m4; char m5; };
// struct r17: 256/64 m0@0 m1@64 m2@72 m3@512 m4@640 m5@1992
typedef _BitInt(33) t18 __attribute__((aligned(32)));
// t18: 8/32
struct r19 { };
// struct r19: 0/1
_Pragma("pack(push, 4)") union r20 { signed char m0:7; }; _Pragma("pack(pop)")
// union r20: 1/1 m0@0
struct r21 { char m0; char m1; };
// struct r21: 2/1 m0@0 m1@8
union r22 { short m0:5; unsigned long m1:26 __attribute__((aligned(16))); unsigned _BitInt(24) m2:4; _BitInt(7) m3:7; } __attribute__((packed)) __attribute__((aligned(4)));
// union r22: 16/16 m0@0 m1@0 m2@0 m3@0
union r23 { long m0:8; int m1:7; long :0; unsigned short m2:7; };
// union r23: 8/8 m0@0 m1@0 m2@0
struct r24 { } __attribute__((packed));
// struct r24: 0/1
struct r25 { char m0; };
// struct r25: 1/1 m0@0
typedef void * t26 __attribute__((aligned(8)));
// t26: 8/8
struct r27 { _BitInt(33) m0[3]; _Complex int m1[2]; };
// struct r27: 40/8 m0@0 m1@192
enum e28 { e28a = 65535, e28b = -129 } __attribute__((aligned(1)));
// enum e28: 4/1
struct r29 { unsigned m0:4; long long m1:12; } __attribute__((packed));
// struct r29: 2/1 m0@0 m1@4
typedef _Atomic float t30;
// t30: 4/4
struct r31 { char :6 __attribute__((aligned(4))); short m0:2; unsigned _BitInt(24) m1:24; _BitInt(33) m2:33; char m3; };
// struct r31: 16/8 m0@6 m1@8 m2@64 m3@104
typedef unsigned __int128 volatile t32 __attribute__((aligned(2)));
// t32: 16/2
struct r33 { unsigned long long m0:7; unsigned short m1:16; __int128 m2:31; struct { _BitInt(7) m3:7; signed char :2; signed char m4; struct r19 m5[0]; t10 m6:9; } __attribute__((packed)); t8 m7:3; char m8:7; };
// struct r33: 128/64 m0@0 m1@16 m2@32 m3@64 m4@80 m5@88 m6@88 m7@512 m8@520
_Pragma("pack(push, 16)") struct r34 { unsigned char m0; t8 m1; unsigned char m2; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r34: 6/1 m0@0 m1@8 m2@40
struct r35 { long long m0; };
// struct r35: 8/8 m0@0
struct r36 { unsigned _BitInt(24) m0; t26 m1; void * m2; t12 m3; struct r25 m4; struct r33 m5; };
// struct r36: 192/64 m0@0 m1@64 m2@128 m3@192 m4@224 m5@512
typedef char t37 __attribute__((aligned(1)));
// t37: 1/1
struct r38 { long long :0; enum e28 m0:7; _BitInt(100) m1[3]; int m2:16; } __attribute__((ms_struct));
// struct r38: 80/16 m0@0 m1@128 m2@512
enum e39 { e39a = -0x80000001LL, e39b = 255 };
// enum e39: 8/8
struct r40 { char m0; };
// struct r40: 1/1 m0@0
_Pragma("pack(push, 2)") struct r41 { long m0; }; _Pragma("pack(pop)")
// struct r41: 8/2 m0@0
enum e42 { e42a = 0x7fffffffffffffff, e42b = 0 };
// enum e42: 8/8
struct r43 { _Alignas(64) enum e39 m0; } __attribute__((packed));
// struct r43: 64/64 m0@0
struct r44 { unsigned m0:6; char m1; };
// struct r44: 4/4 m0@0 m1@8
_Pragma("pack(push, 4)") struct r45 { _BitInt(100) m0:3; char m1:8; char m2:2; unsigned long :32; long long m3:4 __attribute__((packed)); char :6; }; _Pragma("pack(pop)")
// struct r45: 8/4 m0@0 m1@3 m2@11 m3@45
typedef unsigned _BitInt(24) t46 __attribute__((aligned(4)));
// t46: 4/4
struct r47 { char m0[_Alignof(unsigned)]; unsigned __int128 :64; enum e28 m1; _Complex long long m2; };
// struct r47: 32/8 m0@0 m1@96 m2@128
union r48 { _Bool m0; char m1; };
// union r48: 1/1 m0@0 m1@0
typedef _BitInt(7) t49 __attribute__((aligned(64)));
// t49: 1/64
struct r50 { int m0:24; int m1:13; int m2:4; enum e39 m3:8 __attribute__((packed)); long long :0; signed char m4[]; };
// struct r50: 8/4 m0@0 m1@32 m2@45 m3@49 m4@64
typedef _Atomic(enum e42) t51;
// t51: 8/8
struct r52 { enum e28 m0; _BitInt(7) m1:3; __int128 m2:62; t18 m3:1 __attribute__((packed)) __attribute__((aligned(2))); };
// struct r52: 16/16 m0@0 m1@32 m2@35 m3@112
struct r53 { char m0; short m1[]; };
// struct r53: 2/2 m0@0 m1@16
typedef unsigned _BitInt(24) t54 __attribute__((aligned(1)));
// t54: 4/1
struct r55 { signed char m0:8; } __attribute__((aligned(32)));
// struct r55: 32/32 m0@0
typedef struct r40 t56 __attribute__((aligned(32)));
// t56: 1/32
union r57 { _Complex long double m0; };
// union r57: 16/8 m0@0
_Pragma("pack(push, 8)") struct r58 { }; _Pragma("pack(pop)")
// struct r58: 0/1
struct r59 { _BitInt(100) m0:8; _Complex long double m1; };
// struct r59: 32/16 m0@0 m1@64
typedef __builtin_va_list t60 __attribute__((aligned(4)));
// t60: 8/4
struct r61 { unsigned long m0; t49 m1 __attribute__((aligned(8))); long m2:50; unsigned _BitInt(24) m3 __attribute__((packed)); signed char m4; };
// struct r61: 128/64 m0@0 m1@512 m2@520 m3@576 m4@608
typedef long t62 __attribute__((aligned(8)));
// t62: 8/8
_Pragma("pack(push, 1)") union r63 { char :0; }; _Pragma("pack(pop)")
// union r63: 0/1
_Pragma("pack(push, 1)") struct r64 { int :0; char m0:3; unsigned char m1:8 __attribute__((packed)); union { signed char m2:8; } __attribute__((ms_struct)); } __attribute__((gcc_struct)); _Pragma("pack(pop)")
// struct r64: 3/1 m0@0 m1@3 m2@16
typedef t60 t65;
// t65: 8/4
struct r66 { unsigned _BitInt(24) m0; unsigned m1; };
// struct r66: 8/4 m0@0 m1@32
enum e67 { e67a = 0xffffffff, e67b = 127 };
// enum e67: 4/4
struct r68 { t51 m0; unsigned char m1; _Complex double m2 __attribute__((aligned(8))); };
// struct r68: 32/8 m0@0 m1@64 m2@128
union r69 { enum e67 m0; _BitInt(33) m1:4; t62 m2; float m3; };
// union r69: 8/8 m0@0 m1@0 m2@0 m3@0
typedef __fp16 t70[3];
// t70: 6/2
struct r71 { union r69 m0; };
// struct r71: 8/8 m0@0
struct r72 { float m0; unsigned _BitInt(24) m1[0] __attribute__((aligned(1))); unsigned :0; t49 m2:7; struct r55 m3; long long m4; char m5; } __attribute__((gcc_struct));
// struct r72: 192/64 m0@0 m1@32 m2@512 m3@768 m4@1024 m5@1088
typedef struct r59 t73[2];
// t73: 64/16
struct r74 { enum e42 m0; long long m1; _Bool m2[2]; unsigned char m3 __attribute__((aligned(2))); _Complex float m4; struct r61 m5; };
// struct r74: 192/64 m0@0 m1@64 m2@128 m3@144 m4@160 m5@512
