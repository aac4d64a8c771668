apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-08-27T01:44:57Z'
    generation: 1
    name: mistral-sft
    namespace: llm
    resourceVersion: '15741543'
    uid: 63db2344-1d6a-4ec5-8e29-87916682d674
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
              - train.py
              - --output_dir
              - /mnt/data/model
              - --save_steps
              - '49'
              image: registry.example.com/llm/axolotl:0.3
              name: pytorch
              resources:
                limits:
                  cpu: '32'
                  memory: 200Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
              - mountPath: /mnt/data
                name: data
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
            - name: data
              persistentVolumeClaim:
                claimName: datasets
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - torchrun
              - train.py
              - --output_dir
              - /mnt/data/model
              - --save_steps
              - '49'
              image: registry.example.com/llm/axolotl:0.3
              name: pytorch
              resources:
                limits:
                  cpu: '32'
                  memory: 200Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
              - mountPath: /mnt/data
                name: data
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
            - name: data
              persistentVolumeClaim:
                claimName: datasets
  status:
    completionTime: '2026-08-27T01:59:07Z'
    conditions:
    - lastTransitionTime: '2026-08-27T01:44:57Z'
      lastUpdateTime: '2026-08-27T01:44:57Z'
      message: PyTorchJob mistral-sft is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-27T01:59:07Z'
      lastUpdateTime: '2026-08-27T01:59:07Z'
      message: PyTorchJob mistral-sft is running.
      reason: PyTorchJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-08-27T01:59:07Z'
      lastUpdateTime: '2026-08-27T01:59:07Z'
      message: PyTorchJob mistral-sft is failed because 1 Worker replica(s) failed.
      reason: PyTorchJobFailed
      status: 'True'
      type: Failed
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 1
        failed: 1
    startTime: '2026-08-27T01:44:57Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-27T01:44:58Z'
    labels:
      training.kubeflow.org/job-name: mistral-sft
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: mistral-sft-master-0
    namespace: llm
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: mistral-sft
      uid: 63db2344-1d6a-4ec5-8e29-87916682d674
    resourceVersion: '15743227'
    uid: d57ff179-8a3c-41fc-9d49-3ce99fde477e
  spec:
    containers:
    - command:
      - torchrun
      - train.py
      - --output_dir
      - /mnt/data/model
      - --save_steps
      - '49'
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: mistral-sft-master-0
      - name: PET_MASTER_ADDR
        value: mistral-sft-master-0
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
      image: registry.example.com/llm/axolotl:0.3
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-10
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
    - name: data
      persistentVolumeClaim:
        claimName: datasets
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T01:45:01Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T01:44:59Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T01:45:06Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T01:45:06Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T01:44:59Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://f6b1f55089df06f89ca8245bc080748af356a273d3c9d28994318d55a78e8450
      image: registry.example.com/llm/axolotl:0.3
      imageID: registry.example.com/llm/axolotl@sha256:b85a78b12e493b2543b51d5c374b4bf66d47fe078d0b214b34bd1df878ba92b9
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-27T01:45:06Z'
    hostIP: 10.20.0.20
    phase: Running
    podIP: 10.42.10.211
    qosClass: Guaranteed
    startTime: '2026-08-27T01:44:59Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-27T01:44:58Z'
    labels:
      training.kubeflow.org/job-name: mistral-sft
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: mistral-sft-worker-0
    namespace: llm
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: mistral-sft
      uid: 63db2344-1d6a-4ec5-8e29-87916682d674
    resourceVersion: '15744076'
    uid: 32ffc29d-e63e-4232-a5d1-a1aa3f742127
  spec:
    containers:
    - command:
      - torchrun
      - train.py
      - --output_dir
      - /mnt/data/model
      - --save_steps
      - '49'
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: mistral-sft-master-0
      - name: PET_MASTER_ADDR
        value: mistral-sft-master-0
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
      image: registry.example.com/llm/axolotl:0.3
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup mistral-sft-master-0; then err=0 && break; fi;echo waiting for master; sleep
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
    nodeName: gpu-node-14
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
    - name: data
      persistentVolumeClaim:
        claimName: datasets
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T01:45:01Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T01:45:10Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T01:45:11Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T01:45:11Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T01:44:59Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://d1aac9e811445c99bf3d689b44322f08f61c2573e40c88ba03762a21bb868cb0
      image: registry.example.com/llm/axolotl:0.3
      imageID: registry.example.com/llm/axolotl@sha256:b85a78b12e493b2543b51d5c374b4bf66d47fe078d0b214b34bd1df878ba92b9
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-27T01:45:11Z'
    hostIP: 10.20.0.24
    initContainerStatuses:
    - containerID: containerd://98ee2d66245d57cf827879392adb7c6b3830ef46ca977b054fb87a423f3b8e7d
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://98ee2d66245d57cf827879392adb7c6b3830ef46ca977b054fb87a423f3b8e7d
          exitCode: 0
          finishedAt: '2026-08-27T01:45:10Z'
          reason: Completed
          startedAt: '2026-08-27T01:45:08Z'
    phase: Running
    podIP: 10.42.14.212
    qosClass: Burstable
    startTime: '2026-08-27T01:44:59Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-27T01:44:58Z'
    labels:
      training.kubeflow.org/job-name: mistral-sft
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: mistral-sft-worker-1
    namespace: llm
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: mistral-sft
      uid: 63db2344-1d6a-4ec5-8e29-87916682d674
    resourceVersion: '15745024'
    uid: cdaf94db-121c-41ac-ad43-1abd21f426ff
  spec:
    containers:
    - command:
      - torchrun
      - train.py
      - --output_dir
      - /mnt/data/model
      - --save_steps
      - '49'
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: mistral-sft-master-0
      - name: PET_MASTER_ADDR
        value: mistral-sft-master-0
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
      image: registry.example.com/llm/axolotl:0.3
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup mistral-sft-master-0; then err=0 && break; fi;echo waiting for master; sleep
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
    nodeName: gpu-node-18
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
    - name: data
      persistentVolumeClaim:
        claimName: datasets
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T01:59:06Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T01:45:11Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T01:59:05Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T01:59:05Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T01:44:59Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://2cbac26973b83b5ea625ebd7ad4048f3b694dee3396b2b5b3527079bdfdf1c55
      image: registry.example.com/llm/axolotl:0.3
      imageID: registry.example.com/llm/axolotl@sha256:b85a78b12e493b2543b51d5c374b4bf66d47fe078d0b214b34bd1df878ba92b9
      lastState: {}
      name: pytorch
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://2cbac26973b83b5ea625ebd7ad4048f3b694dee3396b2b5b3527079bdfdf1c55
          exitCode: 1
          finishedAt: '2026-08-27T01:59:05Z'
          reason: Error
          startedAt: '2026-08-27T01:45:12Z'
    hostIP: 10.20.0.28
    initContainerStatuses:
    - containerID: containerd://919a8513c798e10975253d1e72a18179e84f0834a4900a57983052030fc05862
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://919a8513c798e10975253d1e72a18179e84f0834a4900a57983052030fc05862
          exitCode: 0
          finishedAt: '2026-08-27T01:45:11Z'
          reason: Completed
          startedAt: '2026-08-27T01:45:09Z'
    phase: Failed
    podIP: 10.42.18.226
    qosClass: Burstable
    startTime: '2026-08-27T01:44:59Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T01:44:58Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: mistral-sft
    namespace: llm
    uid: 63db2344-1d6a-4ec5-8e29-87916682d674
  kind: Event
  lastTimestamp: '2026-08-27T01:44:58Z'
  message: 'Created pod: mistral-sft-master-0'
  metadata:
    creationTimestamp: '2026-08-27T01:44:58Z'
    name: mistral-sft.18cf862b835b4736
    namespace: llm
    resourceVersion: '15741622'
    uid: 32ea536c-f0e4-4a5e-bac3-b058938fe9f2
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T01:44:58Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: mistral-sft
    namespace: llm
    uid: 63db2344-1d6a-4ec5-8e29-87916682d674
  kind: Event
  lastTimestamp: '2026-08-27T01:44:58Z'
  message: 'Created pod: mistral-sft-worker-0'
  metadata:
    creationTimestamp: '2026-08-27T01:44:58Z'
    name: mistral-sft.18cf862b7f461b8b
    namespace: llm
    resourceVersion: '15741729'
    uid: e92ade58-9dec-40c6-b9cf-ac7f61f4c486
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T01:44:58Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: mistral-sft
    namespace: llm
    uid: 63db2344-1d6a-4ec5-8e29-87916682d674
  kind: Event
  lastTimestamp: '2026-08-27T01:44:58Z'
  message: 'Created pod: mistral-sft-worker-1'
  metadata:
    creationTimestamp: '2026-08-27T01:44:58Z'
    name: mistral-sft.18cf862b69b2c93a
    namespace: llm
    resourceVersion: '15741841'
    uid: a92c8736-f87b-4a1b-a19c-236d443954ee
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T01:44:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mistral-sft-master-0
    namespace: llm
    uid: d57ff179-8a3c-41fc-9d49-3ce99fde477e
  kind: Event
  lastTimestamp: '2026-08-27T01:44:59Z'
  message: Successfully assigned llm/mistral-sft-master-0 to gpu-node-10
  metadata:
    creationTimestamp: '2026-08-27T01:44:59Z'
    name: mistral-sft-master-0.18cf862baf30db46
    namespace: llm
    resourceVersion: '15742348'
    uid: 4e3a8a01-e594-48ac-81f9-c0f9d9cf2de8
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T01:44:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mistral-sft-worker-0
    namespace: llm
    uid: 32ffc29d-e63e-4232-a5d1-a1aa3f742127
  kind: Event
  lastTimestamp: '2026-08-27T01:44:59Z'
  message: Successfully assigned llm/mistral-sft-worker-0 to gpu-node-14
  metadata:
    creationTimestamp: '2026-08-27T01:44:59Z'
    name: mistral-sft-worker-0.18cf862ba769c298
    namespace: llm
    resourceVersion: '15743469'
    uid: 0030bb00-0b15-4356-bf7c-f619a801d7e7
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T01:44:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mistral-sft-worker-1
    namespace: llm
    uid: cdaf94db-121c-41ac-ad43-1abd21f426ff
  kind: Event
  lastTimestamp: '2026-08-27T01:44:59Z'
  message: Successfully assigned llm/mistral-sft-worker-1 to gpu-node-18
  metadata:
    creationTimestamp: '2026-08-27T01:44:59Z'
    name: mistral-sft-worker-1.18cf862bbc64e2a2
    namespace: llm
    resourceVersion: '15744209'
    uid: c36b45e5-a88a-4a3a-b6f2-267bcf1c9c06
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T01:45:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mistral-sft-master-0
    namespace: llm
    uid: d57ff179-8a3c-41fc-9d49-3ce99fde477e
  kind: Event
  lastTimestamp: '2026-08-27T01:45:06Z'
  message: Container image "registry.example.com/llm/axolotl:0.3" already present on machine
  metadata:
    creationTimestamp: '2026-08-27T01:45:06Z'
    name: mistral-sft-master-0.18cf862d5e08c22b
    namespace: llm
    resourceVersion: '15742550'
    uid: adbbd69d-e34b-4a92-8e2e-dd764c79c233
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T01:45:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mistral-sft-master-0
    namespace: llm
    uid: d57ff179-8a3c-41fc-9d49-3ce99fde477e
  kind: Event
  lastTimestamp: '2026-08-27T01:45:06Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-08-27T01:45:06Z'
    name: mistral-sft-master-0.18cf862d5fb12750
    namespace: llm
    resourceVersion: '15742680'
    uid: 50e1009a-2d5c-4f6c-8e22-0180f27beabd
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T01:45:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mistral-sft-master-0
    namespace: llm
    uid: d57ff179-8a3c-41fc-9d49-3ce99fde477e
  kind: Event
  lastTimestamp: '2026-08-27T01:45:06Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-08-27T01:45:06Z'
    name: mistral-sft-master-0.18cf862d5bbde476
    namespace: llm
    resourceVersion: '15742890'
    uid: 5f929f50-fd67-4449-9d78-ab9c7d3b89ce
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T01:45:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mistral-sft-worker-0
    namespace: llm
    uid: 32ffc29d-e63e-4232-a5d1-a1aa3f742127
  kind: Event
  lastTimestamp: '2026-08-27T01:45:11Z'
  message: Container image "registry.example.com/llm/axolotl:0.3" already present on machine
  metadata:
    creationTimestamp: '2026-08-27T01:45:11Z'
    name: mistral-sft-worker-0.18cf862e7f8d9656
    namespace: llm
    resourceVersion: '15743606'
    uid: 26f2ce8f-5422-4ad3-ac3b-3f614f46b818
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T01:45:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mistral-sft-worker-0
    namespace: llm
    uid: 32ffc29d-e63e-4232-a5d1-a1aa3f742127
  kind: Event
  lastTimestamp: '2026-08-27T01:45:11Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-08-27T01:45:11Z'
    name: mistral-sft-worker-0.18cf862e7431ca46
    namespace: llm
    resourceVersion: '15743615'
    uid: f1a369a1-0c14-47f7-942d-e6e1f8f9f29e
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T01:45:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mistral-sft-worker-0
    namespace: llm
    uid: 32ffc29d-e63e-4232-a5d1-a1aa3f742127
  kind: Event
  lastTimestamp: '2026-08-27T01:45:11Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-08-27T01:45:11Z'
    name: mistral-sft-worker-0.18cf862e88283195
    namespace: llm
    resourceVersion: '15743740'
    uid: 07f5a769-273c-44de-943e-b6866a74dfed
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T01:45:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mistral-sft-worker-1
    namespace: llm
    uid: cdaf94db-121c-41ac-ad43-1abd21f426ff
  kind: Event
  lastTimestamp: '2026-08-27T01:45:12Z'
  message: Container image "registry.example.com/llm/axolotl:0.3" already present on machine
  metadata:
    creationTimestamp: '2026-08-27T01:45:12Z'
    name: mistral-sft-worker-1.18cf862ebb09d5f5
    namespace: llm
    resourceVersion: '15744436'
    uid: be77fade-bf50-4917-a00b-3b8409e8e57c
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T01:45:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mistral-sft-worker-1
    namespace: llm
    uid: cdaf94db-121c-41ac-ad43-1abd21f426ff
  kind: Event
  lastTimestamp: '2026-08-27T01:45:12Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-08-27T01:45:12Z'
    name: mistral-sft-worker-1.18cf862eb6bd62e1
    namespace: llm
    resourceVersion: '15744608'
    uid: 013d4898-cc28-4411-833f-b4a8f19dd69d
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T01:45:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mistral-sft-worker-1
    namespace: llm
    uid: cdaf94db-121c-41ac-ad43-1abd21f426ff
  kind: Event
  lastTimestamp: '2026-08-27T01:45:12Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-08-27T01:45:12Z'
    name: mistral-sft-worker-1.18cf862ebedf6599
    namespace: llm
    resourceVersion: '15744883'
    uid: 3c1c93a3-7373-436c-b5c9-ae399b264615
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T01:59:07Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: mistral-sft
    namespace: llm
    uid: 63db2344-1d6a-4ec5-8e29-87916682d674
  kind: Event
  lastTimestamp: '2026-08-27T01:59:07Z'
  message: PyTorchJob mistral-sft is failed because 1 Worker replica(s) failed.
  metadata:
    creationTimestamp: '2026-08-27T01:59:07Z'
    name: mistral-sft.18cf86f12a9e86bb
    namespace: llm
    resourceVersion: '15741982'
    uid: 1d67eff5-f94b-4f8c-af52-1ca47c9cbd49
  reason: PyTorchJobFailed
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''
