"""Runs clang-tidy on every source file, except those that have passed with the same text, headers and settings."""
import concurrent.futures
import hashlib
import json
import os
import pathlib
import shlex
import subprocess
import sys

ROOT = pathlib.Path(__file__).resolve().parent.parent
PASSED = pathlib.Path(os.environ.get("XDG_CACHE_HOME", pathlib.Path.home() / ".cache")) / "pod-diagnosis/tidy"
TIDY = "clang-tidy-22"  # earlier ones also walk the system's headers, which takes most of their time
SETTINGS = subprocess.check_output([TIDY, "--version"]) + (ROOT / ".clang-tidy").read_bytes()


def fingerprint(command: str) -> str:
    words = shlex.split(command)
    flags = words[:words.index("-o")]
    rule = subprocess.check_output([*flags, "-MM", words[-1]], text=True)
    digest = hashlib.sha256(SETTINGS + " ".join(flags).replace(str(ROOT), "").encode())
    for path in shlex.split(rule.replace("\\\n", " "))[1:]:
        digest.update(pathlib.Path(path).read_bytes())
    return digest.hexdigest()


def check(entry: dict[str, str]) -> bool:
    marker = PASSED / fingerprint(entry["command"])
    if marker.exists():
        return True
    run = subprocess.run([TIDY, "--quiet", "-p", ROOT / "build", entry["file"]], capture_output=True, text=True)
    if run.returncode == 0:
        marker.touch()
    else:
        print(run.stdout or run.stderr, flush=True)
    return run.returncode == 0


def main() -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    entries = json.loads((ROOT / "build/compile_commands.json").read_text())
    with concurrent.futures.ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(check, entries))
    print(f"clang-tidy: {sum(results)} of {len(results)} files pass")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
