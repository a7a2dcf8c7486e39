#!/usr/bin/env bash
# The tests that depend on a toolchain's version, with the oldest, the newest, and clang.
set -euo pipefail
sets=$PWD/target/tools/toolchains
export BAEM_TEST_ALL=1

# Later builds of Java 8 accept options that Java 8 does not have.
[[ -d $sets/old ]] || micromamba create -qy -p "$sets/old" -c conda-forge python=3.8 openjdk=8.0.121
[[ -d $sets/new ]] || micromamba create -qy -p "$sets/new" -c conda-forge \
    python=3.14 openjdk=25 nodejs=24 gxx
# As on a Mac, where these names are clang's.
mkdir -p "$sets/clang/bin"
ln -sf "$(command -v clang)" "$sets/clang/bin/gcc"
ln -sf "$(command -v clang++)" "$sets/clang/bin/g++"

# Cargo keeps its own compilers, so that nothing is built again.
tests=$(cargo test -q --test cli --no-run --message-format json |
    python3 -c 'import json, sys
print(*(it["executable"] for it in map(json.loads, sys.stdin) if it.get("profile", {}).get("test")))')

with() {
    echo "-- $1"
    PATH=$sets/$1/bin:$PATH "$tests" --include-ignored "${@:2}"
}

python=(the_example_ends_in_its_line an_exception_has_the_learners designs::a_deque_and_marks)
java=(fixes::java_is_mended designs::java_ a_missing_import endless_recursion_shows)
native=(
    fixes::c_is_mended fixes::cpp_is_mended designs::c_with designs::cpp_ the_first_error_is_shown
    an_ambiguous_call a_bad_index_and_a_sure_warning a_forgotten_header a_look_into_an_empty_queue
)
with old "${python[@]}" "${java[@]}"
with new "${python[@]}" "${java[@]}" "${native[@]}" toolchains:: fixes::javascript_ designs::javascript_
with clang "${native[@]}"
