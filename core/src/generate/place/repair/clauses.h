// The logic of a search that learns from its dead ends (conflict-driven clause learning). It knows nothing of rooms.
// Claim c has two literals: 2c says that it holds, and 2c + 1 that it does not. A clause is literals of which one is
// true.
#ifndef UC_GENERATE_PLACE_REPAIR_CLAUSES_H
#define UC_GENERATE_PLACE_REPAIR_CLAUSES_H

#include "base/arena.h"

typedef struct UcClaim {
  int8_t truth; // 1, -1, or 0 while open
  bool seen;
  int depth;      // how many decisions stood when it was settled
  int reason;     // a clause, uc_excluded_by, or UC_DECIDED
  int watches[2]; // by literal: the first clause to visit when that turns false, or -1
} UcClaim;

enum { UC_DECIDED = -1, UC_NO_CONFLICT = -1 };

typedef struct UcClauses {
  UcArena *arena;
  UC_LIST(UcClaim) claims;
  UcInts store;     // the clauses, each known by its offset
  UcInts trail;     // the true literals, in order
  UcInts decisions; // where each stands in the trail
  int propagated;   // of the trail
  UcInts learned;   // the last clause learned; its first literal is the one that it forces
  UcInts involved;  // the claims that led to the last conflict
  int64_t work;
} UcClauses;

/** The reason of a claim that is false because another holds. */
static inline int uc_excluded_by(int claim) {
  return -2 - claim;
}

static inline int uc_literal_truth(const UcClauses *clauses, int literal) {
  int truth = (int)clauses->claims.items[literal >> 1].truth;
  return literal & 1 ? -truth : truth;
}

enum { UC_CLAUSE_HEADER = 3 }; // its size, and the next clause for each of the two literals that it watches

static inline UcInts uc_clause_literals(const UcClauses *clauses, int clause) {
  return (UcInts){clauses->store.items + clause + UC_CLAUSE_HEADER, clauses->store.items[clause], 0};
}

int uc_add_claim(UcClauses *clauses);
/** Stores a clause to serve as a reason or a conflict. Only learned ones are propagated. */
int uc_store_clause(UcClauses *clauses, const int *literals, int count);
void uc_assert_literal(UcClauses *clauses, int literal, int reason);
/** Asserts all that learned clauses force. Gives a clause that has become false, or UC_NO_CONFLICT. */
int uc_propagate_clauses(UcClauses *clauses);
/** Works out `learned` from a false clause. Gives the number of decisions to keep, or -1 if none is to blame. */
int uc_analyse_conflict(UcClauses *clauses, int conflict);
/** Takes back all but the first `depth` decisions, with what followed from them. */
void uc_undo_decisions(UcClauses *clauses, int depth);
/** Keeps `learned`, and asserts the literal that it forces. */
void uc_keep_learned(UcClauses *clauses);

#endif
