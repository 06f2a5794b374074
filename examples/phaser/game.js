// Walks through a Levelsmith dungeon with the arrow keys: find the keys, open the doors and reach the chalice.

import * as Phaser from "phaser";

/** @typedef {Phaser.Types.Tilemaps.TiledObject} TiledObject */
/** @typedef {{object: TiledObject, sprite: Phaser.GameObjects.Image}} Thing */

const STEPS = { LEFT: [-1, 0], RIGHT: [1, 0], UP: [0, -1], DOWN: [0, 1] };

/**
 * @param {TiledObject} object
 * @param {string} name
 */
function property(object, name) {
  /** @type {{name: string, value: string | number | boolean}[]} */
  const properties = object.properties ?? [];
  return properties.find((found) => found.name === name)?.value;
}

/**
 * The pixels that an object covers. Tiled places one that has a tile by its bottom left corner.
 * @param {TiledObject} object
 */
function bounds({ x = 0, y = 0, width = 0, height = 0, gid }) {
  return new Phaser.Geom.Rectangle(x, gid ? y - height : y, width, height);
}

export class Dungeon {
  /** The colours of keys, and the names of items. @type {Set<string>} */
  held = new Set();
  hasWon = false;

  /** @param {Phaser.Scene} scene */
  constructor(scene) {
    this.scene = scene;
    this.map = scene.make.tilemap({ key: "level" });
    for (const { name, tileWidth, tileHeight, tileMargin, tileSpacing } of this.map.tilesets) {
      this.map.addTilesetImage(name, name, tileWidth, tileHeight, tileMargin, tileSpacing);
    }
    for (const { name, x, y } of this.map.layers) {
      this.map.createLayer(name, this.map.tilesets, x, y);
    }
    this.shutDoors = this.objects("doors").filter((door) => property(door, "type") !== "open");
    this.things = [...this.objects("stairs"), ...this.objects("things")].map((object) => this.show(object));
    const start = this.things.find(({ object }) => object.type === "start");
    if (!start) {
      throw new Error("The dungeon has no start.");
    }
    this.hero = start.sprite.setDepth(1);
    this.followHero();
  }

  /** @param {string} layer */
  objects(layer) {
    return this.map.getObjectLayer(layer)?.objects ?? [];
  }

  /**
   * @param {TiledObject} object
   * @returns {Thing}
   */
  show(object) {
    const { gid = 0, flippedHorizontal = false, flippedVertical = false } = object;
    const tileset = this.map.tilesets.find((found) => found.containsTileIndex(gid));
    if (!tileset) {
      throw new Error(`Object ${object.id} has no tile.`);
    }
    const { centerX, centerY } = bounds(object);
    const sprite = this.scene.add.image(centerX, centerY, tileset.name, gid - tileset.firstgid);
    return { object, sprite: sprite.setFlip(flippedHorizontal, flippedVertical) };
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  step(dx, dy) {
    const x = this.hero.x + dx * this.map.tileWidth;
    const y = this.hero.y + dy * this.map.tileHeight;
    const door = this.shutDoors.find((found) => bounds(found).contains(x, y));
    if ((door && !this.tryToOpen(door)) || this.isSolid(x, y)) {
      return;
    }
    this.hero.setPosition(x, y);
    for (const thing of this.things.filter(({ object }) => bounds(object).contains(x, y))) {
      this.touch(thing);
    }
    this.followHero();
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  isSolid(x, y) {
    const column = Math.floor(x / this.map.tileWidth);
    const row = Math.floor(y / this.map.tileHeight);
    return ["terrain", "walls"].some((layer) => this.map.getTileAt(column, row, false, layer)?.properties.solid);
  }

  /** @param {TiledObject} door */
  tryToOpen(door) {
    const needed = property(door, "type") === "cracked" ? ["bombs"] : String(property(door, "keys")).split(", ");
    if (!needed.every((name) => this.held.has(name))) {
      return false;
    }
    this.shutDoors = this.shutDoors.filter((other) => other !== door);
    const { left, top, right, bottom } = bounds(door);
    const side = this.map.tileWidth;
    for (const layer of ["doorways", "walls"]) {
      this.map.removeTileAt(left / side, top / side, true, true, layer);
      this.map.removeTileAt(right / side - 1, bottom / side - 1, true, true, layer);
    }
    return true;
  }

  /** @param {Thing} thing */
  touch(thing) {
    const { object, sprite } = thing;
    if (object.type === "key" || object.type === "item") {
      this.held.add(String(property(object, object.type === "key" ? "color" : "name")));
      this.things = this.things.filter((other) => other !== thing);
      sprite.destroy();
    } else if (object.type === "stairs") {
      const otherEnd = this.things.find((other) => other.object.id === property(object, "to"));
      this.hero.copyPosition(otherEnd?.sprite ?? sprite);
    } else if (object.type === "chalice") {
      this.hasWon = true;
    }
    document.title = this.hasWon ? "You found the chalice!" : `Held: ${[...this.held].join(", ")}`;
  }

  /** Fills the view with the room that the hero is in. */
  followHero() {
    const rooms = this.objects("rooms").map(bounds);
    const room = rooms.find((found) => found.contains(this.hero.x, this.hero.y));
    if (room) {
      const camera = this.scene.cameras.main;
      camera.setZoom(Math.min(camera.width / room.width, camera.height / room.height));
      camera.centerOn(room.centerX, room.centerY);
    }
  }
}

export class DungeonScene extends Phaser.Scene {
  /** @type {Dungeon | undefined} */
  dungeon;

  /** @param {URL} mapUrl */
  constructor(mapUrl) {
    super("dungeon");
    this.mapUrl = mapUrl;
  }

  preload() {
    this.load.tilemapTiledJSON("level", this.mapUrl.href);
    // The map names its own images, which are a skin's sheets if it has one.
    this.load.once("filecomplete-tilemapJSON-level", () => {
      for (const tileset of this.cache.tilemap.get("level").data.tilesets) {
        const { name, image, tilewidth: frameWidth, tileheight: frameHeight, margin, spacing } = tileset;
        this.load.spritesheet(name, new URL(image, this.mapUrl).href, { frameWidth, frameHeight, margin, spacing });
      }
    });
  }

  create() {
    const dungeon = new Dungeon(this);
    for (const [key, [dx, dy]] of Object.entries(STEPS)) {
      this.input.keyboard?.on(`keydown-${key}`, () => dungeon.step(dx, dy));
    }
    this.dungeon = dungeon;
  }
}

/**
 * @param {string} mapUrl a Tiled map in JSON
 * @param {Phaser.Types.Core.GameConfig} settings
 */
export function startGame(mapUrl, settings = {}) {
  const scene = new DungeonScene(new URL(mapUrl, document.baseURI));
  return new Phaser.Game({ width: 720, height: 432, pixelArt: true, scene, ...settings });
}
