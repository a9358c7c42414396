// Compiles only if the package's types are complete: were one of them `any`, an expected error would be missing.
import { load, UndercroftError, type Config, type Dungeon } from 'undercroft';
import { load as loadElement, type UndercroftMap } from 'undercroft/element';
import { loadExporter } from 'undercroft/export';
import { load as loadLean } from 'undercroft/generate';
import wasm from 'undercroft/generator.wasm';
import { createView } from 'undercroft/view';
import { createWorker } from 'undercroft/worker';

const undercroft = await load({ wasm });
const config: Config = undercroft.preset('crypt');
const dungeon: Dungeon = undercroft.compile(config).generate({ seed: 42, hq: true });
export const depth: number = dungeon.rooms[0].depth;
export const entered: boolean = undercroft.play(dungeon).enter(0).ok;
export const link: string = undercroft.toLink(dungeon, config);
export const tiles: Uint16Array = undercroft.tiles(dungeon).data;
export const lineOf = (error: UndercroftError): number | undefined => error.faults[0].line;
await loadElement({ wasm: new URL('https://example.com/generator.wasm'), viewWasm: new Uint8Array() });
export const hide = (map: UndercroftMap): boolean => (map.player = true);

// @ts-expect-error That is neither an address nor bytes.
await load({ wasm: 7 });
// @ts-expect-error There is no such field.
dungeon.rooms[0].colour;
// @ts-expect-error There is no such generator.
config.generator = 'maze';
// @ts-expect-error There is no such method.
undercroft.play(dungeon).teleport(3);
// @ts-expect-error There is no such format.
(await loadExporter()).files(dungeon, 'gif');
// @ts-expect-error There is no such mode.
(await createView(document.createElement('canvas'))).set({ mode: 'globe' });
// @ts-expect-error There is no such field.
(await createWorker().generate(config)).colour;
// @ts-expect-error The lean generator only compiles.
(await loadLean()).play(dungeon);
