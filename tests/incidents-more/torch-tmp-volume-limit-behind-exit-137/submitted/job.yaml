apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: t5-c4
  namespace: nlp
spec:
  nprocPerNode: '2'
  runPolicy:
    cleanPodPolicy: None
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/nlp/t5:4.44
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '2'
            command:
            - torchrun
            - run_t5.py
            - --cache_dir
            - /tmp/hf
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
            - name: tmp
              mountPath: /tmp
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
          - name: tmp
            emptyDir:
              sizeLimit: 1Gi
    Worker:
      replicas: 2
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/nlp/t5:4.44
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '2'
            command:
            - torchrun
            - run_t5.py
            - --cache_dir
            - /tmp/hf
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
            - name: tmp
              mountPath: /tmp
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
          - name: tmp
            emptyDir:
              sizeLimit: 1Gi
