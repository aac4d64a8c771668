apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata:
    creationTimestamp: '2026-11-27T06:44:11Z'
    generation: 1
    name: flowers-train
    namespace: pipelines
    resourceVersion: '85813489'
    uid: 94620917-03f5-4ac3-8ae7-7731e7c0c4b3
  spec:
    tfReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - -m
              - trainer.task
              - --optimizer=Adagrad
              - --steps=2000
              - --job-dir=/mnt/data/train
              image: registry.example.com/pipelines/trainer:tf1.6
              name: tensorflow
              resources:
                limits:
                  cpu: '4'
                  memory: 8Gi
              volumeMounts:
              - mountPath: /mnt/data
                name: data
            volumes:
            - name: data
              persistentVolumeClaim:
                claimName: models
  status:
    conditions:
    - lastTransitionTime: '2026-11-27T06:44:11Z'
      lastUpdateTime: '2026-11-27T06:44:11Z'
      message: TFJob pipelines/flowers-train is created.
      reason: TFJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-27T06:44:21Z'
      lastUpdateTime: '2026-11-27T06:44:21Z'
      message: TFJob pipelines/flowers-train is running.
      reason: TFJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
    startTime: '2026-11-27T06:44:11Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-27T06:44:12Z'
    labels:
      training.kubeflow.org/job-name: flowers-train
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: flowers-train-master-0
    namespace: pipelines
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: flowers-train
      uid: 94620917-03f5-4ac3-8ae7-7731e7c0c4b3
    resourceVersion: '85813644'
    uid: acdce0a3-69f0-471c-9675-656d2d36d836
  spec:
    containers:
    - command:
      - python
      - -m
      - trainer.task
      - --optimizer=Adagrad
      - --steps=2000
      - --job-dir=/mnt/data/train
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"master":["flowers-train-master-0.pipelines.svc:2222"]},"task":{"type":"master","index":0},"environment":"cloud"}'
      image: registry.example.com/pipelines/trainer:tf1.6
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '4'
          memory: 8Gi
        requests:
          cpu: '4'
          memory: 8Gi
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
        claimName: models
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T06:44:15Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T06:44:13Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T06:44:20Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T06:44:20Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T06:44:13Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://63b0480d246326505cb4bc8ddcdd932b5a85c24c751f427ffb1668f8d7e457a4
      image: registry.example.com/pipelines/trainer:tf1.6
      imageID: registry.example.com/pipelines/trainer@sha256:6818120cc28627da1085109f49e644dac7327c14b3b801cd85c50ec2d7919a65
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-27T06:44:20Z'
    hostIP: 10.20.0.18
    phase: Running
    podIP: 10.42.8.59
    qosClass: Guaranteed
    startTime: '2026-11-27T06:44:13Z'
kind: List
metadata:
  resourceVersion: ''
