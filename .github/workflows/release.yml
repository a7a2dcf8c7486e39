name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: python .ci/notices.py > LICENSE-THIRD-PARTY
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --out dist
      - name: Try the wheel
        run: |
          pip install --no-index --find-links dist baem
          test "$(baem < examples/sample-1.in)" = 9
          baem render examples/sample-1.in -o game.gif
          baem judge tests/programs/grid.py
      - name: Pack the wheel's binary on its own
        env:
          TARGET: ${{ matrix.target }}
        run: |
          python -m zipfile -e dist/*.whl unpacked
          mkdir "baem-$TARGET"
          cp unpacked/*.data/scripts/baem* README*.md LICENSE-* "baem-$TARGET"
          chmod +x "baem-$TARGET"/baem*
          if [[ $RUNNER_OS != Windows ]]; then
            tar czf "dist/baem-$TARGET.tar.gz" "baem-$TARGET"
          elif grep -qai vcruntime140.dll "baem-$TARGET/baem.exe"; then
            echo "the C runtime is not linked statically" >&2
            exit 1
          else
            python -m zipfile -c "dist/baem-$TARGET.zip" "baem-$TARGET"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/page
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: target/web/baem*.html

  publish:
    if: github.ref_type == 'tag'
    needs: [build, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft
