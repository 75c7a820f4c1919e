"""Builds the programs for one Linux architecture, on either."""
import os
import pathlib
import re
import subprocess

from sysroot import Package, Sysroot, run

ROOT = pathlib.Path(__file__).resolve().parents[2]
COMPILER = "clang++-19"


class Build:
    def __init__(self, architecture: str) -> None:
        cache = pathlib.Path(os.environ.get("XDG_CACHE_HOME", pathlib.Path.home() / ".cache"))
        self.sysroot = Sysroot(architecture, cache / f"pod-diagnosis/sysroot-{architecture}")
        self.folder = ROOT / f"build/linux-{architecture}"
        self.controller = self.folder / "bin/pod-diagnosis-controller"
        self.plugin = self.folder / "static/kubectl-diagnose"
        self.emulator = [f"qemu-{self.sysroot.triplet.split('-')[0]}-static", "-L", str(self.sysroot.root)]

    def compile(self, *targets: str) -> None:
        root, triplet = self.sysroot.root, self.sysroot.triplet
        settings = {"SYSTEM_NAME": "Linux", "SYSTEM_PROCESSOR": triplet.split("-")[0], "SYSROOT": root,
                    "CXX_COMPILER": COMPILER, "CXX_COMPILER_TARGET": triplet, "EXE_LINKER_FLAGS": "-fuse-ld=lld",
                    "CROSSCOMPILING_EMULATOR": ";".join(self.emulator)}
        settings |= {f"FIND_ROOT_PATH_MODE_{kind}": "ONLY" for kind in ("PACKAGE", "LIBRARY", "INCLUDE")}
        settings["FIND_ROOT_PATH_MODE_PROGRAM"] = "NEVER"
        run("env", f"PKG_CONFIG_LIBDIR={root}/usr/lib/{triplet}/pkgconfig:{root}/usr/share/pkgconfig",
            f"PKG_CONFIG_SYSROOT_DIR={root}", "cmake", "-S", ROOT, "-B", self.folder, "-G", "Ninja",
            "-DPOD_DIAGNOSIS_TESTS=ON", *(f"-DCMAKE_{name}={value}" for name, value in settings.items()))
        subprocess.run(["cmake", "--build", self.folder, "--target", *targets], check=True)

    def link_plugin(self) -> None:
        """The objects of the usual plugin, with static libraries."""
        self.plugin.parent.mkdir(exist_ok=True)
        clang = [COMPILER, f"--target={self.sysroot.triplet}", f"--sysroot={self.sysroot.root}"]
        sources = [self.sysroot.source_file("simdjson-*/singleheader/simdjson.cpp"),
                   self.sysroot.source_file("fmtlib-*/src/format.cc"), ROOT / "scripts/release/static_lookups.cpp"]
        objects = [self.plugin.with_name(each.stem + ".o") for each in sources]
        for source, made in zip(sources, objects):
            # As Debian builds it, and as its users are therefore compiled.
            run("ccache", *clang, "-std=c++20", "-O2", "-DNDEBUG", "-DSIMDJSON_THREADS_ENABLED=1", "-fPIE",
                "-ffunction-sections", "-w", "-c", source, "-o", made)
        ours = [self.folder / "controller/CMakeFiles/kubectl-diagnose.dir/plugin_main.cpp.o",
                *sorted(self.folder.glob("controller/lib*.a"))]
        run(*clang, "-static-pie", "-fuse-ld=lld", "-s", "-Wl,--gc-sections,-z,relro,-z,now", *objects, *ours, "-lssl",
            "-lcrypto", "-lre2", "-lyaml-cpp", "-lz", "-o", self.plugin)

    def packages(self) -> set[Package]:
        """All whose headers are compiled in, or whose libraries are linked or loaded."""
        parts = re.split(r"(?m)^(?=\S)", run("ninja", "-C", self.folder, "-t", "deps"))
        headers = {line.strip() for part in parts if part.startswith("controller/") for line in part.splitlines()[1:]}
        files = {self.folder / each for each in headers if each} | self.sysroot.libraries_of(self.controller)
        return self.sysroot.owners_of(files)
