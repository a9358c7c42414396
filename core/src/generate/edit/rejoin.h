// Puts down the rooms that edits have lifted, and joins their links again.
#ifndef UC_GENERATE_EDIT_REJOIN_H
#define UC_GENERATE_EDIT_REJOIN_H

#include "generate/edit/workshop.h"

/** Fails with UC_IMPOSSIBLE, naming what is in the way, unless every room then stands and every link is laid. */
void uc_settle_edits(UcWorkshop *shop);
/** Notes that the rooms and links which were taken up are all back, so that they count as unchanged from now on. */
void uc_forget_changes(UcWorkshop *shop);

#endif
