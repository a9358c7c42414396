// What the stages of adding locks share: the dungeon so far, and trying a change on it.
#ifndef UC_GENERATE_LOCKS_LOCK_JOB_H
#define UC_GENERATE_LOCKS_LOCK_JOB_H

#include "base/context.h"
#include "model/locks.h"
#include "model/skeleton.h"

typedef struct UcLockJob {
  UcContext *context;
  const UcRecipe *recipe;
  const UcLockSettings *settings;
  UcSkeleton skeleton; // without its portal room
  UcRandom random;
  int64_t trial_steps; // left for the trial proofs of one stage
} UcLockJob;

/** The links and the number of keys at one moment. */
typedef struct UcLockMark {
  UcLinks links;
  int keys;
} UcLockMark;

/** Gives a stage its budget of trial proofs, and marks what it starts from, in the scratch arena. */
UcLockMark uc_begin_lock_stage(UcLockJob *job);
void uc_restore_locks(UcLockJob *job, const UcLockMark *mark);
/** Whether the proof accepts the dungeon as it is. No one trial may use up the stage's budget. */
bool uc_locks_stand(UcLockJob *job);

int uc_open_links(const UcSkeleton *skeleton);
/** By room. */
bool *uc_rooms_with_keys(UcArena *arena, const UcSkeleton *skeleton);

#endif
