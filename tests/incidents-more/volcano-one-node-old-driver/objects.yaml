apiVersion: v1
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-10-11T04:19:26Z'
    generation: 1
    name: sdxl-lora
    namespace: diffusion
    resourceVersion: '57798086'
    uid: e763e634-6eb9-4e43-9ba4-bd08ce644740
  spec:
    maxRetry: 3
    minAvailable: 4
    plugins:
      pytorch:
      - --master=master
      - --worker=worker
      - --port=23456
      svc: []
    queue: research
    schedulerName: volcano
    tasks:
    - maxRetry: 3
      minAvailable: 1
      name: master
      replicas: 1
      template:
        spec:
          containers:
          - command:
            - python
            - train.py
            image: registry.example.com/gen/sdxl:torch2.3-cu121
            name: trainer
            resources:
              limits:
                cpu: '8'
                memory: 48Gi
                nvidia.com/gpu: '1'
            volumeMounts:
            - mountPath: /dev/shm
              name: dshm
            - mountPath: /mnt/data
              name: data
          restartPolicy: OnFailure
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
          - name: data
            persistentVolumeClaim:
              claimName: captions
    - maxRetry: 3
      minAvailable: 3
      name: worker
      replicas: 3
      template:
        spec:
          containers:
          - command:
            - python
            - train.py
            image: registry.example.com/gen/sdxl:torch2.3-cu121
            name: trainer
            resources:
              limits:
                cpu: '8'
                memory: 48Gi
                nvidia.com/gpu: '1'
            volumeMounts:
            - mountPath: /dev/shm
              name: dshm
            - mountPath: /mnt/data
              name: data
          restartPolicy: OnFailure
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
          - name: data
            persistentVolumeClaim:
              claimName: captions
  status:
    conditions:
    - lastTransitionTime: '2026-10-11T04:19:26Z'
      status: Pending
    - lastTransitionTime: '2026-10-11T04:19:40Z'
      status: Running
    controlledResources:
      plugin-pytorch: pytorch
      plugin-svc: svc
    minAvailable: 4
    running: 4
    state:
      lastTransitionTime: '2026-10-11T04:19:40Z'
      phase: Running
    taskStatusCount:
      master:
        phase:
          Running: 1
      worker:
        phase:
          Running: 3
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  metadata:
    creationTimestamp: '2026-10-11T04:19:26Z'
    generation: 1
    name: sdxl-lora-e763e634-6eb9-4e43-9ba4-bd08ce644740
    namespace: diffusion
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: sdxl-lora
      uid: e763e634-6eb9-4e43-9ba4-bd08ce644740
    resourceVersion: '57798263'
    uid: 7cd4a235-dae0-48a5-bfe1-55078c1dafd1
  spec:
    minMember: 4
    minTaskMember:
      master: 1
      worker: 3
    queue: research
  status:
    conditions:
    - lastTransitionTime: '2026-10-11T04:19:27Z'
      message: '4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
      reason: NotEnoughResources
      status: 'True'
      transitionID: 4c36ce95-a9fe-4cf0-a0fb-8d09671a41b7
      type: Unschedulable
    - lastTransitionTime: '2026-10-11T04:19:29Z'
      reason: tasks in gang are ready to be scheduled
      status: 'True'
      transitionID: 3da7c70d-4402-4099-b394-2f6b14f13b08
      type: Scheduled
    phase: Running
    running: 4
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: sdxl-lora-e763e634-6eb9-4e43-9ba4-bd08ce644740
      volcano.sh/job-name: sdxl-lora
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
      volcano.sh/template-uid: sdxl-lora-master
    creationTimestamp: '2026-10-11T04:19:28Z'
    labels:
      volcano.sh/job-name: sdxl-lora
      volcano.sh/job-namespace: diffusion
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
    name: sdxl-lora-master-0
    namespace: diffusion
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: sdxl-lora
      uid: e763e634-6eb9-4e43-9ba4-bd08ce644740
    resourceVersion: '57799239'
    uid: 7491e784-a16f-46bf-8268-a63d5c33addd
  spec:
    containers:
    - command:
      - python
      - train.py
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: sdxl-lora-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: sdxl-lora-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: sdxl-lora-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: sdxl-lora-svc
      - name: MASTER_ADDR
        value: sdxl-lora-master-0.sdxl-lora
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '0'
      image: registry.example.com/gen/sdxl:torch2.3-cu121
      imagePullPolicy: IfNotPresent
      name: trainer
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
      - mountPath: /mnt/data
        name: data
      - mountPath: /etc/volcano
        name: sdxl-lora-svc
    dnsPolicy: ClusterFirst
    hostname: sdxl-lora-master-0
    nodeName: gpu-node-09
    priority: 0
    restartPolicy: OnFailure
    schedulerName: volcano
    serviceAccountName: default
    subdomain: sdxl-lora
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
        claimName: captions
    - configMap:
        name: sdxl-lora-svc
      name: sdxl-lora-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-11T04:19:31Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-11T04:19:29Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-11T04:19:36Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-11T04:19:36Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-11T04:19:29Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://4dedc5b6f99268bce8b00ac47e9b4b6565d0cdbac54a0478242a0643ba9304ac
      image: registry.example.com/gen/sdxl:torch2.3-cu121
      imageID: registry.example.com/gen/sdxl@sha256:fdb16141912260f9b461f52726e7beef5143d6e9e418359c8a9d082e77fc04a3
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-11T04:19:36Z'
    hostIP: 10.20.0.19
    phase: Running
    podIP: 10.42.9.199
    qosClass: Guaranteed
    startTime: '2026-10-11T04:19:29Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: sdxl-lora-e763e634-6eb9-4e43-9ba4-bd08ce644740
      volcano.sh/job-name: sdxl-lora
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: sdxl-lora-worker
    creationTimestamp: '2026-10-11T04:19:28Z'
    labels:
      volcano.sh/job-name: sdxl-lora
      volcano.sh/job-namespace: diffusion
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
    name: sdxl-lora-worker-0
    namespace: diffusion
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: sdxl-lora
      uid: e763e634-6eb9-4e43-9ba4-bd08ce644740
    resourceVersion: '57800385'
    uid: e85978e3-72f3-4509-9b01-95b95aaab145
  spec:
    containers:
    - command:
      - python
      - train.py
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: sdxl-lora-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: sdxl-lora-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: sdxl-lora-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: sdxl-lora-svc
      - name: MASTER_ADDR
        value: sdxl-lora-master-0.sdxl-lora
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '1'
      image: registry.example.com/gen/sdxl:torch2.3-cu121
      imagePullPolicy: IfNotPresent
      name: trainer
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
      - mountPath: /mnt/data
        name: data
      - mountPath: /etc/volcano
        name: sdxl-lora-svc
    dnsPolicy: ClusterFirst
    hostname: sdxl-lora-worker-0
    nodeName: gpu-node-11
    priority: 0
    restartPolicy: OnFailure
    schedulerName: volcano
    serviceAccountName: default
    subdomain: sdxl-lora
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
        claimName: captions
    - configMap:
        name: sdxl-lora-svc
      name: sdxl-lora-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-11T04:19:31Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-11T04:19:29Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-11T04:19:37Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-11T04:19:37Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-11T04:19:29Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://f6c1bd5c2ef30bd600a77e8e5c95f3d86f22ac19f3d583115058ff9ceec3e389
      image: registry.example.com/gen/sdxl:torch2.3-cu121
      imageID: registry.example.com/gen/sdxl@sha256:fdb16141912260f9b461f52726e7beef5143d6e9e418359c8a9d082e77fc04a3
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-11T04:19:37Z'
    hostIP: 10.20.0.21
    phase: Running
    podIP: 10.42.11.60
    qosClass: Guaranteed
    startTime: '2026-10-11T04:19:29Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: sdxl-lora-e763e634-6eb9-4e43-9ba4-bd08ce644740
      volcano.sh/job-name: sdxl-lora
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '1'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: sdxl-lora-worker
    creationTimestamp: '2026-10-11T04:19:28Z'
    labels:
      volcano.sh/job-name: sdxl-lora
      volcano.sh/job-namespace: diffusion
      volcano.sh/queue-name: research
      volcano.sh/task-index: '1'
      volcano.sh/task-spec: worker
    name: sdxl-lora-worker-1
    namespace: diffusion
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: sdxl-lora
      uid: e763e634-6eb9-4e43-9ba4-bd08ce644740
    resourceVersion: '57801348'
    uid: 7afcf390-7882-4580-af3b-af221cddedc1
  spec:
    containers:
    - command:
      - python
      - train.py
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: sdxl-lora-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: sdxl-lora-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: sdxl-lora-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: sdxl-lora-svc
      - name: MASTER_ADDR
        value: sdxl-lora-master-0.sdxl-lora
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '2'
      image: registry.example.com/gen/sdxl:torch2.3-cu121
      imagePullPolicy: IfNotPresent
      name: trainer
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
      - mountPath: /mnt/data
        name: data
      - mountPath: /etc/volcano
        name: sdxl-lora-svc
    dnsPolicy: ClusterFirst
    hostname: sdxl-lora-worker-1
    nodeName: gpu-node-14
    priority: 0
    restartPolicy: OnFailure
    schedulerName: volcano
    serviceAccountName: default
    subdomain: sdxl-lora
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
        claimName: captions
    - configMap:
        name: sdxl-lora-svc
      name: sdxl-lora-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-11T04:19:31Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-11T04:19:29Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-11T04:26:07Z'
      message: 'containers with unready status: [trainer]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-11T04:26:07Z'
      message: 'containers with unready status: [trainer]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-11T04:19:29Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://dc6558fd1e846d7efa8dc0e520eed74b5bbdcc3e7ca1c0d9385169601a2aab48
      image: registry.example.com/gen/sdxl:torch2.3-cu121
      imageID: registry.example.com/gen/sdxl@sha256:fdb16141912260f9b461f52726e7beef5143d6e9e418359c8a9d082e77fc04a3
      lastState:
        terminated:
          containerID: containerd://dc6558fd1e846d7efa8dc0e520eed74b5bbdcc3e7ca1c0d9385169601a2aab48
          exitCode: 1
          finishedAt: '2026-10-11T04:26:07Z'
          reason: Error
          startedAt: '2026-10-11T04:26:00Z'
      name: trainer
      ready: false
      restartCount: 6
      started: false
      state:
        waiting:
          message: back-off 5m0s restarting failed container=trainer pod=sdxl-lora-worker-1_diffusion(7afcf390-7882-4580-af3b-af221cddedc1)
          reason: CrashLoopBackOff
    hostIP: 10.20.0.24
    phase: Running
    podIP: 10.42.14.38
    qosClass: Guaranteed
    startTime: '2026-10-11T04:19:29Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: sdxl-lora-e763e634-6eb9-4e43-9ba4-bd08ce644740
      volcano.sh/job-name: sdxl-lora
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '2'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: sdxl-lora-worker
    creationTimestamp: '2026-10-11T04:19:28Z'
    labels:
      volcano.sh/job-name: sdxl-lora
      volcano.sh/job-namespace: diffusion
      volcano.sh/queue-name: research
      volcano.sh/task-index: '2'
      volcano.sh/task-spec: worker
    name: sdxl-lora-worker-2
    namespace: diffusion
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: sdxl-lora
      uid: e763e634-6eb9-4e43-9ba4-bd08ce644740
    resourceVersion: '57803006'
    uid: 49b3c90d-9f39-4215-9353-fd60b74f1edd
  spec:
    containers:
    - command:
      - python
      - train.py
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: sdxl-lora-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: sdxl-lora-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: sdxl-lora-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: sdxl-lora-svc
      - name: MASTER_ADDR
        value: sdxl-lora-master-0.sdxl-lora
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '3'
      image: registry.example.com/gen/sdxl:torch2.3-cu121
      imagePullPolicy: IfNotPresent
      name: trainer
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
      - mountPath: /mnt/data
        name: data
      - mountPath: /etc/volcano
        name: sdxl-lora-svc
    dnsPolicy: ClusterFirst
    hostname: sdxl-lora-worker-2
    nodeName: gpu-node-16
    priority: 0
    restartPolicy: OnFailure
    schedulerName: volcano
    serviceAccountName: default
    subdomain: sdxl-lora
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
        claimName: captions
    - configMap:
        name: sdxl-lora-svc
      name: sdxl-lora-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-11T04:19:31Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-11T04:19:29Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-11T04:19:39Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-11T04:19:39Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-11T04:19:29Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1e4d7004e75d4a91f415a6532c3bdb8f8fbbc686084653921ada44fff54678a7
      image: registry.example.com/gen/sdxl:torch2.3-cu121
      imageID: registry.example.com/gen/sdxl@sha256:fdb16141912260f9b461f52726e7beef5143d6e9e418359c8a9d082e77fc04a3
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-11T04:19:39Z'
    hostIP: 10.20.0.26
    phase: Running
    podIP: 10.42.16.231
    qosClass: Guaranteed
    startTime: '2026-10-11T04:19:29Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-11T04:19:27Z'
  involvedObject:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    name: sdxl-lora
    namespace: diffusion
    uid: e763e634-6eb9-4e43-9ba4-bd08ce644740
  kind: Event
  lastTimestamp: '2026-10-11T04:19:27Z'
  message: 'PodGroup diffusion:sdxl-lora unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
  metadata:
    creationTimestamp: '2026-10-11T04:19:27Z'
    name: sdxl-lora.18dd5eb71c15b46e
    namespace: diffusion
    resourceVersion: '57798444'
    uid: 6d43eff9-4fb2-482d-89a5-5a8b42a82e93
  reason: PodGroupPending
  reportingComponent: vc-controller-manager
  source:
    component: vc-controller-manager
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-11T04:19:27Z'
  involvedObject:
    apiVersion: scheduling.volcano.sh/v1beta1
    kind: PodGroup
    name: sdxl-lora-e763e634-6eb9-4e43-9ba4-bd08ce644740
    namespace: diffusion
    uid: 7cd4a235-dae0-48a5-bfe1-55078c1dafd1
  kind: Event
  lastTimestamp: '2026-10-11T04:19:27Z'
  message: '4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
  metadata:
    creationTimestamp: '2026-10-11T04:19:27Z'
    name: sdxl-lora-e763e634-6eb9-4e43-9ba4-bd08ce644740.18dd5eb719aab776
    namespace: diffusion
    resourceVersion: '57798612'
    uid: a6f8264c-22ea-463e-ac2b-8dcbf36c152f
  reason: Unschedulable
  reportingComponent: volcano
  source:
    component: volcano
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-11T04:19:29Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sdxl-lora-master-0
    namespace: diffusion
    uid: 7491e784-a16f-46bf-8268-a63d5c33addd
  kind: Event
  lastTimestamp: '2026-10-11T04:19:29Z'
  message: Successfully assigned diffusion/sdxl-lora-master-0 to gpu-node-09
  metadata:
    creationTimestamp: '2026-10-11T04:19:29Z'
    name: sdxl-lora-master-0.18dd5eb7a047f2fc
    namespace: diffusion
    resourceVersion: '57798797'
    uid: e5dbed4e-c52a-4ed5-a3e5-db29c82490ef
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-11T04:19:29Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sdxl-lora-worker-0
    namespace: diffusion
    uid: e85978e3-72f3-4509-9b01-95b95aaab145
  kind: Event
  lastTimestamp: '2026-10-11T04:19:29Z'
  message: Successfully assigned diffusion/sdxl-lora-worker-0 to gpu-node-11
  metadata:
    creationTimestamp: '2026-10-11T04:19:29Z'
    name: sdxl-lora-worker-0.18dd5eb79fdb820a
    namespace: diffusion
    resourceVersion: '57799274'
    uid: 5af72d44-3ab5-45c8-88ee-05cb6c151e63
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-11T04:19:29Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sdxl-lora-worker-1
    namespace: diffusion
    uid: 7afcf390-7882-4580-af3b-af221cddedc1
  kind: Event
  lastTimestamp: '2026-10-11T04:19:29Z'
  message: Successfully assigned diffusion/sdxl-lora-worker-1 to gpu-node-14
  metadata:
    creationTimestamp: '2026-10-11T04:19:29Z'
    name: sdxl-lora-worker-1.18dd5eb78f6da315
    namespace: diffusion
    resourceVersion: '57800504'
    uid: fb8437f3-4da7-4af0-9745-85614be515c7
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-11T04:19:29Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sdxl-lora-worker-2
    namespace: diffusion
    uid: 49b3c90d-9f39-4215-9353-fd60b74f1edd
  kind: Event
  lastTimestamp: '2026-10-11T04:19:29Z'
  message: Successfully assigned diffusion/sdxl-lora-worker-2 to gpu-node-16
  metadata:
    creationTimestamp: '2026-10-11T04:19:29Z'
    name: sdxl-lora-worker-2.18dd5eb7890fa218
    namespace: diffusion
    resourceVersion: '57801508'
    uid: aea3daa9-4023-44f0-9582-1eec72f250a7
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-11T04:19:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sdxl-lora-master-0
    namespace: diffusion
    uid: 7491e784-a16f-46bf-8268-a63d5c33addd
  kind: Event
  lastTimestamp: '2026-10-11T04:19:36Z'
  message: Container image "registry.example.com/gen/sdxl:torch2.3-cu121" already present on machine
  metadata:
    creationTimestamp: '2026-10-11T04:19:36Z'
    name: sdxl-lora-master-0.18dd5eb93c14a01c
    namespace: diffusion
    resourceVersion: '57798927'
    uid: 47be239e-1da1-4d18-90f4-848f4b4ce838
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-11T04:19:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sdxl-lora-master-0
    namespace: diffusion
    uid: 7491e784-a16f-46bf-8268-a63d5c33addd
  kind: Event
  lastTimestamp: '2026-10-11T04:19:36Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-10-11T04:19:36Z'
    name: sdxl-lora-master-0.18dd5eb9420ec8e0
    namespace: diffusion
    resourceVersion: '57798986'
    uid: 4824320f-dbf3-4859-a78d-c653c538381e
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-11T04:19:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sdxl-lora-master-0
    namespace: diffusion
    uid: 7491e784-a16f-46bf-8268-a63d5c33addd
  kind: Event
  lastTimestamp: '2026-10-11T04:19:36Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-10-11T04:19:36Z'
    name: sdxl-lora-master-0.18dd5eb93dd4c875
    namespace: diffusion
    resourceVersion: '57799039'
    uid: eedd944b-53b4-4807-86b6-871bbd8d7061
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-11T04:19:37Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sdxl-lora-worker-0
    namespace: diffusion
    uid: e85978e3-72f3-4509-9b01-95b95aaab145
  kind: Event
  lastTimestamp: '2026-10-11T04:19:37Z'
  message: Container image "registry.example.com/gen/sdxl:torch2.3-cu121" already present on machine
  metadata:
    creationTimestamp: '2026-10-11T04:19:37Z'
    name: sdxl-lora-worker-0.18dd5eb96a1102f0
    namespace: diffusion
    resourceVersion: '57799592'
    uid: 774443fd-207f-42ee-af1f-95f9367bcecb
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-11T04:19:37Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sdxl-lora-worker-0
    namespace: diffusion
    uid: e85978e3-72f3-4509-9b01-95b95aaab145
  kind: Event
  lastTimestamp: '2026-10-11T04:19:37Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-10-11T04:19:37Z'
    name: sdxl-lora-worker-0.18dd5eb96ed9c800
    namespace: diffusion
    resourceVersion: '57799942'
    uid: 622e533b-c965-4dd5-9a16-3908f6ee0627
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-11T04:19:37Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sdxl-lora-worker-0
    namespace: diffusion
    uid: e85978e3-72f3-4509-9b01-95b95aaab145
  kind: Event
  lastTimestamp: '2026-10-11T04:19:37Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-10-11T04:19:37Z'
    name: sdxl-lora-worker-0.18dd5eb978e0ab9e
    namespace: diffusion
    resourceVersion: '57800013'
    uid: eae95bcc-9c2b-44c7-9dc7-615b52e4c3bd
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-11T04:19:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sdxl-lora-worker-2
    namespace: diffusion
    uid: 49b3c90d-9f39-4215-9353-fd60b74f1edd
  kind: Event
  lastTimestamp: '2026-10-11T04:19:39Z'
  message: Container image "registry.example.com/gen/sdxl:torch2.3-cu121" already present on machine
  metadata:
    creationTimestamp: '2026-10-11T04:19:39Z'
    name: sdxl-lora-worker-2.18dd5eb9d6cd595b
    namespace: diffusion
    resourceVersion: '57801902'
    uid: 9d988e1c-577f-4070-bf02-536ebf18d31b
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-11T04:19:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sdxl-lora-worker-2
    namespace: diffusion
    uid: 49b3c90d-9f39-4215-9353-fd60b74f1edd
  kind: Event
  lastTimestamp: '2026-10-11T04:19:39Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-10-11T04:19:39Z'
    name: sdxl-lora-worker-2.18dd5eb9e5c30a32
    namespace: diffusion
    resourceVersion: '57802235'
    uid: 49be7674-e20d-48ce-aabe-70a95f494d36
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-11T04:19:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sdxl-lora-worker-2
    namespace: diffusion
    uid: 49b3c90d-9f39-4215-9353-fd60b74f1edd
  kind: Event
  lastTimestamp: '2026-10-11T04:19:39Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-10-11T04:19:39Z'
    name: sdxl-lora-worker-2.18dd5eb9d63e87ca
    namespace: diffusion
    resourceVersion: '57802610'
    uid: 59cf6283-369a-4313-913b-39384874b0b0
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-16
  type: Normal
- apiVersion: v1
  count: 7
  firstTimestamp: '2026-10-11T04:19:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sdxl-lora-worker-1
    namespace: diffusion
    uid: 7afcf390-7882-4580-af3b-af221cddedc1
  kind: Event
  lastTimestamp: '2026-10-11T04:26:00Z'
  message: Container image "registry.example.com/gen/sdxl:torch2.3-cu121" already present on machine
  metadata:
    creationTimestamp: '2026-10-11T04:19:38Z'
    name: sdxl-lora-worker-1.18dd5eb9b65b31e2
    namespace: diffusion
    resourceVersion: '57800661'
    uid: a866edb2-edd2-42f4-9dc8-bd0179195b04
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 7
  firstTimestamp: '2026-10-11T04:19:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sdxl-lora-worker-1
    namespace: diffusion
    uid: 7afcf390-7882-4580-af3b-af221cddedc1
  kind: Event
  lastTimestamp: '2026-10-11T04:26:00Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-10-11T04:19:38Z'
    name: sdxl-lora-worker-1.18dd5eb9b4a2e3d1
    namespace: diffusion
    resourceVersion: '57800946'
    uid: b07fec8c-3016-49dc-ae72-4128a8397e65
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 7
  firstTimestamp: '2026-10-11T04:19:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sdxl-lora-worker-1
    namespace: diffusion
    uid: 7afcf390-7882-4580-af3b-af221cddedc1
  kind: Event
  lastTimestamp: '2026-10-11T04:26:00Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-10-11T04:19:38Z'
    name: sdxl-lora-worker-1.18dd5eb9b7e25c07
    namespace: diffusion
    resourceVersion: '57801113'
    uid: 016ad0a2-5bca-4f3e-be27-07f95cb96fe0
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 24
  firstTimestamp: '2026-10-11T04:20:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sdxl-lora-worker-1
    namespace: diffusion
    uid: 7afcf390-7882-4580-af3b-af221cddedc1
  kind: Event
  lastTimestamp: '2026-10-11T04:28:39Z'
  message: Back-off restarting failed container trainer in pod sdxl-lora-worker-1_diffusion(7afcf390-7882-4580-af3b-af221cddedc1)
  metadata:
    creationTimestamp: '2026-10-11T04:20:03Z'
    name: sdxl-lora-worker-1.18dd5ebf802d012b
    namespace: diffusion
    resourceVersion: '57798312'
    uid: 4197a690-0b8c-4641-b29d-109d96e50dfa
  reason: BackOff
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Warning
kind: List
metadata:
  resourceVersion: ''
