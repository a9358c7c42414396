// The few colours from which everything is drawn. Every other shade is a blend of these.
#ifndef UC_RENDER_DRAW_THEME_H
#define UC_RENDER_DRAW_THEME_H

#include "render/draw/figures.h"

/** Each is a CSS variable of the view, which wasm/view/names.c names. */
typedef enum UcPigment {
  UC_PAPER,
  UC_FLOOR,
  UC_INK,
  UC_ACCENT,
  UC_GRASS,
  UC_LEAF,
  UC_SEA,
  UC_WOOD,
  UC_STONE,
  UC_GOLD,
  UC_PIGMENTS
} UcPigment;

enum { UC_WHITE = 0xffffff, UC_BLACK = 0 };

typedef struct UcTheme {
  UcColour of[UC_PIGMENTS];
  bool for_print; // no shadows or tones, and a grid to count squares by
} UcTheme;

UcTheme uc_theme(bool dark);
/** Black on white. */
UcTheme uc_print_theme(void);
bool uc_is_dark(const UcTheme *theme);
/** `base` with so many percent of `tint` in it. */
UcColour uc_shade(const UcTheme *theme, UcPigment base, UcPigment tint, int percent);

#endif
