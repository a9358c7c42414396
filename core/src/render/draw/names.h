// Users' names on a picture, broken into lines and shrunk until they fit.
#ifndef UC_RENDER_DRAW_NAMES_H
#define UC_RENDER_DRAW_NAMES_H

#include "render/draw/surface.h"
#include "render/draw/theme.h"

/** Lengths are in cells. */
typedef struct UcNameBlock {
  const char *text;
  double size;  // of its letters
  double limit; // the width at which lines break
  UcPoint extent;
  bool splits_word;
} UcNameBlock;

/** Around a label and its halo. Fonts differ, so it is a generous guess. */
UcArea uc_label_area(const UcLabel *label);
/** Writes a phrase with `value` for its blank, such as {level}, in `out`, which has room for both. Returns `out`. */
const char *uc_fill_blank(char *out, const char *phrase, const char *value);
/** The name in lines no wider than `limit`, as far as its characters allow. */
UcNameBlock uc_set_name(const char *name, double limit, double size);
/** The name in the largest letters up to `size` that fit the space, which must have an area. */
UcNameBlock uc_fit_name(const char *name, UcPoint space, double size);
/** How far from its middle it may reach each way, in any font. */
UcPoint uc_name_reach(const UcNameBlock *name);
/** Centred on `at`, with a halo of the ground's colour. */
void uc_paint_name(UcSurface *surface, const UcTheme *theme, const UcNameBlock *name, UcPoint at, UcPigment ground);

#endif
