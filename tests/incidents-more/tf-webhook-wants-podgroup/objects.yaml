apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata:
    creationTimestamp: '2026-08-11T01:07:59Z'
    generation: 1
    name: cnn-gang
    namespace: research
    resourceVersion: '22611775'
    uid: cb28fe80-b2b6-4680-93c0-7f6b5263d49e
  spec:
    tfReplicaSpecs:
      PS:
        replicas: 1
        restartPolicy: OnFailure
        template:
          metadata:
            annotations:
              scheduling.k8s.io/group-name: cnn-gang
          spec:
            containers:
            - command:
              - python
              - tf_cnn_benchmarks.py
              - --batch_size=32
              - --model=resnet50
              - --variable_update=parameter_server
              - --flush_stdout=true
              - --num_gpus=1
              image: registry.example.com/ml/tf-benchmarks:1.13
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
            schedulerName: volcano
      Worker:
        replicas: 2
        restartPolicy: OnFailure
        template:
          metadata:
            annotations:
              scheduling.k8s.io/group-name: cnn-gang
          spec:
            containers:
            - command:
              - python
              - tf_cnn_benchmarks.py
              - --batch_size=32
              - --model=resnet50
              - --variable_update=parameter_server
              - --flush_stdout=true
              - --num_gpus=1
              image: registry.example.com/ml/tf-benchmarks:1.13
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            schedulerName: volcano
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
- apiVersion: v1
  count: 19
  firstTimestamp: '2026-08-11T01:08:00Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: cnn-gang
    namespace: research
    uid: cb28fe80-b2b6-4680-93c0-7f6b5263d49e
  kind: Event
  lastTimestamp: '2026-08-11T01:29:50Z'
  message: 'Error creating: admission webhook "validatepod.volcano.sh" denied the request: failed to get PodGroup for pod
    <research/cnn-gang-ps-0>: podgroups.scheduling.volcano.sh "cnn-gang" not found'
  metadata:
    creationTimestamp: '2026-08-11T01:08:00Z'
    name: cnn-gang.18ca9addf2ab3ca5
    namespace: research
    resourceVersion: '22612187'
    uid: 141905ff-366f-4c98-bfcd-21b25a6eaee2
  reason: FailedCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Warning
kind: List
metadata:
  resourceVersion: ''
