#include "render/draw/scene.h"

#include "base/names.h"
#include "finish/domain/stairs.h"
#include "model/mouths.h"
#include "render/draw/labels.h"
#include "render/draw/numbers.h"

static UcSceneRoom measure_scene_room(const UcBoxes *boxes) {
  UcSceneRoom room = {uc_boxes_bounds(boxes->items, boxes->count)};
  if (!boxes->count) return room;
  UcBox bounds = room.bounds, best = boxes->items[0];
  for (int i = 1; i < boxes->count; i++) {
    UcBox box = boxes->items[i];
    if ((int64_t)box.w * box.h > (int64_t)best.w * best.h) best = box;
  }
  bool solid_middle = true;
  for (int corner = 0; corner < 4; corner++) {
    UcCell cell = {bounds.x + (bounds.w - corner % 2) / 2, bounds.y + (bounds.h - corner / 2) / 2, best.z};
    solid_middle = solid_middle && uc_boxes_contain(boxes->items, boxes->count, cell);
  }
  room.centre = uc_area_centre(uc_box_area(solid_middle ? bounds : best));
  room.level = best.z;
  room.span = best.w;
  return room;
}

static UcBox measure_link(const UcLink *link) {
  UcBox bounds = uc_boxes_bounds(link->corridor.items, link->corridor.count);
  for (const UcDoor *door = link->doors; door < link->doors + 2 && door->width; door++) {
    bounds = uc_box_union(bounds, uc_door_strip(door->at, door->side, door->width, 0, 0));
  }
  return bounds;
}

static void add_flights(UcArena *arena, UcScene *scene, UcTarget in) {
  const UcBoxes *boxes = uc_target_boxes(scene, in);
  if (uc_boxes_bounds(boxes->items, boxes->count).levels < 2) return;
  UcCells feet = uc_stairs_within(arena, boxes);
  for (int i = 0; i < 2 * feet.count; i++)
    UC_PUSH(arena, scene->stairs, (UcStairs){uc_cell_step(feet.items[i / 2], UC_UP, i % 2), i % 2 ? -1 : 1, in, -1});
}

static void add_stair_doors(UcArena *arena, UcScene *scene, int index) {
  const UcLink *link = &scene->dungeon->links.items[index];
  for (int end = 0; end < 2; end++) {
    const UcDoor *door = &link->doors[end];
    if (!door->width || door->side < UC_UP) continue;
    UcStairs stairs = {
        door->at, uc_side_steps[door->side].z, {end ? link->b : link->a, index}, end ? link->a : link->b};
    UC_PUSH(arena, scene->stairs, stairs);
  }
}

static void note_keys(UcArena *arena, UcScene *scene) {
  const UcKeys *keys = &scene->dungeon->keys;
  UcCell *latest = UC_NEW(arena, UcCell, keys->count ? scene->dungeon->rooms.count : 0);
  scene->earlier_keys = UC_NEW(arena, int, keys->count);
  for (int i = 0; i < keys->count; i++) {
    const UcKey *key = &keys->items[i];
    if (key->room < 0) continue;
    UcSceneRoom *room = &scene->rooms[key->room];
    UcCell step = uc_cell_sub(key->at, latest[key->room]);
    int spacing = step.z ? UC_NO_MAX : uc_max(uc_abs(step.x), uc_abs(step.y));
    room->key_spacing = room->key_count ? uc_min(room->key_spacing, spacing) : UC_NO_MAX;
    if (!room->key_count) room->first_key = key->at;
    room->has_key = true;
    scene->earlier_keys[i] = room->key_count++;
    latest[key->room] = key->at;
  }
}

UcScene uc_scene(UcArena *arena, const UcDungeon *dungeon) {
  UcScene scene = {dungeon, UC_NEW(arena, UcSceneRoom, dungeon->rooms.count), .bounds = uc_domain_bounds(dungeon)};
  scene.patches = uc_ground_patches(arena, dungeon);
  scene.adjacency = uc_adjacency(arena, dungeon->rooms.count, &dungeon->links);
  scene.is_cavern = uc_is_cavern(dungeon);
  scene.markers = uc_bare_markers(arena, dungeon);
  for (int i = 0; i < dungeon->rooms.count; i++) {
    scene.rooms[i] = measure_scene_room(&dungeon->rooms.items[i].boxes);
    scene.rooms[i].has_key = dungeon->rooms.items[i].switch_name;
    add_flights(arena, &scene, (UcTarget){i, -1});
  }
  scene.link_bounds = UC_NEW(arena, UcBox, dungeon->links.count);
  for (int i = 0; i < dungeon->links.count; i++) {
    scene.link_bounds[i] = measure_link(&dungeon->links.items[i]);
    add_flights(arena, &scene, (UcTarget){-1, i});
    add_stair_doors(arena, &scene, i);
  }
  scene.marks = uc_lock_marks(arena, dungeon);
  note_keys(arena, &scene);
  scene.numbers = uc_room_numbers(arena, dungeon).of_room;
  scene.label_places = UC_NEW(arena, UcLabelPlace, uc_label_count(&scene));
  return scene;
}

UcLook uc_plain_look(UcArena *arena, const UcDungeon *dungeon, bool dark) {
  UcLook look = {uc_theme(dark), .labels = true, .captions = true, .labelled = UC_NEW(arena, UcLabelled, 1)};
  look.rooms = UC_NEW(arena, uint8_t, dungeon->rooms.count);
  look.states = UC_NEW(arena, uint8_t, dungeon->rooms.count);
  look.links = UC_NEW(arena, uint8_t, dungeon->links.count);
  look.keys = UC_NEW(arena, uint8_t, dungeon->keys.count);
  return look;
}

UcBox uc_level_bounds(const UcScene *scene, int level) {
  const UcFillLayer *layer = uc_fill_layer(scene->dungeon, level);
  UcBox bounds = layer ? layer->box : (UcBox){0};
  for (int i = 0; i < scene->dungeon->rooms.count; i++) {
    if (uc_on_level(scene->rooms[i].bounds, level)) bounds = uc_box_union(bounds, scene->rooms[i].bounds);
  }
  for (int i = 0; i < scene->dungeon->links.count; i++) {
    if (uc_on_level(scene->link_bounds[i], level)) bounds = uc_box_union(bounds, scene->link_bounds[i]);
  }
  return bounds;
}

bool uc_room_shows(const UcScene *scene, int room) {
  return !scene->look.fog || scene->look.rooms[room] & UC_MARK_SEEN;
}

bool uc_link_shows(const UcScene *scene, int link) {
  const UcLink *shown = &scene->dungeon->links.items[link];
  if (scene->look.playing && shown->kind == UC_HIDDEN && !scene->look.links[link]) return false;
  return uc_room_shows(scene, shown->a) || uc_room_shows(scene, shown->b);
}

bool uc_stairs_show(const UcScene *scene, const UcStairs *stairs) {
  return uc_target_shows(scene, stairs->in) && (stairs->in.link < 0 || uc_link_shows(scene, stairs->in.link));
}

bool uc_key_shows(const UcScene *scene, int key) {
  int room = scene->dungeon->keys.items[key].room;
  return room >= 0 && !scene->look.keys[key] && uc_room_shows(scene, room);
}

bool uc_switch_is_on(const UcScene *scene, const char *name) {
  return scene->look.switched_on && scene->look.switched_on[uc_names_find(&scene->marks.switches, name)];
}

bool uc_target_shows(const UcScene *scene, UcTarget target) {
  return target.room >= 0 ? uc_room_shows(scene, target.room) : target.link >= 0 && uc_link_shows(scene, target.link);
}

const UcBoxes *uc_target_boxes(const UcScene *scene, UcTarget target) {
  const UcDungeon *dungeon = scene->dungeon;
  return target.room >= 0 ? &dungeon->rooms.items[target.room].boxes : &dungeon->links.items[target.link].corridor;
}

UcPoint uc_door_middle(const UcDoor *door) {
  UcCell out = uc_side_steps[door->side];
  UcPoint inside = uc_area_centre(uc_box_area(uc_door_strip(door->at, door->side, door->width, 0, 0)));
  return uc_offset(inside, out.x / 2.0, out.y / 2.0);
}

UcDoor uc_main_door(const UcLink *link, int level) {
  if (link->has_doorway) return (UcDoor){link->doorway, link->doorway_side, link->doors[0].width};
  return link->doors[link->doors[0].at.z != level && link->doors[1].at.z == level];
}

bool uc_is_bare_opening(const UcScene *scene, const UcDoor *door) {
  return scene->is_cavern || uc_crossing(scene->dungeon, door->at, door->side) == UC_CROSSABLE;
}

const char *uc_wrong_switch(const UcScene *scene, const UcLink *link) {
  for (int i = 0; i < link->when.count; i++) {
    if (uc_switch_is_on(scene, link->when.items[i].name) != link->when.items[i].on) return link->when.items[i].name;
  }
  return NULL;
}

bool uc_has_leaf(const UcScene *scene, const UcLink *link, const UcDoor *door) {
  if (link->kind != UC_OPEN) return link->kind != UC_HIDDEN;
  if (link->when.count) return !scene->look.playing || uc_wrong_switch(scene, link);
  return !link->gate && !uc_joins_caves(scene->dungeon, link) && !uc_is_bare_opening(scene, door) &&
         uc_symbol_of(scene->dungeon, door->type, UC_AS_DOOR) != UC_SYMBOL_ARCH;
}

static bool is_near_door(const UcScene *scene, const UcDoor *door, UcPoint at, double reach) {
  if (!door->width || door->at.z != scene->level) return false;
  return uc_distance(at, uc_door_middle(door)) < uc_greater(reach, door->side < UC_UP ? 0.4 : 0.5);
}

UcTarget uc_map_target(const UcScene *scene, UcPoint at, double reach) {
  const UcDungeon *dungeon = scene->dungeon;
  UcCell cell = uc_cell_under(at, scene->level);
  for (int i = 0; i < dungeon->links.count; i++) {
    const UcLink *link = &dungeon->links.items[i];
    UcDoor door = uc_main_door(link, scene->level);
    bool hit =
        is_near_door(scene, &door, at, reach) || uc_boxes_contain(link->corridor.items, link->corridor.count, cell);
    if (hit && uc_link_shows(scene, i)) return (UcTarget){-1, i};
  }
  for (int i = 0; i < dungeon->rooms.count; i++) {
    const UcBoxes *boxes = &dungeon->rooms.items[i].boxes;
    if (uc_boxes_contain(boxes->items, boxes->count, cell) && uc_room_shows(scene, i)) return (UcTarget){i, -1};
  }
  return UC_NO_TARGET;
}
