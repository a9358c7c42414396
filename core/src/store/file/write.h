// The dungeon format, written out.
#ifndef UC_STORE_FILE_WRITE_H
#define UC_STORE_FILE_WRITE_H

#include "base/json/write.h"
#include "model/dungeon.h"

void uc_put_dungeon(UcText *out, const char *key, const UcDungeon *dungeon);
void uc_put_sketch(UcText *out, const char *key, const UcDungeon *sketch);
/** The field `area`, if either of its parts is given. */
void uc_put_area_options(UcText *out, UcAreaOptions area);
/** The fields for the options that were given, other than the seed, `hq` and `topology`. */
void uc_put_given_options(UcText *out, const UcOptions *options);
void uc_put_error(UcText *out, const char *key, const UcError *error);

/** As uc_put_dungeon, but each room, link, sealed door and marker that has only the usual fields is left as a 0. */
void uc_put_dungeon_outline(UcText *out, const UcDungeon *dungeon);
bool uc_room_is_usual(const UcRoom *room);
bool uc_link_is_usual(const UcLink *link);
bool uc_sealed_is_usual(const UcSealed *sealed);

void uc_put_switch_settings(UcText *out, const char *key, UcSwitchSettings when);

#endif
