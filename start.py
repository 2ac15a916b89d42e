"""Set wordlab up with nothing but Python, then open it. `python start.py test` runs the tests instead."""

import hashlib
import os
import platform
import re
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
WINDOWS = os.name == "nt"
# Jupyter's file names are so deep that, in a long folder, they would pass Windows' limit on paths.
SHORT = Path.home() / ".wordlab" / hashlib.sha256(str(HERE).encode()).hexdigest()[:6]
ENVIRONMENT = Path(os.environ.get("WORDLAB_ENV") or (SHORT if WINDOWS else HERE / ".venv"))
PYTHON = str(ENVIRONMENT / ("Scripts/python.exe" if WINDOWS else "bin/python"))

# What pip says, and what that means. With no network it also finds no versions, so the order matters.
CAUSES = (
    (r"No space left|not enough space|quota exceeded", "The disk is full. Free about 1 GB."),
    (
        r"CERTIFICATE_VERIFY_FAILED",
        "This network inspects secure connections. Ask whoever runs it for pip's settings, or use another.",
    ),
    (
        r"NewConnectionError|ProxyError|ConnectTimeout|ReadTimeout|ConnectionReset|name resolution",
        "The package index cannot be reached. Check the internet connection.",
    ),
    (r"Long Path support|filename or extension is too long", "A path is too long. Set WORDLAB_ENV to a short folder."),
    (
        r"Permission denied|Access is denied|Read-only file system",
        "{folder} cannot be written. Set WORDLAB_ENV to a folder of your own.",
    ),
    (r"ensurepip", "This Python cannot make environments. On Debian or Ubuntu, install python3-venv."),
    (
        r"No matching distribution|ResolutionImpossible",
        "A package named above has no ready-made build for {python}. "
        "Use Python 3.12 from python.org (on Windows for ARM, its x64 installer).",
    ),
)


class SetUpError(Exception):
    """Its text is all that the failing step printed."""


def install(extras: str) -> None:
    """Make the environment, unless it already holds what this version of the project asks for."""
    stamp = ENVIRONMENT / f"wordlab{extras}.installed"
    wanted = hashlib.sha256((HERE / "pyproject.toml").read_bytes() + str(HERE).encode()).hexdigest()
    if Path(PYTHON).exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Step 1 of 2: making a Python environment in {ENVIRONMENT}", flush=True)
    venv.create(ENVIRONMENT, with_pip=True, symlinks=not WINDOWS)
    print("Step 2 of 2: installing wordlab. This happens once, and takes a few minutes.", flush=True)
    # Wheels only: a designer has no compiler, and an older wheel serves where the newest version has none.
    run([PYTHON, "-m", "pip", "install", "--only-binary=:all:", "--editable", f".{extras}"])
    stamp.write_text(wanted)


def run(command: "list[str]") -> None:
    """Show a command's output as it comes, and keep it to explain a failure."""
    said = ""
    with subprocess.Popen(command, cwd=HERE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        for line in process.stdout or ():
            text = line.decode("ascii", "ignore")
            print(text.rstrip(), flush=True)
            said += text
    if process.returncode:
        raise SetUpError(said)


def cause_of(said: str) -> str:
    python = f"Python {platform.python_version()} on {platform.system()} {platform.machine()}"
    for pattern, cause in CAUSES:
        if re.search(pattern, said):
            return cause.format(folder=ENVIRONMENT, python=python)
    lines = said.strip().splitlines()
    return lines[-1] if lines else "No reason was given."


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        print(f"wordlab needs Python 3.11 or later, and this is {sys.version.split()[0]}. Get it from python.org.")
        return 2
    testing = arguments[:1] == ["test"]
    try:
        install("[test]" if testing else "")
    except (OSError, SetUpError, subprocess.CalledProcessError) as error:
        print(f"Set-up stopped. {cause_of(str(error))}\nThen run this again.")
        return 2
    if testing:
        return subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=HERE)
    with subprocess.Popen([PYTHON, "-m", "wordlab", *arguments]) as lab:
        while True:
            try:
                return lab.wait()
            except KeyboardInterrupt:  # the lab has it too, and is shutting down
                continue


if __name__ == "__main__":
    status = main(sys.argv[1:])
    if status and WINDOWS and len(sys.argv) == 1:
        input("Press Enter to close this window.")  # after a double click, it would vanish with the message
    sys.exit(status)
