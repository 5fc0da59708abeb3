schema: 1

tests:
  - name: an empty exact name explains a denied registration
    inputs:
      nomad.log: &sync-denied |
        [WARN]  consul.sync: failed to update services in Consul: error="Unexpected response code: 403 (Permission denied)"
      policy.hcl: &empty-name |
        service "" {
          policy = "write"
        }
    first: consul.acl.exact-match-rule
    verdict: likely

  - name: a prefix rule that is too weak
    inputs:
      nomad.log: *sync-denied
      policy.hcl: |
        service_prefix "" {
          policy = "read"
        }
    first: consul.acl.policy-insufficient
    verdict: likely
    not: [consul.acl.exact-match-rule]

  - name: an empty exact name of another resource is a side finding
    inputs:
      shell.txt: |
        Error! Failed writing data: Unexpected response code: 403 (Permission denied: token with AccessorID '5a0c7e3b-61d2-4f98-b4a7-0c93e1d58f26' lacks permission 'key:write' on "app/db")
      policy.hcl: *empty-name
    first: consul.acl.policy-insufficient
    verdict: likely
    also: [consul.acl.exact-match-rule]

  - name: an exact rule for a folder of keys
    inputs:
      shell.txt: |
        Error! Failed writing data: Unexpected response code: 403 (Permission denied: token with AccessorID '5a0c7e3b-61d2-4f98-b4a7-0c93e1d58f26' lacks permission 'key:write' on "app/db")
      policy.hcl: |
        key "app/" {
          policy = "write"
        }
    first: consul.acl.exact-match-rule
    verdict: likely

  - name: an empty exact name beside its prefix rule is harmless
    input: |
      service "" {
        policy = "write"
      }
      service_prefix "" {
        policy = "write"
      }
    first: none

  - name: old Consul reads every rule as a prefix
    inputs:
      nomad.log: *sync-denied
      policy.hcl: *empty-name
    facts: {consul_version: 1.2.3}
    first: consul.acl.token-missing
    not: [consul.acl.exact-match-rule]
