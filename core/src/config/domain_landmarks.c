#include "base/limits.h"
#include "config/domain.h"

static void fault_unknown_config(UcContext *context, const UcRecipe *recipe, const UcJson *name) {
  if (uc_fault_count(context) >= UC_MAX_FAULTS) {
    return;
  }
  UcNames known = {.arena = &context->scratch};
  for (; recipe; recipe = recipe->parent) {
    for (int i = 0; i < recipe->config_names.list.count; i++) {
      uc_names_add(&known, recipe->config_names.list.items[i]);
    }
  }
  for (int i = 0; i < uc_preset_count(); i++) {
    uc_names_add(&known, uc_preset_name(i));
  }
  uc_read_reference(context, name, &known, "config or preset");
}

/** The nearest `configs` that has the name wins, and presets come last. */
static UcDestination find_destination(UcContext *context, const UcRecipe *recipe, const UcJson *name) {
  for (const UcRecipe *scope = recipe; scope; scope = scope->parent) {
    int index = uc_names_find(&scope->config_names, name->string);
    if (index >= 0) {
      return (UcDestination){name, scope, index};
    }
  }
  if (!uc_preset(name->string)) {
    fault_unknown_config(context, recipe, name);
  }
  return (UcDestination){.source = name};
}

static UcLandmark read_landmark(UcContext *context, const UcRecipe *recipe, const UcJson *value,
                                UcLandmarkSettings *settings) {
  const UcJson *config = uc_required(context, value, "config");
  UcLandmark landmark = {.config = uc_read_name(context, config, NULL)};
  landmark.hq = uc_read_bool(context, uc_field(value, "hq"), false);
  landmark.key_item = uc_read_name(context, uc_unless_null(uc_field(value, "keyItem")), NULL);
  if (landmark.config) {
    UcDestination destination = find_destination(context, recipe, config);
    if (uc_names_add(&settings->names, landmark.config) == settings->destinations.count) {
      UC_PUSH(&context->keep, settings->destinations, destination);
    }
  }
  return landmark;
}

UcLandmarkSettings *uc_read_landmarks(UcContext *context, const UcRecipe *recipe) {
  int count = recipe->template_names.list.count;
  UcLandmarkSettings *settings = NULL;
  for (int i = 0; i < count; i++) {
    const UcJson *value = uc_field(recipe->templates[i].source, "landmark");
    if (!uc_read_object(context, value, "config hq keyItem")) {
      continue;
    }
    if (!settings) {
      settings = UC_NEW(&context->keep, UcLandmarkSettings, 1);
      settings->by_template = UC_NEW(&context->keep, UcLandmark, count);
      settings->names.arena = &context->keep;
    }
    settings->by_template[i] = read_landmark(context, recipe, value, settings);
  }
  return settings;
}

/** How many dungeons deep a recipe's landmarks lead, when it lies `depth` deep itself. */
static int nesting_of(UcContext *context, const UcRecipe *recipe, int depth) {
  UcLandmarkSettings *settings = recipe ? recipe->domain->landmarks : NULL;
  if (!settings || (settings->nesting && depth + settings->nesting <= UC_MAX_LANDMARK_NESTING)) {
    return settings ? settings->nesting : 0;
  }
  int deepest = 0;
  for (int i = 0; i < settings->destinations.count; i++) {
    const UcDestination *destination = &settings->destinations.items[i];
    if (depth == UC_MAX_LANDMARK_NESTING) {
      uc_fail(context, UC_LIMIT, destination->source,
              "Landmarks lead more than %d dungeons deep here, which is the limit. Do they lead round in a circle?",
              UC_MAX_LANDMARK_NESTING);
    }
    deepest = uc_max(deepest, nesting_of(context, uc_destination_recipe(destination), depth + 1));
  }
  return settings->nesting = deepest + 1;
}

/** What the recipe lacks to make such a dungeon, or NULL. */
static const char *lacking_for(const UcRecipe *recipe, bool hq) {
  if (recipe->generator->lacks) {
    return recipe->generator->lacks(recipe, hq);
  }
  return !hq || uc_find_pool(recipe, UC_SLOT_BOSS) >= 0 ? NULL : UC_SLOT_BOSS " pool";
}

static void collect_config_names(const UcRecipe *recipe, UcNames *names) {
  for (int i = 0; i < recipe->config_names.list.count; i++) {
    uc_names_add(names, recipe->config_names.list.items[i]);
    collect_config_names(&recipe->configs[i], names);
  }
}

/** A dungeon carries its configs nested anew, where a config could come to stand in front of a preset of its name. */
static void check_presets_are_meant(UcContext *context, const UcLandmarkSettings *settings, const UcNames *configs) {
  for (int i = 0; settings && i < settings->destinations.count; i++) {
    const UcDestination *destination = &settings->destinations.items[i];
    if (!destination->scope && uc_names_find(configs, destination->source->string) >= 0) {
      uc_fault(context, destination->source,
               "\"%s\" is a preset here, but also one of the \"configs\" elsewhere. Give that config another name.",
               destination->source->string);
    }
  }
}

static void check_landmarks_of(UcContext *context, const UcRecipe *recipe, const UcNames *configs) {
  const UcLandmarkSettings *settings = recipe->domain->landmarks;
  nesting_of(context, recipe, 0);
  check_presets_are_meant(context, settings, configs);
  for (int i = 0; settings && i < recipe->template_names.list.count; i++) {
    const UcLandmark *landmark = &settings->by_template[i];
    int index = landmark->config ? uc_names_find(&settings->names, landmark->config) : -1;
    const UcRecipe *behind = index < 0 ? NULL : uc_destination_recipe(&settings->destinations.items[index]);
    const char *lacking = behind ? lacking_for(behind, landmark->hq) : NULL;
    if (lacking) {
      uc_fault(context, uc_field(recipe->templates[i].source, "landmark"),
               "This landmark leads to %s dungeon, but the config \"%s\" has no %s.",
               landmark->hq ? "an HQ" : "a standard", landmark->config, lacking);
    }
  }
  for (int i = 0; i < recipe->config_names.list.count; i++) {
    check_landmarks_of(context, &recipe->configs[i], configs);
  }
}

void uc_check_landmarks(UcContext *context, const UcRecipe *recipe) {
  UcNames configs = {.arena = &context->scratch};
  collect_config_names(recipe, &configs);
  check_landmarks_of(context, recipe, &configs);
}
