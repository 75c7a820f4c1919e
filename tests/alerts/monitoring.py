"""Two replicas, Prometheus and Alertmanager as the chart and the docs set them up, and a receiver."""
import contextlib
import dataclasses
import http.server
import json
import re
import subprocess
import threading
import time

import yaml

import kube
from controller import READ_ALL, WRITE, Controller

VALUES = ["image.repository=r", "features.classifyLogs=true", "metricLabels={team}", "serviceMonitor.enabled=true",
          "prometheusRule.enabled=true", "prometheusRule.docsUrl=https://docs.example.com/diagnosis"]


@dataclasses.dataclass
class Pace:
    values: list
    evaluation: str
    routing_speed: int
    steady: int  # seconds, as are the rest
    slow_pull: int
    watch: int


PACES = {"default": Pace([], "30s", routing_speed=1, steady=35, slow_pull=240, watch=720),
         "quick": Pace(["stuckAfter=10s", "slowAfter=30s", "serviceMonitor.interval=3s", "prometheusRule.bridge=45s",
                        "prometheusRule.for=90s", "prometheusRule.alerts.JobFailing.for=10s"],
                       "3s", routing_speed=4, steady=12, slow_pull=55, watch=165)}


@dataclasses.dataclass
class Notification:
    at: float
    receiver: str
    status: str
    alerts: list

    def __str__(self):
        lines = [f"  [{each['labels']['severity']}] {each['annotations']['summary']}\n"
                 f"    {each['annotations']['description']}\n    {each['annotations']['runbook_url']}"
                 for each in self.alerts]
        return "\n".join([f"To {self.receiver}, {self.status}:", *lines])


def faster(route, speed):
    for key in route.keys() & {"group_wait", "group_interval"}:
        route[key] = f"{int(route[key][:-1]) * {'s': 1, 'm': 60}[route[key][-1]] // speed}s"
    for each in route.get("routes", []):
        faster(each, speed)


class Monitoring(contextlib.ExitStack):
    def __init__(self, pace, directory):
        super().__init__()
        self.pace, self.directory, self.notifications = pace, directory, []
        rendered = kube.succeed("helm", "template", "pod-diagnosis", kube.ROOT / "charts/pod-diagnosis", "-n=default",
                                "--kube-version=1.34.0", *(f"--set={each}" for each in VALUES + pace.values))
        self.chart = {each["kind"]: each.get("spec") for each in yaml.safe_load_all(rendered) if each}

    def start(self):
        leases = kube.rule("create get update", "leases", ["coordination.k8s.io"])
        config = kube.kubeconfig("paging", {"token": kube.account("paging", [READ_ALL, *WRITE, leases])})
        flags = [f"--kubeconfig={config}", *self.chart["Deployment"]["template"]["spec"]["containers"][0]["args"]]
        self.leader = self.enter_context(Controller(*flags))
        self.leader.await_log("msg=leading")
        self.standby = self.enter_context(Controller(*flags)).await_ready()
        self.run("prometheus-alertmanager", self.routing(self.start_receiver()), "--web.listen-address=127.0.0.1:9093",
                 "--cluster.listen-address=", f"--storage.path={self.directory}/alerts")
        self.run("prometheus", self.scraping(), "--web.listen-address=127.0.0.1:9090",
                 f"--storage.tsdb.path={self.directory}/series")

    def start_receiver(self):
        notifications = self.notifications

        class Handler(http.server.BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                notifications.append(Notification(time.time(), body["receiver"], body["status"], body["alerts"]))
                self.send_response(200)
                self.end_headers()

            def log_message(self, *arguments):
                pass
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.callback(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}"

    def routing(self, url):
        config = yaml.safe_load((kube.ROOT / "docs/alertmanager.yaml").read_text())
        faster(config["route"], self.pace.routing_speed)
        for receiver in config["receivers"]:
            receiver["webhook_configs"] = [{"url": url, "send_resolved": True}]
        return config

    def scraping(self):
        """Without honor_labels, as where that is overridden, and with a `cluster` label from outside."""
        (self.directory / "rules.yaml").write_text(yaml.safe_dump(self.chart["PrometheusRule"]))
        [endpoint] = self.chart["ServiceMonitor"]["endpoints"]
        relabelings = [{re.sub("([A-Z])", r"_\1", key).lower(): value for key, value in each.items()}
                       for each in endpoint["metricRelabelings"]]
        targets = [f"127.0.0.1:{each.metrics_port}" for each in (self.leader, self.standby)]
        return {"global": {"evaluation_interval": self.pace.evaluation}, "rule_files": ["rules.yaml"],
                "alerting": {"alertmanagers": [{"static_configs": [{"targets": ["127.0.0.1:9093"]}]}]},
                "scrape_configs": [{
                    "job_name": "pod-diagnosis", "scrape_interval": endpoint["interval"],
                    "metric_relabel_configs": relabelings,
                    "static_configs": [{"targets": targets, "labels": {"namespace": "default", "cluster": "east"}}]}]}

    def run(self, program, config, *flags):
        path = self.directory / f"{program}.yaml"
        path.write_text(yaml.safe_dump(config))
        log = self.enter_context((self.directory / f"{program}.log").open("w"))
        server = subprocess.Popen([program, f"--config.file={path}", "--log.level=warn", *flags], stderr=log)
        self.callback(server.wait)
        self.callback(server.terminate)

    def about(self, **labels):
        return [each for each in self.notifications
                if any(labels.items() <= alert["labels"].items() for alert in each.alerts)]
