apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata:
    creationTimestamp: '2026-11-14T16:01:10Z'
    generation: 1
    name: ctr-deepfm
    namespace: ads
    resourceVersion: '11474018'
    uid: 94fb6635-d159-402b-a12b-4027fd8f79ea
  spec:
    runPolicy:
      cleanPodPolicy: None
    tfReplicaSpecs:
      Chief:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - python
              - train_ps.py
              image: registry.example.com/ads/deepfm:tf2.8
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 16Gi
              volumeMounts:
              - mountPath: /mnt/data
                name: data
            volumes:
            - name: data
              persistentVolumeClaim:
                claimName: clicks
      PS:
        replicas: 2
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - python
              - train_ps.py
              image: registry.example.com/ads/deepfm:tf2.8
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 12Gi
              volumeMounts:
              - mountPath: /mnt/data
                name: data
            volumes:
            - name: data
              persistentVolumeClaim:
                claimName: clicks
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - python
              - train_ps.py
              image: registry.example.com/ads/deepfm:tf2.8
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 16Gi
              volumeMounts:
              - mountPath: /mnt/data
                name: data
            volumes:
            - name: data
              persistentVolumeClaim:
                claimName: clicks
  status:
    completionTime: '2026-11-14T16:31:40Z'
    conditions:
    - lastTransitionTime: '2026-11-14T16:01:10Z'
      lastUpdateTime: '2026-11-14T16:01:10Z'
      message: TFJob ads/ctr-deepfm is created.
      reason: TFJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-14T16:31:40Z'
      lastUpdateTime: '2026-11-14T16:31:40Z'
      message: TFJob ads/ctr-deepfm is running.
      reason: TFJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-11-14T16:31:40Z'
      lastUpdateTime: '2026-11-14T16:31:40Z'
      message: TFJob ads/ctr-deepfm is failed because 1 PS replica(s) failed.
      reason: TFJobFailed
      status: 'True'
      type: Failed
    replicaStatuses:
      Chief:
        failed: 1
      PS:
        active: 1
        failed: 1
      Worker:
        active: 2
    startTime: '2026-11-14T16:01:10Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-14T16:01:11Z'
    labels:
      training.kubeflow.org/job-name: ctr-deepfm
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: chief
    name: ctr-deepfm-chief-0
    namespace: ads
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: ctr-deepfm
      uid: 94fb6635-d159-402b-a12b-4027fd8f79ea
    resourceVersion: '11476339'
    uid: 41b646fd-5600-4f6c-891f-5bd13168b853
  spec:
    containers:
    - command:
      - python
      - train_ps.py
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["ctr-deepfm-chief-0.ads.svc:2222"],"ps":["ctr-deepfm-ps-0.ads.svc:2222","ctr-deepfm-ps-1.ads.svc:2222"],"worker":["ctr-deepfm-worker-0.ads.svc:2222","ctr-deepfm-worker-1.ads.svc:2222"]},"task":{"type":"chief","index":0},"environment":"cloud"}'
      image: registry.example.com/ads/deepfm:tf2.8
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 16Gi
        requests:
          cpu: '8'
          memory: 16Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-21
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
    - name: data
      persistentVolumeClaim:
        claimName: clicks
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T16:31:44Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T16:01:12Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T16:31:43Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T16:31:43Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T16:01:12Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://efe6720d15fc21bab0df44e28811ed92a5f694442a461431fa218e4ed0b95d6f
      image: registry.example.com/ads/deepfm:tf2.8
      imageID: registry.example.com/ads/deepfm@sha256:2963a279289a19393ef4e5c1dfa5638a7b70be4ddd65ded31fd53e9797001b9f
      lastState: {}
      name: tensorflow
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://efe6720d15fc21bab0df44e28811ed92a5f694442a461431fa218e4ed0b95d6f
          exitCode: 1
          finishedAt: '2026-11-14T16:31:43Z'
          reason: Error
          startedAt: '2026-11-14T16:01:19Z'
    hostIP: 10.20.0.31
    phase: Failed
    podIP: 10.42.21.194
    qosClass: Guaranteed
    startTime: '2026-11-14T16:01:12Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-14T16:01:11Z'
    labels:
      training.kubeflow.org/job-name: ctr-deepfm
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: ps
    name: ctr-deepfm-ps-0
    namespace: ads
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: ctr-deepfm
      uid: 94fb6635-d159-402b-a12b-4027fd8f79ea
    resourceVersion: '11477153'
    uid: c83b6f7f-1dad-4791-9e72-24ce6e0eba9a
  spec:
    containers:
    - command:
      - python
      - train_ps.py
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["ctr-deepfm-chief-0.ads.svc:2222"],"ps":["ctr-deepfm-ps-0.ads.svc:2222","ctr-deepfm-ps-1.ads.svc:2222"],"worker":["ctr-deepfm-worker-0.ads.svc:2222","ctr-deepfm-worker-1.ads.svc:2222"]},"task":{"type":"ps","index":0},"environment":"cloud"}'
      image: registry.example.com/ads/deepfm:tf2.8
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 12Gi
        requests:
          cpu: '8'
          memory: 12Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-24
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
    - name: data
      persistentVolumeClaim:
        claimName: clicks
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T16:31:39Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T16:01:12Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T16:31:38Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T16:31:38Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T16:01:12Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://b620d9c5824f4dd08f3600db47efde1a8c393d826a577b972149f55a01936464
      image: registry.example.com/ads/deepfm:tf2.8
      imageID: registry.example.com/ads/deepfm@sha256:2963a279289a19393ef4e5c1dfa5638a7b70be4ddd65ded31fd53e9797001b9f
      lastState: {}
      name: tensorflow
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://b620d9c5824f4dd08f3600db47efde1a8c393d826a577b972149f55a01936464
          exitCode: 137
          finishedAt: '2026-11-14T16:31:38Z'
          reason: OOMKilled
          startedAt: '2026-11-14T16:01:20Z'
    hostIP: 10.20.0.34
    phase: Failed
    podIP: 10.42.24.147
    qosClass: Guaranteed
    startTime: '2026-11-14T16:01:12Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-14T16:01:11Z'
    labels:
      training.kubeflow.org/job-name: ctr-deepfm
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: ps
    name: ctr-deepfm-ps-1
    namespace: ads
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: ctr-deepfm
      uid: 94fb6635-d159-402b-a12b-4027fd8f79ea
    resourceVersion: '11478721'
    uid: 7d9979da-a881-4a14-998d-ce597b04383a
  spec:
    containers:
    - command:
      - python
      - train_ps.py
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["ctr-deepfm-chief-0.ads.svc:2222"],"ps":["ctr-deepfm-ps-0.ads.svc:2222","ctr-deepfm-ps-1.ads.svc:2222"],"worker":["ctr-deepfm-worker-0.ads.svc:2222","ctr-deepfm-worker-1.ads.svc:2222"]},"task":{"type":"ps","index":1},"environment":"cloud"}'
      image: registry.example.com/ads/deepfm:tf2.8
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 12Gi
        requests:
          cpu: '8'
          memory: 12Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-26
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
    - name: data
      persistentVolumeClaim:
        claimName: clicks
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T16:01:14Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T16:01:12Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T16:01:21Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T16:01:21Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T16:01:12Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://b016bcf889b094748b7176235fbee4b2079c7c236d9066990402f3d4a8a2c67c
      image: registry.example.com/ads/deepfm:tf2.8
      imageID: registry.example.com/ads/deepfm@sha256:2963a279289a19393ef4e5c1dfa5638a7b70be4ddd65ded31fd53e9797001b9f
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-14T16:01:21Z'
    hostIP: 10.20.0.36
    phase: Running
    podIP: 10.42.26.122
    qosClass: Guaranteed
    startTime: '2026-11-14T16:01:12Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-14T16:01:11Z'
    labels:
      training.kubeflow.org/job-name: ctr-deepfm
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: ctr-deepfm-worker-0
    namespace: ads
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: ctr-deepfm
      uid: 94fb6635-d159-402b-a12b-4027fd8f79ea
    resourceVersion: '11479144'
    uid: a8caa021-eb5d-4651-ac55-213cd77c163e
  spec:
    containers:
    - command:
      - python
      - train_ps.py
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["ctr-deepfm-chief-0.ads.svc:2222"],"ps":["ctr-deepfm-ps-0.ads.svc:2222","ctr-deepfm-ps-1.ads.svc:2222"],"worker":["ctr-deepfm-worker-0.ads.svc:2222","ctr-deepfm-worker-1.ads.svc:2222"]},"task":{"type":"worker","index":0},"environment":"cloud"}'
      image: registry.example.com/ads/deepfm:tf2.8
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 16Gi
        requests:
          cpu: '8'
          memory: 16Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-29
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
    - name: data
      persistentVolumeClaim:
        claimName: clicks
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T16:01:14Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T16:01:12Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T16:01:22Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T16:01:22Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T16:01:12Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://850543d32fd2b9efda6c8009d8d51ff28c866c39c6b843b83a781e828c228158
      image: registry.example.com/ads/deepfm:tf2.8
      imageID: registry.example.com/ads/deepfm@sha256:2963a279289a19393ef4e5c1dfa5638a7b70be4ddd65ded31fd53e9797001b9f
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-14T16:01:22Z'
    hostIP: 10.20.0.39
    phase: Running
    podIP: 10.42.29.97
    qosClass: Guaranteed
    startTime: '2026-11-14T16:01:12Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-14T16:01:11Z'
    labels:
      training.kubeflow.org/job-name: ctr-deepfm
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: ctr-deepfm-worker-1
    namespace: ads
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: ctr-deepfm
      uid: 94fb6635-d159-402b-a12b-4027fd8f79ea
    resourceVersion: '11479746'
    uid: 1a58a9f5-cbb4-49f2-b650-3d2aa9660c0e
  spec:
    containers:
    - command:
      - python
      - train_ps.py
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["ctr-deepfm-chief-0.ads.svc:2222"],"ps":["ctr-deepfm-ps-0.ads.svc:2222","ctr-deepfm-ps-1.ads.svc:2222"],"worker":["ctr-deepfm-worker-0.ads.svc:2222","ctr-deepfm-worker-1.ads.svc:2222"]},"task":{"type":"worker","index":1},"environment":"cloud"}'
      image: registry.example.com/ads/deepfm:tf2.8
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 16Gi
        requests:
          cpu: '8'
          memory: 16Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-33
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
    - name: data
      persistentVolumeClaim:
        claimName: clicks
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T16:01:14Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T16:01:12Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T16:01:23Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T16:01:23Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T16:01:12Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://c341a266cf34253b331cd11ca887e05c907a923e3e42a5ae3207adc3bd24a4eb
      image: registry.example.com/ads/deepfm:tf2.8
      imageID: registry.example.com/ads/deepfm@sha256:2963a279289a19393ef4e5c1dfa5638a7b70be4ddd65ded31fd53e9797001b9f
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-14T16:01:23Z'
    hostIP: 10.20.0.43
    phase: Running
    podIP: 10.42.33.54
    qosClass: Guaranteed
    startTime: '2026-11-14T16:01:12Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:01:11Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: ctr-deepfm
    namespace: ads
    uid: 94fb6635-d159-402b-a12b-4027fd8f79ea
  kind: Event
  lastTimestamp: '2026-11-14T16:01:11Z'
  message: 'Created pod: ctr-deepfm-chief-0'
  metadata:
    creationTimestamp: '2026-11-14T16:01:11Z'
    name: ctr-deepfm.18e7f4bd73209dca
    namespace: ads
    resourceVersion: '11474108'
    uid: 0005affd-eb13-48d7-9b9b-454369635456
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:01:11Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: ctr-deepfm
    namespace: ads
    uid: 94fb6635-d159-402b-a12b-4027fd8f79ea
  kind: Event
  lastTimestamp: '2026-11-14T16:01:11Z'
  message: 'Created pod: ctr-deepfm-ps-0'
  metadata:
    creationTimestamp: '2026-11-14T16:01:11Z'
    name: ctr-deepfm.18e7f4bd832d30a3
    namespace: ads
    resourceVersion: '11474157'
    uid: 9640f7ce-09be-4a68-a612-0b634d3a0a0e
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:01:11Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: ctr-deepfm
    namespace: ads
    uid: 94fb6635-d159-402b-a12b-4027fd8f79ea
  kind: Event
  lastTimestamp: '2026-11-14T16:01:11Z'
  message: 'Created pod: ctr-deepfm-ps-1'
  metadata:
    creationTimestamp: '2026-11-14T16:01:11Z'
    name: ctr-deepfm.18e7f4bd811316bd
    namespace: ads
    resourceVersion: '11474294'
    uid: 6a4fdfb8-b777-4c55-90bc-0ffd16399e12
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:01:11Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: ctr-deepfm
    namespace: ads
    uid: 94fb6635-d159-402b-a12b-4027fd8f79ea
  kind: Event
  lastTimestamp: '2026-11-14T16:01:11Z'
  message: 'Created pod: ctr-deepfm-worker-0'
  metadata:
    creationTimestamp: '2026-11-14T16:01:11Z'
    name: ctr-deepfm.18e7f4bd7a287085
    namespace: ads
    resourceVersion: '11474687'
    uid: debe80f1-97a6-4b01-ad42-98cd0be4be1b
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:01:11Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: ctr-deepfm
    namespace: ads
    uid: 94fb6635-d159-402b-a12b-4027fd8f79ea
  kind: Event
  lastTimestamp: '2026-11-14T16:01:11Z'
  message: 'Created pod: ctr-deepfm-worker-1'
  metadata:
    creationTimestamp: '2026-11-14T16:01:11Z'
    name: ctr-deepfm.18e7f4bd7d9ac7ce
    namespace: ads
    resourceVersion: '11474939'
    uid: 6c3f731c-7257-4d52-908c-0a23e6c36822
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:01:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ctr-deepfm-chief-0
    namespace: ads
    uid: 41b646fd-5600-4f6c-891f-5bd13168b853
  kind: Event
  lastTimestamp: '2026-11-14T16:01:12Z'
  message: Successfully assigned ads/ctr-deepfm-chief-0 to cpu-node-21
  metadata:
    creationTimestamp: '2026-11-14T16:01:12Z'
    name: ctr-deepfm-chief-0.18e7f4bdb75ab750
    namespace: ads
    resourceVersion: '11475325'
    uid: 9164e862-7a24-4210-b2bf-182c34a854c9
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:01:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ctr-deepfm-ps-0
    namespace: ads
    uid: c83b6f7f-1dad-4791-9e72-24ce6e0eba9a
  kind: Event
  lastTimestamp: '2026-11-14T16:01:12Z'
  message: Successfully assigned ads/ctr-deepfm-ps-0 to cpu-node-24
  metadata:
    creationTimestamp: '2026-11-14T16:01:12Z'
    name: ctr-deepfm-ps-0.18e7f4bdb81b17b8
    namespace: ads
    resourceVersion: '11476414'
    uid: 596152d4-e2aa-4651-aea5-1962672fd507
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:01:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ctr-deepfm-ps-1
    namespace: ads
    uid: 7d9979da-a881-4a14-998d-ce597b04383a
  kind: Event
  lastTimestamp: '2026-11-14T16:01:12Z'
  message: Successfully assigned ads/ctr-deepfm-ps-1 to cpu-node-26
  metadata:
    creationTimestamp: '2026-11-14T16:01:12Z'
    name: ctr-deepfm-ps-1.18e7f4bdb9d1a1ff
    namespace: ads
    resourceVersion: '11477423'
    uid: 30b6e3f9-3d01-4bee-a054-36491702bf8a
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:01:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ctr-deepfm-worker-0
    namespace: ads
    uid: a8caa021-eb5d-4651-ac55-213cd77c163e
  kind: Event
  lastTimestamp: '2026-11-14T16:01:12Z'
  message: Successfully assigned ads/ctr-deepfm-worker-0 to cpu-node-29
  metadata:
    creationTimestamp: '2026-11-14T16:01:12Z'
    name: ctr-deepfm-worker-0.18e7f4bdb42b6de3
    namespace: ads
    resourceVersion: '11478805'
    uid: 4ecb1fcd-5600-46f6-aacb-8694ddbc7146
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:01:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ctr-deepfm-worker-1
    namespace: ads
    uid: 1a58a9f5-cbb4-49f2-b650-3d2aa9660c0e
  kind: Event
  lastTimestamp: '2026-11-14T16:01:12Z'
  message: Successfully assigned ads/ctr-deepfm-worker-1 to cpu-node-33
  metadata:
    creationTimestamp: '2026-11-14T16:01:12Z'
    name: ctr-deepfm-worker-1.18e7f4bdb6c61792
    namespace: ads
    resourceVersion: '11479271'
    uid: c9507eee-bad6-43bb-b9c6-92ddd82e6027
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:01:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ctr-deepfm-chief-0
    namespace: ads
    uid: 41b646fd-5600-4f6c-891f-5bd13168b853
  kind: Event
  lastTimestamp: '2026-11-14T16:01:19Z'
  message: Container image "registry.example.com/ads/deepfm:tf2.8" already present on machine
  metadata:
    creationTimestamp: '2026-11-14T16:01:19Z'
    name: ctr-deepfm-chief-0.18e7f4bf5eb343ad
    namespace: ads
    resourceVersion: '11475612'
    uid: 1340a265-b5c5-486b-a3c4-273c19415ac3
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:01:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ctr-deepfm-chief-0
    namespace: ads
    uid: 41b646fd-5600-4f6c-891f-5bd13168b853
  kind: Event
  lastTimestamp: '2026-11-14T16:01:19Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-11-14T16:01:19Z'
    name: ctr-deepfm-chief-0.18e7f4bf5913c2a5
    namespace: ads
    resourceVersion: '11475854'
    uid: accabb76-6d3e-42f8-9eb6-30efb2d3312a
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:01:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ctr-deepfm-chief-0
    namespace: ads
    uid: 41b646fd-5600-4f6c-891f-5bd13168b853
  kind: Event
  lastTimestamp: '2026-11-14T16:01:19Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-11-14T16:01:19Z'
    name: ctr-deepfm-chief-0.18e7f4bf6196f640
    namespace: ads
    resourceVersion: '11476053'
    uid: 25de159b-16de-40d5-b69f-82d36276a6ec
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:01:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ctr-deepfm-ps-0
    namespace: ads
    uid: c83b6f7f-1dad-4791-9e72-24ce6e0eba9a
  kind: Event
  lastTimestamp: '2026-11-14T16:01:20Z'
  message: Container image "registry.example.com/ads/deepfm:tf2.8" already present on machine
  metadata:
    creationTimestamp: '2026-11-14T16:01:20Z'
    name: ctr-deepfm-ps-0.18e7f4bf8e3f6759
    namespace: ads
    resourceVersion: '11476763'
    uid: 09e56665-cc6a-4cc9-86a5-88de9272c1c8
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:01:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ctr-deepfm-ps-0
    namespace: ads
    uid: c83b6f7f-1dad-4791-9e72-24ce6e0eba9a
  kind: Event
  lastTimestamp: '2026-11-14T16:01:20Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-11-14T16:01:20Z'
    name: ctr-deepfm-ps-0.18e7f4bfa5ca4cdd
    namespace: ads
    resourceVersion: '11476799'
    uid: a16e8864-923e-47dc-8e8d-985a1d5d91e1
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:01:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ctr-deepfm-ps-0
    namespace: ads
    uid: c83b6f7f-1dad-4791-9e72-24ce6e0eba9a
  kind: Event
  lastTimestamp: '2026-11-14T16:01:20Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-11-14T16:01:20Z'
    name: ctr-deepfm-ps-0.18e7f4bf9ad2d011
    namespace: ads
    resourceVersion: '11477083'
    uid: 49172e43-53e0-43ec-be38-cc542aadbca9
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:01:21Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ctr-deepfm-ps-1
    namespace: ads
    uid: 7d9979da-a881-4a14-998d-ce597b04383a
  kind: Event
  lastTimestamp: '2026-11-14T16:01:21Z'
  message: Container image "registry.example.com/ads/deepfm:tf2.8" already present on machine
  metadata:
    creationTimestamp: '2026-11-14T16:01:21Z'
    name: ctr-deepfm-ps-1.18e7f4bfd013f17a
    namespace: ads
    resourceVersion: '11477748'
    uid: 06d131ea-50d0-49bf-9742-6f8390e4b942
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-26
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:01:21Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ctr-deepfm-ps-1
    namespace: ads
    uid: 7d9979da-a881-4a14-998d-ce597b04383a
  kind: Event
  lastTimestamp: '2026-11-14T16:01:21Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-11-14T16:01:21Z'
    name: ctr-deepfm-ps-1.18e7f4bfe164a80c
    namespace: ads
    resourceVersion: '11478045'
    uid: a787ecbf-7576-4f7b-8b78-7676eb08fb52
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-26
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:01:21Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ctr-deepfm-ps-1
    namespace: ads
    uid: 7d9979da-a881-4a14-998d-ce597b04383a
  kind: Event
  lastTimestamp: '2026-11-14T16:01:21Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-11-14T16:01:21Z'
    name: ctr-deepfm-ps-1.18e7f4bfde6518ea
    namespace: ads
    resourceVersion: '11478414'
    uid: b3aff2c0-f42a-43b1-876f-ea9f80439192
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-26
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:01:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ctr-deepfm-worker-0
    namespace: ads
    uid: a8caa021-eb5d-4651-ac55-213cd77c163e
  kind: Event
  lastTimestamp: '2026-11-14T16:01:22Z'
  message: Container image "registry.example.com/ads/deepfm:tf2.8" already present on machine
  metadata:
    creationTimestamp: '2026-11-14T16:01:22Z'
    name: ctr-deepfm-worker-0.18e7f4c0006c03f8
    namespace: ads
    resourceVersion: '11478906'
    uid: ca049c54-7b33-4921-828e-7af92fba0c56
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-29
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:01:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ctr-deepfm-worker-0
    namespace: ads
    uid: a8caa021-eb5d-4651-ac55-213cd77c163e
  kind: Event
  lastTimestamp: '2026-11-14T16:01:22Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-11-14T16:01:22Z'
    name: ctr-deepfm-worker-0.18e7f4c0012455d2
    namespace: ads
    resourceVersion: '11478993'
    uid: 64e9d37b-56eb-4944-9a9d-035cc5e6dc68
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-29
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:01:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ctr-deepfm-worker-0
    namespace: ads
    uid: a8caa021-eb5d-4651-ac55-213cd77c163e
  kind: Event
  lastTimestamp: '2026-11-14T16:01:22Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-11-14T16:01:22Z'
    name: ctr-deepfm-worker-0.18e7f4c000214a00
    namespace: ads
    resourceVersion: '11479131'
    uid: 701d32ab-4021-4ae5-b0a5-a21e5f28c66a
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-29
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:01:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ctr-deepfm-worker-1
    namespace: ads
    uid: 1a58a9f5-cbb4-49f2-b650-3d2aa9660c0e
  kind: Event
  lastTimestamp: '2026-11-14T16:01:23Z'
  message: Container image "registry.example.com/ads/deepfm:tf2.8" already present on machine
  metadata:
    creationTimestamp: '2026-11-14T16:01:23Z'
    name: ctr-deepfm-worker-1.18e7f4c048e43dba
    namespace: ads
    resourceVersion: '11479353'
    uid: 262162d3-e0c2-43bd-b80d-b178501edeb8
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-33
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:01:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ctr-deepfm-worker-1
    namespace: ads
    uid: 1a58a9f5-cbb4-49f2-b650-3d2aa9660c0e
  kind: Event
  lastTimestamp: '2026-11-14T16:01:23Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-11-14T16:01:23Z'
    name: ctr-deepfm-worker-1.18e7f4c04d5655d5
    namespace: ads
    resourceVersion: '11479405'
    uid: 19929d7e-0748-480b-b91a-00a772871cfd
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-33
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:01:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ctr-deepfm-worker-1
    namespace: ads
    uid: 1a58a9f5-cbb4-49f2-b650-3d2aa9660c0e
  kind: Event
  lastTimestamp: '2026-11-14T16:01:23Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-11-14T16:01:23Z'
    name: ctr-deepfm-worker-1.18e7f4c0446a57ab
    namespace: ads
    resourceVersion: '11479475'
    uid: fa86f053-fd6a-4cc2-a5cd-132fed0274e1
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-33
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T16:31:40Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: ctr-deepfm
    namespace: ads
    uid: 94fb6635-d159-402b-a12b-4027fd8f79ea
  kind: Event
  lastTimestamp: '2026-11-14T16:31:40Z'
  message: TFJob ads/ctr-deepfm is failed because 1 PS replica(s) failed.
  metadata:
    creationTimestamp: '2026-11-14T16:31:40Z'
    name: ctr-deepfm.18e7f66776f777a9
    namespace: ads
    resourceVersion: '11474952'
    uid: e4505547-6a99-42b5-a859-988395a90ea1
  reason: TFJobFailed
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''
