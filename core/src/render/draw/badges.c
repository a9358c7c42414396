#include "render/draw/badges.h"

#include <string.h>

enum { ALARM = 0xd8321f };

static const UcGlyph start_flag = "#fO0 0 9#aM-3-6 6-3-3 1Z=iM-3-6-3 6";
static const UcGlyph goal_star = "#fO0 0 9#yM0-8 2-3 7-2 3 1 5 6 0 3-5 6-3 1-7-2-2-3Z";
static const UcGlyph boss_skull = "#aO0 0 10*fO0-1 6R-3 2 6 5*iO-2-1 2O3-1 2~iM-1 5-1 7M1 5 1 7";
static const UcGlyph key_shape = "=fO-4 0 6M0 0 10 0 10 4M7 0 7 3=tM0 0 10 0 10 4M7 0 7 3*tO-4 0 6";
static const UcGlyph spent_key = "=fR-9-5 10 10M0 0 9 0 9 4=tM0 0 9 0 9 4R-8-4 8 8*tR-8-4 8 8";
static const UcGlyph spending_lock = "=fO0 3 7=tM-4-2-4-5Q-4-9 0-9Q4-9 4-5L4-2*tO0 3 7";
static const UcGlyph lever_off = "=fM0 1-5-7R-7 0 14 9=iM0 1-5-7#tO-5-7 3*fR-7 0 14 9=tR-7 0 14 9";
static const UcGlyph lever_on = "=fM0 1 5-7R-7 0 14 9=iM0 1 5-7#tO5-7 3*tR-7 0 14 9=tR-7 0 14 9";
static const UcGlyph needs_on = "=fM0-10 10 0 0 10-10 0Z*tM0-10 10 0 0 10-10 0Z";
static const UcGlyph needs_off = "*fM0-10 10 0 0 10-10 0Z=tM0-9 9 0 0 9-9 0Z";
static const UcGlyph optional_sign = "~iM-2-9 2-9M5-8 8-5M9-2 9 2M8 5 5 8M2 9-2 9M-5 8-8 5M-9 2-9-2M-8-5-5-8";
static const UcGlyph shut_lock = "=fR-7-3 14 12=tM-4-2-4-5Q-4-9 0-9Q4-9 4-5L4-2R-6-2 12 10*tR-6-2 12 10";
static const UcGlyph open_lock = "=tM-4-2-4-7Q-4-11 0-11Q4-11 4-7R-6-2 12 10*fR-6-2 12 10";
static const UcGlyph keyhole = "*fO0 2 2R-1 2 2 5";
static const UcGlyph arrow = "=fM-6-7 8 0-6 7-3 0Z*tM-6-7 8 0-6 7-3 0Z";
static const UcGlyph fault_sign = "#aM0-10 10 8-10 8Z=fM0-3 0 2*fO0 5 1";
static const UcGlyph pin_sign = "=iM-7 8 1-1#aO3-3 5*fO2-4 1";
static const UcGlyph tick_sign = "#fO0 0 8=iM-4 0-1 4 4-4";
static const UcGlyph here_sign = "#aO0 0 8*fO0 0 3";
static const UcGlyph unvisited_sign = "#fO0 0 8=aM-3-2Q-3-5 0-5Q4-4 2-1L0 1*aO0 5 1";
static const UcGlyph token = "*fO0 0 10#aO0 0 8*fO0-3 3M-5 5Q-4 0 0 0Q4 0 5 5Q0 8-5 5";

void uc_paint_paper(UcSurface *surface, const UcTheme *theme) {
  uc_fill(surface, theme->of[UC_PAPER]);
  uc_bar(surface, surface->window, 2 / surface->scale);
}

UcWash uc_room_wash(const UcScene *scene, int room) {
  const UcLook *look = &scene->look;
  int figure = look->figures ? look->figures[room] : -1;
  if (look->rooms[room] & UC_MARK_FAULT) return (UcWash){ALARM, 35};
  if (figure >= 0) return (UcWash){look->washes[room], 36};
  if (!look->playing || look->states[room] == UC_SHOWN_CLEARED) return (UcWash){0};
  if (look->states[room] == UC_SHOWN_CURRENT) return (UcWash){look->theme.of[UC_GOLD], 20};
  return (UcWash){UC_BLACK, look->states[room] == UC_SHOWN_LOCKED ? 26 : 10};
}

const char *uc_number_text(int number, char digits[UC_NUMBER_SIZE]) {
  char *first = &digits[UC_NUMBER_SIZE - 1];
  *first = '\0';
  for (int rest = uc_abs(number); rest || !*first; rest /= 10) *--first = (char)('0' + rest % 10);
  if (number < 0) *--first = '-';
  return first;
}

const char *uc_room_label(const UcScene *scene, int room) {
  const UcRoom *shown = &scene->dungeon->rooms.items[room];
  return !scene->look.labels || scene->look.bare ? NULL : shown->title ? shown->title : shown->node;
}

static void paint_letters(UcSurface *surface, const char *letters, UcPoint at, double size, UcColour colour) {
  size_t count = strlen(letters);
  if (count > 1) size *= 1.6 / (double)count;
  if (uc_sees(surface, at, 2 * size)) uc_label(surface, (UcLabel){letters, at, size, colour});
}

void uc_paint_number(UcSurface *surface, int number, UcPoint at, double size, UcColour colour) {
  char digits[UC_NUMBER_SIZE];
  paint_letters(surface, uc_number_text(number, digits), at, size, colour);
}

static UcGlyph emblem_of(const UcScene *scene, int room) {
  const UcDungeon *dungeon = scene->dungeon;
  const UcRoom *shown = &dungeon->rooms.items[room];
  if (room == dungeon->start) return start_flag;
  if (room == dungeon->goal)
    return uc_symbol_of(dungeon, shown->slot, UC_AS_GOAL) == UC_SYMBOL_BOSS ? boss_skull : goal_star;
  if (dungeon->portal.outcome == UC_PORTAL_PLACED && room == dungeon->portal.room) return uc_glyph_of(UC_SYMBOL_PORTAL);
  return shown->landmark ? uc_glyph_of(UC_SYMBOL_CAVE) : NULL;
}

bool uc_has_emblem(const UcScene *scene, int room) {
  return emblem_of(scene, room);
}

bool uc_paint_emblem(UcSurface *surface, const UcScene *scene, int room, UcPoint at, double size) {
  UcGlyph emblem = emblem_of(scene, room);
  if (emblem) uc_stamp(surface, &scene->look.theme, emblem, (UcStamp){at, size});
  return emblem;
}

void uc_paint_room_marks(UcSurface *surface, const UcScene *scene, int room, UcPoint at, double size) {
  const UcLook *look = &scene->look;
  UcGlyph states[] = {NULL, unvisited_sign, look->has_token ? NULL : here_sign, tick_sign};
  UcGlyph signs[] = {look->rooms[room] & UC_MARK_FAULT ? fault_sign : NULL,
                     look->rooms[room] & UC_MARK_PINNED ? pin_sign : NULL,
                     look->playing ? states[look->states[room]] : NULL};
  for (int i = 0; i < 3; i++) {
    if (!signs[i]) continue;
    uc_stamp(surface, &look->theme, signs[i], (UcStamp){at, size});
    at.x += size;
  }
}

static UcColour legible_on(UcColour ground) {
  UcColour brightness = (3 * (ground >> 16) + 6 * (ground >> 8 & 255) + (ground & 255)) / 10;
  return brightness > 150 ? UC_BLACK : UC_WHITE;
}

void uc_paint_key(UcSurface *surface, const UcScene *scene, int mark, UcPoint at, double size) {
  char letters[UC_KEY_LETTERS_SIZE];
  UcKeyMark key = scene->marks.keys.items[mark];
  uc_stamp(surface, &scene->look.theme, key.spent ? spent_key : key_shape, (UcStamp){at, size, .tint = key.colour});
  paint_letters(surface, uc_key_letters(mark, letters), uc_offset(at, -0.2 * size, 0), (key.spent ? 0.42 : 0.46) * size,
                legible_on(key.colour));
}

/** "×3" on a tab at the right of a sign. One goes without saying. */
static void paint_times(UcSurface *surface, const UcTheme *theme, int count, UcPoint at, double size) {
  if (count < 2 || !uc_sees(surface, at, 3 * size)) return;
  char digits[UC_NUMBER_SIZE], text[UC_NUMBER_SIZE + sizeof "×"] = "×";
  const char *number = uc_number_text(count, digits);
  memcpy(text + strlen(text), number, strlen(number) + 1);
  double width = (0.44 + 0.3 * (double)strlen(number)) * size;
  UcArea tab = uc_area_between(uc_offset(at, 0.32 * size, -0.1 * size), uc_offset(at, 0.32 * size + width, 0.4 * size));
  uc_fill(surface, theme->of[UC_INK]);
  uc_rect(surface, tab);
  uc_label(surface, (UcLabel){text, uc_area_centre(tab), 0.44 * size, theme->of[UC_FLOOR]});
}

void uc_paint_held_key(UcSurface *surface, const UcScene *scene, int mark, UcPoint at, double size) {
  uc_stamp(surface, &scene->look.theme, "#fO0 0 10", (UcStamp){at, size});
  uc_paint_key(surface, scene, mark, at, 0.85 * size);
  paint_times(surface, &scene->look.theme, scene->marks.keys.items[mark].held, uc_offset(at, -0.15 * size, 0.25 * size),
              0.7 * size);
}

void uc_paint_held_keys(UcSurface *surface, const UcScene *scene, UcPoint at, int way, double size) {
  enum { PER_ROW = 3 };
  for (int mark = 0, shown = 0; mark < scene->marks.keys.count && !scene->look.playing; mark++) {
    if (!scene->marks.keys.items[mark].held) continue;
    int column = shown % PER_ROW, row = shown++ / PER_ROW;
    uc_paint_held_key(surface, scene, mark, uc_offset(at, 1.1 * size * way * column, -1.1 * size * row), size);
  }
}

void uc_paint_lock(UcSurface *surface, const UcScene *scene, UcMarkNeed need, UcPoint at, double size) {
  const UcTheme *theme = &scene->look.theme;
  char letters[UC_KEY_LETTERS_SIZE];
  UcKeyMark key = scene->marks.keys.items[need.mark];
  // Having a spent key opens nothing until the player chooses the door.
  bool open = !key.spent && scene->look.in_hand && scene->look.in_hand[need.mark] >= need.count;
  at.y -= 0.1 * size;
  uc_stamp(surface, theme,
           open        ? open_lock
           : key.spent ? spending_lock
                       : shut_lock,
           (UcStamp){at, size, .tint = key.colour});
  paint_letters(surface, uc_key_letters(need.mark, letters), uc_offset(at, 0, 0.15 * size), 0.52 * size,
                open ? theme->of[UC_INK] : legible_on(key.colour));
  paint_times(surface, theme, need.count, at, size);
}

void uc_paint_plain_lock(UcSurface *surface, const UcTheme *theme, UcPoint at, double size) {
  uc_stamp(surface, theme, shut_lock, (UcStamp){at, size, .tint = theme->of[UC_INK]});
  uc_stamp(surface, theme, keyhole, (UcStamp){at, size});
}

static void paint_switch_number(UcSurface *surface, const UcScene *scene, UcSwitchSetting setting, UcPoint at,
                                double size) {
  UcColour colour =
      setting.on ? legible_on(uc_switch_colour(&scene->marks, setting.name)) : scene->look.theme.of[UC_INK];
  uc_paint_number(surface, uc_names_find(&scene->marks.switches, setting.name) + 1, at, size, colour);
}

void uc_paint_switch(UcSurface *surface, const UcScene *scene, const char *name, UcPoint at, double size) {
  bool on = uc_switch_is_on(scene, name);
  uc_stamp(surface, &scene->look.theme, on ? lever_on : lever_off,
           (UcStamp){at, size, .tint = uc_switch_colour(&scene->marks, name)});
  paint_switch_number(surface, scene, (UcSwitchSetting){name, on}, uc_offset(at, 0, 0.23 * size), 0.4 * size);
}

void uc_paint_condition(UcSurface *surface, const UcScene *scene, UcSwitchSetting setting, UcPoint at, double size) {
  uc_stamp(surface, &scene->look.theme, setting.on ? needs_on : needs_off,
           (UcStamp){at, size, .tint = uc_switch_colour(&scene->marks, setting.name)});
  paint_switch_number(surface, scene, setting, at, 0.52 * size);
}

void uc_paint_optional(UcSurface *surface, const UcTheme *theme, UcPoint at, double size) {
  uc_stamp(surface, theme, optional_sign, (UcStamp){at, size});
}

void uc_paint_secret(UcSurface *surface, const UcTheme *theme, UcPoint at, double size) {
  uc_stamp(surface, theme, "*fO0 0 9~aO0 0 9=iM4-4Q2-7-2-6Q-6-3 0 0Q6 3 2 6Q-2 7-4 4", (UcStamp){at, size});
}

void uc_paint_arrow(UcSurface *surface, const UcTheme *theme, UcStamp stamp) {
  uc_stamp(surface, theme, arrow, stamp);
}

void uc_paint_way_in(UcSurface *surface, const UcTheme *theme, UcStamp stamp) {
  uc_stamp(surface, theme, "#aM-9-3 0-3 0-8 9 0 0 8 0 3-9 3Z", stamp);
}

void uc_paint_event(UcSurface *surface, const UcTheme *theme, int event, UcPoint at, double size) {
  uc_stamp(surface, theme, "*fO0 0 10*iO0 0 9", (UcStamp){at, size});
  uc_paint_number(surface, event + 1, at, 0.66 * size, theme->of[UC_FLOOR]);
}

void uc_paint_token(UcSurface *surface, const UcTheme *theme, UcPoint at, double size) {
  uc_fill(surface, uc_faded(theme->of[UC_GOLD], 25));
  uc_circle(surface, at, 0.8 * size);
  uc_stamp(surface, theme, token, (UcStamp){at, size});
}
