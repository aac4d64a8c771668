apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata:
    creationTimestamp: '2026-09-24T15:15:32Z'
    generation: 1
    name: demand-mwms
    namespace: forecast
    resourceVersion: '65522444'
    uid: 5b1e6a90-5b90-43fc-9d43-303739d729b7
  spec:
    tfReplicaSpecs:
      Worker:
        replicas: 2
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - train.py
              - --strategy
              - MultiWorkerMirroredStrategy
              image: registry.example.com/forecast/keras:tf2.18
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 48Gi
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
                claimName: sales
  status:
    conditions:
    - lastTransitionTime: '2026-09-24T15:15:32Z'
      lastUpdateTime: '2026-09-24T15:15:32Z'
      message: TFJob forecast/demand-mwms is created.
      reason: TFJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-09-24T15:15:42Z'
      lastUpdateTime: '2026-09-24T15:15:42Z'
      message: TFJob forecast/demand-mwms is running.
      reason: TFJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Worker:
        active: 2
    startTime: '2026-09-24T15:15:32Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-24T15:15:33Z'
    labels:
      training.kubeflow.org/job-name: demand-mwms
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: demand-mwms-worker-0
    namespace: forecast
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: demand-mwms
      uid: 5b1e6a90-5b90-43fc-9d43-303739d729b7
    resourceVersion: '65522643'
    uid: 40d2703e-aaa6-4bfb-a795-ad35ab69da9e
  spec:
    containers:
    - command:
      - python
      - train.py
      - --strategy
      - MultiWorkerMirroredStrategy
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"worker":["demand-mwms-worker-0.forecast.svc:2222","demand-mwms-worker-1.forecast.svc:2222"]},"task":{"type":"worker","index":0},"environment":"cloud"}'
      image: registry.example.com/forecast/keras:tf2.18
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 48Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '8'
          memory: 48Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-17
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
    - name: data
      persistentVolumeClaim:
        claimName: sales
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T15:15:36Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T15:15:34Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T15:15:41Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T15:15:41Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T15:15:34Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1ef861525c5fcac6e9f143eb81821ae684097ed79c6b124f6798327d1128fb63
      image: registry.example.com/forecast/keras:tf2.18
      imageID: registry.example.com/forecast/keras@sha256:82b9392af4ec25187480a97caf950a589464df6e3f03db356bcb430a9cb66fd0
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-24T15:15:41Z'
    hostIP: 10.20.0.27
    phase: Running
    podIP: 10.42.17.201
    qosClass: Guaranteed
    startTime: '2026-09-24T15:15:34Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-24T15:15:33Z'
    labels:
      training.kubeflow.org/job-name: demand-mwms
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: demand-mwms-worker-1
    namespace: forecast
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: demand-mwms
      uid: 5b1e6a90-5b90-43fc-9d43-303739d729b7
    resourceVersion: '65522905'
    uid: b5fad2d4-e122-4818-bce0-79e70c9b5b4f
  spec:
    containers:
    - command:
      - python
      - train.py
      - --strategy
      - MultiWorkerMirroredStrategy
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"worker":["demand-mwms-worker-0.forecast.svc:2222","demand-mwms-worker-1.forecast.svc:2222"]},"task":{"type":"worker","index":1},"environment":"cloud"}'
      image: registry.example.com/forecast/keras:tf2.18
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 48Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '8'
          memory: 48Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-20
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
    - name: data
      persistentVolumeClaim:
        claimName: sales
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T15:15:36Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T15:15:34Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T15:15:42Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T15:15:42Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T15:15:34Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://680b2be6ea795afa04faedbd31cbeb6a3c550099f5e16ac22f8bd0201d3768d5
      image: registry.example.com/forecast/keras:tf2.18
      imageID: registry.example.com/forecast/keras@sha256:82b9392af4ec25187480a97caf950a589464df6e3f03db356bcb430a9cb66fd0
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-24T15:15:42Z'
    hostIP: 10.20.0.30
    phase: Running
    podIP: 10.42.20.199
    qosClass: Guaranteed
    startTime: '2026-09-24T15:15:34Z'
kind: List
metadata:
  resourceVersion: ''
