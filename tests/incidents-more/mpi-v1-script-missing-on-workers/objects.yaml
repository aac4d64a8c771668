apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-08-26T08:54:24Z'
    generation: 1
    name: keras-mnist
    namespace: lab
    resourceVersion: '7591032'
    uid: 77bc6de5-df1f-4735-997d-6a4d9ea2d0be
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
              - python
              - tensorflow_mnist.py
              image: registry.example.com/lab/horovod:0.18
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
            - image: registry.example.com/lab/horovod:0.18
              name: worker
              resources:
                limits:
                  cpu: '16'
                  memory: 64Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
    slotsPerWorker: 1
  status:
    completionTime: '2026-08-26T08:54:54Z'
    conditions:
    - lastTransitionTime: '2026-08-26T08:54:24Z'
      lastUpdateTime: '2026-08-26T08:54:24Z'
      message: MPIJob keras-mnist is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-26T08:54:54Z'
      lastUpdateTime: '2026-08-26T08:54:54Z'
      message: MPIJob keras-mnist is running.
      reason: MPIJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-08-26T08:54:54Z'
      lastUpdateTime: '2026-08-26T08:54:54Z'
      message: MPIJob keras-mnist is failed because 1 Launcher replica(s) failed.
      reason: MPIJobFailed
      status: 'True'
      type: Failed
    replicaStatuses:
      Launcher:
        failed: 1
      Worker:
        active: 2
    startTime: '2026-08-26T08:54:24Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-26T08:54:25Z'
    labels:
      training.kubeflow.org/job-name: keras-mnist
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-type: launcher
    name: keras-mnist-launcher
    namespace: lab
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: keras-mnist
      uid: 77bc6de5-df1f-4735-997d-6a4d9ea2d0be
    resourceVersion: '7592820'
    uid: c967d99f-dcbe-4501-b945-90ef723888f5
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
      - python
      - tensorflow_mnist.py
      env:
      - name: OMPI_MCA_plm_rsh_agent
        value: /etc/mpi/kubexec.sh
      - name: OMPI_MCA_orte_default_hostfile
        value: /etc/mpi/hostfile
      - name: NVIDIA_VISIBLE_DEVICES
      - name: NVIDIA_DRIVER_CAPABILITIES
      image: registry.example.com/lab/horovod:0.18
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
        value: lab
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
    nodeName: cpu-node-07
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: keras-mnist-launcher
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
        name: keras-mnist-config
      name: mpi-job-config
    - emptyDir: {}
      name: mpi-job-kubectl
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T08:54:53Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T08:54:46Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T08:54:52Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T08:54:52Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T08:54:26Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://674d5e8175879078cfe7bed95788e25b588c85b3054da79e22c47aed51e0bf8e
      image: registry.example.com/lab/horovod:0.18
      imageID: registry.example.com/lab/horovod@sha256:ff4ba70634eec9b0118f3e78a3162f8c6f8490492e1642be80c5310cdd1e83a8
      lastState: {}
      name: launcher
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://674d5e8175879078cfe7bed95788e25b588c85b3054da79e22c47aed51e0bf8e
          exitCode: 2
          finishedAt: '2026-08-26T08:54:52Z'
          reason: Error
          startedAt: '2026-08-26T08:54:47Z'
    hostIP: 10.20.0.17
    initContainerStatuses:
    - containerID: containerd://b57a35939f9c7bc01ab375bf3aa5c9be4226af003336be35696e07974bffe1b0
      image: kubeflow/kubectl-delivery:latest
      imageID: kubeflow/kubectl-delivery@sha256:e930e5ba4919afc5612f5c3864dcdcca4a13a3b09d6adab5a4b23741e4ba46ec
      lastState: {}
      name: kubectl-delivery
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://b57a35939f9c7bc01ab375bf3aa5c9be4226af003336be35696e07974bffe1b0
          exitCode: 0
          finishedAt: '2026-08-26T08:54:46Z'
          reason: Completed
          startedAt: '2026-08-26T08:54:44Z'
    phase: Failed
    podIP: 10.42.7.93
    qosClass: Guaranteed
    startTime: '2026-08-26T08:54:26Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-26T08:54:25Z'
    labels:
      training.kubeflow.org/job-name: keras-mnist
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: keras-mnist-worker-0
    namespace: lab
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: keras-mnist
      uid: 77bc6de5-df1f-4735-997d-6a4d9ea2d0be
    resourceVersion: '7593867'
    uid: b71ad014-4344-4d49-83e9-d94fa450c3e9
  spec:
    containers:
    - command:
      - sleep
      - 365d
      image: registry.example.com/lab/horovod:0.18
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/mpi
        name: mpi-job-config
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-09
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
        name: keras-mnist-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T08:54:28Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T08:54:26Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T08:54:34Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T08:54:34Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T08:54:26Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0a01b27d6fd5e0116489edc2d850ad53635b8c8b06b6e3726c593326eda289e5
      image: registry.example.com/lab/horovod:0.18
      imageID: registry.example.com/lab/horovod@sha256:ff4ba70634eec9b0118f3e78a3162f8c6f8490492e1642be80c5310cdd1e83a8
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-26T08:54:34Z'
    hostIP: 10.20.0.19
    phase: Running
    podIP: 10.42.9.90
    qosClass: Guaranteed
    startTime: '2026-08-26T08:54:26Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-26T08:54:25Z'
    labels:
      training.kubeflow.org/job-name: keras-mnist
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: keras-mnist-worker-1
    namespace: lab
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: keras-mnist
      uid: 77bc6de5-df1f-4735-997d-6a4d9ea2d0be
    resourceVersion: '7594709'
    uid: 62b791ca-8aa8-4f14-935f-6cfd7072ee70
  spec:
    containers:
    - command:
      - sleep
      - 365d
      image: registry.example.com/lab/horovod:0.18
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/mpi
        name: mpi-job-config
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-13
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
        name: keras-mnist-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T08:54:28Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T08:54:26Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T08:54:35Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T08:54:35Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T08:54:26Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://be6d8c46e0d94f4ee6754f400a09b958cc2b244e9689d57ac6a482bf73a8b191
      image: registry.example.com/lab/horovod:0.18
      imageID: registry.example.com/lab/horovod@sha256:ff4ba70634eec9b0118f3e78a3162f8c6f8490492e1642be80c5310cdd1e83a8
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-26T08:54:35Z'
    hostIP: 10.20.0.23
    phase: Running
    podIP: 10.42.13.87
    qosClass: Guaranteed
    startTime: '2026-08-26T08:54:26Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T08:54:25Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: keras-mnist
    namespace: lab
    uid: 77bc6de5-df1f-4735-997d-6a4d9ea2d0be
  kind: Event
  lastTimestamp: '2026-08-26T08:54:25Z'
  message: 'Created pod: keras-mnist-launcher'
  metadata:
    creationTimestamp: '2026-08-26T08:54:25Z'
    name: keras-mnist.18cf4f064abf8bb8
    namespace: lab
    resourceVersion: '7591124'
    uid: ecca1161-8b37-4fd5-ad97-96c72e8d1db8
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T08:54:25Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: keras-mnist
    namespace: lab
    uid: 77bc6de5-df1f-4735-997d-6a4d9ea2d0be
  kind: Event
  lastTimestamp: '2026-08-26T08:54:25Z'
  message: 'Created pod: keras-mnist-worker-0'
  metadata:
    creationTimestamp: '2026-08-26T08:54:25Z'
    name: keras-mnist.18cf4f063d9656d3
    namespace: lab
    resourceVersion: '7591243'
    uid: 99da6b30-4134-4e23-a3b9-e4bfb4c106f1
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T08:54:25Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: keras-mnist
    namespace: lab
    uid: 77bc6de5-df1f-4735-997d-6a4d9ea2d0be
  kind: Event
  lastTimestamp: '2026-08-26T08:54:25Z'
  message: 'Created pod: keras-mnist-worker-1'
  metadata:
    creationTimestamp: '2026-08-26T08:54:25Z'
    name: keras-mnist.18cf4f0641b360c3
    namespace: lab
    resourceVersion: '7591426'
    uid: 882f3354-4168-4107-a0b9-3544f4dad46e
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T08:54:26Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-launcher
    namespace: lab
    uid: c967d99f-dcbe-4501-b945-90ef723888f5
  kind: Event
  lastTimestamp: '2026-08-26T08:54:26Z'
  message: Successfully assigned lab/keras-mnist-launcher to cpu-node-07
  metadata:
    creationTimestamp: '2026-08-26T08:54:26Z'
    name: keras-mnist-launcher.18cf4f066da9d318
    namespace: lab
    resourceVersion: '7591830'
    uid: f8ee4644-7343-41b9-b99d-3eec20a3f16b
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T08:54:26Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-worker-0
    namespace: lab
    uid: b71ad014-4344-4d49-83e9-d94fa450c3e9
  kind: Event
  lastTimestamp: '2026-08-26T08:54:26Z'
  message: Successfully assigned lab/keras-mnist-worker-0 to gpu-node-09
  metadata:
    creationTimestamp: '2026-08-26T08:54:26Z'
    name: keras-mnist-worker-0.18cf4f0682519106
    namespace: lab
    resourceVersion: '7593142'
    uid: 60ff53ba-dd3e-47f1-ad93-9bc803694222
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T08:54:26Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-worker-1
    namespace: lab
    uid: 62b791ca-8aa8-4f14-935f-6cfd7072ee70
  kind: Event
  lastTimestamp: '2026-08-26T08:54:26Z'
  message: Successfully assigned lab/keras-mnist-worker-1 to gpu-node-13
  metadata:
    creationTimestamp: '2026-08-26T08:54:26Z'
    name: keras-mnist-worker-1.18cf4f0674e4e2cc
    namespace: lab
    resourceVersion: '7593985'
    uid: 4f031907-a9e4-40ab-b163-16c0e6bdaecb
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T08:54:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-worker-0
    namespace: lab
    uid: b71ad014-4344-4d49-83e9-d94fa450c3e9
  kind: Event
  lastTimestamp: '2026-08-26T08:54:34Z'
  message: Container image "registry.example.com/lab/horovod:0.18" already present on machine
  metadata:
    creationTimestamp: '2026-08-26T08:54:34Z'
    name: keras-mnist-worker-0.18cf4f084f99ba40
    namespace: lab
    resourceVersion: '7593169'
    uid: e43bf852-cce5-4c81-8b2f-4af949b54ebe
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T08:54:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-worker-0
    namespace: lab
    uid: b71ad014-4344-4d49-83e9-d94fa450c3e9
  kind: Event
  lastTimestamp: '2026-08-26T08:54:34Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-08-26T08:54:34Z'
    name: keras-mnist-worker-0.18cf4f084901753c
    namespace: lab
    resourceVersion: '7593525'
    uid: 1df26256-3337-401c-8273-190d18187630
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T08:54:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-worker-0
    namespace: lab
    uid: b71ad014-4344-4d49-83e9-d94fa450c3e9
  kind: Event
  lastTimestamp: '2026-08-26T08:54:34Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-08-26T08:54:34Z'
    name: keras-mnist-worker-0.18cf4f085a366295
    namespace: lab
    resourceVersion: '7593566'
    uid: a4278d25-8491-4885-b5d3-241d41fb89d3
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T08:54:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-worker-1
    namespace: lab
    uid: 62b791ca-8aa8-4f14-935f-6cfd7072ee70
  kind: Event
  lastTimestamp: '2026-08-26T08:54:35Z'
  message: Container image "registry.example.com/lab/horovod:0.18" already present on machine
  metadata:
    creationTimestamp: '2026-08-26T08:54:35Z'
    name: keras-mnist-worker-1.18cf4f0894fd5618
    namespace: lab
    resourceVersion: '7594195'
    uid: c5ec1eea-9019-4954-a9b5-8ffcb76222a5
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T08:54:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-worker-1
    namespace: lab
    uid: 62b791ca-8aa8-4f14-935f-6cfd7072ee70
  kind: Event
  lastTimestamp: '2026-08-26T08:54:35Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-08-26T08:54:35Z'
    name: keras-mnist-worker-1.18cf4f089da36326
    namespace: lab
    resourceVersion: '7594277'
    uid: f5ad20e6-3e29-443c-a0e6-8ca6ec4b67fd
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T08:54:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-worker-1
    namespace: lab
    uid: 62b791ca-8aa8-4f14-935f-6cfd7072ee70
  kind: Event
  lastTimestamp: '2026-08-26T08:54:35Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-08-26T08:54:35Z'
    name: keras-mnist-worker-1.18cf4f089e3ed5d2
    namespace: lab
    resourceVersion: '7594555'
    uid: a2eb0198-cd92-4b68-b331-ff73e7a1f0fc
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T08:54:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-launcher
    namespace: lab
    uid: c967d99f-dcbe-4501-b945-90ef723888f5
  kind: Event
  lastTimestamp: '2026-08-26T08:54:47Z'
  message: Container image "registry.example.com/lab/horovod:0.18" already present on machine
  metadata:
    creationTimestamp: '2026-08-26T08:54:47Z'
    name: keras-mnist-launcher.18cf4f0b55aa843d
    namespace: lab
    resourceVersion: '7592195'
    uid: 7d819254-dfc9-4e6e-9514-08f5bc8f8953
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T08:54:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-launcher
    namespace: lab
    uid: c967d99f-dcbe-4501-b945-90ef723888f5
  kind: Event
  lastTimestamp: '2026-08-26T08:54:47Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-08-26T08:54:47Z'
    name: keras-mnist-launcher.18cf4f0b6573b352
    namespace: lab
    resourceVersion: '7592444'
    uid: aed57509-dddf-458f-a73d-3a1556a82bb5
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T08:54:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-launcher
    namespace: lab
    uid: c967d99f-dcbe-4501-b945-90ef723888f5
  kind: Event
  lastTimestamp: '2026-08-26T08:54:47Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-08-26T08:54:47Z'
    name: keras-mnist-launcher.18cf4f0b618cb7e0
    namespace: lab
    resourceVersion: '7592512'
    uid: 17f737ed-e718-4bdc-8668-ad7e33dbf1d4
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T08:54:54Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: keras-mnist
    namespace: lab
    uid: 77bc6de5-df1f-4735-997d-6a4d9ea2d0be
  kind: Event
  lastTimestamp: '2026-08-26T08:54:54Z'
  message: MPIJob keras-mnist is failed because 1 Launcher replica(s) failed.
  metadata:
    creationTimestamp: '2026-08-26T08:54:54Z'
    name: keras-mnist.18cf4f0d03585ef6
    namespace: lab
    resourceVersion: '7591721'
    uid: 0f9ca621-2547-4ca1-9156-2789c152d588
  reason: MPIJobFailed
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''
