// Lists of numbers, one for each of a range of numbers: the keys in each room, or the arcs of a directed graph.
#ifndef UC_PROVE_MULTIMAP_H
#define UC_PROVE_MULTIMAP_H

#include "base/arena.h"

typedef struct UcMultimapEntry {
  int value, next;
} UcMultimapEntry;

typedef struct UcMultimap {
  UcArena *arena;
  int count;
  int *heads; // -1 for an empty list
  UC_LIST(UcMultimapEntry) entries;
} UcMultimap;

UcMultimap uc_multimap(UcArena *arena, int count);
/** Puts the value at the front of the owner's list. */
void uc_multimap_add(UcMultimap *map, int owner, int value);

// NOLINTBEGIN(bugprone-macro-parentheses): `name` is declared here
#define UC_EACH(name, map, owner)                                                                                      \
  for (int name##_entry = (map).heads[owner], name;                                                                    \
       name##_entry >= 0 && (name = (map).entries.items[name##_entry].value, true);                                    \
       name##_entry = (map).entries.items[name##_entry].next)
// NOLINTEND(bugprone-macro-parentheses)

/** Reads the map as a directed graph. Two nodes get the same member as their label if each leads to the other. */
int *uc_strong_components(const UcMultimap *arcs);

#endif
