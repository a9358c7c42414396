#include "base/allowance.h"

// With the runtime's own share and a slow machine, these stay within 2 s and 256 MB. tests/bench measures that.
enum { STANDARD_WORK = 700000000, STANDARD_BYTES = 160 << 20 };

void uc_set_allowance(UcContext *context, int multiple) {
  if (multiple < 0) uc_fail(context, UC_INVALID, NULL, "The allowance may not be negative.");
  if (!multiple || uc_is_bounded(context)) return;
  context->allowance.multiple = multiple;
  context->allowance.work_left = (int64_t)multiple * STANDARD_WORK;
  context->allowance.most_bytes = (int64_t)multiple * STANDARD_BYTES;
}

void uc_fail_past_allowance(UcContext *context) {
  UcAllowance *allowance = &context->allowance;
  const char *lacking = allowance->work_left < 0 ? "work" : "memory";
  allowance->spent = true;
  allowance->work_left = allowance->most_bytes = UC_UNBOUNDED; // the error takes some of both
  uc_fail(context, UC_LIMIT, NULL,
          "This takes more %s than an allowance of %d gives. If you trust its source, raise the option \"allowance\" "
          "(--allowance on the command line), for example to %lld.",
          lacking, allowance->multiple, 10LL * allowance->multiple);
}

int64_t uc_bytes_held(const UcContext *context) {
  return context->allowance.outer_bytes + (int64_t)context->keep.held + (int64_t)context->scratch.held +
         (int64_t)context->snapshots.held;
}

void uc_charge_growth(UcContext *context, size_t bytes) {
  UcAllowance *allowance = &context->allowance;
  int64_t held = uc_bytes_held(context) + (int64_t)bytes;
  if (held > allowance->peak_bytes) allowance->peak_bytes = held;
  if (allowance->peak_bytes > allowance->most_bytes) uc_fail_past_allowance(context);
}

void uc_set_aside(UcContext *context, int64_t bytes) {
  context->allowance.most_bytes -= bytes;
  uc_charge_growth(context, 0);
}
