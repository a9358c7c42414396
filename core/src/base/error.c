#include "base/error.h"

#define OUT_OF_MEMORY "Out of memory: this needs more than is available, or more than the limit of 1 GB."

UcError *uc_out_of_memory_error(void) {
  static const UcFault fault = {.message = OUT_OF_MEMORY, .path = ""};
  static const UcError error = {.code = UC_LIMIT, .message = OUT_OF_MEMORY, .faults = {(UcFault *)&fault, 1, 1}};
  return (UcError *)&error;
}

UcErrorCode uc_error_code(const UcError *error) {
  return error->code;
}

const char *uc_error_code_name(UcErrorCode code) {
  static const char *const names[] = {"syntax", "invalid", "impossible", "exhausted", "limit"};
  return names[code];
}

const char *uc_error_message(const UcError *error) {
  return error->message;
}
int uc_error_fault_count(const UcError *error) {
  return error->faults.count;
}
int uc_error_node_count(const UcError *error) {
  return error->nodes.count;
}
const char *uc_error_story(const UcError *error) {
  return error->story;
}
const char *uc_error_partial(const UcError *error) {
  return error->partial;
}

const UcFault *uc_error_fault(const UcError *error, int index) {
  return index >= 0 && index < error->faults.count ? &error->faults.items[index] : NULL;
}

const char *uc_error_node(const UcError *error, int index) {
  return index >= 0 && index < error->nodes.count ? error->nodes.items[index] : NULL;
}

void uc_error_destroy(UcError *error) {
  if (error) {
    uc_arena_free(error->memory);
  }
}

void uc_release_error(void *error) {
  uc_error_destroy(error);
}
