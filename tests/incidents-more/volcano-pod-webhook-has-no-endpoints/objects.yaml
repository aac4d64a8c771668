apiVersion: v1
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-10-14T03:52:47Z'
    generation: 1
    name: dlrm-nightly
    namespace: recsys
    resourceVersion: '89250276'
    uid: f43f85d7-c9ad-40af-886f-1e54e6f7daaf
  spec:
    maxRetry: 3
    minAvailable: 2
    plugins:
      pytorch:
      - --master=master
      - --worker=worker
      - --port=23456
      svc: []
    queue: research
    schedulerName: volcano
    tasks:
    - maxRetry: 3
      minAvailable: 1
      name: master
      replicas: 1
      template:
        spec:
          containers:
          - command:
            - /bin/bash
            - -c
            - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=2 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
              dlrm.py
            image: registry.example.com/recsys/dlrm:2.1
            name: trainer
            resources:
              limits:
                cpu: '16'
                memory: 120Gi
                nvidia.com/gpu: '2'
            volumeMounts:
            - mountPath: /dev/shm
              name: dshm
          restartPolicy: Never
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
    - maxRetry: 3
      minAvailable: 1
      name: worker
      replicas: 1
      template:
        spec:
          containers:
          - command:
            - /bin/bash
            - -c
            - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=2 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
              dlrm.py
            image: registry.example.com/recsys/dlrm:2.1
            name: trainer
            resources:
              limits:
                cpu: '16'
                memory: 120Gi
                nvidia.com/gpu: '2'
            volumeMounts:
            - mountPath: /dev/shm
              name: dshm
          restartPolicy: Never
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
  status:
    conditions:
    - lastTransitionTime: '2026-10-14T03:52:47Z'
      status: Pending
    minAvailable: 2
    state:
      lastTransitionTime: '2026-10-14T03:52:47Z'
      phase: Pending
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  metadata:
    creationTimestamp: '2026-10-14T03:52:47Z'
    generation: 1
    name: dlrm-nightly-f43f85d7-c9ad-40af-886f-1e54e6f7daaf
    namespace: recsys
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: dlrm-nightly
      uid: f43f85d7-c9ad-40af-886f-1e54e6f7daaf
    resourceVersion: '89250408'
    uid: 9f6e3503-ab7e-4b17-b8cd-40708220fe69
  spec:
    minMember: 2
    minTaskMember:
      master: 1
      worker: 1
    queue: research
  status:
    conditions:
    - lastTransitionTime: '2026-10-14T04:20:57Z'
      message: '2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
      reason: NotEnoughResources
      status: 'True'
      transitionID: e76d23f5-7676-4034-95bc-30f12c42a927
      type: Unschedulable
    phase: Inqueue
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T03:52:48Z'
  involvedObject:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    name: dlrm-nightly
    namespace: recsys
    uid: f43f85d7-c9ad-40af-886f-1e54e6f7daaf
  kind: Event
  lastTimestamp: '2026-10-14T03:52:48Z'
  message: 'PodGroup recsys:dlrm-nightly unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
  metadata:
    creationTimestamp: '2026-10-14T03:52:48Z'
    name: dlrm-nightly.18de490082020485
    namespace: recsys
    resourceVersion: '89250795'
    uid: b9fc5911-d692-4cea-9083-92190beb81f4
  reason: PodGroupPending
  reportingComponent: vc-controller-manager
  source:
    component: vc-controller-manager
  type: Warning
- apiVersion: v1
  count: 19
  firstTimestamp: '2026-10-14T03:53:27Z'
  involvedObject:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    name: dlrm-nightly
    namespace: recsys
    uid: f43f85d7-c9ad-40af-886f-1e54e6f7daaf
  kind: Event
  lastTimestamp: '2026-10-14T04:15:22Z'
  message: 'Error creating pods: [failed to create pod dlrm-nightly-master-0, err: Internal error occurred: failed calling
    webhook "mutatepod.volcano.sh": failed to call webhook: Post "https://volcano-admission-service.volcano.svc:443/pods/mutate?timeout=10s":
    no endpoints available for service "volcano-admission-service" failed to create pod dlrm-nightly-worker-0, err: Internal
    error occurred: failed calling webhook "mutatepod.volcano.sh": failed to call webhook: Post "https://volcano-admission-service.volcano.svc:443/pods/mutate?timeout=10s":
    no endpoints available for service "volcano-admission-service"]'
  metadata:
    creationTimestamp: '2026-10-14T03:53:27Z'
    name: dlrm-nightly.18de490993e3df58
    namespace: recsys
    resourceVersion: '89251084'
    uid: 9a80a7f3-e087-44d3-bb27-71dd26bd21a8
  reason: FailedCreate
  reportingComponent: vc-controller-manager
  source:
    component: vc-controller-manager
  type: Warning
- apiVersion: v1
  count: 1688
  firstTimestamp: '2026-10-14T03:52:48Z'
  involvedObject:
    apiVersion: scheduling.volcano.sh/v1beta1
    kind: PodGroup
    name: dlrm-nightly-f43f85d7-c9ad-40af-886f-1e54e6f7daaf
    namespace: recsys
    uid: 9f6e3503-ab7e-4b17-b8cd-40708220fe69
  kind: Event
  lastTimestamp: '2026-10-14T04:20:57Z'
  message: '2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
  metadata:
    creationTimestamp: '2026-10-14T03:52:48Z'
    name: dlrm-nightly-f43f85d7-c9ad-40af-886f-1e54e6f7daaf.18de490084fe2de4
    namespace: recsys
    resourceVersion: '89250654'
    uid: eb205655-7424-4656-a129-4f99832422ce
  reason: Unschedulable
  reportingComponent: volcano
  source:
    component: volcano
  type: Warning
kind: List
metadata:
  resourceVersion: ''
