#include "generate/holding.h"

#include "base/allowance.h"
#include "base/text.h"

void uc_hand_out_keys(UcContext *context, const UcRecipe *recipe, const UcOptions *options, UcSkeleton *skeleton) {
  bool given = options && options->holding;
  const char *const *names = given ? options->holding : recipe->holding.items;
  int count = given ? options->holding_count : recipe->holding.count, own = skeleton->keys.count;
  for (int i = 0; count && i < own; i++) {
    if (skeleton->keys.items[i].held) return;
  }
  UcNames held = {.arena = &context->scratch};
  for (int i = 0; i < count; i++) {
    // The entry for a name that is asked for but lies nowhere serves for the first key of that name.
    UcKey *keys = skeleton->keys.items;
    int at = 0;
    uc_charge(context, 4 * (int64_t)own);
    while (at < own && (keys[at].room >= 0 || keys[at].held || !uc_same_string(keys[at].name, names[i]))) at++;
    if (at < own) {
      keys[at].held = true;
    } else {
      UcKey key = {.name = names[i], .room = -1, .spent = uc_is_spent_key(recipe, names[i]), .held = true};
      UC_PUSH(&context->keep, skeleton->keys, key);
    }
    uc_names_add(&held, names[i]);
  }
  // A generator's own lock shuts nothing off from one who brings its key.
  for (int i = 0; count && i < skeleton->links.count; i++) {
    UcLink *link = &skeleton->links.items[i];
    link->must_matter = link->must_matter && uc_names_find(&held, skeleton->keys.items[link->keys.items[0]].name) < 0;
  }
}
