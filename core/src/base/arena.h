// Memory that is freed all at once. Running out fails the context's call, so no caller checks for NULL.
#ifndef UC_BASE_ARENA_H
#define UC_BASE_ARENA_H

#include "undercroft.h"

typedef struct UcContext UcContext;
typedef struct UcArenaChunk UcArenaChunk;

typedef struct UcArena {
  UcContext *context; // whom to tell of a failure; set it again to let a kept arena grow in a later call
  UcAllocator allocator;
  UcArenaChunk *chunk;
  char *next, *end;
  size_t held;
} UcArena;

typedef struct UcArenaMark {
  UcArenaChunk *chunk;
  char *next;
} UcArenaMark;

/** Zeroed memory for `count` items. */
void *uc_arena_take(UcArena *arena, size_t count, size_t size);
/** As uc_arena_take, but not zeroed. */
void *uc_arena_take_raw(UcArena *arena, size_t count, size_t size);
void *uc_arena_copy(UcArena *arena, const void *items, size_t count, size_t size);
/** NULL copies to NULL. */
char *uc_arena_string(UcArena *arena, const char *text);

UcArenaMark uc_arena_mark(const UcArena *arena);
/** Frees all that was taken since the mark, the growth of older lists included. */
void uc_arena_rewind(UcArena *arena, UcArenaMark mark);
/** Moves the arena's memory to the result, which an object keeps in order to free it later. */
UcArena uc_arena_detach(UcArena *arena);
/** Takes over the memory of a detached arena that has some, and the same allocator. */
void uc_arena_adopt(UcArena *arena, UcArena detached);
/** By value, since an object usually lives inside the arena that it holds. */
void uc_arena_free(UcArena arena);

#define UC_NEW(arena, Type, count) ((Type *)uc_arena_take((arena), (size_t)(count), sizeof(Type)))
#define UC_NEW_RAW(arena, Type, count) ((Type *)uc_arena_take_raw((arena), (size_t)(count), sizeof(Type)))
#define UC_COPY(arena, items, count) uc_arena_copy((arena), (items), (size_t)(count), sizeof(*(items)))

/** A growing array. All zeros is an empty one. */
#define UC_LIST(Type)                                                                                                  \
  struct {                                                                                                             \
    Type *items;                                                                                                       \
    int count, capacity;                                                                                               \
  }

void *uc_list_grow(UcArena *arena, void *items, int count, int *capacity, int wanted, size_t size);

/** Makes room for `wanted` items in all. Pointers into the list go stale when it grows. */
#define UC_RESERVE(arena, list, wanted)                                                                                \
  ((void)((wanted) > (list).capacity &&                                                                                \
          ((list).items =                                                                                              \
               uc_list_grow((arena), (list).items, (list).count, &(list).capacity, (wanted), sizeof(*(list).items)))))

/** Appends a value, which must not read the list's count: UC_PUSH(arena, cells, (UcCell){1, 2, 0}). */
#define UC_PUSH(arena, list, ...)                                                                                      \
  (UC_RESERVE(arena, list, (list).count + 1), (list).items[(list).count] = (__VA_ARGS__), (void)(list).count++)

typedef UC_LIST(int) UcInts;
typedef UC_LIST(const char *) UcStrings;

/** `count` copies of `value`. */
int *uc_new_ints(UcArena *arena, int count, int value);

#endif
