schema: 1

tests:
  - name: the policy only reads
    inputs:
      shell.txt: &submit-denied 'Error submitting job: Unexpected response code: 403 (Permission denied)'
      policy.hcl: |
        namespace "default" {
          policy = "read"
        }
    first: nomad.acl.policy-insufficient
    verdict: likely
    not: [consul.acl.policy-insufficient, consul.acl.token-missing]

  - name: the policy allows it, which decides nothing
    inputs:
      shell.txt: *submit-denied
      policy.hcl: |
        namespace "default" {
          capabilities = ["read-job", "submit-job"]
        }
    first: nomad.acl.token-missing
    verdict: possible
    also: [nomad.acl.policy-insufficient]

  - name: the CLI shows that it has no token
    input: |
      Error submitting job: Unexpected response code: 403 (Permission denied)
      Error fetching self token: Unexpected response code: 500 (acl token lookup failed: missing secret id)
    first: nomad.acl.token-missing
    verdict: likely
    not: [nomad.acl.token-unknown]

  - name: a template is anonymous on Nomad 1.10
    inputs:
      nomad.log: &template-anonymous |
        [WARN]  agent: (view) kv.block(app/config): Unexpected response code: 403 (Permission denied: anonymous token lacks permission 'key:read' on "app/config".)
      version.txt: Nomad v1.10.2
    first: nomad.consul.identity-missing
    verdict: likely

  - name: a template is anonymous on Nomad 1.6
    inputs:
      nomad.log: *template-anonymous
      version.txt: Nomad v1.6.3
    first: consul.acl.token-missing
    verdict: likely
