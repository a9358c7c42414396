#include "generate/edit/ledger.h"

#include "base/text.h"
#include "finish/domain/domain.h"
#include "finish/domain/owners.h"
#include "finish/edited/clear_ways.h"
#include "finish/rooms.h"
#include "finish/words/titles.h"
#include "finish/words/words.h"

struct UcLedger {
  UcWorkshop *shop;
  UcDungeon dungeon; // with the wings' rooms, links, markers and exits; its `domain` is still the first
  int first_rooms, first_links, first_things; // how many the first dungeon has
  UcInts *rooms_of_rule;                      // for each replacement
  UcNames titles;
};

/** A wing with its host, which comes first, as a dungeon of their own. */
typedef struct WingPart {
  UcLedger *ledger;
  UcJob job;
  UcSkeleton skeleton;
  UcDungeon *dungeon;
  UcDomain *domain;
  int host, first_room, first_link;
} WingPart;

/** Gives a list that is shared with the first dungeon memory of its own, once it grows. */
#define UC_UNSHARE(list) ((list).capacity = (list).count)

static int owner_under(const UcWorkshop *shop, const UcThing *thing) {
  return uc_occupancy_hit(&shop->cells, uc_box_at(thing->entity.at, (UcCell){1, 1, 1}));
}

UcLedger *uc_open_ledger(UcWorkshop *shop, const UcDungeon *dungeon) {
  UcArena *arena = shop->arena;
  const UcDomain *domain = uc_domain(dungeon);
  int rooms = dungeon->rooms.count;
  UcLedger *ledger = UC_NEW(arena, UcLedger, 1);
  *ledger = (UcLedger){shop,
                       *dungeon,
                       rooms,
                       dungeon->links.count,
                       shop->furniture.things.count,
                       .rooms_of_rule = UC_NEW(arena, UcInts, domain->replacements.count),
                       .titles.arena = arena};
  UC_UNSHARE(ledger->dungeon.rooms);
  UC_UNSHARE(ledger->dungeon.links);
  UC_UNSHARE(ledger->dungeon.markers);
  UC_UNSHARE(ledger->dungeon.sealed);
  UC_UNSHARE(ledger->dungeon.closed_exits);
  for (int i = 0; i < domain->replacements.count; i++) {
    ledger->rooms_of_rule[i] = domain->replacements.items[i].rooms;
    UC_UNSHARE(ledger->rooms_of_rule[i]);
  }
  for (int i = 0; i < rooms; i++) {
    if (dungeon->rooms.items[i].title) uc_names_add(&ledger->titles, dungeon->rooms.items[i].title);
  }
  return ledger;
}

// ---- A wing alone

static int number_in_part(const WingPart *part, int room) {
  return room < part->first_room ? 0 : room - part->first_room + 1;
}

static int number_in_whole(const WingPart *part, int room) {
  return room ? part->first_room + room - 1 : part->host;
}

static void cut_out_part(WingPart *part) {
  const UcWorkshop *shop = part->ledger->shop;
  UcArena *keep = &shop->context->keep;
  UcSkeleton *skeleton = &part->skeleton;
  *skeleton = (UcSkeleton){.edited = true, .first_owner = part->first_room - 1, .titles_in_use = &part->ledger->titles};
  UC_PUSH(keep, skeleton->rooms, *uc_room_in(shop, part->host));
  for (int i = part->first_room; i < shop->rooms.count; i++) UC_PUSH(keep, skeleton->rooms, *uc_room_in(shop, i));
  for (int i = part->first_link; i < shop->links.count; i++) {
    UcLink link = *uc_link_in(shop, i);
    link.a = number_in_part(part, link.a);
    link.b = number_in_part(part, link.b);
    UC_PUSH(keep, skeleton->links, link);
  }
}

/** The steps of uc_finish that look no further than a room and its doors. A wing has no keys, so it needs no proof. */
static void finish_part(WingPart *part) {
  UcJob *job = &part->job;
  UcDungeon *dungeon = part->dungeon = UC_NEW(&job->context->keep, UcDungeon, 1);
  const UcRoom *host = &part->ledger->dungeon.rooms.items[part->host];
  dungeon->skeleton = &part->skeleton;
  dungeon->options = job->options;
  dungeon->edited = true;
  uc_finish_rooms(job, &part->skeleton, dungeon);
  dungeon->rooms.items[0].role = host->role;
  for (int i = 0; i < dungeon->rooms.count; i++) dungeon->rooms.items[i].depth += host->depth;
  uc_finish_fittings(job, &part->skeleton, dungeon);
  UcJob own_draws = *job;
  own_draws.seed = dungeon->rooms.items[1].uid;
  if (job->recipe->gates) uc_finish_gates(&own_draws, &part->skeleton, dungeon);
  part->domain = uc_finish_domain(job, &part->skeleton, dungeon);
  if (!job->recipe->words) return;
  uc_finish_words(job, &part->skeleton, dungeon);
  uc_recover_title_draws(job->context, job->recipe, dungeon, &part->skeleton);
}

/** The host's furniture makes way for its new door. */
static void clear_host(const WingPart *part, UcWing *wing) {
  UcFurniture *furniture = &part->ledger->shop->furniture;
  UcContext *context = part->job.context;
  UcThings things = {0};
  for (int i = furniture->first.items[part->host]; i >= 0; i = furniture->next.items[i]) {
    UC_PUSH(&context->scratch, things, furniture->things.items[i]);
  }
  uc_clear_ways(&part->job, part->dungeon, things, UC_NEW(&context->scratch, int, things.count));
  UcCells cleared = {0}, unblocked = {0};
  int *at = &furniture->first.items[part->host];
  for (int i = 0; i < things.count; i++) {
    const UcThing *now = &things.items[i];
    UcThing *was = &furniture->things.items[*at];
    bool gone = !now->entity.name && now->rule < 0;
    if (gone) UC_PUSH(&context->keep, cleared, was->entity.at);
    if (!gone && was->entity.blocks && !now->entity.blocks) UC_PUSH(&context->keep, unblocked, was->entity.at);
    *was = *now;
    if (gone) *at = furniture->next.items[*at];
    if (!gone) at = &furniture->next.items[*at];
  }
  wing->cleared = (UcCellSpan){cleared.items, cleared.count};
  wing->unblocked = (UcCellSpan){unblocked.items, unblocked.count};
}

// ---- Into the ledger. Each step leaves in the part only what is new, numbered as in the whole.

static void enter_rooms_and_links(WingPart *part) {
  UcLedger *ledger = part->ledger;
  UcArena *arena = ledger->shop->arena;
  UcDungeon *dungeon = part->dungeon;
  dungeon->rooms.items++;
  dungeon->rooms.capacity = --dungeon->rooms.count;
  for (int i = 0; i < dungeon->rooms.count; i++) {
    UcRoom room = dungeon->rooms.items[i];
    room.boxes.items = UC_COPY(arena, room.boxes.items, room.boxes.count);
    room.encounter = uc_arena_string(arena, room.encounter);
    room.title = uc_arena_string(arena, room.title);
    room.note = NULL;
    room.landmark = NULL;
    if (room.title) uc_names_add(&ledger->titles, room.title);
    UC_PUSH(arena, ledger->dungeon.rooms, room);
    UC_PUSH(arena, ledger->shop->furniture.first, -1);
    uc_room_in(ledger->shop, part->first_room + i)->title_draw = part->skeleton.rooms.items[i + 1].title_draw;
  }
  for (UcLink *link = dungeon->links.items; link < dungeon->links.items + dungeon->links.count; link++) {
    link->a = number_in_whole(part, link->a);
    link->b = number_in_whole(part, link->b);
    UC_PUSH(arena, ledger->dungeon.links, *link);
  }
}

static void enter_exits(const WingPart *part, UcSealedDoors *exits, UcSealedDoors *all) {
  int count = exits->count;
  exits->count = 0;
  for (int i = 0; i < count; i++) {
    UcSealed exit = exits->items[i];
    if (!exit.room) continue;
    exit.room = number_in_whole(part, exit.room);
    exits->items[exits->count++] = exit;
    UC_PUSH(part->ledger->shop->arena, *all, exit);
  }
}

static void enter_markers(const WingPart *part) {
  UcMarkers *markers = &part->dungeon->markers;
  int count = markers->count;
  markers->count = 0;
  for (int i = 0; i < count; i++) {
    UcMarker marker = markers->items[i];
    if (!marker.room) continue;
    marker.room = number_in_whole(part, marker.room);
    markers->items[markers->count++] = marker;
    UC_PUSH(part->ledger->shop->arena, part->ledger->dungeon.markers, marker);
  }
}

static void enter_things(const WingPart *part) {
  UcLedger *ledger = part->ledger;
  UcWorkshop *shop = ledger->shop;
  UcFurniture *furniture = &shop->furniture;
  int known_rules = uc_domain(&ledger->dungeon)->replacements.count, first = furniture->things.count;
  UcThings things = uc_list_things(&shop->context->scratch, part->domain);
  for (UcThing *thing = things.items; thing && thing < things.items + things.count; thing++) {
    int owner = owner_under(shop, thing);
    if (owner < 0 || owner / 2 < (owner % 2 ? part->first_link : part->first_room) || thing->rule >= known_rules)
      continue;
    if (thing->entity.room >= 0) thing->entity.room = number_in_whole(part, thing->entity.room);
    uc_add_furniture(shop->arena, furniture, *thing, owner % 2 ? -1 : owner / 2);
  }
  uc_set_things(&shop->context->keep, part->domain,
                (UcThings){furniture->things.items + first, furniture->things.count - first});
  for (int rule = 0; rule < part->domain->replacements.count; rule++) {
    UcInts *rooms = &part->domain->replacements.items[rule].rooms;
    if (rooms->count && !rooms->items[0]) *rooms = (UcInts){rooms->items + 1, rooms->count - 1};
    for (int i = 0; i < rooms->count; i++) {
      rooms->items[i] = number_in_whole(part, rooms->items[i]);
      if (rule < known_rules) UC_PUSH(shop->arena, ledger->rooms_of_rule[rule], rooms->items[i]);
    }
  }
}

UcWing uc_furnish_wing(UcLedger *ledger, int host) {
  UcWorkshop *shop = ledger->shop;
  WingPart part = {ledger,
                   {shop->context, shop->recipe, ledger->dungeon.options, uc_digest_string(0, shop->seed)},
                   .host = host,
                   .first_room = ledger->dungeon.rooms.count,
                   .first_link = ledger->dungeon.links.count};
  UcWing wing = {part.first_room, part.first_link};
  cut_out_part(&part);
  finish_part(&part);
  clear_host(&part, &wing);
  enter_rooms_and_links(&part);
  enter_exits(&part, &part.dungeon->sealed, &ledger->dungeon.sealed);
  enter_exits(&part, &part.dungeon->closed_exits, &ledger->dungeon.closed_exits);
  enter_markers(&part);
  enter_things(&part);
  part.domain->fill.count = part.domain->fields.count = 0;
  part.dungeon->skeleton = NULL;
  part.dungeon->start = part.dungeon->goal = -1;
  wing.part = part.dungeon;
  return wing;
}

int uc_ledger_room_count(const UcLedger *ledger) {
  return ledger->dungeon.rooms.count;
}

/** Without those that stood outdoors where a wing now is. */
static UcThings things_left_standing(const UcLedger *ledger) {
  UcArena *scratch = &ledger->shop->context->scratch;
  const UcFurniture *furniture = &ledger->shop->furniture;
  if (!uc_domain(&ledger->dungeon)->fill.count) return furniture->things;
  UcThings things = {UC_COPY(scratch, furniture->things.items, furniture->things.count), furniture->things.count};
  UcOccupancy owners = uc_owners_occupancy(scratch, &ledger->dungeon);
  for (int i = 0, rooms = ledger->dungeon.rooms.count; i < ledger->first_things; i++) {
    int owner = uc_occupancy_hit(&owners, uc_box_at(things.items[i].entity.at, (UcCell){1, 1, 1}));
    if (owner >= (owner < rooms ? ledger->first_rooms : rooms + ledger->first_links))
      things.items[i] = (UcThing){.rule = -1};
  }
  return things;
}

const UcDungeon *uc_ledger_dungeon(const UcLedger *ledger) {
  UcArena *scratch = &ledger->shop->context->scratch;
  UcDungeon *dungeon = UC_COPY(scratch, &ledger->dungeon, 1);
  UcDomain *domain = UC_COPY(scratch, uc_domain(dungeon), 1);
  domain->entities.capacity = 0;
  domain->replacements.items = UC_COPY(scratch, domain->replacements.items, domain->replacements.count);
  for (int i = 0; i < domain->replacements.count; i++) {
    domain->replacements.items[i].cells.capacity = 0;
    domain->replacements.items[i].rooms = ledger->rooms_of_rule[i];
  }
  uc_set_things(scratch, domain, things_left_standing(ledger));
  dungeon->domain = domain;
  return dungeon;
}
