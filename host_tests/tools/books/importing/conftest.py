from host_tests.tools.sheets.conftest import desk as desk
