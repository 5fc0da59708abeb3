# Envoy cannot reach Consul's gRPC port: status 14 on the xDS stream, with no word of TLS.
#
# Envoy ends the line with `closed: CODE, MESSAGE` or `closed since 30s ago: CODE, MESSAGE`, and may add
# `(previously CODE, MESSAGE)`. The colon in `: 14, ` picks the current code.
schema: 1

fields:
  consul_client_ip: {about: address on which Consul serves its clients, type: ip}

signals:
  envoy.xds-configured:
    title: Envoy received its configuration
    level: info
    ask: Envoy's log from after the failure
    # Not `all clusters initialized` or `starting workers`: Envoy prints those after a failed stream too.
    match: ['add/update listener', ' cluster(s), remove ']
    examples:
      match:
        - "[2026-01-05 10:00:09.000][1][info][upstream] lds: add/update listener 'public_listener:0.0.0.0:21000'"
        - '[2026-01-05 10:00:09.000][1][info][upstream] cds: add 2 cluster(s), remove 0 cluster(s)'
      reject: ['[2026-01-05 10:00:09.000][1][info][main] all clusters initialized. initializing init manager']

  envoy.xds-unauthenticated:
    title: Envoy reached Consul, which did not accept the stream
    ask: Envoy's log from after the failure
    match: [['gRPC config stream', ': 16, ']]
    examples:
      match: ['gRPC config stream closed: 16, unauthenticated: ACL not found']

  consul.agent-shut-down:
    title: The Consul agent shut down
    level: info
    ask: the end of the Consul agent's log
    match: ['consul client down', 'consul server down']
    examples:
      match: ['[INFO]  agent: consul client down', '[INFO]  agent: consul server down']

  consul.grpc-off:
    title: Consul started with no gRPC port
    ask: the start of the Consul agent's log, with its banner
    match: ['gRPC: -1, gRPC-TLS: -1', ', gRPC: -1, DNS']
    examples:
      match:
        - 'Client Addr: [127.0.0.1] (HTTP: 8500, HTTPS: -1, gRPC: -1, gRPC-TLS: -1, DNS: 8600)'
        - 'Client Addr: [127.0.0.1] (HTTP: 8500, HTTPS: -1, gRPC: -1, DNS: 8600)'
      reject: ['Client Addr: [127.0.0.1] (HTTP: 8500, HTTPS: -1, gRPC: -1, gRPC-TLS: 8503, DNS: 8600)']

  consul.grpc-port-announced:
    title: Consul's gRPC port
    ask: the start of the Consul agent's log, with its banner
    match: [[' gRPC: {port},', 'Client Addr: [']]
    examples:
      match: ['Client Addr: [127.0.0.1] (HTTP: 8500, HTTPS: -1, gRPC: 8502, DNS: 8600)']

  consul.grpc-tls-port-announced:
    title: Consul's gRPC TLS port
    ask: the start of the Consul agent's log, with its banner
    match: [[' gRPC-TLS: {port},', 'Client Addr: [']]
    examples:
      match: ['Client Addr: [127.0.0.1] (HTTP: 8500, HTTPS: -1, gRPC: -1, gRPC-TLS: 8503, DNS: 8600)']

  consul.grpc-tls-only-announced:
    title: Consul started with gRPC over TLS only
    ask: the start of the Consul agent's log, with its banner
    match: ['gRPC: -1, gRPC-TLS: {port},']
    unless: ['gRPC-TLS: -1']
    examples:
      match: ['Client Addr: [127.0.0.1] (HTTP: 8500, HTTPS: -1, gRPC: -1, gRPC-TLS: 8503, DNS: 8600)']
      reject: ['Client Addr: [127.0.0.1] (HTTP: 8500, HTTPS: -1, gRPC: -1, gRPC-TLS: -1, DNS: 8600)']

  consul.grpc-address-guessed:
    title: The `consul` command guessed the gRPC address
    ask: the output of `consul connect envoy`
    match: ['unable to discover a gRPC address for xDS']
    examples:
      match: ['-grpc-addr not provided and unable to discover a gRPC address for xDS. Defaulting to localhost:8502']

  consul.serves-loopback-only:
    title: Consul serves its clients on loopback only
    ask: the start of the Consul agent's log, with its banner
    match: ['Client Addr: [127.0.0.1]']
    examples:
      match: ['Client Addr: [127.0.0.1] (HTTP: 8500, HTTPS: -1, gRPC: 8502, DNS: 8600)']
      reject: ['Client Addr: [0.0.0.0] (HTTP: 8500, HTTPS: -1, gRPC: 8502, DNS: 8600)']

  consul.serves-one-address:
    title: Consul serves its clients on one address, and not on loopback
    ask: the start of the Consul agent's log, with its banner
    match: ['Client Addr: [{consul_client_ip}]']
    unless: ['Client Addr: [0.0.0.0]', 'Client Addr: [::]', 'Client Addr: [127.0.0.1]']
    examples:
      match: ['Client Addr: [192.0.2.21] (HTTP: 8500, HTTPS: -1, gRPC: 8502, DNS: 8600)']
      reject: ['Client Addr: [0.0.0.0] (HTTP: 8500, HTTPS: -1, gRPC: 8502, DNS: 8600)']

  consul.grpc-port-set:
    title: Consul's config sets `ports.grpc`
    in: config.agent
    ask: the Consul agent's config
    match: ['ports.grpc={port}']
    examples:
      match: ["ports {\n  grpc = 8502\n}"]
      reject: ["ports {\n  grpc_tls = 8503\n}"]

  consul.grpc-tls-port-set:
    title: Consul's config sets `ports.grpc_tls`
    in: config.agent
    ask: the Consul agent's config
    match: ['ports.grpc_tls={port}']
    examples:
      match: ["ports {\n  grpc_tls = 8503\n}"]

  consul.grpc-port-unset:
    title: Consul's config sets no gRPC port
    in: config.agent
    by: consul
    ask: the Consul agent's config
    match: ['ports.', 'connect.enabled=true']
    unless: ['ports.grpc']
    examples:
      match:
        - "client_addr = \"0.0.0.0\"\nports {\n  https = 8501\n}"
        - "client_addr = \"0.0.0.0\"\nconnect {\n  enabled = true\n}"
      reject: ["client_addr = \"0.0.0.0\"\nports {\n  grpc = 8502\n}"]

failures:
  envoy.xds-terminated:
    title: Envoy's connection to Consul was accepted, then closed without an answer
    match:
      - [': 14, upstream connect error', 'connection termination']
      # At debug level. Connection 0 is Envoy's own client, as opposed to proxied traffic.
      - ['reset reason: connection termination', '[C0][S']
      - ['reset reason: connection termination', '"ConnectionId":"0"']
      - ['reset reason: connection termination', 'async http request response headers']
    # Nomad's socket accepts before it dials Consul, so behind it a closed port looks the same.
    causes: [mesh.grpc.tls-mismatch, mesh.grpc.port-disabled, mesh.grpc.address-wrong, mesh.grpc.agent-down]
    ends: &configured {seen: [envoy.xds-configured, envoy.xds-unauthenticated], same: [host], harmless_under: 1m}
    examples:
      match:
        - '[warning][config] DeltaAggregatedResources gRPC config stream to local_agent closed since 45s ago: 14, upstream connect error or disconnect/reset before headers. reset reason: connection termination'
        - '[debug][router] [C0][S7301] upstream reset: reset reason: connection termination, transport failure reason:'
        - '[debug][router] [Tags: "ConnectionId":"0","StreamId":"7301"] upstream reset: reset reason: connection termination, transport failure reason:'
        - "[debug][http] async http request response headers (end_stream=true): 'grpc-message', 'upstream connect error or disconnect/reset before headers. reset reason: connection termination'"
      reject:
        - 'upstream connect error or disconnect/reset before headers. reset reason: connection termination'
        - 'gRPC config stream to local_agent closed: 7, permission denied (previously 14, upstream connect error or disconnect/reset before headers. reset reason: connection termination since 9s ago)'

  envoy.xds-refused:
    title: Nothing listens where Envoy looks for Consul's gRPC port
    match:
      - [': 14, upstream connect error', 'connect error: 111']
      - [': 14, upstream connect error', 'Connection refused']
      - ['delayed connect error: 111', '[C0][S']
      - ['error dialing the xDS address', 'connection refused']
      - ['server-connection-manager', ':8502: connect: connection refused']
    causes: [mesh.grpc.port-disabled, mesh.grpc.address-wrong, mesh.grpc.agent-down]
    ends: *configured
    examples:
      match:
        - 'gRPC config stream to local_agent closed since 45s ago: 14, upstream connect error or disconnect/reset before headers. reset reason: connection failure, transport failure reason: delayed connect error: 111'
        - 'gRPC config stream to local_agent closed since 45s ago: 14, upstream connect error or disconnect/reset before headers. reset reason: remote connection failure, transport failure reason: delayed connect error: Connection refused'
        - '[debug][router] [C0][S7301] upstream reset: reset reason: connection failure, transport failure reason: delayed connect error: 111'
        - 'There was an error dialing the xDS address: dial tcp 127.0.0.1:8502: connect: connection refused'
        - '[ERROR] consul-dataplane.server-connection-manager: connection error: error="transport: Error while dialing: dial tcp 192.0.2.11:8502: connect: connection refused"'

  envoy.xds-address-unreachable:
    title: Envoy's address for Consul's gRPC port leads nowhere
    match:
      - [': 14, upstream connect error', 'No such file or directory']
      - [': 14, upstream connect error', 'connection timeout']
      - [': 14, upstream connect error', 'connect error: 113']
      - [': 14, no healthy upstream', 'gRPC config stream']
      - 'error dialing the xDS address'
    unless: ['connection refused']
    causes: [mesh.grpc.address-wrong, cluster.net.port-blocked]
    ends: *configured
    examples:
      match:
        - 'gRPC config stream to local_agent closed since 45s ago: 14, upstream connect error or disconnect/reset before headers. reset reason: remote connection failure, transport failure reason: immediate connect error: No such file or directory'
        - 'gRPC config stream to local_agent closed since 45s ago: 14, upstream connect error or disconnect/reset before headers. reset reason: connection timeout'
        - 'gRPC config stream to local_agent closed since 45s ago: 14, upstream connect error or disconnect/reset before headers. reset reason: connection failure, transport failure reason: delayed connect error: 113'
        - 'gRPC config stream to local_agent closed since 45s ago: 14, no healthy upstream'
        - 'There was an error dialing the xDS address: dial tcp 192.0.2.21:8502: i/o timeout'

  envoy.xds-connect-failed:
    title: Envoy could not connect to Consul's gRPC port, and does not say why
    match: [[': 14, upstream connect error', 'connection failure']]
    unless: ['connect error: ', 'TLS error', 'TLS_error']
    # Old Envoy prints this for a refusal and for every failed TLS handshake.
    causes: [mesh.grpc.port-disabled, mesh.grpc.address-wrong, mesh.grpc.ca-untrusted, mesh.grpc.verify-incoming, mesh.grpc.tls-mismatch, mesh.grpc.agent-down]
    ends: *configured
    examples:
      match: ['gRPC config stream closed: 14, upstream connect error or disconnect/reset before headers. reset reason: connection failure']
      reject: ['gRPC config stream closed: 14, upstream connect error or disconnect/reset before headers. reset reason: connection failure, transport failure reason: delayed connect error: 111']

  envoy.xds-unavailable:
    title: Envoy's xDS stream did not reach Consul
    match: [': 14, upstream connect error']
    fallback: true
    causes: [mesh.grpc.tls-mismatch, mesh.grpc.port-disabled, mesh.grpc.address-wrong, mesh.grpc.verify-incoming, mesh.grpc.agent-down]
    ends: *configured
    examples:
      match: ['gRPC config stream closed: 14, upstream connect error or disconnect/reset before headers']

  envoy.xds-fetch-timed-out:
    title: Envoy gave up waiting for its first configuration
    match: ['initial fetch timed out']
    ends: *configured
    examples:
      match: ['[warning][config] gRPC config: initial fetch timed out for type.googleapis.com/envoy.config.cluster.v3.Cluster']

  nomad.grpc-dial-refused:
    title: Nomad cannot pass a sidecar's connection on to {peer|Consul's gRPC port}
    match: [['error connecting to grpc', 'connection refused']]
    # The proxy for Consul's HTTP socket logs the same words.
    unless: [':8500', ':8501']
    causes: [mesh.grpc.port-disabled, mesh.grpc.address-wrong, mesh.grpc.agent-down]
    examples:
      match: ['[ERROR] client.alloc_runner.runner_hook: error connecting to grpc: error="dial tcp 127.0.0.1:8502: connect: connection refused" dest=127.0.0.1:8502']
      reject: ['[ERROR] client.alloc_runner.runner_hook: error connecting to grpc: error="dial tcp 127.0.0.1:8501: connect: connection refused" dest=127.0.0.1:8501']

  nomad.grpc-address-unusable:
    title: Nomad's address for Consul's gRPC port leads nowhere
    match:
      - ['error connecting to grpc', ' lookup ']
      - ['error connecting to grpc', ' in address']
      - ['error connecting to grpc', 'no such file or directory']
      - ['error connecting to grpc', 'no route to host']
      - ['error connecting to grpc', 'i/o timeout']
    suggests: mesh.grpc.address-wrong
    because: Consul's agent runs beside Nomad's, and Nomad did not even find a host or socket at this address.
    examples:
      match:
        - 'error connecting to grpc: error="dial tcp: lookup consul.example.com: no such host" dest=consul.example.com:8502'
        - 'error connecting to grpc: error="dial tcp: address https://127.0.0.1:8503: too many colons in address" dest=https://127.0.0.1:8503'
        - 'error connecting to grpc: error="dial unix /run/consul/grpc.sock: connect: no such file or directory" dest=/run/consul/grpc.sock'
        - 'error connecting to grpc: error="dial tcp 192.0.2.99:8502: connect: no route to host" dest=192.0.2.99:8502'
        - 'error connecting to grpc: error="dial tcp 192.0.2.99:8502: i/o timeout" dest=192.0.2.99:8502'

  consul.grpc-disabled:
    title: The Consul agent has no gRPC port
    match:
      - 'agent has grpc disabled'
      - 'agent does not have grpc port enabled'
      - ['error connecting to grpc', 'address -1: invalid port']
    means: mesh.grpc.port-disabled
    because: The agent itself reported that the port is off.
    examples:
      match:
        - '==> Error looking up xDS port: agent has grpc disabled'
        - '==> Error looking up xDS port: agent does not have grpc port enabled'
        - 'error connecting to grpc: error="dial tcp: address -1: invalid port" dest=127.0.0.1:-1'
      reject: ['==> Error looking up xDS port: unexpected agent response: no debug config']

  consul.grpc-tls-port-required:
    title: Consul refuses to start with TLS for gRPC and no `ports.grpc_tls`
    match: ['listener no longer supports TLS', '`ports.grpc_tls` is not defined']
    means: mesh.grpc.port-disabled
    because: Since Consul 1.14, gRPC over TLS needs a port of its own.
    examples:
      match:
        - '==> the `ports.grpc` listener no longer supports TLS. Use `ports.grpc_tls` instead.'
        - 'GRPC is configured to use TLS, but `ports.grpc_tls` is not defined'
      reject: ['[INFO]  agent: Started gRPC listeners: port_name=grpc_tls address=127.0.0.1:8503 network=tcp']

  nomad.no-node-with-grpc:
    title: Nomad found no node whose Consul agent has a gRPC port
    match: ['${{attr.consul.grpc} > 0']
    suggests: mesh.grpc.port-disabled
    because: Nomad adds this constraint to every group with a sidecar or gateway.
    examples:
      match:
        - |
          Task Group "api" (failed to place 1 allocation):
            * Constraint "${attr.consul.grpc} > 0": 3 nodes excluded by filter

  nomad.sees-no-grpc-port:
    title: Nomad sees no gRPC port on its Consul agent
    in: state
    match: ['attribute: consul.grpc=-1']
    minor: true
    causes: [mesh.grpc.port-disabled]
    # An excerpt of the attributes points at this one. A node's whole description, as in a debug bundle, does not.
    excused_by:
      - {because: A node that runs no sidecars needs no gRPC port., seen: nomad.listed-node, same: [input]}
    examples:
      match: ["Attributes\nconsul.connect = true\nconsul.grpc    = -1\nconsul.version = 1.19.2"]
      reject: ["Attributes\nconsul.connect = true\nconsul.grpc    = 8502\nconsul.version = 1.19.2"]

causes:
  mesh.grpc.port-disabled:
    title: The Consul agent has no gRPC port of the kind that its sidecars need
    why: >-
      Envoy gets its listeners and certificates from the local Consul agent over gRPC, and client agents open no gRPC port by default.
      Since Consul 1.14 there are two: `ports.grpc` for plaintext and `ports.grpc_tls` for TLS. A Nomad that speaks HTTPS to Consul looks only for the second.
    check: |
      curl -sH "X-Consul-Token: $CONSUL_HTTP_TOKEN" localhost:8500/v1/agent/self | jq '.DebugConfig | {{GRPCPort, GRPCTLSPort}'
      # -1 means off. No answer at all means that the agent is down, or serves only HTTPS.
      nomad node status -self -verbose | grep consul.grpc
      # This is the port that Nomad gives to sidecars. It must be above 0.
    fix: >-
      Set `ports.grpc = 8502`, or `ports.grpc_tls = 8503` if Consul 1.14 or later uses TLS, on every Consul agent that hosts sidecars.
      Restart Consul, since a reload opens no ports, and then the allocations.
    wrong_fixes: ['`connect.enabled = true` alone', 'opening the port on the Consul servers only']
    affects: Every Consul release. `ports.grpc_tls` exists from 1.14, and Nomad reads it from 1.4.3.
    sources:
      - 'hashicorp/consul: command/connect/envoy/envoy.go'
      - 'hashicorp/nomad: client/fingerprint/consul.go'
      - 'hashicorp/nomad: nomad/job_endpoint_hook_connect.go'
    clues:
      - suggests: Consul's banner shows that gRPC is off.
        seen: consul.grpc-off
        same: [host]
      - suggests: Consul's config sets no gRPC port.
        seen: consul.grpc-port-unset
        same: [host]
      - suggests: Consul has a plaintext gRPC port, {seen.port}, yet Nomad sees none. So Nomad speaks HTTPS to Consul and looks for `ports.grpc_tls`.
        on: [nomad.sees-no-grpc-port, nomad.no-node-with-grpc]
        seen: consul.grpc-port-set
        same: [host]
        where: ['seen.port > 0']
      - weakens: Consul has gRPC on port {seen.port}, the one that was dialled.
        on: [nomad.grpc-dial-refused]
        seen: &grpc-ports [consul.grpc-port-set, consul.grpc-tls-port-set, consul.grpc-port-announced, consul.grpc-tls-port-announced]
        same: [host]
        where: ['seen.port == failure.peer_port']
      - weakens: Consul has gRPC on port {seen.port}.
        on: [envoy.xds-refused, envoy.xds-connect-failed]
        seen: *grpc-ports
        same: [host]
        where: ['seen.port > 0']
    leads_to: &no-stream
      - {failure: [envoy.xds-terminated, envoy.xds-unavailable], same: [host], within: 10m}
      - {failure: [envoy.xds-fetch-timed-out, consul.sidecar-check-failing], same: [host], within: 10m}
      - {failure: envoy.leaf-expired, same: [host]}
      - {failure: [consul.gateway-unknown, consul.gateway-dial-failed], within: 10m}

  mesh.grpc.address-wrong:
    title: Sidecars look for Consul's gRPC port at the wrong address
    why: >-
      Consul listens for gRPC, but not at {peer|the address that is dialled}. Without `consul.grpc_address`, Nomad takes the host from `consul.address`,
      which fails if that is a unix socket or if Consul serves gRPC on another interface. Inside a container, 127.0.0.1 is not the host.
    check: |
      sudo ss -ltnp | grep consul
      # Compare the gRPC address (port 8502 or 8503 by default) with `dest=` in Nomad's log, or with `local_agent` in Envoy's bootstrap.
    fix: >-
      Set Nomad's `consul.grpc_address` to the `host:port` on which Consul listens, or move Consul's listener with `addresses.grpc` or `addresses.grpc_tls`.
      Without Nomad, and for a gateway on the host's network, set `CONSUL_GRPC_ADDR`. Then restart the sidecars.
    wrong_fixes: ["changing the sidecar's token or intentions"]
    sources:
      - 'hashicorp/nomad: client/allocrunner/consul_grpc_sock_hook.go'
      - 'hashicorp/consul: command/connect/envoy/envoy.go'
    clues:
      - suggests: Nomad dials {failure.peer}, and Consul serves its clients on 127.0.0.1 only.
        on: [nomad.grpc-dial-refused]
        seen: consul.serves-loopback-only
        same: [host]
        where: ['failure.peer_network != loopback']
      - suggests: Nomad dials {failure.peer}, and Consul serves its clients on {seen.consul_client_ip} only.
        on: [nomad.grpc-dial-refused]
        seen: consul.serves-one-address
        same: [host]
        where: ['seen.consul_client_ip != failure.peer_ip']
      - suggests: Nomad dials port {failure.peer_port}, and Consul's only gRPC port is {seen.port}.
        on: [nomad.grpc-dial-refused]
        seen: [consul.grpc-tls-only, consul.grpc-tls-only-announced]
        same: [host]
        where: ['seen.port != failure.peer_port']
      - suggests: The `consul` command could not learn the agent's gRPC port, and fell back to localhost:8502.
        on: [envoy.xds-refused, envoy.xds-connect-failed]
        seen: consul.grpc-address-guessed
        same: [host]
      - weakens: Consul's banner shows that gRPC is off, so no address would work.
        seen: consul.grpc-off
        same: [host]
    leads_to: *no-stream

  mesh.grpc.agent-down:
    title: The Consul agent that serves these sidecars is not running
    why: >-
      Each Envoy depends on one Consul agent, usually the one on its own host. While that is down, running sidecars
      keep their last configuration and learn of no change, and new ones never start to listen.
    check: |
      systemctl status consul
      journalctl -u consul -n 50
      # Run both on the sidecar's host. If the agent has exited or keeps restarting, its last lines say why.
    fix: Start the Consul agent, and fix whatever stopped it. The sidecars reconnect by themselves.
    wrong_fixes: ['restarting the sidecars, which loses the configuration that they still have']
    sources: ['envoyproxy/envoy: source/extensions/config_subscription/grpc/grpc_stream.h']
    clues:
      - suggests: The Consul agent shut down at about that time.
        seen: consul.agent-shut-down
        same: [host]
        within: 1m
      - suggests: Consul's HTTP port refuses connections too.
        seen: [agent.api-refused, nomad.no-local-consul]
        same: [host]
        within: 1m
        where: ['seen.peer_role in consul-http,consul-https']
    leads_to: *no-stream
