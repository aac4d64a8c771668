apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-10-13T11:41:41Z'
    generation: 1
    name: intent-clf
    namespace: nlp
    resourceVersion: '27563346'
    uid: c69f63ae-1331-4504-90ac-980bc4c7c9a0
  spec:
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - train.py
              - --epochs
              - '15'
              image: registry.example.com/nlp/simpletransformers:0.48
              name: pytorch
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
      Worker:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - train.py
              - --epochs
              - '15'
              image: registry.example.com/nlp/simpletransformers:0.48
              name: pytorch
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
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
    - lastTransitionTime: '2026-10-13T11:41:41Z'
      lastUpdateTime: '2026-10-13T11:41:41Z'
      message: PyTorchJob intent-clf is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-10-13T11:41:51Z'
      lastUpdateTime: '2026-10-13T11:41:51Z'
      message: PyTorchJob intent-clf is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 1
    startTime: '2026-10-13T11:41:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-13T11:41:42Z'
    labels:
      training.kubeflow.org/job-name: intent-clf
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: intent-clf-master-0
    namespace: nlp
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: intent-clf
      uid: c69f63ae-1331-4504-90ac-980bc4c7c9a0
    resourceVersion: '27563413'
    uid: 855548ff-7ea6-493b-b23e-af43b3b8fc45
  spec:
    containers:
    - command:
      - python
      - train.py
      - --epochs
      - '15'
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: intent-clf-master-0
      - name: PET_MASTER_ADDR
        value: intent-clf-master-0
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/nlp/simpletransformers:0.48
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-03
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
      lastTransitionTime: '2026-10-13T11:41:45Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:41:43Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:41:50Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:41:50Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:41:43Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://8f069c36876684ddde2f9dfa85291232b4446fcc7f17ba986bc36ba1142fdce0
      image: registry.example.com/nlp/simpletransformers:0.48
      imageID: registry.example.com/nlp/simpletransformers@sha256:e40fabfadd61523290e3b2fab83d649a57610994dcdebbcfb824fb505875aca5
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-13T11:41:50Z'
    hostIP: 10.20.0.13
    phase: Running
    podIP: 10.42.3.204
    qosClass: Guaranteed
    startTime: '2026-10-13T11:41:43Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-13T11:41:42Z'
    labels:
      training.kubeflow.org/job-name: intent-clf
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: intent-clf-worker-0
    namespace: nlp
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: intent-clf
      uid: c69f63ae-1331-4504-90ac-980bc4c7c9a0
    resourceVersion: '27563673'
    uid: ae85b9ab-bc56-4561-b0c9-734df185d1cd
  spec:
    containers:
    - command:
      - python
      - train.py
      - --epochs
      - '15'
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: intent-clf-master-0
      - name: PET_MASTER_ADDR
        value: intent-clf-master-0
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/nlp/simpletransformers:0.48
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 32Gi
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
      - err=1;for i in $(seq 100); do if nslookup intent-clf-master-0; then err=0 && break; fi;echo waiting for master; sleep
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
    nodeName: gpu-node-04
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
      lastTransitionTime: '2026-10-13T11:41:45Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:41:54Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:41:55Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:41:55Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:41:43Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://fe8698d8ff13e79558844e66ace85acd5e255f6ec9ca1d04cd786c52a181f175
      image: registry.example.com/nlp/simpletransformers:0.48
      imageID: registry.example.com/nlp/simpletransformers@sha256:e40fabfadd61523290e3b2fab83d649a57610994dcdebbcfb824fb505875aca5
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-13T11:41:55Z'
    hostIP: 10.20.0.14
    initContainerStatuses:
    - containerID: containerd://dcc6aa3eff6594a974aa51b0b6af15111f5f099fa160ed4a0f1a6124b92ae75f
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://dcc6aa3eff6594a974aa51b0b6af15111f5f099fa160ed4a0f1a6124b92ae75f
          exitCode: 0
          finishedAt: '2026-10-13T11:41:54Z'
          reason: Completed
          startedAt: '2026-10-13T11:41:52Z'
    phase: Running
    podIP: 10.42.4.174
    qosClass: Burstable
    startTime: '2026-10-13T11:41:43Z'
kind: List
metadata:
  resourceVersion: ''
