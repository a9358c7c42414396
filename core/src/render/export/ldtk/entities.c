// Tiled's objects as entities, one definition for each class, and their properties as fields.
#include "base/json/fields.h"
#include "render/export/ldtk/ldtk.h"
#include <math.h>

#define LDTK_ENTITY_COLOUR "#E8A33D"

static const UcLdtkField *define_field(UcLdtk *ldtk, UcLdtkFields *fields, const char *name, const char *type) {
  fields->keys.arena = fields->identifiers.arena = ldtk->scratch;
  int index = uc_names_add(&fields->keys, uc_format(ldtk->scratch, "%s %s", type, name));
  if (index == fields->list.count) {
    UC_PUSH(ldtk->scratch, fields->list,
            (UcLdtkField){++ldtk->uids, uc_ldtk_identifier(&fields->identifiers, name), type});
  }
  return &fields->list.items[index];
}

/** A value of a type that LDtk lacks becomes its JSON text. */
static void put_ldtk_field(UcLdtk *ldtk, UcLdtkFields *fields, const char *name, const UcJson *value, bool fraction) {
  if (!value) return;
  UcText *out = ldtk->out;
  const char *type = value->type == UC_JSON_BOOL ? "Bool" : "String";
  if (value->type == UC_JSON_NUMBER) {
    type = fraction || value->number != floor(value->number) || fabs(value->number) > INT32_MAX ? "Float" : "Int";
  }
  UcJson plain = *value;
  if (value->type == UC_JSON_NULL || value->type >= UC_JSON_ARRAY) {
    UcText text = {.arena = ldtk->scratch};
    uc_put_json(&text, NULL, value);
    plain = (UcJson){.type = UC_JSON_STRING, .string = uc_text_string(&text)};
  }
  const UcLdtkField *field = define_field(ldtk, fields, name, type);
  uc_put_open(out, NULL, '{');
  uc_put_string(out, "__identifier", field->identifier);
  uc_put_string(out, "__type", type);
  uc_put_json(out, "__value", &plain);
  uc_put_int(out, "defUid", field->uid);
  uc_text_printf(out, ",\"__tile\":null,\"realEditorValues\":[{\"id\":\"V_%s\",\"params\":[", type);
  uc_put_json(out, NULL, &plain);
  uc_text_add(out, "]}]}");
}

void uc_put_ldtk_fields(UcLdtk *ldtk, UcLdtkFields *fields, const UcJson *owner) {
  static const char *const own_fields[] = {"id", "name", "polygon", "polyline", "text"};
  const UcJson *list = uc_field(owner, "properties");
  uc_put_open(ldtk->out, "fieldInstances", '[');
  for (int i = 0; list && i < list->count; i++) {
    const UcJson *property = &list->items[i];
    put_ldtk_field(ldtk, fields, uc_text_field(property, "name", ""), uc_field(property, "value"),
                   uc_same_string(uc_text_field(property, "type", NULL), "float"));
  }
  for (size_t i = 0; i < sizeof own_fields / sizeof *own_fields; i++) {
    if (uc_tiled_property(owner, own_fields[i])) continue;
    put_ldtk_field(ldtk, fields, own_fields[i], uc_field(owner, own_fields[i]), false);
  }
  uc_put_close(ldtk->out, ']');
}

void uc_put_ldtk_field_definitions(const UcLdtk *ldtk, const char *key, const UcLdtkFields *fields) {
  UcText *out = ldtk->out;
  uc_put_open(out, key, '[');
  for (int i = 0; i < fields->list.count; i++) {
    const UcLdtkField *field = &fields->list.items[i];
    uc_put_open(out, NULL, '{');
    uc_put_int(out, "uid", field->uid);
    uc_put_string(out, "identifier", field->identifier);
    uc_text_printf(out, ",\"__type\":\"%s\",\"type\":\"F_%s\"", field->type, field->type);
    uc_text_add(out, ",\"isArray\":false,\"canBeNull\":true,\"allowOutOfLevelRef\":true,\"allowedRefTags\":[],"
                     "\"allowedRefs\":\"OnlySame\",\"autoChainRef\":true,\"editorAlwaysShow\":false,"
                     "\"editorCutLongValues\":true,\"editorDisplayMode\":\"Hidden\",\"editorDisplayPos\":\"Above\","
                     "\"editorDisplayScale\":1,\"editorLinkStyle\":\"StraightArrow\",\"editorShowInWorld\":true,"
                     "\"exportToToc\":false,\"searchable\":false,\"symmetricalRef\":false,\"useForSmartColor\":false}");
  }
  uc_put_close(out, ']');
}

static void put_tile_rectangle(UcLdtk *ldtk, const char *key, uint32_t tile) {
  if (!tile) {
    uc_put_raw(ldtk->out, key, "null");
    return;
  }
  UcBox cells = uc_atlas_cells(ldtk, tile, NULL);
  UcPoint extent = uc_tile_extent(ldtk->images->kit, tile);
  uc_put_open(ldtk->out, key, '{');
  uc_put_int(ldtk->out, "tilesetUid", uc_atlas_of(ldtk, uc_tileset_of(ldtk->images->kit, tile))->uid);
  uc_put_int(ldtk->out, "x", (int64_t)cells.x * ldtk->grid);
  uc_put_number(ldtk->out, "y", (double)(cells.y + cells.h) * ldtk->grid - extent.y);
  uc_put_number(ldtk->out, "w", extent.x);
  uc_put_number(ldtk->out, "h", extent.y);
  uc_put_close(ldtk->out, '}');
}

/** The upright box around an object, in whole pixels. A point gets a cell's size. */
static UcBox entity_box(const UcLdtk *ldtk, const UcJson *object) {
  const double most = 1 << 29;
  const UcJson *points = uc_field(object, uc_field(object, "polygon") ? "polygon" : "polyline");
  UcPoint size = {uc_number_field(object, "width", 0), uc_number_field(object, "height", 0)};
  UcPoint pivot = uc_object_pivot(ldtk->images->kit, object), low = {most, most}, high = {-most, -most};
  points = points && points->count ? points : NULL;
  if (!points && size.x == 0 && size.y == 0) {
    size = (UcPoint){ldtk->grid, ldtk->grid};
    pivot = (UcPoint){0.5, 0.5};
  }
  for (int i = 0; i < (points ? points->count : 4); i++) {
    UcPoint point = {((i & 1) - pivot.x) * size.x, ((i >> 1) - pivot.y) * size.y};
    if (points)
      point = (UcPoint){uc_number_field(&points->items[i], "x", 0), uc_number_field(&points->items[i], "y", 0)};
    point = uc_rotated_point(point, uc_number_field(object, "rotation", 0));
    point.x = round(uc_greater(uc_lesser(point.x + uc_number_field(object, "x", 0), most), -most));
    point.y = round(uc_greater(uc_lesser(point.y + uc_number_field(object, "y", 0), most), -most));
    low = (UcPoint){uc_lesser(low.x, point.x), uc_lesser(low.y, point.y)};
    high = (UcPoint){uc_greater(high.x, point.x), uc_greater(high.y, point.y)};
  }
  return (UcBox){(int)low.x, (int)low.y, 0, uc_max(1, (int)(high.x - low.x)), uc_max(1, (int)(high.y - low.y)), 1};
}

static UcLdtkEntity *define_entity(UcLdtk *ldtk, const UcJson *object, uint32_t tile) {
  const char *name = uc_text_field(object, "type", "");
  name = *name ? name : uc_text_field(object, "name", "");
  int index = uc_names_add(&ldtk->entity_keys, name);
  if (index == ldtk->entities.count) {
    const char *identifier = uc_ldtk_identifier(&ldtk->entity_names, *name ? name : "object");
    UC_PUSH(ldtk->scratch, ldtk->entities, (UcLdtkEntity){++ldtk->uids, identifier, .tile = tile});
  }
  return &ldtk->entities.items[index];
}

void uc_put_ldtk_entity(UcLdtk *ldtk, const UcJson *object) {
  UcText *out = ldtk->out;
  int quarters = (int)fmod(round(uc_number_field(object, "rotation", 0) / 90), 4) & 3;
  uint32_t tile = uc_turn_tile((uint32_t)uc_number_field(object, "gid", 0), quarters);
  UcLdtkEntity *entity = define_entity(ldtk, object, tile);
  UcBox box = entity_box(ldtk, object);
  uc_put_open(out, NULL, '{');
  uc_put_string(out, "__identifier", entity->identifier);
  uc_put_int(out, "defUid", entity->uid);
  uc_put_ldtk_iid(ldtk, "iid");
  uc_put_ints(out, "px", (int[]){box.x, box.y}, 2);
  uc_put_ints(out, "__grid", (int[]){box.x / ldtk->grid, box.y / ldtk->grid}, 2);
  uc_put_int(out, "__worldX", box.x);
  uc_put_int(out, "__worldY", box.y);
  uc_put_int(out, "width", box.w);
  uc_put_int(out, "height", box.h);
  uc_text_add(out, ",\"__pivot\":[0,0],\"__tags\":[],\"__smartColor\":\"" LDTK_ENTITY_COLOUR "\"");
  put_tile_rectangle(ldtk, "__tile", tile);
  uc_put_ldtk_fields(ldtk, &entity->fields, object);
  uc_put_close(out, '}');
}

void uc_put_ldtk_entity_definitions(UcLdtk *ldtk) {
  UcText *out = ldtk->out;
  uc_put_open(out, "entities", '[');
  for (int i = 0; i < ldtk->entities.count; i++) {
    const UcLdtkEntity *entity = &ldtk->entities.items[i];
    const UcArtTileset *tileset = uc_tileset_of(ldtk->images->kit, entity->tile);
    uc_put_open(out, NULL, '{');
    uc_put_int(out, "uid", entity->uid);
    uc_put_string(out, "identifier", entity->identifier);
    uc_put_int(out, "width", ldtk->grid);
    uc_put_int(out, "height", ldtk->grid);
    uc_put_string(out, "renderMode", tileset ? "Tile" : "Rectangle");
    uc_put_raw(out, "tilesetId", tileset ? uc_format(ldtk->scratch, "%d", uc_atlas_of(ldtk, tileset)->uid) : "null");
    put_tile_rectangle(ldtk, "tileRect", entity->tile);
    uc_text_add(out, ",\"color\":\"" LDTK_ENTITY_COLOUR "\",\"pivotX\":0,\"pivotY\":0,\"tileRenderMode\":\"Stretch\","
                     "\"uiTileRect\":null,\"nineSliceBorders\":[],\"allowOutOfBounds\":true,\"exportToToc\":false,"
                     "\"fillOpacity\":0.08,\"lineOpacity\":1,\"tileOpacity\":1,\"hollow\":false,\"maxCount\":0,"
                     "\"keepAspectRatio\":false,\"limitBehavior\":\"MoveLastOne\",\"limitScope\":\"PerLevel\","
                     "\"resizableX\":true,\"resizableY\":true,\"showName\":true,\"tags\":[]");
    uc_put_ldtk_field_definitions(ldtk, "fieldDefs", &entity->fields);
    uc_put_close(out, '}');
  }
  uc_put_close(out, ']');
}
