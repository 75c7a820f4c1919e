"""Seeded nodes and Pods that mix every scheduling constraint."""
ZONE, HOST, RACK = "topology.kubernetes.io/zone", "kubernetes.io/hostname", "example.com/rack"
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
NAMESPACES = {"red": {"team": "x"}, "green": {"team": "x"}, "blue": {"team": "y"}}
LABELS = {ZONE: ["a", "b", "c"], RACK: ["r1", "r2"], "pool": ["web", "batch"], "generation": ["3", "5", "7"]}
APPS = ["api", "db", "cache", "queue"]
CLAIMS = ["affine-a", "affine-b", "zoned-a", "zoned-b-c", "exclusive"]
GPU = "example.com/gpu"


def storage(namespace):
    for name in CLAIMS:
        volume, kind, zones = f"{namespace}-{name}", name.split("-")[0], name.split("-")[1:]
        modes = ["ReadWriteOncePod" if kind == "exclusive" else "ReadWriteMany"]
        spec = {"accessModes": modes, "capacity": {"storage": "1Gi"}, "csi": {"driver": "d", "volumeHandle": volume}}
        if kind == "affine":
            term = {"matchExpressions": [{"key": ZONE, "operator": "In", "values": zones}]}
            spec["nodeAffinity"] = {"required": {"nodeSelectorTerms": [term]}}
        labels = {ZONE: "__".join(zones)} if kind == "zoned" else {}
        yield ({"metadata": {"name": volume, "labels": labels}, "spec": spec},
               {"metadata": {"name": name, "annotations": {"pv.kubernetes.io/bind-completed": "yes"}},
                "spec": {"accessModes": modes, "resources": {"requests": {"storage": "1Gi"}}, "volumeName": volume}})


class Generator:
    def __init__(self, random):
        self.pick, self.number, self.sample = random.choice, random.randint, random.sample
        self.chance = lambda probability: random.random() < probability

    def some(self, make, most=2):
        return [make() for _ in range(self.number(1, most))]

    def taint(self):
        return {"key": self.pick(["dedicated", "spot"]), "value": self.pick(["", "x", "y"]),
                "effect": self.pick(["NoSchedule", "NoSchedule", "NoExecute", "PreferNoSchedule"])}

    def node(self, name):
        labels = {key: self.pick(values) for key, values in LABELS.items() if self.chance(0.85)} | {HOST: name}
        taints = [self.taint()] if self.chance(0.3) else []
        for key in "node.kubernetes.io/not-ready", "node-role.kubernetes.io/control-plane":
            taints += [{"key": key, "effect": "NoSchedule"}] * self.chance(0.06)
        room = {"cpu": self.pick(["1930m", "2", "4"]), "memory": self.pick(["3500M", "4Gi", "8Gi"]),
                "pods": self.pick(["2", "30", "30", "30", "30", "30"]), "ephemeral-storage": "20Gi"}
        room |= {GPU: "2"} if self.chance(0.4) else {}
        return {"metadata": {"name": name, "labels": labels},
                "spec": {"taints": taints, "unschedulable": self.chance(0.1)},
                "status": {"capacity": room, "allocatable": room}}

    def container(self, name, large):
        cpus = ["100m", "0.5", "1", "1500m", "2", "3"] if large else ["50m", "100m", "250m", "0.4", "333500u"]
        memories = ["256Mi", "1Gi", "2.5G", "3Gi", "5Gi"] if large else ["64Mi", "300M", "512Mi", "1e9"]
        limits = {GPU: self.pick(["1", "2"])} if self.chance(0.06) else {}
        limits |= {"ephemeral-storage": self.pick(["8Gi", "15Gi"])} if self.chance(0.06) else {}
        requests = {"cpu": self.pick(cpus), "memory": self.pick(memories)} | limits
        return {"name": name, "image": "i", "resources": {"requests": requests, "limits": limits}}

    def requirement(self):
        key = self.pick(list(LABELS))
        operator = self.pick(["In", "In", "NotIn", "Exists", "DoesNotExist"] + ["Gt", "Lt"] * 2 * (key == "generation"))
        values = [] if "Exist" in operator else self.sample(LABELS[key], 1 if len(operator) == 2 else 2)
        return {"key": key, "operator": operator, "values": values}

    def selector(self):
        if self.chance(0.7):
            return {"matchLabels": {"app": self.pick(APPS)}}
        operator = self.pick(["In", "NotIn"])
        return {"matchExpressions": [{"key": "app", "operator": operator, "values": self.sample(APPS, 2)}]}

    def pod_term(self):
        where = self.pick([{}, {}, {"namespaces": self.sample(list(NAMESPACES), 2)}, {"namespaceSelector": {}},
                           {"namespaceSelector": {"matchLabels": {"team": "x"}}}])
        keys = self.pick([{}, {}, {}, {"matchLabelKeys": ["version"]}, {"mismatchLabelKeys": ["version"]}])
        return {"topologyKey": self.pick([HOST, HOST, ZONE, RACK]), "labelSelector": self.selector()} | where | keys

    def spread(self, key, app):
        options = {"minDomains": self.number(2, 4), "nodeAffinityPolicy": "Ignore", "nodeTaintsPolicy": "Honor",
                   "matchLabelKeys": ["version"]}
        selector = self.pick([{"matchLabels": {"app": app}},
                              {"matchExpressions": [{"key": "app", "operator": "Exists"}]}])
        return {"topologyKey": key, "maxSkew": self.pick([1, 1, 1, 2]), "whenUnsatisfiable": "DoNotSchedule",
                "labelSelector": selector} | {name: value for name, value in options.items() if self.chance(0.25)}

    def pod(self, name, large=False):
        containers = [self.container(f"c{index}", large and index == 0) for index in range(self.pick([1, 1, 2]))]
        inits = [self.container(f"i{index}", large) | ({"restartPolicy": "Always"} if self.chance(0.5) else {})
                 for index in range(self.pick([0, 0, 0, 0, 1, 2]))]
        if self.chance(0.25):
            containers[0]["ports"] = [{"containerPort": 80, "hostPort": self.pick([80, 80, 443]),
                                       "protocol": self.pick(["TCP", "TCP", "TCP", "UDP"]),
                                       "hostIP": self.pick(["", "", "0.0.0.0", "10.0.0.1", "10.0.0.2"])}]
        spec = {"containers": containers, "initContainers": inits, "affinity": {}}
        spec |= {"runtimeClassName": "heavy"} if self.chance(0.1) else {}
        if not inits and not large and self.chance(0.1):
            spec["resources"] = {"requests": {"cpu": self.pick(["1", "2"]), "memory": "2Gi"}}
        labels = {"app": self.pick(APPS), "version": self.pick(["1", "2"])}
        return {"metadata": {"name": name, "namespace": self.pick(["red", "red", "green", "blue"]), "labels": labels},
                "spec": spec}

    def resident(self, name, node):
        """A Pod on the node, and a patch of its status."""
        pod = self.pod(name)
        pod["spec"]["nodeName"] = node
        if self.chance(0.18):
            pod["spec"]["affinity"]["podAntiAffinity"] = {REQUIRED: [self.pod_term()]}
        if self.chance(0.1):
            pod["spec"]["volumes"] = [{"name": "v", "persistentVolumeClaim": {"claimName": "exclusive"}}]
        resizing = {"name": "c0", "image": "i", "imageID": "", "ready": True, "restartCount": 0,
                    "resources": {"requests": {"cpu": self.pick(["10m", "900m"])}}}
        infeasible = [{"type": "PodResizePending", "status": "True", "reason": "Infeasible"}] * self.chance(0.5)
        unusual = [{"phase": "Succeeded"}, {"containerStatuses": [resizing], "conditions": infeasible}]
        return pod, self.pick([{}] * 8 + unusual)

    def newcomer(self, name, nodes):
        pod = self.pod(name, large=self.chance(0.45))
        spec, affinity = pod["spec"], pod["spec"]["affinity"]
        if self.chance(0.3):
            spec["nodeSelector"] = {key: self.pick(LABELS[key]) for key in self.sample(list(LABELS), self.number(1, 2))}
        if self.chance(0.3):
            terms = self.some(lambda: {"matchExpressions": self.some(self.requirement)})
            if self.chance(0.12):
                terms = [{"matchFields": [{"key": "metadata.name", "operator": "In", "values": [self.pick(nodes)]}]}]
            affinity["nodeAffinity"] = {REQUIRED: {"nodeSelectorTerms": terms}}
        if self.chance(0.4):
            spec["tolerations"] = self.some(lambda: self.pick([
                self.taint(), self.taint(), {"key": "dedicated", "operator": "Exists"}, {"operator": "Exists"}]))
        for kind in "podAffinity", "podAntiAffinity":
            if self.chance(0.25):
                affinity[kind] = {REQUIRED: self.some(self.pod_term)}
        if self.chance(0.3):
            spec["topologySpreadConstraints"] = [self.spread(key, pod["metadata"]["labels"]["app"])
                                                 for key in self.sample([ZONE, HOST, RACK], self.number(1, 2))]
        if self.chance(0.2):
            spec["volumes"] = [{"name": "v", "persistentVolumeClaim": {"claimName": self.pick(CLAIMS)}}]
        return pod
