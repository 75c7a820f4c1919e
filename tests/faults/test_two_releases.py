"""Two releases watch the same Pods, and word their diagnoses differently."""
import json
import time

import kube
from pods import dying, owned_by


def test_one_of_two_releases_yields(rig):
    def patches():
        return sum(each["verb"] == "patch" for each in kube.writes_by(rig.name))
    names = [f"web-{number}" for number in range(5)]
    plain = rig.start("--log-format=json", direct=True)
    knowing = rig.start("--classify-logs", direct=True)
    for name in names:
        rig.ns.create(name, dying(message="write /data/wal: no space left on device"), owned_by("web"))
    kube.wait_for(lambda: plain.total("yielded_namespaces") == 1, "the plain release to yield")
    kube.wait_for(lambda: all(rig.ns.diagnosis(name).get("because") == "DiskFull" for name in names), "the cause")
    time.sleep(2)
    settled = patches()
    time.sleep(10)
    assert patches() == settled <= 10 * len(names)
    assert [rig.ns.announced(name) for name in names] == [["ApplicationCrashed"]] * len(names)
    assert plain.total("stuck_pods") == len(names) and "yielding" not in knowing.log()

    lines = [json.loads(line) for line in plain.log().splitlines()]
    [warning] = [line for line in lines if line["msg"].startswith("yielding")]
    assert (warning["level"], warning["namespace"]) == ("warning", rig.ns.name)
    diagnosed = [line for line in lines if line["msg"] == "diagnosed"]
    assert diagnosed and all(line["workload"] == "web" and 'Container "api"' in line["summary"] for line in diagnosed)

    knowing.stop()
    rig.ns.report(names[0], "Ready")
    kube.wait_for(lambda: not rig.ns.diagnosis(names[0]), "the one that is left to clear up")
