"""Reading files in a small heap."""

import pytest

from keeper.storage import files


@pytest.mark.parametrize("size", [0, 1, 599, 600, 601, 1200, 3000])
def test_the_blocks_make_up_the_file_and_it_is_closed_between_them(tmp_path, monkeypatch, size):
    contents, opened, read = bytes(n % 251 for n in range(size)), [], b""
    (tmp_path / "a").write_bytes(contents)

    def noting_open(*arguments):
        opened.append(open(*arguments))  # noqa: SIM115
        return opened[-1]

    monkeypatch.setattr(files, "open", noting_open, raising=False)
    for block in files.Files(str(tmp_path)).blocks("a"):
        assert opened[-1].closed
        read += block
    assert read == contents
