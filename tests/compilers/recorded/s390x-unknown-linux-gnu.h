/* Written by the `record` example, with the answers of `s390x-linux-gnu-gcc`. */
_Pragma("pack(push, 2)") struct r0 { long m0:16; _Bool m1; long m2; } __attribute__((gcc_struct)); _Pragma("pack(pop)")
// struct r0: 12/2 m0@0 m1@16 m2@32
_Pragma("pack(push, 4)") struct r1 { unsigned long long m0 __attribute__((aligned(4))); struct r0 m1 __attribute__((aligned(2))); int m2; char m3; }; _Pragma("pack(pop)")
// struct r1: 28/4 m0@0 m1@64 m2@160 m3@192
typedef long long volatile t2 __attribute__((aligned(4)));
// t2: 8/4
struct r3 { t2 m0; t2 m1; } __attribute__((gcc_struct));
// struct r3: 16/4 m0@0 m1@64
_Pragma("pack(push, 8)") union r4 { t2 m0:28; t2 m1 __attribute__((aligned(1))); char m2; }; _Pragma("pack(pop)")
// union r4: 8/4 m0@0 m1@0 m2@0
enum e5 { e5a = 255, e5b = 255 } __attribute__((packed));
// enum e5: 1/1
_Pragma("pack(push, 1)") struct r6 { unsigned short m0:16; unsigned m1:32; int m2:16; char m3; } __attribute__((packed)); _Pragma("pack(pop)")
// struct r6: 9/1 m0@0 m1@16 m2@48 m3@64
_Pragma("pack(push, 4)") struct r7 { } __attribute__((gcc_struct)); _Pragma("pack(pop)")
// struct r7: 0/1
typedef unsigned long long t8 __attribute__((aligned(1)));
// t8: 8/1
struct r9 { unsigned long long m0; unsigned long m1:16; signed char m2; };
// struct r9: 16/8 m0@0 m1@64 m2@80
struct r10 { char m0 __attribute__((packed)) __attribute__((aligned(1))); _Complex float m1; __builtin_va_list m2[0]; _Complex float m3[2]; char m4; };
// struct r10: 40/8 m0@0 m1@32 m2@128 m3@128 m4@256
struct r11 { t2 m0:1; struct r6 m1; unsigned m2:6; t8 m3:16; t2 m4:32; long long m5:2; };
// struct r11: 24/8 m0@0 m1@8 m2@80 m3@86 m4@102 m5@134
_Pragma("pack(push, 2)") struct r12 { __int128 m0; enum e5 m1; float m2 __attribute__((packed)); t8 m3[2]; } __attribute__((gcc_struct)); _Pragma("pack(pop)")
// struct r12: 38/2 m0@0 m1@128 m2@136 m3@168
struct r13 { unsigned short m0:5; unsigned short m1:6; struct r9 m2; unsigned long long m3; struct { }; char m4; };
// struct r13: 40/8 m0@0 m1@5 m2@64 m3@192 m4@256
struct r14 { unsigned long m0[0]; unsigned char m1; __int128 m2 __attribute__((aligned(64))); } __attribute__((ms_struct));
// struct r14: 128/64 m0@0 m1@0 m2@512
union r15 { t2 m0 __attribute__((aligned(2))); };
// union r15: 8/4 m0@0
union r16 { unsigned long long m0; char m1 __attribute__((aligned(8))); __builtin_va_list m2; };
// union r16: 32/8 m0@0 m1@0 m2@0
union r17 { char m0:2; unsigned long long m1:8; enum e5 m2:2; signed char m3:6; char m4:3; t2 m5; };
// union r17: 8/8 m0@0 m1@0 m2@0 m3@0 m4@0 m5@0
struct r18 { _Bool m0; enum e5 :0 __attribute__((aligned(4))); unsigned __int128 m1:60 __attribute__((packed)); char m2:8 __attribute__((aligned(16))); };
// struct r18: 32/16 m0@0 m1@32 m2@128
typedef _Atomic(enum e5) t19;
// t19: 1/1
struct r20 { char m0:6; unsigned short m1:8 __attribute__((packed)); _Complex int m2; unsigned short m3:4 __attribute__((aligned(4))); enum e5 m4 __attribute__((packed)); } __attribute__((packed));
// struct r20: 16/4 m0@0 m1@6 m2@16 m3@96 m4@104
struct r21 { unsigned short m0:15; unsigned m1:8; unsigned short m2:15; long m3:5; char m4; };
// struct r21: 8/8 m0@0 m1@15 m2@32 m3@47 m4@56
typedef _Float128 t22[2];
// t22: 32/8
struct r23 { enum e5 m0:5; unsigned __int128 :18 __attribute__((aligned(2))); char m1[_Alignof(union r16)]; short m2:2; __int128 m3:128; char m4:8; };
// struct r23: 40/8 m0@0 m1@40 m2@104 m3@128 m4@256
_Pragma("pack(push, 4)") struct r24 { struct r21 m0; char :0; unsigned long long m1:19; char m2:8; __int128 m3:107 __attribute__((aligned(2))); char m4; }; _Pragma("pack(pop)")
// struct r24: 28/4 m0@0 m1@64 m2@83 m3@96 m4@208
struct r25 { unsigned long m0:61 __attribute__((aligned(8))); unsigned __int128 m1:9; enum e5 m2:4; int m3:4 __attribute__((packed)); unsigned long long m4:32; char m5:5 __attribute__((aligned(16))); char m6; };
// struct r25: 32/16 m0@0 m1@61 m2@72 m3@76 m4@80 m5@128 m6@136
struct r26 { short :4; int m0:6; char m1; unsigned m2[]; };
// struct r26: 4/4 m0@4 m1@16 m2@32
union r27 { struct { long long m0:32; t8 m1:8; short m2:13; char m3:3; char m4; }; char m5[_Alignof(t8)]; signed char m6:7; char m7; };
// union r27: 16/8 m0@0 m1@32 m2@48 m3@61 m4@64 m5@0 m6@0 m7@0
struct r28 { __int128 m0:34; unsigned m1; t2 m2; unsigned __int128 m3[0] __attribute__((packed)); } __attribute__((aligned(32)));
// struct r28: 32/32 m0@0 m1@64 m2@96 m3@160
typedef char t29 __attribute__((aligned(2)));
// t29: 1/2
union r30 { unsigned long long m0; char m1:8; unsigned long m2:8; unsigned long :0; long long m3 __attribute__((packed)); char m4; } __attribute__((aligned(32)));
// union r30: 32/32 m0@0 m1@0 m2@0 m3@0 m4@0
struct r31 { unsigned m0; char m1[_Alignof(double)]; char m2; struct r25 m3; };
// struct r31: 48/16 m0@0 m1@32 m2@96 m3@128
struct r32 { _Alignas(64) long m0[0]; signed char m1[0]; struct r20 m2; __builtin_va_list m3 __attribute__((packed)); unsigned char m4; enum e5 m5; signed char m6[]; };
// struct r32: 64/64 m0@0 m1@0 m2@0 m3@128 m4@384 m5@392 m6@400
typedef _Atomic(unsigned short) t33;
// t33: 2/2
struct r34 { _Complex long long m0 __attribute__((packed)); };
// struct r34: 16/1 m0@0
_Pragma("pack(push, 4)") struct r35 { short m0:11; char m1:8; t2 m2; struct { unsigned :7; unsigned m3; }; char m4; }; _Pragma("pack(pop)")
// struct r35: 24/4 m0@0 m1@11 m2@32 m3@128 m4@160
enum e36 { e36a = 32768, e36b = 0 } __attribute__((packed));
// enum e36: 2/2
_Pragma("pack(push, 8)") struct r37 { unsigned long long m0:26 __attribute__((packed)); t2 :3; char m1:2; char m2:7; unsigned :26; signed char m3:8 __attribute__((aligned(1))); char m4; } __attribute__((packed)) __attribute__((aligned(8))); _Pragma("pack(pop)")
// struct r37: 16/8 m0@0 m1@29 m2@31 m3@64 m4@72
union r38 { int m0:26; } __attribute__((packed));
// union r38: 4/1 m0@0
struct r39 { _Complex long double m0 __attribute__((aligned(8))); unsigned __int128 m1; } __attribute__((gcc_struct));
// struct r39: 48/8 m0@0 m1@256
typedef unsigned short t40 __attribute__((aligned(16)));
// t40: 2/16
struct r41 { union r30 m0; _Complex long double m1; unsigned m2; t40 m3; t8 m4; char m5; };
// struct r41: 96/32 m0@0 m1@256 m2@512 m3@640 m4@656 m5@720
_Pragma("pack(push, 8)") struct r42 { t8 m0:5; long m1:45; unsigned short m2; _Alignas(64) unsigned short m3 __attribute__((packed)); t40 m4; short m5:9; char m6; }; _Pragma("pack(pop)")
// struct r42: 32/8 m0@0 m1@5 m2@64 m3@128 m4@192 m5@208 m6@224
union r43 { struct r34 m0; struct r41 m1; t2 m2; union r27 m3; };
// union r43: 96/32 m0@0 m1@0 m2@0 m3@0
typedef _Float128 t44[0];
// t44: 0/8
struct r45 { void * m0; signed char m1[0]; };
// struct r45: 8/8 m0@0 m1@64
_Pragma("pack(push, 16)") struct r46 { struct r39 m0; __int128 m1; struct r42 m2; union r30 m3; unsigned long long m4; int m5[3]; char m6; __int128 m7[]; }; _Pragma("pack(pop)")
// struct r46: 160/16 m0@0 m1@384 m2@512 m3@768 m4@1024 m5@1088 m6@1184 m7@1216
struct r47 { unsigned long m0; t19 m1; enum e5 m2[2] __attribute__((aligned(8))); signed char m3:4 __attribute__((aligned(64))); char m4; };
// struct r47: 128/64 m0@0 m1@64 m2@128 m3@512 m4@520
struct r48 { union { unsigned short m0:16; t2 m1:20 __attribute__((packed)); _Complex long long m2[3]; unsigned long m3; }; struct r41 m4; long m5; enum e36 m6; };
// struct r48: 192/32 m0@0 m1@0 m2@0 m3@0 m4@512 m5@1280 m6@1344
_Pragma("pack(push, 16)") union r49 { unsigned short m0:2; }; _Pragma("pack(pop)")
// union r49: 2/2 m0@0
enum e50 { e50a = 127, e50b = -1 };
// enum e50: 4/4
struct r51 { unsigned long long :0; long long m0; char m1:8; unsigned m2; };
// struct r51: 16/8 m0@0 m1@64 m2@96
struct r52 { __int128 m0; _Complex int m1; _Alignas(64) _Bool m2; void * m3; enum e5 m4; };
// struct r52: 128/64 m0@0 m1@128 m2@512 m3@576 m4@640
typedef char t53 __attribute__((aligned(4)));
// t53: 1/4
_Pragma("pack(push, 8)") struct r54 { short m0:5; long long m1:34 __attribute__((aligned(8))); struct r39 m2 __attribute__((aligned(32))); int m3:2; } __attribute__((aligned(4))) __attribute__((ms_struct)); _Pragma("pack(pop)")
// struct r54: 72/8 m0@0 m1@64 m2@128 m3@512
struct r55 { enum e36 m0; struct r47 m1; char m2[2]; unsigned short m3[]; };
// struct r55: 256/64 m0@0 m1@512 m2@1536 m3@1552
_Pragma("pack(push, 8)") struct r56 { t2 m0; } __attribute__((aligned(8))); _Pragma("pack(pop)")
// struct r56: 8/8 m0@0
typedef long long t57 __attribute__((vector_size(8)));
// t57: 8/8
struct r58 { struct { char :0 __attribute__((packed)); int m0[3]; char m1; }; unsigned long m2[3]; struct r47 m3 __attribute__((packed)); t44 m4; } __attribute__((packed));
// struct r58: 168/1 m0@0 m1@96 m2@128 m3@320 m4@1344
struct r59 { _Complex long double m0; unsigned short m1 __attribute__((aligned(4))); unsigned long long m2 __attribute__((aligned(1))); t44 m3 __attribute__((aligned(16))); enum e5 m4; char m5; };
// struct r59: 64/16 m0@0 m1@256 m2@320 m3@384 m4@384 m5@392
typedef long double t60 __attribute__((aligned(8)));
// t60: 16/8
struct r61 { char m0; unsigned char m1[3]; unsigned m2; t60 m3 __attribute__((aligned(2))); union r49 m4; char m5; } __attribute__((aligned(32)));
// struct r61: 32/32 m0@0 m1@8 m2@32 m3@64 m4@192 m5@208
typedef long long volatile t62 __attribute__((aligned(1)));
// t62: 8/1
struct r63 { union { t40 :0 __attribute__((aligned(1))); } __attribute__((packed)); unsigned m0:6; _Bool m1:1; };
// struct r63: 4/4 m0@0 m1@6
struct r64 { int m0[3]; signed char m1; struct r47 m2; void * m3; };
// struct r64: 256/64 m0@0 m1@96 m2@512 m3@1536
