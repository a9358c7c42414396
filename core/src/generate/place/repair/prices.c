#include "generate/place/repair/prices.h"

#include "generate/siting/entrance.h"

enum { LEAST_FAULT = 2, LARGEST_FAULT = 1000 }; // the first is added to the size of each

static int64_t fault_price(int weight, int size) {
  return size ? (int64_t)weight * (uc_min(size, LARGEST_FAULT) + LEAST_FAULT) : 0;
}

void uc_add_obstacle(UcRoomMove *move, UcBox box, int owner) {
  UcRepair *repair = move->repair;
  int margin = owner == move->room ? 0 : uc_margin_between(repair, move->room, owner);
  UcObstacle obstacle = {uc_box_grown(box, margin), owner, UC_BASE_WEIGHT + *uc_pair_weight(repair, move->room, owner),
                         margin};
  UC_PUSH(repair->arena, repair->obstacles, obstacle);
}

/** How far the nearest of some origins is from meeting a tether. */
static int tether_gap(UcRoomMove *move, const UcTether *tether, UcBox from) {
  int least = tether->first == tether->end ? 2 * move->level_gap : UC_NO_MAX;
  for (int i = tether->first; i < tether->end && least; i++) {
    UcBox to = move->repair->joints.items[i].origins;
    least = uc_min(least,
                   uc_max(0, uc_max(from.x - to.x - to.w, to.x - from.x - from.w) + 1) +
                       uc_max(0, uc_max(from.y - to.y - to.h, to.y - from.y - from.h) + 1) +
                       uc_max(0, uc_max(from.z - to.z - to.levels, to.z - from.z - from.levels) + 1) * move->level_gap);
  }
  move->work += tether->end - tether->first;
  return least;
}

static int64_t price_gaps(UcRoomMove *move, UcBox origins, int64_t price) {
  for (int i = 0; i < move->repair->tethers.count && price <= move->best_price; i++) {
    const UcTether *tether = &move->repair->tethers.items[i];
    price += fault_price(tether->weight, tether_gap(move, tether, origins));
  }
  return price;
}

static int64_t price_corridor(UcRoomMove *move, int link, UcBox corridor) {
  const UcRepair *repair = move->repair;
  int owner = repair->plan->room_count + link;
  int64_t price = 0;
  for (int i = 0; i < repair->obstacles.count; i++) {
    const UcObstacle *obstacle = &repair->obstacles.items[i];
    int margin = uc_margin_between(repair, owner, obstacle->owner) - obstacle->margin;
    int depth = uc_overlap_depth(corridor, uc_box_grown(obstacle->box, margin));
    price += depth ? fault_price(UC_BASE_WEIGHT + *uc_pair_weight(repair, owner, obstacle->owner), depth) : 0;
  }
  move->work += repair->obstacles.count;
  return price;
}

/** Chooses the doors, and the corridor between them, for a tether that the pose meets. Gives the corridor's price. */
static int64_t choose_doors(UcRoomMove *move, const UcTether *tether, UcLinkState *link) {
  enum { MOST_POSITIONS = 8 };
  UcRepair *repair = move->repair;
  UcCell origin = uc_box_origin(move->pose.box);
  int end = repair->plan->graph.ends[2 * tether->link + 1] == move->room;
  int64_t least = INT64_MAX;
  for (int i = tether->first; i < tether->end && least; i++) {
    const UcJoint *joint = &repair->joints.items[i];
    if (!uc_box_contains(joint->origins, origin)) continue;
    const UcDoorRun *port = joint->port;
    UcCell first = uc_cell_add(uc_box_origin(repair->poses[tether->room].box), port->first);
    UcCell apart = uc_cell_sub(uc_cell_add(origin, joint->run->first), first), step = uc_side_steps[port->side];
    int length = apart.x * step.x + apart.y * step.y + apart.z * step.z - 1, shift = step.x ? apart.y : apart.x;
    int from = uc_max(0, shift), count = uc_min(port->count, shift + joint->run->count) - from;
    for (int j = 0; j < count && least; j += 1 + count / MOST_POSITIONS) {
      int position = from + (count / 2 + j) % count;
      UcBox corridor = {0};
      if (length)
        corridor = uc_door_strip(uc_cell_along(first, port->side, position), port->side, port->width, 1, length);
      int64_t price = length ? price_corridor(move, tether->link, corridor) : 0;
      if (price < least) {
        least = price;
        link->corridor = corridor;
        link->runs[end] = joint->run;
        link->runs[!end] = port;
        link->positions[end] = position - shift;
        link->positions[!end] = position;
      }
    }
  }
  return least;
}

/** Adds the price of the pose's corridors, each of which is an obstacle to the next. With `keep`, sets its links. */
static int64_t price_links(UcRoomMove *move, int64_t price, bool keep) {
  UcRepair *repair = move->repair;
  UcCell origin = uc_box_origin(move->pose.box);
  int known = repair->obstacles.count;
  for (int i = 0; move->pose.variant->boxes.count > 1 && i < move->pose.variant->boxes.count; i++) {
    uc_add_obstacle(move, uc_box_moved(move->pose.variant->boxes.items[i], origin), move->room);
  }
  for (int i = 0; i < repair->tethers.count && (keep || price <= move->best_price); i++) {
    const UcTether *tether = &repair->tethers.items[i];
    UcLinkState link = {.gap = tether_gap(move, tether, uc_box_at(origin, (UcCell){1, 1, 1})),
                        .weight = tether->weight};
    price += link.gap ? 0 : choose_doors(move, tether, &link);
    if (link.corridor.w) uc_add_obstacle(move, link.corridor, repair->plan->room_count + tether->link);
    if (keep) repair->links[tether->link] = link;
  }
  repair->obstacles.count = known;
  return price;
}

static int64_t price_bands(const UcRoomMove *move) {
  const UcRepair *repair = move->repair;
  int start = repair->plan->start, weight = repair->band_weights[move->room];
  int64_t price =
      weight ? fault_price(weight, uc_band_miss(repair, move->room, &move->pose, &repair->poses[start])) : 0;
  for (int i = 0; move->room == start && i < repair->banded.count; i++) {
    int other = repair->banded.items[i];
    price += fault_price(repair->band_weights[other], uc_band_miss(repair, other, &repair->poses[other], &move->pose));
  }
  return price;
}

/** The price of the cheapest way out from the middle of a door run of the start. Sets `best` to its line. */
static int64_t price_entrance(const UcRoomMove *move, UcBox *best) {
  UcRepair *repair = move->repair;
  const UcLayoutRules *layout = repair->search->layout;
  int64_t least = INT32_MAX;
  for (int i = 0; i < move->pose.variant->runs.count && least; i++) {
    const UcDoorRun *run = &move->pose.variant->runs.items[i];
    if (!(layout->entrance >> run->side & 1) || !uc_run_may_be_end(run, 1)) continue;
    UcDoor door = uc_run_door(run, run->count / 2, uc_box_origin(move->pose.box));
    UcBox line = uc_entrance_line(layout, &door);
    int64_t price = 0;
    uc_find_on_entrance(repair, line);
    for (int j = 0; j < repair->found.count; j++) {
      const UcOccupant *other = &repair->found.items[j];
      price += fault_price(UC_BASE_WEIGHT + *uc_pair_weight(repair, uc_entrance_owner(repair), other->owner),
                           uc_overlap_depth(line, other->box));
    }
    if (price < least) {
      least = price;
      *best = line;
    }
  }
  return least;
}

static bool moves_entrance(const UcRoomMove *move) {
  return move->room == move->repair->plan->start && move->repair->search->layout->entrance;
}

/** Keeps the pose if it is the cheapest so far, given the price of its overlaps. Equal places have equal chances. */
static void weigh_pose(UcRoomMove *move, UcCell origin, int64_t price) {
  UcRepair *repair = move->repair;
  move->pose.box = uc_box_at(origin, move->pose.variant->size);
  price += move->pull ? (int64_t)move->pull * uc_length(uc_cell_sub(uc_centre(move->pose.box), move->aim)) : 0;
  price = price_gaps(move, uc_box_at(origin, (UcCell){1, 1, 1}), price);
  if (price <= move->best_price && repair->banded.count) price += price_bands(move);
  if (price <= move->best_price && repair->search->layout->corridor.max) price = price_links(move, price, false);
  if (price <= move->best_price && moves_entrance(move)) price += price_entrance(move, &(UcBox){0});
  if (price > move->best_price) return;
  move->ties = price < move->best_price ? 1 : move->ties + 1;
  if (move->ties == 1 || !uc_random_below(&repair->search->random, move->ties)) {
    move->best = move->pose;
    move->best_price = price;
  }
}

/** The overlaps at all its origins are summed in one pass over the obstacles. */
void uc_weigh_line(UcRoomMove *move, UcBox line) {
  const UcRepair *repair = move->repair;
  int64_t least_gaps = price_gaps(move, line, move->surcharge);
  if (least_gaps > move->best_price) return;
  bool along_y = line.h > 1;
  int count = line.w * line.h;
  int64_t prices[UC_LONGEST_LINE];
  for (int i = 0; i < count; i++) prices[i] = 0;
  const UcBoxes *boxes = &move->pose.variant->boxes;
  for (int i = 0; i < boxes->count; i++) {
    UcBox part = uc_box_moved(boxes->items[i], uc_box_origin(line));
    UcBox swept = {part.x, part.y, part.z, part.w + line.w - 1, part.h + line.h - 1, part.levels};
    for (int j = 0; j < repair->obstacles.count; j++) {
      const UcObstacle *obstacle = &repair->obstacles.items[j];
      UcBox box = obstacle->box;
      if (!uc_boxes_overlap_unpredictably(swept, box)) continue;
      // It overlaps at the offsets between `before` and `after`, by a depth and an area. Both count.
      int before = along_y ? box.y - part.y - part.h : box.x - part.x - part.w;
      int after = along_y ? box.y + box.h - part.y : box.x + box.w - part.x;
      int across = along_y ? uc_min(part.x + part.w - box.x, box.x + box.w - part.x)
                           : uc_min(part.y + part.h - box.y, box.y + box.h - part.y);
      int most_along = along_y ? uc_min(part.h, box.h) : uc_min(part.w, box.w);
      int wide = uc_min(across, along_y ? uc_min(part.w, box.w) : uc_min(part.h, box.h));
      for (int at = uc_max(0, before + 1); at < uc_min(count, after); at++) {
        int along = uc_min(at - before, after - at);
        prices[at] += fault_price(obstacle->weight, uc_min(across, along) + (uc_min(along, most_along) * wide + 3) / 4);
      }
      move->work += count / 2;
    }
  }
  move->work += 4 + count + boxes->count * repair->obstacles.count;
  for (int at = 0; at < count; at++) {
    if (prices[at] + least_gaps <= move->best_price) {
      weigh_pose(move, (UcCell){line.x + (along_y ? 0 : at), line.y + (along_y ? at : 0), line.z},
                 prices[at] + move->surcharge);
    }
  }
}

void uc_set_links(UcRoomMove *move) {
  price_links(move, 0, true);
  if (moves_entrance(move)) price_entrance(move, &move->repair->entrance);
}
