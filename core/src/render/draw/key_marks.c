#include "render/draw/key_marks.h"

const char *uc_key_letters(int mark, char letters[UC_KEY_LETTERS_SIZE]) {
  enum { ALPHABET = 26 };
  int size = 0;
  for (int rest = mark; rest >= 0; rest = rest / ALPHABET - 1) size++;
  letters[size] = '\0';
  for (int rest = mark; rest >= 0; rest = rest / ALPHABET - 1) letters[--size] = (char)('A' + rest % ALPHABET);
  return letters;
}

uint32_t uc_styled_key_colour(const UcStyle *style, int mark, const char *name, const char *kind) {
  // Each is dark enough to carry white letters.
  static const uint32_t usual[] = {0xc23b2a, 0x2569b8, 0xa8700a, 0x1f7f55, 0x8a48b0, 0x0e7d8c, 0xbf3f7e, 0x66701c};
  int colour = uc_style_entry(style, name).colour;
  if (colour < 0) colour = uc_style_entry(style, kind).colour;
  return colour < 0 ? usual[mark % (int)(sizeof usual / sizeof *usual)] : (uint32_t)colour;
}

static void mark_keys(UcArena *arena, UcLockMarks *marks) {
  const UcKeys *keys = &marks->dungeon->keys;
  UcNames names = {.arena = arena};
  int *mark_of_name = uc_new_ints(arena, keys->count, -1);
  marks->of_key = uc_new_ints(arena, keys->count, -1);
  marks->keys.items = UC_NEW_RAW(arena, UcKeyMark, keys->count);
  marks->keys.capacity = keys->count;
  for (int i = 0; i < keys->count; i++) {
    const UcKey *key = &keys->items[i];
    // In a sketch a key may have no name yet, and is then like no other.
    int *mark = key->name && *key->name ? &mark_of_name[uc_names_add(&names, key->name)] : &marks->of_key[i];
    if (*mark < 0) {
      *mark = marks->keys.count;
      uint32_t colour = uc_styled_key_colour(marks->dungeon->style, *mark, key->name, key->kind);
      marks->keys.items[marks->keys.count++] = (UcKeyMark){i, colour, .spent = key->spent};
    }
    marks->of_key[i] = *mark;
    marks->keys.items[*mark].lying += key->room >= 0;
    marks->keys.items[*mark].held += key->held;
  }
}

/** `counts` has a zero for each mark, before and after. */
static UcMarkNeeds count_needs(UcArena *arena, const UcLockMarks *marks, UcInts keys, int *counts) {
  UcMarkNeeds needs = {0};
  for (int i = 0; i < keys.count; i++) counts[marks->of_key[keys.items[i]]]++;
  for (int i = 0; i < keys.count; i++) {
    int mark = marks->of_key[keys.items[i]];
    if (counts[mark]) UC_PUSH(arena, needs, (UcMarkNeed){mark, counts[mark]});
    counts[mark] = 0;
  }
  return needs;
}

UcLockMarks uc_lock_marks(UcArena *arena, const UcDungeon *dungeon) {
  UcLockMarks marks = {dungeon, .needs = UC_NEW(arena, UcLinkNeeds, dungeon->links.count), .switches.arena = arena};
  mark_keys(arena, &marks);
  for (int i = 0; i < dungeon->rooms.count; i++) {
    if (dungeon->rooms.items[i].switch_name) uc_names_add(&marks.switches, dungeon->rooms.items[i].switch_name);
  }
  int *counts = UC_NEW(arena, int, marks.keys.count);
  for (int i = 0; i < dungeon->links.count; i++) {
    const UcLink *link = &dungeon->links.items[i];
    marks.needs[i].forth = count_needs(arena, &marks, link->keys, counts);
    marks.needs[i].back = count_needs(arena, &marks, link->back_keys, counts);
    for (int k = 0; k < link->when.count; k++) uc_names_add(&marks.switches, link->when.items[k].name);
  }
  return marks;
}

uint32_t uc_styled_switch_colour(const UcStyle *style, int number, const char *name) {
  static const uint32_t usual[] = {0x0b8a99, 0xd2601a, 0x6a55c9, 0x5a8a14};
  int colour = uc_style_entry(style, name).colour;
  return colour < 0 ? usual[number % (int)(sizeof usual / sizeof *usual)] : (uint32_t)colour;
}

uint32_t uc_switch_colour(const UcLockMarks *marks, const char *name) {
  return uc_styled_switch_colour(marks->dungeon->style, uc_names_find(&marks->switches, name), name);
}

uint32_t uc_link_colour(const UcLockMarks *marks, int link, uint32_t plain) {
  UcMarkNeeds needs = marks->needs[link].forth;
  UcSwitchSettings when = marks->dungeon->links.items[link].when;
  if (needs.count) return marks->keys.items[needs.items[0].mark].colour;
  return when.count ? uc_switch_colour(marks, when.items[0].name) : plain;
}
