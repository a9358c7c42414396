#include "generate/locks/keysmith.h"

#include "base/text.h"

static const char *numbered(UcArena *arena, const char *kind, int number) {
  if (kind && number == 1) return kind;
  UcText name = {.arena = arena};
  uc_text_add(&name, kind ? kind : "key");
  uc_text_char(&name, ' ');
  uc_text_int(&name, number);
  return uc_text_string(&name);
}

void uc_name_keys(UcContext *context, UcSkeleton *skeleton) {
  UcKey *keys = skeleton->keys.items;
  UcNames taken = {.arena = &context->scratch}, kinds = taken;
  int *numbers = UC_NEW(&context->scratch, int, skeleton->keys.count);
  for (int i = 0; i < skeleton->keys.count; i++) {
    if (keys[i].name) uc_names_add(&taken, keys[i].name);
  }
  for (int i = 0; i < skeleton->keys.count; i++) {
    if (keys[i].name) continue;
    int *number = &numbers[uc_names_add(&kinds, keys[i].kind ? keys[i].kind : "")];
    const char *name = NULL;
    while (!name || uc_names_find(&taken, name) >= 0) name = numbered(&context->scratch, keys[i].kind, ++*number);
    keys[i].name = uc_arena_string(&context->keep, name);
    uc_names_add(&taken, name);
  }
}

int uc_add_key(UcContext *context, UcSkeleton *skeleton, UcLockKind kind, int room) {
  UC_PUSH(&context->keep, skeleton->keys,
          (UcKey){.name = kind.spent ? kind.key : NULL, .kind = kind.key, .room = room, .spent = kind.spent});
  return skeleton->keys.count - 1;
}

void uc_lock_link(UcContext *context, UcLink *link, UcLockKind kind, int key) {
  if (link->kind != UC_LOCKED) link->keys = (UcInts){0};
  link->kind = UC_LOCKED;
  link->lock = kind.lock;
  link->must_matter = true;
  UC_PUSH(&context->keep, link->keys, key);
}
