apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-08-21T01:03:22Z'
    generation: 1
    name: seg-hvd
    namespace: vision
    resourceVersion: '14514358'
    uid: cd5da927-93ec-4e98-bf71-90d88cc06328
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
              - --tag-output
              - python
              - train.py
              image: registry.example.com/cv/horovod:tf2.1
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
            - image: registry.example.com/cv/horovod:tf2.1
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
    conditions:
    - lastTransitionTime: '2026-08-21T01:03:22Z'
      lastUpdateTime: '2026-08-21T01:03:22Z'
      message: MPIJob seg-hvd is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-21T01:03:46Z'
      lastUpdateTime: '2026-08-21T01:03:46Z'
      message: MPIJob seg-hvd is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
    startTime: '2026-08-21T01:03:22Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-21T01:03:23Z'
    labels:
      training.kubeflow.org/job-name: seg-hvd
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-type: launcher
    name: seg-hvd-launcher
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: seg-hvd
      uid: cd5da927-93ec-4e98-bf71-90d88cc06328
    resourceVersion: '14516433'
    uid: 8a16a6f5-348a-4fd0-b984-a2a5fc9b7eef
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
      - --tag-output
      - python
      - train.py
      env:
      - name: OMPI_MCA_plm_rsh_agent
        value: /etc/mpi/kubexec.sh
      - name: OMPI_MCA_orte_default_hostfile
        value: /etc/mpi/hostfile
      - name: NVIDIA_VISIBLE_DEVICES
      - name: NVIDIA_DRIVER_CAPABILITIES
      image: registry.example.com/cv/horovod:tf2.1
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
    nodeName: cpu-node-10
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: seg-hvd-launcher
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
        name: seg-hvd-config
      name: mpi-job-config
    - emptyDir: {}
      name: mpi-job-kubectl
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T01:03:26Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T01:03:44Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T01:03:45Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T01:03:45Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T01:03:24Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://cc75a30541efc567b05cfb1333d7f4f0d2407e2138d6e93f81fec42db7a0addb
      image: registry.example.com/cv/horovod:tf2.1
      imageID: registry.example.com/cv/horovod@sha256:841062f05dfc551bcc0d0e48e8e3e6e13da0c5cca5e148e9a107c710a92384a1
      lastState: {}
      name: launcher
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-21T01:03:45Z'
    hostIP: 10.20.0.20
    initContainerStatuses:
    - containerID: containerd://37912002761fdc162a11374fa77db0618593ccd9cf453d5da1581cf0cff8d747
      image: kubeflow/kubectl-delivery:latest
      imageID: kubeflow/kubectl-delivery@sha256:e930e5ba4919afc5612f5c3864dcdcca4a13a3b09d6adab5a4b23741e4ba46ec
      lastState: {}
      name: kubectl-delivery
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://37912002761fdc162a11374fa77db0618593ccd9cf453d5da1581cf0cff8d747
          exitCode: 0
          finishedAt: '2026-08-21T01:03:44Z'
          reason: Completed
          startedAt: '2026-08-21T01:03:42Z'
    phase: Running
    podIP: 10.42.10.209
    qosClass: Guaranteed
    startTime: '2026-08-21T01:03:24Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-21T01:03:23Z'
    labels:
      training.kubeflow.org/job-name: seg-hvd
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: seg-hvd-worker-0
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: seg-hvd
      uid: cd5da927-93ec-4e98-bf71-90d88cc06328
    resourceVersion: '14517557'
    uid: 4e3fdc6c-bc15-4bf8-9927-832fe85a5768
  spec:
    containers:
    - command:
      - sleep
      - 365d
      image: registry.example.com/cv/horovod:tf2.1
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
    nodeName: gpu-node-12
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
        name: seg-hvd-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T01:03:26Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T01:03:24Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T01:03:32Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T01:03:32Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T01:03:24Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://fa4fd1eee555f63d1a9c56ca78692e7e48240090c93c0089888563a97b2c296a
      image: registry.example.com/cv/horovod:tf2.1
      imageID: registry.example.com/cv/horovod@sha256:841062f05dfc551bcc0d0e48e8e3e6e13da0c5cca5e148e9a107c710a92384a1
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-21T01:03:32Z'
    hostIP: 10.20.0.22
    phase: Running
    podIP: 10.42.12.103
    qosClass: Guaranteed
    startTime: '2026-08-21T01:03:24Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-21T01:03:23Z'
    labels:
      training.kubeflow.org/job-name: seg-hvd
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: seg-hvd-worker-1
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: seg-hvd
      uid: cd5da927-93ec-4e98-bf71-90d88cc06328
    resourceVersion: '14518658'
    uid: 85ba2376-9581-479d-b480-985e580c084b
  spec:
    containers:
    - command:
      - sleep
      - 365d
      image: registry.example.com/cv/horovod:tf2.1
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
    nodeName: gpu-node-15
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
        name: seg-hvd-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T01:03:26Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T01:03:24Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T01:03:33Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T01:03:33Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T01:03:24Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1f3b16b9c9943bd3b941618803319ac5c989560ab982ba053727733347917d09
      image: registry.example.com/cv/horovod:tf2.1
      imageID: registry.example.com/cv/horovod@sha256:841062f05dfc551bcc0d0e48e8e3e6e13da0c5cca5e148e9a107c710a92384a1
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-21T01:03:33Z'
    hostIP: 10.20.0.25
    phase: Running
    podIP: 10.42.15.79
    qosClass: Guaranteed
    startTime: '2026-08-21T01:03:24Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T01:03:23Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: seg-hvd
    namespace: vision
    uid: cd5da927-93ec-4e98-bf71-90d88cc06328
  kind: Event
  lastTimestamp: '2026-08-21T01:03:23Z'
  message: 'Created pod: seg-hvd-launcher'
  metadata:
    creationTimestamp: '2026-08-21T01:03:23Z'
    name: seg-hvd.18cdac6b12714012
    namespace: vision
    resourceVersion: '14514745'
    uid: 725183ce-1591-4848-ba9c-f1c84b36ff0b
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T01:03:23Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: seg-hvd
    namespace: vision
    uid: cd5da927-93ec-4e98-bf71-90d88cc06328
  kind: Event
  lastTimestamp: '2026-08-21T01:03:23Z'
  message: 'Created pod: seg-hvd-worker-0'
  metadata:
    creationTimestamp: '2026-08-21T01:03:23Z'
    name: seg-hvd.18cdac6b16efa2df
    namespace: vision
    resourceVersion: '14515125'
    uid: a46fb3eb-6cc7-4fcf-b0e2-35a07688046b
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T01:03:23Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: seg-hvd
    namespace: vision
    uid: cd5da927-93ec-4e98-bf71-90d88cc06328
  kind: Event
  lastTimestamp: '2026-08-21T01:03:23Z'
  message: 'Created pod: seg-hvd-worker-1'
  metadata:
    creationTimestamp: '2026-08-21T01:03:23Z'
    name: seg-hvd.18cdac6b2b77ed6c
    namespace: vision
    resourceVersion: '14515248'
    uid: 7fdb8462-2bf4-44b7-bed8-dc15d5136b28
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T01:03:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seg-hvd-launcher
    namespace: vision
    uid: 8a16a6f5-348a-4fd0-b984-a2a5fc9b7eef
  kind: Event
  lastTimestamp: '2026-08-21T01:03:24Z'
  message: Successfully assigned vision/seg-hvd-launcher to cpu-node-10
  metadata:
    creationTimestamp: '2026-08-21T01:03:24Z'
    name: seg-hvd-launcher.18cdac6b5c209c9b
    namespace: vision
    resourceVersion: '14515560'
    uid: 84f629e6-c8d6-4544-8a43-8729d1edd794
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T01:03:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seg-hvd-worker-0
    namespace: vision
    uid: 4e3fdc6c-bc15-4bf8-9927-832fe85a5768
  kind: Event
  lastTimestamp: '2026-08-21T01:03:24Z'
  message: Successfully assigned vision/seg-hvd-worker-0 to gpu-node-12
  metadata:
    creationTimestamp: '2026-08-21T01:03:24Z'
    name: seg-hvd-worker-0.18cdac6b520790ec
    namespace: vision
    resourceVersion: '14516732'
    uid: a46a200b-c306-4990-b7f4-1829cca1ba86
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T01:03:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seg-hvd-worker-1
    namespace: vision
    uid: 85ba2376-9581-479d-b480-985e580c084b
  kind: Event
  lastTimestamp: '2026-08-21T01:03:24Z'
  message: Successfully assigned vision/seg-hvd-worker-1 to gpu-node-15
  metadata:
    creationTimestamp: '2026-08-21T01:03:24Z'
    name: seg-hvd-worker-1.18cdac6b6cf5c168
    namespace: vision
    resourceVersion: '14517797'
    uid: bc84645f-ad05-4ddf-8e86-447dad91918c
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T01:03:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seg-hvd-worker-0
    namespace: vision
    uid: 4e3fdc6c-bc15-4bf8-9927-832fe85a5768
  kind: Event
  lastTimestamp: '2026-08-21T01:03:32Z'
  message: Container image "registry.example.com/cv/horovod:tf2.1" already present on machine
  metadata:
    creationTimestamp: '2026-08-21T01:03:32Z'
    name: seg-hvd-worker-0.18cdac6d43998803
    namespace: vision
    resourceVersion: '14517085'
    uid: 0883397e-74ad-4660-bdc1-085494e16c7c
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T01:03:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seg-hvd-worker-0
    namespace: vision
    uid: 4e3fdc6c-bc15-4bf8-9927-832fe85a5768
  kind: Event
  lastTimestamp: '2026-08-21T01:03:32Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-08-21T01:03:32Z'
    name: seg-hvd-worker-0.18cdac6d38824928
    namespace: vision
    resourceVersion: '14517222'
    uid: bb602376-2c7b-4aee-9155-81f4694a5c16
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T01:03:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seg-hvd-worker-0
    namespace: vision
    uid: 4e3fdc6c-bc15-4bf8-9927-832fe85a5768
  kind: Event
  lastTimestamp: '2026-08-21T01:03:32Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-08-21T01:03:32Z'
    name: seg-hvd-worker-0.18cdac6d32889f80
    namespace: vision
    resourceVersion: '14517480'
    uid: d26b8981-73f5-4954-b0b2-01dedf804f34
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T01:03:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seg-hvd-worker-1
    namespace: vision
    uid: 85ba2376-9581-479d-b480-985e580c084b
  kind: Event
  lastTimestamp: '2026-08-21T01:03:33Z'
  message: Container image "registry.example.com/cv/horovod:tf2.1" already present on machine
  metadata:
    creationTimestamp: '2026-08-21T01:03:33Z'
    name: seg-hvd-worker-1.18cdac6d6637b5d0
    namespace: vision
    resourceVersion: '14518195'
    uid: 4c8cb278-e381-433b-b9be-5e88ed402f40
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T01:03:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seg-hvd-worker-1
    namespace: vision
    uid: 85ba2376-9581-479d-b480-985e580c084b
  kind: Event
  lastTimestamp: '2026-08-21T01:03:33Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-08-21T01:03:33Z'
    name: seg-hvd-worker-1.18cdac6d80987fe3
    namespace: vision
    resourceVersion: '14518216'
    uid: 6627a33c-f81b-40ce-b522-c9b668b6112a
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T01:03:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seg-hvd-worker-1
    namespace: vision
    uid: 85ba2376-9581-479d-b480-985e580c084b
  kind: Event
  lastTimestamp: '2026-08-21T01:03:33Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-08-21T01:03:33Z'
    name: seg-hvd-worker-1.18cdac6d7c9d3c9c
    namespace: vision
    resourceVersion: '14518417'
    uid: cef40cc9-67a4-4aa4-899d-d978b589a89c
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T01:03:45Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seg-hvd-launcher
    namespace: vision
    uid: 8a16a6f5-348a-4fd0-b984-a2a5fc9b7eef
  kind: Event
  lastTimestamp: '2026-08-21T01:03:45Z'
  message: Container image "registry.example.com/cv/horovod:tf2.1" already present on machine
  metadata:
    creationTimestamp: '2026-08-21T01:03:45Z'
    name: seg-hvd-launcher.18cdac703e9451b8
    namespace: vision
    resourceVersion: '14515580'
    uid: 84d51e80-b88f-4947-82ce-3adef76764ae
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T01:03:45Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seg-hvd-launcher
    namespace: vision
    uid: 8a16a6f5-348a-4fd0-b984-a2a5fc9b7eef
  kind: Event
  lastTimestamp: '2026-08-21T01:03:45Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-08-21T01:03:45Z'
    name: seg-hvd-launcher.18cdac7038252248
    namespace: vision
    resourceVersion: '14515732'
    uid: 8e62aa90-715a-4391-8a4b-02db712943f3
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T01:03:45Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seg-hvd-launcher
    namespace: vision
    uid: 8a16a6f5-348a-4fd0-b984-a2a5fc9b7eef
  kind: Event
  lastTimestamp: '2026-08-21T01:03:45Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-08-21T01:03:45Z'
    name: seg-hvd-launcher.18cdac7050b9bc1e
    namespace: vision
    resourceVersion: '14516062'
    uid: 3a6f97b2-a1d7-4db4-98c1-f25e5fd4b03d
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-10
  type: Normal
kind: List
metadata:
  resourceVersion: ''
