"""The controller's image for several architectures. It holds what the Dockerfile's does, and needs no emulation."""
import pathlib
import shutil
import tempfile

from programs import Build
from sysroot import run


def fill(build: Build, notices: str, folder: pathlib.Path) -> None:
    root = build.sysroot.root
    for path in build.sysroot.libraries_of(build.controller):
        (folder / path.relative_to(root)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, folder / path.relative_to(root))
    run("llvm-strip-19", build.controller, "-o", folder / build.controller.name)
    # Where scanners look for packages in an image that has no dpkg.
    texts = {f"var/lib/dpkg/status.d/{each.name}": each.control + "Status: install ok installed\n"
             for each in build.sysroot.owners_of(build.sysroot.libraries_of(build.controller))}
    texts |= {"etc/os-release": (root / "usr/lib/os-release").read_text(), "THIRD-PARTY-NOTICES": notices}
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    run("chmod", "-R", "a+rX", folder)


def write_image(builds: list[Build], notices: str, archive: pathlib.Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        work = pathlib.Path(name)
        buildah: list[object] = ["buildah", "--root", work / "root", "--runroot", work / "run", "--storage-driver=vfs"]
        run(*buildah, "manifest", "create", "all")
        for build in builds:
            architecture = build.sysroot.architecture
            fill(build, notices, work / architecture)
            container = run(*buildah, "from", "scratch").strip()
            run(*buildah, "add", "--quiet", "--chown=0:0", container, work / architecture, "/")
            run(*buildah, "config", f"--arch={architecture}", "--os=linux", "--user=65532:65532", "--cmd=",
                '--entrypoint=["/pod-diagnosis-controller"]', container)
            run(*buildah, "commit", "--quiet", "--rm", "--manifest=all", container)
        run(*buildah, "manifest", "push", "--quiet", "--all", "all", f"oci-archive:{archive}")
