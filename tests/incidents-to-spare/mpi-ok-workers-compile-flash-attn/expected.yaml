source: invented
story: The workers build flash-attn from source before they start sshd, and pip says
  every minute that it still runs. The launcher fails to connect and is retried until
  they are up.
expect:
  verdict: healthy
  or_verdict: failing
  only_suspected: true
  root_cause: []
