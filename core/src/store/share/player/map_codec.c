#include "store/share/player/map_codec.h"

#include "base/allowance.h"
#include "base/json/fields.h"
#include "base/json/parse.h"
#include "base/json/write.h"
#include "base/limits.h"
#include "config/style.h"
#include "model/symbols.h"
#include <stdlib.h>
#include <string.h>

/** A later field is coded only from the revision that adds it. */
enum { MAP_REVISION = 0 };

void uc_sort_items(UcContext *context, void *items, int count, size_t size,
                   int (*compare)(const void *, const void *)) {
  enum { ITEM_WORK = 1000 };
  uc_charge(context, (int64_t)count * ITEM_WORK);
  if (count > 1) qsort(items, (size_t)count, size, compare);
}

const char *uc_code_map_name(UcMapCodec *codec, UcNumberModel *model, const char *name) {
  name = uc_code_name_with(codec->text, model, name);
  if (name) uc_names_add(&codec->names, name);
  return name;
}

static const char *code_heading(UcMapCodec *codec, const char *given) {
  const char *heading = uc_code_text(codec->text, given ? given : "", "", UC_MAX_CONFIG_BYTES);
  uc_coder_require(codec->coder, uc_is_utf8(heading), "its name is not text");
  return *heading ? uc_arena_string(&codec->context->keep, heading) : NULL;
}

static void put_style_entry(UcText *out, const char *name, UcStyleEntry entry) {
  uc_put_name(out, name);
  uc_put_open(out, NULL, '{');
  if (entry.symbol != UC_SYMBOL_UNKNOWN) uc_put_string(out, "symbol", uc_symbol_names[entry.symbol]);
  if (entry.colour >= 0) {
    char digits[17];
    uc_hex64((uint64_t)entry.colour, digits);
    digits[9] = '#';
    uc_put_string(out, "colour", digits + 9);
  }
  if (entry.light >= 0) uc_put_int(out, "light", entry.light);
  if (entry.blocks_sight >= 0) uc_put_bool(out, "blocksSight", entry.blocks_sight);
  if (entry.secret >= 0) uc_put_bool(out, "secret", entry.secret);
  uc_put_close(out, '}');
}

/** What the style says of the names on the map. The others may be those of keys, traps and monsters. */
static const char *shown_style_names(const UcMapCodec *codec) {
  const UcStyle *style = codec->given->style;
  UcText json = {.arena = &codec->context->scratch};
  uc_put_open(&json, NULL, '{');
  for (int i = 0; style && i < codec->names.list.count; i++) {
    const char *name = codec->names.list.items[i];
    if (uc_names_find(&style->names, name) >= 0) put_style_entry(&json, name, uc_style_entry(style, name));
  }
  uc_put_close(&json, '}');
  return uc_text_string(&json);
}

static const char *const handout_phrases[] = {"Dungeon",
                                              "Level {level}",
                                              "North",
                                              "1 square = {length}",
                                              "5 feet",
                                              "up to level {level}",
                                              "down to level {level}",
                                              "Start",
                                              "Portal",
                                              "Way in",
                                              "Door",
                                              "Archway",
                                              "Locked door",
                                              "One-way door",
                                              "Open gate",
                                              "Closed gate",
                                              "Decorated gate",
                                              "Walled-up doorway",
                                              "Stairs up",
                                              "Stairs down",
                                              "Battle map",
                                              "Print at 100%, so that a square is one inch wide.",
                                              "Cut along the dashed lines, and join the pages at their corner marks.",
                                              "Print the player’s handout",
                                              "Print the battle map ({count} pages)",
                                              "This dungeon is too large for a battle map.",
                                              NULL};

static void put_phrase(UcText *out, const UcStyle *style, UcNames *done, const char *phrase) {
  if (uc_names_find(&style->phrases, phrase) < 0 || uc_names_find(done, phrase) >= 0) return;
  uc_names_add(done, phrase);
  uc_put_name(out, phrase);
  uc_put_string(out, NULL, uc_phrase(style, phrase));
}

/** Those that a player's map or sheet can show, or NULL. The others may give away keys, traps and monsters. */
static const char *shown_phrases(const UcMapCodec *codec) {
  const UcStyle *style = codec->given->style;
  if (!style || !style->phrases.list.count) return NULL;
  UcText json = {.arena = &codec->context->scratch};
  UcNames done = {.arena = json.arena};
  uc_put_open(&json, NULL, '{');
  for (int i = 0; handout_phrases[i]; i++) put_phrase(&json, style, &done, handout_phrases[i]);
  for (int i = 0; i < codec->names.list.count; i++) {
    put_phrase(&json, style, &done, codec->names.list.items[i]);
    put_phrase(&json, style, &done, uc_name_in_words(json.arena, codec->names.list.items[i]));
  }
  uc_put_close(&json, '}');
  return done.list.count ? uc_text_string(&json) : NULL;
}

/** The walls are always stated, since the tag that may have decided them stays behind. */
static void code_style(UcMapCodec *codec) {
  UcContext *context = codec->context;
  bool rough = uc_code_bit(codec->coder, &(UcBitModel){0}, uc_is_cavern(codec->given));
  const char *names = uc_code_data(codec->text, shown_style_names(codec));
  const char *phrases = uc_code_data(codec->text, shown_phrases(codec));
  const char *json = uc_format(&context->scratch, "{\"walls\":\"%s\",\"names\":%s%s%s}", rough ? "rough" : "masonry",
                               names ? names : "{}", phrases ? ",\"phrases\":" : "", phrases ? phrases : "");
  UcJsonLimits limits = {"link's style", UC_MAX_CONFIG_BYTES, UC_MAX_CONFIG_VALUES, 0};
  codec->map->style = uc_read_style(context, uc_json_parse(&context->scratch, json, strlen(json), limits));
  uc_fail_on_faults(context, UC_INVALID);
}

UcDungeon *uc_code_player_map(UcCoder *coder, const UcDungeon *seen) {
  static const UcDungeon blank;
  UcContext *context = coder->context;
  if (uc_code_int(coder, &(UcNumberModel){0}, MAP_REVISION, 0, UC_NO_MAX) > MAP_REVISION) {
    uc_fail(context, UC_INVALID, NULL, "This player's link was made by a newer release. Update Undercroft.");
  }
  UcDungeon *map = UC_NEW(&context->keep, UcDungeon, 1);
  *map = (UcDungeon){.memory.allocator = context->keep.allocator,
                     .for_players = true,
                     .generator = "none",
                     .options = uc_default_options(),
                     .goal = -1};
  map->options.seed = NULL;
  UcMapCodec codec = {
      context, coder, uc_text_model(coder), seen ? seen : &blank, map, .names.arena = &context->scratch};
  map->name = code_heading(&codec, codec.given->name);
  map->title = code_heading(&codec, codec.given->title);
  map->language = code_heading(&codec, codec.given->language);
  uc_code_map_layout(&codec);
  uc_code_map_scenery(&codec);
  code_style(&codec);
  uc_dungeon_digest(map, map->hash);
  return map;
}
