#include "generate/locks/lock_job.h"

#include "prove/maze.h"
#include "prove/prove.h"

UcLockMark uc_begin_lock_stage(UcLockJob *job) {
  UcLockMark mark = {job->skeleton.links, job->skeleton.keys.count};
  mark.links.items = UC_COPY(&job->context->scratch, mark.links.items, mark.links.count);
  job->trial_steps = uc_proof_budget(job->skeleton.rooms.count);
  return mark;
}

void uc_restore_locks(UcLockJob *job, const UcLockMark *mark) {
  for (int i = 0; i < mark->links.count; i++) job->skeleton.links.items[i] = mark->links.items[i];
  job->skeleton.links.count = mark->links.count;
  job->skeleton.keys.count = mark->keys;
}

bool uc_locks_stand(UcLockJob *job) {
  int64_t share = job->trial_steps / 2, left = share;
  bool sound = uc_is_provable(job->context, &job->skeleton, &left);
  job->trial_steps -= share - left + job->skeleton.links.count;
  return sound;
}

int uc_open_links(const UcSkeleton *skeleton) {
  int count = 0;
  for (int i = 0; i < skeleton->links.count; i++) count += skeleton->links.items[i].kind == UC_OPEN;
  return count;
}

bool *uc_rooms_with_keys(UcArena *arena, const UcSkeleton *skeleton) {
  bool *has_key = UC_NEW(arena, bool, skeleton->rooms.count);
  for (int i = 0; i < skeleton->keys.count; i++) {
    if (skeleton->keys.items[i].room >= 0) has_key[skeleton->keys.items[i].room] = true;
  }
  return has_key;
}
