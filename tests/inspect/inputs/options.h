#include <item.h>
struct list {
    item items[COUNT];
#ifdef EXTRA
    item extra;
#endif
};
