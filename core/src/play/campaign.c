// The rules of a campaign: travel over a world map, and what clearing a node opens.
#include "play/game.h"

#include "config/presets.h"

const char *uc_default_campaign(void) {
  return uc_campaign_files[0].text;
}

void uc_set_world_map(UcGame *draft, const UcJson *map, const char *seed) {
  draft->map = uc_make_part(draft, uc_read_world_map, &(UcMapSource){map, seed});
  draft->clears = uc_new_ints(&draft->context->keep, draft->map->ids.list.count, UC_LOCKED_NODE);
}

void uc_begin_campaign(UcGame *draft) {
  const UcWorldMap *map = draft->map;
  uc_emit(draft, UC_ON_NODE_UNLOCKED, map->start, 0);
  if (map->nodes[map->start].kind == UC_NODE_HUB) uc_travel(draft, map->ids.list.items[map->start]);
}

static bool is_liberated(const UcGame *game, int domain) {
  for (int i = 0; i < game->map->ids.list.count; i++) {
    const UcMapNode *node = &game->map->nodes[i];
    if (node->domain == domain && node->kind == UC_NODE_HQ && game->clears[i] > 0) return true;
  }
  return false;
}

void uc_clear_node(UcGame *draft) {
  const UcWorldMap *map = draft->map;
  int here = draft->node, domain = map->nodes[here].domain;
  bool liberates = map->nodes[here].kind == UC_NODE_HQ && domain >= 0 && !is_liberated(draft, domain);
  uc_emit(draft, UC_ON_NODE_CLEARED, here, uc_clamp(draft->clears[here] + 1, 1, UC_MAX_COUNT));
  for (int i = map->adjacency.first[here]; i < map->adjacency.first[here + 1]; i++) {
    int next = map->adjacency.rooms[i];
    if (draft->clears[next] == UC_LOCKED_NODE) uc_emit(draft, UC_ON_NODE_UNLOCKED, next, 0);
  }
  if (liberates) uc_emit_named(draft, UC_ON_DOMAIN_LIBERATED, NULL, map->domains.list.items[domain], 0);
}

static const char *descent_seed(UcArena *arena, const UcGame *game, int node) {
  const UcWorldMap *map = game->map;
  return uc_format(arena, "%s%s%s/%d", map->seed, *map->seed ? "/" : "", map->ids.list.items[node],
                   uc_max(0, game->clears[node]));
}

/** Where the node's next dungeon comes from. */
static UcStageSource node_source(UcArena *arena, const UcGame *game, int index) {
  const UcRecipe *holder = game->map->recipe;
  const UcMapNode *node = &game->map->nodes[index];
  int own = uc_names_find(&holder->config_names, node->config);
  int version = uc_game_preset_version(game, node->config);
  UcStageSource source = {.recipe = own < 0 ? NULL : &holder->configs[own],
                          .config = own < 0 ? uc_require_preset(arena->context, NULL, node->config, version) : NULL,
                          .game = game,
                          .options = node->options,
                          .level = node->depth};
  source.options.seed = descent_seed(arena, game, index);
  source.options.hq = node->kind == UC_NODE_HQ;
  return source;
}

static int find_node(const UcGame *game, const char *id) {
  return game->map && id ? uc_names_find(&game->map->ids, id) : -1;
}

typedef struct NodeQuestion {
  const UcGame *game;
  const char *id;
} NodeQuestion;

static void *write_node_area(UcContext *context, void *arguments) {
  const NodeQuestion *question = arguments;
  int node = find_node(question->game, question->id);
  if (node < 0) uc_fail(context, UC_INVALID, NULL, "%s", uc_verdict_reason(UC_UNKNOWN_NODE));
  const char *area = "null";
  if (question->game->map->nodes[node].kind != UC_NODE_HUB) {
    UcStageSource source = node_source(&context->scratch, question->game, node);
    area = uc_foresee_area(context, &source);
  }
  UcText out = {.arena = &context->keep};
  uc_text_add(&out, area);
  return uc_text_to_buffer(&out);
}

UcBuffer *uc_game_node_area(const UcGame *game, const char *id, UcError **error) {
  return uc_call(&game->memory.allocator, error, write_node_area, &(NodeQuestion){game, id});
}

UcVerdict uc_travel(UcGame *draft, const char *id) {
  int node = find_node(draft, id);
  if (node < 0) return UC_UNKNOWN_NODE;
  if (draft->clears[node] == UC_LOCKED_NODE) return UC_NODE_LOCKED;
  if (node == draft->node && uc_running(draft) && !draft->won) return UC_ALREADY_THERE; // or progress would be lost
  uc_drop_dungeon(draft);
  uc_emit(draft, UC_ON_NODE_ENTERED, node, 0);
  if (draft->map->nodes[node].kind != UC_NODE_HUB) {
    UcStageSource source = node_source(&draft->context->scratch, draft, node);
    uc_begin_run(draft, uc_make_part(draft, uc_build_stage, &source));
  } else if (!draft->clears[node]) {
    uc_clear_node(draft);
  }
  return UC_DONE;
}

void uc_put_campaign_status(UcText *out, const UcGame *game) {
  const UcWorldMap *map = game->map;
  bool *liberated = UC_NEW(out->arena, bool, map->domains.list.count + 1) + 1;
  uc_put_open(out, "nodes", '[');
  for (int i = 0; i < map->ids.list.count; i++) {
    const UcMapNode *node = &map->nodes[i];
    int clears = game->clears[i];
    UcRoomState state = clears ? UC_ROOM_CLEARED : UC_ROOM_AVAILABLE;
    liberated[node->domain] |= node->kind == UC_NODE_HQ && clears > 0;
    uc_put_open(out, NULL, '{');
    uc_put_string(out, "id", map->ids.list.items[i]);
    uc_put_string(out, "kind", uc_node_kind_names[node->kind]);
    uc_put_string(out, "domain", node->domain < 0 ? NULL : map->domains.list.items[node->domain]);
    uc_put_int(out, "depth", node->depth);
    uc_put_string(out, "state", uc_room_state_names[clears < 0 ? UC_ROOM_LOCKED : state]);
    uc_put_int(out, "clears", uc_max(0, clears));
    uc_put_string(out, "seed", node->kind == UC_NODE_HUB ? NULL : descent_seed(out->arena, game, i));
    uc_put_close(out, '}');
  }
  uc_put_close(out, ']');
  uc_put_open(out, "liberated", '[');
  for (int i = 0; i < map->domains.list.count; i++) {
    if (liberated[i]) uc_put_string(out, NULL, map->domains.list.items[i]);
  }
  uc_put_close(out, ']');
}
