apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: JAXJob
  metadata:
    creationTimestamp: '2026-08-13T06:36:39Z'
    generation: 1
    name: pmap-vit
    namespace: research
    resourceVersion: '78241684'
    uid: 187b4e3a-6f22-4ea5-a95b-72dfe71b5acb
  spec:
    jaxReplicaSpecs:
      Worker:
        replicas: 2
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - train.py
              image: registry.example.com/ml/jax-vit:0.2.13
              name: jax
              resources:
                limits:
                  cpu: '32'
                  memory: 128Gi
                  nvidia.com/gpu: '4'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
  status:
    conditions:
    - lastTransitionTime: '2026-08-13T06:36:39Z'
      lastUpdateTime: '2026-08-13T06:36:39Z'
      message: JAXJob pmap-vit is created.
      reason: JAXJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-13T06:36:49Z'
      lastUpdateTime: '2026-08-13T06:36:49Z'
      message: JAXJob pmap-vit is running.
      reason: JAXJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Worker:
        active: 2
    startTime: '2026-08-13T06:36:39Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-13T06:36:40Z'
    labels:
      training.kubeflow.org/job-name: pmap-vit
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: jaxjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: pmap-vit-worker-0
    namespace: research
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: JAXJob
      name: pmap-vit
      uid: 187b4e3a-6f22-4ea5-a95b-72dfe71b5acb
    resourceVersion: '78242389'
    uid: 8b2ffe90-c692-4c2d-a803-bb768ecd5f72
  spec:
    containers:
    - command:
      - python
      - train.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: COORDINATOR_PORT
        value: '6666'
      - name: COORDINATOR_ADDRESS
        value: pmap-vit-worker-0
      - name: NUM_PROCESSES
        value: '2'
      - name: PROCESS_ID
        value: '0'
      image: registry.example.com/ml/jax-vit:0.2.13
      imagePullPolicy: IfNotPresent
      name: jax
      ports:
      - containerPort: 6666
        name: jaxjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '32'
          memory: 128Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 128Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-10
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
      lastTransitionTime: '2026-08-13T06:36:43Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-13T06:36:41Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-13T06:36:48Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-13T06:36:48Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-13T06:36:41Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://50be5e2af2be6ac53fafb47031410c394fd6a3c4228d9e617e6fb5a5ad1d2029
      image: registry.example.com/ml/jax-vit:0.2.13
      imageID: registry.example.com/ml/jax-vit@sha256:d217c563eabfb9362ad1cd2b4905a0fbb5aba49cf75778c0f4f12a3d720c1032
      lastState: {}
      name: jax
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-13T06:36:48Z'
    hostIP: 10.20.0.20
    phase: Running
    podIP: 10.42.10.206
    qosClass: Guaranteed
    startTime: '2026-08-13T06:36:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-13T06:36:40Z'
    labels:
      training.kubeflow.org/job-name: pmap-vit
      training.kubeflow.org/operator-name: jaxjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: pmap-vit-worker-1
    namespace: research
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: JAXJob
      name: pmap-vit
      uid: 187b4e3a-6f22-4ea5-a95b-72dfe71b5acb
    resourceVersion: '78243553'
    uid: 677eca1e-f20c-487c-9f40-a0971cb3f608
  spec:
    containers:
    - command:
      - python
      - train.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: COORDINATOR_PORT
        value: '6666'
      - name: COORDINATOR_ADDRESS
        value: pmap-vit-worker-0
      - name: NUM_PROCESSES
        value: '2'
      - name: PROCESS_ID
        value: '1'
      image: registry.example.com/ml/jax-vit:0.2.13
      imagePullPolicy: IfNotPresent
      name: jax
      ports:
      - containerPort: 6666
        name: jaxjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '32'
          memory: 128Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 128Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-12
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
      lastTransitionTime: '2026-08-13T06:36:43Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-13T06:36:41Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-13T06:36:49Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-13T06:36:49Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-13T06:36:41Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://6ec02c6d3c63fab1246a4542fae972858e2e356ad37701cdcdec0993365302ca
      image: registry.example.com/ml/jax-vit:0.2.13
      imageID: registry.example.com/ml/jax-vit@sha256:d217c563eabfb9362ad1cd2b4905a0fbb5aba49cf75778c0f4f12a3d720c1032
      lastState: {}
      name: jax
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-13T06:36:49Z'
    hostIP: 10.20.0.22
    phase: Running
    podIP: 10.42.12.166
    qosClass: Guaranteed
    startTime: '2026-08-13T06:36:41Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-13T06:36:40Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: JAXJob
    name: pmap-vit
    namespace: research
    uid: 187b4e3a-6f22-4ea5-a95b-72dfe71b5acb
  kind: Event
  lastTimestamp: '2026-08-13T06:36:40Z'
  message: 'Created pod: pmap-vit-worker-0'
  metadata:
    creationTimestamp: '2026-08-13T06:36:40Z'
    name: pmap-vit.18cb49f6864b86ef
    namespace: research
    resourceVersion: '78241694'
    uid: 2de64432-ad3e-4c89-8d0e-97b6d6e211ec
  reason: SuccessfulCreatePod
  reportingComponent: jaxjob-controller
  source:
    component: jaxjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-13T06:36:40Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: JAXJob
    name: pmap-vit
    namespace: research
    uid: 187b4e3a-6f22-4ea5-a95b-72dfe71b5acb
  kind: Event
  lastTimestamp: '2026-08-13T06:36:40Z'
  message: 'Created pod: pmap-vit-worker-1'
  metadata:
    creationTimestamp: '2026-08-13T06:36:40Z'
    name: pmap-vit.18cb49f672e10fac
    namespace: research
    resourceVersion: '78241723'
    uid: b1ec9f44-add5-4883-aaf0-b019ffb03190
  reason: SuccessfulCreatePod
  reportingComponent: jaxjob-controller
  source:
    component: jaxjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-13T06:36:41Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pmap-vit-worker-0
    namespace: research
    uid: 8b2ffe90-c692-4c2d-a803-bb768ecd5f72
  kind: Event
  lastTimestamp: '2026-08-13T06:36:41Z'
  message: Successfully assigned research/pmap-vit-worker-0 to gpu-node-10
  metadata:
    creationTimestamp: '2026-08-13T06:36:41Z'
    name: pmap-vit-worker-0.18cb49f6b5ac1217
    namespace: research
    resourceVersion: '78242058'
    uid: af360ce0-2ff5-4b76-a92f-a685796a2e19
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-13T06:36:41Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pmap-vit-worker-1
    namespace: research
    uid: 677eca1e-f20c-487c-9f40-a0971cb3f608
  kind: Event
  lastTimestamp: '2026-08-13T06:36:41Z'
  message: Successfully assigned research/pmap-vit-worker-1 to gpu-node-12
  metadata:
    creationTimestamp: '2026-08-13T06:36:41Z'
    name: pmap-vit-worker-1.18cb49f6bf73ac3a
    namespace: research
    resourceVersion: '78242703'
    uid: b1f819a6-1e65-4444-9193-53a846b2a4a8
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-13T06:36:48Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pmap-vit-worker-0
    namespace: research
    uid: 8b2ffe90-c692-4c2d-a803-bb768ecd5f72
  kind: Event
  lastTimestamp: '2026-08-13T06:36:48Z'
  message: Container image "registry.example.com/ml/jax-vit:0.2.13" already present on machine
  metadata:
    creationTimestamp: '2026-08-13T06:36:48Z'
    name: pmap-vit-worker-0.18cb49f855ba2da3
    namespace: research
    resourceVersion: '78242078'
    uid: 5a161c30-6fd9-4ea4-9896-dadbf874694f
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-13T06:36:48Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pmap-vit-worker-0
    namespace: research
    uid: 8b2ffe90-c692-4c2d-a803-bb768ecd5f72
  kind: Event
  lastTimestamp: '2026-08-13T06:36:48Z'
  message: 'Created container: jax'
  metadata:
    creationTimestamp: '2026-08-13T06:36:48Z'
    name: pmap-vit-worker-0.18cb49f854fe6eae
    namespace: research
    resourceVersion: '78242098'
    uid: 90cf1f29-c477-4172-9a6b-8597a6810235
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-13T06:36:48Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pmap-vit-worker-0
    namespace: research
    uid: 8b2ffe90-c692-4c2d-a803-bb768ecd5f72
  kind: Event
  lastTimestamp: '2026-08-13T06:36:48Z'
  message: Started container jax
  metadata:
    creationTimestamp: '2026-08-13T06:36:48Z'
    name: pmap-vit-worker-0.18cb49f851f34f1f
    namespace: research
    resourceVersion: '78242106'
    uid: 9a35c35a-a478-405d-b8b0-be91dba7728b
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-13T06:36:49Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pmap-vit-worker-1
    namespace: research
    uid: 677eca1e-f20c-487c-9f40-a0971cb3f608
  kind: Event
  lastTimestamp: '2026-08-13T06:36:49Z'
  message: Container image "registry.example.com/ml/jax-vit:0.2.13" already present on machine
  metadata:
    creationTimestamp: '2026-08-13T06:36:49Z'
    name: pmap-vit-worker-1.18cb49f88c60e64f
    namespace: research
    resourceVersion: '78242833'
    uid: 5f34d19e-8f12-429f-ab22-f530d9061111
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-13T06:36:49Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pmap-vit-worker-1
    namespace: research
    uid: 677eca1e-f20c-487c-9f40-a0971cb3f608
  kind: Event
  lastTimestamp: '2026-08-13T06:36:49Z'
  message: 'Created container: jax'
  metadata:
    creationTimestamp: '2026-08-13T06:36:49Z'
    name: pmap-vit-worker-1.18cb49f8a1ba8e4d
    namespace: research
    resourceVersion: '78243109'
    uid: b40dd30a-9e57-47b8-bcf4-b6fb1c5ec8c3
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-13T06:36:49Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pmap-vit-worker-1
    namespace: research
    uid: 677eca1e-f20c-487c-9f40-a0971cb3f608
  kind: Event
  lastTimestamp: '2026-08-13T06:36:49Z'
  message: Started container jax
  metadata:
    creationTimestamp: '2026-08-13T06:36:49Z'
    name: pmap-vit-worker-1.18cb49f8a16b236e
    namespace: research
    resourceVersion: '78243192'
    uid: 008477e6-6cf5-43ec-8894-034b1e7c1309
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
kind: List
metadata:
  resourceVersion: ''
