#include "base/arena.h"

#include "base/allowance.h"
#include "base/limits.h"
#include <string.h>

// Under AddressSanitizer each allocation gets a poisoned gap, so that overruns inside a chunk are caught too.
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define UC_SANITIZED
#endif
#endif
#if defined(UC_SANITIZED) || defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
enum { GAP = 16 };
#else
#define ASAN_POISON_MEMORY_REGION(address, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(address, size) ((void)0)
enum { GAP = 0 };
#endif

enum { ALIGNMENT = 8, FIRST_CHUNK = 32 << 10, LARGEST_USUAL_CHUNK = 4 << 20, TAKING_WORK = 20 };

struct UcArenaChunk {
  UcArenaChunk *previous;
  size_t size; // with this header
};

static void add_chunk(UcArena *arena, size_t needed) {
  size_t size = arena->held < FIRST_CHUNK ? FIRST_CHUNK : arena->held;
  size = size > LARGEST_USUAL_CHUNK ? LARGEST_USUAL_CHUNK : size;
  size = size < needed + sizeof(UcArenaChunk) ? needed + sizeof(UcArenaChunk) : size;
  uc_charge_growth(arena->context, size);
  UcArenaChunk *chunk =
      arena->held + size > UC_MAX_ARENA_BYTES ? NULL : arena->allocator.allocate(arena->allocator.user, size);
  if (!chunk) {
    uc_fail_out_of_memory(arena->context);
  }
  *chunk = (UcArenaChunk){arena->chunk, size};
  arena->chunk = chunk;
  arena->next = (char *)(chunk + 1);
  arena->end = (char *)chunk + size;
  arena->held += size;
  ASAN_POISON_MEMORY_REGION(arena->next, (size_t)(arena->end - arena->next));
}

void *uc_arena_take_raw(UcArena *arena, size_t count, size_t size) {
  if (count > UC_MAX_ARENA_BYTES || (uint64_t)count * size > UC_MAX_ARENA_BYTES) {
    uc_fail_out_of_memory(arena->context);
  }
  size_t padded = (count * size + GAP + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
  uc_charge(arena->context, TAKING_WORK + (int64_t)padded);
  if (!arena->chunk || padded > (size_t)(arena->end - arena->next)) {
    add_chunk(arena, padded);
  }
  char *memory = arena->next;
  arena->next += padded;
  ASAN_UNPOISON_MEMORY_REGION(memory, count * size);
  return memory;
}

void *uc_arena_take(UcArena *arena, size_t count, size_t size) {
  void *memory = uc_arena_take_raw(arena, count, size);
  return memset(memory, 0, count * size);
}

void *uc_arena_copy(UcArena *arena, const void *items, size_t count, size_t size) {
  void *memory = uc_arena_take_raw(arena, count, size);
  return count ? memcpy(memory, items, count * size) : memory;
}

char *uc_arena_string(UcArena *arena, const char *text) {
  return text ? uc_arena_copy(arena, text, strlen(text) + 1, 1) : NULL;
}

UcArenaMark uc_arena_mark(const UcArena *arena) {
  return (UcArenaMark){arena->chunk, arena->next};
}

void uc_arena_rewind(UcArena *arena, UcArenaMark mark) {
  while (arena->chunk != mark.chunk) {
    UcArenaChunk *chunk = arena->chunk;
    arena->chunk = chunk->previous;
    arena->held -= chunk->size;
    ASAN_UNPOISON_MEMORY_REGION(chunk, chunk->size);
    arena->allocator.release(arena->allocator.user, chunk);
  }
  arena->next = arena->end = mark.next;
  if (mark.chunk) {
    arena->end = (char *)mark.chunk + mark.chunk->size;
    ASAN_POISON_MEMORY_REGION(arena->next, (size_t)(arena->end - arena->next));
  }
}

UcArena uc_arena_detach(UcArena *arena) {
  UcArena detached = *arena;
  detached.context = NULL;
  *arena = (UcArena){.context = arena->context, .allocator = arena->allocator};
  return detached;
}

void uc_arena_adopt(UcArena *arena, UcArena detached) {
  UcArenaChunk *oldest = detached.chunk;
  while (oldest->previous) oldest = oldest->previous;
  oldest->previous = arena->chunk;
  detached.context = arena->context;
  detached.held += arena->held;
  *arena = detached;
}

void uc_arena_free(UcArena arena) {
  uc_arena_rewind(&arena, (UcArenaMark){0});
}

void *uc_list_grow(UcArena *arena, void *items, int count, int *capacity, int wanted, size_t size) {
  size_t doubled = 2 * (size_t)*capacity;
  size_t grown = doubled > (size_t)wanted ? doubled : (size_t)wanted;
  void *memory = uc_arena_take_raw(arena, grown, size);
  *capacity = (int)grown;
  return count ? memcpy(memory, items, (size_t)count * size) : memory;
}

int *uc_new_ints(UcArena *arena, int count, int value) {
  int *ints = UC_NEW_RAW(arena, int, count);
  for (int i = 0; i < count; i++) {
    ints[i] = value;
  }
  return ints;
}
