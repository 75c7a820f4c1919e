# Pages have severity critical, and tickets warning. To send tickets elsewhere, give the last two routes receivers of
# their own.
route:
  receiver: platform
  group_by: [cluster, alertname]
  routes:
  # One group for each node, registry or driver at fault.
  - matchers: ['severity="critical"', 'scope="cluster"']
    receiver: platform
    group_by: [cluster, cause]
    group_wait: 15s
    group_interval: 1m
  # One for each workload, with those that wait for it.
  - matchers: ['severity="critical"', 'scope="workload"']
    receiver: app-teams
    group_by: [cluster, namespace, root]
    group_wait: 15s
    group_interval: 1m
  - matchers: ['scope="cluster"']
    receiver: platform
    group_by: [cluster, reason]
    group_wait: 1m
    group_interval: 5m
  - matchers: ['scope="workload"']
    receiver: app-teams
    group_by: [cluster, namespace, root]
    group_wait: 1m
    group_interval: 5m

inhibit_rules:
# A workload's page speaks for those that wait for it, and for its own tickets.
- source_matchers: ['alertname="WorkloadDown"', 'dependent="false"']
  target_matchers: ['dependent="true"']
  equal: [cluster, namespace, root]
- source_matchers: ['alertname=~"WorkloadDown|JobFailing"']
  target_matchers: ['alertname=~"WorkloadStuck|WorkloadWaiting|ObjectBlocked"']
  equal: [cluster, namespace, root, scope]
# The platform team hears of a shared cause once.
- source_matchers: ['alertname="WorkloadDown"', 'scope="cluster"', 'cause!=""']
  target_matchers: ['alertname="SharedCause"']
  equal: [cluster, cause]
- source_matchers: ['alertname=~"WorkloadDown|SharedCause"', 'scope="cluster"', 'cause!=""']
  target_matchers: ['alertname="WorkloadStuck"', 'scope="cluster"']
  equal: [cluster, cause]

receivers:
- name: platform
- name: app-teams
