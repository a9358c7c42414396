#include "prove/prove.h"

#include "base/error.h"
#include "prove/explain.h"
#include "prove/puzzle/judge.h"
#include "prove/puzzle/solution.h"
#include "prove/story.h"
#include "prove/traps.h"
#include "prove/walk.h"

static void rule_out_maze_traps(UcPlaySearch *search, const UcTour *tour) {
  const UcPlayState *trap = uc_find_losing_play(search, tour);
  if (trap) uc_refuse_trap(search, trap);
}

static int first_unfound(const UcMaze *maze, const UcTour *tour) {
  for (int room = 0; tour->count < maze->room_count; room++) {
    if (tour->ranks[room] < 0) return room;
  }
  return -1;
}

/** Searches backward from behind a lock, and costs no more than the area that the lock shuts off. */
typedef struct Seal {
  int *queue, *marks;
  int stamp;
} Seal;

/** Whether every way into the rooms behind the lock needs its first key. */
static bool seals_area(const UcMaze *maze, const UcTour *tour, const UcLink *lock, Seal *seal) {
  int behind = tour->ranks[lock->a] > tour->ranks[lock->b] ? lock->a : lock->b;
  int before = uc_other_end(lock, behind), count = 1;
  seal->queue[0] = behind;
  seal->marks[behind] = ++seal->stamp;
  for (int i = 0; i < count; i++) {
    int room = seal->queue[i];
    if (room == maze->skeleton->start || room == before) return false;
    uc_spend(maze, uc_degree(&maze->adjacency, room));
    UC_EACH_EXIT(exit, maze, room) {
      const UcLink *link = uc_exit_link(maze, exit);
      int from = maze->adjacency.rooms[exit];
      if (seal->marks[from] == seal->stamp || !uc_leads(maze, link, from)) continue;
      if (uc_keys_needed(link) && link->keys.items[0] == lock->keys.items[0]) continue;
      seal->marks[from] = seal->stamp;
      seal->queue[count++] = from;
    }
  }
  return true;
}

static bool is_missed(UcMaze *maze, UcPlaySearch *search, const UcLink *lock) {
  UcArenaMark before = uc_arena_mark(maze->arena);
  UcKeyWord *withheld = uc_no_keys(maze);
  for (int k = 0; k < lock->keys.count; k++) uc_give_key(withheld, lock->keys.items[k]);
  maze->withheld = withheld;
  bool missed = uc_tour(maze, 0).count < maze->room_count || (search->maze && uc_find_unentered(search) >= 0);
  maze->withheld = NULL;
  uc_arena_rewind(maze->arena, before);
  return missed;
}

/** A lock matters if some room is out of reach without its keys. */
static void rule_out_maze_idle_locks(UcMaze *maze, UcPlaySearch *search, const UcTour *tour) {
  Seal seal = {UC_NEW_RAW(maze->arena, int, maze->room_count), UC_NEW(maze->arena, int, maze->room_count), 0};
  for (int i = 0; i < maze->skeleton->links.count; i++) {
    const UcLink *link = &maze->links[i];
    if (link->kind != UC_LOCKED || !link->must_matter) continue;
    if (!link->keys.count) uc_refuse_idle_lock(maze->context, maze->skeleton, link);
    int key = link->keys.items[0];
    if (uc_has_key(tour->vital, key)) continue;
    if (!seals_area(maze, tour, link, &seal) && !is_missed(maze, search, link))
      uc_refuse_idle_lock(maze->context, maze->skeleton, link);
    if (link->keys.count == 1) uc_give_key(tour->vital, key);
  }
}

/** Returns the tour of a player who finds no hidden door. */
static UcTour judge(UcMaze *maze) {
  UcTour plain = uc_tour(maze, 0);
  if (plain.ranks[maze->skeleton->goal] < 0) uc_refuse_unfound(maze, &plain, maze->skeleton->goal);
  maze->finds_hidden = maze->kind_counts[UC_HIDDEN] > 0;
  UcTour whole = maze->finds_hidden ? uc_tour(maze, 0) : plain;
  int room = first_unfound(maze, &whole);
  if (room >= 0) uc_refuse_unfound(maze, &whole, room);

  // With no one-way door every step can be undone, so the tours above are a complete proof.
  UcPlaySearch search = {0};
  if (maze->kind_counts[UC_ONE_WAY]) {
    search = uc_search(maze);
    maze->finds_hidden = false;
    rule_out_maze_traps(&search, &plain);
    maze->finds_hidden = maze->kind_counts[UC_HIDDEN] > 0;
    if (maze->finds_hidden) rule_out_maze_traps(&search, &whole);
    room = maze->kind_counts[UC_LOCKED] ? uc_find_unentered(&search) : -1;
    if (room >= 0) uc_refuse_unentered(maze, room);
  }
  if (maze->kind_counts[UC_LOCKED]) rule_out_maze_idle_locks(maze, &search, &whole);
  maze->finds_hidden = false;
  return plain;
}

static void prove_within(UcContext *context, const UcSkeleton *skeleton, int64_t *steps_left, UcInts *main_path,
                         UcWalkthrough *walkthrough) {
  if (uc_needs_puzzle(&context->scratch, skeleton)) {
    UcPuzzle puzzle = uc_puzzle(context, skeleton, steps_left);
    uc_judge_puzzle(&puzzle);
    if (main_path) uc_walk_puzzle(&puzzle, main_path, walkthrough);
    return;
  }
  UcMaze maze = uc_maze(context, skeleton, steps_left);
  UcTour tour = judge(&maze);
  if (!main_path) return;
  *main_path = (UcInts){0};
  *walkthrough = (UcWalkthrough){0};
  uc_walk(&maze, &tour, main_path, walkthrough);
}

void uc_prove(UcContext *context, const UcSkeleton *skeleton, UcInts *main_path, UcWalkthrough *walkthrough) {
  UcArenaMark before = uc_arena_mark(&context->scratch);
  prove_within(context, skeleton, &(int64_t){uc_proof_budget(skeleton->rooms.count)}, main_path, walkthrough);
  uc_arena_rewind(&context->scratch, before);
}

typedef struct ProofTrial {
  const UcSkeleton *skeleton;
  int64_t *steps_left;
} ProofTrial;

static void *run_trial(UcContext *context, void *arguments) {
  const ProofTrial *trial = arguments;
  prove_within(context, trial->skeleton, trial->steps_left, NULL, NULL);
  return arguments;
}

bool uc_is_provable(UcContext *context, const UcSkeleton *skeleton, int64_t *steps_left) {
  UcError *error = NULL;
  bool proved = uc_try(context, &error, run_trial, &(ProofTrial){skeleton, steps_left});
  if (error == uc_out_of_memory_error()) uc_fail_out_of_memory(context);
  uc_error_destroy(error);
  return proved;
}
