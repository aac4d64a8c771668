apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-10-19T13:13:10Z'
    generation: 1
    name: unet-hvd
    namespace: vision
    resourceVersion: '8388683'
    uid: c9ef96c3-173c-443b-8c9b-47569a754d5b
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
              - '4'
              - -bind-to
              - none
              - -map-by
              - slot
              - -x
              - LD_LIBRARY_PATH
              - -x
              - PATH
              - --tag-output
              - -x
              - NCCL_DEBUG=INFO
              - python
              - train_unet.py
              image: registry.example.com/cv/horovod:0.27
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
            - image: registry.example.com/cv/horovod:0.27
              name: worker
              resources:
                limits:
                  cpu: '16'
                  memory: 64Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
    slotsPerWorker: 2
  status:
    completionTime: '2026-10-19T13:14:07Z'
    conditions:
    - lastTransitionTime: '2026-10-19T13:13:10Z'
      lastUpdateTime: '2026-10-19T13:13:10Z'
      message: MPIJob unet-hvd is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-10-19T13:14:07Z'
      lastUpdateTime: '2026-10-19T13:14:07Z'
      message: MPIJob unet-hvd is running.
      reason: MPIJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-10-19T13:14:07Z'
      lastUpdateTime: '2026-10-19T13:14:07Z'
      message: MPIJob unet-hvd is failed because 1 Launcher replica(s) failed.
      reason: MPIJobFailed
      status: 'True'
      type: Failed
    replicaStatuses:
      Launcher:
        failed: 1
      Worker:
        active: 2
    startTime: '2026-10-19T13:13:10Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-19T13:13:11Z'
    labels:
      training.kubeflow.org/job-name: unet-hvd
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-type: launcher
    name: unet-hvd-launcher
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: unet-hvd
      uid: c9ef96c3-173c-443b-8c9b-47569a754d5b
    resourceVersion: '8390502'
    uid: aa74ef3b-c9ad-407c-bec6-fe4f160481ed
  spec:
    containers:
    - command:
      - mpirun
      - --allow-run-as-root
      - -np
      - '4'
      - -bind-to
      - none
      - -map-by
      - slot
      - -x
      - LD_LIBRARY_PATH
      - -x
      - PATH
      - --tag-output
      - -x
      - NCCL_DEBUG=INFO
      - python
      - train_unet.py
      env:
      - name: OMPI_MCA_plm_rsh_agent
        value: /etc/mpi/kubexec.sh
      - name: OMPI_MCA_orte_default_hostfile
        value: /etc/mpi/hostfile
      - name: NVIDIA_VISIBLE_DEVICES
      - name: NVIDIA_DRIVER_CAPABILITIES
      image: registry.example.com/cv/horovod:0.27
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
        value: vision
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
    nodeName: cpu-node-21
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: unet-hvd-launcher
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
        name: unet-hvd-config
      name: mpi-job-config
    - emptyDir: {}
      name: mpi-job-kubectl
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T13:14:06Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T13:13:32Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T13:14:05Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T13:14:05Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T13:13:12Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://58342ca773afd8e6f60bac98733078fa5245acbc3af39df748d8027b41d57328
      image: registry.example.com/cv/horovod:0.27
      imageID: registry.example.com/cv/horovod@sha256:21e2c560ada3b63efb74394680bfd29e2a7d1030102558ef24e9cb498f9dae57
      lastState: {}
      name: launcher
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://58342ca773afd8e6f60bac98733078fa5245acbc3af39df748d8027b41d57328
          exitCode: 1
          finishedAt: '2026-10-19T13:14:05Z'
          reason: Error
          startedAt: '2026-10-19T13:13:33Z'
    hostIP: 10.20.0.31
    initContainerStatuses:
    - containerID: containerd://b35a38e4d31c78da4598a2b9e1d8acd40635402f74f9f5887fadf52832ce3c75
      image: kubeflow/kubectl-delivery:latest
      imageID: kubeflow/kubectl-delivery@sha256:e930e5ba4919afc5612f5c3864dcdcca4a13a3b09d6adab5a4b23741e4ba46ec
      lastState: {}
      name: kubectl-delivery
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://b35a38e4d31c78da4598a2b9e1d8acd40635402f74f9f5887fadf52832ce3c75
          exitCode: 0
          finishedAt: '2026-10-19T13:13:32Z'
          reason: Completed
          startedAt: '2026-10-19T13:13:30Z'
    phase: Failed
    podIP: 10.42.21.133
    qosClass: Guaranteed
    startTime: '2026-10-19T13:13:12Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-19T13:13:11Z'
    labels:
      training.kubeflow.org/job-name: unet-hvd
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: unet-hvd-worker-0
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: unet-hvd
      uid: c9ef96c3-173c-443b-8c9b-47569a754d5b
    resourceVersion: '8391505'
    uid: 91890de7-86e8-4078-83b5-1419d35cab7d
  spec:
    containers:
    - command:
      - sleep
      - 365d
      image: registry.example.com/cv/horovod:0.27
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/mpi
        name: mpi-job-config
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-24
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
        name: unet-hvd-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T13:13:14Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T13:13:12Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T13:13:20Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T13:13:20Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T13:13:12Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://2b9f5036d64421d0e1c11b038fbfd87f11a9910e58612daf57eb9067ff23d7ee
      image: registry.example.com/cv/horovod:0.27
      imageID: registry.example.com/cv/horovod@sha256:21e2c560ada3b63efb74394680bfd29e2a7d1030102558ef24e9cb498f9dae57
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-19T13:13:20Z'
    hostIP: 10.20.0.34
    phase: Running
    podIP: 10.42.24.199
    qosClass: Guaranteed
    startTime: '2026-10-19T13:13:12Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-19T13:13:11Z'
    labels:
      training.kubeflow.org/job-name: unet-hvd
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: unet-hvd-worker-1
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: unet-hvd
      uid: c9ef96c3-173c-443b-8c9b-47569a754d5b
    resourceVersion: '8392192'
    uid: 05ef173c-b61e-486d-a370-82d445c7d0a8
  spec:
    containers:
    - command:
      - sleep
      - 365d
      image: registry.example.com/cv/horovod:0.27
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/mpi
        name: mpi-job-config
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-25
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
        name: unet-hvd-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T13:13:14Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T13:13:12Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T13:13:21Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T13:13:21Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T13:13:12Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://25c89f976e5d5cfcd6222a2db9c08ef19bd641a2a3a49dc3d09ebf3b5694d2ae
      image: registry.example.com/cv/horovod:0.27
      imageID: registry.example.com/cv/horovod@sha256:21e2c560ada3b63efb74394680bfd29e2a7d1030102558ef24e9cb498f9dae57
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-19T13:13:21Z'
    hostIP: 10.20.0.35
    phase: Running
    podIP: 10.42.25.44
    qosClass: Guaranteed
    startTime: '2026-10-19T13:13:12Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T13:13:11Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: unet-hvd
    namespace: vision
    uid: c9ef96c3-173c-443b-8c9b-47569a754d5b
  kind: Event
  lastTimestamp: '2026-10-19T13:13:11Z'
  message: 'Created pod: unet-hvd-launcher'
  metadata:
    creationTimestamp: '2026-10-19T13:13:11Z'
    name: unet-hvd.18dff07bc586f111
    namespace: vision
    resourceVersion: '8388713'
    uid: a6340195-6baf-4122-8ae6-0e8e69f4ac67
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T13:13:11Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: unet-hvd
    namespace: vision
    uid: c9ef96c3-173c-443b-8c9b-47569a754d5b
  kind: Event
  lastTimestamp: '2026-10-19T13:13:11Z'
  message: 'Created pod: unet-hvd-worker-0'
  metadata:
    creationTimestamp: '2026-10-19T13:13:11Z'
    name: unet-hvd.18dff07bd4778a21
    namespace: vision
    resourceVersion: '8389055'
    uid: 2a1dd629-2900-4ae3-bd65-492362469f44
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T13:13:11Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: unet-hvd
    namespace: vision
    uid: c9ef96c3-173c-443b-8c9b-47569a754d5b
  kind: Event
  lastTimestamp: '2026-10-19T13:13:11Z'
  message: 'Created pod: unet-hvd-worker-1'
  metadata:
    creationTimestamp: '2026-10-19T13:13:11Z'
    name: unet-hvd.18dff07bc521bace
    namespace: vision
    resourceVersion: '8389440'
    uid: a948a6ce-2230-4e5b-8b10-7b850757b757
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T13:13:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: unet-hvd-launcher
    namespace: vision
    uid: aa74ef3b-c9ad-407c-bec6-fe4f160481ed
  kind: Event
  lastTimestamp: '2026-10-19T13:13:12Z'
  message: Successfully assigned vision/unet-hvd-launcher to cpu-node-21
  metadata:
    creationTimestamp: '2026-10-19T13:13:12Z'
    name: unet-hvd-launcher.18dff07c02a3414f
    namespace: vision
    resourceVersion: '8389948'
    uid: b50d9439-49b0-4682-818b-6f0ddec22175
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T13:13:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: unet-hvd-worker-0
    namespace: vision
    uid: 91890de7-86e8-4078-83b5-1419d35cab7d
  kind: Event
  lastTimestamp: '2026-10-19T13:13:12Z'
  message: Successfully assigned vision/unet-hvd-worker-0 to gpu-node-24
  metadata:
    creationTimestamp: '2026-10-19T13:13:12Z'
    name: unet-hvd-worker-0.18dff07c0d458689
    namespace: vision
    resourceVersion: '8390663'
    uid: ae58f139-3fdf-4b60-b34e-b4f912d1df1f
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T13:13:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: unet-hvd-worker-1
    namespace: vision
    uid: 05ef173c-b61e-486d-a370-82d445c7d0a8
  kind: Event
  lastTimestamp: '2026-10-19T13:13:12Z'
  message: Successfully assigned vision/unet-hvd-worker-1 to gpu-node-25
  metadata:
    creationTimestamp: '2026-10-19T13:13:12Z'
    name: unet-hvd-worker-1.18dff07c1778fe0f
    namespace: vision
    resourceVersion: '8391788'
    uid: 0a4fac25-93a8-4476-9a5f-fcc14f034b5f
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T13:13:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: unet-hvd-worker-0
    namespace: vision
    uid: 91890de7-86e8-4078-83b5-1419d35cab7d
  kind: Event
  lastTimestamp: '2026-10-19T13:13:20Z'
  message: Container image "registry.example.com/cv/horovod:0.27" already present on machine
  metadata:
    creationTimestamp: '2026-10-19T13:13:20Z'
    name: unet-hvd-worker-0.18dff07ddbc2ccbf
    namespace: vision
    resourceVersion: '8390900'
    uid: a61050e2-011b-42eb-9eda-cf82f2d5f064
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T13:13:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: unet-hvd-worker-0
    namespace: vision
    uid: 91890de7-86e8-4078-83b5-1419d35cab7d
  kind: Event
  lastTimestamp: '2026-10-19T13:13:20Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-10-19T13:13:20Z'
    name: unet-hvd-worker-0.18dff07ddaaea8c7
    namespace: vision
    resourceVersion: '8391259'
    uid: c718a91c-9cf5-4e54-955d-c5180541e53b
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T13:13:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: unet-hvd-worker-0
    namespace: vision
    uid: 91890de7-86e8-4078-83b5-1419d35cab7d
  kind: Event
  lastTimestamp: '2026-10-19T13:13:20Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-10-19T13:13:20Z'
    name: unet-hvd-worker-0.18dff07df2624177
    namespace: vision
    resourceVersion: '8391494'
    uid: 4b8d13f8-b086-4027-9353-dd8e7e282c4e
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T13:13:21Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: unet-hvd-worker-1
    namespace: vision
    uid: 05ef173c-b61e-486d-a370-82d445c7d0a8
  kind: Event
  lastTimestamp: '2026-10-19T13:13:21Z'
  message: Container image "registry.example.com/cv/horovod:0.27" already present on machine
  metadata:
    creationTimestamp: '2026-10-19T13:13:21Z'
    name: unet-hvd-worker-1.18dff07e2ae25828
    namespace: vision
    resourceVersion: '8392009'
    uid: c2effa3d-1e21-4167-89cf-fa76c93ec166
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T13:13:21Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: unet-hvd-worker-1
    namespace: vision
    uid: 05ef173c-b61e-486d-a370-82d445c7d0a8
  kind: Event
  lastTimestamp: '2026-10-19T13:13:21Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-10-19T13:13:21Z'
    name: unet-hvd-worker-1.18dff07e13c8f110
    namespace: vision
    resourceVersion: '8392026'
    uid: 79e60d7e-972f-4438-9164-fde5ed712181
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T13:13:21Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: unet-hvd-worker-1
    namespace: vision
    uid: 05ef173c-b61e-486d-a370-82d445c7d0a8
  kind: Event
  lastTimestamp: '2026-10-19T13:13:21Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-10-19T13:13:21Z'
    name: unet-hvd-worker-1.18dff07e208b5032
    namespace: vision
    resourceVersion: '8392043'
    uid: 6a4def5e-9af1-4621-94d8-1c5a6ac55c06
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T13:13:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: unet-hvd-launcher
    namespace: vision
    uid: aa74ef3b-c9ad-407c-bec6-fe4f160481ed
  kind: Event
  lastTimestamp: '2026-10-19T13:13:33Z'
  message: Container image "registry.example.com/cv/horovod:0.27" already present on machine
  metadata:
    creationTimestamp: '2026-10-19T13:13:33Z'
    name: unet-hvd-launcher.18dff080fd9d2461
    namespace: vision
    resourceVersion: '8389957'
    uid: 44bd3bdb-b140-4093-8e10-c263150993b4
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T13:13:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: unet-hvd-launcher
    namespace: vision
    uid: aa74ef3b-c9ad-407c-bec6-fe4f160481ed
  kind: Event
  lastTimestamp: '2026-10-19T13:13:33Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-10-19T13:13:33Z'
    name: unet-hvd-launcher.18dff080e5dd7172
    namespace: vision
    resourceVersion: '8390161'
    uid: 4348e88c-9b5e-4cee-8fc9-e764e826508c
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T13:13:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: unet-hvd-launcher
    namespace: vision
    uid: aa74ef3b-c9ad-407c-bec6-fe4f160481ed
  kind: Event
  lastTimestamp: '2026-10-19T13:13:33Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-10-19T13:13:33Z'
    name: unet-hvd-launcher.18dff080e869ed28
    namespace: vision
    resourceVersion: '8390288'
    uid: 886c8800-4abe-44ee-8ce7-f0c5dd37811c
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-19T13:14:07Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: unet-hvd
    namespace: vision
    uid: c9ef96c3-173c-443b-8c9b-47569a754d5b
  kind: Event
  lastTimestamp: '2026-10-19T13:14:07Z'
  message: MPIJob unet-hvd is failed because 1 Launcher replica(s) failed.
  metadata:
    creationTimestamp: '2026-10-19T13:14:07Z'
    name: unet-hvd.18dff088e37bbafe
    namespace: vision
    resourceVersion: '8389648'
    uid: af7bcd61-489d-47d5-8f89-b757fc9bffae
  reason: MPIJobFailed
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''
