# Jobs that the servers refuse, or cannot place.
schema: 1

fields:
  constraint: {about: attribute that a constraint tests, shape: '\$\{[^}]+\}|distinct_\w+'}

failures:
  nomad.constraint-unmet:
    title: A constraint on {constraint|the job} filters out nodes
    level: warn
    match:
      - ['Constraint "{constraint}', 'excluded by filter']
      - ['Constraint "{constraint}', '" filtered ']
      - 'Constraint "computed class ineligible"'
    fallback: true
    suggests: nomad.job.constraint-unmet
    because: The scheduler names the constraint that removed the nodes.
    examples:
      match:
        - '* Constraint "${attr.kernel.name} = windows": 3 nodes excluded by filter'
        - '* Constraint "distinct_hosts" filtered 2 nodes'
        - '* Constraint "computed class ineligible": 2 nodes excluded by filter'

causes:
  nomad.job.constraint-unmet:
    title: No node meets a constraint of the job
    why: The scheduler drops each node that fails a constraint. Nomad adds constraints of its own for Consul services, Vault and bridge networking.
    check: |
      nomad job status {job}
      nomad node status -verbose NODE_ID
      # Compare the node's attributes and meta with the constraint on {constraint|the attribute}.
    fix: Correct the constraint, or give a node what it asks for. The blocked evaluation then runs again by itself.
    wrong_fixes: [submitting the job again, adding CPU or memory]
    sources: ['hashicorp/nomad: scheduler/feasible/feasible.go', 'hashicorp/nomad: command/monitor.go', 'hashicorp/nomad: nomad/job_endpoint_hooks.go']
