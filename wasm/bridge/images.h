// The images of a kit, which JavaScript supplies. wasm/js/images.js is the other half.
#ifndef UC_WASM_IMAGES_H
#define UC_WASM_IMAGES_H

#include "bridge.h"
#include <stdlib.h>
#include <string.h>

// clang-format off
EM_JS(uint8_t *, load_image_in_js, (const char *path, size_t size, int *width, int *height), {
  return Module['loadImage'](HEAPU8.subarray(path, path + size), width, height);
})
// clang-format on

/** A UcImageLoader. `user` points at the last image's pixels, which are from malloc and the caller's to free. */
static const uint8_t *load_image(void *user, const char *path, int *width, int *height) {
  uint8_t **last = user;
  free(*last);
  *last = load_image_in_js(path, strlen(path), width, height);
  return *last;
}

#endif
