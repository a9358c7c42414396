#include "pack.h"

#include "model/domain.h"
#include "store/file/write.h"

// The most integers in a record, apart from its boxes and keys.
enum { ROOM_RECORD = 23, DOOR_RECORD = 7, LINK_RECORD = 12 + 2 * DOOR_RECORD, SEALED_RECORD = 3 + DOOR_RECORD };
enum { MARKER_RECORD = 5, ENTITY_RECORD = 10, BOX_RECORD = 6, REMEMBERED_STRINGS = 256 };

typedef struct Packer {
  int *next;
  UcText strings, uids;
  int string_count;
  // A cache from a string's address to its number. Rooms share their names' addresses, so most are listed only once.
  const char *remembered[REMEMBERED_STRINGS];
  int numbers[REMEMBERED_STRINGS];
} Packer;

static void add(Packer *packer, int value) {
  *packer->next++ = value;
}

static void add_string(Packer *packer, const char *string) {
  unsigned slot = (unsigned)(uintptr_t)string * 0x9e3779b1U >> 24;
  if (string && packer->remembered[slot] != string) {
    uc_put_string(&packer->strings, NULL, string);
    packer->remembered[slot] = string;
    packer->numbers[slot] = ++packer->string_count;
  }
  add(packer, string ? packer->numbers[slot] : 0);
}

static void add_cell(Packer *packer, UcCell cell) {
  add(packer, cell.x);
  add(packer, cell.y);
  add(packer, cell.z);
}

static void add_boxes(Packer *packer, const UcBoxes *boxes) {
  add(packer, boxes->count);
  for (int i = 0; i < boxes->count; i++) {
    add_cell(packer, uc_box_origin(boxes->items[i]));
    add_cell(packer, uc_box_size(boxes->items[i]));
  }
}

static void add_room(Packer *packer, const UcRoom *room) {
  uc_hex64(room->uid, uc_text_reserve(&packer->uids, 16));
  packer->uids.size += 16;
  add_string(packer, room->node);
  add_string(packer, uc_role_names[room->role]);
  add_string(packer, room->slot);
  add(packer, (int)room->seed);
  add(packer, room->depth);
  add(packer, room->critical);
  add(packer, room->junction);
  add(packer, room->dead_end);
  add_string(packer, room->tag);
  add_string(packer, room->template_name);
  add(packer, room->mirrored);
  add(packer, room->rotation);
  add_cell(packer, room->origin);
  add_boxes(packer, &room->boxes);
  add(packer, room->map_x);
  add(packer, room->map_y);
  add(packer, room->open);
  add_string(packer, room->encounter);
  add(packer, room->gated);
  add_string(packer, room->title);
  add_string(packer, room->note);
}

static void add_door(Packer *packer, const UcDoor *door) {
  add_cell(packer, door->at);
  add_string(packer, uc_side_names[door->side]);
  add(packer, door->width);
  add_string(packer, door->type);
  add(packer, door->socket);
}

static void add_link(Packer *packer, const UcLink *link) {
  add(packer, link->a);
  add(packer, link->b);
  add_string(packer, uc_link_kind_names[link->kind]);
  add(packer, link->keys.count);
  for (int i = 0; i < link->keys.count; i++) {
    add(packer, link->keys.items[i]);
  }
  add_door(packer, &link->doors[0]);
  add_door(packer, &link->doors[1]);
  add_boxes(packer, &link->corridor);
  add(packer, link->has_doorway);
  if (link->has_doorway) {
    add_cell(packer, link->doorway);
    add_string(packer, uc_side_names[link->doorway_side]);
  }
  add_string(packer, link->lock);
  add_string(packer, link->gate);
}

static void add_sealed(Packer *packer, const UcSealedDoors *list) {
  for (int i = 0; i < list->count; i++) {
    if (uc_sealed_is_usual(&list->items[i])) {
      add(packer, list->items[i].room);
      add_string(packer, uc_closure_names[list->items[i].closed_by]);
      add_string(packer, list->items[i].gate);
      add_door(packer, &list->items[i].door);
    }
  }
}

static void add_entity(Packer *packer, const UcEntity *entity) {
  add_string(packer, entity->name);
  add_string(packer, uc_entity_kind_names[entity->kind]);
  add_cell(packer, entity->at);
  add(packer, entity->room);
  add(packer, entity->blocks);
  add_string(packer, entity->marker);
  add_string(packer, entity->loot);
  add_string(packer, entity->encounter);
}

static void add_records(Packer *packer, const UcDungeon *dungeon) {
  for (int i = 0; i < dungeon->rooms.count; i++) {
    if (uc_room_is_usual(&dungeon->rooms.items[i])) {
      add_room(packer, &dungeon->rooms.items[i]);
    }
  }
  for (int i = 0; i < dungeon->links.count; i++) {
    if (uc_link_is_usual(&dungeon->links.items[i])) {
      add_link(packer, &dungeon->links.items[i]);
    }
  }
  add_sealed(packer, &dungeon->sealed);
  add_sealed(packer, &dungeon->closed_exits);
  for (int i = 0; i < dungeon->markers.count; i++) {
    if (dungeon->markers.items[i].data) continue;
    add_string(packer, dungeon->markers.items[i].name);
    add(packer, dungeon->markers.items[i].room);
    add_cell(packer, dungeon->markers.items[i].at);
  }
  const UcDomain *domain = uc_domain(dungeon);
  for (int i = 0; i < domain->entities.count; i++) {
    if (!domain->entities.items[i].data) {
      add_entity(packer, &domain->entities.items[i]);
    }
  }
}

static size_t most_integers(const UcDungeon *dungeon) {
  size_t count = 1 + (size_t)(dungeon->sealed.count + dungeon->closed_exits.count) * SEALED_RECORD +
                 (size_t)dungeon->markers.count * MARKER_RECORD +
                 (size_t)uc_domain(dungeon)->entities.count * ENTITY_RECORD;
  for (int i = 0; i < dungeon->rooms.count; i++) {
    count += (size_t)(ROOM_RECORD + dungeon->rooms.items[i].boxes.count * BOX_RECORD);
  }
  for (int i = 0; i < dungeon->links.count; i++) {
    const UcLink *link = &dungeon->links.items[i];
    count += (size_t)(LINK_RECORD + link->keys.count + link->corridor.count * BOX_RECORD);
  }
  return count;
}

UcBuffer *uc_pack_dungeon(UcContext *context, const UcDungeon *dungeon) {
  enum { USUAL_TEXT = 1024, USUAL_TEXT_PER_ROOM = 64 };
  UcText out = {.arena = &context->keep};
  Packer packer = {.strings.arena = &context->scratch, .uids.arena = &context->scratch};
  size_t rooms = (size_t)dungeon->rooms.count;
  uc_text_reserve(&packer.uids, 16 * rooms);
  int *first =
      (int *)uc_text_reserve(&out, most_integers(dungeon) * sizeof(int) + USUAL_TEXT + USUAL_TEXT_PER_ROOM * rooms);
  packer.next = first + 1;
  uc_text_add(&packer.strings, "[null");
  add_records(&packer, dungeon);
  uc_put_close(&packer.strings, ']');
  *first = (int)(packer.next - first);
  out.size = (size_t)*first * sizeof(int);

  uc_text_char(&out, '[');
  uc_put_dungeon_outline(&out, dungeon);
  uc_put_raw(&out, NULL, uc_text_string(&packer.strings));
  uc_put_string(&out, NULL, uc_text_string(&packer.uids));
  uc_put_close(&out, ']');
  return uc_text_to_buffer(&out);
}
