"""Starting the history's long jobs, and waiting for them."""

import pygame

from ofc.ui.scenes.history.jobs import JobDialog


def finish_job(window):
    window.until(lambda: not isinstance(window.scene, JobDialog))
    window.step()


def drop(window, data, name="club.jsonl"):
    path = window.app.folder / name
    path.write_bytes(data)
    window.post(pygame.DROPFILE, file=str(path))
    window.step()
