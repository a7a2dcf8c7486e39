#!/usr/bin/env bash
# Builds baem.exe, and uses it under wine with Python, Java, Node and g++ as built for Windows.
# `.ci/windows.sh PART...` tries only those parts.
set -euo pipefail
checkout=$PWD
programs=$checkout/tests/programs
rust=$checkout/target/tools/conda
toolchains=$checkout/target/tools/windows/toolchains
old_python=$checkout/target/tools/windows/old-python
built=$checkout/target/cross
target=x86_64-pc-windows-msvc

install_tools() {
    local packages=(wine wine64 gcc-mingw-w64-x86-64-win32)
    if ! dpkg -s "${packages[@]}" >/dev/null 2>&1; then
        local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
        ((EUID == 0)) || apt=(sudo "${apt[@]}")
        "${apt[@]}" update
        "${apt[@]}" install -y --no-install-recommends "${packages[@]}" >/dev/null
    fi
    [[ -d $rust ]] || .ci/run tools
    local create=(micromamba create -qy -c conda-forge --platform win-64)
    [[ -d $toolchains ]] || "${create[@]}" -p "$toolchains" python=3.13 nodejs=22 openjdk=21 m2w64-gcc
    [[ -d $old_python ]] || "${create[@]}" -p "$old_python" python=3.8
    # Here pip is put in `lib`, which wine would take for `Lib`.
    rm -rf "${old_python:?}/lib"
}

# For the target that is released, but with MinGW's C runtime, since Microsoft's is not at hand.
build() {
    local cc=x86_64-w64-mingw32-gcc mingw=/usr/x86_64-w64-mingw32/lib own=$built/libraries
    mkdir -p "$own"
    for library in "$mingw"/lib*.a; do
        local name=${library#"$mingw/lib"}
        [[ -e $own/${name%.a}.lib ]] || ln -sf "$library" "$own/${name%.a}.lib"
    done
    $cc -Wall -Wextra -Werror -c .ci/windows.c -o "$own/glue.o"
    local link=(
        -lldmingw -nodefaultlib -debug:none -alternatename:__image_base__=__ImageBase "-libpath:$own"
        "$own/glue.o" "$mingw"/{crt2.o,lib{mingw32,mingwex,ucrt,vcruntime140_app,advapi32}.a}
        "$($cc -print-libgcc-file-name)"
    )
    PATH=$rust/bin:$PATH TARGET_CC=$cc TARGET_CFLAGS=-D_UCRT \
        TARGET_AR=$rust/lib/rustlib/x86_64-unknown-linux-gnu/bin/llvm-ar \
        cargo rustc -q --locked --bin baem --target $target --target-dir "$built" \
        --config profile.dev.opt-level=0 --config profile.dev.debug=false \
        -- -Clinker=rust-lld "${link[@]/#/-Clink-arg=}"
}

# With random addresses, one process in some thousands has its heap where wine needs a fixed page.
wine() { setarch -R wine "$@"; }

start_wine() {
    folder=$(mktemp -d)
    export WINEPREFIX=$folder/wine WINEDEBUG=-all LC_ALL=C.UTF-8 BAEM_LANG=en
    export WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe,winemenubuilder.exe='
    export WINEPATH="Z:$toolchains;Z:$toolchains/Library/lib/jvm/bin;Z:$toolchains/Library/mingw-w64/bin"
    unset DISPLAY WAYLAND_DISPLAY
    # This reaches only the server of this prefix.
    trap 'wineserver --kill || true; wineserver --wait; rm -rf "$folder"' EXIT
    mkdir "$WINEPREFIX" "$folder/뱀 풀이"
    wineserver --persistent
    wine winecfg -v win10 &>"$folder/log" || { cat "$folder/log" && exit 1; }
    cd "$folder/뱀 풀이"
    cp "$built/$target/debug/baem.exe" "$checkout/examples/sample-1.in" .
}

baem() { timeout 300 setarch -R wine baem.exe "$@"; }

# Under wine a run has no processor time, so all its waiting counts, and the limit must be generous.
judge() { baem judge --cases 12 --time-limit 20 "$@"; }
once() { baem judge --sample 1 --time-limit 20 "$@"; }

# expect STATUS PATTERN COMMAND...
expect() {
    local status=0 began=$SECONDS said
    said=$("${@:3}" 2>&1) || status=$?
    # shellcheck disable=SC2053
    if [[ $status != "$1" || $said != $2 ]]; then
        printf 'FAILED: %s: exit %s, and not %s with %s\n%s\n' "${*:3}" "$status" "$1" "$2" "$said"
        exit 1
    fi
    echo "ok: ${*:3} ($((SECONDS - began)) s)"
}

# mends PROGRAM SLIP MISTAKE: accepts the program, and undoes the slip, which is a `sed` command.
mends() {
    local end=${1##*.}
    sed 's/$/\r/' "$programs/$1" >"맞는 풀이.$end"
    sed "$2" "맞는 풀이.$end" >"틀린 풀이.$end"
    expect 0 'Accepted*' judge "맞는 풀이.$end"
    expect 1 "Wrong answer*($3)*A fix that was checked*" judge "틀린 풀이.$end" --fix "고친 풀이.$end"
    diff "맞는 풀이.$end" "고친 풀이.$end"
}

try_files() {
    expect 0 9 baem solve sample-1.in
    expect 0 9 baem <sample-1.in
    { cat sample-1.in && echo '답 9' && cat "$checkout/examples/sample-2.in"; } >two.txt
    expect 0 $'9\n21' wine cmd /c 'type two.txt | baem'
    echo '6 0 1 3 R' >refused.in
    expect 2 '*right is written D*' wine cmd /c 'type refused.in | baem'
    expect 0 '*' baem render sample-1.in -o 게임.gif
    expect 0 '*GIF89a*' head -c 6 게임.gif
    # Excel lets others read what it has open, and nothing more.
    echo 'import _winapi, subprocess, sys
_winapi.CreateFile("게임.gif", _winapi.GENERIC_READ, 1, 0, _winapi.OPEN_EXISTING, 0, 0)
sys.exit(subprocess.call("baem render --sample 2 -o 게임.gif"))' >excel.py
    expect 2 '*such as Excel, has it open*' wine python excel.py
}

try_python() { mends grid.py 's/r < 0/r <= 0/' wall-too-near; }
try_java() { mends Main.java 's/.equals("D")/ == "D"/' turns-always-one-way; }
try_cpp() { mends right.cpp 's/{row, column}/{column, row}/' row-column-swapped; }
try_javascript() { mends right.js 's/row > n/row >= n/' wall-too-near; }

try_limits() {
    echo 'int main() { for (volatile int i;;) i = 0; }' >loop.c
    # With a core to spare, a run that takes no processor time is taken for asleep, and is ended.
    expect 1 'Time limit*' baem judge loop.c --sample 1 --reveal verdict --jobs 1
    echo 'int main() { volatile int zero = 0; return 7 / zero; }' >zero.c
    expect 1 '*DIVIDE_BY_ZERO*' once zero.c --reveal input
    echo 'const f = (n) => (n ? f(n - 1) : 9); console.log(f(20000))' >deep.js
    expect 0 'Accepted*' once deep.js
    printf 'import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: f(n - 1) if n else 9\nprint(f(12000))\n' >deep.py
    WINEPATH="Z:$old_python" expect 0 'Accepted*' once deep.py
}

# Wine does not enforce integrity levels. baem must find that out, and then run no edited copy of
# a program that could delete a file.
try_writes() {
    echo mine >kept.txt
    {
        printf 'import os\nCLEAN = False\nif CLEAN:\n    os.remove(os.environ["KEPT"])\n'
        sed 's/r >= n/r >= n - 1/' "$programs/grid.py"
    } >cleans.py
    KEPT="Z:$PWD/kept.txt" expect 1 '*No fix was sought*' judge cleans.py
    expect 0 mine cat kept.txt
}

(($#)) || set -- files python java cpp javascript limits writes
install_tools
build
echo "built after $SECONDS s"
start_wine
for part; do
    "try_$part" </dev/null
done
