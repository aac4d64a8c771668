apiVersion: kubeflow.org/v1
kind: PaddleJob
metadata:
  name: actor-critic
  namespace: rl
spec:
  paddleReplicaSpecs:
    Worker:
      replicas: 2
      restartPolicy: Never
      template:
        spec:
          containers:
          - name: paddle
            image: registry.example.com/rl/paddle:2.3.0
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '1'
            command:
            - python
            - -m
            - paddle.distributed.launch
            - actor_critic.py
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
