name: a Job gives up, and deletes its Pod
reason: JobFailed
aboutObjects: true
objects:
- kind: Job
  metadata: {namespace: shop, name: migrate, creationTimestamp: -5m}
  spec: {backoffLimit: 2, template: {spec: {restartPolicy: OnFailure}}}
  status: {startTime: -5m, conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: -2m}]}
---
name: a Job whose Pod shows the cause
reason: JobFailed
aboutObjects: true
metadata: {ownerReferences: [{kind: Job, name: migrate, controller: true}]}
spec: {restartPolicy: Never}
status: {phase: Failed}
container: {resources: {limits: {memory: 64Mi}}}
ended: {code: 137, reason: OOMKilled}
objects:
- kind: Job
  metadata: {namespace: shop, name: migrate, creationTimestamp: -5m, annotations: {helm.sh/hook: pre-upgrade}}
  spec: {backoffLimit: 2, template: {spec: {restartPolicy: Never}}}
  status: {startTime: -5m, conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: -2m}]}
---
name: a Job runs past its deadline
reason: JobFailed
aboutObjects: true
objects:
- kind: Job
  metadata: {namespace: shop, name: migrate, creationTimestamp: -5m}
  spec: {activeDeadlineSeconds: 120, template: {spec: {restartPolicy: OnFailure}}}
  status: {startTime: -5m, conditions: [{type: Failed, status: "True", reason: DeadlineExceeded, lastTransitionTime: -2m}]}
---
name: some indexes fail
reason: JobFailed
aboutObjects: true
objects:
- kind: Job
  metadata: {namespace: shop, name: migrate, creationTimestamp: -5m}
  spec: {backoffLimitPerIndex: 1, template: {spec: {restartPolicy: Never}}}
  status: {startTime: -5m, failedIndexes: "2,5-7", conditions: [{type: Failed, status: "True", reason: FailedIndexes, lastTransitionTime: -2m}]}
---
name: a Job meets its failure policy
reason: JobFailed
aboutObjects: true
objects:
- kind: Job
  metadata: {namespace: shop, name: migrate, creationTimestamp: -5m}
  spec: {backoffLimit: 2, template: {spec: {restartPolicy: Never}}}
  status: {startTime: -5m, conditions: [{type: Failed, status: "True", reason: PodFailurePolicy, message: Container api for pod shop/migrate-x2x failed with exit code 42 matching FailJob rule at index 0, lastTransitionTime: -2m}]}
---
name: a Job failed long ago
reason: none
aboutObjects: true
not: {JobFailed: {objects/0/status/conditions/0/lastTransitionTime: -59m}}
objects:
- kind: Job
  metadata: {namespace: shop, name: migrate, creationTimestamp: -2h}
  spec: {backoffLimit: 2, template: {spec: {restartPolicy: OnFailure}}}
  status: {startTime: -2h, conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: -61m}]}
---
name: a Job failed long ago, and is asked about
reason: JobFailed
aboutObjects: true
named: true
objects:
- kind: Job
  metadata: {namespace: shop, name: migrate, creationTimestamp: -2h}
  spec: {backoffLimit: 2, template: {spec: {restartPolicy: OnFailure}}}
  status: {startTime: -2h, conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: -61m}]}
---
name: a CronJob's latest run failed long ago
reason: JobFailed
aboutObjects: true
not: {CronJobBlocked: {objects/0/status/lastSuccessfulTime: -56h}}
objects:
- kind: CronJob
  metadata: {namespace: shop, name: report, creationTimestamp: -100h}
  spec: {schedule: 0 3 * * *}
  status: {lastSuccessfulTime: -32h}
- kind: Job
  metadata: {namespace: shop, name: report-2, creationTimestamp: -9h, ownerReferences: [{kind: CronJob, name: report, controller: true}]}
  spec: {backoffLimit: 2, template: {spec: {restartPolicy: OnFailure}}}
  status: {startTime: -9h, conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: -8h}]}
---
name: a later run has succeeded
reason: none
aboutObjects: true
objects:
- kind: CronJob
  metadata: {namespace: shop, name: report, creationTimestamp: -100h}
  spec: {schedule: "*/2 * * * *"}
  status: {lastSuccessfulTime: -1m}
- kind: Job
  metadata: {namespace: shop, name: report-1, creationTimestamp: -5m, ownerReferences: [{kind: CronJob, name: report, controller: true}]}
  spec: {backoffLimit: 2, template: {spec: {restartPolicy: OnFailure}}}
  status: {startTime: -5m, conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: -2m}]}
- kind: Job
  metadata: {namespace: shop, name: report-2, creationTimestamp: -2m, ownerReferences: [{kind: CronJob, name: report, controller: true}]}
  spec: {backoffLimit: 2, template: {spec: {restartPolicy: OnFailure}}}
  status: {startTime: -2m, conditions: [{type: Complete, status: "True", reason: CompletionsReached, lastTransitionTime: -1m}]}
---
name: every run fails
reason: CronJobBlocked
aboutObjects: true
objects:
- kind: CronJob
  metadata: {namespace: shop, name: report, creationTimestamp: -7m}
  spec: {schedule: "*/2 * * * *"}
  status: {}
- kind: Job
  metadata: {namespace: shop, name: report-1, creationTimestamp: -6m, ownerReferences: [{kind: CronJob, name: report, controller: true}]}
  spec: {backoffLimit: 2, template: {spec: {restartPolicy: OnFailure}}}
  status: {startTime: -6m, conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: -5m}]}
- kind: Job
  metadata: {namespace: shop, name: report-2, creationTimestamp: -2m, ownerReferences: [{kind: CronJob, name: report, controller: true}]}
  spec: {backoffLimit: 2, template: {spec: {restartPolicy: OnFailure}}}
  status: {startTime: -2m, conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: -1m}]}
---
name: a run hangs under Forbid
reason: CronJobBlocked
aboutObjects: true
objects:
- kind: CronJob
  metadata: {namespace: shop, name: report, creationTimestamp: -100h}
  spec: {schedule: "*/10 * * * *", concurrencyPolicy: Forbid}
  status: {}
- kind: Job
  metadata: {namespace: shop, name: report-2, creationTimestamp: -35m, ownerReferences: [{kind: CronJob, name: report, controller: true}]}
  status: {startTime: -35m, active: 1}
---
name: a run has outlasted two schedules
reason: none
aboutObjects: true
not: {CronJobBlocked: {objects/1/status/startTime: -25m}}
objects:
- kind: CronJob
  metadata: {namespace: shop, name: report, creationTimestamp: -100h}
  spec: {schedule: "*/10 * * * *", concurrencyPolicy: Forbid}
  status: {}
- kind: Job
  metadata: {namespace: shop, name: report-2, creationTimestamp: -15m, ownerReferences: [{kind: CronJob, name: report, controller: true}]}
  status: {startTime: -15m, active: 1}
---
name: runs that are long as a rule
reason: none
aboutObjects: true
not: {CronJobBlocked: {objects/2/status/conditions/0/lastTransitionTime: -69m}}
objects:
- kind: CronJob
  metadata: {namespace: shop, name: report, creationTimestamp: -100h}
  spec: {schedule: "*/10 * * * *", concurrencyPolicy: Forbid}
  status: {}
- kind: Job
  metadata: {namespace: shop, name: report-2, creationTimestamp: -35m, ownerReferences: [{kind: CronJob, name: report, controller: true}]}
  status: {startTime: -35m, active: 1}
- kind: Job
  metadata: {namespace: shop, name: report-1, creationTimestamp: -70m, ownerReferences: [{kind: CronJob, name: report, controller: true}]}
  spec: {backoffLimit: 2, template: {spec: {restartPolicy: OnFailure}}}
  status: {startTime: -70m, conditions: [{type: Complete, status: "True", reason: CompletionsReached, lastTransitionTime: -40m}]}
---
name: a long run has a deadline
reason: none
aboutObjects: true
not: {CronJobBlocked: {objects/1/spec: null}}
objects:
- kind: CronJob
  metadata: {namespace: shop, name: report, creationTimestamp: -100h}
  spec: {schedule: "*/10 * * * *", concurrencyPolicy: Forbid}
  status: {}
- kind: Job
  metadata: {namespace: shop, name: report-2, creationTimestamp: -35m, ownerReferences: [{kind: CronJob, name: report, controller: true}]}
  status: {startTime: -35m, active: 1}
  spec: {activeDeadlineSeconds: 7200}
