#include "model/job.h"

#include "base/limits.h"

enum { MOST_SNAPSHOT_ROOMS = 20000, MOST_SNAPSHOTS = 400 };

UcJob uc_job_start(UcContext *context, const UcRecipe *recipe, const UcOptions *options) {
  UcArena *keep = &context->keep;
  UcJob job = {.context = context, .recipe = recipe, .options = *options, .step_stride = 1};
  job.seed = uc_digest_string(0, options->seed);
  job.options.seed = uc_arena_string(keep, options->seed);
  job.options.topology = uc_arena_string(keep, options->topology);
  job.options.area.encounter = uc_arena_string(keep, options->area.encounter);
  job.options.area.modifiers = uc_arena_string(keep, options->area.modifiers);
  if (options->holding) {
    const char **holding = UC_NEW(keep, const char *, options->holding_count + 1);
    for (int i = 0; i < options->holding_count; i++) holding[i] = uc_arena_string(keep, options->holding[i]);
    job.options.holding = holding;
  }
  UcPin *pins = UC_COPY(keep, options->pins, options->pin_count);
  for (int i = 0; i < options->pin_count; i++) {
    pins[i].node = uc_arena_string(keep, pins[i].node);
    pins[i].template_name = uc_arena_string(keep, pins[i].template_name);
    pins[i].boxes = UC_COPY(keep, pins[i].boxes, pins[i].box_count);
  }
  job.options.pins = pins;
  return job;
}

static uint64_t seed_of_round(uint64_t seed, int round) {
  return round ? uc_digest_int(uc_digest_string(seed, "retry"), round) : seed;
}

UcRandom uc_placement_stream(const UcJob *job, const char *label, int attempt) {
  return uc_stream(uc_digest_int(seed_of_round(job->seed, job->retry), uc_max(0, job->options.reroll)), label, attempt);
}

uint64_t uc_plan_seed(const UcJob *job) {
  enum { LAYOUTS_PER_PLAN = 3 };
  return seed_of_round(job->seed, job->retry / LAYOUTS_PER_PLAN);
}

bool uc_step_wanted(UcJob *job) {
  return job->options.steps && job->steps_seen++ % job->step_stride == 0;
}

/** Drops every other small step, and asks for half as many from now on. */
static void thin_steps(UcJob *job) {
  int kept = 0, seen = 0;
  for (int i = 0; i < job->steps.count; i++) {
    UcStep step = job->steps.items[i];
    if (step.milestone || seen++ % 2 == 0) {
      job->steps.items[kept++] = step;
    } else {
      job->step_rooms -= step.skeleton.rooms.count;
    }
  }
  job->steps.count = kept;
  job->step_stride = uc_min(2 * job->step_stride, UC_NO_MAX / 2);
}

static void record_step(UcJob *job, const UcSkeleton *skeleton, const char *label, bool milestone) {
  UcArena *arena = &job->context->snapshots;
  UcStep step = {uc_arena_string(arena, label), milestone, uc_skeleton_copy(arena, skeleton)};
  UC_PUSH(arena, job->steps, step);
}

void uc_record_step(UcJob *job, const UcSkeleton *skeleton, const char *label) {
  // A snapshot that alone would fill the allowance is left to the milestones.
  if (skeleton->rooms.count > MOST_SNAPSHOT_ROOMS / 2) return;
  record_step(job, skeleton, label, false);
  job->step_rooms += skeleton->rooms.count;
  if (job->step_rooms > MOST_SNAPSHOT_ROOMS || job->steps.count > MOST_SNAPSHOTS) {
    thin_steps(job);
  }
}

void uc_record_milestone(UcJob *job, const UcSkeleton *skeleton, const char *label) {
  if (!job->options.steps) return;
  if (skeleton->rooms.count > MOST_SNAPSHOT_ROOMS) {
    uc_fail(job->context, UC_LIMIT, NULL, "Steps are kept only up to the limit of %d rooms.", MOST_SNAPSHOT_ROOMS);
  }
  record_step(job, skeleton, label, true);
}

void uc_forget_steps(UcJob *job) {
  uc_arena_rewind(&job->context->snapshots, (UcArenaMark){0});
  job->steps.items = NULL;
  job->steps.count = job->steps.capacity = job->steps_seen = job->step_rooms = 0;
  job->step_stride = 1;
}

void uc_report_progress(const UcJob *job, int done, int total) {
  if (job->options.progress) {
    job->options.progress(job->options.progress_user, done, total);
  }
}
