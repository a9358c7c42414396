#include "render/draw/svg.h"

#include <math.h>
#include <string.h>

/** To a tenth, with a space before it only where one is needed. */
static void put_number(UcText *out, double value) {
  int64_t tenths = (int64_t)floor(fabs(value) * 10 + 0.5);
  char last = out->data[out->size - 1];
  if (value < 0 && tenths) {
    uc_text_char(out, '-');
  } else if (last >= '0' && last <= '9') {
    uc_text_char(out, ' ');
  }
  uc_text_int(out, tenths / 10);
  if (tenths % 10) uc_text_bytes(out, (char[]){'.', (char)('0' + tenths % 10)}, 2);
}

/** Each % in the pattern takes the next number. */
static void put_pattern(UcText *out, const char *pattern, const double *numbers) {
  for (; *pattern; pattern++) {
    if (*pattern == '%') {
      put_number(out, *numbers++);
    } else {
      uc_text_char(out, *pattern);
    }
  }
}

static void put_colour(UcText *out, const char *attribute, UcColour colour) {
  uc_text_printf(out, " %s=\"#%06x\"", attribute, (unsigned)(colour & UC_RGB));
  if (colour >> 24)
    uc_text_printf(out, " %s-opacity=\".%02u\"", attribute, (unsigned)(255 - (colour >> 24)) * 100 / 255);
}

static void put_figures(UcText *out, const UcPath *path) {
  for (const float *n = path->numbers; n < path->numbers + path->count; n += uc_verb_size(n)) {
    switch ((UcVerb)*n) {
    case UC_MOVE: put_pattern(out, "M%%", (double[]){n[1], n[2]}); break;
    case UC_LINE: put_pattern(out, "L%%", (double[]){n[1], n[2]}); break;
    case UC_CURVE: put_pattern(out, "Q%%%%", (double[]){n[1], n[2], n[3], n[4]}); break;
    case UC_CLOSE: uc_text_char(out, 'Z'); break;
    case UC_RECT: put_pattern(out, "M%%h%v%h%Z", (double[]){n[1], n[2], n[3], n[4], -n[3]}); break;
    case UC_CIRCLE: {
      double r = floor(n[3] * 10.0 + 0.5) / 10;
      put_pattern(out, "M%%a%% 0 0 1% 0a%% 0 0 1% 0Z", (double[]){n[1] - r, n[2], r, r, 2 * r, r, r, -2 * r});
    }
    }
  }
}

static void svg_path(UcSurface *surface, const UcPath *path) {
  UcText *out = ((UcSvg *)surface)->out;
  uc_text_add(out, "<path");
  put_colour(out, path->width > 0 ? "stroke" : "fill", path->colour);
  if (path->width > 0) put_pattern(out, " stroke-width=\"%\"", (double[]){path->width});
  uc_text_add(out, " d=\"");
  put_figures(out, path);
  uc_text_add(out, "\"/>\n");
}

static void put_escaped(UcText *out, const char *text) {
  for (; *text; text++) {
    if (strchr("<>&\"'", *text)) {
      uc_text_printf(out, "&#%d;", *text);
    } else {
      uc_text_char(out, *text);
    }
  }
}

static void put_text(UcText *out, const UcLabel *label, bool halo) {
  put_pattern(out, "<text x=\"%\" y=\"%\" font-size=\"%\"",
              (double[]){label->at.x, label->at.y + label->size * UC_BASELINE, label->size});
  uc_text_add(out, label->is_name ? " font-family=\"Georgia,serif\" font-style=\"italic\"" : " font-weight=\"bold\"");
  put_colour(out, halo ? "stroke" : "fill", halo ? label->halo : label->colour);
  if (halo) put_pattern(out, " aria-hidden=\"true\" stroke-width=\"%\"", (double[]){label->size * UC_HALO});
  uc_text_char(out, '>');
  put_escaped(out, label->text);
  uc_text_add(out, "</text>\n");
}

static void svg_label(UcSurface *surface, const UcLabel *label) {
  UcText *out = ((UcSvg *)surface)->out;
  // The halo is an element of its own, since not every viewer knows paint-order.
  if (label->is_name) put_text(out, label, true);
  put_text(out, label, false);
}

void uc_svg_open(UcSvg *svg, UcText *out, UcPoint size, UcPoint shown) {
  *svg = (UcSvg){{.draw_path = svg_path, .draw_label = svg_label}, out};
  put_pattern(out,
              "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%\" height=\"%\" viewBox=\"0 0 %%\" fill=\"none\" "
              "stroke-linecap=\"round\" stroke-linejoin=\"round\" text-anchor=\"middle\" font-family=\"sans-serif\">\n",
              (double[]){shown.x, shown.y, size.x, size.y});
}

void uc_svg_close(UcSvg *svg) {
  uc_flush(&svg->surface);
  uc_text_add(svg->out, "</svg>\n");
}
