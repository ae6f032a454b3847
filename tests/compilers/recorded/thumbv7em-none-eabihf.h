/* Written by the `record` example, with the answers of `arm-none-eabi-gcc -march=armv7e-m -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16`. */
typedef float volatile t0 __attribute__((aligned(16)));
// t0: 4/16
struct r1 { _Bool :1; char :0; unsigned m0:5; char m1[0]; } __attribute__((aligned(8)));
// struct r1: 8/8 m0@8 m1@16
struct r2 { };
// struct r2: 0/1
enum e3 { e3a = 32767, e3b = -129 };
// enum e3: 2/2
_Pragma("pack(push, 2)") struct r4 { unsigned short :6; _Bool m0:1; char m1; }; _Pragma("pack(pop)")
// struct r4: 2/2 m0@6 m1@8
struct r5 { unsigned char m0:6; double m1; unsigned char m2:4; _Bool m3; };
// struct r5: 24/8 m0@0 m1@64 m2@128 m3@136
struct r6 { long long m0:7; short m1:6; short :0 __attribute__((packed)); int m2:4; enum e3 m3:3; _Complex double m4 __attribute__((packed)); };
// struct r6: 24/8 m0@0 m1@7 m2@16 m3@20 m4@24
struct r7 { _Bool m0; struct r6 m1[2] __attribute__((aligned(8))); char m2; char m3; };
// struct r7: 64/8 m0@0 m1@64 m2@448 m3@456
typedef short t8 __attribute__((vector_size(8)));
// t8: 8/8
struct r9 { } __attribute__((packed));
// struct r9: 0/1
struct r10 { struct { short m0:16; signed char m1[3]; enum e3 :0; int m2:32; unsigned m3:13; long double m4; char m5; }; _Complex long long m6; short m7:5 __attribute__((packed)); char m8; long long m9:16; char m10:2 __attribute__((aligned(2))); char m11; };
// struct r10: 56/8 m0@0 m1@16 m2@64 m3@96 m4@128 m5@192 m6@256 m7@384 m8@392 m9@400 m10@416 m11@424
struct r11 { int m0:9; unsigned short m1:9; };
// struct r11: 4/4 m0@0 m1@16
typedef float t12 __attribute__((aligned(4)));
// t12: 4/4
union r13 { t0 m0; unsigned char m1:3; enum e3 m2[3]; int m3:32; signed char m4:8; };
// union r13: 16/16 m0@0 m1@0 m2@0 m3@0 m4@0
typedef short t14 __attribute__((aligned(8)));
// t14: 2/8
struct r15 { t12 m0; __builtin_va_list m1; t14 m2; } __attribute__((gcc_struct));
// struct r15: 16/8 m0@0 m1@32 m2@64
typedef char t16[1];
// t16: 1/1
struct r17 { union { unsigned long m0:32; } __attribute__((gcc_struct)); struct r10 m1 __attribute__((packed)); t14 m2; char m3; double m4; };
// struct r17: 80/8 m0@0 m1@32 m2@512 m3@528 m4@576
_Pragma("pack(push, 1)") struct r18 { unsigned long long :64; }; _Pragma("pack(pop)")
// struct r18: 8/1
struct r19 { t12 m0; _Bool m1; t0 m2; union r13 m3; struct r17 m4; char m5; };
// struct r19: 144/16 m0@0 m1@32 m2@128 m3@256 m4@384 m5@1024
enum e20 { e20a = 128, e20b = 127 };
// enum e20: 1/1
struct r21 { struct r11 m0 __attribute__((aligned(4))); unsigned short m1; } __attribute__((aligned(8)));
// struct r21: 8/8 m0@0 m1@32
_Pragma("pack(push, 8)") struct r22 { enum e20 m0:3 __attribute__((aligned(1))); signed char m1:8; char m2:8; enum e3 :8; long long m3; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r22: 12/2 m0@0 m1@3 m2@11 m3@32
union r23 { _Complex float m0 __attribute__((packed)) __attribute__((aligned(64))); _Complex long double m1[2]; t12 m2; unsigned long m3; _Bool m4 __attribute__((aligned(8))); _Complex long long m5; };
// union r23: 64/64 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0
_Pragma("pack(push, 1)") struct r24 { }; _Pragma("pack(pop)")
// struct r24: 0/1
typedef _Bool t25 __attribute__((aligned(2)));
// t25: 1/2
struct r26 { char m0:1 __attribute__((aligned(32))); char m1:3; unsigned short :0; };
// struct r26: 32/32 m0@0 m1@1
typedef t12 volatile t27 __attribute__((aligned(1)));
// t27: 4/1
struct r28 { enum e20 m0:4; struct r10 m1; t14 m2; __builtin_va_list m3; char m4; };
// struct r28: 80/8 m0@0 m1@64 m2@512 m3@544 m4@576
typedef _Bool t29 __attribute__((aligned(1)));
// t29: 1/1
struct r30 { struct r18 m0 __attribute__((packed)); _Complex long long m1; struct r11 m2; };
// struct r30: 32/8 m0@0 m1@64 m2@192
struct r31 { enum e20 m0:1; char m1:3; char m2:8; int m3:32 __attribute__((aligned(1))); } __attribute__((packed)) __attribute__((aligned(1))) __attribute__((gcc_struct));
// struct r31: 6/1 m0@0 m1@1 m2@4 m3@16
_Pragma("pack(push, 2)") struct r32 { union r23 m0; } __attribute__((gcc_struct)); _Pragma("pack(pop)")
// struct r32: 64/2 m0@0
enum e33 { e33a = -1, e33b = 128 } __attribute__((packed));
// enum e33: 2/2
struct r34 { unsigned short m0:4; _Complex double m1[2]; char m2[_Alignof(struct r22)]; long :32; unsigned char m3:5; char m4; };
// struct r34: 56/8 m0@0 m1@64 m2@320 m3@384 m4@392
typedef short t35 __attribute__((aligned(4)));
// t35: 2/4
_Pragma("pack(push, 16)") struct r36 { t14 m0; struct r32 m1; int m2; t35 :0; char m3:8; char m4; } __attribute__((packed)) __attribute__((aligned(2))); _Pragma("pack(pop)")
// struct r36: 76/4 m0@0 m1@16 m2@528 m3@576 m4@584
typedef unsigned char t37 __attribute__((aligned(64)));
// t37: 1/64
_Pragma("pack(push, 4)") struct r38 { } __attribute__((gcc_struct)); _Pragma("pack(pop)")
// struct r38: 0/1
_Pragma("pack(push, 2)") struct r39 { char m0[0]; }; _Pragma("pack(pop)")
// struct r39: 0/1 m0@0
_Pragma("pack(push, 2)") struct r40 { _Bool m0:1; short m1:7; unsigned long long m2:2; unsigned long long m3:64; long long m4:47; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r40: 16/2 m0@0 m1@1 m2@8 m3@10 m4@74
struct r41 { };
// struct r41: 0/1
struct r42 { float m0; };
// struct r42: 4/4 m0@0
struct r43 { struct r31 m0; unsigned long long m1:35; t14 :9 __attribute__((aligned(8))); t35 m2:14; long long m3:3 __attribute__((aligned(8))); unsigned long m4:2; } __attribute__((packed));
// struct r43: 32/8 m0@0 m1@48 m2@137 m3@192 m4@195
struct r44 { unsigned char m0; char m1; };
// struct r44: 2/1 m0@0 m1@8
enum e45 { e45a = -1, e45b = -128 } __attribute__((packed));
// enum e45: 1/1
struct r46 { long m0[3]; struct r44 m1; char m2; } __attribute__((gcc_struct));
// struct r46: 16/4 m0@0 m1@96 m2@112
typedef struct r40 t47 __attribute__((aligned(4)));
// t47: 16/4
struct r48 { unsigned m0:32; };
// struct r48: 4/4 m0@0
enum e49 { e49a = 32768, e49b = 128 } __attribute__((packed));
// enum e49: 2/2
union r50 { struct { char m0[3]; }; t37 m1; unsigned char m2[3]; short m3; char m4; t37 m5; } __attribute__((packed));
// union r50: 3/1 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0
struct r51 { unsigned long long :0 __attribute__((aligned(4))); long long m0:37; t47 m1; int m2:16; struct r48 m3; unsigned long m4:3 __attribute__((packed)); char m5; } __attribute__((packed)) __attribute__((ms_struct));
// struct r51: 32/8 m0@0 m1@40 m2@168 m3@184 m4@216 m5@224
struct r52 { char m0; } __attribute__((packed));
// struct r52: 1/1 m0@0
_Pragma("pack(push, 4)") struct r53 { unsigned short m0; t14 m1 __attribute__((aligned(8))); char m2:8; }; _Pragma("pack(pop)")
// struct r53: 8/4 m0@0 m1@32 m2@48
struct r54 { _Bool m0:1; void * m1; _Bool m2:1; int m3:8; short m4:2; char m5; };
// struct r54: 12/4 m0@0 m1@32 m2@64 m3@65 m4@73 m5@80
_Pragma("pack(push, 8)") struct r55 { } __attribute__((ms_struct)); _Pragma("pack(pop)")
// struct r55: 0/1
typedef _Complex long long volatile t56 __attribute__((aligned(2)));
// t56: 16/2
_Pragma("pack(push, 8)") struct r57 { }; _Pragma("pack(pop)")
// struct r57: 0/1
_Pragma("pack(push, 16)") struct r58 { char m0; } __attribute__((aligned(1))); _Pragma("pack(pop)")
// struct r58: 1/1 m0@0
_Pragma("pack(push, 8)") struct r59 { struct r43 m0; }; _Pragma("pack(pop)")
// struct r59: 32/8 m0@0
union r60 { unsigned long m0; } __attribute__((aligned(2)));
// union r60: 4/4 m0@0
struct r61 { };
// struct r61: 0/1
_Pragma("pack(push, 1)") struct r62 { _Complex int m0 __attribute__((packed)); char m1; }; _Pragma("pack(pop)")
// struct r62: 9/1 m0@0 m1@64
struct r63 { unsigned short m0; char m1; };
// struct r63: 4/2 m0@0 m1@16
_Pragma("pack(push, 16)") struct r64 { char m0; _Bool m1:1; struct r55 m2; unsigned long long m3; char m4[3] __attribute__((aligned(2))); }; _Pragma("pack(pop)")
// struct r64: 24/8 m0@0 m1@8 m2@16 m3@64 m4@128
struct r65 { long long :0; struct r53 m0 __attribute__((packed)); unsigned char m1:3 __attribute__((aligned(64))); struct r55 m2; };
// struct r65: 128/64 m0@0 m1@512 m2@520
struct r66 { };
// struct r66: 0/1
