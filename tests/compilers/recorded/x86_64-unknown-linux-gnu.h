/* Written by the `record` example, with the answers of `x86_64-linux-gnu-gcc`. */
enum e0 { e0a = -1, e0b = 0 };
// enum e0: 4/4
struct r1 { char m0:4; char m1; };
// struct r1: 2/1 m0@0 m1@8
_Pragma("pack(push, 8)") struct r2 { struct r1 m0; long double m1 __attribute__((aligned(8))); char m2:2; long long m3:6; char m4:5; long m5; }; _Pragma("pack(pop)")
// struct r2: 40/8 m0@0 m1@64 m2@192 m3@194 m4@200 m5@256
typedef __int128 t3 __attribute__((aligned(8)));
// t3: 16/8
_Pragma("pack(push, 8)") union r4 { unsigned __int128 :2; t3 m0:98; unsigned char m1:1; __int128 m2:14; long m3:51; unsigned long long m4:8; }; _Pragma("pack(pop)")
// union r4: 16/8 m0@0 m1@0 m2@0 m3@0 m4@0
struct r5 { struct { long long m0; _Alignas(64) char m1; _Complex float m2; union r4 m3; struct r2 m4 __attribute__((aligned(4))); }; struct r2 m5; enum e0 m6; short m7; long m8; struct r2 m9[0]; } __attribute__((gcc_struct));
// struct r5: 256/64 m0@0 m1@512 m2@544 m3@640 m4@768 m5@1536 m6@1856 m7@1888 m8@1920 m9@1984
enum e6 { e6a = 1, e6b = 128 };
// enum e6: 4/4
struct r7 { short m0[2]; int m1 __attribute__((packed)); enum e0 m2; char m3; struct r1 m4; char m5; };
// struct r7: 16/4 m0@0 m1@32 m2@64 m3@96 m4@104 m5@120
union r8 { long long :0; union r4 m0; };
// union r8: 16/8 m0@0
_Pragma("pack(push, 1)") struct r9 { }; _Pragma("pack(pop)")
// struct r9: 0/1
union r10 { unsigned long long m0:5; t3 m1:77 __attribute__((aligned(32))); unsigned char m2:6; };
// union r10: 32/32 m0@0 m1@0 m2@0
struct r11 { struct r9 m0[2]; long long :0; t3 :0; } __attribute__((aligned(2)));
// struct r11: 0/2 m0@0
union r12 { unsigned __int128 m0:8; _Complex long double m1; long long m2:3; _Bool m3:1; _Bool m4:1; unsigned long long m5:30; };
// union r12: 32/16 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0
typedef unsigned long t13 __attribute__((aligned(4)));
// t13: 8/4
struct r14 { _Complex long double m0; __int128 m1:26; struct r2 m2; char m3[0]; _Bool m4:1; } __attribute__((gcc_struct));
// struct r14: 96/16 m0@0 m1@256 m2@320 m3@640 m4@640
enum e15 { e15a = 255, e15b = -129 };
// enum e15: 4/4
struct r16 { unsigned long m0; struct r11 m1; };
// struct r16: 8/8 m0@0 m1@64
typedef long long t17 __attribute__((aligned(8)));
// t17: 8/8
struct r18 { _Complex long double m0; short :2; } __attribute__((gcc_struct));
// struct r18: 48/16 m0@0
typedef struct r5 t19 __attribute__((aligned(1)));
// t19: 256/1
union r20 { void * m0; long m1[0]; struct { long long :0; short m2:16; }; } __attribute__((packed));
// union r20: 8/1 m0@0 m1@0 m2@0
struct r21 { union { }; union { char m0:5; _Float128 m1; unsigned char m2[3]; char m3; } __attribute__((aligned(32))); _Complex int m4; union r4 m5; char m6; };
// struct r21: 64/32 m0@0 m1@0 m2@0 m3@0 m4@256 m5@320 m6@448
_Pragma("pack(push, 16)") struct r22 { double m0; unsigned long m1; __builtin_va_list m2; int m3; unsigned long m4; }; _Pragma("pack(pop)")
// struct r22: 56/8 m0@0 m1@64 m2@128 m3@320 m4@384
_Pragma("pack(push, 2)") union r23 { _Bool m0:1; signed char :0 __attribute__((aligned(32))); t3 m1:16; float m2; __int128 m3:36 __attribute__((packed)); }; _Pragma("pack(pop)")
// union r23: 6/2 m0@0 m1@0 m2@0 m3@0
struct r24 { unsigned __int128 m0:47; unsigned __int128 m1:9; unsigned short m2:4; } __attribute__((gcc_struct));
// struct r24: 16/16 m0@0 m1@47 m2@56
typedef unsigned char t25 __attribute__((aligned(8)));
// t25: 1/8
struct r26 { t17 m0; char m1[__alignof__(struct r21)]; t17 m2; char m3:5; long long m4:15; } __attribute__((gcc_struct));
// struct r26: 56/8 m0@0 m1@64 m2@320 m3@384 m4@389
_Pragma("pack(push, 8)") struct r27 { char m0; struct { unsigned short m1; char m2; struct r16 m3; long long m4; t3 m5; union r20 m6; } __attribute__((packed)) __attribute__((aligned(2))); struct r21 m7; char m8; }; _Pragma("pack(pop)")
// struct r27: 120/8 m0@0 m1@16 m2@32 m3@40 m4@104 m5@168 m6@296 m7@384 m8@896
typedef t3 t28 __attribute__((aligned(64)));
// t28: 16/64
_Pragma("pack(push, 8)") struct r29 { } __attribute__((aligned(64))); _Pragma("pack(pop)")
// struct r29: 0/64
struct r30 { unsigned __int128 m0 __attribute__((aligned(2))); unsigned short m1; _Bool m2[0]; signed char m3; char m4[_Alignof(enum e0)]; };
// struct r30: 32/16 m0@0 m1@128 m2@144 m3@144 m4@152
union r31 { unsigned m0:31; };
// union r31: 4/4 m0@0
struct r32 { char m0; } __attribute__((packed));
// struct r32: 1/1 m0@0
enum e33 { e33a = 0x7fffffffffffffff, e33b = 128 };
// enum e33: 8/8
struct r34 { char m0; enum e0 m1; int m2; unsigned long long m3; _Complex long double m4[3]; struct r18 m5; };
// struct r34: 176/16 m0@0 m1@32 m2@64 m3@128 m4@256 m5@1024
typedef enum e6 t35 __attribute__((aligned(8)));
// t35: 4/8
struct r36 { _Complex long double m0; __int128 m1:66; _Bool m2; long double m3[3]; unsigned m4:32; };
// struct r36: 112/16 m0@0 m1@256 m2@328 m3@384 m4@768
enum e37 { e37a = 65536, e37b = 128 };
// enum e37: 4/4
struct r38 { char m0:8; };
// struct r38: 1/1 m0@0
_Pragma("pack(push, 8)") struct r39 { t3 m0; _Alignas(64) unsigned char m1 __attribute__((aligned(1))); float m2; double m3; t25 m4:8; }; _Pragma("pack(pop)")
// struct r39: 40/8 m0@0 m1@128 m2@160 m3@192 m4@256
typedef __int128 t40[0];
// t40: 0/16
_Pragma("pack(push, 8)") struct r41 { void * m0; _Bool m1 __attribute__((packed)); struct { char m2; }; }; _Pragma("pack(pop)")
// struct r41: 16/8 m0@0 m1@64 m2@72
enum e42 { e42a = 65535, e42b = 127 };
// enum e42: 4/4
_Pragma("pack(push, 2)") struct r43 { char m0; }; _Pragma("pack(pop)")
// struct r43: 1/1 m0@0
typedef int t44 __attribute__((vector_size(16)));
// t44: 16/16
struct r45 { __int128 :61 __attribute__((aligned(2))); t17 :0; struct r41 m0; };
// struct r45: 24/8 m0@64
struct r46 { struct r38 m0; union r31 m1[0]; unsigned long long m2; double m3; };
// struct r46: 24/8 m0@0 m1@32 m2@64 m3@128
typedef __int128 t47 __attribute__((aligned(2)));
// t47: 16/2
_Pragma("pack(push, 16)") struct r48 { unsigned long m0:1 __attribute__((aligned(4))); signed char :0; unsigned char m1; char m2; } __attribute__((gcc_struct)); _Pragma("pack(pop)")
// struct r48: 8/8 m0@0 m1@8 m2@16
struct r49 { long double m0; unsigned short m1:3 __attribute__((packed)); unsigned long m2 __attribute__((packed)); long double m3; enum e33 m4 __attribute__((aligned(8))); long long m5:1; char m6; unsigned short m7[]; };
// struct r49: 64/16 m0@0 m1@128 m2@136 m3@256 m4@384 m5@448 m6@456 m7@464
struct r50 { signed char m0:2; } __attribute__((aligned(4)));
// struct r50: 4/4 m0@0
typedef short t51 __attribute__((aligned(8)));
// t51: 2/8
struct r52 { char m0:8; short :4; unsigned short m1:15; } __attribute__((aligned(4))) __attribute__((gcc_struct));
// struct r52: 4/4 m0@0 m1@16
typedef struct r43 t53 __attribute__((aligned(1)));
// t53: 1/1
_Pragma("pack(push, 4)") union r54 { signed char m0:8; char m1:5 __attribute__((aligned(4))); _Complex int m2; }; _Pragma("pack(pop)")
// union r54: 8/4 m0@0 m1@0 m2@0
typedef unsigned long long t55 __attribute__((aligned(4)));
// t55: 8/4
union r56 { t25 m0; char m1; };
// union r56: 8/8 m0@0 m1@0
_Pragma("pack(push, 16)") struct r57 { struct r48 m0; unsigned m1; unsigned long long m2[3] __attribute__((aligned(8))); t51 m3; enum e33 m4; __int128 m5; unsigned __int128 m6[]; }; _Pragma("pack(pop)")
// struct r57: 80/16 m0@0 m1@64 m2@128 m3@320 m4@384 m5@512 m6@640
struct r58 { };
// struct r58: 0/1
struct r59 { _Complex double m0 __attribute__((packed)); unsigned char m1; _Complex double m2[3] __attribute__((aligned(4))); struct r50 m3; void * m4[1] __attribute__((aligned(4))); };
// struct r59: 88/8 m0@0 m1@128 m2@192 m3@576 m4@640
enum e60 { e60a = -129, e60b = -129 };
// enum e60: 4/4
struct r61 { unsigned long m0; union r54 m1; unsigned long long m2; struct r50 m3; char m4[__alignof__(union r56)]; __int128 m5 __attribute__((aligned(32))); unsigned m6[]; };
// struct r61: 96/32 m0@0 m1@64 m2@128 m3@192 m4@224 m5@512 m6@640
struct r62 { char m0; } __attribute__((gcc_struct));
// struct r62: 1/1 m0@0
typedef unsigned t63 __attribute__((aligned(16)));
// t63: 4/16
_Pragma("pack(push, 1)") struct r64 { int m0:32; unsigned __int128 m1; unsigned long m2:31; char m3:3; char m4:8; t47 m5:62; }; _Pragma("pack(pop)")
// struct r64: 33/1 m0@0 m1@32 m2@160 m3@191 m4@194 m5@202
_Pragma("pack(push, 4)") union r65 { }; _Pragma("pack(pop)")
// union r65: 0/1
enum e66 { e66a = -129, e66b = -129 };
// enum e66: 4/4
struct r67 { unsigned __int128 m0:3; long m1:4; _Bool m2:1 __attribute__((aligned(8))); struct r48 m3[3]; };
// struct r67: 48/16 m0@0 m1@3 m2@64 m3@128
union r68 { _Complex int m0 __attribute__((packed)); } __attribute__((packed));
// union r68: 8/1 m0@0
struct r69 { unsigned long m0:5; t51 m1:2; unsigned :6; _Bool m2:1; t40 m3; char m4:2; };
// struct r69: 32/16 m0@0 m1@64 m2@72 m3@128 m4@128
typedef long long t70 __attribute__((aligned(8)));
// t70: 8/8
struct r71 { _Bool m0; _Complex long long m1; struct r69 m2 __attribute__((packed)); };
// struct r71: 56/8 m0@0 m1@64 m2@192
typedef __int128 t72 __attribute__((aligned(64)));
// t72: 16/64
struct r73 { char m0; void * m1 __attribute__((aligned(1))); _Complex long double m2 __attribute__((aligned(2))); long m3[3]; t40 m4[3]; t63 m5 __attribute__((packed)) __attribute__((aligned(4))); char m6; } __attribute__((packed));
// struct r73: 76/4 m0@0 m1@8 m2@80 m3@336 m4@528 m5@544 m6@576
