"""Programs of a builder's own, on the built tree and without main.py."""

import pytest

from euchre_keeper.install.folder import write_folder
from euchre_keeper.install.tree import compile_app, for_board
from host_tests import unix_port


@pytest.fixture
def run(tmp_path):
    write_folder(for_board(compile_app(), "oled"), tmp_path)

    def run_program(code):
        (tmp_path / "program.py").write_text(code)
        return unix_port.run(tmp_path / "program.py", first_on_path=[tmp_path]).strip()

    return run_program


@pytest.mark.parametrize("error", ["MemoryError", "KeyboardInterrupt"])
@pytest.mark.parametrize("call", range(1, 5))
def test_what_goes_wrong_while_a_module_is_looked_for_is_not_an_import_error(run, error, call):
    code = f"""
import keeper.flow
from keeper import loader
label, calls = loader.label, []
def failing(path):
    calls.append(path)
    if len(calls) == {call}:
        raise {error}
    return label(path)
loader.label = failing
try:
    import keeper.flow.view
except {error}:
    import keeper.flow.view
    print("passed through", keeper.flow.view.KEY_NAMES[0])
"""
    assert run(code) == "passed through TL"


def test_a_module_that_is_not_there_is_an_import_error(run):
    assert run("try: import keeper.mine\nexcept ImportError: print('absent')") == "absent"


def test_a_walk_of_the_whole_storage_finds_the_loaders_folder_empty(run):
    assert run("import keeper, os; print(os.listdir('/app'))") == "[]"
