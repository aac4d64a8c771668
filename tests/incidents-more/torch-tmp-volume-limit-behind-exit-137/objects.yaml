apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-09-24T01:01:25Z'
    generation: 1
    name: t5-c4
    namespace: nlp
    resourceVersion: '21948164'
    uid: ab0e3d2f-f84a-4c01-85fd-401d3548d55e
  spec:
    nprocPerNode: '2'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - torchrun
              - run_t5.py
              - --cache_dir
              - /tmp/hf
              image: registry.example.com/nlp/t5:4.44
              name: pytorch
              resources:
                limits:
                  cpu: '16'
                  memory: 96Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
              - mountPath: /tmp
                name: tmp
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
            - emptyDir:
                sizeLimit: 1Gi
              name: tmp
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - torchrun
              - run_t5.py
              - --cache_dir
              - /tmp/hf
              image: registry.example.com/nlp/t5:4.44
              name: pytorch
              resources:
                limits:
                  cpu: '16'
                  memory: 96Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
              - mountPath: /tmp
                name: tmp
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
            - emptyDir:
                sizeLimit: 1Gi
              name: tmp
    runPolicy:
      cleanPodPolicy: None
  status:
    completionTime: '2026-09-24T01:19:45Z'
    conditions:
    - lastTransitionTime: '2026-09-24T01:01:25Z'
      lastUpdateTime: '2026-09-24T01:01:25Z'
      message: PyTorchJob t5-c4 is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-09-24T01:19:45Z'
      lastUpdateTime: '2026-09-24T01:19:45Z'
      message: PyTorchJob t5-c4 is running.
      reason: PyTorchJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-09-24T01:19:45Z'
      lastUpdateTime: '2026-09-24T01:19:45Z'
      message: PyTorchJob t5-c4 is failed because 1 Worker replica(s) failed.
      reason: PyTorchJobFailed
      status: 'True'
      type: Failed
    replicaStatuses:
      Master:
        failed: 1
      Worker:
        failed: 2
    startTime: '2026-09-24T01:01:25Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-24T01:01:26Z'
    labels:
      training.kubeflow.org/job-name: t5-c4
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: t5-c4-master-0
    namespace: nlp
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: t5-c4
      uid: ab0e3d2f-f84a-4c01-85fd-401d3548d55e
    resourceVersion: '21950692'
    uid: 93a00533-7320-4daa-ac03-5ff97faa85cc
  spec:
    containers:
    - command:
      - torchrun
      - run_t5.py
      - --cache_dir
      - /tmp/hf
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: t5-c4-master-0
      - name: PET_MASTER_ADDR
        value: t5-c4-master-0
      - name: WORLD_SIZE
        value: '6'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: '2'
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/nlp/t5:4.44
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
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
        name: dshm
      - mountPath: /tmp
        name: tmp
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-08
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
    - emptyDir:
        sizeLimit: 1Gi
      name: tmp
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T01:19:52Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T01:01:27Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T01:19:51Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T01:19:51Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T01:01:27Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://3d6502b582fe0fbf49cc24a8a4e4ac353806403812fa5c04e19c18087e48639d
      image: registry.example.com/nlp/t5:4.44
      imageID: registry.example.com/nlp/t5@sha256:02bb5e39746e5a0dfa0162431c7b1736d3f0e4c24b6fe68b641d4338f0623467
      lastState: {}
      name: pytorch
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://3d6502b582fe0fbf49cc24a8a4e4ac353806403812fa5c04e19c18087e48639d
          exitCode: 1
          finishedAt: '2026-09-24T01:19:51Z'
          reason: Error
          startedAt: '2026-09-24T01:01:34Z'
    hostIP: 10.20.0.18
    phase: Failed
    podIP: 10.42.8.51
    qosClass: Guaranteed
    startTime: '2026-09-24T01:01:27Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-24T01:01:26Z'
    labels:
      training.kubeflow.org/job-name: t5-c4
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: t5-c4-worker-0
    namespace: nlp
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: t5-c4
      uid: ab0e3d2f-f84a-4c01-85fd-401d3548d55e
    resourceVersion: '21951455'
    uid: 5a25fef5-a2f9-4cbf-853f-5ee4d124fd51
  spec:
    containers:
    - command:
      - torchrun
      - run_t5.py
      - --cache_dir
      - /tmp/hf
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: t5-c4-master-0
      - name: PET_MASTER_ADDR
        value: t5-c4-master-0
      - name: WORLD_SIZE
        value: '6'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: '2'
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/nlp/t5:4.44
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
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
        name: dshm
      - mountPath: /tmp
        name: tmp
    dnsPolicy: ClusterFirst
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup t5-c4-master-0; then err=0 && break; fi;echo waiting for master; sleep 2;
        done; exit $err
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
    - emptyDir:
        sizeLimit: 1Gi
      name: tmp
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T01:19:44Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T01:01:38Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T01:19:43Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T01:19:43Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T01:01:27Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://5db180a83fe7e7ce307d71328f1a7960d7f8ad4fadb752a56362a4a54a8ec2ec
      image: registry.example.com/nlp/t5:4.44
      imageID: registry.example.com/nlp/t5@sha256:02bb5e39746e5a0dfa0162431c7b1736d3f0e4c24b6fe68b641d4338f0623467
      lastState: {}
      name: pytorch
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://5db180a83fe7e7ce307d71328f1a7960d7f8ad4fadb752a56362a4a54a8ec2ec
          exitCode: 137
          finishedAt: '2026-09-24T01:19:43Z'
          reason: Error
          startedAt: '2026-09-24T01:01:39Z'
    hostIP: 10.20.0.19
    initContainerStatuses:
    - containerID: containerd://b418086047cac6926f8b7e059ac25246bdd9b7c7c0cb49515a3d82f9b556e6d4
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://b418086047cac6926f8b7e059ac25246bdd9b7c7c0cb49515a3d82f9b556e6d4
          exitCode: 0
          finishedAt: '2026-09-24T01:01:38Z'
          reason: Completed
          startedAt: '2026-09-24T01:01:36Z'
    message: 'Usage of EmptyDir volume "tmp" exceeds the limit "1Gi". '
    phase: Failed
    podIP: 10.42.9.27
    qosClass: Burstable
    reason: Evicted
    startTime: '2026-09-24T01:01:27Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-24T01:01:26Z'
    labels:
      training.kubeflow.org/job-name: t5-c4
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: t5-c4-worker-1
    namespace: nlp
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: t5-c4
      uid: ab0e3d2f-f84a-4c01-85fd-401d3548d55e
    resourceVersion: '21952699'
    uid: ccb515d3-acd9-45a8-b692-589a7e7e9962
  spec:
    containers:
    - command:
      - torchrun
      - run_t5.py
      - --cache_dir
      - /tmp/hf
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: t5-c4-master-0
      - name: PET_MASTER_ADDR
        value: t5-c4-master-0
      - name: WORLD_SIZE
        value: '6'
      - name: RANK
        value: '2'
      - name: PET_NODE_RANK
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: '2'
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/nlp/t5:4.44
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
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
        name: dshm
      - mountPath: /tmp
        name: tmp
    dnsPolicy: ClusterFirst
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup t5-c4-master-0; then err=0 && break; fi;echo waiting for master; sleep 2;
        done; exit $err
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
    - emptyDir:
        sizeLimit: 1Gi
      name: tmp
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T01:19:52Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T01:01:39Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T01:19:51Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T01:19:51Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T01:01:27Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://d50df424f0133fbf8ff3224f153d946a256bae6ec5db3fff5f0a861346f2cf0c
      image: registry.example.com/nlp/t5:4.44
      imageID: registry.example.com/nlp/t5@sha256:02bb5e39746e5a0dfa0162431c7b1736d3f0e4c24b6fe68b641d4338f0623467
      lastState: {}
      name: pytorch
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://d50df424f0133fbf8ff3224f153d946a256bae6ec5db3fff5f0a861346f2cf0c
          exitCode: 1
          finishedAt: '2026-09-24T01:19:51Z'
          reason: Error
          startedAt: '2026-09-24T01:01:40Z'
    hostIP: 10.20.0.22
    initContainerStatuses:
    - containerID: containerd://5b31f28b1fc55dbcecc7c323f319409ee6af7c37c4288d668ba1eda7d3fc4906
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://5b31f28b1fc55dbcecc7c323f319409ee6af7c37c4288d668ba1eda7d3fc4906
          exitCode: 0
          finishedAt: '2026-09-24T01:01:39Z'
          reason: Completed
          startedAt: '2026-09-24T01:01:37Z'
    phase: Failed
    podIP: 10.42.12.238
    qosClass: Burstable
    startTime: '2026-09-24T01:01:27Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:01:26Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: t5-c4
    namespace: nlp
    uid: ab0e3d2f-f84a-4c01-85fd-401d3548d55e
  kind: Event
  lastTimestamp: '2026-09-24T01:01:26Z'
  message: 'Created pod: t5-c4-master-0'
  metadata:
    creationTimestamp: '2026-09-24T01:01:26Z'
    name: t5-c4.18d81c0b312ad89d
    namespace: nlp
    resourceVersion: '21948557'
    uid: c909b86a-54ea-4b56-8fd8-a8f73d438928
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:01:26Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: t5-c4
    namespace: nlp
    uid: ab0e3d2f-f84a-4c01-85fd-401d3548d55e
  kind: Event
  lastTimestamp: '2026-09-24T01:01:26Z'
  message: 'Created pod: t5-c4-worker-0'
  metadata:
    creationTimestamp: '2026-09-24T01:01:26Z'
    name: t5-c4.18d81c0b3fb252c3
    namespace: nlp
    resourceVersion: '21948917'
    uid: 536d48ba-51d1-4ae7-8657-2695fb593301
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:01:26Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: t5-c4
    namespace: nlp
    uid: ab0e3d2f-f84a-4c01-85fd-401d3548d55e
  kind: Event
  lastTimestamp: '2026-09-24T01:01:26Z'
  message: 'Created pod: t5-c4-worker-1'
  metadata:
    creationTimestamp: '2026-09-24T01:01:26Z'
    name: t5-c4.18d81c0b31fd3a87
    namespace: nlp
    resourceVersion: '21949124'
    uid: ab59fb7a-3bf6-4045-a677-cc8fab7eece3
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:01:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-c4-master-0
    namespace: nlp
    uid: 93a00533-7320-4daa-ac03-5ff97faa85cc
  kind: Event
  lastTimestamp: '2026-09-24T01:01:27Z'
  message: Successfully assigned nlp/t5-c4-master-0 to gpu-node-08
  metadata:
    creationTimestamp: '2026-09-24T01:01:27Z'
    name: t5-c4-master-0.18d81c0b74f660a7
    namespace: nlp
    resourceVersion: '21949957'
    uid: 62aef47e-aed0-4872-8416-6ac39d97a094
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:01:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-c4-worker-0
    namespace: nlp
    uid: 5a25fef5-a2f9-4cbf-853f-5ee4d124fd51
  kind: Event
  lastTimestamp: '2026-09-24T01:01:27Z'
  message: Successfully assigned nlp/t5-c4-worker-0 to gpu-node-09
  metadata:
    creationTimestamp: '2026-09-24T01:01:27Z'
    name: t5-c4-worker-0.18d81c0b6ebd1f03
    namespace: nlp
    resourceVersion: '21950701'
    uid: 0c72fdd0-006f-40bd-9d6d-f51d8abb26cd
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:01:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-c4-worker-1
    namespace: nlp
    uid: ccb515d3-acd9-45a8-b692-589a7e7e9962
  kind: Event
  lastTimestamp: '2026-09-24T01:01:27Z'
  message: Successfully assigned nlp/t5-c4-worker-1 to gpu-node-12
  metadata:
    creationTimestamp: '2026-09-24T01:01:27Z'
    name: t5-c4-worker-1.18d81c0b737f0263
    namespace: nlp
    resourceVersion: '21951707'
    uid: acbc5922-98cf-45c6-bd99-1bcb9233566f
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:01:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-c4-master-0
    namespace: nlp
    uid: 93a00533-7320-4daa-ac03-5ff97faa85cc
  kind: Event
  lastTimestamp: '2026-09-24T01:01:34Z'
  message: Container image "registry.example.com/nlp/t5:4.44" already present on machine
  metadata:
    creationTimestamp: '2026-09-24T01:01:34Z'
    name: t5-c4-master-0.18d81c0d157ee3d8
    namespace: nlp
    resourceVersion: '21950177'
    uid: e08a1e40-5fd7-4348-aef4-0392b554ca4a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:01:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-c4-master-0
    namespace: nlp
    uid: 93a00533-7320-4daa-ac03-5ff97faa85cc
  kind: Event
  lastTimestamp: '2026-09-24T01:01:34Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-09-24T01:01:34Z'
    name: t5-c4-master-0.18d81c0d083b4147
    namespace: nlp
    resourceVersion: '21950232'
    uid: a3f0cfe0-aca0-4566-a746-44213234092a
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:01:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-c4-master-0
    namespace: nlp
    uid: 93a00533-7320-4daa-ac03-5ff97faa85cc
  kind: Event
  lastTimestamp: '2026-09-24T01:01:34Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-09-24T01:01:34Z'
    name: t5-c4-master-0.18d81c0d15387360
    namespace: nlp
    resourceVersion: '21950624'
    uid: 9d86fccd-8822-4410-a03d-bc57ec2d73b2
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:01:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-c4-worker-0
    namespace: nlp
    uid: 5a25fef5-a2f9-4cbf-853f-5ee4d124fd51
  kind: Event
  lastTimestamp: '2026-09-24T01:01:39Z'
  message: Container image "registry.example.com/nlp/t5:4.44" already present on machine
  metadata:
    creationTimestamp: '2026-09-24T01:01:39Z'
    name: t5-c4-worker-0.18d81c0e39a9f7c7
    namespace: nlp
    resourceVersion: '21951028'
    uid: 4efac59c-c7f0-4792-96c4-15015c398d6d
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:01:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-c4-worker-0
    namespace: nlp
    uid: 5a25fef5-a2f9-4cbf-853f-5ee4d124fd51
  kind: Event
  lastTimestamp: '2026-09-24T01:01:39Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-09-24T01:01:39Z'
    name: t5-c4-worker-0.18d81c0e32ab689a
    namespace: nlp
    resourceVersion: '21951031'
    uid: af5bcee4-dbc5-48e1-a56d-cd5d06b79cfd
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:01:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-c4-worker-0
    namespace: nlp
    uid: 5a25fef5-a2f9-4cbf-853f-5ee4d124fd51
  kind: Event
  lastTimestamp: '2026-09-24T01:01:39Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-09-24T01:01:39Z'
    name: t5-c4-worker-0.18d81c0e3ae901a1
    namespace: nlp
    resourceVersion: '21951327'
    uid: 0bdf0bc0-d313-4101-8a2b-194d4bcf2505
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:01:40Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-c4-worker-1
    namespace: nlp
    uid: ccb515d3-acd9-45a8-b692-589a7e7e9962
  kind: Event
  lastTimestamp: '2026-09-24T01:01:40Z'
  message: Container image "registry.example.com/nlp/t5:4.44" already present on machine
  metadata:
    creationTimestamp: '2026-09-24T01:01:40Z'
    name: t5-c4-worker-1.18d81c0e716615e2
    namespace: nlp
    resourceVersion: '21951745'
    uid: ec82434a-48fe-4dcc-a31b-8195d1b9c750
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:01:40Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-c4-worker-1
    namespace: nlp
    uid: ccb515d3-acd9-45a8-b692-589a7e7e9962
  kind: Event
  lastTimestamp: '2026-09-24T01:01:40Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-09-24T01:01:40Z'
    name: t5-c4-worker-1.18d81c0e6b1a2302
    namespace: nlp
    resourceVersion: '21951974'
    uid: 49a17816-e093-4013-9296-053c6d3d3d30
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:01:40Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-c4-worker-1
    namespace: nlp
    uid: ccb515d3-acd9-45a8-b692-589a7e7e9962
  kind: Event
  lastTimestamp: '2026-09-24T01:01:40Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-09-24T01:01:40Z'
    name: t5-c4-worker-1.18d81c0e6de18094
    namespace: nlp
    resourceVersion: '21952341'
    uid: f3523af4-5667-4a2c-993f-81973a8eb2fd
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:19:40Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-c4-worker-0
    namespace: nlp
    uid: 5a25fef5-a2f9-4cbf-853f-5ee4d124fd51
  kind: Event
  lastTimestamp: '2026-09-24T01:19:40Z'
  message: 'Usage of EmptyDir volume "tmp" exceeds the limit "1Gi". '
  metadata:
    creationTimestamp: '2026-09-24T01:19:40Z'
    name: t5-c4-worker-0.18d81d0a01c7427c
    namespace: nlp
    resourceVersion: '21949319'
    uid: 87f170fc-7ac6-4c3e-80d4-c7ab23866e5d
  reason: Evicted
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:19:40Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-c4-worker-0
    namespace: nlp
    uid: 5a25fef5-a2f9-4cbf-853f-5ee4d124fd51
  kind: Event
  lastTimestamp: '2026-09-24T01:19:40Z'
  message: Stopping container pytorch
  metadata:
    creationTimestamp: '2026-09-24T01:19:40Z'
    name: t5-c4-worker-0.18d81d0a07cf2afe
    namespace: nlp
    resourceVersion: '21949584'
    uid: 3b35b77a-f8fb-45c3-b706-25c7e307ffb1
  reason: Killing
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:19:45Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: t5-c4
    namespace: nlp
    uid: ab0e3d2f-f84a-4c01-85fd-401d3548d55e
  kind: Event
  lastTimestamp: '2026-09-24T01:19:45Z'
  message: PyTorchJob t5-c4 is failed because 1 Worker replica(s) failed.
  metadata:
    creationTimestamp: '2026-09-24T01:19:45Z'
    name: t5-c4.18d81d0b36e93809
    namespace: nlp
    resourceVersion: '21949872'
    uid: d71720aa-377a-4ad1-82f8-58877f1fb942
  reason: PyTorchJobFailed
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''
