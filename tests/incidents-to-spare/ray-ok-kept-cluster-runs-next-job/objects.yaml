apiVersion: v1
kind: List
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    name: j
    namespace: default
    uid: 92101b7d-6907-5aba-b111-a42350bdba2a
    creationTimestamp: '2026-03-02T13:10:00Z'
    labels: {}
  spec:
    entrypoint: python train_xgb.py
    shutdownAfterJobFinishes: false
    submissionMode: K8sJobMode
    rayClusterSpec:
      headGroupSpec:
        rayStartParams: {}
        template:
          spec:
            restartPolicy: Always
            containers:
            - name: ray-head
              image: registry.example.com/ml/train:1.0
              resources:
                limits:
                  cpu: 16
                  memory: 64Gi
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: data
                mountPath: /data
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: data
      workerGroupSpecs:
      - groupName: w
        replicas: 2
        minReplicas: 2
        maxReplicas: 2
        rayStartParams: {}
        template:
          spec:
            restartPolicy: Always
            containers:
            - name: ray-worker
              image: registry.example.com/ml/train:1.0
              resources:
                limits:
                  cpu: 16
                  memory: 64Gi
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: data
                mountPath: /data
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: data
  status:
    jobDeploymentStatus: Complete
    jobStatus: SUCCEEDED
    jobId: j-1
    rayClusterName: j-c
    startTime: '2026-03-02T13:10:00Z'
    endTime: '2026-03-02T13:35:00Z'
    succeeded: 1
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    name: j-c
    namespace: default
    uid: 9b08d5ca-4dc0-5dac-a8fe-b57af6ed8654
    creationTimestamp: '2026-03-02T13:10:00Z'
    labels:
      ray.io/originated-from-cr-name: j
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: j
      uid: 92101b7d-6907-5aba-b111-a42350bdba2a
      controller: true
  spec:
    headGroupSpec:
      rayStartParams: {}
      template:
        spec:
          restartPolicy: Always
          containers:
          - name: ray-head
            image: registry.example.com/ml/train:1.0
            resources:
              limits:
                cpu: 16
                memory: 64Gi
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: data
    workerGroupSpecs:
    - groupName: w
      replicas: 2
      minReplicas: 2
      maxReplicas: 2
      rayStartParams: {}
      template:
        spec:
          restartPolicy: Always
          containers:
          - name: ray-worker
            image: registry.example.com/ml/train:1.0
            resources:
              limits:
                cpu: 16
                memory: 64Gi
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: data
  status:
    state: ready
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-c-head-aaaaa
    namespace: default
    uid: c452cfbb-6cbc-55f1-9383-a197971cc849
    creationTimestamp: '2026-03-02T13:10:01Z'
    labels:
      ray.io/cluster: j-c
      ray.io/node-type: head
      ray.io/group: headgroup
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: j-c
      uid: 9b08d5ca-4dc0-5dac-a8fe-b57af6ed8654
      controller: true
  spec:
    restartPolicy: Always
    containers:
    - name: ray-head
      image: registry.example.com/ml/train:1.0
      resources:
        limits:
          cpu: 16
          memory: 64Gi
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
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
    startTime: '2026-03-02T13:10:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:10:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T13:10:06Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: ray-head
      state:
        running:
          startedAt: '2026-03-02T13:10:10Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-c-w-worker-bbbbb
    namespace: default
    uid: 6f2e76c9-b543-548a-a289-5106b5c21823
    creationTimestamp: '2026-03-02T13:10:01Z'
    labels:
      ray.io/cluster: j-c
      ray.io/node-type: worker
      ray.io/group: w
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: j-c
      uid: 9b08d5ca-4dc0-5dac-a8fe-b57af6ed8654
      controller: true
  spec:
    restartPolicy: Always
    containers:
    - name: ray-worker
      image: registry.example.com/ml/train:1.0
      resources:
        limits:
          cpu: 16
          memory: 64Gi
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-02
  status:
    phase: Running
    podIP: 10.244.2.10
    startTime: '2026-03-02T13:10:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:10:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T13:10:06Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: ray-worker
      state:
        running:
          startedAt: '2026-03-02T13:10:10Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-c-w-worker-ccccc
    namespace: default
    uid: 9122ba59-0365-5eb8-a575-2338f8908398
    creationTimestamp: '2026-03-02T13:10:01Z'
    labels:
      ray.io/cluster: j-c
      ray.io/node-type: worker
      ray.io/group: w
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: j-c
      uid: 9b08d5ca-4dc0-5dac-a8fe-b57af6ed8654
      controller: true
  spec:
    restartPolicy: Always
    containers:
    - name: ray-worker
      image: registry.example.com/ml/train:1.0
      resources:
        limits:
          cpu: 16
          memory: 64Gi
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-03
  status:
    phase: Running
    podIP: 10.244.3.10
    startTime: '2026-03-02T13:10:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:10:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T13:10:06Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: ray-worker
      state:
        running:
          startedAt: '2026-03-02T13:10:10Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: 9bbe4895-82be-5b5f-8f78-8dc9a788059c
    creationTimestamp: '2026-03-02T13:10:00Z'
    labels:
      ray.io/originated-from-cr-name: j
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: j
      uid: 92101b7d-6907-5aba-b111-a42350bdba2a
      controller: true
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 100
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: ray-job-submitter
          image: registry.example.com/ml/train:1.0
          resources:
            limits:
              cpu: 16
              memory: 64Gi
          volumeMounts:
          - name: shm
            mountPath: /dev/shm
          - name: data
            mountPath: /data
          command:
          - bash
          - -c
          - ray job submit --address http://j-c-head-svc:8265 -- python train_xgb.py
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: data
  status:
    succeeded: 1
    conditions:
    - type: Complete
      status: 'True'
      lastTransitionTime: '2026-03-02T13:35:00Z'
      reason: ''
      message: ''
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-x7k2p
    namespace: default
    uid: eea4e9d1-62cb-5e73-b117-7b1e18dc9586
    creationTimestamp: '2026-03-02T13:10:01Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 9bbe4895-82be-5b5f-8f78-8dc9a788059c
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: ray-job-submitter
      image: registry.example.com/ml/train:1.0
      resources:
        limits:
          cpu: 16
          memory: 64Gi
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - ray job submit --address http://j-c-head-svc:8265 -- python train_xgb.py
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-04
  status:
    phase: Succeeded
    podIP: 10.244.4.10
    startTime: '2026-03-02T13:10:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:10:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:10:06Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: ray-job-submitter
      state:
        terminated:
          startedAt: '2026-03-02T13:10:50Z'
          finishedAt: '2026-03-02T13:34:58Z'
          exitCode: 0
          reason: Completed
      lastState: {}
      restartCount: 0
      ready: false
      started: false
