// A Tiled map in XML. It is translated from the JSON form, where a plain field is an attribute of the same name.
#include "base/json/fields.h"
#include "render/export/map_tree.h"
#include <math.h>
#include <string.h>

typedef struct Tmx {
  UcArena *scratch;
  const UcMapTree *tree;
  UcText *out;
} Tmx;

static void put_tmx_text(UcText *out, const char *text) {
  for (; *text; text++) {
    bool non_character = !strncmp(text, "\xef\xbf\xbe", 3) || !strncmp(text, "\xef\xbf\xbf", 3);
    if (strchr("<>&\"\n\r\t", *text)) {
      uc_text_printf(out, "&#%d;", *text);
    } else if ((unsigned char)*text < ' ' || non_character) { // XML has no way to write these
      uc_text_add(out, "\xef\xbf\xbd");
      text += non_character ? 2 : 0;
    } else {
      uc_text_char(out, *text);
    }
  }
}

/** The JSON writer puts a comma before a value unless it starts a text of its own. */
static void put_tmx_number(const Tmx *tmx, double number) {
  UcText digits = {.arena = tmx->scratch};
  uc_put_number(&digits, NULL, number);
  uc_text_add(tmx->out, uc_text_string(&digits));
}

/** Lists, objects and absent values are passed over. */
static void put_attribute(const Tmx *tmx, const char *name, const UcJson *value) {
  if (!value || value->type == UC_JSON_NULL || value->type >= UC_JSON_ARRAY) return;
  uc_text_printf(tmx->out, " %s=\"", name);
  if (value->type == UC_JSON_STRING) put_tmx_text(tmx->out, value->string);
  if (value->type == UC_JSON_NUMBER) put_tmx_number(tmx, value->number);
  if (value->type == UC_JSON_BOOL) uc_text_char(tmx->out, value->flag ? '1' : '0');
  uc_text_char(tmx->out, '"');
}

/** Leaves the tag open. */
static void begin_element(const Tmx *tmx, const char *tag, const UcJson *object, const char *skipped) {
  uc_text_printf(tmx->out, "<%s", tag);
  for (int i = 0; uc_is(object, UC_JSON_OBJECT) && i < object->count; i++) {
    const char *key = object->items[i].key;
    bool is_name = *key && !key[strspn(key, "abcdefghijklmnopqrstuvwxyz")];
    if (is_name && !uc_is_listed_field(skipped, key)) put_attribute(tmx, key, &object->items[i]);
  }
}

static void end_element(const Tmx *tmx, const char *tag) {
  uc_text_printf(tmx->out, "</%s>\n", tag);
}

static void put_leaf_element(const Tmx *tmx, const char *tag, const UcJson *object) {
  if (!object) return;
  begin_element(tmx, tag, object, "");
  uc_text_add(tmx->out, "/>\n");
}

typedef void ElementWriter(const Tmx *tmx, const UcJson *item);

/** Without a `wrapper` the items stand on their own. */
static void put_elements(const Tmx *tmx, const char *wrapper, const UcJson *list, ElementWriter *put) {
  if (!list || !list->count) return;
  if (wrapper) uc_text_printf(tmx->out, "<%s>\n", wrapper);
  for (int i = 0; i < list->count; i++) put(tmx, &list->items[i]);
  if (wrapper) end_element(tmx, wrapper);
}

static void put_tmx_member(const Tmx *tmx, const UcJson *member);

/** Ends a property. A class has its members inside. */
static void put_property_value(const Tmx *tmx, const UcJson *value) {
  if (uc_is(value, UC_JSON_BOOL)) {
    uc_text_printf(tmx->out, " value=\"%s\"", value->flag ? "true" : "false");
  } else {
    put_attribute(tmx, "value", value);
  }
  uc_text_char(tmx->out, '>');
  if (uc_is(value, UC_JSON_OBJECT)) put_elements(tmx, "properties", value, put_tmx_member);
  end_element(tmx, "property");
}

static void put_tmx_member(const Tmx *tmx, const UcJson *member) {
  const char *type = member->type == UC_JSON_BOOL ? "bool" : member->type == UC_JSON_OBJECT ? "class" : "string";
  if (member->type == UC_JSON_NUMBER) type = member->number == floor(member->number) ? "int" : "float";
  uc_text_printf(tmx->out, "<property type=\"%s\" name=\"", type);
  put_tmx_text(tmx->out, member->key);
  uc_text_char(tmx->out, '"');
  put_property_value(tmx, member);
}

static void put_tmx_property(const Tmx *tmx, const UcJson *property) {
  begin_element(tmx, "property", property, " value ");
  put_property_value(tmx, uc_field(property, "value"));
}

/** Ends the open tag, and writes the owner's properties. */
static void begin_contents(const Tmx *tmx, const UcJson *owner) {
  uc_text_add(tmx->out, ">\n");
  put_elements(tmx, "properties", uc_field(owner, "properties"), put_tmx_property);
}

static void put_tmx_points(const Tmx *tmx, const UcJson *points) {
  if (!points) return;
  uc_text_printf(tmx->out, "<%s points=\"", points->key);
  for (int i = 0; i < points->count; i++) {
    if (i) uc_text_char(tmx->out, ' ');
    put_tmx_number(tmx, uc_number_field(&points->items[i], "x", 0));
    uc_text_char(tmx->out, ',');
    put_tmx_number(tmx, uc_number_field(&points->items[i], "y", 0));
  }
  uc_text_add(tmx->out, "\"/>\n");
}

static void put_tmx_object(const Tmx *tmx, const UcJson *object) {
  begin_element(tmx, "object", object, " ellipse point ");
  begin_contents(tmx, object);
  if (uc_flag_field(object, "ellipse", false)) uc_text_add(tmx->out, "<ellipse/>\n");
  if (uc_flag_field(object, "point", false)) uc_text_add(tmx->out, "<point/>\n");
  put_tmx_points(tmx, uc_field(object, "polygon"));
  put_tmx_points(tmx, uc_field(object, "polyline"));
  const UcJson *text = uc_field(object, "text");
  if (text) {
    begin_element(tmx, "text", text, " text ");
    uc_text_char(tmx->out, '>');
    put_tmx_text(tmx->out, uc_text_field(text, "text", ""));
    end_element(tmx, "text");
  }
  end_element(tmx, "object");
}

static void put_tmx_objects(const Tmx *tmx, const UcJson *layer) {
  begin_element(tmx, "objectgroup", layer, " type x y ");
  begin_contents(tmx, layer);
  put_elements(tmx, NULL, uc_field(layer, "objects"), put_tmx_object);
  end_element(tmx, "objectgroup");
}

static void put_tmx_data(const Tmx *tmx, const UcJson *layer) {
  const uint32_t *tiles = uc_tree_tiles(tmx->scratch, tmx->tree, layer);
  int width = (int)uc_number_field(layer, "width", 0), count = width * (int)uc_number_field(layer, "height", 0);
  uc_text_add(tmx->out, "<data encoding=\"csv\">");
  for (int i = 0; i < count; i++) {
    if (i) uc_text_char(tmx->out, ',');
    if (i % width == 0) uc_text_char(tmx->out, '\n');
    uc_text_int(tmx->out, tiles[i]);
  }
  uc_text_add(tmx->out, "\n</data>\n");
}

static void put_tmx_layer(const Tmx *tmx, const UcJson *layer) {
  if (uc_field(layer, "objects")) {
    put_tmx_objects(tmx, layer);
    return;
  }
  const UcJson *layers = uc_field(layer, "layers");
  begin_element(tmx, layers ? "group" : "layer", layer, " type x y ");
  begin_contents(tmx, layer);
  put_elements(tmx, NULL, layers, put_tmx_layer);
  if (!layers) put_tmx_data(tmx, layer);
  end_element(tmx, layers ? "group" : "layer");
}

static void put_tmx_image(const Tmx *tmx, const UcJson *owner) {
  if (!uc_field(owner, "image")) return;
  uc_text_add(tmx->out, "<image");
  put_attribute(tmx, "source", uc_field(owner, "image"));
  put_attribute(tmx, "width", uc_field(owner, "imagewidth"));
  put_attribute(tmx, "height", uc_field(owner, "imageheight"));
  put_attribute(tmx, "trans", uc_field(owner, "transparentcolor"));
  uc_text_add(tmx->out, "/>\n");
}

static void put_tmx_frame(const Tmx *tmx, const UcJson *frame) {
  put_leaf_element(tmx, "frame", frame);
}

static void put_tmx_tile(const Tmx *tmx, const UcJson *tile) {
  begin_element(tmx, "tile", tile, " image imagewidth imageheight ");
  begin_contents(tmx, tile);
  put_tmx_image(tmx, tile);
  if (uc_field(tile, "objectgroup")) put_tmx_objects(tmx, uc_field(tile, "objectgroup"));
  put_elements(tmx, "animation", uc_field(tile, "animation"), put_tmx_frame);
  end_element(tmx, "tile");
}

static void put_wang_colour(const Tmx *tmx, const UcJson *colour) {
  begin_element(tmx, "wangcolor", colour, "");
  begin_contents(tmx, colour);
  end_element(tmx, "wangcolor");
}

static void put_wang_tile(const Tmx *tmx, const UcJson *tile) {
  const UcJson *colours = uc_field(tile, "wangid");
  begin_element(tmx, "wangtile", tile, " wangid ");
  uc_text_add(tmx->out, " wangid=\"");
  for (int i = 0; colours && i < colours->count; i++) {
    if (i) uc_text_char(tmx->out, ',');
    put_tmx_number(tmx, uc_is(&colours->items[i], UC_JSON_NUMBER) ? colours->items[i].number : 0);
  }
  uc_text_add(tmx->out, "\"/>\n");
}

static void put_wang_set(const Tmx *tmx, const UcJson *set) {
  begin_element(tmx, "wangset", set, "");
  begin_contents(tmx, set);
  put_elements(tmx, NULL, uc_field(set, "colors"), put_wang_colour);
  put_elements(tmx, NULL, uc_field(set, "wangtiles"), put_wang_tile);
  end_element(tmx, "wangset");
}

static void put_tmx_tileset(const Tmx *tmx, const UcJson *tileset) {
  begin_element(tmx, "tileset", tileset, " type version tiledversion image imagewidth imageheight transparentcolor ");
  begin_contents(tmx, tileset);
  put_leaf_element(tmx, "tileoffset", uc_field(tileset, "tileoffset"));
  put_leaf_element(tmx, "grid", uc_field(tileset, "grid"));
  put_leaf_element(tmx, "transformations", uc_field(tileset, "transformations"));
  put_tmx_image(tmx, tileset);
  put_elements(tmx, NULL, uc_field(tileset, "tiles"), put_tmx_tile);
  put_elements(tmx, "wangsets", uc_field(tileset, "wangsets"), put_wang_set);
  end_element(tmx, "tileset");
}

void uc_write_tmx(UcArena *scratch, const UcMapTree *tree, UcText *out) {
  Tmx tmx = {scratch, tree, out};
  uc_text_add(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  begin_element(&tmx, "map", tree->map, " type ");
  begin_contents(&tmx, tree->map);
  put_elements(&tmx, NULL, uc_field(tree->map, "tilesets"), put_tmx_tileset);
  put_elements(&tmx, NULL, uc_field(tree->map, "layers"), put_tmx_layer);
  end_element(&tmx, "map");
}
