// One generation in progress, and the one way in which every generator records its steps.
#ifndef UC_MODEL_JOB_H
#define UC_MODEL_JOB_H

#include "base/context.h"
#include "model/skeleton.h"

typedef struct UcStep {
  const char *label;
  bool milestone;
  UcSkeleton skeleton;
} UcStep;

struct UcJob {
  UcContext *context;
  const UcRecipe *recipe;
  UcOptions options;
  uint64_t seed; // the digest of the seed's text: give it to uc_stream
  int retry;     // how many dungeons before this one had no place for the recipe's locks
  // These are in the context's `snapshots` arena, so that a generator may rewind the others.
  UC_LIST(UcStep) steps;
  int steps_seen, step_stride, step_rooms;
  /** Call it before failing with UC_EXHAUSTED, to give the error its partial layout. */
  void (*attach_partial)(struct UcJob *job, const UcSkeleton *skeleton);
};

/** Copies the options, which must have been checked, to the `keep` arena. */
UcJob uc_job_start(UcContext *context, const UcRecipe *recipe, const UcOptions *options);
/** The stream for one attempt at placement: the only one that `reroll` changes. */
UcRandom uc_placement_stream(const UcJob *job, const char *label, int attempt);
/** The seed of the graph and the number of rooms. `reroll` leaves it, and only every few retries change it. */
uint64_t uc_plan_seed(const UcJob *job);

/** Counts one small step, and says whether to record it. Never true without `steps`; long runs are thinned evenly. */
bool uc_step_wanted(UcJob *job);
/** Keeps a snapshot of a small step that uc_step_wanted asked for. The label is copied. */
void uc_record_step(UcJob *job, const UcSkeleton *skeleton, const char *label);
/** Keeps a snapshot that is never thinned out, if `steps` is on. */
void uc_record_milestone(UcJob *job, const UcSkeleton *skeleton, const char *label);
/** Drops the snapshots so far, when an attempt is abandoned. */
void uc_forget_steps(UcJob *job);

/** Call it every few thousand rooms or so. */
void uc_report_progress(const UcJob *job, int done, int total);

#endif
