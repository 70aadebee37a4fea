import pytest

from ofc.store.settings import Settings, SettingsFile


def test_settings_last(tmp_path):
    SettingsFile(tmp_path).change(felt="blue", volume=10)
    assert SettingsFile(tmp_path).current == Settings(felt="blue", volume=10)


def test_two_windows_keep_each_others_changes(tmp_path):
    one, other = SettingsFile(tmp_path), SettingsFile(tmp_path)
    one.change(felt="blue")
    other.change(muted=True)
    assert SettingsFile(tmp_path).current == Settings(felt="blue", muted=True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_a_windows_editor_reads_the_same(tmp_path, encoding):
    (tmp_path / "settings.json").write_text('{\r\n"version": 1, "felt": "red"}', encoding)
    assert SettingsFile(tmp_path).current == Settings(felt="red")


@pytest.mark.parametrize("content", [b"", b"{", b"[]", b'{"volume": 900}', b"[" * 100_000])
def test_damaged_settings_are_kept_with_a_notice(tmp_path, content):
    (tmp_path / "settings.json").write_bytes(content)
    file = SettingsFile(tmp_path)
    (kept,) = tmp_path.glob("settings.damaged-*.json")
    assert (file.current, kept.read_bytes()) == (Settings(), content)
    assert str(kept) in str(file.notices[0])


def test_newer_settings_are_left_untouched(tmp_path):
    content = '{"version": 2, "felt": "tartan"}'
    (tmp_path / "settings.json").write_text(content)
    file = SettingsFile(tmp_path)
    file.change(muted=True)
    assert file.current.muted
    assert "newer" in str(file.notices[0])
    assert (tmp_path / "settings.json").read_text() == content
