#!/usr/bin/env bash
# The worst inputs and outputs, each within 30 seconds and 1.5 GB: a message, never a crash.
# shellcheck disable=SC2016
set -euo pipefail
sample=$PWD/examples/sample-1.in
export sample
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

expect() {
    local status=0 said
    said=$(ulimit -v 1500000 && timeout 30 bash -c "$3" 2>&1) || status=$?
    if [[ $status != "$1" || $said != *"$2"* || $said == *panicked* ]]; then
        echo "FAILED: $3: exit $status: ${said:0:300}"
        exit 1
    fi
    echo "ok: $3"
}

expect 2 'from 1 to 10^18' 'echo 1000000000000000001 0 0 | "$BAEM"'
expect 2 'from 0 to 10^7' 'echo 9 10000001 | "$BAEM"'
expect 2 'from 0 to 10^7' 'echo 9 0 10000001 | "$BAEM"'
expect 2 'from 1 to 10^18' 'echo 9 0 1 1000000000000000001 D | "$BAEM"'
expect 2 'fewer apples' 'printf "9\n10000000\n1 2\n" | "$BAEM"'
expect 2 'larger than 1 GiB' 'truncate -s 2G huge && "$BAEM" solve huge'
expect 2 'larger than 1 GiB' 'tr "\0" 7 </dev/zero 2>/dev/null | "$BAEM"'
expect 2 'fit in memory' 'ulimit -v 200000; yes 2>/dev/null | "$BAEM"'
expect 2 'fit in memory' 'ulimit -v 200000; { echo 9 10000000; yes "1 2"; } 2>/dev/null | "$BAEM"'
expect 2 'board size' 'head -c 200M /dev/zero | tr "\0" 7 | "$BAEM"'
expect 2 '10^6 cases' 'yes "1 0 0" 2>/dev/null | head -c 80M | "$BAEM"'
expect 1 '10^6 cases' 'yes "1 0 0" 2>/dev/null | head -c 7M | "$BAEM" validate'
# Each of these takes minutes if a line is gone over again for every item, case or number.
expect 0 '5' '{ printf "5%4000000s,\n0,\n400000,\n" ""; seq -f "%.0f D," 11 400010; } | "$BAEM"'
expect 0 '3' 'yes "s = \"2 0 1 1 D\";" 2>/dev/null | head -n 400000 | tr -d "\n" | "$BAEM" | uniq'
expect 2 'no case' '{ yes "x: 99999, 99999," 2>/dev/null | head -n 400000 | tr -d "\n"; printf "%4000000s" ""; } | "$BAEM"'
expect 2 'no case' 'yes "<p a" 2>/dev/null | head -n 2000000 | tr -d "\n" | "$BAEM"'
expect 1 'blank' 'head -c 20M /dev/zero | tr "\0" "\n" | "$BAEM" validate'
expect 2 'binary' '"$BAEM" solve "$BAEM"'
expect 2 'folder' '"$BAEM" solve .'
expect 2 'too large to show' 'echo 1000000000000 0 0 | "$BAEM" render -o a.gif'
expect 0 '@' 'set -o pipefail; echo 500 0 0 | "$BAEM" trace | head -n 1'
expect 2 'no space' '"$BAEM" solve "$sample" >/dev/full'
expect 2 'no space' 'ln -s /dev/full full.svg && "$BAEM" render "$sample" -o full.svg'
# A limit on file size stands in for a disk that fills up halfway.
expect 2 'cannot write' 'echo old >old.svg; trap "" XFSZ; ulimit -f 4; "$BAEM" render "$sample" -o old.svg --force'
expect 0 'old' 'cat old.svg && ! compgen -G ".baem*"'
