schema: 1

tests:
  - name: a task blocked on a key is waiting for that key
    input: |
      2025-02-06T10:00:03.000Z [INFO]  client.alloc_runner.task_runner: Task event: alloc_id=7c1e52d4-9b3a-4f60-8d27-5e0a61c9b4f3 task=web type=Template msg="Missing: kv.block(app/config)" failed=false
    first: nomad.template.missing-dependency
    verdict: likely

  - name: a template that was only slow is no fault
    input: |
      2025-02-06T10:00:00.000Z [DEBUG] agent: (runner) kv.block(app/config) is still needed
      2025-02-06T10:00:03.000Z [INFO]  client.alloc_runner.task_runner: Task event: alloc_id=7c1e52d4-9b3a-4f60-8d27-5e0a61c9b4f3 task=web type=Template msg="Missing: kv.block(app/config)" failed=false
      2025-02-06T10:00:04.000Z [DEBUG] agent: (runner) receiving dependency kv.block(app/config)
      2025-02-06T10:00:05.000Z [INFO]  client.alloc_runner.task_runner: Task event: alloc_id=7c1e52d4-9b3a-4f60-8d27-5e0a61c9b4f3 task=web type=Started msg="Task started by client" failed=false
    first: none

  - name: a query that cannot reach its server says nothing of the path
    input: |
      2025-02-06T10:00:00.000Z [WARN]  agent: (view) health.service(db|passing): Get "http://127.0.0.1:8500/v1/health/service/db": dial tcp 127.0.0.1:8500: connect: connection refused (retry attempt 1 after "250ms")
      2025-02-06T10:00:03.000Z [INFO]  client.alloc_runner.task_runner: Task event: alloc_id=7c1e52d4-9b3a-4f60-8d27-5e0a61c9b4f3 task=web type=Template msg="Missing: health.service(db|passing)" failed=false
    first: agent.api.not-listening
    not: [nomad.template.missing-dependency]

  - name: a key that arrived is not what the task waits for
    input: |
      2025-02-06T10:00:00.000Z [DEBUG] agent: (runner) kv.block(app/config) is still needed
      2025-02-06T10:00:00.010Z [DEBUG] agent: (runner) receiving dependency kv.block(app/config)
      2025-02-06T10:00:00.020Z [ERROR] client.alloc_runner.task_runner: prestart failed: task=web error="failed to download artifact: bad response code: 404"
    first: nomad.artifact.bad-source
    not: [nomad.template.missing-dependency]

  - name: a download that fails in the sandbox is not shown to be a bad URL
    input: 'failed to download artifact "git::git@example.com:web.git": getter subprocess failed: exit status 1'
    facts: {nomad_version: 1.5.1}
    first: nomad.artifact.bad-source
    verdict: possible

  - name: a full disk under a download is the root
    input: 'failed to download artifact "https://example.com/web.tgz": write /opt/nomad/alloc/web.tgz: no space left on device'
    first: host.disk.full
    not: [nomad.artifact.bad-source]
