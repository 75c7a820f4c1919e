apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [namespace.yaml, pod-diagnosis.yaml]
images:
# Set newName to where you pushed the image.
- {name: registry.invalid/pod-diagnosis, newName: registry.invalid/pod-diagnosis}
