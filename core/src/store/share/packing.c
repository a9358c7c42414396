#include "store/share/packing.h"

UcPacking uc_packing(UcCoder *coder, const UcRecipe *recipe, const UcSkeleton *given) {
  static const UcSkeleton blank;
  return (UcPacking){.coder = coder, .text = uc_text_model(coder), .recipe = recipe, .given = given ? given : &blank};
}

const UcPlacedRoom *uc_given_room(const UcPacking *packing, int index) {
  static const UcPlacedRoom blank;
  return index < packing->given->rooms.count ? &packing->given->rooms.items[index] : &blank;
}

const UcLink *uc_given_link(const UcPacking *packing, int index) {
  static const UcLink blank;
  return index < packing->given->links.count ? &packing->given->links.items[index] : &blank;
}

const UcKey *uc_given_key(const UcPacking *packing, int index) {
  static const UcKey blank;
  return index < packing->given->keys.count ? &packing->given->keys.items[index] : &blank;
}
