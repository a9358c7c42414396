import { readdirSync } from 'node:fs';

/** Versions of presets that no release has shipped, such as `crypt@3`. They may still change. A release empties this. */
const UNRELEASED = [];

/** Each released version's name, by the name of its stored files, which for a first version has no number. */
export function releasedPresets() {
  const files = readdirSync(new URL('../../wasm/dist/presets/', import.meta.url));
  const versions = files.flatMap((file) => /^.*@\d+(?=\.json$)/.exec(file) ?? []);
  return new Map(versions.filter((name) => !UNRELEASED.includes(name)).map((name) => [name.replace(/@1$/, ''), name]));
}
