# Agents that refuse to start: their config, and the addresses that they listen on.
schema: 1

fields:
  config_key: {about: config key}
  config_line: {about: line of a config file, type: int}
  agent_addr: {about: address with an agent's default port, shape: '\S*:(464[678]|830[012]|850[0-3]|8600|820[01])'}

failures:
  agent.config-key-unknown:
    title: The config has the key {config_key} where the agent expects none
    level: warn
    match:
      - ['unexpected keys {config_key}', 'Error loading']
      - '* invalid config key {config_key}'
      - ['invalid config key {config_key}', '==> ']
      - ['invalid key: {config_key}', 'Error loading']
      - ['Config has invalid keys: {config_key}']
    means: agent.config.rejected
    because: The key is misspelt, in the wrong block, or not in this release.
    examples:
      match:
        - '==> Error loading configuration from /etc/nomad.d: Error loading /etc/nomad.d/client.hcl: client unexpected keys server_joins'
        - '==> failed to parse /etc/consul.d/consul.hcl: 1 error occurred: * invalid config key retry-join'
        - '==> Error parsing /etc/consul.d/consul.hcl: invalid config key retry-join'
        - "Error loading configuration from /etc/nomad.d: error parsing 'config': 1 error(s) occurred: * client -> invalid key: server"
        - "==> Error decoding '/etc/consul.d/agent.json': Config has invalid keys: datacentre"
      reject: ['[WARN]  agent: the acl_token field is deprecated']

  agent.config-refused:
    title: The agent cannot parse {path|its config}
    level: warn
    match:
      - ['Error loading {path}: ', 'Error loading configuration from', 'At {config_line}:']
      - ['rror loading configuration from {path}', 'At {config_line}:']
      - ['==> failed to parse {path}', 'At {config_line}:']
      - 'rror loading configuration from {path}'
      - '==> failed to parse {path}'
      - '==> Error parsing {path}'
      - "==> Error decoding '{path}'"
    fallback: true
    suggests: agent.config.rejected
    because: The agent stopped while it was reading that file.
    examples:
      match:
        - "==> Error loading configuration from /etc/nomad.d: Error loading /etc/nomad.d/client.hcl: failed to decode HCL file: At 12:3: illegal char"
        - "error loading configuration from /etc/vault.d/vault.hcl: At 7:1: expected: IDENT | STRING got: RBRACE"
        - '==> failed to parse /etc/consul.d/consul.hcl: At 4:16: literal not terminated'
        - 'error loading configuration from /etc/vault.d/vault.hcl: only one "storage" block is permitted'
        - "==> failed to parse /etc/consul.d/agent.json: invalid character '}' looking for beginning of object key string"
        - "==> Error parsing /etc/consul.d/agent.json: unexpected end of JSON input"
        - "==> Error decoding '/etc/consul.d/agent.json': unexpected EOF"

  agent.settings-refused:
    title: The agent lacks a required setting, or has settings that conflict
    level: warn
    match:
      - 'Must specify either server, client or dev mode'
      - 'Must specify "data_dir"'
      - 'Must specify data directory'
      - 'must be given as an absolute path'
      - 'Bootstrap requires server mode'
      - 'Invalid encryption key: '
      - 'data_dir cannot be empty'
      - "' requires 'server = true'"
      - "'bootstrap = true' are mutually exclusive"
      - 'encrypt has invalid key'
      - 'auto_encrypt.{_} can only be used on a '
      - 'address {_} already configured for '
      - 'A storage backend must be specified'
      - 'Unknown storage type'
      - 'Cluster address must be set when using raft storage'
    means: agent.config.rejected
    because: The agent checked its merged config, and names the setting. If your file does set it, that file was not loaded.
    examples:
      match:
        - '==> Must specify either server, client or dev mode for the agent.'
        - '==> Must specify "data_dir" config option or "data-dir" CLI flag'
        - '==> Must specify data directory using -data-dir'
        - '==> data-dir must be given as an absolute path: got data'
        - '==> Bootstrap requires server mode to be enabled'
        - '==> Invalid encryption key: illegal base64 data at input byte 4'
        - '==> data_dir cannot be empty'
        - "==> 'bootstrap_expect > 0' requires 'server = true'"
        - "==> 'bootstrap_expect > 0' and 'bootstrap = true' are mutually exclusive"
        - '==> encrypt has invalid key: illegal base64 data at input byte 4'
        - '==> auto_encrypt.tls can only be used on a client.'
        - '==> HTTPS address 0.0.0.0:8500 already configured for HTTP'
        - 'A storage backend must be specified'
        - 'Unknown storage type files'
        - 'Cluster address must be set when using raft storage'
      reject: ['==> WARNING: Bootstrap mode enabled! Potentially unsafe operation.']

  agent.port-taken:
    title: Another process listens on {listen_addr|the agent's address}
    level: warn
    match:
      - ['{listen_addr}: bind: address already in use', 'rror starting agent']
      - ['{listen_addr}: bind: address already in use', 'Error initializing listener']
      - ['bind: address already in use', 'rror starting agent']
    unless: &by-a-task ['Driver Failure', 'running driver failed', 'failed to start task', 'userland proxy']
    beats: [nomad.task-port-taken]
    means: agent.bind.port-in-use
    because: The kernel refused the agent its own port.
    examples:
      match:
        - '==> Error starting agent: server setup failed: Failed to start RPC layer: listen tcp 0.0.0.0:4647: bind: address already in use'
        - '[ERROR] agent: Error starting agent: error="listen udp 127.0.0.1:53: bind: address already in use"'
        - 'Error initializing listener of type tcp: listen tcp 0.0.0.0:443: bind: address already in use'
        - '==> Error starting agent: listen tcp ADDRESS: bind: address already in use'
      reject: ['Driver Failure  Error starting userland proxy: listen tcp 192.0.2.21:8500: bind: address already in use']

  agent.default-port-taken:
    title: Another process listens on {listen_addr}
    level: warn
    match:
      - ['{listen_addr}: bind: address already in use', '{agent_addr}: bind']
      - ['{listen_addr}: bind: Only one usage of each socket address', '{agent_addr}: bind']
    unless: *by-a-task
    beats: [nomad.task-port-taken]
    suggests: agent.bind.port-in-use
    because: That is one of an agent's default ports.
    examples:
      match:
        - 'listen tcp 127.0.0.1:8200: bind: address already in use'
        - 'listen tcp 127.0.0.1:8500: bind: Only one usage of each socket address (protocol/network address/port) is normally permitted.'

  nomad.data-dir-locked:
    title: Another process holds the client's state database
    level: warn
    match: ['is another Nomad process accessing data_dir']
    suggests: agent.bind.port-in-use
    because: A second agent with the same `data_dir` stops at this lock, before it reaches its ports.
    examples:
      match: ['==> Error starting agent: client setup failed: timed out while opening database, is another Nomad process accessing data_dir /opt/nomad/client?']

  agent.address-absent:
    title: This host does not have {listen_addr|the address or interface that the agent is to use}
    level: warn
    match:
      - '{listen_addr}: bind: cannot assign requested address'
      - "{listen_addr}: bind: can't assign requested address"
      - '{listen_addr}: bind: The requested address is not valid in its context'
      - 'Error while detecting network interface'
      - 'failed to determine interface attached to default route'
    suggests: agent.bind.address-unavailable
    because: A process can listen only on an address that an interface has at that moment.
    examples:
      match:
        - '==> Error starting agent: Failed to start RPC layer: listen tcp 192.0.2.11:8300: bind: cannot assign requested address'
        - "listen tcp 192.0.2.11:4647: bind: can't assign requested address"
        - 'listen tcp 192.0.2.11:4647: bind: The requested address is not valid in its context.'
        - '==> Error starting agent: client setup failed: fingerprinting failed: Error while detecting network interface eth1 during fingerprinting: no such network interface'
        - '[WARN]  client.fingerprint_mgr.network: no network_interface given and failed to determine interface attached to default route'

  agent.privilege-lacking:
    title: The agent may not lock memory or listen on a low port
    level: warn
    match: ['Failed to lock memory: ', '{listen_addr}: bind: permission denied']
    suggests: agent.process.capability-missing
    because: The kernel allows this only to root, or to a process with the capability.
    examples:
      match:
        - 'Error initializing core: Failed to lock memory: cannot allocate memory'
        - '==> Error starting agent: listen udp 127.0.0.1:53: bind: permission denied'

  consul.rejoin-refused:
    title: A Consul server will not start on its old data
    level: warn
    match: ['offline for more than the configured server_rejoin_age_max']
    means: consul.server.offline-too-long
    because: The server compared its own last sign of life with that limit.
    examples:
      match: ['[ERROR] agent: startup error: error="server has been offline for more than the configured server_rejoin_age_max (168h0m0s)"']
      reject: ['server_rejoin_age_max = "720h"']

causes:
  agent.config.rejected:
    title: An agent refuses its config
    why: The agent merges every `.hcl` and `.json` file in its config directory, and exits at the first mistake.
    check: |
      nomad config validate /etc/nomad.d
      consul validate /etc/consul.d
      systemctl cat nomad consul vault | grep ExecStart
      # Validate the paths that the unit really passes. The line to look at: {config_line|see the message}.
    fix: Correct {config_key|the setting} in {path|the file that the message names}, and start the agent. Keep job files and backups out of the config directory.
    wrong_fixes: [wiping the data directory]
    sources: ['hashicorp/nomad: command/agent/command.go', 'hashicorp/consul: agent/config/builder.go', 'hashicorp/vault: command/server.go']
    leads_to: &exits
      - &agent-stops {failure: [agent.exited, agent.api-refused], same: [host], within: 2m}

  agent.bind.port-in-use:
    title: Another process, often a second agent, holds the agent's port
    why: Only one process can listen on {listen_addr|an address}. Usually the service is already running, or one config file is loaded twice and declares its listener twice.
    check: |
      ss -tulnp | grep -F -e {listen_addr|:<port>}
      pgrep -a 'nomad|consul|vault'
      # If neither shows a holder, look for a config path that is passed twice.
    fix: Stop the other process, or give this agent its own ports and data directory.
    wrong_fixes: [opening the port in a firewall, wiping the data directory]
    sources: ['hashicorp/nomad: client/state/db_bolt.go', 'hashicorp/vault: command/server.go']
    leads_to: *exits

  agent.bind.address-unavailable:
    title: The agent is told to use an address that the host does not have
    why: The address is mistyped or behind NAT, as a cloud's public address is, or the agent started at boot before its interface was up.
    check: |
      ip -br addr
      systemctl show -p After -p Wants nomad consul vault
      # If the address is there now, the agent started too early: both lists must hold network-online.target.
    fix: Bind to a local address, and advertise the public one. For a race at boot, add `Wants=` and `After=network-online.target` to the unit.
    wrong_fixes: [opening the port in a firewall, another port]
    sources: ['hashicorp/nomad: client/fingerprint/network.go']
    leads_to: *exits

  agent.process.capability-missing:
    title: The agent lacks a Linux capability that its config needs
    why: Vault locks its memory, which needs `CAP_IPC_LOCK`. A port below 1024, such as 53 for Consul's DNS, needs `CAP_NET_BIND_SERVICE`.
    check: |
      systemctl show -p User -p AmbientCapabilities -p LimitMEMLOCK nomad consul vault
      # For a container, look at its added capabilities instead.
    fix: Grant that capability in the unit's `AmbientCapabilities` or with `--cap-add`. Or use a high port, or set `disable_mlock = true` on a host with no swap.
    wrong_fixes: [more memory, running the agent as root]
    sources: ['hashicorp/vault: vault/core.go']
    leads_to: *exits

  consul.server.offline-too-long:
    title: A Consul server was down for longer than it may be
    why: >-
      A server notes the time in `server_metadata.json` while it runs. If that is older than `server_rejoin_age_max`, 7 days by default,
      it stays out, so that stale data cannot enter a cluster that has moved on. A restored disk or a clock that jumped does the same.
    check: |
      jq '.last_seen_unix | todate' <data-dir>/server_metadata.json
      consul operator raft list-peers -stale
      # Run the second against another server, to see whether the cluster has a leader without this one.
    fix: >-
      If the others have a leader, move this server's data directory aside and let it join afresh. If every server was down,
      keep the data: raise `server_rejoin_age_max` beyond the outage, and start them.
    wrong_fixes: [wiping the data directory of every server]
    sources: ['hashicorp/consul: agent/agent.go', 'hashicorp/consul: agent/consul/server_metadata.go']
    leads_to:
      - *agent-stops
      - {failure: [cluster.no-leader, cluster.no-servers], same: [cluster], within: 10m}
