version: 2
project_name: cllint

before:
  hooks:
    - sh -c 'mkdir -p completions && for shell in bash zsh fish powershell; do go run ./cmd/cllint completion $shell > completions/cllint.$shell || exit; done'

builds:
  - id: cllint
    main: ./cmd/cllint
    binary: cllint
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/cllint/cllint/cli.releaseVersion={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
  # It links to the system's OpenCL loader, so it needs cgo and is built for the release machine's own kind only.
  - id: cllint-device
    main: ./cmd/cllint-device
    binary: cllint-device
    env: [CGO_ENABLED=1]
    tags: [opencl]
    goos: [linux]
    goarch: [amd64]
    flags: [-trimpath]
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - allow_different_binary_count: true
    wrap_in_directory: true
    formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [LICENSE, README.md, CHANGELOG.md, docs/*, completions/*, examples/kernels/*, examples/ci/*]

checksum:
  name_template: checksums.txt

changelog:
  disable: true
