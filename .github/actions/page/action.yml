name: Build the page
description: Builds baem.html, baem-full.html and site in target/web, on a runner with Node and rustup.
runs:
  using: composite
  steps:
    - shell: bash
      run: |
        sudo apt-get -qq update
        sudo apt-get -qq install clang llvm
        rustup target add wasm32-unknown-unknown
        web/setup
        web/build
