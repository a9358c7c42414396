// The plain data that runs, campaigns and sessions take and give.

/** @import { AreaOptions, Config, Dungeon } from './types.js' */

/**
 * @typedef {'locked' | 'available' | 'current' | 'cleared'} RoomState
 * @typedef {'beginning' | 'generating' | 'active' | 'inactive'} SessionState
 *
 * @typedef {'noRun' | 'unknownRoom' | 'alreadyThere' | 'gated' | 'noWay' | 'wrongWay' | 'needsKey' | 'sealed'
 *   | 'stillLocked' | 'notThere' | 'nothingFound' | 'noLandmark' | 'noPortal' | 'needsItem' | 'unknownPlayer'
 *   | 'alreadyJoined' | 'partyFull' | 'unknownNode' | 'nodeLocked' | 'notOwner' | 'wrongState' | 'failed'
 *   | 'needsSwitch' | 'needsUnlock' | 'noSwitch'} RefusalCode
 * @typedef {({ ok: true, reason: null, code?: undefined } | { ok: false, reason: string, code: RefusalCode })
 *   & Partial<DoorNeeds>} MoveResult
 */

/**
 * What the refusals `needsKey`, `needsSwitch` and `needsUnlock` tell of their door.
 * @typedef {object} DoorNeeds
 * @property {number} link
 * @property {Record<string, number>} cost The keys that unlocking it uses up.
 * @property {{ keys: Record<string, number>, switches: Record<string, boolean> }} lacking How many more of each key it
 *   needs, and how each switch that is wrong must be set.
 */

/**
 * What a dungeon does to the players in it.
 * @typedef {object} Area
 * @property {number} level
 * @property {string | null} encounter
 * @property {{ name: string, data?: unknown }[]} modifiers
 */

/**
 * @typedef {object} SessionSettings
 * @property {string | Config} config A preset's name or a config.
 * @property {string | number} seed
 * @property {boolean} hq
 * @property {AreaOptions | null} [area] As for `generate`.
 * @property {string[] | null} [holding] The keys in hand at the start of each level, in place of the config's.
 * @property {number} maxPlayers
 * @property {boolean} linger Stay in a beaten dungeon until `run.leave()`.
 */

/**
 * What a domain sets for its nodes, and a node may override.
 * @typedef {object} MapDomain
 * @property {string} [name]
 * @property {string} [config] One of the map's `configs`, or a preset.
 * @property {number} [remnantChance]
 * @property {string} [encounter]
 * @property {AreaOptions['modifiers']} [modifiers]
 * @property {string[]} [holding] The keys in hand at the start, in place of the config's.
 * @property {unknown} [data]
 *
 * @typedef {'dungeon' | 'hq' | 'hub'} NodeKind
 * @typedef {MapDomain & { id: string, kind?: NodeKind, domain?: string, depth?: number, at?: [number, number] }} MapNode
 *
 * @typedef {object} WorldMap
 * @property {number} [format]
 * @property {string} [name]
 * @property {string} [start] The first node by default.
 * @property {Record<string, Config>} [configs]
 * @property {Record<string, MapDomain>} [domains]
 * @property {MapNode[]} nodes
 * @property {[string, string][]} [edges]
 * @property {unknown} [data]
 */

/**
 * @typedef {object} NodeStatus
 * @property {string} id
 * @property {NodeKind} kind
 * @property {string | null} domain
 * @property {number} depth
 * @property {Exclude<RoomState, 'current'>} state
 * @property {number} clears
 * @property {string | null} seed Of the next descent; null for a hub.
 */

/**
 * Each event's own fields, by its type.
 * @typedef {object} EventFields
 * @property {{ dungeon: Dungeon, area: Area, nested: boolean }} generated
 * @property {{ dungeon: Dungeon, area: Area, nested: boolean }} dungeonGrown
 * @property {{}} ready
 * @property {{ room: number, state: RoomState }} roomStateChanged
 * @property {{ room: number, previous: number | null }} currentRoomChanged
 * @property {{ key: number, name: string }} keyFound
 * @property {{ link: number }} doorFound
 * @property {{ key: number, name: string }} keySpent
 * @property {{ link: number }} doorOpened
 * @property {{ room: number, switch: string, on: boolean }} switchFlipped
 * @property {{}} dungeonCleared
 * @property {{ room: number }} landmarkEntered
 * @property {{ room: number, offset: [number, number, number] }} remnantEntered
 * @property {{ player: string, area: Area }} areaApplied
 * @property {{ player: string, area: Area }} areaRemoved
 * @property {{}} runEnded
 * @property {{}} dungeonDropped
 * @property {{ player: string }} playerJoined
 * @property {{ player: string }} playerLeft
 * @property {{ player: string, item: string, count: number }} itemChanged
 * @property {{ node: string }} nodeEntered
 * @property {{ node: string }} nodeUnlocked
 * @property {{ node: string, clears: number }} nodeCleared
 * @property {{ domain: string }} domainLiberated
 * @property {{ player: string }} ownerChanged
 * @property {{ settings: SessionSettings }} settingsChanged
 * @property {{ state: SessionState, error: import('./errors.js').ErrorData | null }} sessionStateChanged
 * @property {{ level: number }} levelAdvanced
 */

/**
 * @template {keyof EventFields} [Type=keyof EventFields]
 * @typedef {{ [T in Type]: { type: T, sequence: number } & EventFields[T] }[Type]} GameEvent
 */

export {};
