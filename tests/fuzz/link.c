// The link reader. An input is read as it is; and what follows its "d=" is read again with the right checksum, as a
// forger's link would be.
#include "harness.h"

#include "store/share/fragment.h"
#include <string.h>

static void open_link(const char *text, size_t size) {
  UcError *error = NULL;
  UcSharedLink *link = uc_link_read(text, size, &fuzz_allocator, &error);
  if (fuzz_succeeded(link, &error) && link->dungeon) {
    fuzz_use_dungeon(link->dungeon, size);
  }
  uc_link_destroy(link);
}

static void *open_forged(UcContext *context, void *arguments) {
  const UcText *input = arguments;
  UcText text = {.arena = &context->scratch};
  uc_text_bytes(&text, input->data, input->size);
  const char *data = strstr(uc_text_string(&text), "d=");
  if (data) {
    UcText digits = uc_digits_of(text.arena, data + 2);
    const char *forged = uc_format(text.arena, "v=%d&d=%s", strstr(uc_text_string(&text), "v=1") ? 1 : 2,
                                   uc_seal_digits(text.arena, digits));
    open_link(forged, strlen(forged));
  }
  return NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  open_link((const char *)data, size);
  uc_call(NULL, NULL, open_forged, &(UcText){.data = (char *)data, .size = size});
  return 0;
}
