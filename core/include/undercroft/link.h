// Links: a URL fragment that opens one exact dungeon, in every later release and without a search.
#ifndef UNDERCROFT_LINK_H
#define UNDERCROFT_LINK_H

#include "undercroft.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A field of a link that is the program's own, such as view=player. The checksum does not cover it. */
typedef struct UcLinkParam {
  const char *name, *value;
} UcLinkParam;

/** What a link holds. All of it lives until uc_link_destroy. */
typedef struct UcSharedLink {
  /** NULL if the link has no `v`, or its seed was edited: generate from `recipe` and `options`. */
  const UcDungeon *dungeon;
  const UcRecipe *recipe;
  UcOptions options;  // the seed is NULL if the link has none
  const char *config; // JSON text
  const char *preset; // the preset that the config is or was changed from, or NULL
  bool changed;       // the config is other than a preset as it comes
  const UcLinkParam *params;
  int param_count;
} UcSharedLink;

/** The fragment, without its '#'. The dungeon, generated or read from a file, must be one that the recipe gave. */
UcBuffer *uc_link_make(const UcRecipe *recipe, const UcDungeon *dungeon, const UcLinkParam *params, int param_count,
                       UcError **error);
/** Reads and checks a whole URL or its fragment. The text is not needed afterwards. */
UcSharedLink *uc_link_read(const char *text, size_t size, const UcAllocator *allocator, UcError **error);
void uc_link_destroy(UcSharedLink *link);

#ifdef __cplusplus
}
#endif

#endif
