#include "render/draw/badges.h"

#include "render/draw/key_marks.h"
#include <string.h>

enum { ALARM = 0xd8321f };

static const UcGlyph start_flag = "#fO0 0 9#aM-3-6 6-3-3 1Z=iM-3-6-3 6";
static const UcGlyph goal_star = "#fO0 0 9#yM0-8 2-3 7-2 3 1 5 6 0 3-5 6-3 1-7-2-2-3Z";
static const UcGlyph boss_skull = "#aO0 0 10*fO0-1 6R-3 2 6 5*iO-2-1 2O3-1 2~iM-1 5-1 7M1 5 1 7";
static const UcGlyph key_shape = "=fO-4 0 6M0 0 10 0 10 4M7 0 7 3=tM0 0 10 0 10 4M7 0 7 3*tO-4 0 6";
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
  return scene->look.labels && !scene->look.bare ? scene->dungeon->rooms.items[room].node : NULL;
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

void uc_paint_key(UcSurface *surface, const UcScene *scene, int key, UcPoint at, double size) {
  char letters[UC_KEY_LETTERS_SIZE];
  UcColour colour = uc_key_colour(scene->dungeon, key);
  uc_stamp(surface, &scene->look.theme, key_shape, (UcStamp){at, size, .tint = colour});
  paint_letters(surface, uc_key_letters(key, letters), uc_offset(at, -0.2 * size, 0), 0.46 * size, legible_on(colour));
}

void uc_paint_locks(UcSurface *surface, const UcScene *scene, const UcLink *link, UcPoint at, UcPoint along,
                    double size) {
  const UcTheme *theme = &scene->look.theme;
  if (!link->keys.count) {
    uc_stamp(surface, theme, shut_lock, (UcStamp){at, size, .tint = theme->of[UC_INK]});
    uc_stamp(surface, theme, keyhole, (UcStamp){at, size});
  }
  for (int i = 0; i < link->keys.count; i++) {
    char letters[UC_KEY_LETTERS_SIZE];
    int key = link->keys.items[i];
    bool held = scene->look.keys[key];
    double aside = (i - (link->keys.count - 1) / 2.0) * size * (along.x * along.x > 0.5 ? 0.78 : 1);
    UcPoint place = uc_offset(at, along.x * aside, along.y * aside - 0.1 * size);
    UcColour colour = uc_key_colour(scene->dungeon, key);
    uc_stamp(surface, theme, held ? open_lock : shut_lock, (UcStamp){place, size, .tint = colour});
    paint_letters(surface, uc_key_letters(key, letters), uc_offset(place, 0, 0.15 * size), 0.52 * size,
                  held ? theme->of[UC_INK] : legible_on(colour));
  }
}

void uc_paint_secret(UcSurface *surface, const UcTheme *theme, UcPoint at, double size) {
  uc_stamp(surface, theme, "*fO0 0 9~aO0 0 9=iM4-4Q2-7-2-6Q-6-3 0 0Q6 3 2 6Q-2 7-4 4", (UcStamp){at, size});
}

void uc_paint_arrow(UcSurface *surface, const UcTheme *theme, UcStamp stamp) {
  uc_stamp(surface, theme, arrow, stamp);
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
