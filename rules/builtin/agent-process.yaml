# Agents that are not running: nothing on their port, a panic, a kill.
schema: 1

fields:
  api_addr: {about: address with a default HTTP API port, shape: '\S+:(4646|8500|8501|8200)'}
  panic_frame: {about: first function of the product in a stack, shape: '(nomad|consul|vault)/[\w/.-]+(\(\*?\w+\)[\w.]+)?'}
  go_crash: {about: crash of a Go program, shape: 'true'}
  panic_message: {about: message of a panic, derived: true}
  kill_signal: {about: signal that ended a process, shape: 'KILL|SEGV|ABRT|BUS|ILL'}

signals:
  nomad.keyring-in-stack:
    title: A stack passes through Nomad's keyring
    level: warn
    ask: the whole stack of the panic
    match: ['nomad.(*Encrypter)']
    examples:
      match: ['github.com/hashicorp/nomad/nomad.(*Encrypter).decryptWrappedKeyTask(0xc000a1b2c0)']

  nomad.topology-in-stack:
    title: A stack passes through Nomad's reading of the CPU topology
    level: warn
    ask: the whole stack of the panic
    match: ['client/lib/numalib.']
    examples:
      match: ['github.com/hashicorp/nomad/client/lib/numalib.(*Topology).insert(0xc000a1b2c0)']

  # Another address than the default was configured, and a template or a task's hook wants Consul: those stay failures.
  nomad.no-local-consul:
    title: Nomad was refused at Consul's default address
    benign: Nomad tries the default address of Consul even where there is none. Harmless if you run no Consul; if you do, its agent is down.
    ask: the Nomad agent's warnings from `consul.sync`
    match:
      - ['to update services in Consul', 'dial tcp 127.0.0.1:8500', 'refused']
      - ['unable to query Consul datacenters', 'dial tcp 127.0.0.1:8500', 'refused']
      - ['consul.sync', 'dial tcp 127.0.0.1:8500', 'refused']
    # Nomad registers a service only after Consul has listed those that it has.
    unless: ['/register', '/deregister']
    examples:
      match:
        - '[WARN]  consul.sync: failed to update services in Consul: error="failed to query Consul services: dial tcp 127.0.0.1:8500: connect: connection refused"'
        - '[ERR] server.consul: error looking up Nomad servers: unable to query Consul datacenters: dial tcp 127.0.0.1:8500: getsockopt: connection refused'
        - '[ERR] consul.sync: error updating services: dial tcp 127.0.0.1:8500: connect: connection refused'
      reject: ['[WARN]  consul.sync: failed to update services in Consul: error="dial tcp 192.0.2.21:8500: connect: connection refused"']

  nomad.consul-found:
    title: Nomad found its Consul agent
    level: info
    match: ['consul agent is available']
    examples:
      match: ['[INFO]  client.fingerprint_mgr.consul: consul agent is available']

failures:
  agent.api-refused:
    title: Nothing listens at {api_addr|the agent's API address}
    level: info
    match:
      - ['connection refused', 'dial tcp {api_addr}']
      - ['actively refused it', 'dial tcp {api_addr}']
    fallback: true
    beats: [nomad.template-failed]
    suggests: agent.api.not-listening
    because: The host answered, and no process has that port open on that address.
    leads_to: [{failure: [nomad.template-waiting, vault.secret-awaited, nomad.template-failed, vault.template-error-returned], same: [host], within: 10m}]
    # Agents that start together, or restart, are away for a moment.
    ends: {quiet: 1m, harmless_under: 20s}
    examples:
      match:
        - 'Error querying jobs: Get "http://127.0.0.1:4646/v1/jobs": dial tcp 127.0.0.1:4646: connect: connection refused'
        - 'dial tcp 127.0.0.1:8500: connectex: No connection could be made because the target machine actively refused it.'
      reject: ['dial tcp 127.0.0.1:5432: connect: connection refused']

  nomad.consul-lost:
    title: Nomad's Consul agent has stopped answering
    level: info
    match: ['consul agent is unavailable']
    fallback: true
    suggests: agent.api.not-listening
    because: Nomad says this only of an agent that it had reached before.
    ends: {seen: nomad.consul-found, same: [host], harmless_under: 1m}
    examples:
      match: ['[INFO]  client.fingerprint_mgr.consul: consul agent is unavailable']

  agent.panicked:
    title: 'The program crashed in {panic_frame|its own code}: {panic_message|see the message}'
    level: warn
    match:
      - ['panic: ', 'goroutine {...}github.com/hashicorp/{panic_frame}']
      - ['fatal error: ', 'goroutine {...}github.com/hashicorp/{panic_frame}']
      - 'panic: runtime error: '
      - 'fatal error: concurrent map '
    # The HTTP server survives a handler's panic.
    unless: ['http: panic serving']
    set: {go_crash: 'true'}
    fallback: true
    suggests: agent.process.panic
    because: Go prints this when a program meets a state that its code does not handle.
    examples:
      match:
        - |
          panic: assignment to entry in nil map

          goroutine 412 [running]:
          github.com/hashicorp/nomad/scheduler.(*SpreadIterator).Next(0xc000a1b2c0)
        - |
          fatal error: sync: unlock of unlocked mutex

          goroutine 97 [running]:
          github.com/hashicorp/consul/agent/local.(*State).SyncFull(0xc0001e4000)
        - 'panic: runtime error: index out of range [0] with length 0'
        - 'fatal error: concurrent map writes'
      reject: ['[ERROR] http: panic serving 192.0.2.50:40112: panic: runtime error: index out of range']

  agent.killed:
    title: '{agent_process} was ended by SIG{kill_signal}'
    level: warn
    match:
      - ['{agent_process}.service', 'code=killed, status={_}/{kill_signal}']
      - ['{agent_process}.service', 'code=dumped, status={_}/{kill_signal}']
      - ['{agent_process}.service', 'code=killed, signal={kill_signal}']
    fallback: true
    causes: [agent.process.killed, host.memory.exhausted]
    examples:
      match:
        - 'nomad.service: Main process exited, code=killed, status=9/KILL'
        - 'consul.service: Main process exited, code=dumped, status=11/SEGV'
        - 'vault.service - Vault  Main PID: 812 (code=killed, signal=KILL)'
      reject: ['nomad.service: Main process exited, code=killed, status=15/TERM']

  agent.exited:
    title: systemd reports that {agent_process} failed; the agent's own last lines say why
    level: warn
    match:
      - ['{agent_process}.service', 'Active: failed']
      - '{agent_process}.service: Start request repeated too quickly'
      - 'start request repeated too quickly for {agent_process}.service'
    fallback: true
    examples:
      match:
        - 'consul.service - Consul  Active: failed (Result: exit-code)'
        - 'nomad.service: Start request repeated too quickly.'
        - 'start request repeated too quickly for vault.service'

  agent.start-timed-out:
    title: systemd gave up waiting for {agent_process} to report that it is ready
    level: warn
    match: ['{agent_process}.service: start operation timed out']
    fallback: true
    examples:
      match: ['consul.service: start operation timed out. Terminating.']
      reject: ['postgresql.service: start operation timed out. Terminating.']

causes:
  agent.api.not-listening:
    title: No agent is listening at the API address
    why: >-
      The agent is stopped, or serves its API elsewhere than {api_addr|the address dialled}. By default 4646 is Nomad's port,
      8500 and 8501 are Consul's, and 8200 is Vault's. Inside a container, 127.0.0.1 is the container itself.
    check: |
      systemctl status nomad consul vault
      ss -ltnp '( sport = :4646 or sport = :8500 or sport = :8501 or sport = :8200 )'
      # Run these on the host that was dialled. If the agent has exited, the end of its log says why.
    fix: >-
      Start the agent, or point `NOMAD_ADDR`, `CONSUL_HTTP_ADDR` or `VAULT_ADDR` at the address that it listens on.
      Consul listens only on 127.0.0.1 unless `client_addr` is set.
    wrong_fixes: [a new ACL token, skipping TLS verification]
    sources: ['hashicorp/nomad: api/api.go']

  agent.process.panic:
    title: The program crashed on a bug
    why: A panic is a fault in the program, though one job, request or stored entry may set it off each time. Its message and first frame identify the bug.
    check: |
      nomad version; consul version; vault version
      journalctl -u nomad -u consul -u vault | grep -A20 -E 'panic:|fatal error:'
      # Search the changelog of later releases for "panic" and the frame's subject.
    fix: Upgrade to the latest patch release. If it still crashes, report the whole stack, and withdraw the job or setting that came just before.
    wrong_fixes: [wiping the data directory of every server]
    sources: ['hashicorp/nomad: CHANGELOG.md']
    leads_to:
      - {failure: [agent.exited, agent.killed], same: [host], within: 2m}
      - {failure: agent.api-refused, same: [host], within: 15m, when: after}
    clues:
      - notes: Nomad 1.9.0 and 1.9.1 can panic at start while they decrypt the keyring. 1.9.2 fixes that, and 1.9.4 a related fault.
        seen: nomad.keyring-in-stack
        same: [record]
        versions: {nomad: '>=1.9 <1.9.4'}
      - notes: Nomad has panicked while reading unusual CPU or NUMA layouts. 1.7.2, 1.8.2 and 1.11.2 each fix one such case.
        seen: nomad.topology-in-stack
        same: [record]
        versions: {nomad: '>=1.7 <1.11.2'}

  agent.process.killed:
    title: Something killed the agent
    why: A killed process logs nothing. SIGKILL comes from the kernel when memory runs out, from systemd when a stop takes too long, or from a person or script.
    check: |
      journalctl -k | grep -i 'killed process'
      journalctl -u {agent_process} | grep -i 'timed out'
      # The first shows a lack of memory, the second a stop that outlasted TimeoutStopSec.
    fix: Remove what sent the signal. If it was a slow stop, as with a drain on shutdown, raise `TimeoutStopSec`.
    wrong_fixes: [a more verbose log level]
    sources: ['systemd/systemd: src/core/service.c']
    leads_to: [{failure: agent.exited, same: [host], within: 2m}]
