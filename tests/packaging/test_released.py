"""Today's programs and chart keep all that each release in tests/released had. They may add to it."""
import json
import pathlib
import shutil

import pytest
import yaml

import chart
from programs import CONTROLLER, PLUGIN, Programs, metrics_in

ROOT = pathlib.Path(__file__).resolve().parents[2]
CHART = ROOT / "charts/pod-diagnosis"
RELEASES = sorted(path.parent for path in ROOT.glob("tests/released/*/flags.json"))


def losses(released, today, path=""):
    """Where today lacks or has changed something. Further keys, and further items in a list, are no loss."""
    if type(released) is not type(today):
        return [f"{path} was {released!r} and is {today!r}"]
    if isinstance(released, dict):
        return [loss for key, value in released.items()
                for loss in (losses(value, today[key], f"{path}/{key}") if key in today else [f"{path}/{key} is gone"])]
    if isinstance(released, list):
        return [f"{path} has lost {each!r}" for each in released if each not in today]
    return [] if released == today else [f"{path} was {released!r} and is {today!r}"]


def pinned(release, part):
    return json.loads((release / f"{part}.json").read_text())


@pytest.fixture(scope="module", params=RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def programs():
    with Programs(ROOT / "build/bin") as running:
        yield running


@pytest.fixture(scope="module")
def controller_run(release):
    with Programs(ROOT / "build/bin") as running:
        return running.scrape(list(pinned(release, "metrics")))


def test_the_first_release_is_pinned():
    assert ROOT / "tests/released/0.1.0" in RELEASES


@pytest.mark.parametrize("today, expected", [
    ({"a": {"b": 1, "new": 2}, "c": ["new", "x"], "new": {}}, []),
    ({"a": {}, "c": ["x"]}, ["/a/b is gone"]),
    ({"a": {"b": 2}, "c": []}, ["/a/b was 1 and is 2", "/c has lost 'x'"]),
    ({"a": {"b": True}, "c": "x"}, ["/a/b was 1 and is True", "/c was ['x'] and is 'x'"])])
def test_only_an_addition_is_no_loss(today, expected):
    assert losses({"a": {"b": 1}, "c": ["x"]}, today) == expected


@pytest.mark.parametrize("program", [PLUGIN, CONTROLLER])
def test_flags(release, programs, program):
    flags = pinned(release, "flags")[program]
    assert programs.refusals(program, flags) == {}
    # The values have just been tried, so the help need not list them.
    described = {name: {key: flag[key] for key in flag.keys() - {"accepts"}} for name, flag in flags.items()}
    assert losses(described, programs.flags(program)) == []


@pytest.mark.parametrize("program", [PLUGIN, CONTROLLER])
def test_exit_codes(release, programs, program):
    codes = pinned(release, "exit-codes")[program]
    assert programs.exit_codes(program, codes) == codes


def test_exit_code_when_stopped(release, controller_run):
    assert controller_run[1] == pinned(release, "exit-codes")["SIGTERM"]


def test_reasons(release, programs):
    assert losses(pinned(release, "reasons"), programs.reasons()) == []


def test_json_output(release, programs):
    assert losses(pinned(release, "output"), programs.output()) == []


def test_metrics_have_exactly_their_labels(release, controller_run):
    released, today = pinned(release, "metrics"), metrics_in(controller_run[0])
    assert losses(released, today) == []
    assert {name: today[name]["series"] for name in released} == {name: released[name]["series"] for name in released}


def test_alerts(release, controller_run):
    assert losses(pinned(release, "alerts"), chart.alerts(CHART, controller_run[0])) == []


def test_values_keep_their_types_and_defaults(release):
    today = yaml.safe_load(chart.helm("show", "values", CHART))
    assert losses(yaml.safe_load((release / "values.yaml").read_text()), today) == []


def test_values_pass_the_schema_and_render(release):
    values = release / "values.yaml"
    assert "Deployment" in chart.render(CHART, f"--values={values}")
    optional = [name for name, value in yaml.safe_load(values.read_text()).items()
                if isinstance(value, dict) and value.get("enabled") is False]
    everything = chart.render(CHART, f"--values={values}", *(f"--set={name}.enabled=true" for name in optional))
    assert {"PodDisruptionBudget", "NetworkPolicy", "ServiceMonitor", "PrometheusRule", "ConfigMap"} <= set(everything)


def test_values_render_with_none_of_todays_defaults(release, tmp_path):
    """As with `helm upgrade --reuse-values`."""
    copy = shutil.copytree(CHART, tmp_path / "chart")
    shutil.copy(release / "values.yaml", copy)
    optional = [f"--set={name}.enabled=true" for name in ("serviceMonitor", "prometheusRule", "grafanaDashboard")]
    assert chart.render(copy, *optional) == chart.render(CHART, *optional)
