#include "cyclic/cyclic.h"

UcSkeleton uc_cyclic_build(UcJob *job) { uc_fail(job->context, UC_EXHAUSTED, NULL, "No cycle was found."); }
