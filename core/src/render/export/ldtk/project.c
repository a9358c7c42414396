// An LDtk project with a level for each of the dungeon's. LDtk has no groups, and one tileset to a layer, so layers are
// flattened and split.
#include "base/json/fields.h"
#include "render/export/ldtk/ldtk.h"

#define LDTK_BACKGROUND "#202028"

const char *uc_ldtk_identifier(UcNames *taken, const char *name) {
  char *plain = (char *)uc_format(taken->arena, "%s%s", !*name || uc_is_digit(*name) ? "_" : "", name);
  for (char *c = plain; *c; c++) {
    if (!uc_is_digit(*c) && !uc_is_upper(*c) && (*c < 'a' || *c > 'z')) *c = '_';
  }
  const char *identifier = plain;
  for (int n = taken->list.count + 1; uc_names_find(taken, identifier) >= 0; n++) {
    identifier = uc_format(taken->arena, "%s_%d", plain, n);
  }
  uc_names_add(taken, identifier);
  return identifier;
}

void uc_put_ldtk_iid(UcLdtk *ldtk, const char *key) {
  unsigned n[4];
  for (int i = 0; i < 4; i++) n[i] = uc_random_next(&ldtk->iids);
  uc_put_open(ldtk->out, key, '"');
  uc_text_printf(ldtk->out, "%08x-%04x-4%03x-8%03x-%04x%08x\"", n[0], n[1] >> 16, n[1] & 0xfff, n[2] >> 20,
                 n[2] & 0xffff, n[3]);
}

/** A Tiled layer of one level, with what it takes from its groups. */
typedef struct FlatLayer {
  const UcJson *source; // NULL if this level lacks it
  const uint32_t *tiles;
  double opacity;
  UcPoint offset;
  bool visible;
} FlatLayer;

/** A layer of the project. */
typedef struct LdtkLayer {
  int uid, id; // `id` is Tiled's, or 0 for the grid of walls that a painted map gets
  const char *identifier;
  const FlatLayer *first;      // on the first level that has it
  const UcArtTileset *tileset; // NULL for entities
} LdtkLayer;

typedef struct LdtkProject {
  UcLdtk ldtk;
  const UcMapTree *trees;
  int width, height, id_count;
  FlatLayer *flat;           // `id_count` for each level, by id
  UC_LIST(LdtkLayer) layers; // the top one first
} LdtkProject;

static void flatten_layers(LdtkProject *project, int level, const UcJson *layers, FlatLayer outer) {
  for (int i = 0; i < layers->count; i++) {
    const UcJson *source = &layers->items[i];
    FlatLayer layer = {source,
                       NULL,
                       outer.opacity * uc_number_field(source, "opacity", 1),
                       {outer.offset.x + uc_number_field(source, "offsetx", 0),
                        outer.offset.y + uc_number_field(source, "offsety", 0)},
                       outer.visible && uc_flag_field(source, "visible", true)};
    if (uc_field(source, "layers")) {
      flatten_layers(project, level, uc_field(source, "layers"), layer);
      continue;
    }
    if (!uc_field(source, "objects"))
      layer.tiles = uc_tree_tiles(project->ldtk.scratch, &project->trees[level], source);
    project->flat[level * project->id_count + (int)uc_number_field(source, "id", 0)] = layer;
  }
}

static void define_layers(LdtkProject *project, int id, UcNames *names) {
  UcLdtk *ldtk = &project->ldtk;
  const UcKit *kit = ldtk->images->kit;
  bool used[UC_MAX_ART_TILESETS] = {0};
  const FlatLayer *first = NULL;
  for (int level = ldtk->job->frame.levels - 1; level >= 0; level--) {
    const FlatLayer *layer = &project->flat[level * project->id_count + id];
    first = layer->source ? layer : first;
    for (int i = 0; layer->tiles && i < project->width * project->height; i++) {
      if (layer->tiles[i]) used[uc_tileset_of(kit, layer->tiles[i]) - kit->tilesets.items] = true;
    }
  }
  for (int i = -1, count = 0; first && i < kit->tilesets.count; i++) {
    if (i < 0 ? first->tiles != NULL : !used[i]) continue;
    const UcArtTileset *tileset = i < 0 ? NULL : &kit->tilesets.items[i];
    const char *name = uc_text_field(first->source, "name", "");
    if (tileset && count++) name = uc_format(ldtk->scratch, "%s_%s", name, tileset->name);
    LdtkLayer layer = {++ldtk->uids, id, uc_ldtk_identifier(names, name), first, tileset};
    UC_PUSH(ldtk->scratch, project->layers, layer);
  }
}

static void put_ldtk_tile(LdtkProject *project, uint32_t tile, int x, int bottom) {
  UcLdtk *ldtk = &project->ldtk;
  int flips = 0, grid = ldtk->grid;
  UcBox cells = uc_atlas_cells(ldtk, tile, &flips);
  int columns = uc_atlas_of(ldtk, uc_tileset_of(ldtk->images->kit, tile))->columns;
  for (int i = 0; i < cells.w * cells.h; i++) {
    UcCell from = {cells.x + i % cells.w, cells.y + i / cells.w},
           to = {x + i % cells.w, bottom + 1 - cells.h + i / cells.w};
    if (to.x >= project->width || to.y < 0) continue;
    uc_put_open(ldtk->out, NULL, '{');
    uc_put_ints(ldtk->out, "px", (int[]){to.x * grid, to.y * grid}, 2);
    uc_put_ints(ldtk->out, "src", (int[]){from.x * grid, from.y * grid}, 2);
    uc_put_int(ldtk->out, "f", flips);
    uc_put_int(ldtk->out, "t", from.y * columns + from.x);
    uc_put_ints(ldtk->out, "d", (int[]){to.y * project->width + to.x}, 1);
    uc_text_add(ldtk->out, ",\"a\":1}");
  }
}

static int whole_offset(double offset) {
  return (int)uc_greater(uc_lesser(offset, INT16_MAX), INT16_MIN);
}

/** `x` and `y` name the fields. */
static void put_layer_offset(const UcLdtk *ldtk, const LdtkLayer *layer, const char *x, const char *y) {
  UcPoint own = layer->tileset ? uc_tile_offset(ldtk->images->kit, (uint32_t)layer->tileset->first) : (UcPoint){0, 0};
  uc_put_int(ldtk->out, x, whole_offset(layer->first->offset.x + own.x));
  uc_put_int(ldtk->out, y, whole_offset(layer->first->offset.y + own.y));
}

static const char *ldtk_layer_type(const LdtkLayer *layer) {
  return !layer->id ? "IntGrid" : layer->tileset ? "Tiles" : "Entities";
}

static void put_tileset_reference(UcLdtk *ldtk, const LdtkLayer *layer, const char *key) {
  uc_put_raw(ldtk->out, key,
             layer->tileset ? uc_format(ldtk->scratch, "%d", uc_atlas_of(ldtk, layer->tileset)->uid) : "null");
}

static void put_layer_instance(LdtkProject *project, const LdtkLayer *layer, int level, int level_uid) {
  UcLdtk *ldtk = &project->ldtk;
  UcText *out = ldtk->out;
  const FlatLayer *own = &project->flat[level * project->id_count + layer->id];
  const UcStampedLevel *stamp = project->trees[level].stamp;
  int count = project->width * project->height;
  uc_put_open(out, NULL, '{');
  uc_put_string(out, "__identifier", layer->identifier);
  uc_put_string(out, "__type", ldtk_layer_type(layer));
  uc_put_int(out, "__cWid", project->width);
  uc_put_int(out, "__cHei", project->height);
  uc_put_int(out, "__gridSize", ldtk->grid);
  uc_put_number(out, "__opacity", layer->first->opacity);
  put_layer_offset(ldtk, layer, "__pxTotalOffsetX", "__pxTotalOffsetY");
  put_tileset_reference(ldtk, layer, "__tilesetDefUid");
  uc_put_string(out, "__tilesetRelPath", layer->tileset ? uc_atlas_of(ldtk, layer->tileset)->file : NULL);
  uc_put_ldtk_iid(ldtk, "iid");
  uc_put_int(out, "levelId", level_uid);
  uc_put_int(out, "layerDefUid", layer->uid);
  uc_put_bool(out, "visible", layer->first->visible);
  uc_text_add(out, ",\"pxOffsetX\":0,\"pxOffsetY\":0,\"optionalRules\":[],\"autoLayerTiles\":[],\"seed\":0,"
                   "\"overrideTilesetUid\":null,\"intGridCsv\":[");
  for (int i = 0; !layer->id && i < count; i++) {
    UcGroundPlan plan = uc_plan_at(stamp, uc_index_cell(stamp->box, i));
    uc_put_int(out, NULL, plan == UC_PLAN_WALL || plan == UC_PLAN_RING);
  }
  uc_text_add(out, "],\"gridTiles\":[");
  for (int i = 0; own->tiles && i < count; i++) {
    if (uc_tileset_of(ldtk->images->kit, own->tiles[i]) != layer->tileset) continue;
    put_ldtk_tile(project, own->tiles[i], i % project->width, i / project->width);
  }
  uc_text_add(out, "],\"entityInstances\":[");
  const UcJson *objects = uc_field(own->source, "objects");
  for (int i = 0; objects && i < objects->count; i++) uc_put_ldtk_entity(ldtk, &objects->items[i]);
  uc_text_add(out, "]}");
}

static void put_ldtk_level(LdtkProject *project, int level) {
  UcLdtk *ldtk = &project->ldtk;
  UcText *out = ldtk->out;
  int uid = ++ldtk->uids, z = ldtk->job->frame.z + level;
  uc_put_open(out, NULL, '{');
  uc_put_string(out, "identifier", uc_format(ldtk->scratch, "Level_%s%d", z < 0 ? "minus_" : "", uc_abs(z)));
  uc_put_int(out, "uid", uid);
  uc_put_ldtk_iid(ldtk, "iid");
  uc_put_int(out, "worldDepth", z);
  uc_put_int(out, "pxWid", (int64_t)project->width * ldtk->grid);
  uc_put_int(out, "pxHei", (int64_t)project->height * ldtk->grid);
  uc_text_add(out, ",\"worldX\":0,\"worldY\":0,\"__bgColor\":\"" LDTK_BACKGROUND "\",\"bgColor\":null,\"bgPos\":null,"
                   "\"__bgPos\":null,\"bgRelPath\":null,\"bgPivotX\":0.5,\"bgPivotY\":0.5,\"externalRelPath\":null,"
                   "\"__smartColor\":\"#ADADB5\",\"useAutoIdentifier\":false,\"__neighbours\":[]");
  uc_put_ldtk_fields(ldtk, &ldtk->level_fields, project->trees[level].map);
  uc_put_open(out, "layerInstances", '[');
  for (int i = 0; i < project->layers.count; i++) put_layer_instance(project, &project->layers.items[i], level, uid);
  uc_text_add(out, "]}");
}

static void put_layer_definition(UcLdtk *ldtk, const LdtkLayer *layer) {
  UcText *out = ldtk->out;
  uc_put_open(out, NULL, '{');
  uc_put_int(out, "uid", layer->uid);
  uc_put_string(out, "identifier", layer->identifier);
  uc_put_string(out, "__type", ldtk_layer_type(layer));
  uc_put_string(out, "type", ldtk_layer_type(layer));
  uc_put_int(out, "gridSize", ldtk->grid);
  uc_put_number(out, "displayOpacity", layer->first->opacity);
  put_layer_offset(ldtk, layer, "pxOffsetX", "pxOffsetY");
  put_tileset_reference(ldtk, layer, "tilesetDefUid");
  uc_put_raw(out, "intGridValues",
             layer->id ? "[]"
                       : "[{\"value\":1,\"identifier\":\"wall\",\"color\":\"#D04040\",\"tile\":null,\"groupUid\":0}]");
  uc_text_add(out,
              ",\"intGridValuesGroups\":[],\"autoRuleGroups\":[],\"autoSourceLayerDefUid\":null,"
              "\"parallaxFactorX\":0,\"parallaxFactorY\":0,\"parallaxScaling\":true,\"guideGridWid\":0,"
              "\"guideGridHei\":0,\"canSelectWhenInactive\":true,\"hideFieldsWhenInactive\":true,"
              "\"hideInList\":false,\"inactiveOpacity\":1,\"renderInWorldView\":true,\"requiredTags\":[],"
              "\"excludedTags\":[],\"uiFilterTags\":[],\"tilePivotX\":0,\"tilePivotY\":0,\"useAsyncRender\":false}");
}

static void put_project_settings(UcLdtk *ldtk) {
  UcText *out = ldtk->out;
  uc_text_add(out,
              "{\"__header__\":{\"fileType\":\"LDtk Project JSON\",\"app\":\"LDtk\",\"appVersion\":\"1.5.3\"},"
              "\"jsonVersion\":\"1.5.3\",\"appBuildId\":473702,\"identifierStyle\":\"Free\",\"worldLayout\":\"Free\","
              "\"worldGridWidth\":256,\"worldGridHeight\":256,\"defaultLevelWidth\":256,\"defaultLevelHeight\":256,"
              "\"defaultPivotX\":0,\"defaultPivotY\":0,\"bgColor\":\"#40465B\",\"minifyJson\":true,"
              "\"defaultLevelBgColor\":\"" LDTK_BACKGROUND "\",\"externalLevels\":false,\"exportTiled\":false,"
              "\"simplifiedExport\":false,\"imageExportMode\":\"None\",\"exportLevelBg\":true,\"backupOnSave\":false,"
              "\"backupLimit\":10,\"levelNamePattern\":\"Level_%idx\",\"customCommands\":[],\"flags\":[],"
              "\"toc\":[],\"worlds\":[]");
  uc_put_ldtk_iid(ldtk, "iid");
  uc_put_ldtk_iid(ldtk, "dummyWorldIid");
  uc_put_int(out, "defaultGridSize", ldtk->grid);
  uc_put_int(out, "defaultEntityWidth", ldtk->grid);
  uc_put_int(out, "defaultEntityHeight", ldtk->grid);
}

static void plan_ldtk_layers(LdtkProject *project) {
  static const FlatLayer walls = {.opacity = 0.5};
  UcLdtk *ldtk = &project->ldtk;
  const UcJson *map = project->trees->map;
  int levels = ldtk->job->frame.levels;
  project->width = (int)uc_number_field(map, "width", 0);
  project->height = (int)uc_number_field(map, "height", 0);
  project->id_count = (int)uc_number_field(map, "nextlayerid", 0);
  project->flat = UC_NEW(ldtk->scratch, FlatLayer, levels * project->id_count);
  for (int level = 0; level < levels; level++) {
    flatten_layers(project, level, uc_field(project->trees[level].map, "layers"),
                   (FlatLayer){.opacity = 1, .visible = true});
  }
  UcNames names = {.arena = ldtk->scratch};
  for (int id = project->id_count - 1; id > 0; id--) define_layers(project, id, &names);
  if (!project->trees->stamp) return;
  UC_PUSH(ldtk->scratch, project->layers,
          (LdtkLayer){++ldtk->uids, 0, uc_ldtk_identifier(&names, "collisions"), &walls});
}

void uc_add_ldtk_files(const UcExport *job, UcImages *images, const UcMapTree *trees, UcFileList *files) {
  UcContext *context = job->context;
  UcArena *scratch = &context->scratch;
  const UcKit *kit = images->kit;
  if (kit->tile_w != kit->tile_h) {
    uc_fail(context, UC_INVALID, NULL, "LDtk's tiles are square, and these are %d by %d.", kit->tile_w, kit->tile_h);
  }
  const char *name = uc_format(&context->keep, "%s.ldtk", job->options->name);
  UcText out = {.arena = &context->keep};
  UcNames none = {.arena = scratch};
  UcRandom iids = {uc_digest_string(uc_digest_string(0, name), job->dungeon->hash)};
  LdtkProject project = {{job, scratch, images, &out, kit->tile_w, .iids = iids, .atlas_names = none,
                          .entity_keys = none, .entity_names = none,
                          .atlases = UC_NEW(scratch, UcAtlas, kit->tilesets.count)},
                         trees};
  UcLdtk *ldtk = &project.ldtk;
  plan_ldtk_layers(&project);
  put_project_settings(ldtk);
  uc_put_open(&out, "levels", '[');
  for (int level = 0; level < job->frame.levels; level++) put_ldtk_level(&project, level);
  uc_text_add(&out, "],\"defs\":{\"enums\":[],\"externalEnums\":[],\"layers\":[");
  for (int i = 0; i < project.layers.count; i++) put_layer_definition(ldtk, &project.layers.items[i]);
  uc_put_close(&out, ']');
  uc_put_ldtk_entity_definitions(ldtk);
  uc_put_ldtk_field_definitions(ldtk, "levelFields", &ldtk->level_fields);
  uc_put_ldtk_tilesets(ldtk);
  uc_text_printf(&out, "},\"nextUid\":%d}\n", ldtk->uids + 1);
  UcFile file = {name, "application/json", uc_text_string(&out), out.size};
  UC_PUSH(&context->keep, *files, file);
  uc_add_atlas_files(ldtk, files);
}
