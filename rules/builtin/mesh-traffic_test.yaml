schema: 1

tests:
  - name: a refused call alone decides nothing
    input: &refused |
      upstream connect error or disconnect/reset before headers. reset reason: remote connection failure, transport failure reason: delayed connect error: 111
    first: mesh.sidecar.app-unreachable
    verdict: possible
    not: [mesh.grpc.port-disabled, mesh.intention.denied]

  - name: the service's port is a mapped label
    inputs:
      reply.txt: *refused
      shop.nomad.hcl: |
        job "shop" {
          group "api" {
            network {
              mode = "bridge"
              port "web" { to = 8080 }
            }
            service {
              name = "api"
              port = "web"
              connect {
                sidecar_service {}
              }
            }
          }
        }
    first: mesh.sidecar.app-unreachable
    verdict: likely

  - name: the refused connection was to the sidecar's own application
    input: |
      [2026-01-05 10:00:00.000][14][debug][filter] [C12] Creating connection to cluster local_app
      [2026-01-05 10:00:00.001][14][debug][connection] [C13] delayed connect error: 111
    first: mesh.sidecar.app-unreachable
    verdict: likely

  - name: the refused connection was to Consul
    input: |
      [2026-01-05 10:00:00.000][1][debug][connection] [C3] delayed connect error: 111
      [2026-01-05 10:00:00.001][1][debug][router] [C0][S7301] upstream reset: reset reason: connection failure, transport failure reason: delayed connect error: 111
    first: mesh.grpc.port-disabled
    not: [mesh.sidecar.app-unreachable]

  - name: a denial explains the caller's closed connection
    input: |
      [2026-01-05 10:00:00.000][14][debug][rbac] enforced denied, matched policy none
      [2026-01-05 10:00:00.002][15][debug][http] Sending local reply: upstream connect error or disconnect/reset before headers. reset reason: connection termination
    first: mesh.intention.denied
    verdict: likely
    not: [mesh.sidecar.app-unreachable, mesh.grpc.tls-mismatch]

  - name: the bridge warning alone is no fault
    input: &no-bridge |
      2026-01-05T10:00:00.000Z [WARN]  client.fingerprint_mgr: failed to detect bridge kernel module, bridge network mode disabled: error="module bridge not in /proc/modules"
    first: none

  - name: the bridge warning explains a failed placement
    inputs:
      nomad.log: *no-bridge
      plan.txt: |
        Task Group "api" (failed to place 1 allocation):
          * Constraint "missing network": 3 nodes excluded by filter
    first: mesh.cni.bridge-module-missing
    verdict: likely

  - name: calls hang on a host where Docker warns of the bridge setting
    input: |
      upstream connect error or disconnect/reset before headers. reset reason: connection timeout
      WARNING: bridge-nf-call-iptables is disabled
    first: mesh.cni.bridge-nf-call-off
    verdict: likely
