struct good { int x; };
struct bad { mystery_t value; };
