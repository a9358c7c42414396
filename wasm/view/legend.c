// Paints the legend of what a view shows, each mark on a small canvas of its own.
#include "view.h"

#include "bridge.h"
#include "host.h"
#include "render/draw/legend.h"
#include <string.h>

// In CSS pixels.
enum { MARK_WIDTH = 48, MARK_HEIGHT = 36 };

typedef struct MarkCanvas {
  UcSurface surface;
  const View *view;
} MarkCanvas;

static void draw_path(UcSurface *surface, const UcPath *path) {
  host_draw_path(((MarkCanvas *)surface)->view, path);
}

static void draw_label(UcSurface *surface, const UcLabel *label) {
  host_draw_label(((MarkCanvas *)surface)->view, label);
}

static void *paint_legend(UcContext *context, void *arguments) {
  const View *view = arguments;
  const Stage *stage = shown_stage(view);
  UcLegend legend = stage ? uc_legend(&context->scratch, &stage->scene) : (UcLegend){0};
  double ratio = uc_greater(view->ratio, 1);
  UcArea area = {0, 0, MARK_WIDTH, MARK_HEIGHT};
  for (int i = 0; i < legend.count; i++) {
    const UcLegendEntry *entry = &legend.items[i];
    MarkCanvas canvas = {{draw_path, draw_label, .scale = ratio, .ratio = ratio, .window = area}, view};
    EM_ASM({ Module.hosts.get($0).beginMark(HEAPU8.subarray($1, $1 + $2), $3, $4, $5); }, view, entry->label, strlen(entry->label), MARK_WIDTH, MARK_HEIGHT, ratio);
    uc_paint_legend_mark(&context->scratch, &canvas.surface, &stage->scene, entry, area);
  }
  return arguments;
}

EMSCRIPTEN_KEEPALIVE void *uc_view_paint_legend(View *view) {
  UcError *error = NULL;
  void *done = uc_call(NULL, &error, paint_legend, view);
  return uc_reply_object(done, error);
}
