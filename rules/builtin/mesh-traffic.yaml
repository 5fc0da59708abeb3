# The sidecars have their configuration, and calls through them fail.
schema: 1

fields:
  mapped_port_label: {about: label of a port that is mapped with `to`}
  service_port_label: {about: port of a service}

signals:
  nomad.sidecar-targets-mapped-port:
    title: A mesh service's port is a mapped dynamic port
    in: config.job
    ask: the job file of the service that is called
    match: [['.port."{mapped_port_label}".to={port}', '.service.port={service_port_label}', '.connect.sidecar_service']]
    unless: ['.local_service_port=', '.static=', '.address_mode=alloc']
    examples:
      match:
        - |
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

  envoy.local-app-dialled:
    title: Envoy connects to its own application
    level: debug
    ask: the debug log of the called service's sidecar
    match: ['connection to cluster local_app', "cluster 'local_app' match"]
    examples:
      match:
        - '[debug][filter] [C12] Creating connection to cluster local_app'
        - "[debug][router] [C12][S7301] cluster 'local_app' match for URL '/'"

  nomad.bridge-module-undetected:
    title: Nomad found no bridge module in the kernel
    benign: This matters only to jobs that use bridge networking.
    ask: the start of the Nomad client's log
    match: ['failed to detect bridge kernel module']
    examples:
      match: ['[WARN]  client.fingerprint_mgr: failed to detect bridge kernel module, bridge network mode disabled: error="module bridge not in /proc/modules"']

  docker.bridge-nf-call-disabled:
    title: Docker warns that bridged traffic bypasses iptables
    ask: the output of `docker info` on the Nomad client
    match: ['bridge-nf-call-iptables is disabled']
    examples:
      match: ['WARNING: bridge-nf-call-iptables is disabled']

failures:
  envoy.rbac-denied:
    title: The called service's sidecar refused the caller
    match: ['RBAC: access denied', 'enforced denied, matched policy', 'rbac_access_denied_matched_policy']
    suggests: mesh.intention.denied
    because: Consul turns intentions into Envoy's RBAC rules.
    examples:
      match:
        - 'RBAC: access denied'
        - '[debug][rbac] enforced denied, matched policy none'
        - '"GET / HTTP/1.1" 403 - rbac_access_denied_matched_policy[none]'
      reject: ['[debug][rbac] enforced allowed, matched policy consul-intentions-layer4']

  consul.intention-denied:
    title: Consul did not authorize a connection between two services
    match: [['Connect AuthZ DENIED', 'src=spiffe'], 'authz call denied', 'connect: authz denied']
    means: mesh.intention.denied
    because: Consul knew both services, and looked the pair up in its intentions.
    examples:
      match:
        - '[DEBUG] grpc: Connect AuthZ DENIED: src=spiffe://example.consul/ns/default/dc/dc1/svc/web dest=spiffe://example.consul/ns/default/dc/dc1/svc/api reason=Default behavior configured by ACLs'
        - '[ERROR] proxy.connect: authz call denied: service=api reason="Default behavior configured by ACLs"'
        - '[ERROR] proxy.inbound: connection failed: error="connect: authz denied: Default behavior configured by ACLs"'
      reject: ['[DEBUG] grpc: Connect AuthZ DENIED: bad destination URI: api']

  envoy.upstream-refused:
    title: Envoy's connection to a service was refused
    match: ['delayed connect error: 111', 'delayed connect error: Connection refused', 'delayed_connect_error:_111', 'delayed_connect_error:_Connection_refused']
    unless: &xds-stream ['14, upstream connect error', 'gRPC config stream', '[C0][S', '"ConnectionId":"0"', 'async http request']
    causes: [mesh.sidecar.app-unreachable]
    examples:
      match:
        - 'upstream connect error or disconnect/reset before headers. reset reason: remote connection failure, transport failure reason: delayed connect error: 111'
        - '[debug][connection] [C13] delayed connect error: Connection refused'
        - '"GET / HTTP/1.1" 503 UF upstream_reset_before_response_started{connection_failure,delayed_connect_error:_111}'
        - '"GET / HTTP/1.1" 503 UF upstream_reset_before_response_started{remote_connection_failure,delayed_connect_error:_Connection_refused}'
      reject: ['gRPC config stream closed: 14, upstream connect error or disconnect/reset before headers. reset reason: connection failure, transport failure reason: delayed connect error: 111']

  consul.proxy-app-refused:
    title: Consul's built-in proxy cannot reach its application at {peer|the local port}
    level: error
    match: [['proxy.inbound', 'failed to dial', 'connection refused']]
    suggests: mesh.sidecar.app-unreachable
    because: The inbound side of a proxy dials only its own application.
    examples:
      match: ['[ERROR] proxy.inbound: failed to dial: error="dial tcp 127.0.0.1:8080: connect: connection refused"']

  envoy.upstream-timed-out:
    title: Envoy's connection to a service got no answer
    match: ['reset reason: connection timeout', 'reset reason: local connection failure', 'delayed connect error: 110']
    unless: *xds-stream
    causes: [mesh.cni.bridge-nf-call-off, cluster.net.port-blocked]
    examples:
      match:
        - 'upstream connect error or disconnect/reset before headers. reset reason: connection timeout'
        - 'upstream connect error or disconnect/reset before headers. reset reason: local connection failure'
        - '[debug][connection] [C13] delayed connect error: 110'

  envoy.upstream-failed:
    title: A call through the mesh failed before the service answered
    match: ['upstream connect error or disconnect']
    unless: *xds-stream
    fallback: true
    causes: [mesh.sidecar.app-unreachable, mesh.intention.denied, mesh.cni.bridge-nf-call-off]
    examples:
      match: ['upstream connect error or disconnect/reset before headers. reset reason: connection termination']

  envoy.inbound-not-mtls:
    title: A sidecar's mutual-TLS port was called without a mesh certificate
    match:
      - 'OPENSSL_internal:HTTP_REQUEST'
      - 'PEER_DID_NOT_RETURN_A_CERTIFICATE'
      - ['first record does not look like a TLS', 'proxy.inbound']
    suggests: mesh.sidecar.non-mesh-client
    because: Another sidecar would have begun a TLS handshake and shown its certificate.
    beats: ['tls.*']
    examples:
      match:
        - '[debug][connection] [C12] TLS error: 268435612:SSL routines:OPENSSL_internal:HTTP_REQUEST'
        - '[debug][connection] [C12] TLS error: 268435648:SSL routines:OPENSSL_internal:PEER_DID_NOT_RETURN_A_CERTIFICATE'
        - '[ERROR] proxy.inbound: connection failed: error="tls: first record does not look like a TLS handshake"'
      reject: ['[debug][connection] [C12] handshake error: 2']

  nomad.no-node-with-network:
    title: Nomad found no node with the network mode that the group asks for
    match: ['Constraint "missing network"']
    suggests: mesh.cni.bridge-module-missing
    because: That mode is usually `bridge`. For a `cni/NAME` mode, look instead for that network in the client's `cni_config_dir`.
    examples:
      match:
        - |
          Task Group "api" (failed to place 1 allocation):
            * Constraint "missing network": 3 nodes excluded by filter

  host.bridge-nf-call-off:
    title: Bridged traffic bypasses iptables on this host
    match: ['bridge-nf-call-iptables = 0', 'bridge-nf-call-iptables: No such file']
    # It matters only where allocations share a bridge.
    minor: true
    suggests: mesh.cni.bridge-nf-call-off
    because: Nomad's bridge networking needs this setting to be 1.
    examples:
      match:
        - 'net.bridge.bridge-nf-call-iptables = 0'
        - 'sysctl: cannot stat /proc/sys/net/bridge/bridge-nf-call-iptables: No such file or directory'
      reject: ['net.bridge.bridge-nf-call-iptables = 1']

causes:
  mesh.intention.denied:
    title: No intention allows the caller to reach this service
    why: >-
      The called service's sidecar checks each caller against Consul's intentions. With no matching intention, `default_policy = "deny"` refuses it.
      Every health check still passes. An HTTP caller gets a 403, and a TCP caller only a closed connection.
    check: |
      consul intention check <caller> {service|<destination>}
      # `Denied` confirms it. For intentions on paths or methods, read them instead:
      consul config read -kind service-intentions -name {service|<destination>}
    fix: Add the caller to the `Sources` of the destination's `service-intentions` entry, with `Action = "allow"`. It takes effect without a restart.
    wrong_fixes: ['a stronger ACL token', '`default_policy = "allow"`']
    sources: ['hashicorp/consul: connect/tls.go', 'hashicorp/consul: agent/xds/server.go']
    leads_to: &failed-call
      - {failure: envoy.upstream-failed, within: 10m}

  mesh.sidecar.app-unreachable:
    title: The sidecar forwards to a port on which the application does not listen
    why: >-
      A sidecar hands each call to 127.0.0.1 at the service's port. Under Nomad, a port label stands for the host's side of a mapping,
      on which nothing listens inside the allocation. An application that has crashed, or does not listen on loopback, looks the same.
    check: |
      curl -sH "X-Consul-Token: $CONSUL_HTTP_TOKEN" localhost:8500/v1/agent/services | jq '.[].Proxy | select(.) | {{DestinationServiceName, LocalServicePort}'
      nomad alloc exec -task <task> <alloc> ss -ltn
      # Run the first on the called service's node. The application must listen on `LocalServicePort`, at 127.0.0.1 or 0.0.0.0.
    fix: Set `service.port` to the number on which the application listens, or set `local_service_port` in the sidecar's `proxy` block. Make the application listen on loopback.
    wrong_fixes: ['new intentions', 'publishing more ports on the host']
    sources: ['hashicorp/nomad: command/agent/consul/connect.go']
    clues:
      - suggests: The service's port is the label `{seen.service_port_label}`, so Envoy dials the host's dynamic port, while the application listens on {seen.port}.
        seen: nomad.sidecar-targets-mapped-port
        where: ['seen.service_port_label == seen.mapped_port_label']
      - suggests: Just before, Envoy was connecting to `local_app`, its own application.
        on: [envoy.upstream-refused]
        seen: envoy.local-app-dialled
        same: [input]
        within: 1s
      - excludes: The refused connection was Envoy's own, to Consul.
        on: [envoy.upstream-refused]
        seen: envoy.xds-refused
        same: [input]
        within: 1s

  mesh.sidecar.non-mesh-client:
    title: A client outside the mesh calls a sidecar's mutual-TLS port
    why: >-
      A sidecar's public port accepts only other sidecars and gateways. A load balancer, a health probe, or a caller that looks up
      a `.service.consul` name goes around its own proxy, and has no mesh certificate.
    check: |
      curl -sH "X-Consul-Token: $CONSUL_HTTP_TOKEN" localhost:8500/v1/health/connect/<service> | jq '.[].Service | {{Address, Port}'
      # These are the sidecars' ports. No application or probe should dial them itself.
    fix: >-
      Call through the caller's own upstream (`NOMAD_UPSTREAM_ADDR_<service>`), a `.virtual.consul` name under transparent proxy, or a gateway.
      For health checks and metrics, use `expose` paths.
    wrong_fixes: ['new intentions', '`https://` in the caller']
    sources: ['hashicorp/consul: connect/tls.go']

  mesh.cni.bridge-module-missing:
    title: The kernel's bridge module is missing, so Nomad has turned bridge networking off
    why: A Nomad client offers `mode = "bridge"` only if it finds the kernel module at start. Sidecars need that mode. macOS and Windows clients never have it.
    check: |
      ls -d /sys/module/bridge
      # Run it on a Nomad client. `No such file` means that the module is not loaded.
    fix: Run `modprobe bridge`, add `bridge` to a file in `/etc/modules-load.d`, and restart Nomad. If the kernel was upgraded, reboot first.
    wrong_fixes: ['reinstalling the CNI plugins']
    sources: ['hashicorp/nomad: client/fingerprint/bridge_linux.go', 'hashicorp/nomad: scheduler/feasible/feasible.go']
    clues:
      - notes: A Nomad client found no bridge module when it started.
        seen: nomad.bridge-module-undetected

  mesh.cni.bridge-nf-call-off:
    title: Bridged traffic bypasses iptables, so sidecars on one host cannot reach each other
    why: >-
      Sidecars call each other through ports that iptables maps on the host. Between two allocations on one bridge, the replies skip that mapping,
      so the call hangs. Calls between hosts and health checks still work, and no agent logs an error.
    check: |
      sysctl net.bridge.bridge-nf-call-iptables
      # 0, or no such key, confirms it. If calls between hosts hang too, look at the firewall instead.
    fix: >-
      Run `modprobe br_netfilter`, and set `net.bridge.bridge-nf-call-iptables`, `-ip6tables` and `-arptables` to 1.
      Keep both across reboots, in `/etc/modules-load.d` and `/etc/sysctl.d`.
    affects: Systems of the Red Hat family default to 0.
    sources: ['hashicorp/nomad: website/content/partials/install/bridge-iptables.mdx']
    clues:
      - suggests: Docker warns that `bridge-nf-call-iptables` is off.
        seen: docker.bridge-nf-call-disabled
    leads_to: *failed-call
