_Static_assert(sizeof(long) == 4, "");
