#include "base/json/fields.h"
#include "base/json/write.h"
#include "finish/rooms.h"

void uc_finish_art(UcJob *job, const UcSkeleton *skeleton, UcDungeon *dungeon) {
  const UcRecipe *recipe = job->recipe;
  const UcJson *kit = uc_field(recipe->source, "art");
  if (!kit) return;
  bool *used = UC_NEW(&job->context->scratch, bool, recipe->template_names.list.count + 1);
  for (int i = 0; i < skeleton->rooms.count; i++) used[skeleton->rooms.items[i].template_index + 1] = true;
  // As values, so that names that are numbers come in the order that JavaScript gives them.
  UC_LIST(UcJson) templates = {0};
  for (int i = 0; i < recipe->template_names.list.count; i++) {
    if (used[i + 1] && recipe->templates[i].floor)
      UC_PUSH(&job->context->scratch, templates, *recipe->templates[i].source);
  }
  UcText art = {.arena = &job->context->keep};
  uc_put_open(&art, NULL, '{');
  uc_put_json(&art, "kit", kit);
  uc_put_json(&art, "templates", &(UcJson){.type = UC_JSON_OBJECT, .items = templates.items, .count = templates.count});
  uc_put_close(&art, '}');
  dungeon->art = uc_text_string(&art);
}
