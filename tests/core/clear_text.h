// Stands in for a program's fonts.
#ifndef UC_TESTS_CLEAR_TEXT_H
#define UC_TESTS_CLEAR_TEXT_H

#include "undercroft/export.h"

/** Draws nothing. A `user` is a double that gets the line's greatest width. */
static inline const uint8_t *draw_clear_text(void *user, const UcTextLine *line) {
  static uint8_t clear[1 << 22];
  if (user) *(double *)user = line->max_width;
  return (size_t)line->width * line->height * 4 <= sizeof clear && line->max_width < line->width ? clear : NULL;
}

#endif
