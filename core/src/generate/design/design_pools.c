// The config's pools, with the templates and the limits that the dungeon's rooms need.
#include "generate/design/design.h"

/** The templates of one slot's rooms. */
typedef struct SlotUses {
  UcNames templates;
  UcInts counts; // numbered as those are
} SlotUses;

static void put_design_entry(const UcDesign *design, const UcJson *source, const char *name, int uses) {
  const UcJson *min = uc_field(source, "min"), *max = uc_field(source, "max"), *weight = uc_field(source, "weight");
  // A weight of 0 makes `min` the most as well.
  bool is_exact = weight && !uc_read_weight(design->scratch->context, weight, 0);
  bool other_min = min ? uses < min->number || (is_exact && uses > min->number) : is_exact && uses;
  bool other_max = max && uses > max->number;
  if (!other_min && !other_max) {
    uc_put_json(design->out, NULL, source);
    return;
  }
  uc_put_open(design->out, NULL, '{');
  uc_put_string(design->out, "template", name);
  if (weight) uc_put_json(design->out, "weight", weight);
  if (min || other_min) uc_put_int(design->out, "min", other_min ? uses : (int)min->number);
  if (max) uc_put_int(design->out, "max", other_max ? uses : (int)max->number);
  uc_put_close(design->out, '}');
}

static void put_design_pool(const UcDesign *design, const UcPool *given, const SlotUses *uses) {
  bool *listed = UC_NEW(design->scratch, bool, uses->counts.count);
  uc_put_open(design->out, NULL, '[');
  for (int i = 0; given && i < given->entries.count; i++) {
    const char *name = design->recipe->templates[given->entries.items[i].template_index].name;
    int used = uc_names_find(&uses->templates, name);
    if (used >= 0) listed[used] = true;
    if (uses->counts.count) {
      put_design_entry(design, &given->source->items[i], name, used < 0 ? 0 : uses->counts.items[used]);
    } else {
      uc_put_json(design->out, NULL, &given->source->items[i]);
    }
  }
  for (int i = 0; i < uses->counts.count; i++) {
    if (!listed[i]) uc_put_string(design->out, NULL, uses->templates.list.items[i]);
  }
  uc_put_close(design->out, ']');
}

void uc_put_design_pools(const UcDesign *design) {
  const UcRecipe *recipe = design->recipe;
  const UcDungeon *dungeon = design->dungeon;
  UcNames slots = {.arena = design->scratch};
  int given = recipe ? recipe->slots.list.count : 0;
  for (int i = 0; i < given; i++) uc_names_add(&slots, recipe->slots.list.items[i]);
  // Passes and encounters may name a generator's own slots, so each gets a pool, even an empty one.
  for (int i = 0; recipe && i < recipe->own_slots.count; i++) uc_names_add(&slots, recipe->own_slots.items[i]);
  for (int i = 0; i < dungeon->rooms.count; i++) uc_names_add(&slots, uc_design_slot(&dungeon->rooms.items[i]));
  SlotUses *uses = UC_NEW(design->scratch, SlotUses, slots.list.count);
  for (int i = 0; i < dungeon->rooms.count; i++) {
    SlotUses *own = &uses[uc_names_find(&slots, uc_design_slot(&dungeon->rooms.items[i]))];
    own->templates.arena = design->scratch;
    int used = uc_names_add(&own->templates, design->templates[i]);
    if (used == own->counts.count) UC_PUSH(design->scratch, own->counts, 0);
    own->counts.items[used]++;
  }
  uc_put_open(design->out, "pools", '{');
  for (int i = 0; i < slots.list.count; i++) {
    uc_put_name(design->out, slots.list.items[i]);
    put_design_pool(design, i < given ? &recipe->pools[i] : NULL, &uses[i]);
  }
  uc_put_close(design->out, '}');
}
