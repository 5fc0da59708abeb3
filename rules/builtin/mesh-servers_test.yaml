schema: 1

tests:
  - name: Vault's refusal explains the CA that cannot sign
    input: |
      2026-01-05T10:00:00.000Z [ERROR] connect.ca: Failed to initialize Connect CA: error="error configuring provider: Error making API request.

      URL: GET https://vault.example.com:8200/v1/auth/token/lookup-self
      Code: 403. Errors:

      * permission denied"
      2026-01-05T10:00:05.000Z [WARN]  agent.cache: handling error in Cache.Notify: cache-type=connect-ca-leaf error="CA is uninitialized and unable to sign certificates yet: provider is nil"
    first: mesh.ca.vault-token-denied
    verdict: likely

  - name: a CA that is not ready names no cause
    input: |
      2026-01-05T10:00:05.000Z [WARN]  agent.cache: handling error in Cache.Notify: cache-type=connect-ca-leaf error="CA is uninitialized and unable to sign certificates yet: provider is nil"
    first: none

  - name: a broken stream outranks the certificate that it let expire
    input: |
      [2026-01-05 10:00:00.000][1][warning][config] DeltaAggregatedResources gRPC config stream to local_agent closed: 7, permission denied
      [2026-01-05 10:00:03.000][14][debug][connection] [C12] TLS error: 268436501:SSL routines:OPENSSL_internal:SSLV3_ALERT_CERTIFICATE_EXPIRED
    first: mesh.xds.sidecar-token-denied
    verdict: confirmed
    not: [mesh.ca.leaf-expired]

  - name: a missing gateway explains the unreachable datacenter
    input: |
      2026-01-05T10:00:00.000Z [ERROR] agent.server.memberlist.wan: memberlist: Failed to send gossip to 192.0.2.31:8302: Remote DC has no server currently reachable
      2026-01-05T10:00:01.000Z [WARN]  agent.server.rpc: RPC request to DC is currently failing as no server can be reached: datacenter=dc2
    first: mesh.gateway.unreachable
    verdict: likely
    not: [cluster.wan.datacenter-not-federated]
