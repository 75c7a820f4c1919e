"""The files of `make release`, as someone who downloads them would use them."""
import json
import pathlib
import shutil
import subprocess
import tarfile

import pytest
import yaml

from programs import ROOT, Build
from release import OUTPUT, VERSION, digest

EMULATORS = {"amd64": "qemu-x86_64-static", "arm64": "qemu-aarch64-static"}
NATIVE = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
each_architecture = pytest.mark.parametrize("architecture", EMULATORS)


def run_in(root, architecture, *command):
    emulator = [] if architecture == NATIVE else ["/" + EMULATORS[architecture]]
    if emulator:
        shutil.copy(shutil.which(EMULATORS[architecture]), root)
    return subprocess.run(["unshare", "--map-root-user", "--net", f"--root={root}", *emulator, *command],
                          env={"PATH": "/usr/bin"}, capture_output=True, text=True)


def unpacked_plugin(architecture, root):
    with tarfile.open(OUTPUT / f"kubectl-diagnose_{VERSION}_linux_{architecture}.tar.gz") as archive:
        archive.extractall(root)
    return root


def test_checksums_cover_every_file():
    checked = subprocess.check_output(["sha256sum", "--check", "SHA256SUMS"], cwd=OUTPUT, text=True)
    assert checked.count(": OK") == len(list(OUTPUT.iterdir())) - 1


@each_architecture
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be"])
def test_plugin_needs_nothing_beside_it(tmp_path, architecture, encoding):
    (unpacked_plugin(architecture, tmp_path) / "example.yaml").write_text((ROOT / "docs/example.yaml").read_text(),
                                                                          encoding)
    result = run_in(tmp_path, architecture, "/kubectl-diagnose", "-f", "/example.yaml")
    assert result.returncode == 1 and "OOMKilled" in result.stdout, result


@each_architecture
def test_plugin_resolves_names_whatever_the_machine_would_load(tmp_path, architecture):
    (unpacked_plugin(architecture, tmp_path) / "etc").mkdir()
    (tmp_path / "etc/hosts").write_text("127.0.0.1 api.test\n")
    (tmp_path / "etc/nsswitch.conf").write_text("hosts: absent [UNAVAIL=return] files\n")
    result = run_in(tmp_path, architecture, "/kubectl-diagnose", "--server=https://api.test:9")
    assert "cannot connect to the API server at api.test:9" in result.stderr, result


@each_architecture
def test_image_runs_and_names_its_libraries(tmp_path, architecture):
    subprocess.run(["skopeo", "copy", "--quiet", f"--override-arch={architecture}",
                    f"oci-archive:{OUTPUT}/pod-diagnosis_{VERSION}_image.oci.tar", f"dir:{tmp_path}/image"], check=True)
    manifest = json.loads((tmp_path / "image/manifest.json").read_text())
    config, layer = (tmp_path / "image" / each["digest"].split(":")[1]
                     for each in (manifest["config"], *manifest["layers"]))
    settings = json.loads(config.read_text())
    assert (settings["architecture"], settings["config"]["User"]) == (architecture, "65532:65532")
    with tarfile.open(layer) as files:
        files.extractall(tmp_path / "root")
    result = run_in(tmp_path / "root", architecture, *settings["config"]["Entrypoint"], "--version")
    assert result.stdout.strip() == VERSION, result
    named = " ".join(each.name for each in (tmp_path / "root/var/lib/dpkg/status.d").iterdir())
    assert all(each in named for each in ("libc6", "libssl", "libre2", "libsimdjson", "libyaml-cpp", "libspdlog"))


def test_every_library_is_in_the_sbom_and_the_notices():
    components = json.loads((OUTPUT / f"pod-diagnosis_{VERSION}_sbom.cdx.json").read_text())["components"]
    sources = {each["purl"].split("upstream=")[1] for each in components if "purl" in each}
    assert sources >= {"glibc", "gcc-12", "openssl", "zlib", "boost1.81", "cli11", "fmtlib", "nlohmann-json3",
                       "prometheus-cpp", "rapidjson", "re2", "simdjson", "spdlog", "yaml-cpp"}
    assert "googletest" not in sources
    assert sources <= set((OUTPUT / "THIRD-PARTY-NOTICES").read_text().splitlines())


def test_krew_manifest_names_each_archive():
    platforms = yaml.safe_load((OUTPUT / "diagnose.yaml").read_text())["spec"]["platforms"]
    assert [{"os": "linux", "arch": each} for each in EMULATORS] == [
        each["selector"]["matchLabels"] for each in platforms if "linux" in each["uri"]]
    assert all(each["sha256"] == digest(OUTPUT / pathlib.PurePath(each["uri"]).name) for each in platforms)


def test_packaged_chart_renders_its_alerts():
    assert "WorkloadDown" in subprocess.check_output(
        ["helm", "template", OUTPUT / f"pod-diagnosis-{VERSION}.tgz", "--kube-version=1.34.0",
         "--set=image.repository=r,prometheusRule.enabled=true"], text=True)


def test_unit_tests_pass_on_the_other_architecture():
    [build] = (Build(each) for each in EMULATORS if each != NATIVE)
    build.compile("unit-tests")
    subprocess.run([*build.emulator, build.folder / "bin/unit-tests", "--gtest_brief=1"], cwd=ROOT, check=True)
