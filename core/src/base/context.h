// One public call: its memory, its faults, and the way out when it fails.
//
// A failure jumps straight back to uc_call, which frees its arenas. So code under uc_call holds no other resource,
// and changes a longer-lived object only after its last allocation.
#ifndef UC_BASE_CONTEXT_H
#define UC_BASE_CONTEXT_H

#include "base/arena.h"
#include "base/json/value.h"

#if defined(__GNUC__)
#define UC_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define UC_PRINTF(format_at, first_at)
#endif

#define UC_UNBOUNDED (INT64_MAX / 2)

/** See base/allowance.h. */
typedef struct UcAllowance {
  int multiple; // of the standard allowance; 0 for no bound
  bool spent;
  int64_t work_left;
  int64_t most_bytes, peak_bytes;
  int64_t outer_bytes; // held by the calls that this one is nested in
} UcAllowance;

struct UcContext {
  UcArena keep;      // the result's memory: detach it into the result as the last step
  UcArena scratch;   // freed when the call ends
  UcArena snapshots; // as scratch, for what must outlast a rewind of the other two
  UcAllowance allowance;
  struct UcFailure *failure;
};

typedef void *UcCallBody(UcContext *context, void *arguments);

/** Runs `body` and returns its result, or NULL after a failure. */
void *uc_call(const UcAllocator *allocator, UcError **error, UcCallBody *body, void *arguments);
/** A call within a call, to try something and look at why not. They share the allowance, and its end fails both. */
void *uc_try(UcContext *context, UcError **error, UcCallBody *body, void *arguments);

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
/** Likewise for a room or a link of a dungeon that is being edited. */
void uc_blame_room(UcContext *context, int room);
void uc_blame_link(UcContext *context, int link);
/** Adds a partial layout's JSON to the coming error. */
void uc_attach_partial(UcContext *context, const char *json);
/** Adds the JSON of a play that loses to the coming error, unless it has one. */
void uc_attach_story(UcContext *context, const char *json);
/** Has `release` called if the call fails, for the one thing held outside its arenas. NULL cancels it. */
void uc_on_failure(UcContext *context, void (*release)(void *), void *resource);

#endif
