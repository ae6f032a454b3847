/* Written by the `record` example, with the answers of `x86_64-linux-gnu-gcc`. */
enum e0 { e0a = -1, e0b = 0 };
// enum e0: 4/4
struct r1 { char m0:4; char m1; };
// struct r1: 2/1 m0@0 m1@8
_Pragma("pack(push, 8)") struct r2 { struct r1 m0; long double m1 __attribute__((aligned(8))); char m2:2; long long m3:6; char m4:5; long m5; }; _Pragma("pack(pop)")
// struct r2: 40/8 m0@0 m1@64 m2@192 m3@194 m4@200 m5@256
typedef __int128 volatile t3 __attribute__((aligned(4)));
// t3: 16/4
_Pragma("pack(push, 1)") struct r4 { }; _Pragma("pack(pop)")
// struct r4: 0/1
struct r5 { struct r1 m0[2]; };
// struct r5: 4/1 m0@0
typedef _Atomic(struct r1) t6;
// t6: 2/2
_Pragma("pack(push, 8)") struct r7 { unsigned long m0:10 __attribute__((packed)); }; _Pragma("pack(pop)")
// struct r7: 8/8 m0@0
struct r8 { unsigned m0:1 __attribute__((packed)); __int128 m1:2; char m2; };
// struct r8: 16/16 m0@0 m1@1 m2@8
struct r9 { struct r7 m0[1]; __builtin_va_list m1; _Complex int m2; struct { long m3:42; short m4:1 __attribute__((packed)); unsigned long m5:9; long long :0; t3 m6; }; };
// struct r9: 64/8 m0@0 m1@64 m2@256 m3@320 m4@362 m5@363 m6@384
enum e10 { e10a = -129, e10b = 127 };
// enum e10: 4/4
struct r11 { char :7; long m0:32; unsigned m1; char m2; float m3; unsigned char m4:2; } __attribute__((aligned(8)));
// struct r11: 24/8 m0@7 m1@64 m2@96 m3@128 m4@160
struct r12 { unsigned __int128 m0:109; signed char m1:8 __attribute__((packed)); enum e0 m2:5; };
// struct r12: 16/16 m0@0 m1@109 m2@117
struct r13 { struct r4 m0[3]; unsigned m1; _Complex long long m2; t3 m3; };
// struct r13: 40/8 m0@0 m1@0 m2@64 m3@192
struct r14 { struct { struct r8 m0; char m1; struct r1 m2; _Float128 m3[3]; struct r9 m4; _Complex double m5; } __attribute__((aligned(64))) __attribute__((ms_struct)); void * m6 __attribute__((aligned(32))); unsigned __int128 m7; __builtin_va_list m8; long double m9; struct r5 m10; };
// struct r14: 320/64 m0@0 m1@128 m2@136 m3@256 m4@640 m5@1152 m6@1536 m7@1664 m8@1792 m9@2048 m10@2176
typedef signed char t15 __attribute__((aligned(4)));
// t15: 1/4
union r16 { long m0; struct { signed char m1:5; t6 m2; } __attribute__((aligned(2))); long long m3; char m4[__alignof__(long double)]; enum e0 m5; };
// union r16: 16/8 m0@0 m1@0 m2@16 m3@0 m4@0 m5@0
union r17 { char m0 __attribute__((aligned(8))); long long m1:6; } __attribute__((packed));
// union r17: 8/8 m0@0 m1@0
struct r18 { enum e10 m0[1] __attribute__((aligned(16))); };
// struct r18: 16/16 m0@0
struct r19 { _Complex long long m0[3]; char m1[__alignof__(t15)]; };
// struct r19: 56/8 m0@0 m1@384
struct r20 { char m0; signed char :6 __attribute__((aligned(8))); } __attribute__((aligned(32))) __attribute__((gcc_struct));
// struct r20: 32/32 m0@0
enum e21 { e21a = 0x100000000, e21b = -129 } __attribute__((packed));
// enum e21: 8/8
struct r22 { _Complex double m0[2]; _Complex int m1; struct r7 m2; int m3 __attribute__((packed)); };
// struct r22: 56/8 m0@0 m1@256 m2@320 m3@384
_Pragma("pack(push, 2)") union r23 { unsigned long m0; char m1; }; _Pragma("pack(pop)")
// union r23: 8/2 m0@0 m1@0
struct r24 { char m0:8 __attribute__((aligned(4))); unsigned long m1; signed char m2 __attribute__((packed)); short m3[3]; };
// struct r24: 24/8 m0@0 m1@64 m2@128 m3@144
_Pragma("pack(push, 2)") struct r25 { t15 m0:4; char m1; }; _Pragma("pack(pop)")
// struct r25: 2/2 m0@0 m1@8
_Pragma("pack(push, 4)") union r26 { enum e0 m0:1; _Complex double m1; }; _Pragma("pack(pop)")
// union r26: 16/4 m0@0 m1@0
typedef unsigned long t27 __attribute__((aligned(4)));
// t27: 8/4
struct r28 { long long m0:31; unsigned long long m1:44; _Float128 m2; unsigned short m3:16 __attribute__((packed)); signed char m4:1 __attribute__((packed)); t15 m5:3; };
// struct r28: 48/16 m0@0 m1@64 m2@128 m3@256 m4@272 m5@288
enum e29 { e29a = 32768, e29b = 128 } __attribute__((packed));
// enum e29: 2/2
struct r30 { long long :0 __attribute__((packed)) __attribute__((aligned(1))); unsigned m0:14 __attribute__((packed)); long long m1:3; short m2:9; char m3; };
// struct r30: 8/8 m0@0 m1@14 m2@17 m3@32
struct r31 { };
// struct r31: 0/1
enum e32 { e32a = 0, e32b = 1 } __attribute__((packed));
// enum e32: 1/1
_Pragma("pack(push, 2)") struct r33 { unsigned __int128 m0; _Complex float m1; char m2; }; _Pragma("pack(pop)")
// struct r33: 26/2 m0@0 m1@128 m2@192
struct r34 { enum e10 m0 __attribute__((aligned(64))); enum e21 m1[1]; union r23 m2[3]; char m3; t6 m4; };
// struct r34: 64/64 m0@0 m1@64 m2@128 m3@320 m4@336
_Pragma("pack(push, 1)") struct r35 { double m0[2]; _Bool m1:1; char :2 __attribute__((aligned(16))); t3 m2:1; int m3:7; long m4:4; char m5; } __attribute__((gcc_struct)); _Pragma("pack(pop)")
// struct r35: 20/1 m0@0 m1@128 m2@138 m3@139 m4@146 m5@152
struct r36 { unsigned long long m0:33; unsigned char m1:5; int :0; unsigned long long m2:64 __attribute__((aligned(8))); long m3:37; union { unsigned long :0; struct r22 m4; long long m5:8; char m6; }; };
// struct r36: 80/8 m0@0 m1@33 m2@64 m3@128 m4@192 m5@192 m6@192
struct r37 { struct r31 m0; short m1[2]; struct r22 m2[3]; unsigned long long :0; _Bool m3:1; t3 m4; } __attribute__((packed));
// struct r37: 193/1 m0@0 m1@0 m2@32 m3@1408 m4@1416
typedef enum e32 t38 __attribute__((aligned(1)));
// t38: 1/1
struct r39 { long m0 __attribute__((packed)); _Complex int m1[2]; unsigned short m2; char m3; };
// struct r39: 28/4 m0@0 m1@64 m2@192 m3@208
struct r40 { unsigned long long m0:3; _Complex long long m1[1]; __int128 :123; _Bool m2[]; };
// struct r40: 48/8 m0@0 m1@64 m2@384
typedef char t41 __attribute__((aligned(2)));
// t41: 1/2
struct r42 { struct r33 m0[3] __attribute__((aligned(8))); char m1[2]; char m2; };
// struct r42: 88/8 m0@0 m1@624 m2@640
typedef struct r37 t43 __attribute__((aligned(1)));
// t43: 193/1
union r44 { short m0:5; enum e29 m1; t38 m2[3]; };
// union r44: 4/2 m0@0 m1@0 m2@0
typedef struct r35 t45 __attribute__((aligned(8)));
// t45: 20/8
union r46 { short m0:16; unsigned long m1:1 __attribute__((aligned(4))); char m2; };
// union r46: 8/8 m0@0 m1@0 m2@0
typedef char t47 __attribute__((aligned(16)));
// t47: 1/16
union r48 { double m0; } __attribute__((packed));
// union r48: 8/1 m0@0
struct r49 { struct r33 m0; char m1; } __attribute__((packed));
// struct r49: 27/1 m0@0 m1@208
typedef enum e29 t50 __attribute__((aligned(2)));
// t50: 2/2
struct r51 { char m0; float m1 __attribute__((packed)); struct r36 m2; struct r35 m3; };
// struct r51: 112/8 m0@0 m1@8 m2@64 m3@704
struct r52 { short m0:9; t38 :1; __int128 m1; };
// struct r52: 32/16 m0@0 m1@128
struct r53 { long long :64 __attribute__((aligned(32))); __int128 :17 __attribute__((aligned(8))); signed char m0:4 __attribute__((aligned(8))); char m1; };
// struct r53: 24/8 m0@128 m1@136
typedef char t54 __attribute__((aligned(2)));
// t54: 1/2
struct r55 { unsigned long long :1; t27 m0:8; char :7; __int128 m1:6 __attribute__((aligned(16))); };
// struct r55: 32/16 m0@1 m1@128
typedef __int128 t56 __attribute__((aligned(16)));
// t56: 16/16
_Pragma("pack(push, 16)") struct r57 { t47 m0; enum e21 m1; char m2; }; _Pragma("pack(pop)")
// struct r57: 32/16 m0@0 m1@64 m2@128
struct r58 { enum e29 m0 __attribute__((packed)) __attribute__((aligned(8))); struct r52 m1; _Complex double m2; } __attribute__((ms_struct));
// struct r58: 64/16 m0@0 m1@128 m2@384
_Pragma("pack(push, 16)") struct r59 { struct r57 m0; union { unsigned __int128 m1:128; unsigned long m2:6; t54 m3:8; long long m4:29; }; char m5[__alignof__(struct r49)]; struct r55 m6; } __attribute__((ms_struct)); _Pragma("pack(pop)")
// struct r59: 96/16 m0@0 m1@256 m2@256 m3@256 m4@256 m5@384 m6@512
typedef short t60 __attribute__((vector_size(32)));
// t60: 32/32
union r61 { char m0 __attribute__((packed)) __attribute__((aligned(8))); char m1; } __attribute__((packed));
// union r61: 8/8 m0@0 m1@0
union r62 { char :8; _Bool :0 __attribute__((packed)); short :6; unsigned __int128 m0 __attribute__((packed)); unsigned long long m1:1; } __attribute__((aligned(2))) __attribute__((ms_struct));
// union r62: 16/8 m0@0 m1@0
_Pragma("pack(push, 1)") struct r63 { }; _Pragma("pack(pop)")
// struct r63: 0/1
union r64 { struct r58 m0; __int128 m1; } __attribute__((packed)) __attribute__((aligned(8)));
// union r64: 64/8 m0@0 m1@0
typedef _Complex long long t65[2];
// t65: 32/8
struct r66 { int m0:1; struct r49 m1; t56 m2:8; unsigned short m3[]; };
// struct r66: 32/16 m0@0 m1@8 m2@224 m3@240
struct r67 { } __attribute__((packed));
// struct r67: 0/1
enum e68 { e68a = -0x80000001LL, e68b = 127 } __attribute__((aligned(1)));
// enum e68: 8/8
_Pragma("pack(push, 16)") struct r69 { }; _Pragma("pack(pop)")
// struct r69: 0/1
