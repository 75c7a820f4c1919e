"""Writes build/release/. It publishes nothing."""
import argparse
import hashlib
import io
import json
import pathlib
import re
import shutil
import tarfile
import urllib.parse

import yaml

from image import write_image
from programs import ROOT, Build
from sysroot import TRIPLETS, run

OUTPUT = ROOT / "build/release"
CHART = ROOT / "charts/pod-diagnosis"
VERSION = yaml.safe_load((CHART / "Chart.yaml").read_text())["appVersion"]


def digest(path: pathlib.Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def notices_of(build: Build) -> str:
    """Each library's copyright file, and the licences that those refer to."""
    share = build.sysroot.root / "usr/share"
    texts = {each.source: (share / "doc" / each.name / "copyright").read_text() for each in sorted(build.packages())}
    for name in sorted(set(re.findall(r"common-licenses/([\w.-]*\w)", "".join(texts.values())))):
        if (share / "common-licenses" / name).exists():
            texts[f"/usr/share/common-licenses/{name}"] = (share / "common-licenses" / name).read_text()
    return ("These programs hold code of the libraries below, as Debian 12 packages them, source included.\n"
            + "".join(f"\n{'=' * 79}\n{title}\n{'=' * 79}\n{text}" for title, text in texts.items()))


def bill_of_materials(builds: list[Build]) -> str:
    components = [
        {"type": "library", "name": each.name, "version": each.version,
         "purl": f"pkg:deb/debian/{urllib.parse.quote(each.name)}@{urllib.parse.quote(each.version)}"
                 f"?arch={build.sysroot.architecture}&distro=debian-12&upstream={each.source}"}
        for build in builds for each in sorted(build.packages())]
    return json.dumps({"bomFormat": "CycloneDX", "specVersion": "1.5", "version": 1,
                       "metadata": {"component": {"type": "application", "name": "pod-diagnosis", "version": VERSION}},
                       "components": [*components, {"type": "operating-system", "name": "debian", "version": "12"}]},
                      indent=1) + "\n"


def write_archive(plugin: pathlib.Path, notices: str, archive: pathlib.Path) -> None:
    members = [("kubectl-diagnose", plugin.read_bytes(), 0o755), ("THIRD-PARTY-NOTICES", notices.encode(), 0o644),
               ("kubectl_complete-diagnose", (ROOT / "controller/kubectl_complete-diagnose").read_bytes(), 0o755)]
    with tarfile.open(archive, "w:gz") as tar:
        for name, content, mode in members:
            member = tarfile.TarInfo(name)
            member.size, member.mode = len(content), mode
            tar.addfile(member, io.BytesIO(content))


def krew_manifest(home: str) -> str:
    platforms = [
        {"selector": {"matchLabels": dict(zip(("os", "arch"), each.name.removesuffix(".tar.gz").split("_")[2:]))},
         "uri": f"{home}/releases/download/v{VERSION}/{each.name}", "sha256": digest(each), "bin": "kubectl-diagnose"}
        for each in sorted(OUTPUT.glob("kubectl-diagnose_*.tar.gz"))]
    text: str = yaml.safe_dump({
        "apiVersion": "krew.googlecontainertools.github.com/v1alpha2", "kind": "Plugin",
        "metadata": {"name": "diagnose"},
        "spec": {"version": f"v{VERSION}", "homepage": home, "shortDescription": "Say why Pods are stuck",
                 "description": "Finds the cause behind Pending and CrashLoopBackOff, and says what to change.",
                 "platforms": platforms}}, sort_keys=False)
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--home", required=True, help="the project's page, under which the files will be published")
    parser.add_argument("archives", nargs="*", type=pathlib.Path, help="plugins that were built elsewhere")
    arguments = parser.parse_args()
    builds = [Build(architecture) for architecture in TRIPLETS]
    for build in builds:
        build.compile("pod-diagnosis-controller", "kubectl-diagnose")
        build.link_plugin()

    shutil.rmtree(OUTPUT, ignore_errors=True)
    OUTPUT.mkdir()
    notices = notices_of(builds[0])
    for build in builds:
        write_archive(build.plugin, notices,
                      OUTPUT / f"kubectl-diagnose_{VERSION}_linux_{build.sysroot.architecture}.tar.gz")
    for archive in arguments.archives:
        shutil.copy(archive, OUTPUT)
    write_image(builds, notices, OUTPUT / f"pod-diagnosis_{VERSION}_image.oci.tar")
    run("helm", "package", CHART, f"--destination={OUTPUT}")
    (OUTPUT / "THIRD-PARTY-NOTICES").write_text(notices)
    (OUTPUT / f"pod-diagnosis_{VERSION}_sbom.cdx.json").write_text(bill_of_materials(builds))
    (OUTPUT / "diagnose.yaml").write_text(krew_manifest(arguments.home))
    sums = "".join(f"{digest(each)}  {each.name}\n" for each in sorted(OUTPUT.iterdir()))
    (OUTPUT / "SHA256SUMS").write_text(sums)
    print(f"Wrote {OUTPUT}")


if __name__ == "__main__":
    main()
