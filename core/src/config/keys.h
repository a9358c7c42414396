// Keys, and what an edge asks of a player: keys, keys for the way back, and switches.
#ifndef UC_CONFIG_KEYS_H
#define UC_CONFIG_KEYS_H

#include "config/read.h"

/** Reads the config's `keyKinds` and `holding`. */
void uc_read_key_kinds(UcContext *context, UcRecipe *recipe);
/** A list of keys' names, in the `keep` arena. Its items are not NULL if the list is there, even if it is empty. */
UcStrings uc_read_key_names(UcContext *context, const UcJson *list);

/** The keys and switches of one graph, as it is read: first all its nodes, and then its edges. */
typedef struct UcKeyReader {
  UcContext *context;
  const UcRecipe *recipe;
  UcKeys *keys;
  UcNames names, switches;
  UcInts firsts, counts;               // by name: its first key, and how many there are
  const struct UcKeyReader *elsewhere; // for an injection: the names and switches of what it may be injected into
} UcKeyReader;

UcKeyReader uc_key_reader(UcContext *context, const UcRecipe *recipe, UcKeys *keys);
/** Reads a node's `keys`, `switch` and `optional`. */
void uc_read_node_rules(UcKeyReader *reader, UcNode *node, int room);
/** Reads an edge's `kind`, `keys`, `backKeys` and `when`. */
void uc_read_edge_rules(UcKeyReader *reader, const UcJson *source, UcLink *edge);
/** An object of switches' names and settings, with copies of the names. */
UcSwitchSettings uc_read_switch_settings(UcContext *context, const UcJson *when);

#endif
