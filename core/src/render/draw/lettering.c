#include "render/draw/lettering.h"

// From the space to the underscore. Each stroke is points of two digits, x from 0 to 4 and y from 0 (top) to 6.
// clang-format off
static const char *const letters[] = {
    "", "2024 2626", "1011 3031", "1016 3036 0242 0444", "413010010213334445361605 2027", "0640 0101 4545",
    "4612112031320405162644", "2021", "30212536", "10212516", "2125 0244 0442", "2125 0343", "2617", "1333", "2626",
    "0640", "103041453616050110", "112026 1636", "01103041420646", "01103041423323 334445361605", "36300444",
    "400003324345361605", "3010010516364544331304", "004016", "13020110304142331304051636454433",
    "1636454130100102133342", "2222 2525", "2222 2517", "410345", "0242 0444", "014305", "01103041422324 2626",
    "34321214344441301001051636", "062046 1434", "06003041423303 3344453606", "4130100105163645",
    "00304145360600", "40000646 0333", "400006 0333", "41301001051636454323", "0006 4046 0343", "2026 1030 1636",
    "4045361605", "0006 400346", "000646", "0600234046", "06004640", "103041453616050110", "06003041423303",
    "103041453616050110 2447", "06003041423303 2346", "413010010213334445361605", "0040 2026", "000516364540",
    "002640", "0016223640", "0046 4006", "002340 2326", "00400646", "30101636", "0046", "10303616", "122032", "0747",
};
// clang-format on

enum { ADVANCE = 6, UNITS_PER_SIZE = 9 };
#define SMALL_CAPITAL 0.76

static bool is_small_letter(char c) {
  return c >= 'a' && c <= 'z';
}

static const char *strokes_of(char c) {
  int index = (is_small_letter(c) ? c - 'a' + 'A' : c) - ' ';
  return index >= 0 && index < (int)(sizeof letters / sizeof *letters) ? letters[index] : "0040460600";
}

/** In units. The bytes that continue a UTF-8 character have none. */
static double advance_of(char c) {
  return ((unsigned char)c & 0xc0) == 0x80 ? 0 : ADVANCE * (is_small_letter(c) ? SMALL_CAPITAL : 1);
}

static void trace_letter(UcSurface *pen, const char *strokes, UcPoint foot, double unit) {
  for (const char *c = strokes; *c; c += 2) {
    bool lifted = c == strokes || *c == ' ';
    c += *c == ' ';
    (lifted ? uc_move : uc_line)(pen, uc_offset(foot, (c[0] - '0') * unit, (c[1] - '6') * unit));
  }
}

static void trace_text(UcSurface *surface, const UcLabel *label, UcColour colour, double weight) {
  double size = label->size / surface->scale, unit = size / UNITS_PER_SIZE, width = -2 * unit;
  for (const char *c = label->text; *c; c++) width += advance_of(*c) * unit;
  UcPoint foot = {(label->at.x - surface->shift.x) / surface->scale - width / 2,
                  (label->at.y - surface->shift.y) / surface->scale + 3 * unit};
  uc_stroke(surface, colour, size * weight);
  for (const char *c = label->text; *c; c++) {
    double letter_unit = unit * (is_small_letter(*c) ? SMALL_CAPITAL : 1);
    if (advance_of(*c) > 0) trace_letter(surface, strokes_of(*c), foot, letter_unit);
    foot.x += advance_of(*c) * unit;
  }
}

void uc_letter_label(UcSurface *surface, const UcLabel *label) {
  UcColour colour = surface->path.colour;
  double width = surface->path.width / surface->scale;
  if (label->is_name) trace_text(surface, label, label->halo, UC_HALO + 0.1);
  trace_text(surface, label, label->colour, label->is_name ? 0.08 : 0.14);
  uc_stroke(surface, colour, width);
}
