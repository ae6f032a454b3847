struct Empty {};
struct Word : Empty { int word; };
#pragma pack(push, 1)
struct AsBase : Empty, Word {};
struct AsMember : Empty { Word member; };
#pragma pack(pop)
