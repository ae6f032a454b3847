#define LIMIT 9
#define NAME "name"

typedef char differs;
typedef struct tree tree;
typedef enum { COLOUR_RED = -1, COLOUR_BLACK } colour;
struct node { struct node *next; const char *name; };
typedef int (*visit)(const struct node *, void *);

colour walk(tree *, visit, ...);
extern int WALKS;
