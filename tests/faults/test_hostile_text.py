"""Whatever a tenant may write, it stays text."""
import concurrent.futures
import json
import re
import unicodedata

import kube
from pods import dying, owned_by, waiting

NASTY = "\x1b[2J\x1b]0;x\x07\r\n\x00\x9b\u202e{}{0}%s%n\"'\\$(touch hit)`touch hit`;touch hit #\udcff\udcc3"
HUGE = NASTY + "'x " * 60_000


def assert_inert(text):
    assert not [each for each in text if each != "\n" and (unicodedata.category(each) == "Cc" or each == "\u202e")]


def run_commands(text, directory):
    """As if pasted into a shell. Gives every argument that kubectl got."""
    commands = [line for line in text.replace("\\\n", "").splitlines() if line.lstrip().startswith("kubectl ")]
    script = 'kubectl() { printf "%s\\n" "$@"; }\n' + "\n".join(commands)
    return kube.succeed("sh", "-c", script, cwd=directory).splitlines()


def plant_refused_job(ns, name, quota):
    job = kube.request("POST", f"/apis/batch/v1/namespaces/{ns.name}/jobs", {"metadata": {"name": name}, "spec": {
        "template": {"spec": {"restartPolicy": "Never", "containers": [{"name": "api", "image": "api"}]}}}})
    ns.emit(job, "FailedCreate", f'Error creating: pods "x" is forbidden: exceeded quota: {quota}, requested: pods=1, '
            "used: pods=1, limited: pods=1", kind="Job")


def test_hostile_text(rig, tmp_path):
    ns = rig.ns
    ns.create("owned", "OOMKilled", owned_by(HUGE[:100_000], NASTY))
    ns.create("image", waiting("ErrImagePull", HUGE),
              spec={"containers": [{"name": "api", "image": HUGE[:9000] + "x"}]})
    ns.create("said", dying(message=HUGE + "hunter2"))
    ns.create("started", dying("StartError", 128, HUGE))
    ns.create("reason", dying(NASTY))
    ns.emit(ns.create("mount", "Creating"), "FailedMount", f'MountVolume.SetUp failed for volume "{NASTY}" : {HUGE}', 2)
    quotas = {"option": "--server=elsewhere", "quotes": "'$(touch${IFS}hit)" * 40, "shell": "$(>hit)"}
    for name, quota in quotas.items():
        plant_refused_job(ns, name, quota)
    controller = rig.start()
    rig.converge(owned="OOMKilled", image="ImagePullFailed", said="ApplicationCrashed", started="ContainerStartFailed",
                 reason="ApplicationCrashed", mount="VolumeMountFailed")
    kube.wait_for(lambda: len(ns.announcements()) == 9, "the Jobs' Events")

    annotations = [value for pod in kube.items("pods", ns.name) for value in kube.diagnosis_of(pod).values()]
    notes = [event["message"] for event in kube.our_events(ns.name)]
    shown = [kube.plugin("-n", ns.name, *target, *rig.times).stdout
             for target in [[], ["-o", "yaml"], *([name] for name in rig.by_metrics())]]
    found = json.loads(kube.plugin("-n", ns.name, "-o", "json", *rig.times).stdout)["diagnoses"]
    steps = [each["nextStep"] for each in found]
    for text in [*annotations, *notes, *shown, *steps, controller.metrics(), controller.log()]:
        assert_inert(text)
        assert len(text) < 30_000 and "hunter2" not in text
    assert max(len(line.encode()) for value in annotations for line in value.splitlines()) <= 130
    assert all(line.startswith("time=") for line in controller.log().splitlines())
    checked = kube.run("promtool", "check", "metrics", input=controller.metrics())
    assert checked.returncode == 0, checked.stderr
    # Alerts put these labels into a command.
    assert all(re.fullmatch(r"\w[\w.:-]*", value)
               for value in re.findall(r'workload(?:_kind)?="((?:[^"\\]|\\.)*)"', controller.metrics()))

    arguments = [each for text in annotations + steps for each in run_commands(text, tmp_path)]
    assert "$(>hit)" in arguments and "--server=elsewhere" not in arguments
    assert list(tmp_path.iterdir()) == []


def test_flood_of_events(rig):
    pod = rig.ns.create("web", "Creating")
    rig.ns.emit(pod, "FailedMount", 'MountVolume.SetUp failed for volume "v" : secret "tls" not found', 2)
    controller = rig.start(direct=True)
    rig.converge(web="SecretNotFound")
    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: rig.ns.emit(pod, "Unhealthy", f"{number} {'x' * 20_000}"), range(500)))
    rig.ns.create("after", "OOMKilled")
    rig.converge(web="SecretNotFound", after="OOMKilled")
    assert 32 <= controller.total("cached_objects", resource="events") <= 33
    rig.ns.delete("web")
    kube.wait_for(lambda: controller.total("cached_objects", resource="events") == 1, "its Events to be dropped", 30)
