#!/usr/bin/env bash
# The body of action.yml: builds cllint from the action's own source, and runs it on the workspace.
set -eo pipefail

bin="$RUNNER_TEMP/cllint-bin"
CGO_ENABLED=0 GOWORK=off GOBIN="$bin" go -C "$GITHUB_ACTION_PATH" install ./cmd/cllint

# xargs splits words and honours quotes, but runs nothing that they hold.
words=$(printf '%s\n' "$CLLINT_ARGS" -- "$CLLINT_PATHS" | xargs printf '%s\n')
args=()
while IFS= read -r word; do
  args+=("$word")
done <<<"$words"

if [ -n "$CLLINT_SARIF" ]; then
  "$bin/cllint" --quiet --format sarif "${args[@]}" >"$CLLINT_SARIF" || true # the next run gives the status
fi
"$bin/cllint" --format github "${args[@]}"
