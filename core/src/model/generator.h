// All that the rest of the core knows of a generator. generate/generators/list.h names each one.
#ifndef UC_MODEL_GENERATOR_H
#define UC_MODEL_GENERATOR_H

#include "base/context.h"

typedef struct UcJob UcJob;
typedef struct UcSkeleton UcSkeleton;

/** Only `name` and `build` are required. */
typedef struct UcGenerator {
  /** Both its value of the config's `generator`, and the field that holds its settings. */
  const char *name;
  /**
   * Reads those settings, after templates, pools and layout, and notes faults. What it gives becomes the recipe's
   * `settings`. A config may also hold the settings of generators that it has not `chosen`: those are only checked, and
   * must not ask for pools. `settings` is NULL if the config has none.
   */
  void *(*read)(UcContext *context, UcRecipe *recipe, const UcJson *settings, bool chosen);
  /** What the recipe lacks to make such a dungeon, or NULL. Without this, an HQ dungeon needs a pool of boss rooms. */
  const char *(*lacks)(const UcRecipe *recipe, bool hq);
  /** Works out once what every seed shares. `planned_walls` counts that work over all of a config's `configs`. */
  void (*prepare)(UcContext *context, UcRecipe *recipe, int64_t *planned_walls);
  /** Notes a fault for each reason why the recipe provably has no sound dungeon. Runs no search. */
  void (*check)(UcContext *context, const UcRecipe *recipe);
  /** Plans and places a dungeon, in the `keep` arena. */
  UcSkeleton (*build)(UcJob *job);
} UcGenerator;

/** Wraps `prepare`, `check` and `build`, so that a program that only opens share links can leave the search out. */
#ifdef UC_WITHOUT_SEARCH
#define UC_SEARCH(function) NULL
#else
#define UC_SEARCH(function) function
#endif

#endif
