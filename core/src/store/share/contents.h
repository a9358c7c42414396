// The data of a share link, in order: its format, the preset, the config, the options, the skeleton and a digest of the
// result. A player's link has a map (player/map_codec.h) between its format and the digest.
#ifndef UC_STORE_SHARE_CONTENTS_H
#define UC_STORE_SHARE_CONTENTS_H

#include "config/presets.h"
#include "model/dungeon.h"
#include "store/share/packing.h"

enum { UC_LINK_FORMAT = 2 };

/** A config, as a preset or as text. */
typedef struct UcSharedConfig {
  const UcPresetFile *preset; // the one that it is or was changed from, or NULL
  const char *text;           // canonical; NULL for a preset as it comes
} UcSharedConfig;

/** Compact, with sorted keys: the same for every way to write one config. It is in the scratch arena. */
const char *uc_canonical_json(UcContext *context, const UcJson *json);
/** "" for NULL. */
const char *uc_canonical_preset(UcContext *context, const UcPresetFile *preset);

/** The data says its format itself, since a share link may lose its `v`. Only the newest format is written. */
int uc_code_format(UcCoder *coder);
/** Whether a player's map follows, in place of the config, the options and the skeleton. */
bool uc_code_for_players(UcCoder *coder, int format, bool for_players);
UcSharedConfig uc_code_config(UcPacking *packing, int format, UcSharedConfig config);
/** `topology` stands in for the options' own. */
UcOptions uc_code_options(UcPacking *packing, const UcOptions *given, const char *topology);
/** Codes, checks and finishes a skeleton. Writing does all that reading does, so what is written will open. */
UcDungeon *uc_code_dungeon(UcPacking *packing, int format, const UcOptions *options);
/** Ends the data with a digest of the dungeon's hash. */
void uc_code_ending(UcCoder *coder, const UcDungeon *dungeon);

/** All of that, as a link's `d`. It fails unless the recipe derives this very dungeon. */
const char *uc_pack_link(UcContext *context, const UcRecipe *recipe, const UcDungeon *dungeon, UcSharedConfig config);

#endif
