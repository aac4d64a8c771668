apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata:
    creationTimestamp: '2026-09-25T09:46:26Z'
    generation: 1
    name: rank-dnn
    namespace: search
    resourceVersion: '2513826'
    uid: d69484ae-5d8d-40d0-b86d-f1aed240ff86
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
              - -m
              - ranker.train
              image: registry.example.com/search/ranker:tf1.15-gpu
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 16Gi
      Evaluator:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - -m
              - ranker.train
              image: registry.example.com/search/ranker:tf1.15-gpu
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 16Gi
      PS:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - -m
              - ranker.train
              image: registry.example.com/search/ranker:tf1.15-gpu
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 16Gi
      Worker:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - -m
              - ranker.train
              image: registry.example.com/search/ranker:tf1.15-gpu
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 16Gi
  status:
    conditions:
    - lastTransitionTime: '2026-09-25T09:46:26Z'
      lastUpdateTime: '2026-09-25T09:46:26Z'
      message: TFJob search/rank-dnn is created.
      reason: TFJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-09-25T09:46:36Z'
      lastUpdateTime: '2026-09-25T09:46:36Z'
      message: TFJob search/rank-dnn is running.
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
      Worker:
        active: 1
    startTime: '2026-09-25T09:46:26Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-25T09:46:27Z'
    labels:
      training.kubeflow.org/job-name: rank-dnn
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: chief
    name: rank-dnn-chief-0
    namespace: search
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: rank-dnn
      uid: d69484ae-5d8d-40d0-b86d-f1aed240ff86
    resourceVersion: '2515558'
    uid: 2b29c745-6f18-41f5-9aba-d40eda6d388e
  spec:
    containers:
    - command:
      - python
      - -m
      - ranker.train
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["rank-dnn-chief-0.search.svc:2222"],"ps":["rank-dnn-ps-0.search.svc:2222"],"worker":["rank-dnn-worker-0.search.svc:2222"],"evaluator":["rank-dnn-evaluator-0.search.svc:2222"]},"task":{"type":"chief","index":0},"environment":"cloud"}'
      image: registry.example.com/search/ranker:tf1.15-gpu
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
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-07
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T09:46:30Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T09:46:28Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T09:46:35Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T09:46:35Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T09:46:28Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://dd4824b7fc50e0b7a0280aab9f9faa8de8a0804ce8a3c8d1d420273779b1899e
      image: registry.example.com/search/ranker:tf1.15-gpu
      imageID: registry.example.com/search/ranker@sha256:ebcc84f911445eb4fefb5f93d88f89620374676f414cebcd6ff00767768309c4
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-25T09:46:35Z'
    hostIP: 10.20.0.17
    phase: Running
    podIP: 10.42.7.210
    qosClass: Guaranteed
    startTime: '2026-09-25T09:46:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-25T09:46:27Z'
    labels:
      training.kubeflow.org/job-name: rank-dnn
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: ps
    name: rank-dnn-ps-0
    namespace: search
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: rank-dnn
      uid: d69484ae-5d8d-40d0-b86d-f1aed240ff86
    resourceVersion: '2516120'
    uid: 5ca1f1de-cd98-4326-b0c7-22070b94cd1f
  spec:
    containers:
    - command:
      - python
      - -m
      - ranker.train
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["rank-dnn-chief-0.search.svc:2222"],"ps":["rank-dnn-ps-0.search.svc:2222"],"worker":["rank-dnn-worker-0.search.svc:2222"],"evaluator":["rank-dnn-evaluator-0.search.svc:2222"]},"task":{"type":"ps","index":0},"environment":"cloud"}'
      image: registry.example.com/search/ranker:tf1.15-gpu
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
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-10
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T09:46:30Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T09:46:28Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T09:46:36Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T09:46:36Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T09:46:28Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://fe5547ca5dcd2e2edff969f53db6bb91e48928dde3b2d142de426786d3e69fe4
      image: registry.example.com/search/ranker:tf1.15-gpu
      imageID: registry.example.com/search/ranker@sha256:ebcc84f911445eb4fefb5f93d88f89620374676f414cebcd6ff00767768309c4
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-25T09:46:36Z'
    hostIP: 10.20.0.20
    phase: Running
    podIP: 10.42.10.6
    qosClass: Guaranteed
    startTime: '2026-09-25T09:46:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-25T09:46:27Z'
    labels:
      training.kubeflow.org/job-name: rank-dnn
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: rank-dnn-worker-0
    namespace: search
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: rank-dnn
      uid: d69484ae-5d8d-40d0-b86d-f1aed240ff86
    resourceVersion: '2517259'
    uid: ddb3e404-53a0-4a51-b701-fa091a3026b0
  spec:
    containers:
    - command:
      - python
      - -m
      - ranker.train
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["rank-dnn-chief-0.search.svc:2222"],"ps":["rank-dnn-ps-0.search.svc:2222"],"worker":["rank-dnn-worker-0.search.svc:2222"],"evaluator":["rank-dnn-evaluator-0.search.svc:2222"]},"task":{"type":"worker","index":0},"environment":"cloud"}'
      image: registry.example.com/search/ranker:tf1.15-gpu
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
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-12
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T09:46:30Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T09:46:28Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T09:46:37Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T09:46:37Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T09:46:28Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://d0523cbaba3ed3afcdc89143403f5acfffa6ebbedf1a1b3c7948e0db569650b4
      image: registry.example.com/search/ranker:tf1.15-gpu
      imageID: registry.example.com/search/ranker@sha256:ebcc84f911445eb4fefb5f93d88f89620374676f414cebcd6ff00767768309c4
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-25T09:46:37Z'
    hostIP: 10.20.0.22
    phase: Running
    podIP: 10.42.12.192
    qosClass: Guaranteed
    startTime: '2026-09-25T09:46:28Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-25T09:46:27Z'
    labels:
      training.kubeflow.org/job-name: rank-dnn
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: evaluator
    name: rank-dnn-evaluator-0
    namespace: search
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: rank-dnn
      uid: d69484ae-5d8d-40d0-b86d-f1aed240ff86
    resourceVersion: '2518202'
    uid: 5fd17a46-d73a-489c-83cb-bef8e24e3161
  spec:
    containers:
    - command:
      - python
      - -m
      - ranker.train
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["rank-dnn-chief-0.search.svc:2222"],"ps":["rank-dnn-ps-0.search.svc:2222"],"worker":["rank-dnn-worker-0.search.svc:2222"],"evaluator":["rank-dnn-evaluator-0.search.svc:2222"]},"task":{"type":"evaluator","index":0},"environment":"cloud"}'
      image: registry.example.com/search/ranker:tf1.15-gpu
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
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-16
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T09:46:30Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T09:46:28Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T09:46:38Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T09:46:38Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T09:46:28Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://505b29b540f296c5817c349ee5c8578b05e517ac51ff669e32a56989a1b8a8f2
      image: registry.example.com/search/ranker:tf1.15-gpu
      imageID: registry.example.com/search/ranker@sha256:ebcc84f911445eb4fefb5f93d88f89620374676f414cebcd6ff00767768309c4
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-25T09:46:38Z'
    hostIP: 10.20.0.26
    phase: Running
    podIP: 10.42.16.176
    qosClass: Guaranteed
    startTime: '2026-09-25T09:46:28Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T09:46:27Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: rank-dnn
    namespace: search
    uid: d69484ae-5d8d-40d0-b86d-f1aed240ff86
  kind: Event
  lastTimestamp: '2026-09-25T09:46:27Z'
  message: 'Created pod: rank-dnn-chief-0'
  metadata:
    creationTimestamp: '2026-09-25T09:46:27Z'
    name: rank-dnn.18d8874622920c0e
    namespace: search
    resourceVersion: '2514170'
    uid: a79a847b-cbd2-47f5-988a-f33a2e2f47ee
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T09:46:27Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: rank-dnn
    namespace: search
    uid: d69484ae-5d8d-40d0-b86d-f1aed240ff86
  kind: Event
  lastTimestamp: '2026-09-25T09:46:27Z'
  message: 'Created pod: rank-dnn-ps-0'
  metadata:
    creationTimestamp: '2026-09-25T09:46:27Z'
    name: rank-dnn.18d88746201bb0e6
    namespace: search
    resourceVersion: '2514512'
    uid: 9603f776-02bb-42e3-8566-9d3a7b10b885
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T09:46:27Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: rank-dnn
    namespace: search
    uid: d69484ae-5d8d-40d0-b86d-f1aed240ff86
  kind: Event
  lastTimestamp: '2026-09-25T09:46:27Z'
  message: 'Created pod: rank-dnn-worker-0'
  metadata:
    creationTimestamp: '2026-09-25T09:46:27Z'
    name: rank-dnn.18d887462ab66709
    namespace: search
    resourceVersion: '2514904'
    uid: c30fe433-4cb7-4ea4-a373-ec304502b318
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T09:46:27Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: rank-dnn
    namespace: search
    uid: d69484ae-5d8d-40d0-b86d-f1aed240ff86
  kind: Event
  lastTimestamp: '2026-09-25T09:46:27Z'
  message: 'Created pod: rank-dnn-evaluator-0'
  metadata:
    creationTimestamp: '2026-09-25T09:46:27Z'
    name: rank-dnn.18d8874622ed803e
    namespace: search
    resourceVersion: '2515116'
    uid: a27855fc-76c2-48df-82b4-26a35a0938c6
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T09:46:28Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rank-dnn-chief-0
    namespace: search
    uid: 2b29c745-6f18-41f5-9aba-d40eda6d388e
  kind: Event
  lastTimestamp: '2026-09-25T09:46:28Z'
  message: Successfully assigned search/rank-dnn-chief-0 to cpu-node-07
  metadata:
    creationTimestamp: '2026-09-25T09:46:28Z'
    name: rank-dnn-chief-0.18d88746580c79da
    namespace: search
    resourceVersion: '2515231'
    uid: 102ebdee-6677-4604-8e3a-caf8cd283eb2
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T09:46:28Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rank-dnn-ps-0
    namespace: search
    uid: 5ca1f1de-cd98-4326-b0c7-22070b94cd1f
  kind: Event
  lastTimestamp: '2026-09-25T09:46:28Z'
  message: Successfully assigned search/rank-dnn-ps-0 to cpu-node-10
  metadata:
    creationTimestamp: '2026-09-25T09:46:28Z'
    name: rank-dnn-ps-0.18d8874669be9040
    namespace: search
    resourceVersion: '2515646'
    uid: 4064fb48-2cf6-4434-a302-9b928b17af7b
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T09:46:28Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rank-dnn-worker-0
    namespace: search
    uid: ddb3e404-53a0-4a51-b701-fa091a3026b0
  kind: Event
  lastTimestamp: '2026-09-25T09:46:28Z'
  message: Successfully assigned search/rank-dnn-worker-0 to cpu-node-12
  metadata:
    creationTimestamp: '2026-09-25T09:46:28Z'
    name: rank-dnn-worker-0.18d8874654ea630f
    namespace: search
    resourceVersion: '2516397'
    uid: 83cc20ee-a7d6-4645-8a0e-450be94bf1fe
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T09:46:28Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rank-dnn-evaluator-0
    namespace: search
    uid: 5fd17a46-d73a-489c-83cb-bef8e24e3161
  kind: Event
  lastTimestamp: '2026-09-25T09:46:28Z'
  message: Successfully assigned search/rank-dnn-evaluator-0 to cpu-node-16
  metadata:
    creationTimestamp: '2026-09-25T09:46:28Z'
    name: rank-dnn-evaluator-0.18d8874654c5c004
    namespace: search
    resourceVersion: '2517358'
    uid: 08af9155-eaeb-49a8-ade2-4c5a655401b1
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T09:46:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rank-dnn-chief-0
    namespace: search
    uid: 2b29c745-6f18-41f5-9aba-d40eda6d388e
  kind: Event
  lastTimestamp: '2026-09-25T09:46:35Z'
  message: Container image "registry.example.com/search/ranker:tf1.15-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-09-25T09:46:35Z'
    name: rank-dnn-chief-0.18d88748075e296a
    namespace: search
    resourceVersion: '2515332'
    uid: ab9482ad-f2a3-4eb4-88c1-2fc92634cf30
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T09:46:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rank-dnn-chief-0
    namespace: search
    uid: 2b29c745-6f18-41f5-9aba-d40eda6d388e
  kind: Event
  lastTimestamp: '2026-09-25T09:46:35Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-09-25T09:46:35Z'
    name: rank-dnn-chief-0.18d8874808ed7e8f
    namespace: search
    resourceVersion: '2515335'
    uid: c32a1889-6046-4506-9378-c9f64f19aff3
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T09:46:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rank-dnn-chief-0
    namespace: search
    uid: 2b29c745-6f18-41f5-9aba-d40eda6d388e
  kind: Event
  lastTimestamp: '2026-09-25T09:46:35Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-09-25T09:46:35Z'
    name: rank-dnn-chief-0.18d887480300125e
    namespace: search
    resourceVersion: '2515522'
    uid: 3fa9a358-bfa9-4600-bfed-3f09f8ac09e2
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T09:46:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rank-dnn-ps-0
    namespace: search
    uid: 5ca1f1de-cd98-4326-b0c7-22070b94cd1f
  kind: Event
  lastTimestamp: '2026-09-25T09:46:36Z'
  message: Container image "registry.example.com/search/ranker:tf1.15-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-09-25T09:46:36Z'
    name: rank-dnn-ps-0.18d8874840d143ac
    namespace: search
    resourceVersion: '2515662'
    uid: b3ebc9dd-e711-4cb3-9d06-2311c3f856f5
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T09:46:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rank-dnn-ps-0
    namespace: search
    uid: 5ca1f1de-cd98-4326-b0c7-22070b94cd1f
  kind: Event
  lastTimestamp: '2026-09-25T09:46:36Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-09-25T09:46:36Z'
    name: rank-dnn-ps-0.18d887484a118dc7
    namespace: search
    resourceVersion: '2515746'
    uid: 2cbe2b96-b8da-467c-a795-4aa057c0af79
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T09:46:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rank-dnn-ps-0
    namespace: search
    uid: 5ca1f1de-cd98-4326-b0c7-22070b94cd1f
  kind: Event
  lastTimestamp: '2026-09-25T09:46:36Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-09-25T09:46:36Z'
    name: rank-dnn-ps-0.18d8874837f706c4
    namespace: search
    resourceVersion: '2516002'
    uid: ac446dbf-3552-4ec9-bf6d-d2dacea5efa5
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T09:46:37Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rank-dnn-worker-0
    namespace: search
    uid: ddb3e404-53a0-4a51-b701-fa091a3026b0
  kind: Event
  lastTimestamp: '2026-09-25T09:46:37Z'
  message: Container image "registry.example.com/search/ranker:tf1.15-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-09-25T09:46:37Z'
    name: rank-dnn-worker-0.18d8874878f34ae2
    namespace: search
    resourceVersion: '2516622'
    uid: 7a886631-2935-45a6-99ff-f4061909d1d6
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T09:46:37Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rank-dnn-worker-0
    namespace: search
    uid: ddb3e404-53a0-4a51-b701-fa091a3026b0
  kind: Event
  lastTimestamp: '2026-09-25T09:46:37Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-09-25T09:46:37Z'
    name: rank-dnn-worker-0.18d8874870d78253
    namespace: search
    resourceVersion: '2516940'
    uid: 1a96d7dc-e757-47e0-914b-93601d5032cb
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T09:46:37Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rank-dnn-worker-0
    namespace: search
    uid: ddb3e404-53a0-4a51-b701-fa091a3026b0
  kind: Event
  lastTimestamp: '2026-09-25T09:46:37Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-09-25T09:46:37Z'
    name: rank-dnn-worker-0.18d8874874a93acc
    namespace: search
    resourceVersion: '2517202'
    uid: ce52e25e-e084-4dc2-8dd8-96a33b3f3eb9
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T09:46:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rank-dnn-evaluator-0
    namespace: search
    uid: 5fd17a46-d73a-489c-83cb-bef8e24e3161
  kind: Event
  lastTimestamp: '2026-09-25T09:46:38Z'
  message: Container image "registry.example.com/search/ranker:tf1.15-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-09-25T09:46:38Z'
    name: rank-dnn-evaluator-0.18d88748be43aa2e
    namespace: search
    resourceVersion: '2517455'
    uid: 3ee5bc4b-99a1-48e9-a7d9-1bc2d5d00fd2
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T09:46:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rank-dnn-evaluator-0
    namespace: search
    uid: 5fd17a46-d73a-489c-83cb-bef8e24e3161
  kind: Event
  lastTimestamp: '2026-09-25T09:46:38Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-09-25T09:46:38Z'
    name: rank-dnn-evaluator-0.18d88748b0aa9c57
    namespace: search
    resourceVersion: '2517598'
    uid: d3e6b6a3-67c4-4915-bfd1-815a29f11fc2
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T09:46:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rank-dnn-evaluator-0
    namespace: search
    uid: 5fd17a46-d73a-489c-83cb-bef8e24e3161
  kind: Event
  lastTimestamp: '2026-09-25T09:46:38Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-09-25T09:46:38Z'
    name: rank-dnn-evaluator-0.18d88748c53763ee
    namespace: search
    resourceVersion: '2517959'
    uid: 4134cabb-3841-42da-9ed1-513ea4ccd66d
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-16
  type: Normal
kind: List
metadata:
  resourceVersion: ''
