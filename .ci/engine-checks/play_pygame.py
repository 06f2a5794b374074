"""Plays the pygame example along a route, with no display: play_pygame.py ROUTE MAP..."""

import json
import sys
from pathlib import Path

import pygame

from game import WINDOW, Game

# Fewer colours than this is a blank or a flat picture.
LEAST_COLORS = 8


def play(route: Path, path: str, window: pygame.Surface) -> None:
    game = Game(path)
    presses = json.loads(route.read_text(encoding="utf-8"))
    for number, press in enumerate(presses):
        assert not game.has_won, f"{path}: won before press {number}"
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.key.key_code(press["key"])))
        assert game.run_frame(window)
        assert list(game.place) == press["place"], f"{path}: press {number}, {press}, led to {game.place}"
    assert game.has_won, f"{path}: not won"
    colors = {tuple(window.get_at((x, y))) for x in range(0, WINDOW[0], 3) for y in range(0, WINDOW[1], 3)}
    assert len(colors) >= LEAST_COLORS, f"{path}: nothing was drawn"
    print(f"pygame won {path} in {len(presses)} presses")


def main() -> None:
    pygame.display.init()
    window = pygame.display.set_mode(WINDOW)
    for path in sys.argv[2:]:
        play(Path(sys.argv[1]), path, window)


if __name__ == "__main__":
    main()
