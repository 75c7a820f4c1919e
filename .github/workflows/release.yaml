name: release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  macos:
    strategy:
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    steps:
    - uses: actions/checkout@v4
      with: {persist-credentials: false}
    - uses: actions/checkout@v4
      with: {repository: microsoft/vcpkg, ref: "2025.10.17", path: vcpkg, persist-credentials: false}
    - run: brew install ninja pkgconf && vcpkg/bootstrap-vcpkg.sh -disableMetrics
    - run: VCPKG_ROOT="$PWD/vcpkg" scripts/release/macos
    - uses: actions/upload-artifact@v4
      with: {name: "${{ matrix.runner }}", path: build/macos/*.tar.gz, if-no-files-found: error}

  release:
    needs: macos
    runs-on: ubuntu-24.04
    # buildah and the tests' empty roots need namespaces of their own.
    container: {image: "debian:12", options: --privileged}
    permissions: {contents: write, packages: write}
    defaults:
      run: {shell: bash}
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
    - run: apt-get update -qq && apt-get install -y -qq git make gh ca-certificates curl
    - uses: actions/checkout@v4
      with: {persist-credentials: false}
    - name: The tag is the version
      run: 'grep -qx "appVersion: ${GITHUB_REF_NAME#v}" charts/pod-diagnosis/Chart.yaml'
    - uses: actions/download-artifact@v4
      with: {pattern: macos-*, path: macos, merge-multiple: true}
    - run: make test-release HOME_PAGE="$GITHUB_SERVER_URL/$GH_REPO" ARCHIVES="$(echo macos/*.tar.gz)"
    - name: Publish the image
      run: |
        skopeo login --username "$GITHUB_ACTOR" --password-stdin ghcr.io <<<"$GH_TOKEN"
        version=${GITHUB_REF_NAME#v}
        skopeo copy --all "oci-archive:build/release/pod-diagnosis_${version}_image.oci.tar" \
          "docker://ghcr.io/${GH_REPO,,}:$version"
    - name: Publish the files
      run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes build/release/*
