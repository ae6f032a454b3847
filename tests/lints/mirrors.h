struct every_option {
    unsigned short low : 7, high : 9;
    unsigned char id[2];
    unsigned control;
    void (*handler)(int);
    struct every_option *next;
    unsigned char type;
    int skipped, rest[REST];
};

union number { int whole; float real; };

enum side { SIDE_LEFT, SIDE_RIGHT, SIDE_COUNT };
