// The export behind a recipe's `pools`, from which an editor offers slots and templates.
#include "base/json/write.h"
#include "bridge.h"
#include "config/read.h"

static void *list_pools(UcContext *context, void *arguments) {
  const UcRecipe *recipe = arguments;
  UcText out = {.arena = &context->keep};
  uc_put_open(&out, NULL, '[');
  for (int i = 0; i < recipe->slots.list.count; i++) {
    const UcPool *pool = &recipe->pools[i];
    uc_put_open(&out, NULL, '[');
    uc_put_string(&out, NULL, pool->slot);
    for (int n = 0; n < pool->entries.count; n++)
      uc_put_string(&out, NULL, recipe->template_names.list.items[pool->entries.items[n].template_index]);
    uc_put_close(&out, ']');
  }
  uc_put_close(&out, ']');
  return uc_text_to_buffer(&out);
}

/** Replies with a list for each pool: its slot, and then its templates. */
EMSCRIPTEN_KEEPALIVE int uc_js_pools(UcRecipe *recipe) {
  return uc_reply_call(list_pools, recipe);
}
