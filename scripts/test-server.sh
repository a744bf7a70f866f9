#!/usr/bin/env bash
# Checks a server of its own from the outside, with curl. It needs no key. With a model in OPENAI_* or in .env, it also
# takes a real conversation through a question, a reclaim and a resume.
set -euo pipefail
cd "$(dirname "$0")/.."
command -v curl >/dev/null || { echo "This check needs curl. Install it." >&2; exit 2; }
[ -f apps/server/dist/main.js ] || npx -y pnpm@12.30.1 exec turbo run build --filter=@zq/server >&2

work=$(mktemp -d)
admin=$(node -p 'require("node:crypto").randomUUID()')
patience=${ZQ_TEST_TIMEOUT:-120}
pid='' url='' passed=0 failed=0
trap '[ -z "$pid" ] || { kill "$pid"; wait "$pid"; } || true; rm -rf "$work"' EXIT

start() {
  : >"$work/out"
  ZQ_ADMIN_KEY=$admin DATABASE_URL='' node apps/server/bin/zqagent-server.js \
    --demo --port 0 --data-dir "$work/data" --idle-timeout 1 >"$work/out" 2>"$work/log" &
  pid=$!
  until url=$(grep -o 'http://.*' "$work/out"); do
    kill -0 "$pid" 2>/dev/null || { cat "$work/log" >&2; pid=''; exit 1; }
    sleep 0.1
  done
}

# api KEY METHOD PATH [curl options] sets $status, and keeps the body for `field` and `has`.
api() {
  : >"$work/body"
  status=$(curl -s --noproxy '*' -m 30 -o "$work/body" -w '%{http_code}' \
    -H "Authorization: Bearer $1" -X "$2" "$url$3" "${@:4}") || true
}
field() { node -p "JSON.parse(require('node:fs').readFileSync(0, 'utf8')).$1" <"$work/body" 2>/dev/null || true; }
has() { grep -q -- "$1" "$work/body"; }
answers() { api "${@:2}"; [ "$status" = "$1" ]; }
shows() { api "${@:2}"; has "$1"; }
hides() { api "${@:2}"; [ "$status" = 200 ] && ! has "$1"; }
becomes() {
  local deadline=$((SECONDS + patience))
  until shows "$1" demo-key GET "/v1/sessions/$session"; do
    ((SECONDS < deadline)) || return 1
    sleep 0.2
  done
}
check() {
  if "${@:2}"; then
    passed=$((passed + 1))
    echo "ok    $1"
  else
    failed=$((failed + 1))
    echo "FAIL  $1: HTTP $status $(head -c 300 "$work/body")"
  fi
}

start
check "it is alive" answers 200 '' GET /healthz
check "it is ready" answers 200 '' GET /readyz
check "it describes its API" shows '"/v1/sessions"' '' GET /openapi.json
check "no key is refused" answers 401 '' GET /v1/sessions
check "a wrong key is refused" answers 401 wrong GET /v1/sessions
check "a tenant cannot manage tenants" answers 403 demo-key GET /v1/admin/tenants
check "the admin creates a tenant" answers 201 "$admin" POST /v1/admin/tenants -d '{"name":"other"}'
other=$(field apiKey) other_id=$(field id)
check "demo creates a session" answers 201 demo-key POST /v1/sessions
session=$(field id)
check "a bad mode is refused" answers 400 demo-key PATCH "/v1/sessions/$session" -d '{"mode":"none"}'
check "an unknown request is not found" answers 404 demo-key POST "/v1/sessions/$session/requests/x" -d '{"text":"x"}'
check "its events are streamed" shows '^id: 1' demo-key GET "/v1/sessions/$session/events" -m 1
check "another tenant cannot find it" answers 404 "$other" GET "/v1/sessions/$session"
check "a file is uploaded" answers 200 demo-key PUT '/v1/files/content?path=note.txt' -d hello
check "another tenant does not see it" hides note.txt "$other" GET /v1/files
check "a path out of the workspace is refused" answers 403 demo-key GET '/v1/files/content?path=../../../server.db'
check "a model's key is never returned" hides sk-secret "$other" PUT /v1/model \
  -d '{"baseURL":"https://models.example/v1","apiKey":"sk-secret-value","model":"m"}'
api "$admin" POST "/v1/admin/tenants/$other_id/rotate"
check "a rotated key stops working" answers 401 "$other" GET /v1/me
kill -9 "$pid"
wait "$pid" 2>/dev/null || true
start
check "the session outlives a kill" answers 200 demo-key GET "/v1/sessions/$session"

if shows '"source":"default"' demo-key GET /v1/model; then
  check "a message is accepted" answers 202 demo-key POST "/v1/sessions/$session/messages" \
    -d '{"text":"Call the ask_user tool to ask for my favourite colour. Then reply with that colour alone."}'
  check "the model's question suspends the turn" becomes '"kind":"question"'
  request=$(field 'pending[0].id')
  check "the waiting session is reclaimed" becomes '"loaded":false'
  check "resume brings it back, still waiting" shows '"status":"waiting".*"loaded":true' \
    demo-key POST "/v1/sessions/$session/resume"
  check "the answer is accepted" answers 200 demo-key POST "/v1/sessions/$session/requests/$request" -d '{"text":"teal"}'
  becomes '"status":"idle"' || true
  check "the model uses the answer" shows '"assistant_message","text":"[^"]*[Tt]eal' \
    demo-key GET "/v1/sessions/$session/history"
else
  echo "No model is set in OPENAI_* or in .env, so the 6 checks of a real conversation were left out."
fi

echo "$passed passed, $failed failed"
((failed == 0))
