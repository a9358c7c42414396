// The inside of an error, which a call builds up as it notes faults.
#ifndef UC_BASE_ERROR_H
#define UC_BASE_ERROR_H

#include "base/arena.h"

struct UcError {
  UcArena memory; // empty for the one static error
  UcErrorCode code;
  const char *message, *partial, *story;
  UC_LIST(UcFault) faults;
  UcStrings nodes;
  UcInts rooms, links; // of a dungeon that is being edited
};

/** The error that needs no memory. */
UcError *uc_out_of_memory_error(void);

/** uc_error_destroy in the form that uc_on_failure takes. */
void uc_release_error(void *error);

#endif
