// The grid, and the kinds of things that a dungeon holds. undercroft/dungeon.h reads them from a dungeon.
//
// A later release may add values at the end of an enum, so give a switch a default.
#ifndef UNDERCROFT_TYPES_H
#define UNDERCROFT_TYPES_H

/** x goes east, y south and z up, by levels. */
typedef struct UcCell {
  int x, y, z;
} UcCell;

/** `w` by `h` cells on each of `levels` levels, from its lowest north-west cell. */
typedef struct UcBox {
  int x, y, z, w, h, levels;
} UcBox;

/** Walls go clockwise, so a quarter turn adds one. */
typedef enum UcSide { UC_NORTH, UC_EAST, UC_SOUTH, UC_WEST, UC_UP, UC_DOWN } UcSide;

typedef enum UcRole { UC_NORMAL, UC_START, UC_TERMINAL } UcRole;
typedef enum UcLinkKind { UC_OPEN, UC_LOCKED, UC_ONE_WAY, UC_HIDDEN, UC_SHORTCUT } UcLinkKind;
/** What closes a door that no link uses. */
typedef enum UcClosure { UC_WALL, UC_CLOSED_GATE, UC_DECORATED_GATE } UcClosure;
typedef enum UcEntityKind { UC_PROP, UC_CONTAINER, UC_SPAWNER } UcEntityKind;
/** Filler can be walked on. An edge bounds it. */
typedef enum UcFillKind { UC_FILLER, UC_EDGE } UcFillKind;
typedef enum UcEdgeStyle { UC_TREELINE, UC_CLIFF, UC_WATER } UcEdgeStyle;

#endif
