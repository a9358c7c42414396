#include "base/json/parse.h"
#include "base/limits.h"
#include "base/text.h"
#include "config/art.h"
#include "config/domain.h"
#include "config/keys.h"
#include "config/layout.h"
#include "config/levels.h"
#include "config/made.h"
#include "config/painted.h"
#include "config/read.h"
#include "config/style.h"
#include "config/tuning.h"
#include "config/words.h"
#include <string.h>

const UcJson *uc_parse_config(UcArena *arena, const char *text, size_t size) {
  return uc_json_parse(arena, text, size,
                       (UcJsonLimits){"config", UC_MAX_CONFIG_BYTES, UC_MAX_CONFIG_VALUES, .typed = true});
}

int uc_read_named(UcContext *context, const UcJson *object, UcNames *names, int limit, const char *what) {
  *names = (UcNames){.arena = &context->keep};
  int count = uc_read_object(context, object, NULL) ? object->count : 0;
  if (count > limit) {
    uc_fail(context, UC_LIMIT, object, "There are %d %s, past the limit of %d.", count, what, limit);
  }
  for (int i = 0; i < count; i++) {
    if (strlen(object->items[i].key) > UC_MAX_NAME_BYTES) {
      uc_fail(context, UC_LIMIT, object, "One of the %s has a name past the limit of %d bytes.", what,
              UC_MAX_NAME_BYTES);
    }
    uc_names_add(names, object->items[i].key);
  }
  return names->list.count;
}

static int read_format(UcContext *context, const UcJson *format) {
  // Its other fields may be ones that this release doesn't know, and faults about them would mislead.
  if (uc_is(format, UC_JSON_NUMBER) && format->number >= UC_FORMAT + 1) {
    uc_fail(context, UC_INVALID, format, "This config's format is newer than %d, the last that this release reads.",
            UC_FORMAT);
  }
  return uc_read_int(context, format, 1, UC_FORMAT, UC_FORMAT);
}

/** What is the same for a config and all its `configs`. */
typedef struct ConfigReader {
  const UcGenerator *const *generators;
  const char **generator_names; // ends in NULL
  const char *fields;
  UcTemplateAllowance allowance;
} ConfigReader;

static ConfigReader config_reader(UcArena *arena, const UcGenerator *const *generators) {
  UcStrings names = {0};
  UcText fields = {.arena = arena};
  uc_text_add(&fields, "$schema format name tag generator templates pools ");
  for (int i = 0; generators[i]; i++) {
    UC_PUSH(arena, names, generators[i]->name);
    uc_text_printf(&fields, "%s ", generators[i]->name);
  }
  UC_PUSH(arena, names, NULL);
  uc_text_add(&fields, "keyKinds holding locks layout fill encounters tiles passes style art configs data playground");
  uc_text_add(&fields, " size lockDifficulty words imported");
  return (ConfigReader){
      generators, names.items, uc_text_string(&fields), {UC_MAX_TEMPLATE_CELLS, UC_MAX_ALL_TEMPLATE_PARTS}};
}

static void read_generators(UcContext *context, UcRecipe *recipe, const ConfigReader *reader) {
  int chosen = uc_read_choice(context, uc_required(context, recipe->source, "generator"), reader->generator_names, -1);
  recipe->generator = chosen < 0 ? NULL : reader->generators[chosen];
  for (int i = 0; reader->generators[i]; i++) {
    const UcGenerator *generator = reader->generators[i];
    const UcJson *source = uc_field(recipe->source, generator->name);
    void *settings =
        generator->read && (source || i == chosen) ? generator->read(context, recipe, source, i == chosen) : NULL;
    recipe->settings = i == chosen ? settings : recipe->settings;
  }
}

static void read_config(UcContext *context, UcRecipe *recipe, const UcJson *source, int nesting, ConfigReader *reader) {
  if (nesting > UC_MAX_CONFIG_NESTING) {
    uc_fail(context, UC_LIMIT, source, "Configs are nested past the limit of %d.", UC_MAX_CONFIG_NESTING);
  }
  recipe->source = source;
  if (source->type != UC_JSON_OBJECT) {
    uc_fault(context, source, "A config must be a JSON object, such as {\"generator\": \"cyclic\"}.");
    return;
  }
  recipe->format = read_format(context, uc_field(source, "format"));
  uc_read_object(context, source, reader->fields);
  uc_read_string(context, uc_field(source, "$schema"), NULL);
  uc_read_object(context, uc_field(source, "playground"), NULL);
  uc_read_object(context, uc_field(source, "imported"), NULL);
  recipe->name = uc_read_string(context, uc_field(source, "name"), NULL);
  recipe->data = uc_read_data(context, uc_field(source, "data"));
  recipe->style = uc_read_style(context, uc_field(source, "style"));
  recipe->words = uc_read_words(context, uc_field(source, "words"));
  const UcJson *templates = uc_field(source, "templates"), *pools = uc_field(source, "pools");
  uc_supply_stairs(context, source, &templates, &pools);
  uc_read_templates(context, recipe, templates, &reader->allowance);
  uc_read_pools(context, recipe, pools);
  uc_read_key_kinds(context, recipe);
  recipe->layout = uc_read_layout(context, uc_field(source, "layout"));
  uc_read_tuning(context, recipe);
  uc_read_painted_layout(context, recipe);
  uc_check_art(context, recipe);
  uc_list_made_templates(context, recipe, &reader->allowance);
  const UcJson *configs = uc_field(source, "configs");
  int config_count = uc_read_named(context, configs, &recipe->config_names, UC_MAX_CONFIGS, "configs");

  read_generators(context, recipe, reader);
  if (uc_field(source, "locks") || recipe->lock_difficulty != UC_LOCKS_AS_WRITTEN) {
    recipe->locks = uc_read_locks(context, recipe, uc_field(source, "locks"));
  }
  recipe->configs = UC_NEW(&context->keep, UcRecipe, config_count);
  for (int i = 0; i < config_count; i++) {
    recipe->configs[i].parent = recipe;
    read_config(context, &recipe->configs[i], uc_field(configs, recipe->config_names.list.items[i]), nesting + 1,
                reader);
  }
  recipe->domain = uc_read_domain(context, recipe, source);
}

UcRecipe *uc_read_recipe(UcContext *context, const UcJson *config, const UcGenerator *const *generators) {
  UcRecipe *recipe = UC_NEW(&context->keep, UcRecipe, 1);
  if (uc_field(config, "rooms") && uc_field(config, "hash")) {
    uc_fail(context, UC_INVALID, config, "This is a generated dungeon, not a config. Open it instead.");
  }
  ConfigReader reader = config_reader(&context->scratch, generators);
  read_config(context, recipe, config, 0, &reader);
  uc_fail_on_faults(context, UC_INVALID);
  uc_check_landmarks(context, recipe);
  uc_fail_on_faults(context, UC_INVALID);
  return recipe;
}
