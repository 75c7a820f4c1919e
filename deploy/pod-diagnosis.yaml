# Generated from the chart by `make docs`.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: pod-diagnosis
  namespace: pod-diagnosis
  labels:
    app.kubernetes.io/instance: pod-diagnosis
    app.kubernetes.io/name: pod-diagnosis
    app.kubernetes.io/version: 0.1.0
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: pod-diagnosis.pod-diagnosis
  labels:
    app.kubernetes.io/instance: pod-diagnosis
    app.kubernetes.io/name: pod-diagnosis
    app.kubernetes.io/version: 0.1.0
rules:
- apiGroups:
  - ''
  resources:
  - pods
  - events
  verbs:
  - list
  - watch
- apiGroups:
  - ''
  resources:
  - namespaces
  verbs:
  - list
  - watch
- apiGroups:
  - ''
  resources:
  - nodes
  verbs:
  - list
  - watch
- apiGroups:
  - ''
  resources:
  - persistentvolumeclaims
  verbs:
  - list
  - watch
- apiGroups:
  - ''
  resources:
  - persistentvolumes
  verbs:
  - list
  - watch
- apiGroups:
  - storage.k8s.io
  resources:
  - storageclasses
  verbs:
  - list
  - watch
- apiGroups:
  - apps
  resources:
  - deployments
  - replicasets
  - statefulsets
  - daemonsets
  - controllerrevisions
  verbs:
  - list
  - watch
- apiGroups:
  - batch
  resources:
  - jobs
  - cronjobs
  verbs:
  - list
  - watch
- apiGroups:
  - ''
  resources:
  - services
  verbs:
  - list
  - watch
- apiGroups:
  - autoscaling
  resources:
  - horizontalpodautoscalers
  verbs:
  - list
  - watch
- apiGroups:
  - ''
  resources:
  - pods/status
  verbs:
  - patch
- apiGroups:
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: pod-diagnosis.pod-diagnosis
  labels:
    app.kubernetes.io/instance: pod-diagnosis
    app.kubernetes.io/name: pod-diagnosis
    app.kubernetes.io/version: 0.1.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: pod-diagnosis.pod-diagnosis
subjects:
- kind: ServiceAccount
  name: pod-diagnosis
  namespace: pod-diagnosis
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: pod-diagnosis
  namespace: pod-diagnosis
  labels:
    app.kubernetes.io/instance: pod-diagnosis
    app.kubernetes.io/name: pod-diagnosis
    app.kubernetes.io/version: 0.1.0
rules:
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - create
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - get
  - update
  resourceNames:
  - pod-diagnosis
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: pod-diagnosis
  namespace: pod-diagnosis
  labels:
    app.kubernetes.io/instance: pod-diagnosis
    app.kubernetes.io/name: pod-diagnosis
    app.kubernetes.io/version: 0.1.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: pod-diagnosis
subjects:
- kind: ServiceAccount
  name: pod-diagnosis
  namespace: pod-diagnosis
---
apiVersion: v1
kind: Service
metadata:
  name: pod-diagnosis
  namespace: pod-diagnosis
  labels:
    app.kubernetes.io/instance: pod-diagnosis
    app.kubernetes.io/name: pod-diagnosis
    app.kubernetes.io/version: 0.1.0
spec:
  selector:
    app.kubernetes.io/name: pod-diagnosis
    app.kubernetes.io/instance: pod-diagnosis
  ports:
  - name: metrics
    port: 8080
    targetPort: metrics
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pod-diagnosis
  namespace: pod-diagnosis
  labels:
    app.kubernetes.io/instance: pod-diagnosis
    app.kubernetes.io/name: pod-diagnosis
    app.kubernetes.io/version: 0.1.0
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: pod-diagnosis
      app.kubernetes.io/instance: pod-diagnosis
  template:
    metadata:
      labels:
        app.kubernetes.io/instance: pod-diagnosis
        app.kubernetes.io/name: pod-diagnosis
        app.kubernetes.io/version: 0.1.0
    spec:
      serviceAccountName: pod-diagnosis
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      nodeSelector:
        kubernetes.io/os: linux
      topologySpreadConstraints:
      - topologyKey: kubernetes.io/hostname
        maxSkew: 1
        whenUnsatisfiable: ScheduleAnyway
        labelSelector:
          matchLabels:
            app.kubernetes.io/name: pod-diagnosis
            app.kubernetes.io/instance: pod-diagnosis
      - topologyKey: topology.kubernetes.io/zone
        maxSkew: 1
        whenUnsatisfiable: ScheduleAnyway
        labelSelector:
          matchLabels:
            app.kubernetes.io/name: pod-diagnosis
            app.kubernetes.io/instance: pod-diagnosis
      containers:
      - name: controller
        image: registry.invalid/pod-diagnosis:0.1.0
        imagePullPolicy: IfNotPresent
        args:
        - --stuck-after=30s
        - --slow-after=2m
        - --max-series=2000
        - --log-level=info
        - --leader-elect
        - --lease-name=pod-diagnosis
        ports:
        - name: metrics
          containerPort: 8080
        - name: health
          containerPort: 8081
        livenessProbe:
          httpGet:
            path: /healthz
            port: health
          timeoutSeconds: 5
        readinessProbe:
          httpGet:
            path: /readyz
            port: health
          periodSeconds: 5
          timeoutSeconds: 5
        resources:
          limits:
            memory: 256Mi
          requests:
            cpu: 20m
            memory: 64Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: pod-diagnosis.pod-diagnosis
  labels:
    app.kubernetes.io/instance: pod-diagnosis
    app.kubernetes.io/name: pod-diagnosis
    app.kubernetes.io/version: 0.1.0
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - apiGroups:
      - ''
      apiVersions:
      - v1
      operations:
      - UPDATE
      resources:
      - pods/status
  matchConditions:
  - name: by-the-controller
    expression: request.userInfo.username == "system:serviceaccount:pod-diagnosis:pod-diagnosis"
  variables:
  - name: own
    expression: '["because", "container", "fingerprint", "message", "next-step", "reason", "scope", "since", "summary"] .map(key,
      "diagnosis.k8s/" + key)'
  - name: after
    expression: 'has(object.metadata.annotations) ? object.metadata.annotations : {}'
  - name: before
    expression: 'has(oldObject.metadata.annotations) ? oldObject.metadata.annotations : {}'
  validations:
  - message: pod-diagnosis may not change a Pod's spec or status
    expression: object.spec == oldObject.spec && object.status == oldObject.status
  - message: pod-diagnosis may not change a Pod's labels
    expression: object.metadata.?labels == oldObject.metadata.?labels
  - message: pod-diagnosis may not change a Pod's finalizers
    expression: object.metadata.?finalizers == oldObject.metadata.?finalizers
  - message: pod-diagnosis may not change a Pod's ownerReferences
    expression: object.metadata.?ownerReferences == oldObject.metadata.?ownerReferences
  - message: pod-diagnosis may not change a Pod's generateName
    expression: object.metadata.?generateName == oldObject.metadata.?generateName
  - message: pod-diagnosis may change only its own annotations
    expression: variables.after.all(key, key in variables.own || (key in variables.before && variables.before[key] == variables.after[key]))
      && variables.before.all(key, key in variables.own || key in variables.after)
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: pod-diagnosis.pod-diagnosis
  labels:
    app.kubernetes.io/instance: pod-diagnosis
    app.kubernetes.io/name: pod-diagnosis
    app.kubernetes.io/version: 0.1.0
spec:
  policyName: pod-diagnosis.pod-diagnosis
  validationActions:
  - Deny
