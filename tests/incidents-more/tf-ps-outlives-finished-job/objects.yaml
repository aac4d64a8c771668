apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata:
    creationTimestamp: '2026-10-26T06:24:44Z'
    generation: 1
    name: wide-deep
    namespace: ads
    resourceVersion: '62917808'
    uid: 8a2ca39c-c0a6-4a01-8ae4-1a3df3082af0
  spec:
    runPolicy:
      cleanPodPolicy: None
    tfReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - python
              - task.py
              image: registry.example.com/ads/estimator:1.15
              name: tensorflow
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
      PS:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - python
              - task.py
              image: registry.example.com/ads/estimator:1.15
              name: tensorflow
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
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
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - python
              - task.py
              image: registry.example.com/ads/estimator:1.15
              name: tensorflow
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
  status:
    completionTime: '2026-10-26T06:45:38Z'
    conditions:
    - lastTransitionTime: '2026-10-26T06:24:44Z'
      lastUpdateTime: '2026-10-26T06:24:44Z'
      message: TFJob ads/wide-deep is created.
      reason: TFJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-10-26T06:45:38Z'
      lastUpdateTime: '2026-10-26T06:45:38Z'
      message: TFJob ads/wide-deep is running.
      reason: TFJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-10-26T06:45:38Z'
      lastUpdateTime: '2026-10-26T06:45:38Z'
      message: TFJob ads/wide-deep is successfully completed.
      reason: TFJobSucceeded
      status: 'True'
      type: Succeeded
    replicaStatuses:
      Master:
        succeeded: 1
      PS:
        active: 1
      Worker:
        succeeded: 1
    startTime: '2026-10-26T06:24:44Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-26T06:24:45Z'
    labels:
      training.kubeflow.org/job-name: wide-deep
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: wide-deep-master-0
    namespace: ads
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: wide-deep
      uid: 8a2ca39c-c0a6-4a01-8ae4-1a3df3082af0
    resourceVersion: '62917831'
    uid: 6e08d24c-7cbc-4bd6-b1ae-4c7df6c0339f
  spec:
    containers:
    - command:
      - python
      - task.py
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"master":["wide-deep-master-0.ads.svc:2222"],"ps":["wide-deep-ps-0.ads.svc:2222"],"worker":["wide-deep-worker-0.ads.svc:2222"]},"task":{"type":"master","index":0},"environment":"cloud"}'
      image: registry.example.com/ads/estimator:1.15
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '4'
          memory: 16Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '4'
          memory: 16Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T06:45:37Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T06:24:46Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T06:45:36Z'
      reason: PodCompleted
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T06:45:36Z'
      reason: PodCompleted
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T06:24:46Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://07062b4b74e39e067e16575f8ea8108e98ad5c931b98acc7089db007c614d236
      image: registry.example.com/ads/estimator:1.15
      imageID: registry.example.com/ads/estimator@sha256:48166bf9b810cf6e06ad52f1bd3b152b3a3d894e664ab9a859efa06870509f61
      lastState: {}
      name: tensorflow
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://07062b4b74e39e067e16575f8ea8108e98ad5c931b98acc7089db007c614d236
          exitCode: 0
          finishedAt: '2026-10-26T06:45:36Z'
          reason: Completed
          startedAt: '2026-10-26T06:24:53Z'
    hostIP: 10.20.0.18
    phase: Succeeded
    podIP: 10.42.8.222
    qosClass: Guaranteed
    startTime: '2026-10-26T06:24:46Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-26T06:24:45Z'
    labels:
      training.kubeflow.org/job-name: wide-deep
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: ps
    name: wide-deep-ps-0
    namespace: ads
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: wide-deep
      uid: 8a2ca39c-c0a6-4a01-8ae4-1a3df3082af0
    resourceVersion: '62917960'
    uid: 47f93760-c6de-49a9-8b53-b40168b0799b
  spec:
    containers:
    - command:
      - python
      - task.py
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"master":["wide-deep-master-0.ads.svc:2222"],"ps":["wide-deep-ps-0.ads.svc:2222"],"worker":["wide-deep-worker-0.ads.svc:2222"]},"task":{"type":"ps","index":0},"environment":"cloud"}'
      image: registry.example.com/ads/estimator:1.15
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '4'
          memory: 16Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '4'
          memory: 16Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T06:24:48Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T06:24:46Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T06:24:54Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T06:24:54Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T06:24:46Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://c5351b42bfb19af0bfb81f2881d2e772b9a46e86bc6ace1f4350d32da9095043
      image: registry.example.com/ads/estimator:1.15
      imageID: registry.example.com/ads/estimator@sha256:48166bf9b810cf6e06ad52f1bd3b152b3a3d894e664ab9a859efa06870509f61
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-26T06:24:54Z'
    hostIP: 10.20.0.22
    phase: Running
    podIP: 10.42.12.239
    qosClass: Guaranteed
    startTime: '2026-10-26T06:24:46Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-26T06:24:45Z'
    labels:
      training.kubeflow.org/job-name: wide-deep
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: wide-deep-worker-0
    namespace: ads
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: wide-deep
      uid: 8a2ca39c-c0a6-4a01-8ae4-1a3df3082af0
    resourceVersion: '62918353'
    uid: 4cb1926c-7e39-4d57-a01f-69b192cf44de
  spec:
    containers:
    - command:
      - python
      - task.py
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"master":["wide-deep-master-0.ads.svc:2222"],"ps":["wide-deep-ps-0.ads.svc:2222"],"worker":["wide-deep-worker-0.ads.svc:2222"]},"task":{"type":"worker","index":0},"environment":"cloud"}'
      image: registry.example.com/ads/estimator:1.15
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '4'
          memory: 16Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '4'
          memory: 16Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T06:45:35Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T06:24:46Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T06:45:34Z'
      reason: PodCompleted
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T06:45:34Z'
      reason: PodCompleted
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T06:24:46Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://f478411e84ef6d2bf414d0d40d9ecab200c3049080add43eeefbdd20f9f721bb
      image: registry.example.com/ads/estimator:1.15
      imageID: registry.example.com/ads/estimator@sha256:48166bf9b810cf6e06ad52f1bd3b152b3a3d894e664ab9a859efa06870509f61
      lastState: {}
      name: tensorflow
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://f478411e84ef6d2bf414d0d40d9ecab200c3049080add43eeefbdd20f9f721bb
          exitCode: 0
          finishedAt: '2026-10-26T06:45:34Z'
          reason: Completed
          startedAt: '2026-10-26T06:24:55Z'
    hostIP: 10.20.0.24
    phase: Succeeded
    podIP: 10.42.14.229
    qosClass: Guaranteed
    startTime: '2026-10-26T06:24:46Z'
kind: List
metadata:
  resourceVersion: ''
