// An area's encounter and modifiers, where a caller gives them: in options, a dungeon file, a world map or a session.
#ifndef UC_CONFIG_AREA_H
#define UC_CONFIG_AREA_H

#include "base/context.h"
#include "undercroft.h"

/** `area` with those of the fields `encounter` and `modifiers` that `object` has, copied to the `keep` arena. */
UcAreaOptions uc_read_area_fields(UcContext *context, const UcJson *object, UcAreaOptions area);
/** The same from an object that has no other fields, or from NULL. */
UcAreaOptions uc_read_area(UcContext *context, const UcJson *object);
/** Checks the JSON text of a list of modifiers, and gives its tree in the `scratch` arena. */
const UcJson *uc_parse_modifiers(UcContext *context, const char *text);

/** A modifier is written as its name, or as an object that has one. */
const UcJson *uc_modifier_name(const UcJson *modifier);

#endif
