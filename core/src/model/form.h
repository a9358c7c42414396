// Rooms that are made for each seed: their cells and doors, from a template's form and range of sizes. Share links
// hold only a room's size, so stored ones depend on every detail of the cells and of the order of the runs.
#ifndef UC_MODEL_FORM_H
#define UC_MODEL_FORM_H

#include "model/template.h"

enum { UC_MAX_CAVE_SIDE = 128, UC_MAX_CAVE_CELLS = 1 << 24, UC_MAX_MADE_MARKERS = 64 };

typedef enum UcForm { UC_FORM_BOX, UC_FORM_ROUND, UC_FORM_CAVE } UcForm;

struct UcMaking {
  UcForm form;
  UcCell least, most;    // its sizes, before it is turned
  UcDoorRuns door_kinds; // a run of no place for each width, the narrowest first
  UcMarkers markers;     // as they lie in a box of the largest size
};

static inline bool uc_is_cave(const UcTemplate *source) {
  return source->making && source->making->form == UC_FORM_CAVE;
}

/** The first of `turns`, a bit for each, that the template allows and by which it can have this size; or -1. */
int uc_turn_for_size(const UcTemplate *source, UcCell size, unsigned turns);
/** The cells of a size, from 0, 0, 0. For a cave that is the box in which it will grow. */
UcBoxes uc_form_cells(UcArena *arena, UcForm form, UcCell size);
/** Whether these cells, from 0, 0, 0, are some that a room of the template can have when it is turned so. */
bool uc_has_form(UcArena *scratch, const UcTemplate *source, int turn, UcBoxes cells);
/** The cells with their doors, which lie in the outermost walls. With `inset` those keep well away from corners. */
UcVariant uc_made_variant(UcArena *arena, const UcTemplate *source, int turn, UcBoxes cells, bool inset);
/** The template of one room alone. Its only variant is number 0. */
const UcTemplate *uc_template_of_one(UcArena *arena, const UcTemplate *source, int turn, UcBoxes cells);

#endif
