# Requests for a datacenter or region that the servers do not know, and callers that they turn away.
schema: 1

fields:
  conn_limit: {about: most connections from one address, type: int}

signals:
  consul.wan-server-joined:
    title: A server joined the WAN pool
    match:
      - ['Handled event for server in area', 'event=member-join', ' server={_}.{remote_dc}']
      - 'member-join event for server "{_}.{remote_dc}" in area'
    examples:
      match:
        - '[INFO]  agent.server: Handled event for server in area: event=member-join server=server-4.dc2 area=wan'
        - '2018/02/06 10:00:00 [INFO] consul: Handled member-join event for server "server-4.dc2" in area "wan"'

failures:
  consul.no-path-to-datacenter:
    title: The servers know no datacenter {remote_dc|of that name}
    match:
      - ['as no path was found', 'datacenter={remote_dc}']
      - ['RPC request for DC {remote_dc}', 'no path found']
      - 'No path to datacenter'
    set: {cluster: consul}
    suggests: cluster.wan.datacenter-not-federated
    because: No server of that datacenter is in the WAN pool.
    # A secondary datacenter asks for the primary before its WAN join has finished.
    ends: {seen: consul.wan-server-joined, same: [remote_dc], harmless_under: 45s}
    examples:
      match:
        - '[WARN]  agent.server.rpc: RPC request for DC is currently failing as no path was found: datacenter=dc2 method=KVS.Get'
        - "2016/02/06 10:00:00 [WARN] consul.rpc: RPC request for DC 'dc2', no path found"
        - 'Error querying Consul agent: Unexpected response code: 500 (No path to datacenter)'

  consul.datacenter-unreachable:
    title: No server of the datacenter {remote_dc|that was asked for} can be reached
    match: [['failing as no server can be reached', 'datacenter={remote_dc}'], 'Remote DC has no server currently reachable']
    set: {cluster: consul}
    causes: [cluster.net.port-blocked, cluster.wan.datacenter-not-federated, mesh.gateway.unreachable, cluster.net.advertise-wrong]
    ends: {seen: consul.wan-server-joined, same: [remote_dc], harmless_under: 45s}
    examples:
      match:
        - '[WARN]  agent.server.rpc: RPC request to DC is currently failing as no server can be reached: datacenter=dc2'
        - 'Unexpected response code: 500 (Remote DC has no server currently reachable)'

  nomad.region-unknown:
    title: A request named the region {wanted_region}, which this server does not know
    match: [['no path found to region', 'region={wanted_region}'], "RPC request for region '{wanted_region}', no path found"]
    set: {cluster: nomad}
    suggests: nomad.region.mismatch
    because: No live server of that region is in the gossip pool.
    ends: {seen: nomad.node-registered, same: [cluster]}
    examples:
      match:
        - '[WARN]  nomad.rpc: no path found to region: region=eu'
        - "2017/02/06 10:00:00.120000 [WARN] nomad.rpc: RPC request for region 'eu', no path found"

  nomad.no-path-to-region:
    title: The servers do not know the region that was asked for
    match: ['No path to region']
    set: {cluster: nomad}
    suggests: nomad.region.mismatch
    because: The server that answered is in another region, and is not federated with this one.
    ends: {seen: nomad.node-registered, same: [host]}
    examples:
      match: ['Error submitting job: Unexpected response code: 500 (No path to region)']

  cluster.too-many-connections:
    title: '{peer_ip|One address} holds too many connections'
    match:
      - ['Too many concurrent connections', 'address={peer}', 'limit={conn_limit}']
      - 'Your IP is issuing too many concurrent connections'
      - 'rejecting client for exceeding maximum'
      - 'rpc_max_conns_per_client exceeded'
    means: cluster.limits.conns-per-client
    because: The agent says this only when one address is over its connection limit.
    examples:
      match:
        - '[WARN]  http: Too many concurrent connections: address=192.0.2.50:40112 limit=100'
        - 'Unexpected response code: 429 (Your IP is issuing too many concurrent connections, please rate limit your calls)'
        - '[ERROR] nomad.rpc: rejecting client for exceeding maximum RPC connections: remote_addr=192.0.2.21:40112 limit=100'
        - '[ERROR] agent.server.rpc: rejecting RPC conn from because rpc_max_conns_per_client exceeded: conn=from=192.0.2.21:40112'
      reject: ['Unexpected response code: 429 (RPC rate limit exceeded)']

  net.api-hung-up:
    title: The agent accepted an API connection and closed it without an answer
    level: warn
    match:
      - ':8500/v1/{_} EOF'
      - ':4646/v1/{_} EOF'
      - [':8500/v1/', 'connection reset by peer']
      - [':4646/v1/', 'connection reset by peer']
    fallback: true
    causes: [cluster.limits.conns-per-client, cluster.tls.plaintext-mismatch]
    excused_by:
      - {because: The agent was restarted at that time., seen: cluster.agent-restarted, within: 30s}
    examples:
      match:
        - 'Get "http://127.0.0.1:8500/v1/kv/app/config?stale=": EOF'
        - 'Get "http://127.0.0.1:4646/v1/jobs": EOF'
        - 'Get "http://127.0.0.1:8500/v1/agent/self": read tcp 127.0.0.1:40112->127.0.0.1:8500: read: connection reset by peer'
        - 'Get "http://127.0.0.1:4646/v1/jobs": read tcp 127.0.0.1:40112->127.0.0.1:4646: read: connection reset by peer'

causes:
  cluster.wan.datacenter-not-federated:
    title: A request names a Consul datacenter that the servers are not joined with
    why: >-
      Servers forward a request for {remote_dc|another datacenter} through the WAN pool, and none of its servers is there.
      The name is misspelt, or is a DNS label taken for a datacenter, or that datacenter was removed or never joined.
    check: |
      consul catalog datacenters
      consul members -wan
      # The datacenter in the error is missing from both.
    fix: >-
      Correct the name where it is used: `primary_datacenter`, `-datacenter`, `?dc=`, a template or the DNS search list.
      If it is right, join the servers with `retry_join_wan` and open 8302 and 8300 between them.
    wrong_fixes: [a LAN join between the datacenters]
    sources: ['hashicorp/consul: agent/consul/rpc.go', 'hashicorp/consul: agent/structs/errors.go']

  nomad.region.mismatch:
    title: A client, job or command names a Nomad region that the servers do not know
    why: >-
      Every request carries a region, which is `global` unless one is set. A server answers for its own and forwards to
      those that it is federated with. This has nothing to do with datacenters or AWS regions.
    check: |
      nomad server members
      # The Region column has no live server in the region asked for.
      # A failing Node.* call took its region from the client's config; see Region in the client's banner.
    fix: >-
      Set `region` to that of the servers in the client's config or in the job, or `NOMAD_REGION` for a command. If the
      other region exists, federate with it by `nomad server join`.
    wrong_fixes: [changing datacenter]
    sources: ['hashicorp/nomad: nomad/rpc.go', 'hashicorp/nomad: nomad/structs/errors.go']
    explains: [tls.wrong-region]
    clues:
      - proves: '{failure.host|The client} is in the region {failure.nomad_region}, and its server {seen.host} in {seen.nomad_region}.'
        on: [nomad.no-path-to-region, tls.wrong-region]
        seen: nomad.banner
        where: ['failure.nomad_role == client', 'seen.own_addr == failure.peer_ip', 'seen.nomad_region != failure.nomad_region']
      - excludes: '{seen.host|The server} is in the region {seen.nomad_region} too.'
        on: [tls.wrong-region]
        seen: nomad.banner
        where: ['seen.nomad_role == server', 'seen.nomad_region == failure.wanted_region']
    leads_to:
      - {failure: [nomad.node-down, cluster.no-servers, tls.certificate-refused, tls.wrong-region], same: [cluster], within: 10m}

  cluster.limits.conns-per-client:
    title: One address holds more connections than the agent allows
    why: >-
      An agent accepts a fixed number of connections from each IP address: for HTTP, 100 in Nomad and 200 in Consul. Each
      blocking query of a template holds one, and behind a proxy all callers share an address.
    check: |
      ss -Htn state established '( sport = :4646 or sport = :8500 or sport = :4647 or sport = :8300 )'
      # On the agent's host: one peer address has as many connections to one port as the limit.
    fix: >-
      Raise `http_max_conns_per_client` or `rpc_max_conns_per_client` in the agent's `limits` block, or stop the caller
      that leaks connections.
    wrong_fixes: [a higher ulimit]
    affects: Consul from 1.6.3 and Nomad from 0.10.3. Old Consul, and Nomad before 1.3.4, close an HTTP connection and log nothing.
    sources: ['hashicorp/nomad: command/agent/http.go', 'hashicorp/nomad: nomad/rpc.go', 'hashicorp/consul: agent/consul/rpc.go']
    leads_to:
      - {failure: [net.api-hung-up, cluster.rpc-broken, nomad.node-down, raft.peer-failing], within: 1m}
      - {failure: [nomad.template-waiting, nomad.template-failed], same: [host], within: 1m}
