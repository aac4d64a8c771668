apiVersion: v1
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    creationTimestamp: '2026-09-23T13:19:04Z'
    finalizers:
    - ray.io/rayjob-finalizer
    generation: 1
    name: fashion-ft
    namespace: vision
    resourceVersion: '39910225'
    uid: 87c0cb0a-edc2-49f3-97d5-b6fd4133c58c
  spec:
    backoffLimit: 0
    entrypoint: python train_fashion_mnist.py --num-workers 2 --use-gpu
    rayClusterSpec:
      headGroupSpec:
        rayStartParams:
          dashboard-host: 0.0.0.0
        template:
          spec:
            containers:
            - image: registry.example.com/ml/ray-train:1.10.0-gpu
              name: ray-head
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
      rayVersion: 1.10.0
      workerGroupSpecs:
      - groupName: gpu
        maxReplicas: 2
        minReplicas: 2
        rayStartParams: {}
        replicas: 2
        template:
          spec:
            containers:
            - image: registry.example.com/ml/ray-train:1.10.0-gpu
              name: ray-worker
              resources:
                limits:
                  cpu: '16'
                  memory: 96Gi
                  nvidia.com/gpu: '1'
    submissionMode: K8sJobMode
  status:
    dashboardURL: fashion-ft-cncrr-head-svc.vision.svc.cluster.local:8265
    failed: 0
    jobDeploymentStatus: Running
    jobId: fashion-ft-9kr4d
    jobStatus: RUNNING
    rayClusterName: fashion-ft-cncrr
    rayClusterStatus:
      availableWorkerReplicas: 2
      desiredGPU: '2'
      desiredWorkerReplicas: 2
      readyWorkerReplicas: 1
      state: ready
    startTime: '2026-09-23T13:19:04Z'
    succeeded: 0
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    creationTimestamp: '2026-09-23T13:19:04Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: fashion-ft
      ray.io/originated-from-crd: RayJob
    name: fashion-ft-cncrr
    namespace: vision
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: fashion-ft
      uid: 87c0cb0a-edc2-49f3-97d5-b6fd4133c58c
    resourceVersion: '39910274'
    uid: fc6ee768-b26e-4033-b027-bc2a42fc0743
  spec:
    headGroupSpec:
      rayStartParams:
        dashboard-host: 0.0.0.0
      template:
        spec:
          containers:
          - image: registry.example.com/ml/ray-train:1.10.0-gpu
            name: ray-head
            resources:
              limits:
                cpu: '4'
                memory: 16Gi
    rayVersion: 1.10.0
    workerGroupSpecs:
    - groupName: gpu
      maxReplicas: 2
      minReplicas: 2
      rayStartParams: {}
      replicas: 2
      template:
        spec:
          containers:
          - image: registry.example.com/ml/ray-train:1.10.0-gpu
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
    readyWorkerReplicas: 1
    state: ready
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-09-23T13:19:49Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: fashion-ft
      ray.io/originated-from-crd: RayJob
    name: fashion-ft
    namespace: vision
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: fashion-ft
      uid: 87c0cb0a-edc2-49f3-97d5-b6fd4133c58c
    resourceVersion: '39910466'
    uid: 515e392a-b9bf-4f40-967d-b52a90194694
  spec:
    backoffLimit: 2
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 515e392a-b9bf-4f40-967d-b52a90194694
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 515e392a-b9bf-4f40-967d-b52a90194694
          batch.kubernetes.io/job-name: fashion-ft
          controller-uid: 515e392a-b9bf-4f40-967d-b52a90194694
          job-name: fashion-ft
      spec:
        containers:
        - args:
          - if ! ray job status --address http://fashion-ft-cncrr-head-svc.vision.svc.cluster.local:8265 fashion-ft-9kr4d
            >/dev/null 2>&1 ; then ray job submit --address http://fashion-ft-cncrr-head-svc.vision.svc.cluster.local:8265
            --no-wait --submission-id fashion-ft-9kr4d -- python train_fashion_mnist.py --num-workers 2 --use-gpu ; fi ; ray
            job logs --address http://fashion-ft-cncrr-head-svc.vision.svc.cluster.local:8265 --follow fashion-ft-9kr4d
          command:
          - /bin/bash
          - -ce
          - --
          env:
          - name: PYTHONUNBUFFERED
            value: '1'
          - name: RAY_DASHBOARD_ADDRESS
            value: fashion-ft-cncrr-head-svc.vision.svc.cluster.local:8265
          - name: RAY_JOB_SUBMISSION_ID
            value: fashion-ft-9kr4d
          image: registry.example.com/ml/ray-train:1.10.0-gpu
          name: ray-job-submitter
          resources:
            limits:
              cpu: '1'
              memory: 1Gi
        restartPolicy: Never
  status:
    active: 1
    ready: 1
    startTime: '2026-09-23T13:19:49Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-23T13:19:05Z'
    generateName: fashion-ft-cncrr-head-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: fashion-ft-cncrr
      ray.io/group: headgroup
      ray.io/identifier: fashion-ft-cncrr-head
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: head
    name: fashion-ft-cncrr-head-8ggtk
    namespace: vision
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: fashion-ft-cncrr
      uid: fc6ee768-b26e-4033-b027-bc2a42fc0743
    resourceVersion: '39911671'
    uid: 38c5b627-e073-4b5e-883c-17e2c78cdd71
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
      image: registry.example.com/ml/ray-train:1.10.0-gpu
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
    nodeName: cpu-node-05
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
      lastTransitionTime: '2026-09-23T13:19:08Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T13:19:06Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T13:19:11Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T13:19:11Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T13:19:06Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://8a70ea0de2062d1325c90105bd8e3889932c60bf40537958650af057edcd72e3
      image: registry.example.com/ml/ray-train:1.10.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:a2a7f70fc559d3439501d74b93cede74777bd6882aa9babb19dbee74aacde730
      lastState: {}
      name: ray-head
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-23T13:19:11Z'
    hostIP: 10.20.0.15
    phase: Running
    podIP: 10.42.5.232
    qosClass: Guaranteed
    startTime: '2026-09-23T13:19:06Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-23T13:19:05Z'
    generateName: fashion-ft-cncrr-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: fashion-ft-cncrr
      ray.io/group: gpu
      ray.io/identifier: fashion-ft-cncrr-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: fashion-ft-cncrr-gpu-worker-6gzl6
    namespace: vision
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: fashion-ft-cncrr
      uid: fc6ee768-b26e-4033-b027-bc2a42fc0743
    resourceVersion: '39912212'
    uid: f4284837-d3ee-4b9f-9ccd-e8bfd43c584b
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=fashion-ft-cncrr-head-svc.vision.svc.cluster.local:6379 --block --num-cpus=16
        --num-gpus=1
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=fashion-ft-cncrr-head-svc.vision.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: fashion-ft-cncrr-head-svc.vision.svc.cluster.local:6379
      - name: FQ_RAY_IP
        value: fashion-ft-cncrr-head-svc.vision.svc.cluster.local
      image: registry.example.com/ml/ray-train:1.10.0-gpu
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
      - 'until ray health-check --address fashion-ft-cncrr-head-svc.vision.svc.cluster.local:6379 > /dev/null 2>&1; do echo
        "$SECONDS seconds elapsed: Waiting for GCS to be ready."; sleep 5; done; echo "GCS is ready."'
      command:
      - /bin/bash
      - -c
      - --
      image: registry.example.com/ml/ray-train:1.10.0-gpu
      imagePullPolicy: IfNotPresent
      name: wait-gcs-ready
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: gpu-node-07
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
      lastTransitionTime: '2026-09-23T13:19:08Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T13:19:25Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T13:19:26Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T13:19:26Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T13:19:06Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://24fa9c3da83458803693a7d3452c096387c28c0c8c24749783328b64b6453421
      image: registry.example.com/ml/ray-train:1.10.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:a2a7f70fc559d3439501d74b93cede74777bd6882aa9babb19dbee74aacde730
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-23T13:19:26Z'
    hostIP: 10.20.0.17
    initContainerStatuses:
    - containerID: containerd://1091ba4dbd523377352c1601648e76c7ba7c51ce4bf7f47ba63be2a36ffa4217
      image: registry.example.com/ml/ray-train:1.10.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:a2a7f70fc559d3439501d74b93cede74777bd6882aa9babb19dbee74aacde730
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://1091ba4dbd523377352c1601648e76c7ba7c51ce4bf7f47ba63be2a36ffa4217
          exitCode: 0
          finishedAt: '2026-09-23T13:19:25Z'
          reason: Completed
          startedAt: '2026-09-23T13:19:23Z'
    phase: Running
    podIP: 10.42.7.94
    qosClass: Burstable
    startTime: '2026-09-23T13:19:06Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-23T13:19:05Z'
    deletionGracePeriodSeconds: 30
    deletionTimestamp: '2026-09-23T13:41:49Z'
    generateName: fashion-ft-cncrr-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: fashion-ft-cncrr
      ray.io/group: gpu
      ray.io/identifier: fashion-ft-cncrr-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: fashion-ft-cncrr-gpu-worker-jzsqk
    namespace: vision
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: fashion-ft-cncrr
      uid: fc6ee768-b26e-4033-b027-bc2a42fc0743
    resourceVersion: '39913475'
    uid: 17ce8bb1-e218-402b-ad92-bcd9ca90680d
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=fashion-ft-cncrr-head-svc.vision.svc.cluster.local:6379 --block --num-cpus=16
        --num-gpus=1
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=fashion-ft-cncrr-head-svc.vision.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: fashion-ft-cncrr-head-svc.vision.svc.cluster.local:6379
      - name: FQ_RAY_IP
        value: fashion-ft-cncrr-head-svc.vision.svc.cluster.local
      image: registry.example.com/ml/ray-train:1.10.0-gpu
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
      - 'until ray health-check --address fashion-ft-cncrr-head-svc.vision.svc.cluster.local:6379 > /dev/null 2>&1; do echo
        "$SECONDS seconds elapsed: Waiting for GCS to be ready."; sleep 5; done; echo "GCS is ready."'
      command:
      - /bin/bash
      - -c
      - --
      image: registry.example.com/ml/ray-train:1.10.0-gpu
      imagePullPolicy: IfNotPresent
      name: wait-gcs-ready
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: gpu-node-08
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
      lastTransitionTime: '2026-09-23T13:41:19Z'
      message: 'Taint manager: deleting due to NoExecute taint'
      reason: DeletionByTaintManager
      status: 'True'
      type: DisruptionTarget
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T13:19:08Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T13:19:26Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T13:36:19Z'
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T13:19:27Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T13:19:06Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://eedb7ca751840f8e81f3803b1468cd952efce3334a73c881b7765499898d9d69
      image: registry.example.com/ml/ray-train:1.10.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:a2a7f70fc559d3439501d74b93cede74777bd6882aa9babb19dbee74aacde730
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-23T13:19:27Z'
    hostIP: 10.20.0.18
    initContainerStatuses:
    - containerID: containerd://b7a3f6167cc806bc9693b0ad47506a36525004bc5703ab2b49060d9f1e1061ca
      image: registry.example.com/ml/ray-train:1.10.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:a2a7f70fc559d3439501d74b93cede74777bd6882aa9babb19dbee74aacde730
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://b7a3f6167cc806bc9693b0ad47506a36525004bc5703ab2b49060d9f1e1061ca
          exitCode: 0
          finishedAt: '2026-09-23T13:19:26Z'
          reason: Completed
          startedAt: '2026-09-23T13:19:24Z'
    phase: Running
    podIP: 10.42.8.202
    qosClass: Burstable
    startTime: '2026-09-23T13:19:06Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-23T13:19:49Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: fashion-ft-
    labels:
      batch.kubernetes.io/controller-uid: 515e392a-b9bf-4f40-967d-b52a90194694
      batch.kubernetes.io/job-name: fashion-ft
      controller-uid: 515e392a-b9bf-4f40-967d-b52a90194694
      job-name: fashion-ft
    name: fashion-ft-hmm8q
    namespace: vision
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: fashion-ft
      uid: 515e392a-b9bf-4f40-967d-b52a90194694
    resourceVersion: '39914613'
    uid: 51103069-68f5-4147-8856-64fbb4c48a13
  spec:
    containers:
    - args:
      - if ! ray job status --address http://fashion-ft-cncrr-head-svc.vision.svc.cluster.local:8265 fashion-ft-9kr4d >/dev/null
        2>&1 ; then ray job submit --address http://fashion-ft-cncrr-head-svc.vision.svc.cluster.local:8265 --no-wait --submission-id
        fashion-ft-9kr4d -- python train_fashion_mnist.py --num-workers 2 --use-gpu ; fi ; ray job logs --address http://fashion-ft-cncrr-head-svc.vision.svc.cluster.local:8265
        --follow fashion-ft-9kr4d
      command:
      - /bin/bash
      - -ce
      - --
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: RAY_DASHBOARD_ADDRESS
        value: fashion-ft-cncrr-head-svc.vision.svc.cluster.local:8265
      - name: RAY_JOB_SUBMISSION_ID
        value: fashion-ft-9kr4d
      image: registry.example.com/ml/ray-train:1.10.0-gpu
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
    nodeName: cpu-node-12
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
      lastTransitionTime: '2026-09-23T13:19:52Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T13:19:50Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T13:19:53Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T13:19:53Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T13:19:50Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://a7420b7523c25cc1fcefc9330f73dcebb9b5fc1d3b1201c3b7ab65d169d0ad7d
      image: registry.example.com/ml/ray-train:1.10.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:a2a7f70fc559d3439501d74b93cede74777bd6882aa9babb19dbee74aacde730
      lastState: {}
      name: ray-job-submitter
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-23T13:19:53Z'
    hostIP: 10.20.0.22
    phase: Running
    podIP: 10.42.12.123
    qosClass: Guaranteed
    startTime: '2026-09-23T13:19:50Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-23T13:19:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fashion-ft-cncrr-head-8ggtk
    namespace: vision
    uid: 38c5b627-e073-4b5e-883c-17e2c78cdd71
  kind: Event
  lastTimestamp: '2026-09-23T13:19:06Z'
  message: Successfully assigned vision/fashion-ft-cncrr-head-8ggtk to cpu-node-05
  metadata:
    creationTimestamp: '2026-09-23T13:19:06Z'
    name: fashion-ft-cncrr-head-8ggtk.18d7f5b7bffa07ca
    namespace: vision
    resourceVersion: '39911045'
    uid: a84917d1-efc6-4b09-8ece-91672b4b64da
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-23T13:19:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fashion-ft-cncrr-gpu-worker-6gzl6
    namespace: vision
    uid: f4284837-d3ee-4b9f-9ccd-e8bfd43c584b
  kind: Event
  lastTimestamp: '2026-09-23T13:19:06Z'
  message: Successfully assigned vision/fashion-ft-cncrr-gpu-worker-6gzl6 to gpu-node-07
  metadata:
    creationTimestamp: '2026-09-23T13:19:06Z'
    name: fashion-ft-cncrr-gpu-worker-6gzl6.18d7f5b7ad86719b
    namespace: vision
    resourceVersion: '39911694'
    uid: df252514-9d1d-40a7-91bd-ed0ba94bf37b
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-23T13:19:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fashion-ft-cncrr-gpu-worker-jzsqk
    namespace: vision
    uid: 17ce8bb1-e218-402b-ad92-bcd9ca90680d
  kind: Event
  lastTimestamp: '2026-09-23T13:19:06Z'
  message: Successfully assigned vision/fashion-ft-cncrr-gpu-worker-jzsqk to gpu-node-08
  metadata:
    creationTimestamp: '2026-09-23T13:19:06Z'
    name: fashion-ft-cncrr-gpu-worker-jzsqk.18d7f5b7b3aea3ab
    namespace: vision
    resourceVersion: '39912427'
    uid: 3949da28-9687-43a1-9b0a-22b09d6c4c55
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-23T13:19:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fashion-ft-cncrr-head-8ggtk
    namespace: vision
    uid: 38c5b627-e073-4b5e-883c-17e2c78cdd71
  kind: Event
  lastTimestamp: '2026-09-23T13:19:11Z'
  message: Container image "registry.example.com/ml/ray-train:1.10.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-09-23T13:19:11Z'
    name: fashion-ft-cncrr-head-8ggtk.18d7f5b8d1c2d37c
    namespace: vision
    resourceVersion: '39911265'
    uid: 68d9f48e-dc98-4dbe-85ad-12e31b09f97d
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-23T13:19:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fashion-ft-cncrr-head-8ggtk
    namespace: vision
    uid: 38c5b627-e073-4b5e-883c-17e2c78cdd71
  kind: Event
  lastTimestamp: '2026-09-23T13:19:11Z'
  message: 'Created container: ray-head'
  metadata:
    creationTimestamp: '2026-09-23T13:19:11Z'
    name: fashion-ft-cncrr-head-8ggtk.18d7f5b8e5397d41
    namespace: vision
    resourceVersion: '39911278'
    uid: 383159aa-eb3d-4fc9-96a2-f93aa21ca8d2
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-23T13:19:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fashion-ft-cncrr-head-8ggtk
    namespace: vision
    uid: 38c5b627-e073-4b5e-883c-17e2c78cdd71
  kind: Event
  lastTimestamp: '2026-09-23T13:19:11Z'
  message: Started container ray-head
  metadata:
    creationTimestamp: '2026-09-23T13:19:11Z'
    name: fashion-ft-cncrr-head-8ggtk.18d7f5b8d95bbab3
    namespace: vision
    resourceVersion: '39911554'
    uid: 8384fcd7-2afb-4c87-9852-c04e11292c0a
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-23T13:19:26Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fashion-ft-cncrr-gpu-worker-6gzl6
    namespace: vision
    uid: f4284837-d3ee-4b9f-9ccd-e8bfd43c584b
  kind: Event
  lastTimestamp: '2026-09-23T13:19:26Z'
  message: Container image "registry.example.com/ml/ray-train:1.10.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-09-23T13:19:26Z'
    name: fashion-ft-cncrr-gpu-worker-6gzl6.18d7f5bc68a7db27
    namespace: vision
    resourceVersion: '39911858'
    uid: 9248aeff-d5da-442e-96b2-33ceaac9eb9f
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-23T13:19:26Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fashion-ft-cncrr-gpu-worker-6gzl6
    namespace: vision
    uid: f4284837-d3ee-4b9f-9ccd-e8bfd43c584b
  kind: Event
  lastTimestamp: '2026-09-23T13:19:26Z'
  message: 'Created container: ray-worker'
  metadata:
    creationTimestamp: '2026-09-23T13:19:26Z'
    name: fashion-ft-cncrr-gpu-worker-6gzl6.18d7f5bc52ffefd6
    namespace: vision
    resourceVersion: '39912102'
    uid: eff1f8d0-a057-4d1b-bad0-3596d07d29e7
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-23T13:19:26Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fashion-ft-cncrr-gpu-worker-6gzl6
    namespace: vision
    uid: f4284837-d3ee-4b9f-9ccd-e8bfd43c584b
  kind: Event
  lastTimestamp: '2026-09-23T13:19:26Z'
  message: Started container ray-worker
  metadata:
    creationTimestamp: '2026-09-23T13:19:26Z'
    name: fashion-ft-cncrr-gpu-worker-6gzl6.18d7f5bc4e4d6b40
    namespace: vision
    resourceVersion: '39912179'
    uid: 13e6e37f-fc5b-45b3-ad92-6abc6dad3b3a
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-23T13:19:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fashion-ft-cncrr-gpu-worker-jzsqk
    namespace: vision
    uid: 17ce8bb1-e218-402b-ad92-bcd9ca90680d
  kind: Event
  lastTimestamp: '2026-09-23T13:19:27Z'
  message: Container image "registry.example.com/ml/ray-train:1.10.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-09-23T13:19:27Z'
    name: fashion-ft-cncrr-gpu-worker-jzsqk.18d7f5bc97a9bf12
    namespace: vision
    resourceVersion: '39912794'
    uid: 1c5a87f6-52da-4f48-aac1-f79d0ad5ee9e
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-23T13:19:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fashion-ft-cncrr-gpu-worker-jzsqk
    namespace: vision
    uid: 17ce8bb1-e218-402b-ad92-bcd9ca90680d
  kind: Event
  lastTimestamp: '2026-09-23T13:19:27Z'
  message: 'Created container: ray-worker'
  metadata:
    creationTimestamp: '2026-09-23T13:19:27Z'
    name: fashion-ft-cncrr-gpu-worker-jzsqk.18d7f5bc8fcc170b
    namespace: vision
    resourceVersion: '39912957'
    uid: 29b5aba5-43a3-44b6-b4b4-a9a51f21ecbb
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-23T13:19:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fashion-ft-cncrr-gpu-worker-jzsqk
    namespace: vision
    uid: 17ce8bb1-e218-402b-ad92-bcd9ca90680d
  kind: Event
  lastTimestamp: '2026-09-23T13:19:27Z'
  message: Started container ray-worker
  metadata:
    creationTimestamp: '2026-09-23T13:19:27Z'
    name: fashion-ft-cncrr-gpu-worker-jzsqk.18d7f5bc8cf17f14
    namespace: vision
    resourceVersion: '39913170'
    uid: 582db640-14fe-45c8-9d2c-73985d9ee921
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-23T13:19:49Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: fashion-ft
    namespace: vision
    uid: 515e392a-b9bf-4f40-967d-b52a90194694
  kind: Event
  lastTimestamp: '2026-09-23T13:19:49Z'
  message: 'Created pod: fashion-ft-hmm8q'
  metadata:
    creationTimestamp: '2026-09-23T13:19:49Z'
    name: fashion-ft.18d7f5c1b79d7e16
    namespace: vision
    resourceVersion: '39910672'
    uid: 7592f8f6-49cb-46ec-b1ed-24f6aa12c9fe
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-23T13:19:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fashion-ft-hmm8q
    namespace: vision
    uid: 51103069-68f5-4147-8856-64fbb4c48a13
  kind: Event
  lastTimestamp: '2026-09-23T13:19:50Z'
  message: Successfully assigned vision/fashion-ft-hmm8q to cpu-node-12
  metadata:
    creationTimestamp: '2026-09-23T13:19:50Z'
    name: fashion-ft-hmm8q.18d7f5c1f8a0539f
    namespace: vision
    resourceVersion: '39913864'
    uid: 210aa3de-ba52-43b0-84ea-c03a18fc7491
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-23T13:19:53Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fashion-ft-hmm8q
    namespace: vision
    uid: 51103069-68f5-4147-8856-64fbb4c48a13
  kind: Event
  lastTimestamp: '2026-09-23T13:19:53Z'
  message: Container image "registry.example.com/ml/ray-train:1.10.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-09-23T13:19:53Z'
    name: fashion-ft-hmm8q.18d7f5c2b217a75b
    namespace: vision
    resourceVersion: '39914126'
    uid: 94630eba-4670-40c2-98e2-710b5b9c13e7
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-23T13:19:53Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fashion-ft-hmm8q
    namespace: vision
    uid: 51103069-68f5-4147-8856-64fbb4c48a13
  kind: Event
  lastTimestamp: '2026-09-23T13:19:53Z'
  message: 'Created container: ray-job-submitter'
  metadata:
    creationTimestamp: '2026-09-23T13:19:53Z'
    name: fashion-ft-hmm8q.18d7f5c298534edb
    namespace: vision
    resourceVersion: '39914149'
    uid: 71a72496-d818-4a0c-809d-e0d970b564dc
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-23T13:19:53Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fashion-ft-hmm8q
    namespace: vision
    uid: 51103069-68f5-4147-8856-64fbb4c48a13
  kind: Event
  lastTimestamp: '2026-09-23T13:19:53Z'
  message: Started container ray-job-submitter
  metadata:
    creationTimestamp: '2026-09-23T13:19:53Z'
    name: fashion-ft-hmm8q.18d7f5c2b0551e43
    namespace: vision
    resourceVersion: '39914396'
    uid: b930fd76-7a28-42b2-8c5d-efc6b6fbebe3
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-23T13:36:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fashion-ft-cncrr-gpu-worker-jzsqk
    namespace: vision
    uid: 17ce8bb1-e218-402b-ad92-bcd9ca90680d
  kind: Event
  lastTimestamp: '2026-09-23T13:36:19Z'
  message: Node is not ready
  metadata:
    creationTimestamp: '2026-09-23T13:36:19Z'
    name: fashion-ft-cncrr-gpu-worker-jzsqk.18d7f6a874053c28
    namespace: vision
    resourceVersion: '39910896'
    uid: 1d68fdfc-51e2-43da-9df3-5d97a8634e58
  reason: NodeNotReady
  reportingComponent: node-controller
  source:
    component: node-controller
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-23T13:41:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fashion-ft-cncrr-gpu-worker-jzsqk
    namespace: vision
    uid: 17ce8bb1-e218-402b-ad92-bcd9ca90680d
  kind: Event
  lastTimestamp: '2026-09-23T13:41:19Z'
  message: Marking for deletion Pod vision/fashion-ft-cncrr-gpu-worker-jzsqk
  metadata:
    creationTimestamp: '2026-09-23T13:41:19Z'
    name: fashion-ft-cncrr-gpu-worker-jzsqk.18d7f6ee579118d5
    namespace: vision
    resourceVersion: '39911010'
    uid: 98bd89d9-d17a-4f0b-816a-26b39b55b5c5
  reason: TaintManagerEviction
  reportingComponent: taint-eviction-controller
  source:
    component: taint-eviction-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''
