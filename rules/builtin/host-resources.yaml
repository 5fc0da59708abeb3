# A host that has run out of disk, file descriptors or memory.
schema: 1

fields:
  agent_process: {about: name of an agent's process, shape: 'nomad|consul|vault'}
  killed_process: {about: name of a killed process}

failures:
  host.no-space:
    title: A write to {path} found no space
    match: ['write {path}: no space left on device', 'mkdir {path}: no space left on device', 'open {path}: no space left on device']
    # The kernel gives the same error for a full table of cgroups, inotify watches, keys, mounts or multicast groups,
    # and for a task's small secrets directory.
    unless: &not-a-disk ['/sys/fs/cgroup', 'cpuset', 'inotify', 'watcher', 'session key', '/secrets/', 'mount: no space', 'setsockopt']
    level: info
    means: host.disk.full
    because: The filesystem had no free block or inode for it.
    examples:
      match:
        - '[ERROR] nomad.raft: failed to commit logs: error="write /opt/nomad/server/raft/raft.db: no space left on device"'
        - '[ERROR] agent.server.raft: failed to take snapshot: error="mkdir /opt/consul/raft/snapshots/4-90.tmp: no space left on device"'
        - '[ERROR] agent: failed to persist service: error="open /opt/consul/services/web.tmp: no space left on device"'
      reject: ['Driver Failure  mkdir /sys/fs/cgroup/memory/nomad/web: no space left on device']

  host.no-space-unplaced:
    title: Something found no space, and names no file
    ignore_case: true
    match: ['no space left on device', 'not enough space on the disk', 'disk quota exceeded']
    unless: *not-a-disk
    level: info
    suggests: host.disk.full
    because: This error nearly always means a full filesystem.
    examples:
      match:
        - '[ERROR] nomad.raft: failed to commit logs: error="no space left on device"'
        - '[ERROR] agent: failed to persist service: error="There is not enough space on the disk."'
        - '[ERROR] agent: failed to persist service: error="disk quota exceeded"'
      reject: ['[ERROR] agent: error="setsockopt: no space left on device"']

  host.too-many-files:
    title: A process could open no more files or sockets
    ignore_case: true
    match: ['too many open files']
    unless: ['inotify', 'fsnotify', 'watcher']
    beats: ['net.*', 'dns.*']
    suggests: host.fd.exhausted
    because: The kernel gives this error only at a limit on open files. If the servers stalled before it, requests piled up behind the stall, so fix that first.
    examples:
      match: ['[ERROR] nomad.rpc: failed to accept RPC conn: error="accept tcp 192.0.2.11:4647: accept4: too many open files"']
      reject: ['failed to create fsnotify watcher: too many open files']

  consul.file-limit-too-low:
    title: The open-file limit is too low for Consul's connection limit
    level: warn
    match: ['system allows a max of {_} file descriptors']
    means: host.fd.exhausted
    because: Consul compares the limit with `limits.http_max_conns_per_client`, and refuses to start.
    examples:
      match: ['==> system allows a max of 128 file descriptors, but limits.http_max_conns_per_client: 200 needs at least 220']
      reject: ['Max open files 1024 4096 files']

  host.allocation-refused:
    title: The kernel refused a process more memory
    ignore_case: true
    match:
      - 'runtime: out of memory'
      - 'fatal error: out of memory'
      - 'runtime: cannot allocate memory'
      - ['fork/exec ', 'cannot allocate memory']
      - 'the paging file is too small'
    suggests: host.memory.exhausted
    because: An allocation or a fork failed for lack of memory.
    examples:
      match:
        - 'fatal error: runtime: out of memory'
        - 'fatal error: out of memory'
        - 'fatal error: runtime: cannot allocate memory'
        - '[ERROR] client.alloc_runner.task_runner: running driver failed: error="fork/exec /usr/bin/nomad: cannot allocate memory"'
        - 'fork/exec C:\nomad\nomad.exe: The paging file is too small for this operation to complete.'
      reject: ['mkdir /sys/fs/cgroup/memory/nomad/web: cannot allocate memory', 'Failed to lock memory: cannot allocate memory']

  host.oom-kill:
    title: The kernel killed {agent_process} because the host had no memory left
    match: ['Out of memory: Killed process {_} ({agent_process})', 'Out of memory: Kill process {_} ({agent_process})']
    means: host.memory.exhausted
    because: &whole-host The kernel words a kill so only when the whole host is out of memory, and not one cgroup.
    examples:
      match:
        - 'Out of memory: Killed process 812 (nomad) total-vm:9120332kB, anon-rss:7340032kB'
        - 'Out of memory: Kill process 812 (consul) score 903 or sacrifice child'
      reject: ['Memory cgroup out of memory: Killed process 812 (nomad) total-vm:4521088kB']

  # The death of some other process need not be what troubles the cluster.
  host.oom-kill-of-other:
    title: The kernel killed {killed_process|a process} because the host had no memory left
    match: ['Out of memory: Kill{...} ({killed_process})', 'constraint=CONSTRAINT_NONE{...},global_oom']
    suggests: host.memory.exhausted
    because: *whole-host
    examples:
      match:
        - 'Out of memory: Killed process 4410 (java) total-vm:9120332kB, anon-rss:7340032kB'
        - 'oom-kill:constraint=CONSTRAINT_NONE,nodemask=(null),cpuset=/,mems_allowed=0,global_oom,task_memcg=/system.slice/nomad.service,task=nomad'

  host.oom-killer-ran:
    title: The kernel's OOM killer ran, and the line that says for which limit is missing
    match: ['invoked oom-killer', ['Killed process {_} ({killed_process})', 'total-vm:']]
    unless: ['ut of memory: ']
    fallback: true
    causes: [host.memory.exhausted, nomad.task.memory-limit-too-low]
    examples:
      match: ['java invoked oom-killer: gfp_mask=0xd0, order=0', 'Killed process 4410 (java) total-vm:4521088kB']
      reject: ['Out of memory: Killed process 4410 (java) total-vm:4521088kB']

  agent.oom-killed:
    title: '{agent_process} was killed for lack of memory'
    level: warn
    match:
      - "{agent_process}.service: Failed with result 'oom-kill'"
      - '{agent_process}.service: A process of this unit has been killed by the OOM killer'
      - 'oom_memcg=/system.slice/{agent_process}.service'
      - 'Memory cgroup out of memory: Kill{_} process {_} ({agent_process})'
    beats: [host.cgroup-oom-kill]
    suggests: host.memory.exhausted
    because: The kill was charged to the agent or its unit.
    examples:
      match:
        - "nomad.service: Failed with result 'oom-kill'."
        - 'consul.service: A process of this unit has been killed by the OOM killer.'
        - 'oom-kill:constraint=CONSTRAINT_MEMCG,oom_memcg=/system.slice/vault.service,task=vault'
        - 'Memory cgroup out of memory: Killed process 812 (consul) total-vm:4521088kB'

  host.cgroup-oom-kill:
    title: The kernel killed {killed_process|a process} at its cgroup's memory limit
    match: ['Memory cgroup out of memory: Kill{...} ({killed_process})']
    suggests: nomad.task.memory-limit-too-low
    because: The kill was charged to one cgroup, as each task has, and not to the host.
    examples:
      match: ['Memory cgroup out of memory: Killed process 4410 (java) total-vm:4521088kB']

causes:
  host.disk.full:
    title: A filesystem has no free blocks or inodes
    why: A server that cannot write its Raft log loses or gives up leadership, and a client that cannot write fails its tasks.
    check: |
      df -h {path|<data-dir>}
      df -i {path|<data-dir>}
      # Either at 100% confirms it. If the file is gone, name its directory.
    fix: Free or add space, then restart the agent. Look first at logs, old allocations and unused Docker images.
    wrong_fixes: [deleting raft.db]
    sources: ['hashicorp/raft: raft.go', 'hashicorp/raft: snapshot.go', 'hashicorp/serf: serf/snapshot.go']
    leads_to:
      - {failure: [cluster.no-leader, raft.stepped-down], within: 10m, when: after}
      - {failure: [nomad.task-exited, nomad.artifact-failed, nomad.pull-failed, nomad.template-failed, agent.exited, agent.panicked], same: [host], within: 5m}

  host.fd.exhausted:
    title: A process has reached its open-file limit
    why: Every connection takes a descriptor. At the limit the agent accepts and dials nothing, so its peers take it for dead.
    check: |
      grep 'open files' /proc/<pid>/limits
      ls /proc/<pid>/fd | wc -l
      # The count is at the soft limit. "in system" in the message means the host's fs.file-max instead.
    fix: Raise `LimitNOFILE` in the systemd unit and restart. If the count keeps growing, find the caller that leaks connections with `ss -tnp`.
    wrong_fixes: [ulimit in a shell, limits.conf for a systemd service]
    sources: ['hashicorp/memberlist: net_transport.go', 'hashicorp/consul: agent/consul/rpc.go']
    leads_to:
      - {failure: [cluster.member-flapping, cluster.rpc-broken, cluster.no-leader, net.gossip-undelivered, nomad.node-down], within: 5m, when: after}

  host.memory.exhausted:
    title: The host, or the agent's own cgroup, ran out of memory
    why: The kernel then kills a large process, often the agent, or refuses it a fork. When a leader dies so, the same load can kill each successor.
    check: |
      journalctl -k | grep -i 'out of memory'
      free -m
      systemctl show -p MemoryMax nomad consul vault
    fix: Add memory, or raise the unit's `MemoryMax`. On clients, set `reserved` memory for the system, and limit `raw_exec` tasks and oversubscription.
    wrong_fixes: [raising a task's memory, Restart=always alone]
    sources: ['golang/go: src/runtime/mem_linux.go']
    leads_to:
      - {failure: host.oom-killer-ran, same: [input]}
      - {failure: [agent.killed, agent.exited, agent.panicked, nomad.task-exited, nomad.task-oom-killed, nomad.driver-saw-oom, nomad.task-sigkilled], same: [host], within: 2m}
      - {failure: [cluster.no-leader, cluster.rpc-broken, cluster.member-flapping, nomad.node-down, agent.api-refused], within: 15m, when: after}
