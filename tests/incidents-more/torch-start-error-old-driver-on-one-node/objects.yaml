apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-10-12T14:18:01Z'
    generation: 1
    name: recon-unet
    namespace: imaging
    resourceVersion: '59615668'
    uid: f54198ac-ba16-4b8f-824d-08b02fe45c76
  spec:
    nprocPerNode: '1'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - torchrun
              - train.py
              image: registry.example.com/imaging/recon:cu12.8
              name: pytorch
              resources:
                limits:
                  cpu: '8'
                  memory: 48Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
      Worker:
        replicas: 2
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - torchrun
              - train.py
              image: registry.example.com/imaging/recon:cu12.8
              name: pytorch
              resources:
                limits:
                  cpu: '8'
                  memory: 48Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
  status:
    conditions:
    - lastTransitionTime: '2026-10-12T14:18:01Z'
      lastUpdateTime: '2026-10-12T14:18:01Z'
      message: PyTorchJob recon-unet is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-10-12T14:18:11Z'
      lastUpdateTime: '2026-10-12T14:18:11Z'
      message: PyTorchJob recon-unet is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 2
    startTime: '2026-10-12T14:18:01Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-12T14:18:02Z'
    labels:
      training.kubeflow.org/job-name: recon-unet
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: recon-unet-master-0
    namespace: imaging
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: recon-unet
      uid: f54198ac-ba16-4b8f-824d-08b02fe45c76
    resourceVersion: '59617775'
    uid: 80040d3c-5402-48a9-89c6-cf3c81721a49
  spec:
    containers:
    - command:
      - torchrun
      - train.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: recon-unet-master-0
      - name: PET_MASTER_ADDR
        value: recon-unet-master-0
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: '1'
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/imaging/recon:cu12.8
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 48Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 48Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-21
    priority: 0
    restartPolicy: OnFailure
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-12T14:18:05Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-12T14:18:03Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-12T14:18:10Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-12T14:18:10Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-12T14:18:03Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://ea931687e173e3bda80748f3466204c5f2de712c1cc2c0174372ea04ad8a18ef
      image: registry.example.com/imaging/recon:cu12.8
      imageID: registry.example.com/imaging/recon@sha256:b96c444a21395f35cc2ff842f5814a7610bf79915cf540e61dec7f1f66ae1f9c
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-12T14:18:10Z'
    hostIP: 10.20.0.31
    phase: Running
    podIP: 10.42.21.237
    qosClass: Guaranteed
    startTime: '2026-10-12T14:18:03Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-12T14:18:02Z'
    labels:
      training.kubeflow.org/job-name: recon-unet
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: recon-unet-worker-0
    namespace: imaging
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: recon-unet
      uid: f54198ac-ba16-4b8f-824d-08b02fe45c76
    resourceVersion: '59618967'
    uid: d95b8b84-8b40-4e8a-adde-85177009df46
  spec:
    containers:
    - command:
      - torchrun
      - train.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: recon-unet-master-0
      - name: PET_MASTER_ADDR
        value: recon-unet-master-0
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: '1'
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/imaging/recon:cu12.8
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 48Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 48Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup recon-unet-master-0; then err=0 && break; fi;echo waiting for master; sleep
        2; done; exit $err
      image: alpine:3.10
      imagePullPolicy: IfNotPresent
      name: init-pytorch
      resources:
        limits:
          cpu: 100m
          memory: 20Mi
        requests:
          cpu: 50m
          memory: 10Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: gpu-node-23
    priority: 0
    restartPolicy: OnFailure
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-12T14:18:05Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-12T14:18:14Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-12T14:23:52Z'
      message: 'containers with unready status: [pytorch]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-12T14:23:52Z'
      message: 'containers with unready status: [pytorch]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-12T14:18:03Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://463e31e6aafc930f14695c4dcfc16b2ac150c9754eb8793cbde4f1e7919c73e6
      image: registry.example.com/imaging/recon:cu12.8
      imageID: registry.example.com/imaging/recon@sha256:b96c444a21395f35cc2ff842f5814a7610bf79915cf540e61dec7f1f66ae1f9c
      lastState:
        terminated:
          containerID: containerd://463e31e6aafc930f14695c4dcfc16b2ac150c9754eb8793cbde4f1e7919c73e6
          exitCode: 128
          finishedAt: '2026-10-12T14:23:52Z'
          message: 'failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed:
            unable to start container process: error during container init: error running prestart hook #0: exit status 1,
            stdout: , stderr: Auto-detected mode as ''legacy''

            nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.8, please update your driver to a newer
            version, or use an earlier cuda container: unknown'
          reason: StartError
          startedAt: '1970-01-01T00:00:00Z'
      name: pytorch
      ready: false
      restartCount: 6
      started: false
      state:
        waiting:
          message: back-off 5m0s restarting failed container=pytorch pod=recon-unet-worker-0_imaging(d95b8b84-8b40-4e8a-adde-85177009df46)
          reason: CrashLoopBackOff
    hostIP: 10.20.0.33
    initContainerStatuses:
    - containerID: containerd://42b542c88f7aadc466ca30eef4f19f3ba2cda2efec2427f8d8a87c0b81b24884
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://42b542c88f7aadc466ca30eef4f19f3ba2cda2efec2427f8d8a87c0b81b24884
          exitCode: 0
          finishedAt: '2026-10-12T14:18:14Z'
          reason: Completed
          startedAt: '2026-10-12T14:18:12Z'
    phase: Running
    podIP: 10.42.23.75
    qosClass: Burstable
    startTime: '2026-10-12T14:18:03Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-12T14:18:02Z'
    labels:
      training.kubeflow.org/job-name: recon-unet
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: recon-unet-worker-1
    namespace: imaging
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: recon-unet
      uid: f54198ac-ba16-4b8f-824d-08b02fe45c76
    resourceVersion: '59619968'
    uid: 31fabd26-dd73-4f50-a578-19c8bb9edd35
  spec:
    containers:
    - command:
      - torchrun
      - train.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: recon-unet-master-0
      - name: PET_MASTER_ADDR
        value: recon-unet-master-0
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '2'
      - name: PET_NODE_RANK
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: '1'
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/imaging/recon:cu12.8
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 48Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 48Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup recon-unet-master-0; then err=0 && break; fi;echo waiting for master; sleep
        2; done; exit $err
      image: alpine:3.10
      imagePullPolicy: IfNotPresent
      name: init-pytorch
      resources:
        limits:
          cpu: 100m
          memory: 20Mi
        requests:
          cpu: 50m
          memory: 10Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: gpu-node-27
    priority: 0
    restartPolicy: OnFailure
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-12T14:18:05Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-12T14:18:15Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-12T14:18:16Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-12T14:18:16Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-12T14:18:03Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9d17b6c4af985e091f050b53a8a0e293ef03c0d7b4886d9be88cac116dc4c63f
      image: registry.example.com/imaging/recon:cu12.8
      imageID: registry.example.com/imaging/recon@sha256:b96c444a21395f35cc2ff842f5814a7610bf79915cf540e61dec7f1f66ae1f9c
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-12T14:18:16Z'
    hostIP: 10.20.0.37
    initContainerStatuses:
    - containerID: containerd://511156188ac89862328b79a8f4fae6595922da7e0bd5711c1dba86dc755970c6
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://511156188ac89862328b79a8f4fae6595922da7e0bd5711c1dba86dc755970c6
          exitCode: 0
          finishedAt: '2026-10-12T14:18:15Z'
          reason: Completed
          startedAt: '2026-10-12T14:18:13Z'
    phase: Running
    podIP: 10.42.27.134
    qosClass: Burstable
    startTime: '2026-10-12T14:18:03Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-12T14:18:02Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: recon-unet
    namespace: imaging
    uid: f54198ac-ba16-4b8f-824d-08b02fe45c76
  kind: Event
  lastTimestamp: '2026-10-12T14:18:02Z'
  message: 'Created pod: recon-unet-master-0'
  metadata:
    creationTimestamp: '2026-10-12T14:18:02Z'
    name: recon-unet.18ddcdf5b9c99751
    namespace: imaging
    resourceVersion: '59615836'
    uid: 3e77db17-7e50-4b11-a931-faafad7c5d55
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-12T14:18:02Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: recon-unet
    namespace: imaging
    uid: f54198ac-ba16-4b8f-824d-08b02fe45c76
  kind: Event
  lastTimestamp: '2026-10-12T14:18:02Z'
  message: 'Created pod: recon-unet-worker-0'
  metadata:
    creationTimestamp: '2026-10-12T14:18:02Z'
    name: recon-unet.18ddcdf5c37d5f8c
    namespace: imaging
    resourceVersion: '59616103'
    uid: 7003acbb-53fe-48dc-a731-c1c04e20dde5
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-12T14:18:02Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: recon-unet
    namespace: imaging
    uid: f54198ac-ba16-4b8f-824d-08b02fe45c76
  kind: Event
  lastTimestamp: '2026-10-12T14:18:02Z'
  message: 'Created pod: recon-unet-worker-1'
  metadata:
    creationTimestamp: '2026-10-12T14:18:02Z'
    name: recon-unet.18ddcdf5d2c7c92a
    namespace: imaging
    resourceVersion: '59616249'
    uid: 72d2acfe-a24b-4f80-ba60-c72eb621a260
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-12T14:18:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: recon-unet-master-0
    namespace: imaging
    uid: 80040d3c-5402-48a9-89c6-cf3c81721a49
  kind: Event
  lastTimestamp: '2026-10-12T14:18:03Z'
  message: Successfully assigned imaging/recon-unet-master-0 to gpu-node-21
  metadata:
    creationTimestamp: '2026-10-12T14:18:03Z'
    name: recon-unet-master-0.18ddcdf60e0b2c59
    namespace: imaging
    resourceVersion: '59616833'
    uid: b4111767-60f1-4cb8-ba8f-afd41ba712a6
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-12T14:18:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: recon-unet-worker-0
    namespace: imaging
    uid: d95b8b84-8b40-4e8a-adde-85177009df46
  kind: Event
  lastTimestamp: '2026-10-12T14:18:03Z'
  message: Successfully assigned imaging/recon-unet-worker-0 to gpu-node-23
  metadata:
    creationTimestamp: '2026-10-12T14:18:03Z'
    name: recon-unet-worker-0.18ddcdf60559d731
    namespace: imaging
    resourceVersion: '59617928'
    uid: acd10113-2712-4f5c-9946-118050ff323c
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-12T14:18:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: recon-unet-worker-1
    namespace: imaging
    uid: 31fabd26-dd73-4f50-a578-19c8bb9edd35
  kind: Event
  lastTimestamp: '2026-10-12T14:18:03Z'
  message: Successfully assigned imaging/recon-unet-worker-1 to gpu-node-27
  metadata:
    creationTimestamp: '2026-10-12T14:18:03Z'
    name: recon-unet-worker-1.18ddcdf5fda19367
    namespace: imaging
    resourceVersion: '59619241'
    uid: b88c1d91-bedf-4e2c-bbb4-114c85dbbe91
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-12T14:18:10Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: recon-unet-master-0
    namespace: imaging
    uid: 80040d3c-5402-48a9-89c6-cf3c81721a49
  kind: Event
  lastTimestamp: '2026-10-12T14:18:10Z'
  message: Container image "registry.example.com/imaging/recon:cu12.8" already present on machine
  metadata:
    creationTimestamp: '2026-10-12T14:18:10Z'
    name: recon-unet-master-0.18ddcdf7965c1a29
    namespace: imaging
    resourceVersion: '59616952'
    uid: e87605c8-2735-47ab-b446-e36f19d6b373
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-12T14:18:10Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: recon-unet-master-0
    namespace: imaging
    uid: 80040d3c-5402-48a9-89c6-cf3c81721a49
  kind: Event
  lastTimestamp: '2026-10-12T14:18:10Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-10-12T14:18:10Z'
    name: recon-unet-master-0.18ddcdf7a2323bb8
    namespace: imaging
    resourceVersion: '59617070'
    uid: 83d60280-e5be-4df8-8922-3cd9a3b1b0c2
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-12T14:18:10Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: recon-unet-master-0
    namespace: imaging
    uid: 80040d3c-5402-48a9-89c6-cf3c81721a49
  kind: Event
  lastTimestamp: '2026-10-12T14:18:10Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-10-12T14:18:10Z'
    name: recon-unet-master-0.18ddcdf795ae32db
    namespace: imaging
    resourceVersion: '59617447'
    uid: a3238bc7-b5c5-4f42-96b5-b0720f3d37c9
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-12T14:18:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: recon-unet-worker-1
    namespace: imaging
    uid: 31fabd26-dd73-4f50-a578-19c8bb9edd35
  kind: Event
  lastTimestamp: '2026-10-12T14:18:16Z'
  message: Container image "registry.example.com/imaging/recon:cu12.8" already present on machine
  metadata:
    creationTimestamp: '2026-10-12T14:18:16Z'
    name: recon-unet-worker-1.18ddcdf908653890
    namespace: imaging
    resourceVersion: '59619529'
    uid: 75b6c974-6aac-4d84-8cea-dea203c9767a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-27
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-12T14:18:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: recon-unet-worker-1
    namespace: imaging
    uid: 31fabd26-dd73-4f50-a578-19c8bb9edd35
  kind: Event
  lastTimestamp: '2026-10-12T14:18:16Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-10-12T14:18:16Z'
    name: recon-unet-worker-1.18ddcdf905e7f8ea
    namespace: imaging
    resourceVersion: '59619541'
    uid: cec95621-c63a-4be7-9ccb-bd2ff465017e
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-27
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-12T14:18:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: recon-unet-worker-1
    namespace: imaging
    uid: 31fabd26-dd73-4f50-a578-19c8bb9edd35
  kind: Event
  lastTimestamp: '2026-10-12T14:18:16Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-10-12T14:18:16Z'
    name: recon-unet-worker-1.18ddcdf90cc2415a
    namespace: imaging
    resourceVersion: '59619802'
    uid: 623b5d4f-b25b-49a0-b1ee-cf8226b0a48c
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-27
  type: Normal
- apiVersion: v1
  count: 7
  firstTimestamp: '2026-10-12T14:18:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: recon-unet-worker-0
    namespace: imaging
    uid: d95b8b84-8b40-4e8a-adde-85177009df46
  kind: Event
  lastTimestamp: '2026-10-12T14:23:52Z'
  message: 'Error: failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed:
    unable to start container process: error during container init: error running prestart hook #0: exit status 1, stdout:
    , stderr: Auto-detected mode as ''legacy''

    nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.8, please update your driver to a newer version,
    or use an earlier cuda container: unknown'
  metadata:
    creationTimestamp: '2026-10-12T14:18:16Z'
    name: recon-unet-worker-0.18ddcdf8fad629ea
    namespace: imaging
    resourceVersion: '59616672'
    uid: 5de4e0db-2d54-4230-ab5b-b2301a512790
  reason: Failed
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-23
  type: Warning
- apiVersion: v1
  count: 7
  firstTimestamp: '2026-10-12T14:18:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: recon-unet-worker-0
    namespace: imaging
    uid: d95b8b84-8b40-4e8a-adde-85177009df46
  kind: Event
  lastTimestamp: '2026-10-12T14:23:52Z'
  message: Container image "registry.example.com/imaging/recon:cu12.8" already present on machine
  metadata:
    creationTimestamp: '2026-10-12T14:18:15Z'
    name: recon-unet-worker-0.18ddcdf8cc74bb23
    namespace: imaging
    resourceVersion: '59618289'
    uid: 1b7466bc-92b6-41e7-afef-6ce2b2ea6cbf
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-23
  type: Normal
- apiVersion: v1
  count: 7
  firstTimestamp: '2026-10-12T14:18:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: recon-unet-worker-0
    namespace: imaging
    uid: d95b8b84-8b40-4e8a-adde-85177009df46
  kind: Event
  lastTimestamp: '2026-10-12T14:23:52Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-10-12T14:18:15Z'
    name: recon-unet-worker-0.18ddcdf8bef2bbcb
    namespace: imaging
    resourceVersion: '59618541'
    uid: 366dc0cd-83cc-4e77-9869-8cb9024ad107
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-23
  type: Normal
- apiVersion: v1
  count: 24
  firstTimestamp: '2026-10-12T14:18:40Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: recon-unet-worker-0
    namespace: imaging
    uid: d95b8b84-8b40-4e8a-adde-85177009df46
  kind: Event
  lastTimestamp: '2026-10-12T14:26:34Z'
  message: Back-off restarting failed container pytorch in pod recon-unet-worker-0_imaging(d95b8b84-8b40-4e8a-adde-85177009df46)
  metadata:
    creationTimestamp: '2026-10-12T14:18:40Z'
    name: recon-unet-worker-0.18ddcdfea833bc49
    namespace: imaging
    resourceVersion: '59616529'
    uid: 0a917c20-704e-4e4f-8cbf-580a0226b481
  reason: BackOff
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-23
  type: Warning
kind: List
metadata:
  resourceVersion: ''
