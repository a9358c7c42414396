// A share link is a URL fragment that opens one exact dungeon, in every later release and without a search.
#ifndef UNDERCROFT_LINK_H
#define UNDERCROFT_LINK_H

#include "undercroft.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A field of a share link that is the program's own, such as note=1. The checksum does not cover it. */
typedef struct UcLinkParam {
  const char *name, *value;
} UcLinkParam;

/** What a share link holds. All of it lives until uc_link_destroy. */
typedef struct UcSharedLink {
  /** NULL if the share link is `fresh` and no search was asked for: generate from `recipe` and `options`. */
  const UcDungeon *dungeon;
  const UcRecipe *recipe;
  UcOptions options;  // the seed is NULL if none is given; `allowance` bounds a search that is left to you
  const char *config; // JSON text
  const char *preset; // the preset that the config is or was changed from, or NULL
  bool changed;       // the config is other than a preset as it comes
  const UcLinkParam *params;
  int param_count;
  bool fresh;  // the dungeon takes a search: the share link has no `v`, or its seed was edited
  bool player; // a player's link: `dungeon` is a map to view and export, and `recipe` and `config` are NULL
} UcSharedLink;

/** All zeros is the default. */
typedef struct UcLinkOptions {
  /** The work and memory that opening may take: 1, the default, is at most 2 s and 256 MB. Past it is UC_LIMIT. */
  int allowance;
  /** Generate the dungeon of a `fresh` share link, within the same allowance. */
  bool search;
  /** For a search, if the share link has no seed. NULL is "0". */
  const char *seed;
} UcLinkOptions;

/**
 * The fragment, without its '#'. The dungeon, generated or read from a file, must be one that the recipe gave. The
 * param view=player makes it a player's link.
 */
UcBuffer *uc_link_make(const UcRecipe *recipe, const UcDungeon *dungeon, const UcLinkParam *params, int param_count,
                       UcError **error);
/** A share link that holds only what a player may see: no secret, key, goal, seed or config. */
UcBuffer *uc_link_make_for_players(const UcDungeon *dungeon, const UcLinkParam *params, int param_count,
                                   UcError **error);
/** Reads and checks a whole URL or its fragment. The text is not needed afterwards. */
UcSharedLink *uc_link_read(const char *text, size_t size, const UcAllocator *allocator, UcError **error);
/** As uc_link_read, with options, which may be NULL. */
UcSharedLink *uc_link_open(const char *text, size_t size, const UcLinkOptions *options, const UcAllocator *allocator,
                           UcError **error);
void uc_link_destroy(UcSharedLink *link);

#ifdef __cplusplus
}
#endif

#endif
