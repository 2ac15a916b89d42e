"""Works every lab, the projector, the maker and the start page at random, and reports each broken promise.

    python tools/monkey --actions 100000 --seed 1

It prints a line for each session, and each breach with the command that repeats it. At the end it lists the actions
that it never reached.
"""

import argparse
import math
import os
import subprocess
import sys
import time

from promises import Breach
from reach import count_actions
from screens import screens
from session import Session

SESSION_LENGTH = 500


def main() -> int:
    options = _options()
    names = [options.screen] if options.screen else list(screens())
    sessions = math.ceil(options.actions / options.length) or len(names)
    numbers = range(options.first, options.first + sessions) if options.session is None else [options.session]
    calls = count_actions()
    actions = 0
    broken: set[str] = set()
    for number in numbers:
        name = names[number % len(names)]
        with Session(name, f"{options.seed}/{number}", options.effort, options.verbose) as session:
            session.run(options.length)
        actions += len(session.history)
        print(f"Session {number} ({name}): {actions:,} actions so far, in {time.process_time():.0f} s.", flush=True)
        for breach in session.breaches:
            if breach.kind not in broken:
                broken.add(breach.kind)
                print(_described(breach, number, options), flush=True)
    missed = [action for action, count in calls.items() if not count]
    print("Never reached:", *missed, sep="\n  ")
    print(f"{actions:,} actions in {time.process_time():.0f} s of CPU time.")
    print(f"Kinds of action reached: {len(calls) - len(missed)} of {len(calls)}.")
    print(f"Promises broken: {len(broken)}.")
    return bool(broken)


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--actions", type=int, default=2000, help="in all; 0 is one session on each screen")
    parser.add_argument("--length", type=int, default=SESSION_LENGTH, help="actions in one session")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--first", type=int, default=0, help="the session to start at, to carry on a run")
    parser.add_argument("--session", type=int, help="run only this one")
    parser.add_argument("--screen", choices=list(screens()), help="work only this one")
    parser.add_argument("--effort", type=float, default=0.01, help="the share of charts drawn and long jobs run")
    parser.add_argument("--verbose", action="store_true", help="list every action")
    return parser.parse_args()


def _described(breach: Breach, session: int, options: argparse.Namespace) -> str:
    screen = f" --screen {options.screen}" if options.screen else ""
    settings = f"--seed {options.seed} --session {session} --length {options.length} --effort {options.effort}"
    return f"BREACH: {breach.kind}\n{breach.detail}\nRepeat it with: python tools/monkey {settings}{screen} --verbose\n"


if __name__ == "__main__":
    if os.environ.get("PYTHONHASHSEED") != "0":  # the order of sets must not change a session
        sys.exit(subprocess.call([sys.executable, *sys.argv], env=os.environ | {"PYTHONHASHSEED": "0"}))
    sys.exit(main())
