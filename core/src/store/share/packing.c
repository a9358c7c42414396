#include "store/share/packing.h"

#include "finish/finish.h"
#include "store/share/check.h"

UcPacking uc_packing(UcCoder *coder, const UcDungeon *given) {
  static const UcDungeon blank;
  return (UcPacking){.coder = coder, .text = uc_text_model(coder), .given = given ? given : &blank};
}

const UcRoom *uc_given_room(const UcPacking *packing, int index) {
  static const UcRoom blank;
  return index < packing->given->rooms.count ? &packing->given->rooms.items[index] : &blank;
}

const UcLink *uc_given_link(const UcPacking *packing, int index) {
  static const UcLink blank;
  return index < packing->given->links.count ? &packing->given->links.items[index] : &blank;
}

int uc_given_index(const UcNames *names, const char *name) {
  return name ? uc_names_find(names, name) : -1;
}

UcDungeon *uc_code_skeleton(UcPacking *packing, const UcRecipe *recipe, const UcOptions *options) {
  UcContext *context = packing->coder->context;
  UcJob *job = UC_NEW(&context->scratch, UcJob, 1);
  *job = uc_job_start(context, recipe, options);
  packing->job = job;
  uc_code_graph(packing);
  uc_code_layout(packing);
  uc_check_space(packing);
  UcDungeon *dungeon = uc_finish(job, &packing->skeleton);
  dungeon->memory.allocator = context->keep.allocator;
  uc_check_rules(packing, dungeon);
  return dungeon;
}
