apiVersion: v1
items:
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata:
    creationTimestamp: '2026-11-25T07:40:11Z'
    generation: 1
    name: torch-test
    namespace: kubeflow
    resourceVersion: '23172437'
    uid: 41972935-d4cc-4944-9bbf-36cdb32e6668
  spec:
    runtimeRef:
      apiGroup: trainer.kubeflow.org
      kind: ClusterTrainingRuntime
      name: torch-distributed
    suspend: false
    trainer:
      command:
      - torchrun
      - /workspace/mnist.py
      image: registry.example.com/ml/mnist:2.7
      numNodes: 2
      resourcesPerNode:
        requests:
          cpu: '2'
          memory: 8Gi
          nvidia.com/gpu: '1'
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: ClusterTrainingRuntime
  metadata:
    creationTimestamp: '2026-11-05T07:40:11Z'
    generation: 1
    labels:
      trainer.kubeflow.org/framework: torch
    name: torch-distributed
    resourceVersion: '23172656'
    uid: 829286d0-474b-474d-b83c-1a4ec420741e
  spec:
    mlPolicy:
      numNodes: 1
      torch: {}
    template:
      spec:
        replicatedJobs:
        - name: node
          template:
            metadata:
              labels:
                trainer.kubeflow.org/trainjob-ancestor-step: trainer
            spec:
              template:
                spec:
                  containers:
                  - image: pytorch/pytorch:2.7.1-cuda12.8-cudnn9-runtime
                    name: node
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-11-25T07:40:11Z'
    generation: 1
    name: torch-test
    namespace: kubeflow
    ownerReferences:
    - apiVersion: trainer.kubeflow.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TrainJob
      name: torch-test
      uid: 41972935-d4cc-4944-9bbf-36cdb32e6668
    resourceVersion: '23172863'
    uid: 991f498a-f585-4b7e-b0bd-bba2c93eb896
  spec:
    network:
      enableDNSHostnames: true
      publishNotReadyAddresses: true
    replicatedJobs:
    - name: node
      replicas: 1
      template:
        spec:
          completionMode: Indexed
          completions: 2
          parallelism: 2
          template:
            spec:
              containers:
              - command:
                - torchrun
                - /workspace/mnist.py
                env:
                - name: PET_NNODES
                  value: '2'
                - name: PET_NPROC_PER_NODE
                  value: auto
                - name: PET_NODE_RANK
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
                - name: PET_MASTER_ADDR
                  value: torch-test-node-0-0.torch-test
                - name: PET_MASTER_PORT
                  value: '29500'
                image: registry.example.com/ml/mnist:2.7
                name: node
                ports:
                - containerPort: 29500
                  protocol: TCP
                resources:
                  requests:
                    cpu: '2'
                    memory: 8Gi
                    nvidia.com/gpu: '1'
              restartPolicy: OnFailure
    startupPolicy:
      startupPolicyOrder: AnyOrder
    successPolicy:
      operator: All
- apiVersion: v1
  count: 19
  firstTimestamp: '2026-11-25T07:40:12Z'
  involvedObject:
    apiVersion: jobset.x-k8s.io/v1alpha2
    kind: JobSet
    name: torch-test
    namespace: kubeflow
    uid: 991f498a-f585-4b7e-b0bd-bba2c93eb896
  kind: Event
  lastTimestamp: '2026-11-25T08:02:03Z'
  message: 'job "torch-test-node-0" creation failed with error: Job.batch "torch-test-node-0" is invalid: spec.template.spec.containers[0].resources.limits:
    Required value: Limit must be set for non overcommitable resources'
  metadata:
    creationTimestamp: '2026-11-25T07:40:12Z'
    name: torch-test.18eb39c91d2c319c
    namespace: kubeflow
    resourceVersion: '23173206'
    uid: ccfefff9-cfcb-42cf-afcb-1f6a506d3658
  reason: JobCreationFailed
  reportingComponent: jobset
  source:
    component: jobset
  type: Warning
kind: List
metadata:
  resourceVersion: ''
