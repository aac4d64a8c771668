apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata:
    creationTimestamp: '2026-11-26T07:54:17Z'
    generation: 1
    name: wide-deep
    namespace: ads
    resourceVersion: '38222651'
    uid: edfdf357-35f7-4e49-91a0-79fdfe533240
  spec:
    tfReplicaSpecs:
      Chief:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - wide_deep.py
              - --task_type=train
              image: registry.example.com/ads/ctr:tf1.6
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
                claimName: ctr
      Evaluator:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - wide_deep.py
              - --task_type=train
              image: registry.example.com/ads/ctr:tf1.6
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
                claimName: ctr
      PS:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - wide_deep.py
              - --task_type=train
              image: registry.example.com/ads/ctr:tf1.6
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
                claimName: ctr
  status:
    conditions:
    - lastTransitionTime: '2026-11-26T07:54:17Z'
      lastUpdateTime: '2026-11-26T07:54:17Z'
      message: TFJob ads/wide-deep is created.
      reason: TFJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-26T07:54:27Z'
      lastUpdateTime: '2026-11-26T07:54:27Z'
      message: TFJob ads/wide-deep is running.
      reason: TFJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Chief:
        active: 1
      Evaluator:
        active: 1
      PS:
        active: 1
    startTime: '2026-11-26T07:54:17Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-26T07:54:18Z'
    labels:
      training.kubeflow.org/job-name: wide-deep
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: chief
    name: wide-deep-chief-0
    namespace: ads
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: wide-deep
      uid: edfdf357-35f7-4e49-91a0-79fdfe533240
    resourceVersion: '38223870'
    uid: fd1c9c26-e187-4f70-a8e9-5e4ba1ec8d56
  spec:
    containers:
    - command:
      - python
      - wide_deep.py
      - --task_type=train
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["wide-deep-chief-0.ads.svc:2222"],"ps":["wide-deep-ps-0.ads.svc:2222"],"evaluator":["wide-deep-evaluator-0.ads.svc:2222"]},"task":{"type":"chief","index":0},"environment":"cloud"}'
      image: registry.example.com/ads/ctr:tf1.6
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
    nodeName: cpu-node-03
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
    - name: data
      persistentVolumeClaim:
        claimName: ctr
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T07:54:21Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T07:54:19Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T07:54:26Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T07:54:26Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T07:54:19Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://c4e6ab3eb14a545aa93fbc4b587ed7fab47735a1f81d13f60829b96908c3448c
      image: registry.example.com/ads/ctr:tf1.6
      imageID: registry.example.com/ads/ctr@sha256:451914e88a38aeadea8fbda1f84dec9d1fd43628d6b565ae1c50e489364b653d
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-26T07:54:26Z'
    hostIP: 10.20.0.13
    phase: Running
    podIP: 10.42.3.177
    qosClass: Guaranteed
    startTime: '2026-11-26T07:54:19Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-26T07:54:18Z'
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
      uid: edfdf357-35f7-4e49-91a0-79fdfe533240
    resourceVersion: '38224800'
    uid: 2447864a-f45c-4190-a7d3-c9f412c923b3
  spec:
    containers:
    - command:
      - python
      - wide_deep.py
      - --task_type=train
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["wide-deep-chief-0.ads.svc:2222"],"ps":["wide-deep-ps-0.ads.svc:2222"],"evaluator":["wide-deep-evaluator-0.ads.svc:2222"]},"task":{"type":"ps","index":0},"environment":"cloud"}'
      image: registry.example.com/ads/ctr:tf1.6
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
    nodeName: cpu-node-05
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
    - name: data
      persistentVolumeClaim:
        claimName: ctr
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T07:54:21Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T07:54:19Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T07:54:27Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T07:54:27Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T07:54:19Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://5edaf40c14a96e79cfe0bdc3bc9242191fcb0995ce7e51e72173bce03221bde5
      image: registry.example.com/ads/ctr:tf1.6
      imageID: registry.example.com/ads/ctr@sha256:451914e88a38aeadea8fbda1f84dec9d1fd43628d6b565ae1c50e489364b653d
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-26T07:54:27Z'
    hostIP: 10.20.0.15
    phase: Running
    podIP: 10.42.5.233
    qosClass: Guaranteed
    startTime: '2026-11-26T07:54:19Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-26T07:54:18Z'
    labels:
      training.kubeflow.org/job-name: wide-deep
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: evaluator
    name: wide-deep-evaluator-0
    namespace: ads
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: wide-deep
      uid: edfdf357-35f7-4e49-91a0-79fdfe533240
    resourceVersion: '38225716'
    uid: b84c9beb-c9e1-461d-bcea-c9efedae9d30
  spec:
    containers:
    - command:
      - python
      - wide_deep.py
      - --task_type=train
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["wide-deep-chief-0.ads.svc:2222"],"ps":["wide-deep-ps-0.ads.svc:2222"],"evaluator":["wide-deep-evaluator-0.ads.svc:2222"]},"task":{"type":"evaluator","index":0},"environment":"cloud"}'
      image: registry.example.com/ads/ctr:tf1.6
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
    nodeName: cpu-node-08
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
    - name: data
      persistentVolumeClaim:
        claimName: ctr
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T07:54:21Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T07:54:19Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T07:54:28Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T07:54:28Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T07:54:19Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://56dd636ba36b2887186267a5b56f7d16a23ec97144a5bcee1c93b1c04058e5df
      image: registry.example.com/ads/ctr:tf1.6
      imageID: registry.example.com/ads/ctr@sha256:451914e88a38aeadea8fbda1f84dec9d1fd43628d6b565ae1c50e489364b653d
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-26T07:54:28Z'
    hostIP: 10.20.0.18
    phase: Running
    podIP: 10.42.8.58
    qosClass: Guaranteed
    startTime: '2026-11-26T07:54:19Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T07:54:18Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: wide-deep
    namespace: ads
    uid: edfdf357-35f7-4e49-91a0-79fdfe533240
  kind: Event
  lastTimestamp: '2026-11-26T07:54:18Z'
  message: 'Created pod: wide-deep-chief-0'
  metadata:
    creationTimestamp: '2026-11-26T07:54:18Z'
    name: wide-deep.18eb89229b30dcba
    namespace: ads
    resourceVersion: '38222817'
    uid: 6b19ea30-19f2-40d8-a6ea-5b7f78f5261b
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T07:54:18Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: wide-deep
    namespace: ads
    uid: edfdf357-35f7-4e49-91a0-79fdfe533240
  kind: Event
  lastTimestamp: '2026-11-26T07:54:18Z'
  message: 'Created pod: wide-deep-ps-0'
  metadata:
    creationTimestamp: '2026-11-26T07:54:18Z'
    name: wide-deep.18eb8922a10ada7d
    namespace: ads
    resourceVersion: '38222953'
    uid: 76513a4e-3e25-457b-adeb-e1469bfbc7a0
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T07:54:18Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: wide-deep
    namespace: ads
    uid: edfdf357-35f7-4e49-91a0-79fdfe533240
  kind: Event
  lastTimestamp: '2026-11-26T07:54:18Z'
  message: 'Created pod: wide-deep-evaluator-0'
  metadata:
    creationTimestamp: '2026-11-26T07:54:18Z'
    name: wide-deep.18eb8922a8ea68aa
    namespace: ads
    resourceVersion: '38223070'
    uid: 3187acb4-a273-4041-adff-046d27245400
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T07:54:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wide-deep-chief-0
    namespace: ads
    uid: fd1c9c26-e187-4f70-a8e9-5e4ba1ec8d56
  kind: Event
  lastTimestamp: '2026-11-26T07:54:19Z'
  message: Successfully assigned ads/wide-deep-chief-0 to cpu-node-03
  metadata:
    creationTimestamp: '2026-11-26T07:54:19Z'
    name: wide-deep-chief-0.18eb8922da14f47a
    namespace: ads
    resourceVersion: '38223288'
    uid: 4bbd77c3-ce57-4cc4-9d09-c69ba224f3ac
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T07:54:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wide-deep-ps-0
    namespace: ads
    uid: 2447864a-f45c-4190-a7d3-c9f412c923b3
  kind: Event
  lastTimestamp: '2026-11-26T07:54:19Z'
  message: Successfully assigned ads/wide-deep-ps-0 to cpu-node-05
  metadata:
    creationTimestamp: '2026-11-26T07:54:19Z'
    name: wide-deep-ps-0.18eb8922eb5cba4b
    namespace: ads
    resourceVersion: '38224075'
    uid: de6f3f45-6211-4434-acc9-c40b05e4c79d
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T07:54:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wide-deep-evaluator-0
    namespace: ads
    uid: b84c9beb-c9e1-461d-bcea-c9efedae9d30
  kind: Event
  lastTimestamp: '2026-11-26T07:54:19Z'
  message: Successfully assigned ads/wide-deep-evaluator-0 to cpu-node-08
  metadata:
    creationTimestamp: '2026-11-26T07:54:19Z'
    name: wide-deep-evaluator-0.18eb8922e4391654
    namespace: ads
    resourceVersion: '38224914'
    uid: 65ec666a-3ed2-4a06-924d-50a87373e803
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T07:54:26Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wide-deep-chief-0
    namespace: ads
    uid: fd1c9c26-e187-4f70-a8e9-5e4ba1ec8d56
  kind: Event
  lastTimestamp: '2026-11-26T07:54:26Z'
  message: Container image "registry.example.com/ads/ctr:tf1.6" already present on machine
  metadata:
    creationTimestamp: '2026-11-26T07:54:26Z'
    name: wide-deep-chief-0.18eb89248c3f8541
    namespace: ads
    resourceVersion: '38223303'
    uid: d2135755-ef25-4f44-b678-8bf3d3e9a03f
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-03
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T07:54:26Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wide-deep-chief-0
    namespace: ads
    uid: fd1c9c26-e187-4f70-a8e9-5e4ba1ec8d56
  kind: Event
  lastTimestamp: '2026-11-26T07:54:26Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-11-26T07:54:26Z'
    name: wide-deep-chief-0.18eb89247ae006c1
    namespace: ads
    resourceVersion: '38223375'
    uid: af5a4623-151b-4073-b34f-b66395c4f1a0
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-03
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T07:54:26Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wide-deep-chief-0
    namespace: ads
    uid: fd1c9c26-e187-4f70-a8e9-5e4ba1ec8d56
  kind: Event
  lastTimestamp: '2026-11-26T07:54:26Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-11-26T07:54:26Z'
    name: wide-deep-chief-0.18eb892487150d26
    namespace: ads
    resourceVersion: '38223495'
    uid: 980c36fe-b2ce-4c7b-84fa-37729f7a45fe
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-03
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T07:54:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wide-deep-ps-0
    namespace: ads
    uid: 2447864a-f45c-4190-a7d3-c9f412c923b3
  kind: Event
  lastTimestamp: '2026-11-26T07:54:27Z'
  message: Container image "registry.example.com/ads/ctr:tf1.6" already present on machine
  metadata:
    creationTimestamp: '2026-11-26T07:54:27Z'
    name: wide-deep-ps-0.18eb8924c385e697
    namespace: ads
    resourceVersion: '38224199'
    uid: dfa3379c-3b3a-4d29-82e6-cdfc25e5f731
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T07:54:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wide-deep-ps-0
    namespace: ads
    uid: 2447864a-f45c-4190-a7d3-c9f412c923b3
  kind: Event
  lastTimestamp: '2026-11-26T07:54:27Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-11-26T07:54:27Z'
    name: wide-deep-ps-0.18eb8924b53ce397
    namespace: ads
    resourceVersion: '38224547'
    uid: 6e27bfbd-bb9d-4c60-ad00-c7935a781b24
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T07:54:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wide-deep-ps-0
    namespace: ads
    uid: 2447864a-f45c-4190-a7d3-c9f412c923b3
  kind: Event
  lastTimestamp: '2026-11-26T07:54:27Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-11-26T07:54:27Z'
    name: wide-deep-ps-0.18eb8924c44085be
    namespace: ads
    resourceVersion: '38224652'
    uid: 96d2b815-958b-424b-913e-ba95253533a4
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T07:54:28Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wide-deep-evaluator-0
    namespace: ads
    uid: b84c9beb-c9e1-461d-bcea-c9efedae9d30
  kind: Event
  lastTimestamp: '2026-11-26T07:54:28Z'
  message: Container image "registry.example.com/ads/ctr:tf1.6" already present on machine
  metadata:
    creationTimestamp: '2026-11-26T07:54:28Z'
    name: wide-deep-evaluator-0.18eb8924f012f246
    namespace: ads
    resourceVersion: '38224997'
    uid: e96dc0fb-0093-452d-9d99-c90f6fd163dd
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T07:54:28Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wide-deep-evaluator-0
    namespace: ads
    uid: b84c9beb-c9e1-461d-bcea-c9efedae9d30
  kind: Event
  lastTimestamp: '2026-11-26T07:54:28Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-11-26T07:54:28Z'
    name: wide-deep-evaluator-0.18eb8924ebf4c8f9
    namespace: ads
    resourceVersion: '38225105'
    uid: efd23ad5-0136-44e1-92a9-8bdb2aa355e8
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T07:54:28Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wide-deep-evaluator-0
    namespace: ads
    uid: b84c9beb-c9e1-461d-bcea-c9efedae9d30
  kind: Event
  lastTimestamp: '2026-11-26T07:54:28Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-11-26T07:54:28Z'
    name: wide-deep-evaluator-0.18eb8924e7aefac9
    namespace: ads
    resourceVersion: '38225406'
    uid: 23ba14ae-a516-4889-8eb6-508340a891b6
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-08
  type: Normal
kind: List
metadata:
  resourceVersion: ''
