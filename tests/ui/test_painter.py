import pygame

from tests.ui.driver import Driver
from tests.ui.monkey import Monkey, offline


def test_repainting_only_what_changed_gives_the_picture_that_a_full_repaint_does(tmp_path):
    with offline(tmp_path):
        window = Driver(tmp_path, (1024, 640), animation="normal")
        window.sit("pineapple", "Ann", "Bob")
        ui, compared = window.app.ui, []

        def compare():
            partly = pygame.image.tobytes(ui.surface, "RGB")
            ui.forget_window()
            ui.paint()
            compared.append(partly == pygame.image.tobytes(ui.surface, "RGB"))

        window.on_frame = compare
        Monkey(window, 5).run(400)
        window.close()
    assert len(compared) > 100
    assert all(compared)


def test_an_idle_table_draws_nothing(window):
    window.sit("open", "Ann", "Bob")
    window.step()
    window.time += 60
    assert not window.app.step()
