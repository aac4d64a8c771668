apiVersion: kubeflow.org/v1
kind: PyTorchJob
metadata:
  name: stylegan-compile
  namespace: gen
spec:
  nprocPerNode: '2'
  pytorchReplicaSpecs:
    Master:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/gen/mmagic:pt2.0
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '2'
            command:
            - torchrun
            - tools/train.py
            - configs/stylegan2.py
            - --cfg-options
            - compile=True
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
    Worker:
      replicas: 1
      restartPolicy: OnFailure
      template:
        spec:
          containers:
          - name: pytorch
            image: registry.example.com/gen/mmagic:pt2.0
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '2'
            command:
            - torchrun
            - tools/train.py
            - configs/stylegan2.py
            - --cfg-options
            - compile=True
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
