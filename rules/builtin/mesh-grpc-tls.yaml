# Envoy and Consul's gRPC port disagree about TLS.
#
# In Envoy's TLS errors, a name with `_ALERT_` is the peer's verdict on Envoy. One without is Envoy's verdict on the peer.
schema: 1

signals:
  envoy.bootstrap-plaintext:
    title: Envoy's bootstrap has no TLS section for Consul
    in: config.bootstrap
    ask: Envoy's bootstrap (`secrets/envoy_bootstrap.json` under Nomad)
    match: ['."local_agent".tls=false']
    examples:
      match: ['{"static_resources": {"clusters": [{"name": "local_agent", "type": "STATIC"}]}}']
      reject: ['{"static_resources": {"clusters": [{"name": "local_agent", "type": "STATIC", "transport_socket": {"name": "tls"}}]}}']

  nomad.consul-tls-without-grpc-ca:
    title: Nomad speaks TLS to Consul and has no `grpc_ca_file`
    in: config.agent
    ask: the `consul` block of the Nomad client's config
    match: ['consul.ssl=true', 'consul.address=https://']
    unless: ['consul.grpc_ca_file=']
    examples:
      match:
        - "consul {\n  address = \"127.0.0.1:8501\"\n  ssl = true\n}"
        - "consul {\n  address = \"https://127.0.0.1:8501\"\n}"
      reject: ["consul {\n  ssl = true\n  grpc_ca_file = \"/etc/nomad.d/ca.pem\"\n}"]

  consul.grpc-tls-only:
    title: Consul serves gRPC over TLS only
    in: config.agent
    ask: the Consul agent's config
    match: [['ports.grpc_tls={port}', 'ports.grpc=-1']]
    examples:
      match: ["ports {\n  grpc = -1\n  grpc_tls = 8503\n}"]
      reject: ["ports {\n  grpc = 8502\n  grpc_tls = 8503\n}"]

  consul.grpc-verifies-clients:
    title: Consul's `verify_incoming` for gRPC
    in: config.agent
    ask: the `tls` block of the Consul agent's config
    match: ['tls.grpc.verify_incoming={enabled}']
    examples:
      match: ["tls {\n  grpc {\n    verify_incoming = true\n  }\n}"]

  consul.auto-encrypt-on:
    title: Consul gets its certificate through `auto_encrypt`
    in: config.agent
    ask: the Consul agent's config
    match: ['auto_encrypt.tls=true']
    examples:
      match: ["auto_encrypt {\n  tls = true\n}"]
      reject: ["auto_encrypt {\n  allow_tls = true\n}"]

failures:
  consul.grpc-got-plaintext:
    title: Consul's gRPC port expects TLS and received plaintext
    match: [['failed to complete security handshake', 'first record does not look like a TLS']]
    suggests: mesh.grpc.tls-mismatch
    because: Proxies are the usual callers of this port, and this one did not start a TLS handshake.
    beats: ['tls.*']
    examples:
      match: ['[WARN]  agent: grpc: Server.Serve failed to complete security handshake from "127.0.0.1:40112": tls: first record does not look like a TLS handshake']
      reject: ['[WARN]  agent: grpc: Server.Serve failed to complete security handshake from "127.0.0.1:40112": EOF']

  envoy.xds-got-plaintext:
    title: A proxy spoke TLS to a plaintext port of Consul
    match:
      - [': 14, upstream connect error', 'WRONG_VERSION_NUMBER']
      - ['WRONG_VERSION_NUMBER', '[C0][S']
      - 'authentication handshake failed: tls: first record does not look like'
      - ['received bogus greeting from client', 'x16']
    # Agents speak gRPC to servers on the RPC port too, which is not the mesh's.
    unless: [':8300']
    suggests: mesh.grpc.tls-mismatch
    because: One end of the gRPC connection began a TLS handshake, and the other does not speak TLS.
    beats: ['tls.*']
    ends: &configured {seen: envoy.xds-configured, same: [host]}
    examples:
      match:
        - 'gRPC config stream to local_agent closed: 14, upstream connect error or disconnect/reset before headers. reset reason: connection failure, transport failure reason: TLS error: 268435703:SSL routines:OPENSSL_internal:WRONG_VERSION_NUMBER'
        - '[debug][router] [C0][S7301] upstream reset: reset reason: connection failure, transport failure reason: TLS error: 268435703:SSL routines:OPENSSL_internal:WRONG_VERSION_NUMBER'
        - 'rpc error: code = Unavailable desc = connection error: desc = "transport: authentication handshake failed: tls: first record does not look like a TLS handshake"'
        - 'transport: http2Server.HandleStreams received bogus greeting from client: "\x16\x03\x01"'

  consul.grpc-closed-unanswered:
    title: Consul's gRPC port closed a plaintext connection without an answer
    match:
      - ['proxying from Consul', 'consul_grpc.sock', 'connection reset by peer', ' bytes=0 ']
      - ['server-connection-manager', 'error reading server preface']
      - ['server-connection-manager', 'closed before server preface']
    unless: ['remote error: tls'] # An alert shows that both ends spoke TLS.
    suggests: mesh.grpc.tls-mismatch
    because: A TLS listener hangs up on plaintext before it has sent a byte.
    examples:
      match:
        - '[WARN]  client.alloc_runner.runner_hook: error proxying from Consul: error="read tcp 127.0.0.1:40112->127.0.0.1:8502: read: connection reset by peer" src_local=/var/nomad/alloc/tmp/consul_grpc.sock bytes=0'
        - '[ERROR] consul-dataplane.server-connection-manager: connection error: error="rpc error: code = Unavailable desc = error reading server preface: EOF"'
        - '[ERROR] consul-server-connection-manager: connection error: error="rpc error: code = Unavailable desc = connection closed before server preface received"'

  envoy.xds-certificate-demanded:
    title: Consul turned Envoy away for lack of a client certificate
    match:
      - [': 14, upstream connect error', 'ALERT_BAD_CERTIFICATE']
      - [': 14, upstream connect error', 'ALERT_CERTIFICATE_REQUIRED']
    means: mesh.grpc.verify-incoming
    because: The complaint is Consul's, about Envoy's certificate, and the bootstrap that Consul generates has none.
    beats: ['tls.*']
    rules_out: &handshake-began
      mesh.grpc.tls-mismatch: Envoy and Consul both began a TLS handshake.
      mesh.grpc.port-disabled: Consul's gRPC port answered the TLS handshake.
      mesh.grpc.address-wrong: Consul's gRPC port answered the TLS handshake.
      mesh.grpc.agent-down: Consul's gRPC port answered the TLS handshake.
    ends: *configured
    examples:
      match:
        - 'gRPC config stream to local_agent closed: 14, upstream connect error or disconnect/reset before headers. reset reason: connection failure, transport failure reason: TLS error: 268436498:SSL routines:OPENSSL_internal:SSLV3_ALERT_BAD_CERTIFICATE'
        - 'gRPC config stream to local_agent closed: 14, upstream connect error or disconnect/reset before headers. reset reason: remote connection failure, transport failure reason: TLS_error:|268436572:SSL routines:OPENSSL_internal:TLSV1_ALERT_CERTIFICATE_REQUIRED:TLS_error_end'
      reject: ['upstream connect error or disconnect/reset before headers. reset reason: connection failure, transport failure reason: TLS error: 268436498:SSL routines:OPENSSL_internal:SSLV3_ALERT_BAD_CERTIFICATE']

  consul.grpc-client-without-certificate:
    title: Consul's gRPC port turned away a caller that has no certificate
    match: [['failed to complete security handshake', "client didn't provide a certificate"]]
    # Not proof: the line does not say that the caller is a proxy.
    suggests: mesh.grpc.verify-incoming
    because: Proxies are the usual callers of this port, and the bootstrap that Consul generates has no certificate.
    beats: ['tls.*']
    rules_out: *handshake-began
    ends: *configured
    examples:
      match:
        - "[WARN]  agent: grpc: Server.Serve failed to complete security handshake from \"127.0.0.1:40112\": tls: client didn't provide a certificate"

  envoy.xds-handshake-refused:
    title: Consul broke off Envoy's TLS handshake
    match:
      - [': 14, upstream connect error', 'ALERT_HANDSHAKE_FAILURE']
      - ['ALERT_BAD_CERTIFICATE', '[C0][S']
      - ['ALERT_BAD_CERTIFICATE', '"ConnectionId":"0"']
    suggests: mesh.grpc.verify-incoming
    because: Consul sends this alert to a client that has no certificate, and the bootstrap that it generates has none.
    rules_out: *handshake-began
    ends: *configured
    examples:
      match:
        - 'gRPC config stream to local_agent closed: 14, upstream connect error or disconnect/reset before headers. reset reason: remote connection failure, transport failure reason: TLS_error:|268436496:SSL routines:OPENSSL_internal:SSLV3_ALERT_HANDSHAKE_FAILURE:TLS_error_end'
        - '[debug][router] [C0][S7301] upstream reset: reset reason: connection failure, transport failure reason: TLS error: 268436498:SSL routines:OPENSSL_internal:SSLV3_ALERT_BAD_CERTIFICATE'
        - '[debug][router] [Tags: "ConnectionId":"0","StreamId":"7301"] upstream reset: reset reason: connection failure, transport failure reason: TLS_error:|268436498:SSL routines:OPENSSL_internal:SSLV3_ALERT_BAD_CERTIFICATE:TLS_error_end'

  envoy.xds-certificate-rejected:
    title: Envoy rejected the certificate of Consul's gRPC port
    match:
      - [': 14, upstream connect error', 'CERTIFICATE_VERIFY_FAILED']
      - ['CERTIFICATE_VERIFY_FAILED', '[C0][S']
      - ['CERTIFICATE_VERIFY_FAILED', '"ConnectionId":"0"']
      - ['failed to complete security handshake', 'remote error: tls: unknown certificate authority']
    suggests: mesh.grpc.ca-untrusted
    because: Envoy checks that certificate against the CA in its bootstrap. An expired certificate fails in the same words, but is rarer.
    beats: ['tls.*']
    rules_out: *handshake-began
    ends: *configured
    examples:
      match:
        - 'gRPC config stream to local_agent closed: 14, upstream connect error or disconnect/reset before headers. reset reason: connection failure, transport failure reason: TLS error: 268435581:SSL routines:OPENSSL_internal:CERTIFICATE_VERIFY_FAILED'
        - '[debug][router] [C0][S7301] upstream reset: reset reason: connection failure, transport failure reason: TLS error: 268435581:SSL routines:OPENSSL_internal:CERTIFICATE_VERIFY_FAILED'
        - '[debug][router] [Tags: "ConnectionId":"0","StreamId":"7301"] upstream reset: reset reason: connection failure, transport failure reason: TLS_error:|268435581:SSL routines:OPENSSL_internal:CERTIFICATE_VERIFY_FAILED:TLS_error_end'
        - '[WARN]  agent: grpc: Server.Serve failed to complete security handshake from "127.0.0.1:40112": remote error: tls: unknown certificate authority'

  envoy.xds-tls-version-refused:
    title: Consul refused the TLS versions that Envoy offered
    match:
      - [': 14, upstream connect error', 'ALERT_PROTOCOL_VERSION']
      - ['ALERT_PROTOCOL_VERSION', '[C0][S']
      - ['failed to complete security handshake', 'client offered only unsupported versions: [303'] # 303 is TLS 1.2.
    means: mesh.grpc.tls-version
    because: As a client, Envoy offers TLS 1.2 at most, so the port must demand 1.3.
    rules_out: *handshake-began
    ends: *configured
    examples:
      match:
        - 'gRPC config stream to local_agent closed: 14, upstream connect error or disconnect/reset before headers. reset reason: connection failure, transport failure reason: TLS error: 268436526:SSL routines:OPENSSL_internal:TLSV1_ALERT_PROTOCOL_VERSION'
        - '[debug][router] [C0][S7301] upstream reset: reset reason: connection failure, transport failure reason: TLS error: 268436526:SSL routines:OPENSSL_internal:TLSV1_ALERT_PROTOCOL_VERSION'
        - '[WARN]  agent: grpc: Server.Serve failed to complete security handshake from "127.0.0.1:40112": tls: client offered only unsupported versions: [303]'
      reject:
        - 'gRPC config stream to local_agent closed: 14, upstream connect error or disconnect/reset before headers. reset reason: connection failure, transport failure reason: TLS error: 268435703:SSL routines:OPENSSL_internal:WRONG_VERSION_NUMBER'
        - '[WARN]  agent: grpc: Server.Serve failed to complete security handshake from "192.0.2.50:40112": tls: client offered only unsupported versions: [302 301]'

causes:
  mesh.grpc.tls-mismatch:
    title: Envoy and Consul's gRPC port disagree on whether to use TLS
    why: >-
      Envoy uses TLS towards Consul only if its bootstrap has a TLS section. Under Nomad it gets one only from `consul.grpc_ca_file`;
      `ssl = true` and `ca_file` cover just the HTTP API. A TLS port hangs up on plaintext, and a plaintext port on TLS, so Envoy never gets its configuration.
    check: |
      jq '.static_resources.clusters[0] | has("transport_socket") or has("tls_context")' secrets/envoy_bootstrap.json
      # Run it in the sidecar task's folder. true means that Envoy speaks TLS.
      openssl s_client -connect 127.0.0.1:8503 </dev/null
      # Use the gRPC address that the sidecars use. A certificate means that Consul speaks TLS there. The two answers must agree.
    fix: >-
      For TLS, set `grpc_ca_file` in Nomad's `consul` block and point `grpc_address` at Consul's `ports.grpc_tls`; without Nomad, use `-grpc-addr https://...`.
      Also set `tls.grpc.verify_incoming = false` in Consul, or that fails next.
      For plaintext, or if Nomad is too old for `grpc_ca_file`, point `grpc_address` at Consul's `ports.grpc` on loopback.
      Either way, restart Nomad and then the allocations, so that Envoy gets a new bootstrap.
      On Kubernetes, make `global.tls.enabled` match the servers' gRPC port.
    wrong_fixes: ['`verify_incoming = false` alone', "Nomad's `ca_file`, `cert_file` and `key_file`", 'more ACL rights']
    affects: >-
      `grpc_ca_file` needs Nomad 1.3.10, 1.4.5 or 1.5. Consul 1.14 and later have a port for each of plaintext and TLS; earlier releases have one, which serves TLS whenever HTTPS is on.
    sources:
      - 'hashicorp/consul: command/connect/envoy/envoy.go'
      - 'hashicorp/nomad: client/allocrunner/consul_grpc_sock_hook.go'
      - 'envoyproxy/envoy: source/extensions/config_subscription/grpc/grpc_stream.h'
    clues:
      - suggests: Envoy's bootstrap has no TLS section for `local_agent`, so Envoy speaks plaintext.
        on: &plaintext-sent [envoy.xds-terminated, envoy.xds-unavailable, consul.grpc-got-plaintext, consul.grpc-closed-unanswered]
        seen: envoy.bootstrap-plaintext
      - suggests: Nomad speaks TLS to Consul, but has no `grpc_ca_file` to pass on to Envoy.
        on: *plaintext-sent
        seen: nomad.consul-tls-without-grpc-ca
      - suggests: Consul serves gRPC only over TLS, on port {seen.port}.
        on: *plaintext-sent
        seen: consul.grpc-tls-only
      - excludes: Nomad could not connect to Consul at all, so it was Nomad's socket that hung up on Envoy.
        on: [envoy.xds-terminated, envoy.xds-unavailable]
        seen: [nomad.grpc-dial-refused, nomad.grpc-address-unusable]
        same: [host]
        within: 1m
      - notes: Consul 1.13.0 and 1.13.1 turn TLS on for gRPC under `auto_encrypt`, which cuts off sidecars that were bootstrapped for plaintext.
        on: *plaintext-sent
        seen: consul.auto-encrypt-on
        versions: {consul: '>=1.13.0 <1.13.2'}
    leads_to: &no-stream
      - {failure: [envoy.xds-terminated, envoy.xds-connect-failed, envoy.xds-unavailable], same: [host], within: 10m}
      - {failure: [envoy.xds-fetch-timed-out, consul.sidecar-check-failing], same: [host], within: 10m}
      - {failure: envoy.leaf-expired, same: [host]}
      - {failure: [consul.gateway-unknown, consul.gateway-dial-failed], within: 10m}

  mesh.grpc.verify-incoming:
    title: Consul's gRPC port demands a client certificate, and Envoy has none
    why: >-
      Envoy proves itself to Consul with an ACL token, and its bootstrap never holds a certificate.
      The gRPC port inherits `verify_incoming = true` from `tls.defaults` or the top level, unless `tls.grpc` overrides it.
    check: |
      openssl s_client -tls1_2 -connect 127.0.0.1:8503 </dev/null
      # Use Consul's gRPC TLS address. A handshake that ends in an alert means that the port wants a client certificate.
    fix: Set `tls {{ grpc {{ verify_incoming = false } }` on every Consul agent that hosts sidecars, and restart it. RPC and HTTPS keep their own settings.
    wrong_fixes: ['reissuing certificates', "Nomad's `cert_file` and `key_file`, which serve only HTTP calls"]
    affects: The `tls.grpc` block exists from Consul 1.12.
    sources:
      - 'hashicorp/consul: command/connect/envoy/envoy.go'
      - 'golang/go: src/crypto/tls/handshake_server.go'
    clues:
      - suggests: Consul's config turns `verify_incoming` on for gRPC.
        seen: consul.grpc-verifies-clients
        where: ['seen.enabled == true']
      - weakens: Consul's config turns `verify_incoming` off for gRPC.
        on: &reason-unknown [envoy.xds-connect-failed, envoy.xds-unavailable]
        seen: consul.grpc-verifies-clients
        where: ['seen.enabled == false']
      - weakens: Envoy's bootstrap has no TLS section, so no handshake began.
        on: *reason-unknown
        seen: envoy.bootstrap-plaintext
    leads_to: *no-stream

  mesh.grpc.ca-untrusted:
    title: Envoy does not trust the CA that signed Consul's gRPC certificate
    why: >-
      Envoy trusts only the CA that was copied into its bootstrap, from `grpc_ca_file` or `-grpc-ca-file`.
      If another CA issued the agent's certificate, or an intermediate is missing, Envoy ends the handshake.
    check: |
      openssl s_client -connect 127.0.0.1:8503 -CAfile <grpc-ca-file> </dev/null
      # Read the issuer and `Verify return code`. 19, 20 and 21 mean a wrong or incomplete CA; 10 means that the certificate has expired.
    fix: >-
      Put the issuing CA and its chain in `grpc_ca_file` or `-grpc-ca-file`, and restart the sidecars.
      Under `auto_encrypt` the issuer is the mesh CA, from `/v1/agent/connect/ca/roots`, and not `consul-agent-ca.pem`.
    wrong_fixes: ['`verify_incoming = false`', "Nomad's `verify_ssl = false`"]
    sources: ['hashicorp/consul: command/connect/envoy/envoy.go']
    clues:
      - suggests: Consul gets its certificate through `auto_encrypt`, so the mesh CA signs it, and not the CA in `ca_file`.
        seen: consul.auto-encrypt-on
      - weakens: Envoy's bootstrap has no TLS section, so no handshake began.
        on: [envoy.xds-connect-failed]
        seen: envoy.bootstrap-plaintext
    leads_to: *no-stream

  mesh.grpc.tls-version:
    title: Consul's gRPC port requires TLS 1.3, and Envoy offers at most 1.2
    why: The gRPC port inherits `tls_min_version = "TLSv1_3"` from `tls.defaults`, and Envoy as a client stops at TLS 1.2 by default.
    check: |
      openssl s_client -tls1_2 -connect 127.0.0.1:8503 </dev/null
      # Use Consul's gRPC TLS address. It fails with `protocol version`, and the same command with -tls1_3 succeeds.
    fix: Set `tls {{ grpc {{ tls_min_version = "TLSv1_2" } }` in Consul and restart it. RPC and HTTPS can stay on 1.3.
    wrong_fixes: ['reissuing certificates']
    sources: ['golang/go: src/crypto/tls/handshake_server.go']
    leads_to: *no-stream
