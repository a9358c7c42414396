// Finding a name: exactly, or the nearest one to suggest.
#ifndef UC_BASE_NAMES_H
#define UC_BASE_NAMES_H

#include "base/arena.h"

/** Distinct names, numbered in the order of adding. Start one as `{.arena = arena}`. It borrows the strings. */
typedef struct UcNames {
  UcArena *arena;
  UcStrings list;
  int *slots;
  int slot_count;
} UcNames;

/** The name's number, which is new if the name is. */
int uc_names_add(UcNames *names, const char *name);
/** The name's number, or -1. */
int uc_names_find(const UcNames *names, const char *name);

/** ` Did you mean "x"?` for the nearest of `known`; else a short list of them; else "". */
const char *uc_suggestion(UcArena *arena, const char *name, const char *const *known, int count);

#endif
