#include "host.h"

#include <emscripten/emscripten.h>
#include <string.h>

void host_name_canvas(const View *view, bool named) {
  // clang-format off
  EM_ASM({
    if ($1) specialHTMLTargets['!' + $0] = Module.hosts.get($0).canvas;
    else delete specialHTMLTargets['!' + $0];
  }, view, named);
  // clang-format on
}

UcPoint host_canvas_size(const View *view) {
  double size[2];
  EM_ASM({ new Float64Array(HEAPU8.buffer, $1, 2).set(Module.hosts.get($0).size()); }, view, size);
  return (UcPoint){size[0], size[1]};
}

UcPoint host_point_on_canvas(const View *view, double x, double y) {
  double point[2];
  EM_ASM({ new Float64Array(HEAPU8.buffer, $1, 2).set(Module.hosts.get($0).pointOnCanvas($2, $3)); }, view, point, x, y);
  return (UcPoint){point[0], point[1]};
}

void host_begin_sheet(const View *view, int x, int y, int width, int height) {
  EM_ASM({ Module.hosts.get($0).beginSheet($1, $2, $3, $4); }, view, x, y, width, height);
}

void host_end_sheet(const View *view) {
  EM_ASM({ Module.hosts.get($0).endSheet(); }, view);
}

void host_scroll_sheet(const View *view, int x, int y) {
  EM_ASM({ Module.hosts.get($0).scrollSheet($1, $2); }, view, x, y);
}

void host_show_sheet(const View *view, double x, double y, double scale, UcColour paper) {
  EM_ASM({ Module.hosts.get($0).showSheet($1, $2, $3, $4); }, view, x, y, scale, paper);
}

bool host_has_art(const View *view) {
  return EM_ASM_INT({ return !!Module.hosts.get($0).artOf($1); }, view, view->level);
}

void host_draw_art(const View *view, const UcSurface *surface) {
  EM_ASM({ Module.hosts.get($0).drawArt($1, $2, $3, $4); }, view, view->level, surface->shift.x, surface->shift.y, surface->scale);
}

void host_draw_path(const View *view, const UcPath *path) {
  EM_ASM({ Module.hosts.get($0).drawPath(new Float32Array(HEAPU8.buffer, $1, $2), $3, $4); }, view, path->numbers, path->count, path->colour, path->width);
}

void host_draw_label(const View *view, const UcLabel *label) {
  EM_ASM({ Module.hosts.get($0).drawLabel(HEAPU8.subarray($1, $1 + $2), $3, $4, $5, $6, $7, $8); }, view, label->text, strlen(label->text), label->at.x, label->at.y + label->size * UC_BASELINE, label->size, label->colour, label->halo, label->is_name ? label->size * UC_HALO : 0);
}

void host_emit(const View *view, ViewEvent event, UcTarget target, const UcCell *cell) {
  UcCell at = cell ? *cell : (UcCell){0};
  EM_ASM({ Module.hosts.get($0).emit($1, $2, $3, $4 ? Array.of($5, $6, $7) : null); }, view, event, target.room, target.link, cell, at.x, at.y, at.z);
}
