// The best doors and corridor between two rooms that stand.
#ifndef UC_GENERATE_EDIT_ROUTER_H
#define UC_GENERATE_EDIT_ROUTER_H

#include "generate/edit/workshop.h"

typedef enum UcLicence {
  UC_BY_CONFIG, // within its corridors' lengths and bends
  UC_BY_HAND,   // as long and as bent as a file allows, if the config has corridors at all
} UcLicence;

/**
 * Lays a loose link. Short, straight corridors and centred doors are best, but keeping the door of a room that has
 * not changed is better still. False if nothing fits.
 */
bool uc_route_link(UcWorkshop *shop, int link, UcLicence licence);
/** Lays a link on a passage if that keeps all rules but those of length and bends. The corridor is copied. */
bool uc_try_passage(UcWorkshop *shop, int link, UcLinkCourse passage);
/** Lays all of these loose links, trying them in several orders, and gives -1. Else it gives one that won't fit. */
int uc_route_links(UcWorkshop *shop, UcInts links, UcLicence licence);
/** Whether two runs may hold the doors of a link. */
static inline bool uc_runs_match(const UcDoorRun *a, const UcDoorRun *b) {
  return a->width == b->width && a->type == b->type &&
         (a->side < UC_UP ? b->side < UC_UP : b->side == uc_opposite(a->side));
}

#endif
