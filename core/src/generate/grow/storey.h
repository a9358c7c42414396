// Growing one level after another. Each but the last ends in stairs, which are attached as a boss is, and from which
// the next one grows. Without `layout.levels` the whole dungeon is one such storey, and may climb as it likes.
#ifndef UC_GENERATE_GROW_STOREY_H
#define UC_GENERATE_GROW_STOREY_H

#include "generate/grow/site.h"

/** Gives the cast its number of levels and its stairs. `most` and `why` are as for uc_draw_level_count. */
void uc_cast_levels(UcJob *job, UcCast *cast, int most, const char *why);
/** Where the start should lie. */
int uc_start_level(const UcSite *site);
/** Begins the storey that grows from a piece: the start, or else the stairs that ended the one before. */
void uc_begin_storey(UcSite *site, int root);
/** Takes back all that has grown on this storey. */
void uc_clear_storey(UcSite *site);
/** As uc_site_flood, but gives only the root and the pieces of this storey. */
UcInts uc_flood_storey(UcSite *site);
/** Whether a room or a corridor keeps to the levels, and has enough of the floor beneath it where floors stack. */
bool uc_suits_storey(UcSite *site, UcFootprint cells, bool stairs);
/** Where floors stack, sets their rim, to hold about that many rooms from the pool. It widens with each attempt. */
void uc_set_rim(UcSite *site, int rooms);
/** The square of a doorway's distance from the axis around which stacked floors gather. */
int64_t uc_distance_from_axis(const UcSite *site, UcDoorway doorway);

#endif
