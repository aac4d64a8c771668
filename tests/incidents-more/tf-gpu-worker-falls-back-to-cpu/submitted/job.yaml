apiVersion: kubeflow.org/v1
kind: TFJob
metadata:
  name: bilstm-crf
  namespace: ner
spec:
  tfReplicaSpecs:
    Chief:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/nlp/ner:tf1.8-gpu
            resources:
              limits:
                cpu: '8'
                memory: 24Gi
                nvidia.com/gpu: '1'
            command:
            - python
            - main.py
            - --mode=train
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
    PS:
      replicas: 1
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/nlp/ner:tf1.8-gpu
            resources:
              limits:
                cpu: '8'
                memory: 24Gi
            command:
            - python
            - main.py
            - --mode=train
    Worker:
      replicas: 2
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: tensorflow
            image: registry.example.com/nlp/ner:tf1.8-gpu
            resources:
              limits:
                cpu: '8'
                memory: 24Gi
                nvidia.com/gpu: '1'
            command:
            - python
            - main.py
            - --mode=train
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
