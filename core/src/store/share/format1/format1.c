#include "store/share/format1/format1.h"

#include "base/json/fields.h"

const UcJson *uc_format1_settings(const UcPacking *packing, const char *generator) {
  return uc_field(packing->recipe->source, generator);
}

bool uc_format1_uses(const UcPacking *packing, const char *generator) {
  return uc_same_string(packing->recipe->generator->name, generator);
}

bool uc_format1_has_blocks(const UcPacking *packing) {
  const UcJson *rooms = uc_field(uc_format1_settings(packing, "cyclic"), "rooms");
  return uc_format1_uses(packing, "cyclic") && !(rooms && uc_same_string(rooms->string, "templates"));
}

void uc_read_format1(UcPacking *packing) {
  uc_read_format1_graph(packing);
  uc_read_format1_layout(packing);
  for (int i = 0; i < packing->skeleton.rooms.count; i++) {
    packing->skeleton.rooms.items[i].landmark_version = 1;
  }
}
