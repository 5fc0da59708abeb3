schema: 1

tests:
  - name: Nomad has no token
    inputs:
      consul.log: &self-denied |
        [ERROR] agent.http: Request error: method=GET url=/v1/agent/self from=127.0.0.1:41210 error="Permission denied"
      nomad.hcl: |
        client {
          enabled = true
        }
        consul {
          address = "127.0.0.1:8500"
        }
    first: consul.acl.token-missing
    verdict: likely

  - name: Nomad has a token
    inputs:
      consul.log: *self-denied
      nomad.hcl: |
        client {
          enabled = true
        }
        consul {
          token = "REDACTED"
        }
    first: consul.acl.policy-insufficient
    verdict: likely
    not: [consul.acl.token-missing]

  - name: a management token in the config is not the agent's token
    inputs:
      consul.log: '[WARN]  agent: Coordinate update blocked by ACLs: accessorID='
      consul.hcl: |
        acl {
          enabled = true
          default_policy = "deny"
          tokens {
            initial_management = "REDACTED"
          }
        }
    first: consul.acl.token-missing
    verdict: likely

  - name: a client that may not read Consul fails the version constraint
    inputs:
      nomad.log: &undetected |
        [WARN]  client.fingerprint_mgr.consul: failed to acquire consul self endpoint: error="Unexpected response code: 403 (Permission denied: anonymous token lacks permission 'agent:read')"
      status.txt: '* Constraint "${attr.consul.version} semver >= 1.8.0": 1 nodes excluded by filter'
    first: consul.acl.token-missing
    not: [nomad.job.constraint-unmet]

  - name: another constraint is a fault of its own
    inputs:
      nomad.log: *undetected
      status.txt: '* Constraint "${attr.kernel.name} = windows": 1 nodes excluded by filter'
    first: consul.acl.token-missing
    also: [nomad.job.constraint-unmet]

  - name: a bare denial alone decides nothing
    input: *self-denied
    first: consul.acl.token-missing
    verdict: possible
    also: [consul.acl.policy-insufficient]
    not: [consul.acl.token-unknown, nomad.acl.token-missing]

  - name: updates are blocked until the agent is given its token
    input: |
      2025-10-01T09:14:01.100Z [WARN]  agent: Node info update blocked by ACLs: node=worker-1 accessorID=
      2025-10-01T09:14:12.400Z [INFO]  agent: Synced node info
    first: none

  - name: DNS answers are filtered
    inputs:
      consul.log: '[DEBUG] agent.server.acl: dropping node from result due to ACLs: node=worker-1'
      shell.txt: "** server can't find web.service.consul: NXDOMAIN"
    first: consul.acl.token-missing
    verdict: likely

  - name: a service that could not be registered has no DNS record
    inputs:
      consul.log: '[WARN]  agent: Service registration blocked by ACLs: service=web accessorID=5a0c7e3b-61d2-4f98-b4a7-0c93e1d58f26'
      shell.txt: "** server can't find web.service.consul: NXDOMAIN"
    first: consul.acl.policy-insufficient
    verdict: likely

  - name: filtering alone is normal
    input: '[DEBUG] agent.server.acl: dropping node from result due to ACLs: node=worker-1'
    first: none

  - name: a capital letter in a Nomad service's name
    input: &mixed-case |
      [WARN]  consul.sync: failed to update services in Consul: error="Unexpected response code: 403 (Permission denied: token with AccessorID '5a0c7e3b-61d2-4f98-b4a7-0c93e1d58f26' lacks permission 'service:write' on \"WebShop\")"
    first: consul.login.service-name-case
    verdict: likely
    not: [consul.acl.token-missing]

  - name: a capital letter before workload identity existed
    input: *mixed-case
    facts: {nomad_version: 1.6.3}
    first: consul.acl.policy-insufficient
    not: [consul.login.service-name-case]

  - name: an agent gets its token just after its first start
    input: |
      2025-03-01T10:00:00.000Z [WARN]  agent: Coordinate update blocked by ACLs: accessorID=00000000-0000-0000-0000-000000000002
      2025-03-01T10:00:12.000Z [INFO]  agent: Synced node info
    first: none

  - name: the anonymous accessor clears the policy of the RPC line beside it
    input: |
      2025-03-01T10:00:00.000Z [ERROR] agent.client: RPC failed to server: method=Coordinate.Update server=192.0.2.11:8300 error="rpc error making call: Permission denied"
      2025-03-01T10:00:00.001Z [WARN]  agent: Coordinate update blocked by ACLs: accessorID=00000000-0000-0000-0000-000000000002
    first: consul.acl.token-missing
    verdict: likely
    not: [consul.acl.policy-insufficient, consul.acl.exact-match-rule]

  - name: a resource without names has no exact-match form
    input: |
      Unexpected response code: 403 (Permission denied: token with AccessorID '5a0c7e3b-61d2-4f98-b4a7-0c93e1d58f26' lacks permission 'acl:write')
    first: consul.acl.policy-insufficient
    verdict: likely
    not: [consul.acl.exact-match-rule]

  - name: Consul's own line for a name with a capital letter folds under Nomad's
    input: |
      2025-03-01T10:00:00.000Z [ERROR] agent.http: Request error: method=PUT url=/v1/agent/service/register error="Permission denied: token with AccessorID '5a0c7e3b-61d2-4f98-b4a7-0c93e1d58f26' lacks permission 'service:write' on \"WebShop\""
      2025-03-01T10:00:00.001Z [WARN]  consul.sync: failed to update services in Consul: error="Unexpected response code: 403 (Permission denied: token with AccessorID '5a0c7e3b-61d2-4f98-b4a7-0c93e1d58f26' lacks permission 'service:write' on \"WebShop\")"
    first: consul.login.service-name-case
    verdict: likely
