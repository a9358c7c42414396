// Undercroft: a procedural dungeon generator.
//
// The library does no I/O and has no mutable globals. A function that can fail returns NULL and, if `error` is not
// NULL, stores an error there that the caller destroys. Every destroy function accepts NULL.
//
// The headers in undercroft/ add typed access to a dungeon, share links, playing, surveys, tiles and exports.
#ifndef UNDERCROFT_H
#define UNDERCROFT_H

#include "undercroft/types.h"
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A checked config. It never changes, so threads may share it. */
typedef struct UcRecipe UcRecipe;
typedef struct UcDungeon UcDungeon;
typedef struct UcError UcError;
/** Text or bytes made by the library. */
typedef struct UcBuffer UcBuffer;

// ---- Memory

/** Pass NULL for malloc and free. What is made from a recipe or a dungeon uses the same allocator. */
typedef struct UcAllocator {
  /** Returns memory aligned as malloc's is, or NULL, which fails the call with UC_LIMIT. */
  void *(*allocate)(void *user, size_t size);
  void (*release)(void *user, void *memory);
  void *user;
} UcAllocator;

/** The bytes, followed by a NUL. They live as long as the buffer. */
const char *uc_buffer_data(const UcBuffer *buffer);
size_t uc_buffer_size(const UcBuffer *buffer);
void uc_buffer_destroy(UcBuffer *buffer);

// ---- Errors

typedef enum UcErrorCode {
  UC_SYNTAX,     // not JSON
  UC_INVALID,    // a wrong field, a dangling name, a broken rule
  UC_IMPOSSIBLE, // proved to have no sound dungeon
  UC_EXHAUSTED,  // none found within the work budget
  UC_LIMIT,      // past a documented limit, or out of memory
} UcErrorCode;

typedef struct UcFault {
  const char *message;
  const char *path; // a JSON Pointer into the input
  int line, column; // from 1, in characters; 0 where the fault has no place
} UcFault;

// What these return lives as long as the error.
UcErrorCode uc_error_code(const UcError *error);
const char *uc_error_code_name(UcErrorCode code);
const char *uc_error_message(const UcError *error);
int uc_error_fault_count(const UcError *error);
const UcFault *uc_error_fault(const UcError *error, int index);
/** The ids of the nodes at fault. */
int uc_error_node_count(const UcError *error);
const char *uc_error_node(const UcError *error, int index);
/** The best layout that an exhausted search found, as JSON, or NULL. */
const char *uc_error_partial(const UcError *error);
/** The events of a play that loses, as a JSON list, or NULL. */
const char *uc_error_story(const UcError *error);
void uc_error_destroy(UcError *error);

// ---- Configs

int uc_preset_count(void);
/** Static text, or NULL for an index out of range. */
const char *uc_preset_name(int index);
/** A preset's config as static JSON text, or NULL for an unknown name. */
const char *uc_preset(const char *name);

/** Reads UTF-8 JSON. The text is not needed afterwards. */
UcRecipe *uc_compile(const char *text, size_t size, const UcAllocator *allocator, UcError **error);
/** False if one of the recipe's authored graphs is proved to have no sound dungeon. Runs no search. */
bool uc_recipe_check(const UcRecipe *recipe, UcError **error);
/** The format of the config that it was compiled from: its `format` field, or the default if it has none. */
int uc_recipe_format(const UcRecipe *recipe);
void uc_recipe_destroy(UcRecipe *recipe);

// ---- Generating

/** The fields of a pin that are left to the search. */
enum { UC_PIN_ANY_ROTATION = 1, UC_PIN_ANY_MIRRORING = 2, UC_PIN_ANY_ORIGIN = 4, UC_PIN_ANY_POSE = 7 };

/** Holds one room, wholly or in part, while the rest is searched for. */
typedef struct UcPin {
  const char *node;          // or NULL, to name the room by `role`
  const char *template_name; // or NULL for any
  int rotation;              // 0, 90, 180 or 270
  bool mirrored;
  int origin[3];
  int any;     // the UC_PIN_ANY_ flags of the three fields above that don't count
  UcRole role; // UC_START or UC_TERMINAL, if there is no `node`
  bool has_covers;
  int covers[3];      // a cell that the room must have
  const UcBox *boxes; // the room's cells, moved to `origin` if that counts; or NULL
  int box_count;
} UcPin;

/** The area's encounter and modifiers, in place of those that the config would roll. */
typedef struct UcAreaOptions {
  const char *encounter; // stands in for the config's `encounters.default`; or NULL
  const char *modifiers; // a JSON list of names or {"name", "data"} objects; or NULL
} UcAreaOptions;

/** Start from uc_default_options(). Nothing here is needed after the call. */
typedef struct UcOptions {
  const char *seed;           // any UTF-8 text
  bool hq;                    // end in a boss room
  const char *topology;       // a graph's name, or NULL for the seed's pick
  double remnant_chance;      // negative for the config's
  int reroll;                 // varies placement alone; negative for none, which places as 0 does
  int budget;                 // thousands of search steps; 0 for the config's
  bool steps;                 // keep snapshots of generation
  const char *const *holding; // the keys in hand at the start, in place of the config's; or NULL
  int holding_count;
  const UcPin *pins;
  int pin_count;
  /** Called now and then during long work, with rooms placed and rooms wanted. */
  void (*progress)(void *user, int done, int total);
  void *progress_user;
  UcAreaOptions area;
  int allowance; // bounds work and memory, as for a share link in undercroft/link.h; 0 for no bound
} UcOptions;

UcOptions uc_default_options(void);
/** The dungeon borrows names from the recipe, which must outlive it. */
UcDungeon *uc_generate(const UcRecipe *recipe, const UcOptions *options, UcError **error);
void uc_dungeon_destroy(UcDungeon *dungeon);

// ---- Dungeons

/** The whole dungeon on one line. */
UcBuffer *uc_dungeon_to_json(const UcDungeon *dungeon, UcError **error);
/** Reads and checks a dungeon file. The result borrows nothing. */
UcDungeon *uc_dungeon_from_json(const char *text, size_t size, const UcAllocator *allocator, UcError **error);
/** Sixteen hex digits that live as long as the dungeon. */
const char *uc_dungeon_hash(const UcDungeon *dungeon);
int uc_dungeon_room_count(const UcDungeon *dungeon);

#ifdef __cplusplus
}
#endif

#endif
