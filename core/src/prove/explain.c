#include "prove/explain.h"

#include "prove/puzzle/refusals.h"
#include "prove/story.h"

enum { MOST_LISTED = 6 };

/** The room's name for a message, which also blames its node. */
static const char *blamed(const UcMaze *maze, int room) {
  return uc_blamed_room(&(UcStory){maze->context, maze->skeleton}, room);
}

static const char *between(const UcMaze *maze, const UcLink *link) {
  const char *first = blamed(maze, link->a), *second = blamed(maze, link->b);
  return uc_format(maze->arena, link->kind == UC_ONE_WAY ? "from %s to %s" : "between %s and %s", first, second);
}

static const char *key_and_room(const UcMaze *maze, int key) {
  return uc_format(maze->arena, "\"%s\" (in %s)", maze->skeleton->keys.items[key].name,
                   blamed(maze, uc_key_room(maze, key)));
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
  uc_refuse_with(&(UcStory){maze->context, maze->skeleton}, room, &text);
}

void uc_refuse_unentered(const UcMaze *maze, int room) {
  UcText text = {.arena = maze->arena};
  uc_text_printf(&text, "No player can reach %s: one-way doors keep anyone from bringing it the keys on its way.",
                 blamed(maze, room));
  uc_refuse_with(&(UcStory){maze->context, maze->skeleton}, room, &text);
}

void uc_refuse_trap(const UcPlaySearch *search, const UcPlayState *trap) {
  const UcMaze *maze = search->maze;
  UcPuzzle puzzle = uc_puzzle(maze->context, maze->skeleton, &(int64_t){INT64_MAX});
  puzzle.finds_hidden = maze->finds_hidden;
  UcProgress *avoided = uc_new_progress(&puzzle, NULL);
  for (int key = 0; key < maze->skeleton->keys.count; key++) {
    if (puzzle.key_names[key] < 0 || uc_has_key(search->held, key)) continue;
    uc_set_deed(avoided, puzzle.room_deeds[uc_key_room(maze, key)], true);
  }
  UcMoves drops = {0};
  for (; trap->link >= 0; trap = trap->before) {
    const UcLink *link = &maze->links[trap->link];
    UC_EACH_WAY(way, &puzzle, link->a) {
      if (way->link == trap->link && way->one_way) UC_PUSH(maze->arena, drops, (UcMove){link->a, way});
    }
  }
  uc_refuse_losing_play(&puzzle, &(UcLosingPlay){drops, avoided});
}
