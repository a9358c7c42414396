// Why a move was refused, in words.
#include "undercroft/play.h"

static const struct {
  const char *name, *reason;
} verdicts[] = {
    [UC_DONE] = {"done", "It is done."},
    [UC_FAILED] = {"failed", "It failed with an error."},
    [UC_NO_RUN] = {"noRun", "No dungeon is being played."},
    [UC_UNKNOWN_ROOM] = {"unknownRoom", "The dungeon has no room with that index."},
    [UC_ALREADY_THERE] = {"alreadyThere", "That is the current room."},
    [UC_GATED] = {"gated", "The gate stays shut until this room is cleared."},
    [UC_NO_WAY] = {"noWay", "There is no way there from here."},
    [UC_WRONG_WAY] = {"wrongWay", "That door is one-way, and opens from the other side."},
    [UC_NEEDS_KEY] = {"needsKey", "That door is locked, and a key to it is missing."},
    [UC_SEALED] = {"sealed", "That door is locked, and no key opens it."},
    [UC_STILL_LOCKED] = {"stillLocked", "That room is locked until a room that leads to it is cleared."},
    [UC_NOT_THERE] = {"notThere", "Only the current room can be cleared."},
    [UC_NOTHING_FOUND] = {"nothingFound", "There is no hidden door to find here."},
    [UC_NO_LANDMARK] = {"noLandmark", "There is no way down from here."},
    [UC_NO_PORTAL] = {"noPortal", "There is no portal here."},
    [UC_NEEDS_ITEM] = {"needsItem", "The player lacks the item."},
    [UC_UNKNOWN_PLAYER] = {"unknownPlayer", "That player is not in the party."},
    [UC_ALREADY_JOINED] = {"alreadyJoined", "That player is in the party already."},
    [UC_PARTY_FULL] = {"partyFull", "The party is full."},
    [UC_UNKNOWN_NODE] = {"unknownNode", "The world map has no node with that id."},
    [UC_NODE_LOCKED] = {"nodeLocked", "That node is locked until a neighbour is cleared."},
    [UC_NOT_OWNER] = {"notOwner", "Only the session's owner may do that."},
    [UC_WRONG_STATE] = {"wrongState", "The session's state does not allow that."},
    [UC_NEEDS_SWITCH] = {"needsSwitch", "That door is shut until a switch is flipped."},
    [UC_NEEDS_UNLOCK] = {"needsUnlock", "That door is locked, and unlocking it uses up a key."},
    [UC_NO_SWITCH] = {"noSwitch", "There is no switch here."},
};

const char *uc_verdict_name(UcVerdict verdict) {
  return verdicts[verdict].name;
}
const char *uc_verdict_reason(UcVerdict verdict) {
  return verdicts[verdict].reason;
}
