# Spreads `logdiag batch` over a cluster, and merges the shards. See docs/nomad.md.

variable "list" {
  description = "A file with the absolute path of one bundle on each line."
  type        = string
}

variable "out" {
  description = "The output folder, on storage that every client shares."
  type        = string
}

variable "shards" {
  description = "How many shards to run."
  type        = number
  default     = 4
}

variable "flags" {
  description = "More flags for logdiag batch."
  type        = list(string)
  default     = []
}

variable "logdiag" {
  description = "The binary's path on the clients."
  type        = string
  default     = "/usr/local/bin/logdiag"
}

variable "datacenters" {
  type    = list(string)
  default = ["dc1"]
}

variable "wait_seconds" {
  description = "How long the merge waits for the shards before it names the missing ones and fails."
  type        = number
  default     = 21600
}

locals {
  # Nomad cannot order groups, so each shard leaves a mark here for the merge. The name is
  # new with every submission, so that an earlier run's marks and summaries count for nothing.
  marks = "${var.out}/.nomad-${uuidv4()}"
}

job "logdiag-batch" {
  type        = "batch"
  datacenters = var.datacenters

  group "shard" {
    count = var.shards

    # A shard that starts again, here or on another client, keeps its index and resumes.
    restart {
      attempts = 3
      interval = "1h"
      delay    = "5s"
      mode     = "fail"
    }

    reschedule {
      attempts  = 2
      interval  = "24h"
      delay     = "10s"
      unlimited = false
    }

    task "batch" {
      driver = "raw_exec"

      env {
        LOGDIAG = var.logdiag
        LIST    = var.list
        OUT     = var.out
        SHARDS  = var.shards
        MARKS   = local.marks
      }

      config {
        command = "/bin/sh"
        args = concat(["-c", <<-SCRIPT
          shard=$((NOMAD_ALLOC_INDEX + 1))
          [ -e "$MARKS/$shard" ] && exit 0
          "$LOGDIAG" batch --from "$LIST" --out "$OUT" --shard "$shard/$SHARDS" --jobs 1 "$@"
          status=$?
          # 3 is a finished shard with an unreadable bundle, which a restart would not mend.
          [ $status = 0 ] || [ $status = 3 ] || exit $status
          mkdir -p "$MARKS" && touch "$MARKS/$shard"
        SCRIPT
        , "shard"], var.flags)
      }

      resources {
        cpu    = 1000
        memory = 512
      }
    }
  }

  group "merge" {
    # The wait is not worth repeating after a failure. A lost client is replaced all the same.
    restart {
      attempts = 0
      mode     = "fail"
    }

    reschedule {
      attempts  = 0
      unlimited = false
    }

    task "merge" {
      driver = "raw_exec"

      env {
        LOGDIAG      = var.logdiag
        OUT          = var.out
        SHARDS       = var.shards
        MARKS        = local.marks
        WAIT_SECONDS = var.wait_seconds
      }

      config {
        command = "/bin/sh"
        args = ["-c", <<-SCRIPT
          deadline=$(($(date +%s) + WAIT_SECONDS))
          while :; do
            missing=$(for shard in $(seq "$SHARDS"); do [ -e "$MARKS/$shard" ] || printf ' %s' "$shard/$SHARDS"; done)
            [ -z "$missing" ] && break
            if [ "$(date +%s)" -ge "$deadline" ]; then
              echo "these shards did not finish in time:$missing" >&2
              exit 1
            fi
            sleep 2
          done
          "$LOGDIAG" merge "$OUT"
          status=$?
          [ $status = 0 ] || [ $status = 3 ] || exit $status
          rm -r "$MARKS"
        SCRIPT
        ]
      }

      resources {
        cpu    = 100
        memory = 256
      }
    }
  }
}
