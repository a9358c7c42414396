// Painted dungeons in the view, and their LDtk projects in Excalibur.
import { build } from 'esbuild';
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { load } from 'undercroft';
import { loadExporter } from 'undercroft/export';
import { loadPainter } from 'undercroft/paint';
import { startBlankPages } from '../support/blank-page.js';
import { root } from '../support/browser.js';
import { IMAGES, paintedConfig } from '../support/painted-kit.js';

const [undercroft, exporter, painter, pages] = await Promise.all([
  load(),
  loadExporter(),
  loadPainter(),
  startBlankPages(),
]);
after(() => pages.close());

const config = paintedConfig({ corridor: 'terrain', rooms: 8, locks: { count: 1 } });

test('the view draws a dungeon in its own tiles, but not in play', async () => {
  const dungeon = undercroft.compile(config).generate({ seed: 3 });
  const images = Object.entries(IMAGES).map(([path, { width, data }]) => [path, width, [...data]]);
  const { page, problems } = await pages.open();
  const bricksShown = await page.evaluate(
    async ([dungeon, images]) => {
      const [{ createView }, { loadPainter }] = await Promise.all([
        import('undercroft/view'),
        import('undercroft/paint'),
      ]);
      const bitmaps = {};
      for (const [path, width, data] of images)
        bitmaps[path] = await createImageBitmap(new ImageData(Uint8ClampedArray.from(data), width));
      const canvas = document.body.appendChild(
        Object.assign(document.createElement('canvas'), { width: 1000, height: 700 }),
      );
      const view = await createView(canvas);
      view.show(dungeon);
      const art = (await loadPainter()).art(bitmaps);
      const showsBricks = (settings) => {
        view.set(settings);
        view.draw();
        return new Uint32Array(canvas.getContext('2d').getImageData(0, 0, 1000, 700).data.buffer).includes(0xff695050);
      };
      return [{}, { art }, { play: {} }, { play: null, art: null }, { art, player: true }, { player: false }].map(
        showsBricks,
      );
    },
    [dungeon, images],
  );
  assert.deepEqual(bricksShown, [false, true, false, false, true, true]);
  assert.deepEqual(
    problems.filter((problem) => !/willReadFrequently/.test(problem)),
    [],
  );
});

test("Excalibur loads an LDtk project, whose tiles make the dungeon's picture", async () => {
  const tilesOnly = structuredClone(config);
  tilesOnly.art.layers[1].layers[0].opacity = 1;
  tilesOnly.art.layers[2].visible = false;
  tilesOnly.templates.hall.art.layers.doors = ['', '', '', '0,0,0,0,0,0,0,40'];
  const dungeon = undercroft.compile(tilesOnly).generate({ seed: 3 });
  const files = exporter.files(dungeon, 'ldtk', { images: IMAGES });
  const contents = "export { LdtkResource } from '@excaliburjs/plugin-ldtk';";
  const bundle = await build({
    stdin: { contents, resolveDir: root },
    bundle: true,
    globalName: 'plugin',
    write: false,
  });

  const { page, problems } = await pages.open();
  for (const { name, type, data } of files) {
    await page.route(`**/${name}`, (route) => route.fulfill({ contentType: type, body: Buffer.from(data) }));
  }
  await page.addScriptTag({ content: bundle.outputFiles[0].text });
  const loaded = await page.evaluate(async () => {
    const resource = new globalThis.plugin.LdtkResource('dungeon.ldtk');
    await resource.load();
    const { pxWid, pxHei } = resource.data.levels[0];
    const pen = new OffscreenCanvas(pxWid, pxHei).getContext('2d');
    for (const { ldtkLayer, tileset } of resource.getTileLayers().sort((a, b) => a.tilemap.z - b.tilemap.z)) {
      for (const { px, src, f } of ldtkLayer.gridTiles) {
        const { image, sourceView } = tileset.spritesheet.getSprite(src[0] / 8, src[1] / 8);
        pen.setTransform(f & 1 ? -1 : 1, 0, 0, f & 2 ? -1 : 1, px[0] + 4, px[1] + 4);
        pen.drawImage(image.image, sourceView.x, sourceView.y, 8, 8, -4, -4, 8, 8);
      }
    }
    const fieldOf = (identifier, field) =>
      resource
        .getLdtkEntitiesByIdentifier(identifier)
        .map(({ fieldInstances }) => fieldInstances.find(({ __identifier }) => __identifier === field).__value);
    return {
      pixels: [...pen.getImageData(0, 0, pxWid, pxHei).data],
      gold: fieldOf('chest', 'gold'),
      start: fieldOf('start', 'room'),
    };
  });
  const { data } = painter.picture(dungeon, IMAGES);
  assert.equal(loaded.pixels.length, data.length);
  assert.equal(
    data.findIndex((value, i) => value !== loaded.pixels[i]),
    -1,
  );
  assert.deepEqual(
    loaded.gold,
    dungeon.markers.map(() => 5),
  );
  assert.deepEqual(loaded.start, [dungeon.start]);
  assert.deepEqual(problems, []);
});
