"""Loads Tiled exports with pytiled_parser and pytmx, and compares each with its level: load_maps.py MAP...

The level of `NAME.tmx` or `NAME.ANYTHING.tmx` is `NAME.json`. pytmx reads only XML, and needs the prefix.
"""

import json
import sys
from pathlib import Path
from typing import Any

import pytiled_parser
import pytmx  # type: ignore[import-untyped]

PREFIX = "ls_"

Marks = dict[tuple[int, int], str]


def marks_of_level(level: dict[str, Any]) -> Marks:
    """Each tile that is not floor or empty, by its column and row in the map."""
    if level["kind"] == "pill":
        patches = [(0, 0, level["rows"])]
    else:
        width, height = (side + 2 for side in level["room_size"])
        patches = [(room["at"][0] * width + 1, room["at"][1] * height + 1, room["tiles"]) for room in level["rooms"]]
    marks = {}
    for left, top, rows in patches:
        for y, row in enumerate(rows, top):
            marks.update({(x, y): mark for x, mark in enumerate(row, left) if mark != "."})
    return marks


def read_with_pytiled_parser(path: Path, layer_name: str, prefix: str) -> tuple[Marks, int]:
    """The marks on a layer, and the number of rooms."""
    flips = 0xF000_0000
    tiled = pytiled_parser.parse_map(path)
    mark_by_gid = {}
    for first, tileset in tiled.tilesets.items():
        assert tileset.image is not None and (path.parent / tileset.image).is_file(), f"{path}: no {tileset.image}"
        for tile in (tileset.tiles or {}).values():
            mark_by_gid[first + tile.id] = str((tile.properties or {}).get(prefix + "mark"))
    marks = {}
    rooms = 0
    for layer in tiled.layers:
        if isinstance(layer, pytiled_parser.TileLayer) and layer.name == layer_name:
            for y, row in enumerate(layer.data or []):
                marks.update({(x, y): mark_by_gid[gid & ~flips] for x, gid in enumerate(row) if gid})
        elif isinstance(layer, pytiled_parser.ObjectLayer) and layer.name == "rooms":
            rooms = len(layer.tiled_objects)
    return marks, rooms


def read_with_pytmx(path: Path, layer_name: str) -> tuple[Marks, int]:
    tiled = pytmx.TiledMap(str(path))
    marks = {}
    for x, y, gid in tiled.get_layer_by_name(layer_name):
        if gid:
            marks[x, y] = tiled.get_tile_properties_by_gid(gid)[PREFIX + "mark"]
    return marks, sum(thing.type == "room" for thing in tiled.objects)


def main() -> None:
    for path in map(Path, sys.argv[1:]):
        level = json.loads(path.with_name(path.name.split(".")[0] + ".json").read_text(encoding="utf-8"))
        expected = (marks_of_level(level), len(level.get("rooms", [])))
        assert expected[0], f"{path}: the level has no tiles to compare"
        layer_name = "pieces" if level["kind"] == "pill" else "terrain"
        prefix = PREFIX if ".prefixed" in path.suffixes else ""
        assert read_with_pytiled_parser(path, layer_name, prefix) == expected, f"pytiled_parser misread {path}"
        print(f"pytiled_parser read {path}")
        if prefix:
            assert read_with_pytmx(path, layer_name) == expected, f"pytmx misread {path}"
            print(f"pytmx read {path}")


if __name__ == "__main__":
    main()
