#define PACKED __attribute__((packed))
struct Object { Object(); int word; };
struct PACKED Single { char first; Object object; char middle; int last; };
struct PACKED Array { char first; Object objects[2]; };
struct PACKED Outer { char first; Single single; };
struct PACKED Dynamic { virtual void run(); char first; };
struct PACKED Derived : Object { char first; int last; };
struct PACKED Referring { char first; int &reference; };
