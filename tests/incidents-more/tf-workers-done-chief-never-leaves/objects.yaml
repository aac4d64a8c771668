apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata:
    creationTimestamp: '2026-08-22T10:19:46Z'
    generation: 1
    name: pets-rcnn
    namespace: detection
    resourceVersion: '67763138'
    uid: 0637cddb-10d2-4e5e-a5a3-338d4fa96b99
  spec:
    tfReplicaSpecs:
      Chief:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - python
              - object_detection/model_main.py
              - --num_train_steps=3000
              image: registry.example.com/detection/od-api:1.11
              name: tensorflow
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
                  nvidia.com/gpu: '1'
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
                claimName: pets
      PS:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - python
              - object_detection/model_main.py
              - --num_train_steps=3000
              image: registry.example.com/detection/od-api:1.11
              name: tensorflow
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
              volumeMounts:
              - mountPath: /mnt/data
                name: data
            volumes:
            - name: data
              persistentVolumeClaim:
                claimName: pets
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - python
              - object_detection/model_main.py
              - --num_train_steps=3000
              image: registry.example.com/detection/od-api:1.11
              name: tensorflow
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
                  nvidia.com/gpu: '1'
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
                claimName: pets
  status:
    conditions:
    - lastTransitionTime: '2026-08-22T10:19:46Z'
      lastUpdateTime: '2026-08-22T10:19:46Z'
      message: TFJob detection/pets-rcnn is created.
      reason: TFJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-22T10:19:56Z'
      lastUpdateTime: '2026-08-22T10:19:56Z'
      message: TFJob detection/pets-rcnn is running.
      reason: TFJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Chief:
        active: 1
      PS:
        active: 1
      Worker:
        succeeded: 2
    startTime: '2026-08-22T10:19:46Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-22T10:19:47Z'
    labels:
      training.kubeflow.org/job-name: pets-rcnn
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: chief
    name: pets-rcnn-chief-0
    namespace: detection
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: pets-rcnn
      uid: 0637cddb-10d2-4e5e-a5a3-338d4fa96b99
    resourceVersion: '67763400'
    uid: 47a346e0-23f0-4a3c-a55a-6fcd3b347164
  spec:
    containers:
    - command:
      - python
      - object_detection/model_main.py
      - --num_train_steps=3000
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["pets-rcnn-chief-0.detection.svc:2222"],"ps":["pets-rcnn-ps-0.detection.svc:2222"],"worker":["pets-rcnn-worker-0.detection.svc:2222","pets-rcnn-worker-1.detection.svc:2222"]},"task":{"type":"chief","index":0},"environment":"cloud"}'
      image: registry.example.com/detection/od-api:1.11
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
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-11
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
    - name: data
      persistentVolumeClaim:
        claimName: pets
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T10:19:50Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T10:19:48Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T10:19:55Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T10:19:55Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T10:19:48Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://f9d775fd0731e3333d3ffc965e61dec451f49370e735060430e54c56cd2fb3ba
      image: registry.example.com/detection/od-api:1.11
      imageID: registry.example.com/detection/od-api@sha256:8f4929fe1bb84c2f3bf1a52dbc881924e0fe53ea0140d6f423721caa6f7f84e1
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-22T10:19:55Z'
    hostIP: 10.20.0.21
    phase: Running
    podIP: 10.42.11.75
    qosClass: Guaranteed
    startTime: '2026-08-22T10:19:48Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-22T10:19:47Z'
    labels:
      training.kubeflow.org/job-name: pets-rcnn
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: ps
    name: pets-rcnn-ps-0
    namespace: detection
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: pets-rcnn
      uid: 0637cddb-10d2-4e5e-a5a3-338d4fa96b99
    resourceVersion: '67763466'
    uid: 653fd86b-9208-4979-91f6-d03eb84e0cd5
  spec:
    containers:
    - command:
      - python
      - object_detection/model_main.py
      - --num_train_steps=3000
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["pets-rcnn-chief-0.detection.svc:2222"],"ps":["pets-rcnn-ps-0.detection.svc:2222"],"worker":["pets-rcnn-worker-0.detection.svc:2222","pets-rcnn-worker-1.detection.svc:2222"]},"task":{"type":"ps","index":0},"environment":"cloud"}'
      image: registry.example.com/detection/od-api:1.11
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
      volumeMounts:
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-14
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
        claimName: pets
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T10:19:50Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T10:19:48Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T10:19:56Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T10:19:56Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T10:19:48Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://2912c4d5f78df46f9060013a7046cd43074cb431436b451c0ead8f3170602a5b
      image: registry.example.com/detection/od-api:1.11
      imageID: registry.example.com/detection/od-api@sha256:8f4929fe1bb84c2f3bf1a52dbc881924e0fe53ea0140d6f423721caa6f7f84e1
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-22T10:19:56Z'
    hostIP: 10.20.0.24
    phase: Running
    podIP: 10.42.14.25
    qosClass: Guaranteed
    startTime: '2026-08-22T10:19:48Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-22T10:19:47Z'
    labels:
      training.kubeflow.org/job-name: pets-rcnn
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: pets-rcnn-worker-0
    namespace: detection
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: pets-rcnn
      uid: 0637cddb-10d2-4e5e-a5a3-338d4fa96b99
    resourceVersion: '67763573'
    uid: 9b8cd760-67a7-41d4-92ee-d1caa9a43988
  spec:
    containers:
    - command:
      - python
      - object_detection/model_main.py
      - --num_train_steps=3000
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["pets-rcnn-chief-0.detection.svc:2222"],"ps":["pets-rcnn-ps-0.detection.svc:2222"],"worker":["pets-rcnn-worker-0.detection.svc:2222","pets-rcnn-worker-1.detection.svc:2222"]},"task":{"type":"worker","index":0},"environment":"cloud"}'
      image: registry.example.com/detection/od-api:1.11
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
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-17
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
    - name: data
      persistentVolumeClaim:
        claimName: pets
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T10:45:01Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T10:19:48Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T10:45:00Z'
      reason: PodCompleted
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T10:45:00Z'
      reason: PodCompleted
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T10:19:48Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://8191f4d69fa2c011694609dbfe4ef58c7089972c1ca84a6d054f917a9bd093d2
      image: registry.example.com/detection/od-api:1.11
      imageID: registry.example.com/detection/od-api@sha256:8f4929fe1bb84c2f3bf1a52dbc881924e0fe53ea0140d6f423721caa6f7f84e1
      lastState: {}
      name: tensorflow
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://8191f4d69fa2c011694609dbfe4ef58c7089972c1ca84a6d054f917a9bd093d2
          exitCode: 0
          finishedAt: '2026-08-22T10:45:00Z'
          reason: Completed
          startedAt: '2026-08-22T10:19:57Z'
    hostIP: 10.20.0.27
    phase: Succeeded
    podIP: 10.42.17.229
    qosClass: Guaranteed
    startTime: '2026-08-22T10:19:48Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-22T10:19:47Z'
    labels:
      training.kubeflow.org/job-name: pets-rcnn
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: pets-rcnn-worker-1
    namespace: detection
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: pets-rcnn
      uid: 0637cddb-10d2-4e5e-a5a3-338d4fa96b99
    resourceVersion: '67763585'
    uid: c65fb30f-6a24-4619-8ca9-04e280a46664
  spec:
    containers:
    - command:
      - python
      - object_detection/model_main.py
      - --num_train_steps=3000
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["pets-rcnn-chief-0.detection.svc:2222"],"ps":["pets-rcnn-ps-0.detection.svc:2222"],"worker":["pets-rcnn-worker-0.detection.svc:2222","pets-rcnn-worker-1.detection.svc:2222"]},"task":{"type":"worker","index":1},"environment":"cloud"}'
      image: registry.example.com/detection/od-api:1.11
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
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-21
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
    - name: data
      persistentVolumeClaim:
        claimName: pets
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T10:45:01Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T10:19:48Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T10:45:00Z'
      reason: PodCompleted
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T10:45:00Z'
      reason: PodCompleted
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T10:19:48Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://fb01a5238f7db937f0797f6f22ff9fbb40c7b5cd1e4b8acab2bd257ce1da697b
      image: registry.example.com/detection/od-api:1.11
      imageID: registry.example.com/detection/od-api@sha256:8f4929fe1bb84c2f3bf1a52dbc881924e0fe53ea0140d6f423721caa6f7f84e1
      lastState: {}
      name: tensorflow
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://fb01a5238f7db937f0797f6f22ff9fbb40c7b5cd1e4b8acab2bd257ce1da697b
          exitCode: 0
          finishedAt: '2026-08-22T10:45:00Z'
          reason: Completed
          startedAt: '2026-08-22T10:19:58Z'
    hostIP: 10.20.0.31
    phase: Succeeded
    podIP: 10.42.21.232
    qosClass: Guaranteed
    startTime: '2026-08-22T10:19:48Z'
kind: List
metadata:
  resourceVersion: ''
