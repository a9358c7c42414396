// What doors ask of the player, and what the player has: keys in hand, doors opened for good, and switches.
#include "play/game.h"

// ---- Once for each dungeon

/** `places` is, for each name, scratch space that is -1 before and after. */
static UcKeyNeeds count_by_name(UcArena *arena, const UcStage *stage, const UcInts *keys, int *places) {
  UcKeyNeeds needs = {0};
  for (int i = 0; i < keys->count; i++) {
    int name = stage->name_of_key[keys->items[i]];
    if (places[name] < 0) {
      places[name] = needs.count;
      UC_PUSH(arena, needs, (UcKeyNeed){name, 0});
    }
    needs.items[places[name]].count++;
  }
  for (int i = 0; i < needs.count; i++) places[needs.items[i].name] = -1;
  return needs;
}

void uc_index_doors(UcContext *context, UcStage *stage) {
  UcArena *keep = &context->keep;
  const UcDungeon *dungeon = stage->dungeon;
  stage->key_names.arena = stage->switches.arena = keep;
  for (int i = 0; i < dungeon->rooms.count; i++) {
    const char *name = dungeon->rooms.items[i].switch_name;
    if (name) uc_names_add(&stage->switches, name);
  }
  if (!dungeon->keys.count) return;
  stage->name_of_key = UC_NEW(keep, int, dungeon->keys.count);
  stage->is_spent = UC_NEW(keep, bool, dungeon->keys.count);
  for (int i = 0; i < dungeon->keys.count; i++) {
    stage->name_of_key[i] = uc_names_add(&stage->key_names, dungeon->keys.items[i].name);
    stage->is_spent[stage->name_of_key[i]] |= dungeon->keys.items[i].spent;
  }
  int *places = uc_new_ints(&context->scratch, stage->key_names.list.count, -1);
  stage->needs = UC_NEW(keep, UcDoorNeeds, dungeon->links.count);
  for (int i = 0; i < dungeon->links.count; i++) {
    const UcLink *link = &dungeon->links.items[i];
    stage->needs[i].forward = count_by_name(keep, stage, &link->keys, places);
    stage->needs[i].back = count_by_name(keep, stage, &link->back_keys, places);
  }
}

// ---- What the player has

void uc_set_key_state(UcGame *draft, int key, UcKeyState state) {
  draft->in_hand[draft->stage->name_of_key[key]] += (state == UC_KEY_IN_HAND) - (draft->keys[key] == UC_KEY_IN_HAND);
  draft->keys[key] = (uint8_t)state;
}

int uc_game_key_count(const UcGame *game, const char *name) {
  int number = game->stage && name ? uc_names_find(&game->stage->key_names, name) : -1;
  return number < 0 ? 0 : game->in_hand[number];
}

bool uc_game_is_switch_on(const UcGame *game, const char *name) {
  int number = game->stage && name ? uc_names_find(&game->stage->switches, name) : -1;
  return number >= 0 && game->switches[number];
}

bool uc_game_is_opened(const UcGame *game, int link) {
  return game->stage && link >= 0 && link < game->stage->dungeon->links.count && game->opened[link];
}

// ---- What a door asks

static UcKeyNeeds keys_asked(const UcGame *game, int index, int from) {
  const UcStage *stage = game->stage;
  const UcLink *link = &stage->dungeon->links.items[index];
  if (!stage->needs || game->opened[index]) return (UcKeyNeeds){0};
  return link->kind == UC_ONE_WAY && from != link->a ? stage->needs[index].back : stage->needs[index].forward;
}

UcVerdict uc_pass_link(const UcGame *game, int index, int from) {
  const UcLink *link = &game->stage->dungeon->links.items[index];
  if (link->kind == UC_HIDDEN && !game->found[index]) return UC_NO_WAY; // a refusal must not give it away
  if (link->kind == UC_LOCKED && !link->keys.count) return UC_SEALED;
  if (link->kind == UC_ONE_WAY && from != link->a && !link->back_keys.count) return UC_WRONG_WAY;
  if (link->kind == UC_SHORTCUT && from != link->a && !game->opened[index]) return UC_WRONG_WAY;
  UcKeyNeeds needs = keys_asked(game, index, from);
  bool costs = false;
  for (int i = 0; i < needs.count; i++) {
    if (game->in_hand[needs.items[i].name] < needs.items[i].count) return UC_NEEDS_KEY;
    costs |= game->stage->is_spent[needs.items[i].name];
  }
  for (int i = 0; i < link->when.count; i++) {
    if (uc_game_is_switch_on(game, link->when.items[i].name) != link->when.items[i].on) return UC_NEEDS_SWITCH;
  }
  return costs ? UC_NEEDS_UNLOCK : UC_DONE;
}

void uc_open_door(UcGame *draft, int index) {
  const UcStage *stage = draft->stage;
  UcKeyNeeds needs = keys_asked(draft, index, draft->current);
  bool lasting = stage->dungeon->links.items[index].kind == UC_SHORTCUT && !draft->opened[index];
  for (int i = 0; i < needs.count; i++) {
    UcKeyNeed need = needs.items[i];
    for (int key = 0; stage->is_spent[need.name] && need.count; key++) {
      if (stage->name_of_key[key] != need.name || draft->keys[key] != UC_KEY_IN_HAND) continue;
      uc_emit(draft, UC_ON_KEY_SPENT, key, 0);
      need.count--;
      lasting = true;
    }
  }
  if (lasting) uc_emit(draft, UC_ON_DOOR_OPENED, index, 0);
}

void uc_put_door_needs(UcText *out, const UcGame *game, int index, int from) {
  const UcStage *stage = game->stage;
  const UcSwitchSettings *when = &stage->dungeon->links.items[index].when;
  const UcStrings *names = &stage->key_names.list;
  UcKeyNeeds needs = keys_asked(game, index, from);
  uc_put_open(out, NULL, '{');
  uc_put_int(out, "link", index);
  uc_put_open(out, "cost", '{');
  for (int i = 0; i < needs.count; i++) {
    if (stage->is_spent[needs.items[i].name]) uc_put_int(out, names->items[needs.items[i].name], needs.items[i].count);
  }
  uc_put_close(out, '}');
  uc_put_open(out, "lacking", '{');
  uc_put_open(out, "keys", '{');
  for (int i = 0; i < needs.count; i++) {
    int lacking = needs.items[i].count - game->in_hand[needs.items[i].name];
    if (lacking > 0) uc_put_int(out, names->items[needs.items[i].name], lacking);
  }
  uc_put_close(out, '}');
  uc_put_open(out, "switches", '{');
  for (int i = 0; i < when->count; i++) {
    UcSwitchSetting wanted = when->items[i];
    if (uc_game_is_switch_on(game, wanted.name) != wanted.on) uc_put_bool(out, wanted.name, wanted.on);
  }
  uc_put_close(out, '}');
  uc_put_close(out, '}');
  uc_put_close(out, '}');
}
