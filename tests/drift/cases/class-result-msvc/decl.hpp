struct Id {
    Id(int value);
    int value;
};

struct Registry {
    Id (*next)();
    void (*release)(Id id);
};
