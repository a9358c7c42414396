// A new level each time that you take the stairs. Add ?seed=1 to the address to get the same ones again.
import Phaser from 'phaser';
import { load } from 'undercroft/generate';
import { loadPainter } from 'undercroft/paint';
import config from './dungeon.json?raw';
import tilesUrl from './tiles.png';

const TILE = 16;
const SPEED = 110;

const recipe = (await load()).compile(config);
const painter = await loadPainter();

class Level extends Phaser.Scene {
  preload() {
    this.load.spritesheet('tiles', tilesUrl, { frameWidth: TILE });
  }

  /** @param {{ seed?: string, floor?: number }} run */
  create({ seed = new URLSearchParams(location.search).get('seed') ?? undefined, floor = 1 }) {
    const dungeon = recipe.generate({ seed });
    const { map: data } = painter.paint(dungeon);
    this.cache.tilemap.add('level', { format: Phaser.Tilemaps.Formats.TILED_JSON, data });
    const map = (this.map = this.make.tilemap({ key: 'level' }));
    const tileset = map.addTilesetImage('undercroft', 'tiles');
    const layers = map.layers.map(({ name }) =>
      map.createLayer(name, tileset).setCollisionByProperty({ collides: true }),
    );
    for (const thing of map.createFromObjects('things', {})) thing.setDepth(1);

    /** A tile's id in the tileset, by its class. @param {string} type */
    const frame = (type) => data.tilesets[0].tiles.find((tile) => tile.type === type).id;
    const put = ({ x, y }, type) => this.physics.add.image(x, y, 'tiles', frame(type)).setDepth(2);
    const [start, goal] = ['start', 'goal'].map((name) => map.findObject('ends', (end) => end.name === name));
    const stairs = put(goal, 'stairs');
    const hero = (this.hero = put(start, 'hero').setBodySize(8, 8));
    this.physics.add.collider(hero, layers);
    this.physics.add.overlap(hero, stairs, () => this.scene.restart({ seed: `${dungeon.seed}>`, floor: floor + 1 }));

    const held = new Set();
    const tell = () => (document.querySelector('#status').textContent = `Floor ${floor}. Keys: ${held.size}.`);
    for (const object of map.getObjectLayer('keys').objects) {
      this.physics.add.overlap(hero, put(object, 'key'), (_, key) => {
        held.add(propertyOf(object, 'key'));
        key.destroy();
        tell();
      });
    }
    for (const door of map.filterObjects('doors', (object) => propertyOf(object, 'kind') === 'locked')) {
      const near = new Phaser.Geom.Rectangle(
        door.x - TILE,
        door.y - TILE,
        door.width + 2 * TILE,
        door.height + 2 * TILE,
      );
      const zone = this.physics.add.existing(this.add.zone(near.centerX, near.centerY, near.width, near.height));
      this.physics.add.overlap(hero, zone, () => {
        if (!dungeon.links[propertyOf(door, 'link')].keys.every((key) => held.has(key))) return;
        for (const tile of map.getTilesWithinShape(near, { isColliding: true }, undefined, 'doorways')) {
          tile.index = tileset.firstgid + frame('doorway');
          tile.setCollision(false);
        }
      });
    }

    this.cameras.main.setZoom(3).startFollow(hero, true);
    this.arrows = this.input.keyboard.createCursorKeys();
    tell();
  }

  update() {
    const { left, right, up, down } = this.arrows;
    this.hero.body.velocity.set(right.isDown - left.isDown, down.isDown - up.isDown).setLength(SPEED);
  }
}

/** @param {{ properties: { name: string, value: any }[] }} object @param {string} name */
const propertyOf = (object, name) => object.properties.find((each) => each.name === name)?.value;

window.game = new Phaser.Game({
  pixelArt: true,
  backgroundColor: '#171420',
  scale: { mode: Phaser.Scale.RESIZE },
  physics: { default: 'arcade' },
  scene: Level,
});
