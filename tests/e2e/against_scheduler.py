"""Compares the scheduling model with the real kube-scheduler on seeded cases, and applies each suggested fix."""
import argparse
import collections
import json
import random
import re
import sys

import jsonpatch

import kube
import random_cluster

CASES_PER_CLUSTER = 10
# The scheduler's words for each obstacle, in the order of its filters. A filter may report several at once.
FILTERS = [{"NotNamed": "didn't satisfy plugin"}, {"Cordoned": "were unschedulable"}, {"Taint": "untolerated taint"},
           {"NodeSelector": "Pod's node affinity"}, {"HostPort": "free ports"},
           {"PodCount": "Too many pods", "CPU": "Insufficient cpu", "Memory": "Insufficient memory",
            "OtherResource": "Insufficient (?!cpu|memory)"},
           {"ClaimInUse": "ReadWriteOncePod"},
           {"VolumeAffinity": "PersistentVolume's node affinity|volume node affinity"},
           {"VolumeZone": "volume zone"}, {"Spread": "topology spread"}, {"PodAffinity": "match pod affinity"},
           {"PodAntiAffinity": "match pod anti-affinity"}, {"RepelledByPod": "existing pods anti-affinity"}]
WORDS = {name: words for group in FILTERS for name, words in group.items()}


def pods_path(pod):
    return f"/api/v1/namespaces/{pod['metadata']['namespace']}/pods"


def ask_scheduler(manifest):
    """The Pod as it was created, and as the scheduler left it. It is deleted again."""
    created = kube.request("POST", pods_path(manifest), manifest)
    path = f"{pods_path(manifest)}/{manifest['metadata']['name']}"
    judged = kube.wait_for(lambda: (pod := kube.request("GET", path))["status"].get("conditions") and pod,
                           "the scheduler", interval=0.004)
    kube.request("DELETE", path + "?gracePeriodSeconds=0")
    return created, judged


def refusal(pod):
    return None if "nodeName" in pod["spec"] else pod["status"]["conditions"][0]["message"]


def scheduler_counts(message):
    counts = collections.defaultdict(list)
    refusals = re.split(r"no new claims|still not sched|preemption:", message)[0]
    for count, text in re.findall(r"[:,] (\d+) ([^,]+)", refusals):
        [name] = [name for name, words in WORDS.items() if re.search(words, text)]
        counts[name].append(int(count))
    return counts


def model_counts(objects, pod):
    """Nodes by their first obstacle, or None if one fits."""
    name = f"{pod['metadata']['namespace']}/{pod['metadata']['name']}"
    counts = collections.Counter()
    for line in kube.succeed(kube.BIN / "survey-nodes", name, input=objects + json.dumps(pod)).splitlines():
        count, *obstacles = re.sub("ControlPlane|NodeCondition", "Taint", line).split()
        if not obstacles:
            return None
        first = next(found for group in FILTERS if (found := set(group) & set(obstacles)))
        counts.update(dict.fromkeys(first, int(count)))
    return counts


def agree(message, model):
    if message is None or model is None:
        return message is None and model is None
    real = scheduler_counts(message)
    # The scheduler counts each other resource apart, and one node may lack several.
    return real.keys() == model.keys() and all(
        max(counts) <= model[name] <= sum(counts) if name == "OtherResource" else model[name] == sum(counts)
        for name, counts in real.items())


def prepare():
    kube.request("POST", "/apis/node.k8s.io/v1/runtimeclasses", {
        "metadata": {"name": "heavy"}, "handler": "h", "overhead": {"podFixed": {"cpu": "250m", "memory": "120Mi"}}})
    for name, labels in random_cluster.NAMESPACES.items():
        kube.request("POST", "/api/v1/namespaces", {"metadata": {"name": name, "labels": labels}})
        for volume, claim in random_cluster.storage(name):
            kube.request("POST", "/api/v1/persistentvolumes", volume)
            kube.request("POST", f"/api/v1/namespaces/{name}/persistentvolumeclaims", claim)


def await_scheduler_sees(node, wanted="untolerated taint|Insufficient"):
    """Nodes reach the scheduler in order, so it is enough that it knows the last change."""
    term = {"matchFields": [{"key": "metadata.name", "operator": "In", "values": [node]}]}
    probe = {"metadata": {"name": "probe", "namespace": "default"}, "spec": {
        "containers": [{"name": "c", "image": "i", "resources": {"limits": {"example.com/none": "1"}}}],
        "tolerations": [{"key": "dedicated", "operator": "Exists"}],
        "affinity": {"nodeAffinity": {random_cluster.REQUIRED: {"nodeSelectorTerms": [term]}}}}}
    kube.wait_for(lambda: re.search(wanted, refusal(ask_scheduler(probe)[1])), f"node {node}", interval=0.01)


def build_cluster(generator, number):
    for name in random_cluster.NAMESPACES:
        kube.request("DELETE", f"/api/v1/namespaces/{name}/pods?gracePeriodSeconds=0")
    kube.request("DELETE", "/api/v1/nodes")
    nodes = [generator.node(f"node-{number}-{index}") for index in range(generator.number(4, 9))]
    names = [kube.request("POST", "/api/v1/nodes", node)["metadata"]["name"] for node in nodes]
    for index in range(len(names) * 2):
        pod, status = generator.resident(f"resident-{index}", generator.pick(names))
        if index < 2:
            pod["metadata"]["namespace"] = ["red", "blue"][index]  # the plugin trusts no file of one namespace
        kube.request("POST", pods_path(pod), pod)
        if status:
            kube.patch(f"{pods_path(pod)}/resident-{index}/status", {"status": status})
        elif generator.chance(0.08):
            kube.request("DELETE", f"{pods_path(pod)}/resident-{index}")  # with no kubelet, it stays Terminating
    await_scheduler_sees(names[-1], "were unschedulable|untolerated taint|Insufficient")
    kinds = ["nodes", "pods", "namespaces", "persistentvolumes", "persistentvolumeclaims"]
    return names, "".join(json.dumps(each) + "\n" for kind in kinds for each in kube.items(kind))


def set_cordon(node, cordoned):
    kube.patch(f"/api/v1/nodes/{node}", {"spec": {"unschedulable": cordoned}})
    await_scheduler_sees(node, "were unschedulable" if cordoned else "untolerated taint|Insufficient")


def suggested_fix(objects, pod):
    result = kube.plugin("-f", "-", "-o", "json", pod["metadata"]["name"], input=objects + json.dumps(pod))
    assert result.returncode in (0, 1), result.stderr
    return json.loads(result.stdout)["diagnoses"][0].get("fix")


def refusal_after_fix(manifest, fix):
    if fix["uncordon"]:
        set_cordon(fix["node"], False)
    if "newNode" in fix:
        name, room = "for-" + manifest["metadata"]["name"], fix["newNode"]["room"]
        kube.request("POST", "/api/v1/nodes", {
            "metadata": {"name": name, "labels": fix["newNode"]["labels"] | {random_cluster.HOST: name}},
            "status": {"capacity": room, "allocatable": room}})
        await_scheduler_sees(name)
    message = refusal(ask_scheduler(jsonpatch.apply_patch(manifest, fix["podPatch"]))[1])
    if "newNode" in fix:
        kube.request("DELETE", f"/api/v1/nodes/{name}")
        await_scheduler_sees(name, "^(?!.*Insufficient)")
    if fix["uncordon"]:
        set_cordon(fix["node"], True)
    return message


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, required=True)
    parser.add_argument("--seed", type=int, required=True)
    arguments = parser.parse_args()
    generator = random_cluster.Generator(random.Random(arguments.seed))
    total, seen = collections.Counter(), collections.Counter()
    prepare()
    for case in range(arguments.cases):
        if case % CASES_PER_CLUSTER == 0:
            nodes, objects = build_cluster(generator, case)
        manifest = generator.newcomer(f"case-{case}", nodes)
        created, judged = ask_scheduler(manifest)
        message, model = refusal(judged), model_counts(objects, created)
        total["agree"] += agree(message, model)
        if not agree(message, model):
            print(f"case {case}: the scheduler says {message}; the model {model}\n{json.dumps(manifest)}")
        if message is None:
            continue
        total["unschedulable"] += 1
        seen.update(scheduler_counts(message).keys())
        if fix := suggested_fix(objects, judged):
            total["with a fix"] += 1
            total["new node"] += "newNode" in fix
            still = refusal_after_fix(manifest, fix)
            total["fixed"] += still is None
            if still:
                print(f"case {case}: after {fix['steps']} the scheduler says {still}\n{json.dumps(manifest)}")

    print(f"Seed {arguments.seed}: {total['agree']} of {arguments.cases} cases agree; {total['unschedulable']} are "
          f"unschedulable, {total['with a fix']} of those have a fix ({total['new node']} with a new node), "
          f"and {total['fixed']} fixes place the Pod.")
    print("Unschedulable cases by first obstacle on some node:", ", ".join(f"{name} {seen[name]}" for name in WORDS))
    demands = {"every case agrees": total["agree"] == arguments.cases,
               "both outcomes are common": 0.3 < total["unschedulable"] / arguments.cases < 0.7,
               "every obstacle occurs": all(seen[name] for name in WORDS),
               "90% have a fix": total["with a fix"] >= 0.9 * total["unschedulable"],
               "99% of fixes work": total["fixed"] >= 0.99 * total["with a fix"]}
    if unmet := [demand for demand, met in demands.items() if not met]:
        sys.exit("Not met: " + "; ".join(unmet))


main()
