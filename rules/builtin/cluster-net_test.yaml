schema: 1

tests:
  - name: a timeout alone decides nothing
    input: |
      2025-03-01T10:00:00.000Z [ERROR] client.rpc: error performing RPC to server: error="rpc error: failed to get conn: dial tcp 192.0.2.11:4647: i/o timeout" rpc=Node.Register server=192.0.2.11:4647
    first: cluster.net.port-blocked
    verdict: possible
    also: [cluster.net.advertise-wrong, cluster.net.join-address-wrong]

  - name: gossip reaches the server and RPC does not
    inputs:
      server-1.log: |
        ==> Starting Consul agent...
                   Version: '1.19.2'
                 Node name: 'server-1'
                Datacenter: 'dc1' (Segment: '')
              Cluster Addr: 192.0.2.11 (LAN: 8301, WAN: 8302)

      worker-1.log: |
        2025-03-01T10:00:00.000Z [INFO]  agent.client.serf.lan: serf: EventMemberJoin: server-1 192.0.2.11
        2025-03-01T10:00:20.000Z [ERROR] agent.client: RPC failed to server: method=Catalog.NodeServices server=192.0.2.11:8300 error="rpc error getting client: failed to get conn: dial tcp 192.0.2.11:8300: i/o timeout"
    first: cluster.net.port-blocked
    verdict: likely

  - name: a server is dialled on Docker's bridge
    input: |
      2025-03-01T10:00:00.000Z [ERROR] client.rpc: error performing RPC to server: error="rpc error: failed to get conn: dial tcp 172.17.0.2:4647: i/o timeout" rpc=Node.Register server=172.17.0.2:4647
    first: cluster.net.advertise-wrong
    verdict: likely

  - name: a server advertises an address that it does not listen on
    inputs:
      server-1.log: |
        ==> Nomad agent configuration:

               Advertise Addrs: HTTP: 192.0.2.99:4646; RPC: 192.0.2.99:4647; Serf: 192.0.2.99:4648
                    Bind Addrs: HTTP: [192.0.2.11:4646]; RPC: 192.0.2.11:4647; Serf: 192.0.2.11:4648
                        Region: global (DC: dc1)
                        Server: true
                       Version: 1.9.7

      worker-1.log: |
        2025-03-01T10:00:00.000Z [ERROR] client.rpc: error performing RPC to server: error="rpc error: failed to get conn: dial tcp 192.0.2.99:4647: i/o timeout" rpc=Node.Register server=192.0.2.99:4647
    first: cluster.net.advertise-wrong
    verdict: likely
    not: [cluster.net.port-blocked]

  - name: a server is dialled at a VM's NAT address
    input: |
      2025-03-01T10:00:00.000Z [ERROR] client.rpc: error performing RPC to server: error="rpc error: failed to get conn: dial tcp 10.0.2.15:4647: connect: connection refused" rpc=Node.Register server=10.0.2.15:4647
    first: cluster.net.advertise-wrong
    verdict: likely

  - name: a client is given a gossip port on which nothing listens
    input: |
      2025-03-01T10:00:00.000Z [ERROR] client.rpc: error performing RPC to server: error="rpc error: failed to get conn: dial tcp 192.0.2.21:4648: connect: connection refused" rpc=Node.Register server=192.0.2.21:4648
    first: cluster.net.join-address-wrong
    verdict: likely

  - name: a server advertises loopback to another host
    input: |
      ==> Starting Consul agent...
                 Version: '1.19.2'
               Node name: 'worker-1'
              Datacenter: 'dc1' (Segment: '')
            Cluster Addr: 192.0.2.21 (LAN: 8301, WAN: 8302)

      2025-03-01T10:00:00.000Z [INFO]  agent.client.serf.lan: serf: EventMemberJoin: server-1 127.0.0.1
      2025-03-01T10:00:01.000Z [ERROR] agent.client: RPC failed to server: server=127.0.0.1:8300 error="rpc error getting client: failed to get conn: dial tcp 127.0.0.1:8300: connect: connection refused"
    first: cluster.net.advertise-wrong
    verdict: likely

  - name: a member at loopback has failed
    input: |
      Name             Address    Port  Status  Leader  Raft Version  Build  Datacenter  Region
      server-1.global  127.0.0.1  4648  alive   false   3             1.9.7  dc1         global
      server-2.global  127.0.0.1  4648  failed  false   3             1.9.7  dc1         global
    first: cluster.net.advertise-wrong
    verdict: likely

  - name: a client is given the HTTP port
    input: |
      2025-03-01T10:00:00.000Z [ERROR] client.rpc: error performing RPC to server: error="rpc error: EOF" rpc=Node.Register server=192.0.2.11:4646
      2025-03-01T10:00:20.000Z [ERROR] client.rpc: error performing RPC to server: error="rpc error: EOF" rpc=Node.Register server=192.0.2.11:4646
    first: cluster.net.join-address-wrong
    verdict: likely
    not: [cluster.tls.plaintext-mismatch, cluster.tls.ca-untrusted]

  - name: a client is given the right port
    inputs:
      server-1.log: |
        ==> Nomad agent configuration:

               Advertise Addrs: HTTP: 192.0.2.11:4646; RPC: 192.0.2.11:4647; Serf: 192.0.2.11:4648
                    Bind Addrs: HTTP: [192.0.2.11:4646]; RPC: 192.0.2.11:4647; Serf: 192.0.2.11:4648
                        Region: global (DC: dc1)
                        Server: true
                       Version: 1.9.7

      worker-1.log: |
        2025-03-01T10:00:00.000Z [ERROR] client.rpc: error performing RPC to server: error="rpc error: EOF" rpc=Node.Register server=192.0.2.11:4647
    first: cluster.tls.plaintext-mismatch
    verdict: possible
    not: [cluster.net.join-address-wrong]

  - name: the server listens where it says, and does not answer
    inputs:
      server-1.log: |
        ==> Nomad agent configuration:

               Advertise Addrs: HTTP: 192.0.2.11:4646; RPC: 192.0.2.11:4647; Serf: 192.0.2.11:4648
                    Bind Addrs: HTTP: [192.0.2.11:4646]; RPC: 192.0.2.11:4647; Serf: 192.0.2.11:4648
                        Region: global (DC: dc1)
                        Server: true
                       Version: 1.9.7

      worker-1.log: |
        2025-03-01T10:00:00.000Z [ERROR] client.rpc: error performing RPC to server: error="rpc error: failed to get conn: dial tcp 192.0.2.11:4647: i/o timeout" rpc=Node.Register server=192.0.2.11:4647
    first: cluster.net.port-blocked
    verdict: likely
    not: [cluster.net.advertise-wrong]

  - name: a join goes to the RPC port
    input: |
      2025-03-01T10:00:00.000Z [WARN]  agent: (LAN) couldn't join: number_of_nodes=0 error="1 error occurred: * Failed to join 192.0.2.11:8300: EOF"
    first: cluster.net.join-address-wrong
    verdict: likely
    not: [cluster.gossip.key-mismatch]

  - name: a join goes to a port on which nothing listens
    inputs:
      server-1.log: |
        ==> Starting Consul agent...
                   Version: '1.19.2'
                 Node name: 'server-1'
                Datacenter: 'dc1' (Segment: '')
              Cluster Addr: 192.0.2.11 (LAN: 8301, WAN: 8302)

        2025-03-01T10:00:00.000Z [INFO]  agent.server: cluster leadership acquired
      worker-1.log: |
        2025-03-01T10:00:05.000Z [WARN]  agent: (LAN) couldn't join: number_of_nodes=0 error="1 error occurred: * Failed to join 192.0.2.11:9301: dial tcp 192.0.2.11:9301: connect: connection refused"
        2025-03-01T10:00:35.000Z [WARN]  agent: (LAN) couldn't join: number_of_nodes=0 error="1 error occurred: * Failed to join 192.0.2.11:9301: dial tcp 192.0.2.11:9301: connect: connection refused"
        2025-03-01T10:01:05.000Z [WARN]  agent: (LAN) couldn't join: number_of_nodes=0 error="1 error occurred: * Failed to join 192.0.2.11:9301: dial tcp 192.0.2.11:9301: connect: connection refused"
        2025-03-01T10:01:06.000Z [ERROR] agent.anti_entropy: failed to sync remote state: error="No known Consul servers"
    first: cluster.net.join-address-wrong
    verdict: likely

  - name: a join is cut off by a wrong key
    input: |
      2025-03-01T10:00:00.000Z [WARN]  agent: (LAN) couldn't join: number_of_nodes=0 error="1 error occurred: * Failed to join 192.0.2.11:8301: EOF"
      2025-03-01T10:00:00.000Z [ERROR] agent.server.memberlist.lan: memberlist: failed to receive: No installed keys could decrypt the message from=192.0.2.21:40112
    first: cluster.gossip.key-mismatch
    verdict: likely
    not: [cluster.net.join-address-wrong]

  - name: servers that wait for a third also fail to join it
    input: |
      2025-03-01T10:00:00.000Z [INFO]  nomad.raft: initial configuration: index=0 servers=[]
      2025-03-01T10:00:01.000Z [WARN]  agent.joiner: join failed: error="Failed to join 192.0.2.13:4648: dial tcp 192.0.2.13:4648: connect: connection refused"
      2025-03-01T10:00:10.000Z [ERROR] worker: failed to dequeue evaluation: error="No cluster leader"
    first: cluster.raft.bootstrap-expect-unmet
    verdict: likely

  - name: RPC calls to a gossip port time out
    input: |
      [ERROR] client.rpc: error performing RPC to server: error="rpc error: failed to get conn: dial tcp 192.0.2.11:4648: i/o timeout" rpc=Node.Register server=192.0.2.11:4648
    first: cluster.net.join-address-wrong
    verdict: likely

  - name: one broken call to a gossip port clears TLS
    input: |
      [ERROR] client.rpc: error performing RPC to server: error="rpc error: EOF" rpc=Node.Register server=192.0.2.11:4648
    first: cluster.net.join-address-wrong
    verdict: likely
    not: [cluster.tls.plaintext-mismatch, cluster.tls.ca-untrusted]
