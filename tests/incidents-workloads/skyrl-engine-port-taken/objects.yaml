apiVersion: v1
kind: List
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    name: gsm
    namespace: ml
    uid: 6d68bade-6f7e-4b45-86fa-5e294ea1c735
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5000'
  spec:
    entrypoint: python3 -m skyrl_train.entrypoints.main_base trainer.placement.policy_num_nodes=2 trainer.placement.policy_num_gpus_per_node=8
      generator.backend=vllm trainer.ckpt_path=s3://ml-ckpt/run7
    submissionMode: K8sJobMode
    shutdownAfterJobFinishes: true
    ttlSecondsAfterFinished: 900
    submitterConfig:
      backoffLimit: 0
    rayClusterSpec:
      rayVersion: 2.49.2
      headGroupSpec:
        rayStartParams: {}
        template:
          spec:
            containers:
            - name: ray-head
              image: registry.example.com/ml/skyrl:0.3
              resources:
                limits:
                  cpu: '8'
                  memory: 64Gi
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: data
                mountPath: /data
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: shared
      workerGroupSpecs:
      - groupName: gpu
        replicas: 2
        minReplicas: 2
        maxReplicas: 2
        rayStartParams: {}
        template:
          spec:
            containers:
            - name: ray-worker
              image: registry.example.com/ml/skyrl:0.3
              resources:
                limits:
                  cpu: '64'
                  memory: 768Gi
                  nvidia.com/gpu: '8'
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: data
                mountPath: /data
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: shared
  status:
    jobDeploymentStatus: Failed
    jobStatus: FAILED
    jobId: gsm-khdtf
    rayClusterName: gsm-bfjxp
    dashboardURL: gsm-bfjxp-head-svc.ml.svc.cluster.local:8265
    startTime: '2026-10-06T08:00:00Z'
    rayClusterStatus:
      state: ready
      desiredWorkerReplicas: 2
      readyWorkerReplicas: 2
    reason: AppFailed
    message: "Job entrypoint command failed with exit code 1, last available logs (truncated to 20,000 chars):\n    ray.get(skyrl_entrypoint.remote(cfg))\n\
      \  File \"/usr/local/lib/python3.12/dist-packages/ray/_private/worker.py\", line 968, in get_objects\n    raise value.as_instanceof_cause()\n\
      ray.exceptions.RayTaskError(ActorDiedError): ray::skyrl_entrypoint() (pid=2210, ip=10.244.1.17)\n  File \"/app/skyrl_train/inference_engines/ray_wrapped_inference_engine.py\"\
      , line 240, in create_ray_wrapped_inference_engines\n    ray.get(sleep_refs)\nray.exceptions.ActorDiedError: The actor died because\
      \ of an error raised in its creation task, ray::AsyncVLLMInferenceEngine.__init__() (pid=811, ip=10.244.3.17, actor_id=7334ce521219517ddb350d3201000000)\n\
      \  File \"/usr/local/lib/python3.12/dist-packages/vllm/v1/engine/utils.py\", line 750, in wait_for_engine_startup\n    raise RuntimeError(\"\
      Engine core initialization failed. \"\nRuntimeError: Engine core initialization failed. See root cause above. Failed core proc(s):\
      \ {}"
    endTime: '2026-10-06T08:02:35Z'
    failed: 1
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    name: gsm-bfjxp
    namespace: ml
    uid: 995622f0-2dca-4fe6-ab65-6052dfb0ac31
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      ray.io/originated-from-cr-name: gsm
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: gsm
      uid: 6d68bade-6f7e-4b45-86fa-5e294ea1c735
      controller: true
      blockOwnerDeletion: true
  spec:
    rayVersion: 2.49.2
    headGroupSpec:
      rayStartParams: {}
      template:
        spec:
          containers:
          - name: ray-head
            image: registry.example.com/ml/skyrl:0.3
            resources:
              limits:
                cpu: '8'
                memory: 64Gi
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: shared
    workerGroupSpecs:
    - groupName: gpu
      replicas: 2
      minReplicas: 2
      maxReplicas: 2
      rayStartParams: {}
      template:
        spec:
          containers:
          - name: ray-worker
            image: registry.example.com/ml/skyrl:0.3
            resources:
              limits:
                cpu: '64'
                memory: 768Gi
                nvidia.com/gpu: '8'
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: shared
  status:
    state: ready
    desiredWorkerReplicas: 2
    readyWorkerReplicas: 2
- apiVersion: v1
  kind: Pod
  metadata:
    name: gsm-bfjxp-head-z8g5t
    namespace: ml
    uid: 644a12f8-bf0c-4ab1-a3fb-871fec476565
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      ray.io/cluster: gsm-bfjxp
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: head
      ray.io/group: headgroup
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: gsm-bfjxp
      uid: 995622f0-2dca-4fe6-ab65-6052dfb0ac31
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: ray-head
      image: registry.example.com/ml/skyrl:0.3
      resources:
        limits:
          cpu: '8'
          memory: 64Gi
        requests:
          cpu: '8'
          memory: 64Gi
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - /bin/bash
      - -c
      - --
      args:
      - ulimit -n 65536; ray start --head --block --dashboard-host=0.0.0.0 --num-cpus=8
      env:
      - name: RAY_ADDRESS
        value: 127.0.0.1:6379
      - name: RAY_PORT
        value: '6379'
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: shared
    nodeName: node-01
    restartPolicy: Always
  status:
    phase: Running
    hostIP: 10.0.0.2
    podIP: 10.244.1.17
    startTime: '2026-10-06T08:00:02Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:01Z'
    - type: Initialized
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:02Z'
    - type: ContainersReady
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:12Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:12Z'
    containerStatuses:
    - name: ray-head
      image: registry.example.com/ml/skyrl:0.3
      containerID: containerd://c4578005dab9f33a8a59b409fb5280ed6436952482b2fe772a07c831152cceb2
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:12Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: gsm-bfjxp-gpu-worker-9bc29
    namespace: ml
    uid: bdccf37d-03e2-408d-9e34-93fbd4cdf2b4
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      ray.io/cluster: gsm-bfjxp
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
      ray.io/group: gpu
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: gsm-bfjxp
      uid: 995622f0-2dca-4fe6-ab65-6052dfb0ac31
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: ray-worker
      image: registry.example.com/ml/skyrl:0.3
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - /bin/bash
      - -c
      - --
      args:
      - ulimit -n 65536; ray start --address=gsm-bfjxp-head-svc.ml.svc.cluster.local:6379 --block --num-cpus=64 --num-gpus=8
      env:
      - name: RAY_ADDRESS
        value: gsm-bfjxp-head-svc.ml.svc.cluster.local:6379
      - name: RAY_PORT
        value: '6379'
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: shared
    nodeName: node-02
    restartPolicy: Always
    initContainers:
    - name: wait-gcs-ready
      image: registry.example.com/ml/skyrl:0.3
      command:
      - sh
      - -c
      - until ray health-check --address gsm-bfjxp-head-svc.ml.svc.cluster.local:6379; do sleep 5; done
  status:
    phase: Running
    hostIP: 10.0.0.3
    podIP: 10.244.2.17
    startTime: '2026-10-06T08:00:02Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:01Z'
    - type: Initialized
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:27Z'
    - type: ContainersReady
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:28Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:28Z'
    containerStatuses:
    - name: ray-worker
      image: registry.example.com/ml/skyrl:0.3
      containerID: containerd://e1bf2129f9cf51d90739e86a7a1a1c2882e849a3259374633b8861e593a1f91a
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:28Z'
    initContainerStatuses:
    - name: wait-gcs-ready
      image: registry.example.com/ml/skyrl:0.3
      ready: true
      restartCount: 0
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: '2026-10-06T08:00:05Z'
          finishedAt: '2026-10-06T08:00:27Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: gsm-bfjxp-gpu-worker-dct88
    namespace: ml
    uid: bd0aacf0-ba93-4ab3-b512-3522b1bbaad1
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5004'
    labels:
      ray.io/cluster: gsm-bfjxp
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
      ray.io/group: gpu
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: gsm-bfjxp
      uid: 995622f0-2dca-4fe6-ab65-6052dfb0ac31
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: ray-worker
      image: registry.example.com/ml/skyrl:0.3
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - /bin/bash
      - -c
      - --
      args:
      - ulimit -n 65536; ray start --address=gsm-bfjxp-head-svc.ml.svc.cluster.local:6379 --block --num-cpus=64 --num-gpus=8
      env:
      - name: RAY_ADDRESS
        value: gsm-bfjxp-head-svc.ml.svc.cluster.local:6379
      - name: RAY_PORT
        value: '6379'
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: shared
    nodeName: node-03
    restartPolicy: Always
    initContainers:
    - name: wait-gcs-ready
      image: registry.example.com/ml/skyrl:0.3
      command:
      - sh
      - -c
      - until ray health-check --address gsm-bfjxp-head-svc.ml.svc.cluster.local:6379; do sleep 5; done
  status:
    phase: Running
    hostIP: 10.0.0.4
    podIP: 10.244.3.17
    startTime: '2026-10-06T08:00:02Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:01Z'
    - type: Initialized
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:27Z'
    - type: ContainersReady
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:28Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:28Z'
    containerStatuses:
    - name: ray-worker
      image: registry.example.com/ml/skyrl:0.3
      containerID: containerd://79153ce44f722dca6007352f5e5af60161334eb36b1f13db3426cd54d29e68ee
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:28Z'
    initContainerStatuses:
    - name: wait-gcs-ready
      image: registry.example.com/ml/skyrl:0.3
      ready: true
      restartCount: 0
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: '2026-10-06T08:00:05Z'
          finishedAt: '2026-10-06T08:00:27Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: gsm
    namespace: ml
    uid: e290e27f-df76-4c79-b3fe-16abcd54e13b
    creationTimestamp: '2026-10-06T08:00:45Z'
    resourceVersion: '5005'
    labels:
      ray.io/originated-from-cr-name: gsm
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: gsm
      uid: 6d68bade-6f7e-4b45-86fa-5e294ea1c735
      controller: true
      blockOwnerDeletion: true
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 0
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: ray-job-submitter
          image: registry.example.com/ml/skyrl:0.3
          command:
          - /bin/bash
          - -ce
          - --
          args:
          - ray job submit --address http://gsm-bfjxp-head-svc.ml.svc.cluster.local:8265 --submission-id gsm-khdtf --no-wait -- python3
            -m skyrl_train.entrypoints.main_base trainer.placement.policy_num_nodes=2 trainer.placement.policy_num_gpus_per_node=8 generator.backend=vllm
            trainer.ckpt_path=s3://ml-ckpt/run7 ; ray job logs --address http://gsm-bfjxp-head-svc.ml.svc.cluster.local:8265 --follow
            gsm-khdtf
  status:
    startTime: '2026-10-06T08:00:45Z'
    failed: 1
    conditions:
    - type: FailureTarget
      status: 'True'
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
      lastTransitionTime: '2026-10-06T08:02:35Z'
    - type: Failed
      status: 'True'
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
      lastTransitionTime: '2026-10-06T08:02:35Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: gsm-bqjjg
    namespace: ml
    uid: b7989e8f-b8bf-4f14-a716-f67732e318d7
    creationTimestamp: '2026-10-06T08:00:45Z'
    resourceVersion: '5006'
    labels:
      batch.kubernetes.io/job-name: gsm
      job-name: gsm
      batch.kubernetes.io/controller-uid: e290e27f-df76-4c79-b3fe-16abcd54e13b
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: gsm
      uid: e290e27f-df76-4c79-b3fe-16abcd54e13b
      controller: true
      blockOwnerDeletion: true
  spec:
    restartPolicy: Never
    containers:
    - name: ray-job-submitter
      image: registry.example.com/ml/skyrl:0.3
      command:
      - /bin/bash
      - -ce
      - --
      args:
      - ray job submit --address http://gsm-bfjxp-head-svc.ml.svc.cluster.local:8265 --submission-id gsm-khdtf --no-wait -- python3
        -m skyrl_train.entrypoints.main_base trainer.placement.policy_num_nodes=2 trainer.placement.policy_num_gpus_per_node=8 generator.backend=vllm
        trainer.ckpt_path=s3://ml-ckpt/run7 ; ray job logs --address http://gsm-bfjxp-head-svc.ml.svc.cluster.local:8265 --follow gsm-khdtf
    nodeName: node-04
  status:
    phase: Failed
    hostIP: 10.0.0.5
    podIP: 10.244.4.17
    startTime: '2026-10-06T08:00:46Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:45Z'
    - type: Initialized
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:46Z'
    - type: ContainersReady
      status: 'False'
      lastTransitionTime: '2026-10-06T08:02:33Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:02:33Z'
      reason: PodFailed
    containerStatuses:
    - name: ray-job-submitter
      image: registry.example.com/ml/skyrl:0.3
      containerID: containerd://19de0527b7018feab1c5cb8fb59320ff65c1b0e67e588481f8d7e0b1af100452
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:48Z'
          finishedAt: '2026-10-06T08:02:33Z'
