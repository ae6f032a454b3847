/* Written by the `record` example, with the answers of `avr-gcc`. */
struct r0 { unsigned long long m0; _Alignas(64) char m1; char m2[3]; char m3[_Alignof(_Complex long double)]; };
// struct r0: 128/64 m0@0 m1@512 m2@520 m3@544
struct r1 { _Complex long long m0; struct r0 m1; unsigned long long m2:44; } __attribute__((packed)) __attribute__((aligned(4)));
// struct r1: 152/4 m0@0 m1@128 m2@1152
_Pragma("pack(push, 2)") struct r2 { unsigned char m0:6; char :0; unsigned long long m1:2; char :8; unsigned long m2:8; }; _Pragma("pack(pop)")
// struct r2: 4/1 m0@0 m1@8 m2@18
enum e3 { e3a = 127, e3b = 127 };
// enum e3: 2/1
struct r4 { int :7; };
// struct r4: 1/1
_Pragma("pack(push, 1)") union r5 { double m0; enum e3 m1[3]; char m2; }; _Pragma("pack(pop)")
// union r5: 6/1 m0@0 m1@0 m2@0
typedef int t6 __attribute__((vector_size(64)));
// t6: 64/64
struct r7 { _Bool m0:1; unsigned :0; };
// struct r7: 1/1 m0@0
typedef long long volatile t8 __attribute__((aligned(16)));
// t8: 8/16
struct r9 { _Bool m0[1]; t6 m1[1]; char m2; int m3:5; long m4; signed char :8; } __attribute__((gcc_struct));
// struct r9: 192/64 m0@0 m1@512 m2@1024 m3@1032 m4@1040
union r10 { enum e3 :6; struct r2 m0; signed char :6; short m1:3; t8 m2:7 __attribute__((packed)); };
// union r10: 4/1 m0@0 m1@0 m2@0
struct r11 { char m0; } __attribute__((gcc_struct));
// struct r11: 1/1 m0@0
_Pragma("pack(push, 1)") struct r12 { t6 m0; char m1; char m2; int m3:2; char m4; } __attribute__((aligned(1))); _Pragma("pack(pop)")
// struct r12: 68/1 m0@0 m1@512 m2@520 m3@528 m4@536
_Pragma("pack(push, 16)") struct r13 { unsigned long long m0; _Bool m1; enum e3 m2 __attribute__((packed)); char m3[_Alignof(__builtin_va_list)]; }; _Pragma("pack(pop)")
// struct r13: 12/1 m0@0 m1@64 m2@72 m3@88
struct r14 { } __attribute__((packed)) __attribute__((aligned(8)));
// struct r14: 0/8
enum e15 { e15a = 128, e15b = -128 } __attribute__((packed));
// enum e15: 2/1
_Pragma("pack(push, 4)") struct r16 { struct { unsigned char m0:4; _Complex double m1; struct r4 m2; char m3; } __attribute__((aligned(4))); struct r1 m4; enum e15 :0; char m5; } __attribute__((packed)) __attribute__((aligned(64))); _Pragma("pack(pop)")
// struct r16: 192/64 m0@0 m1@8 m2@72 m3@80 m4@96 m5@1312
union r17 { signed char m0:2 __attribute__((aligned(8))); signed char m1; } __attribute__((packed)) __attribute__((aligned(64)));
// union r17: 64/64 m0@0 m1@0
_Pragma("pack(push, 1)") union r18 { signed char m0:3 __attribute__((aligned(8))); char m1:1; int m2:16; long m3:7; char m4; } __attribute__((gcc_struct)); _Pragma("pack(pop)")
// union r18: 2/1 m0@0 m1@0 m2@0 m3@0 m4@0
union r19 { char m0:8 __attribute__((aligned(4))); long :0; unsigned long long m1:1 __attribute__((aligned(16))); unsigned long long :3; } __attribute__((aligned(4)));
// union r19: 16/16 m0@0 m1@0
struct r20 { enum e3 m0; _Bool m1:1; } __attribute__((packed));
// struct r20: 3/1 m0@0 m1@16
typedef signed char t21 __attribute__((aligned(32)));
// t21: 1/32
_Pragma("pack(push, 8)") struct r22 { unsigned m0; t21 m1; void * m2; char m3; struct r7 m4; unsigned char m5; }; _Pragma("pack(pop)")
// struct r22: 16/8 m0@0 m1@64 m2@72 m3@88 m4@96 m5@104
_Pragma("pack(push, 2)") union r23 { double m0; unsigned m1 __attribute__((packed)); short m2; char m3; } __attribute__((ms_struct)); _Pragma("pack(pop)")
// union r23: 4/1 m0@0 m1@0 m2@0 m3@0
struct r24 { unsigned short m0:5; unsigned long long m1:64; };
// struct r24: 9/1 m0@0 m1@5
typedef _Atomic(struct r22) t25;
// t25: 16/8
struct r26 { char m0; double m1[2]; } __attribute__((ms_struct));
// struct r26: 9/1 m0@0 m1@8
typedef struct r26 volatile t27 __attribute__((aligned(8)));
// t27: 9/8
union r28 { struct r14 m0 __attribute__((packed)); enum e3 m1[3]; _Complex float m2; union { void * m3[2]; }; struct r22 m4; };
// union r28: 16/8 m0@0 m1@0 m2@0 m3@0 m4@0
enum e29 { e29a = 65536, e29b = -128 };
// enum e29: 4/1
_Pragma("pack(push, 2)") struct r30 { short m0:3; long long m1:1; unsigned short m2:1; short m3:1; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r30: 1/1 m0@0 m1@3 m2@4 m3@5
struct r31 { struct { short m0:16 __attribute__((aligned(8))); t21 m1; }; struct r24 m2; _Complex int m3; _Bool m4; t21 m5 __attribute__((packed)); char m6; } __attribute__((packed)) __attribute__((ms_struct));
// struct r31: 80/1 m0@0 m1@256 m2@512 m3@584 m4@616 m5@624 m6@632
struct r32 { signed char m0:8; unsigned long long m1:57; unsigned long :0; unsigned long long m2; char m3; };
// struct r32: 18/1 m0@0 m1@8 m2@72 m3@136
typedef char t33 __attribute__((aligned(2)));
// t33: 1/2
struct r34 { signed char m0:4 __attribute__((aligned(4))); enum e15 m1:4; unsigned char m2:8; char m3:2; short m4:11; long long m5:7 __attribute__((packed)); };
// struct r34: 8/4 m0@0 m1@4 m2@8 m3@16 m4@18 m5@29
struct r35 { enum e15 m0:1; char m1; } __attribute__((aligned(2))) __attribute__((ms_struct));
// struct r35: 2/2 m0@0 m1@8
typedef long t36 __attribute__((aligned(2)));
// t36: 4/2
_Pragma("pack(push, 4)") struct r37 { struct r32 m0; char m1; }; _Pragma("pack(pop)")
// struct r37: 19/1 m0@0 m1@144
typedef long long t38 __attribute__((vector_size(64)));
// t38: 64/64
struct r39 { unsigned m0:16; };
// struct r39: 2/1 m0@0
_Pragma("pack(push, 8)") union r40 { enum e3 m0[3]; t36 m1; long long m2:32; struct { char m3:8; short m4; int :0; char m5:8; long m6:17; unsigned char m7[1] __attribute__((aligned(8))); } __attribute__((ms_struct)); signed char m8:8; _Complex int m9; char m10; } __attribute__((packed)); _Pragma("pack(pop)")
// union r40: 16/1 m0@0 m1@0 m2@0 m3@0 m4@8 m5@24 m6@32 m7@64 m8@0 m9@0 m10@0
typedef int volatile t41 __attribute__((aligned(4)));
// t41: 2/4
struct r42 { enum e3 m0; long m1:9; } __attribute__((packed));
// struct r42: 4/1 m0@0 m1@16
enum e43 { e43a = 32768, e43b = 1 } __attribute__((packed));
// enum e43: 2/1
struct r44 { long m0:4; unsigned m1:5; char m2:8; struct r24 m3; };
// struct r44: 12/1 m0@0 m1@4 m2@9 m3@24
_Pragma("pack(push, 16)") struct r45 { t21 m0:4; unsigned m1:7; char m2:8; struct r35 m3; _Bool m4:1; char m5; }; _Pragma("pack(pop)")
// struct r45: 8/2 m0@0 m1@4 m2@11 m3@32 m4@48 m5@56
typedef long long t46 __attribute__((vector_size(8)));
// t46: 8/8
struct r47 { char m0[3]; struct r32 m1; struct r35 m2 __attribute__((packed)); double m3; _Alignas(64) struct r31 m4; char m5; } __attribute__((packed)) __attribute__((gcc_struct));
// struct r47: 192/64 m0@0 m1@24 m2@168 m3@184 m4@512 m5@1152
struct r48 { unsigned :0; unsigned long long m0:32; unsigned long m1:32; };
// struct r48: 8/1 m0@0 m1@32
enum e49 { e49a = 0x100000000, e49b = 1 };
// enum e49: 8/1
union r50 { t36 m0 __attribute__((aligned(8))); unsigned short m1; t21 m2; _Complex float m3 __attribute__((aligned(32))); } __attribute__((packed));
// union r50: 32/32 m0@0 m1@0 m2@0 m3@0
typedef short t51 __attribute__((aligned(32)));
// t51: 2/32
_Pragma("pack(push, 1)") struct r52 { t41 m0:9; unsigned long long m1[]; }; _Pragma("pack(pop)")
// struct r52: 2/1 m0@0 m1@16
_Pragma("pack(push, 2)") struct r53 { }; _Pragma("pack(pop)")
// struct r53: 0/1
struct r54 { char m0; };
// struct r54: 1/1 m0@0
_Pragma("pack(push, 2)") struct r55 { }; _Pragma("pack(pop)")
// struct r55: 0/1
struct r56 { _Bool m0 __attribute__((packed)) __attribute__((aligned(1))); char m1; } __attribute__((gcc_struct));
// struct r56: 2/1 m0@0 m1@8
typedef signed char t57 __attribute__((aligned(64)));
// t57: 1/64
struct r58 { _Alignas(64) _Complex float m0[2] __attribute__((packed)) __attribute__((aligned(16))); struct r54 m1; };
// struct r58: 64/64 m0@0 m1@128
typedef t38 t59[3];
// t59: 192/64
union r60 { signed char m0:8; int m1:5; };
// union r60: 1/1 m0@0 m1@0
_Pragma("pack(push, 2)") struct r61 { _Complex long long m0[2]; t38 m1; enum e49 m2; t33 m3; struct r58 m4; }; _Pragma("pack(pop)")
// struct r61: 170/2 m0@0 m1@256 m2@768 m3@832 m4@848
enum e62 { e62a = 32767, e62b = 127 } __attribute__((packed));
// enum e62: 2/1
union r63 { char m0; unsigned m1:8; __builtin_va_list m2; union { unsigned long m3 __attribute__((aligned(4))); long double m4; signed char m5; unsigned long long m6 __attribute__((aligned(2))); struct r56 m7; struct r55 m8 __attribute__((packed)); } __attribute__((packed)) __attribute__((aligned(4))); };
// union r63: 8/4 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0 m6@0 m7@0 m8@0
enum e64 { e64a = 255, e64b = 255 } __attribute__((packed));
// enum e64: 1/1
_Pragma("pack(push, 2)") struct r65 { char m0[_Alignof(char)]; }; _Pragma("pack(pop)")
// struct r65: 1/1 m0@0
struct r66 { _Alignas(64) long double m0[0]; unsigned char m1; char m2; } __attribute__((packed)) __attribute__((aligned(2)));
// struct r66: 64/64 m0@0 m1@0 m2@8
struct r67 { short m0:10; struct r58 m1; struct r66 m2; long :32; char m3[_Alignof(enum e43)]; long :0; char m4; } __attribute__((packed));
// struct r67: 136/1 m0@0 m1@16 m2@528 m3@1072 m4@1080
enum e68 { e68a = 255, e68b = -128 };
// enum e68: 2/1
_Pragma("pack(push, 8)") struct r69 { unsigned :0; union r60 m0; t51 m1; }; _Pragma("pack(pop)")
// struct r69: 16/8 m0@0 m1@64
typedef unsigned short volatile t70 __attribute__((aligned(2)));
// t70: 2/2
struct r71 { unsigned long long m0[3]; unsigned short m1[3]; union { }; long m2; union { _Bool m3:1; t57 m4:2 __attribute__((aligned(2))); long m5:3; t57 m6:8; } __attribute__((packed)); } __attribute__((aligned(2)));
// struct r71: 36/2 m0@0 m1@192 m2@240 m3@272 m4@272 m5@272 m6@272
