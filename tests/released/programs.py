"""What the two programs show of their interface when they are run."""
import collections
import contextlib
import json
import pathlib
import re
import shlex
import shutil
import subprocess
import tempfile
import time
import urllib.request

from api_server import CLUSTER, ApiServer

PLUGIN, CONTROLLER = "kubectl-diagnose", "pod-diagnosis-controller"
# With these, a program that has read its flags soon exits with 0.
ERRAND = {PLUGIN: ["explain"], CONTROLLER: ["--remove-annotations"]}
# For flags whose help has neither a default nor choices, by the name of the value.
EXAMPLES = {"NS": ["shop"], "SELECTOR": ["app=api"], "FILE|DIR|-": ["cluster.yaml", "-"], "FILE": ["kubeconfig"],
            "TIME": ["2025-01-01T13:00:00Z"], "NAME": ["replay"], "KEY": ["team"],
            "TOKEN": ["t"], "DURATION": ["30s"],
            "URL": ["$SERVER/readyz"]}
COMMON_ENDINGS = ["--help", "--version", "--no-such-flag", "--stuck-after soon", "--kubeconfig absent",
                  "--context absent"]
ENDINGS = {
    PLUGIN: [*COMMON_ENDINGS, "-f cluster.yaml", "-f cluster.yaml -o json", "-f cluster.yaml -o yaml",
             "-f cluster.yaml -n shop web", "-f cluster.yaml -n shop statefulset/api", "-f cluster.yaml absent",
             "-f cluster.yaml --now 2025-01-01T12:00:01Z", "-f absent.yaml", "-A", "-A -n shop", "-o xml", "explain",
             "explain OOMKilled", "explain NoSuchReason"],
    CONTROLLER: [*COMMON_ENDINGS, "--dry-run --leader-elect", "--remove-annotations", "--probe $SERVER/readyz",
                 "--probe nonsense"]}
# Objects of the JSON output whose keys are data.
MAPS = {"diagnoses[].fix.newNode.labels", "diagnoses[].fix.newNode.room"}
JSON_TYPES = {dict: "object", list: "array", str: "string", bool: "boolean", int: "integer", float: "number",
              type(None): "null"}


def wait_for(look, what):
    deadline = time.monotonic() + 60
    while not (found := look()):
        assert time.monotonic() < deadline, f"gave up waiting for {what()}"
        time.sleep(0.05)
    return found


def samples_in(scrape):
    """The name and the labels of each series."""
    return [(name, dict(re.findall(r'(\w+)="((?:[^"\\]|\\.)*)"', labels)))
            for name, labels in re.findall(r"^(\w+)(?:\{(.*)\})? \S+$", scrape, re.MULTILINE)]


def metrics_in(scrape):
    """Each family's type, and the sets of label names on each of its series. A histogram has its buckets too."""
    families = {name: {"type": kind, "series": {}}
                for name, kind in re.findall(r"^# TYPE (\w+) (\w+)$", scrape, re.MULTILINE)}
    for name, labels in samples_in(scrape):
        family = families[name if name in families else name.rpartition("_")[0]]
        family["series"][name] = sorted({*family["series"].get(name, []), " ".join(sorted(labels))})
        if "le" in labels and labels["le"] not in family.setdefault("buckets", []):
            family["buckets"].append(labels["le"])
    return families


def key_paths(documents):
    """Each path's types, and for a key whether every object at that place has it."""
    found = collections.defaultdict(list)

    def visit(path, value):
        found[path].append(JSON_TYPES[type(value)])
        for each in value if isinstance(value, list) else []:
            visit(path + "[]", each)
        for key, each in value.items() if isinstance(value, dict) else []:
            visit(f"{path}.{'*' if path in MAPS else key}".lstrip("."), each)

    for document in documents:
        visit("", document)
    paths = {path: {"type": " or ".join(sorted(set(types)))} for path, types in found.items() if path}
    for path, entry in paths.items():
        if not path.endswith(("[]", "*")) and len(found[path]) == found[path.rpartition(".")[0]].count("object"):
            entry["always"] = True
    return paths


class Programs:
    """Runs them in a directory and an environment that know no cluster but the replayed one."""

    def __init__(self, binaries):
        self.binaries = pathlib.Path(binaries).resolve()

    def __enter__(self):
        self.resources = contextlib.ExitStack()
        self.server = self.resources.enter_context(ApiServer())
        self.home = pathlib.Path(self.resources.enter_context(tempfile.TemporaryDirectory()))
        (self.home / "kubeconfig").write_text(self.server.kubeconfig())
        shutil.copy(CLUSTER, self.home)
        self.options = {"cwd": self.home, "stdin": subprocess.DEVNULL, "text": True,
                        "env": {"HOME": self.home, "KUBECONFIG": self.home / "kubeconfig"}}
        return self

    def __exit__(self, *error):
        self.resources.close()

    def run(self, program, *arguments):
        words = [each.replace("$SERVER", self.server.url) for each in arguments]
        return subprocess.run([self.binaries / program, *words], capture_output=True, timeout=60, **self.options)

    def refusals(self, program, flags):
        """The errors from giving each flag, in each of its forms, each of its values."""
        uses = [[name, *value] for long, flag in flags.items() for name in filter(None, [long, flag.get("short")])
                for value in [[each] for each in flag.get("accepts", [])] or [[]]]
        results = {shlex.join(use): self.run(program, *use, *ERRAND[program]) for use in uses}
        return {use: result.stderr for use, result in results.items() if result.returncode != 0}

    def flags(self, program):
        flags = {}
        for short, long, rest in re.findall(r"^  (?:(-\w),)?(--[\w-]+)(.*)", self.run(program, "--help").stdout,
                                            re.MULTILINE):
            # The description starts in column 30, unless the flag reaches that far.
            room = 30 - len(f"  {short}{',' * bool(short)}{long}")
            fits = room > 0 and rest[room - 1:room] == " " and not re.search(r"Excludes:|INT in", rest)
            usage = (rest[:room] if fits else rest).partition("Excludes:")[0].strip()
            value, has_default, default = usage.removesuffix(" ...").partition("=")
            flags[long] = flag = {"takesValue": bool(usage)}
            choices = re.search(r"\{(.*)\}|\[(\d+ - \d+)\]", value)
            if short:
                flag["short"] = short
            if usage.endswith(" ..."):
                flag["repeats"] = True
            if has_default:
                flag["default"] = default
            if choices:
                flag["accepts"] = re.split(",| - ", choices[1] or choices[2])
            elif usage:
                flag["accepts"] = [default] if has_default else EXAMPLES.get(value, [])
        return flags

    def exit_codes(self, program, commands):
        return {each: self.run(program, *shlex.split(each)).returncode for each in commands}

    def reasons(self):
        header, *rows = (line.split() for line in self.run(PLUGIN, "explain").stdout.splitlines())
        table = [dict(zip(header, row)) for row in rows]
        return {row["REASON"]: {"stage": row["STAGE"], "scope": row["SCOPE"]} for row in table if "REASON" in row}

    def output(self):
        full, empty = (json.loads(self.run(PLUGIN, "-f", "cluster.yaml", "-o", "json", "-n", each).stdout)
                       for each in ("shop", "other"))
        return {"apiVersion": full["apiVersion"], "kind": full["kind"], "keys": key_paths([full, empty])}

    def scrape(self, wanted=None):
        """A scrape in which each wanted family has a series, by default each that it declares, and the exit code
        after SIGTERM."""
        log = self.home / "controller.log"
        self.server.recover.clear()
        with log.open("w") as file:
            controller = subprocess.Popen(
                [self.binaries / CONTROLLER, "--per-pod-metrics", "--metrics-address=127.0.0.1:0",
                 "--health-address=127.0.0.1:0"], stdout=file, stderr=file, **self.options)
        try:
            port = wait_for(lambda: re.search(r"metrics_port\W+(\d+)", log.read_text()), log.read_text)[1]
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

            def get():
                with opener.open(f"http://127.0.0.1:{port}/metrics", timeout=60) as response:
                    return response.read().decode()

            def missing():
                families = metrics_in(get())
                return [name for name in wanted or families if not families.get(name, {}).get("series")]

            wait_for(lambda: '"recovers"' in get(), lambda: "the Pod that recovers to be stuck")
            self.server.recover.set()
            wait_for(lambda: not missing(), missing)
            text = get()
        finally:
            controller.terminate()
        return text, controller.wait(60)
