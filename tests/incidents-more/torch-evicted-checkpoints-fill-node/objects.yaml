apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-08-27T16:10:32Z'
    generation: 1
    name: llama13b-sft
    namespace: tuning
    resourceVersion: '6814756'
    uid: 8ab8f1f5-4040-42e5-ab7d-a7a5b9cee8bc
  spec:
    nprocPerNode: '4'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - torchrun
              - sft_trainer.py
              - --output_dir
              - /tmp/out
              - --save_steps
              - '100'
              image: registry.example.com/tuning/sft-trainer:0.9
              name: pytorch
              resources:
                limits:
                  cpu: '32'
                  memory: 256Gi
                  nvidia.com/gpu: '4'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
      Worker:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - torchrun
              - sft_trainer.py
              - --output_dir
              - /tmp/out
              - --save_steps
              - '100'
              image: registry.example.com/tuning/sft-trainer:0.9
              name: pytorch
              resources:
                limits:
                  cpu: '32'
                  memory: 256Gi
                  nvidia.com/gpu: '4'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
  status:
    completionTime: '2026-08-27T16:54:02Z'
    conditions:
    - lastTransitionTime: '2026-08-27T16:10:32Z'
      lastUpdateTime: '2026-08-27T16:10:32Z'
      message: PyTorchJob llama13b-sft is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-27T16:54:02Z'
      lastUpdateTime: '2026-08-27T16:54:02Z'
      message: PyTorchJob llama13b-sft is running.
      reason: PyTorchJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-08-27T16:54:02Z'
      lastUpdateTime: '2026-08-27T16:54:02Z'
      message: PyTorchJob llama13b-sft is failed because 1 Master replica(s) failed.
      reason: PyTorchJobFailed
      status: 'True'
      type: Failed
    replicaStatuses:
      Master:
        failed: 1
      Worker:
        failed: 1
    startTime: '2026-08-27T16:10:32Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-27T16:10:33Z'
    labels:
      training.kubeflow.org/job-name: llama13b-sft
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: llama13b-sft-master-0
    namespace: tuning
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: llama13b-sft
      uid: 8ab8f1f5-4040-42e5-ab7d-a7a5b9cee8bc
    resourceVersion: '6817051'
    uid: 8e006108-607d-49b6-80b7-0322236060c8
  spec:
    containers:
    - command:
      - torchrun
      - sft_trainer.py
      - --output_dir
      - /tmp/out
      - --save_steps
      - '100'
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: llama13b-sft-master-0
      - name: PET_MASTER_ADDR
        value: llama13b-sft-master-0
      - name: WORLD_SIZE
        value: '8'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: '4'
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/tuning/sft-trainer:0.9
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '32'
          memory: 256Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 256Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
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
  status:
    conditions:
    - lastTransitionTime: '2026-08-27T16:53:56Z'
      message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 80530636800, available: 61871204Ki. Container
        pytorch was using 1498072868Ki, which exceeds its request of 0. '
      reason: TerminationByKubelet
      status: 'True'
      type: DisruptionTarget
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T16:54:01Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T16:10:34Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T16:54:00Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T16:54:00Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T16:10:34Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://490703857638abf54cc3d9ef93732c9b0b4a89bb46c237e1769968ba4f4baf46
      image: registry.example.com/tuning/sft-trainer:0.9
      imageID: registry.example.com/tuning/sft-trainer@sha256:ea3356d1e80cebc7496332c6d1f1011b81b0feeda0e662a72e0e0a0a377cc1b5
      lastState: {}
      name: pytorch
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://490703857638abf54cc3d9ef93732c9b0b4a89bb46c237e1769968ba4f4baf46
          exitCode: 137
          finishedAt: '2026-08-27T16:54:00Z'
          reason: ContainerStatusUnknown
          startedAt: '2026-08-27T16:10:41Z'
    hostIP: 10.20.0.19
    message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 80530636800, available: 61871204Ki. Container
      pytorch was using 1498072868Ki, which exceeds its request of 0. '
    phase: Failed
    podIP: 10.42.9.160
    qosClass: Guaranteed
    reason: Evicted
    startTime: '2026-08-27T16:10:34Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-27T16:10:33Z'
    labels:
      training.kubeflow.org/job-name: llama13b-sft
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: llama13b-sft-worker-0
    namespace: tuning
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: llama13b-sft
      uid: 8ab8f1f5-4040-42e5-ab7d-a7a5b9cee8bc
    resourceVersion: '6818192'
    uid: 1c370cd2-0f75-4aec-abc4-f551e90a6a52
  spec:
    containers:
    - command:
      - torchrun
      - sft_trainer.py
      - --output_dir
      - /tmp/out
      - --save_steps
      - '100'
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: llama13b-sft-master-0
      - name: PET_MASTER_ADDR
        value: llama13b-sft-master-0
      - name: WORLD_SIZE
        value: '8'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: '4'
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/tuning/sft-trainer:0.9
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '32'
          memory: 256Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 256Gi
          nvidia.com/gpu: '4'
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
      - err=1;for i in $(seq 100); do if nslookup llama13b-sft-master-0; then err=0 && break; fi;echo waiting for master;
        sleep 2; done; exit $err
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
    nodeName: gpu-node-11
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T16:54:08Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T16:10:45Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T16:54:07Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T16:54:07Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T16:10:34Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://3dbf64c551eea45c126eb35516b338e6535979ac4497a64fae99c6c43ed56733
      image: registry.example.com/tuning/sft-trainer:0.9
      imageID: registry.example.com/tuning/sft-trainer@sha256:ea3356d1e80cebc7496332c6d1f1011b81b0feeda0e662a72e0e0a0a377cc1b5
      lastState: {}
      name: pytorch
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://3dbf64c551eea45c126eb35516b338e6535979ac4497a64fae99c6c43ed56733
          exitCode: 1
          finishedAt: '2026-08-27T16:54:07Z'
          reason: Error
          startedAt: '2026-08-27T16:10:46Z'
    hostIP: 10.20.0.21
    initContainerStatuses:
    - containerID: containerd://0127b85f2173e9399dfa3d9397de83d11f67bc478bab7e43d33a364be2e1ceab
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://0127b85f2173e9399dfa3d9397de83d11f67bc478bab7e43d33a364be2e1ceab
          exitCode: 0
          finishedAt: '2026-08-27T16:10:45Z'
          reason: Completed
          startedAt: '2026-08-27T16:10:43Z'
    phase: Failed
    podIP: 10.42.11.58
    qosClass: Burstable
    startTime: '2026-08-27T16:10:34Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T16:10:33Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: llama13b-sft
    namespace: tuning
    uid: 8ab8f1f5-4040-42e5-ab7d-a7a5b9cee8bc
  kind: Event
  lastTimestamp: '2026-08-27T16:10:33Z'
  message: 'Created pod: llama13b-sft-master-0'
  metadata:
    creationTimestamp: '2026-08-27T16:10:33Z'
    name: llama13b-sft.18cfb5679197d479
    namespace: tuning
    resourceVersion: '6814865'
    uid: 60037165-0317-4c72-b4a7-041feca4435f
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T16:10:33Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: llama13b-sft
    namespace: tuning
    uid: 8ab8f1f5-4040-42e5-ab7d-a7a5b9cee8bc
  kind: Event
  lastTimestamp: '2026-08-27T16:10:33Z'
  message: 'Created pod: llama13b-sft-worker-0'
  metadata:
    creationTimestamp: '2026-08-27T16:10:33Z'
    name: llama13b-sft.18cfb56775e7a10a
    namespace: tuning
    resourceVersion: '6814953'
    uid: 18991117-d6de-4456-833f-c1c1bd28eaf2
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T16:10:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llama13b-sft-master-0
    namespace: tuning
    uid: 8e006108-607d-49b6-80b7-0322236060c8
  kind: Event
  lastTimestamp: '2026-08-27T16:10:34Z'
  message: Successfully assigned tuning/llama13b-sft-master-0 to gpu-node-09
  metadata:
    creationTimestamp: '2026-08-27T16:10:34Z'
    name: llama13b-sft-master-0.18cfb567c3935e64
    namespace: tuning
    resourceVersion: '6816203'
    uid: 338a15ed-4a6f-4cd7-ace1-afef71175e18
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T16:10:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llama13b-sft-worker-0
    namespace: tuning
    uid: 1c370cd2-0f75-4aec-abc4-f551e90a6a52
  kind: Event
  lastTimestamp: '2026-08-27T16:10:34Z'
  message: Successfully assigned tuning/llama13b-sft-worker-0 to gpu-node-11
  metadata:
    creationTimestamp: '2026-08-27T16:10:34Z'
    name: llama13b-sft-worker-0.18cfb567b1f58881
    namespace: tuning
    resourceVersion: '6817319'
    uid: d57e3c02-86b1-47ff-b302-02a1afec6443
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T16:10:41Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llama13b-sft-master-0
    namespace: tuning
    uid: 8e006108-607d-49b6-80b7-0322236060c8
  kind: Event
  lastTimestamp: '2026-08-27T16:10:41Z'
  message: Container image "registry.example.com/tuning/sft-trainer:0.9" already present on machine
  metadata:
    creationTimestamp: '2026-08-27T16:10:41Z'
    name: llama13b-sft-master-0.18cfb5696e310a02
    namespace: tuning
    resourceVersion: '6816297'
    uid: 689cab7c-a775-4426-a7f2-bf9178d3398b
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T16:10:41Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llama13b-sft-master-0
    namespace: tuning
    uid: 8e006108-607d-49b6-80b7-0322236060c8
  kind: Event
  lastTimestamp: '2026-08-27T16:10:41Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-08-27T16:10:41Z'
    name: llama13b-sft-master-0.18cfb5695df821c1
    namespace: tuning
    resourceVersion: '6816572'
    uid: e9bf382d-89d6-492f-893d-4d46a15292ab
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T16:10:41Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llama13b-sft-master-0
    namespace: tuning
    uid: 8e006108-607d-49b6-80b7-0322236060c8
  kind: Event
  lastTimestamp: '2026-08-27T16:10:41Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-08-27T16:10:41Z'
    name: llama13b-sft-master-0.18cfb5696983300a
    namespace: tuning
    resourceVersion: '6816731'
    uid: c5778cba-b724-4649-a3b6-8c3e266b957e
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T16:10:46Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llama13b-sft-worker-0
    namespace: tuning
    uid: 1c370cd2-0f75-4aec-abc4-f551e90a6a52
  kind: Event
  lastTimestamp: '2026-08-27T16:10:46Z'
  message: Container image "registry.example.com/tuning/sft-trainer:0.9" already present on machine
  metadata:
    creationTimestamp: '2026-08-27T16:10:46Z'
    name: llama13b-sft-worker-0.18cfb56a8614c165
    namespace: tuning
    resourceVersion: '6817401'
    uid: 094a6835-d6ad-48cc-aba3-330a67aa6c82
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T16:10:46Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llama13b-sft-worker-0
    namespace: tuning
    uid: 1c370cd2-0f75-4aec-abc4-f551e90a6a52
  kind: Event
  lastTimestamp: '2026-08-27T16:10:46Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-08-27T16:10:46Z'
    name: llama13b-sft-worker-0.18cfb56a9810d7dc
    namespace: tuning
    resourceVersion: '6817666'
    uid: 342c2072-846e-40b2-93b7-3d9318b9512a
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T16:10:46Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llama13b-sft-worker-0
    namespace: tuning
    uid: 1c370cd2-0f75-4aec-abc4-f551e90a6a52
  kind: Event
  lastTimestamp: '2026-08-27T16:10:46Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-08-27T16:10:46Z'
    name: llama13b-sft-worker-0.18cfb56a7e919ff7
    namespace: tuning
    resourceVersion: '6818058'
    uid: 70861661-6a9f-4410-b90c-5f9f47bbb108
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T16:53:56Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llama13b-sft-master-0
    namespace: tuning
    uid: 8e006108-607d-49b6-80b7-0322236060c8
  kind: Event
  lastTimestamp: '2026-08-27T16:53:56Z'
  message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 80530636800, available: 61871204Ki. Container
    pytorch was using 1498072868Ki, which exceeds its request of 0. '
  metadata:
    creationTimestamp: '2026-08-27T16:53:56Z'
    name: llama13b-sft-master-0.18cfb7c585400faa
    namespace: tuning
    resourceVersion: '6815186'
    uid: 5334d061-3ad6-478d-8e10-2b1710a3fd95
  reason: Evicted
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T16:53:56Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llama13b-sft-master-0
    namespace: tuning
    uid: 8e006108-607d-49b6-80b7-0322236060c8
  kind: Event
  lastTimestamp: '2026-08-27T16:53:56Z'
  message: Stopping container pytorch
  metadata:
    creationTimestamp: '2026-08-27T16:53:56Z'
    name: llama13b-sft-master-0.18cfb7c59f143ee1
    namespace: tuning
    resourceVersion: '6815561'
    uid: b6c27f29-cd39-42a4-81cf-839981cfdc2c
  reason: Killing
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T16:54:02Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: llama13b-sft
    namespace: tuning
    uid: 8ab8f1f5-4040-42e5-ab7d-a7a5b9cee8bc
  kind: Event
  lastTimestamp: '2026-08-27T16:54:02Z'
  message: PyTorchJob llama13b-sft is failed because 1 Master replica(s) failed.
  metadata:
    creationTimestamp: '2026-08-27T16:54:02Z'
    name: llama13b-sft.18cfb7c6f88aa7f5
    namespace: tuning
    resourceVersion: '6815940'
    uid: 51a9b790-db31-43de-955d-ff498b304d59
  reason: PyTorchJobFailed
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''
