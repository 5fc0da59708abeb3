schema: 1

fields:
  ledger: {about: ledger name, from: [' ledger={ledger}'], shape: '[a-z]+-\d+'}
  waited: {about: seconds waited, type: int}
  billing_version: {about: billing version, type: version}

signals:
  acme.started:
    describes: host
    match: ['billing has started as release {billing_version}']
    examples: {match: [billing has started as release v2.1.0]}
  acme.lock-taken:
    title: A ledger was locked
    ask: the batch job's log
    ignore_case: true
    level: info
    match: [took the lock]
    unless: [and released it]
    examples: {match: ['Took the lock: ledger=eu-1'], reject: [took the lock and released it]}
  acme.dry-run:
    benign: A dry run writes nothing.
    match: [in a dry run]
    examples: {match: [gave up in a dry run]}

failures:
  acme.sync-gave-up:
    title: Billing gave up on {ledger|a ledger}
    match: [['sync gave up after {waited}s', 'lock']]
    set: {method: Ledger.Sync}
    causes: [host.disk.full]
    ends: {seen: nomad.task-started, same: [alloc], harmless_under: 10s, quiet: 1m}
    excused_by: [{because: Billing had just started., seen: acme.started, within: 5s, when: before}]
    examples: {match: ['sync gave up after 600s on the lock']}

causes:
  acme.ledger-locked:
    title: A dead job holds a ledger's lock
    why: Nothing released {ledger}.
    check: ledgerctl locks {ledger}
    fix: Run `ledgerctl unlock {ledger}`.
    wrong_fixes: [restarting billing]
    sources: [the billing runbook]
    affects: billing 2
    explains: [acme.sync-*]
    rules_out: {host.disk.full: The lock was written.}
    leads_to: [{failure: nomad.task-exited, same: [host], within: 1m}]
    clues:
      - proves: '{seen.ledger} was locked and not released.'
        on: [acme.sync-gave-up]
        seen: acme.lock-taken
        same: [ledger]
        when: previous
        where: [failure.waited >= 600]
        versions: {billing: '>=2 <3'}

tests:
  - name: the lock was never released
    input: |
      [INFO]  batch: took the lock: ledger=eu-1
      [ERROR] billing: sync gave up after 600s on the lock: ledger=eu-1
    facts: {billing_version: 2.1.0}
    first: acme.ledger-locked
    verdict: confirmed
    not: [host.disk.full]
    recovered: false
