// What each edit does. Moves, turns and links wait until their places are needed, so that several apply as one.
#include "undercroft/edit.h"

#include "base/error.h"
#include "base/json/fields.h"
#include "base/json/parse.h"
#include "base/limits.h"
#include "base/text.h"
#include "generate/edit/cells.h"
#include "generate/edit/edit.h"
#include "generate/edit/ledger.h"
#include "generate/edit/obstacles.h"
#include "generate/edit/outcome.h"
#include "generate/edit/rejoin.h"
#include "generate/edit/reroll.h"
#include "generate/edit/wing.h"
#include "model/corridor.h"

static void require_room(const UcWorkshop *shop, const UcEdit *edit, int room) {
  if (room >= 0 && shop->rooms.items[room].removed) {
    uc_fail(shop->context, UC_INVALID, edit->source, "An earlier edit in this list has removed %s.",
            uc_blamed_owner(shop, uc_room_owner(room)));
  }
}

static void apply_move(UcWorkshop *shop, const UcEdit *edit) {
  uc_take_up_room(shop, edit->room, edit->source);
  UcRoomWork *work = &shop->rooms.items[edit->room];
  UcPlacedRoom *room = uc_room_in(shop, edit->room);
  work->shift = uc_cell_add(work->shift, edit->by);
  room->origin = uc_cell_add(room->origin, edit->by);
  if (uc_max(uc_max(uc_abs(work->shift.x), uc_abs(work->shift.y)), uc_abs(work->shift.z)) > UC_MAX_PIN_COORDINATE) {
    uc_fail(shop->context, UC_LIMIT, edit->source, "A room may move by %d cells at most.", UC_MAX_PIN_COORDINATE);
  }
}

static void apply_turn(UcWorkshop *shop, const UcEdit *edit) {
  if (!edit->turn) return;
  uc_take_up_room(shop, edit->room, edit->source);
  if (!uc_turn_room(shop, edit->room, edit->turn)) {
    const UcTemplate *source = uc_room_template(shop->recipe, uc_room_in(shop, edit->room));
    uc_fail(shop->context, UC_IMPOSSIBLE, edit->source, "The template \"%s\" of %s may not be %s.", source->name,
            uc_blamed_owner(shop, uc_room_owner(edit->room)),
            edit->turn >= UC_MIRRORED && !source->mirror ? "mirrored" : "rotated");
  }
  shop->rooms.items[edit->room].reshaped = true;
  shop->rooms.items[edit->room].leeway = UC_MAY_SLIDE;
}

static void apply_replace(UcWorkshop *shop, const UcEdit *edit) {
  UcPlacedRoom *room = uc_room_in(shop, edit->room);
  if (room->template_index == edit->template_index) return;
  UcBox old = uc_footprint_bounds(uc_footprint_in(shop, edit->room));
  uc_take_up_room(shop, edit->room, edit->source);
  const UcTemplate *source = &shop->recipe->templates[edit->template_index];
  room->template_index = edit->template_index;
  room->turn = !source->making && uc_turn_allowed(source, room->turn) ? room->turn : 0;
  room->made = NULL;
  room->shape = (UcBoxes){0};
  room->landmark_version = 0;
  UcCell size = source->variants[room->turn].size;
  room->origin = (UcCell){old.x + (old.w - size.x) / 2, old.y + (old.h - size.y) / 2, old.z};
  shop->rooms.items[edit->room].reshaped = true;
  shop->rooms.items[edit->room].leeway = UC_MAY_TURN;
}

static void apply_remove(UcWorkshop *shop, const UcEdit *edit) {
  if (edit->room == shop->skeleton.start || edit->room == shop->skeleton.goal) {
    uc_fail(shop->context, UC_IMPOSSIBLE, edit->source,
            "A dungeon needs its %s, so %s can't be removed. Move or replace it.",
            edit->room == shop->skeleton.start ? "start" : "goal", uc_blamed_owner(shop, uc_room_owner(edit->room)));
  }
  uc_remove_room(shop, edit->room);
}

static bool doors_suit_link(UcWorkshop *shop, int index) {
  const UcLink *link = uc_link_in(shop, index);
  for (int end = 0; end < 2; end++) {
    const UcDoorRun *run = uc_run_of_door(shop, uc_room_at_end(link, end), &link->doors[end]);
    if (run && !uc_run_suits(run, link, end)) return false;
  }
  return true;
}

static void reverse_link(UcWorkshop *shop, int index) {
  UcLinkWork *work = &shop->links.items[index];
  UcLink *link = uc_link_in(shop, index);
  bool laid = work->laid;
  uc_unlay_link(shop, index);
  *link = uc_turned_link(shop->arena, link);
  work->was = (UcLinkCourse){{link->doors[0], link->doors[1]}, link->corridor};
  if (laid) uc_lay_link(shop, index, work->was);
}

static void apply_link(UcWorkshop *shop, const UcEdit *edit) {
  UcLink wanted = edit->link;
  int index = uc_link_between(shop, wanted.a, wanted.b);
  if (index < 0) {
    uc_take_up_link(shop, uc_append_link(shop, wanted), edit->source);
    return;
  }
  bool has_direction = wanted.kind == UC_ONE_WAY || wanted.kind == UC_SHORTCUT || wanted.sides;
  UcLink *link = uc_link_in(shop, index);
  if (has_direction && link->a != wanted.a) reverse_link(shop, index);
  bool same_lock = link->kind == wanted.kind && link->keys.count && wanted.keys.count &&
                   uc_same_string(shop->skeleton.keys.items[link->keys.items[0]].name,
                                  shop->skeleton.keys.items[wanted.keys.items[0]].name);
  link->lock = same_lock && !wanted.lock ? link->lock : wanted.lock;
  link->kind = wanted.kind;
  link->keys = wanted.keys;
  link->back_keys = wanted.back_keys;
  link->when = wanted.when;
  link->sides = wanted.sides;
  link->door_type = wanted.door_type;
  if (uc_field(edit->source, "data")) link->data = wanted.data;
  if (shop->links.items[index].laid && !doors_suit_link(shop, index)) uc_take_up_link(shop, index, edit->source);
}

static void apply_unlink(UcWorkshop *shop, const UcEdit *edit) {
  int a = edit->link.a, b = edit->link.b, index = uc_link_between(shop, a, b);
  if (index < 0) {
    const char *first = uc_blamed_owner(shop, uc_room_owner(a));
    uc_fail(shop->context, UC_INVALID, edit->source, "No link joins %s and %s.", first,
            uc_blamed_owner(shop, uc_room_owner(b)));
  }
  uc_remove_link(shop, index);
  // Only their door let them be so near, so one of them must show that it still fits.
  int clearance = shop->recipe->layout.clearance;
  if (clearance && uc_footprints_within(uc_footprint_in(shop, a), uc_footprint_in(shop, b), clearance))
    uc_take_up_room(shop, b, edit->source);
}

static void apply_edit(UcWorkshop *shop, const UcEdit *edit, uint64_t seed) {
  if (edit->op != UC_EDIT_REROLL) require_room(shop, edit, edit->room);
  if (edit->op == UC_EDIT_LINK || edit->op == UC_EDIT_UNLINK) require_room(shop, edit, edit->link.b);
  for (int i = 0; i < edit->rooms.count; i++) require_room(shop, edit, edit->rooms.items[i]);
  if (edit->op == UC_EDIT_ADD || edit->op == UC_EDIT_GROW || edit->op == UC_EDIT_REROLL) {
    uc_settle_edits(shop);
    uc_measure_extent(shop);
  }
  switch (edit->op) {
  case UC_EDIT_MOVE: apply_move(shop, edit); break;
  case UC_EDIT_TURN: apply_turn(shop, edit); break;
  case UC_EDIT_REPLACE: apply_replace(shop, edit); break;
  case UC_EDIT_ADD:
  case UC_EDIT_GROW: uc_grow_wing(shop, edit, seed); break;
  case UC_EDIT_REMOVE: apply_remove(shop, edit); break;
  case UC_EDIT_LINK: apply_link(shop, edit); break;
  case UC_EDIT_UNLINK: apply_unlink(shop, edit); break;
  case UC_EDIT_REROLL: uc_reroll_rooms(shop, edit->rooms); break;
  case UC_EDIT_KEY:
    shop->skeleton.keys.items[edit->key].room = edit->room;
    shop->skeleton.keys.items[edit->key].held = false;
  }
}

const UcJson *uc_parse_edits(UcContext *context, const char *text, size_t size) {
  UcJsonLimits limits = {"list of edits", UC_MAX_CONFIG_BYTES, UC_MAX_CONFIG_VALUES, .typed = true};
  return uc_json_parse(&context->keep, text, size, limits);
}

uint64_t uc_seed_of_edits(const char *dungeon_seed, const char *seed) {
  return uc_digest_string(uc_digest_string(0, dungeon_seed), seed ? seed : "0");
}

UcDungeon *uc_edit_in(UcContext *context, const UcRecipe *recipe, const UcDungeon *dungeon, const UcJson *list,
                      const char *seed) {
  UcSkeleton skeleton = uc_skeleton_to_edit(context, recipe, dungeon);
  UcWorkshop *shop = uc_open_workshop(&context->keep, recipe, dungeon->options.seed, skeleton);
  shop->furniture = uc_index_furniture(shop->arena, dungeon, &shop->cells);
  UcEdits edits = uc_read_edits(shop, &dungeon->sealed, list);
  uint64_t digest = uc_seed_of_edits(shop->seed, seed);
  shop->random = uc_stream(digest, "edits", 0);
  // Wings that come first are furnished one by one, as a grower furnishes them.
  int done = 0;
  UcLedger *ledger = edits.count && edits.items[0].op == UC_EDIT_GROW ? uc_open_ledger(shop, dungeon) : NULL;
  for (; done < edits.count && edits.items[done].op == UC_EDIT_GROW; done++) {
    uc_grow_wing(shop, &edits.items[done], digest);
    UcArenaMark mark = uc_arena_mark(&context->scratch);
    uc_furnish_wing(ledger, edits.items[done].room);
    uc_arena_rewind(&context->scratch, mark);
  }
  for (; done < edits.count; done++) apply_edit(shop, &edits.items[done], digest);
  uc_settle_edits(shop);
  return uc_outcome_of(shop, ledger ? uc_ledger_dungeon(ledger) : dungeon);
}

typedef struct EditRequest {
  const UcRecipe *recipe;
  const UcDungeon *dungeon;
  const char *edits, *seed;
  size_t size;
} EditRequest;

static void *edit_dungeon(UcContext *context, void *arguments) {
  const EditRequest *request = arguments;
  const UcJson *edits = uc_parse_edits(context, request->edits, request->size);
  UcDungeon *dungeon = uc_edit_in(context, request->recipe, request->dungeon, edits, request->seed);
  dungeon->memory = uc_arena_detach(&context->keep);
  return dungeon;
}

UcDungeon *uc_edit(const UcRecipe *recipe, const UcDungeon *dungeon, const char *edits, size_t size, const char *seed,
                   UcError **error) {
  return uc_call(&recipe->memory.allocator, error, edit_dungeon, &(EditRequest){recipe, dungeon, edits, seed, size});
}

UcIndexSpan uc_error_rooms(const UcError *error) {
  return (UcIndexSpan){error->rooms.items, error->rooms.count};
}

UcIndexSpan uc_error_links(const UcError *error) {
  return (UcIndexSpan){error->links.items, error->links.count};
}
