"""The window's start-up, frame times and idle cost, each beside a bare pygame window.

xvfb-run -s "-screen 0 1920x1080x24" python -m benchmarks.window
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import psutil

from ofc.ui.launch import start_display

SIZE = (1920, 1080)
# The real command, told to print a line once its first frame is on the screen.
GAME = """
import sys, ofc.ui.launch as launch
def start(start_display=launch.start_display):
    start_display()
    from ofc.ui.app import App
    def first_step(app, step=App.step):
        App.step = step
        drawn = step(app)
        print(flush=True)
        return drawn
    App.step = first_step
    return (1920, 1080)
launch.start_display = start
from ofc.cli.main import main
main()
"""
BARE = """
import pygame, time
pygame.display.init()
window = pygame.Window(size=(1920, 1080))
window.get_surface().fill("darkgreen")
window.flip()
print(flush=True)
while True:
    pygame.event.get()
    time.sleep(1 / 30)
"""


def launched(script: str, *arguments: str) -> tuple[subprocess.Popen[bytes], float]:
    started = time.perf_counter()
    process = subprocess.Popen([sys.executable, "-c", script, *arguments], stdout=subprocess.PIPE)
    assert process.stdout and process.stdout.readline(), "the window did not open"
    return process, time.perf_counter() - started


def first_frame(script: str) -> float:
    times = []
    for _ in range(7):
        process, seconds = launched(script)
        process.kill()
        process.wait()
        times.append(seconds)
    return statistics.median(times)


def idle(script: str, *arguments: str) -> str:
    process, _ = launched(script, *arguments)
    watched = psutil.Process(process.pid)
    time.sleep(6)
    share, megabytes = watched.cpu_percent(interval=10), watched.memory_info().rss / 1e6
    process.kill()
    process.wait()
    return f"{share:.1f}% of a core, {megabytes:.0f} MB"


def report(name: str, seconds: list[float]) -> None:
    p99 = statistics.quantiles(seconds, n=100)[-1]
    figures = (statistics.median(seconds), p99, max(seconds))
    median, p99, worst = (f"{1000 * figure:.1f}" for figure in figures)
    print(f"{name}: median {median} ms, 99% under {p99}, worst {worst} ({len(seconds)} frames)")


def frames(folder: Path) -> None:
    import pygame

    from ofc.bots.levels import choose_move
    from tests.ui.driver import Driver

    window = Driver(folder, SIZE, animation="normal")

    def timed(count: int, before: Callable[[int], object]) -> list[float]:
        seconds = []
        for frame in range(count):
            before(frame)
            window.time += 1 / 60
            started = time.perf_counter()
            window.app.step()
            seconds.append(time.perf_counter() - started)
            time.sleep(max(0, 1 / 60 - seconds[-1]))
        return seconds

    def move_pointer(frame: int) -> None:
        window.post(pygame.MOUSEMOTION, pos=(200 + frame * 3 % 1500, 200 + frame * 2 % 700))

    def dragging(count: int) -> list[float]:
        card = window.pixel(("card", window.scene.turn.draft.tray[0]))
        window.post(pygame.MOUSEBUTTONDOWN, pos=card, button=1)
        seconds = timed(count, move_pointer)
        window.post(pygame.WINDOWFOCUSLOST)
        return seconds

    bare = []
    for _ in range(600):
        started = time.perf_counter()
        window.app.window.get_surface().fill("darkgreen")
        window.app.window.flip()
        bare.append(time.perf_counter() - started)
        time.sleep(1 / 60)
    report("bare fill and flip", bare)

    table = window.sit("open", "Ann", "Bob", "Cy", "Di")
    for _ in range(35):
        seat = table.match.hand.to_act[0]
        table.play(
            table.match.players[seat].name, choose_move("casual", table.match.hand.view(seat))
        )
        timed(6, move_pointer)
    seconds = dragging(900)
    window.play_hand()
    report("four full boards, a drag and the showdown", seconds + timed(600, move_pointer))

    window.sit("progressive-pineapple", "Ann", "bot:casual", "bot:casual", owed=(17, 0, 0))
    report("17 cards in hand, the deal and a drag", timed(60, move_pointer) + dragging(900))

    window.sit("pineapple", "bot:expert", "bot:expert", "bot:expert")
    report("while expert thinks", timed(600, move_pointer))
    window.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ |= {"OFC_HOME": scratch, "SDL_AUDIODRIVER": "dummy", "OPENBLAS_NUM_THREADS": "1"}
        start_display()
        print(f"first frame: {first_frame(GAME):.2f} s; bare pygame {first_frame(BARE):.2f} s")
        players = "Ann,bot:strong,bot:strong,bot:strong"
        print(f"idle table: {idle(GAME, 'play', '--players', players)}; bare pygame {idle(BARE)}")
        frames(Path(scratch))


if __name__ == "__main__":
    main()
