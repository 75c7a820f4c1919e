apiVersion: v2
name: pod-diagnosis
description: Finds out why Pods are stuck, and says so in annotations, Events and metrics.
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.29.0-0"
