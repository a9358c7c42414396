#include "finish/domain/fixtures.h"

#include "base/allowance.h"
#include "finish/domain/owners.h"
#include "finish/domain/stairs.h"

UcFixtures uc_index_fixtures(const UcJob *job, const UcDungeon *dungeon) {
  UcArena *scratch = &job->context->scratch;
  UcFixtures fixtures = {job, dungeon, .adjacency = uc_adjacency(scratch, dungeon->rooms.count, &dungeon->links)};
  fixtures.first_key = uc_new_ints(scratch, dungeon->rooms.count, -1);
  fixtures.next_key = UC_NEW_RAW(scratch, int, dungeon->keys.count);
  for (int i = 0; i < dungeon->keys.count; i++) {
    if (dungeon->keys.items[i].room < 0) continue;
    fixtures.next_key[i] = fixtures.first_key[dungeon->keys.items[i].room];
    fixtures.first_key[dungeon->keys.items[i].room] = i;
  }
  fixtures.first_marker = uc_new_ints(scratch, dungeon->rooms.count, -1);
  fixtures.next_marker = UC_NEW_RAW(scratch, int, dungeon->markers.count);
  for (int i = dungeon->markers.count - 1; i >= 0; i--) {
    fixtures.next_marker[i] = fixtures.first_marker[dungeon->markers.items[i].room];
    fixtures.first_marker[dungeon->markers.items[i].room] = i;
  }
  return fixtures;
}

static void keep_door_clear(UcLot *lot, const UcDoor *door, int steps_out) {
  for (int i = 0; i < door->width; i++) {
    UcCell cell = uc_cell_step(uc_cell_along(door->at, door->side, i), door->side, steps_out);
    // A painted room's door is cut through its wall.
    while (door->side < UC_UP && uc_box_contains(lot->box, cell) &&
           !(lot->cells[uc_cell_index(lot->box, cell)] & UC_INSIDE)) {
      cell = uc_cell_step(cell, door->side, -1);
    }
    uc_lot_mark(lot, cell, UC_WAY | UC_RESERVED);
  }
}

static void keep_to_painted_floor(const UcFixtures *fixtures, UcLot *lot) {
  const UcPlacedRoom *placed = &fixtures->dungeon->skeleton->rooms.items[lot->owner];
  const UcTemplate *source =
      placed->template_index < 0 ? NULL : &fixtures->job->recipe->templates[placed->template_index];
  if (!source || !source->floor) return;
  uc_charge(fixtures->job->context, 40 * (int64_t)lot->count);
  for (int i = 0; i < source->size.x * source->size.y; i++) {
    if (source->floor->cells[i] == UC_ON_FLOOR) continue;
    UcCell cell = uc_turn_cell(source, placed->turn, (UcCell){i % source->size.x, i / source->size.x, 0});
    uc_lot_wall_up(lot, uc_cell_add(placed->origin, cell));
  }
  if (fixtures->dungeon->rooms.items[lot->owner].role == UC_NORMAL) return;
  UcCell stand = uc_turn_cell(source, placed->turn, uc_standing_cell(source->floor));
  uc_lot_mark(lot, uc_cell_add(placed->origin, stand), UC_WAY | UC_RESERVED);
}

static void keep_room_clear(const UcFixtures *fixtures, UcLot *lot) {
  const UcDungeon *dungeon = fixtures->dungeon;
  const UcAdjacency *adjacency = &fixtures->adjacency;
  int room = lot->owner;
  for (int i = adjacency->first[room]; i < adjacency->first[room + 1]; i++) {
    const UcLink *link = &dungeon->links.items[adjacency->links[i]];
    keep_door_clear(lot, &link->doors[link->a != room], 0);
  }
  if (room == dungeon->start && dungeon->entrance.width) keep_door_clear(lot, &dungeon->entrance, 0);
  for (int i = fixtures->first_key[room]; i >= 0; i = fixtures->next_key[i]) {
    uc_lot_mark(lot, dungeon->keys.items[i].at, UC_WAY | UC_RESERVED);
  }
  if (dungeon->rooms.items[room].switch_name)
    uc_lot_mark(lot, dungeon->rooms.items[room].switch_at, UC_WAY | UC_RESERVED);
  for (int i = fixtures->first_marker[room]; i >= 0; i = fixtures->next_marker[i]) {
    UcCell at = dungeon->markers.items[i].at;
    uc_lot_mark(lot, at, UC_RESERVED);
    uc_lot_keep_approach(lot, uc_cell_index(lot->box, at));
  }
}

UcLot uc_lot_with_fixtures(const UcFixtures *fixtures, int owner) {
  const UcDungeon *dungeon = fixtures->dungeon;
  UcArena *scratch = &fixtures->job->context->scratch;
  UcLot lot = uc_lot_of_owner(scratch, dungeon, owner);
  const UcLink *link = uc_owner_link(dungeon, owner);
  if (link) {
    keep_door_clear(&lot, &link->doors[0], 1);
    keep_door_clear(&lot, &link->doors[1], 1);
  } else {
    keep_to_painted_floor(fixtures, &lot);
    keep_room_clear(fixtures, &lot);
  }
  UcCells stairs = uc_stairs_within(scratch, uc_owner_boxes(dungeon, owner));
  for (int i = 0; i < stairs.count; i++) {
    uc_lot_mark(&lot, stairs.items[i], UC_WAY | UC_RESERVED);
    uc_lot_mark(&lot, uc_cell_step(stairs.items[i], UC_UP, 1), UC_WAY | UC_RESERVED);
  }
  return lot;
}
