# Builds, tests and packs Batchdesk on each system itself.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The packages run on systems no older than the one that made them.
    container: debian:12
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: ./dev package portable
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages/*
          if-no-files-found: error

  windows:
    runs-on: windows-2022
    timeout-minutes: 60
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: >-
            abseil-cpp:p cli11:p cmake:p curl-winssl:p expat:p gcc:p highway:p icu:p libarchive:p libxlsxwriter:p
            ninja:p nsis:p pkgconf:p postgresql:p qt6-base:p qt6-charts:p qt6-svg:p qt6-tools:p qt6-translations:p
            qtkeychain-qt6:p simdjson:p sqlite3:p tbb:p tomlplusplus:p xxhash:p zlib:p
      - name: Build
        run: cmake --preset release && cmake --build build/release
      - name: Test
        env:
          BATCHDESK_TEST_POSTGRES: "54329"
        run: |
          echo 'pg-hunter2/@:' >build/password
          initdb -D build/postgres -U desk -E UTF8 --locale=C --auth=password --pwfile=build/password
          pg_ctl start -D build/postgres -l build/postgres.log -o "-h 127.0.0.1 -p $BATCHDESK_TEST_POSTGRES"
          ctest --test-dir build/release --output-on-failure --no-tests=error
      - name: Pack
        run: cpack --config build/release/CPackConfig.cmake -B build/packages
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: |
            build/packages/*.exe
            build/packages/*.zip
          if-no-files-found: error

  macos:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: brew install postgresql@17
      - run: ./dev test
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/packages/*
          if-no-files-found: error
