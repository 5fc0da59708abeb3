schema: 1

fields:
  ledger: {about: ledger name}
  holder: {about: job that holds the lock}

failures:
  acme.ledger-locked:
    title: Billing could not write to {ledger}
    match: ['ledger {ledger} is locked by {holder}']
    means: acme.billing.ledger-locked
    because: Billing gives up only after it has waited ten minutes for the lock.
    examples:
      match: ['sync failed: ledger eu-2025 is locked by night-batch']
      reject: ['ledger eu-2025 is locked for maintenance']

causes:
  acme.billing.ledger-locked:
    title: A dead job still holds a ledger's lock
    why: '{holder|A job} stopped without releasing {ledger|the ledger}.'
    check: |
      ledgerctl locks {ledger}
      # The holder is listed, and its job is not running.
    fix: Release the lock with `ledgerctl unlock {ledger}`.
    sources: [the billing runbook]
