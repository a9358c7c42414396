#include "generate/place/repair/clauses.h"

#include "base/geometry.h"

int uc_add_claim(UcClauses *clauses) {
  UC_PUSH(clauses->arena, clauses->claims, (UcClaim){.watches = {-1, -1}});
  return clauses->claims.count - 1;
}

int uc_store_clause(UcClauses *clauses, const int *literals, int count) {
  int clause = clauses->store.count;
  UC_RESERVE(clauses->arena, clauses->store, clause + UC_CLAUSE_HEADER + count);
  clauses->store.count += UC_CLAUSE_HEADER + count;
  clauses->store.items[clause] = count;
  for (int i = 0; i < count; i++) clauses->store.items[clause + UC_CLAUSE_HEADER + i] = literals[i];
  return clause;
}

void uc_assert_literal(UcClauses *clauses, int literal, int reason) {
  if (reason == UC_DECIDED) UC_PUSH(clauses->arena, clauses->decisions, clauses->trail.count);
  UcClaim *claim = &clauses->claims.items[literal >> 1];
  claim->truth = (int8_t)(literal & 1 ? -1 : 1);
  claim->depth = clauses->decisions.count;
  claim->reason = reason;
  UC_PUSH(clauses->arena, clauses->trail, literal);
}

static int *first_watcher(UcClauses *clauses, int literal) {
  return &clauses->claims.items[literal >> 1].watches[literal & 1];
}

/** A clause watches its first two literals. `which` of them is to be watched from now on. */
static void watch_literal(UcClauses *clauses, int clause, int which) {
  int *first = first_watcher(clauses, uc_clause_literals(clauses, clause).items[which]);
  clauses->store.items[clause + 1 + which] = *first;
  *first = clause;
}

int uc_propagate_clauses(UcClauses *clauses) {
  while (clauses->propagated < clauses->trail.count) {
    int falsified = clauses->trail.items[clauses->propagated++] ^ 1;
    for (int *link = first_watcher(clauses, falsified); *link >= 0;) {
      int clause = *link, spare = 2;
      UcInts literals = uc_clause_literals(clauses, clause);
      int which = literals.items[1] == falsified, *next = &clauses->store.items[clause + 1 + which];
      int other = uc_literal_truth(clauses, literals.items[!which]);
      while (other <= 0 && spare < literals.count && uc_literal_truth(clauses, literals.items[spare]) < 0) spare++;
      clauses->work += 4 + spare;
      if (other <= 0 && spare < literals.count) {
        literals.items[which] = literals.items[spare];
        literals.items[spare] = falsified;
        *link = *next;
        watch_literal(clauses, clause, which);
        continue;
      }
      if (other < 0) return clause;
      if (!other) uc_assert_literal(clauses, literals.items[!which], clause);
      link = next;
    }
  }
  return UC_NO_CONFLICT;
}

/** The false literals behind a reason, and perhaps the one that it forced. `single` is space for one. */
static UcInts literals_of_reason(const UcClauses *clauses, int reason, int *single) {
  *single = 2 * uc_excluded_by(reason) + 1;
  return reason >= 0 ? uc_clause_literals(clauses, reason) : (UcInts){single, 1, 0};
}

static bool follows_from_seen(UcClauses *clauses, int literal) {
  int reason = clauses->claims.items[literal >> 1].reason, single;
  if (reason == UC_DECIDED) return false;
  UcInts causes = literals_of_reason(clauses, reason, &single);
  for (int i = 0; i < causes.count; i++, clauses->work++) {
    const UcClaim *cause = &clauses->claims.items[causes.items[i] >> 1];
    if (!cause->seen && cause->depth) return false;
  }
  return true;
}

/** Drops the literals that the others imply, and puts the latest of the rest second. Gives its depth. */
static int shorten_learned(UcClauses *clauses) {
  int *literals = clauses->learned.items, kept = 1, depth = 0;
  for (int i = 1; i < clauses->learned.count; i++) {
    int literal = literals[i];
    if (follows_from_seen(clauses, literal)) continue;
    literals[kept++] = literal;
    if (clauses->claims.items[literal >> 1].depth > depth) {
      depth = clauses->claims.items[literal >> 1].depth;
      literals[kept - 1] = literals[1];
      literals[1] = literal;
    }
  }
  clauses->learned.count = kept;
  return depth;
}

int uc_analyse_conflict(UcClauses *clauses, int conflict) {
  UcClaim *claims = clauses->claims.items;
  UcInts causes = uc_clause_literals(clauses, conflict);
  int depth = 0, open = 0, at = clauses->trail.count, single;
  for (int i = 0; i < causes.count; i++) depth = uc_max(depth, claims[causes.items[i] >> 1].depth);
  if (!depth) return -1;
  clauses->learned.count = clauses->involved.count = 0;
  UC_PUSH(clauses->arena, clauses->learned, 0);
  // Replace the last decision's consequences by their reasons, latest first, until one is left.
  for (;;) {
    for (int i = 0; i < causes.count; i++) {
      UcClaim *claim = &claims[causes.items[i] >> 1];
      if (claim->seen || !claim->depth) continue;
      claim->seen = true;
      UC_PUSH(clauses->arena, clauses->involved, causes.items[i] >> 1);
      open += claim->depth == depth;
      if (claim->depth < depth) UC_PUSH(clauses->arena, clauses->learned, causes.items[i]);
    }
    clauses->work += 3 * (int64_t)causes.count;
    do at--;
    while (!claims[clauses->trail.items[at] >> 1].seen);
    if (!--open) break;
    causes = literals_of_reason(clauses, claims[clauses->trail.items[at] >> 1].reason, &single);
  }
  clauses->learned.items[0] = clauses->trail.items[at] ^ 1;
  int kept = shorten_learned(clauses);
  for (int i = 0; i < clauses->involved.count; i++) claims[clauses->involved.items[i]].seen = false;
  return kept;
}

void uc_undo_decisions(UcClauses *clauses, int depth) {
  if (depth >= clauses->decisions.count) return;
  while (clauses->trail.count > clauses->decisions.items[depth]) {
    clauses->claims.items[clauses->trail.items[--clauses->trail.count] >> 1].truth = 0;
    clauses->work += 4;
  }
  clauses->decisions.count = depth;
  clauses->propagated = clauses->trail.count;
}

void uc_keep_learned(UcClauses *clauses) {
  int clause = uc_store_clause(clauses, clauses->learned.items, clauses->learned.count);
  for (int which = 0; clauses->learned.count > 1 && which < 2; which++) watch_literal(clauses, clause, which);
  uc_assert_literal(clauses, clauses->learned.items[0], clause);
}
