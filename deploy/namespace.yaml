apiVersion: v1
kind: Namespace
metadata:
  name: pod-diagnosis
  labels:
    pod-security.kubernetes.io/enforce: restricted
