/* Written by the `record` example, with the answers of `clang-19 --target=i686-pc-windows-msvc`. */
typedef _Atomic(signed char) t0;
// t0: 1/1
struct r1 { unsigned char m0:8; t0 m1[2]; char m2; };
// struct r1: 4/1 m0@0 m1@8 m2@24
struct r2 { char :1; long m0:5; int m1:32; signed char m2:8; signed char m3:6; char m4; };
// struct r2: 16/4 m0@32 m1@64 m2@96 m3@104 m4@112
struct r3 { long m0[2]; char m1; } __attribute__((aligned(64)));
// struct r3: 64/64 m0@0 m1@64
union r4 { _Bool :1; unsigned char :0; char m0; };
// union r4: 1/1 m0@0
enum e5 { e5a = 65535, e5b = -129 };
// enum e5: 4/4
_Pragma("pack(push, 16)") struct r6 { char m0 __attribute__((aligned(1))); union { _Bool m1:1; unsigned short m2:7; unsigned long m3:32; _BitInt(7) m4:1; char m5[2]; enum e5 :0 __attribute__((packed)); char m6; }; char m7; }; _Pragma("pack(pop)")
// struct r6: 6/1 m0@0 m1@8 m2@8 m3@8 m4@8 m5@8 m6@8 m7@40
struct r7 { long long m0:1; _Bool :0; long m1:8 __attribute__((packed)); unsigned char m2:5; _BitInt(7) m3:7; char m4; };
// struct r7: 16/8 m0@0 m1@64 m2@96 m3@104 m4@112
typedef float t8 __attribute__((vector_size(64)));
// t8: 64/64
_Pragma("pack(push, 16)") struct r9 { char m0[1]; struct r7 m1; char m2; } __attribute__((gcc_struct)); _Pragma("pack(pop)")
// struct r9: 32/8 m0@0 m1@64 m2@192
typedef unsigned char t10 __attribute__((aligned(64)));
// t10: 1/64
union r11 { char m0; };
// union r11: 1/1 m0@0
_Pragma("pack(push, 2)") struct r12 { char m0; }; _Pragma("pack(pop)")
// struct r12: 1/1 m0@0
enum e13 { e13a = -32769, e13b = 128 };
// enum e13: 4/4
union r14 { long long m0:55; long m1[2]; int m2; char m3; signed char m4:8; char m5; };
// union r14: 8/4 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0
struct r15 { unsigned _BitInt(24) m0:16; char :0; char m1:5; char m2:2; char m3; };
// struct r15: 8/4 m0@0 m1@32 m2@37 m3@40
struct r16 { signed char m0:4; _Bool m1[3]; short m2:7; unsigned _BitInt(24) m3; char m4; };
// struct r16: 16/4 m0@0 m1@8 m2@32 m3@64 m4@96
typedef union r11 t17[1];
// t17: 1/1
struct r18 { int m0:9; _Bool m1:1; signed char m2:1; signed char m3:3; long m4:5; _BitInt(7) m5:7; char m6; };
// struct r18: 16/4 m0@0 m1@32 m2@33 m3@34 m4@64 m5@96 m6@104
struct r19 { char m0:8; _Bool m1:1; char m2; char m3; } __attribute__((ms_struct));
// struct r19: 4/1 m0@0 m1@8 m2@16 m3@24
struct r20 { enum e13 m0:8; enum e13 m1:6; unsigned _BitInt(24) :9; char m2; };
// struct r20: 8/4 m0@0 m1@8 m2@32
typedef enum e13 t21 __attribute__((aligned(64)));
// t21: 4/64
struct r22 { char m0[__alignof__(union r11)]; __builtin_va_list m1; t10 m2; _Complex long double m3[3]; char m4; };
// struct r22: 128/64 m0@0 m1@32 m2@512 m3@576 m4@960
struct r23 { enum e5 m0:8; char m1; };
// struct r23: 8/4 m0@0 m1@32
enum e24 { e24a = 32767, e24b = 1 };
// enum e24: 4/4
_Pragma("pack(push, 2)") union r25 { _Alignas(64) struct r23 m0[1] __attribute__((aligned(64))); char m1; } __attribute__((packed)); _Pragma("pack(pop)")
// union r25: 64/64 m0@0 m1@0
struct r26 { float m0; char m1; unsigned char m2:6; long long m3:55; char m4; };
// struct r26: 24/8 m0@0 m1@32 m2@40 m3@64 m4@128
struct r27 { _Complex long double m0[2]; long m1:32; unsigned _BitInt(24) m2:9; long long m3:57; unsigned char m4:8; unsigned _BitInt(24) m5:1; char m6; };
// struct r27: 64/8 m0@0 m1@256 m2@288 m3@320 m4@384 m5@416 m6@448
struct r28 { int m0[2]; short m1; char m2[3]; char m3[1]; struct { struct r19 m4[3] __attribute__((aligned(2))); char m5:6; int :0; signed char m6:8; char m7; } __attribute__((packed)) __attribute__((aligned(64))); char m8; };
// struct r28: 192/64 m0@0 m1@64 m2@80 m3@104 m4@512 m5@608 m6@616 m7@624 m8@1024
_Pragma("pack(push, 8)") struct r29 { enum e5 m0[3]; _Complex double m1 __attribute__((aligned(1))); _Complex long double m2; char m3; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r29: 45/1 m0@0 m1@96 m2@224 m3@352
struct r30 { enum e13 m0; char m1[__alignof__(t0)]; _BitInt(7) m2; enum e13 m3 __attribute__((aligned(2))); struct { char m4:3; char m5; }; char m6; char m7; };
// struct r30: 16/4 m0@0 m1@32 m2@40 m3@64 m4@96 m5@104 m6@112 m7@120
typedef float t31 __attribute__((vector_size(8)));
// t31: 8/8
_Pragma("pack(push, 8)") struct r32 { unsigned short m0:5; long long m1 __attribute__((packed)); int m2[1]; char m3; char m4; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r32: 16/1 m0@0 m1@16 m2@80 m3@112 m4@120
_Pragma("pack(push, 2)") struct r33 { unsigned long m0:4; unsigned char m1:3; struct r18 m2; char m3; }; _Pragma("pack(pop)")
// struct r33: 24/2 m0@0 m1@32 m2@48 m3@176
struct r34 { char m0:5; enum e5 :5; unsigned _BitInt(24) :23; int m1:32; unsigned m2; char m3; };
// struct r34: 20/4 m0@0 m1@64 m2@96 m3@128
struct r35 { int m0 __attribute__((aligned(4))); char :0; enum e13 m1:3 __attribute__((packed)); unsigned :0; unsigned long long m2:8; _Bool m3:1; char m4; };
// struct r35: 24/8 m0@0 m1@32 m2@64 m3@128 m4@136
struct r36 { enum e13 m0:4; unsigned _BitInt(24) m1:24; int :16; _BitInt(7) m2:6; _Complex long double m3 __attribute__((packed)); unsigned short m4:4; char m5; };
// struct r36: 32/4 m0@0 m1@4 m2@64 m3@72 m4@208 m5@224
enum e37 { e37a = 0x7fffffffffffffff, e37b = -128 } __attribute__((packed));
// enum e37: 4/4
_Pragma("pack(push, 16)") struct r38 { char m0; }; _Pragma("pack(pop)")
// struct r38: 1/1 m0@0
struct r39 { char m0; };
// struct r39: 1/1 m0@0
typedef t21 t40 __attribute__((aligned(64)));
// t40: 4/64
struct r41 { char m0; };
// struct r41: 1/1 m0@0
enum e42 { e42a = -129, e42b = 255 };
// enum e42: 4/4
_Pragma("pack(push, 2)") union r43 { char m0; }; _Pragma("pack(pop)")
// union r43: 1/1 m0@0
_Pragma("pack(push, 2)") struct r44 { long long :9; char m0; unsigned m1[]; }; _Pragma("pack(pop)")
// struct r44: 10/2 m0@64 m1@80
struct r45 { _Complex double m0; signed char m1:8; unsigned m2:5; unsigned :0; unsigned m3:16; char m4; };
// struct r45: 32/8 m0@0 m1@128 m2@160 m3@192 m4@224
struct r46 { char m0:8; int :1; char m1; };
// struct r46: 12/4 m0@0 m1@64
struct r47 { void * m0; char m1; };
// struct r47: 8/4 m0@0 m1@32
enum e48 { e48a = 0, e48b = -128 };
// enum e48: 4/4
struct r49 { char m0[3]; int m1[3]; union { short m2:4; struct r41 m3; _Complex long long m4 __attribute__((packed)); double m5[1] __attribute__((aligned(16))); char m6[1]; char m7; }; char m8; };
// struct r49: 48/16 m0@0 m1@32 m2@128 m3@128 m4@128 m5@128 m6@128 m7@128 m8@256
typedef _Bool t50 __attribute__((aligned(64)));
// t50: 1/64
struct r51 { enum e24 :0; int m0; char m1:2; unsigned char m2:7; long m3; char m4; };
// struct r51: 16/4 m0@0 m1@32 m2@40 m3@64 m4@96
enum e52 { e52a = 0x80000000, e52b = -1 };
// enum e52: 4/4
union r53 { unsigned m0:13; unsigned short m1:1; char m2; };
// union r53: 4/1 m0@0 m1@0 m2@0
_Pragma("pack(push, 16)") struct r54 { unsigned _BitInt(24) :5; enum e42 m0:2; unsigned long m1:22; int m2:16; char m3; short m4:8; char m5; }; _Pragma("pack(pop)")
// struct r54: 16/4 m0@5 m1@7 m2@32 m3@64 m4@80 m5@96
union r55 { unsigned _BitInt(24) :24; unsigned long long m0:6; unsigned char :0; int m1:8 __attribute__((packed)); char m2; };
// union r55: 8/1 m0@0 m1@0 m2@0
typedef long t56 __attribute__((aligned(64)));
// t56: 4/64
union r57 { char m0[__alignof__(struct r45)]; enum e42 m1; union r43 m2 __attribute__((packed)); long long m3[3] __attribute__((aligned(32))); char m4; };
// union r57: 32/32 m0@0 m1@0 m2@0 m3@0 m4@0
typedef char t58 __attribute__((vector_size(16)));
// t58: 16/16
_Pragma("pack(push, 8)") struct r59 { struct r51 m0[2]; enum e42 m1 __attribute__((packed)); void * m2; t50 m3; char m4; } __attribute__((gcc_struct)); _Pragma("pack(pop)")
// struct r59: 128/64 m0@0 m1@256 m2@288 m3@512 m4@520
typedef _BitInt(7) t60 __attribute__((aligned(64)));
// t60: 1/64
struct r61 { struct r45 m0; char m1; };
// struct r61: 40/8 m0@0 m1@256
enum e62 { e62a = -129, e62b = 127 } __attribute__((packed));
// enum e62: 4/4
_Pragma("pack(push, 2)") struct r63 { _Bool m0:1; char :5; char m1:8; enum e48 m2:8; _Bool m3:1; unsigned long long m4:32; char m5; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r63: 16/1 m0@0 m1@8 m2@16 m3@48 m4@56 m5@120
typedef _Bool t64 __attribute__((aligned(64)));
// t64: 1/64
struct r65 { _BitInt(7) m0 __attribute__((packed)); char m1; };
// struct r65: 2/1 m0@0 m1@8
struct r66 { union r53 m0; char m1; };
// struct r66: 5/1 m0@0 m1@32
union r67 { char m0; unsigned long m1:8; unsigned long long :0; char m2; };
// union r67: 8/1 m0@0 m1@0 m2@0
_Pragma("pack(push, 8)") struct r68 { unsigned long m0; struct r65 m1 __attribute__((aligned(8))); unsigned _BitInt(24) m2; char m3[3]; union r55 m4; char m5; }; _Pragma("pack(pop)")
// struct r68: 32/8 m0@0 m1@64 m2@96 m3@128 m4@152 m5@216
union r69 { char m0; };
// union r69: 1/1 m0@0
