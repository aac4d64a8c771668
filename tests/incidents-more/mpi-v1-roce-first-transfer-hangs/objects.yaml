apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-08-26T05:42:04Z'
    generation: 1
    name: gpt-hvd
    namespace: llm
    resourceVersion: '80022177'
    uid: 4ffc497a-2b5d-448f-89c4-dedd256985c7
  spec:
    mpiReplicaSpecs:
      Launcher:
        replicas: 1
        template:
          spec:
            containers:
            - command:
              - mpirun
              - --allow-run-as-root
              - -np
              - '2'
              - -bind-to
              - none
              - -map-by
              - slot
              - -x
              - LD_LIBRARY_PATH
              - -x
              - PATH
              - -x
              - NCCL_DEBUG=INFO
              - -x
              - NCCL_IB_HCA=mlx5_bond_0:1
              - python
              - train.py
              image: registry.example.com/llm/horovod:nccl2.8
              name: launcher
              resources:
                limits:
                  cpu: '1'
                  memory: 2Gi
      Worker:
        replicas: 2
        template:
          spec:
            containers:
            - image: registry.example.com/llm/horovod:nccl2.8
              name: worker
              resources:
                limits:
                  cpu: '16'
                  memory: 64Gi
                  nvidia.com/gpu: '1'
                  rdma/hca: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
    slotsPerWorker: 1
  status:
    conditions:
    - lastTransitionTime: '2026-08-26T05:42:04Z'
      lastUpdateTime: '2026-08-26T05:42:04Z'
      message: MPIJob gpt-hvd is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-26T05:42:28Z'
      lastUpdateTime: '2026-08-26T05:42:28Z'
      message: MPIJob gpt-hvd is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
    startTime: '2026-08-26T05:42:04Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-26T05:42:05Z'
    labels:
      training.kubeflow.org/job-name: gpt-hvd
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-type: launcher
    name: gpt-hvd-launcher
    namespace: llm
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: gpt-hvd
      uid: 4ffc497a-2b5d-448f-89c4-dedd256985c7
    resourceVersion: '80023935'
    uid: 3d07e213-9391-496c-b68d-479549c89711
  spec:
    containers:
    - command:
      - mpirun
      - --allow-run-as-root
      - -np
      - '2'
      - -bind-to
      - none
      - -map-by
      - slot
      - -x
      - LD_LIBRARY_PATH
      - -x
      - PATH
      - -x
      - NCCL_DEBUG=INFO
      - -x
      - NCCL_IB_HCA=mlx5_bond_0:1
      - python
      - train.py
      env:
      - name: OMPI_MCA_plm_rsh_agent
        value: /etc/mpi/kubexec.sh
      - name: OMPI_MCA_orte_default_hostfile
        value: /etc/mpi/hostfile
      - name: NVIDIA_VISIBLE_DEVICES
      - name: NVIDIA_DRIVER_CAPABILITIES
      image: registry.example.com/llm/horovod:nccl2.8
      imagePullPolicy: IfNotPresent
      name: launcher
      resources:
        limits:
          cpu: '1'
          memory: 2Gi
        requests:
          cpu: '1'
          memory: 2Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /etc/mpi
        name: mpi-job-config
      - mountPath: /opt/kube
        name: mpi-job-kubectl
    dnsPolicy: ClusterFirst
    initContainers:
    - env:
      - name: TARGET_DIR
        value: /opt/kube
      - name: NAMESPACE
        value: llm
      image: kubeflow/kubectl-delivery:latest
      imagePullPolicy: IfNotPresent
      name: kubectl-delivery
      resources:
        limits:
          cpu: 100m
          memory: 512Mi
        requests:
          cpu: 100m
          memory: 512Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: cpu-node-15
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: gpt-hvd-launcher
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
    - configMap:
        name: gpt-hvd-config
      name: mpi-job-config
    - emptyDir: {}
      name: mpi-job-kubectl
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T05:42:08Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T05:42:26Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T05:42:27Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T05:42:27Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T05:42:06Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://efb164c757e46af8335b78eccb15ffdd7b3218f5621801381154af24b69e0d77
      image: registry.example.com/llm/horovod:nccl2.8
      imageID: registry.example.com/llm/horovod@sha256:4df757efa5d32b2166efd23ba44453e2762c5f7583219e70badd73ae32456c88
      lastState: {}
      name: launcher
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-26T05:42:27Z'
    hostIP: 10.20.0.25
    initContainerStatuses:
    - containerID: containerd://e0d3e24e2fcda6f39d198f19ccd233031ace1d7566d4e269ab5c3d4d01909711
      image: kubeflow/kubectl-delivery:latest
      imageID: kubeflow/kubectl-delivery@sha256:e930e5ba4919afc5612f5c3864dcdcca4a13a3b09d6adab5a4b23741e4ba46ec
      lastState: {}
      name: kubectl-delivery
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://e0d3e24e2fcda6f39d198f19ccd233031ace1d7566d4e269ab5c3d4d01909711
          exitCode: 0
          finishedAt: '2026-08-26T05:42:26Z'
          reason: Completed
          startedAt: '2026-08-26T05:42:24Z'
    phase: Running
    podIP: 10.42.15.61
    qosClass: Guaranteed
    startTime: '2026-08-26T05:42:06Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-26T05:42:05Z'
    labels:
      training.kubeflow.org/job-name: gpt-hvd
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: gpt-hvd-worker-0
    namespace: llm
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: gpt-hvd
      uid: 4ffc497a-2b5d-448f-89c4-dedd256985c7
    resourceVersion: '80024466'
    uid: 72f4e3f8-5794-4c3c-9d42-9c0a01b9ca15
  spec:
    containers:
    - command:
      - sleep
      - 365d
      image: registry.example.com/llm/horovod:nccl2.8
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '1'
          rdma/hca: '1'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '1'
          rdma/hca: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/mpi
        name: mpi-job-config
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-17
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
    volumes:
    - emptyDir:
        medium: Memory
      name: dshm
    - configMap:
        name: gpt-hvd-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T05:42:08Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T05:42:06Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T05:42:14Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T05:42:14Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T05:42:06Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://c4527da60590bf5061ad15caf81e724775f94430cbf660e29a0d0c3a817879a4
      image: registry.example.com/llm/horovod:nccl2.8
      imageID: registry.example.com/llm/horovod@sha256:4df757efa5d32b2166efd23ba44453e2762c5f7583219e70badd73ae32456c88
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-26T05:42:14Z'
    hostIP: 10.20.0.27
    phase: Running
    podIP: 10.42.17.184
    qosClass: Guaranteed
    startTime: '2026-08-26T05:42:06Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-26T05:42:05Z'
    labels:
      training.kubeflow.org/job-name: gpt-hvd
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: gpt-hvd-worker-1
    namespace: llm
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: gpt-hvd
      uid: 4ffc497a-2b5d-448f-89c4-dedd256985c7
    resourceVersion: '80025704'
    uid: 90e76dcf-4689-4d44-bdbe-1f47531ae2fe
  spec:
    containers:
    - command:
      - sleep
      - 365d
      image: registry.example.com/llm/horovod:nccl2.8
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '1'
          rdma/hca: '1'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '1'
          rdma/hca: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/mpi
        name: mpi-job-config
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-21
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
    volumes:
    - emptyDir:
        medium: Memory
      name: dshm
    - configMap:
        name: gpt-hvd-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T05:42:08Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T05:42:06Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T05:42:15Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T05:42:15Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T05:42:06Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://614b0f4ca25aa1d3ff11f323c24853588ddfb0a92390df5908b93901a9498bbc
      image: registry.example.com/llm/horovod:nccl2.8
      imageID: registry.example.com/llm/horovod@sha256:4df757efa5d32b2166efd23ba44453e2762c5f7583219e70badd73ae32456c88
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-26T05:42:15Z'
    hostIP: 10.20.0.31
    phase: Running
    podIP: 10.42.21.22
    qosClass: Guaranteed
    startTime: '2026-08-26T05:42:06Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T05:42:05Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: gpt-hvd
    namespace: llm
    uid: 4ffc497a-2b5d-448f-89c4-dedd256985c7
  kind: Event
  lastTimestamp: '2026-08-26T05:42:05Z'
  message: 'Created pod: gpt-hvd-launcher'
  metadata:
    creationTimestamp: '2026-08-26T05:42:05Z'
    name: gpt-hvd.18cf448753829d1e
    namespace: llm
    resourceVersion: '80022187'
    uid: b1070458-d6bd-47cb-80aa-3aa7ea05df63
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T05:42:05Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: gpt-hvd
    namespace: llm
    uid: 4ffc497a-2b5d-448f-89c4-dedd256985c7
  kind: Event
  lastTimestamp: '2026-08-26T05:42:05Z'
  message: 'Created pod: gpt-hvd-worker-0'
  metadata:
    creationTimestamp: '2026-08-26T05:42:05Z'
    name: gpt-hvd.18cf4487677e37e7
    namespace: llm
    resourceVersion: '80022569'
    uid: 8ce4cf1b-0efe-4363-83d6-f9d708e7e34b
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T05:42:05Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: gpt-hvd
    namespace: llm
    uid: 4ffc497a-2b5d-448f-89c4-dedd256985c7
  kind: Event
  lastTimestamp: '2026-08-26T05:42:05Z'
  message: 'Created pod: gpt-hvd-worker-1'
  metadata:
    creationTimestamp: '2026-08-26T05:42:05Z'
    name: gpt-hvd.18cf44875d9fe7ca
    namespace: llm
    resourceVersion: '80022800'
    uid: 29353d3a-82dd-4806-8f15-99cd35175178
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T05:42:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-hvd-launcher
    namespace: llm
    uid: 3d07e213-9391-496c-b68d-479549c89711
  kind: Event
  lastTimestamp: '2026-08-26T05:42:06Z'
  message: Successfully assigned llm/gpt-hvd-launcher to cpu-node-15
  metadata:
    creationTimestamp: '2026-08-26T05:42:06Z'
    name: gpt-hvd-launcher.18cf4487a156fe6e
    namespace: llm
    resourceVersion: '80023020'
    uid: 41ec0f1e-bb2b-4c4a-b85c-0124d6aa6c72
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T05:42:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-hvd-worker-0
    namespace: llm
    uid: 72f4e3f8-5794-4c3c-9d42-9c0a01b9ca15
  kind: Event
  lastTimestamp: '2026-08-26T05:42:06Z'
  message: Successfully assigned llm/gpt-hvd-worker-0 to gpu-node-17
  metadata:
    creationTimestamp: '2026-08-26T05:42:06Z'
    name: gpt-hvd-worker-0.18cf4487a27fdf34
    namespace: llm
    resourceVersion: '80024091'
    uid: 296c3f87-c333-4a13-b997-4d832b6b4b51
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T05:42:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-hvd-worker-1
    namespace: llm
    uid: 90e76dcf-4689-4d44-bdbe-1f47531ae2fe
  kind: Event
  lastTimestamp: '2026-08-26T05:42:06Z'
  message: Successfully assigned llm/gpt-hvd-worker-1 to gpu-node-21
  metadata:
    creationTimestamp: '2026-08-26T05:42:06Z'
    name: gpt-hvd-worker-1.18cf44878ed7e2e6
    namespace: llm
    resourceVersion: '80024789'
    uid: ae6b11fe-9760-4cbd-9ad6-01e52f0f9e65
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T05:42:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-hvd-worker-0
    namespace: llm
    uid: 72f4e3f8-5794-4c3c-9d42-9c0a01b9ca15
  kind: Event
  lastTimestamp: '2026-08-26T05:42:14Z'
  message: Container image "registry.example.com/llm/horovod:nccl2.8" already present on machine
  metadata:
    creationTimestamp: '2026-08-26T05:42:14Z'
    name: gpt-hvd-worker-0.18cf44896aacd95e
    namespace: llm
    resourceVersion: '80024270'
    uid: 3caf2cda-d560-408b-ae99-3469541b8a3d
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T05:42:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-hvd-worker-0
    namespace: llm
    uid: 72f4e3f8-5794-4c3c-9d42-9c0a01b9ca15
  kind: Event
  lastTimestamp: '2026-08-26T05:42:14Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-08-26T05:42:14Z'
    name: gpt-hvd-worker-0.18cf44897a3b2fb0
    namespace: llm
    resourceVersion: '80024400'
    uid: 19cece4c-c62b-4114-b703-bf78735e096e
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T05:42:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-hvd-worker-0
    namespace: llm
    uid: 72f4e3f8-5794-4c3c-9d42-9c0a01b9ca15
  kind: Event
  lastTimestamp: '2026-08-26T05:42:14Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-08-26T05:42:14Z'
    name: gpt-hvd-worker-0.18cf4489709f257f
    namespace: llm
    resourceVersion: '80024425'
    uid: 16a4d11c-9cca-45df-b9a3-920fb1cf1f17
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T05:42:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-hvd-worker-1
    namespace: llm
    uid: 90e76dcf-4689-4d44-bdbe-1f47531ae2fe
  kind: Event
  lastTimestamp: '2026-08-26T05:42:15Z'
  message: Container image "registry.example.com/llm/horovod:nccl2.8" already present on machine
  metadata:
    creationTimestamp: '2026-08-26T05:42:15Z'
    name: gpt-hvd-worker-1.18cf4489b27c351b
    namespace: llm
    resourceVersion: '80025102'
    uid: 7d19140f-de88-479c-83e0-30c0808aef21
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T05:42:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-hvd-worker-1
    namespace: llm
    uid: 90e76dcf-4689-4d44-bdbe-1f47531ae2fe
  kind: Event
  lastTimestamp: '2026-08-26T05:42:15Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-08-26T05:42:15Z'
    name: gpt-hvd-worker-1.18cf4489ba0c71c2
    namespace: llm
    resourceVersion: '80025255'
    uid: 9227c799-76bd-4145-87a4-561056ebf591
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T05:42:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-hvd-worker-1
    namespace: llm
    uid: 90e76dcf-4689-4d44-bdbe-1f47531ae2fe
  kind: Event
  lastTimestamp: '2026-08-26T05:42:15Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-08-26T05:42:15Z'
    name: gpt-hvd-worker-1.18cf4489a579e979
    namespace: llm
    resourceVersion: '80025485'
    uid: 8b9939cc-927e-4948-8916-dc7e796f227b
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T05:42:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-hvd-launcher
    namespace: llm
    uid: 3d07e213-9391-496c-b68d-479549c89711
  kind: Event
  lastTimestamp: '2026-08-26T05:42:27Z'
  message: Container image "registry.example.com/llm/horovod:nccl2.8" already present on machine
  metadata:
    creationTimestamp: '2026-08-26T05:42:27Z'
    name: gpt-hvd-launcher.18cf448c76e27165
    namespace: llm
    resourceVersion: '80023404'
    uid: ecc77251-7118-489b-be87-d9a29cb18c48
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T05:42:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-hvd-launcher
    namespace: llm
    uid: 3d07e213-9391-496c-b68d-479549c89711
  kind: Event
  lastTimestamp: '2026-08-26T05:42:27Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-08-26T05:42:27Z'
    name: gpt-hvd-launcher.18cf448c74f15441
    namespace: llm
    resourceVersion: '80023616'
    uid: 5462f3c2-7f4f-43b7-8e6d-b6ea52ef5154
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T05:42:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-hvd-launcher
    namespace: llm
    uid: 3d07e213-9391-496c-b68d-479549c89711
  kind: Event
  lastTimestamp: '2026-08-26T05:42:27Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-08-26T05:42:27Z'
    name: gpt-hvd-launcher.18cf448c805fd336
    namespace: llm
    resourceVersion: '80023876'
    uid: d3e5d166-99a4-4c04-adc0-f9271be4cc91
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-15
  type: Normal
kind: List
metadata:
  resourceVersion: ''
