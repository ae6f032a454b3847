/* Written by the `record` example, with the answers of `arm-none-eabi-gcc -march=armv7e-m -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16`. */
typedef float t0 __attribute__((aligned(8)));
// t0: 4/8
_Pragma("pack(push, 1)") struct r1 { double m0 __attribute__((aligned(8))); char m1[3]; unsigned long long m2; }; _Pragma("pack(pop)")
// struct r1: 19/1 m0@0 m1@64 m2@88
_Pragma("pack(push, 4)") struct r2 { short m0:10; int :0 __attribute__((aligned(64))); unsigned long long m1:9; char m2:8; char :8; unsigned m3:3; char m4; } __attribute__((ms_struct)); _Pragma("pack(pop)")
// struct r2: 128/64 m0@0 m1@512 m2@521 m3@537 m4@544
typedef int t3 __attribute__((vector_size(64)));
// t3: 64/8
struct r4 { unsigned char m0:4; _Bool m1; t0 m2; unsigned short m3[3]; int m4:9; struct r2 m5 __attribute__((packed)); };
// struct r4: 152/8 m0@0 m1@8 m2@64 m3@96 m4@144 m5@160
struct r5 { char m0:5; union { char m1; }; unsigned m2:8; };
// struct r5: 4/4 m0@0 m1@8 m2@16
enum e6 { e6a = 32768, e6b = 127 } __attribute__((packed));
// enum e6: 2/2
struct r7 { unsigned long long m0:4; char :0; unsigned m1; enum e6 m2:6; char m3; };
// struct r7: 16/8 m0@0 m1@32 m2@64 m3@72
enum e8 { e8a = 128, e8b = -1 } __attribute__((packed));
// enum e8: 2/2
struct r9 { unsigned long long m0:9; enum e8 :8 __attribute__((packed)); char m1:2; unsigned long m2:24; signed char :0; };
// struct r9: 8/8 m0@0 m1@17 m2@32
enum e10 { e10a = 65535, e10b = 128 } __attribute__((packed));
// enum e10: 2/2
struct r11 { char m0[2]; long long m1; _Complex float m2; short m3 __attribute__((aligned(2))); };
// struct r11: 32/8 m0@0 m1@64 m2@128 m3@192
struct r12 { } __attribute__((aligned(64)));
// struct r12: 0/64
struct r13 { char :0; int m0:32; char m1; };
// struct r13: 8/4 m0@0 m1@32
typedef unsigned long long t14 __attribute__((aligned(4)));
// t14: 8/4
_Pragma("pack(push, 1)") struct r15 { unsigned long long m0; t3 m1; _Alignas(64) _Complex long double m2; char m3; unsigned m4[0]; }; _Pragma("pack(pop)")
// struct r15: 89/1 m0@0 m1@64 m2@576 m3@704 m4@712
struct r16 { char m0:1; long long m1:31; };
// struct r16: 8/8 m0@0 m1@1
typedef short t17 __attribute__((aligned(2)));
// t17: 2/2
struct r18 { unsigned long long m0; struct r1 m1 __attribute__((aligned(4))); t3 m2[0] __attribute__((packed)); struct r16 m3 __attribute__((aligned(16))); enum e6 m4; };
// struct r18: 48/16 m0@0 m1@64 m2@216 m3@256 m4@320
struct r19 { enum e6 m0:1; enum e6 :0; };
// struct r19: 2/2 m0@0
struct r20 { };
// struct r20: 0/1
struct r21 { unsigned long long :0; _Complex float m0; long m1:32; _Bool m2:1; };
// struct r21: 16/8 m0@0 m1@64 m2@96
struct r22 { struct r15 m0 __attribute__((aligned(4))); unsigned short m1; } __attribute__((aligned(8)));
// struct r22: 96/8 m0@0 m1@720
_Pragma("pack(push, 8)") struct r23 { t17 m0:9 __attribute__((aligned(1))); signed char m1:8; char m2:8; short m3:14; t3 m4; char m5; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r23: 70/2 m0@0 m1@9 m2@17 m3@25 m4@40 m5@552
struct r24 { _Complex float m0[3] __attribute__((packed)); t3 m1; _Complex double m2; struct r13 m3; _Bool m4 __attribute__((packed)); unsigned long long m5; };
// struct r24: 128/8 m0@0 m1@192 m2@704 m3@832 m4@896 m5@960
struct r25 { t14 m0; t14 m1; };
// struct r25: 16/4 m0@0 m1@64
_Pragma("pack(push, 16)") struct r26 { short m0:3; enum e6 m1[3]; short m2:7; char m3; }; _Pragma("pack(pop)")
// struct r26: 10/2 m0@0 m1@16 m2@64 m3@72
struct r27 { unsigned char m0:4; short m1; short m2; enum e6 m3; signed char m4:8; struct r15 m5; int m6[]; };
// struct r27: 100/4 m0@0 m1@16 m2@32 m3@48 m4@64 m5@72 m6@800
struct r28 { struct r13 m0; char m1:8; unsigned short :0 __attribute__((packed)); unsigned short m2:9; char m3; };
// struct r28: 16/4 m0@0 m1@64 m2@80 m3@96
typedef long long t29 __attribute__((aligned(64)));
// t29: 8/64
_Pragma("pack(push, 4)") union r30 { struct { } __attribute__((ms_struct)); union { unsigned char m0:6 __attribute__((aligned(1))); _Bool m1:1; unsigned short m2; struct r18 m3; char m4:8; char :8; } __attribute__((aligned(64))); char m5; char m6; }; _Pragma("pack(pop)")
// union r30: 64/4 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0 m6@0
struct r31 { char m0; } __attribute__((packed));
// struct r31: 1/1 m0@0
_Pragma("pack(push, 4)") struct r32 { struct r21 m0; t17 m1; short m2; __builtin_va_list m3; struct r31 m4[3]; struct r26 m5[2]; }; _Pragma("pack(pop)")
// struct r32: 48/4 m0@0 m1@128 m2@144 m3@160 m4@192 m5@224
enum e33 { e33a = 0xffffffff, e33b = 1 };
// enum e33: 4/4
struct r34 { union { struct r24 m0; t17 m1:2; char m2:2; unsigned long long m3; unsigned long long m4:64; char m5; }; _Complex long double m6[0]; };
// struct r34: 128/8 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0 m6@1024
_Pragma("pack(push, 1)") struct r35 { int m0:11; enum e10 m1:2; long :16; }; _Pragma("pack(pop)")
// struct r35: 4/1 m0@0 m1@11
enum e36 { e36a = 256, e36b = 127 } __attribute__((packed));
// enum e36: 2/2
_Pragma("pack(push, 8)") struct r37 { unsigned char m0:1; char m1:1; unsigned char m2; char m3[3]; double m4; signed char m5; }; _Pragma("pack(pop)")
// struct r37: 24/8 m0@0 m1@1 m2@8 m3@16 m4@64 m5@128
_Pragma("pack(push, 1)") struct r38 { struct r25 m0[2]; } __attribute__((aligned(4))) __attribute__((ms_struct)); _Pragma("pack(pop)")
// struct r38: 32/4 m0@0
typedef enum e8 t39 __attribute__((aligned(32)));
// t39: 2/32
union r40 { signed char m0:8 __attribute__((aligned(4))); char m1; };
// union r40: 4/4 m0@0 m1@0
struct r41 { long double m0; short m1[2] __attribute__((aligned(4))); t14 m2; char m3[3]; _Complex int m4[3]; _Complex int m5; };
// struct r41: 56/8 m0@0 m1@64 m2@96 m3@160 m4@192 m5@384
struct r42 { t17 m0:16; };
// struct r42: 2/2 m0@0
typedef t0 t43 __attribute__((aligned(8)));
// t43: 4/8
struct r44 { _Bool m0:1; union { }; char m1; };
// struct r44: 2/1 m0@0 m1@8
union r45 { t29 m0; char m1 __attribute__((aligned(32))); t39 m2; unsigned short m3; short m4 __attribute__((aligned(4))); char m5; };
// union r45: 64/64 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0
enum e46 { e46a = 1, e46b = -129 } __attribute__((packed));
// enum e46: 2/2
struct r47 { char m0; };
// struct r47: 1/1 m0@0
typedef t39 t48 __attribute__((aligned(8)));
// t48: 2/8
struct r49 { t39 m0; t17 m1; char m2; signed char m3 __attribute__((aligned(16))); struct r31 m4; };
// struct r49: 32/32 m0@0 m1@16 m2@32 m3@128 m4@136
struct r50 { enum e46 m0 __attribute__((aligned(8))); _Complex long long m1; unsigned long long m2[0] __attribute__((aligned(4))); _Complex double m3; char m4; };
// struct r50: 48/8 m0@0 m1@64 m2@192 m3@192 m4@320
_Pragma("pack(push, 4)") struct r51 { char m0; }; _Pragma("pack(pop)")
// struct r51: 1/1 m0@0
typedef float t52 __attribute__((vector_size(4)));
// t52: 4/4
struct r53 { signed char m0:5; unsigned long m1:8; } __attribute__((aligned(2)));
// struct r53: 4/4 m0@0 m1@5
struct r54 { signed char m0:5 __attribute__((aligned(2))); unsigned short m1:13 __attribute__((packed)); t48 m2:4; short m3:11; struct r44 m4[0]; };
// struct r54: 16/8 m0@0 m1@5 m2@64 m3@68 m4@80
typedef _Complex float t55 __attribute__((aligned(32)));
// t55: 8/32
union r56 { char m0; int m1; enum e10 m2; enum e33 m3:6; char m4:6 __attribute__((aligned(2))); };
// union r56: 4/4 m0@0 m1@0 m2@0 m3@0 m4@0
typedef __builtin_va_list t57[3];
// t57: 12/4
struct r58 { short m0:16 __attribute__((packed)); unsigned long long m1:10 __attribute__((packed)); long long m2; long m3:1; long m4:9; };
// struct r58: 24/8 m0@0 m1@16 m2@64 m3@128 m4@129
typedef long t59 __attribute__((aligned(4)));
// t59: 4/4
struct r60 { t39 m0; t17 m1 __attribute__((packed)); char m2; char m3; float m4; };
// struct r60: 32/32 m0@0 m1@16 m2@32 m3@40 m4@64
struct r61 { union r56 m0; };
// struct r61: 4/4 m0@0
typedef unsigned t62 __attribute__((aligned(16)));
// t62: 4/16
struct r63 { char m0[__alignof__(unsigned long long)]; } __attribute__((packed));
// struct r63: 8/1 m0@0
typedef long long t64 __attribute__((aligned(4)));
// t64: 8/4
_Pragma("pack(push, 1)") struct r65 { enum e36 m0; t52 m1; unsigned short m2; char m3; } __attribute__((ms_struct)); _Pragma("pack(pop)")
// struct r65: 9/1 m0@0 m1@16 m2@48 m3@64
_Pragma("pack(push, 4)") struct r66 { struct r65 m0 __attribute__((aligned(16))); union { char m1; } __attribute__((gcc_struct)); union r56 m2[2]; long double m3; } __attribute__((aligned(4))); _Pragma("pack(pop)")
// struct r66: 28/4 m0@0 m1@72 m2@96 m3@160
struct r67 { char m0 __attribute__((packed)); };
// struct r67: 1/1 m0@0
struct r68 { enum e36 m0 __attribute__((aligned(1))); _Bool m1[3]; int m2:15 __attribute__((aligned(2))); char m3; unsigned short m4:7; short m5:2; char m6; } __attribute__((packed));
// struct r68: 12/2 m0@0 m1@16 m2@48 m3@64 m4@72 m5@79 m6@88
struct r69 { struct r61 m0; signed char m1:3 __attribute__((aligned(32))); unsigned m2:25; void * m3; t62 m4; struct r54 m5; };
// struct r69: 96/32 m0@0 m1@256 m2@259 m3@288 m4@384 m5@448
