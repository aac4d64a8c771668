apiVersion: v1
kind: List
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    name: j
    namespace: default
    uid: 2a6f661d-6ab8-5e06-a8ff-36b91835bd9c
    creationTimestamp: '2026-03-02T13:10:00Z'
    labels: {}
  spec:
    entrypoint: python load_dataset.py --detached-actor corpus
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
              - name: jupyter
                containerPort: 8888
              lifecycle:
                postStart:
                  exec:
                    command:
                    - bash
                    - -c
                    - nohup jupyter lab --ip=0.0.0.0 --port=8888 >/tmp/jupyter.log
                      2>&1 &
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
    endTime: '2026-03-02T13:35:00Z'
    succeeded: 1
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    name: j-c
    namespace: default
    uid: 1bf09322-3854-57b2-a14c-c1fd31928658
    creationTimestamp: '2026-03-02T13:10:00Z'
    labels:
      ray.io/originated-from-cr-name: j
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: j
      uid: 2a6f661d-6ab8-5e06-a8ff-36b91835bd9c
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
            - name: jupyter
              containerPort: 8888
            lifecycle:
              postStart:
                exec:
                  command:
                  - bash
                  - -c
                  - nohup jupyter lab --ip=0.0.0.0 --port=8888 >/tmp/jupyter.log 2>&1
                    &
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
    uid: bc51e136-52e3-55cd-aa00-5e85b6ff098b
    creationTimestamp: '2026-03-02T13:10:01Z'
    labels:
      ray.io/cluster: j-c
      ray.io/node-type: head
      ray.io/group: headgroup
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: j-c
      uid: 1bf09322-3854-57b2-a14c-c1fd31928658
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
      - name: jupyter
        containerPort: 8888
      lifecycle:
        postStart:
          exec:
            command:
            - bash
            - -c
            - nohup jupyter lab --ip=0.0.0.0 --port=8888 >/tmp/jupyter.log 2>&1 &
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
    uid: f84914f4-d8e3-575d-b0d6-d2fa0ac79558
    creationTimestamp: '2026-03-02T13:10:01Z'
    labels:
      ray.io/cluster: j-c
      ray.io/node-type: worker
      ray.io/group: w
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: j-c
      uid: 1bf09322-3854-57b2-a14c-c1fd31928658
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
    uid: 38a509e3-03ac-5139-9768-2dff4ca4bcaf
    creationTimestamp: '2026-03-02T13:10:01Z'
    labels:
      ray.io/cluster: j-c
      ray.io/node-type: worker
      ray.io/group: w
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: j-c
      uid: 1bf09322-3854-57b2-a14c-c1fd31928658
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
    uid: ffa639da-8d79-5e81-a851-9da109c5c4ff
    creationTimestamp: '2026-03-02T13:10:00Z'
    labels:
      ray.io/originated-from-cr-name: j
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: j
      uid: 2a6f661d-6ab8-5e06-a8ff-36b91835bd9c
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
          - ray job submit --address http://j-c-head-svc:8265 -- python load_dataset.py
            --detached-actor corpus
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
    uid: 192e0497-940f-5d3e-9b49-b0d2883fc22a
    creationTimestamp: '2026-03-02T13:10:01Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: ffa639da-8d79-5e81-a851-9da109c5c4ff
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
      - ray job submit --address http://j-c-head-svc:8265 -- python load_dataset.py
        --detached-actor corpus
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
