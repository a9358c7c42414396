// A shortcut leads only to a zone that its user has been in, so it gets around no lock.
#include "generate/locks/shortcuts.h"

#include "base/json/fields.h"
#include "generate/locks/ground.h"
#include "model/corridor.h"

/** Of the links on loops, so many that save something are compared for each shortcut. */
enum { LOOP_LINKS_COMPARED = 12, CAREFUL_ATTEMPTS = 4 };

/** Links to the start by room, or UC_NO_MAX: as a player walks with every door open, and on the map. */
typedef struct WaysBack {
  int *walked, *mapped;
} WaysBack;

typedef struct ShortcutPlace {
  UcLink link;
  int index; // of the open link that it replaces, or the number of links if it is new
  int worth;
} ShortcutPlace;

typedef struct ShortcutSearch {
  UcLockJob *job;
  UcJoiner *joiner;
  UcArena *arena;
  UcGround ground;
  bool careful;      // it proves each shortcut, and so can try doubtful ones
  bool modest;       // any saving is as good as any other
  UcRoomPairs pairs; // that may still be joined
  UcInts loop_links; // that may still be turned
  UcAdjacency adjacency;
  WaysBack now, without;
  int *queue;
} ShortcutSearch;

typedef enum Passing { ON_THE_MAP, ON_FOOT, FREELY } Passing;

static bool can_walk_to(const UcLink *link, int to, Passing passing) {
  if (passing != ON_FOOT) return passing == ON_THE_MAP || uc_is_free_link(link);
  if (link->kind == UC_ONE_WAY) return link->b == to || link->back_keys.count;
  return link->kind != UC_HIDDEN && (link->kind != UC_LOCKED || link->keys.count);
}

static void measure_ways_to(ShortcutSearch *search, int target, int shut_link, Passing passing, int *distances) {
  const UcAdjacency *adjacency = &search->adjacency;
  const UcLinks *links = &search->job->skeleton.links;
  uc_charge(search->job->context, 20 * (int64_t)links->count);
  for (int room = 0; room < adjacency->room_count; room++) distances[room] = UC_NO_MAX;
  distances[search->queue[0] = target] = 0;
  for (int i = 0, count = 1; i < count; i++) {
    int room = search->queue[i];
    for (int at = adjacency->first[room]; at < adjacency->first[room + 1]; at++) {
      int from = adjacency->rooms[at], link = adjacency->links[at];
      if (distances[from] < UC_NO_MAX || link == shut_link || !can_walk_to(&links->items[link], room, passing))
        continue;
      distances[from] = distances[room] + 1;
      search->queue[count++] = from;
    }
  }
}

static void measure_ways_back(ShortcutSearch *search, int shut_link, const WaysBack *ways) {
  measure_ways_to(search, search->job->skeleton.start, shut_link, ON_FOOT, ways->walked);
  measure_ways_to(search, search->job->skeleton.start, shut_link, ON_THE_MAP, ways->mapped);
}

/** The links that a shortcut from `far` to `near` saves on the way back, times a random factor. */
static int worth_of(ShortcutSearch *search, const WaysBack *ways, int far, int near) {
  enum { JITTER = 8 };
  int saved = uc_min(ways->walked[far] - ways->walked[near], ways->mapped[far] - ways->mapped[near]) - 1;
  if (saved <= 0 || ways->mapped[far] == UC_NO_MAX || near == search->job->skeleton.goal) return 0;
  return (search->modest ? 1 : saved) * (JITTER + uc_random_below(&search->job->random, JITTER));
}

static void find_new_link(ShortcutSearch *search, ShortcutPlace *best) {
  const UcGround *ground = &search->ground;
  UcRoomPairs *pairs = &search->pairs;
  uc_charge(search->job->context, 20 * (int64_t)pairs->count);
  for (int i = pairs->count - 1; i >= 0; i--) {
    int far = pairs->items[i].a, near = pairs->items[i].b;
    if (search->now.mapped[far] < search->now.mapped[near]) {
      far = near;
      near = pairs->items[i].a;
    }
    int worth = uc_min(ground->ranks[far], ground->ranks[near]) < 0 ? 0 : worth_of(search, &search->now, far, near);
    if (worth <= best->worth) continue;
    if (!search->careful && !uc_dominates(&ground->puzzle, &ground->tree, ground->zones[near], ground->zones[far]))
      continue;
    UcLink link = {.a = far, .b = near, .kind = UC_SHORTCUT};
    if (uc_find_passage(search->joiner, &link)) {
      *best = (ShortcutPlace){link, search->job->skeleton.links.count, worth};
    } else {
      pairs->items[i] = pairs->items[--pairs->count];
    }
  }
}

static bool has_directed_doors(const UcLockJob *job, int index) {
  const UcPlacedRoom *room = &job->skeleton.rooms.items[index];
  if (!room->placed || room->template_index < 0) return false;
  const UcDoorRuns *runs = &uc_room_variant(job->recipe, room)->runs;
  for (int i = 0; i < runs->count; i++) {
    if (runs->items[i].barred) return true;
  }
  return false;
}

static bool may_be_turned(const UcLockJob *job, const UcLink *link) {
  return !link->sides && !has_directed_doors(job, link->a) && !has_directed_doors(job, link->b);
}

static void find_loop_link(ShortcutSearch *search, ShortcutPlace *best) {
  UcInts *indices = &search->loop_links;
  uc_random_shuffle(&search->job->random, indices->items, indices->count);
  for (int i = indices->count - 1, compared = 0; i >= 0 && compared < LOOP_LINKS_COMPARED; i--) {
    int index = indices->items[i];
    UcLink link = search->job->skeleton.links.items[index];
    int far = search->now.mapped[link.a] > search->now.mapped[link.b] ? link.a : link.b, near = link.a + link.b - far;
    measure_ways_back(search, index, &search->without);
    int worth = far == link.a || may_be_turned(search->job, &link) ? worth_of(search, &search->without, far, near) : 0;
    if (worth > best->worth && !search->careful) {
      // With a free way round, shutting the link changes nothing for any key.
      measure_ways_to(search, near, index, FREELY, search->without.walked);
      if (search->without.walked[far] == UC_NO_MAX) worth = 0;
    }
    if (!worth) indices->items[i] = indices->items[--indices->count];
    compared += worth > 0;
    if (worth <= best->worth) continue;
    *best = (ShortcutPlace){link.a == far ? link : uc_turned_link(&search->job->context->keep, &link), index, worth};
    best->link.kind = UC_SHORTCUT;
  }
}

static void cross_off(ShortcutSearch *search, const ShortcutPlace *tried) {
  for (int i = search->loop_links.count - 1; i >= 0; i--) {
    if (search->loop_links.items[i] == tried->index)
      search->loop_links.items[i] = search->loop_links.items[--search->loop_links.count];
  }
  for (int i = search->pairs.count - 1; i >= 0; i--) {
    UcRoomPair pair = search->pairs.items[i];
    if (pair.a == uc_min(tried->link.a, tried->link.b) && pair.b == uc_max(tried->link.a, tried->link.b)) {
      search->pairs.items[i] = search->pairs.items[--search->pairs.count];
    }
  }
}

/** False if none is left to try. */
static bool try_shortcut(ShortcutSearch *search, int *made) {
  UcLockJob *job = search->job;
  UcLinks *links = &job->skeleton.links;
  UcArenaMark before = uc_arena_mark(search->arena);
  search->adjacency = uc_adjacency(search->arena, job->skeleton.rooms.count, links);
  measure_ways_back(search, -1, &search->now);
  ShortcutPlace best = {0};
  find_new_link(search, &best);
  find_loop_link(search, &best);
  uc_arena_rewind(search->arena, before);
  if (!best.worth) return false;
  cross_off(search, &best);
  bool is_new = best.index == links->count;
  if (is_new) UC_PUSH(&job->context->keep, *links, best.link);
  UcLink was = links->items[best.index];
  links->items[best.index] = best.link;
  if (search->careful && !uc_locks_stand(job)) {
    links->items[best.index] = was;
    links->count -= is_new;
    return true;
  }
  if (is_new) uc_claim_passage(search->joiner, &best.link);
  ++*made;
  return true;
}

static void list_places(ShortcutSearch *search) {
  const UcSkeleton *skeleton = &search->job->skeleton;
  const UcGround *ground = &search->ground;
  search->loop_links.count = 0;
  for (int i = 0; i < skeleton->links.count; i++) {
    const UcLink *link = &skeleton->links.items[i];
    bool bridge = (ground->entrances[link->a] == i && ground->behind_bridge[link->a]) ||
                  (ground->entrances[link->b] == i && ground->behind_bridge[link->b]);
    if (uc_is_free_link(link) && !bridge && ground->ranks[link->a] >= 0) UC_PUSH(search->arena, search->loop_links, i);
  }
  if (!search->joiner) return;
  UcRoomPairs near = uc_nearby_rooms(search->joiner);
  search->pairs = near;
  search->pairs.count = 0;
  for (int i = 0; i < near.count; i++) {
    UcRoomPair pair = near.items[i];
    // A portal's host keeps the doors that it has.
    int host = skeleton->portal.outcome == UC_PORTAL_PLACED ? skeleton->portal.host : -1;
    if (pair.b < skeleton->rooms.count && pair.a != host && pair.b != host)
      search->pairs.items[search->pairs.count++] = pair;
  }
}

static int make_shortcuts(ShortcutSearch *search, int wanted) {
  int made = 0;
  list_places(search);
  while (made < wanted && search->job->trial_steps > 0 && try_shortcut(search, &made)) {
  }
  return made;
}

void uc_add_shortcuts(UcLockJob *job, UcJoiner *joiner) {
  UcArena *arena = &job->context->scratch;
  int rooms = job->skeleton.rooms.count, least = job->settings->shortcuts.min;
  int wanted = uc_random_in(&job->random, job->settings->shortcuts);
  if (!wanted) return;
  UcLockMark before = uc_begin_lock_stage(job);
  ShortcutSearch search = {job, joiner, arena, uc_survey_ground(job->context, &job->skeleton)};
  search.now = (WaysBack){UC_NEW_RAW(arena, int, rooms), UC_NEW_RAW(arena, int, rooms)};
  search.without = (WaysBack){UC_NEW_RAW(arena, int, rooms), UC_NEW_RAW(arena, int, rooms)};
  search.queue = UC_NEW_RAW(arena, int, rooms);
  int made = make_shortcuts(&search, wanted), most = 0;
  if (made >= uc_max(1, least) && uc_locks_stand(job)) return;
  // One shortcut can leave another nothing to save, so a different first choice may fit more.
  search.careful = true;
  for (int attempt = 0; attempt < CAREFUL_ATTEMPTS; attempt++) {
    for (int i = before.links.count; i < job->skeleton.links.count; i++)
      uc_release_passage(joiner, &job->skeleton.links.items[i]);
    uc_restore_locks(job, &before);
    search.modest = attempt > 0;
    most = uc_max(most, make_shortcuts(&search, wanted));
    if (most >= least) return;
  }
  uc_fail(job->context, UC_EXHAUSTED, uc_field(job->settings->source, "shortcuts"),
          "\"shortcuts\" asks for %d, but the search found room for %d. A shortcut must shorten the way back to the "
          "start, and needs an open link on a loop, or two rooms with doors to spare that a corridor can join. Allow "
          "more loops or longer corridors, or give a range such as [%d, %d].",
          least, most, most / 2, job->settings->shortcuts.max);
}
