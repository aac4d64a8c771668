apiVersion: v1
kind: List
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    creationTimestamp: '2025-07-10T02:00:00Z'
    finalizers:
    - ray.io/rayjob-finalizer
    generation: 1
    name: ranker-ft
    namespace: ml
    resourceVersion: '100000'
    uid: 59e8484e-bce9-4717-8bbf-8980c094896f
  spec:
    backoffLimit: 0
    entrypoint: python /app/train.py --num-workers 8 --epochs 40
    rayClusterSpec:
      headGroupSpec:
        rayStartParams: {}
        template:
          spec:
            containers:
            - image: registry.example.com/rl/ray-train:2.46
              name: ray-head
              resources:
                limits:
                  cpu: 8
                  memory: 64Gi
              volumeMounts:
              - mountPath: /dev/shm
                name: shm
              - name: data
                mountPath: /data
            volumes:
            - emptyDir:
                medium: Memory
              name: shm
            - name: data
              persistentVolumeClaim:
                claimName: rl-shared
      rayVersion: 2.46.0
      workerGroupSpecs:
      - groupName: gpu
        maxReplicas: 2
        minReplicas: 2
        rayStartParams: {}
        replicas: 2
        template:
          spec:
            containers:
            - image: registry.example.com/rl/ray-train:2.46
              name: ray-worker
              resources:
                limits:
                  cpu: 64
                  memory: 256Gi
                  nvidia.com/gpu: 4
              volumeMounts:
              - mountPath: /dev/shm
                name: shm
              - name: data
                mountPath: /data
            volumes:
            - emptyDir:
                medium: Memory
              name: shm
            - name: data
              persistentVolumeClaim:
                claimName: rl-shared
    shutdownAfterJobFinishes: true
    submissionMode: K8sJobMode
    submitterConfig:
      backoffLimit: 0
    ttlSecondsAfterFinished: 600
  status:
    dashboardURL: ranker-ft-2xgkd-head-svc.ml.svc.cluster.local:8265
    failed: 0
    jobDeploymentStatus: Running
    jobId: ranker-ft-828dp
    jobStatus: RUNNING
    rayClusterName: ranker-ft-2xgkd
    rayClusterStatus:
      desiredWorkerReplicas: 2
      readyWorkerReplicas: 2
      state: ready
    startTime: '2025-07-10T02:00:00Z'
    succeeded: 0
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    creationTimestamp: '2025-07-10T02:00:01Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: ranker-ft
      ray.io/originated-from-crd: RayJob
    name: ranker-ft-2xgkd
    namespace: ml
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: ranker-ft
      uid: 59e8484e-bce9-4717-8bbf-8980c094896f
    resourceVersion: '100001'
    uid: 3277a1b5-f209-4fbd-8cde-9a280014f36c
  spec:
    headGroupSpec:
      rayStartParams: {}
      template:
        spec:
          containers:
          - image: registry.example.com/rl/ray-train:2.46
            name: ray-head
            resources:
              limits:
                cpu: 8
                memory: 64Gi
            volumeMounts:
            - mountPath: /dev/shm
              name: shm
            - name: data
              mountPath: /data
          volumes:
          - emptyDir:
              medium: Memory
            name: shm
          - name: data
            persistentVolumeClaim:
              claimName: rl-shared
    rayVersion: 2.46.0
    workerGroupSpecs:
    - groupName: gpu
      maxReplicas: 2
      minReplicas: 2
      rayStartParams: {}
      replicas: 2
      template:
        spec:
          containers:
          - image: registry.example.com/rl/ray-train:2.46
            name: ray-worker
            resources:
              limits:
                cpu: 64
                memory: 256Gi
                nvidia.com/gpu: 4
            volumeMounts:
            - mountPath: /dev/shm
              name: shm
            - name: data
              mountPath: /data
          volumes:
          - emptyDir:
              medium: Memory
            name: shm
          - name: data
            persistentVolumeClaim:
              claimName: rl-shared
  status:
    desiredWorkerReplicas: 2
    readyWorkerReplicas: 2
    state: ready
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2025-07-10T02:00:01Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: ranker-ft
      ray.io/originated-from-crd: RayJob
    name: ranker-ft
    namespace: ml
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: ranker-ft
      uid: 59e8484e-bce9-4717-8bbf-8980c094896f
    resourceVersion: '100002'
    uid: 1b38ba9b-7d96-4e5c-96a7-695e286cfbe5
  spec:
    backoffLimit: 0
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 1b38ba9b-7d96-4e5c-96a7-695e286cfbe5
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 1b38ba9b-7d96-4e5c-96a7-695e286cfbe5
          batch.kubernetes.io/job-name: ranker-ft
          controller-uid: 1b38ba9b-7d96-4e5c-96a7-695e286cfbe5
          job-name: ranker-ft
      spec:
        containers:
        - args:
          - ray job submit --address http://ranker-ft-2xgkd-head-svc.ml.svc.cluster.local:8265 --submission-id ranker-ft-828dp
            -- python /app/train.py --num-workers 8 --epochs 40
          command:
          - /bin/bash
          - -ce
          - --
          image: registry.example.com/rl/ray-train:2.46
          name: ray-job-submitter
        restartPolicy: Never
  status:
    conditions:
    - type: Complete
      status: 'True'
      lastTransitionTime: '2025-07-10T02:49:10Z'
    ready: 0
    startTime: '2025-07-10T02:00:01Z'
    uncountedTerminatedPods: {}
    succeeded: 1
    completionTime: '2025-07-10T02:49:10Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-07-10T02:49:10Z'
    generateName: ranker-ft-2xgkd-head-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: ranker-ft-2xgkd
      ray.io/group: headgroup
      ray.io/identifier: ranker-ft-2xgkd-head
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: head
    name: ranker-ft-2xgkd-head-kn2rv
    namespace: ml
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: ranker-ft-2xgkd
      uid: 3277a1b5-f209-4fbd-8cde-9a280014f36c
    resourceVersion: '100003'
    uid: 5a9f1095-50ea-43ad-b2dc-759e6c044b78
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --head --block --num-cpus=8
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: RAY_CLUSTER_NAME
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['ray.io/cluster']
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --head --block --num-cpus=8
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: 127.0.0.1:6379
      image: registry.example.com/rl/ray-train:2.46
      imagePullPolicy: IfNotPresent
      name: ray-head
      resources:
        limits:
          cpu: '8'
          memory: 64Gi
        requests:
          cpu: '8'
          memory: 64Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - name: data
        mountPath: /data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-39
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: rl-shared
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2025-07-10T02:49:10Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2025-07-10T02:49:14Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2025-07-10T02:49:14Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2025-07-10T02:49:10Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://d0f1dda8f521555a42d6601a02dba44a56ebf7eedf559289d74c27c07c8f9557
      image: registry.example.com/rl/ray-train:2.46
      imageID: registry.example.com/rl/ray-train@sha256:1a5937aeb586b81c334a5a8a07d4c0b1560b41563dda666c07000fcfe82e6e18
      lastState: {}
      name: ray-head
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2025-07-10T02:49:14Z'
    hostIP: 10.0.0.40
    phase: Running
    podIP: 10.244.39.18
    qosClass: Guaranteed
    startTime: '2025-07-10T02:49:10Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-07-10T02:00:01Z'
    generateName: ranker-ft-2xgkd-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: ranker-ft-2xgkd
      ray.io/group: gpu
      ray.io/identifier: ranker-ft-2xgkd-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: ranker-ft-2xgkd-gpu-worker-slsjx
    namespace: ml
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: ranker-ft-2xgkd
      uid: 3277a1b5-f209-4fbd-8cde-9a280014f36c
    resourceVersion: '100004'
    uid: 37ba915d-f19e-4267-b98d-84dca55e36d3
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=ranker-ft-2xgkd-head-svc.ml.svc.cluster.local:6379 --block --num-cpus=64 --num-gpus=4
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: FQ_RAY_IP
        value: ranker-ft-2xgkd-head-svc.ml.svc.cluster.local
      - name: RAY_IP
        value: ranker-ft-2xgkd-head-svc
      - name: RAY_CLUSTER_NAME
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['ray.io/cluster']
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=ranker-ft-2xgkd-head-svc.ml.svc.cluster.local:6379 --block --num-cpus=64 --num-gpus=4
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: ranker-ft-2xgkd-head-svc.ml.svc.cluster.local:6379
      image: registry.example.com/rl/ray-train:2.46
      imagePullPolicy: IfNotPresent
      name: ray-worker
      resources:
        limits:
          cpu: '64'
          memory: 256Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '64'
          memory: 256Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - name: data
        mountPath: /data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - args:
      - until ray health-check --address ranker-ft-2xgkd-head-svc.ml.svc.cluster.local:6379; do sleep 5; done
      command:
      - /bin/bash
      - -c
      - --
      image: registry.example.com/rl/ray-train:2.46
      imagePullPolicy: IfNotPresent
      name: wait-gcs-ready
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: node-02
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: rl-shared
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2025-07-10T02:00:24Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2025-07-10T02:49:49Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2025-07-10T02:49:49Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2025-07-10T02:00:02Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://5ab924d859a9ba2d25af769bdfd7dce28fc141d1975053e530357064dc444051
      image: registry.example.com/rl/ray-train:2.46
      imageID: registry.example.com/rl/ray-train@sha256:1a5937aeb586b81c334a5a8a07d4c0b1560b41563dda666c07000fcfe82e6e18
      lastState:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2025-07-10T02:00:24Z'
          finishedAt: '2025-07-10T02:49:46Z'
      name: ray-worker
      ready: true
      restartCount: 1
      started: true
      state:
        running:
          startedAt: '2025-07-10T02:49:48Z'
    hostIP: 10.0.0.3
    initContainerStatuses:
    - containerID: containerd://3fb273faf99759434aed21783813efb639fb91364d8af44324f0d6c3ec8f8bea
      image: registry.example.com/rl/ray-train:2.46
      imageID: registry.example.com/rl/ray-train@sha256:1a5937aeb586b81c334a5a8a07d4c0b1560b41563dda666c07000fcfe82e6e18
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://3fb273faf99759434aed21783813efb639fb91364d8af44324f0d6c3ec8f8bea
          exitCode: 0
          finishedAt: '2025-07-10T02:00:23Z'
          reason: Completed
          startedAt: '2025-07-10T02:00:11Z'
    phase: Running
    podIP: 10.244.2.26
    qosClass: Guaranteed
    startTime: '2025-07-10T02:00:02Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-07-10T02:00:01Z'
    generateName: ranker-ft-2xgkd-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: ranker-ft-2xgkd
      ray.io/group: gpu
      ray.io/identifier: ranker-ft-2xgkd-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: ranker-ft-2xgkd-gpu-worker-97br6
    namespace: ml
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: ranker-ft-2xgkd
      uid: 3277a1b5-f209-4fbd-8cde-9a280014f36c
    resourceVersion: '100004'
    uid: 74844bb2-a729-4964-a2e4-3c610a9e52d7
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=ranker-ft-2xgkd-head-svc.ml.svc.cluster.local:6379 --block --num-cpus=64 --num-gpus=4
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: FQ_RAY_IP
        value: ranker-ft-2xgkd-head-svc.ml.svc.cluster.local
      - name: RAY_IP
        value: ranker-ft-2xgkd-head-svc
      - name: RAY_CLUSTER_NAME
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['ray.io/cluster']
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=ranker-ft-2xgkd-head-svc.ml.svc.cluster.local:6379 --block --num-cpus=64 --num-gpus=4
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: ranker-ft-2xgkd-head-svc.ml.svc.cluster.local:6379
      image: registry.example.com/rl/ray-train:2.46
      imagePullPolicy: IfNotPresent
      name: ray-worker
      resources:
        limits:
          cpu: '64'
          memory: 256Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '64'
          memory: 256Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - name: data
        mountPath: /data
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - args:
      - until ray health-check --address ranker-ft-2xgkd-head-svc.ml.svc.cluster.local:6379; do sleep 5; done
      command:
      - /bin/bash
      - -c
      - --
      image: registry.example.com/rl/ray-train:2.46
      imagePullPolicy: IfNotPresent
      name: wait-gcs-ready
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: node-03
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: rl-shared
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2025-07-10T02:00:24Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2025-07-10T02:49:50Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2025-07-10T02:49:50Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2025-07-10T02:00:02Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://ec063e39b7fba2716f9f09458f5705c928624605af98f69620b3bf0952c6195e
      image: registry.example.com/rl/ray-train:2.46
      imageID: registry.example.com/rl/ray-train@sha256:1a5937aeb586b81c334a5a8a07d4c0b1560b41563dda666c07000fcfe82e6e18
      lastState:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2025-07-10T02:00:24Z'
          finishedAt: '2025-07-10T02:49:47Z'
      name: ray-worker
      ready: true
      restartCount: 1
      started: true
      state:
        running:
          startedAt: '2025-07-10T02:49:49Z'
    hostIP: 10.0.0.4
    initContainerStatuses:
    - containerID: containerd://3fb273faf99759434aed21783813efb639fb91364d8af44324f0d6c3ec8f8bea
      image: registry.example.com/rl/ray-train:2.46
      imageID: registry.example.com/rl/ray-train@sha256:1a5937aeb586b81c334a5a8a07d4c0b1560b41563dda666c07000fcfe82e6e18
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://3fb273faf99759434aed21783813efb639fb91364d8af44324f0d6c3ec8f8bea
          exitCode: 0
          finishedAt: '2025-07-10T02:00:23Z'
          reason: Completed
          startedAt: '2025-07-10T02:00:11Z'
    phase: Running
    podIP: 10.244.3.36
    qosClass: Guaranteed
    startTime: '2025-07-10T02:00:02Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-07-10T02:01:01Z'
    generateName: ranker-ft-
    labels:
      batch.kubernetes.io/controller-uid: 1b38ba9b-7d96-4e5c-96a7-695e286cfbe5
      batch.kubernetes.io/job-name: ranker-ft
      controller-uid: 1b38ba9b-7d96-4e5c-96a7-695e286cfbe5
      job-name: ranker-ft
    name: ranker-ft-j9cvt
    namespace: ml
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: ranker-ft
      uid: 1b38ba9b-7d96-4e5c-96a7-695e286cfbe5
    resourceVersion: '100005'
    uid: 85b62446-9a76-4d89-8d61-63b19d246e83
  spec:
    containers:
    - args:
      - ray job submit --address http://ranker-ft-2xgkd-head-svc.ml.svc.cluster.local:8265 --submission-id ranker-ft-828dp
        -- python /app/train.py --num-workers 8 --epochs 40
      command:
      - /bin/bash
      - -ce
      - --
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: RAY_DASHBOARD_ADDRESS
        value: ranker-ft-2xgkd-head-svc.ml.svc.cluster.local:8265
      - name: RAY_JOB_SUBMISSION_ID
        value: ranker-ft-828dp
      image: registry.example.com/rl/ray-train:2.46
      imagePullPolicy: IfNotPresent
      name: ray-job-submitter
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: node-40
    restartPolicy: Never
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2025-07-10T02:01:02Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2025-07-10T02:49:10Z'
      reason: PodCompleted
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2025-07-10T02:49:10Z'
      reason: PodCompleted
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2025-07-10T02:01:02Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://570e8f388bb2406aa60d80958b2695648ac535553547e24f1844f498e28575de
      image: registry.example.com/rl/ray-train:2.46
      imageID: registry.example.com/rl/ray-train@sha256:1a5937aeb586b81c334a5a8a07d4c0b1560b41563dda666c07000fcfe82e6e18
      lastState: {}
      name: ray-job-submitter
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://570e8f388bb2406aa60d80958b2695648ac535553547e24f1844f498e28575de
          exitCode: 0
          finishedAt: '2025-07-10T02:49:10Z'
          reason: Completed
          startedAt: '2025-07-10T02:01:05Z'
    hostIP: 10.0.0.41
    phase: Succeeded
    podIP: 10.244.40.7
    qosClass: BestEffort
    startTime: '2025-07-10T02:01:02Z'
- apiVersion: v1
  kind: Event
  metadata:
    name: ranker-ft-2xgkd-head-42fmq.61bbeec2d2b0f0bd
    namespace: ml
    uid: 0561ea87-4b2f-4736-9cb5-8feb204636d1
    creationTimestamp: '2025-07-10T02:48:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ranker-ft-2xgkd-head-42fmq
    namespace: ml
    uid: 7f7a614a-5126-435d-bf9c-e9c3aeaecb39
  reason: TaintManagerEviction
  message: Marking for deletion Pod ml/ranker-ft-2xgkd-head-42fmq
  type: Normal
  count: 1
  firstTimestamp: '2025-07-10T02:48:38Z'
  lastTimestamp: '2025-07-10T02:48:38Z'
  source:
    component: taint-eviction-controller
  reportingComponent: taint-eviction-controller
- apiVersion: v1
  kind: Event
  metadata:
    name: ranker-ft-2xgkd-head-42fmq.6457a420ddaaec60
    namespace: ml
    uid: e450033a-846a-466a-af03-4fa9c07e4718
    creationTimestamp: '2025-07-10T02:48:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ranker-ft-2xgkd-head-42fmq
    namespace: ml
    uid: 7f7a614a-5126-435d-bf9c-e9c3aeaecb39
    fieldPath: spec.containers{ray-head}
  reason: Killing
  message: Stopping container ray-head
  type: Normal
  count: 1
  firstTimestamp: '2025-07-10T02:48:38Z'
  lastTimestamp: '2025-07-10T02:48:38Z'
  source:
    component: kubelet
    host: node-01
  reportingComponent: kubelet
- apiVersion: v1
  kind: Event
  metadata:
    name: ranker-ft-2xgkd-head-kn2rv.86bd49023aae3459
    namespace: ml
    uid: 1254afa1-8da9-4c0a-9bfa-6f97e2dfac36
    creationTimestamp: '2025-07-10T02:49:10Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ranker-ft-2xgkd-head-kn2rv
    namespace: ml
    uid: 5a9f1095-50ea-43ad-b2dc-759e6c044b78
  reason: Scheduled
  message: Successfully assigned ml/ranker-ft-2xgkd-head-kn2rv to node-39
  type: Normal
  count: 1
  firstTimestamp: '2025-07-10T02:49:10Z'
  lastTimestamp: '2025-07-10T02:49:10Z'
  source:
    component: default-scheduler
  reportingComponent: default-scheduler
- apiVersion: v1
  kind: Event
  metadata:
    name: ranker-ft-2xgkd.68354b356ef2d761
    namespace: ml
    uid: a82a0ff6-22e4-4f2e-af99-4add6aec54c8
    creationTimestamp: '2025-07-10T02:49:10Z'
  involvedObject:
    apiVersion: ray.io/v1
    kind: RayCluster
    name: ranker-ft-2xgkd
    namespace: ml
    uid: 3277a1b5-f209-4fbd-8cde-9a280014f36c
  reason: CreatedHeadPod
  message: Created head Pod ml/ranker-ft-2xgkd-head-kn2rv
  type: Normal
  count: 1
  firstTimestamp: '2025-07-10T02:49:10Z'
  lastTimestamp: '2025-07-10T02:49:10Z'
  source:
    component: raycluster-controller
  reportingComponent: raycluster-controller
- apiVersion: v1
  kind: Event
  metadata:
    name: ranker-ft.a39b19ecf8a4ef2f
    namespace: ml
    uid: 2bb3d288-49db-4344-a8d2-5b3b0333c31b
    creationTimestamp: '2025-07-10T02:49:10Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: ranker-ft
    namespace: ml
    uid: 1b38ba9b-7d96-4e5c-96a7-695e286cfbe5
  reason: Completed
  message: Job completed
  type: Normal
  count: 1
  firstTimestamp: '2025-07-10T02:49:10Z'
  lastTimestamp: '2025-07-10T02:49:10Z'
  source:
    component: job-controller
  reportingComponent: job-controller
- apiVersion: v1
  kind: Event
  metadata:
    name: ranker-ft-2xgkd-head-kn2rv.60d0d70cb71e079f
    namespace: ml
    uid: 704ada14-e2fa-4cd4-a6d4-3d491e96d2ed
    creationTimestamp: '2025-07-10T02:49:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ranker-ft-2xgkd-head-kn2rv
    namespace: ml
    uid: 5a9f1095-50ea-43ad-b2dc-759e6c044b78
    fieldPath: spec.containers{ray-head}
  reason: Pulled
  message: Container image "registry.example.com/rl/ray-train:2.46" already present on machine
  type: Normal
  count: 1
  firstTimestamp: '2025-07-10T02:49:14Z'
  lastTimestamp: '2025-07-10T02:49:14Z'
  source:
    component: kubelet
    host: node-39
  reportingComponent: kubelet
- apiVersion: v1
  kind: Event
  metadata:
    name: ranker-ft-2xgkd-head-kn2rv.dd5284d7e973e226
    namespace: ml
    uid: 473ee8a1-c711-41c0-94f4-6c2306f04c00
    creationTimestamp: '2025-07-10T02:49:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ranker-ft-2xgkd-head-kn2rv
    namespace: ml
    uid: 5a9f1095-50ea-43ad-b2dc-759e6c044b78
    fieldPath: spec.containers{ray-head}
  reason: Created
  message: 'Created container: ray-head'
  type: Normal
  count: 1
  firstTimestamp: '2025-07-10T02:49:14Z'
  lastTimestamp: '2025-07-10T02:49:14Z'
  source:
    component: kubelet
    host: node-39
  reportingComponent: kubelet
- apiVersion: v1
  kind: Event
  metadata:
    name: ranker-ft-2xgkd-head-kn2rv.f5a3d19e36466506
    namespace: ml
    uid: bab3cb5c-071f-4509-a0b2-18a0e4eee67f
    creationTimestamp: '2025-07-10T02:49:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ranker-ft-2xgkd-head-kn2rv
    namespace: ml
    uid: 5a9f1095-50ea-43ad-b2dc-759e6c044b78
    fieldPath: spec.containers{ray-head}
  reason: Started
  message: Started container ray-head
  type: Normal
  count: 1
  firstTimestamp: '2025-07-10T02:49:14Z'
  lastTimestamp: '2025-07-10T02:49:14Z'
  source:
    component: kubelet
    host: node-39
  reportingComponent: kubelet
- apiVersion: v1
  kind: Event
  metadata:
    name: ranker-ft-2xgkd-gpu-worker-slsjx.8fc363635f92a59c
    namespace: ml
    uid: 343dd283-c6ef-40a7-b233-ca3e91dbe8b0
    creationTimestamp: '2025-07-10T02:49:48Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ranker-ft-2xgkd-gpu-worker-slsjx
    namespace: ml
    uid: 37ba915d-f19e-4267-b98d-84dca55e36d3
    fieldPath: spec.containers{ray-worker}
  reason: Pulled
  message: Container image "registry.example.com/rl/ray-train:2.46" already present on machine
  type: Normal
  count: 1
  firstTimestamp: '2025-07-10T02:49:48Z'
  lastTimestamp: '2025-07-10T02:49:48Z'
  source:
    component: kubelet
    host: node-02
  reportingComponent: kubelet
- apiVersion: v1
  kind: Event
  metadata:
    name: ranker-ft-2xgkd-gpu-worker-slsjx.3b0c2038c98a8049
    namespace: ml
    uid: eca7d663-cd21-4a84-a579-c44597fbfef9
    creationTimestamp: '2025-07-10T02:49:48Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ranker-ft-2xgkd-gpu-worker-slsjx
    namespace: ml
    uid: 37ba915d-f19e-4267-b98d-84dca55e36d3
    fieldPath: spec.containers{ray-worker}
  reason: Created
  message: 'Created container: ray-worker'
  type: Normal
  count: 1
  firstTimestamp: '2025-07-10T02:49:48Z'
  lastTimestamp: '2025-07-10T02:49:48Z'
  source:
    component: kubelet
    host: node-02
  reportingComponent: kubelet
- apiVersion: v1
  kind: Event
  metadata:
    name: ranker-ft-2xgkd-gpu-worker-slsjx.465e3622d98f40f7
    namespace: ml
    uid: 427dac33-926f-49d3-ab9d-9bd6ceec4b68
    creationTimestamp: '2025-07-10T02:49:48Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ranker-ft-2xgkd-gpu-worker-slsjx
    namespace: ml
    uid: 37ba915d-f19e-4267-b98d-84dca55e36d3
    fieldPath: spec.containers{ray-worker}
  reason: Started
  message: Started container ray-worker
  type: Normal
  count: 1
  firstTimestamp: '2025-07-10T02:49:48Z'
  lastTimestamp: '2025-07-10T02:49:48Z'
  source:
    component: kubelet
    host: node-02
  reportingComponent: kubelet
- apiVersion: v1
  kind: Event
  metadata:
    name: ranker-ft-2xgkd-gpu-worker-97br6.2869399f5cbf62c8
    namespace: ml
    uid: 3e850cb1-54a0-4c23-99dc-ba2d95f4da4a
    creationTimestamp: '2025-07-10T02:49:49Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ranker-ft-2xgkd-gpu-worker-97br6
    namespace: ml
    uid: 74844bb2-a729-4964-a2e4-3c610a9e52d7
    fieldPath: spec.containers{ray-worker}
  reason: Pulled
  message: Container image "registry.example.com/rl/ray-train:2.46" already present on machine
  type: Normal
  count: 1
  firstTimestamp: '2025-07-10T02:49:49Z'
  lastTimestamp: '2025-07-10T02:49:49Z'
  source:
    component: kubelet
    host: node-03
  reportingComponent: kubelet
- apiVersion: v1
  kind: Event
  metadata:
    name: ranker-ft-2xgkd-gpu-worker-97br6.6f55f2473863026f
    namespace: ml
    uid: 411dfb6b-9ecd-4f7e-abeb-a40fe03d1c9e
    creationTimestamp: '2025-07-10T02:49:49Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ranker-ft-2xgkd-gpu-worker-97br6
    namespace: ml
    uid: 74844bb2-a729-4964-a2e4-3c610a9e52d7
    fieldPath: spec.containers{ray-worker}
  reason: Created
  message: 'Created container: ray-worker'
  type: Normal
  count: 1
  firstTimestamp: '2025-07-10T02:49:49Z'
  lastTimestamp: '2025-07-10T02:49:49Z'
  source:
    component: kubelet
    host: node-03
  reportingComponent: kubelet
- apiVersion: v1
  kind: Event
  metadata:
    name: ranker-ft-2xgkd-gpu-worker-97br6.0ff78f732ff4948a
    namespace: ml
    uid: 1b741e3b-d7ec-409a-810e-be2492d01dff
    creationTimestamp: '2025-07-10T02:49:49Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ranker-ft-2xgkd-gpu-worker-97br6
    namespace: ml
    uid: 74844bb2-a729-4964-a2e4-3c610a9e52d7
    fieldPath: spec.containers{ray-worker}
  reason: Started
  message: Started container ray-worker
  type: Normal
  count: 1
  firstTimestamp: '2025-07-10T02:49:49Z'
  lastTimestamp: '2025-07-10T02:49:49Z'
  source:
    component: kubelet
    host: node-03
  reportingComponent: kubelet
