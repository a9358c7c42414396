#include "generate/edit/cells.h"

#include "finish/caves.h"
#include "model/form.h"

static void give_own_cells(UcWorkshop *shop, UcPlacedRoom *room, int turn, UcBoxes cells) {
  cells = (UcBoxes){UC_COPY(shop->arena, cells.items, cells.count), cells.count, cells.count};
  room->made = uc_template_of_one(shop->arena, &shop->recipe->templates[room->template_index], turn, cells);
  room->turn = 0;
}

/** A cave grows from its doors alone, so a skeleton of it and one stand-in for all its neighbours will do. */
static UcBoxes cave_for_doors(UcWorkshop *shop, int room) {
  UcArena *scratch = &shop->context->scratch;
  UcPlacedRoom rooms[] = {*uc_room_in(shop, room), {.template_index = -1}};
  UcSkeleton part = {.rooms = {rooms, 2, 2}};
  if (room == shop->skeleton.start) part.entrance = shop->skeleton.entrance;
  const UcInts *links = &shop->rooms.items[room].links;
  for (int i = 0; i < links->count; i++) {
    UcLink link = *uc_link_in(shop, links->items[i]);
    link.a = link.a != room;
    link.b = !link.a;
    UC_PUSH(scratch, part.links, link);
  }
  return uc_grow_caves(scratch, shop->recipe, &part, shop->seed, NULL)[0];
}

void uc_make_cells(UcWorkshop *shop, UcInts rooms) {
  UcArena *scratch = &shop->context->scratch;
  for (int i = 0; i < rooms.count; i++) {
    int index = rooms.items[i];
    UcPlacedRoom *room = uc_room_in(shop, index);
    if (!shop->rooms.items[index].standing || room->template_index < 0 || room->made) continue;
    const UcTemplate *source = uc_room_template(shop->recipe, room);
    if (!source->making) continue;
    UcArenaMark mark = uc_arena_mark(scratch);
    const UcVariant *hull = uc_room_variant(shop->recipe, room);
    UcBoxes cells = uc_is_cave(source) ? cave_for_doors(shop, index) : hull->boxes;
    uc_occupancy_remove_variant(&shop->cells, hull, room->origin, uc_room_owner(index));
    give_own_cells(shop, room, hull->turn, cells);
    uc_occupancy_add_variant(&shop->cells, uc_room_variant(shop->recipe, room), room->origin, uc_room_owner(index));
    uc_arena_rewind(scratch, mark);
  }
}

/** Mirroring reverses the turns that came before it. */
static int turn_after(int turn, int by) {
  int quarters = (by >= UC_MIRRORED ? UC_TURNS - turn : turn) + by;
  return quarters % UC_MIRRORED + ((turn ^ by) & UC_MIRRORED);
}

bool uc_turn_room(UcWorkshop *shop, int index, int by) {
  UcPlacedRoom *room = uc_room_in(shop, index);
  const UcTemplate *source = room->template_index < 0 ? NULL : &shop->recipe->templates[room->template_index];
  UcVariant old = *uc_outline_of(shop, index);
  int turn = turn_after(old.turn, by);
  if (source && !uc_may_turn(source, turn)) return false;
  UcCell size = by % 2 ? (UcCell){old.size.y, old.size.x, old.size.z} : old.size;
  UcCell shift = {(old.size.x - size.x) / 2, (old.size.y - size.y) / 2};
  room->origin = uc_cell_add(room->origin, shift);
  if (source && !source->making) {
    room->turn = turn;
    return true;
  }
  UcBoxes cells = {0};
  for (int i = 0; i < old.boxes.count; i++) UC_PUSH(shop->arena, cells, uc_turn_box(old.size, by, old.boxes.items[i]));
  if (source) {
    give_own_cells(shop, room, turn,
                   uc_is_cave(source) ? cells : uc_form_cells(shop->arena, source->making->form, size));
  } else {
    room->shape = cells;
  }
  return true;
}
