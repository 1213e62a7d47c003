from euchre_keeper.install.tree import compile_app
from keeper import quick_import


def test_quick_import_knows_the_installed_packages_and_sources():
    names = ["/" + name for name in compile_app() if name != "main.py"]
    packages = [name.removesuffix("/__init__.mpy") for name in names if "__init__" in name]
    assert quick_import.PACKAGES.split() == sorted(packages)
    assert quick_import.SOURCES.split() == [name for name in names if name.endswith(".py")]
