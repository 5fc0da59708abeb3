# Tasks that do not start, or do not stay up.
schema: 1

fields:
  # 130, 137 and 143 are what a task returns when it is stopped on purpose.
  exit_code: {about: exit code, type: int, shape: '[1-9]\d?|1[0-25-9]\d|13[1-689]|14[0-24-9]|[2-9]\d\d|\d{4,}'}
  command: {about: program that a task runs}
  listen_addr: {about: address that a program tried to listen on, shape: '\S*:\d+'}

signals:
  # A bare "Exit Code: 1" is left to nomad.task-terminated: as an anchor it would also find every task stopped with 130.
  nomad.task-exit-code:
    title: A task exited with an error
    ask: the task's events, from `nomad alloc status`
    match:
      - 'non-zero exit code: {exit_code}'
      - ['Exit Code: 1, ', 'Exit Code: {exit_code}']
      - ['Exit Code: 12', 'Exit Code: {exit_code}']
      - ['Exit Code: 139', 'Exit Code: {exit_code}']
      - ['Exit Code: 2', 'Exit Code: {exit_code}']
      - 'Wait returned exit code {exit_code}'
    examples:
      match:
        - 'Docker container exited with non-zero exit code: 3'
        - 'Exit Code: 1, Exit Message: "exit status 1"'
        - 'Exit Code: 127'
        - 'Exit Code: 139, Signal: 11'
        - 'Exit Code: 255'
        - 'client: task "web" for alloc "7c1e52d4" failed: Wait returned exit code 1, signal 0, and error <nil>'
      reject: ['Exit Code: 130, Signal: 2', 'Docker container exited with non-zero exit code: 137']

  nomad.task-stopped:
    title: A task was told to stop
    level: warn
    ask: the task's events, from `nomad alloc status`
    match: ['Sent interrupt. Waiting', 'Task successfully killed', 'Restart Signaled']
    examples:
      match: ['Sent interrupt. Waiting 5s before force killing', 'Task successfully killed', 'Restart Signaled  User requested task to restart']

  nomad.task-not-set-up:
    title: A task failed before it ran
    ask: the task's events, from `nomad alloc status`
    match: ['prestart failed', 'Driver Failure', 'running driver failed', 'Task hook failed', 'Setup Failure', 'Failed Artifact Download']
    examples:
      match:
        - '[ERROR] client.alloc_runner.task_runner: prestart failed: task=web'
        - 'Driver Failure  failed to create container'
        - '[ERROR] client.alloc_runner.task_runner: running driver failed: task=web'
        - 'Task hook failed  logmon: timeout'
        - 'Setup Failure  failed to setup alloc'
        - 'Failed Artifact Download  unexpected EOF'

failures:
  nomad.task-exited:
    title: '{task|A task} failed, and its restart policy was applied'
    match: ['Restart within policy', 'Exceeded allowed attempts', 'Policy allows no restarts']
    fallback: true
    causes: [nomad.task.exits]
    examples:
      match:
        - '[INFO]  client.alloc_runner.task_runner: restarting task: task=web reason="Restart within policy" delay=16s'
        - 'Not Restarting  Exceeded allowed attempts 2 in interval 30m0s and mode is "fail"'
        - 'Not Restarting  Policy allows no restarts'

  nomad.task-terminated:
    title: '{task|A task} exited with code {exit_code}'
    level: warn
    match: [['Exit Code: {exit_code}', 'Terminated'], 'Docker container exited with non-zero exit code: {exit_code}']
    fallback: true
    suggests: nomad.task.exits
    because: The driver started the task, and the task's own process returned the error.
    excused_by: [{because: The task was being stopped., seen: nomad.task-stopped, same: [alloc, task], within: 30s}]
    examples:
      match: ['Terminated  Exit Code: 1', 'Docker container exited with non-zero exit code: 2']
      reject: ['Terminated  Exit Code: 0', 'Terminated  Exit Code: 130, Signal: 2']

causes:
  nomad.task.exits:
    title: A task exits by itself
    why: Nomad started {task|the task}, and its process ended. The reason is in the task's own output, which the agent's log does not hold.
    check: |
      nomad alloc status {alloc}
      nomad alloc logs -stderr {alloc} {task}
      # Code 126 is a file that cannot be run, 127 a command not found, 139 a segmentation fault.
    fix: Mend what the task's log reports. A service must stay in the foreground; work that ends belongs in a `batch` job.
    wrong_fixes: [more restart attempts, restarting the Nomad client]
    sources: ['hashicorp/nomad: client/allocrunner/taskrunner/restarts/restarts.go', 'hashicorp/nomad: drivers/docker/handle.go']
    clues:
      - suggests: The task exited with code {seen.exit_code}.
        on: [nomad.task-exited]
        seen: [nomad.task-exit-code, nomad.task-terminated]
        same: [alloc, task]
      - excludes: The task failed before its process ran.
        on: [nomad.task-exited]
        seen: nomad.task-not-set-up
        same: [input, alloc]
