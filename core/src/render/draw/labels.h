// Rooms' numbers and names, and where stairs lead, each written where it covers nothing.
#ifndef UC_RENDER_DRAW_LABELS_H
#define UC_RENDER_DRAW_LABELS_H

#include "render/draw/names.h"
#include "render/draw/plan.h"

enum { UC_CAPTION_SIZE = 300 };
/** How many cells from its room a label may reach. */
enum { UC_LABEL_REACH = 16 };

/** Where a label stands, for one zoom of one level. Lengths are in cells. */
struct UcLabelPlace {
  float x, y, size, limit; // of its block; of size 0 if it doesn't show
  float pointer[4];        // a line from a label outside to what it names
  bool is_known, is_outside, is_in_rock;
  bool is_short; // a caption whose words had no room
};

/** A scene has each room's number and name, and then a caption for each of its stairs. */
static inline int uc_label_count(const UcScene *scene) {
  return 2 * scene->dungeon->rooms.count + scene->stairs.count;
}
/** What a label says, or NULL. It may be written in `buffer`. Only a caption has a short form. */
const char *uc_label_text(const UcScene *scene, int label, bool is_short, char buffer[UC_CAPTION_SIZE]);
/** The cells that a label is about. Of width 0 if they don't show on the scene's level. */
UcBox uc_label_subject(const UcScene *scene, int label);
/** Finds the place if it isn't known yet. It doesn't depend on the plan's window. */
const UcLabelPlace *uc_label_place(const UcFloorPlan *plan, int label);
/** What a block takes up, around its middle. */
UcArea uc_block_area(const UcNameBlock *block, UcPoint at);

#endif
