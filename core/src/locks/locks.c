#include "locks/locks.h"

void uc_add_locks(UcJob *job, UcSkeleton *skeleton) { uc_record_milestone(job, skeleton, "Locks"); }
