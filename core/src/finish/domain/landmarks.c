#include "finish/domain/landmarks.h"

#include "base/json/write.h"
#include "base/limits.h"
#include "config/presets.h"

/** A config that stands alone: its `configs` are just those that its own landmarks lead to, wherever they were. */
static void put_config(UcText *out, const UcRecipe *recipe, size_t room_left) {
  uc_put_open(out, NULL, '{');
  for (int i = 0; i < recipe->source->count; i++) {
    const UcJson *field = &recipe->source->items[i];
    if (!uc_same_string(field->key, "configs")) {
      uc_put_json(out, field->key, field);
    }
  }
  if (out->size > room_left) {
    uc_fail(out->arena->context, UC_LIMIT, recipe->source,
            "The configs behind this dungeon's landmarks are past the limit of %d bytes.", UC_MAX_CONFIG_BYTES);
  }
  const UcLandmarkSettings *landmarks = recipe->domain->landmarks;
  if (landmarks) {
    uc_put_open(out, "configs", '{');
    for (int i = 0; i < landmarks->destinations.count; i++) {
      const UcRecipe *behind = uc_destination_recipe(&landmarks->destinations.items[i]);
      if (behind) {
        uc_put_name(out, landmarks->names.list.items[i]);
        put_config(out, behind, room_left);
      }
    }
    uc_put_close(out, '}');
  }
  uc_put_close(out, '}');
}

void uc_attach_landmarks(UcJob *job, const UcSkeleton *skeleton, UcDungeon *dungeon, UcDomain *domain) {
  const UcLandmarkSettings *settings = job->recipe->domain->landmarks;
  UcArena *keep = &job->context->keep;
  bool *used = UC_NEW(&job->context->scratch, bool, settings->destinations.count);
  for (int i = 0; i < dungeon->rooms.count; i++) {
    int template_index = skeleton->rooms.items[i].template_index;
    if (template_index < 0 || !settings->by_template[template_index].config) {
      continue;
    }
    UcRoom *room = &dungeon->rooms.items[i];
    UcLandmark *landmark = UC_COPY(keep, &settings->by_template[template_index], 1);
    char digits[17];
    uc_hex64(uc_stream(room->seed, "landmark", 0).state, digits);
    landmark->seed = uc_arena_string(keep, digits);
    room->landmark = landmark;
    int destination = uc_names_find(&settings->names, landmark->config);
    used[destination] = true;
    landmark->version =
        settings->destinations.items[destination].scope
            ? 1
            : uc_require_preset_file(job->context, NULL, landmark->config, skeleton->rooms.items[i].landmark_version)
                  ->version;
  }
  size_t room_left = UC_MAX_CONFIG_BYTES;
  for (int i = 0; i < settings->destinations.count; i++) {
    const UcRecipe *behind = uc_destination_recipe(&settings->destinations.items[i]);
    if (used[i] && behind) {
      UcText text = {.arena = keep};
      put_config(&text, behind, room_left);
      room_left -= text.size < room_left ? text.size : room_left;
      UcNamedJson config = {settings->names.list.items[i], uc_text_string(&text)};
      UC_PUSH(keep, domain->configs, config);
    }
  }
}
