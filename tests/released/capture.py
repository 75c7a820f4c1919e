"""Records a release's interface in tests/released/VERSION, from its own programs and chart."""
import argparse
import json
import pathlib
import shutil
import tempfile

import chart
from programs import CONTROLLER, ENDINGS, PLUGIN, Programs, metrics_in


def interface(programs, chart_folder):
    flags = {program: programs.flags(program) for program in (PLUGIN, CONTROLLER)}
    for program, its in flags.items():
        untried = [name for name, flag in its.items() if flag.get("accepts") == []]
        assert not untried, f"add a value for {untried} to EXAMPLES in programs.py"
        assert not (refused := programs.refusals(program, its)), refused
    scrape, stopped = programs.scrape()
    alerts = chart.alerts(chart_folder, scrape)
    silent = [name for name, alert in alerts.items() if not alert["labels"]]
    assert not silent, f"add what raises {silent} to cluster.yaml"
    exit_codes = {program: programs.exit_codes(program, ENDINGS[program]) for program in flags}
    return {"flags": flags, "exit-codes": exit_codes | {"SIGTERM": stopped}, "reasons": programs.reasons(),
            "output": programs.output(), "metrics": metrics_in(scrape), "alerts": alerts}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binaries", help="the folder of the release's two programs")
    parser.add_argument("chart", help="the release's Helm chart")
    arguments = parser.parse_args()
    with Programs(arguments.binaries) as programs:
        folder = pathlib.Path(__file__).with_name(programs.run(PLUGIN, "--version").stdout.strip())
        parts = interface(programs, arguments.chart)
    folder.mkdir(exist_ok=True)
    for name, part in parts.items():
        (folder / f"{name}.json").write_text(json.dumps(part, indent=1, sort_keys=True) + "\n")
    (folder / "values.yaml").write_text(chart.helm("show", "values", arguments.chart).rstrip() + "\n")
    with tempfile.TemporaryDirectory() as scratch:
        chart.helm("package", arguments.chart, f"--destination={scratch}")
        shutil.move(next(pathlib.Path(scratch).iterdir()), folder / "chart.tgz")
    print(f"Wrote {folder}")


if __name__ == "__main__":
    main()
