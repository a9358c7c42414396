#include "config/style.h"

#include <string.h>

static int read_colour(UcContext *context, const UcJson *value) {
  static const char digits[] = "0123456789abcdef";
  const char *text = uc_read_string(context, value, NULL);
  if (!text) return -1;
  if (text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != 6 || text[7]) {
    uc_fault(context, value, "A colour is # and six hex digits, such as \"#c23b2a\".");
    return -1;
  }
  int colour = 0;
  for (int i = 1; i <= 6; i++) colour = 16 * colour + (int)(strchr(digits, text[i] | ('a' - 'A')) - digits);
  return colour;
}

static int read_flag(UcContext *context, const UcJson *value) {
  return value ? uc_read_bool(context, value, false) : -1;
}

/** An object, or its symbol alone. */
static UcStyleEntry read_style_entry(UcContext *context, const UcJson *value) {
  bool is_short = uc_is(value, UC_JSON_STRING);
  if (!is_short) uc_read_object(context, value, "symbol colour light blocksSight secret");
  const UcJson *symbol = is_short ? value : uc_field(value, "symbol");
  UcStyleEntry entry = {(UcSymbol)uc_read_choice(context, symbol, uc_symbol_names, UC_SYMBOL_UNKNOWN)};
  entry.colour = read_colour(context, uc_field(value, "colour"));
  entry.light = uc_read_int(context, uc_field(value, "light"), 0, UC_MAX_LIGHT, -1);
  entry.blocks_sight = read_flag(context, uc_field(value, "blocksSight"));
  entry.secret = read_flag(context, uc_field(value, "secret"));
  return entry;
}

static void read_style_phrases(UcContext *context, const UcJson *value, UcStyle *style) {
  UcArena *keep = style->phrases.arena = &context->keep;
  int count = uc_read_object(context, value, NULL) ? value->count : 0;
  style->translations = UC_NEW(keep, const char *, count);
  for (int i = 0; i < count; i++) {
    int index = uc_names_add(&style->phrases, uc_arena_string(keep, value->items[i].key));
    style->translations[index] = uc_arena_string(keep, uc_read_name(context, &value->items[i], ""));
  }
}

const UcStyle *uc_read_style(UcContext *context, const UcJson *value) {
  static const char *const walls[] = {"masonry", "rough", NULL};
  if (!uc_read_object(context, value, "walls names phrases")) return NULL;
  UcArena *keep = &context->keep;
  const UcJson *names = uc_field(value, "names");
  int count = uc_read_object(context, names, NULL) ? names->count : 0;
  if (count > UC_MAX_STYLED_NAMES) {
    uc_fail(context, UC_LIMIT, names, "The style has %d names, past the limit of %d.", count, UC_MAX_STYLED_NAMES);
  }
  UcStyle *style = UC_NEW(keep, UcStyle, 1);
  style->json = uc_read_data(context, value);
  style->walls = (UcWalls)uc_read_choice(context, uc_field(value, "walls"), walls, UC_WALLS_UNSTATED);
  style->names.arena = keep;
  style->entries = UC_NEW(keep, UcStyleEntry, count);
  for (int i = 0; i < count; i++) {
    int index = uc_names_add(&style->names, uc_arena_string(keep, names->items[i].key));
    style->entries[index] = read_style_entry(context, &names->items[i]);
  }
  read_style_phrases(context, uc_field(value, "phrases"), style);
  return style;
}
