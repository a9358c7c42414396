#include "store/file/write.h"

#include "base/error.h"

static void put_fault(UcText *out, const UcFault *fault) {
  uc_put_open(out, NULL, '{');
  uc_put_string(out, "message", fault->message);
  uc_put_string(out, "path", fault->path);
  if (fault->line) {
    uc_put_int(out, "line", fault->line);
    uc_put_int(out, "column", fault->column);
  }
  uc_put_close(out, '}');
}

void uc_put_error(UcText *out, const char *key, const UcError *error) {
  uc_put_open(out, key, '{');
  uc_put_string(out, "code", uc_error_code_name(uc_error_code(error)));
  uc_put_string(out, "message", uc_error_message(error));
  uc_put_open(out, "faults", '[');
  for (int i = 0; i < uc_error_fault_count(error); i++) {
    put_fault(out, uc_error_fault(error, i));
  }
  uc_put_close(out, ']');
  if (uc_error_node_count(error)) {
    uc_put_open(out, "nodes", '[');
    for (int i = 0; i < uc_error_node_count(error); i++) {
      uc_put_string(out, NULL, uc_error_node(error, i));
    }
    uc_put_close(out, ']');
  }
  if (error->rooms.count) uc_put_ints(out, "rooms", error->rooms.items, error->rooms.count);
  if (error->links.count) uc_put_ints(out, "links", error->links.items, error->links.count);
  uc_put_raw(out, "story", uc_error_story(error));
  uc_put_raw(out, "partial", uc_error_partial(error));
  uc_put_close(out, '}');
}
