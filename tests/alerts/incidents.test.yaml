# Each failure is notified once, however it ends. rules.test.yaml says how to run and read this.
rule_files:
  - ../../alerts/jobwarden.rules.yaml

tests:
  - name: a job that is gone before its first scrape is notified, in one unbroken alert across an outage of the daemon
    interval: 1m
    input_series:
      - &page {series: 'jobwarden_page_info{url="https://jobs.example.com"}', values: 1x90}
      - {series: 'jobwarden_code_info{code="gpu-oom",fix="Use less."}', values: 1x90}
      - {series: 'jobwarden_incident_info{namespace="ml",kind="Job",job_name="a",code="gpu-oom",incident="a-1",confidence="confirmed",outcome="deleted",team="vision",culprit_pod="a-0",culprit_node="n7"}', values: _ 1x2 stale _x6 1x4 stale}
      - {series: 'jobwarden_incident_info{namespace="ml",kind="Job",job_name="quiet",code="gpu-oom",incident="quiet-1",confidence="suspected",outcome="deleted"}', values: 1x15 stale}
    alert_rule_test:
      - {alertname: JobwardenJobFailed, eval_time: 1m}
      - alertname: JobwardenJobFailed
        eval_time: 2m
        exp_alerts: &failed
          - exp_labels: {severity: warning, namespace: ml, kind: Job, job_name: a, team: vision, code: gpu-oom, incident: a-1, outcome: deleted}
            exp_annotations:
              summary: A training job has failed.
              description: "Job ml/a failed: gpu-oom. The job is now deleted."
              pod: a-0 on node n7
              fix: Use less.
              command: jobwarden history Job/a -n ml
              page: https://jobs.example.com/?incident=ml/a-1
              runbook_url: docs/runbooks/JobwardenJobFailed.md
      - {alertname: JobwardenJobFailed, eval_time: 10m, exp_alerts: *failed}
      - {alertname: JobwardenJobFailed, eval_time: 35m}
      - {alertname: JobwardenJobFailing, eval_time: 3m}

  - name: a failure that was notified while it went on is not notified when it ends, and the next one is
    interval: 1m
    input_series:
      - *page
      - {series: 'jobwarden_job_info{namespace="ml",kind="Job",job_name="a"}', values: 1x90}
      - {series: 'jobwarden_incident_info{namespace="ml",kind="Job",job_name="a",code="gpu-oom",incident="a-1",confidence="confirmed",outcome="open"}', values: 1x9 stale}
      - {series: 'jobwarden_incident_info{namespace="ml",kind="Job",job_name="a",code="gpu-oom",incident="a-1",confidence="confirmed",outcome="failed"}', values: _x10 1x15 stale}
      - {series: 'jobwarden_incident_info{namespace="ml",kind="Job",job_name="a",code="gpu-oom",incident="a-2",confidence="confirmed",outcome="recovered"}', values: _x15 1x15 stale}
    alert_rule_test:
      - alertname: JobwardenJobFailing
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: ml, kind: Job, job_name: a, code: gpu-oom}
            exp_annotations:
              summary: A training job has a confirmed failure that goes on.
              description: "Job ml/a is failing: gpu-oom."
              pod: ""
              fix: ""
              command: jobwarden diagnose Job/a -n ml
              page: https://jobs.example.com/?job=ml/Job/a
              runbook_url: docs/runbooks/JobwardenJobFailing.md
      - {alertname: JobwardenJobFailed, eval_time: 9m}
      - {alertname: JobwardenJobFailed, eval_time: 14m}
      - alertname: JobwardenJobFailed
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: warning, namespace: ml, kind: Job, job_name: a, code: gpu-oom, incident: a-2, outcome: recovered}
            exp_annotations:
              summary: A training job has failed.
              description: "Job ml/a failed: gpu-oom. It is running again."
              pod: ""
              fix: ""
              command: jobwarden history Job/a -n ml
              page: https://jobs.example.com/?incident=ml/a-2
              runbook_url: docs/runbooks/JobwardenJobFailed.md

  - name: a job on hold stays quiet, also when its owner then deletes it
    interval: 1m
    input_series:
      - {series: 'jobwarden_job_info{namespace="ml",kind="Job",job_name="a"}', values: 1x9 stale}
      - {series: 'jobwarden_job_hold_until_timestamp_seconds{namespace="ml",kind="Job",job_name="a"}', values: 9000x9 stale}
      - {series: 'jobwarden_incident_info{namespace="ml",kind="Job",job_name="a",code="gpu-oom",incident="a-1",confidence="confirmed",outcome="open"}', values: 1x9 stale}
      - {series: 'jobwarden_incident_info{namespace="ml",kind="Job",job_name="a",code="gpu-oom",incident="a-1",confidence="confirmed",outcome="deleted"}', values: _x10 1x15 stale}
    alert_rule_test:
      - {alertname: JobwardenJobFailing, eval_time: 9m}
      - {alertname: JobwardenJobFailed, eval_time: 12m}

  - name: a stop is told once its cause and the way back are known, and outlives the job
    interval: 1m
    input_series:
      - {series: 'jobwarden_job_info{namespace="ml",kind="Job",job_name="a"}', values: 1x7 stale}
      - {series: 'jobwarden_job_action_timestamp_seconds{namespace="ml",kind="Job",job_name="a",action="suspend",outcome="succeeded"}', values: _x5 300x2 stale}
      - {series: 'jobwarden_incident_info{namespace="ml",kind="Job",job_name="a",code="gpu-oom",incident="a-1",confidence="confirmed",outcome="open"}', values: 1x5 stale}
      - {series: 'jobwarden_incident_info{namespace="ml",kind="Job",job_name="a",code="gpu-oom",incident="a-1",confidence="confirmed",outcome="stopped",action="suspend",resume="kubectl patch job a"}', values: _x6 1x15 stale}
    alert_rule_test:
      - {alertname: JobwardenActionTaken, eval_time: 5m}
      - alertname: JobwardenActionTaken
        eval_time: 6m
        exp_alerts: &stopped
          - exp_labels: {severity: warning, namespace: ml, kind: Job, job_name: a, action: suspend}
            exp_annotations:
              summary: jobwarden has acted on a training job.
              description: jobwarden has suspended Job ml/a for gpu-oom.
              resume: kubectl patch job a
              command: jobwarden diagnose Job/a -n ml
              page: ""
              runbook_url: docs/runbooks/JobwardenActionTaken.md
      - {alertname: JobwardenActionTaken, eval_time: 20m, exp_alerts: *stopped}
      - {alertname: JobwardenActionTaken, eval_time: 25m}
      - {alertname: JobwardenJobFailed, eval_time: 10m}
