// What the HTML5 API lacks: 2D drawing, and a way to tell the page. wasm/js/view-canvas.js is the other half.
#ifndef UC_WASM_VIEW_HOST_H
#define UC_WASM_VIEW_HOST_H

#include "view.h"

/** Lets the HTML5 API find the canvas by the view's `target`, even inside a shadow root; or forgets it. */
void host_name_canvas(const View *view, bool named);
/** The canvas's size in CSS pixels as it is laid out, which no transform changes. It is 0 if it has none. */
UcPoint host_canvas_size(const View *view);
/** A point of the window in the canvas's own CSS pixels, through whatever transforms apply now. */
UcPoint host_point_on_canvas(const View *view, double x, double y);
/** Painting goes to a part of the sheet, until host_end_sheet. */
void host_begin_sheet(const View *view, int x, int y, int width, int height);
void host_end_sheet(const View *view);
void host_scroll_sheet(const View *view, int x, int y);
/** Copies the sheet to the canvas, where painting then goes. */
void host_show_sheet(const View *view, double x, double y, double scale, UcColour paper);
/** Whether the page has a picture of this level in the dungeon's own art. */
bool host_has_art(const View *view);
void host_draw_art(const View *view, const UcSurface *surface);
void host_draw_path(const View *view, const UcPath *path);
void host_draw_label(const View *view, const UcLabel *label);
/** `cell` may be NULL. The page hears it after the current callback, so a listener may destroy the view. */
void host_emit(const View *view, ViewEvent event, UcTarget target, const UcCell *cell);

#endif
