// What one call may spend, for input that comes from a stranger. Work is counted, never timed.
//
// Arenas charge for all that they hand out, which pays for any loop that is linear in the memory it fills. Code that
// can do more than that, such as a search or a loop over pairs, calls uc_charge itself. A call starts with no bound.
#ifndef UC_BASE_ALLOWANCE_H
#define UC_BASE_ALLOWANCE_H

#include "base/context.h"

/** Bounds the rest of the call to this many standard allowances. 0, or a call that is bounded already, does nothing. */
void uc_set_allowance(UcContext *context, int multiple);
_Noreturn void uc_fail_past_allowance(UcContext *context);

/** A unit of work is about a nanosecond of WebAssembly. Fails with UC_LIMIT when the allowance is spent. */
static inline void uc_charge(UcContext *context, int64_t work) {
  context->allowance.work_left -= work;
  if (context->allowance.work_left < 0) uc_fail_past_allowance(context);
}

static inline bool uc_is_bounded(const UcContext *context) {
  return context->allowance.multiple > 0;
}

/** The bytes in the call's arenas, and in those of the calls around it. */
int64_t uc_bytes_held(const UcContext *context);
/** Fails unless the arenas may grow by this much. */
void uc_charge_growth(UcContext *context, size_t bytes);
/** Sets memory aside for the caller's use of the result. It adds to the arenas' peak: WebAssembly gives none back. */
void uc_set_aside(UcContext *context, int64_t bytes);

#endif
