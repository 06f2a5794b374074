"""Prints the keys to press in an example game, each with the tile of the map that the hero must then be on.

It reads the level file, so the games and the export are checked against a second reading. The route walks
into a wall and a locked door, takes a staircase, bombs a cracked wall, and ends on the chalice.
"""

import json
import sys
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

Place = tuple[int, int]


class Hero(NamedTuple):
    place: Place
    held: frozenset[str]


class Dungeon:
    def __init__(self, level: dict[str, Any]) -> None:
        self.width, self.height = level["room_size"]
        self.floor: set[Place] = set()
        self.pickups: dict[Place, str] = {}
        self.roles: dict[str, Place] = {}
        self.doors: dict[Place, frozenset[str]] = {}
        self.stairs: dict[Place, Place] = {}
        for room in level["rooms"]:
            self.add_room(room)
        for door in level["doors"]:
            self.add_door(door)
        for staircase in level.get("stairs", []):
            ends = [self.place(staircase[end]["room"], staircase[end]["at"]) for end in ("from", "to")]
            self.stairs.update({ends[0]: ends[1], ends[1]: ends[0]})

    def place(self, cell: list[int], tile: list[int]) -> Place:
        return (cell[0] * (self.width + 2) + tile[0] + 1, cell[1] * (self.height + 2) + tile[1] + 1)

    def add_room(self, room: dict[str, Any]) -> None:
        for y, row in enumerate(room["tiles"]):
            self.floor.update(self.place(room["at"], [x, y]) for x, mark in enumerate(row) if mark in ".^")
        for thing in room.get("things", []):
            if thing["type"] == "key" or thing.get("name") == "bombs":
                self.pickups[self.place(room["at"], thing["at"])] = thing.get("color", "bombs")
        if "role" in room:
            self.roles[room["role"]] = self.place(room["at"], room.get("spot", [self.width // 2, self.height // 2]))

    def add_door(self, door: dict[str, Any]) -> None:
        first, second = door["between"]
        if first[1] == second[1]:
            tiles = [[self.width + step, self.height // 2] for step in (0, 1)]
        else:
            tiles = [[self.width // 2, self.height + step] for step in (0, 1)]
        for tile in tiles:
            needed = ["bombs"] if door["type"] == "cracked" else door.get("keys", [])
            self.doors[self.place(first, tile)] = frozenset(needed)

    def step(self, hero: Hero, place: Place) -> Hero:
        is_open = place in self.floor or (place in self.doors and self.doors[place] <= hero.held)
        if not is_open:
            return hero
        held = hero.held | {self.pickups[place]} if place in self.pickups else hero.held
        return Hero(self.stairs.get(place, place), held)

    def walk(self, start: Hero, is_goal: Callable[[Hero, Place], bool]) -> list[tuple[str, Hero]]:
        """The fewest presses of which the last is made by a hero, and towards a place, that `is_goal` accepts."""
        routes: dict[Hero, list[tuple[str, Hero]]] = {start: []}
        waiting = deque([start])
        while waiting:
            hero = waiting.popleft()
            for key, (dx, dy) in STEPS.items():
                ahead = (hero.place[0] + dx, hero.place[1] + dy)
                after = self.step(hero, ahead)
                if is_goal(hero, ahead):
                    return [*routes[hero], (key, after)]
                if after not in routes:
                    routes[after] = [*routes[hero], (key, after)]
                    waiting.append(after)
        raise SystemExit("the dungeon has no such route")


def main() -> None:
    dungeon = Dungeon(json.loads(Path(sys.argv[1]).read_text(encoding="utf-8")))
    goals: list[Callable[[Hero, Place], bool]] = [
        lambda _, ahead: ahead not in dungeon.floor and ahead not in dungeon.doors,
        lambda hero, ahead: bool(dungeon.doors.get(ahead, frozenset()) - hero.held - {"bombs"}),
        lambda _, ahead: ahead in dungeon.stairs,
        lambda hero, ahead: dungeon.doors.get(ahead) == frozenset(["bombs"]) and "bombs" in hero.held,
        lambda _, ahead: ahead == dungeon.roles["chalice"],
    ]
    hero = Hero(dungeon.roles["start"], frozenset())
    presses = []
    for goal in goals:
        presses += dungeon.walk(hero, goal)
        hero = presses[-1][1]
    print(json.dumps([{"key": key, "place": after.place} for key, after in presses]))


if __name__ == "__main__":
    main()
