#include "base/names.h"

#include "base/allowance.h"
#include "base/geometry.h"
#include "base/limits.h"
#include "base/random.h"
#include "base/text.h"
#include <string.h>

static int *slot_of(const UcNames *names, const char *name) {
  int mask = names->slot_count - 1;
  int at = (int)(uc_digest_string(0, name) >> 40) & mask;
  while (names->slots[at] >= 0 && !uc_same_string(names->list.items[names->slots[at]], name)) {
    at = (at + 1) & mask;
  }
  return &names->slots[at];
}

/** Names that were chosen to collide make one long run of slots, which every search for them must walk. */
static int64_t crowding_at(const UcNames *names, const int *slot) {
  if (!uc_is_bounded(names->arena->context)) return 0;
  int64_t run = 0, at = slot - names->slots, mask = names->slot_count - 1;
  for (int64_t before = at - 1; names->slots[before & mask] >= 0; before--) run++;
  for (int64_t after = at + 1; names->slots[after & mask] >= 0; after++) run++;
  return run * run * run;
}

int uc_names_add(UcNames *names, const char *name) {
  if (2 * names->list.count >= names->slot_count) {
    int slot_count = uc_max(64, 4 * names->slot_count);
    names->slots = uc_new_ints(names->arena, slot_count, -1);
    names->slot_count = slot_count;
    for (int i = 0; i < names->list.count; i++) {
      *slot_of(names, names->list.items[i]) = i;
    }
  }
  int *slot = slot_of(names, name);
  if (*slot < 0) {
    uc_charge(names->arena->context, crowding_at(names, slot));
    UC_PUSH(names->arena, names->list, name);
    *slot = names->list.count - 1;
  }
  return *slot;
}

int uc_names_find(const UcNames *names, const char *name) {
  return names->slot_count ? *slot_of(names, name) : -1;
}

enum { LONGEST_COMPARED = 48 };

static int folded(char c) {
  return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static int compared_length(const char *name) {
  int length = 0;
  while (length < LONGEST_COMPARED && name[length]) {
    length++;
  }
  return length;
}

/** Edits from one name to the other, where case is free and swapping two neighbours is one edit. */
static int edit_distance(const char *a, const char *b) {
  int rows[3][LONGEST_COMPARED + 1] = {{0}};
  int height = compared_length(a), width = compared_length(b);
  for (int i = 0; i <= height; i++) {
    int *row = rows[i % 3];
    const int *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
    for (int j = 0; j <= width; j++) {
      if (!i || !j) {
        row[j] = i + j;
        continue;
      }
      row[j] = uc_min(uc_min(above[j], row[j - 1]) + 1, above[j - 1] + (folded(a[i - 1]) != folded(b[j - 1])));
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = uc_min(row[j], two_above[j - 2] + 1);
      }
    }
  }
  return rows[height % 3][width];
}

/** Whether it has a combining accent, a no-break space or a zero-width one, none of which can be seen. */
static bool may_look_alike(const char *name) {
  return strchr(name, '\xcc') || strstr(name, "\xc2\xa0") || strstr(name, "\xe2\x80\x8b");
}

const char *uc_suggestion(UcArena *arena, const char *name, const char *const *known, int count) {
  enum { MOST_COMPARED = 2000, MOST_LISTED = 24, LEAST_PART = 3 };
  int length = compared_length(name);
  uc_charge(arena->context, (int64_t)uc_min(count, MOST_COMPARED) * length * LONGEST_COMPARED * 8);
  int best = -1, best_distance = length / 3 + 2;
  for (int i = 0; i < count && i < MOST_COMPARED; i++) {
    int distance = edit_distance(name, known[i]);
    if (length >= LEAST_PART && strstr(known[i], name)) {
      distance = uc_min(distance, 2); // "Combat" for "Room.Combat"
    }
    if (distance < best_distance && distance < uc_max(length, 2)) {
      best = i;
      best_distance = distance;
    }
  }
  if (best >= 0) {
    return uc_format(arena, " Did you mean \"%s\"?%s", known[best],
                     may_look_alike(name) != may_look_alike(known[best])
                         ? " They may differ only in how an accent or a space is encoded."
                         : "");
  }
  return count && count <= MOST_LISTED ? uc_format(arena, " Known here: %s.", uc_quoted_list(arena, known, count)) : "";
}
