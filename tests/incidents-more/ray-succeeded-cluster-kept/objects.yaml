apiVersion: v1
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    creationTimestamp: '2026-10-23T07:28:20Z'
    finalizers:
    - ray.io/rayjob-finalizer
    generation: 1
    name: two-tower
    namespace: recsys
    resourceVersion: '3515980'
    uid: 01d5cf91-6394-4ee7-9ecc-92a34bbb972b
  spec:
    backoffLimit: 0
    entrypoint: python train.py --epochs 12
    rayClusterSpec:
      headGroupSpec:
        rayStartParams:
          dashboard-host: 0.0.0.0
        template:
          spec:
            containers:
            - image: registry.example.com/ml/ray-train:2.46.0-gpu
              name: ray-head
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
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
            - image: registry.example.com/ml/ray-train:2.46.0-gpu
              name: ray-worker
              resources:
                limits:
                  cpu: '16'
                  memory: 96Gi
                  nvidia.com/gpu: '2'
    submissionMode: K8sJobMode
  status:
    dashboardURL: two-tower-x78wp-head-svc.recsys.svc.cluster.local:8265
    endTime: '2026-10-23T07:58:32Z'
    failed: 0
    jobDeploymentStatus: Complete
    jobId: two-tower-wn6vn
    jobStatus: SUCCEEDED
    message: Job finished successfully.
    rayClusterName: two-tower-x78wp
    rayClusterStatus:
      availableWorkerReplicas: 2
      desiredGPU: '4'
      desiredWorkerReplicas: 2
      readyWorkerReplicas: 2
      state: ready
    startTime: '2026-10-23T07:28:20Z'
    succeeded: 1
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    creationTimestamp: '2026-10-23T07:28:20Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: two-tower
      ray.io/originated-from-crd: RayJob
    name: two-tower-x78wp
    namespace: recsys
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: two-tower
      uid: 01d5cf91-6394-4ee7-9ecc-92a34bbb972b
    resourceVersion: '3516317'
    uid: 413bc714-4fa8-4fb8-ad8e-33814d781fdf
  spec:
    headGroupSpec:
      rayStartParams:
        dashboard-host: 0.0.0.0
      template:
        spec:
          containers:
          - image: registry.example.com/ml/ray-train:2.46.0-gpu
            name: ray-head
            resources:
              limits:
                cpu: '4'
                memory: 16Gi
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
          - image: registry.example.com/ml/ray-train:2.46.0-gpu
            name: ray-worker
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '2'
  status:
    availableWorkerReplicas: 2
    desiredGPU: '4'
    desiredWorkerReplicas: 2
    readyWorkerReplicas: 2
    state: ready
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-10-23T07:29:05Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: two-tower
      ray.io/originated-from-crd: RayJob
    name: two-tower
    namespace: recsys
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: two-tower
      uid: 01d5cf91-6394-4ee7-9ecc-92a34bbb972b
    resourceVersion: '3516385'
    uid: fba59908-2ecf-4f6a-8af0-2491421402aa
  spec:
    backoffLimit: 2
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: fba59908-2ecf-4f6a-8af0-2491421402aa
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: fba59908-2ecf-4f6a-8af0-2491421402aa
          batch.kubernetes.io/job-name: two-tower
          controller-uid: fba59908-2ecf-4f6a-8af0-2491421402aa
          job-name: two-tower
      spec:
        containers:
        - args:
          - if ! ray job status --address http://two-tower-x78wp-head-svc.recsys.svc.cluster.local:8265 two-tower-wn6vn >/dev/null
            2>&1 ; then ray job submit --address http://two-tower-x78wp-head-svc.recsys.svc.cluster.local:8265 --no-wait --submission-id
            two-tower-wn6vn -- python train.py --epochs 12 ; fi ; ray job logs --address http://two-tower-x78wp-head-svc.recsys.svc.cluster.local:8265
            --follow two-tower-wn6vn
          command:
          - /bin/bash
          - -ce
          - --
          env:
          - name: PYTHONUNBUFFERED
            value: '1'
          - name: RAY_DASHBOARD_ADDRESS
            value: two-tower-x78wp-head-svc.recsys.svc.cluster.local:8265
          - name: RAY_JOB_SUBMISSION_ID
            value: two-tower-wn6vn
          image: registry.example.com/ml/ray-train:2.46.0-gpu
          name: ray-job-submitter
          resources:
            limits:
              cpu: '1'
              memory: 1Gi
        restartPolicy: Never
  status:
    completionTime: '2026-10-23T07:58:31Z'
    conditions:
    - lastProbeTime: '2026-10-23T07:58:31Z'
      lastTransitionTime: '2026-10-23T07:58:31Z'
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: 'True'
      type: SuccessCriteriaMet
    - lastProbeTime: '2026-10-23T07:58:31Z'
      lastTransitionTime: '2026-10-23T07:58:31Z'
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: 'True'
      type: Complete
    ready: 0
    startTime: '2026-10-23T07:29:05Z'
    succeeded: 1
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-23T07:28:21Z'
    generateName: two-tower-x78wp-head-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: two-tower-x78wp
      ray.io/group: headgroup
      ray.io/identifier: two-tower-x78wp-head
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: head
    name: two-tower-x78wp-head-4xhkq
    namespace: recsys
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: two-tower-x78wp
      uid: 413bc714-4fa8-4fb8-ad8e-33814d781fdf
    resourceVersion: '3516569'
    uid: 5a8767c9-6280-4d57-a832-c3dbdbf0ec3f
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
      image: registry.example.com/ml/ray-train:2.46.0-gpu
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
    nodeName: cpu-node-13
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
      lastTransitionTime: '2026-10-23T07:28:24Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T07:28:22Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T07:28:27Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T07:28:27Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T07:28:22Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://39be2cc9c8be0e8826fa30868265a75a2d42c462902b14287bb8b6407772be83
      image: registry.example.com/ml/ray-train:2.46.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:037e3e39a9f93aa53c76ae552be0f687a4272e4947e34fb0c4b0b81099f84d2d
      lastState: {}
      name: ray-head
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-23T07:28:27Z'
    hostIP: 10.20.0.23
    phase: Running
    podIP: 10.42.13.194
    qosClass: Guaranteed
    startTime: '2026-10-23T07:28:22Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-23T07:28:21Z'
    generateName: two-tower-x78wp-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: two-tower-x78wp
      ray.io/group: gpu
      ray.io/identifier: two-tower-x78wp-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: two-tower-x78wp-gpu-worker-5ph7s
    namespace: recsys
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: two-tower-x78wp
      uid: 413bc714-4fa8-4fb8-ad8e-33814d781fdf
    resourceVersion: '3516836'
    uid: 7dcd7383-a7a4-47da-8c22-1837a1ff9da9
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=two-tower-x78wp-head-svc.recsys.svc.cluster.local:6379 --block --num-cpus=16
        --num-gpus=2
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=two-tower-x78wp-head-svc.recsys.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=2
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: two-tower-x78wp-head-svc.recsys.svc.cluster.local:6379
      - name: FQ_RAY_IP
        value: two-tower-x78wp-head-svc.recsys.svc.cluster.local
      image: registry.example.com/ml/ray-train:2.46.0-gpu
      imagePullPolicy: IfNotPresent
      name: ray-worker
      resources:
        limits:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: shared-mem
    dnsPolicy: ClusterFirst
    initContainers:
    - args:
      - 'until ray health-check --address two-tower-x78wp-head-svc.recsys.svc.cluster.local:6379 > /dev/null 2>&1; do echo
        "$SECONDS seconds elapsed: Waiting for GCS to be ready."; sleep 5; done; echo "GCS is ready."'
      command:
      - /bin/bash
      - -c
      - --
      image: registry.example.com/ml/ray-train:2.46.0-gpu
      imagePullPolicy: IfNotPresent
      name: wait-gcs-ready
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: gpu-node-14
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
      lastTransitionTime: '2026-10-23T07:28:24Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T07:28:41Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T07:28:42Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T07:28:42Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T07:28:22Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://109c8f9d6f867c9625b41c384dbd1b8b451908448d7df09b347880d5745bb336
      image: registry.example.com/ml/ray-train:2.46.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:037e3e39a9f93aa53c76ae552be0f687a4272e4947e34fb0c4b0b81099f84d2d
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-23T07:28:42Z'
    hostIP: 10.20.0.24
    initContainerStatuses:
    - containerID: containerd://05e755d9e86f06a9e9b5db73363c78e60aca6305769bedfbdcd8f8e06d77056b
      image: registry.example.com/ml/ray-train:2.46.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:037e3e39a9f93aa53c76ae552be0f687a4272e4947e34fb0c4b0b81099f84d2d
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://05e755d9e86f06a9e9b5db73363c78e60aca6305769bedfbdcd8f8e06d77056b
          exitCode: 0
          finishedAt: '2026-10-23T07:28:41Z'
          reason: Completed
          startedAt: '2026-10-23T07:28:39Z'
    phase: Running
    podIP: 10.42.14.94
    qosClass: Burstable
    startTime: '2026-10-23T07:28:22Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-23T07:28:21Z'
    generateName: two-tower-x78wp-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: two-tower-x78wp
      ray.io/group: gpu
      ray.io/identifier: two-tower-x78wp-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: two-tower-x78wp-gpu-worker-6npvc
    namespace: recsys
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: two-tower-x78wp
      uid: 413bc714-4fa8-4fb8-ad8e-33814d781fdf
    resourceVersion: '3517052'
    uid: 234ced4c-3e42-409a-9d79-2483e8d1a120
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=two-tower-x78wp-head-svc.recsys.svc.cluster.local:6379 --block --num-cpus=16
        --num-gpus=2
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=two-tower-x78wp-head-svc.recsys.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=2
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: two-tower-x78wp-head-svc.recsys.svc.cluster.local:6379
      - name: FQ_RAY_IP
        value: two-tower-x78wp-head-svc.recsys.svc.cluster.local
      image: registry.example.com/ml/ray-train:2.46.0-gpu
      imagePullPolicy: IfNotPresent
      name: ray-worker
      resources:
        limits:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: shared-mem
    dnsPolicy: ClusterFirst
    initContainers:
    - args:
      - 'until ray health-check --address two-tower-x78wp-head-svc.recsys.svc.cluster.local:6379 > /dev/null 2>&1; do echo
        "$SECONDS seconds elapsed: Waiting for GCS to be ready."; sleep 5; done; echo "GCS is ready."'
      command:
      - /bin/bash
      - -c
      - --
      image: registry.example.com/ml/ray-train:2.46.0-gpu
      imagePullPolicy: IfNotPresent
      name: wait-gcs-ready
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: gpu-node-18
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
      lastTransitionTime: '2026-10-23T07:28:24Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T07:28:42Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T07:28:43Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T07:28:43Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T07:28:22Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9c21e3ae5a0619a13a748d4a97da0e2dbb5da46ea8857a0cce0a2f149635efc2
      image: registry.example.com/ml/ray-train:2.46.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:037e3e39a9f93aa53c76ae552be0f687a4272e4947e34fb0c4b0b81099f84d2d
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-23T07:28:43Z'
    hostIP: 10.20.0.28
    initContainerStatuses:
    - containerID: containerd://e16215860c63ec0dc6da201a155be0129975c2a444150409392deffb61002f91
      image: registry.example.com/ml/ray-train:2.46.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:037e3e39a9f93aa53c76ae552be0f687a4272e4947e34fb0c4b0b81099f84d2d
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://e16215860c63ec0dc6da201a155be0129975c2a444150409392deffb61002f91
          exitCode: 0
          finishedAt: '2026-10-23T07:28:42Z'
          reason: Completed
          startedAt: '2026-10-23T07:28:40Z'
    phase: Running
    podIP: 10.42.18.91
    qosClass: Burstable
    startTime: '2026-10-23T07:28:22Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-23T07:29:05Z'
    generateName: two-tower-
    labels:
      batch.kubernetes.io/controller-uid: fba59908-2ecf-4f6a-8af0-2491421402aa
      batch.kubernetes.io/job-name: two-tower
      controller-uid: fba59908-2ecf-4f6a-8af0-2491421402aa
      job-name: two-tower
    name: two-tower-z9zw8
    namespace: recsys
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: two-tower
      uid: fba59908-2ecf-4f6a-8af0-2491421402aa
    resourceVersion: '3517325'
    uid: 1b29bcf6-e88c-42b2-8005-7915868973fe
  spec:
    containers:
    - args:
      - if ! ray job status --address http://two-tower-x78wp-head-svc.recsys.svc.cluster.local:8265 two-tower-wn6vn >/dev/null
        2>&1 ; then ray job submit --address http://two-tower-x78wp-head-svc.recsys.svc.cluster.local:8265 --no-wait --submission-id
        two-tower-wn6vn -- python train.py --epochs 12 ; fi ; ray job logs --address http://two-tower-x78wp-head-svc.recsys.svc.cluster.local:8265
        --follow two-tower-wn6vn
      command:
      - /bin/bash
      - -ce
      - --
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: RAY_DASHBOARD_ADDRESS
        value: two-tower-x78wp-head-svc.recsys.svc.cluster.local:8265
      - name: RAY_JOB_SUBMISSION_ID
        value: two-tower-wn6vn
      image: registry.example.com/ml/ray-train:2.46.0-gpu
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
    nodeName: cpu-node-22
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
      lastTransitionTime: '2026-10-23T07:58:29Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T07:29:06Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T07:58:28Z'
      reason: PodCompleted
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T07:58:28Z'
      reason: PodCompleted
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T07:29:06Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9e63143efe5a1a0049471acecd7cae2ab37c2908e2e7ed89a275d173d6ed072c
      image: registry.example.com/ml/ray-train:2.46.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:037e3e39a9f93aa53c76ae552be0f687a4272e4947e34fb0c4b0b81099f84d2d
      lastState: {}
      name: ray-job-submitter
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://9e63143efe5a1a0049471acecd7cae2ab37c2908e2e7ed89a275d173d6ed072c
          exitCode: 0
          finishedAt: '2026-10-23T07:58:28Z'
          reason: Completed
          startedAt: '2026-10-23T07:29:09Z'
    hostIP: 10.20.0.32
    phase: Succeeded
    podIP: 10.42.22.126
    qosClass: Guaranteed
    startTime: '2026-10-23T07:29:06Z'
kind: List
metadata:
  resourceVersion: ''
