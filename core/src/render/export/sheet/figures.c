// The sheet's drawings, which are the map's own.
#include "render/export/sheet/sheet.h"

#include "render/draw/legend.h"
#include "render/draw/map.h"
#include "render/draw/svg.h"

static void add_boxes_on(UcArena *arena, UcBoxes *ground, const UcBoxes *boxes, int level) {
  for (int i = 0; i < boxes->count; i++) {
    UcBox box = boxes->items[i];
    if (uc_on_level(box, level)) UC_PUSH(arena, *ground, (UcBox){box.x, box.y, level, box.w, box.h, 1});
  }
}

static void add_field_rows(UcArena *arena, UcBoxes *ground, const UcFillLayer *layer, bool with_edges) {
  UcBox box = layer->box;
  for (int y = 0; y < box.h; y++) {
    const uint8_t *row = &layer->cells[y * box.w];
    for (int from = 0, to = 0; to <= box.w; to++) {
      if (to < box.w && row[to] && (with_edges || layer->palette.items[row[to] - 1].kind != UC_EDGE)) continue;
      if (to > from) UC_PUSH(arena, *ground, (UcBox){box.x + from, box.y + y, box.z, to - from, 1, 1});
      from = to + 1;
    }
  }
}

UcBoxes uc_level_ground(const UcGameSheet *sheet, int level, bool with_edges) {
  const UcDungeon *dungeon = sheet->scene.dungeon;
  UcArena *arena = sheet->arena;
  UcBoxes ground = {0};
  for (int i = 0; i < dungeon->rooms.count; i++) add_boxes_on(arena, &ground, &dungeon->rooms.items[i].boxes, level);
  for (int i = 0; i < dungeon->links.count; i++) add_boxes_on(arena, &ground, &dungeon->links.items[i].corridor, level);
  const UcDoor *door = &dungeon->entrance;
  if (door->width && door->at.z == level)
    UC_PUSH(arena, ground, uc_door_strip(door->at, door->side, door->width, 1, 1));
  const UcFillLayer *layer = uc_fill_layer(dungeon, level);
  if (layer) add_field_rows(arena, &ground, layer, with_edges);
  return ground;
}

static void open_figure(UcSvg *svg, UcText *out, UcArea window, double units, double zoom) {
  UcPoint size = {(window.right - window.left) * units, (window.bottom - window.top) * units};
  uc_svg_open(svg, out, size, size);
  svg->surface.scale = units;
  svg->surface.ratio = units / zoom;
  svg->surface.window = window;
  svg->surface.shift = (UcPoint){-window.left * units, -window.top * units};
}

void uc_put_sheet_map(UcGameSheet *sheet, UcArea window, int level, double cell, UcText *out) {
  // Paper is sharper than a screen, where a millimetre has under four pixels, so signs may be smaller on it.
  const double pixels_per_millimetre = 6;
  UcArenaMark mark = uc_arena_mark(sheet->arena);
  UcSvg svg;
  open_figure(&svg, out, window, sheet->scene.look.spares_ink ? 100 : 32, cell * pixels_per_millimetre);
  sheet->scene.level = level;
  uc_paint_map(sheet->arena, &svg.surface, &sheet->scene);
  uc_svg_close(&svg);
  uc_arena_rewind(sheet->arena, mark);
}

static const char *legend_item(const UcGameSheet *sheet, const UcLegendEntry *entry) {
  const UcArea area = {0, 0, 4, 3};
  UcText item = {.arena = sheet->arena};
  UcSvg svg;
  open_figure(&svg, &item, area, 16, 16);
  uc_paint_legend_mark(sheet->arena, &svg.surface, &sheet->scene, entry, area);
  uc_svg_close(&svg);
  uc_text_printf(&item, "<bdi>%s</bdi>", uc_html(sheet, entry->label));
  return uc_text_string(&item);
}

UcStrings uc_sheet_legend(const UcGameSheet *sheet) {
  static const char pattern[] =
      "<svg viewBox=\"0 0 16 12\"><path stroke=\"#000\" stroke-width=\".6\" %s/></svg><b>%s</b>";
  UcArena *arena = sheet->arena;
  UcStrings items = {0};
  UC_PUSH(arena, items,
          uc_format(arena, pattern, "fill=\"none\" d=\"M2 2h12M2 10h12M4 0v12M12 0v12\"", uc_sheet_scale(sheet)));
  UC_PUSH(arena, items, uc_format(arena, pattern, "d=\"M8 1l3.5 10L8 8.5 4.5 11Z\"", uc_say(sheet, "North")));
  UcLegend legend = uc_legend(arena, &sheet->scene);
  for (int i = 0; i < legend.count; i++) UC_PUSH(arena, items, legend_item(sheet, &legend.items[i]));
  return items;
}
