"""Works every lab, the projector, the maker and the start page at random, and reports each broken promise.

    python tools/monkey --actions 100000 --seed 1

A session is seeded by its number, so `--session N` repeats one alone, and `--verbose` lists its actions.
"""

import argparse
import math
import os
import subprocess
import sys
import time
from collections import Counter

from session import Session, screens

SESSION_LENGTH = 500


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--actions", type=int, default=2000, help="in all; 0 is one session on each screen")
    parser.add_argument("--length", type=int, default=SESSION_LENGTH, help="actions in one session")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--session", type=int, help="run only this one")
    parser.add_argument("--screen", choices=list(screens()), help="work only this one")
    parser.add_argument("--effort", type=float, default=0.03, help="the share of charts drawn and long jobs run")
    parser.add_argument("--verbose", action="store_true")
    options = parser.parse_args()

    names = [options.screen] if options.screen else list(screens())
    sessions = math.ceil(options.actions / options.length) or len(names)
    numbers = range(sessions) if options.session is None else [options.session]
    tried = Counter[str]()
    broken: set[str] = set()
    for number in numbers:
        name = names[number % len(names)]
        with Session(name, f"{options.seed}/{number}", options.effort, options.verbose) as session:
            session.run(options.length)
        tried += session.tried
        print(f"{tried.total():,}", end="\r", file=sys.stderr)
        for breach in session.breaches:
            if breach.kind not in broken:
                broken.add(breach.kind)
                print(f"\nSession {number} ({name}), {breach.kind}\n{breach.detail}", flush=True)
    print(f"\n{tried.total():,} actions of {len(tried)} kinds in {time.process_time():.0f} s of CPU time.")
    print(f"Promises broken: {len(broken)}.")
    return bool(broken)


if __name__ == "__main__":
    if os.environ.get("PYTHONHASHSEED") != "0":  # the order of sets must not change a session
        sys.exit(subprocess.call([sys.executable, *sys.argv], env=os.environ | {"PYTHONHASHSEED": "0"}))
    sys.exit(main())
