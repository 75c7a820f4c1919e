"""Renders the chart."""
import pathlib
import subprocess

import yaml

ROOT = pathlib.Path(__file__).resolve().parents[2]


def run(*command, **options):
    result = subprocess.run([str(word) for word in command], capture_output=True, text=True, cwd=ROOT, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def render(*settings, kubernetes="1.34.0"):
    text = run("helm", "template", "x", "charts/pod-diagnosis", f"--kube-version={kubernetes}",
               "--set=image.repository=r", *(f"--set={each}" for each in settings))
    return [each for each in yaml.safe_load_all(text) if each]


def one(kind, *settings):
    [found] = [each for each in render(*settings) if each["kind"] == kind]
    return found
