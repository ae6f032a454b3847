/* Written by the `record` example, with the answers of `avr-gcc`. */
struct r0 { unsigned long long m0; _Alignas(64) char m1; char m2[3]; char m3[__alignof__(_Complex long double)]; };
// struct r0: 128/64 m0@0 m1@512 m2@520 m3@544
typedef char t1 __attribute__((aligned(4)));
// t1: 1/4
struct r2 { int m0; long m1:4; unsigned char m2; _Bool m3:1; t1 m4; unsigned long m5[]; } __attribute__((packed));
// struct r2: 6/1 m0@0 m1@16 m2@24 m3@32 m4@40 m5@48
struct r3 { signed char :7 __attribute__((aligned(2))); t1 m0; struct r0 m1; struct r0 m2 __attribute__((packed)); void * m3[3]; struct r0 m4 __attribute__((aligned(2))); long long m5[]; } __attribute__((aligned(8)));
// struct r3: 512/64 m0@32 m1@512 m2@1536 m3@2560 m4@3072 m5@4096
typedef _Atomic(double) t4;
// t4: 4/1
struct r5 { unsigned long m0[2]; int :0; _Complex long double m1; struct r0 m2; unsigned short m3:16; char m4; } __attribute__((gcc_struct));
// struct r5: 256/64 m0@0 m1@64 m2@512 m3@1536 m4@1552
_Pragma("pack(push, 16)") struct r6 { unsigned char :0; t4 m0[1]; char m1; char m2; } __attribute__((packed)) __attribute__((aligned(8))); _Pragma("pack(pop)")
// struct r6: 8/8 m0@0 m1@32 m2@40
_Pragma("pack(push, 1)") struct r7 { unsigned :16 __attribute__((aligned(8))); unsigned char m0:6; char m1:5; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r7: 4/1 m0@16 m1@22
typedef short t8 __attribute__((aligned(8)));
// t8: 2/8
_Pragma("pack(push, 4)") struct r9 { _Complex int m0; struct { unsigned short :16 __attribute__((aligned(8))); char m1; }; }; _Pragma("pack(pop)")
// struct r9: 8/4 m0@0 m1@48
typedef t1 t10 __attribute__((aligned(8)));
// t10: 1/8
struct r11 { unsigned char m0:6; };
// struct r11: 1/1 m0@0
typedef char t12 __attribute__((aligned(8)));
// t12: 1/8
_Pragma("pack(push, 16)") struct r13 { }; _Pragma("pack(pop)")
// struct r13: 0/1
_Pragma("pack(push, 8)") struct r14 { long long :57; char m0; }; _Pragma("pack(pop)")
// struct r14: 9/1 m0@64
typedef short t15 __attribute__((aligned(16)));
// t15: 2/16
struct r16 { };
// struct r16: 0/1
struct r17 { char m0; };
// struct r17: 1/1 m0@0
typedef long long t18 __attribute__((aligned(4)));
// t18: 8/4
struct r19 { struct { long m0[3]; char m1[__alignof__(float)]; _Complex long double m2[3]; t8 m3 __attribute__((packed)) __attribute__((aligned(32))); } __attribute__((ms_struct)); char m4; } __attribute__((packed));
// struct r19: 97/1 m0@0 m1@96 m2@104 m3@512 m4@768
typedef struct r6 t20 __attribute__((aligned(4)));
// t20: 8/4
_Pragma("pack(push, 1)") struct r21 { unsigned long long m0; char m1[__alignof__(struct r14)]; } __attribute__((aligned(16))); _Pragma("pack(pop)")
// struct r21: 16/16 m0@0 m1@64
_Pragma("pack(push, 8)") struct r22 { _Bool :1; char m0[__alignof__(_Complex double)]; char m1[__alignof__(t15)]; t12 :8; struct r9 m2 __attribute__((aligned(8))); struct r6 m3; } __attribute__((aligned(64))); _Pragma("pack(pop)")
// struct r22: 64/64 m0@8 m1@16 m2@192 m3@256
struct r23 { struct r22 m0; struct r16 m1[2]; t15 m2; t15 m3; t8 m4 __attribute__((packed)); char m5; };
// struct r23: 128/64 m0@0 m1@512 m2@512 m3@640 m4@656 m5@672
_Pragma("pack(push, 1)") struct r24 { }; _Pragma("pack(pop)")
// struct r24: 0/1
struct r25 { signed char :0; _Bool m0:1; char m1; };
// struct r25: 2/1 m0@0 m1@8
struct r26 { short m0:16; _Bool :0; } __attribute__((packed));
// struct r26: 2/1 m0@0
typedef void * t27 __attribute__((aligned(2)));
// t27: 2/2
struct r28 { t12 m0; _Bool m1:1; int m2:4; struct r21 m3[2]; double m4; } __attribute__((aligned(1)));
// struct r28: 64/16 m0@0 m1@8 m2@9 m3@128 m4@384
typedef char t29 __attribute__((vector_size(16)));
// t29: 16/1
struct r30 { long long m0[1]; signed char m1[0] __attribute__((aligned(64))); char m2; long double m3[3]; long long m4; char m5; };
// struct r30: 128/64 m0@0 m1@512 m2@512 m3@520 m4@616 m5@680
union r31 { char m0:5; long double m1; t8 m2 __attribute__((aligned(2))); unsigned m3:5; struct { unsigned m4; long m5:32; short m6:1; char m7[__alignof__(struct r16)]; char m8:1; unsigned long long m9:9; } __attribute__((gcc_struct)); char m10; };
// union r31: 16/8 m0@0 m1@0 m2@0 m3@0 m4@0 m5@16 m6@48 m7@56 m8@64 m9@65 m10@0
typedef char t32[0];
// t32: 0/1
struct r33 { long m0; unsigned long long :0 __attribute__((packed)); char m1; char m2; };
// struct r33: 6/1 m0@0 m1@32 m2@40
struct r34 { t8 m0 __attribute__((packed)); char m1; };
// struct r34: 3/1 m0@0 m1@16
enum e35 { e35a = 0x7fffffff, e35b = 127 } __attribute__((packed));
// enum e35: 4/1
struct r36 { char m0; };
// struct r36: 1/1 m0@0
typedef unsigned long long t37 __attribute__((aligned(1)));
// t37: 8/1
_Pragma("pack(push, 8)") union r38 { struct r23 m0; t27 m1 __attribute__((packed)); }; _Pragma("pack(pop)")
// union r38: 128/8 m0@0 m1@0
typedef unsigned t39 __attribute__((aligned(2)));
// t39: 2/2
struct r40 { char m0; } __attribute__((packed));
// struct r40: 1/1 m0@0
struct r41 { unsigned long long :0; unsigned long long m0:57; unsigned long :0; unsigned long long m1; unsigned long long m2:8; char m3; };
// struct r41: 18/1 m0@0 m1@64 m2@128 m3@136
typedef _Complex float t42 __attribute__((aligned(1)));
// t42: 8/1
struct r43 { t37 m0:4; unsigned char m1:8; char m2:2; short m3:11; char m4; };
// struct r43: 5/1 m0@0 m1@4 m2@12 m3@14 m4@32
typedef _Complex double t44[1];
// t44: 8/1
union r45 { struct { t12 m0; long long m1:59; short m2:2; char m3:6; unsigned short m4:9; t12 m5:1; }; signed char m6:1 __attribute__((packed)); };
// union r45: 16/8 m0@0 m1@8 m2@67 m3@69 m4@75 m5@84 m6@0
_Pragma("pack(push, 8)") struct r46 { unsigned m0:15; }; _Pragma("pack(pop)")
// struct r46: 2/1 m0@0
struct r47 { unsigned long long m0:64; void * m1[3]; char m2; _Complex double m3; _Bool m4:1; unsigned m5:9; };
// struct r47: 25/1 m0@0 m1@64 m2@112 m3@120 m4@184 m5@185
_Pragma("pack(push, 2)") struct r48 { t18 m0:52; unsigned m1; char m2[1] __attribute__((packed)); unsigned char m3:5 __attribute__((aligned(64))); }; _Pragma("pack(pop)")
// struct r48: 12/2 m0@0 m1@56 m2@72 m3@80
typedef double t49 __attribute__((aligned(4)));
// t49: 4/4
struct r50 { t20 m0; union r38 m1; char m2; t49 m3; unsigned short m4; _Bool m5[]; };
// struct r50: 152/8 m0@0 m1@64 m2@1088 m3@1120 m4@1152 m5@1168
typedef signed char t51 __attribute__((aligned(64)));
// t51: 1/64
struct r52 { long m0:2; } __attribute__((packed));
// struct r52: 1/1 m0@0
_Pragma("pack(push, 4)") union r53 { t42 m0; unsigned char m1:7; struct r36 m2 __attribute__((packed)); }; _Pragma("pack(pop)")
// union r53: 8/1 m0@0 m1@0 m2@0
typedef _Atomic float t54;
// t54: 4/1
struct r55 { long long m0:16; unsigned short m1:2; char m2; } __attribute__((packed));
// struct r55: 4/1 m0@0 m1@16 m2@24
struct r56 { unsigned m0[0]; struct r40 m1; _Bool m2; unsigned m3; int m4[2]; } __attribute__((ms_struct));
// struct r56: 8/1 m0@0 m1@0 m2@8 m3@16 m4@32
struct r57 { struct r55 m0[1]; t39 m1:14 __attribute__((packed)); unsigned short :0; char m2[__alignof__(unsigned)]; } __attribute__((packed));
// struct r57: 7/1 m0@0 m1@32 m2@48
struct r58 { t27 m0; unsigned short m1; union r53 m2; unsigned m3:1; unsigned short m4:16; };
// struct r58: 16/2 m0@0 m1@16 m2@32 m3@96 m4@97
union r59 { union { short m0:16; _Bool m1:1 __attribute__((aligned(8))); } __attribute__((packed)); char m2; char m3[__alignof__(t49)]; t49 m4; _Bool m5 __attribute__((aligned(8))); union { char m6; _Alignas(64) signed char m7; struct r55 m8; } __attribute__((packed)); char m9; };
// union r59: 64/64 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0 m6@0 m7@0 m8@0 m9@0
typedef unsigned char t60 __attribute__((aligned(8)));
// t60: 1/8
struct r61 { };
// struct r61: 0/1
_Pragma("pack(push, 4)") struct r62 { _Complex long long m0[2]; t37 m1 __attribute__((aligned(2))); double m2; struct r56 m3; union r59 m4; }; _Pragma("pack(pop)")
// struct r62: 116/4 m0@0 m1@256 m2@320 m3@352 m4@416
typedef unsigned char t63 __attribute__((aligned(1)));
// t63: 1/1
union r64 { char m0; unsigned m1:8; __builtin_va_list m2; union { unsigned long m3 __attribute__((aligned(4))); long double m4; _Alignas(64) signed char m5; unsigned long long m6 __attribute__((aligned(2))); struct r58 m7; void * m8; } __attribute__((packed)); char m9; } __attribute__((aligned(1)));
// union r64: 64/64 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0 m6@0 m7@0 m8@0 m9@0
typedef unsigned long long t65 __attribute__((aligned(4)));
// t65: 8/4
_Pragma("pack(push, 8)") struct r66 { char m0[__alignof__(char)]; char m1; }; _Pragma("pack(pop)")
// struct r66: 2/1 m0@0 m1@8
struct r67 { short m0 __attribute__((packed)); char m1; } __attribute__((gcc_struct));
// struct r67: 3/1 m0@0 m1@16
struct r68 { unsigned char m0:2; unsigned long m1[]; } __attribute__((aligned(16)));
// struct r68: 16/16 m0@0 m1@8
typedef unsigned t69 __attribute__((aligned(64)));
// t69: 2/64
struct r70 { _Bool m0:1; char m1[__alignof__(_Complex int)]; struct r67 m2[2] __attribute__((packed)); struct r61 m3; };
// struct r70: 8/1 m0@0 m1@8 m2@16 m3@64
_Pragma("pack(push, 16)") union r71 { signed char m0:3; char m1:8; t60 m2:8; struct r62 m3; }; _Pragma("pack(pop)")
// union r71: 116/4 m0@0 m1@0 m2@0 m3@0
typedef _Bool t72 __attribute__((aligned(8)));
// t72: 1/8
struct r73 { } __attribute__((aligned(32)));
// struct r73: 0/32
