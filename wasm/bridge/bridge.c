#include "bridge.h"

#include "store/file/write.h"

// A module instance serves one thread, and the wrapper reads each reply before its next call.
static UcBuffer *reply;

static void *write_error(UcContext *context, void *error) {
  UcText out = {.arena = &context->keep};
  uc_put_error(&out, NULL, error);
  return uc_text_to_buffer(&out);
}

EMSCRIPTEN_KEEPALIVE const char *uc_reply_data(void) {
  return reply ? uc_buffer_data(reply) : NULL;
}
EMSCRIPTEN_KEEPALIVE size_t uc_reply_size(void) {
  return reply ? uc_buffer_size(reply) : 0;
}

EMSCRIPTEN_KEEPALIVE void uc_reply_clear(void) {
  uc_buffer_destroy(reply);
  reply = NULL;
}

int uc_reply_buffer(UcBuffer *buffer, UcError *error) {
  uc_reply_clear();
  // With no memory even for the error there is no reply, which the wrapper reports as out of memory.
  reply = buffer || !error ? buffer : uc_call(NULL, NULL, write_error, error);
  uc_error_destroy(error);
  return buffer != NULL;
}

void *uc_reply_object(void *object, UcError *error) {
  if (!object) {
    uc_reply_buffer(NULL, error);
  }
  return object;
}

int uc_reply_call(UcCallBody *body, void *arguments) {
  UcError *error = NULL;
  UcBuffer *buffer = uc_call(NULL, &error, body, arguments);
  return uc_reply_buffer(buffer, error);
}
