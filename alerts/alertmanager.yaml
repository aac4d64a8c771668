# A whole Alertmanager configuration for jobwarden; docs/alerts.md explains it. To merge it into your own, take
# the one child route, the inhibitions, the receivers and the template: none touches other alerts.
global:
  slack_api_url_file: /etc/alertmanager/secrets/jobwarden/slack-url

templates:
  - "*.tmpl"  # beside this file
  - /etc/alertmanager/config/*.tmpl  # under prometheus-operator, which loads this file from another folder

route:
  receiver: jobwarden-platform
  routes:
    - matchers: ['alertname=~"Jobwarden.+"']
      receiver: jobwarden-platform
      group_by: [alertname, namespace, node]
      group_wait: 30s
      group_interval: 5m
      repeat_interval: 4h
      routes:
        - matchers: ['job_name=~".+"', 'severity="critical"']
          group_by: [namespace, kind, job_name]

        # Grouped by job and not by alert, so that all there is to say about one job is one message.
        - matchers: ['job_name=~".+"']
          receiver: jobwarden-owners
          group_by: [namespace, kind, job_name]
          # Shorter than the default, since the owner has only five minutes' notice of an action.
          group_interval: 1m
          routes:
            # An example: add a route and a receiver like these for each team, matching `team` or `namespace`.
            - matchers: ['team="vision"']
              receiver: jobwarden-team-vision

inhibit_rules:
  # In an outage, hundreds of sound jobs fail and their owners can do nothing about it.
  - source_matchers: ['alertname="JobwardenBreakerOpen"']
    target_matchers: ['alertname=~"Jobwarden.+"', 'job_name=~".+"']

  - source_matchers: ['alertname="JobwardenBlind"']
    target_matchers: ['alertname=~"JobwardenNoLeader|JobwardenJobsUnreadable"']

  - source_matchers: ['alertname="JobwardenJobFailing"', 'job_name=~".+"']
    target_matchers: ['alertname=~"JobwardenJobSuspected|JobwardenJobWastingGpus"', 'job_name=~".+"']
    equal: [namespace, kind, job_name]

receivers:
  - name: jobwarden-platform
    slack_configs:
      - &slack
        channel: "#ml-platform"
        send_resolved: true
        title: '{{ template "jobwarden.title" . }}'
        text: '{{ template "jobwarden.text" . }}'

  # An alert on a job also ends when the job dies, and "resolved" would be a second message and a false one.
  - name: jobwarden-owners
    slack_configs:
      - &owners
        <<: *slack
        channel: "#ml-jobs"
        send_resolved: false

  - name: jobwarden-team-vision
    slack_configs:
      - <<: *owners
        channel: "#vision"
