#include "generate/edit/rejoin.h"

#include "base/limits.h"
#include "base/text.h"
#include "generate/edit/cells.h"
#include "generate/edit/spots.h"

static _Noreturn void refuse_room(const UcWorkshop *shop, int room, UcHindrance obstacle) {
  const char *name = uc_blamed_owner(shop, uc_room_owner(room));
  uc_fail(shop->context, UC_IMPOSSIBLE, shop->rooms.items[room].edit, "There is no space for %s: it %s.", name,
          uc_obstacle_words(shop, obstacle));
}

/** 0 if the rooms have no doors that suit each other, 1 if those lie on other levels, and else 2. */
static int doors_in_common(UcWorkshop *shop, const UcLink *link) {
  const UcDoorRuns *from = &uc_outline_of(shop, link->a)->runs, *to = &uc_outline_of(shop, link->b)->runs;
  int rise = uc_room_in(shop, link->b)->origin.z - uc_room_in(shop, link->a)->origin.z, best = 0;
  for (const UcDoorRun *a = from->items; a < from->items + from->count; a++) {
    if (!uc_run_suits(a, link, 0) || !uc_run_has_vacancy(shop, link->a, a)) continue;
    for (const UcDoorRun *b = to->items; b < to->items + to->count; b++) {
      if (!uc_runs_match(a, b) || !uc_run_suits(b, link, 1) || !uc_run_has_vacancy(shop, link->b, b)) continue;
      if (a->side < UC_UP && a->first.z == b->first.z + rise) return 2;
      best = 1;
    }
  }
  return best;
}

/** The first few things on the straight line from one room to the other. */
static const char *what_lies_between(UcWorkshop *shop, const UcLink *link) {
  enum { MOST_NAMED = 3 };
  UcBox a = uc_footprint_bounds(uc_footprint_in(shop, link->a)),
        b = uc_footprint_bounds(uc_footprint_in(shop, link->b));
  UcCell from = {a.x + a.w / 2, a.y + a.h / 2, uc_max(a.z, b.z)};
  int east = b.x + b.w / 2 - from.x, south = b.y + b.h / 2 - from.y, steps = uc_max(uc_abs(east), uc_abs(south));
  UcNames names = {.arena = &shop->context->scratch};
  for (int i = 1; i < steps && names.list.count < MOST_NAMED; i++) {
    UcBox cell = {from.x + east * i / steps, from.y + south * i / steps, from.z, 1, 1, 1};
    int owner = uc_occupancy_hit(&shop->cells, cell);
    if (owner >= 0 && owner != uc_room_owner(link->a) && owner != uc_room_owner(link->b))
      uc_names_add(&names, uc_blamed_owner(shop, owner));
  }
  if (!names.list.count) return "there is no space for one between their doors";
  UcText text = {.arena = names.arena};
  for (int i = 0; i < names.list.count; i++) {
    uc_text_printf(&text, "%s%s", !i ? "" : i + 1 < names.list.count ? ", " : " and ", names.list.items[i]);
  }
  uc_text_add(&text, names.list.count > 1 ? " are in the way" : " is in the way");
  return uc_text_string(&text);
}

static const char *why_not_joined(UcWorkshop *shop, const UcLink *link) {
  int common = doors_in_common(shop, link);
  if (!common) return "they have no free doors of one width and type that suit this link";
  if (common == 1) return "they have no doors on one level, nor stairs that line up";
  if (!shop->longest) return "no two of their doors meet, and this config has no corridors (\"layout.corridors\")";
  if (uc_box_distance(uc_footprint_bounds(uc_footprint_in(shop, link->a)),
                      uc_footprint_bounds(uc_footprint_in(shop, link->b))) > UC_MAX_CORRIDOR)
    return uc_format(&shop->context->scratch, "they are more than %d cells apart", UC_MAX_CORRIDOR);
  return what_lies_between(shop, link);
}

static _Noreturn void refuse_link(UcWorkshop *shop, int index) {
  const UcLink *link = uc_link_in(shop, index);
  uc_blame_link(shop->context, index);
  const char *a = uc_blamed_owner(shop, uc_room_owner(link->a)), *b = uc_blamed_owner(shop, uc_room_owner(link->b));
  uc_fail(shop->context, UC_IMPOSSIBLE, shop->links.items[index].edit, "No corridor can join %s and %s: %s.", a, b,
          why_not_joined(shop, link));
}

static bool waits_for_place(const UcWorkshop *shop, int room) {
  return !shop->rooms.items[room].removed && !shop->rooms.items[room].standing;
}

static bool waits_for_passage(const UcWorkshop *shop, int link) {
  return !shop->links.items[link].removed && !shop->links.items[link].laid;
}

static void put_down_rooms(UcWorkshop *shop) {
  for (int i = 0; i < shop->lifted.count; i++) {
    int room = shop->lifted.items[i];
    if (!waits_for_place(shop, room) || shop->rooms.items[room].leeway) continue;
    UcHindrance obstacle = uc_find_obstacle(shop, room, false);
    if (obstacle.kind) refuse_room(shop, room, obstacle);
    uc_stand_room(shop, room);
  }
  const UcRoomWork *start = &shop->rooms.items[shop->skeleton.start];
  if (start->changed && start->standing && !uc_reopen_entrance(shop))
    refuse_room(shop, shop->skeleton.start, (UcHindrance){UC_NO_ENTRANCE});
}

/** A link whose rooms have moved together moves with them. */
static void carry_passage(UcWorkshop *shop, int index) {
  const UcLink *link = uc_link_in(shop, index);
  const UcRoomWork *a = &shop->rooms.items[link->a], *b = &shop->rooms.items[link->b];
  UcLinkCourse passage = shop->links.items[index].was;
  if (!passage.doors[0].width || a->reshaped || b->reshaped || !uc_cell_equal(a->shift, b->shift)) return;
  for (int end = 0; end < 2; end++) {
    int room = uc_room_at_end(link, end);
    passage.doors[end].at = uc_cell_add(passage.doors[end].at, a->shift);
    const UcDoorRun *run = uc_run_of_door(shop, room, &passage.doors[end]);
    if (run && !uc_run_suits(run, link, end)) return;
  }
  UcBoxes *legs = &passage.corridor;
  legs->items = UC_COPY(&shop->context->scratch, legs->items, legs->count);
  for (int i = 0; i < legs->count; i++) legs->items[i] = uc_box_moved(legs->items[i], a->shift);
  uc_try_passage(shop, index, passage);
}

static void slide_into_place(UcWorkshop *shop, int room) {
  enum { TRIES = 240, ROAMING_TRIES = 800 };
  UcBox near = uc_footprint_bounds(uc_footprint_in(shop, room));
  UcLookChoice look = shop->rooms.items[room].leeway == UC_MAY_TURN ? UC_SAME_TEMPLATE : UC_SAME_LOOK;
  UcSeeking seeking = {room, look, UC_BY_HAND, TRIES, &near, .crowded = true};
  if (uc_seek_spot(shop, &seeking)) return;
  seeking.tries = ROAMING_TRIES;
  seeking.roams = true;
  if (uc_seek_spot(shop, &seeking)) return;
  UcHindrance obstacle = uc_find_obstacle(shop, room, false);
  if (obstacle.kind) refuse_room(shop, room, obstacle);
  // It has space, so the link that fails from here is the one to name.
  uc_stand_room(shop, room);
  if (room == shop->skeleton.start && !uc_reopen_entrance(shop)) refuse_room(shop, room, (UcHindrance){UC_NO_ENTRANCE});
}

void uc_forget_changes(UcWorkshop *shop) {
  for (int i = 0; i < shop->lifted.count; i++) {
    UcRoomWork *work = &shop->rooms.items[shop->lifted.items[i]];
    *work = (UcRoomWork){work->links, work->removed, work->standing, .outline = work->outline};
  }
  for (int i = 0; i < shop->loose.count; i++) shop->links.items[shop->loose.items[i]].queued = false;
  shop->lifted.count = shop->loose.count = 0;
}

void uc_settle_edits(UcWorkshop *shop) {
  if (!shop->lifted.count && !shop->loose.count) return;
  UcArena *scratch = &shop->context->scratch;
  UcArenaMark mark = uc_arena_mark(scratch);
  uc_measure_extent(shop);
  put_down_rooms(shop);
  for (int i = 0; i < shop->loose.count; i++) {
    if (waits_for_passage(shop, shop->loose.items[i])) carry_passage(shop, shop->loose.items[i]);
  }
  for (int i = 0; i < shop->lifted.count; i++) {
    if (waits_for_place(shop, shop->lifted.items[i])) slide_into_place(shop, shop->lifted.items[i]);
  }
  UcInts links = {0};
  for (int i = 0; i < shop->loose.count; i++) {
    int link = shop->loose.items[i];
    if (waits_for_passage(shop, link)) UC_PUSH(scratch, links, link);
  }
  int misfit = uc_route_links(shop, links, UC_BY_HAND);
  if (misfit >= 0) refuse_link(shop, misfit);
  uc_make_cells(shop, shop->lifted);
  uc_forget_changes(shop);
  uc_arena_rewind(scratch, mark);
}
