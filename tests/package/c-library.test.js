// The C library as an outside program meets it: installed, and found with find_package.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { load } from 'undercroft';
import { root } from '../../scripts/lib/shell.js';
import { pages } from '../support/docs.js';
import { execute, output, scratchFolder } from '../support/scratch.js';

const prefix = scratchFolder();
output(['cmake', '--install', join(root, 'build/release'), '--prefix', prefix]);

const blocks = pages.flatMap((page) => page.blocks);
const cmakeLists = pages
  .find(({ path }) => path === 'docs/c-api.md')
  .blocks.find(({ language }) => language === 'cmake').code;

/** Builds main.c with the manual's CMakeLists.txt, runs it and gives its output. */
function buildAndRun(source) {
  const cwd = scratchFolder({ 'CMakeLists.txt': cmakeLists, 'main.c': source });
  output(['cmake', '-B', 'build', `-DCMAKE_PREFIX_PATH=${prefix}`, '-DCMAKE_C_FLAGS=-Wall -Wextra -Werror'], { cwd });
  output(['cmake', '--build', 'build'], { cwd });
  return output([join(cwd, 'build/game')], { cwd });
}

test('an outside program generates the same dungeon as the npm package', async () => {
  const printed = buildAndRun(`
    #include <stdio.h>
    #include <string.h>
    #include <undercroft.h>
    int main(void) {
      UcRecipe *recipe = uc_compile(uc_preset("keep"), strlen(uc_preset("keep")), NULL, NULL);
      UcOptions options = uc_default_options();
      options.seed = "地下聖堂";
      return fputs(uc_buffer_data(uc_dungeon_to_json(uc_generate(recipe, &options, NULL), NULL)), stdout) < 0;
    }`);
  const undercroft = await load();
  assert.equal(printed, JSON.stringify(undercroft.compile(undercroft.preset('keep')).generate({ seed: '地下聖堂' })));
});

test('before 1.0, find_package takes no other minor version', () => {
  const [major, minor] = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
    .version.split('.')
    .map(Number);
  const file = readdirSync(prefix, { recursive: true }).find((name) => name.endsWith('config-version.cmake'));
  const standsFor = (wanted) => {
    const cwd = scratchFolder({
      'ask.cmake': `set(PACKAGE_FIND_VERSION ${major}.${wanted})
        set(PACKAGE_FIND_VERSION_MAJOR ${major})
        set(PACKAGE_FIND_VERSION_MINOR ${wanted})
        include("${join(prefix, file)}")
        message("\${PACKAGE_VERSION_COMPATIBLE}")`,
    });
    return execute(['cmake', '-P', 'ask.cmake'], { cwd }).stderr.trim();
  };
  assert.deepEqual([minor - 1, minor, minor + 1].map(standsFor), [major ? 'TRUE' : 'FALSE', 'TRUE', 'FALSE']);
});

test('each installed header compiles alone', () => {
  const include = join(prefix, 'include');
  const headers = readdirSync(include, { recursive: true }).filter((name) => name.endsWith('.h'));
  assert.ok(headers.includes('undercroft/export.h'));
  for (const header of headers) {
    output(['cc', '-std=c11', '-Wpedantic', '-Werror', '-fsyntax-only', `-I${include}`, '-xc', '-'], {
      input: `#include <${header}>\n`,
    });
  }
});

test('the library defines no name without its prefix, and no data that can change', () => {
  const library = readdirSync(prefix, { recursive: true }).find((name) => name.endsWith('libundercroft.a'));
  const symbols = (...flags) =>
    output(['nm', '--defined-only', '--format=sysv', ...flags, join(prefix, library)])
      .split('\n')
      .filter((line) => line.includes('|'));
  assert.deepEqual(
    symbols('--extern-only').filter((line) => !line.startsWith('uc_')),
    [],
  );
  assert.deepEqual(
    symbols().filter((line) => /\|\.(bss|data(?!\.rel\.ro))[^|]*$/.test(line)),
    [],
  );
});

for (const { code, place } of blocks.filter(({ language, code }) => language === 'c' && code.includes('int main('))) {
  test(`the example at ${place} builds and runs`, () => assert.notEqual(buildAndRun(code), ''));
}
