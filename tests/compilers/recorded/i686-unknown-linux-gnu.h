/* Written by the `record` example, with the answers of `i686-linux-gnu-gcc`. */
_Pragma("pack(push, 4)") struct r0 { unsigned long m0[2]; unsigned long m1:18; unsigned char m2:5 __attribute__((aligned(8))); long :8; struct { unsigned long m3 __attribute__((aligned(16))); }; char m4; }; _Pragma("pack(pop)")
// struct r0: 24/4 m0@0 m1@64 m2@96 m3@128 m4@160
typedef struct r0 t1 __attribute__((aligned(2)));
// t1: 24/2
struct r2 { char m0[1]; double m1; struct r0 m2[0]; char m3; };
// struct r2: 16/4 m0@0 m1@32 m2@96 m3@96
_Pragma("pack(push, 4)") union r3 { t1 m0; char m1[3] __attribute__((aligned(2))); t1 m2; unsigned m3; } __attribute__((gcc_struct)); _Pragma("pack(pop)")
// union r3: 24/4 m0@0 m1@0 m2@0 m3@0
enum e4 { e4a = 0x7fffffffffffffff, e4b = 255 } __attribute__((packed));
// enum e4: 8/4
struct r5 { struct r2 m0; long long m1; enum e4 m2; union r3 m3 __attribute__((packed)); unsigned char m4[]; } __attribute__((packed));
// struct r5: 56/1 m0@0 m1@128 m2@192 m3@256 m4@448
_Pragma("pack(push, 8)") struct r6 { char m0:3; signed char m1:8; int m2:9; } __attribute__((ms_struct)); _Pragma("pack(pop)")
// struct r6: 8/4 m0@0 m1@8 m2@32
struct r7 { long m0:7; char m1:6; unsigned char :4; long m2:8; char m3; };
// struct r7: 8/4 m0@0 m1@8 m2@20 m3@32
struct r8 { unsigned short :0 __attribute__((packed)); unsigned char m0; char m1:6; unsigned char :5; };
// struct r8: 3/1 m0@0 m1@8
typedef unsigned short t9 __attribute__((aligned(4)));
// t9: 2/4
union r10 { t9 :1; enum e4 :8; char m0; __builtin_va_list m1; char :0; char m2; } __attribute__((aligned(8)));
// union r10: 8/8 m0@0 m1@0 m2@0
_Pragma("pack(push, 4)") struct r11 { unsigned char m0:6; long m1:32 __attribute__((packed)); unsigned long long m2:14; unsigned short m3:13; unsigned long long m4:27; enum e4 m5:6; }; _Pragma("pack(pop)")
// struct r11: 16/4 m0@0 m1@6 m2@38 m3@52 m4@65 m5@92
union r12 { char m0[_Alignof(enum e4)]; signed char m1; unsigned short m2:16; int m3:11; struct r11 m4 __attribute__((aligned(4))); } __attribute__((aligned(8)));
// union r12: 16/8 m0@0 m1@0 m2@0 m3@0 m4@0
_Pragma("pack(push, 4)") struct r13 { long long m0:18; char m1:7; _Complex long double m2; char m3; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r13: 32/4 m0@0 m1@18 m2@32 m3@224
typedef char t14 __attribute__((aligned(8)));
// t14: 1/8
struct r15 { int :16; char m0; };
// struct r15: 3/1 m0@16
struct r16 { char :5; t9 m0:7; };
// struct r16: 8/4 m0@32
typedef unsigned long long t17 __attribute__((aligned(64)));
// t17: 8/64
struct r18 { signed char m0:8; t14 m1:4; int m2; struct r11 m3; } __attribute__((aligned(2)));
// struct r18: 32/8 m0@0 m1@64 m2@96 m3@128
union r19 { long :8; char m0:7; };
// union r19: 1/1 m0@0
struct r20 { t9 m0:8; unsigned char m1[0]; };
// struct r20: 4/4 m0@0 m1@8
union r21 { };
// union r21: 0/1
typedef t17 t22 __attribute__((aligned(4)));
// t22: 8/4
struct r23 { _Complex int m0; unsigned char m1; t17 m2; _Bool m3:1; };
// struct r23: 128/64 m0@0 m1@64 m2@512 m3@576
union r24 { unsigned m0:13; enum e4 :8; signed char m1:4; };
// union r24: 4/4 m0@0 m1@0
struct r25 { unsigned m0; int :24; long long m1:2 __attribute__((packed)); struct { unsigned long long m2 __attribute__((aligned(4))); }; } __attribute__((aligned(4)));
// struct r25: 16/4 m0@0 m1@56 m2@64
struct r26 { char m0; };
// struct r26: 1/1 m0@0
_Pragma("pack(push, 1)") struct r27 { _Bool m0:1; t9 m1; struct r13 m2; unsigned long m3:20; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r27: 38/1 m0@0 m1@8 m2@24 m3@280
typedef _Atomic(char) t28;
// t28: 1/1
struct r29 { char m0[_Alignof(_Complex long double)]; char m1:3; unsigned long m2[]; } __attribute__((gcc_struct));
// struct r29: 8/4 m0@0 m1@32 m2@64
typedef _Bool t30 __attribute__((aligned(64)));
// t30: 1/64
struct r31 { char m0; };
// struct r31: 1/1 m0@0
struct r32 { double m0; t9 m1:5; struct r16 m2; unsigned long long m3:3 __attribute__((packed)); unsigned char :0; struct r25 m4; char m5; };
// struct r32: 44/4 m0@0 m1@64 m2@96 m3@160 m4@192 m5@320
struct r33 { unsigned char m0[3]; short m1:13; long double m2[0]; t17 m3:62; long m4:32; };
// struct r33: 128/64 m0@0 m1@32 m2@64 m3@512 m4@576
struct r34 { char m0; };
// struct r34: 1/1 m0@0
enum e35 { e35a = 0xffffffff, e35b = -128 };
// enum e35: 8/4
union r36 { char m0; char m1; };
// union r36: 1/1 m0@0 m1@0
struct r37 { t17 m0:2 __attribute__((aligned(8))); struct r26 m1[2] __attribute__((aligned(8))); t9 m2:2; };
// struct r37: 64/64 m0@0 m1@64 m2@96
struct r38 { long m0:3; long m1:32 __attribute__((packed)); long m2:22; char m3; };
// struct r38: 12/4 m0@0 m1@3 m2@35 m3@64
typedef _Complex long double t39 __attribute__((aligned(8)));
// t39: 24/8
struct r40 { int m0:2; char m1; };
// struct r40: 4/4 m0@0 m1@8
typedef long long t41 __attribute__((aligned(32)));
// t41: 8/32
_Pragma("pack(push, 4)") struct r42 { }; _Pragma("pack(pop)")
// struct r42: 0/1
_Pragma("pack(push, 8)") union r43 { enum e35 m0:1; t9 m1:6; unsigned char m2:8 __attribute__((packed)); }; _Pragma("pack(pop)")
// union r43: 4/4 m0@0 m1@0 m2@0
_Pragma("pack(push, 2)") struct r44 { _Alignas(64) unsigned short m0; struct r37 m1; long long m2:51; }; _Pragma("pack(pop)")
// struct r44: 74/2 m0@0 m1@16 m2@528
_Pragma("pack(push, 8)") struct r45 { t30 m0:1; t14 m1; unsigned long long m2:5; t14 m3:4; enum e4 m4[2]; char m5; } __attribute__((ms_struct)); _Pragma("pack(pop)")
// struct r45: 56/8 m0@0 m1@64 m2@128 m3@192 m4@256 m5@384
_Pragma("pack(push, 8)") struct r46 { struct r44 m0; t14 m1; struct r38 m2[1] __attribute__((aligned(4))); char m3[2]; void * m4; char m5; char m6[]; }; _Pragma("pack(pop)")
// struct r46: 112/8 m0@0 m1@640 m2@672 m3@768 m4@800 m5@832 m6@840
typedef float t47 __attribute__((vector_size(32)));
// t47: 32/32
struct r48 { t47 m0; struct r37 m1[2]; };
// struct r48: 192/64 m0@0 m1@512
struct r49 { };
// struct r49: 0/1
union r50 { unsigned short :0; char m0; } __attribute__((aligned(32)));
// union r50: 32/32 m0@0
struct r51 { struct r48 m0; struct r42 m1; };
// struct r51: 192/64 m0@0 m1@1536
_Pragma("pack(push, 16)") union r52 { long double m0; short m1:4; t9 m2:16; char m3; }; _Pragma("pack(pop)")
// union r52: 12/4 m0@0 m1@0 m2@0 m3@0
struct r53 { char m0:8; unsigned long m1:7; union r52 m2; unsigned short m3:5; char m4; char m5:8; char m6; };
// struct r53: 20/4 m0@0 m1@8 m2@32 m3@128 m4@136 m5@144 m6@152
_Pragma("pack(push, 8)") struct r54 { char m0; char m1:2; char m2[2]; unsigned long long m3:1; long :30; char m4; }; _Pragma("pack(pop)")
// struct r54: 12/4 m0@0 m1@8 m2@16 m3@32 m4@64
struct r55 { t9 m0:13; };
// struct r55: 4/4 m0@0
struct r56 { struct { unsigned m0; _Complex int m1; struct r51 m2; char m3; } __attribute__((packed)); unsigned long long m4[3]; char m5; } __attribute__((aligned(16)));
// struct r56: 240/16 m0@0 m1@32 m2@96 m3@1632 m4@1664 m5@1856
typedef t28 t57 __attribute__((aligned(64)));
// t57: 1/64
struct r58 { signed char m0[3]; unsigned char m1; char m2; char m3; char m4; char m5; } __attribute__((aligned(64)));
// struct r58: 64/64 m0@0 m1@24 m2@32 m3@40 m4@48 m5@56
_Pragma("pack(push, 4)") struct r59 { }; _Pragma("pack(pop)")
// struct r59: 0/1
typedef short t60 __attribute__((aligned(4)));
// t60: 2/4
_Pragma("pack(push, 2)") struct r61 { t60 m0:6; unsigned short m1:2; unsigned short m2 __attribute__((aligned(32))); } __attribute__((ms_struct)); _Pragma("pack(pop)")
// struct r61: 4/2 m0@0 m1@6 m2@16
struct r62 { } __attribute__((packed));
// struct r62: 0/1
struct r63 { };
// struct r63: 0/1
