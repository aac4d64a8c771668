apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata:
    creationTimestamp: '2026-08-21T03:05:22Z'
    generation: 1
    name: dssm-eval
    namespace: ads
    resourceVersion: '9447523'
    uid: e000bb55-087a-422a-b8eb-e8294505687b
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
              - -m
              - train_eval
              image: registry.example.com/ads/easyrec:1.15
              name: tensorflow
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
      Evaluator:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - python
              - -m
              - train_eval
              image: registry.example.com/ads/easyrec:1.15
              name: tensorflow
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
  status:
    completionTime: '2026-08-21T03:27:48Z'
    conditions:
    - lastTransitionTime: '2026-08-21T03:05:22Z'
      lastUpdateTime: '2026-08-21T03:05:22Z'
      message: TFJob ads/dssm-eval is created.
      reason: TFJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-21T03:27:48Z'
      lastUpdateTime: '2026-08-21T03:27:48Z'
      message: TFJob ads/dssm-eval is running.
      reason: TFJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-08-21T03:27:48Z'
      lastUpdateTime: '2026-08-21T03:27:48Z'
      message: TFJob ads/dssm-eval is successfully completed.
      reason: TFJobSucceeded
      status: 'True'
      type: Succeeded
    replicaStatuses:
      Chief:
        succeeded: 1
      Evaluator:
        active: 1
    startTime: '2026-08-21T03:05:22Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-21T03:05:23Z'
    labels:
      training.kubeflow.org/job-name: dssm-eval
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: chief
    name: dssm-eval-chief-0
    namespace: ads
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: dssm-eval
      uid: e000bb55-087a-422a-b8eb-e8294505687b
    resourceVersion: '9448911'
    uid: 3aa052d7-bc12-46ff-a919-f4818e767571
  spec:
    containers:
    - command:
      - python
      - -m
      - train_eval
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["dssm-eval-chief-0.ads.svc:2222"],"evaluator":["dssm-eval-evaluator-0.ads.svc:2222"]},"task":{"type":"chief","index":0},"environment":"cloud"}'
      image: registry.example.com/ads/easyrec:1.15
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
        requests:
          cpu: '4'
          memory: 16Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-22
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T03:27:47Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T03:05:24Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T03:27:46Z'
      reason: PodCompleted
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T03:27:46Z'
      reason: PodCompleted
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T03:05:24Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://644e2e3e8c6dc3f09a0768ca0caf677ed16047bc75e41f5863bdb76367a60ed6
      image: registry.example.com/ads/easyrec:1.15
      imageID: registry.example.com/ads/easyrec@sha256:b07820f78dcbd45782caec9979b732c3c00ead99829d03dc0dbd7c876e2ebc41
      lastState: {}
      name: tensorflow
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://644e2e3e8c6dc3f09a0768ca0caf677ed16047bc75e41f5863bdb76367a60ed6
          exitCode: 0
          finishedAt: '2026-08-21T03:27:46Z'
          reason: Completed
          startedAt: '2026-08-21T03:05:31Z'
    hostIP: 10.20.0.32
    phase: Succeeded
    podIP: 10.42.22.110
    qosClass: Guaranteed
    startTime: '2026-08-21T03:05:24Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-21T03:05:23Z'
    labels:
      training.kubeflow.org/job-name: dssm-eval
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: evaluator
    name: dssm-eval-evaluator-0
    namespace: ads
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: dssm-eval
      uid: e000bb55-087a-422a-b8eb-e8294505687b
    resourceVersion: '9450243'
    uid: 10ef1390-5635-4f5f-acf2-205d698c9595
  spec:
    containers:
    - command:
      - python
      - -m
      - train_eval
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["dssm-eval-chief-0.ads.svc:2222"],"evaluator":["dssm-eval-evaluator-0.ads.svc:2222"]},"task":{"type":"evaluator","index":0},"environment":"cloud"}'
      image: registry.example.com/ads/easyrec:1.15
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
        requests:
          cpu: '4'
          memory: 16Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-25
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T03:05:26Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T03:05:24Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T03:05:32Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T03:05:32Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T03:05:24Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://5fef82235c8a13e72576d091316b6fa23256b26c0dc879e651c3cc43ed82a217
      image: registry.example.com/ads/easyrec:1.15
      imageID: registry.example.com/ads/easyrec@sha256:b07820f78dcbd45782caec9979b732c3c00ead99829d03dc0dbd7c876e2ebc41
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-21T03:05:32Z'
    hostIP: 10.20.0.35
    phase: Running
    podIP: 10.42.25.218
    qosClass: Guaranteed
    startTime: '2026-08-21T03:05:24Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T03:05:23Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: dssm-eval
    namespace: ads
    uid: e000bb55-087a-422a-b8eb-e8294505687b
  kind: Event
  lastTimestamp: '2026-08-21T03:05:23Z'
  message: 'Created pod: dssm-eval-chief-0'
  metadata:
    creationTimestamp: '2026-08-21T03:05:23Z'
    name: dssm-eval.18cdb31379341f69
    namespace: ads
    resourceVersion: '9447846'
    uid: de4c60c3-88a0-4ad5-9898-e6b4a10b6b0a
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T03:05:23Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: dssm-eval
    namespace: ads
    uid: e000bb55-087a-422a-b8eb-e8294505687b
  kind: Event
  lastTimestamp: '2026-08-21T03:05:23Z'
  message: 'Created pod: dssm-eval-evaluator-0'
  metadata:
    creationTimestamp: '2026-08-21T03:05:23Z'
    name: dssm-eval.18cdb3137265db75
    namespace: ads
    resourceVersion: '9447869'
    uid: 4fa1b44f-a77c-4dad-9792-102cebfb3066
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T03:05:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: dssm-eval-chief-0
    namespace: ads
    uid: 3aa052d7-bc12-46ff-a919-f4818e767571
  kind: Event
  lastTimestamp: '2026-08-21T03:05:24Z'
  message: Successfully assigned ads/dssm-eval-chief-0 to cpu-node-22
  metadata:
    creationTimestamp: '2026-08-21T03:05:24Z'
    name: dssm-eval-chief-0.18cdb313bb635dc0
    namespace: ads
    resourceVersion: '9448481'
    uid: 1e130633-906d-4727-bb7b-18a9b1eb5024
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T03:05:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: dssm-eval-evaluator-0
    namespace: ads
    uid: 10ef1390-5635-4f5f-acf2-205d698c9595
  kind: Event
  lastTimestamp: '2026-08-21T03:05:24Z'
  message: Successfully assigned ads/dssm-eval-evaluator-0 to cpu-node-25
  metadata:
    creationTimestamp: '2026-08-21T03:05:24Z'
    name: dssm-eval-evaluator-0.18cdb313a7c686f2
    namespace: ads
    resourceVersion: '9449185'
    uid: fb319731-42c8-4d20-b05c-cc19b6dfb3ed
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T03:05:31Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: dssm-eval-chief-0
    namespace: ads
    uid: 3aa052d7-bc12-46ff-a919-f4818e767571
  kind: Event
  lastTimestamp: '2026-08-21T03:05:31Z'
  message: Container image "registry.example.com/ads/easyrec:1.15" already present on machine
  metadata:
    creationTimestamp: '2026-08-21T03:05:31Z'
    name: dssm-eval-chief-0.18cdb31547b30016
    namespace: ads
    resourceVersion: '9448506'
    uid: 6dab0cda-3b8e-4b0c-92e5-d9f6d5e32c99
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T03:05:31Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: dssm-eval-chief-0
    namespace: ads
    uid: 3aa052d7-bc12-46ff-a919-f4818e767571
  kind: Event
  lastTimestamp: '2026-08-21T03:05:31Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-08-21T03:05:31Z'
    name: dssm-eval-chief-0.18cdb31560da6ddf
    namespace: ads
    resourceVersion: '9448673'
    uid: ff55b8d2-df6a-486f-af65-fde9c1eb0244
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T03:05:31Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: dssm-eval-chief-0
    namespace: ads
    uid: 3aa052d7-bc12-46ff-a919-f4818e767571
  kind: Event
  lastTimestamp: '2026-08-21T03:05:31Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-08-21T03:05:31Z'
    name: dssm-eval-chief-0.18cdb31551d74937
    namespace: ads
    resourceVersion: '9448775'
    uid: f8b19c8f-4c0f-47c5-b23a-66b6ee517dfc
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T03:05:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: dssm-eval-evaluator-0
    namespace: ads
    uid: 10ef1390-5635-4f5f-acf2-205d698c9595
  kind: Event
  lastTimestamp: '2026-08-21T03:05:32Z'
  message: Container image "registry.example.com/ads/easyrec:1.15" already present on machine
  metadata:
    creationTimestamp: '2026-08-21T03:05:32Z'
    name: dssm-eval-evaluator-0.18cdb31586ed6a55
    namespace: ads
    resourceVersion: '9449445'
    uid: b5ec8088-8f35-4ce5-a696-feed022b3aca
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T03:05:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: dssm-eval-evaluator-0
    namespace: ads
    uid: 10ef1390-5635-4f5f-acf2-205d698c9595
  kind: Event
  lastTimestamp: '2026-08-21T03:05:32Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-08-21T03:05:32Z'
    name: dssm-eval-evaluator-0.18cdb3158b8d9d3b
    namespace: ads
    resourceVersion: '9449677'
    uid: b64c370d-2347-4746-b781-5cf02091896f
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T03:05:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: dssm-eval-evaluator-0
    namespace: ads
    uid: 10ef1390-5635-4f5f-acf2-205d698c9595
  kind: Event
  lastTimestamp: '2026-08-21T03:05:32Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-08-21T03:05:32Z'
    name: dssm-eval-evaluator-0.18cdb3157f91960c
    namespace: ads
    resourceVersion: '9449973'
    uid: f5285d0b-0c11-4cfe-8fa7-683e2df14756
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T03:27:48Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: dssm-eval
    namespace: ads
    uid: e000bb55-087a-422a-b8eb-e8294505687b
  kind: Event
  lastTimestamp: '2026-08-21T03:27:48Z'
  message: TFJob ads/dssm-eval is successfully completed.
  metadata:
    creationTimestamp: '2026-08-21T03:27:48Z'
    name: dssm-eval.18cdb44c9e13db2d
    namespace: ads
    resourceVersion: '9448187'
    uid: b60cd88b-ee0a-4bca-9ad2-f3fd754a60ea
  reason: TFJobSucceeded
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''
