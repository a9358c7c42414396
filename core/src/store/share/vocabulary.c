#include "store/share/text_codec.h"

// Scraps of configs as a share link holds them: compact, with sorted keys. The commonest come last, where copies are
// cheapest.
const char uc_link_vocabulary[] =
    "{\"$schema\":\"./node_modules/undercroft/core/schemas/config.schema.json\",\"configs\":{\"cyclic\":{\"blocks\":{"
    "\"corridorLength\":2,\"corridorWidth\":1,\"roomSize\":[3,7]},\"cycles\":{\"lockAndKey\":3,\"oneWayReturn\":2,"
    "\"simple\":1,\"twoKeys\":2},\"grid\":[6,6],\"hiddenShortcutChance\":0.5,\"kinds\":{\"major\":{\"key\":\"great "
    "key\",\"lock\":\"great door\"},\"minor\":\"small key\"},\"maxAttempts\":32,\"minGoalDistance\":4,"
    "\"minorCycles\":{\"count\":[1,3],\"length\":[1,3],\"lockChance\":0.4,\"oneWayChance\":0.2},\"rooms\":\"blocks\","
    "\"slots\":{\"branch\":\"Room.Vault\",\"deadEnd\":\"Room.Treasure\",\"goal\":\"keyRoom\":\"Room.Key\","
    "\"lockedArea\":\"targetRooms\":20},\"encounters\":{\"boss\":\"default\":\"density\":{\"chance\":0.05,"
    "\"encounter\":\"gated\":[\"loot\":\"modifiers\":{\"pool\":[\"fill\":{\"border\":1,\"edge\":[{\"style\":\"cliff\","
    "\"edgeKeys\":\"edgeStyle\":\"treeline\",\"enclosedGaps\":false,\"filler\":[{\"spawns\":\"tile\":\"grass\"water"
    "\"levels\":[0],\"radius\":2},\"generator\":\"growth\",\"growth\":{\"branching\":0.5,\"doorChance\":0.6,"
    "\"joins\":[{\"never\":\"only\":\"loopChance\":0.3,\"rooms\":30},\"locks\":{\"count\":[1,2]},\"passes\":[{"
    "\"depth\":\"in\":\"field\",\"place\":\"corner\",\"table\":[{\"blocks\":true,\"kind\":\"container\"spawner\"prop"
    "\"type\":\"scatter\"},{\"tables\":{\"type\":\"markers\"},{\"from\":\"floor\",\"noise\":4,\"type\":\"replace\"}],"
    "\"sections\":{\"closedExits\":[0,1],\"connectorDepth\":[1,2],\"decorateChance\":0.25,\"gates\":{\"closed\":["
    "\"decorated\":[\"open\":[\"maxDepth\":8,\"maxRewinds\":2,\"minRooms\":10,\"roomDepth\":[1,3]},\"tag\":\"Domain."
    "\"tiles\":{\"scale\":3},\"landmark\":{\"config\":\"keyItem\":\"landmarkMinCells\":\"remnant\":{\"chance\":0.1,"
    "\"maxCells\":\"minCells\":\"offset\":[\"Room.Landmark\":[\"Room.RemnantRealm\":[\"Room.Junction\":["
    "\"Room.Connector\":[\"Room.Any\":[\"Room.Boss\":[\"difficulty\":1,\"tags\":[\"data\":{\"critical\":\"level\":"
    " the crypt dungeon tower cave keep temple chest altar torch pillar stairs entrance gate guard shrine library "
    "secret treasure vault tomb cell chamber gallery corridor cross round square large small long gold silver iron "
    "\"distinctNeighbours\":true,\"spacing\":1,\"format\":1,\"generator\":\"topology\",\"layout\":{\"bounds\":[40,40,1]"
    ","
    "\"corridors\":{\"bends\":1,\"max\":3,\"min\":0}},\"name\":\"\",\"pools\":{\"Room.Combat\":[\"hall\",{\"max\":1,"
    "\"min\":1,\"template\":\"room\",\"weight\":2}],\"Room.Exit\":[\"exit\"],\"Room.Start\":[\"start\"]},"
    "\"templates\":{\"boss\":{\"doors\":[{\"at\":[0,1,0],\"side\":\"up\"down\"},{\"at\":[2,0],\"side\":\"north\"},{"
    "\"at\":[4,2],\"side\":\"east\"},{\"at\":[2,4],\"side\":\"south\"},{\"at\":[0,2],\"side\":\"west\"}],\"legend\":{"
    "\"mirror\":true,\"rotate\":false,\"shape\":[\"..###..\",\".#####.\",\"#######\",\"###....\"]},\"hall\":{"
    "\"doors\":{\"margin\":1,\"width\":1},\"size\":[5,5]}},\"topology\":{\"hq\":[\"standard\":[{\"edges\":[[\"start\","
    "\"a\"],[\"b\",\"c\"],{\"from\":\"\",\"keys\":[\"key\"],\"kind\":\"locked\",\"to\":\"hidden\"oneWay\"}],"
    "\"name\":\"loop\",\"nodes\":[{\"id\":\"start\",\"role\":\"start\",\"slot\":\"Room.Start\"},{\"id\":\"a\","
    "\"slot\":\"Room.Combat\"},{\"id\":\"exit\",\"role\":\"terminal\",\"slot\":\"Room.Exit\"}]}]}}"
    "{\"hq\":true,\"remnantChance\":1,\"reroll\":1,\"budget\":1,\"pins\":[{\"node\":\"\",\"template\":\"\","
    "\"rotation\":0,\"mirrored\":false,\"origin\":[0,0,0]}],\"topology\":\"\",\"seed\":\"1234567890\"}{\"seed\":\"";

// The commonest come first, where their numbers are shortest.
const char *const uc_link_names[] = {
    "cycle",       "branch",        "deadEnd",  "keyRoom",      "lockedArea", "start",     "goal",
    "Room.Combat", "Room.Treasure", "Room.Key", "Room.Vault",   "Room.Start", "Room.Exit", "Room.Boss",
    "simple",      "lockAndKey",    "twoKeys",  "oneWayReturn", NULL};
