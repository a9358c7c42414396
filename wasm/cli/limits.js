// The core's own limits, kept here too so that a huge file is never read whole. A test holds them to the core's.
export const CONFIG_MEBIBYTES = 16;
export const DUNGEON_MEBIBYTES = 288;
