#include "render/draw/picture.h"

#include "render/draw/badges.h"
#include "render/draw/graph.h"
#include "render/draw/map.h"
#include "render/draw/margins.h"
#include "render/draw/raster.h"
#include "render/draw/svg.h"
#include <math.h>

// An SVG may be enlarged at will, so it is drawn in full detail whatever size it is shown at.
enum { SVG_UNITS_PER_CELL = 32 };

typedef struct Subject {
  UcScene scene;
  UcMargins margins;
  bool graph;
} Subject;

static UcPoint picture_size(const Subject *subject, int cell_size) {
  UcArea frame = subject->margins.whole;
  return (UcPoint){(frame.right - frame.left) * cell_size, (frame.bottom - frame.top) * cell_size};
}

static void fit_surface(UcSurface *surface, UcArea whole, int cell_size) {
  surface->scale = cell_size;
  surface->ratio = 1;
  surface->shift = (UcPoint){-whole.left * cell_size, -whole.top * cell_size};
  surface->window = whole;
}

static void paint_subject(UcArena *arena, UcSurface *surface, const Subject *subject, int cell_size) {
  const UcMargins *margins = &subject->margins;
  fit_surface(surface, margins->whole, cell_size);
  if (margins->title || margins->scale) uc_paint_paper(surface, &subject->scene.look.theme);
  surface->window = margins->map;
  if (subject->graph) {
    uc_paint_graph(surface, &subject->scene);
  } else if (uc_is_only_a_graph(&subject->scene)) {
    uc_paint_graph_within(surface, &subject->scene, margins->map);
  } else {
    uc_paint_map(arena, surface, &subject->scene);
  }
  surface->window = margins->whole;
  uc_paint_margins(arena, surface, margins);
}

/** The art has its own doors and keys, so it gets only the labels that were asked for. */
static void paint_around_art(UcArena *arena, UcRaster *raster, const Subject *subject, const UcPicture *picture) {
  const UcMargins *margins = &subject->margins;
  UcSurface *surface = &raster->surface;
  fit_surface(surface, margins->whole, picture->cell_size);
  uc_paint_paper(surface, &subject->scene.look.theme);
  uc_flush(surface);
  uc_lay_image(raster, picture->art.rgba,
               (UcBox){(int)(margins->map.left - margins->whole.left) * picture->cell_size,
                       (int)(margins->map.top - margins->whole.top) * picture->cell_size, 0, picture->art.width,
                       picture->art.height, 1});
  UcFloorPlan plan = uc_plan(arena, surface, &subject->scene);
  if (picture->numbers) uc_paint_labels(&plan);
  uc_paint_margins(arena, surface, margins);
}

/** It holds every name at the scales of both pixels and SVG, so that the two agree. */
static UcArea graph_frame(const UcScene *scene, int cell_size) {
  UcArea area = uc_graph_with_names(scene, (UcPoint){4, 1}, uc_min(cell_size, SVG_UNITS_PER_CELL));
  return (UcArea){floor(area.left), floor(area.top), ceil(area.right), ceil(area.bottom)};
}

static Subject *prepare_subject(UcArena *arena, const UcDungeon *dungeon, const UcPicture *picture) {
  Subject *subject = UC_NEW(arena, Subject, 1);
  *subject = (Subject){uc_scene(arena, dungeon), .graph = picture->graph};
  UcScene *scene = &subject->scene;
  scene->look = uc_plain_look(arena, dungeon, picture->dark);
  if (picture->print) scene->look.theme = uc_print_theme();
  if (picture->numbers) scene->look.numbers = scene->numbers;
  scene->look.labels = !picture->unnamed && !picture->art.rgba;
  scene->look.bare = picture->bare;
  scene->level = picture->graph ? UC_EVERY_LEVEL : picture->level;
  if (picture->graph || uc_is_only_a_graph(scene)) scene->nodes = uc_arrange_graph(arena, scene);
  UcArea frame = picture->graph ? graph_frame(scene, picture->cell_size) : uc_box_area(picture->frame);
  subject->margins = uc_lay_margins(arena, scene, picture, frame);
  return subject;
}

void uc_draw_svg(UcContext *context, const UcDungeon *dungeon, const UcPicture *picture, UcText *out) {
  Subject *subject = prepare_subject(&context->scratch, dungeon, picture);
  UcSvg svg;
  uc_svg_open(&svg, out, picture_size(subject, SVG_UNITS_PER_CELL), picture_size(subject, picture->cell_size));
  paint_subject(&context->scratch, &svg.surface, subject, SVG_UNITS_PER_CELL);
  uc_svg_close(&svg);
}

UcPixels uc_draw_pixels(UcContext *context, const UcDungeon *dungeon, const UcPicture *picture, UcArena *arena) {
  Subject *subject = prepare_subject(&context->scratch, dungeon, picture);
  // A map without names or keys needs no fonts.
  subject->scene.look.captions = picture->fonts.draw_text;
  UcPoint size = picture_size(subject, picture->cell_size);
  if (size.x * size.y > UC_MAX_PICTURE_PIXELS) {
    uc_fail(context, UC_LIMIT, NULL,
            "The picture would be %lld by %lld pixels, and the limit is %d in all. Choose a smaller cell size, or SVG.",
            (long long)size.x, (long long)size.y, UC_MAX_PICTURE_PIXELS);
  }
  UcPixels pixels = {(int)size.x, (int)size.y, UC_NEW(arena, uint8_t, 4 * size.x * size.y)};
  UcRaster raster;
  uc_raster_open(&raster, pixels, picture->fonts, &context->scratch);
  if (picture->art.rgba) {
    paint_around_art(&context->scratch, &raster, subject, picture);
  } else {
    paint_subject(&context->scratch, &raster.surface, subject, picture->cell_size);
  }
  return pixels;
}
