// npm run fuzz -- [TARGET...] [--seconds N]: runs libFuzzer on the config, link, dungeon, save and edits readers.
// It needs Clang and a built package. What it learns and finds stays in build/fuzz.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureSystem } from './lib/setup.js';
import { root, run, say } from './lib/shell.js';

const { values, positionals } = parseArgs({
  options: { seconds: { type: 'string', default: '600' } },
  allowPositionals: true,
});
const targets = positionals.length > 0 ? positionals : ['config', 'link', 'dungeon', 'save', 'edits'];
const folder = join(root, 'build/fuzz');

ensureSystem(['cmake', 'make'], ['clang', 'libclang-rt-dev', 'libcjson-dev']);
run(['cmake', '-S', 'tests/fuzz', '-B', folder, '-DCMAKE_C_COMPILER=clang'], { output: 'onFailure' });
run(['cmake', '--build', folder, '--target', ...targets], { output: 'onFailure' });
run([process.execPath, 'tests/fuzz/corpus.js', join(folder, 'corpus')]);
for (const target of targets) {
  say(`fuzzing the ${target} reader for ${values.seconds} s`);
  const flags = [`-max_total_time=${values.seconds}`, '-timeout=25', '-max_len=65536', `-artifact_prefix=${target}-`];
  run([join(folder, target), ...flags, join('corpus', target)], { cwd: folder });
}
