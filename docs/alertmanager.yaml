route:
  receiver: platform
  routes:
  # By reason alone, so the alerts of every workload on a lost node arrive as one page.
  - matchers: ['scope="cluster"']
    receiver: platform
    group_by: [reason]
    group_wait: 1m
    group_interval: 30m
  - matchers: ['scope="workload"']
    receiver: app-teams
    group_by: [namespace, workload, name]
receivers:
- name: platform
- name: app-teams
