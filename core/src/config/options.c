#include "base/limits.h"
#include "base/text.h"
#include "config/area.h"
#include "config/keys.h"
#include "config/pins.h"
#include <string.h>

UcOptions uc_default_options(void) {
  return (UcOptions){.seed = "0", .remnant_chance = -1, .reroll = -1};
}

static const UcJson *option(const UcJson *options, const char *name) {
  return uc_unless_null(uc_field(options, name));
}

UcOptions uc_read_options(UcContext *context, const UcJson *options) {
  UcOptions result = uc_default_options();
  uc_read_object(context, options, "seed hq topology remnantChance reroll budget allowance steps pins area holding");
  result.seed = uc_read_string(context, option(options, "seed"), result.seed);
  result.hq = uc_read_bool(context, option(options, "hq"), false);
  result.topology = uc_read_name(context, option(options, "topology"), NULL);
  const UcJson *chance = option(options, "remnantChance");
  if (uc_read_chance(context, chance, -1) >= 0) {
    result.remnant_chance = chance->number;
  }
  result.reroll = uc_read_int(context, option(options, "reroll"), 0, INT32_MAX, -1);
  result.budget = uc_read_size(context, option(options, "budget"), 1, UC_MAX_BUDGET, 0);
  result.allowance = uc_read_int(context, option(options, "allowance"), 1, INT32_MAX, 0);
  result.steps = uc_read_bool(context, option(options, "steps"), false);
  result.area = uc_read_area(context, option(options, "area"));
  UcStrings holding = uc_read_key_names(context, option(options, "holding"));
  result.holding = holding.items;
  result.holding_count = holding.count;
  const UcJson *list = option(options, "pins");
  result.pin_count = uc_read_array(context, list);
  UcPin *pins = UC_NEW(&context->keep, UcPin, result.pin_count);
  for (int i = 0; i < result.pin_count; i++) {
    pins[i] = uc_read_pin(context, &list->items[i]);
  }
  result.pins = pins;
  return result;
}

static void check_seed(UcContext *context, const char *seed) {
  if (!seed) {
    uc_fail(context, UC_INVALID, NULL, "The seed is missing.");
  }
  if (strlen(seed) > UC_MAX_SEED_BYTES) {
    uc_fail(context, UC_LIMIT, NULL, "The seed is past the limit of %d bytes.", UC_MAX_SEED_BYTES);
  }
  if (!uc_is_utf8(seed)) {
    uc_fail(context, UC_INVALID, NULL, "The seed is not UTF-8 text.");
  }
}

static bool is_valid_name(const char *name) {
  return name && *name && strlen(name) <= UC_MAX_NAME_BYTES && uc_is_utf8(name);
}

void uc_check_options(UcContext *context, const UcRecipe *recipe, const UcOptions *options) {
  check_seed(context, options->seed);
  if (!(options->remnant_chance <= 1)) {
    uc_fault(context, NULL, "\"remnantChance\" must be a number from 0 to 1.");
  }
  if (options->holding && (options->holding_count < 0 || options->holding_count > UC_MAX_GRAPH_KEYS)) {
    uc_fail(context, UC_LIMIT, NULL, "The keys in hand are past the limit of %d.", UC_MAX_GRAPH_KEYS);
  }
  for (int i = 0; options->holding && i < options->holding_count; i++) {
    if (!is_valid_name(options->holding[i])) {
      uc_fault(context, NULL, "A key in hand must have a name: UTF-8 text of 1 to %d bytes.", UC_MAX_NAME_BYTES);
    }
  }
  if (options->area.encounter && !is_valid_name(options->area.encounter)) {
    uc_fault(context, NULL, "The area's encounter must be a name: UTF-8 text of 1 to %d bytes.", UC_MAX_NAME_BYTES);
  }
  if (options->budget < 0 || options->pin_count < 0) {
    uc_fault(context, NULL, "Neither the budget nor the number of pins may be negative.");
  }
  for (int i = 0; i < options->pin_count; i++) {
    if (options->pins[i].box_count < 0 || options->pins[i].box_count > UC_MAX_TEMPLATE_PARTS) {
      uc_fail(context, UC_LIMIT, NULL, "A pin is past the limit of %d boxes.", UC_MAX_TEMPLATE_PARTS);
    }
  }
  if (!recipe->graphs.count && options->topology) {
    uc_fault(
        context, NULL,
        "The option \"topology\" needs authored graphs, as the topology generator has, but this config uses \"%s\".",
        recipe->generator->name);
  }
  uc_fail_on_faults(context, UC_INVALID);
}
