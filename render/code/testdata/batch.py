"""Runs each N.in through the program that N.id names, in one process. Writes N.out, and N.err if it fails."""
import contextlib
import sys
from pathlib import Path

for file in Path().glob("*.in"):
    program = Path(file.with_suffix(".id").read_text(), "main.py")
    with file.open() as sys.stdin, file.with_suffix(".out").open("w") as out, contextlib.redirect_stdout(out):
        try:
            exec(compile(program.read_text(), program, "exec"), {"__name__": "__main__"})
        except BaseException as error:
            file.with_suffix(".err").write_text(repr(error))
