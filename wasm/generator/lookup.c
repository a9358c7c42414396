// The exports behind undercroft.lookup. A game may ask many times a frame, so those answers take no allocation.
#include "query/lookup/lookup.h"
#include "base/json/write.h"
#include "bridge.h"
#include "prove/zones.h"
#include "store/file/read.h"

typedef struct Request {
  const char *text;
  size_t size;
} Request;

static UcDungeon *load(UcContext *context, const Request *request) {
  return uc_load_text(context, request->text, request->size);
}

static void *create(UcContext *context, void *request) {
  UcDungeon *dungeon = load(context, request);
  dungeon->memory.allocator = context->keep.allocator;
  UcError *error = NULL;
  UcLookup *lookup = uc_lookup_create(dungeon, &error);
  if (!lookup) uc_fail_with(context, error);
  return lookup;
}

EMSCRIPTEN_KEEPALIVE UcLookup *uc_js_create_lookup(const char *text, size_t size) {
  UcError *error = NULL;
  UcLookup *lookup = uc_call(NULL, &error, create, &(Request){text, size});
  return uc_reply_object(lookup, error);
}

EMSCRIPTEN_KEEPALIVE int uc_js_destroy_lookup(UcLookup *lookup) {
  uc_lookup_destroy(lookup);
  return 1;
}

static void *list_cell_kinds(UcContext *context, void *arguments) {
  static const char *const names[] = {[UC_CELL_EMPTY] = "empty",
                                      [UC_CELL_ROOM] = "room",
                                      [UC_CELL_CORRIDOR] = "corridor",
                                      [UC_CELL_DOORWAY] = "doorway"};
  (void)arguments;
  UcText out = {.arena = &context->keep};
  uc_put_open(&out, NULL, '[');
  for (size_t i = 0; i < sizeof names / sizeof *names; i++) uc_put_string(&out, NULL, names[i]);
  uc_put_close(&out, ']');
  return uc_text_to_buffer(&out);
}

/** The name of each UcCellKind, so that the wrapper keeps no copy of the enum. */
EMSCRIPTEN_KEEPALIVE int uc_js_cell_kinds(void) {
  return uc_reply_call(list_cell_kinds, NULL);
}

/** The three numbers of the latest answer, which the wrapper reads at once. */
static double answer[3];

static double *answer_with(int first, int second, int third) {
  answer[0] = first;
  answer[1] = second;
  answer[2] = third;
  return answer;
}

EMSCRIPTEN_KEEPALIVE double *uc_js_lookup_cell(const UcLookup *lookup, int x, int y, int z) {
  UcCellContent content = uc_lookup_cell(lookup, (int[]){x, y, z});
  return answer_with((int)content.kind, content.room, content.link);
}

EMSCRIPTEN_KEEPALIVE double *uc_js_cell_to_world(int x, int y, int z, double width, double depth, double height,
                                                 double east, double south, double up) {
  uc_cell_to_world(&(UcWorld){{width, depth, height}, {east, south, up}}, (int[]){x, y, z}, answer);
  return answer;
}

static void *refuse_position(UcContext *context, void *arguments) {
  (void)arguments;
  uc_fail(context, UC_LIMIT, NULL, "This position lies too far from the origin to be on the grid.");
}

EMSCRIPTEN_KEEPALIVE double *uc_js_world_to_cell(double x, double y, double z, double width, double depth,
                                                 double height, double east, double south, double up) {
  int cell[3];
  if (uc_world_to_cell(&(UcWorld){{width, depth, height}, {east, south, up}}, (double[]){x, y, z}, cell)) {
    return answer_with(cell[0], cell[1], cell[2]);
  }
  uc_reply_call(refuse_position, NULL);
  return NULL;
}

static void put_index(UcText *out, const char *key, int index) {
  if (index < 0) {
    uc_put_string(out, key, NULL);
  } else {
    uc_put_int(out, key, index);
  }
}

static void *list_zones(UcContext *context, void *request) {
  const UcDungeon *dungeon = load(context, request);
  UcLockZones zones = uc_lock_zones(context, &context->scratch, dungeon);
  UcText out = {.arena = &context->keep};
  uc_put_open(&out, NULL, '{');
  uc_put_ints(&out, "ofRoom", zones.of_room, dungeon->rooms.count);
  uc_put_open(&out, "zones", '[');
  for (int i = 0; i < zones.zones.count; i++) {
    uc_put_open(&out, NULL, '{');
    put_index(&out, "link", zones.zones.items[i].link);
    put_index(&out, "parent", zones.zones.items[i].parent);
    uc_put_int(&out, "depth", zones.zones.items[i].depth);
    uc_put_close(&out, '}');
  }
  uc_put_close(&out, ']');
  uc_put_close(&out, '}');
  return uc_text_to_buffer(&out);
}

EMSCRIPTEN_KEEPALIVE int uc_js_lock_zones(const char *text, size_t size) {
  return uc_reply_call(list_zones, &(Request){text, size});
}
