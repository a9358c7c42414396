#include "config/domain.h"

static const UcTableForm encounter_form = {"name", "name weight", true};
static const UcTableForm modifier_form = {"name", "name weight data", false};

static void read_modifiers(UcContext *context, const UcJson *modifiers, UcEncounterSettings *settings) {
  if (!uc_read_object(context, modifiers, "pool count")) {
    return;
  }
  const UcJson *pool = uc_required(context, modifiers, "pool");
  const UcJson *count = uc_field(modifiers, "count");
  UcTable table = settings->modifiers = uc_read_table(context, pool, &modifier_form);
  settings->modifier_count = uc_read_range(context, count, 0, UC_MAX_TABLE_ENTRIES, (UcRange){1, 1});
  UcNames seen = {.arena = &context->scratch};
  int usable = 0;
  for (int i = 0; i < table.count; i++) {
    int before = seen.list.count;
    if (table.choices[i].name && uc_names_add(&seen, table.choices[i].name) < before) {
      uc_fault(context, uc_listed(pool, i), "The modifier \"%s\" is in the pool twice.", table.choices[i].name);
    }
    usable += table.weights[i] > 0;
  }
  if (usable && settings->modifier_count.min > usable) {
    uc_fault(context, count, "Modifiers never repeat, so a pool of %d can't give %d.", usable,
             settings->modifier_count.min);
  }
}

static void read_density(UcContext *context, const UcJson *density, UcEncounterSettings *encounters) {
  if (!uc_read_object(context, density, "chance max encounter")) {
    return;
  }
  encounters->spawner_chance = uc_read_chance(context, uc_required(context, density, "chance"), 0);
  encounters->most_spawners = uc_read_size(context, uc_field(density, "max"), 0, UC_MAX_ENTITIES, UC_NO_MAX);
  encounters->spawned = uc_read_table(context, uc_field(density, "encounter"), &encounter_form);
}

static void read_encounters(UcContext *context, const UcJson *value, const UcNames *slots,
                            UcEncounterSettings *encounters) {
  if (!uc_read_object(context, value, "default slots boss gated loot modifiers density")) {
    return;
  }
  encounters->usual = uc_read_table(context, uc_field(value, "default"), &encounter_form);
  encounters->boss = uc_read_table(context, uc_field(value, "boss"), &encounter_form);
  encounters->by_slot = uc_read_named_tables(context, uc_field(value, "slots"), &encounter_form, slots, "slot");
  const UcJson *gated = uc_field(value, "gated");
  if (!uc_is(gated, UC_JSON_ARRAY) || gated->count) {
    encounters->gated_slots = uc_read_name_list(context, gated, slots, "slot");
  }
  encounters->loot = uc_read_name(context, uc_field(value, "loot"), NULL);
  read_modifiers(context, uc_field(value, "modifiers"), encounters);
  read_density(context, uc_field(value, "density"), encounters);
}

static bool *read_gated_templates(UcContext *context, const UcRecipe *recipe) {
  int count = recipe->template_names.list.count;
  bool *gated = NULL;
  for (int i = 0; i < count; i++) {
    if (uc_read_bool(context, uc_field(recipe->templates[i].source, "gated"), false)) {
      gated = gated ? gated : UC_NEW(&context->keep, bool, count);
      gated[i] = true;
    }
  }
  return gated;
}

/** A slot with a meaning of its own may be named without a pool, which is optional for some, and so may a block's. */
static UcNames possible_slots(UcArena *arena, const UcRecipe *recipe) {
  static const char *const usual[] = {UC_SLOT_START,    UC_SLOT_COMBAT, UC_SLOT_JUNCTION, UC_SLOT_BOSS,
                                      UC_SLOT_LANDMARK, UC_SLOT_PORTAL, UC_SLOT_CONNECTOR};
  UcNames slots = {.arena = arena};
  for (int i = 0; i < recipe->slots.list.count; i++) {
    uc_names_add(&slots, recipe->slots.list.items[i]);
  }
  for (size_t i = 0; i < sizeof usual / sizeof *usual; i++) {
    uc_names_add(&slots, usual[i]);
  }
  for (int i = 0; i < recipe->own_slots.count; i++) {
    uc_names_add(&slots, recipe->own_slots.items[i]);
  }
  return slots;
}

/** Blocks, which have no templates, always have corridors between them. */
static void check_single_tiles(UcContext *context, const UcRecipe *recipe, const UcJson *scale) {
  const UcLayoutRules *layout = &recipe->layout;
  bool may_abut = !layout->corridor.min && recipe->template_names.list.count;
  if (layout->clearance && !may_abut) return;
  uc_fault(context, scale, "At a \"scale\" of 1 each wall and door needs a cell of its own. Set %s%s%s to 1 or more.",
           layout->clearance ? "" : "\"layout.clearance\"", !layout->clearance && may_abut ? " and " : "",
           may_abut ? "\"layout.corridors.min\"" : "");
}

const UcDomainSettings *uc_read_domain(UcContext *context, const UcRecipe *recipe, const UcJson *config) {
  UcNames slots = possible_slots(&context->scratch, recipe);
  UcDomainSettings *settings = UC_NEW(&context->keep, UcDomainSettings, 1);
  settings->tag = uc_read_name(context, uc_field(config, "tag"), NULL);
  settings->fill = uc_read_fill(context, uc_field(config, "fill"));
  settings->gated = read_gated_templates(context, recipe);
  settings->landmarks = uc_read_landmarks(context, recipe);
  read_encounters(context, uc_field(config, "encounters"), &slots, &settings->encounters);
  const UcJson *tiles = uc_field(config, "tiles");
  if (uc_read_object(context, tiles, "scale")) {
    settings->tile_scale =
        uc_read_size(context, uc_field(tiles, "scale"), UC_MIN_TILE_SCALE, UC_MAX_TILE_SCALE, UC_DEFAULT_TILE_SCALE);
    if (settings->tile_scale == 1) check_single_tiles(context, recipe, uc_field(tiles, "scale"));
  }
  uc_read_passes(context, recipe, uc_field(config, "passes"), &slots, settings);
  return settings;
}
