// How every exported function answers JavaScript.
//
// An export returns non-zero on success, and may leave a reply for the wrapper to read. On failure it returns 0 and
// the reply is the error as JSON. A JS string or byte array arrives as two arguments, pointer and size, with a NUL
// after it.
#ifndef UC_WASM_BRIDGE_H
#define UC_WASM_BRIDGE_H

#include "base/context.h"
#include <emscripten/emscripten.h>

/** Takes over the buffer as the reply and returns 1; for NULL, replies with the error and returns 0. */
int uc_reply_buffer(UcBuffer *buffer, UcError *error);
/** Returns the object; for NULL, replies with the error. */
void *uc_reply_object(void *object, UcError *error);
/** Runs a body that returns a UcBuffer, and replies with that. */
int uc_reply_call(UcCallBody *body, void *arguments);

#endif
