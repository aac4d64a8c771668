apiVersion: v1
kind: List
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    name: j
    namespace: default
    uid: 0ea5cccf-ddc5-5fb0-9959-266aad6b87da
    creationTimestamp: '2026-03-02T13:10:00Z'
    labels: {}
  spec:
    entrypoint: python tune_and_serve.py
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
              ports:
              - name: serve
                containerPort: 8000
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: data
      workerGroupSpecs:
      - groupName: w
        replicas: 1
        minReplicas: 1
        maxReplicas: 1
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
    endTime: '2026-03-02T13:35:00Z'
    succeeded: 1
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    name: j-c
    namespace: default
    uid: c1d7f0ac-11da-577c-824e-3b612e838dea
    creationTimestamp: '2026-03-02T13:10:00Z'
    labels:
      ray.io/originated-from-cr-name: j
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: j
      uid: 0ea5cccf-ddc5-5fb0-9959-266aad6b87da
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
            ports:
            - name: serve
              containerPort: 8000
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: data
    workerGroupSpecs:
    - groupName: w
      replicas: 1
      minReplicas: 1
      maxReplicas: 1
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
    uid: c6fd3e43-e355-598b-8e36-49e4755323d9
    creationTimestamp: '2026-03-02T13:10:01Z'
    labels:
      ray.io/cluster: j-c
      ray.io/node-type: head
      ray.io/group: headgroup
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: j-c
      uid: c1d7f0ac-11da-577c-824e-3b612e838dea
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
      ports:
      - name: serve
        containerPort: 8000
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
    uid: 7e0cd2a6-ce86-5e68-8271-974a28ece2d9
    creationTimestamp: '2026-03-02T13:10:01Z'
    labels:
      ray.io/cluster: j-c
      ray.io/node-type: worker
      ray.io/group: w
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: j-c
      uid: c1d7f0ac-11da-577c-824e-3b612e838dea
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
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: 1eadd3e6-da49-5acb-bd1b-fe42b72e757d
    creationTimestamp: '2026-03-02T13:10:00Z'
    labels:
      ray.io/originated-from-cr-name: j
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: j
      uid: 0ea5cccf-ddc5-5fb0-9959-266aad6b87da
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
          - ray job submit --address http://j-c-head-svc:8265 -- python tune_and_serve.py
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
    uid: 18116165-1684-5e6c-9420-2542005d9266
    creationTimestamp: '2026-03-02T13:10:01Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 1eadd3e6-da49-5acb-bd1b-fe42b72e757d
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
      - ray job submit --address http://j-c-head-svc:8265 -- python tune_and_serve.py
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-03
  status:
    phase: Succeeded
    podIP: 10.244.3.10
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
