# What a scene may say; tests/unit/cases/README.md has the meanings. Each shape lists its keys under their types.
# A type is a shape, a list of one (shape[]), or one of those that scene_check.cpp knows. `like` adds a shape's keys.
scene:
  like: containerBrief
  containerBrief[]: inits others
  text: scheduler log
  time: born readinessChanged
  flag: hideNodeNames quoteLogs
  mark: aboutObjects named
  metadata: metadata
  podSpec: spec
  podStatus: status
  conditions: conditions
  event[]: events
  node[]: nodes
  object[]: objects
containerBrief:
  container: container
  text: waiting
  time: running ready
  flag: started
  number: restarts
  death: died
  end: ended
end: {number: code, text: reason message, duration: lived ago}
death: {like: end, number: restarts}
event: {statement: says, time: first last, number: count, text: container by uid, subject: about}
node:
  text: name
  time: born
  flag: cordoned
  map: labels has
  field: taints
  condition: ready
  neighbour[]: pods
neighbour:
  text: name namespace owner phase
  time: deleted
  map: labels requests
  field: ports
  podSpec: spec

# The rest is Kubernetes' own. When a case needs a field that is not here, add it as the API spells it.
conditions:
  condition: >-
    ContainersReady DisruptionTarget Initialized PodReadyToStartContainers PodResizeInProgress PodResizePending
    PodScheduled Ready */*
condition: {text: status reason message, time: lastTransitionTime}
metadata:
  text: generateName name namespace resourceVersion uid
  number: deletionGracePeriodSeconds generation
  time: creationTimestamp deletionTimestamp
  map: annotations labels
  field: finalizers managedFields ownerReferences
container:
  field: >-
    args command env envFrom image imagePullPolicy lifecycle livenessProbe name ports readinessProbe resizePolicy
    resources restartPolicy securityContext startupProbe stdin terminationMessagePath terminationMessagePolicy tty
    volumeDevices volumeMounts workingDir
podSpec:
  container[]: containers initContainers
  map: nodeSelector overhead
  field: >-
    activeDeadlineSeconds affinity automountServiceAccountToken dnsPolicy enableServiceLinks hostNetwork hostPID
    imagePullSecrets nodeName priority priorityClassName readinessGates resourceClaims resources restartPolicy
    runtimeClassName schedulerName schedulingGates schedulingGroup securityContext serviceAccountName
    terminationGracePeriodSeconds tolerations topologySpreadConstraints volumes
podStatus:
  time: startTime
  field: conditions containerStatuses hostIP initContainerStatuses message nominatedNodeName phase podIP qosClass reason
object:
  kind: kind
  metadata: metadata
  field: allowedTopologies apiVersion data provisioner revision spec status volumeBindingMode
template: {metadata: metadata, podSpec: spec}
# Anywhere further down. A field may also be a plain value or a list.
field:
  like: podSpec
  metadata: metadata
  template: template
  time: finishedAt lastScaleTime lastScheduleTime lastSuccessfulTime lastTransitionTime startedAt startTime time timeAdded
  map: allocatable allocatedResources capacity fieldsV1 limits matchLabels requests selector
  field: >-
    accessModes active add allowPrivilegeEscalation apiVersion averageUtilization availableReplicas backoffLimit backoffLimitPerIndex concurrencyPolicy failedIndexes partition podManagementPolicy
    rollingUpdate timeZone updatedReplicas updateStrategy capabilities claimName
    claimRef clusterIP command completions conditions conditionType configMap configMapKeyRef configMapRef container
    containerPort containerResource containerStatuses controller csi currentNumberScheduled defaultMode desiredNumberScheduled
    desiredReplicas driver drop effect emptyDir ephemeral exec exitCode externalName failed failureThreshold fieldPath
    fieldRef fsGroup grpc host hostIP hostPath hostPort httpGet httpHeaders image imageID initialDelaySeconds items key kind
    labelSelector lastState manager matchExpressions matchFields matchLabelExpressions matchLabelKeys maxReplicas
    maxSkew medium message metrics minDomains minReplicas mountPath name namespace namespaces namespaceSelector nfs
    nodeAffinity nodeAffinityPolicy nodeSelectorTerms nodeTaintsPolicy observedGeneration operator optional parallelism
    path periodSeconds persistentVolumeClaim phase podAffinity podAntiAffinity podGroupName port ports postStart preStop privileged
    projected protocol publishNotReadyAddresses readOnly readOnlyRootFilesystem ready readyReplicas reason reference replicas
    required requiredDuringSchedulingIgnoredDuringExecution resource resources restartCount runAsGroup runAsNonRoot runAsUser
    running scaleTargetRef schedule scheme seconds secret secretKeyRef secretName secretRef sizeLimit sleep sources spec
    started state status storageClassName subPath subPathExpr succeeded successThreshold suspend taints target
    targetCPUUtilizationPercentage targetPort tcpSocket terminated timeoutSeconds tolerationSeconds topologyKey type uid
    unschedulable value valueFrom values volumeMode volumeName waiting whenUnsatisfiable
