#include "base/context.h"

#include "base/allowance.h"
#include "base/error.h"
#include "base/limits.h"
#include "base/names.h"
#include "base/text.h"
#include <setjmp.h>
#include <stdlib.h>

typedef struct UcFailure {
  jmp_buf way_out;
  UcError draft; // its arena is apart from the others, so that rewinding them loses no fault
  UcNames blamed;
  UcError *error;
  void (*release)(void *);
  void *resource;
} UcFailure;

static void *allocate_from_heap(void *user, size_t size) {
  (void)user;
  return malloc(size);
}

static void release_to_heap(void *user, void *memory) {
  (void)user;
  free(memory);
}

// Kept small: under Emscripten every call from a function that uses setjmp goes through JavaScript.
#if defined(__GNUC__)
__attribute__((noinline))
#endif
static void *
run_guarded(UcContext *context, UcCallBody *volatile body, void *arguments) {
  if (setjmp(context->failure->way_out)) {
    return NULL;
  }
  return body(context, arguments);
}

static void *call_within(UcAllowance *allowance, const UcAllocator *allocator, UcError **error, UcCallBody *body,
                         void *arguments) {
  UcContext context;
  UcArena empty = {.context = &context,
                   .allocator = allocator ? *allocator : (UcAllocator){allocate_from_heap, release_to_heap, NULL}};
  UcFailure failure = {.draft.memory = empty};
  failure.blamed.arena = &failure.draft.memory;
  context =
      (UcContext){.keep = empty, .scratch = empty, .snapshots = empty, .allowance = *allowance, .failure = &failure};

  void *result = run_guarded(&context, body, arguments);

  *allowance = context.allowance;
  if (failure.error && failure.release) {
    failure.release(failure.resource);
  }
  uc_arena_free(context.keep);
  uc_arena_free(context.scratch);
  uc_arena_free(context.snapshots);
  uc_arena_free(failure.draft.memory);
  if (error) {
    *error = failure.error;
  } else {
    uc_error_destroy(failure.error);
  }
  return result;
}

void *uc_call(const UcAllocator *allocator, UcError **error, UcCallBody *body, void *arguments) {
  UcAllowance unbounded = {.work_left = UC_UNBOUNDED, .most_bytes = UC_UNBOUNDED};
  return call_within(&unbounded, allocator, error, body, arguments);
}

void *uc_try(UcContext *context, UcError **error, UcCallBody *body, void *arguments) {
  enum { CALL_WORK = 2000 };
  uc_charge(context, CALL_WORK);
  int64_t outer_bytes = context->allowance.outer_bytes;
  context->allowance.outer_bytes = uc_bytes_held(context);
  void *result = call_within(&context->allowance, &context->keep.allocator, error, body, arguments);
  context->allowance.outer_bytes = outer_bytes;
  if (context->allowance.spent) uc_fail_with(context, *error);
  return result;
}

void uc_fail_with(UcContext *context, UcError *error) {
  context->failure->error = error;
  longjmp(context->failure->way_out, 1);
}

void uc_fail_out_of_memory(UcContext *context) {
  uc_fail_with(context, uc_out_of_memory_error());
}

static const char *pointer_to(UcArena *arena, const UcJson *value) {
  const UcJson *chain[UC_MAX_JSON_DEPTH + UC_MAX_EXTRA_DEPTH];
  int depth = 0;
  for (; value && value->parent; value = value->parent) {
    chain[depth++] = value;
  }
  UcText path = {.arena = arena};
  while (depth--) {
    value = chain[depth];
    uc_text_char(&path, '/');
    if (!value->key) {
      uc_text_int(&path, value - value->parent->items);
    }
    for (const char *c = value->key; c && *c; c++) {
      if (*c == '~' || *c == '/') {
        uc_text_add(&path, *c == '~' ? "~0" : "~1");
      } else {
        uc_text_char(&path, *c);
      }
    }
  }
  return uc_text_string(&path);
}

static bool comes_before(const UcFault *a, const UcFault *b) {
  return a->line && b->line && (a->line != b->line ? a->line < b->line : a->column < b->column);
}

/** Faults stay in the order of the text, though fields are read in another. */
static void add_fault(UcError *draft, const UcJson *at, const char *format, va_list arguments) {
  UcText message = {.arena = &draft->memory};
  uc_text_vprintf(&message, format, arguments);
  UcFault fault = {uc_text_string(&message), NULL, at ? at->line : 0, at ? at->column : 0};
  fault.path = pointer_to(&draft->memory, at);
  UC_PUSH(&draft->memory, draft->faults, fault);
  UcFault *faults = draft->faults.items;
  for (int i = draft->faults.count - 1; i > 0 && comes_before(&fault, &faults[i - 1]); i--) {
    faults[i] = faults[i - 1];
    faults[i - 1] = fault;
  }
}

static const char *summary(UcError *draft) {
  enum { MOST_LISTED = 10 };
  UcText text = {.arena = &draft->memory};
  int count = draft->faults.count;
  if (count > 1) {
    uc_text_printf(&text, "%d faults%s:", count, count >= UC_MAX_FAULTS ? ", and perhaps more" : "");
  }
  for (int i = 0; i < count && i < MOST_LISTED; i++) {
    const UcFault *fault = &draft->faults.items[i];
    uc_text_printf(&text, "%s%s", count > 1 ? "\n- " : "", fault->message);
    if (*fault->path) {
      uc_text_printf(&text, " (at %s)", fault->path);
    }
  }
  if (count > MOST_LISTED) {
    uc_text_printf(&text, "\n- and %d more", count - MOST_LISTED);
  }
  return uc_text_string(&text);
}

static _Noreturn void fail_with_draft(UcContext *context, UcErrorCode code) {
  UcError *draft = &context->failure->draft;
  draft->code = code;
  draft->nodes = context->failure->blamed.list;
  draft->message = summary(draft);
  UcError *error = UC_COPY(&draft->memory, draft, 1);
  error->memory = uc_arena_detach(&draft->memory);
  uc_fail_with(context, error);
}

void uc_fault(UcContext *context, const UcJson *at, const char *format, ...) {
  enum { FAULT_WORK = 5000 };
  uc_charge(context, FAULT_WORK);
  if (uc_fault_count(context) < UC_MAX_FAULTS) {
    va_list arguments;
    va_start(arguments, format);
    add_fault(&context->failure->draft, at, format, arguments);
    va_end(arguments);
  }
}

int uc_fault_count(const UcContext *context) {
  return context->failure->draft.faults.count;
}

void uc_fail_on_faults(UcContext *context, UcErrorCode code) {
  if (uc_fault_count(context)) {
    fail_with_draft(context, code);
  }
}

void uc_fail(UcContext *context, UcErrorCode code, const UcJson *at, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add_fault(&context->failure->draft, at, format, arguments);
  va_end(arguments);
  fail_with_draft(context, code);
}

void uc_blame_node(UcContext *context, const char *id) {
  UcNames *blamed = &context->failure->blamed;
  if (id && uc_names_find(blamed, id) < 0) {
    uc_names_add(blamed, uc_arena_string(blamed->arena, id));
  }
}

static void blame_index(UcError *draft, UcInts *blamed, int index) {
  // A long list comes in order, so only a short one needs a search.
  for (int i = 0; i < blamed->count && i < UC_MAX_FAULTS; i++) {
    if (blamed->items[i] == index) return;
  }
  UC_PUSH(&draft->memory, *blamed, index);
}

void uc_blame_room(UcContext *context, int room) {
  blame_index(&context->failure->draft, &context->failure->draft.rooms, room);
}

void uc_blame_link(UcContext *context, int link) {
  blame_index(&context->failure->draft, &context->failure->draft.links, link);
}

void uc_adopt_faults(UcContext *context, const UcError *error) {
  UcError *draft = &context->failure->draft;
  for (int i = 0; i < error->faults.count && draft->faults.count < UC_MAX_FAULTS; i++) {
    UcFault fault = error->faults.items[i];
    fault.message = uc_arena_string(&draft->memory, fault.message);
    fault.path = uc_arena_string(&draft->memory, fault.path);
    UC_PUSH(&draft->memory, draft->faults, fault);
  }
  for (int i = 0; i < error->nodes.count; i++) {
    uc_blame_node(context, error->nodes.items[i]);
  }
  uc_attach_story(context, error->story);
}

void uc_attach_partial(UcContext *context, const char *json) {
  UcError *draft = &context->failure->draft;
  draft->partial = uc_arena_string(&draft->memory, json);
}

void uc_attach_story(UcContext *context, const char *json) {
  UcError *draft = &context->failure->draft;
  draft->story = draft->story ? draft->story : uc_arena_string(&draft->memory, json);
}

void uc_on_failure(UcContext *context, void (*release)(void *), void *resource) {
  context->failure->release = release;
  context->failure->resource = resource;
}
