#include "model/recipe.h"

int uc_recipe_format(const UcRecipe *recipe) {
  return recipe->format;
}

int uc_find_pool(const UcRecipe *recipe, const char *slot) {
  int pool = uc_names_find(&recipe->slots, slot);
  return pool >= 0 && recipe->pools[pool].entries.count ? pool : -1;
}

int uc_pool_entry_of(const UcPool *pool, int template_index) {
  for (int i = 0; i < pool->entries.count; i++) {
    if (pool->entries.items[i].template_index == template_index) {
      return i;
    }
  }
  return -1;
}

UcAuthoredGraphs uc_graphs_for(const UcRecipe *recipe, bool hq) {
  const UcAuthoredGraphs *all = &recipe->graphs;
  int standard = 0;
  while (standard < all->count && !all->items[standard].hq) standard++;
  return hq && standard ? (UcAuthoredGraphs){all->items + standard, all->count - standard}
                        : (UcAuthoredGraphs){all->items, hq ? all->count : standard};
}

bool uc_is_spent_key(const UcRecipe *recipe, const char *name) {
  int kind = name ? uc_names_find(&recipe->key_kinds, name) : -1;
  return kind >= 0 && recipe->spent_kinds[kind];
}
