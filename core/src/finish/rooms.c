#include "finish/rooms.h"

#include "base/allowance.h"
#include "base/text.h"
#include "model/form.h"

static const UcTemplate *template_of(const UcJob *job, const UcPlacedRoom *placed) {
  return placed->placed && placed->template_index >= 0 ? uc_room_template(job->recipe, placed) : NULL;
}

static void set_cells(const UcJob *job, const UcPlacedRoom *placed, UcRoom *room) {
  const UcTemplate *source = template_of(job, placed);
  UcBoxes boxes = uc_room_shape(job->recipe, placed);
  room->origin = placed->origin;
  room->boxes = (UcBoxes){UC_NEW_RAW(&job->context->keep, UcBox, boxes.count), boxes.count, boxes.count};
  for (int i = 0; i < boxes.count; i++) {
    room->boxes.items[i] = uc_box_moved(boxes.items[i], placed->origin);
  }
  if (source) {
    room->template_name = source->name;
    room->template_data = source->data;
    room->open = source->open;
    room->cave = uc_is_cave(source);
    room->rotation = source->variants[placed->turn].turn % UC_MIRRORED * 90;
    room->mirrored = source->variants[placed->turn].turn >= UC_MIRRORED;
  }
}

static void describe_room(const UcJob *job, const UcSkeleton *skeleton, int index, UcRoom *room) {
  const UcPlacedRoom *placed = &skeleton->rooms.items[index];
  const UcNode *node = uc_room_node(skeleton, index);
  room->uid = placed->uid ? placed->uid : uc_room_uid(job->seed, node, index);
  room->seed = uc_random_next(&(UcRandom){room->uid});
  room->slot = placed->pool >= 0 ? job->recipe->pools[placed->pool].slot : placed->slot;
  room->tag = placed->tag;
  room->switch_name = placed->switch_name;
  room->optional = placed->optional;
  room->role = index == skeleton->goal ? UC_TERMINAL : UC_NORMAL;
  room->role = index == skeleton->start ? UC_START : room->role;
  if (node) {
    room->node = node->id;
    room->data = node->data;
  }
  if (placed->placed) {
    set_cells(job, placed, room);
  }
}

/** The rooms of each depth form a centred row, in the order in which a search from the start meets them. */
static void place_on_map(UcDungeon *dungeon, UcInts order) {
  UcRoom *rooms = dungeon->rooms.items;
  for (int first = 0, end = 0; first < order.count; first = end) {
    while (end < order.count && rooms[order.items[end]].depth == rooms[order.items[first]].depth) {
      end++;
    }
    for (int i = first; i < end; i++) {
      rooms[order.items[i]].map_x = 2 * i - first - end + 1;
      rooms[order.items[i]].map_y = 2 * rooms[order.items[i]].depth;
    }
  }
}

static void describe_graph(const UcJob *job, const UcSkeleton *skeleton, UcDungeon *dungeon) {
  UcArena *scratch = &job->context->scratch;
  UcArenaMark mark = uc_arena_mark(scratch);
  UcAdjacency adjacency = uc_adjacency(scratch, dungeon->rooms.count, &dungeon->links);
  UcInts order;
  const int *depths = uc_depths(scratch, &adjacency, dungeon->start, &order);
  for (int i = 0; i < dungeon->rooms.count; i++) {
    UcRoom *room = &dungeon->rooms.items[i];
    room->depth = depths[i];
    room->junction = uc_degree(&adjacency, i) >= 3;
    room->dead_end = uc_degree(&adjacency, i) == 1 && room->role == UC_NORMAL;
    room->map_x = 2 * skeleton->rooms.items[i].grid_x;
    room->map_y = 2 * skeleton->rooms.items[i].grid_y;
  }
  if (!skeleton->on_grid) {
    place_on_map(dungeon, order);
  }
  uc_arena_rewind(scratch, mark);
}

static void finish_link(const UcJob *job, const UcSkeleton *skeleton, UcLink *link) {
  for (int end = 0; end < 2 && link->doors[0].width; end++) {
    const UcTemplate *source = template_of(job, &skeleton->rooms.items[end ? link->b : link->a]);
    UcDoor *door = &link->doors[end];
    if (source) {
      const UcDoor *style = &source->doors.items[uc_max(0, door->socket)];
      door->type = style->type;
      door->data = style->data;
    }
    bool straight = link->corridor.count == 1 && link->doors[1].side == uc_opposite(door->side) && door->side < UC_UP;
    if (!end && (source ? job->recipe->layout.doorways && straight : link->corridor.count == 1)) {
      int length = (int)uc_box_volume(link->corridor.items[0]) / door->width;
      link->has_doorway = true;
      link->doorway = uc_cell_step(door->at, door->side, (length + 1) / 2);
      link->doorway_side = door->side;
    }
  }
}

static bool has_marker_at(const UcTemplate *source, const UcPlacedRoom *placed, UcCell cell) {
  for (int i = 0; source && i < source->markers.count; i++) {
    if (uc_cell_equal(uc_cell_add(placed->origin, uc_turn_cell(source, placed->turn, source->markers.items[i].at)),
                      cell)) {
      return true;
    }
  }
  return false;
}

/** Counts `earlier` down past the room's markers of that name. False if there are too few. */
static bool marked_cell(const UcJob *job, const UcPlacedRoom *placed, const char *name, int *earlier, UcCell *cell) {
  const UcTemplate *source = template_of(job, placed);
  for (int i = 0; source && i < source->markers.count; i++) {
    if (uc_same_string(source->markers.items[i].name, name) && !(*earlier)--) {
      *cell = uc_cell_add(placed->origin, uc_turn_cell(source, placed->turn, source->markers.items[i].at));
      return true;
    }
  }
  return false;
}

static UcBox widest_box(const UcTemplate *source, const UcPlacedRoom *placed, const UcRoom *room) {
  if (source && source->floor) {
    return uc_box_moved(uc_turn_box(source->size, placed->turn, source->floor->widest), placed->origin);
  }
  UcBox box = room->boxes.items[0];
  for (int i = 1; i < room->boxes.count; i++) {
    box = room->boxes.items[i].w * room->boxes.items[i].h > box.w * box.h ? room->boxes.items[i] : box;
  }
  return box;
}

/** A room's unmarked cells in turn, from the middle of its widest box. */
static UcCell unmarked_cell(const UcJob *job, const UcPlacedRoom *placed, const UcRoom *room, int earlier) {
  enum { MOST_MARKERS_SKIPPED = 16 };
  const UcTemplate *source = template_of(job, placed);
  uc_charge(job->context,
            source ? 40 * MOST_MARKERS_SKIPPED * (int64_t)source->markers.count + 3 * (int64_t)room->boxes.count : 0);
  UcBox box = widest_box(source, placed, room);
  int at = box.h / 2 * box.w + box.w / 2 + uc_max(0, earlier - MOST_MARKERS_SKIPPED);
  earlier = uc_min(earlier, MOST_MARKERS_SKIPPED);
  for (int skipped = 0;; at++) {
    UcCell cell = {box.x + at % box.w, box.y + at / box.w % box.h, box.z};
    if (skipped < MOST_MARKERS_SKIPPED && has_marker_at(source, placed, cell)) {
      skipped++;
    } else if (!earlier--) {
      return cell;
    }
  }
}

static UcCell key_cell(const UcJob *job, const UcPlacedRoom *placed, const UcRoom *room, int earlier_keys) {
  UcCell cell;
  return marked_cell(job, placed, "key", &earlier_keys, &cell) ? cell : unmarked_cell(job, placed, room, earlier_keys);
}

/** Without a marker it stands west of the keys, which run east from the middle, or else after them. */
static UcCell switch_cell(const UcJob *job, const UcPlacedRoom *placed, const UcRoom *room, int keys) {
  enum { APART = 2 };
  UcCell cell;
  if (marked_cell(job, placed, "switch", &(int){0}, &cell)) return cell;
  if (marked_cell(job, placed, "key", &keys, &cell)) keys = 0;
  const UcTemplate *source = template_of(job, placed);
  UcBox box = widest_box(source, placed, room);
  UcCell west = {box.x + box.w / 2 - APART, box.y + box.h / 2, box.z};
  bool keys_come_round = keys + (source ? source->markers.count : 0) > box.w * box.h - APART;
  if (keys && west.x >= box.x && !keys_come_round && !has_marker_at(source, placed, west)) return west;
  return unmarked_cell(job, placed, room, keys);
}

void uc_finish_rooms(UcJob *job, const UcSkeleton *skeleton, UcDungeon *dungeon) {
  int count = skeleton->rooms.count;
  dungeon->generator = job->recipe->generator->name;
  dungeon->start = skeleton->start;
  dungeon->goal = skeleton->goal;
  dungeon->links = skeleton->links;
  dungeon->keys = skeleton->keys;
  dungeon->rooms.items = UC_NEW(&job->context->keep, UcRoom, count);
  dungeon->rooms.count = dungeon->rooms.capacity = count;
  for (int i = 0; i < count; i++) {
    describe_room(job, skeleton, i, &dungeon->rooms.items[i]);
  }
  describe_graph(job, skeleton, dungeon);
  for (int i = 0; i < dungeon->links.count; i++) {
    finish_link(job, skeleton, &dungeon->links.items[i]);
  }
  int *keys_in_room = UC_NEW(&job->context->scratch, int, dungeon->keys.count ? count : 0);
  for (int i = 0; i < dungeon->keys.count; i++) {
    UcKey *key = &dungeon->keys.items[i];
    const UcPlacedRoom *placed = key->room < 0 ? NULL : &skeleton->rooms.items[key->room];
    key->at = placed && placed->placed
                  ? key_cell(job, placed, &dungeon->rooms.items[key->room], keys_in_room[key->room]++)
                  : (UcCell){0};
  }
  for (int i = 0; i < count; i++) {
    UcRoom *room = &dungeon->rooms.items[i];
    if (!room->switch_name || !room->boxes.count) continue;
    room->switch_at = switch_cell(job, &skeleton->rooms.items[i], room, dungeon->keys.count ? keys_in_room[i] : 0);
  }
}
