#include "render/draw/key_marks.h"

const char *uc_key_letters(int key, char letters[UC_KEY_LETTERS_SIZE]) {
  enum { ALPHABET = 26 };
  int size = 0;
  for (int rest = key; rest >= 0; rest = rest / ALPHABET - 1) size++;
  letters[size] = '\0';
  for (int rest = key; rest >= 0; rest = rest / ALPHABET - 1) letters[--size] = (char)('A' + rest % ALPHABET);
  return letters;
}

uint32_t uc_styled_key_colour(const UcStyle *style, int key, const char *name, const char *kind) {
  // Each is dark enough to carry white letters.
  static const uint32_t usual[] = {0xc23b2a, 0x2569b8, 0xa8700a, 0x1f7f55, 0x8a48b0, 0x0e7d8c, 0xbf3f7e, 0x66701c};
  int colour = uc_style_entry(style, name).colour;
  if (colour < 0) colour = uc_style_entry(style, kind).colour;
  return colour < 0 ? usual[key % (int)(sizeof usual / sizeof *usual)] : (uint32_t)colour;
}

uint32_t uc_key_colour(const UcDungeon *dungeon, int key) {
  return uc_styled_key_colour(dungeon->style, key, dungeon->keys.items[key].name, dungeon->keys.items[key].kind);
}
