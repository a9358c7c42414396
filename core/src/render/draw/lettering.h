// A pen alphabet, for a C program that has no fonts to lend. The npm package doesn't hold it.
#ifndef UC_RENDER_DRAW_LETTERING_H
#define UC_RENDER_DRAW_LETTERING_H

#include "render/draw/surface.h"

/** It knows ASCII, with small letters as small capitals. Any other character is a box. */
void uc_letter_label(UcSurface *surface, const UcLabel *label);

#endif
