apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: maxtext-mega
  namespace: llm
spec:
  replicatedJobs:
  - name: slice-job
    replicas: 1
    template:
      spec:
        parallelism: 2
        completions: 2
        template:
          spec:
            containers:
            - name: gpu-image
              image: registry.example.com/llm/maxtext-gpu:25.05
              resources:
                limits:
                  cpu: '180'
                  memory: 1500Gi
                  nvidia.com/gpu: '8'
              command:
              - /bin/bash
              - -c
              - python3 -m MaxText.train MaxText/configs/base.yml hardware=gpu model_name=llama2-7b steps=500
            restartPolicy: Never
        backoffLimit: 0
