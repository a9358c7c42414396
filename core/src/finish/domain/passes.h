// What each type of pass does to one lot.
#ifndef UC_FINISH_DOMAIN_PASSES_H
#define UC_FINISH_DOMAIN_PASSES_H

#include "finish/domain/fixtures.h"

/** A pass in one generation. */
typedef struct UcPassRun {
  const UcPass *pass;
  uint32_t seed;
  int earlier_rules; // how many replacements come before it, which is also its own index if it is one
} UcPassRun;

typedef struct UcDecorator {
  UcContext *context;
  const UcDungeon *dungeon;
  UcDomain *domain;
  const UcFixtures *fixtures;
  int64_t work;    // cells looked at
  int64_t charged; // how many of those the allowance has paid for
  int64_t copied;  // bytes of names and data in entities
  int flooded;     // cells that replacements block
} UcDecorator;

/** Fails with UC_LIMIT if the work so far, and `more`, is past the limit. */
void uc_spend_work(UcDecorator *decorator, const UcPass *pass, int64_t more);
void uc_run_pass(UcDecorator *decorator, const UcPassRun *run, UcLot *lot);

#endif
