# Every input here was written for its test.
schema: 1

tests:
  - name: a bare 403 decides nothing
    input: |
      2026-01-05T08:30:07.104Z [WARN]  agent: (view) vault.read(secret/data/web): vault.read(secret/data/web): Error making API request.

      URL: GET http://192.0.2.31:8200/v1/secret/data/web
      Code: 403. Errors:

      * permission denied (retry attempt 1 after "250ms")
    first: vault.token.expired
    verdict: possible
    also: [vault.policy.path-denied, vault.token.missing]

  - name: a bare 403 from a new Vault is a missing token
    inputs:
      worker.log: |
        2026-01-05T08:30:07.104Z [WARN]  agent: (view) vault.read(secret/data/web): vault.read(secret/data/web): Error making API request.

        URL: GET http://192.0.2.31:8200/v1/secret/data/web
        Code: 403. Errors:

        * permission denied (retry attempt 1 after "250ms")
      vault.log: |
        ==> Vault server configuration:

                         Storage: file
                         Version: Vault v2.0.1
    first: vault.token.missing
    verdict: likely

  - name: from an old Vault it is not
    inputs:
      worker.log: |
        2026-01-05T08:30:07.104Z [WARN]  agent: (view) vault.read(secret/data/web): vault.read(secret/data/web): Error making API request.

        URL: GET http://192.0.2.31:8200/v1/secret/data/web
        Code: 403. Errors:

        * permission denied (retry attempt 1 after "250ms")
      vault.log: |
        ==> Vault server configuration:

                         Storage: file
                         Version: Vault v1.4.2
    first: vault.token.expired
    verdict: possible

  - name: a job with no vault block
    inputs:
      worker.log: |
        2026-01-05T08:30:07.104Z [WARN]  agent: (view) vault.read(secret/data/web): vault.read(secret/data/web): Error making API request.

        URL: GET http://192.0.2.31:8200/v1/secret/data/web
        Code: 403. Errors:

        * permission denied (retry attempt 1 after "250ms")
      web.nomad.hcl: |
        job "web" {
          group "web" {
            task "web" {
              template {
                data = "{{ with secret \"secret/data/web\" }}{{ end }}"
              }
            }
          }
        }
    first: vault.token.missing
    verdict: likely

  - name: a job with a vault block
    inputs:
      worker.log: |
        2026-01-05T08:30:07.104Z [WARN]  agent: (view) vault.read(secret/data/web): vault.read(secret/data/web): Error making API request.

        URL: GET http://192.0.2.31:8200/v1/secret/data/web
        Code: 403. Errors:

        * permission denied (retry attempt 1 after "250ms")
      web.nomad.hcl: |
        job "web" {
          group "web" {
            task "web" {
              vault {}
              template {
                data = "{{ with secret \"secret/data/web\" }}{{ end }}"
              }
            }
          }
        }
    first: vault.token.expired
    verdict: possible

  - name: an invalid token after an outage
    input: |
      2026-01-05T07:00:00.104Z [WARN]  agent: (view) vault.read(secret/data/web): vault.read(secret/data/web): Error making API request.

      URL: GET http://192.0.2.31:8200/v1/secret/data/web
      Code: 503. Errors:

      * Vault is sealed
      2026-01-05T08:00:00.000Z [INFO]  core: vault is unsealed
      2026-01-05T08:30:07.104Z [WARN]  agent: (view) vault.read(secret/data/web): vault.read(secret/data/web): Error making API request.

      URL: GET http://192.0.2.31:8200/v1/secret/data/web
      Code: 403. Errors:

      * 2 errors occurred:
          * permission denied
          * invalid token
    first: vault.token.expired
    verdict: likely
    not: [vault.policy.path-denied]

  - name: a policy refusal with no policy given
    input: |
      2026-01-05T08:30:07.104Z [WARN]  agent: (view) vault.read(secret/data/web): vault.read(secret/data/web): Error making API request.

      URL: GET http://192.0.2.31:8200/v1/secret/data/web
      Code: 403. Errors:

      * 1 error occurred:
          * permission denied
    first: vault.policy.path-denied
    verdict: likely
    also: [vault.kv.v2-path-mismatch]
    not: [vault.token.expired]

  - name: a policy for other paths
    inputs:
      worker.log: |
        2026-01-05T08:30:07.104Z [WARN]  agent: (view) vault.read(secret/data/web): vault.read(secret/data/web): Error making API request.

        URL: GET http://192.0.2.31:8200/v1/secret/data/web
        Code: 403. Errors:

        * 1 error occurred:
            * permission denied
      policy.hcl: |
        path "secret/data/api/*" {
          capabilities = ["read"]
        }
    first: vault.policy.path-denied
    verdict: likely
    not: [vault.kv.v2-path-mismatch]

  - name: a policy with too little
    inputs:
      worker.log: |
        2026-01-05T08:30:07.104Z [WARN]  agent: (view) vault.read(secret/data/web): vault.read(secret/data/web): Error making API request.

        URL: GET http://192.0.2.31:8200/v1/secret/data/web
        Code: 403. Errors:

        * 1 error occurred:
            * permission denied
      policy.hcl: |
        path "secret/data/*" {
          capabilities = ["list"]
        }
    first: vault.policy.path-denied
    verdict: likely
    not: [vault.kv.v2-path-mismatch]

  - name: a templated policy
    inputs:
      worker.log: |
        2026-01-05T08:30:07.104Z [WARN]  agent: (view) vault.read(secret/data/web): vault.read(secret/data/web): Error making API request.

        URL: GET http://192.0.2.31:8200/v1/secret/data/web
        Code: 403. Errors:

        * 1 error occurred:
            * permission denied
      policy.hcl: |
        path "secret/data/{{identity.entity.name}}" {
          capabilities = ["read"]
        }
    first: vault.policy.path-denied
    verdict: likely
    not: [vault.kv.v2-path-mismatch]

  - name: a path of another engine
    input: |
      2026-01-05T08:30:07.104Z [WARN]  agent: (view) vault.read(database/creds/web): vault.read(database/creds/web): Error making API request.

      URL: GET http://192.0.2.31:8200/v1/database/creds/web
      Code: 403. Errors:

      * 1 error occurred:
          * permission denied
    first: vault.policy.path-denied
    verdict: likely
    not: [vault.kv.v2-path-mismatch]

  - name: a version 1 policy on a version 2 mount
    inputs:
      worker.log: |
        2026-01-05T08:30:07.104Z [WARN]  agent: (view) vault.read(secret/data/web): vault.read(secret/data/web): Error making API request.

        URL: GET http://192.0.2.31:8200/v1/secret/data/web
        Code: 403. Errors:

        * 1 error occurred:
            * permission denied
      policy.hcl: |
        path "secret/web" {
          capabilities = ["read"]
        }
    first: vault.kv.v2-path-mismatch
    verdict: confirmed
    not: [vault.policy.path-denied]

  - name: a version 2 policy on a version 1 mount
    inputs:
      worker.log: |
        2026-01-05T08:30:07.104Z [WARN]  agent: (view) vault.read(secret/web): vault.read(secret/web): Error making API request.

        URL: GET http://192.0.2.31:8200/v1/secret/web
        Code: 403. Errors:

        * 1 error occurred:
            * permission denied
      policy.hcl: |
        path "secret/data/web" {
          capabilities = ["read"]
        }
    first: vault.kv.v2-path-mismatch
    verdict: likely
    not: [vault.policy.path-denied]

  - name: the secret arrives once the policy is fixed
    input: |
      2026-01-05T08:30:07.104Z [WARN]  agent: (view) vault.read(secret/data/web): vault.read(secret/data/web): Error making API request.

      URL: GET http://192.0.2.31:8200/v1/secret/data/web
      Code: 403. Errors:

      * 1 error occurred:
          * permission denied
      2026-01-05T08:32:00.000Z [DEBUG] agent: (runner) receiving dependency vault.read(secret/data/web)
    first: vault.policy.path-denied
    verdict: likely
    recovered: true

  - name: an old Vault's bare 403 beside a version 1 policy
    input: |
      path "secret/web/*" {
        capabilities = ["read"]
      }

      Error making API request. URL: GET https://vault.example.com:8200/v1/secret/data/web/db Code: 403. Errors: * permission denied
    first: vault.kv.v2-path-mismatch
    verdict: likely

  - name: a wait for a secret does not say why
    input: 'Template  Missing: vault.read(secret/data/web)'
    first: nomad.template.missing-dependency
    verdict: possible
    also: [vault.policy.path-denied, vault.token.missing]

  - name: a listing under a version 1 policy
    input: |
      path "secret/web/*" {
        capabilities = ["list"]
      }

      Error making API request. URL: GET https://vault.example.com:8200/v1/secret/metadata/web?list=true Code: 403. Errors: * 1 error occurred: * permission denied
    first: vault.kv.v2-path-mismatch
    verdict: confirmed

  - name: a bare reply to a login by curl
    input: |
      $ curl -d @login.json https://vault.example.com:8200/v1/auth/jwt/login
      {"errors":["missing client token"]}
    first: vault.login.auth-mount-missing
    verdict: likely
    not: [vault.token.missing]

  - name: a bare reply to a read by curl, after a login
    input: |
      $ curl -d @login.json https://vault.example.com:8200/v1/auth/jwt/login
      $ curl https://vault.example.com:8200/v1/secret/web
      {"errors":["missing client token"]}
    first: vault.token.missing
    verdict: likely
