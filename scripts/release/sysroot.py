"""Debian 12's libraries for one architecture, unpacked into a folder. The machine's own packages are left alone."""
import dataclasses
import email
import os
import pathlib
import re
import subprocess

TRIPLETS = {"amd64": "x86_64-linux-gnu", "arm64": "aarch64-linux-gnu"}
PACKAGES = """base-files libstdc++-12-dev libboost1.81-dev libssl-dev nlohmann-json3-dev prometheus-cpp-dev zlib1g-dev
    libcurl4-openssl-dev libspdlog-dev libsimdjson-dev libcli11-dev libyaml-cpp-dev libre2-dev rapidjson-dev
    libgtest-dev libgmock-dev""".split()


def run(*command: object, cwd: pathlib.Path | None = None) -> str:
    return subprocess.run([str(word) for word in command], cwd=cwd, check=True, text=True,
                          stdout=subprocess.PIPE).stdout


@dataclasses.dataclass(frozen=True, order=True)
class Package:
    source: str
    name: str
    version: str
    control: str


class Sysroot:
    def __init__(self, architecture: str, folder: pathlib.Path) -> None:
        self.architecture, self.triplet, self.folder = architecture, TRIPLETS[architecture], folder
        self.root = folder / "root"
        if not (folder / "complete").exists():
            self._unpack()
        self._owners: dict[str, Package] = {}
        for listing in folder.glob("*.files"):
            control = listing.with_suffix(".control").read_text()
            fields = email.message_from_string(control)
            package = Package(fields.get("Source", fields["Package"]).split()[0], fields["Package"], fields["Version"],
                              control)
            self._owners |= {os.path.normpath(self.root / line): package for line in listing.read_text().splitlines()}

    def _apt(self, *arguments: str) -> None:
        options = {"APT::Architecture": self.architecture, "APT::Architectures": self.architecture,
                   "Dir::Etc::sourcelist": "sources.list", "Dir::Etc::sourceparts": "sources", "Dir::Cache": ".",
                   "Dir::State::lists": "lists", "Dir::State::status": "status", "Debug::NoLocking": "1",
                   "APT::Sandbox::User": "root"}
        flags = [f"-o{key}={self.folder / value if key.startswith('Dir') else value}" for key, value in options.items()]
        run("apt-get", "-qq", *flags, *arguments, cwd=self.folder)

    def _unpack(self) -> None:
        for name in "sources", "lists/partial", "archives/partial":
            (self.folder / name).mkdir(parents=True, exist_ok=True)
        (self.folder / "status").touch()
        # This machine's mirrors, for sources too.
        for path in pathlib.Path("/etc/apt/sources.list.d").glob("*.sources"):
            text = re.sub(r"(?m)^Types:.*", "Types: deb deb-src", path.read_text())
            (self.folder / "sources" / path.name).write_text(text)
        classic = pathlib.Path("/etc/apt/sources.list")
        lines = re.findall(r"(?m)^deb (.*)", classic.read_text()) if classic.exists() else []
        (self.folder / "sources.list").write_text("".join(f"deb {line}\ndeb-src {line}\n" for line in lines))
        self._apt("update")
        self._apt("install", "--download-only", "--no-install-recommends", *PACKAGES)
        self._apt("source", "simdjson", "fmtlib")  # Debian has no static library of these
        for archive in (self.folder / "archives").glob("*.deb"):
            name = archive.name.split("_")[0]
            (self.folder / f"{name}.files").write_text(run("dpkg-deb", "--vextract", archive, self.root))
            (self.folder / f"{name}.control").write_text(run("dpkg-deb", "--field", archive))
        for link in self.root.rglob("*"):
            if link.is_symlink() and (target := link.readlink()).is_absolute():
                link.unlink()
                link.symlink_to(os.path.relpath(self.root / target.relative_to("/"), link.parent))
        (self.folder / "complete").touch()

    def owners_of(self, paths: set[pathlib.Path]) -> set[Package]:
        return {package for each in paths if (package := self._owners.get(os.path.normpath(each)))}

    def source_file(self, pattern: str) -> pathlib.Path:
        return next(self.folder.glob(pattern))

    def libraries_of(self, program: pathlib.Path) -> set[pathlib.Path]:
        """Those that it loads, the loader among them, and those that they load."""
        headers = run("llvm-readelf-19", "--dynamic", "--program-headers", program)
        found = {self.root / each for each in re.findall(r"program interpreter: /(\S+)\]", headers)}
        for name in re.findall(r"Shared library: \[(\S+)\]", headers):
            [library] = filter(os.path.exists, (self.root / base / self.triplet / name for base in ("lib", "usr/lib")))
            found |= {library} | self.libraries_of(library)
        return found
