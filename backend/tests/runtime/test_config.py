from pathlib import Path

from vinmake.runtime.config import load_config


def test_a_variable_wins_over_the_file(tmp_path, monkeypatch):
    (tmp_path / "config.yaml").write_text("files_folder: from-file\nworkflows_folder: ours\n")
    monkeypatch.setenv("BRAIN_FILES_FOLDER", "from-variable")

    config = load_config(tmp_path)

    assert (config.files_folder, config.workflows_folder) == (Path("from-variable"), Path("ours"))
