#include "prove/explain.h"

#include "base/text.h"

enum { MOST_LISTED = 6 };

/** The room's name for a message, which also blames its node. */
static const char *blamed(const UcMaze *maze, int room) {
  const UcNode *node = uc_room_node(maze->skeleton, room);
  if (!node) return uc_room_name(maze->arena, maze->skeleton, room);
  uc_blame_node(maze->context, node->id);
  return uc_format(maze->arena, "\"%s\"", node->id);
}

static const char *between(const UcMaze *maze, const UcLink *link) {
  const char *first = blamed(maze, link->a), *second = blamed(maze, link->b);
  return uc_format(maze->arena, link->kind == UC_ONE_WAY ? "from %s to %s" : "between %s and %s", first, second);
}

static const char *key_and_room(const UcMaze *maze, int key) {
  return uc_format(maze->arena, "\"%s\" (in %s)", maze->skeleton->keys.items[key].name,
                   blamed(maze, uc_key_room(maze, key)));
}

/** Points at the room's node, if it has one. */
static _Noreturn void refuse(const UcMaze *maze, int room, UcText *text) {
  const UcAuthoredGraph *topology = maze->skeleton->graph;
  const UcNode *node = uc_room_node(maze->skeleton, room);
  if (topology && topology->name) uc_text_printf(text, " (Graph \"%s\".)", topology->name);
  uc_fail(maze->context, UC_IMPOSSIBLE, node ? node->source : NULL, "%s", uc_text_string(text));
}

/** For each room out of reach, the link that keeps players from it, or NULL. Locks are blamed before other links. */
static const UcLink **find_barriers(const UcMaze *maze, const UcTour *tour) {
  const UcLink **barriers = UC_NEW(maze->arena, const UcLink *, maze->room_count);
  int *queue = UC_COPY(maze->arena, tour->order, maze->room_count), count = tour->count;
  for (int any_link = 0; any_link < 2; any_link++) {
    for (int i = 0; i < count; i++) {
      int room = queue[i];
      UC_EACH_EXIT(exit, maze, room) {
        const UcLink *link = uc_exit_link(maze, exit);
        int next = maze->adjacency.rooms[exit];
        bool leads = uc_leads(maze, link, room);
        if (tour->ranks[next] >= 0 || barriers[next] || !(leads || any_link)) continue;
        barriers[next] = leads && barriers[room] ? barriers[room] : link;
        queue[count++] = next;
      }
    }
  }
  return barriers;
}

static void describe_barrier(const UcMaze *maze, const UcLink *link, UcText *text) {
  if (!link) {
    uc_text_add(text, "is not joined to the start by any link.");
  } else if (link->kind == UC_ONE_WAY) {
    uc_text_printf(text, "lies behind the one-way door %s, which leads the other way.", between(maze, link));
  } else if (link->kind == UC_HIDDEN) {
    uc_text_printf(text, "lies behind the hidden door %s, which a player may never find.", between(maze, link));
  } else {
    uc_text_printf(text, "lies behind the lock %s, which has no key and never opens.", between(maze, link));
  }
}

void uc_refuse_unfound(const UcMaze *maze, const UcTour *tour, int room) {
  const UcLink **barriers = find_barriers(maze, tour);
  bool *followed = UC_NEW(maze->arena, bool, maze->skeleton->keys.count);
  UcText text = {.arena = maze->arena};
  uc_text_printf(&text, "No player can reach %s%s: it ", room == maze->skeleton->goal ? "the goal, " : "",
                 blamed(maze, room));
  // From the room to its lock, to that lock's key, to the key's room, and so on.
  for (int told = 0;; told++) {
    const UcLink *link = barriers[room];
    int key = link ? uc_missing_key(maze, link, tour->held) : -1;
    if (key < 0) {
      describe_barrier(maze, link, &text);
      break;
    }
    bool key_is_inside = barriers[uc_key_room(maze, key)] == link;
    if (key_is_inside || followed[key]) {
      uc_text_printf(&text, "lies behind the lock %s. So", between(maze, link));
      uc_text_printf(&text, "%s the key %s lies behind its own lock.", key_is_inside ? " does its key:" : "",
                     key_and_room(maze, key));
      room = uc_key_room(maze, key);
      break;
    }
    if (told < MOST_LISTED) {
      const char *lock = between(maze, link);
      uc_text_printf(&text, "lies behind the lock %s, whose key %s ", lock, key_and_room(maze, key));
    } else if (told == MOST_LISTED) {
      uc_text_add(&text, "depends on further keys, the last of which ");
    }
    followed[key] = true;
    room = uc_key_room(maze, key);
  }
  refuse(maze, room, &text);
}

void uc_refuse_unentered(const UcMaze *maze, int room) {
  UcText text = {.arena = maze->arena};
  uc_text_printf(&text, "No player can reach %s: one-way doors keep anyone from bringing it the keys on its way.",
                 blamed(maze, room));
  refuse(maze, room, &text);
}

/** The last few one-way moves of a play, in order. */
static void describe_moves(const UcMaze *maze, const UcPlayState *state, UcText *text) {
  const UcLink *moves[MOST_LISTED];
  int count = 0;
  for (; state->link >= 0 && count < MOST_LISTED; state = state->before) {
    if (maze->links[state->link].kind == UC_ONE_WAY) moves[count++] = &maze->links[state->link];
  }
  for (int i = count - 1; i >= 0; i--) {
    uc_text_printf(text, i == count - 1 ? " by taking the one-way door %s" : ", then %s", between(maze, moves[i]));
  }
}

/** The keys of the locks that shut the player in. */
static void describe_missing_keys(const UcPlaySearch *search, UcText *text) {
  const UcMaze *maze = search->maze;
  UcKeyWord *told = UC_COPY(maze->arena, search->held, maze->key_words);
  int count = 0;
  for (int i = 0; i < search->circle.count; i++) {
    UC_EACH_EXIT(exit, maze, search->circle.items[i]) {
      int key = uc_missing_key(maze, uc_exit_link(maze, exit), told);
      if (key < 0 || count == MOST_LISTED) continue;
      uc_text_printf(text, count++ ? " or %s" : " without the key %s", key_and_room(maze, key));
      uc_give_key(told, key);
    }
  }
}

void uc_refuse_trap(const UcPlaySearch *search, const UcPlayState *trap) {
  const UcMaze *maze = search->maze;
  UcText text = {.arena = maze->arena};
  uc_text_printf(&text, "A player%s can be stranded in %s", maze->finds_hidden ? " who finds hidden doors" : "",
                 blamed(maze, trap->room));
  describe_moves(maze, trap, &text);
  describe_missing_keys(search, &text);
  uc_text_printf(&text, ". No way leads from there to the goal%s.",
                 maze->kind_counts[UC_HIDDEN] && !maze->finds_hidden ? " without a hidden door" : "");
  refuse(maze, trap->room, &text);
}

void uc_refuse_idle_lock(const UcMaze *maze, const UcLink *link) {
  UcText text = {.arena = maze->arena};
  uc_text_printf(&text, "The generated lock %s can be walked around.", between(maze, link));
  refuse(maze, link->b, &text);
}
