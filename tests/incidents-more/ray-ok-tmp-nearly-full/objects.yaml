apiVersion: v1
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    creationTimestamp: '2026-10-25T15:26:48Z'
    finalizers:
    - ray.io/rayjob-finalizer
    generation: 1
    name: detr-ray
    namespace: cv
    resourceVersion: '31517637'
    uid: 2fb42724-8ab0-4c23-9e67-1f896fca18d4
  spec:
    backoffLimit: 0
    entrypoint: python train_detr.py
    rayClusterSpec:
      headGroupSpec:
        rayStartParams:
          dashboard-host: 0.0.0.0
        template:
          spec:
            containers:
            - image: registry.example.com/ml/ray-train:2.44.0-gpu
              name: ray-head
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
      rayVersion: 2.44.0
      workerGroupSpecs:
      - groupName: gpu
        maxReplicas: 2
        minReplicas: 2
        rayStartParams: {}
        replicas: 2
        template:
          spec:
            containers:
            - image: registry.example.com/ml/ray-train:2.44.0-gpu
              name: ray-worker
              resources:
                limits:
                  cpu: '16'
                  memory: 96Gi
                  nvidia.com/gpu: '1'
    shutdownAfterJobFinishes: true
    submissionMode: K8sJobMode
  status:
    dashboardURL: detr-ray-m5shz-head-svc.cv.svc.cluster.local:8265
    failed: 0
    jobDeploymentStatus: Running
    jobId: detr-ray-gq8bd
    jobStatus: RUNNING
    rayClusterName: detr-ray-m5shz
    rayClusterStatus:
      availableWorkerReplicas: 2
      desiredGPU: '2'
      desiredWorkerReplicas: 2
      readyWorkerReplicas: 2
      state: ready
    startTime: '2026-10-25T15:26:48Z'
    succeeded: 0
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    creationTimestamp: '2026-10-25T15:26:48Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: detr-ray
      ray.io/originated-from-crd: RayJob
    name: detr-ray-m5shz
    namespace: cv
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: detr-ray
      uid: 2fb42724-8ab0-4c23-9e67-1f896fca18d4
    resourceVersion: '31517817'
    uid: c8136998-e4e2-4a54-9a55-2e2fd622226c
  spec:
    headGroupSpec:
      rayStartParams:
        dashboard-host: 0.0.0.0
      template:
        spec:
          containers:
          - image: registry.example.com/ml/ray-train:2.44.0-gpu
            name: ray-head
            resources:
              limits:
                cpu: '4'
                memory: 16Gi
    rayVersion: 2.44.0
    workerGroupSpecs:
    - groupName: gpu
      maxReplicas: 2
      minReplicas: 2
      rayStartParams: {}
      replicas: 2
      template:
        spec:
          containers:
          - image: registry.example.com/ml/ray-train:2.44.0-gpu
            name: ray-worker
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '1'
  status:
    availableWorkerReplicas: 2
    desiredGPU: '2'
    desiredWorkerReplicas: 2
    readyWorkerReplicas: 2
    state: ready
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-10-25T15:27:33Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: detr-ray
      ray.io/originated-from-crd: RayJob
    name: detr-ray
    namespace: cv
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: detr-ray
      uid: 2fb42724-8ab0-4c23-9e67-1f896fca18d4
    resourceVersion: '31517949'
    uid: 65fe4998-3233-469f-9608-be6c0eb49269
  spec:
    backoffLimit: 2
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 65fe4998-3233-469f-9608-be6c0eb49269
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 65fe4998-3233-469f-9608-be6c0eb49269
          batch.kubernetes.io/job-name: detr-ray
          controller-uid: 65fe4998-3233-469f-9608-be6c0eb49269
          job-name: detr-ray
      spec:
        containers:
        - args:
          - if ! ray job status --address http://detr-ray-m5shz-head-svc.cv.svc.cluster.local:8265 detr-ray-gq8bd >/dev/null
            2>&1 ; then ray job submit --address http://detr-ray-m5shz-head-svc.cv.svc.cluster.local:8265 --no-wait --submission-id
            detr-ray-gq8bd -- python train_detr.py ; fi ; ray job logs --address http://detr-ray-m5shz-head-svc.cv.svc.cluster.local:8265
            --follow detr-ray-gq8bd
          command:
          - /bin/bash
          - -ce
          - --
          env:
          - name: PYTHONUNBUFFERED
            value: '1'
          - name: RAY_DASHBOARD_ADDRESS
            value: detr-ray-m5shz-head-svc.cv.svc.cluster.local:8265
          - name: RAY_JOB_SUBMISSION_ID
            value: detr-ray-gq8bd
          image: registry.example.com/ml/ray-train:2.44.0-gpu
          name: ray-job-submitter
          resources:
            limits:
              cpu: '1'
              memory: 1Gi
        restartPolicy: Never
  status:
    active: 1
    ready: 1
    startTime: '2026-10-25T15:27:33Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-25T15:26:49Z'
    generateName: detr-ray-m5shz-head-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: detr-ray-m5shz
      ray.io/group: headgroup
      ray.io/identifier: detr-ray-m5shz-head
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: head
    name: detr-ray-m5shz-head-lbqcs
    namespace: cv
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: detr-ray-m5shz
      uid: c8136998-e4e2-4a54-9a55-2e2fd622226c
    resourceVersion: '31519072'
    uid: 296e09c9-6a6f-418c-9489-490742b22705
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --head --block --dashboard-host=0.0.0.0 --num-cpus=4
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --head --block --dashboard-host=0.0.0.0 --num-cpus=4
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: 127.0.0.1:6379
      image: registry.example.com/ml/ray-train:2.44.0-gpu
      imagePullPolicy: IfNotPresent
      name: ray-head
      resources:
        limits:
          cpu: '4'
          memory: 16Gi
        requests:
          cpu: '4'
          memory: 16Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: shared-mem
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-21
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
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
      name: shared-mem
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T15:26:52Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T15:26:50Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T15:26:55Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T15:26:55Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T15:26:50Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://b30e4100093a59867508d57ecc9a2fa3640b6a290dcb355debe09d96833cf71f
      image: registry.example.com/ml/ray-train:2.44.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:5f86e8729e26fac06292bab9c003f314d1f3a154e2f1a78f2a5128a9f3115a15
      lastState: {}
      name: ray-head
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-25T15:26:55Z'
    hostIP: 10.20.0.31
    phase: Running
    podIP: 10.42.21.135
    qosClass: Guaranteed
    startTime: '2026-10-25T15:26:50Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-25T15:26:49Z'
    generateName: detr-ray-m5shz-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: detr-ray-m5shz
      ray.io/group: gpu
      ray.io/identifier: detr-ray-m5shz-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: detr-ray-m5shz-gpu-worker-mn6d6
    namespace: cv
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: detr-ray-m5shz
      uid: c8136998-e4e2-4a54-9a55-2e2fd622226c
    resourceVersion: '31519869'
    uid: 6cb0be39-bb8a-4b2e-b7e5-f6edf049808b
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=detr-ray-m5shz-head-svc.cv.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=detr-ray-m5shz-head-svc.cv.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: detr-ray-m5shz-head-svc.cv.svc.cluster.local:6379
      - name: FQ_RAY_IP
        value: detr-ray-m5shz-head-svc.cv.svc.cluster.local
      image: registry.example.com/ml/ray-train:2.44.0-gpu
      imagePullPolicy: IfNotPresent
      name: ray-worker
      resources:
        limits:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: shared-mem
    dnsPolicy: ClusterFirst
    initContainers:
    - args:
      - 'until ray health-check --address detr-ray-m5shz-head-svc.cv.svc.cluster.local:6379 > /dev/null 2>&1; do echo "$SECONDS
        seconds elapsed: Waiting for GCS to be ready."; sleep 5; done; echo "GCS is ready."'
      command:
      - /bin/bash
      - -c
      - --
      image: registry.example.com/ml/ray-train:2.44.0-gpu
      imagePullPolicy: IfNotPresent
      name: wait-gcs-ready
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: gpu-node-24
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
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
      name: shared-mem
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T15:26:52Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T15:27:09Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T15:27:10Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T15:27:10Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T15:26:50Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9772af8f6ce1dac270d535a8fc3cf87cedc7bcb22b1f6d9539d9cd1aa00f5ecb
      image: registry.example.com/ml/ray-train:2.44.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:5f86e8729e26fac06292bab9c003f314d1f3a154e2f1a78f2a5128a9f3115a15
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-25T15:27:10Z'
    hostIP: 10.20.0.34
    initContainerStatuses:
    - containerID: containerd://6c64817ee68300e476c8c063e23d2c2852164e350dbb3a54595a4f3d68eb012f
      image: registry.example.com/ml/ray-train:2.44.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:5f86e8729e26fac06292bab9c003f314d1f3a154e2f1a78f2a5128a9f3115a15
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://6c64817ee68300e476c8c063e23d2c2852164e350dbb3a54595a4f3d68eb012f
          exitCode: 0
          finishedAt: '2026-10-25T15:27:09Z'
          reason: Completed
          startedAt: '2026-10-25T15:27:07Z'
    phase: Running
    podIP: 10.42.24.63
    qosClass: Burstable
    startTime: '2026-10-25T15:26:50Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-25T15:26:49Z'
    generateName: detr-ray-m5shz-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: detr-ray-m5shz
      ray.io/group: gpu
      ray.io/identifier: detr-ray-m5shz-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: detr-ray-m5shz-gpu-worker-bmzgk
    namespace: cv
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: detr-ray-m5shz
      uid: c8136998-e4e2-4a54-9a55-2e2fd622226c
    resourceVersion: '31521018'
    uid: 9d1f618e-1153-4610-a81c-9463b6fbe295
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=detr-ray-m5shz-head-svc.cv.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=detr-ray-m5shz-head-svc.cv.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: detr-ray-m5shz-head-svc.cv.svc.cluster.local:6379
      - name: FQ_RAY_IP
        value: detr-ray-m5shz-head-svc.cv.svc.cluster.local
      image: registry.example.com/ml/ray-train:2.44.0-gpu
      imagePullPolicy: IfNotPresent
      name: ray-worker
      resources:
        limits:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: shared-mem
    dnsPolicy: ClusterFirst
    initContainers:
    - args:
      - 'until ray health-check --address detr-ray-m5shz-head-svc.cv.svc.cluster.local:6379 > /dev/null 2>&1; do echo "$SECONDS
        seconds elapsed: Waiting for GCS to be ready."; sleep 5; done; echo "GCS is ready."'
      command:
      - /bin/bash
      - -c
      - --
      image: registry.example.com/ml/ray-train:2.44.0-gpu
      imagePullPolicy: IfNotPresent
      name: wait-gcs-ready
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: gpu-node-27
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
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
      name: shared-mem
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T15:26:52Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T15:27:10Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T15:27:11Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T15:27:11Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T15:26:50Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://beea73acc35330b5dddd7d4e1edfa9cadcdc8eaab7cb438aba5f9de368d6f254
      image: registry.example.com/ml/ray-train:2.44.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:5f86e8729e26fac06292bab9c003f314d1f3a154e2f1a78f2a5128a9f3115a15
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-25T15:27:11Z'
    hostIP: 10.20.0.37
    initContainerStatuses:
    - containerID: containerd://97f29b468c66790f1d02391dbd9f62c76a6c647cc642780976365cdf8bc70429
      image: registry.example.com/ml/ray-train:2.44.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:5f86e8729e26fac06292bab9c003f314d1f3a154e2f1a78f2a5128a9f3115a15
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://97f29b468c66790f1d02391dbd9f62c76a6c647cc642780976365cdf8bc70429
          exitCode: 0
          finishedAt: '2026-10-25T15:27:10Z'
          reason: Completed
          startedAt: '2026-10-25T15:27:08Z'
    phase: Running
    podIP: 10.42.27.138
    qosClass: Burstable
    startTime: '2026-10-25T15:26:50Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-25T15:27:33Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: detr-ray-
    labels:
      batch.kubernetes.io/controller-uid: 65fe4998-3233-469f-9608-be6c0eb49269
      batch.kubernetes.io/job-name: detr-ray
      controller-uid: 65fe4998-3233-469f-9608-be6c0eb49269
      job-name: detr-ray
    name: detr-ray-pbw8x
    namespace: cv
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: detr-ray
      uid: 65fe4998-3233-469f-9608-be6c0eb49269
    resourceVersion: '31522353'
    uid: 1b011611-80bb-4634-9fc6-6c563675cf9f
  spec:
    containers:
    - args:
      - if ! ray job status --address http://detr-ray-m5shz-head-svc.cv.svc.cluster.local:8265 detr-ray-gq8bd >/dev/null 2>&1
        ; then ray job submit --address http://detr-ray-m5shz-head-svc.cv.svc.cluster.local:8265 --no-wait --submission-id
        detr-ray-gq8bd -- python train_detr.py ; fi ; ray job logs --address http://detr-ray-m5shz-head-svc.cv.svc.cluster.local:8265
        --follow detr-ray-gq8bd
      command:
      - /bin/bash
      - -ce
      - --
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: RAY_DASHBOARD_ADDRESS
        value: detr-ray-m5shz-head-svc.cv.svc.cluster.local:8265
      - name: RAY_JOB_SUBMISSION_ID
        value: detr-ray-gq8bd
      image: registry.example.com/ml/ray-train:2.44.0-gpu
      imagePullPolicy: IfNotPresent
      name: ray-job-submitter
      resources:
        limits:
          cpu: '1'
          memory: 1Gi
        requests:
          cpu: '1'
          memory: 1Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-31
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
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
      lastTransitionTime: '2026-10-25T15:27:36Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T15:27:34Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T15:27:37Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T15:27:37Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-25T15:27:34Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://091c6d2442dad8a4cf5ddba6033f5d1e048d21018cdb28fb88592a1f8b9a3e27
      image: registry.example.com/ml/ray-train:2.44.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:5f86e8729e26fac06292bab9c003f314d1f3a154e2f1a78f2a5128a9f3115a15
      lastState: {}
      name: ray-job-submitter
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-25T15:27:37Z'
    hostIP: 10.20.0.41
    phase: Running
    podIP: 10.42.31.90
    qosClass: Guaranteed
    startTime: '2026-10-25T15:27:34Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T15:26:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: detr-ray-m5shz-head-lbqcs
    namespace: cv
    uid: 296e09c9-6a6f-418c-9489-490742b22705
  kind: Event
  lastTimestamp: '2026-10-25T15:26:50Z'
  message: Successfully assigned cv/detr-ray-m5shz-head-lbqcs to cpu-node-21
  metadata:
    creationTimestamp: '2026-10-25T15:26:50Z'
    name: detr-ray-m5shz-head-lbqcs.18e1cf42541fdef9
    namespace: cv
    resourceVersion: '31518289'
    uid: ba4c03ef-9fa8-49dd-908e-38628a4af1c1
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T15:26:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: detr-ray-m5shz-gpu-worker-mn6d6
    namespace: cv
    uid: 6cb0be39-bb8a-4b2e-b7e5-f6edf049808b
  kind: Event
  lastTimestamp: '2026-10-25T15:26:50Z'
  message: Successfully assigned cv/detr-ray-m5shz-gpu-worker-mn6d6 to gpu-node-24
  metadata:
    creationTimestamp: '2026-10-25T15:26:50Z'
    name: detr-ray-m5shz-gpu-worker-mn6d6.18e1cf423b94beca
    namespace: cv
    resourceVersion: '31519235'
    uid: f0a477f8-e5e9-46fb-95af-039c87a8a772
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T15:26:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: detr-ray-m5shz-gpu-worker-bmzgk
    namespace: cv
    uid: 9d1f618e-1153-4610-a81c-9463b6fbe295
  kind: Event
  lastTimestamp: '2026-10-25T15:26:50Z'
  message: Successfully assigned cv/detr-ray-m5shz-gpu-worker-bmzgk to gpu-node-27
  metadata:
    creationTimestamp: '2026-10-25T15:26:50Z'
    name: detr-ray-m5shz-gpu-worker-bmzgk.18e1cf42540636f7
    namespace: cv
    resourceVersion: '31520259'
    uid: 363f8c9a-8e2b-4109-b124-8db315766b3f
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T15:26:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: detr-ray-m5shz-head-lbqcs
    namespace: cv
    uid: 296e09c9-6a6f-418c-9489-490742b22705
  kind: Event
  lastTimestamp: '2026-10-25T15:26:55Z'
  message: Container image "registry.example.com/ml/ray-train:2.44.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-10-25T15:26:55Z'
    name: detr-ray-m5shz-head-lbqcs.18e1cf43793300a5
    namespace: cv
    resourceVersion: '31518356'
    uid: 57a2cae5-006e-41b8-8b43-81716652281a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T15:26:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: detr-ray-m5shz-head-lbqcs
    namespace: cv
    uid: 296e09c9-6a6f-418c-9489-490742b22705
  kind: Event
  lastTimestamp: '2026-10-25T15:26:55Z'
  message: 'Created container: ray-head'
  metadata:
    creationTimestamp: '2026-10-25T15:26:55Z'
    name: detr-ray-m5shz-head-lbqcs.18e1cf436962ddee
    namespace: cv
    resourceVersion: '31518403'
    uid: d4a1f13c-87aa-4c9f-be43-6bbe855f27f9
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T15:26:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: detr-ray-m5shz-head-lbqcs
    namespace: cv
    uid: 296e09c9-6a6f-418c-9489-490742b22705
  kind: Event
  lastTimestamp: '2026-10-25T15:26:55Z'
  message: Started container ray-head
  metadata:
    creationTimestamp: '2026-10-25T15:26:55Z'
    name: detr-ray-m5shz-head-lbqcs.18e1cf43777b75a4
    namespace: cv
    resourceVersion: '31518768'
    uid: f6788422-64b8-46da-8a4d-90634d255d17
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T15:27:10Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: detr-ray-m5shz-gpu-worker-mn6d6
    namespace: cv
    uid: 6cb0be39-bb8a-4b2e-b7e5-f6edf049808b
  kind: Event
  lastTimestamp: '2026-10-25T15:27:10Z'
  message: Container image "registry.example.com/ml/ray-train:2.44.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-10-25T15:27:10Z'
    name: detr-ray-m5shz-gpu-worker-mn6d6.18e1cf46e9e4a740
    namespace: cv
    resourceVersion: '31519337'
    uid: 22cd4c9d-b348-4248-992d-02984f79d3a2
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T15:27:10Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: detr-ray-m5shz-gpu-worker-mn6d6
    namespace: cv
    uid: 6cb0be39-bb8a-4b2e-b7e5-f6edf049808b
  kind: Event
  lastTimestamp: '2026-10-25T15:27:10Z'
  message: 'Created container: ray-worker'
  metadata:
    creationTimestamp: '2026-10-25T15:27:10Z'
    name: detr-ray-m5shz-gpu-worker-mn6d6.18e1cf46ff745c6b
    namespace: cv
    resourceVersion: '31519459'
    uid: e43254d2-c3d3-4811-8fec-629ee30cad0e
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T15:27:10Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: detr-ray-m5shz-gpu-worker-mn6d6
    namespace: cv
    uid: 6cb0be39-bb8a-4b2e-b7e5-f6edf049808b
  kind: Event
  lastTimestamp: '2026-10-25T15:27:10Z'
  message: Started container ray-worker
  metadata:
    creationTimestamp: '2026-10-25T15:27:10Z'
    name: detr-ray-m5shz-gpu-worker-mn6d6.18e1cf46ff885390
    namespace: cv
    resourceVersion: '31519641'
    uid: a529b6e1-7edf-4298-b2fa-df0d6576ad7e
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T15:27:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: detr-ray-m5shz-gpu-worker-bmzgk
    namespace: cv
    uid: 9d1f618e-1153-4610-a81c-9463b6fbe295
  kind: Event
  lastTimestamp: '2026-10-25T15:27:11Z'
  message: Container image "registry.example.com/ml/ray-train:2.44.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-10-25T15:27:11Z'
    name: detr-ray-m5shz-gpu-worker-bmzgk.18e1cf47206ab5e1
    namespace: cv
    resourceVersion: '31520275'
    uid: 4e568018-d785-4aa6-aeba-1cd8c43ae50c
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-27
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T15:27:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: detr-ray-m5shz-gpu-worker-bmzgk
    namespace: cv
    uid: 9d1f618e-1153-4610-a81c-9463b6fbe295
  kind: Event
  lastTimestamp: '2026-10-25T15:27:11Z'
  message: 'Created container: ray-worker'
  metadata:
    creationTimestamp: '2026-10-25T15:27:11Z'
    name: detr-ray-m5shz-gpu-worker-bmzgk.18e1cf472a68e6a1
    namespace: cv
    resourceVersion: '31520485'
    uid: cdfc7c99-b781-4b35-91b3-d09e75b15589
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-27
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T15:27:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: detr-ray-m5shz-gpu-worker-bmzgk
    namespace: cv
    uid: 9d1f618e-1153-4610-a81c-9463b6fbe295
  kind: Event
  lastTimestamp: '2026-10-25T15:27:11Z'
  message: Started container ray-worker
  metadata:
    creationTimestamp: '2026-10-25T15:27:11Z'
    name: detr-ray-m5shz-gpu-worker-bmzgk.18e1cf471cd94f63
    namespace: cv
    resourceVersion: '31520862'
    uid: 6e61bc17-a299-4c2f-bc9b-2260387d67b8
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-27
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T15:27:33Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: detr-ray
    namespace: cv
    uid: 65fe4998-3233-469f-9608-be6c0eb49269
  kind: Event
  lastTimestamp: '2026-10-25T15:27:33Z'
  message: 'Created pod: detr-ray-pbw8x'
  metadata:
    creationTimestamp: '2026-10-25T15:27:33Z'
    name: detr-ray.18e1cf4c5a621c54
    namespace: cv
    resourceVersion: '31518246'
    uid: f571c929-8d5f-477f-9602-d9705db3a6fc
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T15:27:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: detr-ray-pbw8x
    namespace: cv
    uid: 1b011611-80bb-4634-9fc6-6c563675cf9f
  kind: Event
  lastTimestamp: '2026-10-25T15:27:34Z'
  message: Successfully assigned cv/detr-ray-pbw8x to cpu-node-31
  metadata:
    creationTimestamp: '2026-10-25T15:27:34Z'
    name: detr-ray-pbw8x.18e1cf4c7ba85389
    namespace: cv
    resourceVersion: '31521250'
    uid: 7c7b2c0f-2179-47e3-9e12-f94f3b0eab56
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T15:27:37Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: detr-ray-pbw8x
    namespace: cv
    uid: 1b011611-80bb-4634-9fc6-6c563675cf9f
  kind: Event
  lastTimestamp: '2026-10-25T15:27:37Z'
  message: Container image "registry.example.com/ml/ray-train:2.44.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-10-25T15:27:37Z'
    name: detr-ray-pbw8x.18e1cf4d3502894d
    namespace: cv
    resourceVersion: '31521628'
    uid: fca7647f-afd7-41eb-bd79-296853504697
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-31
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T15:27:37Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: detr-ray-pbw8x
    namespace: cv
    uid: 1b011611-80bb-4634-9fc6-6c563675cf9f
  kind: Event
  lastTimestamp: '2026-10-25T15:27:37Z'
  message: 'Created container: ray-job-submitter'
  metadata:
    creationTimestamp: '2026-10-25T15:27:37Z'
    name: detr-ray-pbw8x.18e1cf4d2dedb580
    namespace: cv
    resourceVersion: '31521977'
    uid: 995ed2a5-cd98-4a1d-ae68-311aa3d36e54
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-31
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-25T15:27:37Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: detr-ray-pbw8x
    namespace: cv
    uid: 1b011611-80bb-4634-9fc6-6c563675cf9f
  kind: Event
  lastTimestamp: '2026-10-25T15:27:37Z'
  message: Started container ray-job-submitter
  metadata:
    creationTimestamp: '2026-10-25T15:27:37Z'
    name: detr-ray-pbw8x.18e1cf4d316d42f1
    namespace: cv
    resourceVersion: '31522140'
    uid: d51e6bc9-e884-4926-8387-a86afc517603
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-31
  type: Normal
kind: List
metadata:
  resourceVersion: ''
