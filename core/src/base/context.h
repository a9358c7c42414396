// One public call: its memory, its faults, and the way out when it fails.
//
// A failure jumps straight back to uc_call, which frees its arenas. So code under uc_call holds no other resource,
// and changes a longer-lived object only after its last allocation.
#ifndef UC_BASE_CONTEXT_H
#define UC_BASE_CONTEXT_H

#include "base/arena.h"
#include "base/json_value.h"

#if defined(__GNUC__)
#define UC_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define UC_PRINTF(format_at, first_at)
#endif

struct UcContext {
  UcArena keep;      // the result's memory: detach it into the result as the last step
  UcArena scratch;   // freed when the call ends
  UcArena snapshots; // as scratch, for what must outlast a rewind of the other two
  struct UcFailure *failure;
};

typedef void *UcCallBody(UcContext *context, void *arguments);

/** Runs `body` and returns its result, or NULL after a failure. Calls may nest, to try something and look at why not.
 */
void *uc_call(const UcAllocator *allocator, UcError **error, UcCallBody *body, void *arguments);

/** Notes a fault at a value (or NULL) and carries on, so that all faults are reported at once. */
void uc_fault(UcContext *context, const UcJson *at, const char *format, ...) UC_PRINTF(3, 4);
int uc_fault_count(const UcContext *context);
/** Fails with the faults noted so far, if there are any. */
void uc_fail_on_faults(UcContext *context, UcErrorCode code);
/** Notes one more fault and fails. */
_Noreturn void uc_fail(UcContext *context, UcErrorCode code, const UcJson *at, const char *format, ...) UC_PRINTF(4, 5);
_Noreturn void uc_fail_out_of_memory(UcContext *context);
/** Fails with the error of a nested call, and takes it over. */
_Noreturn void uc_fail_with(UcContext *context, UcError *error);

/** Notes the faults and nodes of a nested call's error as this call's own. */
void uc_adopt_faults(UcContext *context, const UcError *error);
/** Adds a node's id to the coming error. NULL and repeats are ignored. */
void uc_blame_node(UcContext *context, const char *id);
/** Adds a partial layout's JSON to the coming error. */
void uc_attach_partial(UcContext *context, const char *json);
/** Has `release` called if the call fails, for the one thing held outside its arenas. NULL cancels it. */
void uc_on_failure(UcContext *context, void (*release)(void *), void *resource);

#endif
