#include "render/draw/glyphs.h"

#include "base/text.h"
#include <string.h>

static double next_length(const char **text, const UcStamp *stamp) {
  const char *c = *text + (**text == ' ');
  int sign = *c == '-' ? -1 : 1, value = 0;
  for (c += *c == '-'; uc_is_digit(*c); c++) value = 10 * value + *c - '0';
  *text = c;
  return sign * value * stamp->size / 20;
}

static UcPoint placed(const UcStamp *stamp, double x, double y) {
  return uc_offset(stamp->at, x * stamp->facing.x - y * stamp->facing.y, x * stamp->facing.y + y * stamp->facing.x);
}

static const char *trace_figure(UcSurface *surface, char verb, const char *text, const UcStamp *stamp) {
  double x = next_length(&text, stamp), y = next_length(&text, stamp);
  UcPoint at = placed(stamp, x, y);
  if (verb == 'L') {
    uc_line(surface, at);
  } else if (verb == 'M') {
    uc_move(surface, at);
  } else if (verb == 'O') {
    uc_circle(surface, at, next_length(&text, stamp));
  } else {
    double u = next_length(&text, stamp), v = next_length(&text, stamp);
    if (verb == 'Q') {
      uc_curve(surface, at, placed(stamp, u, v));
    } else {
      uc_segment(surface, at, placed(stamp, x + u, y));
      uc_line(surface, placed(stamp, x + u, y + v));
      uc_line(surface, placed(stamp, x, y + v));
      uc_close(surface);
    }
  }
  return text;
}

/** Returns the start of the next layer. */
static const char *trace_layer(UcSurface *surface, const char *text, const UcStamp *stamp) {
  char verb = 'M';
  while (*text && !strchr("*~=#", *text)) {
    if (*text == ' ') {
      text++;
    } else if (*text == 'Z') {
      uc_close(surface);
      text++;
    } else {
      if (uc_is_upper(*text)) verb = *text++;
      text = trace_figure(surface, verb, text, stamp);
      if (verb == 'M') verb = 'L';
    }
  }
  return text;
}

void uc_stamp(UcSurface *surface, const UcTheme *theme, UcGlyph glyph, UcStamp stamp) {
  static const char pigments[] = "pfiaglbwsy";
  if (!uc_sees(surface, stamp.at, stamp.size)) return;
  if (stamp.facing.x == 0 && stamp.facing.y == 0) stamp.facing.x = 1;
  double pen = uc_at_least(surface, stamp.size * 0.05, 0.7);
  while (*glyph) {
    char mode = glyph[0], letter = glyph[1];
    const char *figures = glyph + 2, *pigment = strchr(pigments, letter);
    UcColour colour = pigment ? theme->of[pigment - pigments] : letter == 't' ? stamp.tint : UC_WHITE;
    uc_stroke(surface, colour, mode == '~' ? pen : mode == '=' ? 2 * pen : 0);
    glyph = trace_layer(surface, figures, &stamp);
    if (mode == '#') {
      uc_stroke(surface, theme->of[UC_INK], pen);
      trace_layer(surface, figures, &stamp);
    }
  }
}
