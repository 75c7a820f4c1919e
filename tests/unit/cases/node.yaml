name: a lost node
reason: NodeNotReady
not: [ApplicationCrashed]
died: {code: 1}
nodes: [{name: worker-1, ready: {status: Unknown, message: Kubelet stopped posting node status., lastTransitionTime: -3m}}]
---
name: a lost node that cannot be seen
reason: NodeNotReady
ready: -9m
conditions: {Ready: {status: "False", lastTransitionTime: -3m}}
---
name: the network plugin's own crash is why its node is not Ready
reason: ApplicationCrashed
not: [NodeNotReady]
spec: {hostNetwork: true}
died: {code: 1}
nodes: [{name: worker-1, ready: {status: "False", message: network plugin is not ready, lastTransitionTime: -9m}}]
---
name: never reported on
reason: KubeletNotResponding
status: {startTime: null, containerStatuses: null}
---
name: just bound
reason: none
not: [KubeletNotResponding]
born: -1m
status: {startTime: null, containerStatuses: null}
---
name: no room
reason: RejectedByKubelet
not: [InsufficientCPU, Evicted]
status: {phase: Failed, reason: OutOfcpu, message: "Pod was rejected: Node didn't have enough resource: cpu, requested: 500, used: 1800, capacity: 2000"}
---
name: the node ran short
reason: Evicted
not: [OOMKilled, NodeShutdown, NodeDiskFull]
ended: {code: 137}
status: {phase: Failed, reason: Evicted, qosClass: Burstable, message: "The node was low on resource: memory. Threshold quantity: 100Mi, available: 80Mi. Container api was using 3145728Ki, request is 256Mi, has larger consumption of memory. "}
---
name: its own limit, without a unit
reason: Evicted
status: {phase: Failed, reason: Evicted, message: 'Container api exceeded its local ephemeral storage limit "500". '}
---
name: its own emptyDir
reason: Evicted
status: {phase: Failed, reason: Evicted, message: 'Usage of EmptyDir volume "cache" exceeds the limit "1Gi". '}
---
name: turned away under pressure
reason: Evicted
status: {phase: Failed, reason: Evicted, message: "Pod was rejected: The node had condition: [DiskPressure]. "}
---
name: a spot node went
reason: NodeShutdown
not: [RejectedByKubelet]
ended: {code: 143}
status: {phase: Failed, reason: Terminated, message: Pod was terminated in response to imminent node shutdown.}
---
name: a finalizer
reason: FinalizerBlocking
not: [TerminationStuck]
metadata: {deletionTimestamp: -5m, finalizers: [example.com/backup]}
status: {phase: Succeeded}
ended: {code: 0}
---
name: it will not stop
reason: TerminationStuck
not: [FinalizerBlocking]
metadata: {deletionTimestamp: -5m, finalizers: [example.com/backup]}
ready: -9m
events: ['FailedKillPod: error killing pod: failed to "KillContainer" for "api" with KillContainerError: "context deadline exceeded"']
---
name: a rollout's kill within the grace period
reason: none
not: [TerminationStuck, ApplicationCrashed]
metadata: {deletionTimestamp: +10s}
status: {phase: Failed}
ended: {code: 143}
---
name: nothing is recorded
reason: Unknown
not: [VolumeMountFailed, SandboxFailed]
---
name: the Events are of an earlier Pod of that name
reason: Unknown
not: [SecretNotFound]
events: [{says: 'FailedMount: MountVolume.SetUp failed for volume "tls" : secret "api-tls" not found', uid: earlier}]
---
name: a node that is still joining
reason: none
born: -50s
nodes: [{name: worker-1, born: -55s, ready: {status: "False", message: cni plugin not initialized, lastTransitionTime: -55s}}]
events: ['NetworkNotReady: network is not ready']
