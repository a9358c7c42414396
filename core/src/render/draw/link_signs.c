#include "render/draw/link_signs.h"

#include "render/draw/badges.h"

// A row is laid out twice: without a surface to measure it, and then to paint it about its middle.
typedef struct SignLayout {
  UcSurface *surface; // or NULL
  const UcScene *scene;
  UcSignRow row;
  UcPoint along;
  double used; // in signs
} SignLayout;

static const UcGlyph shortcut_sign = "#fO0 0 10*iR4-6 3 12M-8-2-3-2-3-6 3 0-3 6-3 2-8 2Z";
static const UcGlyph way_back_sign = "=fM-6-7 8 0-6 7-3 0Z#fM-6-7 8 0-6 7-3 0Z";

static UcPoint next_place(SignLayout *layout, double width) {
  double aside = (layout->used + width / 2) * layout->row.size;
  layout->used += width;
  return uc_offset(layout->row.at, layout->along.x * aside, layout->along.y * aside);
}

static void lay_stamp(SignLayout *layout, UcGlyph glyph, UcPoint facing, double part) {
  UcPoint at = next_place(layout, part);
  if (layout->surface)
    uc_stamp(layout->surface, &layout->scene->look.theme, glyph, (UcStamp){at, part * layout->row.size, facing});
}

static void lay_locks(SignLayout *layout, UcMarkNeeds needs) {
  bool level = layout->along.x * layout->along.x > 0.5;
  for (int i = 0; i < needs.count; i++) {
    UcPoint at = next_place(layout, level ? 0.78 : 1);
    if (level && needs.items[i].count > 1) layout->used += 0.65;
    if (layout->surface) uc_paint_lock(layout->surface, layout->scene, needs.items[i], at, layout->row.size);
  }
}

static bool is_opened(const UcScene *scene, int link) {
  return scene->look.links[link] & UC_MARK_OPENED;
}

static void lay_signs(SignLayout *layout, int index) {
  const UcScene *scene = layout->scene;
  const UcTheme *theme = &scene->look.theme;
  const UcLink *link = &scene->dungeon->links.items[index];
  UcLinkNeeds needs = scene->marks.needs[index];
  UcSurface *surface = layout->surface;
  UcSignRow row = layout->row;
  bool opened = is_opened(scene, index);
  if (link->kind == UC_ONE_WAY) {
    UcPoint at = next_place(layout, 0.85);
    if (surface) uc_paint_arrow(surface, theme, (UcStamp){at, 0.9 * row.size, row.way, theme->of[UC_INK]});
  } else if (link->kind == UC_HIDDEN) {
    UcPoint at = next_place(layout, 0.85);
    if (surface) uc_paint_secret(surface, theme, at, 0.85 * row.size);
  } else if (link->kind == UC_SHORTCUT && !opened) {
    lay_stamp(layout, shortcut_sign, row.way, 0.95);
  } else if (link->kind == UC_LOCKED && !link->keys.count) {
    UcPoint at = next_place(layout, 0.85);
    if (surface) uc_paint_plain_lock(surface, theme, at, row.size);
  }
  if (!opened) lay_locks(layout, needs.forth);
  for (int i = 0; i < link->when.count; i++) {
    UcSwitchSetting setting = link->when.items[i];
    // In play a sign means that something is lacking, so one that is met goes, as an opened padlock does.
    if (scene->look.playing && uc_switch_is_on(scene, setting.name) == setting.on) continue;
    UcPoint at = next_place(layout, 1);
    if (surface) uc_paint_condition(surface, scene, setting, at, row.size);
  }
  if (!needs.back.count) return;
  layout->used += 0.15;
  lay_stamp(layout, way_back_sign, (UcPoint){-row.way.x, -row.way.y}, 0.7);
  lay_locks(layout, needs.back);
}

void uc_paint_link_signs(UcSurface *surface, const UcScene *scene, int link, UcSignRow row) {
  // A row reads rightwards, or downwards if it is steep.
  UcPoint along = {-row.way.y, row.way.x};
  if ((along.x * along.x > 0.5 ? along.x : along.y) < 0) along = (UcPoint){-along.x, -along.y};
  SignLayout measured = {NULL, scene, row, along};
  lay_signs(&measured, link);
  // A long row shrinks, so that it stays near its door.
  row.size *= uc_lesser(1, uc_greater(0.62, 1.7 / uc_greater(measured.used, 1)));
  lay_signs(&(SignLayout){surface, scene, row, along, -measured.used / 2}, link);
}

UcColour uc_shut_colour(const UcScene *scene, int link, UcColour plain) {
  const UcLink *shown = &scene->dungeon->links.items[link];
  if (!scene->look.playing || (shown->keys.count && !is_opened(scene, link)))
    return uc_link_colour(&scene->marks, link, plain);
  const char *wrong = uc_wrong_switch(scene, shown);
  return wrong ? uc_switch_colour(&scene->marks, wrong) : plain;
}
