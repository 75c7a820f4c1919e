"""The plugin as it is installed outside the checkout, found by kubectl, on a real cluster."""
import os
import shutil

import pytest

import kube


def from_the_package(folder):
    kube.succeed("cpack", "--config", "build/CPackConfig.cmake", "-B", folder, cwd=kube.ROOT)
    kube.succeed("dpkg-deb", "--extract", next(folder.glob("*.deb")), folder)


def from_a_clone(folder):
    """Of the last commit. It is quick where that is what was built, since the compiler's cache has its objects."""
    kube.succeed("git", "clone", "--quiet", "--depth=1", kube.ROOT.as_uri(), folder / "clone")
    kube.succeed("make", "install", f"PREFIX={folder}/usr", cwd=folder / "clone")
    shutil.rmtree(folder / "clone")


@pytest.mark.parametrize("install", [from_the_package, from_a_clone])
def test_installed_plugin_diagnoses_the_cluster(apart, tmp_path, install):
    install(tmp_path)
    result = kube.run("kubectl", "diagnose", "-n", apart, "--stuck-after=0s", cwd=tmp_path,
                      env=os.environ | {"PATH": f"{tmp_path}/usr/bin:{os.environ['PATH']}"})
    assert result.returncode == 1 and "NodeSelectorMismatch" in result.stdout, result
