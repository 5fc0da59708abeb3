schema: 1

tests:
  - name: the constraint that Nomad adds for Consul is explained
    input: '* Constraint "${attr.consul.version} semver >= 1.8.0": 3 nodes excluded by filter'
    first: nomad.job.constraint-unmet
    verdict: likely

  - name: an exhausted network may be one that was never found
    input: '* Dimension "network: no networks available" exhausted on 2 nodes'
    first: nomad.job.resources-exhausted
    verdict: likely

  - name: missing drivers alone does not say which
    input: '* Constraint "missing drivers": 3 nodes excluded by filter'
    first: nomad.docker.daemon-unreachable
    verdict: possible
    also: [nomad.driver.unavailable, nomad.client.cgroups-unavailable]

  - name: a raw_exec job does not miss Docker
    inputs:
      plan.txt: '* Constraint "missing drivers": 3 nodes excluded by filter'
      web.nomad.hcl: "job \"web\" {\n  group \"web\" {\n    task \"web\" {\n      driver = \"raw_exec\"\n    }\n  }\n}"
    first: nomad.driver.unavailable
    verdict: likely

  - name: a Docker job misses Docker
    inputs:
      plan.txt: '* Constraint "missing drivers": 3 nodes excluded by filter'
      web.nomad.hcl: "job \"web\" {\n  group \"web\" {\n    task \"web\" {\n      driver = \"docker\"\n    }\n  }\n}"
    first: nomad.docker.daemon-unreachable
    verdict: likely
