// What labels say, and how they are painted. label_places.c finds room for them.
#include "render/draw/labels.h"

#include "render/draw/badges.h"
#include "render/draw/map.h"
#include <string.h>

static const char *stairs_caption(const UcScene *scene, const UcStairs *stairs, bool is_short, char *buffer) {
  static const char *const words[2][2][2] = {
      {{"down to level {level}", "down to {room}"}, {"up to level {level}", "up to {room}"}},
      {{"↓L{}", "↓{}"}, {"↑L{}", "↑{}"}}};
  const int *numbers = scene->look.numbers;
  bool by_room = numbers && stairs->to_room >= 0 && numbers[stairs->to_room] && uc_room_shows(scene, stairs->to_room);
  char digits[UC_NUMBER_SIZE];
  const char *phrase = words[is_short][stairs->way > 0][by_room];
  const char *own = is_short ? phrase : uc_phrase(scene->dungeon->style, phrase);
  const char *number = uc_number_text(by_room ? numbers[stairs->to_room] : stairs->at.z + stairs->way, digits);
  return uc_fill_blank(buffer, strlen(own) < UC_CAPTION_SIZE - UC_NUMBER_SIZE ? own : phrase, number);
}

const char *uc_label_text(const UcScene *scene, int label, bool is_short, char buffer[UC_CAPTION_SIZE]) {
  const UcLook *look = &scene->look;
  int room = label / 2, stairs = label - 2 * scene->dungeon->rooms.count;
  if (stairs >= 0) return look->captions ? stairs_caption(scene, &scene->stairs.items[stairs], is_short, buffer) : NULL;
  if (look->figures && look->figures[room] >= 0) return label % 2 ? NULL : uc_number_text(look->figures[room], buffer);
  if (label % 2) return uc_room_label(scene, room);
  return look->numbers && look->numbers[room] ? uc_number_text(look->numbers[room], buffer) : NULL;
}

UcBox uc_label_subject(const UcScene *scene, int label) {
  int index = label - 2 * scene->dungeon->rooms.count;
  const UcStairs *stairs = index >= 0 ? &scene->stairs.items[index] : NULL;
  UcBox box = stairs ? uc_box_at(stairs->at, (UcCell){1, 1, 1}) : scene->rooms[label / 2].bounds;
  bool shows = stairs ? uc_stairs_show(scene, stairs) : uc_room_shows(scene, label / 2);
  return shows && uc_on_level(box, scene->level) ? box : (UcBox){0};
}

UcArea uc_block_area(const UcNameBlock *block, UcPoint at) {
  double x = block->extent.x / 2 + 0.1 * block->size, y = block->extent.y / 2 + 0.05 * block->size;
  return uc_area_between(uc_offset(at, -x, -y), uc_offset(at, x, y));
}

static void paint_pointer(UcSurface *surface, const UcTheme *theme, const float *line) {
  UcPoint from = {line[0], line[1]}, to = {line[2], line[3]};
  double width = uc_at_least(surface, 0.05, 1);
  for (int ink = 0; ink < 2; ink++) {
    uc_stroke(surface, theme->of[ink ? UC_INK : UC_FLOOR], ink ? width : 3 * width);
    uc_segment(surface, from, to);
  }
  uc_circle(surface, to, width);
}

static void paint_label(const UcFloorPlan *plan, int label) {
  UcSurface *surface = plan->surface;
  const UcTheme *theme = plan->theme;
  char buffer[UC_CAPTION_SIZE];
  if (!uc_label_text(plan->scene, label, false, buffer)) return;
  const UcLabelPlace *place = uc_label_place(plan, label);
  if (place->size == 0) return;
  UcNameBlock block =
      uc_set_name(uc_label_text(plan->scene, label, place->is_short, buffer), place->limit, place->size);
  UcPoint at = {place->x, place->y};
  UcArea area = uc_block_area(&block, at);
  if (!uc_sees_area(surface, area, UC_LABEL_REACH)) return;
  if (place->is_outside) paint_pointer(surface, theme, place->pointer);
  bool is_figure = place->is_short || (label % 2 == 0 && label < 2 * plan->scene->dungeon->rooms.count);
  // Hatching would run through the letters, and so would a game's own art through figures, which have no halo.
  if (place->is_in_rock || (is_figure && !plan->spots)) {
    uc_fill(surface, theme->of[UC_PAPER]);
    uc_rect(surface, area);
  }
  if (is_figure) {
    if (uc_sees_area(surface, area, block.size))
      uc_label(surface, (UcLabel){block.text, at, block.size, theme->of[UC_INK]});
  } else {
    uc_paint_name(surface, theme, &block, at, place->is_in_rock ? UC_PAPER : UC_FLOOR);
  }
}

void uc_paint_labels(const UcFloorPlan *plan) {
  enum { FEW_ROOMS_TO_LABEL = 300 };
  const UcScene *scene = plan->scene;
  bool is_small = scene->dungeon->rooms.count < FEW_ROOMS_TO_LABEL;
  if (uc_zoom(plan->surface) < (is_small ? UC_ZOOM_FOR_WALLS : UC_ZOOM_FOR_SYMBOLS)) return;
  UcBox near = uc_box_grown(plan->box, UC_LABEL_REACH);
  for (int label = 0; label < uc_label_count(scene) && plan->box.w; label++) {
    // Most rooms of a large map are far away, which this tells soonest.
    if (label < 2 * scene->dungeon->rooms.count && !uc_boxes_overlap(scene->rooms[label / 2].bounds, near)) continue;
    if (uc_boxes_overlap(uc_label_subject(scene, label), near)) paint_label(plan, label);
  }
}
