apiVersion: v1
kind: List
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    name: j
    namespace: default
    uid: 8c98ca53-ea21-54b1-b521-974476d4e5e4
    creationTimestamp: '2026-03-02T13:10:00Z'
    labels: {}
  spec:
    entrypoint: bash -c 'for s in 1 2; do ray job submit --no-wait --entrypoint-num-gpus
      1 -- python ppo.py --seed $s; done'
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
                  nvidia.com/gpu: 1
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
    endTime: '2026-03-02T13:11:25Z'
    succeeded: 1
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    name: j-c
    namespace: default
    uid: 5864b809-f020-5f0b-bb66-f60e3deef62a
    creationTimestamp: '2026-03-02T13:10:00Z'
    labels:
      ray.io/originated-from-cr-name: j
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: j
      uid: 8c98ca53-ea21-54b1-b521-974476d4e5e4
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
                nvidia.com/gpu: 1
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
    uid: 40426d19-144f-5bf0-8714-99b41d0328fa
    creationTimestamp: '2026-03-02T13:10:01Z'
    labels:
      ray.io/cluster: j-c
      ray.io/node-type: head
      ray.io/group: headgroup
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: j-c
      uid: 5864b809-f020-5f0b-bb66-f60e3deef62a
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
    uid: 62143682-a8d3-5a4d-b329-bfac07b96cef
    creationTimestamp: '2026-03-02T13:10:01Z'
    labels:
      ray.io/cluster: j-c
      ray.io/node-type: worker
      ray.io/group: w
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: j-c
      uid: 5864b809-f020-5f0b-bb66-f60e3deef62a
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
          nvidia.com/gpu: 1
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
    uid: 770da298-4ba3-52e2-817d-9b4087cb1ba5
    creationTimestamp: '2026-03-02T13:10:01Z'
    labels:
      ray.io/cluster: j-c
      ray.io/node-type: worker
      ray.io/group: w
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: j-c
      uid: 5864b809-f020-5f0b-bb66-f60e3deef62a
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
          nvidia.com/gpu: 1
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
    uid: 68db2a14-706c-5e45-a865-38504a9e5921
    creationTimestamp: '2026-03-02T13:10:00Z'
    labels:
      ray.io/originated-from-cr-name: j
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: j
      uid: 8c98ca53-ea21-54b1-b521-974476d4e5e4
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
          - ray job submit --address http://j-c-head-svc:8265 -- bash -c 'for s in
            1 2; do ray job submit --no-wait --entrypoint-num-gpus 1 -- python ppo.py
            --seed $s; done'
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
      lastTransitionTime: '2026-03-02T13:11:25Z'
      reason: ''
      message: ''
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-x7k2p
    namespace: default
    uid: dda5d02c-534f-5add-b98c-64239a4b5d29
    creationTimestamp: '2026-03-02T13:10:01Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 68db2a14-706c-5e45-a865-38504a9e5921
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
      - ray job submit --address http://j-c-head-svc:8265 -- bash -c 'for s in 1 2;
        do ray job submit --no-wait --entrypoint-num-gpus 1 -- python ppo.py --seed
        $s; done'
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
          finishedAt: '2026-03-02T13:11:23Z'
          exitCode: 0
          reason: Completed
      lastState: {}
      restartCount: 0
      ready: false
      started: false
