// The parts of the graph reader that also serve for what is injected into graphs.
#ifndef UC_CONFIG_GRAPH_H
#define UC_CONFIG_GRAPH_H

#include "config/keys.h"

/**
 * Reads the `nodes` and `edges` of an injection into its piece, which has a node for each host already. Its edges may
 * ask for the keys and switches of `elsewhere`.
 */
void uc_read_piece(UcContext *context, const UcRecipe *recipe, UcInjection *injection, const UcKeyReader *elsewhere);
/** Reads `topology.inject`, and gives each graph those entries that are for it. */
UcInjections uc_read_injections(UcContext *context, const UcRecipe *recipe, const UcJson *list,
                                UcAuthoredGraphs graphs);

/** Reads a node's `chance` and `count`. */
void uc_read_variation(UcContext *context, UcNode *node);
/** Checks that the nodes which vary have the edges for it, and notes which way each chain runs. */
void uc_settle_variation(UcContext *context, UcAuthoredGraph *graph, const UcAdjacency *adjacency, const int *depths);
/** Checks that no variant is past a limit or has two rooms with one id. */
void uc_check_variants(UcContext *context, const UcAuthoredGraph *graph);

#endif
