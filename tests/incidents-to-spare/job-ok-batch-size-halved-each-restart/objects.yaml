apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: c3326abb-d140-5872-87c5-af2b7da647c6
    creationTimestamp: '2026-03-02T13:53:00Z'
    labels: {}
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
          - BS=$(cat /data/bs || echo 256); echo "batch size $BS"; python train.py
            --bs $BS || { echo $((BS/2)) > /data/bs; exit 1; }
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: data
  status:
    active: 1
    startTime: '2026-03-02T13:53:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-x7k2p
    namespace: default
    uid: 7b671bff-a64c-58de-b9e9-295752fc43b3
    creationTimestamp: '2026-03-02T13:53:01Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: c3326abb-d140-5872-87c5-af2b7da647c6
      controller: true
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
      - BS=$(cat /data/bs || echo 256); echo "batch size $BS"; python train.py --bs
        $BS || { echo $((BS/2)) > /data/bs; exit 1; }
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-01
  status:
    phase: Running
    podIP: 10.244.1.10
    startTime: '2026-03-02T13:53:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:53:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T13:53:06Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: train
      state:
        running:
          startedAt: '2026-03-02T13:59:10Z'
      lastState:
        terminated:
          startedAt: '2026-03-02T13:56:55Z'
          finishedAt: '2026-03-02T13:58:30Z'
          exitCode: 1
          reason: Error
      restartCount: 3
      ready: true
      started: true
