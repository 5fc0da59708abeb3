# What Consul's servers do for the mesh: config entries, certificates and gateways.
schema: 1

failures:
  consul.mesh-disabled:
    title: Consul's servers have the service mesh turned off
    match: ['Connect must be enabled in order']
    unless: ['discovery-chain', 'DiscoveryChain']
    # Not proof: tools that probe for a mesh get the same answer from a cluster that needs none.
    suggests: mesh.connect.disabled
    because: A server answered the call, and said so.
    examples:
      match: ['[ERROR] agent.client: RPC failed to server: method=ConnectCA.Roots server=192.0.2.11:8300 error="rpc error making call: Connect must be enabled in order to use this endpoint"']

  consul.discovery-chain-disabled:
    title: Consul has no discovery chain to show, because the service mesh is off
    match: [['Connect must be enabled in order', 'discovery-chain'], ['Connect must be enabled in order', 'DiscoveryChain']]
    # Consul's UI asks for the chain of every service that it shows.
    minor: true
    suggests: mesh.connect.disabled
    because: A server answered the call, and said so. If only the UI asks, nothing is broken.
    examples:
      match:
        - '[ERROR] agent.http: Request error: method=GET url=/v1/discovery-chain/api error="Connect must be enabled in order to use this endpoint"'
        - '[ERROR] agent.client: RPC failed to server: method=DiscoveryChain.Get error="rpc error making call: Connect must be enabled in order to use this endpoint"'

  consul.protocol-rejected:
    title: Consul rejected a config entry because of the protocol of {service|a service}
    match:
      - 'discovery chain "{service}" uses a protocol'
      - 'uses inconsistent protocols; service "{service}"'
      - 'service "{service}" has protocol "{_}", which does not match'
      - 'service "{service}" has protocol "{_}", which is incompatible with'
      # Terraform and terminals wrap the sentence.
      - 'does not permit advanced routing'
      - 'routing or splitting behavior'
      - 'uses inconsistent protocols'
      - 'defined listener protocol'
    means: mesh.config.protocol-mismatch
    because: Despite the status 500, this is Consul's validation of the entry.
    examples:
      match:
        - 'Error writing config entry service-splitter/api: Unexpected response code: 500 (discovery chain "api" uses a protocol "tcp" that does not permit advanced routing or splitting behavior)'
        - 'discovery chain "api" uses inconsistent protocols; service "billing" has "tcp" which is not "http"'
        - 'Unexpected response code: 500 (service "api" has protocol "tcp", which does not match defined listener protocol "http")'
        - 'service "api" has protocol "tcp", which is incompatible with L7 intentions permissions'
        - '"tcp" that does not permit advanced routing or'
        - 'advanced routing or splitting behavior)'
        - '"api" uses inconsistent protocols;'
        - 'match defined listener protocol "http")'
      reject: ['Error writing config entry service-router/api: Unexpected response code: 500 (No cluster leader)']

  envoy.leaf-expired:
    title: A sidecar showed a certificate that has expired
    match:
      - 'OPENSSL_internal:SSLV3_ALERT_CERTIFICATE_EXPIRED'
      - 'failed to dial: x509: certificate has expired'
      - ['certificate has expired', 'proxy.upstream']
      - ['certificate has expired', 'proxy.inbound']
    suggests: mesh.ca.leaf-expired
    because: Sidecars show each other leaf certificates, which Consul should have replaced long before they expire.
    beats: ['tls.*']
    examples:
      match:
        - 'upstream connect error or disconnect/reset before headers. reset reason: connection failure, transport failure reason: TLS error: 268436501:SSL routines:OPENSSL_internal:SSLV3_ALERT_CERTIFICATE_EXPIRED'
        - '[ERR] failed to dial: x509: certificate has expired or is not yet valid'
        - '[ERROR] proxy.upstream: failed to dial: error="x509: certificate has expired or is not yet valid"'
        - '[ERROR] proxy.inbound: connection failed: error="x509: certificate has expired or is not yet valid"'

  envoy.leaf-rejected:
    title: A sidecar rejected the certificate of the service that it called
    match: [['OPENSSL_internal:CERTIFICATE_VERIFY_FAILED', 'upstream connect error']]
    unless: ['14, upstream connect error', 'async http request']
    causes: [mesh.ca.leaf-expired, host.clock.skew]
    examples:
      match: ['upstream connect error or disconnect/reset before headers. reset reason: connection failure, transport failure reason: TLS error: 268435581:SSL routines:OPENSSL_internal:CERTIFICATE_VERIFY_FAILED']

  consul.ca-denied-by-vault:
    title: Vault refused Consul's mesh CA
    level: warn
    match:
      - ['Code: 403', 'connect.ca']
      - ['Code: 403', 'server.connect']
      - ['Code: 403', 'Connect CA']
      - ['Code: 403', 'connect-ca-leaf']
      - ['Code: 403', 'ConnectCA.']
      - ['Code: 403', 'error issuing cert']
      - ['Code: 403', 'error configuring provider']
      - ['Code: 403', 'Error setting CA configuration']
    suggests: mesh.ca.vault-token-denied
    because: The 403 is Vault's, and the caller is Consul's CA provider, which has a Vault token of its own.
    examples:
      match:
        - '[ERROR] connect.ca.vault: Error renewing token for Vault provider: error="Error making API request. Code: 403. Errors: * permission denied"'
        - '[ERROR] agent.server.connect: CA root replication failed, will retry: error="Error making API request. Code: 403. Errors: * permission denied"'
        - '[ERROR] Failed to initialize Connect CA: error="Error making API request. Code: 403. Errors: * permission denied"'
        - '[WARN]  agent.cache: handling error in Cache.Notify: cache-type=connect-ca-leaf error="Error making API request. Code: 403. Errors: * permission denied"'
        - '[ERROR] agent.client: RPC failed to server: method=ConnectCA.Sign error="Error making API request. Code: 403. Errors: * permission denied"'
        - 'error issuing cert: Error making API request. Code: 403. Errors: * permission denied'
        - 'error configuring provider: Error making API request. Code: 403. Errors: * permission denied'
        - 'Error setting CA configuration: Unexpected response code: 500 (Error making API request. Code: 403. Errors: * permission denied)'
      reject: ['[ERROR] connect.ca: Failed to initialize Connect CA: error="Error making API request. Code: 503. Errors: * Vault is sealed"']

  consul.ca-uninitialized:
    title: The mesh CA cannot sign yet; if this lasts, the Consul leader's `connect.ca` lines say why
    match: ['CA is uninitialized and unable to sign']
    examples:
      match: ['[ERROR] agent.client: RPC failed to server: method=ConnectCA.Sign error="rpc error making call: CA is uninitialized and unable to sign certificates yet: provider is nil"']

  consul.gateway-unknown:
    title: Consul knows no mesh gateway for another datacenter
    match: [['Remote DC has no server currently reachable', 'memberlist'], 'could not find suitable mesh gateway']
    suggests: mesh.gateway.unreachable
    because: Gossip fails in these words only when it goes through mesh gateways.
    examples:
      match:
        - '[ERROR] agent.server.memberlist.wan: memberlist: Failed to send gossip to 192.0.2.31:8302: Remote DC has no server currently reachable'
        - '[ERR] memberlist: Failed to send ping: could not find suitable mesh gateway to dial dc="dc2"'
      reject: ['Error querying Consul agent: Unexpected response code: 500 (Remote DC has no server currently reachable)']

  consul.gateway-dial-failed:
    title: Gossip to another datacenter failed at the mesh gateway
    level: error
    match:
      - ['Failed to send gossip to {_} {_} tcp ', 'memberlist']
      - ['Failed to send ping: {_} tcp ', 'memberlist']
      - ['Failed to send UDP ping: {_} tcp ', 'memberlist']
      - 'Failed to send gossip to {_}:8302: EOF'
      - ['Push/Pull with {_} failed', ':8443: '] # The usual port of a gateway.
    suggests: mesh.gateway.unreachable
    because: Gossip fails with this TCP error only when it goes through a mesh gateway.
    examples:
      match:
        - '[ERROR] agent.server.memberlist.wan: memberlist: Failed to send gossip to 192.0.2.31:8302: dial tcp 192.0.2.40:8443: connect: connection refused'
        - '[ERROR] agent.server.memberlist.wan: memberlist: Failed to send ping: read tcp 192.0.2.11:40112->192.0.2.40:8443: read: connection reset by peer'
        - '[ERROR] agent.server.memberlist.wan: memberlist: Failed to send UDP ping: dial tcp 192.0.2.40:8443: i/o timeout'
        - '[ERROR] agent.server.memberlist.wan: memberlist: Failed to send gossip to 192.0.2.31:8302: EOF'
        - '[ERROR] agent.server.memberlist.wan: memberlist: Push/Pull with server-4.dc2 failed: read tcp 192.0.2.11:40112->192.0.2.40:8443: read: connection reset by peer'
      reject: ['[ERROR] agent.server.memberlist.wan: memberlist: Failed to send gossip to 192.0.2.31:8302: write udp 192.0.2.11:8302->192.0.2.31:8302: sendto: network is unreachable']

causes:
  mesh.connect.disabled:
    title: The service mesh is turned off on Consul's servers
    why: Only servers with `connect.enabled` run the mesh CA and answer mesh calls. The network is fine, whatever `RPC failed to server` suggests.
    check: |
      consul connect ca get-config
      # The same error confirms it. With the mesh on, it prints the CA's provider.
    fix: Set `connect {{ enabled = true }` on every Consul server, and restart them one at a time.
    wrong_fixes: ['the same setting on client agents only']
    affects: The mesh is off by default before Consul 1.14.
    sources: ['hashicorp/consul: agent/consul/connect_ca_endpoint.go']
    leads_to:
      - {failure: [consul.sidecar-check-failing, envoy.xds-no-snapshot, envoy.xds-fetch-timed-out], within: 10m}

  mesh.config.protocol-mismatch:
    title: A config entry needs a protocol that its service does not have
    why: >-
      Routers, splitters, HTTP listeners and intentions on paths need all their services to share one HTTP-like protocol, and a service is `tcp` by default.
      Consul checks this on every write, and also when a defaults entry that others rely on is deleted.
    check: |
      consul config read -kind service-defaults -name {service}
      consul config read -kind proxy-defaults -name global
      # `Protocol` in the first wins over `Config.protocol` in the second. With neither, the service is tcp.
    fix: >-
      First write a `service-defaults` entry with the right `Protocol` for {service|the service} and every other service that the entry names, then retry.
      When you remove entries, remove the defaults last.
    wrong_fixes: ["`protocol` in the job's `proxy.config`", 'a `service-defaults` entry without `Protocol`']
    sources: ['hashicorp/consul: agent/consul/discoverychain/compile.go', 'hashicorp/consul: agent/consul/state/config_entry.go']

  mesh.ca.leaf-expired:
    title: A sidecar still uses a leaf certificate that has expired
    why: >-
      Leaf certificates last 72 hours by default, and reach Envoy over its xDS stream.
      If that stream or the mesh CA stops working, traffic goes on until the certificate runs out, days after the real fault.
    check: |
      curl -s localhost:19000/certs | jq '.certificates[].cert_chain[].expiration_time'
      # Run it in Envoy's network namespace; under Nomad the admin address is 127.0.0.2:19001.
      curl -sH "X-Consul-Token: $CONSUL_HTTP_TOKEN" localhost:8500/v1/agent/connect/ca/leaf/<service> | jq .ValidBefore
      # If only Envoy's is old, its stream has stalled. If both are, the CA is not signing. If neither is, check the clocks.
    fix: Restart the sidecar to get a new certificate. Then look for xDS or `ConnectCA.Sign` errors in the three days before, or it will happen again.
    wrong_fixes: ['a longer `LeafCertTTL`, which only postpones it']
    affects: Consul 1.15.0 and 1.15.1 can fail to renew leaf certificates; upgrade them.
    sources: ['hashicorp/consul: website/content/docs/upgrading/upgrade-specific.mdx']

  mesh.ca.vault-token-denied:
    title: The Vault token of Consul's mesh CA has expired, or lacks a permission
    why: >-
      With the Vault provider, Consul's leader asks Vault to set up its PKI mounts and to sign every leaf certificate.
      While Vault refuses, new sidecars get no certificate, and running ones fail when theirs expires.
    check: |
      consul connect ca get-config
      # This is the configuration in force: Vault's address, both PKI paths, and the token or auth method.
      vault token lookup <token>
      vault token capabilities <token> <path>
      # <path> is what follows /v1/ in the error's URL. A failed lookup means an expired token, and `deny` a missing permission.
    fix: Grant the path in the token's Vault policy. If the token has expired, install a periodic one, or an auth method, with `consul connect ca set-config`.
    wrong_fixes: ["editing `ca_config` in the agent's file, which is ignored once the CA exists", "changing Consul's ACL policies"]
    sources: ['hashicorp/consul: agent/connect/ca/provider_vault.go', 'hashicorp/consul: agent/consul/leader_connect_ca.go']
    leads_to:
      - {failure: consul.ca-uninitialized}
      - {failure: [consul.sidecar-check-failing, envoy.xds-no-snapshot, envoy.xds-fetch-timed-out], within: 10m}
      - {failure: [envoy.leaf-expired, envoy.leaf-rejected]}

  mesh.gateway.unreachable:
    title: No mesh gateway carries traffic to the other datacenter
    why: >-
      These datacenters are federated through mesh gateways, so all gossip and RPC between their servers pass through one on each side.
      A gateway is down, is not registered for servers, or cannot be reached at its WAN address.
    check: |
      curl -sH "X-Consul-Token: $CONSUL_HTTP_TOKEN" 'localhost:8500/v1/health/service/mesh-gateway?passing' | jq '.[].Service | {{Meta, TaggedAddresses}'
      # Run it in each datacenter. Each needs a gateway with `consul-wan-federation` in Meta.
      nc -vz <wan-address> <wan-port>
      # Run it from the other datacenter. If the gateway is up, read its Envoy's log.
    fix: Run a healthy gateway in each datacenter, with `-expose-servers` and a `-wan-address` that the other side can reach. List the primary's in the secondaries' `primary_gateways`.
    wrong_fixes: ['opening port 8302 between the servers', '`retry_join_wan`']
    sources: ['hashicorp/consul: agent/consul/wanfed/wanfed.go']
    leads_to:
      - {failure: [consul.datacenter-unreachable, consul.no-path-to-datacenter, cluster.member-flapping], same: [host], within: 10m}
