apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    name: j
    namespace: default
    uid: 60eb9760-0362-55c3-b559-7ce8bf1cae62
    creationTimestamp: '2026-03-02T13:20:00Z'
    labels: {}
    generation: 2
  spec:
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            restartPolicy: OnFailure
            containers:
            - name: pytorch
              image: registry.example.com/ml/train:1.0
              resources:
                limits:
                  cpu: 16
                  memory: 64Gi
                  nvidia.com/gpu: 1
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: data
                mountPath: /data
              command:
              - bash
              - -c
              - torchrun --nproc_per_node=1 train.py
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: data
            schedulerName: volcano
      Worker:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            restartPolicy: OnFailure
            containers:
            - name: pytorch
              image: registry.example.com/ml/train:1.0
              resources:
                limits:
                  cpu: 16
                  memory: 64Gi
                  nvidia.com/gpu: 1
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: data
                mountPath: /data
              command:
              - bash
              - -c
              - torchrun --nproc_per_node=1 train.py
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: data
            schedulerName: volcano
    runPolicy:
      schedulingPolicy:
        queue: team
  status:
    conditions:
    - type: Created
      status: 'True'
      lastTransitionTime: '2026-03-02T13:20:00Z'
      reason: PyTorchJobCreated
      message: ''
    lastReconcileTime: '2026-03-02T13:59:30Z'
- apiVersion: v1
  kind: Event
  metadata:
    name: e1
    namespace: default
    uid: e1
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: j
    namespace: default
    uid: 60eb9760-0362-55c3-b559-7ce8bf1cae62
  reason: PyTorchJobFailedValidation
  message: 'PyTorchJob failed validation because PyTorchJobSpec is not valid: There
    is no container named pytorch in Master'
  type: Warning
  firstTimestamp: '2026-03-02T13:20:01Z'
  lastTimestamp: '2026-03-02T13:24:10Z'
  count: 1
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  metadata:
    name: j
    namespace: default
    uid: d8655dc6-7726-55e7-9980-2c427c1e1a0d
    creationTimestamp: '2026-03-02T13:25:00Z'
    labels: {}
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: j
      uid: 60eb9760-0362-55c3-b559-7ce8bf1cae62
      controller: true
  spec:
    minMember: 2
    queue: team
  status:
    phase: Pending
    conditions:
    - type: Unschedulable
      status: 'True'
      lastTransitionTime: '2026-03-02T13:59:30Z'
      reason: NotEnoughResources
      message: queue resource quota insufficient
