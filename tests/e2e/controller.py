"""The controller as a child process."""
import contextlib
import itertools
import os
import re
import subprocess
import urllib.error
import urllib.request

import kube

READ_ALL = kube.rule("get list watch", "pods pods/log events namespaces nodes persistentvolumeclaims persistentvolumes "
                     "storageclasses replicasets jobs deployments statefulsets daemonsets controllerrevisions services "
                     "cronjobs horizontalpodautoscalers", ["", "apps", "batch", "storage.k8s.io", "autoscaling"])
WRITE = [kube.rule("patch", "pods/status"), kube.rule("create", "events", ["events.k8s.io"])]
SLOW_AFTER = 90
TIMES = ["--stuck-after=20s", f"--slow-after={SLOW_AFTER}s"]
_numbers = itertools.count()


class Controller:
    def __init__(self, *flags, env=None):
        self.flags, self.env = flags, env
        self.start()

    def start(self):
        self.killed = False
        self.log_path = kube.CLUSTER_DIR / f"log/controller-{os.getpid()}-{next(_numbers)}.log"
        with self.log_path.open("w") as log:
            self.process = subprocess.Popen(
                [kube.BIN / "pod-diagnosis-controller", "--metrics-address=127.0.0.1:0", "--health-address=:0",
                 *self.flags], stderr=log, env=self.env)
        self.metrics_port, self.health_port = self.await_log(r"metrics_port\W+(\d+)\W+health_port\W+(\d+)").groups()

    def stop(self):
        self.process.terminate()
        assert self.process.wait(timeout=20) == 0 or self.killed, f"exit code {self.process.returncode}: {self.log()}"

    def kill(self):
        self.killed = True
        self.process.kill()
        self.process.wait()

    @contextlib.contextmanager
    def stopped(self):
        try:
            self.stop()
            yield
        finally:
            self.start()
            self.await_ready()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()

    def log(self):
        return self.log_path.read_text()

    def await_log(self, pattern):
        def logged():
            found = re.search(pattern, self.log())
            assert found or self.process.poll() is None, self.log()
            return found
        return kube.wait_for(logged, f"{pattern} in {self.log_path}", interval=0.05)

    def status(self, path):
        try:
            return urllib.request.urlopen(f"http://127.0.0.1:{self.health_port}{path}").status
        except urllib.error.HTTPError as error:
            return error.code

    def await_ready(self):
        kube.wait_for(lambda: self.status("/readyz") == 200, "the controller to sync", interval=0.05)
        return self

    def metrics(self):
        return urllib.request.urlopen(f"http://127.0.0.1:{self.metrics_port}/metrics").read().decode()

    def total(self, metric, **labels):
        lines = [line for line in self.metrics().splitlines() if re.match(f"pod_diagnosis_{metric}[{{ ]", line)]
        chosen = [line for line in lines if all(f'{key}="{value}"' in line for key, value in labels.items())]
        return sum(float(line.split()[-1]) for line in chosen)
