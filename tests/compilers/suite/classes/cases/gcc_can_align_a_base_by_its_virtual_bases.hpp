struct alignas(32) Aligned {};
struct First { virtual void run(); };
struct Plain : virtual Aligned { char bytes[32 - sizeof(void *)]; };
struct Asking : virtual Aligned { alignas(2) char bytes[32 - sizeof(void *)]; };
struct FromPlain : First, Plain {};
struct FromAsking : First, Asking {};
