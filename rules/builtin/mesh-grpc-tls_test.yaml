schema: 1

tests:
  - name: a failing config, a working one and the bootstrap in one paste
    input: |
      The sidecar logs this:

      [2026-01-05 10:00:00.000][1][warning][config] DeltaAggregatedResources gRPC config stream to local_agent closed since 45s ago: 14, upstream connect error or disconnect/reset before headers. reset reason: connection termination

      It started when we moved to this block:

      consul {
        address = "127.0.0.1:8501"
        ssl     = true
        ca_file = "/etc/nomad.d/ca.pem"
      }

      Our other cluster is fine with this one:

      consul {
        address      = "127.0.0.1:8501"
        ssl          = true
        grpc_ca_file = "/etc/nomad.d/ca.pem"
      }

      Here is the bootstrap:

      {"static_resources": {"clusters": [{"name": "local_agent", "type": "STATIC"}]}}
    first: mesh.grpc.tls-mismatch
    verdict: likely
    not: [mesh.grpc.verify-incoming, mesh.xds.sidecar-token-denied]

  - name: Consul has only a TLS port
    inputs:
      envoy.log: |
        [warning][config] gRPC config stream closed: 14, upstream connect error or disconnect/reset before headers. reset reason: connection termination
      consul.hcl: |
        ports {
          grpc     = -1
          grpc_tls = 8503
        }
    first: mesh.grpc.tls-mismatch
    verdict: likely

  - name: auto_encrypt turned TLS on under running sidecars
    inputs:
      consul.log: |
        [WARN]  agent: grpc: Server.Serve failed to complete security handshake from "127.0.0.1:40112": tls: first record does not look like a TLS handshake
      consul.hcl: &auto-encrypt |
        auto_encrypt {
          tls = true
        }
    facts: {consul_version: 1.13.1}
    first: mesh.grpc.tls-mismatch
    verdict: likely
    not: [mesh.grpc.ca-untrusted]

  - name: old Envoy gives no reason, and Consul demands client certificates
    inputs:
      envoy.log: &no-reason |
        [warning][config] gRPC config stream closed: 14, upstream connect error or disconnect/reset before headers. reset reason: connection failure
      consul.hcl: |
        tls {
          defaults {
            verify_incoming = true
          }
        }
    first: mesh.grpc.verify-incoming
    verdict: likely

  - name: old Envoy gives no reason, and the mesh CA signs the agent's certificate
    inputs:
      envoy.log: *no-reason
      consul.hcl: *auto-encrypt
      tls.hcl: |
        tls {
          defaults {
            verify_incoming = true
          }
          grpc {
            verify_incoming = false
          }
        }
    first: mesh.grpc.ca-untrusted
    verdict: likely

  - name: a plaintext bootstrap counts against faults of the handshake
    inputs:
      envoy.log: *no-reason
      envoy_bootstrap.json: '{"static_resources": {"clusters": [{"name": "local_agent", "type": "STATIC"}]}}'
    first: mesh.grpc.port-disabled
    verdict: possible

  - name: once TLS is on, the next fault takes over
    input: |
      [2026-01-05 10:00:00.000][1][warning][config] gRPC config stream to local_agent closed: 14, upstream connect error or disconnect/reset before headers. reset reason: connection termination
      [2026-01-05 10:04:00.000][1][warning][config] gRPC config stream to local_agent closed: 14, upstream connect error or disconnect/reset before headers. reset reason: connection failure, transport failure reason: TLS error: 268436498:SSL routines:OPENSSL_internal:SSLV3_ALERT_BAD_CERTIFICATE
    first: mesh.grpc.verify-incoming
    verdict: confirmed
    not: [mesh.grpc.tls-mismatch, mesh.grpc.ca-untrusted]
