// Anyone can write a link with a right checksum. Whatever its digits, it must be refused or be a sound dungeon.
#include "finish/recover.h"
#include "judge.h"
#include "store/share/contents.h"
#include <criterion/criterion.h>
#include <string.h>

enum { FORGERIES = 3000, SPARE_DIGITS = 200 };

#define ROOMS                                                                                                          \
  "\"templates\":{\"box\":{\"size\":[3,2]},\"crook\":{\"shape\":[\"##\",\"#.\"],\"mirror\":true},"                     \
  "\"shaft\":{\"size\":[1,1],\"doors\":[{\"at\":[0,0],\"side\":\"up\"},{\"at\":[0,0],\"side\":\"down\"},"              \
  "{\"at\":[0,0],\"side\":\"east\"}]}},"                                                                               \
  "\"pools\":{\"Room.Start\":[\"box\"],\"Room.Any\":[\"box\",{\"template\":\"crook\",\"max\":2},\"shaft\"],"           \
  "\"Room.Combat\":[\"box\",\"crook\"],\"Room.Connector\":[\"crook\"]},"                                               \
  "\"layout\":{\"corridors\":{\"max\":4,\"bends\":2},\"bounds\":[14,14,2]},"

typedef struct Forgery {
  const UcRecipe *recipe;
  UcRandom random;
  const UcDungeon *genuine;
  UcText digits;
} Forgery;

static void *read_forgery(UcContext *context, void *arguments) {
  Forgery *forgery = arguments;
  UcText digits = {.arena = &context->scratch};
  uc_text_bytes(&digits, forgery->digits.data, (size_t)uc_random_below(&forgery->random, (int)forgery->digits.size));
  for (int i = 0; i < SPARE_DIGITS; i++) {
    uc_text_char(&digits, (char)uc_random_below(&forgery->random, 1 << UC_DIGIT_BITS));
  }
  UcCoder coder = uc_coder_for_reading(context, digits);
  UcPacking packing = uc_packing(&coder, forgery->recipe, NULL);
  const UcDungeon *dungeon = uc_code_dungeon(&packing, UC_LINK_FORMAT, &forgery->genuine->options);
  // A share link need not keep the rules of its config's search.
  const char *fault = judge_dungeon(NULL, dungeon);
  cr_assert_null(fault, "%s", fault);
  return strcmp(dungeon->hash, forgery->genuine->hash) == 0 ? NULL : forgery;
}

static void *try_forgeries(UcContext *context, void *arguments) {
  Forgery *forgery = arguments;
  UcCoder coder = uc_coder_for_writing(context);
  UcSkeleton skeleton = uc_recover_skeleton(context, forgery->recipe, forgery->genuine);
  UcPacking packing = uc_packing(&coder, forgery->recipe, &skeleton);
  uc_code_dungeon(&packing, UC_LINK_FORMAT, &forgery->genuine->options);
  uc_coder_end(&coder);
  forgery->digits = coder.digits;
  int accepted = 0;
  for (int i = 0; i < FORGERIES; i++) {
    accepted += uc_call(NULL, NULL, read_forgery, forgery) != NULL;
  }
  cr_assert(accepted > 10 && accepted < FORGERIES / 2, "%d forgeries were other dungeons", accepted);
  return forgery;
}

static void forge_links_to(const char *config) {
  UcError *error = NULL;
  UcRecipe *recipe = uc_compile(config, strlen(config), NULL, &error);
  UcDungeon *dungeon = recipe ? uc_generate(recipe, NULL, &error) : NULL;
  Forgery forgery = {recipe, uc_stream(1, "forgeries", 0), dungeon};
  cr_assert(dungeon && uc_call(NULL, &error, try_forgeries, &forgery), "%s", error ? uc_error_message(error) : "");
  uc_dungeon_destroy(dungeon);
  uc_recipe_destroy(recipe);
}

Test(link_forged, topology) {
  forge_links_to("{" ROOMS "\"generator\":\"topology\",\"locks\":{\"count\":[0,1]},\"topology\":{\"standard\":[{"
                 "\"name\":\"fork\",\"nodes\":[{\"id\":\"a\",\"role\":\"start\",\"slot\":\"Room.Start\"},"
                 "{\"id\":\"b\",\"slot\":\"Room.Any\"},{\"id\":\"c\",\"slot\":\"Room.Any\"},"
                 "{\"id\":\"d\",\"role\":\"terminal\",\"slot\":\"Room.Any\"}],"
                 "\"edges\":[[\"a\",\"b\"],[\"a\",\"c\"],[\"c\",\"d\"]]}]}}");
}

Test(link_forged, cyclic) {
  forge_links_to("{\"generator\":\"cyclic\",\"cyclic\":{\"grid\":[2,3],\"targetRooms\":5}}");
}

Test(link_forged, sections) {
  forge_links_to("{" ROOMS "\"generator\":\"sections\",\"sections\":{\"maxDepth\":1}}");
}

Test(link_forged, growth) {
  forge_links_to("{" ROOMS "\"generator\":\"growth\",\"growth\":{\"rooms\":4},\"locks\":{\"count\":[1,1]}}");
}
