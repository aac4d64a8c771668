apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: 88d1fb99-a024-5d93-be46-facbe28bfc9a
    creationTimestamp: '2026-03-02T12:00:00Z'
    labels:
      kueue.x-k8s.io/queue-name: team
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 100
    template:
      spec:
        restartPolicy: OnFailure
        containers:
        - name: train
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
          - python train.py
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: data
    suspend: true
  status:
    conditions:
    - type: Suspended
      status: 'True'
      lastTransitionTime: '2026-03-02T12:00:00Z'
      reason: JobSuspended
      message: ''
- apiVersion: kueue.x-k8s.io/v1beta1
  kind: Workload
  metadata:
    name: job-j-1a2b3
    namespace: default
    uid: 18bd58b2-1878-5304-be55-7501d9be3e4f
    creationTimestamp: '2026-03-02T12:00:00Z'
    labels: {}
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 88d1fb99-a024-5d93-be46-facbe28bfc9a
      controller: true
  spec:
    queueName: team
    active: true
    podSets:
    - name: main
      count: 1
      template:
        spec:
          restartPolicy: OnFailure
          containers:
          - name: train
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
            - python train.py
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: data
  status:
    conditions:
    - type: QuotaReserved
      status: 'False'
      lastTransitionTime: '2026-03-02T12:00:01Z'
      reason: Inadmissible
      message: ClusterQueue gpu is inactive
- apiVersion: v1
  kind: Event
  metadata:
    name: e2
    namespace: default
    uid: e2
  involvedObject:
    apiVersion: kueue.x-k8s.io/v1beta1
    kind: Workload
    name: job-j-1a2b3
    namespace: default
    uid: 18bd58b2-1878-5304-be55-7501d9be3e4f
  reason: Pending
  message: 'couldn''t assign flavors to pod set main: insufficient unused quota for
    nvidia.com/gpu in flavor h100, 1 more needed'
  type: Warning
  firstTimestamp: '2026-03-02T12:00:01Z'
  lastTimestamp: '2026-03-02T13:53:20Z'
  count: 1
