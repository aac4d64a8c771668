apiVersion: v1
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-11-17T06:44:54Z'
    generation: 1
    name: axolotl-sft
    namespace: tuning
    resourceVersion: '25098849'
    uid: 3e2f635c-b3cc-46ac-b926-fc882757e24a
  spec:
    backoffLimit: 0
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 3e2f635c-b3cc-46ac-b926-fc882757e24a
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 3e2f635c-b3cc-46ac-b926-fc882757e24a
          batch.kubernetes.io/job-name: axolotl-sft
          controller-uid: 3e2f635c-b3cc-46ac-b926-fc882757e24a
          job-name: axolotl-sft
      spec:
        containers:
        - command:
          - accelerate
          - launch
          - --num_processes
          - '8'
          - -m
          - axolotl.cli.train
          - sft.yaml
          image: registry.example.com/llm/axolotl-rocm:6.2.3
          name: axolotl
          resources:
            limits:
              amd.com/gpu: '8'
              cpu: '96'
              memory: 1200Gi
          volumeMounts:
          - mountPath: /dev/shm
            name: dshm
          - mountPath: /mnt/data
            name: data
        restartPolicy: Never
        volumes:
        - emptyDir:
            medium: Memory
          name: dshm
        - name: data
          persistentVolumeClaim:
            claimName: models
  status:
    active: 1
    ready: 1
    startTime: '2026-11-17T06:44:54Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-17T06:44:54Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: axolotl-sft-
    labels:
      batch.kubernetes.io/controller-uid: 3e2f635c-b3cc-46ac-b926-fc882757e24a
      batch.kubernetes.io/job-name: axolotl-sft
      controller-uid: 3e2f635c-b3cc-46ac-b926-fc882757e24a
      job-name: axolotl-sft
    name: axolotl-sft-h89dv
    namespace: tuning
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: axolotl-sft
      uid: 3e2f635c-b3cc-46ac-b926-fc882757e24a
    resourceVersion: '25099237'
    uid: 3eb2f110-25e8-47f2-b43c-36e7238c03f8
  spec:
    containers:
    - command:
      - accelerate
      - launch
      - --num_processes
      - '8'
      - -m
      - axolotl.cli.train
      - sft.yaml
      image: registry.example.com/llm/axolotl-rocm:6.2.3
      imagePullPolicy: IfNotPresent
      name: axolotl
      resources:
        limits:
          amd.com/gpu: '8'
          cpu: '96'
          memory: 1200Gi
        requests:
          amd.com/gpu: '8'
          cpu: '96'
          memory: 1200Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: mi300-node-04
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
        claimName: models
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-17T06:44:57Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-17T06:44:55Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-17T06:45:03Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-17T06:45:03Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-17T06:44:55Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e4a38d81e269b72edf6916cd3988a8375f57477ea0a5474b1ad52cad605d89b4
      image: registry.example.com/llm/axolotl-rocm:6.2.3
      imageID: registry.example.com/llm/axolotl-rocm@sha256:838514f0ccf9a6c50e69a1aa15c64b81cb03d1ca7e3b03ccf6a0a14a9357bd62
      lastState: {}
      name: axolotl
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-17T06:45:03Z'
    hostIP: 10.20.0.27
    phase: Running
    podIP: 10.42.17.34
    qosClass: Guaranteed
    startTime: '2026-11-17T06:44:55Z'
kind: List
metadata:
  resourceVersion: ''
