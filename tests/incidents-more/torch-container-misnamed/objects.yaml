apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-11-19T04:04:54Z'
    generation: 1
    name: modihand
    namespace: cpod
    resourceVersion: '77140916'
    uid: 0c97ac6f-5efb-45d3-a1d6-919ce40088e4
  spec:
    pytorchReplicaSpecs:
      Worker:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - run.py
              image: registry.example.com/ai/modihand:test
              name: container1
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
              - mountPath: /mnt/data
                name: data
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
            - name: data
              persistentVolumeClaim:
                claimName: datasets
- apiVersion: v1
  count: 19
  firstTimestamp: '2026-11-19T04:04:54Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: modihand
    namespace: cpod
    uid: 0c97ac6f-5efb-45d3-a1d6-919ce40088e4
  kind: Event
  lastTimestamp: '2026-11-19T04:26:45Z'
  message: 'PyTorchJob failed validation because PyTorchJobSpec is not valid: There is no container named pytorch in Worker'
  metadata:
    creationTimestamp: '2026-11-19T04:04:54Z'
    name: modihand.18e9568df09fd51a
    namespace: cpod
    resourceVersion: '77141183'
    uid: bf77238a-bc39-47ee-a3d8-f1636c35ae6c
  reason: PyTorchJobFailedValidation
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Warning
kind: List
metadata:
  resourceVersion: ''
