#include "generate/edit/outcome.h"

#include "base/text.h"
#include "finish/edited/edited.h"
#include "finish/recover.h"
#include "generate/edit/obstacles.h"
#include "prove/prove.h"
#include "store/file/file_size.h"

static void own_text(UcArena *arena, const char **text) {
  *text = uc_arena_string(arena, *text);
}

static void own_room_texts(UcArena *arena, UcPlacedRoom *room) {
  own_text(arena, &room->slot);
  own_text(arena, &room->tag);
  own_text(arena, &room->switch_name);
  if (!room->node) return;
  UcNode *node = UC_COPY(arena, room->node, 1);
  own_text(arena, &node->id);
  own_text(arena, &node->data);
  room->node = node;
}

static void own_link_texts(UcArena *arena, UcLink *link) {
  own_text(arena, &link->lock);
  own_text(arena, &link->gate);
  own_text(arena, &link->data);
  link->when.items = UC_COPY(arena, link->when.items, link->when.count);
  for (int i = 0; i < link->when.count; i++) own_text(arena, &link->when.items[i].name);
  for (int end = 0; end < 2; end++) {
    own_text(arena, &link->doors[end].type);
    link->doors[end].data = NULL;
  }
}

/** The hash covers neither uids nor titles. A change to them must not spoil the result, or be lost unnoticed. */
static void refuse_changes_by_hand(UcContext *context, const UcRecipe *recipe, const UcDungeon *dungeon,
                                   const UcSkeleton *skeleton) {
  UcDigests uids = uc_digests_create(&context->scratch, dungeon->rooms.count);
  for (int i = 0; i < dungeon->rooms.count; i++) {
    const UcRoom *room = &dungeon->rooms.items[i];
    int first = uc_number_digest(&uids, room->uid, i);
    if (first != i)
      uc_fail(context, UC_INVALID, NULL, "The dungeon is damaged: rooms %d and %d have the same uid.", first, i);
    if (recipe->words && room->title && !skeleton->rooms.items[i].title_draw) {
      uc_fail(
          context, UC_INVALID, NULL,
          "Room %d has a title that the config's \"words\" don't give it, and an edit would lose that. Keep names of "
          "your own by the rooms' uids, or take the title out.",
          i);
    }
  }
}

UcSkeleton uc_skeleton_to_edit(UcContext *context, const UcRecipe *recipe, const UcDungeon *dungeon) {
  UcArena *keep = &context->keep;
  if (dungeon->for_players)
    uc_fail(context, UC_INVALID, NULL, "This is a player's map, which has no config to edit it by.");
  UcSkeleton skeleton = uc_recover_skeleton(context, recipe, dungeon);
  refuse_changes_by_hand(context, recipe, dungeon, &skeleton);
  skeleton.edited = true;
  skeleton.entrance.type = skeleton.entrance.data = NULL;
  own_text(keep, &skeleton.cycle);
  for (int i = 0; i < skeleton.rooms.count; i++) own_room_texts(keep, &skeleton.rooms.items[i]);
  for (int i = 0; i < skeleton.links.count; i++) {
    own_link_texts(keep, &skeleton.links.items[i]);
    // A file does not have these, and a dungeon must be edited alike wherever it came from.
    skeleton.links.items[i].sides = 0;
    skeleton.links.items[i].door_type = 0;
  }
  for (int i = 0; i < skeleton.keys.count; i++) {
    own_text(keep, &skeleton.keys.items[i].name);
    own_text(keep, &skeleton.keys.items[i].kind);
  }
  return skeleton;
}

// ---- Keys

static void renumber_asked_keys(UcInts *asked, const int *numbers) {
  for (int i = 0; i < asked->count; i++) asked->items[i] = numbers[asked->items[i]];
}

/** Drops the keys that were removed. A name that a link asks for keeps one entry, even if it now lies nowhere. */
static void close_up_keys(UcArena *scratch, UcSkeleton *skeleton) {
  UcKey *keys = skeleton->keys.items;
  int count = skeleton->keys.count;
  UcNames names = {.arena = scratch};
  int *name_of = UC_NEW_RAW(scratch, int, count), *bearers = uc_new_ints(scratch, count, -1);
  for (int i = count - 1; i >= 0; i--) {
    name_of[i] = uc_names_add(&names, keys[i].name);
    if (keys[i].room >= 0 || keys[i].held) bearers[name_of[i]] = i;
  }
  for (int at = 0; at < skeleton->links.count; at++) {
    const UcLink *link = &skeleton->links.items[at];
    for (int i = 0; i < link->keys.count + link->back_keys.count; i++) {
      int key = i < link->keys.count ? link->keys.items[i] : link->back_keys.items[i - link->keys.count];
      if (bearers[name_of[key]] < 0) bearers[name_of[key]] = key;
    }
  }
  int *numbers = uc_new_ints(scratch, count, -1);
  skeleton->keys.count = 0;
  for (int i = 0; i < count; i++) {
    if (keys[i].room < 0 && !keys[i].held && bearers[name_of[i]] != i) continue;
    numbers[i] = skeleton->keys.count;
    keys[skeleton->keys.count++] = keys[i];
  }
  for (int i = 0; i < count; i++) {
    if (numbers[i] < 0 && bearers[name_of[i]] >= 0) numbers[i] = numbers[bearers[name_of[i]]];
  }
  for (int i = 0; i < skeleton->links.count; i++) {
    renumber_asked_keys(&skeleton->links.items[i].keys, numbers);
    renumber_asked_keys(&skeleton->links.items[i].back_keys, numbers);
  }
}

// ---- Rooms

static void refuse_stranded_rooms(const UcWorkshop *shop, const UcSkeleton *skeleton) {
  enum { MOST_NAMED = 6 };
  UcArena *scratch = &shop->context->scratch;
  UcAdjacency adjacency = uc_adjacency(scratch, skeleton->rooms.count, &skeleton->links);
  UcInts reached;
  const int *depths = uc_depths(scratch, &adjacency, skeleton->start, &reached);
  int count = shop->room_count - reached.count, named = 0;
  if (!count) return;
  UcText text = {.arena = scratch};
  for (int i = 0; i < skeleton->rooms.count; i++) {
    if (depths[i] >= 0 || shop->rooms.items[i].removed) continue;
    const char *name = uc_blamed_owner(shop, uc_room_owner(i));
    if (named++ < MOST_NAMED) uc_text_printf(&text, "%s%s", named == 1 ? "" : named < count ? ", " : " and ", name);
  }
  if (count > MOST_NAMED) uc_text_printf(&text, " and %d more", count - MOST_NAMED);
  uc_fail(shop->context, UC_IMPOSSIBLE, NULL,
          "This would cut %s off from the start. Link %s to another room, or remove %s too.", uc_text_string(&text),
          count > 1 ? "them" : "it", count > 1 ? "them" : "it");
}

/** The proof's story must number rooms as the edits do, so each removed room stays in it as an empty dead end. */
static void prove_with_gaps(const UcWorkshop *shop, const UcSkeleton *skeleton) {
  UcArena *scratch = &shop->context->scratch;
  UcSkeleton padded = uc_skeleton_copy(scratch, skeleton);
  for (int i = 0; i < padded.rooms.count; i++) {
    if (!shop->rooms.items[i].removed) continue;
    padded.rooms.items[i] = (UcPlacedRoom){.optional = padded.rooms.items[i].optional};
    UC_PUSH(scratch, padded.links, (UcLink){padded.start, i});
  }
  uc_prove(shop->context, &padded, NULL, NULL);
}

/** The portal's host is the room that it hangs from, whichever that now is. */
static void follow_portal(const UcWorkshop *shop, UcPortal *portal) {
  if (portal->outcome != UC_PORTAL_PLACED) return;
  const UcRoomWork *work = &shop->rooms.items[portal->room];
  if (work->removed) {
    *portal = (UcPortal){UC_PORTAL_NONE};
  } else if (work->links.count && uc_link_between(shop, portal->room, portal->host) < 0) {
    portal->host = uc_room_beyond(shop, work->links.items[0], portal->room);
  }
}

static bool take_grid_node(UcNames *nodes, int x, int y) {
  int known = nodes->list.count;
  return x >= 0 && y >= 0 && uc_names_add(nodes, uc_format(nodes->arena, "%d %d", x, y)) == known;
}

/** A new room takes a free node beside its host. If there is none, the graph is drawn in rows instead. */
static void extend_grid(const UcWorkshop *shop, UcSkeleton *skeleton) {
  int known = shop->first_new_room;
  UcNames nodes = {.arena = &shop->context->scratch};
  for (int i = 0; known < skeleton->rooms.count && skeleton->on_grid && i < skeleton->rooms.count; i++) {
    UcPlacedRoom *room = &skeleton->rooms.items[i];
    if (shop->rooms.items[i].removed) continue;
    if (i < known) {
      take_grid_node(&nodes, room->grid_x, room->grid_y);
      continue;
    }
    const UcLink *link = uc_link_in(shop, shop->rooms.items[i].links.items[0]);
    const UcPlacedRoom *host = &skeleton->rooms.items[link->a + link->b - i];
    skeleton->on_grid = false;
    for (int turn = 0; !skeleton->on_grid && turn < UC_WALL_SIDES; turn++) {
      UcCell step = uc_side_steps[((int)link->doors[link->a == i].side + turn) % UC_WALL_SIDES];
      room->grid_x = host->grid_x + step.x;
      room->grid_y = host->grid_y + step.y;
      skeleton->on_grid = take_grid_node(&nodes, room->grid_x, room->grid_y);
    }
  }
}

static void close_up_rooms(const UcWorkshop *shop, UcSkeleton *skeleton) {
  int *numbers = UC_NEW_RAW(&shop->context->scratch, int, shop->rooms.count);
  skeleton->rooms.count = 0;
  for (int i = 0; i < shop->rooms.count; i++) {
    numbers[i] = skeleton->rooms.count;
    if (!shop->rooms.items[i].removed) skeleton->rooms.items[skeleton->rooms.count++] = skeleton->rooms.items[i];
  }
  uc_renumber_rooms(skeleton, numbers);
  if (skeleton->portal.outcome != UC_PORTAL_PLACED) return;
  skeleton->portal.room = numbers[skeleton->portal.room];
  skeleton->portal.host = numbers[skeleton->portal.host];
}

UcDungeon *uc_outcome_of(const UcWorkshop *shop, const UcDungeon *earlier) {
  UcContext *context = shop->context;
  UcSkeleton skeleton = uc_skeleton_copy(&context->keep, &shop->skeleton);
  skeleton.links.count = 0;
  for (int i = 0; i < shop->links.count; i++) {
    if (!shop->links.items[i].removed) skeleton.links.items[skeleton.links.count++] = skeleton.links.items[i];
  }
  for (int i = 0; i < skeleton.keys.count; i++) {
    UcKey *key = &skeleton.keys.items[i];
    if (key->room >= 0 && shop->rooms.items[key->room].removed) key->room = -1;
  }
  close_up_keys(&context->scratch, &skeleton);
  refuse_stranded_rooms(shop, &skeleton);
  follow_portal(shop, &skeleton.portal);
  extend_grid(shop, &skeleton);
  if (shop->room_count < shop->rooms.count) {
    prove_with_gaps(shop, &skeleton);
    close_up_rooms(shop, &skeleton);
  }
  UcOptions options = earlier->options;
  options.steps = false;
  UcJob job = uc_job_start(context, shop->recipe, &options);
  UcDungeon *dungeon = uc_finish_edited(&job, &skeleton, earlier);
  uc_check_file_size(context, dungeon);
  return dungeon;
}
