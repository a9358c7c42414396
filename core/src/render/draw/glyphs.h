// Small drawings.
#ifndef UC_RENDER_DRAW_GLYPHS_H
#define UC_RENDER_DRAW_GLYPHS_H

#include "model/style.h"
#include "render/draw/surface.h"
#include "render/draw/theme.h"

/**
 * A drawing in a square from -10 to 10. It is layers, each a mode, a pigment and figures.
 * Modes: `*` fills, `~` strokes, `=` strokes boldly, `#` fills and outlines in ink.
 * Pigments: `pfiaglbwsy` in the theme's order, `t` the stamp's tint, `o` white.
 * Figures: M, L, Q and Z as in SVG; `O x y radius`; `R x y width height`.
 */
typedef const char *UcGlyph;

typedef struct UcStamp {
  UcPoint at;
  double size;    // of the square, in cells
  UcPoint facing; // where the drawing's east points; zeros leave it upright
  UcColour tint;
} UcStamp;

void uc_stamp(UcSurface *surface, const UcTheme *theme, UcGlyph glyph, UcStamp stamp);

/** NULL for a symbol that is painted in some other way, as trees and water are. */
UcGlyph uc_glyph_of(UcSymbol symbol);

#endif
