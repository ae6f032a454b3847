typedef enum { false, true = 7 } bool;
EXPECT(sizeof(bool) + true, 11);

struct names {
    char alignas, alignof, typeof, asm, constexpr, nullptr, thread_local[2];
    char class, new, template, namespace, private, operator, virtual, wchar_t;
    char bool;
};
EXPECT(sizeof(struct names), 17);

typedef char char16_t;
EXPECT(sizeof(char16_t), 1);
