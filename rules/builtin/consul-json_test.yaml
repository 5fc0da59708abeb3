schema: 1

tests:
  - name: a JSON log is joined to its own agent's config
    inputs:
      a.log: |
        {"@level":"info","@message":"Started DNS server","@module":"agent","@timestamp":"2025-10-01T09:14:00.100000Z","address":"192.0.2.21:8600","network":"udp"}
        {"@level":"warn","@message":"Coordinate update blocked by ACLs","@module":"agent","@timestamp":"2025-10-01T09:14:20.100000Z","accessorID":""}
      b.hcl: |
        node_name = "worker-1"
        bind_addr = "192.0.2.21"
        acl { default_policy = "deny" }
      c.hcl: |
        node_name = "server-1"
        bind_addr = "192.0.2.11"
        acl {
          default_policy = "deny"
          tokens { agent = "REDACTED" }
        }
    first: consul.acl.token-missing
    verdict: likely
