apiVersion: v1
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    creationTimestamp: '2026-08-15T04:32:03Z'
    finalizers:
    - ray.io/rayjob-finalizer
    generation: 1
    name: sweep-10k
    namespace: tune
    resourceVersion: '76921054'
    uid: ce09646d-dfa2-47d3-ac6d-f819aac83a73
  spec:
    backoffLimit: 0
    entrypoint: python sweep.py
    rayClusterSpec:
      headGroupSpec:
        rayStartParams:
          dashboard-host: 0.0.0.0
        template:
          spec:
            containers:
            - image: registry.example.com/ml/ray-train:2.9.0-gpu
              name: ray-head
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
      rayVersion: 2.9.0
      workerGroupSpecs:
      - groupName: gpu
        maxReplicas: 2
        minReplicas: 2
        rayStartParams: {}
        replicas: 2
        template:
          spec:
            containers:
            - image: registry.example.com/ml/ray-train:2.9.0-gpu
              name: ray-worker
              resources:
                limits:
                  cpu: '16'
                  memory: 96Gi
                  nvidia.com/gpu: '1'
    shutdownAfterJobFinishes: true
    submissionMode: K8sJobMode
  status:
    dashboardURL: sweep-10k-98nzz-head-svc.tune.svc.cluster.local:8265
    failed: 0
    jobDeploymentStatus: Running
    jobId: sweep-10k-dqfr9
    jobStatus: RUNNING
    rayClusterName: sweep-10k-98nzz
    rayClusterStatus:
      availableWorkerReplicas: 2
      desiredGPU: '2'
      desiredWorkerReplicas: 2
      readyWorkerReplicas: 2
      state: ready
    startTime: '2026-08-15T04:32:03Z'
    succeeded: 0
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    creationTimestamp: '2026-08-15T04:32:03Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: sweep-10k
      ray.io/originated-from-crd: RayJob
    name: sweep-10k-98nzz
    namespace: tune
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: sweep-10k
      uid: ce09646d-dfa2-47d3-ac6d-f819aac83a73
    resourceVersion: '76921222'
    uid: c050528a-d8fe-4e9f-9855-30022cd05b54
  spec:
    headGroupSpec:
      rayStartParams:
        dashboard-host: 0.0.0.0
      template:
        spec:
          containers:
          - image: registry.example.com/ml/ray-train:2.9.0-gpu
            name: ray-head
            resources:
              limits:
                cpu: '4'
                memory: 16Gi
    rayVersion: 2.9.0
    workerGroupSpecs:
    - groupName: gpu
      maxReplicas: 2
      minReplicas: 2
      rayStartParams: {}
      replicas: 2
      template:
        spec:
          containers:
          - image: registry.example.com/ml/ray-train:2.9.0-gpu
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
    creationTimestamp: '2026-08-15T04:32:48Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: sweep-10k
      ray.io/originated-from-crd: RayJob
    name: sweep-10k
    namespace: tune
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: sweep-10k
      uid: ce09646d-dfa2-47d3-ac6d-f819aac83a73
    resourceVersion: '76921615'
    uid: 0c97164d-de24-488b-8e36-289b7fb5ecf2
  spec:
    backoffLimit: 2
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 0c97164d-de24-488b-8e36-289b7fb5ecf2
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 0c97164d-de24-488b-8e36-289b7fb5ecf2
          batch.kubernetes.io/job-name: sweep-10k
          controller-uid: 0c97164d-de24-488b-8e36-289b7fb5ecf2
          job-name: sweep-10k
      spec:
        containers:
        - args:
          - if ! ray job status --address http://sweep-10k-98nzz-head-svc.tune.svc.cluster.local:8265 sweep-10k-dqfr9 >/dev/null
            2>&1 ; then ray job submit --address http://sweep-10k-98nzz-head-svc.tune.svc.cluster.local:8265 --no-wait --submission-id
            sweep-10k-dqfr9 -- python sweep.py ; fi ; ray job logs --address http://sweep-10k-98nzz-head-svc.tune.svc.cluster.local:8265
            --follow sweep-10k-dqfr9
          command:
          - /bin/bash
          - -ce
          - --
          env:
          - name: PYTHONUNBUFFERED
            value: '1'
          - name: RAY_DASHBOARD_ADDRESS
            value: sweep-10k-98nzz-head-svc.tune.svc.cluster.local:8265
          - name: RAY_JOB_SUBMISSION_ID
            value: sweep-10k-dqfr9
          image: registry.example.com/ml/ray-train:2.9.0-gpu
          name: ray-job-submitter
          resources:
            limits:
              cpu: '1'
              memory: 1Gi
        restartPolicy: Never
  status:
    active: 1
    ready: 1
    startTime: '2026-08-15T04:32:48Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-15T04:32:04Z'
    generateName: sweep-10k-98nzz-head-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: sweep-10k-98nzz
      ray.io/group: headgroup
      ray.io/identifier: sweep-10k-98nzz-head
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: head
    name: sweep-10k-98nzz-head-54lh5
    namespace: tune
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: sweep-10k-98nzz
      uid: c050528a-d8fe-4e9f-9855-30022cd05b54
    resourceVersion: '76923162'
    uid: 5d04bbf3-601a-4a0a-b430-234d701815fc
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
      image: registry.example.com/ml/ray-train:2.9.0-gpu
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
    nodeName: cpu-node-06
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
      lastTransitionTime: '2026-08-15T04:32:07Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T04:32:05Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T04:32:10Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T04:32:10Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T04:32:05Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://12cbf02f84fb222386f0f733e72030b7e237d8126918dbe97c0f81118f94566a
      image: registry.example.com/ml/ray-train:2.9.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:da883cc340eac825ad16b3c08e9671eb71b37fcd6168c8ff875ccc3a962477c4
      lastState: {}
      name: ray-head
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-15T04:32:10Z'
    hostIP: 10.20.0.16
    phase: Running
    podIP: 10.42.6.184
    qosClass: Guaranteed
    startTime: '2026-08-15T04:32:05Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-15T04:32:04Z'
    generateName: sweep-10k-98nzz-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: sweep-10k-98nzz
      ray.io/group: gpu
      ray.io/identifier: sweep-10k-98nzz-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: sweep-10k-98nzz-gpu-worker-8mzlz
    namespace: tune
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: sweep-10k-98nzz
      uid: c050528a-d8fe-4e9f-9855-30022cd05b54
    resourceVersion: '76924386'
    uid: b763a0a0-8a6f-47da-8396-8bef3ca8d029
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=sweep-10k-98nzz-head-svc.tune.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=sweep-10k-98nzz-head-svc.tune.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: sweep-10k-98nzz-head-svc.tune.svc.cluster.local:6379
      - name: FQ_RAY_IP
        value: sweep-10k-98nzz-head-svc.tune.svc.cluster.local
      image: registry.example.com/ml/ray-train:2.9.0-gpu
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
      - 'until ray health-check --address sweep-10k-98nzz-head-svc.tune.svc.cluster.local:6379 > /dev/null 2>&1; do echo "$SECONDS
        seconds elapsed: Waiting for GCS to be ready."; sleep 5; done; echo "GCS is ready."'
      command:
      - /bin/bash
      - -c
      - --
      image: registry.example.com/ml/ray-train:2.9.0-gpu
      imagePullPolicy: IfNotPresent
      name: wait-gcs-ready
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: gpu-node-09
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
      lastTransitionTime: '2026-08-15T04:32:07Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T04:32:24Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T04:32:25Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T04:32:25Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T04:32:05Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://3d713ec7fcdbd4005b8f4c54792b31e26745d191160bd958f860141de75c7199
      image: registry.example.com/ml/ray-train:2.9.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:da883cc340eac825ad16b3c08e9671eb71b37fcd6168c8ff875ccc3a962477c4
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-15T04:32:25Z'
    hostIP: 10.20.0.19
    initContainerStatuses:
    - containerID: containerd://d7c0be696d5f30c85ac80dbbc54e4e7915f360082a2f72c25f4dfe46c3e0960a
      image: registry.example.com/ml/ray-train:2.9.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:da883cc340eac825ad16b3c08e9671eb71b37fcd6168c8ff875ccc3a962477c4
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://d7c0be696d5f30c85ac80dbbc54e4e7915f360082a2f72c25f4dfe46c3e0960a
          exitCode: 0
          finishedAt: '2026-08-15T04:32:24Z'
          reason: Completed
          startedAt: '2026-08-15T04:32:22Z'
    phase: Running
    podIP: 10.42.9.148
    qosClass: Burstable
    startTime: '2026-08-15T04:32:05Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-15T04:32:04Z'
    generateName: sweep-10k-98nzz-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: sweep-10k-98nzz
      ray.io/group: gpu
      ray.io/identifier: sweep-10k-98nzz-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: sweep-10k-98nzz-gpu-worker-m9zjj
    namespace: tune
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: sweep-10k-98nzz
      uid: c050528a-d8fe-4e9f-9855-30022cd05b54
    resourceVersion: '76925595'
    uid: 1251d0c5-ec73-40cc-8784-2e63fbcfd576
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=sweep-10k-98nzz-head-svc.tune.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=sweep-10k-98nzz-head-svc.tune.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: sweep-10k-98nzz-head-svc.tune.svc.cluster.local:6379
      - name: FQ_RAY_IP
        value: sweep-10k-98nzz-head-svc.tune.svc.cluster.local
      image: registry.example.com/ml/ray-train:2.9.0-gpu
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
      - 'until ray health-check --address sweep-10k-98nzz-head-svc.tune.svc.cluster.local:6379 > /dev/null 2>&1; do echo "$SECONDS
        seconds elapsed: Waiting for GCS to be ready."; sleep 5; done; echo "GCS is ready."'
      command:
      - /bin/bash
      - -c
      - --
      image: registry.example.com/ml/ray-train:2.9.0-gpu
      imagePullPolicy: IfNotPresent
      name: wait-gcs-ready
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: gpu-node-11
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
      lastTransitionTime: '2026-08-15T04:32:07Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T04:32:25Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T04:32:26Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T04:32:26Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T04:32:05Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1e034936c49b80b1ff1ba66a647813f7c02c795d34e7f25c6f194adcf21ea33e
      image: registry.example.com/ml/ray-train:2.9.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:da883cc340eac825ad16b3c08e9671eb71b37fcd6168c8ff875ccc3a962477c4
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-15T04:32:26Z'
    hostIP: 10.20.0.21
    initContainerStatuses:
    - containerID: containerd://b1bb82be008a19b13de122b6f49ddf25850c6823d319d511944a7398995c9228
      image: registry.example.com/ml/ray-train:2.9.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:da883cc340eac825ad16b3c08e9671eb71b37fcd6168c8ff875ccc3a962477c4
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://b1bb82be008a19b13de122b6f49ddf25850c6823d319d511944a7398995c9228
          exitCode: 0
          finishedAt: '2026-08-15T04:32:25Z'
          reason: Completed
          startedAt: '2026-08-15T04:32:23Z'
    phase: Running
    podIP: 10.42.11.47
    qosClass: Burstable
    startTime: '2026-08-15T04:32:05Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-15T04:32:48Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: sweep-10k-
    labels:
      batch.kubernetes.io/controller-uid: 0c97164d-de24-488b-8e36-289b7fb5ecf2
      batch.kubernetes.io/job-name: sweep-10k
      controller-uid: 0c97164d-de24-488b-8e36-289b7fb5ecf2
      job-name: sweep-10k
    name: sweep-10k-nbhqs
    namespace: tune
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: sweep-10k
      uid: 0c97164d-de24-488b-8e36-289b7fb5ecf2
    resourceVersion: '76927004'
    uid: 4ad8481e-ab2c-4e48-aca9-19d5ce89f370
  spec:
    containers:
    - args:
      - if ! ray job status --address http://sweep-10k-98nzz-head-svc.tune.svc.cluster.local:8265 sweep-10k-dqfr9 >/dev/null
        2>&1 ; then ray job submit --address http://sweep-10k-98nzz-head-svc.tune.svc.cluster.local:8265 --no-wait --submission-id
        sweep-10k-dqfr9 -- python sweep.py ; fi ; ray job logs --address http://sweep-10k-98nzz-head-svc.tune.svc.cluster.local:8265
        --follow sweep-10k-dqfr9
      command:
      - /bin/bash
      - -ce
      - --
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: RAY_DASHBOARD_ADDRESS
        value: sweep-10k-98nzz-head-svc.tune.svc.cluster.local:8265
      - name: RAY_JOB_SUBMISSION_ID
        value: sweep-10k-dqfr9
      image: registry.example.com/ml/ray-train:2.9.0-gpu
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
    nodeName: cpu-node-13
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
      lastTransitionTime: '2026-08-15T04:32:51Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T04:32:49Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T04:32:52Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T04:32:52Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T04:32:49Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://3664527e2eba60ebb19e272b7f411cfb37ffc8ff7b0793d444907c968c14cc70
      image: registry.example.com/ml/ray-train:2.9.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:da883cc340eac825ad16b3c08e9671eb71b37fcd6168c8ff875ccc3a962477c4
      lastState: {}
      name: ray-job-submitter
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-15T04:32:52Z'
    hostIP: 10.20.0.23
    phase: Running
    podIP: 10.42.13.109
    qosClass: Guaranteed
    startTime: '2026-08-15T04:32:49Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T04:32:05Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sweep-10k-98nzz-head-54lh5
    namespace: tune
    uid: 5d04bbf3-601a-4a0a-b430-234d701815fc
  kind: Event
  lastTimestamp: '2026-08-15T04:32:05Z'
  message: Successfully assigned tune/sweep-10k-98nzz-head-54lh5 to cpu-node-06
  metadata:
    creationTimestamp: '2026-08-15T04:32:05Z'
    name: sweep-10k-98nzz-head-54lh5.18cbe0533149a9a5
    namespace: tune
    resourceVersion: '76922220'
    uid: 6fcc227c-e4b1-4e6d-9ec8-7c7982342cad
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T04:32:05Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sweep-10k-98nzz-gpu-worker-8mzlz
    namespace: tune
    uid: b763a0a0-8a6f-47da-8396-8bef3ca8d029
  kind: Event
  lastTimestamp: '2026-08-15T04:32:05Z'
  message: Successfully assigned tune/sweep-10k-98nzz-gpu-worker-8mzlz to gpu-node-09
  metadata:
    creationTimestamp: '2026-08-15T04:32:05Z'
    name: sweep-10k-98nzz-gpu-worker-8mzlz.18cbe053498c047f
    namespace: tune
    resourceVersion: '76923320'
    uid: 802b7db1-a5b7-4ba7-95eb-787ce13c89f6
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T04:32:05Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sweep-10k-98nzz-gpu-worker-m9zjj
    namespace: tune
    uid: 1251d0c5-ec73-40cc-8784-2e63fbcfd576
  kind: Event
  lastTimestamp: '2026-08-15T04:32:05Z'
  message: Successfully assigned tune/sweep-10k-98nzz-gpu-worker-m9zjj to gpu-node-11
  metadata:
    creationTimestamp: '2026-08-15T04:32:05Z'
    name: sweep-10k-98nzz-gpu-worker-m9zjj.18cbe05334e69e16
    namespace: tune
    resourceVersion: '76924745'
    uid: 5e2fe4df-bbbc-400f-b9c5-d13ab9804c46
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T04:32:10Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sweep-10k-98nzz-head-54lh5
    namespace: tune
    uid: 5d04bbf3-601a-4a0a-b430-234d701815fc
  kind: Event
  lastTimestamp: '2026-08-15T04:32:10Z'
  message: Container image "registry.example.com/ml/ray-train:2.9.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-08-15T04:32:10Z'
    name: sweep-10k-98nzz-head-54lh5.18cbe054731f878d
    namespace: tune
    resourceVersion: '76922491'
    uid: bf5c1287-9c50-47ea-b5ad-520edc0be927
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T04:32:10Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sweep-10k-98nzz-head-54lh5
    namespace: tune
    uid: 5d04bbf3-601a-4a0a-b430-234d701815fc
  kind: Event
  lastTimestamp: '2026-08-15T04:32:10Z'
  message: 'Created container: ray-head'
  metadata:
    creationTimestamp: '2026-08-15T04:32:10Z'
    name: sweep-10k-98nzz-head-54lh5.18cbe0545ecb682b
    namespace: tune
    resourceVersion: '76922553'
    uid: 843bff04-1e7d-4a27-9dff-55473bc1d3f4
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T04:32:10Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sweep-10k-98nzz-head-54lh5
    namespace: tune
    uid: 5d04bbf3-601a-4a0a-b430-234d701815fc
  kind: Event
  lastTimestamp: '2026-08-15T04:32:10Z'
  message: Started container ray-head
  metadata:
    creationTimestamp: '2026-08-15T04:32:10Z'
    name: sweep-10k-98nzz-head-54lh5.18cbe05468908269
    namespace: tune
    resourceVersion: '76922841'
    uid: 1c736ae3-5570-4514-9217-61e5bfd2b444
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T04:32:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sweep-10k-98nzz-gpu-worker-8mzlz
    namespace: tune
    uid: b763a0a0-8a6f-47da-8396-8bef3ca8d029
  kind: Event
  lastTimestamp: '2026-08-15T04:32:25Z'
  message: Container image "registry.example.com/ml/ray-train:2.9.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-08-15T04:32:25Z'
    name: sweep-10k-98nzz-gpu-worker-8mzlz.18cbe057d51e1f9a
    namespace: tune
    resourceVersion: '76923627'
    uid: 80b1b6b2-5b92-4f9c-9d5a-4992b91d1b6c
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T04:32:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sweep-10k-98nzz-gpu-worker-8mzlz
    namespace: tune
    uid: b763a0a0-8a6f-47da-8396-8bef3ca8d029
  kind: Event
  lastTimestamp: '2026-08-15T04:32:25Z'
  message: 'Created container: ray-worker'
  metadata:
    creationTimestamp: '2026-08-15T04:32:25Z'
    name: sweep-10k-98nzz-gpu-worker-8mzlz.18cbe057da6d7045
    namespace: tune
    resourceVersion: '76923981'
    uid: d557fd0f-372d-4767-a0db-c4d17ce52882
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T04:32:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sweep-10k-98nzz-gpu-worker-8mzlz
    namespace: tune
    uid: b763a0a0-8a6f-47da-8396-8bef3ca8d029
  kind: Event
  lastTimestamp: '2026-08-15T04:32:25Z'
  message: Started container ray-worker
  metadata:
    creationTimestamp: '2026-08-15T04:32:25Z'
    name: sweep-10k-98nzz-gpu-worker-8mzlz.18cbe057ed49c765
    namespace: tune
    resourceVersion: '76924199'
    uid: ce5633e5-f71c-4757-8a10-58415340b613
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T04:32:26Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sweep-10k-98nzz-gpu-worker-m9zjj
    namespace: tune
    uid: 1251d0c5-ec73-40cc-8784-2e63fbcfd576
  kind: Event
  lastTimestamp: '2026-08-15T04:32:26Z'
  message: Container image "registry.example.com/ml/ray-train:2.9.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-08-15T04:32:26Z'
    name: sweep-10k-98nzz-gpu-worker-m9zjj.18cbe0582d1ffda3
    namespace: tune
    resourceVersion: '76924950'
    uid: 416c362d-c046-4b72-a746-4bfaa34ce1de
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T04:32:26Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sweep-10k-98nzz-gpu-worker-m9zjj
    namespace: tune
    uid: 1251d0c5-ec73-40cc-8784-2e63fbcfd576
  kind: Event
  lastTimestamp: '2026-08-15T04:32:26Z'
  message: 'Created container: ray-worker'
  metadata:
    creationTimestamp: '2026-08-15T04:32:26Z'
    name: sweep-10k-98nzz-gpu-worker-m9zjj.18cbe05819a3cf0d
    namespace: tune
    resourceVersion: '76925130'
    uid: d970e4ff-6872-44e7-a065-dabe21d15593
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T04:32:26Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sweep-10k-98nzz-gpu-worker-m9zjj
    namespace: tune
    uid: 1251d0c5-ec73-40cc-8784-2e63fbcfd576
  kind: Event
  lastTimestamp: '2026-08-15T04:32:26Z'
  message: Started container ray-worker
  metadata:
    creationTimestamp: '2026-08-15T04:32:26Z'
    name: sweep-10k-98nzz-gpu-worker-m9zjj.18cbe058208e4a30
    namespace: tune
    resourceVersion: '76925416'
    uid: efc2f625-5a8d-4f7b-9e07-39affee1fcef
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T04:32:48Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: sweep-10k
    namespace: tune
    uid: 0c97164d-de24-488b-8e36-289b7fb5ecf2
  kind: Event
  lastTimestamp: '2026-08-15T04:32:48Z'
  message: 'Created pod: sweep-10k-nbhqs'
  metadata:
    creationTimestamp: '2026-08-15T04:32:48Z'
    name: sweep-10k.18cbe05d2fe4acf1
    namespace: tune
    resourceVersion: '76921897'
    uid: ba2442f7-6b02-4b7e-ae36-2f6b94d04288
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T04:32:49Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sweep-10k-nbhqs
    namespace: tune
    uid: 4ad8481e-ab2c-4e48-aca9-19d5ce89f370
  kind: Event
  lastTimestamp: '2026-08-15T04:32:49Z'
  message: Successfully assigned tune/sweep-10k-nbhqs to cpu-node-13
  metadata:
    creationTimestamp: '2026-08-15T04:32:49Z'
    name: sweep-10k-nbhqs.18cbe05d74edddc5
    namespace: tune
    resourceVersion: '76925818'
    uid: bbf0fa8c-c13a-4e04-a2d2-034316bd35d2
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T04:32:52Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sweep-10k-nbhqs
    namespace: tune
    uid: 4ad8481e-ab2c-4e48-aca9-19d5ce89f370
  kind: Event
  lastTimestamp: '2026-08-15T04:32:52Z'
  message: Container image "registry.example.com/ml/ray-train:2.9.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-08-15T04:32:52Z'
    name: sweep-10k-nbhqs.18cbe05e3534ae3a
    namespace: tune
    resourceVersion: '76926033'
    uid: 3643d48b-1356-4491-8f99-84582142e3df
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T04:32:52Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sweep-10k-nbhqs
    namespace: tune
    uid: 4ad8481e-ab2c-4e48-aca9-19d5ce89f370
  kind: Event
  lastTimestamp: '2026-08-15T04:32:52Z'
  message: 'Created container: ray-job-submitter'
  metadata:
    creationTimestamp: '2026-08-15T04:32:52Z'
    name: sweep-10k-nbhqs.18cbe05e3a474f46
    namespace: tune
    resourceVersion: '76926411'
    uid: 7c4dd17b-c53f-4928-8efb-0e0b1ac13efe
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-15T04:32:52Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sweep-10k-nbhqs
    namespace: tune
    uid: 4ad8481e-ab2c-4e48-aca9-19d5ce89f370
  kind: Event
  lastTimestamp: '2026-08-15T04:32:52Z'
  message: Started container ray-job-submitter
  metadata:
    creationTimestamp: '2026-08-15T04:32:52Z'
    name: sweep-10k-nbhqs.18cbe05e2988b853
    namespace: tune
    resourceVersion: '76926673'
    uid: 3370bfe2-c079-41a8-89a2-01d03e6dba5a
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
kind: List
metadata:
  resourceVersion: ''
