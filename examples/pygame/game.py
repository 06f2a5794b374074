"""Walks through a Levelsmith dungeon with the arrow keys: find the keys, open the doors and reach the chalice.

gen-cli export dungeon.json -o dungeon.tmx --property-prefix ls_
python game.py dungeon.tmx
"""

import sys

import pygame
from pytmx import TiledObject, TiledTileLayer  # type: ignore[import-untyped]
from pytmx.util_pygame import load_pygame  # type: ignore[import-untyped]

# pytmx refuses properties such as `name` and `type`, so the export gives each this prefix.
PREFIX = "ls_"
WINDOW = (720, 432)
STEPS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}

Place = tuple[int, int]


class Game:
    def __init__(self, path: str) -> None:
        self.map = load_pygame(path)
        self.side: int = self.map.tilewidth
        self.things: list[TiledObject] = [*self.layer("stairs"), *self.layer("things")]
        self.shut_doors = [door for door in self.layer("doors") if door.properties[PREFIX + "type"] != "open"]
        self.hero = next(thing for thing in self.things if thing.type == "start")
        self.things.remove(self.hero)
        self.place = self.places_under(self.hero)[0]
        # The colours of keys, and the names of items.
        self.held: set[str] = set()
        self.has_won = False

    def layer(self, name: str) -> TiledTileLayer:
        return self.map.get_layer_by_name(name)

    def places_under(self, thing: TiledObject) -> list[Place]:
        columns = range(int(thing.x // self.side), int((thing.x + thing.width) // self.side))
        rows = range(int(thing.y // self.side), int((thing.y + thing.height) // self.side))
        return [(x, y) for y in rows for x in columns]

    def is_solid(self, place: Place) -> bool:
        x, y = place
        for name in ("terrain", "walls"):
            properties = self.map.get_tile_properties_by_gid(self.layer(name).data[y][x])
            if properties and properties.get(PREFIX + "solid"):
                return True
        return False

    def try_to_open(self, door: TiledObject) -> bool:
        is_cracked = door.properties[PREFIX + "type"] == "cracked"
        needed = ["bombs"] if is_cracked else door.properties[PREFIX + "keys"].split(", ")
        if not self.held.issuperset(needed):
            return False
        self.shut_doors.remove(door)
        for x, y in self.places_under(door):
            self.layer("doorways").data[y][x] = 0
            self.layer("walls").data[y][x] = 0
        return True

    def step(self, dx: int, dy: int) -> None:
        ahead = (self.place[0] + dx, self.place[1] + dy)
        door = next((door for door in self.shut_doors if ahead in self.places_under(door)), None)
        if (door is not None and not self.try_to_open(door)) or self.is_solid(ahead):
            return
        self.place = ahead
        for thing in [thing for thing in self.things if ahead in self.places_under(thing)]:
            self.touch(thing)

    def touch(self, thing: TiledObject) -> None:
        if thing.type in ("key", "item"):
            self.held.add(thing.properties[PREFIX + ("color" if thing.type == "key" else "name")])
            self.things.remove(thing)
        elif thing.type == "stairs":
            other_end = self.map.get_object_by_id(thing.properties[PREFIX + "to"])
            self.place = self.places_under(other_end)[0]
        elif thing.type == "chalice":
            self.has_won = True

    def draw(self, window: pygame.Surface) -> None:
        """Draws the room that the hero is in."""
        room = next(room for room in self.layer("rooms") if self.place in self.places_under(room))
        view = pygame.Surface((room.width, room.height))
        for layer in self.map.visible_layers:
            if not isinstance(layer, TiledTileLayer):
                continue
            for x, y in self.places_under(room):
                if gid := layer.data[y][x]:
                    corner = (x * self.side + layer.offsetx - room.x, y * self.side + layer.offsety - room.y)
                    view.blit(self.map.get_tile_image_by_gid(gid), corner)
        for thing in self.things:
            view.blit(thing.image, (thing.x - room.x, thing.y - room.y))
        view.blit(self.hero.image, (self.place[0] * self.side - room.x, self.place[1] * self.side - room.y))
        frame = view.get_rect().fit(window.get_rect())
        window.fill("black")
        window.blit(pygame.transform.scale(view, frame.size), frame)

    def run_frame(self, window: pygame.Surface) -> bool:
        """Answers the keys that were pressed, and draws. Says whether to go on."""
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            if event.type == pygame.KEYDOWN and event.key in STEPS:
                self.step(*STEPS[event.key])
        self.draw(window)
        pygame.display.set_caption(
            "You found the chalice!" if self.has_won else f"Held: {', '.join(sorted(self.held))}"
        )
        pygame.display.flip()
        return True


def main(path: str) -> None:
    pygame.display.init()
    window = pygame.display.set_mode(WINDOW)
    pygame.key.set_repeat(160, 90)
    game = Game(path)
    clock = pygame.time.Clock()
    while game.run_frame(window):
        clock.tick(60)


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "dungeon.tmx")
