// One canvas and what it shows. wasm/js/view.js holds a pointer to it.
#ifndef UC_WASM_VIEW_H
#define UC_WASM_VIEW_H

#include "finish/player.h"
#include "render/draw/scene.h"
#include "render/draw/surface.h"

/** A dungeon or one of its steps, as read and as shown. */
typedef struct Stage {
  UcArena memory, look_memory;
  const UcDungeon *original;
  UcPlayerVersion version; // its lists are NULL unless it is a player's
  UcScene scene;
} Stage;

typedef struct Camera {
  UcPoint centre;
  double zoom; // CSS pixels to a cell
  bool fitted; // not moved since it was fitted, so it fits again when the canvas changes size
  bool held;   // has shown an edit since, so nothing but a change of size fits it again
} Camera;

/** The picture without highlights, kept off screen so that panning paints only the strips that come into sight. */
typedef struct Sheet {
  bool valid;
  double scale;
  UcPoint shift;
  int effort; // how many numbers its last whole painting took
} Sheet;

typedef struct Token {
  bool present, gliding;
  UcCell cell;
  UcPoint at;
} Token;

/** A press of the mouse or of fingers, which is a tap until it moves. */
typedef struct Gesture {
  int fingers; // 0 when nothing is pressed
  bool moved;
  UcPoint began, last;
  double spread; // between two fingers
} Gesture;

typedef struct View {
  char target[16]; // the canvas's name to Emscripten
  Stage *whole, *step;
  UcTheme theme;
  bool graph, arrow_keys, wheel, selects, focused, still;
  int level;
  UcTarget selected, hovered; // in the original's numbers
  Token token;
  Gesture gesture;
  Camera camera;
  UcArea clear_area; // the cells that were in sight and uncovered when the camera was last fitted
  UcPoint avoid;     // the size of what the page lays over the bottom left corner
  UcPoint size;      // in CSS pixels
  int width, height;
  double ratio;
  Sheet sheet;
  long frame; // the one requested, or 0
  double last_frame_time, last_zoom_time;
} View;

/** The events that JavaScript hears. names.c tells it their names. */
typedef enum ViewEvent { VIEW_HOVER, VIEW_SELECT, VIEW_TAP, VIEW_LEVEL, VIEW_EVENTS } ViewEvent;

// ---- stage.c

/** The step if one shows, else the whole; NULL if there is neither. */
Stage *shown_stage(const View *view);
void destroy_stage(Stage *stage);
/** From the original's numbers to the scene's, and back. What one of them lacks becomes nothing. */
UcTarget target_in_scene(const Stage *stage, UcTarget target);
UcTarget target_in_original(const Stage *stage, UcTarget target);
/** Gives the stages the places of their nodes, if they have none yet. */
void arrange_stages(UcContext *context, View *view);
/** The nearest level above (1) or below (-1) `from` on which something shows, or `from` if there is none. */
int next_level(const View *view, int from, int direction);

// ---- camera.c

UcPoint to_world(const View *view, UcPoint on_canvas);
UcPoint to_canvas(const View *view, UcPoint in_world);
void fit_camera(View *view);
void pan_camera(View *view, double x, double y);
/** Keeps the point of the canvas where it is. */
void zoom_camera(View *view, double factor, UcPoint on_canvas);
/** Pans as little as it takes to bring a point `margin` (a part of the canvas) inside each edge. */
void keep_in_sight(View *view, UcPoint in_world, double margin);
/** False if the target doesn't show. */
bool find_target(const View *view, UcTarget target, UcPoint *at, int *level);
void reveal_target(View *view, UcTarget target);
void show_level(View *view, int level);

// ---- input.c

/** A door counts from `reach` CSS pixels away. */
UcTarget target_at(View *view, UcPoint on_canvas, double reach);

// ---- frame.c

/** Asks for a frame. */
void refresh(View *view);
/** Asks for a frame with the sheet painted anew. */
void repaint(View *view);

#endif
