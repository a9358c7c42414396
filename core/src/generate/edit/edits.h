// A list of edits, read from JSON and checked against a dungeon.
#ifndef UC_GENERATE_EDIT_EDITS_H
#define UC_GENERATE_EDIT_EDITS_H

#include "generate/edit/workshop.h"

enum { UC_MAX_EDITS = 100000, UC_MAX_WING = 10000 };

typedef enum UcEditOp {
  UC_EDIT_MOVE,
  UC_EDIT_TURN,
  UC_EDIT_REPLACE,
  UC_EDIT_ADD,
  UC_EDIT_GROW,
  UC_EDIT_REMOVE,
  UC_EDIT_LINK,
  UC_EDIT_UNLINK,
  UC_EDIT_KEY,
  UC_EDIT_REROLL,
} UcEditOp;

typedef struct UcEdit {
  UcEditOp op;
  const UcJson *source;
  int room;           // the one that it acts on or grows from, or a link's `a`; -1 for a key that is removed
  UcInts rooms;       // to place anew
  UcCell by;          // of a move
  int turn;           // as a template's
  int template_index; // or -1
  int key;
  UcLink link; // as it is to be; for a wing, only the `sides` of its first door
  // Of a wing:
  int count;
  const char *slot; // or NULL for the usual one
  bool has_at;
  UcCell at;
  int socket; // of the host's door, or -1
} UcEdit;
typedef UC_LIST(UcEdit) UcEdits;

/**
 * Fails with all faults at once. `sealed` is the dungeon's. Each key that an edit adds, or that a lock asks for and
 * the config declares, gets its entry in the skeleton now, lying nowhere.
 */
UcEdits uc_read_edits(UcWorkshop *shop, const UcSealedDoors *sealed, const UcJson *list);
/** The fields of one `grow`, whose `op` may be left out. */
UcEdit uc_read_wing(UcWorkshop *shop, const UcJson *source);

#endif
