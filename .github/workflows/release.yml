# A tag such as v0.2.0 tests, builds and publishes that version. A run by hand does all but publish.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Check that the tag is the package's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid | sed 's/.*[#@]//')"
      - run: cargo test --locked

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: macos-15, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v6
      # On Linux this builds against an old glibc, so the archive takes its binary from the wheel.
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          rust-toolchain: ${{ env.RUSTUP_TOOLCHAIN }}
          manylinux: "2_28"
          args: --release --out wheels
      - run: tests/packaging/wheel wheels/*.whl
      - name: Make the archive
        env:
          TARGET: ${{ matrix.target }}
        run: |
          unzip -j wheels/*.whl '*/scripts/pubsub' -d "$RUNNER_TEMP"
          packaging/archive "$RUNNER_TEMP/pubsub" "$TARGET" archives
      - uses: actions/upload-artifact@v4
        with:
          name: files-${{ matrix.target }}
          path: |
            archives
            wheels

  image:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, arch: amd64 }
          - { os: ubuntu-24.04-arm, arch: arm64 }
    runs-on: ${{ matrix.os }}
    env:
      IMAGE: pubsub-local:${{ matrix.arch }}
    steps:
      - uses: actions/checkout@v5
      - run: docker build -f packaging/image/Dockerfile -t "$IMAGE" .
      - name: Check its size, that it serves, and that it stops cleanly
        run: |
          test "$(docker image inspect --format '{{.Size}}' "$IMAGE")" -lt 40000000
          docker run --detach --name pubsub --env PUBSUB_PROJECT1=shop,orders:billing "$IMAGE"
          docker exec pubsub wait-for localhost:8682 -- pubsub-health
          docker exec pubsub curl -f localhost:8681/v1/projects/shop/subscriptions/billing
          docker stop pubsub
          test "$(docker wait pubsub)" = 0
      - run: docker save --output image-${{ matrix.arch }}.tar "$IMAGE"
      - uses: actions/upload-artifact@v4
        with:
          name: image-${{ matrix.arch }}
          path: image-${{ matrix.arch }}.tar

  publish:
    if: github.event_name == 'push'
    needs: [test, build, image]
    runs-on: ubuntu-24.04
    # PyPI must list this workflow and environment as a trusted publisher of pubsub-local.
    environment: release
    permissions:
      contents: write
      id-token: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Publish the wheels
        uses: pypa/gh-action-pypi-publish@release/v1
        with:
          packages-dir: wheels
          skip-existing: true
      - name: Publish the image
        run: |
          name=ghcr.io/${GITHUB_REPOSITORY,,} version=${GITHUB_REF_NAME#v}
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          for arch in amd64 arm64; do
            docker load --input "image-$arch.tar"
            docker tag "pubsub-local:$arch" "$name:$version-$arch"
            docker push "$name:$version-$arch"
          done
          docker buildx imagetools create --tag "$name:$version" --tag "$name:latest" "$name:$version"-{amd64,arm64}
      - name: Publish the archives
        working-directory: archives
        run: |
          sha256sum -- *.tar.gz >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes -- *
