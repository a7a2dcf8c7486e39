#!/usr/bin/env bash
# Each way to install must give a baem that solves, renders and judges, outside the checkout.
set -euo pipefail
checkout=$PWD
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
# What is checked is which files each way brings, and three optimised builds take four times as long.
export CARGO_TARGET_DIR=$checkout/target/install CARGO_PROFILE_RELEASE_OPT_LEVEL=0
cd "$folder"
cp "$checkout"/examples/{sample-1.in,attempt.py} .

works() {
    [[ $("$1/bin/baem" <sample-1.in) == 9 ]]
    "$1/bin/baem" render sample-1.in -o "$1.gif"
    [[ $("$1/bin/baem" judge attempt.py --cases 20 --json) == *start-cell-not-body* ]]
    echo "ok: $1"
}

cargo install -q --locked --root git --git "file://$checkout"
works git

cargo package -q --allow-dirty --no-verify --manifest-path "$checkout/Cargo.toml"
tar xf "$CARGO_TARGET_DIR"/package/baem-*.crate
cargo install -q --locked --root crate --path baem-*/
works crate

python3 -m venv wheel
wheel/bin/pip wheel -q --wheel-dir built "$checkout"
wheel/bin/pip install -q built/baem-*.whl
works wheel
grep -q "Open Font License" wheel/lib/*/site-packages/baem-*.dist-info/licenses/LICENSE-THIRD-PARTY
