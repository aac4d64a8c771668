apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-08-25T16:18:35Z'
    generation: 1
    name: asr-hvd
    namespace: speech
    resourceVersion: '13643638'
    uid: d541a427-be82-443e-ad65-ca29e686ea34
  spec:
    mpiReplicaSpecs:
      Launcher:
        replicas: 1
        template:
          spec:
            containers:
            - command:
              - mpirun
              - --allow-run-as-root
              - -np
              - '2'
              - -bind-to
              - none
              - -map-by
              - slot
              - -x
              - LD_LIBRARY_PATH
              - -x
              - PATH
              - python
              - train.py
              image: registry.example.com/speech/hvd:legacy
              name: mpi
              resources:
                limits:
                  cpu: '1'
                  memory: 2Gi
      Worker:
        replicas: 2
        template:
          spec:
            containers:
            - image: registry.example.com/speech/hvd:legacy
              name: mpi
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
    runPolicy:
      cleanPodPolicy: Running
    slotsPerWorker: 1
  status:
    completionTime: '2026-08-25T16:19:10Z'
    conditions:
    - lastTransitionTime: '2026-08-25T16:18:35Z'
      lastUpdateTime: '2026-08-25T16:18:35Z'
      message: MPIJob asr-hvd is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-25T16:19:10Z'
      lastUpdateTime: '2026-08-25T16:19:10Z'
      message: MPIJob asr-hvd is running.
      reason: MPIJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-08-25T16:19:10Z'
      lastUpdateTime: '2026-08-25T16:19:10Z'
      message: MPIJob asr-hvd is failed because 1 Launcher replica(s) failed.
      reason: MPIJobFailed
      status: 'True'
      type: Failed
    replicaStatuses:
      Launcher:
        failed: 1
      Worker: {}
    startTime: '2026-08-25T16:18:35Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-25T16:18:36Z'
    labels:
      training.kubeflow.org/job-name: asr-hvd
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-type: launcher
    name: asr-hvd-launcher
    namespace: speech
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: asr-hvd
      uid: d541a427-be82-443e-ad65-ca29e686ea34
    resourceVersion: '13646392'
    uid: f2f8cd5a-f1a3-4f3f-b3ed-b83928b1cb38
  spec:
    containers:
    - command:
      - mpirun
      - --allow-run-as-root
      - -np
      - '2'
      - -bind-to
      - none
      - -map-by
      - slot
      - -x
      - LD_LIBRARY_PATH
      - -x
      - PATH
      - python
      - train.py
      env:
      - name: OMPI_MCA_plm_rsh_agent
        value: /etc/mpi/kubexec.sh
      - name: OMPI_MCA_orte_default_hostfile
        value: /etc/mpi/hostfile
      - name: NVIDIA_VISIBLE_DEVICES
      - name: NVIDIA_DRIVER_CAPABILITIES
      image: registry.example.com/speech/hvd:legacy
      imagePullPolicy: IfNotPresent
      name: mpi
      resources:
        limits:
          cpu: '1'
          memory: 2Gi
        requests:
          cpu: '1'
          memory: 2Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /etc/mpi
        name: mpi-job-config
      - mountPath: /opt/kube
        name: mpi-job-kubectl
    dnsPolicy: ClusterFirst
    initContainers:
    - env:
      - name: TARGET_DIR
        value: /opt/kube
      - name: NAMESPACE
        value: speech
      image: kubeflow/kubectl-delivery:latest
      imagePullPolicy: IfNotPresent
      name: kubectl-delivery
      resources:
        limits:
          cpu: 100m
          memory: 512Mi
        requests:
          cpu: 100m
          memory: 512Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: cpu-node-18
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: asr-hvd-launcher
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
    - configMap:
        name: asr-hvd-config
      name: mpi-job-config
    - emptyDir: {}
      name: mpi-job-kubectl
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T16:19:09Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T16:18:57Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T16:19:08Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T16:19:08Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T16:18:37Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://cfe4593670c9b91ac1151dcd74b3f6842ffedddf272db5acf4e6f7cc0874baba
      image: registry.example.com/speech/hvd:legacy
      imageID: registry.example.com/speech/hvd@sha256:59d248ed501e6f7442cc61b808151f9dbe7c853845aac1af3b8c304908c9b989
      lastState: {}
      name: mpi
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://cfe4593670c9b91ac1151dcd74b3f6842ffedddf272db5acf4e6f7cc0874baba
          exitCode: 1
          finishedAt: '2026-08-25T16:19:08Z'
          reason: Error
          startedAt: '2026-08-25T16:18:58Z'
    hostIP: 10.20.0.28
    initContainerStatuses:
    - containerID: containerd://94b83fe02f426f13a7eb334fd73c02a03a9c85e9c634f360c8b2e1107a7073d6
      image: kubeflow/kubectl-delivery:latest
      imageID: kubeflow/kubectl-delivery@sha256:e930e5ba4919afc5612f5c3864dcdcca4a13a3b09d6adab5a4b23741e4ba46ec
      lastState: {}
      name: kubectl-delivery
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://94b83fe02f426f13a7eb334fd73c02a03a9c85e9c634f360c8b2e1107a7073d6
          exitCode: 0
          finishedAt: '2026-08-25T16:18:57Z'
          reason: Completed
          startedAt: '2026-08-25T16:18:55Z'
    phase: Failed
    podIP: 10.42.18.195
    qosClass: Guaranteed
    startTime: '2026-08-25T16:18:37Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T16:18:36Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: asr-hvd
    namespace: speech
    uid: d541a427-be82-443e-ad65-ca29e686ea34
  kind: Event
  lastTimestamp: '2026-08-25T16:18:36Z'
  message: 'Created pod: asr-hvd-launcher'
  metadata:
    creationTimestamp: '2026-08-25T16:18:36Z'
    name: asr-hvd.18cf18aee23ba893
    namespace: speech
    resourceVersion: '13643703'
    uid: 1f773e3b-a4b0-4326-9a83-115aa14a651f
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T16:18:36Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: asr-hvd
    namespace: speech
    uid: d541a427-be82-443e-ad65-ca29e686ea34
  kind: Event
  lastTimestamp: '2026-08-25T16:18:36Z'
  message: 'Created pod: asr-hvd-worker-0'
  metadata:
    creationTimestamp: '2026-08-25T16:18:36Z'
    name: asr-hvd.18cf18aee3861a16
    namespace: speech
    resourceVersion: '13644095'
    uid: 7629c302-5f9a-4c4a-9488-42d7d72aaf08
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T16:18:36Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: asr-hvd
    namespace: speech
    uid: d541a427-be82-443e-ad65-ca29e686ea34
  kind: Event
  lastTimestamp: '2026-08-25T16:18:36Z'
  message: 'Created pod: asr-hvd-worker-1'
  metadata:
    creationTimestamp: '2026-08-25T16:18:36Z'
    name: asr-hvd.18cf18aed75e7764
    namespace: speech
    resourceVersion: '13644450'
    uid: 678b894e-dade-4860-8631-ca5d0ff2660a
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T16:18:37Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: asr-hvd-launcher
    namespace: speech
    uid: f2f8cd5a-f1a3-4f3f-b3ed-b83928b1cb38
  kind: Event
  lastTimestamp: '2026-08-25T16:18:37Z'
  message: Successfully assigned speech/asr-hvd-launcher to cpu-node-18
  metadata:
    creationTimestamp: '2026-08-25T16:18:37Z'
    name: asr-hvd-launcher.18cf18af0dbc0d56
    namespace: speech
    resourceVersion: '13645668'
    uid: a905036c-58a3-416d-8609-640466021819
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T16:18:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: asr-hvd-launcher
    namespace: speech
    uid: f2f8cd5a-f1a3-4f3f-b3ed-b83928b1cb38
  kind: Event
  lastTimestamp: '2026-08-25T16:18:58Z'
  message: Container image "registry.example.com/speech/hvd:legacy" already present on machine
  metadata:
    creationTimestamp: '2026-08-25T16:18:58Z'
    name: asr-hvd-launcher.18cf18b3ec13df55
    namespace: speech
    resourceVersion: '13645681'
    uid: 212020c0-47b0-4636-99b2-d11ce5f7003a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T16:18:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: asr-hvd-launcher
    namespace: speech
    uid: f2f8cd5a-f1a3-4f3f-b3ed-b83928b1cb38
  kind: Event
  lastTimestamp: '2026-08-25T16:18:58Z'
  message: 'Created container: mpi'
  metadata:
    creationTimestamp: '2026-08-25T16:18:58Z'
    name: asr-hvd-launcher.18cf18b3fd6122cb
    namespace: speech
    resourceVersion: '13645831'
    uid: 14a01f48-048b-4bcb-95df-7ec76eadf72a
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T16:18:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: asr-hvd-launcher
    namespace: speech
    uid: f2f8cd5a-f1a3-4f3f-b3ed-b83928b1cb38
  kind: Event
  lastTimestamp: '2026-08-25T16:18:58Z'
  message: Started container mpi
  metadata:
    creationTimestamp: '2026-08-25T16:18:58Z'
    name: asr-hvd-launcher.18cf18b3f9fb03a1
    namespace: speech
    resourceVersion: '13646086'
    uid: 14d782a1-9b2a-49e4-a8e2-ce513917a40e
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T16:19:10Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: asr-hvd-worker-0
    namespace: speech
    uid: 08e80da2-539b-46ff-8e2b-06ef358003a8
  kind: Event
  lastTimestamp: '2026-08-25T16:19:10Z'
  message: Stopping container mpi
  metadata:
    creationTimestamp: '2026-08-25T16:19:10Z'
    name: asr-hvd-worker-0.18cf18b6b39ce188
    namespace: speech
    resourceVersion: '13644833'
    uid: 95a6839c-e260-48cd-8058-dd4da2bdba6b
  reason: Killing
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T16:19:10Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: asr-hvd
    namespace: speech
    uid: d541a427-be82-443e-ad65-ca29e686ea34
  kind: Event
  lastTimestamp: '2026-08-25T16:19:10Z'
  message: 'Deleted pod: asr-hvd-worker-0'
  metadata:
    creationTimestamp: '2026-08-25T16:19:10Z'
    name: asr-hvd.18cf18b6ceba6f9d
    namespace: speech
    resourceVersion: '13644927'
    uid: 0a5dec9c-1269-4190-8d69-931263a9fd54
  reason: SuccessfulDeletePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T16:19:10Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: asr-hvd-worker-1
    namespace: speech
    uid: da131160-de35-4a0a-8cb7-286c9382b7f5
  kind: Event
  lastTimestamp: '2026-08-25T16:19:10Z'
  message: Stopping container mpi
  metadata:
    creationTimestamp: '2026-08-25T16:19:10Z'
    name: asr-hvd-worker-1.18cf18b6c38cce54
    namespace: speech
    resourceVersion: '13644954'
    uid: 2101d606-759d-4da1-a77c-b350dd5db8bd
  reason: Killing
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T16:19:10Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: asr-hvd
    namespace: speech
    uid: d541a427-be82-443e-ad65-ca29e686ea34
  kind: Event
  lastTimestamp: '2026-08-25T16:19:10Z'
  message: 'Deleted pod: asr-hvd-worker-1'
  metadata:
    creationTimestamp: '2026-08-25T16:19:10Z'
    name: asr-hvd.18cf18b6b2f9ce3b
    namespace: speech
    resourceVersion: '13645276'
    uid: 239d7211-df0a-4806-96c0-5426a7e47614
  reason: SuccessfulDeletePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-25T16:19:10Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: asr-hvd
    namespace: speech
    uid: d541a427-be82-443e-ad65-ca29e686ea34
  kind: Event
  lastTimestamp: '2026-08-25T16:19:10Z'
  message: MPIJob asr-hvd is failed because 1 Launcher replica(s) failed.
  metadata:
    creationTimestamp: '2026-08-25T16:19:10Z'
    name: asr-hvd.18cf18b6bf281dff
    namespace: speech
    resourceVersion: '13645498'
    uid: 51eab649-754e-450f-8423-fee73e6b189b
  reason: MPIJobFailed
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''
